//! The fourth stage: the stable step. It finds the motion `u` that ends the step, implicitly, and gives the force that
//! leads there:
//!
//! ```text
//! M (u - u0) + A (u - ua) = dt [Fb(x0 + theta dt (u - us)) + Fd(x0, u) + E]
//! ```
//!
//! `M` is the mass with what the body is found to carry, `A` the added mass, `Fb` buoyancy at a pose that looks ahead
//! against the surface's own motion `us`, `Fd` drag, and `E` gravity with all other forces, declared or estimated.

mod history;
mod linear;
mod newton;
mod plunge;
mod rest;
#[cfg(test)]
mod tests;
mod whirl;

use self::{
    history::Disturbance,
    linear::Step,
    newton::{Model, Response},
    plunge::Plunges,
    rest::{DRIFTING, Rest},
};
pub use self::{history::History, rest::STILL};
use super::{
    batch::Host,
    body::{Ambient, Body, CLEARANCE},
    gather::BodyBlock,
    integrate::{BoxSums, Scene},
    loads::{Buoyancy, Loads},
    memory::{DRY, NEW, WET},
    trial::Trial,
};
use crate::base::math::{Lanes, Lanewise, SetBits, Spatial, V3, Wrench, outlined};

pub struct Outcome<F> {
    /// To hold over the step, in the world's axes.
    pub load: Wrench<F>,
    /// The force of pressure at the starting pose, in the same.
    pub buoyancy: V3<F>,
    pub history: History<F>,
    /// A bit a lane.
    pub can_sleep: u32,
    /// The lanes that need Newton passes on their own, and must come again in a block of one.
    pub put_off: u32,
    /// The lanes that are dry now, and go into the water within the step.
    pub dives: u32,
}

impl<F: Lanes> Model<F> for Scene<'_, '_, F> {
    #[inline(always)]
    fn respond(&mut self, trial: &Trial<F>, reach: F, lanes: u32) -> Response<F> {
        let up = self.block.body.up;
        if F::WIDTH == 1 {
            let loads = &mut self.sum_closed_forms(trial, lanes, |loads| loads);
            self.add_the_rest(Some(&trial.lane(0)), loads);
            return Response::new(loads, up, reach);
        }
        self.sum_closed_forms(
            trial,
            lanes,
            #[inline(always)]
            |mut loads| {
                self.add_body_terms(&trial.motion, &mut loads);
                Response::new(&loads, up, reach)
            },
        )
    }
}

/// `boxes` is for the bounds model, which has a step of its own.
#[inline(always)]
pub fn solve<F: Lanes>(
    scene: &mut Scene<'_, '_, F>,
    loads: &Loads<F>,
    boxes: Option<&BoxSums<F>>,
    before: &History<F>,
    host: &dyn Host,
) -> Outcome<F> {
    let (block @ BodyBlock { body, .. }, ambient) = (scene.block, scene.lookup.ambient);
    let (zero, depth) = (body.mass.splat(0.0), loads.hull.immersion.depth);
    let was_wet = (before.place.plus(-WET)).abs().le(zero);
    let is_wet = depth.is_positive() | (was_wet & depth.gt(zero.splat(-CLEARANCE)));
    let place = F::select(is_wet, zero.splat(WET), zero.splat(DRY));
    let estimate = estimate(block, loads, before, ambient);

    let pose = in_world(body, &loads.hull.buoyancy, ambient);
    let mut outcome = Outcome {
        load: pose,
        buoyancy: pose.linear,
        history: History::blank(place),
        can_sleep: 0,
        put_off: 0,
        dives: 0,
    };
    if let Some(fittings) = &loads.fittings {
        outcome.load += body.axes.apply_to_both(fittings.water_aboard);
    }
    if let Some(boxes) = boxes {
        outcome.load = body.axes.apply_to_both(step_boxes(scene, loads, boxes));
    } else if ambient.dt > 0.0 {
        step(scene, loads, (before, &estimate), was_wet, host, &mut outcome);
    } else {
        outcome.load += body.axes.apply_to_both(loads.of_motion());
        if let Some(magnus) = &loads.magnus {
            outcome.load.linear += body.axes.apply(magnus.force);
        }
    }
    if Rest::may_allow_sleep(body) || scene.members.with_threshold != 0 {
        let (estimate, force) = (estimate, outcome.load.linear);
        outcome.can_sleep = outlined!(zero, sleepers(scene, loads, (before, &estimate), (force, place)));
    }
    if scene.members.active & !block.dynamic != 0 {
        let is_measured = zero.mask(!block.dynamic);
        outcome.load.blend(is_measured, &Spatial::all(zero));
        outcome.history.forget(is_measured);
        outcome.can_sleep |= !block.dynamic;
    }
    outcome
}

