//! Rigid bodies: their life, and the calls that change them.

use std::ffi::c_char;

use super::{
    guard::{self, m3World},
    pointers::{self, Array},
};
pub use crate::dynamics::{m3_dynamicBody, m3_kinematicBody, m3_staticBody, m3BodyDef, m3BodyType};
use crate::{
    base::{error::m3Result, ids::m3BodyId, limits::M3_MAX_BODY_NAME_BYTES, types::*},
    dynamics::{BodyChange, BodyCommand},
};

unsafe fn change(name: &'static str, world: *mut m3World, id: m3BodyId, change: BodyChange) -> m3Result {
    unsafe { guard::execute(name, world, || Ok(BodyCommand::Change(id, change))) }
}

/// A static body at the origin.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultBodyDef() -> m3BodyDef {
    m3BodyDef::default()
}

/// Creates a body with no shape. While it has none, a dynamic one weighs 1 kg and no torque turns it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateBody(
    world: *mut m3World,
    def: *const m3BodyDef,
    body_out: *mut m3BodyId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateBody", world, body_out, || {
            Ok(BodyCommand::Create(*pointers::input("def", def)?))
        })
    }
}

/// Destroys a body with its shapes and joints, and wakes what it touched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyBody(world: *mut m3World, body: m3BodyId) -> m3Result {
    unsafe { guard::execute("m3DestroyBody", world, || Ok(BodyCommand::Destroy(body))) }
}

/// Changes what moves it. A body with a mesh, a height field or a plane must stay static.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetType(
    world: *mut m3World,
    body: m3BodyId,
    body_type: m3BodyType,
) -> m3Result {
    unsafe { change("m3Body_SetType", world, body, BodyChange::Type(body_type)) }
}

/// Teleports it, keeping its velocities, and wakes what is near its old and its new place.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetTransform(
    world: *mut m3World,
    body: m3BodyId,
    position: m3Pos3,
    rotation: m3Quat,
) {
    unsafe {
        change(
            "m3Body_SetTransform",
            world,
            body,
            BodyChange::Transform(m3Transform { p: position, q: rotation }),
        )
    };
}

/// Gives a kinematic body the velocities that land it there at the end of the next step. It keeps them after.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetTargetTransform(
    world: *mut m3World,
    body: m3BodyId,
    position: m3Pos3,
    rotation: m3Quat,
) -> m3Result {
    unsafe {
        change(
            "m3Body_SetTargetTransform",
            world,
            body,
            BodyChange::Target(m3Transform { p: position, q: rotation }),
        )
    }
}

/// Names it with up to `M3_MAX_BODY_NAME_BYTES` bytes; no terminator is needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetName(
    world: *mut m3World,
    body: m3BodyId,
    name: *const c_char,
    byte_count: i32,
) -> m3Result {
    unsafe {
        guard::execute("m3Body_SetName", world, || {
            let name =
                Array("name", "byteCount", M3_MAX_BODY_NAME_BYTES).input(name.cast::<u8>(), byte_count)?;
            Ok(BodyCommand::Change(body, BodyChange::Name(name.into())))
        })
    }
}

/// Sets the velocity of its centre of mass, m/s. Any but zero wakes it. Not for a static body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetLinearVelocity(world: *mut m3World, body: m3BodyId, velocity: m3Vec3) {
    unsafe { change("m3Body_SetLinearVelocity", world, body, BodyChange::LinearVelocity(velocity)) };
}

/// Sets its spin, rad/s. Any but zero wakes it. Not for a static body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetAngularVelocity(world: *mut m3World, body: m3BodyId, velocity: m3Vec3) {
    unsafe { change("m3Body_SetAngularVelocity", world, body, BodyChange::AngularVelocity(velocity)) };
}

/// Adds a force, N, at a dynamic body's centre of mass for the whole of the next step. Any but zero wakes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_ApplyForce(world: *mut m3World, body: m3BodyId, force: m3Vec3) {
    unsafe { change("m3Body_ApplyForce", world, body, BodyChange::Force(force, None)) };
}

/// Adds a torque, N m, in the same way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_ApplyTorque(world: *mut m3World, body: m3BodyId, torque: m3Vec3) {
    unsafe { change("m3Body_ApplyTorque", world, body, BodyChange::Torque(torque)) };
}

