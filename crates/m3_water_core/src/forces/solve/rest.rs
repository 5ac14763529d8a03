//! Whether a body may sleep.

use crate::{
    base::math::{Real, V3, Wrench},
    forces::{
        body::{Ambient, Body},
        loads::{HullLoads, Loads},
    },
};

/// m/s. A body that is slower counts as still.
pub const STILL: f32 = 0.01;
/// m/s. One that only drifts may sleep under this, unless its state has a threshold of its own.
pub const DRIFTING: f32 = 0.05;
/// m/s. Water or air that is faster would move a free body.
const STIRRING: f32 = 1e-3;
/// The share of its weight that a body may be out of balance by, if a surface or a support will take that up.
const BALANCE: f32 = 1e-3;
/// The same if nothing will, which is about the rounding of a float: up and down, and in other ways.
const FREE_BALANCE: (f32, f32) = (4e-6, 3e-5);
/// How far from its balance a body may sleep, m and rad.
const OFFSET: (f32, f32) = (1e-3, 5e-3);
/// m/s2. A sunk body that is heavier than this and stays still must be aground.
const SINKING: f32 = 4.0 * STILL;

/// What decides on sleep besides the body's motion.
pub struct Rest<F: Real> {
    /// All that acts besides the fluids, as far as it is known.
    pub external: Wrench<F>,
    /// What the ground, a load or a host's damping was seen to do.
    pub undeclared: Wrench<F>,
    /// Whether that is known, which only a memory can tell.
    pub knows_support: F::Mask,
    /// The speed of the water and of the air that act on the body.
    pub flow: F,
    /// The speed under which it may sleep while it drifts.
    pub threshold: F,
}

impl<F: Real> Rest<F> {
    /// A quick test that rules most bodies out.
    #[inline(always)]
    pub fn may_allow_sleep(body: &Body<F>) -> bool {
        F::any(body.velocity.dot(body.velocity).lt(body.mass.splat(2.0 * DRIFTING * DRIFTING)))
    }

    /// In still fluid a body must be in balance. In moving fluid something must also be holding it.
    #[inline(always)]
    pub fn allows_sleep(&self, body: &Body<F>, loads: &Loads<F>, ambient: &Ambient) -> F::Mask {
        let Body { shape, motion, up, .. } = *body;
        let wet = &loads.hull.immersion;
        let drag = loads.of_motion().linear;
        let speed = motion.top_speed(shape.reach);
        let net = loads.of_pose(up) + self.external;
        let weight = body.mass.at_least(wet.mass).times(ambient.gravity.max(0.1) * ambient.rest_slack);

        let is_sunk = wet.volume.gt(shape.volume.times(0.999)) | !wet.volume.is_positive();
        let own_lift =
            loads.of_pose(up).linear.dot(up) + body.declared.linear.dot(V3::splat(speed, ambient.up));
        let is_neutral = is_sunk & own_lift.abs().le(weight.times(FREE_BALANCE.0));
        let bobbing = motion.linear.dot(up).abs();
        let is_still = speed.lt(speed.splat(STILL));
        let only_drifts = speed.lt(self.threshold) & (is_neutral | bobbing.lt(speed.splat(STILL)));

        let is_buoyed = (loads.hull.buoyancy.lift + loads.hull.buoyancy.uneven.linear.dot(up)).is_positive();
        let may_be_aground = !self.knows_support & is_sunk & net.linear.dot(up).lt(body.mass.times(-SINKING));
        let rests = (only_drifts & self.is_balanced(body, loads, net, weight, ambient))
            | (is_still & (may_be_aground | !is_buoyed));

        let is_held = (net.linear + drag).length().lt(drag.length().times(0.1 * ambient.rest_slack));
        let is_stirred = self.flow.gt(speed.splat(STIRRING));
        (!is_stirred & rests) | (is_stirred & is_held & speed.lt(speed.splat(STIRRING)))
    }

    /// Whether the `net` load would move it no farther than its freeboard, a layer or its own righting allow.
    #[inline(always)]
    fn is_balanced(
        &self,
        body: &Body<F>,
        loads: &Loads<F>,
        net: Wrench<F>,
        weight: F,
        ambient: &Ambient,
    ) -> F::Mask {
        let HullLoads { buoyancy, immersion, .. } = &loads.hull;
        let slack = ambient.rest_slack;
        let most = weight.times(BALANCE);
        let freeboard = (body.shape.volume - immersion.volume) * body.shape.volume.safe_inverse();
        let stiffness = buoyancy.stiffness.linear.apply(body.up).dot(body.up);
        let spring =
            (weight * freeboard).times(0.1).at_least(stiffness.times(OFFSET.0 * slack)).positive_part();
        let support = self.undeclared.linear.length().times(1.1 * slack);

        let upward = weight.times(FREE_BALANCE.0) + spring + support;
        let level = weight.times(FREE_BALANCE.1) + support;
        let lever = body.shape.spread.trace().sqrt().times(0.25);
        let righting = buoyancy.moment.length().times(OFFSET.1) + self.undeclared.angular.length().times(1.1);
        let turning = (level + spring) * lever + righting.times(slack);
        net.linear.dot(body.up).abs().le(upward.at_most(most))
            & net.linear.across(body.up).length().le(level.at_most(most))
            & net.angular.length().le(turning.at_most(most * lever))
    }
}
