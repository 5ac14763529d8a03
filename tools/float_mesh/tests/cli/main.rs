//! The program reads each way that tools save a solid, or names the fault, and floats it as geometry says.

mod floating;
mod gltf;
mod obj;
mod ply;
mod sea_trials;
mod stl;

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

/// A tetrahedron, wound outward.
const CORNERS: [[f32; 3]; 4] = [[0.0, 0.0, 0.0], [2.0, 0.0, 0.0], [0.0, 3.0, 0.0], [0.0, 0.0, 1.0]];
const FACES: [[usize; 3]; 4] = [[0, 2, 1], [0, 1, 3], [1, 2, 3], [2, 0, 3]];
/// Its right-angled faces have areas of 3, 1 and 1.5, and the root of their squares' sum is the fourth's.
const TETRAHEDRON: &str = "1 m3, 9 m2";
const FORMATS: &str = "OBJ, STL, PLY or uncompressed glTF 2";

fn folder() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("float_mesh");
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Tests run at once, so each needs names of its own.
fn save(name: &str, contents: impl AsRef<[u8]>) -> &str {
    fs::write(folder().join(name), contents).unwrap();
    name
}

/// Runs `float_mesh`, unless the arguments start with `sea_trials`.
fn run(arguments: &str) -> Output {
    let (program, arguments) = match arguments.strip_prefix("sea_trials ") {
        Some(rest) => (env!("CARGO_BIN_EXE_sea_trials"), rest),
        None => (env!("CARGO_BIN_EXE_float_mesh"), arguments),
    };
    let mut command = Command::new(program);
    command.current_dir(folder()).args(arguments.split_whitespace()).output().unwrap()
}

#[track_caller]
fn report(arguments: &str) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The number that follows a label.
#[track_caller]
fn figure(report: &str, label: &str) -> f64 {
    let word = report.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
    word.and_then(|word| word.parse().ok())
        .unwrap_or_else(|| panic!("no figure after {label:?} in\n{report}"))
}

#[track_caller]
fn prints(arguments: &str, expected: &[&str]) {
    let report = report(arguments);
    for text in expected {
        assert!(report.contains(text), "no {text:?} in\n{report}");
    }
}

#[track_caller]
fn refuses(arguments: &str, cause: &str) {
    let output = run(arguments);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(cause), "no {cause:?} in\n{message}");
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// A U of 7 m2 and 16 m round, 1 m thick. The fan of its outline folds over from any corner.
fn concave_prism() -> (Vec<String>, Vec<Vec<usize>>) {
    let outline = [[0, 0], [3, 0], [3, 3], [2, 3], [2, 1], [1, 1], [1, 3], [0, 3]];
    let vertices = (0..2).flat_map(|y| outline.map(|[x, z]| format!("{x} {y} {z}")));
    let walls = (0..8).map(|at| vec![at, at + 8, (at + 1) % 8 + 8, (at + 1) % 8]);
    (vertices.collect(), walls.chain([(0..8).collect(), (8..16).rev().collect()]).collect())
}

const CONCAVE_PRISM: [&str; 2] = ["Repairs: none", "Hull: 28 triangles, 7 m3, 30 m2"];

fn spaced(numbers: impl IntoIterator<Item = impl ToString>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn another_format_gets_the_list_of_ours() {
    refuses(save("boat.fbx", [&b"Kaydara FBX Binary  \0\x1a\0"[..], &[7; 200]].concat()), FORMATS);
    refuses(save("boat.dae", "<?xml version=\"1.0\"?>\n<COLLADA>\n</COLLADA>\n"), FORMATS);
    refuses(save("boat.json", "{\"vertices\": []}"), FORMATS);
    refuses(save("empty.obj", ""), FORMATS);
    refuses("absent.obj", "absent.obj");
}
