//! What can be asked of a rigid body. A refusal gives zero, or the identity.

use std::ffi::c_char;

use glam::DVec3;

use super::{access, guard::m3World};
pub use crate::dynamics::m3ContactData;
use crate::{
    base::{check::Check, ids::*, types::*},
    dynamics::{Body, m3BodyType},
};

unsafe fn inspect<T: Default>(
    name: &'static str,
    world: *const m3World,
    id: m3BodyId,
    read: impl FnOnce(&Body) -> T,
) -> T {
    unsafe { access::get(name, world, |world| world.dynamics.bodies.get(id).map(read)) }
}

/// Maps a point or a vector between the body's frame and the world's.
unsafe fn convert<T: Default + From<DVec3>>(
    name: &'static str,
    world: *const m3World,
    id: m3BodyId,
    value: DVec3,
    map: fn(&Body, DVec3) -> DVec3,
) -> T {
    unsafe {
        access::get(name, world, |world| {
            let body = world.dynamics.bodies.get(id)?;
            Check::new().position("the point or vector", value).finish()?;
            Ok(map(body, value).into())
        })
    }
}

/// Whether the id names a live body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_IsValid(world: *const m3World, body: m3BodyId) -> bool {
    unsafe { access::get("m3Body_IsValid", world, |world| Ok(world.dynamics.bodies.contains(body))) }
}

/// False only for a dynamic body that sleeps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_IsAwake(world: *const m3World, body: m3BodyId) -> bool {
    unsafe { inspect("m3Body_IsAwake", world, body, |body| !body.asleep) }
}

/// Its `enable`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_IsEnabled(world: *const m3World, body: m3BodyId) -> bool {
    unsafe { inspect("m3Body_IsEnabled", world, body, |body| body.enabled) }
}

/// Its `enableSleep`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_IsSleepEnabled(world: *const m3World, body: m3BodyId) -> bool {
    unsafe { inspect("m3Body_IsSleepEnabled", world, body, |body| body.settings.may_sleep) }
}

/// Its `enableBullet`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_IsBulletEnabled(world: *const m3World, body: m3BodyId) -> bool {
    unsafe { inspect("m3Body_IsBulletEnabled", world, body, |body| body.settings.bullet) }
}

/// Its `enableFastRotation`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_IsFastRotationEnabled(world: *const m3World, body: m3BodyId) -> bool {
    unsafe { inspect("m3Body_IsFastRotationEnabled", world, body, |body| body.settings.fast_rotation) }
}

/// What moves it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetType(world: *const m3World, body: m3BodyId) -> m3BodyType {
    unsafe { inspect("m3Body_GetType", world, body, |body| body.kind) }
}

/// Where its origin is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetPosition(world: *const m3World, body: m3BodyId) -> m3Pos3 {
    unsafe { inspect("m3Body_GetPosition", world, body, |body| body.motion.position.into()) }
}

/// How it is turned.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetRotation(world: *const m3World, body: m3BodyId) -> m3Quat {
    unsafe { inspect("m3Body_GetRotation", world, body, |body| body.transform().q) }
}

/// Its position and rotation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetTransform(world: *const m3World, body: m3BodyId) -> m3Transform {
    unsafe { inspect("m3Body_GetTransform", world, body, Body::transform) }
}

/// Its centre of mass in the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetWorldCenterOfMass(world: *const m3World, body: m3BodyId) -> m3Pos3 {
    unsafe { inspect("m3Body_GetWorldCenterOfMass", world, body, |body| body.center().into()) }
}

/// Its centre of mass in its own frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetLocalCenter(world: *const m3World, body: m3BodyId) -> m3Vec3 {
    unsafe { inspect("m3Body_GetLocalCenter", world, body, |body| body.mass.center.into()) }
}

/// The velocity of its centre of mass, m/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetLinearVelocity(world: *const m3World, body: m3BodyId) -> m3Vec3 {
    unsafe { inspect("m3Body_GetLinearVelocity", world, body, |body| body.motion.velocity.into()) }
}

/// Its spin, rad/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetAngularVelocity(world: *const m3World, body: m3BodyId) -> m3Vec3 {
    unsafe { inspect("m3Body_GetAngularVelocity", world, body, |body| body.motion.spin.into()) }
}

/// Its mass, kg; 0 unless it is dynamic.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetMass(world: *const m3World, body: m3BodyId) -> f32 {
    unsafe { inspect("m3Body_GetMass", world, body, |body| body.mass.mass as f32) }
}

/// Its inertia about its centre of mass, in its own frame, kg m2; 0 unless it is dynamic.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetCentralInertia(world: *const m3World, body: m3BodyId) -> m3Mat3 {
    unsafe { inspect("m3Body_GetCentralInertia", world, body, |body| body.mass.inertia().as_mat3().into()) }
}

