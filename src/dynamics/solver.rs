//! Rapier, as the solver of contacts and joints. It holds the static shapes and the engaged bodies, each
//! built from its record. A change to a record evicts its twin, and the next step builds it again.

use glam::{DQuat, DVec3};
use rapier3d_f64::prelude::{
    CoefficientCombineRule, ColliderBuilder, ColliderHandle, ImpulseJointHandle, LockedAxes, MassProperties,
    PhysicsWorld, Pose, RigidBody, RigidBodyAdditionalMassProps, RigidBodyBuilder, RigidBodyHandle,
    RigidBodyType, SharedShape, SpringCoefficients,
};
use serde::{Deserialize, Serialize};

use super::{Body, Dynamics, Shape, Step, Tuning, advance::Passage, body::*, broad_phase::Proxy, hooks};
use crate::base::{
    error::{Error, Result},
    flight::{Mass, Motion, angular_locks, capped, linear_locks, unlocked},
    ids::{m3BodyId, m3JointId, m3ShapeId},
    memory,
    pool::Pool,
};

/// About the most that Rapier and the records take for two shapes that touch.
const PAIR_BYTES: usize = 6144;

#[derive(Default)]
pub(super) struct Solver {
    pub rapier: Box<PhysicsWorld>,
    /// Static shapes that have no twin yet. Some may have died or changed since.
    statics: Vec<m3ShapeId>,
    /// The engaged bodies of this step, by ascending slot.
    pub engaged: Vec<m3BodyId>,
    /// The joints that act in this step.
    pub joints: Vec<m3JointId>,
    /// Evicted twins. Rapier does not save its pending edits, so it is only changed just before it steps.
    pub retired: Vec<Twin>,
    /// Whether the last step was refused for want of memory.
    lacks_room: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Twin {
    Body(RigidBodyHandle),
    Shape(ColliderHandle),
    Joint(ImpulseJointHandle),
}

impl Solver {
    /// Call it after admitting new twins: Rapier leaks the pairs of a collider whose slot is taken in the same step.
    fn remove_retired(&mut self) {
        for twin in self.retired.drain(..) {
            match twin {
                Twin::Body(handle) => drop(self.rapier.remove_body(handle)),
                Twin::Shape(handle) => drop(self.rapier.remove_collider(handle)),
                Twin::Joint(handle) => _ = self.rapier.impulse_joints.remove(handle, false),
            }
        }
    }

    pub fn queue_static(&mut self, id: m3ShapeId, shapes: &Pool<m3ShapeId, Shape>) {
        // A world in which nothing touches never empties the queue.
        if self.statics.len() > 2 * shapes.len() {
            self.tidy_queue(shapes);
        }
        self.statics.push(id);
    }

    fn tidy_queue(&mut self, shapes: &Pool<m3ShapeId, Shape>) {
        self.statics.retain(|&id| shapes.contains(id));
        self.statics.sort_unstable_by_key(|id| id.index1);
        self.statics.dedup();
    }

    fn configure(&mut self, step: &Step, tuning: &Tuning) {
        let (hertz, ratio) = (f64::from(tuning.contact_hertz), f64::from(tuning.contact_damping_ratio));
        self.rapier.gravity = DVec3::ZERO;
        let parameters = &mut self.rapier.integration_parameters;
        parameters.dt = step.dt;
        parameters.num_solver_iterations = step.substeps as usize;
        parameters.contact_softness = SpringCoefficients::new(hertz, ratio);
        parameters.static_contact_softness = SpringCoefficients::new(2.0 * hertz, ratio);
        parameters.normalized_max_corrective_velocity = tuning.contact_push_max_speed.into();
        parameters.normalized_max_linear_velocity = tuning.maximum_linear_speed.into();
        // At Rapier's 5 cm, a stack leans that far on a contact that lacks a corner before the contact is renewed.
        parameters.normalized_contact_recycle_distance = 0.005;
        parameters.max_ccd_substeps = tuning.continuous.into();
    }
}

impl Dynamics {
    /// Refuses a step for which the solver could not have its memory, as when a crowd is put in one place.
    pub fn make_room(&mut self) -> Result {
        if !self.broad_phase.has_changed() && !self.solver.lacks_room {
            return Ok(());
        }
        self.broad_phase.try_find_pairs()?;
        let collide =
            |[a, b]: &[&Proxy; 2]| self.shapes[a.shape].def.collides_with(&self.shapes[b.shape].def);
        let pairs = self.broad_phase.meeting().filter(collide).count();
        let known = self.solver.rapier.narrow_phase.contact_graph().raw_graph().raw_edges().len();
        let room = memory::ensure(pairs.saturating_sub(known).saturating_mul(PAIR_BYTES));
        self.solver.lacks_room = room.is_err();
        room.map_err(|error| {
            Error::new(
                error.code(),
                format!("there is not enough memory for the {pairs} pairs of shapes that overlap"),
            )
        })
    }

