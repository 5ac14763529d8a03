//! What can be asked of a joint. A refusal gives zero, or the identity.

use super::{access, guard::m3World, pointers};
use crate::{
    base::{
        check::Check,
        flight::Motion,
        ids::{m3BodyId, m3JointId},
        types::{m3Quat, m3Vec3},
    },
    dynamics::{
        Joint, Limit, m3_distanceJoint, m3_prismaticJoint, m3_revoluteJoint, m3_sphericalJoint, m3JointType,
    },
};

unsafe fn inspect<T: Default>(
    name: &'static str,
    world: *const m3World,
    id: m3JointId,
    read: impl FnOnce(&Joint) -> T,
) -> T {
    unsafe { access::get(name, world, |world| world.dynamics.joints.get(id).map(read)) }
}

unsafe fn measure(
    name: &'static str,
    world: *const m3World,
    id: m3JointId,
    read: fn(&Joint, [&Motion; 2]) -> f64,
) -> f32 {
    unsafe {
        access::get(name, world, |world| {
            let joint = world.dynamics.joints.get(id)?;
            Ok(read(joint, world.dynamics.ends_of(joint)) as f32)
        })
    }
}

/// For a setting that only one type has.
unsafe fn inspect_as<T: Default>(
    name: &'static str,
    world: *const m3World,
    (id, kind): (m3JointId, m3JointType),
    read: impl FnOnce(&Joint) -> T,
) -> T {
    unsafe {
        access::get(name, world, |world| {
            let joint = world.dynamics.joints.get(id)?;
            Check::new()
                .require(joint.settings.kind == kind, "this type of joint has no such setting")
                .finish()?;
            Ok(read(joint))
        })
    }
}

unsafe fn offer_both<T>([first, second]: [T; 2], first_out: *mut T, second_out: *mut T) {
    unsafe {
        pointers::offer(first_out, first);
        pointers::offer(second_out, second);
    }
}

/// A distance joint's range is no limit.
fn limit_of(joint: &Joint) -> Limit {
    if joint.settings.kind == m3_distanceJoint { Limit::default() } else { joint.settings.limit }
}

fn range_of(limit: Limit) -> [f32; 2] {
    [limit.lower, limit.upper]
}

/// How it holds its bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetType(world: *const m3World, joint: m3JointId) -> m3JointType {
    unsafe { inspect("m3Joint_GetType", world, joint, |joint| joint.settings.kind) }
}

/// Its `bodyIdA`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetBodyA(world: *const m3World, joint: m3JointId) -> m3BodyId {
    unsafe { inspect("m3Joint_GetBodyA", world, joint, |joint| joint.settings.bodies[0]) }
}

/// Its `bodyIdB`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetBodyB(world: *const m3World, joint: m3JointId) -> m3BodyId {
    unsafe { inspect("m3Joint_GetBodyB", world, joint, |joint| joint.settings.bodies[1]) }
}

/// The size of the force that it carried at the end of the last step that moved it, N.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetReactionForce(world: *const m3World, joint: m3JointId) -> f32 {
    unsafe { inspect("m3Joint_GetReactionForce", world, joint, |joint| joint.force) }
}

/// The same for the torque about its anchor, N m.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetReactionTorque(world: *const m3World, joint: m3JointId) -> f32 {
    unsafe { inspect("m3Joint_GetReactionTorque", world, joint, |joint| joint.torque) }
}

/// How far B has turned about the axis since the joint was created, from -pi to pi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetAngle(world: *const m3World, joint: m3JointId) -> f32 {
    unsafe { measure("m3Joint_GetAngle", world, joint, Joint::angle) }
}

/// How far B's anchor lies from A's along the axis, m; for a distance joint, its length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetTranslation(world: *const m3World, joint: m3JointId) -> f32 {
    unsafe { measure("m3Joint_GetTranslation", world, joint, Joint::translation) }
}

/// Its `localAnchorA` and `localAnchorB`. Either pointer may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetLocalAnchors(
    world: *const m3World,
    joint: m3JointId,
    anchor_a_out: *mut m3Vec3,
    anchor_b_out: *mut m3Vec3,
) {
    unsafe {
        let both = inspect("m3Joint_GetLocalAnchors", world, joint, |joint| joint.settings.anchors);
        offer_both(both, anchor_a_out, anchor_b_out);
    }
}

/// Its frame on each body, with z along the axis. They agree at an angle of 0, and a distance joint's are the
/// identity. Either pointer may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetLocalFrames(
    world: *const m3World,
    joint: m3JointId,
    frame_a_out: *mut m3Quat,
    frame_b_out: *mut m3Quat,
) {
    unsafe {
        let both = inspect("m3Joint_GetLocalFrames", world, joint, |joint| {
            joint.local_frames().map(|frame| frame.as_quat().into())
        });
        offer_both(both, frame_a_out, frame_b_out);
    }
}

/// Its `enableConnectedCollision`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_IsConnectedCollisionEnabled(
    world: *const m3World,
    joint: m3JointId,
) -> bool {
    unsafe { inspect("m3Joint_IsConnectedCollisionEnabled", world, joint, |joint| joint.settings.collides) }
}

