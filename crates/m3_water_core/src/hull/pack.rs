//! A hull's triangles laid out for lanes. Neighbours share a block, so whole blocks are dry or wet.

use glam::{DMat3, DVec3, Vec3};

use super::{
    Mesh,
    entrained::Girth,
    facet::{BlockCenters, Facet, Triangle},
    refine::{Refinement, refinements},
};
use crate::base::{
    algebra::{Matrix3, Sym3},
    lanes::{BLOCK, Lanes, Row},
    sort::sort_by_value,
    vector::V3,
};

/// A hull of no more triangles is coarse.
const COARSE: usize = 48;

/// Sixteen triangles and their facets. Spare lanes hold one point.
#[repr(align(64))]
#[derive(Clone, Debug, Default)]
pub struct TriangleBlock {
    /// By corner, then by axis.
    corners: [[Row; 3]; 3],
    /// 1 where the triangle bounds a solid, else 0.
    solid: Row,
    normals: [Row; 3],
    areas: Row,
    root_entrained: Row,
    over_entrained: Row,
}

impl TriangleBlock {
    fn new(triangles: &[Triangle], entrained: &Sym3<f32>) -> Self {
        let spare = Triangle { corners: [triangles[0].corners[0]; 3], is_solid: false };
        let mut block = Self::default();
        for lane in 0..BLOCK {
            let triangle = triangles.get(lane).unwrap_or(&spare);
            let corners = Matrix3(triangle.corners.map(V3::from));
            let facet = Facet::new(&corners, entrained);
            for (corner, rows) in corners.0.into_iter().zip(&mut block.corners) {
                corner.store(rows, lane);
            }
            facet.normal.store(&mut block.normals, lane);
            block.solid[lane] = triangle.is_solid.into();
            block.areas[lane] = facet.area;
            block.root_entrained[lane] = facet.root_entrained;
            block.over_entrained[lane] = facet.over_entrained;
        }
        block
    }

    /// Of the triangles from lane `at` on, as are `solid` and `facets`.
    #[inline(always)]
    pub fn corners<F: Lanes>(&self, like: F, at: usize) -> Matrix3<F> {
        let [a, b, c] = &self.corners;
        Matrix3([V3::load(like, a, at), V3::load(like, b, at), V3::load(like, c, at)])
    }

    #[inline(always)]
    pub fn solid<F: Lanes>(&self, like: F, at: usize) -> F {
        like.load(&self.solid[at..])
    }

    #[inline(always)]
    pub fn facets<F: Lanes>(&self, like: F, at: usize) -> Facet<F> {
        Facet {
            normal: V3::load(like, &self.normals, at),
            area: like.load(&self.areas[at..]),
            root_entrained: like.load(&self.root_entrained[at..]),
            over_entrained: like.load(&self.over_entrained[at..]),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Packed {
    /// A sheet's triangles are here twice, back to back.
    pub blocks: Vec<TriangleBlock>,
    pub centers: BlockCenters,
    /// Of the triangles in `blocks`.
    pub count: usize,
    /// Whether its triangles are so large that drag must see how the speed varies across each.
    pub is_coarse: bool,
    /// The same surface for uneven water, from the coarsest to the finest. There is at least one.
    pub refinements: Vec<Refinement>,
    pub girth: Girth,
    /// `Girth::entrained_tensor`, unscaled.
    pub entrained: Sym3<f32>,
}

impl Packed {
    pub fn new(solid: &Mesh, sheets: &Mesh, center: DVec3, spread: DMat3, is_refined: bool) -> Self {
        let triangle = |corners: [DVec3; 3], is_solid| Triangle {
            corners: corners.map(|corner| (corner - center).as_vec3()),
            is_solid,
        };
        let both_faces =
            sheets.corners().flat_map(|[a, b, c]| [triangle([a, b, c], false), triangle([a, c, b], false)]);
        let mut triangles: Vec<_> =
            solid.corners().map(|corners| triangle(corners, true)).chain(both_faces).collect();
        let is_coarse = triangles.len() <= COARSE;
        while triangles.len() <= BLOCK {
            triangles = triangles.iter().flat_map(Triangle::bisected).collect();
        }
        split_large(&mut triangles, if is_coarse { 1.0 / 8.0 } else { 1.0 / 32.0 });
        group_neighbours(&mut triangles);

        let points = triangles.iter().flat_map(|triangle| triangle.corners).map(|corner| corner.as_dvec3());
        let girth = Girth::new(points, spread);
        let entrained = girth.entrained_tensor(DVec3::ONE);
        let mut centers = BlockCenters::default();
        triangles.chunks(BLOCK).for_each(|block| centers.push(block));
        Self {
            centers,
            blocks: triangles.chunks(BLOCK).map(|group| TriangleBlock::new(group, &entrained)).collect(),
            count: triangles.len(),
            is_coarse,
            refinements: if is_refined { refinements(triangles) } else { vec![Refinement::new(&triangles)] },
            girth,
            entrained,
        }
    }
}

/// Drag is taken about the middle of each triangle, which misses the turning of one that spans the hull. So none
/// keeps more than `share` of the area.
fn split_large(triangles: &mut Vec<Triangle>, share: f64) {
    let largest = share * triangles.iter().map(Triangle::area).sum::<f64>();
    // Rounding could keep a sliver from shrinking.
    let most = triangles.len() + 1024;
    let mut index = 0;
    while let Some(&triangle) = triangles.get(index) {
        if triangle.area() <= largest || triangles.len() >= most {
            index += 1;
            continue;
        }
        let [[a, b], [c, d]] = triangle.bisected().map(|half| half.bisected());
        triangles[index] = a;
        triangles.extend([b, c, d]);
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
    sort_by_value(triangles, |triangle| center(triangle)[axis].into());
    let unit = if triangles.len() > BLOCK { BLOCK } else { BLOCK / 2 };
    let (low, high) = triangles.split_at_mut(triangles.len().div_ceil(unit) / 2 * unit);
    group_neighbours(low);
    group_neighbours(high);
}
