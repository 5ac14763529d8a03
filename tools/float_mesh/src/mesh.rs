//! Triangles in a file's own axes and units, and the splitting of polygons into them.

use anyhow::{Context, Result, ensure};
use earcut::{Earcut, utils3d::project3d_to_2d};
use glam::{DVec2, DVec3};

#[derive(Clone, Copy)]
pub struct Direction {
    pub axis: usize,
    pub is_negative: bool,
}

impl Direction {
    pub const Y: Self = Self { axis: 1, is_negative: false };
    pub const Z: Self = Self { axis: 2, is_negative: false };
}

pub struct Mesh {
    pub vertices: Vec<DVec3>,
    pub triangles: Vec<[u32; 3]>,
    /// By the custom of its format.
    pub up: Direction,
}

impl Mesh {
    pub fn new(up: Direction) -> Self {
        Self { vertices: Vec::new(), triangles: Vec::new(), up }
    }

    /// Adds faces that number their own `vertices` from 0.
    pub fn add(
        &mut self,
        vertices: &[DVec3],
        faces: impl IntoIterator<Item = impl AsRef<[u32]>>,
    ) -> Result<()> {
        let first = self.vertices.len() as u32;
        self.vertices.extend(vertices);
        for face in faces {
            let face = face.as_ref();
            let corners = face.iter().map(|&index| corner(vertices, index)).collect::<Result<Vec<_>>>()?;
            let triangles = triangulate(&corners).into_iter();
            self.triangles.extend(triangles.map(|triangle| triangle.map(|corner| first + face[corner])));
        }
        Ok(())
    }
}

fn corner(vertices: &[DVec3], index: u32) -> Result<[f64; 3]> {
    let vertex = vertices
        .get(index as usize)
        .with_context(|| format!("a face names vertex {index}, but there are only {}", vertices.len()))?;
    ensure!(vertex.is_finite(), "the vertex {vertex} is not finite");
    Ok(vertex.to_array())
}

/// Keeps the polygon's winding. One with no area gives nothing, but a triangle is left for the library to drop, as
/// it may close a seam.
fn triangulate(corners: &[[f64; 3]]) -> Vec<[usize; 3]> {
    let fan: Vec<_> = (2..corners.len()).map(|last| [0, last - 1, last]).collect();
    if corners.len() <= 3 {
        return fan;
    }
    let mut outline = Vec::new();
    if !project3d_to_2d(corners, corners.len(), &mut outline) {
        return Vec::new();
    }
    // Modellers split a warped quad at its first corner, and the other diagonal would give another volume.
    if !is_folded(&outline, &fan) {
        return fan;
    }
    let mut ears = Vec::new();
    Earcut::new().earcut_slice(&outline, &[], &mut ears);
    // An outline that crosses itself has no true split. The fan at least leaves no hole.
    if earcut::deviation(outline, &[], &ears) > 1e-6 { fan } else { ears.as_chunks().0.to_vec() }
}

/// The outline runs anticlockwise, so a triangle that runs clockwise lies outside it.
fn is_folded(outline: &[[f64; 2]], triangles: &[[usize; 3]]) -> bool {
    triangles.iter().any(|triangle| {
        let [a, b, c] = triangle.map(|corner| DVec2::from(outline[corner]));
        (b - a).perp_dot(c - a) < 0.0
    })
}
