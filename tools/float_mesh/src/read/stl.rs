//! STL. A binary one is a header of 80 bytes, a count, and 50 bytes for each triangle.

use std::{io::Cursor, str::SplitWhitespace};

use anyhow::{Result, ensure};
use glam::Vec3;

use super::obj;
use crate::mesh::{Direction, Mesh};

const HEADER: usize = 80;
const START: usize = HEADER + 4;
const TRIANGLE: usize = 50;

/// The triangles that it says it has.
fn count(bytes: &[u8]) -> usize {
    let count = bytes.get(HEADER..).and_then(<[u8]>::first_chunk);
    count.map_or(0, |&count| u32::from_le_bytes(count) as usize)
}

/// The triangles that fit in it.
fn room(bytes: &[u8]) -> usize {
    bytes.len().saturating_sub(START) / TRIANGLE
}

pub fn is_binary(bytes: &[u8]) -> bool {
    match count(bytes) {
        // Tools that stream leave the count at 0. The two spare bytes of each triangle tell theirs from other data.
        0 => {
            room(bytes) > 0
                && bytes[START..].chunks(TRIANGLE).all(|triangle| triangle.get(48..) == Some(&[0, 0]))
        }
        count => count == room(bytes),
    }
}

pub fn read_binary(mut bytes: Vec<u8>) -> Result<Mesh> {
    let count = count(&bytes);
    let room = room(&bytes);
    ensure!(
        room > 0 && (count == room || count == 0),
        "it is not text, nor a whole binary STL: it has room for {room} triangles and counts {count}"
    );
    // stl_io trusts the count, and takes a header that begins with "solid" for text.
    bytes[..HEADER].fill(0);
    bytes[HEADER..START].copy_from_slice(&u32::try_from(room)?.to_le_bytes());
    let mut mesh = Mesh::new(Direction::Z);
    for triangle in stl_io::create_stl_reader(&mut Cursor::new(bytes))? {
        mesh.add(&triangle?.vertices.map(|vertex| Vec3::from(vertex.0).as_dvec3()), [[0, 1, 2]])?;
    }
    Ok(mesh)
}

pub fn is_ascii(text: &str) -> bool {
    text.lines().any(|line| matches!(keyword(&mut line.split_whitespace()).as_deref(), Some("vertex")))
}

/// Its vertices and loops are handed on as those of an OBJ. stl_io's text reader stops in silence after the first
/// solid, rounds to floats, and refuses capitals, quads and a normal that is not a number.
pub fn read_ascii(text: &str) -> Result<Mesh> {
    let mut statements = Vec::new();
    let mut corners = 0;
    let mut is_open = false;
    for (line, number) in text.lines().zip(1..) {
        let mut words = line.split_whitespace();
        while let Some(keyword) = keyword(&mut words) {
            match keyword.as_str() {
                "vertex" => {
                    statements.push((number, obj::vertex(&mut words)));
                    corners += 1;
                    is_open = true;
                }
                "endloop" => {
                    statements.push((number, obj::face((-corners..0).map(|index| index.to_string()))));
                    corners = 0;
                }
                "facet" | "endsolid" | "end" => {
                    ensure!(corners == 0, "line {number}: the facet before it has no endloop");
                    is_open = keyword == "facet";
                    break;
                }
                _ => break,
            }
        }
    }
    ensure!(!is_open, "the STL is cut short: it has no endsolid");
    obj::load(&statements, Direction::Z)
}

/// The next word but for "outer loop", in lower case.
fn keyword(words: &mut SplitWhitespace) -> Option<String> {
    words.map(str::to_ascii_lowercase).find(|word| word != "outer" && word != "loop")
}
