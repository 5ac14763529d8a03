use crate::{CONCAVE_PRISM, TETRAHEDRON, concave_prism, prints, refuses, save, spaced, utf16};

const VERTICES: &str = "v 0 0 0\nv 2 0 0\nv 0 3 0\nv 0 0 1\n";
const FACES: &str = "f 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";

#[test]
fn every_dialect_gives_the_same_solid() {
    let plain = format!("{VERTICES}{FACES}");
    let dialects = [
        format!("\u{feff}{}", plain.replace('\n', "\r\n").trim_end()).into_bytes(),
        utf16(&plain),
        plain.to_uppercase().into(),
        [b"# caf\xe9\nmtllib absent.mtl\nusemtl\n", plain.as_bytes(), b"\0\0"].concat(),
        format!("v\t0 0 0 1 1 1 1\rv 2,0 0 0 # red\rv 0 3e0 0 0.5\rv 0 0 \\\r1\r{FACES}").into(),
        format!(
            "# C:\\boats\\\ng C:\\\n{VERTICES}o vertex\nvt 0\nvn nan 0 1\ns off\nl 1 2 3\n\
             f -4/1 -2/1 -3/1\nf 1//1 2//1 4//1\ng keel\nf 2/9/9 3/1/1 4/1/1\nf 3 1 4\n"
        )
        .into(),
        format!("{plain}v 1 0 0\nv 1e9 0 0\nf\nf 1\nf 1 6\nf 1 5 2 5\n").into(),
    ];
    for dialect in dialects {
        prints(save("dialect.OBJ", dialect), &["(y is up)", "Repairs: none", TETRAHEDRON]);
    }
    prints(save("sliver.tmp", plain + "f 1 2 2\n"), &[TETRAHEDRON]);
}

#[test]
fn a_concave_face_is_split_without_folds() {
    let (vertices, faces) = concave_prism();
    let vertices = vertices.iter().map(|vertex| format!("v {vertex}\n"));
    let faces = faces.iter().map(|face| format!("f {}\n", spaced(face.iter().map(|index| index + 1))));
    prints(save("concave.obj", vertices.chain(faces).collect::<String>()), &CONCAVE_PRISM);
}

#[test]
fn a_fault_is_named() {
    let faults = [
        ("v 1 2\n", "line 5: a vertex needs three numbers"),
        ("\nf 1 2 x\n", "line 6: a face needs whole numbers"),
        ("f 1 2 5\n", "out of bounds"),
        ("f 0 1 2\n", "out of bounds"),
        ("f 1 2 -5\n", "out of bounds"),
        ("v nan 0 0\nf 1 2 5\n", "not finite"),
    ];
    for (lines, cause) in faults {
        refuses(save("fault.obj", format!("{VERTICES}{lines}{FACES}")), cause);
    }
}
