//! Waking, and m3's rule of sleep: an island sleeps when no point of it has been fast for half a second.

use glam::DVec3;
use rapier3d_f64::parry::{
    bounding_volume::{Aabb, BoundingVolume},
    query,
};

use super::{Body, Dynamics, Push, Step, advance::Passage, broad_phase::Proxy, m3BodyMoveEvent};
use crate::base::{
    flight::Motion,
    ids::{m3BodyId, m3ShapeId},
};

const TIME_TO_SLEEP: f32 = 0.5;
/// A sleeper wakes when an awake body may come this close to it within the step, m.
const WAKING_GAP: f64 = 0.01;
/// How far past its reach a body that jumps wakes others, m.
const NEIGHBOURHOOD: f64 = 0.1;

impl Dynamics {
    /// Wakes a dynamic body and restarts its timer. The next step wakes the rest of its island.
    pub fn wake(&mut self, id: m3BodyId) {
        let body = &mut self.bodies[id];
        body.sleep_timer = 0.0;
        if std::mem::take(&mut body.asleep) {
            body.shapes.iter().for_each(|&shape| self.broad_phase.set_awake(shape, true));
        }
    }

    /// Wakes every dynamic body with a shape whose box touches this one, which may be endless.
    pub fn wake_in(&mut self, lower: DVec3, upper: DVec3) {
        self.wake_where(lower, upper, |_| true);
    }

    /// Likewise, those that are `chosen`.
    pub fn wake_where(&mut self, lower: DVec3, upper: DVec3, chosen: impl Fn(&super::Body) -> bool) {
        let bounds = Aabb::new(lower, upper);
        let touching = self.broad_phase.near(&bounds).filter(|proxy| proxy.bounds.intersects(&bounds));
        self.waking.extend(touching.map(|proxy| proxy.body).filter(|&id| chosen(&self.bodies[id])));
        self.wake_listed();
    }

    pub fn wake_all(&mut self) {
        self.waking.extend(self.bodies.iter().map(|(id, _)| id));
        self.wake_listed();
    }

    pub(super) fn wake_near(&mut self, id: m3ShapeId) {
        if let Some(&Proxy { bounds, .. }) = self.broad_phase.proxy(id) {
            self.wake_in(bounds.mins, bounds.maxs);
        }
    }

    /// Wakes what touches the body or is jointed to it.
    pub(super) fn wake_around(&mut self, id: m3BodyId) {
        for index in 0..self.bodies[id].shapes.len() {
            self.wake_near(self.bodies[id].shapes[index]);
        }
        for index in 0..self.bodies[id].joints.len() {
            self.wake(self.joints[self.bodies[id].joints[index]].other(id));
        }
    }

    /// As m3 does for a body that jumps: also wakes a sleeper if the cubes that hold the two at any rotation meet.
    pub(super) fn wake_neighbourhood(&mut self, id: m3BodyId) {
        self.wake_around(id);
        let reach = self.fresh_reach(id) + NEIGHBOURHOOD;
        let center = self.bodies[id].center();
        // The search goes twice as far as the body's own cube, so a far larger sleeper must come that near.
        let search = Aabb::from_half_extents(center, DVec3::splat(2.0 * reach));
        let found = self.broad_phase.near(&search).filter(|proxy| proxy.bounds.intersects(&search));
        self.waking.extend(found.map(|proxy| proxy.body).filter(|&other| self.bodies[other].asleep));
        while let Some(other) = self.waking.pop() {
            if (self.bodies[other].center() - center).abs().max_element() <= reach + self.fresh_reach(other) {
                self.wake(other);
            }
        }
    }

    fn fresh_reach(&mut self, id: m3BodyId) -> f64 {
        if self.bodies[id].is_reach_stale {
            self.renew_reach(id);
        }
        self.bodies[id].reach
    }

    fn wake_listed(&mut self) {
        while let Some(id) = self.waking.pop() {
            self.wake(id);
        }
    }

    pub(super) fn put_to_sleep(&mut self, id: m3BodyId) {
        self.evict(id);
        let body = &mut self.bodies[id];
        (body.asleep, body.applied) = (true, Push::default());
        (body.motion.velocity, body.motion.spin) = (DVec3::ZERO, DVec3::ZERO);
        body.shapes.iter().for_each(|&shape| self.broad_phase.set_awake(shape, false));
    }

