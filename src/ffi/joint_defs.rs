//! The defs of the five joints, and the calls that create them.

use bytemuck::Zeroable;

use super::{
    guard::{self, m3World},
    joint::*,
    pointers,
};
use crate::{
    base::{
        check::Check,
        error::{Result, m3Result},
        ids::{m3BodyId, m3JointId},
        types::{Flag, cookie, m3Vec3},
    },
    dynamics::{JointCommand, JointSettings, Limit, Motor, Spring},
};

const AXIS: m3Vec3 = m3Vec3 { x: 0.0, y: 0.0, z: 1.0 };

const fn joint_cookie<Def>(kind: m3JointType) -> i32 {
    cookie::<Def>(32 + kind)
}

/// The groups of fields that several defs have under the same names.
macro_rules! common {
    ($def:ident, $kind:ident) => {
        JointSettings {
            kind: $kind,
            bodies: [$def.body_id_a, $def.body_id_b],
            anchors: [$def.local_anchor_a, $def.local_anchor_b],
            axes: [AXIS; 2],
            collides: $def.enable_connected_collision.get(),
            ..JointSettings::default()
        }
    };
}
macro_rules! spring {
    ($def:ident, $target:expr) => {
        Spring {
            enabled: $def.enable_spring.get(),
            hertz: $def.spring_hertz,
            damping_ratio: $def.spring_damping_ratio,
            target: $target,
        }
    };
}
macro_rules! motor {
    ($def:ident) => {
        Motor { enabled: $def.enable_motor.get(), speed: $def.motor_speed, max_effort: $def.max_motor_effort }
    };
}

fn command<Def>(found: i32, default_call: &'static str, settings: JointSettings) -> Result<JointCommand> {
    Check::new().cookie(found, joint_cookie::<Def>(settings.kind), default_call).finish()?;
    Ok(JointCommand::Create(settings))
}

/// Holds two anchors together and leaves the bodies free to turn.
/// Start from `m3DefaultSphericalJointDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct m3SphericalJointDef {
    /// A live body; default null.
    pub body_id_a: m3BodyId,
    /// Another one; default null. One of the two must be dynamic.
    pub body_id_b: m3BodyId,
    /// In A's frame, m, within `M3_LOCAL_LIMIT`; default 0.
    pub local_anchor_a: m3Vec3,
    /// The same in B's frame.
    pub local_anchor_b: m3Vec3,
    /// In A's frame, not zero; default (0, 0, 1).
    pub local_axis_a: m3Vec3,
    /// The same in B's frame; default (0, 0, 1).
    pub local_axis_b: m3Vec3,
    /// Pulls B back to the rotation that it had; default false.
    pub enable_spring: Flag,
    /// Up to `M3_HERTZ_LIMIT`, and above 0 while the spring is on; default 0.
    pub spring_hertz: f32,
    /// From 0 to `M3_RATIO_LIMIT`; 1 is critical. Default 0.
    pub spring_damping_ratio: f32,
    /// Keeps the twist in its range; default false.
    pub enable_limit: Flag,
    /// rad about the axis; default 0.
    pub lower_twist: f32,
    /// rad about the axis, not under the lower one while the limit is on; default 0.
    pub upper_twist: f32,
    /// Keeps the two axes within `coneAngle` of each other; default false.
    pub enable_cone: Flag,
    /// rad, 0 or more; default 0.
    pub cone_angle: f32,
    /// Whether the two bodies still collide; default false.
    pub enable_connected_collision: Flag,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

/// A free ball joint.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultSphericalJointDef() -> m3SphericalJointDef {
    m3SphericalJointDef {
        local_axis_a: AXIS,
        local_axis_b: AXIS,
        internal_value: joint_cookie::<m3SphericalJointDef>(m3_sphericalJoint),
        ..Zeroable::zeroed()
    }
}

/// Creates the joint, and wakes its bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateSphericalJoint(
    world: *mut m3World,
    def: *const m3SphericalJointDef,
    joint_out: *mut m3JointId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateSphericalJoint", world, joint_out, || {
            let def = pointers::input("def", def)?;
            let settings = JointSettings {
                axes: [def.local_axis_a, def.local_axis_b],
                spring: spring!(def, 0.0),
                limit: Limit {
                    enabled: def.enable_limit.get(),
                    lower: def.lower_twist,
                    upper: def.upper_twist,
                },
                cone: Limit { enabled: def.enable_cone.get(), lower: 0.0, upper: def.cone_angle },
                ..common!(def, m3_sphericalJoint)
            };
            command::<m3SphericalJointDef>(def.internal_value, "m3DefaultSphericalJointDef", settings)
        })
    }
}

