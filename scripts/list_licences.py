"""Prints the licences of the crates whose code the library holds, which go along with it.

Its arguments are options of `cargo tree`, such as --no-default-features or --target.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCES = Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo") / "registry/src"


def main() -> None:
    command = ["cargo", "tree", "--locked", *sys.argv[1:], "--edges", "normal,no-proc-macro"]
    command += ["--prefix", "none", "--no-dedupe", "--format", "{p} {l}"]
    crates = subprocess.check_output(command, cwd=ROOT, encoding="utf-8").splitlines()
    for line in sorted({line for line in crates if not line.startswith("m3_water")}):
        crate, version, licence = line.split(" ", 2)
        sys.stdout.buffer.write(f"\n==== {crate} {version}: {licence}\n\n".encode())
        for path in sorted(SOURCES.glob(f"*/{crate}-{version.removeprefix('v')}/*")):
            if path.is_file() and path.name.lower().startswith(("licence", "license", "notice")):
                sys.stdout.buffer.write(path.read_bytes())


if __name__ == "__main__":
    main()
