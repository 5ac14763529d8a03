//! The meshes of parts with flat faces.

use glam::{DVec2, DVec3, Vec2, Vec3, dvec3};

use super::{Mesh, csg};
use crate::base::error::{Error, Result};

/// Corner `i` of a box is on the high side of axis `k` when bit `k` of `i` is set.
const BOX_FACES: [[u32; 4]; 6] =
    [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
const WEDGE: [[u32; 3]; 8] =
    [[0, 1, 5], [0, 5, 4], [4, 5, 7], [4, 7, 6], [0, 6, 7], [0, 7, 1], [0, 4, 6], [1, 7, 5]];
const CORNER_WEDGE: [[u32; 3]; 6] = [[0, 1, 5], [0, 5, 4], [0, 3, 1], [1, 3, 5], [5, 3, 4], [4, 3, 0]];

fn on_box_corners(half: DVec3, triangles: Vec<[u32; 3]>) -> Mesh {
    let side = |corner: u32, axis: u32| f64::from(corner >> axis & 1) * 2.0 - 1.0;
    let vertices = (0..8).map(|i| half * dvec3(side(i, 0), side(i, 1), side(i, 2))).collect();
    Mesh { vertices, triangles }
}

/// 12 triangles.
pub fn plain_box(half: DVec3) -> Mesh {
    on_box_corners(half, BOX_FACES.iter().flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]]).collect())
}

/// 48 triangles over 26 corners: each face is a fan about its middle, so it has all the box's symmetries.
pub fn quartered_box(half: DVec3) -> Mesh {
    let mut mesh = on_box_corners(DVec3::ONE, Vec::with_capacity(48));
    for face in BOX_FACES {
        let middle = mesh.midpoint(face[0], face[2]);
        for (from, to) in (0..4).map(|side| (face[side], face[(side + 1) % 4])) {
            let between = mesh.midpoint(from, to);
            mesh.triangles.extend([[middle, from, between], [middle, between, to]]);
        }
    }
    mesh.vertices.iter_mut().for_each(|vertex| *vertex *= half);
    mesh
}

pub fn wedge(half: DVec3) -> Mesh {
    on_box_corners(half, WEDGE.to_vec()).compacted()
}

pub fn corner_wedge(half: DVec3) -> Mesh {
    on_box_corners(half, CORNER_WEDGE.to_vec()).compacted()
}

/// The convex outline of points that lie in one plane, filled: the base of a pyramid over them. It is empty if they lie
/// in one line.
pub fn convex_polygon(points: &[Vec3]) -> Mesh {
    let longest = |a: Vec3, b: Vec3| if b.length_squared() > a.length_squared() { b } else { a };
    let offsets = points.iter().map(|&point| point - points[0]);
    let along = offsets.clone().fold(Vec3::ZERO, longest);
    let normal = offsets.map(|offset| along.normalize_or_zero().cross(offset)).fold(Vec3::ZERO, longest);
    if normal.length() <= 1e-5 * along.length() {
        return Mesh::default();
    }
    let mut pyramid = csg::convex_hull(&[points, &[points[0] + normal]].concat());
    let height = |point: DVec3| {
        (point - points[0].as_dvec3()).dot(normal.as_dvec3()) / f64::from(normal.length_squared())
    };
    pyramid.keep(|_, face, vertices| face.iter().all(|&corner| height(vertices[corner as usize]) < 0.5));
    pyramid
}

/// Each side is a fan about its middle, so the prism is its own mirror image in z and a 2D body stays in plane.
pub fn prism(outline: &[Vec2], half_height: f64) -> Result<Mesh> {
    let mut outline: Vec<DVec2> = outline.iter().map(|corner| corner.as_dvec2()).collect();
    outline.dedup();
    if outline.len() > 1 && outline.first() == outline.last() {
        outline.pop();
    }
    let area: f64 =
        outline.windows(2).map(|side| (side[0] - outline[0]).perp_dot(side[1] - outline[0])).sum();
    if area < 0.0 {
        outline.reverse();
    }
    let refusal = || Error::invalid("the polygon has no area or crosses itself; list its corners in order");
    let face = csg::triangulate(&outline).filter(|_| area != 0.0).ok_or_else(refusal)?;

    let count = outline.len() as u32;
    let layer = |z: f64| outline.iter().map(move |corner| corner.extend(z));
    let mut mesh = Mesh {
        vertices: layer(-half_height).chain(layer(half_height)).collect(),
        triangles: face
            .iter()
            .flat_map(|&[a, b, c]| [[a, c, b], [a + count, b + count, c + count]])
            .collect(),
    };
    for (from, to) in (0..count).map(|side| (side, (side + 1) % count)) {
        let middle = mesh.vertices.len() as u32;
        mesh.vertices.push(outline[from as usize].midpoint(outline[to as usize]).extend(0.0));
        let ring = [from, to, to + count, from + count, from];
        mesh.triangles.extend(ring.windows(2).map(|edge| [middle, edge[0], edge[1]]));
    }
    Ok(mesh)
}

impl Mesh {
    /// Splits each triangle in four, so that drag sees how the flow varies across a face. For small meshes.
    pub(super) fn quartered(mut self) -> Self {
        for [a, b, c] in std::mem::take(&mut self.triangles) {
            let (ab, bc, ca) = (self.midpoint(a, b), self.midpoint(b, c), self.midpoint(c, a));
            self.triangles.extend([[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]]);
        }
        self
    }

    /// Finds or adds the vertex halfway between two others.
    fn midpoint(&mut self, a: u32, b: u32) -> u32 {
        let point = self.vertices[a as usize].midpoint(self.vertices[b as usize]);
        let known = self.vertices.iter().position(|&vertex| vertex == point);
        known.unwrap_or_else(|| {
            self.vertices.push(point);
            self.vertices.len() - 1
        }) as u32
    }
}