    /// The bodies of each pair wake and sleep together in the next step, as jointed ones do.
    pub fn set_ties(&mut self, pairs: Vec<[m3BodyId; 2]>) {
        self.ties = pairs.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]).collect();
        self.ties.sort_by_key(|[first, _]| first.index1);
    }

    /// Wakes the sleepers that this step may disturb, and lists the movers.
    pub fn begin_step(&mut self, step: &Step) {
        self.events.clear();
        if self.list_movers() && !self.movers.is_empty() && self.wake_disturbed(step) {
            self.list_movers();
        }
    }

    /// Returns whether any body sleeps.
    fn list_movers(&mut self) -> bool {
        let mut any_asleep = false;
        self.movers.clear();
        let mut reshaped = Vec::new();
        for (id, body) in self.bodies.iter() {
            any_asleep |= body.asleep;
            reshaped.extend(body.is_reach_stale.then_some(id));
            if body.is_awake() {
                self.movers.push(id);
            }
        }
        reshaped.into_iter().for_each(|id| self.renew_reach(id));
        any_asleep
    }

    /// Returns whether any woke. A woken body takes over the least timer among those that woke it, so that
    /// two neighbours at rest fall asleep together instead of waking each other for ever.
    fn wake_disturbed(&mut self, step: &Step) -> bool {
        let mut calls = std::mem::take(&mut self.events.wake_calls);
        for index in 0..self.movers.len() {
            let id = self.movers[index];
            self.reach_out(id, step);
            self.call_partners(id, &mut calls);
        }
        self.broad_phase.find_pairs();
        for [a, b] in self.broad_phase.meeting().filter(|[a, b]| a.awake != b.awake) {
            calls.extend(if a.awake { self.call(a, b, step) } else { self.call(b, a, step) });
        }
        let any_woke = !calls.is_empty();
        while !calls.is_empty() {
            calls.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
            for (id, timer) in calls.drain(..) {
                if self.bodies[id].asleep {
                    self.wake(id);
                    self.bodies[id].sleep_timer = timer;
                    self.waking.push(id);
                }
            }
            while let Some(id) = self.waking.pop() {
                self.call_partners(id, &mut calls);
                for proxy in self.bodies[id].shapes.iter().filter_map(|&shape| self.broad_phase.proxy(shape))
                {
                    let sleepers = self
                        .broad_phase
                        .near(&proxy.bounds)
                        .filter(|other| other.bounds.intersects(&proxy.bounds));
                    calls.extend(sleepers.filter_map(|other| self.call(proxy, other, step)));
                }
            }
        }
        self.events.wake_calls = calls;
        any_woke
    }

    /// Sweeps a mover's boxes over where it may get to, before its forces are known.
    fn reach_out(&mut self, id: m3BodyId, step: &Step) {
        let body = &self.bodies[id];
        let (shift, spread) = self.travel(body, step);
        for &shape in &body.shapes {
            let Some(&Proxy { bounds, .. }) = self.broad_phase.proxy(shape) else { continue };
            let swept = bounds.merged(&bounds.translated(shift)).loosened(spread);
            self.broad_phase.sweep(shape, bounds, swept, shift);
        }
    }

    /// How far its centre is likely to move in the step, and how far any of its points may stray from that.
    fn travel(&self, body: &Body, step: &Step) -> (DVec3, f64) {
        let turn = (body.motion.spin.length() * step.dt).min(2.0);
        match &body.target {
            Some(target) => {
                let angle = target.q.unit().angle_between(body.motion.rotation);
                (DVec3::from(target.p) - body.motion.position, angle.min(2.0) * body.reach)
            }
            None if body.is_dynamic() => {
                let most = f64::from(self.tuning.maximum_linear_speed);
                let velocity = body.motion.velocity + body.applied.force * (step.dt / body.mass.mass);
                let fall = (step.gravity * f64::from(body.settings.gravity_scale)).length() * step.dt;
                (velocity.clamp_length_max(most) * step.dt, turn * body.reach + fall.min(most) * step.dt)
            }
            None => (body.motion.velocity * step.dt, turn * body.reach),
        }
    }

    fn call_partners(&self, id: m3BodyId, calls: &mut Vec<(m3BodyId, f32)>) {
        let body = &self.bodies[id];
        if disturbs(body) {
            calls.extend(
                self.partners(id)
                    .chain(tied_to(&self.ties, id))
                    .filter(|&other| self.bodies[other].asleep)
                    .map(|other| (other, body.sleep_timer)),
            );
        }
    }

    /// The call that wakes `other`, if it sleeps in the way of `mover`.
    fn call(&self, mover: &Proxy, other: &Proxy, step: &Step) -> Option<(m3BodyId, f32)> {
        let (body, sleeper) = (&self.bodies[mover.body], &self.bodies[other.body]);
        let (a, b) = (&self.shapes[mover.shape], &self.shapes[other.shape]);
        if !sleeper.asleep || !disturbs(body) || !a.def.collides_with(&b.def) {
            return None;
        }
        let (pose_a, pose_b) = (body.pose() * a.solid.pose, sleeper.pose() * b.solid.pose);
        let gap = query::distance(&pose_a, &*a.solid.form, &pose_b, &*b.solid.form)
            .map_or(0.0, |found| found.distance);
        let (shift, spread) = self.travel(body, step);
        (gap < WAKING_GAP + shift.length() + spread).then_some((other.body, body.sleep_timer))
    }

    /// Reports what moved, and puts the islands that have come to rest to sleep.
    pub fn end_step(&mut self, step: &Step) {
        self.update_visits(step.index);
        self.time_and_report_movers(step.dt);
        self.join_islands();
        self.census.islands = 0;
        for index in 0..self.passages.len() {
            let Some(event) = self.passages[index].event else { continue };
            let root = root_of(&mut self.passages, index);
            self.census.islands += i32::from(root == index);
            if !self.passages[root].restless {
                self.put_to_sleep(self.movers[index]);
                self.events.moves[event as usize].fell_asleep = true.into();
            }
        }
    }

    /// Both in one pass, since a large world's records do not fit in the cache.
    fn time_and_report_movers(&mut self, dt: f64) {
        for (&body_id, passage) in self.movers.iter().zip(&mut self.passages) {
            let body = &mut self.bodies[body_id];
            if body.is_dynamic() {
                let is_slow = self.tuning.sleep && is_slow(body, &passage.start, dt);
                body.sleep_timer = if is_slow { body.sleep_timer + dt as f32 } else { 0.0 };
                passage.restless = body.sleep_timer < TIME_TO_SLEEP;
                passage.event = Some(self.events.moves.len() as u32);
            } else if !passage.restless {
                continue;
            }
            let (transform, fell_asleep) = (body.transform(), false.into());
            self.events.moves.push(m3BodyMoveEvent {
                body_id,
                transform,
                fell_asleep,
                reserved_bytes: [0; 7],
            });
        }
    }

    /// A moving kinematic body joins no island, but keeps those that it touches awake.
    fn join_islands(&mut self) {
        for index in 0..self.movers.len() {
            if !self.passages[index].engaged && self.ties.is_empty() {
                continue;
            }
            let id = self.movers[index];
            let body = &self.bodies[id];
            let jointed = body.joints.iter().map(|&joint| self.joints[joint].other(id));
            let touching = body.contacts.iter().map(|contact| contact.other);
            let is_engaged = self.passages[index].engaged;
            for other in touching.chain(jointed).filter(|_| is_engaged).chain(tied_to(&self.ties, id)) {
                let other = &self.bodies[other];
                if body.is_dynamic() && other.is_awake() {
                    let [mine, theirs] =
                        [index, other.passage as usize].map(|at| root_of(&mut self.passages, at));
                    self.passages[mine].restless |= self.passages[theirs].restless;
                    if other.is_dynamic() {
                        self.passages[theirs].island = mine as u32;
                    }
                }
            }
        }
    }
}

