//! The step's equation about the starting state, and its solution in one pass, which serves most bodies.

use super::{Ambient, Body, History, Inferred, Locks, Response, coefficients::Magnus, history::NEW};
use crate::{
    base::{lanes::Real, vector::V3},
    forces::{
        algebra::{Six, Sym6},
        sums::{Resistance, Statics},
    },
};

/// Under this, buoyancy changes too little within a step to matter. See `Step::stiffness`.
const SOFT: f32 = 0.05;

/// What the fluids do at the starting state.
pub struct Sampled<F, R = Sym6<F>> {
    pub statics: Statics<F, R>,
    /// Lift surfaces and thrusters included.
    pub resistance: Resistance<F, R>,
    /// False only if `resistance.added` is zero in every lane.
    pub has_added_mass: bool,
    /// `None` if it is zero in every lane.
    pub magnus: Option<Magnus<F>>,
    /// The mean of the water that the body is in, or else of the air.
    pub flow: V3<F>,
    /// At most what buoyancy gains for each metre of sinking, N/m.
    pub most_stiffness: F,
    /// At most what drag is for each (m/s)^2.
    pub most_drag: F,
}

pub struct Step<'a, F, R = Sym6<F>> {
    pub body: &'a Body<F>,
    pub sampled: &'a Sampled<F, R>,
    pub inferred: Inferred<F>,
    pub dt: f32,
    /// The square of the phase that the stiffest bobbing goes through in a step.
    pub stiffness: F,
    /// `theta dt`. An explicit force throws light bodies and an implicit one damps heavy ones, so theta
    /// follows the stiffness.
    pub look_ahead: F,
    /// `E`
    pub external: Six<F>,
    /// `H - M = A + dt C + theta (1 - lag) dt^2 K`
    pub fluid_matrix: R,
    /// `A (ua - u0) / dt`
    pub slam: Six<F>,
}

impl<'a, F: Real, R: Response<F>> Step<'a, F, R> {
    /// `ambient.dt` must be above 0.
    #[inline(always)]
    pub fn new(
        body: &'a Body<F>,
        sampled: &'a Sampled<F, R>,
        history: &History<F>,
        inferred: Inferred<F>,
        ambient: &Ambient,
    ) -> Self {
        let (dt, Resistance { damping, added, .. }) = (ambient.dt, &sampled.resistance);
        let stiffness = (sampled.most_stiffness * body.mobility).times(dt * dt);
        let look_ahead = (stiffness + body.lag).at_most(stiffness.splat(1.0)).times(dt);
        let mut fluid_matrix = (*damping + sampled.statics.stiffness * (look_ahead * (-body.lag).plus(1.0)))
            * stiffness.splat(dt);
        let mut slam = Six::all(stiffness.splat(0.0));
        if sampled.has_added_mass {
            fluid_matrix = fluid_matrix + *added;
            slam += added.load(body.up, entrained_change(body, sampled, history)) * stiffness.splat(1.0 / dt);
        }
        Self {
            body,
            sampled,
            inferred,
            dt,
            stiffness,
            look_ahead,
            external: inferred.external(body),
            fluid_matrix,
            slam,
        }
    }

    /// The fluids' load beyond the starting buoyancy, if the body kept its starting motion.
    #[inline(always)]
    pub fn moving_load(&self) -> Six<F> {
        let Sampled { statics, resistance, magnus, .. } = self.sampled;
        let mut load = resistance.drag + self.slam
            - statics.stiffness.load(self.body.up, self.body.motion) * self.look_ahead;
        if let Some(magnus) = magnus {
            load.linear += magnus.over_step(self.body.over_mass.times(self.dt));
        }
        load
    }

    /// The acceleration, and the load to apply beyond the starting buoyancy.
    #[inline(always)]
    pub fn solve(&self, locks: Option<&Locks<F>>) -> (Six<F>, Six<F>) {
        let moving = self.moving_load();
        let load = (self.sampled.statics.buoyancy + self.external) + moving;
        let (body, carried) = (self.body, self.inferred.carried);
        let mut acceleration = self.fluid_matrix.acceleration(body, carried, load);
        if let Some(locks) = locks {
            let held = locks.solve(&(body.mass_matrix(carried) + self.fluid_matrix.in_full(body.up)), load);
            acceleration.linear = V3::select(locks.holds_any(), held.linear, acceleration.linear);
            acceleration.angular = V3::select(locks.holds_any(), held.angular, acceleration.angular);
        }
        (acceleration, moving - self.fluid_matrix.load(self.body.up, acceleration))
    }