/// Its `enableLimit`; false if its type has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_IsLimitEnabled(world: *const m3World, joint: m3JointId) -> bool {
    unsafe { inspect("m3Joint_IsLimitEnabled", world, joint, |joint| limit_of(joint).enabled) }
}

/// The range of its twist, angle or translation; 0 if its type has none. Either pointer may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetLimits(
    world: *const m3World,
    joint: m3JointId,
    lower_out: *mut f32,
    upper_out: *mut f32,
) {
    unsafe {
        let both = inspect("m3Joint_GetLimits", world, joint, |joint| range_of(limit_of(joint)));
        offer_both(both, lower_out, upper_out);
    }
}

/// Its `enableMotor`; false if its type has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_IsMotorEnabled(world: *const m3World, joint: m3JointId) -> bool {
    unsafe { inspect("m3Joint_IsMotorEnabled", world, joint, |joint| joint.settings.motor.enabled) }
}

/// Its `motorSpeed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetMotorSpeed(world: *const m3World, joint: m3JointId) -> f32 {
    unsafe { inspect("m3Joint_GetMotorSpeed", world, joint, |joint| joint.settings.motor.speed) }
}

/// Its `maxMotorEffort`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetMaxMotorEffort(world: *const m3World, joint: m3JointId) -> f32 {
    unsafe { inspect("m3Joint_GetMaxMotorEffort", world, joint, |joint| joint.settings.motor.max_effort) }
}

/// Its `enableSpring`; false for a weld.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_IsSpringEnabled(world: *const m3World, joint: m3JointId) -> bool {
    unsafe { inspect("m3Joint_IsSpringEnabled", world, joint, |joint| joint.settings.spring.enabled) }
}

/// Its `springHertz`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetSpringHertz(world: *const m3World, joint: m3JointId) -> f32 {
    unsafe { inspect("m3Joint_GetSpringHertz", world, joint, |joint| joint.settings.spring.hertz) }
}

/// Its `springDampingRatio`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetSpringDampingRatio(world: *const m3World, joint: m3JointId) -> f32 {
    unsafe {
        inspect("m3Joint_GetSpringDampingRatio", world, joint, |joint| joint.settings.spring.damping_ratio)
    }
}

/// The force and the torque that break it; 0 is no limit. Either pointer may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetBreakLimits(
    world: *const m3World,
    joint: m3JointId,
    max_force_out: *mut f32,
    max_torque_out: *mut f32,
) {
    unsafe {
        let both = inspect("m3Joint_GetBreakLimits", world, joint, |joint| {
            [joint.settings.break_force, joint.settings.break_torque]
        });
        offer_both(both, max_force_out, max_torque_out);
    }
}

/// Where a prismatic joint's spring rests, m.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Joint_GetTargetTranslation(world: *const m3World, joint: m3JointId) -> f32 {
    unsafe {
        inspect_as("m3Joint_GetTargetTranslation", world, (joint, m3_prismaticJoint), |joint| {
            joint.settings.spring.target
        })
    }
}

/// Its `minLength` and `maxLength`. Either pointer may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DistanceJoint_GetLengthRange(
    world: *const m3World,
    joint: m3JointId,
    min_length_out: *mut f32,
    max_length_out: *mut f32,
) {
    unsafe {
        let both = inspect_as("m3DistanceJoint_GetLengthRange", world, (joint, m3_distanceJoint), |joint| {
            range_of(joint.settings.limit)
        });
        offer_both(both, min_length_out, max_length_out);
    }
}

/// Its `length`, at which its spring rests.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DistanceJoint_GetLength(world: *const m3World, joint: m3JointId) -> f32 {
    unsafe {
        inspect_as("m3DistanceJoint_GetLength", world, (joint, m3_distanceJoint), |joint| {
            joint.settings.spring.target
        })
    }
}

/// Where its spring rests, rad.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3RevoluteJoint_GetTargetAngle(world: *const m3World, joint: m3JointId) -> f32 {
    unsafe {
        inspect_as("m3RevoluteJoint_GetTargetAngle", world, (joint, m3_revoluteJoint), |joint| {
            joint.settings.spring.target
        })
    }
}

/// Where its spring rests.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3SphericalJoint_GetTargetRotation(
    world: *const m3World,
    joint: m3JointId,
) -> m3Quat {
    unsafe {
        inspect_as("m3SphericalJoint_GetTargetRotation", world, (joint, m3_sphericalJoint), |joint| {
            joint.target_rotation
        })
    }
}

/// Its `enableCone`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3SphericalJoint_IsConeEnabled(world: *const m3World, joint: m3JointId) -> bool {
    unsafe {
        inspect_as("m3SphericalJoint_IsConeEnabled", world, (joint, m3_sphericalJoint), |joint| {
            joint.settings.cone.enabled
        })
    }
}

/// Its `coneAngle`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3SphericalJoint_GetConeAngle(world: *const m3World, joint: m3JointId) -> f32 {
    unsafe {
        inspect_as("m3SphericalJoint_GetConeAngle", world, (joint, m3_sphericalJoint), |joint| {
            joint.settings.cone.upper
        })
    }
}
