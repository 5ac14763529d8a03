//! A hull's surface cut ever finer, for water that is sampled at its corners.

use std::collections::HashMap;

use glam::Vec3;

use super::facet::{BlockCenters, Triangle};
use crate::base::{
    algebra::Sym3,
    lanes::{BLOCK, Quad},
    vector::V3,
};

/// Most corners that a patch's triangles may share. A hull of the default size is one patch.
pub const PATCH_VERTICES: usize = 320;
/// About the most triangles that a hull is refined to. Waves too short for them fade out.
pub const MOST_REFINED: usize = 4096;
/// Edges are not stored shorter than this, m, so that small hulls stay small. A body that needs them halves its own.
const SHORTEST_EDGE: f32 = 0.5;
/// Unless the hull still has fewer triangles than this.
const FEWEST_TRIANGLES: usize = 64;

/// Triangles that share their samples of the water.
#[derive(Clone, Debug, Default)]
pub struct Patch {
    /// x, y, z, and 1 on a solid or 0 on a sheet. Spare lanes of the last block repeat the first.
    pub vertices: Vec<[Quad; 1]>,
    pub vertex_count: usize,
    /// For each block of triangles, each corner's place in `vertices`. Spare lanes hold one point.
    pub corners: Vec<[[u16; BLOCK]; 3]>,
    pub centers: BlockCenters,
}

#[derive(Clone, Debug)]
pub struct Refinement {
    pub patches: Vec<Patch>,
    pub count: usize,
    pub longest_edge: f32,
    /// The mean by area of `sum e e' / 24` over each triangle's edges `e`. Straight lines between the corners lose
    /// the share `k' coarseness k` of a wave whose wave vector is `k`.
    pub coarseness: Sym3<f32>,
}

/// The triangles as they are, and then ever more. The first steps are small, since they take only a few large faces.
pub fn refinements(mut triangles: Vec<Triangle>) -> Vec<Refinement> {
    let mut all = vec![Refinement::new(&triangles)];
    let mut longest = all[0].longest_edge;
    while longest > 0.0 && (longest > SHORTEST_EDGE || triangles.len() < FEWEST_TRIANGLES) {
        longest *= 0.8;
        let mut finer = Vec::new();
        for &triangle in &triangles {
            halve(triangle, longest * longest, &mut finer);
        }
        if finer.len() > MOST_REFINED {
            break;
        }
        triangles = finer;
        let growth = if all.len() < 4 && all[0].count >= FEWEST_TRIANGLES { 1.12 } else { 1.5 };
        if triangles.len() as f32 >= growth * all[all.len() - 1].count as f32 {
            all.push(Refinement::new(&triangles));
        }
    }
    all
}

/// An edge is halved whichever triangle it is met from, so no cracks open. It gives up past `MOST_REFINED`.
fn halve(triangle: Triangle, longest_squared: f32, finer: &mut Vec<Triangle>) {
    if triangle.squared_edges().max_element() <= longest_squared || finer.len() > MOST_REFINED {
        return finer.push(triangle);
    }
    for half in triangle.bisected() {
        halve(half, longest_squared, finer);
    }
}

impl Refinement {
    pub(super) fn new(triangles: &[Triangle]) -> Self {
        let mut patches = Vec::new();
        let mut builder = PatchBuilder::default();
        for group in triangles.chunks(BLOCK) {
            if builder.patch.vertices.len() + builder.count_new(group) > PATCH_VERTICES {
                patches.push(std::mem::take(&mut builder).finish());
            }
            builder.add(group);
        }
        patches.push(builder.finish());
        let squares = triangles.iter().map(|triangle| triangle.squared_edges().max_element());
        Self {
            patches,
            count: triangles.len(),
            longest_edge: squares.fold(0.0, f32::max).sqrt(),
            coarseness: coarseness(triangles),
        }
    }
}