    /// Whether the forces are near enough to linear over this step for one pass to be right.
    #[inline(always)]
    pub fn accepts(&self, acceleration: Six<F>) -> F::Mask {
        let (body, statics) = (self.body, &self.sampled.statics);
        let (bulk, change) = (&body.bulk, acceleration * body.mass.splat(self.dt));
        let mut growth = self.sampled.most_drag * change.top_speed(bulk.radius) * body.mobility;
        if let Some(magnus) = &self.sampled.magnus {
            growth += magnus.turning.abs().sum() * body.over_mass;
        }
        let is_gentle = growth.lt(body.mass.splat(0.1 / self.dt));
        let is_soft = self.stiffness.lt(body.mass.splat(SOFT));
        if !F::any(!is_soft) {
            return is_gentle;
        }

        let motion = body.motion + change;
        let dip = (motion.linear.dot(body.up).abs() + motion.angular.cross(body.up).length() * bulk.radius)
            * self.look_ahead;
        let thinner_side = statics.volume.at_most(bulk.volume - statics.volume);
        let barely_dips = (dip * bulk.area).lt(thinner_side.times(0.1));
        let clearance = (-statics.depth).at_least(statics.depth - bulk.radius - bulk.radius);
        is_gentle & (is_soft | barely_dips | dip.lt(clearance))
    }

    /// The history that this step leaves, given the fluids' whole load on the body. Its force is in the world's axes.
    #[inline(always)]
    pub fn remember(&self, before: &History<F>, load: Six<F>, place: F) -> History<F> {
        let (body, inferred, dt) = (self.body, &self.inferred, place.splat(self.dt));
        let (force, torque) = (load.linear + body.declared_force, load.angular + body.declared_torque);
        let upward = force.dot(body.world_up);
        let resisting = self.fluid_matrix.in_heave(body.up).positive_part();
        let (mut added, mut flow) = (V3::all(dt.splat(0.0)), V3::all(dt.splat(0.0)));
        if self.sampled.has_added_mass {
            added = self.sampled.resistance.added.on_axes(body.up);
            flow = body.axes.apply(self.sampled.flow).only(added.sum().is_positive());
        }
        History {
            dt,
            place,
            predicted: Six::new(
                body.velocity + force * (dt * body.over_mass),
                body.motion.angular + body.factored_inertia.solve(torque) * dt,
            ),
            undeclared: inferred.undeclared,
            trust: inferred.trust,
            resisted: resisting / (resisting + body.mass + inferred.carried),
            rise: body.velocity.dot(body.world_up),
            acceleration: inferred.acceleration,
            force: upward,
            force_change: upward - before.force,
            carried: inferred.carried,
            added,
            flow,
            has_changes: place.splat(1.0).only(before.dt.is_positive()),
        }
    }
}

impl Step<'_, f64> {
    /// For a body that has just left the water: the force, in the world's axes, that takes back what the water was
    /// made to push against a load that never came. Without it a float that is let go leaps far too high.
    pub fn owed(&self, before: &History<f64>) -> V3<f64> {
        let believed = before.undeclared.linear * before.trust;
        let missing =
            1.0 - self.inferred.undeclared.linear.dot(believed) * believed.dot(believed).safe_inverse();
        believed
            * if missing > 0.5 {
                missing.min(1.0) * (2.0 * before.resisted).min(1.0) * before.dt / f64::from(self.dt)
            } else {
                0.0
            }
    }
}

impl<F: Real> Body<F> {
    /// Whether leaving `K` out would change the step by more than its own error.
    #[inline(always)]
    pub fn notices_stiffness(&self, most_stiffness: F, ambient: &Ambient) -> F::Mask {
        let stiffness = (most_stiffness * self.mobility).times(ambient.dt * ambient.dt);
        !stiffness.lt(stiffness.splat(SOFT)) | (stiffness.is_positive() & self.lag.is_positive())
    }
}

impl<F: Real> Inferred<F> {
    /// All that acts on the body besides the fluids, in its own axes.
    #[inline(always)]
    pub fn external(&self, body: &Body<F>) -> Six<F> {
        let believed = self.undeclared * self.trust;
        Six::new(
            body.axes.apply_transposed(body.declared_force + believed.linear),
            body.declared_torque + believed.angular,
        )
    }
}

/// `ua - u0`. Fluid that was already entrained moves with the body, and what has joined it since moves with the
/// flow and must be brought up to speed. The flow's own acceleration carries the body along.
#[inline(always)]
fn entrained_change<F: Real>(
    body: &Body<F>,
    sampled: &Sampled<F, impl Response<F>>,
    history: &History<F>,
) -> Six<F> {
    let (one, is_known) = (body.mass.splat(1.0), history.place.gt(body.mass.splat(NEW)));
    let (now, before) = (sampled.resistance.added.on_axes(body.up), history.added);
    let mut kept = V3::all(one);
    for axis in 0..3 {
        kept[axis] = (before[axis] * now[axis].safe_inverse()).held(0.0, 1.0);
    }
    let kept_spin = kept.dot(now) * (now.x + now.y + now.z).safe_inverse();
    let relative = body.motion.linear - body.axes.apply_transposed(history.flow);
    let linear = sampled.flow + relative.scaled(kept) - body.motion.linear;
    Six::new(linear.only(is_known), (body.motion.angular * (kept_spin - one)).only(is_known))
}
