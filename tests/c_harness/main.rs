//! The library keeps its promises to C: every program in `c_tests/` and `examples_c/` builds against the
//! header and the shared library and exits with 0, the header and the docs compile, and the exports are those
//! of the header.

#[cfg(target_pointer_width = "64")]
mod abi;
#[path = "../../src/ffi/built_in.rs"]
mod built_in;
#[allow(dead_code)]
#[path = "../persist/shared/frames.rs"]
mod frames;
mod header;
mod released;

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use header::Header;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Cargo puts the shared library beside the test.
fn library_dir() -> PathBuf {
    env::current_exe().unwrap().parent().unwrap().to_owned()
}

fn scratch(name: &str) -> PathBuf {
    let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join("c_harness");
    fs::create_dir_all(&dir).unwrap();
    dir.join(name)
}

fn files(dir: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(root().join(dir)).unwrap().map(|entry| entry.unwrap().path());
    let sorted: BTreeSet<_> =
        paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    sorted.into_iter().collect()
}

fn is_msvc() -> bool {
    env!("M3_TARGET").ends_with("msvc")
}

/// A compiler for the standard, with pedantic warnings as errors.
fn compiler(standard: &str) -> Command {
    let mut build = cc::Build::new();
    build.target(env!("M3_TARGET")).host(env!("M3_TARGET")).opt_level(1).debug(false).cargo_metadata(false);
    build
        .cpp(standard.contains("++"))
        .warnings(true)
        .warnings_into_errors(true)
        .include(root().join("include"));
    if is_msvc() {
        build
            .std(&standard.replace("c99", "c11"))
            .define("_CRT_SECURE_NO_WARNINGS", None)
            .warnings_into_errors(false);
    } else {
        build.std(standard).flag("-pedantic").flag("-ffp-contract=off");
    }
    let mut command = build.get_compiler().to_command();
    command.current_dir(scratch(""));
    command
}

fn run(command: &mut Command) -> Result<String, String> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    let [out, errors] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    if output.status.success() {
        Ok(out.into())
    } else {
        Err(format!("{command:?}: {}\n{out}{errors}", output.status))
    }
}

/// The command that runs the program.
fn build(source: &Path) -> Result<Command, String> {
    let folder = source.parent().and_then(Path::file_name).unwrap();
    let name = format!("{}-{}", folder.display(), source.file_stem().unwrap().display());
    let (program, library) = (scratch(&(name + env::consts::EXE_SUFFIX)), library_dir());
    let mut build = compiler("c99");
    if is_msvc() {
        build.arg(source).arg(format!("/Fe{}", program.display())).arg(library.join("m3_water.dll.lib"));
    } else {
        build.arg(source).arg("-o").arg(&program).arg("-L").arg(&library).args([
            "-lm3_water",
            "-lm",
            "-pthread",
        ]);
    }
    run(&mut build)?;
    // Cargo's own search path may hold an older build of the library.
    let variable = if cfg!(windows) {
        "PATH"
    } else if cfg!(target_os = "macos") {
        "DYLD_LIBRARY_PATH"
    } else {
        "LD_LIBRARY_PATH"
    };
    let inherited = env::var_os(variable).unwrap_or_default();
    let search = env::join_paths([library].into_iter().chain(env::split_paths(&inherited))).unwrap();
    let mut command = Command::new(program);
    command.env(variable, search).current_dir(scratch(""));
    Ok(command)
}

fn build_and_run(source: &Path) -> Result<String, String> {
    run(&mut build(source)?)
}

fn compile(name: &str, text: &str, standard: &str) -> Result<String, String> {
    let source = scratch(&format!("{name}.{}", if standard.contains("++") { "cpp" } else { "c" }));
    fs::write(&source, text).unwrap();
    run(compiler(standard).arg("-c").arg(source))
}

#[track_caller]
fn all_pass(outcomes: impl IntoIterator<Item = Result<String, String>>) {
    let failures: Vec<String> = outcomes.into_iter().filter_map(Result::err).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Set M3_C_FILTER to run only the programs with that in their name.
fn programs(dir: &str) -> impl Iterator<Item = Result<String, String>> {
    let filter = env::var("M3_C_FILTER").unwrap_or_default();
    let sources = files(dir, "c");
    assert!(!sources.is_empty());
    sources
        .into_iter()
        .filter(move |path| path.to_string_lossy().contains(&filter))
        .map(|path| build_and_run(&path))
}

#[test]
fn c_tests_pass() {
    all_pass(programs("c_tests"));
}

#[test]
fn c_examples_run() {
    all_pass(programs("examples_c"));
}

#[test]
fn header_compiles_as_c99_c11_and_cpp17() {
    let twice = "#include \"m3_water.h\"\n#include \"m3_water.h\"\n";
    // A machine may have only a C compiler.
    let has_cpp = compiler("c++17").arg("--version").output().is_ok();
    let standards = ["c99", "c11"].into_iter().chain(has_cpp.then_some("c++17"));
    all_pass(standards.map(|standard| compile(&format!("header-{standard}"), twice, standard)));
}

#[test]
fn c_blocks_of_the_docs_compile() {
    let pages = files("docs", "md").into_iter().chain(files("", "md"));
    all_pass(pages.flat_map(|page| {
        let (text, name) =
            (fs::read_to_string(&page).unwrap().replace('\r', ""), page.file_stem().unwrap().display());
        let blocks = text.split("```c\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        blocks
            .enumerate()
            .map(|(index, block)| compile(&format!("{name}-{index}"), block, "c99"))
            .collect::<Vec<_>>()
    }));
}

#[test]
#[cfg(target_os = "linux")]
fn library_exports_what_the_header_declares_and_no_more() {
    let listing =
        run(Command::new("nm").args(["-D", "--defined-only"]).arg(library_dir().join("libm3_water.so")))
            .unwrap();
    let exported: BTreeSet<String> =
        listing.lines().filter_map(|line| Some(line.split(' ').nth(2)?.to_owned())).collect();
    let declared: BTreeSet<String> =
        Header::generated().exports.into_iter().map(|export| export.name).collect();
    let odd: Vec<_> = exported.symmetric_difference(&declared).collect();
    assert!(odd.is_empty(), "in only one of the library and the header: {odd:?}");
}

#[test]
fn no_export_that_takes_a_world_is_missing_from_the_sweep() {
    let sweeps = files("c_tests", "c")
        .into_iter()
        .filter(|path| path.file_name().unwrap().to_string_lossy().starts_with("sweep"));
    let swept: String = sweeps.map(|path| fs::read_to_string(path).unwrap()).collect();
    let takers = Header::generated().exports.into_iter().filter(|export| export.kind.contains("m3World *"));
    let missing: Vec<_> =
        takers.map(|export| export.name).filter(|name| !swept.contains(&format!("{name}("))).collect();
    assert!(missing.is_empty(), "add a line to a c_tests/sweep_*.c for each of {missing:?}");
}

#[test]
fn a_library_without_the_built_in_world_refuses_that_part_of_the_header() {
    let part =
        header::TEXT.split("/* ======== ").find(|part| part.starts_with("The built-in world")).unwrap();
    for export in Header::generated().exports.iter().filter(|export| export.kind.contains("m3World *")) {
        let name = export.name.as_str();
        let serves_hosts = name.ends_with("ThreadCount") || name == "m3World_GetCounters";
        let is_in_part = part.contains(&format!("{name}(")) || name.starts_with("m3Body_");
        assert_eq!(
            built_in::is_built_in(name),
            is_in_part && !serves_hosts,
            "{name}; see src/ffi/built_in.rs"
        );
    }
}
