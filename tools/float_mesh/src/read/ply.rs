//! Stanford PLY, ASCII or binary.

use anyhow::{Context, Error, Result, anyhow, ensure};
use glam::DVec3;
use ply_rs_bw::{
    parser::{ParseError, Parser, Reader},
    ply::{DefaultElement, Encoding, Property},
};

use crate::mesh::{Direction, Mesh};

const END_HEADER: &[u8] = b"end_header";

/// `text` is `bytes`, decoded.
pub fn read(bytes: &[u8], text: &str) -> Result<Mesh> {
    // The parser refuses blank lines and indents.
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let text: String = lines.flat_map(|line| [line, "\n"]).collect();
    let parser = Parser::<DefaultElement>::new();
    let mut reader = Reader::new(text.as_bytes());
    let header = parser.read_header(&mut reader).map_err(|error| explain("has a bad header", &error))?;
    if header.encoding != Encoding::Ascii {
        reader = Reader::new(after_header(bytes).context("the PLY is cut short after its header")?);
    }
    let payload = parser
        .read_payload(&mut reader, &header)
        .map_err(|error| explain("does not match its header", &error))?;
    ensure!(reader.get_ref().trim_ascii().is_empty(), "the PLY holds more than its header counts");

    let elements = |name| payload.get(name).into_iter().flatten();
    let vertices: Option<Vec<_>> = elements("vertex").map(position).collect();
    let faces: Option<Vec<_>> = elements("face").map(indices).collect();
    let mut mesh = Mesh::new(Direction::Z);
    mesh.add(
        &vertices.context("a vertex needs the properties x, y and z")?,
        faces.context("a face needs vertex_indices, a list of whole numbers from 0")?,
    )?;
    Ok(mesh)
}

/// Quotes the faulty line. The parser's own message dumps its state, and its line numbers skip the blank lines.
fn explain(fault: &str, error: &ParseError) -> Error {
    let message = error.to_string();
    match message.split_once("String: '").and_then(|(_, rest)| rest.lines().next()) {
        Some(line) => anyhow!("the PLY {fault}, at {line:?}"),
        None => anyhow!("the PLY {fault}: {message}"),
    }
}

fn after_header(bytes: &[u8]) -> Option<&[u8]> {
    let last_line = bytes.windows(END_HEADER.len()).position(|window| window == END_HEADER)?;
    bytes[last_line..].splitn(2, |&byte| byte == b'\n').nth(1)
}

fn position(vertex: &DefaultElement) -> Option<DVec3> {
    let coordinate = |name| match vertex.get(name)? {
        Property::Double(value) => Some(*value),
        other => other.to_f32_lossy().map(f64::from),
    };
    Some(DVec3::new(coordinate("x")?, coordinate("y")?, coordinate("z")?))
}

fn indices(face: &DefaultElement) -> Option<Vec<u32>> {
    face.get("vertex_indices").or(face.get("vertex_index"))?.to_u32_list()
}