fn coarseness(triangles: &[Triangle]) -> Sym3<f32> {
    let whole: f64 = triangles.iter().map(Triangle::area).sum();
    let mut mean = Sym3::default();
    for triangle @ Triangle { corners: [a, b, c], .. } in triangles {
        let weight = triangle.area() / (24.0 * whole.max(f64::MIN_POSITIVE));
        for edge in [a - b, b - c, c - a] {
            mean += Sym3::outer(V3::wide(edge), weight);
        }
    }
    mean.narrow()
}

#[derive(Default)]
struct PatchBuilder {
    patch: Patch,
    /// By the bits of a vertex. It is only looked up, so its order does not matter.
    places: HashMap<[u32; 4], u16>,
}

fn vertex(corner: Vec3, triangle: &Triangle) -> Quad {
    corner.extend(triangle.is_solid.into()).to_array()
}

impl PatchBuilder {
    /// At least how many vertices these would add.
    fn count_new(&self, triangles: &[Triangle]) -> usize {
        if self.patch.vertices.len() + 3 * BLOCK <= PATCH_VERTICES {
            return 0;
        }
        let keys =
            triangles.iter().flat_map(|it| it.corners.map(|corner| vertex(corner, it).map(f32::to_bits)));
        let mut new: Vec<_> = keys.filter(|key| !self.places.contains_key(key)).collect();
        new.sort_unstable();
        new.dedup();
        new.len()
    }

    fn add(&mut self, triangles: &[Triangle]) {
        let mut corners = [[0; BLOCK]; 3];
        for (lane, triangle) in triangles.iter().enumerate() {
            for (places, corner) in corners.iter_mut().zip(triangle.corners) {
                places[lane] = self.place_of(vertex(corner, triangle));
            }
        }
        self.patch.corners.push(corners);
        self.patch.centers.push(triangles);
    }

    fn place_of(&mut self, vertex: Quad) -> u16 {
        let vertices = &mut self.patch.vertices;
        *self.places.entry(vertex.map(f32::to_bits)).or_insert_with(|| {
            vertices.push([vertex]);
            (vertices.len() - 1) as u16
        })
    }

    fn finish(mut self) -> Patch {
        let vertices = &mut self.patch.vertices;
        self.patch.vertex_count = vertices.len();
        vertices.resize(vertices.len().next_multiple_of(BLOCK), vertices[0]);
        vertices.shrink_to_fit();
        self.patch.corners.shrink_to_fit();
        self.patch
    }
}

#[cfg(test)]
mod tests {
    use glam::{DMat3, DVec3};

    use super::*;
    use crate::hull::{Mesh, pack::Packed, polyhedra::plain_box};

    fn of_box(half: DVec3) -> Vec<Refinement> {
        Packed::new(&plain_box(half), &Mesh::default(), DVec3::ZERO, DMat3::IDENTITY, true).refinements
    }

    #[test]
    fn every_refinement_encloses_the_same_volume() {
        for refinement in of_box(DVec3::new(30.0, 2.0, 5.0)) {
            let mut volume = 0.0;
            for Patch { vertices, corners, .. } in &refinement.patches {
                assert!(vertices.len() <= PATCH_VERTICES);
                for (block, lane) in
                    corners.iter().flat_map(|block| (0..BLOCK).map(move |lane| (block, lane)))
                {
                    let [a, b, c] = block.map(|places| Vec3::from_slice(&vertices[places[lane] as usize][0]));
                    volume += f64::from(a.dot(b.cross(c))) / 6.0;
                }
            }
            assert!((volume - 2400.0).abs() < 1e-2, "{volume} in {} triangles", refinement.count);
        }
    }

    #[test]
    fn a_ship_is_refined_to_thousands_of_triangles_and_a_crate_to_few() {
        let finest = |half| of_box(half).last().map_or(0, |finest| finest.count);
        assert!((2000..=MOST_REFINED).contains(&finest(DVec3::new(50.0, 4.0, 8.0))));
        assert!((FEWEST_TRIANGLES..200).contains(&finest(DVec3::splat(0.4))));
    }
}