/// Its `gravityScale`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetGravityScale(world: *const m3World, body: m3BodyId) -> f32 {
    unsafe { inspect("m3Body_GetGravityScale", world, body, |body| body.settings.gravity_scale) }
}

/// Its `linearDamping`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetLinearDamping(world: *const m3World, body: m3BodyId) -> f32 {
    unsafe { inspect("m3Body_GetLinearDamping", world, body, |body| body.settings.linear_damping) }
}

/// Its `angularDamping`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetAngularDamping(world: *const m3World, body: m3BodyId) -> f32 {
    unsafe { inspect("m3Body_GetAngularDamping", world, body, |body| body.settings.angular_damping) }
}

/// The threshold in force, m/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetSleepThreshold(world: *const m3World, body: m3BodyId) -> f32 {
    unsafe { inspect("m3Body_GetSleepThreshold", world, body, |body| body.settings.sleep_speed()) }
}

/// Its `userData`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetUserData(world: *const m3World, body: m3BodyId) -> u64 {
    unsafe { inspect("m3Body_GetUserData", world, body, |body| body.user_data) }
}

/// Its `motionLocks`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetMotionLocks(world: *const m3World, body: m3BodyId) -> m3MotionLocks {
    unsafe { inspect("m3Body_GetMotionLocks", world, body, |body| body.settings.locks) }
}

/// A point of its frame, in the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetWorldPoint(
    world: *const m3World,
    body: m3BodyId,
    local_point: m3Vec3,
) -> m3Pos3 {
    unsafe {
        convert("m3Body_GetWorldPoint", world, body, local_point.into(), |body, point| {
            body.motion.point(point)
        })
    }
}

/// A point of the world, in its frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetLocalPoint(
    world: *const m3World,
    body: m3BodyId,
    world_point: m3Pos3,
) -> m3Vec3 {
    unsafe {
        convert("m3Body_GetLocalPoint", world, body, world_point.into(), |body, point| {
            body.motion.rotation.conjugate() * (point - body.motion.position)
        })
    }
}

/// A vector of its frame, in the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetWorldVector(
    world: *const m3World,
    body: m3BodyId,
    local_vector: m3Vec3,
) -> m3Vec3 {
    unsafe {
        convert("m3Body_GetWorldVector", world, body, local_vector.into(), |body, vector| {
            body.motion.rotation * vector
        })
    }
}

/// A vector of the world, in its frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetLocalVector(
    world: *const m3World,
    body: m3BodyId,
    world_vector: m3Vec3,
) -> m3Vec3 {
    unsafe {
        convert("m3Body_GetLocalVector", world, body, world_vector.into(), |body, vector| {
            body.motion.rotation.conjugate() * vector
        })
    }
}

/// Its velocity at a point of the world, m/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetWorldPointVelocity(
    world: *const m3World,
    body: m3BodyId,
    world_point: m3Pos3,
) -> m3Vec3 {
    unsafe { convert("m3Body_GetWorldPointVelocity", world, body, world_point.into(), Body::velocity_at) }
}

/// The world velocity of a point of its frame, m/s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetLocalPointVelocity(
    world: *const m3World,
    body: m3BodyId,
    local_point: m3Vec3,
) -> m3Vec3 {
    unsafe {
        convert("m3Body_GetLocalPointVelocity", world, body, local_point.into(), |body, point| {
            body.velocity_at(body.motion.point(point))
        })
    }
}

/// The box around its shapes, margins included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_ComputeAabb(world: *const m3World, body: m3BodyId) -> m3WorldAabb {
    unsafe { access::get("m3Body_ComputeAabb", world, |world| world.dynamics.body_bounds(body)) }
}

/// Lists its shapes, oldest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetShapes(
    world: *const m3World,
    body: m3BodyId,
    shapes: *mut m3ShapeId,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Body_GetShapes", world, (shapes, capacity), |world| {
            Ok(world.dynamics.bodies.get(body)?.shapes.clone())
        })
    }
}

/// Lists its joints, oldest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetJoints(
    world: *const m3World,
    body: m3BodyId,
    joints: *mut m3JointId,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Body_GetJoints", world, (joints, capacity), |world| {
            Ok(world.dynamics.bodies.get(body)?.joints.clone())
        })
    }
}

/// Lists the contacts of its shapes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetContactData(
    world: *const m3World,
    body: m3BodyId,
    contacts: *mut m3ContactData,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Body_GetContactData", world, (contacts, capacity), |world| {
            world.dynamics.contacts_of(body)
        })
    }
}

/// Lists the bytes of its name, with no terminator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetName(
    world: *const m3World,
    body: m3BodyId,
    name: *mut c_char,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Body_GetName", world, (name, capacity), |world| {
            Ok(bytemuck::cast_slice(&world.dynamics.bodies.get(body)?.name).to_vec())
        })
    }
}