    /// Takes the body out of the solver, with its shapes and joints.
    pub(super) fn evict(&mut self, id: m3BodyId) {
        let body = &mut self.bodies[id];
        if let Some(handle) = body.handle.take() {
            self.solver.retired.push(Twin::Body(handle));
            body.shapes.iter().for_each(|&shape| self.shapes[shape].handle = None);
            body.joints.iter().for_each(|&joint| self.joints[joint].handles = [None; 2]);
        }
    }

    pub(super) fn evict_shape(&mut self, id: m3ShapeId) {
        let body = self.shapes[id].body;
        if self.bodies[body].kind != m3_staticBody {
            self.evict(body);
        } else if let Some(handle) = self.shapes[id].handle.take() {
            self.solver.retired.push(Twin::Shape(handle));
        }
    }

    pub(super) fn admit(&mut self, id: m3BodyId) -> RigidBodyHandle {
        if let Some(handle) = self.bodies[id].handle {
            return handle;
        }
        let start = *self.start_of(&self.bodies[id]);
        let body = &mut self.bodies[id];
        let handle = *body.handle.insert(self.solver.rapier.insert_body(twin_of(body, &start)));
        if body.kind != m3_staticBody {
            for index in 0..body.shapes.len() {
                self.admit_shape(self.bodies[id].shapes[index], handle);
            }
        }
        handle
    }

    fn admit_shape(&mut self, id: m3ShapeId, parent: RigidBodyHandle) {
        let has_exemptions = self.is_swept_past_partner(self.shapes[id].body);
        let shape = &mut self.shapes[id];
        if shape.handle.is_none() && !shape.def.is_sensor.get() {
            let collider = massless(shape, self.bodies[shape.body].is_dynamic())
                .friction(shape.def.friction.into())
                .friction_combine_rule(CoefficientCombineRule::GeometricMean)
                .restitution(shape.def.restitution.into())
                .restitution_combine_rule(CoefficientCombineRule::Max)
                .active_hooks(hooks::needed_by(&shape.def, has_exemptions))
                .user_data(hooks::tag(id));
            shape.handle = Some(self.solver.rapier.insert_collider(collider, Some(parent)));
        }
    }

    fn admit_statics(&mut self) {
        self.solver.tidy_queue(&self.shapes);
        for index in 0..self.solver.statics.len() {
            let id = self.solver.statics[index];
            let body_id = self.shapes[id].body;
            if self.bodies[body_id].kind == m3_staticBody && self.bodies[body_id].enabled {
                let parent = self.admit(body_id);
                self.admit_shape(id, parent);
            }
        }
        self.solver.statics.clear();
    }

    /// The motion with which a body began this step.
    pub(super) fn start_of<'a>(&'a self, body: &'a Body) -> &'a Motion {
        if body.is_awake() { &self.passages[body.passage as usize].start } else { &body.motion }
    }

    /// Replaces the free flight of the engaged bodies that a contact or a joint acts on.
    pub(super) fn solve(&mut self, step: &Step) {
        self.list_engaged();
        if !self.solver.engaged.is_empty() {
            self.admit_statics();
            self.solver.configure(step, &self.tuning);
            for index in 0..self.solver.engaged.len() {
                let id = self.solver.engaged[index];
                let handle = self.admit(id);
                let body = &self.bodies[id];
                let passage = &self.passages[body.passage as usize];
                launch(&mut self.solver.rapier.bodies[handle], body, passage, step, &self.tuning);
            }
            self.admit_joints();
            self.solver.remove_retired();
            let hooks = hooks::Hooks {
                shapes: &self.shapes,
                bodies: &self.bodies,
                joints: &self.joints,
                restitution_threshold: self.tuning.restitution_threshold,
            };
            self.solver.rapier.step_with_events(&hooks, &());
            self.gather_contacts();
            self.measure_joints(step);
            for index in 0..self.solver.engaged.len() {
                self.land(self.solver.engaged[index], step);
            }
            self.resist_rolling();
            self.break_joints();
        }
        self.report_contact_changes();
    }

