//! Joints in Rapier's terms, and the load that they carry.

use std::f64::consts::TAU;

use arrayvec::ArrayVec;
use glam::{DQuat, DVec3};
use rapier3d_f64::{
    prelude::{GenericJoint, ImpulseJoint, JointAxesMask, JointAxis, Pose, RigidBody},
    utils::{AngularInertiaOps, RotationOps},
};

use super::{Dynamics, Step, joint::*, m3JointBreakEvent, solver::Twin};
use crate::base::{flight::Motion, ids::m3JointId};

/// A motor's damping that leaves it no give.
const RIGID: f64 = 1e12;
/// How long a rod takes to mend an error in its length, s.
const ROD_TIME: f64 = 0.005;
/// A distance joint with less play than this is a rod, m.
const ROD_PLAY: f32 = 1e-3;
const AXES: [JointAxis; 6] =
    [JointAxis::LinX, JointAxis::LinY, JointAxis::LinZ, JointAxis::AngX, JointAxis::AngY, JointAxis::AngZ];

impl Dynamics {
    pub(super) fn evict_joint(&mut self, id: m3JointId) {
        let handles = std::mem::take(&mut self.joints[id].handles);
        self.solver.retired.extend(handles.into_iter().flatten().map(Twin::Joint));
    }

    /// A joint acts while both bodies are enabled and one of them is dynamic and awake.
    fn acts(&self, joint: &Joint) -> bool {
        let bodies = joint.settings.bodies.map(|id| &self.bodies[id]);
        bodies.iter().all(|body| body.enabled && !body.asleep) && bodies.iter().any(|body| body.is_dynamic())
    }

    pub(super) fn admit_joints(&mut self) {
        self.solver.joints.clear();
        let mut acting = std::mem::take(&mut self.solver.joints);
        acting.extend(self.joints.iter().filter(|(_, joint)| self.acts(joint)).map(|(id, _)| id));
        for &id in &acting {
            let [a, b] = self.joints[id].settings.bodies.map(|body| self.admit(body));
            let joint = &self.joints[id];
            let is_new = joint.handles[0].is_none();
            if !is_new && !has_strut(&joint.settings) {
                continue;
            }
            let starts = joint.settings.bodies.map(|body| self.start_of(&self.bodies[body]));
            let (main, extra) = (main_joint(joint), extra_joint(joint, starts));
            let (set, handles) = (&mut self.solver.rapier.impulse_joints, &mut self.joints[id].handles);
            if is_new {
                *handles = [Some(main), extra].map(|data| Some(set.insert(a, b, data?, false)));
            } else if let Some((twin, data)) =
                handles[1].and_then(|handle| set.get_mut(handle, false)).zip(extra)
            {
                twin.data = data;
            }
        }
        self.solver.joints = acting;
    }

    pub(super) fn measure_joints(&mut self, step: &Step) {
        let (rapier, rate) = (&self.solver.rapier, f64::from(step.substeps) / step.dt);
        for &id in &self.solver.joints {
            let joint = &mut self.joints[id];
            let twins = joint.handles.into_iter().filter_map(|handle| rapier.impulse_joints.get(handle?));
            let impulses = twins
                .map(|twin| impulses(twin, [twin.body1(), twin.body2()].map(|body| &rapier.bodies[body])));
            let (linear, angular) =
                impulses.fold((DVec3::ZERO, DVec3::ZERO), |sum, part| (sum.0 + part.0, sum.1 + part.1));
            [joint.force, joint.torque] =
                [linear, angular].map(|impulse| ((impulse.length() * rate) as f32).min(f32::MAX));
        }
    }

    pub(super) fn break_joints(&mut self) {
        while let Some(id) = self.solver.joints.pop() {
            let Joint { settings, force, torque, .. } = self.joints[id];
            let exceeds = |load: f32, limit: f32| limit > 0.0 && load > limit;
            if exceeds(force, settings.break_force) || exceeds(torque, settings.break_torque) {
                // The id is live, so nothing can refuse this.
                let _ = self.destroy_joint(id);
                self.events.joint_breaks.push(m3JointBreakEvent { joint_id: id });
            }
        }
        self.events.joint_breaks.reverse();
    }
}

fn bare_joint(joint: &Joint, locked: JointAxesMask) -> GenericJoint {
    let [local_frame1, local_frame2] =
        [0, 1].map(|end| Pose::from_parts(joint.anchors[end], joint.frames[end]));
    GenericJoint {
        local_frame1,
        local_frame2,
        contacts_enabled: joint.settings.collides,
        ..GenericJoint::new(locked)
    }
}