/// Adds a force at a world point in the same way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_ApplyForceAtPoint(
    world: *mut m3World,
    body: m3BodyId,
    force: m3Vec3,
    point: m3Pos3,
) {
    unsafe { change("m3Body_ApplyForceAtPoint", world, body, BodyChange::Force(force, Some(point))) };
}

/// Changes a dynamic body's momentum at once, N s. Any impulse but zero wakes it. One that would take
/// its velocity or its spin past `M3_SPEED_LIMIT` is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_ApplyLinearImpulse(world: *mut m3World, body: m3BodyId, impulse: m3Vec3) {
    unsafe { change("m3Body_ApplyLinearImpulse", world, body, BodyChange::Impulse(impulse, None)) };
}

/// Changes its angular momentum in the same way, N m s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_ApplyAngularImpulse(world: *mut m3World, body: m3BodyId, impulse: m3Vec3) {
    unsafe { change("m3Body_ApplyAngularImpulse", world, body, BodyChange::AngularImpulse(impulse)) };
}

/// Applies an impulse at a world point in the same way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_ApplyLinearImpulseAtPoint(
    world: *mut m3World,
    body: m3BodyId,
    impulse: m3Vec3,
    point: m3Pos3,
) {
    unsafe {
        change("m3Body_ApplyLinearImpulseAtPoint", world, body, BodyChange::Impulse(impulse, Some(point)))
    };
}

/// Sets `gravityScale`; a change wakes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetGravityScale(world: *mut m3World, body: m3BodyId, scale: f32) {
    unsafe { change("m3Body_SetGravityScale", world, body, BodyChange::GravityScale(scale)) };
}

/// Sets `linearDamping`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetLinearDamping(world: *mut m3World, body: m3BodyId, damping: f32) {
    unsafe { change("m3Body_SetLinearDamping", world, body, BodyChange::LinearDamping(damping)) };
}

/// Sets `angularDamping`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetAngularDamping(world: *mut m3World, body: m3BodyId, damping: f32) {
    unsafe { change("m3Body_SetAngularDamping", world, body, BodyChange::AngularDamping(damping)) };
}

/// Sets `userData`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetUserData(world: *mut m3World, body: m3BodyId, user_data: u64) {
    unsafe { change("m3Body_SetUserData", world, body, BodyChange::UserData(user_data)) };
}

/// Sets `motionLocks`; a change wakes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetMotionLocks(world: *mut m3World, body: m3BodyId, locks: m3MotionLocks) {
    unsafe { change("m3Body_SetMotionLocks", world, body, BodyChange::Locks(locks)) };
}

/// Takes it out of the simulation and of queries, or puts it back. A disabled body drops the forces that it
/// was given, and takes no more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_Enable(world: *mut m3World, body: m3BodyId, enable: Flag) {
    unsafe { change("m3Body_Enable", world, body, BodyChange::Enabled(enable.get())) };
}

/// Sets `enableBullet`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_EnableBullet(world: *mut m3World, body: m3BodyId, enable: Flag) {
    unsafe { change("m3Body_EnableBullet", world, body, BodyChange::Bullet(enable.get())) };
}

/// Sets `enableFastRotation`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_EnableFastRotation(world: *mut m3World, body: m3BodyId, enable: Flag) {
    unsafe { change("m3Body_EnableFastRotation", world, body, BodyChange::FastRotation(enable.get())) };
}

/// Sets `enableSleep`; false wakes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_EnableSleep(world: *mut m3World, body: m3BodyId, enable: Flag) {
    unsafe { change("m3Body_EnableSleep", world, body, BodyChange::MaySleep(enable.get())) };
}

/// Sets `sleepThreshold`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetSleepThreshold(world: *mut m3World, body: m3BodyId, threshold: f32) {
    unsafe { change("m3Body_SetSleepThreshold", world, body, BodyChange::SleepThreshold(threshold)) };
}

/// Wakes a dynamic body, or stops it and puts it to sleep. An awake neighbour wakes it again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetAwake(world: *mut m3World, body: m3BodyId, awake: Flag) {
    unsafe { change("m3Body_SetAwake", world, body, BodyChange::Awake(awake.get())) };
}