/// A hinge. Its angle is 0 in the pose that it is created in.
/// Start from `m3DefaultRevoluteJointDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct m3RevoluteJointDef {
    /// A live body; default null.
    pub body_id_a: m3BodyId,
    /// Another one; default null. One of the two must be dynamic.
    pub body_id_b: m3BodyId,
    /// In A's frame, m, within `M3_LOCAL_LIMIT`; default 0.
    pub local_anchor_a: m3Vec3,
    /// The same in B's frame.
    pub local_anchor_b: m3Vec3,
    /// In A's frame, not zero; default (0, 0, 1).
    pub local_axis_a: m3Vec3,
    /// The same in B's frame; default (0, 0, 1).
    pub local_axis_b: m3Vec3,
    /// Pulls the angle to its target; default false.
    pub enable_spring: Flag,
    /// Up to `M3_HERTZ_LIMIT`, and above 0 while the spring is on; default 0.
    pub spring_hertz: f32,
    /// From 0 to `M3_RATIO_LIMIT`; 1 is critical. Default 0.
    pub spring_damping_ratio: f32,
    /// Drives B at `motorSpeed`; default false.
    pub enable_motor: Flag,
    /// rad/s, within `M3_SPEED_LIMIT`; default 0.
    pub motor_speed: f32,
    /// N m, from 0 to `M3_FORCE_LIMIT`; default 0.
    pub max_motor_effort: f32,
    /// Keeps the angle in its range; default false.
    pub enable_limit: Flag,
    /// rad; default 0.
    pub lower_angle: f32,
    /// rad, not under the lower one while the limit is on; default 0.
    pub upper_angle: f32,
    /// Whether the two bodies still collide; default false.
    pub enable_connected_collision: Flag,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

/// A free hinge about z.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultRevoluteJointDef() -> m3RevoluteJointDef {
    m3RevoluteJointDef {
        local_axis_a: AXIS,
        local_axis_b: AXIS,
        internal_value: joint_cookie::<m3RevoluteJointDef>(m3_revoluteJoint),
        ..Zeroable::zeroed()
    }
}

/// Creates the joint, and wakes its bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateRevoluteJoint(
    world: *mut m3World,
    def: *const m3RevoluteJointDef,
    joint_out: *mut m3JointId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateRevoluteJoint", world, joint_out, || {
            let def = pointers::input("def", def)?;
            let settings = JointSettings {
                axes: [def.local_axis_a, def.local_axis_b],
                spring: spring!(def, 0.0),
                motor: motor!(def),
                limit: Limit {
                    enabled: def.enable_limit.get(),
                    lower: def.lower_angle,
                    upper: def.upper_angle,
                },
                ..common!(def, m3_revoluteJoint)
            };
            command::<m3RevoluteJointDef>(def.internal_value, "m3DefaultRevoluteJointDef", settings)
        })
    }
}

/// A slider. Its translation is 0 where the anchors meet.
/// Start from `m3DefaultPrismaticJointDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct m3PrismaticJointDef {
    /// A live body; default null.
    pub body_id_a: m3BodyId,
    /// Another one; default null. One of the two must be dynamic.
    pub body_id_b: m3BodyId,
    /// In A's frame, m, within `M3_LOCAL_LIMIT`; default 0.
    pub local_anchor_a: m3Vec3,
    /// The same in B's frame.
    pub local_anchor_b: m3Vec3,
    /// In A's frame, not zero; default (0, 0, 1).
    pub local_axis_a: m3Vec3,
    /// The same in B's frame; default (0, 0, 1).
    pub local_axis_b: m3Vec3,
    /// Pulls the translation to its target; default false.
    pub enable_spring: Flag,
    /// Up to `M3_HERTZ_LIMIT`, and above 0 while the spring is on; default 0.
    pub spring_hertz: f32,
    /// From 0 to `M3_RATIO_LIMIT`; 1 is critical. Default 0.
    pub spring_damping_ratio: f32,
    /// Drives B at `motorSpeed`; default false.
    pub enable_motor: Flag,
    /// m/s, within `M3_SPEED_LIMIT`; default 0.
    pub motor_speed: f32,
    /// N, from 0 to `M3_FORCE_LIMIT`; default 0.
    pub max_motor_effort: f32,
    /// Keeps the translation in its range; default false.
    pub enable_limit: Flag,
    /// m; default 0.
    pub lower_translation: f32,
    /// m, not under the lower one while the limit is on; default 0.
    pub upper_translation: f32,
    /// Whether the two bodies still collide; default false.
    pub enable_connected_collision: Flag,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

