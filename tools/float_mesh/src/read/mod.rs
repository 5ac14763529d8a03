//! Reads a mesh file. Its contents tell the format, so its name does not matter.

mod gltf;
mod gltf_document;
mod obj;
mod ply;
mod stl;

use std::{fs, path::Path};

use anyhow::{Result, bail, ensure};

use crate::mesh::Mesh;

pub const FORMATS: &str = "OBJ, STL, PLY or uncompressed glTF 2 (.glb, .gltf)";

pub fn file(path: &Path) -> Result<Mesh> {
    let mesh = by_format(fs::read(path)?, path)?;
    ensure!(!mesh.triangles.is_empty(), "it has no faces; it must be a mesh in {FORMATS}");
    Ok(mesh)
}

fn by_format(bytes: Vec<u8>, path: &Path) -> Result<Mesh> {
    // First, because a binary STL's header may say anything, even "solid".
    if stl::is_binary(&bytes) {
        return stl::read_binary(bytes);
    }
    if bytes.starts_with(b"glTF") {
        return gltf::read(&bytes, path);
    }
    let text = decode(&bytes);
    let first_word = text.split_whitespace().next().unwrap_or_default();
    if first_word == "ply" {
        ply::read(&bytes, &text)
    } else if first_word.starts_with('{') {
        gltf::read(text.as_bytes(), path)
    } else if text.contains('\0') {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("stl")) {
            return stl::read_binary(bytes);
        }
        bail!("its format is unknown; it must be {FORMATS}")
    } else if stl::is_ascii(&text) {
        stl::read_ascii(&text)
    } else {
        obj::read(&text)
    }
}

/// Ends every line in LF, and drops the zeros that some tools pad a file with.
fn decode(bytes: &[u8]) -> String {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    text.trim_end_matches('\0').replace("\r\n", "\n").replace('\r', "\n")
}
