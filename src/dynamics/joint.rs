//! A joint: its settings and its record.

use glam::{DQuat, DVec3};
#[cfg(feature = "built-in-world")]
use rapier3d_f64::prelude::ImpulseJointHandle;
use serde::{Deserialize, Serialize};

use super::Body;
use crate::base::{
    check::Check,
    error::Result,
    flight::Motion,
    ids::m3BodyId,
    limits::*,
    types::{m3Quat, m3Vec3},
};

/// How a joint holds its two bodies.
pub type m3JointType = i32;
/// A ball in a socket.
pub const m3_sphericalJoint: m3JointType = 0;
/// A hinge.
pub const m3_revoluteJoint: m3JointType = 1;
/// A slider.
pub const m3_prismaticJoint: m3JointType = 2;
/// No relative motion.
pub const m3_weldJoint: m3JointType = 3;
/// A rod, a rope or a spring.
pub const m3_distanceJoint: m3JointType = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spring {
    pub enabled: bool,
    pub hertz: f32,
    pub damping_ratio: f32,
    /// The angle, translation or length at which it rests.
    pub target: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Motor {
    pub enabled: bool,
    pub speed: f32,
    pub max_effort: f32,
}

/// On the twist, the angle, the translation or the length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Limit {
    pub enabled: bool,
    pub lower: f32,
    pub upper: f32,
}

/// What the five defs have between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct JointSettings {
    pub kind: m3JointType,
    pub bodies: [m3BodyId; 2],
    pub anchors: [m3Vec3; 2],
    pub axes: [m3Vec3; 2],
    pub spring: Spring,
    pub motor: Motor,
    pub limit: Limit,
    pub cone: Limit,
    pub collides: bool,
    /// Zero never breaks.
    pub break_force: f32,
    pub break_torque: f32,
}

