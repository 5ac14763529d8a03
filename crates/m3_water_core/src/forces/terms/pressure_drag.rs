//! Pressure drag on a face that advances into the fluid (Newton's sine-squared law):
//!
//! ```text
//! F = -1/2 rho Cd A max(u . n, 0)^2 n
//! ```
//!
//! `u` is the face's velocity through the fluid, and `n` is its outward unit normal.

use crate::base::math::Real;

/// `1/2 rho Cd`
#[inline(always)]
pub fn coefficient<F: Real>(density: F, drag: F) -> F {
    density.times(0.5) * drag
}

/// For each unit of coefficient and of area.
#[derive(Clone, Copy)]
pub struct Pressure<F> {
    /// Along `-n`.
    pub push: F,
    /// The push over the speed. It grows with the speed at twice this.
    pub rate: F,
}

/// `outward` is `u . n`.
#[inline(always)]
pub fn on<F: Real>(outward: F) -> Pressure<F> {
    let rate = outward.positive_part();
    Pressure { push: rate * rate, rate }
}
