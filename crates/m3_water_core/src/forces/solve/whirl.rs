//! Keeps a rod from whirling about its own axis under a host's substeps.
//!
//! The host holds a torque still while the rod swings. Whatever of it is across the swing comes to lie partly along
//! the rod, where the inertia may be thousands of times less.

use crate::{
    base::math::{Real, V3},
    forces::{body::Body, trial::spindle},
};

/// A body is a rod if one of its moments is this many times less than another.
const SLENDER: f32 = 16.0;
/// In a step it may gain this much spin about its axis, rad/s, and this share of the speed of its swing.
const MOST_WHIRL: (f32, f32) = (1.0, 0.25);

#[inline(always)]
pub fn may_whirl<F: Real>(body: &Body<F>) -> F::Mask {
    let pivots = body.factored_inertia.pivots;
    body.lag.is_positive() & pivots.least().times(SLENDER).lt(pivots.largest())
}

/// What must be left out of a torque.
#[inline(always)]
pub fn excess<F: Real>(body: &Body<F>, torque: V3<F>, dt: f32) -> V3<F> {
    let axis = spindle(body);
    let axis = axis * axis.length().safe_inverse();
    let swing = body.motion.angular.cross(axis);
    let power = torque.dot(swing);
    let whirl = (power.abs() * body.lag).times(dt * dt) * axis.dot(body.inertia.apply(axis)).safe_inverse();
    let allowed = swing.length().times(MOST_WHIRL.1).plus(MOST_WHIRL.0);
    let share = (whirl - allowed) * whirl.safe_inverse();
    (swing * (power * share * swing.dot(swing).safe_inverse())).only(may_whirl(body) & whirl.gt(allowed))
}
