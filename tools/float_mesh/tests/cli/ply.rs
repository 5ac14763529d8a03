use crate::{
    CONCAVE_PRISM, CORNERS, FACES, FORMATS, TETRAHEDRON, concave_prism, prints, refuses, save, spaced, utf16,
};

fn header(format: &str, vertices: usize, faces: usize) -> String {
    format!(
        "ply\nformat {format} 1.0\nelement vertex {vertices}\nproperty float x\nproperty float y\n\
         property float z\nelement face {faces}\nproperty list uchar int vertex_indices\nend_header\n"
    )
}

fn ascii() -> String {
    let (vertices, faces) = concave_prism();
    let lists: String = faces.iter().map(|face| format!("{} {}\n", face.len(), spaced(face))).collect();
    format!("{}{}\n{lists}", header("ascii", vertices.len(), faces.len()), vertices.join("\n"))
}

fn binary(format: &str, encode: fn(u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = header(format, 4, 4).into_bytes();
    bytes.extend(CORNERS.as_flattened().iter().flat_map(|coordinate| encode(coordinate.to_bits())));
    for face in FACES {
        bytes.push(3);
        bytes.extend(face.into_iter().flat_map(|index| encode(index as u32)));
    }
    bytes
}

#[test]
fn a_concave_face_is_split_without_folds() {
    prints(save("concave.ply", ascii()), &CONCAVE_PRISM);
    let other = ascii().replace("float", "double").replace("indices", "index").replace('\n', "\r\n\r\n");
    prints(save("concave.ply", utf16(&other)), &CONCAVE_PRISM);
}

#[test]
fn either_byte_order_gives_the_same_solid() {
    prints(save("little.ply", binary("binary_little_endian", u32::to_le_bytes)), &["(z is up)", TETRAHEDRON]);
    prints(save("big.ply", binary("binary_big_endian", u32::to_be_bytes)), &[TETRAHEDRON]);
}

#[test]
fn a_fault_is_named() {
    refuses(save("fault.ply", ascii().replace("3 1 3", "3 1,0 3")), "at \"3 1,0 3\"");
    refuses(save("fault.ply", ascii().replace("face 10", "face 11")), "does not match its header");
    refuses(save("fault.ply", ascii().replace("face 10", "face 9")), "more than its header counts");
    refuses(save("fault.ply", ascii().replace("8 15 14", "8 16 14")), "names vertex 16");
    refuses(save("fault.ply", ascii().replace("float z", "float height")), "x, y and z");
    refuses(save("fault.ply", header("ascii", 1, 0) + "0 0 0\n"), FORMATS);
}
