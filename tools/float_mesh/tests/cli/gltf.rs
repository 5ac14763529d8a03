use gltf::json::Value;

use crate::{CORNERS, FORMATS, TETRAHEDRON, prints, refuses, save};

/// The tetrahedron's corners, two translations, and its faces as a list, as a strip, and as a fan with its base.
fn buffer() -> Vec<u8> {
    let floats = CORNERS.as_flattened().iter().chain(&[0.0, 0.0, 0.0, 5.0, 0.0, 0.0]);
    let indices = [&[0, 2, 1, 0, 1, 3, 1, 2, 3, 2, 0, 3][..], &[0, 2, 1, 3, 0, 2], &[3, 0, 1, 2, 0, 0]];
    floats.flat_map(|float| float.to_le_bytes()).chain(indices.concat()).collect()
}

const DOCUMENT: &str = r#"{
    "asset": {"version": "2.0"},
    "buffers": [{"byteLength": 96}],
    "bufferViews": [{"buffer": 0, "byteLength": 96}],
    "accessors": [
        {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4, "min": [0, 0, 0], "max": [2, 3, 1]},
        {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 2, "byteOffset": 48},
        {"bufferView": 0, "componentType": 5121, "type": "SCALAR", "count": 12, "byteOffset": 72},
        {"bufferView": 0, "componentType": 5121, "type": "SCALAR", "count": 6, "byteOffset": 84},
        {"bufferView": 0, "componentType": 5121, "type": "SCALAR", "count": 5, "byteOffset": 90},
        {"bufferView": 0, "componentType": 5121, "type": "SCALAR", "count": 3, "byteOffset": 72}],
    "meshes": [
        {"primitives": [{"attributes": {"POSITION": 0}, "indices": 2}, {"attributes": {"POSITION": 0}, "mode": 1}]},
        {"primitives": [{"attributes": {"POSITION": 0}, "indices": 3, "mode": 5}]},
        {"primitives": [{"attributes": {"POSITION": 0}, "indices": 4, "mode": 6},
                        {"attributes": {"POSITION": 0}, "indices": 5}]}],
    "nodes": [{"mesh": 0}],
    "scenes": [{"nodes": [0]}]
}"#;

/// `changes` are members that replace those of the document.
fn document(changes: &str) -> String {
    let mut document: Value = DOCUMENT.parse().unwrap();
    let changes: Value = format!("{{{changes}}}").parse().unwrap();
    document.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    document.to_string()
}

fn glb(changes: &str) -> Vec<u8> {
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let json = document(changes).into_bytes().into();
    gltf::Glb { header, json, bin: Some(buffer().into()) }.to_vec().unwrap()
}

fn with_uri(uri: &str) -> String {
    document(&format!(r#""buffers": [{{"byteLength": 96, "uri": "{uri}"}}]"#))
}

#[test]
fn a_buffer_may_be_inside_embedded_or_alongside() {
    prints(save("inside.glb", glb("")), &["(y is up)", "Repairs: none", TETRAHEDRON]);
    let base64 = "AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAQEAAAAAAAAAAAAAAAAAAAIA/\
                  AAAAAAAAAAAAAAAAAACgQAAAAAAAAAAAAAIBAAEDAQIDAgADAAIBAwACAwABAgAA";
    let embedded = with_uri(&format!("data:application/octet-stream;base64,{base64}"));
    prints(save("embedded.gltf", format!("\u{feff}{embedded}")), &[TETRAHEDRON]);

    std::fs::create_dir_all(crate::folder().join("models")).unwrap();
    save("models/my boat.bin", buffer());
    prints(save("models/alongside.gltf", with_uri("my%20boat.bin")), &[TETRAHEDRON]);
}

#[test]
fn strips_and_fans_keep_their_winding() {
    prints(save("strip.glb", glb(r#""nodes": [{"mesh": 1}]"#)), &["Repairs: none", TETRAHEDRON]);
    prints(
        save("fan.glb", glb(r#""nodes": [{"mesh": 2}]"#)),
        &["Repairs:\n  vertices welded: 3\nHull", TETRAHEDRON],
    );
}

#[test]
fn nodes_place_copy_and_mirror_their_meshes() {
    let nodes = r#""nodes": [{"scale": [2, 2, 2], "children": [1, 2]}, {"mesh": 0},
        {"mesh": 0, "translation": [-3, 0, 0], "scale": [-1, 1, 1]}, {"mesh": 0, "name": "in no scene"}]"#;
    prints(save("nodes.glb", glb(nodes)), &["14 m long (x)", "Repairs: none", "16 m3, 72 m2"]);

    let instances = r#""extensionsRequired": ["EXT_mesh_gpu_instancing"], "scenes": [],
        "nodes": [{"mesh": 0, "rotation": [0, 0.70710678, 0, 0.70710678],
                   "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1}}}}]"#;
    prints(save("instances.glb", glb(instances)), &["7 m long (z)", "2 m3, 18 m2"]);
}

#[test]
fn images_are_not_read() {
    let looks = r#""extensionsRequired": ["EXT_texture_webp"], "images": [{"uri": "absent.webp"}],
        "textures": [{"extensions": {"EXT_texture_webp": {"source": 0}}}]"#;
    prints(save("looks.glb", glb(looks)), &[TETRAHEDRON]);
}

#[test]
fn a_fault_is_named() {
    let faults = [
        (r#""extensionsRequired": ["KHR_draco_mesh_compression"]"#, FORMATS),
        (r#""nodes": [{"mesh": 0, "children": [0]}]"#, "twice"),
        (r#""nodes": [{"mesh": 0, "skin": 0}], "skins": [{"joints": [0]}]"#, "a skin"),
        (r#""nodes": [{"mesh": 9}]"#, "nodes[0].mesh"),
        (r#""accessors": []"#, "missing"),
        (r#""bufferViews": [{"buffer": 0, "byteLength": 60}]"#, "cut short"),
    ];
    for (changes, cause) in faults {
        refuses(save("fault.glb", glb(changes)), cause);
    }
    refuses(save("fault.glb", &glb("")[..100]), "not a whole glTF");
    refuses(save("fault.glb", b"glTF\x02\0\0\0\0\0\0\0"), "not a whole glTF");
    refuses(save("fault.gltf", with_uri("absent.bin")), "absent.bin");
}