impl JointSettings {
    pub fn validate(&self) -> Result {
        let Self { spring, motor, limit, cone, .. } = *self;
        let (lower, upper) = match self.kind {
            m3_sphericalJoint => ("lowerTwist", "upperTwist"),
            m3_revoluteJoint => ("lowerAngle", "upperAngle"),
            m3_distanceJoint => ("minLength", "maxLength"),
            _ => ("lowerTranslation", "upperTranslation"),
        };
        let (check, is_distance) = (&mut Check::new(), self.kind == m3_distanceJoint);
        let target = if is_distance { "length" } else { "the target" };
        for (name, value) in [(lower, limit.lower), (upper, limit.upper), (target, spring.target)] {
            if is_distance {
                check.between(name, value, 0.0, M3_JOINT_LEVER_LIMIT);
            } else {
                check.within(name, value, M3_JOINT_LEVER_LIMIT);
            }
        }
        check
            .domain("the joint's type", self.kind, m3_sphericalJoint, m3_distanceJoint)
            .require(self.bodies[0] != self.bodies[1], "bodyIdA and bodyIdB must differ")
            .vector("localAnchorA", self.anchors[0], M3_LOCAL_LIMIT)
            .vector("localAnchorB", self.anchors[1], M3_LOCAL_LIMIT)
            .vector("localAxisA", self.axes[0], f32::MAX)
            .vector("localAxisB", self.axes[1], f32::MAX)
            .require(!self.axes.contains(&m3Vec3::default()), "localAxisA and localAxisB must not be zero")
            .between("springHertz", spring.hertz, 0.0, M3_HERTZ_LIMIT)
            .require(
                !spring.enabled || spring.hertz > 0.0,
                "springHertz must be above 0 while the spring is on",
            )
            .between("springDampingRatio", spring.damping_ratio, 0.0, M3_RATIO_LIMIT)
            .within("motorSpeed", motor.speed, M3_SPEED_LIMIT)
            .between("maxMotorEffort", motor.max_effort, 0.0, M3_FORCE_LIMIT)
            .require(
                !limit.enabled || limit.lower <= limit.upper,
                "the lower limit must not be above the upper",
            )
            .rate("coneAngle", cone.upper)
            .between("maxForce", self.break_force, 0.0, M3_FORCE_LIMIT)
            .between("maxTorque", self.break_torque, 0.0, M3_FORCE_LIMIT)
            .finish()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Joint {
    pub settings: JointSettings,
    /// In each body's frame.
    pub anchors: [DVec3; 2],
    /// The joint's frame on each body, with x along the axis. They agree at an angle of zero.
    pub frames: [DQuat; 2],
    /// The size of what it carried at the end of its last step, N and N m.
    pub force: f32,
    pub torque: f32,
    /// Where a spherical joint's spring rests: B's frame in A's, as `local_frames` gives them. Snapshots hold it in
    /// a section of its own.
    #[serde(skip)]
    pub target_rotation: m3Quat,
    /// The joint itself, and what does not fit into one of Rapier's.
    #[cfg(feature = "built-in-world")]
    #[serde(skip)]
    pub(super) handles: [Option<ImpulseJointHandle>; 2],
}

impl Joint {
    /// The bodies' present poses are at an angle of zero. A weld holds them as they are, at the anchor of B,
    /// or of A if only that one is dynamic.
    #[cfg(feature = "built-in-world")]
    pub(super) fn new(settings: JointSettings, bodies: [&Body; 2]) -> Self {
        let [a, b] = bodies.map(|body| &body.motion);
        let [axis_a, axis_b] = settings.axes.map(|axis| DVec3::from(axis).normalize());
        let mut anchors = settings.anchors.map(DVec3::from);
        let frame_a = DQuat::from_rotation_arc(DVec3::X, axis_a);
        let mut frame_b = b.rotation.conjugate() * a.rotation * frame_a;
        if settings.kind == m3_weldJoint {
            let point = if bodies[1].is_dynamic() { b.point(anchors[1]) } else { a.point(anchors[0]) };
            anchors = [a, b].map(|motion| motion.rotation.conjugate() * (point - motion.position));
        } else {
            frame_b = DQuat::from_rotation_arc((frame_b * DVec3::X).normalize(), axis_b) * frame_b;
        }
        let frames = [frame_a, frame_b.normalize()];
        Self {
            settings,
            anchors,
            frames,
            force: 0.0,
            torque: 0.0,
            target_rotation: m3Quat::default(),
            handles: [None; 2],
        }
    }

    #[inline]
    pub fn other(&self, body: m3BodyId) -> m3BodyId {
        self.settings.bodies[usize::from(self.settings.bodies[0] == body)]
    }

    /// The frames as m3 has them, with z along the axis.
    pub fn local_frames(&self) -> [DQuat; 2] {
        if self.settings.kind == m3_distanceJoint {
            return [DQuat::IDENTITY; 2];
        }
        let first = DQuat::from_rotation_arc(DVec3::Z, DVec3::from(self.settings.axes[0]).normalize());
        [first, self.frames[1] * self.frames[0].conjugate() * first]
    }

    /// Of B about the axis, from -pi to pi.
    pub fn angle(&self, [a, b]: [&Motion; 2]) -> f64 {
        let turn = (a.rotation * self.frames[0]).conjugate() * (b.rotation * self.frames[1]);
        2.0 * libm::atan2(turn.x * turn.w.signum(), turn.w.abs())
    }

    /// From A's anchor to B's.
    pub fn span(&self, [a, b]: [&Motion; 2]) -> DVec3 {
        b.point(self.anchors[1]) - a.point(self.anchors[0])
    }

    /// The length of a distance joint; for any other, how far B's anchor lies along A's axis.
    pub fn translation(&self, motions: [&Motion; 2]) -> f64 {
        let (span, axis) = (self.span(motions), motions[0].rotation * self.frames[0] * DVec3::X);
        if self.settings.kind == m3_distanceJoint { span.length() } else { span.dot(axis) }
    }
}
