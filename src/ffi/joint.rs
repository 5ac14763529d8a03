//! The calls that change a joint. A setting that its type lacks is refused, and a change wakes its bodies.

use super::{
    access,
    guard::{self, m3World},
};
pub use crate::dynamics::{
    m3_distanceJoint, m3_prismaticJoint, m3_revoluteJoint, m3_sphericalJoint, m3_weldJoint, m3JointType,
};
use crate::{
    base::{
        error::m3Result,
        ids::m3JointId,
        types::{Flag, m3Quat},
    },
    dynamics::{JointChange, JointCommand},
};

unsafe fn change(name: &'static str, world: *mut m3World, id: m3JointId, change: JointChange) -> m3Result {
    unsafe { guard::execute(name, world, || Ok(JointCommand::Change(id, change))) }
}

/// Destroys a joint, and wakes its bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyJoint(world: *mut m3World, joint: m3JointId) -> m3Result {
    unsafe { guard::execute("m3DestroyJoint", world, || Ok(JointCommand::Destroy(joint))) }
}

/// Whether the id names a live joint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_IsValid(world: *const m3World, joint: m3JointId) -> bool {
    unsafe { access::get("m3Joint_IsValid", world, |world| Ok(world.dynamics.joints.contains(joint))) }
}

/// Sets `enableLimit` of a spherical, revolute or prismatic joint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_EnableLimit(world: *mut m3World, joint: m3JointId, enable: Flag) {
    unsafe { change("m3Joint_EnableLimit", world, joint, JointChange::EnableLimit(enable.get())) };
}

/// Sets the range of its twist, angle or translation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_SetLimits(world: *mut m3World, joint: m3JointId, lower: f32, upper: f32) {
    unsafe { change("m3Joint_SetLimits", world, joint, JointChange::Limits(lower, upper)) };
}

/// Sets `enableMotor` of a revolute or prismatic joint.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_EnableMotor(world: *mut m3World, joint: m3JointId, enable: Flag) {
    unsafe { change("m3Joint_EnableMotor", world, joint, JointChange::EnableMotor(enable.get())) };
}

/// Sets `motorSpeed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_SetMotorSpeed(world: *mut m3World, joint: m3JointId, speed: f32) {
    unsafe { change("m3Joint_SetMotorSpeed", world, joint, JointChange::MotorSpeed(speed)) };
}

/// Sets `maxMotorEffort`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_SetMaxMotorEffort(world: *mut m3World, joint: m3JointId, effort: f32) {
    unsafe { change("m3Joint_SetMaxMotorEffort", world, joint, JointChange::MaxMotorEffort(effort)) };
}

/// Sets `enableSpring` of any joint but a weld. Set its frequency first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_EnableSpring(world: *mut m3World, joint: m3JointId, enable: Flag) {
    unsafe { change("m3Joint_EnableSpring", world, joint, JointChange::EnableSpring(enable.get())) };
}

/// Sets `springHertz`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_SetSpringHertz(world: *mut m3World, joint: m3JointId, hertz: f32) {
    unsafe { change("m3Joint_SetSpringHertz", world, joint, JointChange::SpringHertz(hertz)) };
}

/// Sets `springDampingRatio`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_SetSpringDampingRatio(world: *mut m3World, joint: m3JointId, ratio: f32) {
    unsafe { change("m3Joint_SetSpringDampingRatio", world, joint, JointChange::SpringDampingRatio(ratio)) };
}

/// A step that ends with more than this reaction, N or N m, destroys the joint, which `m3World_GetJointEvents`
/// then reports. 0, the default, is no limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_SetBreakLimits(
    world: *mut m3World,
    joint: m3JointId,
    max_force: f32,
    max_torque: f32,
) {
    unsafe {
        change("m3Joint_SetBreakLimits", world, joint, JointChange::BreakLimits(max_force, max_torque))
    };
}

/// Sets `minLength` and `maxLength`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DistanceJoint_SetLengthRange(
    world: *mut m3World,
    joint: m3JointId,
    min_length: f32,
    max_length: f32,
) {
    unsafe {
        change(
            "m3DistanceJoint_SetLengthRange",
            world,
            joint,
            JointChange::LengthRange(min_length, max_length),
        )
    };
}

/// Sets `length`, at which its spring rests.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DistanceJoint_SetLength(world: *mut m3World, joint: m3JointId, length: f32) {
    unsafe { change("m3DistanceJoint_SetLength", world, joint, JointChange::Length(length)) };
}

/// Sets the angle at which its spring rests, rad; it starts at 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3RevoluteJoint_SetTargetAngle(world: *mut m3World, joint: m3JointId, angle: f32) {
    unsafe { change("m3RevoluteJoint_SetTargetAngle", world, joint, JointChange::TargetAngle(angle)) };
}

/// Sets the translation at which a prismatic joint's spring rests, m; it starts at 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_SetTargetTranslation(
    world: *mut m3World,
    joint: m3JointId,
    translation: f32,
) {
    unsafe {
        change("m3Joint_SetTargetTranslation", world, joint, JointChange::TargetTranslation(translation))
    };
}

/// Sets where its spring rests: the rotation of B's frame in A's, which starts as the identity. See
/// `m3Joint_GetLocalFrames`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3SphericalJoint_SetTargetRotation(
    world: *mut m3World,
    joint: m3JointId,
    target: m3Quat,
) {
    unsafe {
        change("m3SphericalJoint_SetTargetRotation", world, joint, JointChange::TargetRotation(target))
    };
}

/// Sets `enableCone`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3SphericalJoint_EnableCone(world: *mut m3World, joint: m3JointId, enable: Flag) {
    unsafe { change("m3SphericalJoint_EnableCone", world, joint, JointChange::EnableCone(enable.get())) };
}

/// Sets `coneAngle`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3SphericalJoint_SetConeAngle(world: *mut m3World, joint: m3JointId, angle: f32) {
    unsafe { change("m3SphericalJoint_SetConeAngle", world, joint, JointChange::ConeAngle(angle)) };
}

/// Sets `enableConnectedCollision`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_EnableConnectedCollision(
    world: *mut m3World,
    joint: m3JointId,
    enable: Flag,
) {
    unsafe { change("m3Joint_EnableConnectedCollision", world, joint, JointChange::Collides(enable.get())) };
}
