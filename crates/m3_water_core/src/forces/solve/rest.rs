//! Whether a body may sleep.

use crate::{
    base::math::{Real, Wrench},
    forces::{
        body::{Ambient, Body},
        loads::Loads,
    },
};

/// m/s. A body that is slower counts as still.
pub const STILL: f32 = 0.01;
/// m/s. Water or air that is faster would move a free body.
const STIRRING: f32 = 1e-3;
/// The share of its weight that a body may be out of balance by.
const BALANCE: f32 = 1e-3;

/// What decides on sleep besides the body's motion.
pub struct Rest<F: Real> {
    /// All that acts besides the fluids, as far as it is known.
    pub external: Wrench<F>,
    /// Whether that includes the ground, which only a memory can tell.
    pub knows_support: F::Mask,
    /// The speed of the water and of the air that act on the body.
    pub flow: F,
}

impl<F: Real> Rest<F> {
    /// A quick test that rules most bodies out.
    #[inline(always)]
    pub fn may_allow_sleep(body: &Body<F>) -> bool {
        F::any(body.velocity.dot(body.velocity).lt(body.mass.splat(2.0 * STILL * STILL)))
    }

    /// In still fluid a body must be in balance. In moving fluid something must also be holding it.
    #[inline(always)]
    pub fn allows_sleep(&self, body: &Body<F>, loads: &Loads<F>, ambient: &Ambient) -> F::Mask {
        let (wet, shape) = (&loads.hull.immersion, &body.shape);
        let (buoyancy, drag) = (loads.of_pose(body.up), loads.of_motion().linear);
        let speed = body.motion.top_speed(shape.reach);
        let net = buoyancy + self.external;

        let weight =
            body.mass.at_least(wet.mass).times(ambient.gravity.max(0.1) * BALANCE * ambient.rest_slack);
        let lever = shape.spread.trace().sqrt().times(0.25);
        let is_balanced = net.linear.length().le(weight) & net.angular.length().le(weight * lever);
        let is_buoyed =
            (loads.hull.buoyancy.lift + loads.hull.buoyancy.uneven.linear.dot(body.up)).is_positive();
        let is_sunk = wet.volume.gt(shape.volume.times(0.999)) | !wet.volume.is_positive();
        let may_be_aground = !self.knows_support & is_sunk & !net.linear.dot(body.up).is_positive();
        let rests = speed.lt(speed.splat(STILL)) & (is_balanced | may_be_aground | !is_buoyed);

        let is_held = (net.linear + drag).length().lt(drag.length().times(0.1 * ambient.rest_slack));
        let is_stirred = self.flow.gt(speed.splat(STIRRING));
        (!is_stirred & rests) | (is_stirred & is_held & speed.lt(speed.splat(STIRRING)))
    }
}