    fn list_engaged(&mut self) {
        while let Some(id) = self.solver.engaged.pop() {
            let leaves = |body: &Body| body.is_awake() && !self.passages[body.passage as usize].engaged;
            if self.bodies.find(id).is_some_and(leaves) {
                self.evict(id);
            }
        }
        let engaged = self.movers.iter().zip(&self.passages).filter(|(_, passage)| passage.engaged);
        self.solver.engaged.extend(engaged.map(|(&id, _)| id));
    }

    fn land(&mut self, id: m3BodyId, step: &Step) {
        let body = &mut self.bodies[id];
        let (Some(handle), true) = (body.handle, body.is_dynamic()) else { return };
        let (twin, start) = (&self.solver.rapier.bodies[handle], &self.passages[body.passage as usize].start);
        let was_swept = twin.is_ccd_active() && self.tuning.continuous;
        if body.contacts.is_empty() && body.joints.is_empty() && !was_stopped(twin, body, start, step) {
            if was_swept && self.keep_out_of_ground(id) {
                self.follow(id, step.dt);
            }
            return;
        }
        let locks = body.settings.locks;
        let solved = Motion {
            position: twin.translation(),
            rotation: *twin.rotation(),
            velocity: unlocked(
                capped(twin.linvel(), self.tuning.maximum_linear_speed.into()),
                linear_locks(locks),
            ),
            spin: unlocked(capped(twin.angvel(), body.max_spin(&self.tuning)), angular_locks(locks)),
        };
        let is_sound = twin.is_enabled() && solved.velocity.is_finite() && solved.spin.is_finite();
        if is_sound && solved.rotation.is_normalized() && solved.position.is_finite() {
            body.motion = solved;
            if was_swept {
                self.keep_out_of_ground(id);
            }
        } else {
            // Rapier gives up on masses too far apart. The body stops, and starts afresh in the next step.
            body.motion = Motion { velocity: DVec3::ZERO, spin: DVec3::ZERO, ..*start };
            self.evict(id);
        }
        self.follow(id, step.dt);
    }
}

fn twin_of(body: &Body, start: &Motion) -> RigidBodyBuilder {
    let kind = match body.kind {
        m3_staticBody => RigidBodyType::Fixed,
        m3_kinematicBody => RigidBodyType::KinematicVelocityBased,
        _ => RigidBodyType::Dynamic,
    };
    let (mass, locks) = (&body.mass, body.settings.locks);
    let lock_bits = locks.axes().into_iter().rev().fold(0, |bits, locked| bits << 1 | u8::from(locked));
    RigidBodyBuilder::new(kind)
        .pose(Pose::from_parts(start.position, start.rotation))
        .additional_mass_properties(mass_of_twin(mass))
        .locked_axes(LockedAxes::from_bits_truncate(lock_bits))
        .gyroscopic_forces_enabled(
            !angular_locks(locks).any() && mass.moments != DVec3::splat(mass.moments.x),
        )
        .allow_fast_rotation(true)
        .ccd_enabled(body.settings.bullet)
        .can_sleep(false)
}

fn mass_of_twin(mass: &Mass) -> MassProperties {
    MassProperties::with_principal_inertia_frame(mass.center, mass.mass, mass.moments, mass.axes)
}

/// Rapier adds each collider's mass to its body's. Unless that is exactly zero in the body's frame, down to its
/// centre and axes, the sum goes through the C library's `acos`, whose bits differ between platforms.
fn massless(shape: &Shape, is_dynamic: bool) -> ColliderBuilder {
    let (mut form, mut pose) = (shape.solid.form.clone(), shape.solid.pose);
    if is_dynamic && pose.rotation != DQuat::IDENTITY {
        (form, pose) = (SharedShape::compound(vec![(pose, form)]), Pose::IDENTITY);
    }
    let nothing = MassProperties { local_com: -pose.translation, ..MassProperties::default() };
    ColliderBuilder::new(form).position(pose).mass_properties(nothing)
}

fn launch(twin: &mut RigidBody, body: &Body, passage: &Passage, step: &Step, tuning: &Tuning) {
    let start = &passage.start;
    twin.set_position(Pose::from_parts(start.position, start.rotation), false);
    if body.is_dynamic() {
        let mass = passage.steadying.added_to(&body.mass);
        let (velocity, force) = steady_force(body, &mass, passage, step, tuning);
        let (spin, torque) = steady_torque(body, &mass, passage, step, tuning);
        let (wanted, held) = (mass_of_twin(&mass), &twin.mass_properties().additional_local_mprops);
        if !matches!(held.as_deref(), Some(RigidBodyAdditionalMassProps::MassProps(held)) if *held == wanted)
        {
            twin.set_additional_mass_properties(wanted, false);
        }
        twin.set_additional_pgs_iterations(passage.steadying.sweeps as usize);
        twin.set_linvel(velocity, false);
        twin.set_angvel(spin, false);
        twin.reset_forces(false);
        twin.reset_torques(false);
        twin.add_force(force, false);
        twin.add_torque(torque, false);
    } else {
        twin.set_linvel(start.velocity, false);
        twin.set_angvel(start.spin, false);
        // Rapier would put it to sleep when it stands still.
        twin.activation_mut().time_until_sleep = f64::INFINITY;
    }
}

/// r^n, and 1 + r + ... + r^(n - 1).
fn series(r: f64, n: u32) -> (f64, f64) {
    (0..n).fold((1.0, 0.0), |(power, sum), _| (power * r, sum + power))
}

/// Rapier has no hook in its substeps, so one force stands for gravity, loads, drag, damping and the cap. It
/// is that of the free flight's first substep, which gives a body at rest its true weight, but never so large
/// that it would carry the body past its terminal velocity. Returns it with the velocity to start from.
fn steady_force(body: &Body, mass: &Mass, passage: &Passage, step: &Step, tuning: &Tuning) -> (DVec3, DVec3) {
    let capped = capped(passage.start.velocity, tuning.maximum_linear_speed.into());
    let velocity = unlocked(capped, linear_locks(body.settings.locks));
    let first_gain = (body.motion.velocity - velocity) / series(passage.speed_decay, step.substeps).1;
    let gain = first_gain * f64::from(step.substeps).min(1.0 / (1.0 - passage.speed_decay));
    (velocity, gain * (mass.mass / step.dt))
}

/// With r the decay of a substep, n of them give w r^n + h a (r + ... + r^n). Returns the first term, and the
/// torque that gives the second.
fn steady_torque(
    body: &Body,
    mass: &Mass,
    passage: &Passage,
    step: &Step,
    tuning: &Tuning,
) -> (DVec3, DVec3) {
    let (kept, sum) = series(passage.spin_decay, step.substeps);
    let (max_spin, substeps) = (body.max_spin(tuning), f64::from(step.substeps));
    let mut torque = passage.torque * (passage.spin_decay * sum / substeps);
    if torque != DVec3::ZERO {
        let gain = mass.spin_from(passage.start.rotation, torque * step.dt).length();
        torque *= (2.0 * max_spin * substeps / gain).min(1.0);
    }
    (unlocked(capped(passage.start.spin * kept, max_spin), angular_locks(body.settings.locks)), torque)
}

/// Whether the continuous pass may have cut short the way of a body that touches nothing.
fn was_stopped(twin: &RigidBody, body: &Body, start: &Motion, step: &Step) -> bool {
    if !twin.is_ccd_active() {
        return false;
    }
    // A steady acceleration moves a body (n + 1) / 2n a dt^2 in n substeps.
    let (n, gained) = (f64::from(step.substeps), twin.user_force() * (step.dt / twin.mass()));
    let shift = (twin.linvel() - gained * ((n - 1.0) / (2.0 * n))) * step.dt;
    let missing = twin.center_of_mass() - start.point(body.mass.center) - shift;
    missing.length() > 1e-5 * shift.length() || shift.length() < 1e-2 * body.reach
}
