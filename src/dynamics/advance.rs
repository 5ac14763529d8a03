//! The motion of a step: free flight for every body, then the solver for those that may touch something.

use glam::{DQuat, DVec3};
use rapier3d_f64::parry::bounding_volume::{Aabb, BoundingVolume};

use super::{Body, Dynamics, Push, Steadying, Step, Tuning, broad_phase::Proxy, flight::Flight};
use crate::base::{
    flight::{Load, Motion, angular_locks, unlocked},
    ids::{m3BodyId, m3ShapeId},
    limits::{M3_POSITION_LIMIT, M3_SPEED_LIMIT},
};

/// One body's way through a step.
#[derive(Clone, Copy, Default)]
pub(super) struct Passage {
    pub start: Motion,
    pub torque: DVec3,
    pub steadying: Steadying,
    /// What one substep leaves of its velocity and of its spin.
    pub speed_decay: f64,
    pub spin_decay: f64,
    /// Whether it is in the solver.
    pub engaged: bool,
    /// Another passage of its island; the root names itself.
    pub island: u32,
    /// Whether it keeps its island awake.
    pub restless: bool,
    /// The index of its move event, if it is dynamic.
    pub event: Option<u32>,
}

/// The world boxes of a body's shapes, margins included: the lower and the upper corner of each.
pub struct ShapeBoxes<'a> {
    dynamics: &'a Dynamics,
    shapes: std::slice::Iter<'a, m3ShapeId>,
}

impl Iterator for ShapeBoxes<'_> {
    type Item = (DVec3, DVec3);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let bounds = self.dynamics.broad_phase.proxy(*self.shapes.next()?)?.bounds;
        Some((bounds.mins, bounds.maxs))
    }
}

