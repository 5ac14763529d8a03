//! A hull's triangles laid out for lanes. Neighbours share a block, so whole blocks are dry or wet.

use std::ops::Range;

use glam::{DMat3, DVec3, Vec3};

use super::{entrained::Girth, mesh::Mesh};
use crate::base::lanes::{BLOCK, Row};

/// Most corners that a patch's triangles may share.
pub const PATCH_POINTS: usize = 64;

/// Sixteen triangles, from the middle of the hull's bounds. Spare lanes repeat one point.
#[repr(align(64))]
#[derive(Clone, Debug, Default)]
pub struct Block {
    /// By corner, then by axis.
    pub corners: [[Row; 3]; 3],
    /// 1 where the triangle bounds a solid, else 0.
    pub solid: Row,
    /// 1 where the triangle is real and takes drag; 0 where it only closes a cut.
    pub skin: Row,
    /// Each corner's place among its patch's points.
    pub points: [[u8; BLOCK]; 3],
}

/// What follows from a block's corners, for a hull that is not stretched.
#[repr(align(64))]
#[derive(Clone, Debug, Default)]
pub struct Facets {
    /// Outward.
    pub normals: [Row; 3],
    pub areas: Row,
    /// Of each triangle's plane over the middle of the hull.
    pub heights: Row,
    /// For the depth `l` of the fluid that moves with each: the area times the root of `l`, and `1 / l`.
    pub rooted_areas: Row,
    pub over_entrained: Row,
}

impl Facets {
    fn of(block: &Block, entrained: DMat3) -> Self {
        let mut facets = Self::default();
        for lane in 0..BLOCK {
            let [a, b, c] = block.get(lane).corners.map(|corner| corner.as_dvec3());
            let Some(normal) = (b - a).cross(c - a).try_normalize() else { continue };
            let (area, depth) =
                ((b - a).cross(c - a).length() / 2.0, normal.dot(entrained * normal).max(1e-12));
            (0..3).for_each(|axis| facets.normals[axis][lane] = normal[axis] as f32);
            (facets.areas[lane], facets.heights[lane]) = (area as f32, normal.dot(a) as f32);
            facets.rooted_areas[lane] = (area * depth.sqrt()) as f32;
            facets.over_entrained[lane] = (1.0 / depth) as f32;
        }
        facets
    }
}

/// The points at which a run of blocks samples the water.
#[derive(Clone, Debug)]
pub struct Patch {
    pub points: [[f32; PATCH_POINTS]; 3],
    pub point_count: usize,
    pub blocks: Range<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    pub corners: [Vec3; 3],
    pub solid: bool,
    pub skin: bool,
}

#[derive(Clone, Debug)]
pub struct Packed {
    /// A sheet's triangles are here twice, back to back.
    pub blocks: Vec<Block>,
    /// One for each block.
    pub facets: Vec<Facets>,
    pub patches: Vec<Patch>,
    pub longest_edge: f32,
    pub girth: Girth,
}

impl Block {
    pub fn set(&mut self, lane: usize, triangle: &Triangle, points: [u8; 3]) {
        for (corner, point) in points.into_iter().enumerate() {
            (0..3).for_each(|axis| self.corners[corner][axis][lane] = triangle.corners[corner][axis]);
            self.points[corner][lane] = point;
        }
        self.solid[lane] = triangle.solid.into();
        self.skin[lane] = triangle.skin.into();
    }

    pub fn get(&self, lane: usize) -> Triangle {
        let corners =
            self.corners.each_ref().map(|rows| Vec3::new(rows[0][lane], rows[1][lane], rows[2][lane]));
        Triangle { corners, solid: self.solid[lane] != 0.0, skin: self.skin[lane] != 0.0 }
    }

    /// Fills the lanes from `used` on with the first lane's first corner.
    pub fn pad(&mut self, used: usize) {
        let spare = Triangle { corners: [self.get(0).corners[0]; 3], solid: false, skin: false };
        (used..BLOCK).for_each(|lane| self.set(lane, &spare, [self.points[0][0]; 3]));
    }
}

impl Patch {
    pub fn new(first_block: usize) -> Self {
        Self { points: [[0.0; PATCH_POINTS]; 3], point_count: 0, blocks: first_block..first_block }
    }

    pub fn point(&self, index: usize) -> Vec3 {
        Vec3::new(self.points[0][index], self.points[1][index], self.points[2][index])
    }

    pub fn push(&mut self, point: Vec3) -> u8 {
        (0..3).for_each(|axis| self.points[axis][self.point_count] = point[axis]);
        self.point_count += 1;
        (self.point_count - 1) as u8
    }

