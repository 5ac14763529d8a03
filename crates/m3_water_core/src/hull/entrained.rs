//! How deep a layer of fluid moves with each face of a hull.

use glam::{DMat3, DVec3};

use super::mesh::outer;
use crate::base::{
    algebra::Sym3,
    lanes::Real,
    vector::{V3, v3},
};

/// The depth for a face square to each axis, on a body of these full extents: `l_i = a_j a_k / (2 (a_j + a_k))`,
/// which is half the radius for a sphere.
#[inline(always)]
pub fn entrained_depths<F: Real>(a: V3<F>) -> V3<F> {
    let over = v3((a.y + a.z).safe_inverse(), (a.z + a.x).safe_inverse(), (a.x + a.y).safe_inverse());
    v3(a.y * a.z, a.z * a.x, a.x * a.y).scaled(over).times(0.5)
}

/// A hull's principal axes, and its full size along each.
#[derive(Clone, Debug)]
pub struct Girth {
    axes: [DVec3; 3],
    extents: DVec3,
}

impl Girth {
    pub fn new(points: impl Iterator<Item = DVec3> + Clone, spread: DMat3) -> Self {
        let axes = principal_axes(spread);
        let extents = axes.map(|axis| {
            let along = points.clone().map(|point| point.dot(axis));
            along.clone().fold(f64::MIN, f64::max) - along.fold(f64::MAX, f64::min)
        });
        Self { axes, extents: extents.into() }
    }

    /// The depth for a face with the normal `n` is `n' tensor n`.
    pub fn entrained_tensor(&self, scale: DVec3) -> Sym3<f32> {
        let axes = self.axes.map(|axis| axis * scale);
        let depths = entrained_depths(V3::from(DVec3::from(axes.map(DVec3::length)) * self.extents));
        let along = |i: usize| outer(axes[i]) * (depths[i] / axes[i].length_squared());
        Sym3::from(along(0) + along(1) + along(2)).narrow()
    }
}

/// Jacobi's method. Where the spread is nearly the same in two directions, the body's own axes are kept.
fn principal_axes(spread: DMat3) -> [DVec3; 3] {
    let mut axes = DVec3::AXES;
    for (i, j) in [(0, 1), (1, 2), (0, 2)].into_iter().cycle().take(15) {
        let (a, b) = (axes[i], axes[j]);
        let (along_a, along_b, shared) = (a.dot(spread * a), b.dot(spread * b), a.dot(spread * b));
        if shared.abs() > 1e-3 * (along_a + along_b) {
            let (sin, cos) = libm::sincos(libm::atan2(2.0 * shared, along_a - along_b) / 2.0);
            (axes[i], axes[j]) = (a * cos + b * sin, b * cos - a * sin);
        }
    }
    axes
}