impl Dynamics {
    /// Moves the movers. `water` gives the load of the bounds model on a dynamic body.
    pub fn advance(&mut self, step: &Step, water: impl Fn(&Self, &Body, ShapeBoxes<'_>) -> Load) {
        self.passages.clear();
        for index in 0..self.movers.len() {
            let id = self.movers[index];
            let load = self.bounds_load(&self.bodies[id], &water);
            let body = &mut self.bodies[id];
            body.passage = index as u32;
            let passage =
                if body.is_dynamic() { fly(body, load, step, &self.tuning) } else { drive(body, step) };
            self.passages.push(Passage { island: index as u32, engaged: !body.joints.is_empty(), ..passage });
            self.follow(id, step.dt);
            self.end_contacts(id);
        }
        self.broad_phase.find_pairs();
        self.engage_neighbours();
        self.solve(step);
        self.broad_phase.sync_tree();
    }

    /// What `water` gives, if the bounds model acts on the body.
    #[inline(always)]
    pub fn bounds_load(&self, body: &Body, water: impl Fn(&Self, &Body, ShapeBoxes<'_>) -> Load) -> Load {
        let boxes = ShapeBoxes { dynamics: self, shapes: body.shapes.iter() };
        if body.is_dynamic() && !body.skips_bounds_model { water(self, body, boxes) } else { Load::default() }
    }

    /// Moves a mover's boxes to its present pose, and sweeps them over its way there.
    #[inline]
    pub(super) fn follow(&mut self, id: m3BodyId, dt: f64) {
        let body = &self.bodies[id];
        let (start, end, pose) = (&self.passages[body.passage as usize].start, &body.motion, body.pose());
        // An arc of angle a stands at most R a^2 / 8 off its chord, and a parabola dv dt / 8.
        let angle_squared = start.spin.length_squared().max(end.spin.length_squared()) * dt * dt;
        let bulge =
            body.reach * (angle_squared / 8.0).min(2.0) + (end.velocity - start.velocity).abs() * (dt / 8.0);
        let bulge =
            bulge.min(DVec3::splat(2.0 * body.reach + f64::from(self.tuning.maximum_linear_speed) * dt));
        for &shape in &body.shapes {
            let Some(proxy) = self.broad_phase.proxy(shape) else { continue };
            let bounds = self.shapes[shape].solid.bounds(&pose);
            let swept = bounds.merged(&proxy.bounds);
            let swept = Aabb::new(swept.mins - bulge, swept.maxs + bulge);
            self.broad_phase.sweep(shape, bounds, swept, end.position - start.position);
        }
    }

    fn engage_neighbours(&mut self) {
        for [a, b] in self.broad_phase.meeting() {
            let bodies = [a, b].map(|proxy| &self.bodies[proxy.body]);
            let is_solved =
                bodies.iter().any(|body| body.is_dynamic()) && !bodies.iter().any(|body| body.asleep);
            let is_news =
                bodies.iter().any(|body| body.is_awake() && !self.passages[body.passage as usize].engaged);
            if is_solved && is_news && self.may_touch(a, b) {
                for body in bodies.into_iter().filter(|body| body.is_awake()) {
                    self.passages[body.passage as usize].engaged = true;
                }
            }
        }
    }

    fn may_touch(&self, a: &Proxy, b: &Proxy) -> bool {
        self.shapes[a.shape].def.collides_with(&self.shapes[b.shape].def)
            && self.comes_into(a, &b.swept)
            && self.comes_into(b, &a.swept)
    }

    /// The box of a plane or a terrain holds all that floats over it, so those get a closer look.
    fn comes_into(&self, proxy: &Proxy, bounds: &Aabb) -> bool {
        let shape = &self.shapes[proxy.shape];
        if !shape.geometry.is_static_only() {
            return true;
        }
        let Some(mesh) = shape.solid.form.as_trimesh() else {
            return self.broad_phase.plane_touches(proxy.shape, bounds);
        };
        let pose = self.bodies[proxy.body].pose() * shape.solid.pose;
        let local = bounds.loosened(shape.solid.margin).transform_by(&pose.inverse());
        mesh.bvh().intersect_aabb(&local).next().is_some()
    }
}

impl Body {
    /// Its motion, with the velocity and spin that land it on its target if it has one.
    pub fn driven_motion(&self, dt: f64) -> Motion {
        let Some(target) = &self.target else { return self.motion };
        let turn = target.q.unit() * self.motion.rotation.conjugate();
        Motion {
            velocity: (DVec3::from(target.p) - self.motion.position) / dt,
            spin: if turn.w < 0.0 { -turn } else { turn }.to_scaled_axis() / dt,
            ..self.motion
        }
    }

    #[inline(always)]
    pub(super) fn max_spin(&self, tuning: &Tuning) -> f64 {
        f64::from(if self.settings.fast_rotation { M3_SPEED_LIMIT } else { tuning.maximum_angular_speed })
    }
}

#[inline]
fn fly(body: &mut Body, mut load: Load, step: &Step, tuning: &Tuning) -> Passage {
    let settings = &body.settings;
    let (applied, fluid) = (std::mem::take(&mut body.applied), std::mem::take(&mut body.fluid));
    let fluid = if fluid.force.is_finite() && fluid.torque.is_finite() { fluid } else { Push::default() };
    load.force += applied.force + fluid.force;
    load.torque += applied.torque + unlocked(fluid.torque, angular_locks(settings.locks));
    let steadying = std::mem::take(&mut body.steadying);
    let mass = steadying.added_to(&body.mass);
    let flight = Flight {
        mass: &mass,
        gravity: f64::from(settings.gravity_scale) * steadying.weighing(mass.mass) * step.gravity,
        locks: settings.locks,
        linear_damping: settings.linear_damping.into(),
        angular_damping: settings.angular_damping.into(),
        max_speed: tuning.maximum_linear_speed.into(),
        max_spin: body.max_spin(tuning),
        h: step.dt / f64::from(step.substeps),
        substeps: step.substeps,
    };
    let passage = Passage {
        start: body.motion,
        torque: load.torque,
        steadying,
        speed_decay: flight.speed_decay(&load),
        spin_decay: flight.spin_decay(&load),
        ..Passage::default()
    };
    body.motion = flight.fly(&passage.start, &load);
    passage
}

/// A kinematic body keeps its velocity, or takes the one that lands it on its target.
fn drive(body: &mut Body, step: &Step) -> Passage {
    let start = body.driven_motion(step.dt);
    let (position, rotation) = match body.target.take() {
        Some(target) => (target.p.into(), target.q.unit()),
        None if start.spin == DVec3::ZERO => (start.position + step.dt * start.velocity, start.rotation),
        None => {
            let turn = DQuat::from_scaled_axis(step.dt * start.spin);
            (start.position + step.dt * start.velocity, (turn * start.rotation).normalize())
        }
    };
    let farthest = DVec3::splat(M3_POSITION_LIMIT);
    body.motion = Motion { position: position.clamp(-farthest, farthest), rotation, ..start };
    Passage { start, restless: !start.is_still(), ..Passage::default() }
}