#[inline(always)]
fn estimate<F: Lanes>(
    block: &BodyBlock<F>,
    loads: &Loads<F>,
    before: &History<F>,
    ambient: &Ambient,
) -> Disturbance<F> {
    if ambient.dt == 0.0 {
        return before.last_estimate();
    }
    let mut seen = before.observe(&block.body, loads.hull.immersion.mass, ambient);
    if let Some(locks) = &block.locks {
        seen.undeclared = locks.free_world_part(seen.undeclared);
    }
    before.weigh(&block.body, seen, ambient)
}

#[inline(always)]
fn in_world<F: Lanes>(body: &Body<F>, buoyancy: &Buoyancy<F>, ambient: &Ambient) -> Wrench<F> {
    let up = V3::splat(body.mass, ambient.up);
    Spatial::new(up * buoyancy.lift, body.axes.apply(buoyancy.moment).cross(up))
        + body.axes.apply_to_both(buoyancy.uneven)
}

/// Adds to the load of the starting pose, and writes the history.
#[inline(always)]
fn step<F: Lanes>(
    scene: &mut Scene<'_, '_, F>,
    loads: &Loads<F>,
    (before, estimate): (&History<F>, &Disturbance<F>),
    was_wet: F::Mask,
    host: &dyn Host,
    outcome: &mut Outcome<F>,
) {
    let (BodyBlock { body, coefficients, locks, dynamic, .. }, ambient) = (scene.block, scene.lookup.ambient);
    let (zero, wet) = (body.mass.splat(0.0), &loads.hull.immersion);
    let has_added_mass = F::any(coefficients.added_mass.is_positive());
    let flow = has_added_mass.then_some(V3::select(wet.depth.is_positive(), wet.flow, scene.around.wind));
    let mut step = Step::new(body, loads, flow, (before, estimate), ambient);
    let fast = plunge::fast_lanes(body, loads, ambient.dt) & scene.members.active & dynamic;
    let plunges = if fast == 0 { Plunges::default() } else { step.brake(scene, host, fast) };
    scene.members.upcoming.fetch::<F>(5);
    let linear = outlined!(zero, step.solve(locks.as_ref()));
    outcome.load += body.axes.apply_to_both(linear.extra);
    let mut torque = loads.of_pose(body.up).angular + linear.extra.angular;

    scene.members.upcoming.fetch::<F>(6);

    let mut waiting =
        (!F::bits(step.accepts(linear.acceleration)) | plunges.braked) & scene.members.active & dynamic;
    if scene.samples.is_none() {
        outcome.put_off = waiting & scene.lone();
        waiting &= !outcome.put_off;
    }
    if waiting != 0 {
        let load = outlined!(zero, step.solve_in_full(scene, locks.as_ref(), linear.acceleration, waiting));
        outcome.load.blend(zero.mask(waiting), &body.axes.apply_to_both(load));
        torque.blend(zero.mask(waiting), &load.angular);
    }
    if F::any(whirl::may_whirl(body)) {
        let excess = outlined!(zero, whirl::excess(body, torque, ambient.dt));
        torque -= excess;
        outcome.load.angular -= body.axes.apply(excess);
    }
    if plunges.diving != 0 {
        outcome.dives = plunges.diving
            & step.ends_wet(body.axes.apply_transposed(outcome.load.linear))
            & !F::bits(was_wet);
        outcome.history.place = F::select(zero.mask(outcome.dives), zero.splat(WET), outcome.history.place);
    }
    let has_left = was_wet & !wet.depth.is_positive();
    if F::any(has_left) {
        outcome.load.linear += before.owed(estimate, ambient).only(has_left);
    }

    let load = Spatial::new(outcome.load.linear, torque);
    outcome.history =
        before.after(body, estimate, load, linear.heave_resistance, outcome.history.place, ambient);
    if let Some(flow) = flow {
        outcome.history.added = loads.hull.resistance.added.linear.diagonal;
        outcome.history.flow = body.axes.apply(flow).only(outcome.history.added.sum().is_positive());
    }
}

