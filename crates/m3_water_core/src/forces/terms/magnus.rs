//! The Magnus force on the ball of the same volume, at a lift coefficient of `r w / u`, in each fluid:
//!
//! ```text
//! F = 1/2 rho pi r^3 (w x u) = 3/8 w x (rho V u)
//! ```

use super::Context;
use crate::{
    base::math::{Real, V3},
    forces::loads::{Loads, Magnus},
};

/// `mass` is that of the fluid displaced, and `momentum` is that times the body's velocity through it.
#[inline(always)]
pub fn on<F: Real>(setting: F, spin: V3<F>, mass: F, momentum: V3<F>) -> Magnus<F> {
    let spin = spin * setting.times(0.375);
    Magnus { force: spin.cross(momentum), turning: spin * mass }
}

#[inline(always)]
pub fn add<F: Real>(context: &Context<'_, F>, loads: &mut Loads<F>) {
    let (Context { body, coefficients, wind, ambient, .. }, wet) = (context, &loads.hull.immersion);
    if F::any(coefficients.magnus.is_positive()) {
        let air_mass = (body.shape.volume - wet.volume).positive_part() * coefficients.air_density(ambient);
        let velocity = body.motion.linear;
        let momentum = (velocity - wet.flow) * wet.mass + (velocity - **wind) * air_mass;
        loads.magnus = Some(on(coefficients.magnus, body.motion.angular, wet.mass + air_mass, momentum));
    }
}

impl<F: Real> Magnus<F> {
    /// Its mean over a step, by the midpoint rule, which keeps the speed however far the path bends.
    #[inline(always)]
    pub fn over_step(&self, dt_over_mass: F) -> V3<F> {
        let half_turn = self.turning * dt_over_mass.times(0.5);
        (self.force + half_turn.cross(self.force)) * half_turn.dot(half_turn).plus(1.0).inverse()
    }
}