fn tied_to(ties: &[[m3BodyId; 2]], id: m3BodyId) -> impl Iterator<Item = m3BodyId> {
    let first = ties.partition_point(|[body, _]| body.index1 < id.index1);
    ties[first..].iter().take_while(move |[body, _]| *body == id).map(|&[_, other]| other)
}

/// A kinematic body at rest is as good as a static one.
fn disturbs(body: &Body) -> bool {
    body.is_dynamic() || !body.motion.is_still() || body.target.is_some()
}

/// s = max(|v| + |w| R, (|dc| + 2 |dq| R) / 2 dt) is under the body's threshold.
#[inline]
fn is_slow(body: &Body, start: &Motion, dt: f64) -> bool {
    let (end, threshold) = (&body.motion, f64::from(body.settings.sleep_speed()));
    if !body.settings.may_sleep
        || body.vetoes_sleep
        || end.velocity.length() + end.spin.length() * body.reach >= threshold
    {
        return false;
    }
    let shift = body.center() - start.point(body.mass.center);
    let turn = (end.rotation * start.rotation.conjugate()).xyz();
    0.5 * (shift.length() + 2.0 * turn.length() * body.reach) < threshold * dt
}

#[inline]
fn root_of(passages: &mut [Passage], mut index: usize) -> usize {
    while passages[index].island as usize != index {
        let parent = passages[index].island as usize;
        passages[index].island = passages[parent].island;
        index = parent;
    }
    index
}
