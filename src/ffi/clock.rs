//! The world's clock, of which waves and gusts are pure functions.

use super::guard::{self, m3World};
use crate::{base::error::m3Result, world::MediumCommand};

/// The clock, s. `m3World_Step` advances it first, so bodies feel the water of the moment that the step
/// reaches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetTime(world: *const m3World) -> f64 {
    unsafe { guard::read("m3World_GetTime", world, |world| Ok(world.env.time())) }.unwrap_or_default()
}

/// Sets the clock, to within `M3_TIME_LIMIT` of 0. A host that keeps its own bodies sets it to the moment
/// that its step reaches before it asks for forces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SetTime(world: *mut m3World, seconds: f64) -> m3Result {
    unsafe { guard::execute("m3World_SetTime", world, || Ok(MediumCommand::SetTime(seconds))) }
}
