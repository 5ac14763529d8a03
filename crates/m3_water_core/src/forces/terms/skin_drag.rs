//! Skin friction at a constant coefficient, as on a rough plate in turbulent flow (Hoerner, Fluid-Dynamic Drag):
//!
//! ```text
//! F = -1/2 rho Cf A |ut| ut
//! ```
//!
//! `ut` is the part of a face's velocity through the fluid that lies along the face.

use crate::base::math::Real;

/// `1/2 rho Cf`
#[inline(always)]
pub fn coefficient<F: Real>(density: F, skin_drag: F) -> F {
    density.times(0.5) * skin_drag
}

/// The force is `-rate ut`, and grows with the speed at twice that. `sliding_squared` is the mean of `ut . ut`.
#[inline(always)]
pub fn rate<F: Real>(coefficient: F, area: F, sliding_squared: F) -> F {
    coefficient * area * sliding_squared.sqrt()
}