    /// Takes in a block's triangles, unless their points do not fit.
    fn take(&mut self, triangles: &[Triangle]) -> Option<Block> {
        let (mut block, points_before) = (Block::default(), self.point_count);
        for (lane, triangle) in triangles.iter().enumerate() {
            let mut points = [0; 3];
            for (place, &corner) in points.iter_mut().zip(&triangle.corners) {
                *place = match (0..self.point_count).rev().find(|&index| self.point(index) == corner) {
                    Some(index) => index as u8,
                    None if self.point_count < PATCH_POINTS => self.push(corner),
                    None => {
                        self.point_count = points_before;
                        return None;
                    }
                };
            }
            block.set(lane, triangle, points);
        }
        block.pad(triangles.len());
        self.blocks.end += 1;
        Some(block)
    }
}

impl Packed {
    pub fn new(solid: &Mesh, sheets: &Mesh, center: DVec3, spread: DMat3) -> Self {
        let triangle = |corners: [DVec3; 3], solid| Triangle {
            corners: corners.map(|c| (c - center).as_vec3()),
            solid,
            skin: true,
        };
        let both_faces =
            sheets.corners().flat_map(|[a, b, c]| [triangle([a, b, c], false), triangle([a, c, b], false)]);
        let mut triangles: Vec<_> =
            solid.corners().map(|corners| triangle(corners, true)).chain(both_faces).collect();
        split_large(&mut triangles);
        group_neighbours(&mut triangles);

        let (mut blocks, mut patches, mut patch) = (Vec::new(), Vec::new(), Patch::new(0));
        for group in triangles.chunks(BLOCK) {
            let block = patch.take(group).or_else(|| {
                patches.push(std::mem::replace(&mut patch, Patch::new(blocks.len())));
                patch.take(group)
            });
            blocks.extend(block);
        }
        patches.push(patch);

        let edges = triangles.iter().flat_map(|Triangle { corners: [a, b, c], .. }| [a - b, b - c, c - a]);
        let points = triangles.iter().flat_map(|triangle| triangle.corners).map(|corner| corner.as_dvec3());
        let girth = Girth::new(points, spread);
        let entrained = girth.entrained_tensor(DVec3::ONE);
        let facets = blocks.iter().map(|block| Facets::of(block, entrained)).collect();
        Self { blocks, facets, patches, longest_edge: edges.map(Vec3::length).fold(0.0, f32::max), girth }
    }

    pub fn triangles(&self) -> impl Iterator<Item = Triangle> + '_ {
        self.blocks
            .iter()
            .flat_map(|block| (0..BLOCK).map(|lane| block.get(lane)))
            .filter(|triangle| triangle.skin)
    }
}

/// Drag is taken at the middle of each triangle, which misses most of the turning of one that spans the hull and
/// gives it a false twist. A hull with fewer triangles than a box has no symmetry to cancel that, so it is cut finer.
fn split_large(triangles: &mut Vec<Triangle>) {
    let area = |&Triangle { corners: [a, b, c], .. }: &Triangle| {
        (b - a).as_dvec3().cross((c - a).as_dvec3()).length()
    };
    let largest = triangles.iter().map(area).sum::<f64>() / if triangles.len() < 48 { 150.0 } else { 32.0 };
    // Rounding could keep a sliver from shrinking.
    let (mut index, most) = (0, triangles.len() + 1024);
    while let Some(&triangle) = triangles.get(index) {
        if area(&triangle) <= largest || triangles.len() >= most {
            index += 1;
            continue;
        }
        let [a, b, c] = triangle.corners;
        let (ab, bc, ca) = (a.midpoint(b), b.midpoint(c), c.midpoint(a));
        triangles[index].corners = [ab, bc, ca];
        triangles
            .extend([[a, ab, ca], [ab, b, bc], [ca, bc, c]].map(|corners| Triangle { corners, ..triangle }));
    }
}

/// Halves the set across its longest side, again and again, at multiples of half a block.
fn group_neighbours(triangles: &mut [Triangle]) {
    if triangles.len() <= BLOCK / 2 {
        return;
    }
    let center = |triangle: &Triangle| triangle.corners[0] + triangle.corners[1] + triangle.corners[2];
    let lower = triangles.iter().map(center).fold(Vec3::MAX, Vec3::min);
    let axis = (triangles.iter().map(center).fold(Vec3::MIN, Vec3::max) - lower).max_position();
    triangles.sort_by(|a, b| center(a)[axis].total_cmp(&center(b)[axis]));
    let unit = if triangles.len() > BLOCK { BLOCK } else { BLOCK / 2 };
    let (low, high) = triangles.split_at_mut(triangles.len().div_ceil(unit) / 2 * unit);
    group_neighbours(low);
    group_neighbours(high);
}