fn free_axis(kind: m3JointType) -> JointAxis {
    if matches!(kind, m3_prismaticJoint | m3_distanceJoint) { JointAxis::LinX } else { JointAxis::AngX }
}

fn add_spring(data: &mut GenericJoint, axis: JointAxis, spring: Spring) {
    let omega = TAU * f64::from(spring.hertz);
    data.set_motor_position(
        axis,
        spring.target.into(),
        omega * omega,
        2.0 * f64::from(spring.damping_ratio) * omega,
    );
}

fn main_joint(joint: &Joint) -> GenericJoint {
    let JointSettings { kind, spring, motor, limit, cone, .. } = joint.settings;
    let locked = match kind {
        m3_sphericalJoint => JointAxesMask::LOCKED_SPHERICAL_AXES,
        m3_revoluteJoint => JointAxesMask::LOCKED_REVOLUTE_AXES,
        m3_prismaticJoint => JointAxesMask::LOCKED_PRISMATIC_AXES,
        m3_weldJoint => JointAxesMask::LOCKED_FIXED_AXES,
        _ => return distance_joint(joint),
    };
    let (mut data, axis) = (bare_joint(joint, locked), free_axis(kind));
    let (mut range, mut rest) = ([limit.lower, limit.upper].map(f64::from), f64::from(spring.target));
    if limit.enabled && axis == JointAxis::AngX {
        // Rapier takes the C library's sine of a range's middle, so the frame is turned to put that at 0.
        let (middle, half) = (range[0].midpoint(range[1]), (range[1] - range[0]) / 2.0);
        data.local_frame1.rotation *= DQuat::from_rotation_x(middle);
        (range, rest) = ([-half, half], rest - middle);
    }
    let is_bare = !motor.enabled && !spring.enabled;
    if limit.enabled && axis == JointAxis::LinX && is_bare && limit.upper - limit.lower >= ROD_PLAY {
        // Rapier sees a stop only once it is passed, so a light body rattles on it. It sees a rope's end coming.
        data.local_frame1.translation += data.local_frame1.rotation * DVec3::X * range[0].midpoint(range[1]);
        (data.coupled_axes, range) = (JointAxesMask::LIN_X, [0.0, (range[1] - range[0]) / 2.0]);
    }
    if limit.enabled {
        data.set_limits(axis, range);
    }
    if motor.enabled {
        data.set_motor_velocity(axis, motor.speed.into(), RIGID)
            .set_motor_max_force(axis, motor.max_effort.into());
    }
    if cone.enabled {
        data.coupled_axes = JointAxesMask::ANG_Y | JointAxesMask::ANG_Z;
        data.set_limits(JointAxis::AngY, [-1.0, cone.upper.into()]);
    }
    if spring.enabled && !motor.enabled && kind != m3_sphericalJoint {
        add_spring(&mut data, axis, Spring { target: rest as f32, ..spring });
    }
    data
}

fn distance_joint(joint: &Joint) -> GenericJoint {
    let JointSettings { spring, limit, .. } = joint.settings;
    if limit.upper < ROD_PLAY {
        return bare_joint(joint, JointAxesMask::LIN_AXES);
    }
    let mut data =
        GenericJoint { coupled_axes: JointAxesMask::LIN_AXES, ..bare_joint(joint, JointAxesMask::empty()) };
    if limit.upper - limit.lower < ROD_PLAY {
        data.set_motor_position(JointAxis::LinX, limit.upper.into(), RIGID / ROD_TIME, RIGID);
        return data;
    }
    data.set_limits(JointAxis::LinX, [0.0, limit.upper.into()]);
    if spring.enabled {
        add_spring(&mut data, JointAxis::LinX, spring);
    }
    data
}

/// Rapier bounds a distance only from above. The least length is a strut, aimed anew in each step.
fn has_strut(settings: &JointSettings) -> bool {
    let Limit { lower, upper, .. } = settings.limit;
    settings.kind == m3_distanceJoint && lower > 0.0 && upper - lower >= ROD_PLAY
}

/// A strut, or a spring whose axis a motor or a cone has taken.
fn extra_joint(joint: &Joint, starts: [&Motion; 2]) -> Option<GenericJoint> {
    let JointSettings { kind, spring, motor, limit, .. } = joint.settings;
    let mut data = bare_joint(joint, JointAxesMask::empty());
    if has_strut(&joint.settings) {
        let aim = (starts[0].rotation.conjugate() * joint.span(starts)).normalize_or(DVec3::X);
        data.local_frame1.rotation = DQuat::from_rotation_arc(DVec3::X, aim);
        data.set_limits(JointAxis::LinX, [limit.lower.into(), f64::MAX]);
    } else if spring.enabled && kind == m3_sphericalJoint {
        let frame = joint.local_frames()[0];
        data.local_frame1.rotation =
            frame * joint.target_rotation.unit() * frame.conjugate() * joint.frames[0];
        AXES[3..].iter().for_each(|&axis| add_spring(&mut data, axis, spring));
    } else if spring.enabled && motor.enabled {
        add_spring(&mut data, free_axis(kind), spring);
    } else {
        return None;
    }
    Some(data)
}

