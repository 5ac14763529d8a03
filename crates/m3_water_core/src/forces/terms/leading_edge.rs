//! The pressure on a thin plate acts ahead of its middle, and so turns its face to the flow. By Kirchhoff and Rayleigh
//! (Lamb, Hydrodynamics, article 77), at the angle of attack `a` the centre moves along the chord `c` by
//!
//! ```text
//! d = 3/4 c cos a / (4 + pi sin a)
//! ```
//!
//! The force stays that of the faces. It holds for a plate that is all in one fluid.

use std::f32::consts::PI;

use super::Context;
use crate::{
    base::math::{Lanes, Real, Sym3, V3, outlined},
    forces::loads::Loads,
};

/// For a spread of trace 1, its determinant over the square of its adjugate's trace is 1/3 for a cube, 1/4 for a rod,
/// and twice the square of thickness over width for a square plate. The term is whole at the first, and gone at the second.
const THIN: (f32, f32) = (0.02, 0.08);
/// That trace is about the square of width over length. A narrower strip is a rod.
const NARROW: f32 = 2e-3;

#[inline(always)]
pub fn add<F: Lanes>(context: &Context<'_, F>, loads: &mut Loads<F>) {
    let Context { body, coefficients, motion, wind, .. } = *context;
    let spread = body.shape.spread * body.shape.spread.trace().safe_inverse();
    let adjugate = spread.adjugate();
    let minors = adjugate.trace();
    let determinant = spread.columns().0[0].dot(adjugate.columns().0[0]);
    let is_plate = determinant.lt((minors * minors).times(THIN.1))
        & (minors * coefficients.has_faces).gt(minors.splat(NARROW));
    if !F::any(is_plate) {
        return;
    }
    let (depth, flow, drag) =
        (loads.hull.immersion.depth, loads.hull.immersion.flow, loads.hull.resistance.drag.linear);
    let velocity = motion.of_point(body.shape.centroid) - V3::select(depth.is_positive(), flow, *wind);
    loads.hull.resistance.drag.angular += outlined!(depth, {
        let stoutness = determinant * (minors * minors).safe_inverse();
        let thinness = stoutness.plus(-THIN.1).times(1.0 / (THIN.0 - THIN.1)).held(0.0, 1.0);
        let breadth = minors.times(1.0 / NARROW).plus(-1.0).held(0.0, 1.0);
        let sunk =
            (depth * extent_along(&body.shape.spread, body.up).safe_inverse()).plus(-1.0).held(0.0, 1.0);
        let share = thinness * breadth * F::select(depth.is_positive(), sunk, depth.splat(1.0));
        torque(&body.shape.spread, &(adjugate * minors.safe_inverse()), velocity, drag * share).only(is_plate)
    });
}

/// Of the box that has this spread, along a vector and times its length.
#[inline(always)]
fn extent_along<F: Real>(spread: &Sym3<F>, vector: V3<F>) -> F {
    spread.apply(vector).dot(vector).positive_part().times(12.0).sqrt()
}

/// `normal` is `n n'`, which the adjugate of a plate's spread is in proportion to.
#[inline(always)]
fn torque<F: Real>(spread: &Sym3<F>, normal: &Sym3<F>, velocity: V3<F>, drag: V3<F>) -> V3<F> {
    let heading = velocity * velocity.length().safe_inverse();
    let across = normal.apply(heading);
    let along = heading - across;
    let chord = extent_along(spread, along) * along.length().safe_inverse();
    (along * (chord.times(0.75) / across.length().times(PI).plus(4.0))).cross(normal.apply(drag))
}