/// A free slider along z.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultPrismaticJointDef() -> m3PrismaticJointDef {
    m3PrismaticJointDef {
        local_axis_a: AXIS,
        local_axis_b: AXIS,
        internal_value: joint_cookie::<m3PrismaticJointDef>(m3_prismaticJoint),
        ..Zeroable::zeroed()
    }
}

/// Creates the joint, and wakes its bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreatePrismaticJoint(
    world: *mut m3World,
    def: *const m3PrismaticJointDef,
    joint_out: *mut m3JointId,
) -> m3Result {
    unsafe {
        guard::create("m3CreatePrismaticJoint", world, joint_out, || {
            let def = pointers::input("def", def)?;
            let settings = JointSettings {
                axes: [def.local_axis_a, def.local_axis_b],
                spring: spring!(def, 0.0),
                motor: motor!(def),
                limit: Limit {
                    enabled: def.enable_limit.get(),
                    lower: def.lower_translation,
                    upper: def.upper_translation,
                },
                ..common!(def, m3_prismaticJoint)
            };
            command::<m3PrismaticJointDef>(def.internal_value, "m3DefaultPrismaticJointDef", settings)
        })
    }
}

/// Holds two bodies in the relative pose that they have when it is created.
/// Start from `m3DefaultWeldJointDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct m3WeldJointDef {
    /// A live body; default null.
    pub body_id_a: m3BodyId,
    /// Another one; default null. One of the two must be dynamic.
    pub body_id_b: m3BodyId,
    /// In A's frame, m, within `M3_LOCAL_LIMIT`; default 0.
    pub local_anchor_a: m3Vec3,
    /// The same in B's frame.
    pub local_anchor_b: m3Vec3,
    /// Whether the two bodies still collide; default false.
    pub enable_connected_collision: Flag,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

/// A weld.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultWeldJointDef() -> m3WeldJointDef {
    m3WeldJointDef { internal_value: joint_cookie::<m3WeldJointDef>(m3_weldJoint), ..Zeroable::zeroed() }
}

/// Creates the joint, and wakes its bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateWeldJoint(
    world: *mut m3World,
    def: *const m3WeldJointDef,
    joint_out: *mut m3JointId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateWeldJoint", world, joint_out, || {
            let def = pointers::input("def", def)?;
            let settings = common!(def, m3_weldJoint);
            command::<m3WeldJointDef>(def.internal_value, "m3DefaultWeldJointDef", settings)
        })
    }
}

/// Keeps two anchors within a range of distances: a rod if its ends are equal, a rope if it starts at 0.
/// Start from `m3DefaultDistanceJointDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct m3DistanceJointDef {
    /// A live body; default null.
    pub body_id_a: m3BodyId,
    /// Another one; default null. One of the two must be dynamic.
    pub body_id_b: m3BodyId,
    /// In A's frame, m, within `M3_LOCAL_LIMIT`; default 0.
    pub local_anchor_a: m3Vec3,
    /// The same in B's frame.
    pub local_anchor_b: m3Vec3,
    /// Where the spring rests, m, 0 or more; default 0. It has no other use.
    pub length: f32,
    /// m, 0 or more; default 0.
    pub min_length: f32,
    /// m, from `minLength` to `M3_JOINT_LEVER_LIMIT`; default 0.
    pub max_length: f32,
    /// Pulls the distance to `length`; default false.
    pub enable_spring: Flag,
    /// Up to `M3_HERTZ_LIMIT`, and above 0 while the spring is on; default 0.
    pub spring_hertz: f32,
    /// From 0 to `M3_RATIO_LIMIT`; 1 is critical. Default 0.
    pub spring_damping_ratio: f32,
    /// Whether the two bodies still collide; default false.
    pub enable_connected_collision: Flag,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

/// A rod of no length.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultDistanceJointDef() -> m3DistanceJointDef {
    m3DistanceJointDef {
        internal_value: joint_cookie::<m3DistanceJointDef>(m3_distanceJoint),
        ..Zeroable::zeroed()
    }
}

/// Creates the joint, and wakes its bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateDistanceJoint(
    world: *mut m3World,
    def: *const m3DistanceJointDef,
    joint_out: *mut m3JointId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateDistanceJoint", world, joint_out, || {
            let def = pointers::input("def", def)?;
            let settings = JointSettings {
                spring: spring!(def, def.length),
                limit: Limit { enabled: true, lower: def.min_length, upper: def.max_length },
                ..common!(def, m3_distanceJoint)
            };
            command::<m3DistanceJointDef>(def.internal_value, "m3DefaultDistanceJointDef", settings)
        })
    }
}
