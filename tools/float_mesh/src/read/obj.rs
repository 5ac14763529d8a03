//! Wavefront OBJ.

use anyhow::{Result, anyhow, ensure};
use glam::DVec3;
use tobj::{LoadError, LoadOptions};

use crate::mesh::{Direction, Mesh};

/// Hands on only the positions and the faces. tobj would refuse a file for a fault in its colours, normals or
/// materials, and knows no continued lines or trailing comments.
pub fn read(text: &str) -> Result<Mesh> {
    let mut statements = Vec::new();
    let mut words = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let code = line.split('#').next().unwrap_or_default().trim_end();
        words.extend(code.trim_end_matches('\\').split_whitespace());
        match words.first().copied() {
            // A name may end in a Windows folder, so only these go on past a backslash.
            Some("v" | "V" | "f" | "F") if code.ends_with('\\') => {}
            Some("v" | "V") => statements.push((number, vertex(words.drain(..).skip(1)))),
            Some("f" | "F") => statements.push((number, face(words.drain(..).skip(1).map(position_index)))),
            _ => words.clear(),
        }
    }
    ensure!(words.is_empty(), "the OBJ is cut short: it ends in a backslash");
    load(&statements, Direction::Y)
}

/// Some Windows tools write the decimal comma of their locale.
pub fn vertex<'a>(numbers: impl Iterator<Item = &'a str>) -> String {
    numbers.take(3).fold("v".into(), |line, number| line + " " + &number.replace(',', "."))
}

pub fn face(indices: impl Iterator<Item = impl AsRef<str>>) -> String {
    indices.fold("f".into(), |line, index| line + " " + index.as_ref())
}

/// A corner is v, v/vt, v//vn or v/vt/vn.
fn position_index(corner: &str) -> &str {
    corner.split_inclusive('/').next().unwrap_or(corner)
}

/// Each statement comes with the number of its line in the file.
pub fn load(statements: &[(usize, String)], up: Direction) -> Result<Mesh> {
    let text: String = statements.iter().flat_map(|(_, statement)| [statement, "\n"]).collect();
    let mut unread = text.as_bytes();
    let loaded = tobj::load_obj_buf(&mut unread, &LoadOptions::default(), |_| Ok(Default::default()));
    let (models, _) = loaded.map_err(|error| {
        let fault = match error {
            LoadError::PositionParseError => "a vertex needs three numbers with spaces between them",
            LoadError::FaceParseError => "a face needs whole numbers with spaces between them",
            other => return other.into(),
        };
        // tobj names no line, but it stops after the one that it cannot parse.
        let parsed = text[..text.len() - unread.len()].lines().count();
        anyhow!("line {}: {fault}", statements[parsed - 1].0)
    })?;
    let mut mesh = Mesh::new(up);
    for model in models {
        let vertices: Vec<_> = model.mesh.positions.chunks_exact(3).map(DVec3::from_slice).collect();
        mesh.add(&vertices, faces(&model.mesh))?;
    }
    Ok(mesh)
}

/// tobj lists no sizes if every face is a triangle.
fn faces(mesh: &tobj::Mesh) -> impl Iterator<Item = &[u32]> {
    let mut sizes = mesh.face_arities.iter();
    let mut indices = &mesh.indices[..];
    std::iter::from_fn(move || indices.split_off(..sizes.next().map_or(3, |&size| size as usize)))
}
