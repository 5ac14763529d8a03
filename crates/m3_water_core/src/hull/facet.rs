//! A triangle as the force kernels read it.

use glam::Vec3;

use crate::base::{
    algebra::{Matrix3, Sym3},
    lanes::{BLOCK, Lanes, Real, Row},
    vector::{V3, v3},
};

/// One face of a hull, from the middle of its bounds. It is counter-clockwise from outside.
#[derive(Clone, Copy, Debug)]
pub struct Triangle {
    pub corners: [Vec3; 3],
    /// False on a sheet, which displaces nothing.
    pub is_solid: bool,
}

impl Triangle {
    pub fn area(&self) -> f64 {
        let [a, b, c] = self.corners;
        (b - a).as_dvec3().cross((c - a).as_dvec3()).length() / 2.0
    }

    /// The square of the edge from each corner to the next.
    pub fn squared_edges(&self) -> Vec3 {
        let [a, b, c] = self.corners;
        Vec3::new(a.distance_squared(b), b.distance_squared(c), c.distance_squared(a))
    }

    /// The halves to either side of the middle of its longest edge.
    pub fn bisected(&self) -> [Self; 2] {
        let first = self.squared_edges().max_position();
        let [a, b, c] = [0, 1, 2].map(|i| self.corners[(first + i) % 3]);
        let middle = a.midpoint(b);
        [[a, middle, c], [middle, b, c]].map(|corners| Self { corners, ..*self })
    }
}

/// The centre of each block of a list of triangles, by area.
#[derive(Clone, Debug, Default)]
pub struct BlockCenters {
    rows: Vec<[Row; 3]>,
    count: usize,
}

impl BlockCenters {
    pub fn push(&mut self, block: &[Triangle]) {
        let area: f64 = block.iter().map(Triangle::area).sum();
        let share = |triangle: &Triangle| (triangle.area() / (3.0 * area.max(f64::MIN_POSITIVE))) as f32;
        let center: Vec3 = block.iter().map(|it| it.corners.iter().sum::<Vec3>() * share(it)).sum();
        self.rows.resize(self.count / BLOCK + 1, Default::default());
        V3::from(center).store(&mut self.rows[self.count / BLOCK], self.count % BLOCK);
        self.count += 1;
    }

    /// From the block `first` on.
    #[inline(always)]
    pub fn load<F: Lanes>(&self, like: F, first: usize) -> V3<F> {
        V3::load(like, &self.rows[first / BLOCK], first % BLOCK)
    }
}

/// What follows from a triangle's corners.
#[derive(Clone, Copy, Debug)]
pub struct Facet<F> {
    pub normal: V3<F>,
    pub area: F,
    /// The root of `l`, the depth of the fluid that moves with it.
    pub root_entrained: F,
    /// `1 / l`
    pub over_entrained: F,
}

impl<F: Real> Facet<F> {
    /// `l = n' entrained n`. A triangle with no area has no normal.
    #[inline(always)]
    pub fn new(Matrix3([a, b, c]): &Matrix3<F>, entrained: &Sym3<f32>) -> Self {
        let outward = (*b - *a).cross(*c - *a);
        let doubled = outward.length();
        let n = outward * doubled.safe_inverse().only(doubled.is_positive());
        let diagonal = entrained.diagonal;
        let off = entrained.off + entrained.off;
        let rows = v3(
            n.x.times(diagonal.x) + n.y.times(off.z),
            n.y.times(diagonal.y) + n.z.times(off.x),
            n.z.times(diagonal.z) + n.x.times(off.y),
        );
        let depth = rows.dot(n).at_least(doubled.splat(1e-12));
        Self {
            normal: n,
            area: doubled.times(0.5),
            root_entrained: depth.sqrt(),
            over_entrained: depth.inverse(),
        }
    }
}
