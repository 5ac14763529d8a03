//! Wakes and splashes.

use super::{
    access,
    guard::{self, m3World},
    pointers::Array,
    water_state::edit,
};
use crate::{
    base::{
        error::m3Result,
        ids::m3WaterId,
        types::{Flag, m3Pos3},
    },
    forces::{m3FloaterMemory, m3FloaterState, m3FluidReport},
    medium::{LifeEdit, WaterEdit},
    rules::check_step,
    world::MediumCommand,
};

/// Sets `wakes`. Turning them off stills the water at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_SetWakes(world: *mut m3World, water: m3WaterId, wakes: Flag) -> m3Result {
    unsafe { edit("m3Water_SetWakes", world, water, || Ok(WaterEdit::Life(LifeEdit::Wakes(wakes.get())))) }
}

/// Its `wakes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_HasWakes(world: *const m3World, water: m3WaterId) -> bool {
    unsafe {
        access::get("m3Water_HasWakes", world, |world| {
            Ok(world.env.medium.waters.pool().get(water)?.life().has_wakes())
        })
    }
}

/// Sets the most memory that its waves take, from `M3_MIN_WAKE_BUDGET` to `M3_MAX_WAKE_BUDGET` bytes. Past that, the
/// faintest go first. A boat under way takes about 20 kB.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_SetWakeBudget(
    world: *mut m3World,
    water: m3WaterId,
    bytes: i32,
) -> m3Result {
    unsafe {
        edit("m3Water_SetWakeBudget", world, water, || Ok(WaterEdit::Life(LifeEdit::WakeBudget(bytes))))
    }
}

/// That budget, which starts as `M3_DEFAULT_WAKE_BUDGET`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetWakeBudget(world: *const m3World, water: m3WaterId) -> i32 {
    unsafe {
        access::get("m3Water_GetWakeBudget", world, |world| {
            Ok(world.env.medium.waters.pool().get(water)?.life().wake_budget())
        })
    }
}

/// How much of it is in use. At 0 the water has no wake or ripple.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetWakeBytes(world: *const m3World, water: m3WaterId) -> i32 {
    unsafe {
        access::get("m3Water_GetWakeBytes", world, |world| {
            Ok(world.env.medium.waters.pool().get(water)?.life().wake_bytes() as i32)
        })
    }
}

/// Adds a hump of `height` * exp(-r^2 / `radius`^2) over or under `position`, let go from rest now. The water must have
/// wakes. `radius` is from 0.02 m to `M3_LOCAL_LIMIT`, and a negative `height` makes a hollow. On land it does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_AddSplash(
    world: *mut m3World,
    water: m3WaterId,
    position: m3Pos3,
    radius: f32,
    height: f32,
) -> m3Result {
    unsafe {
        guard::execute("m3Water_AddSplash", world, || {
            Ok(MediumCommand::Splash(water, position, radius, height))
        })
    }
}

/// Makes the waves of a host's bodies, in the waters that have `wakes`. Call it once a step, after
/// `m3World_ComputeFluidForces`, with what that was given and what it reported. A body needs its memory to know its own
/// wake by. Sleepers may be left out, and a body whose report is a refusal makes nothing. A body set does this itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_MakeWakes(
    world: *mut m3World,
    states: *const m3FloaterState,
    memories: *mut m3FloaterMemory,
    reports: *const m3FluidReport,
    count: i32,
    dt: f32,
) -> m3Result {
    guard::code(unsafe {
        guard::write("m3World_MakeWakes", world, |world| {
            let states = Array("states", "count", i32::MAX).input(states, count)?;
            let memories = Array("memories", "count", i32::MAX).in_out(memories, count)?;
            let reports = Array("reports", "count", i32::MAX).input(reports, count)?;
            check_step(dt)?;
            world.make_host_wakes(states.iter().zip(reports).zip(memories), dt)
        })
    })
}