/// m3's substep is `v += h a / (1 + h rate)`, with `a` the whole acceleration at its start. This is the load, in the
/// body's axes, that gives their sum.
#[inline(always)]
fn step_boxes<F: Lanes>(scene: &Scene<'_, '_, F>, loads: &Loads<F>, boxes: &BoxSums<F>) -> Wrench<F> {
    let (body, mut substeps, mut most) = (&scene.block.body, boxes.whole.splat(1.0), 1);
    for lane in SetBits(scene.members.active) {
        substeps.set_lane(lane, &(scene.members.states[lane].substeps as f32));
        most = most.max(scene.members.states[lane].substeps);
    }
    let h = substeps.splat(scene.lookup.ambient.dt) / substeps;
    let decays = [(h * boxes.linear_drag).plus(1.0).inverse(), (h * boxes.angular_drag).plus(1.0).inverse()];
    let mut kept = [h.splat(0.0); 2];
    for done in 0..most {
        for (kept, decay) in kept.iter_mut().zip(decays) {
            *kept = F::select(substeps.gt(h.splat(done as f32)), kept.plus(1.0) * decay, *kept);
        }
    }
    let others = Spatial::new(body.axes.apply_transposed(body.declared.linear), body.declared.angular);
    let total = loads.of_pose(body.up) + others + loads.of_motion();
    Spatial::new(total.linear * (kept[0] / substeps), total.angular * (kept[1] / substeps)) - others
}

#[inline(always)]
fn sleepers<F: Lanes>(
    scene: &Scene<'_, '_, F>,
    loads: &Loads<F>,
    (before, estimate): (&History<F>, &Disturbance<F>),
    (force, place): (V3<F>, F),
) -> u32 {
    let (BodyBlock { body, coefficients, locks, .. }, ambient) = (scene.block, scene.lookup.ambient);
    let (zero, wet, around) = (body.mass.splat(0.0), &loads.hull.immersion, scene.around);
    let mut external = estimate.external(body);
    if let Some(locks) = locks {
        external = external - locks.held_part(external + loads.of_pose(body.up) + loads.of_motion());
    }
    let is_blown = wet.volume.le(body.shape.volume.times(0.999));
    let flow = loads.hull.stirring.at_least(around.wind.length().only(is_blown));
    let mut threshold = zero.splat(DRIFTING);
    for lane in SetBits(scene.members.with_threshold) {
        threshold.set_lane(lane, &scene.members.states[lane].sleep_threshold);
    }
    let rest = Rest {
        external,
        undeclared: estimate.undeclared,
        knows_support: before.dt.is_positive(),
        flow,
        threshold,
    };
    let rests = rest.allows_sleep(body, loads, ambient);

    let stays = before.place.plus(-NEW).abs().le(zero) | (before.place - place).abs().le(zero);
    // In a long step a small body can fall in and come to rest, and its report would still be that of a dry one.
    let caught = body.axes.apply_transposed(force) - loads.of_pose(body.up).linear;
    let lands = !wet.depth.is_positive() & caught.dot(body.up).gt(body.mass.times(0.5 * ambient.gravity));
    let mut restless = F::bits(lands) | F::bits(is_blown) & (around.gusty | around.uneven_wind);
    restless |= scene.found.unsteady & F::bits(coefficients.water.is_positive());
    if let Some(fittings) = &loads.fittings {
        restless |= F::bits(fittings.thrust.dot(fittings.thrust).is_positive());
    }
    F::bits(rests & stays) & !restless
}
