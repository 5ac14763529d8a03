//! How finely a hull is cut to follow an uneven water.

use glam::Vec3;

use crate::{
    base::math::{Sym3, V3},
    forces::body::Shape,
    hull::{
        pack::Packed,
        refine::{MOST_REFINED, Refinement},
    },
    medium::{LocalWater, Spacing},
};

/// The coarseness of triangles that have been halved down to edges of 1 m, on each axis.
const HALVED: f32 = 0.03;

/// It depends on no pose, so a body's forces do not flicker between two.
pub struct Resolution<'r> {
    /// `None` if the hull has none that is fine enough, as when a state scales it up.
    pub stored: Option<&'r Refinement>,
    pub longest_edge: f32,
    pub spacing: Spacing,
}

impl<'r> Resolution<'r> {
    /// The coarsest that serves.
    pub fn new(hull: &'r Packed, shape: &Shape<f32>, water: &LocalWater<'_>) -> Self {
        let extent = Vec3::from(shape.spread.diagonal).max(Vec3::ZERO).map(f32::sqrt);
        let of = |refinement: &'r Refinement| Self {
            stored: Some(refinement),
            longest_edge: refinement.longest_edge * shape.scale.abs().largest(),
            spacing: Spacing {
                coarseness: refinement.coarseness.scaled(shape.scale),
                is_interpolated: true,
                extent,
                thickness: shape.thickness(),
            },
        };
        let finest = &hull.refinements[hull.refinements.len() - 1];
        if let Some(serving) = hull.refinements.iter().map(of).find(|it| water.is_resolved_by(&it.spacing)) {
            return serving;
        }
        let mut best = of(finest);
        let shortest = (6.0 * shape.area / MOST_REFINED as f32).sqrt().max(shape.radius / 32.0);
        while 2 * finest.count < MOST_REFINED
            && best.longest_edge > 1.4 * shortest
            && !water.is_resolved_by(&best.spacing)
        {
            best.longest_edge /= 1.4;
            let coarseness = Vec3::from(best.spacing.coarseness.diagonal);
            let halved = coarseness.min(Vec3::splat(HALVED * best.longest_edge * best.longest_edge));
            best.spacing.coarseness = Sym3::diagonal(V3::from(halved));
            best.stored = None;
        }
        best
    }
}
