//! The laws, a file for each. Those of a face are read by every way of integrating; those of a whole body are listed
//! in `add_to_body`.

pub mod added_mass;
mod air_buoyancy;
pub mod bounds;
pub mod buoyancy;
pub mod foil;
pub mod friction;
pub mod hull_lift;
mod leading_edge;
pub mod magnus;
pub mod munk;
pub mod pressure_drag;
pub mod probe_drag;
pub mod propeller;
pub mod radiation;
pub mod seakeeping;
pub mod skin_drag;
pub mod thruster;
pub mod transom;
pub mod viscosity;
pub mod water_aboard;
pub mod wave_making;

use super::{
    body::{Ambient, Body},
    loads::{Fluid, Loads},
    settings::Coefficients,
};
use crate::base::math::{Lanes, Real, Twist, V3};

/// What a term of the whole body may read.
pub struct Context<'a, F> {
    pub body: &'a Body<F>,
    pub coefficients: &'a Coefficients<F>,
    /// The motion that the step is trying. `body` has that at its start.
    pub motion: &'a Twist<F>,
    /// As the body feels it, in its axes.
    pub wind: &'a V3<F>,
    pub ambient: &'a Ambient,
}

/// Adds the terms that follow from the hull's immersion. Each skips its work unless some lane asks for it.
#[inline(always)]
pub fn add_to_body<F: Lanes>(context: &Context<'_, F>, loads: &mut Loads<F>) {
    air_buoyancy::add(context, loads);
    leading_edge::add(context, loads);
    magnus::add(context, loads);
}

impl<F: Real> Coefficients<F> {
    #[inline(always)]
    pub fn air_density(&self, ambient: &Ambient) -> F {
        self.air.times(ambient.air_density)
    }

    /// The laws of a face in water of this density.
    #[inline(always)]
    pub fn in_water(&self, density: F, flow: V3<F>, ambient: &Ambient) -> Fluid<F> {
        Fluid {
            flow,
            spin: V3::all(density.splat(0.0)),
            drag: pressure_drag::coefficient(density, self.drag),
            skin: skin_drag::coefficient(density, self.skin_drag),
            wave: radiation::coefficient(density, self.wave_damping, ambient.gravity),
            added: density * self.added_mass,
        }
    }

    /// Air makes no waves, and has inertia only for a body that asks for its buoyancy.
    #[inline(always)]
    pub fn in_air(&self, density: F, wind: V3<F>, ambient: &Ambient) -> Fluid<F> {
        let like_water = self.in_water(density, wind, ambient);
        Fluid { wave: wind.x.splat(0.0), added: like_water.added * self.air_buoyancy, ..like_water }
    }
}

impl<F: Real> Fluid<F> {
    /// At most what its drags come to on a hull of this area, for each (m/s)^2.
    #[inline(always)]
    pub fn most_drag(&self, area: F) -> F {
        (self.drag + self.skin + self.skin) * area
    }
}
