//! The step's equation about the starting state, and its solution in one pass, which serves most bodies.

use super::history::{Disturbance, History};
use crate::{
    base::math::{Lanes, Real, Spatial, Sym6, Twist, V3, Wrench, outlined},
    forces::{
        body::{Ambient, Body, SOFT},
        loads::Loads,
        locks::Locks,
        memory::NEW,
    },
};

#[derive(Clone, Copy)]
pub struct Step<'r, F> {
    pub body: &'r Body<F>,
    /// At the starting state.
    pub loads: &'r Loads<F>,
    pub carried: F,
    pub dt: f32,
    /// `Body::step_stiffness` of the stiffest bobbing.
    pub stiffness: F,
    /// `theta dt`. An explicit force throws light bodies and an implicit one damps heavy ones, so theta
    /// follows the stiffness.
    pub look_ahead: F,
    /// `E`
    pub external: Wrench<F>,
    /// `A (ua - u0) / dt`, the braking of a plunge at the starting motion, and the turn of buoyancy over the lag.
    pub slam: Wrench<F>,
    /// The damping of that, times `dt`.
    pub braking: F,
}

/// What one pass makes of a step.
pub struct Linear<F> {
    pub acceleration: Twist<F>,
    /// The fluids' load beyond that of the starting pose.
    pub extra: Wrench<F>,
    /// The mass that the fluids add to a change of heave.
    pub heave_resistance: F,
}

impl<'r, F: Lanes> Step<'r, F> {
    /// `ambient.dt` must be above 0. `flow` is that of the water that the body is in, or else of the air; it is `None`
    /// if no lane has added mass.
    #[inline(always)]
    pub fn new(
        body: &'r Body<F>,
        loads: &'r Loads<F>,
        flow: Option<V3<F>>,
        (history, estimate): (&History<F>, &Disturbance<F>),
        ambient: &Ambient,
    ) -> Self {
        let dt = ambient.dt;
        let stiffness = body.step_stiffness(loads.hull.most_stiffness, ambient);
        let mut slam = Spatial::all(stiffness.nothing());
        if let Some(flow) = flow {
            let added = &loads.hull.resistance.added;
            slam = added.apply(entrained_change(body, added, flow, history)) * stiffness.splat(1.0 / dt);
        }
        if F::any(body.lag.is_positive()) {
            // Pressure turns with the surface. Held late over substeps, it would push a float against the waves.
            let turn = loads.hull.immersion.surface_motion.angular * body.lag.times(dt);
            slam.linear += turn.cross(loads.of_pose(body.up).linear);
        }
        Self {
            body,
            loads,
            carried: estimate.carried,
            dt,
            stiffness,
            look_ahead: (stiffness + body.lag).at_most(stiffness.splat(1.0)).times(dt),
            external: estimate.external(body),
            slam,
            braking: stiffness.nothing(),
        }
    }

    /// `A`, with what acts as it does.
    #[inline(always)]
    pub fn added_mass(&self) -> Sym6<F> {
        let mut added = self.loads.hull.resistance.added;
        added.linear.diagonal += V3::all(self.braking);
        added
    }

    /// The body's motion against the surface, which is what changes its buoyancy.
    #[inline(always)]
    pub fn sinking(&self) -> Twist<F> {
        self.body.motion - self.loads.hull.immersion.surface_motion
    }

    #[inline(always)]
    pub fn solve(&self, locks: Option<&Locks<F>>) -> Linear<F> {
        let (body, loads, dt) = (self.body, self.loads, self.body.mass.splat(self.dt));
        let (resistance, stiffness) = (&loads.hull.resistance, &loads.hull.buoyancy.stiffness);
        // `H - M = A + dt C + theta (1 - lag) dt^2 K`
        let fluid = (resistance.damping + *stiffness * (self.look_ahead * (-body.lag).plus(1.0))) * dt
            + self.added_mass();
        let mut moving = loads.of_motion() + self.slam - stiffness.apply(self.sinking()) * self.look_ahead;
        if let Some(magnus) = &loads.magnus {
            moving.linear += magnus.over_step(body.over_mass * dt);
        }
        let load = (loads.of_pose(body.up) + self.external) + moving;
        let acceleration = solve_freely(locks, &(body.mass_matrix(self.carried) + fluid), load);
        let heave_resistance = fluid.linear.apply(body.up).dot(body.up).positive_part();
        Linear { acceleration, extra: moving - fluid.apply(acceleration), heave_resistance }
    }

    /// Whether the forces are near enough to linear over this step for one pass to be right.
    #[inline(always)]
    pub fn accepts(&self, acceleration: Twist<F>) -> F::Mask {
        let (body, shape, hull) = (self.body, &self.body.shape, &self.loads.hull);
        let change = acceleration * body.mass.splat(self.dt);
        let mut growth = hull.most_drag * change.top_speed(shape.reach) * body.mobility;
        if let Some(magnus) = &self.loads.magnus {
            growth += magnus.turning.abs().sum() * body.over_mass;
        }
        let is_gentle = growth.lt(body.mass.splat(0.1 / self.dt));
        let is_soft = self.stiffness.lt(body.mass.splat(SOFT));
        if !F::any(!is_soft) {
            return is_gentle;
        }
        let (motion, wet) = (self.sinking() + change, &hull.immersion);
        let dip = (motion.linear.dot(body.up).abs() + motion.angular.cross(body.up).length() * shape.reach)
            * self.look_ahead;
        let thinner_side = wet.volume.at_most(shape.volume - wet.volume);
        let barely_dips = (dip * shape.area).lt(thinner_side.times(0.1));
        let clearance = (-wet.depth).at_least(wet.depth - shape.reach - shape.reach);
        is_gentle & (is_soft | barely_dips | dip.lt(clearance))
    }
}

/// Solves `matrix x = load` on the axes that are not locked.
#[inline(always)]
pub fn solve_freely<F: Lanes>(locks: Option<&Locks<F>>, matrix: &Sym6<F>, load: Wrench<F>) -> Twist<F> {
    let free = matrix.solve(load);
    let Some(locks) = locks else { return free };
    let (matrix, load) = (*matrix, load);
    let (held, is_held) = (outlined!(load.linear.x, locks.solve(&matrix, load)), locks.holds_any());
    Spatial::new(
        V3::select(is_held, held.linear, free.linear),
        V3::select(is_held, held.angular, free.angular),
    )
}

/// `ua - u0`. Fluid that was already entrained moves with the body, and what has joined it since moves with the
/// flow and must be brought up to speed. That is done in heave, roll and pitch alone: in level motion a hull hands
/// back what it took as it rises again. The flow's own acceleration carries the body along.
#[inline(always)]
fn entrained_change<F: Real>(body: &Body<F>, added: &Sym6<F>, flow: V3<F>, history: &History<F>) -> Twist<F> {
    let one = body.mass.splat(1.0);
    let is_known = history.place.gt(body.mass.splat(NEW));
    let now = added.linear.diagonal;
    let mut kept = V3::all(one);
    for axis in 0..3 {
        kept[axis] = (history.added[axis] * now[axis].safe_inverse()).held(0.0, 1.0);
    }
    let kept_spin = kept.dot(now) * now.sum().safe_inverse();
    let rise = body.up * (body.motion.linear - flow).dot(body.up);
    let slam = body.up * (rise - rise.scaled(kept)).dot(body.up);
    let linear = (flow - body.axes.apply_transposed(history.flow)).scaled(kept) - slam;
    let angular = body.motion.angular.across(body.up) * (kept_spin - one);
    Spatial::new(linear.only(is_known), angular.only(is_known))
}
