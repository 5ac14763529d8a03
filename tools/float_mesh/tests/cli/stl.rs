use crate::{CORNERS, FACES, TETRAHEDRON, prints, refuses, save, spaced, utf16};

fn solid(faces: &[[usize; 3]], offset: f64) -> String {
    let vertex =
        |index: usize| format!("  vertex {}\n", spaced(CORNERS[index].map(|x| f64::from(x) + offset)));
    let facet = |face: &[usize; 3]| {
        format!("facet normal 0 0 0\n outer loop\n{} endloop\nendfacet\n", face.map(vertex).concat())
    };
    format!("solid a vertex\n{}endsolid\n", faces.iter().map(facet).collect::<String>())
}

fn binary(count: u32) -> Vec<u8> {
    let mut bytes = format!("{:79}\n", "solid by its header alone").into_bytes();
    bytes.extend(count.to_le_bytes());
    for face in FACES {
        bytes.extend([0; 12]);
        bytes.extend(face.into_iter().flat_map(|index| CORNERS[index]).flat_map(f32::to_le_bytes));
        bytes.extend([0; 2]);
    }
    bytes
}

#[test]
fn every_dialect_gives_the_same_solid() {
    let plain = solid(&FACES, 0.0);
    let dialects = [
        plain.to_uppercase().replace('\n', "\r\n").into_bytes(),
        utf16(&plain),
        plain.replace("solid a vertex", "solid").replace("normal 0", "normal -1.#IND").into(),
        plain.replace("loop\n  vertex", "loop vertex").replace("endsolid", "end solid").into(),
        (solid(&FACES[..1], 0.0) + &solid(&FACES[1..], 0.0)).into(),
        solid(&FACES, 1e8 + 0.5).replace('.', ",").into(),
        binary(4),
        binary(0),
        [binary(4), b"\r\n".into()].concat(),
    ];
    for dialect in dialects {
        prints(save("dialect.STL", dialect), &["Mesh: 4 triangles", "(z is up)", TETRAHEDRON]);
    }
    prints(save("streamed.tmp", binary(0)), &[TETRAHEDRON]);
}

#[test]
fn a_fault_is_named() {
    let plain = solid(&FACES, 0.0);
    refuses(save("fault.stl", plain.replace("endsolid", "")), "cut short");
    refuses(save("fault.stl", plain.replacen("endloop", "", 1)), "no endloop");
    refuses(save("fault.stl", plain.replace("0 3 0", "0 3")), "line 5: a vertex needs three numbers");
    refuses(save("fault.stl", &binary(4)[..250]), "room for 3 triangles and counts 4");
    refuses(save("fault.stl", binary(2)), "room for 4 triangles and counts 2");
}
