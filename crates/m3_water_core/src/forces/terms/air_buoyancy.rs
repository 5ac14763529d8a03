//! The air buoys the dry part of a hull by its weight (Archimedes):
//!
//! ```text
//! F = rho_air g (V - V_wet) up
//! ```

use super::Context;
use crate::{base::math::Real, forces::loads::Loads};

#[inline(always)]
pub fn add<F: Real>(context: &Context<'_, F>, Loads { hull, .. }: &mut Loads<F>) {
    let Context { body, coefficients, ambient, .. } = context;
    let density = coefficients.air_density(ambient) * coefficients.air_buoyancy;
    if F::any(density.is_positive()) {
        let weight = density.times(ambient.gravity);
        let (whole, wet) = (&body.shape, &hull.immersion);
        hull.buoyancy.lift += (whole.volume - wet.volume) * weight;
        hull.buoyancy.moment += (whole.centroid * whole.volume - wet.moment) * weight;
    }
}
