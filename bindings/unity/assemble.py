"""Assembles the Unity package, with the C# sources and the native library, and prints the path of its tarball."""

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Platform:
    """As Unity's plug-in importer names it."""

    library: str
    player: str
    editor: str
    cpu: str


PLATFORMS = {
    ".so": Platform("libm3_water.so", "Linux64", "Linux", "x86_64"),
    ".dll": Platform("m3_water.dll", "Win64", "Windows", "x86_64"),
    ".dylib": Platform("libm3_water.dylib", "OSXUniversal", "OSX", "AnyCPU"),
}
PLUGIN = """PluginImporter:
  serializedVersion: 2
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: {0.cpu}
        DefaultValueInitialized: true
        OS: {0.editor}
  - first:
      Standalone: {0.player}
    second:
      enabled: 1
      settings:
        CPU: {0.cpu}
"""


def build_library(has_built_in_world: bool) -> list[Path]:
    target = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")
    command = ["cargo", "build", "--release", "--lib", "--locked"]
    if not has_built_in_world:
        target /= "small"
        command.append("--no-default-features")
    subprocess.run([*command, "--target-dir", str(target)], cwd=ROOT, check=True)
    return [path for platform in PLATFORMS.values() if (path := target / "release" / platform.library).exists()]


def gather(package: Path, libraries: list[Path]) -> None:
    shutil.copytree(ROOT / "bindings/unity/package", package)
    not_sources = shutil.ignore_patterns("bin", "obj", "*.csproj")
    shutil.copytree(ROOT / "bindings/csharp/M3Water", package / "Runtime/Core", ignore=not_sources)
    shutil.copy(ROOT / "shaders/m3_waves.hlsl", package / "Shaders")
    shutil.copy(ROOT / "docs/unity.md", package / "README.md")
    shutil.copy(ROOT / "docs/csharp.md", package)
    shutil.copy(ROOT / "LICENSE", package / "LICENSE.md")
    (package / "Plugins").mkdir()
    for library in libraries:
        shutil.copy(library, package / "Plugins" / PLATFORMS[library.suffix].library)


def write_notices(package: Path, is_small: bool) -> None:
    command = [sys.executable, "scripts/list_licences.py", *(["--no-default-features"] if is_small else [])]
    with (package / "Third Party Notices.md").open("wb") as notices:
        subprocess.run(command, cwd=ROOT, stdout=notices, check=True)


def write_metas(package: Path) -> None:
    """Unity ignores a packed file that has none. Scenes know a script by its GUID, so that follows from the path."""
    for path in list(package.rglob("*")):
        guid = hashlib.sha256(f"m3_water/{path.relative_to(package).as_posix()}".encode()).hexdigest()[:32]
        importer = PLUGIN.format(PLATFORMS[path.suffix]) if path.suffix in PLATFORMS else ""
        text = f"fileFormatVersion: 2\nguid: {guid}\n" + ("folderAsset: yes\n" if path.is_dir() else importer)
        Path(f"{path}.meta").write_text(text, "utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("libraries", nargs="*", type=Path, help="a .so, .dll or .dylib each; default: build this one")
    parser.add_argument("--out", type=Path, default=ROOT / "build", help="the folder; default: build/ in the checkout")
    parser.add_argument("--built-in-world", action="store_true", help="build the whole library, not the small one")
    options = parser.parse_args()
    if options.built_in_world and options.libraries:
        parser.error("--built-in-world is for the library that this builds; those that you name are packed as they are")
    for library in options.libraries:
        if library.suffix not in PLATFORMS or not library.is_file():
            parser.error(f"{library} is not a .so, .dll or .dylib file")

    with tempfile.TemporaryDirectory() as work:
        package = Path(work) / "package"
        gather(package, options.libraries or build_library(options.built_in_world))
        write_notices(package, is_small=not (options.libraries or options.built_in_world))
        write_metas(package)
        manifest = json.loads((package / "package.json").read_text("utf-8"))
        options.out.mkdir(parents=True, exist_ok=True)
        tarball = options.out / f"{manifest['name']}-{manifest['version']}.tgz"
        with tarfile.open(tarball, "w:gz", compresslevel=6, format=tarfile.USTAR_FORMAT) as archive:
            archive.add(package, "package")
    print(tarball)


if __name__ == "__main__":
    main()
