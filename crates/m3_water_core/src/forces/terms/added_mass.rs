//! Added mass: a layer of fluid `l` deep moves with each face, along its normal.
//!
//! ```text
//! m = Ca rho l A
//! ```
//!
//! `hull/entrained.rs` gives `l`, so that a ball carries half of what it displaces (Lamb, Hydrodynamics).

use crate::{
    base::math::{Real, Sym3, Sym6, V3},
    forces::loads::Displaced,
};

/// `coefficient` is `Ca rho`.
#[inline(always)]
pub fn on<F: Real>(coefficient: F, area: F, entrained: F) -> F {
    coefficient * entrained * area
}

/// For a body that has no faces, which is taken as a ball.
pub fn on_volume(coefficient: f32, displaced: &Displaced<f32>) -> Sym6<f32> {
    let Displaced { volume, moment, .. } = *displaced;
    Sym6::at(moment * volume.safe_inverse(), Sym3::diagonal(V3::all(0.5 * coefficient * volume)))
}
