//! A floater's coefficients, and what they make of a fluid's density.

use super::{Ambient, Body};
use crate::{
    base::{lanes::Real, vector::V3},
    forces::{
        settings::Settings,
        sums::{Fluid, Statics},
    },
};

/// Makes a floating sphere's heave die away as fast as in the tank tests of Kramer et al. 2021 (Energies 14, 269).
pub const WAVE_MAKING: f32 = 1.6;

/// `air` and `water` are 1 or 0.
#[derive(Clone, Copy, Debug)]
pub struct Coefficients<F> {
    pub drag: F,
    pub skin_drag: F,
    pub buoyancy: F,
    pub wave_damping: F,
    pub magnus: F,
    pub density: F,
    pub added_mass: F,
    pub air_buoyancy: F,
    pub air: F,
    pub water: F,
}

impl Coefficients<f32> {
    pub fn new(settings: &Settings) -> Self {
        let Settings {
            drag,
            skin_drag,
            buoyancy,
            wave_damping,
            magnus,
            density,
            added_mass,
            air_buoyancy,
            ..
        } = *settings;
        let (air, water) = (settings.air.into(), settings.water.into());
        Self {
            drag,
            skin_drag,
            buoyancy,
            wave_damping,
            magnus,
            density,
            added_mass,
            air_buoyancy,
            air,
            water,
        }
    }
}

impl<F: Real> Coefficients<F> {
    #[inline(always)]
    pub fn to_array(self) -> [F; 10] {
        let Self {
            drag,
            skin_drag,
            buoyancy,
            wave_damping,
            magnus,
            density,
            added_mass,
            air_buoyancy,
            air,
            water,
        } = self;
        [drag, skin_drag, buoyancy, wave_damping, magnus, density, added_mass, air_buoyancy, air, water]
    }

    #[inline(always)]
    pub fn from_array(values: [F; 10]) -> Self {
        let [drag, skin_drag, buoyancy, wave_damping, magnus, density, added_mass, air_buoyancy, air, water] =
            values;
        Self {
            drag,
            skin_drag,
            buoyancy,
            wave_damping,
            magnus,
            density,
            added_mass,
            air_buoyancy,
            air,
            water,
        }
    }

    /// The density that water of `density` acts with. A `density` setting picks the one in which the body's
    /// mass fills that share of its hull.
    #[inline(always)]
    pub fn felt_density(&self, density: F, mass: F, hull_volume: F) -> F {
        let share = self.density * hull_volume;
        if !F::any(share.is_positive()) {
            return density * self.water;
        }
        let is_set = share.is_positive() & mass.is_positive() & density.is_positive();
        F::select(is_set, mass * share.safe_inverse(), density) * self.water
    }

    #[inline(always)]
    pub fn felt_air_density(&self, ambient: &Ambient) -> F {
        self.air.times(ambient.air_density)
    }

    #[inline(always)]
    pub fn water(&self, density: F, flow: V3<F>, ambient: &Ambient) -> Fluid<F> {
        Fluid {
            flow,
            drag: density.times(0.5) * self.drag,
            skin: density.times(0.5) * self.skin_drag,
            wave: density.times(WAVE_MAKING * ambient.gravity.sqrt()) * self.wave_damping,
            added: density * self.added_mass,
        }
    }

    /// Air has weight and inertia only for a body that asks for its buoyancy.
    #[inline(always)]
    pub fn air(&self, wind: V3<F>, ambient: &Ambient) -> Fluid<F> {
        let like_water = self.water(self.felt_air_density(ambient), wind, ambient);
        Fluid { wave: wind.x.splat(0.0), added: like_water.added * self.air_buoyancy, ..like_water }
    }

    /// The weight of the air that the dry part displaces, and that weight times its centre.
    #[inline(always)]
    pub fn air_weight<R>(&self, body: &Body<F>, wet: &Statics<F, R>, ambient: &Ambient) -> (F, V3<F>) {
        let (weight, bulk) =
            (self.felt_air_density(ambient).times(ambient.gravity) * self.air_buoyancy, &body.bulk);
        ((bulk.volume - wet.volume) * weight, (bulk.centroid * bulk.volume - wet.moment) * weight)
    }

    /// `F = magnus rho (pi r^3 / 2) w x v` for the ball of the same volume, in each fluid.
    #[inline(always)]
    pub fn magnus<R>(
        &self,
        body: &Body<F>,
        wet: &Statics<F, R>,
        flow: V3<F>,
        wind: V3<F>,
        ambient: &Ambient,
    ) -> Magnus<F> {
        let air_mass = (body.bulk.volume - wet.volume).positive_part() * self.felt_air_density(ambient);
        let (factor, velocity) = (self.magnus.times(0.375), body.motion.linear);
        let momentum = ((velocity - flow) * wet.mass + (velocity - wind) * air_mass) * factor;
        Magnus {
            force: body.motion.angular.cross(momentum),
            turning: body.motion.angular * ((wet.mass + air_mass) * factor),
        }
    }
}

/// A force `turning x v`, which bends a path and does no work.
#[derive(Clone, Copy, Debug, Default)]
pub struct Magnus<F> {
    pub force: V3<F>,
    pub turning: V3<F>,
}

impl<F: Real> Magnus<F> {
    /// Its mean over a step, by the midpoint rule, which keeps the speed however far the path bends.
    #[inline(always)]
    pub fn over_step(&self, dt_over_mass: F) -> V3<F> {
        let half_turn = self.turning * dt_over_mass.times(0.5);
        (self.force + half_turn.cross(self.force)) * half_turn.dot(half_turn).plus(1.0).inverse()
    }
}
