//! The world: its life, its step and its settings.

use std::ptr;

use super::{
    access,
    guard::{self, m3World},
    pointers,
    world_def::m3WorldDef,
};
use crate::{
    base::{
        error::m3Result,
        types::{Flag, m3Vec3},
    },
    world::WorldCommand,
};

/// Creates a world. On a refusal `*worldOut` is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateWorld(def: *const m3WorldDef, world_out: *mut *mut m3World) -> m3Result {
    guard::code(guard::call("m3CreateWorld", || unsafe {
        let out = pointers::output("worldOut", world_out)?.write(ptr::null_mut());
        *out = Box::into_raw(Box::new(m3World::new(pointers::input("def", def)?.to_world()?)));
        Ok(())
    }))
}

/// Destroys a world and all that is in it. Null does nothing, and so does a call from one of its task hooks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyWorld(world: *mut m3World) {
    if !world.is_null() && unsafe { guard::write("m3DestroyWorld", world, |_| Ok(())) }.is_ok() {
        drop(unsafe { Box::from_raw(world) });
    }
}

/// Advances the clock and then the bodies by `dt` seconds, from `M3_MIN_STEP` to `M3_STEP_LIMIT`, in 1 to
/// `M3_MAX_SUBSTEPS` substeps. The usual call is 1/60 and 4. It is `m3_errorCapacity` if there is no memory for the
/// shapes that overlap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_Step(world: *mut m3World, dt: f32, substep_count: i32) -> m3Result {
    unsafe {
        guard::execute("m3World_Step", world, || Ok(WorldCommand::Step { dt, substeps: substep_count }))
    }
}

/// Sets gravity, m/s2, each component within `M3_ACCEL_LIMIT`. It wakes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SetGravity(world: *mut m3World, gravity: m3Vec3) {
    unsafe { guard::execute("m3World_SetGravity", world, || Ok(WorldCommand::SetGravity(gravity.into()))) };
}

/// Gravity, m/s2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetGravity(world: *const m3World) -> m3Vec3 {
    unsafe { guard::read("m3World_GetGravity", world, |world| Ok(world.env.gravity().into())) }
        .unwrap_or_default()
}

/// Sets `maximumLinearSpeed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SetMaximumLinearSpeed(world: *mut m3World, speed: f32) {
    unsafe {
        guard::execute("m3World_SetMaximumLinearSpeed", world, || Ok(WorldCommand::MaximumLinearSpeed(speed)))
    };
}

/// Sets `maximumAngularSpeed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SetMaximumAngularSpeed(world: *mut m3World, speed: f32) {
    unsafe {
        guard::execute("m3World_SetMaximumAngularSpeed", world, || {
            Ok(WorldCommand::MaximumAngularSpeed(speed))
        })
    };
}

/// Sets `enableSleep`; false wakes every body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_EnableSleep(world: *mut m3World, enable: Flag) {
    unsafe { guard::execute("m3World_EnableSleep", world, || Ok(WorldCommand::Sleep(enable.get()))) };
}

/// Sets `enableContinuous`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_EnableContinuous(world: *mut m3World, enable: Flag) {
    unsafe {
        guard::execute("m3World_EnableContinuous", world, || Ok(WorldCommand::Continuous(enable.get())))
    };
}

/// Sets `contactHertz`, `contactDampingRatio` and `contactPushMaxSpeed`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SetContactTuning(
    world: *mut m3World,
    hertz: f32,
    damping_ratio: f32,
    push_max_speed: f32,
) {
    unsafe {
        guard::execute("m3World_SetContactTuning", world, || {
            Ok(WorldCommand::ContactTuning { hertz, damping_ratio, push_max_speed })
        })
    };
}

/// Sets `restitutionThreshold`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SetRestitutionThreshold(world: *mut m3World, speed: f32) {
    unsafe {
        guard::execute("m3World_SetRestitutionThreshold", world, || {
            Ok(WorldCommand::RestitutionThreshold(speed))
        })
    };
}

/// Sets `hitEventThreshold`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SetHitEventThreshold(world: *mut m3World, speed: f32) {
    unsafe {
        guard::execute("m3World_SetHitEventThreshold", world, || Ok(WorldCommand::HitEventThreshold(speed)))
    };
}

/// Builds the tree of shapes afresh, which can speed up queries after a level is loaded. No result changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_RebuildBroadphase(world: *mut m3World) -> m3Result {
    unsafe { guard::execute("m3World_RebuildBroadphase", world, || Ok(WorldCommand::RebuildBroadPhase)) }
}

/// Its `enableSleep`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_IsSleepEnabled(world: *const m3World) -> bool {
    unsafe { access::get("m3World_IsSleepEnabled", world, |world| Ok(world.dynamics.tuning.sleep)) }
}

/// Its `enableContinuous`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_IsContinuousEnabled(world: *const m3World) -> bool {
    unsafe { access::get("m3World_IsContinuousEnabled", world, |world| Ok(world.dynamics.tuning.continuous)) }
}

/// How many steps it has taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetStepCount(world: *const m3World) -> u64 {
    unsafe { access::get("m3World_GetStepCount", world, |world| Ok(world.step_count)) }
}

/// A hash of the simulated state, the same on every platform, without user data and names. 0 on a refusal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_Hash(world: *const m3World) -> u64 {
    unsafe { access::get("m3World_Hash", world, |world| Ok(world.hash())) }
}
