//! The water falls away behind a transom of draft `T`, by the share
//!
//! ```text
//! v = min(1, U^2 / (6.25 g T))
//! ```
//!
//! The transom loses that share of its push, which while it is wet is a drag coefficient of 0.16 on it, about as Holtrop
//! and Mennen (1982) have. At the distance `x` ahead of it the bottom keeps the share
//! `tanh(2.5 x / (0.34 B Cv))` of its buoyancy, for the beam `B` and `Cv = U / sqrt(g B)` (Garme 2005).

use std::f32::consts::LN_2;

use crate::base::math::{Real, decay};

/// `v`
pub fn dryness(speed: f32, draft: f32, gravity: f32) -> f32 {
    (speed * speed * (6.25 * gravity * draft).safe_inverse()).min(1.0)
}

/// The length of bottom whose buoyancy is lost, in all.
pub fn relieved_length(speed: f32, beam: f32, gravity: f32) -> f32 {
    0.34 / 2.5 * LN_2 * speed * (beam * gravity.safe_inverse()).sqrt()
}

/// How much of that lies between two distances from the transom. An exponential stands for the tail of the tanh.
#[inline(always)]
pub fn relieved_between<F: Real>(length: f32, near: F, far: F) -> F {
    let rate = length.safe_inverse();
    (decay(near.times(rate).held(0.0, 8.0)) - decay(far.times(rate).held(0.0, 8.0)))
        .positive_part()
        .times(length)
}