/// One constraint: a force at the anchor or a torque, and the impulse that Rapier stored for it.
#[derive(Clone, Copy)]
struct Row {
    linear: DVec3,
    angular: DVec3,
    impulse: f64,
}

/// The linear and the angular impulse of the last substep, in the world frame.
fn impulses(twin: &ImpulseJoint, bodies: [&RigidBody; 2]) -> (DVec3, DVec3) {
    let data = &twin.data;
    let (first, second) =
        (*bodies[0].position() * data.local_frame1, *bodies[1].position() * data.local_frame2);
    let has = |mask: JointAxesMask, index: usize| mask.bits() >> index & 1 != 0;
    let row = |index: usize, impulse: f64| {
        let axis = first.rotation * DVec3::AXES[index % 3];
        match (index < 3, has(data.coupled_axes, index)) {
            (true, false) => Row { linear: axis, angular: DVec3::ZERO, impulse },
            (true, true) => Row {
                linear: (second.translation - first.translation).normalize_or_zero(),
                angular: DVec3::ZERO,
                impulse,
            },
            (false, false) => Row { linear: DVec3::ZERO, angular: axis, impulse },
            (false, true) => {
                let swing = (first.rotation * DVec3::X).cross(second.rotation * DVec3::X).normalize_or_zero();
                Row { linear: DVec3::ZERO, angular: swing, impulse }
            }
        }
    };
    let bend =
        first.rotation.diff_conj1_2_tr(&second.rotation) * first.rotation.dot(second.rotation).signum();
    let mut rows = ArrayVec::<Row, 12>::new();
    let locks = [3, 4, 5, 0, 1, 2].into_iter().filter(|&index| has(data.locked_axes, index));
    rows.extend(locks.map(|index| match index {
        0..3 => row(index, twin.impulses[index]),
        _ => Row { angular: bend.col(index - 3), ..row(index, twin.impulses[index]) },
    }));
    let lock_count = rows.len();
    rows.extend(
        (0..6)
            .filter(|&index| has(data.limit_axes, index))
            .map(|index| row(index, data.limits[index].impulse)),
    );
    untangle(&mut rows, lock_count, bodies, second.translation);
    let motors = (0..6)
        .filter(|&index| has(data.motor_axes, index))
        .map(|index| row(index, data.motors[index].impulse));
    rows.into_iter().chain(motors).fold((DVec3::ZERO, DVec3::ZERO), |(linear, angular), row| {
        (linear + row.impulse * row.linear, angular + row.impulse * row.angular)
    })
}

/// Rapier makes each row orthogonal to the locks before it, under the bodies' inverse masses, and stores the
/// impulses of those rows. With row i = row' i + sum over j of c[i][j] row' j, the true impulse of lock j is
/// its stored one less the sum over i of c[i][j] times the true impulse of row i.
fn untangle(rows: &mut [Row], lock_count: usize, bodies: [&RigidBody; 2], anchor: DVec3) {
    let product = |a: &Row, b: &Row| -> f64 {
        let share = |body: &RigidBody| {
            let (mass, arm) = (body.mass_properties(), anchor - body.center_of_mass());
            let [turn_a, turn_b] = [a, b].map(|row| row.angular + arm.cross(row.linear));
            a.linear.dot(mass.effective_inv_mass * b.linear)
                + turn_a.dot(mass.effective_world_inv_inertia.transform_vector(turn_b))
        };
        share(bodies[0]) + share(bodies[1])
    };
    let mut orthogonal: ArrayVec<Row, 12> = rows.iter().copied().collect();
    let mut shares = [[0.0; 6]; 12];
    for j in 0..lock_count {
        let (lock, norm) = (orthogonal[j], product(&orthogonal[j], &orthogonal[j]));
        for (row, shares) in orthogonal.iter_mut().zip(&mut shares).skip(j + 1).filter(|_| norm > 1e-20) {
            shares[j] = product(row, &lock) / norm;
            row.linear -= shares[j] * lock.linear;
            row.angular -= shares[j] * lock.angular;
        }
    }
    for j in (0..lock_count).rev() {
        rows[j].impulse -= (j + 1..rows.len()).map(|i| shares[i][j] * rows[i].impulse).sum::<f64>();
    }
}
