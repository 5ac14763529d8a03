//! Bodies in the water, for the game to read: events, immersion, waterlines and debug drawing.

use super::{
    access,
    events::first,
    guard::{self, m3World},
    host::inputs_of,
    pointers,
};
use crate::{
    base::{error::Result, ids::m3BodyId},
    forces::{Survey, m3FloaterState},
    world::World,
};
pub use crate::{
    forces::{drawing::*, m3Immersion, m3WaterlineSegment},
    world::m3WaterEvent,
};

/// What entered water and what left it in the last step. Bodies come first, by ascending slot.
#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Zeroable)]
pub struct m3WaterEvents {
    pub enter_events: *const m3WaterEvent,
    pub leave_events: *const m3WaterEvent,
    pub enter_count: i32,
    pub leave_count: i32,
    /// Zero.
    pub reserved: [u32; 10],
}

/// A body enters when some of it is under water, and leaves when all of it is 1 cm clear. Every dynamic and
/// kinematic body is watched, with or without fluid forces, as it stood at the start of the step. A fast one with
/// fluid forces enters in the step that takes it in. One that is new or teleported has crossed nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetWaterEvents(world: *const m3World) -> m3WaterEvents {
    let events = |world: &World| {
        let (entered, left) = (&world.crossings.entered, &world.crossings.left);
        Ok(m3WaterEvents {
            enter_events: first(entered),
            leave_events: first(left),
            enter_count: entered.len() as i32,
            leave_count: left.len() as i32,
            reserved: [0; _],
        })
    };
    unsafe { guard::read("m3World_GetWaterEvents", world, events) }.unwrap_or(bytemuck::Zeroable::zeroed())
}

/// How much of any body is under water now. It measures the hull or probes of a body with fluid forces, and the
/// solid shapes of any other, whose hull the first call builds. All zero on a refusal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetImmersion(world: *const m3World, body: m3BodyId) -> m3Immersion {
    unsafe {
        access::get("m3Body_GetImmersion", world, |world| {
            world.survey(body, |survey| survey.immersion().unwrap_or_default().0)
        })
    }
}

/// Writes up to `capacity` segments of the line where the water now meets any body, in no order, and returns how
/// many there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetWaterline(
    world: *const m3World,
    body: m3BodyId,
    segments: *mut m3WaterlineSegment,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Body_GetWaterline", world, (segments, capacity), |world| {
            world.survey(body, |survey| survey.waterline())
        })
    }
}

/// The same for a body of another engine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetFloaterWaterline(
    world: *const m3World,
    state: *const m3FloaterState,
    segments: *mut m3WaterlineSegment,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3World_GetFloaterWaterline", world, (segments, capacity), |world| {
            survey(world, state, |survey| survey.waterline())
        })
    }
}

/// Writes up to `capacity` lines and triangles that show any body as the fluids see it now, and returns how many
/// there are. `tags` is a sum of `m3_draw` bits. Forces are those of any model but the bounds one, at this instant,
/// drawn at `forceScale` metres for each newton; at 0 the body's weight is as long as its hull's radius.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetDebugDraw(
    world: *const m3World,
    body: m3BodyId,
    tags: u32,
    force_scale: f32,
    items: *mut m3DebugItem,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Body_GetDebugDraw", world, (items, capacity), |world| {
            world.survey(body, |survey| survey.draw(tags, force_scale))?
        })
    }
}

/// The same for a body of another engine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetFloaterDebugDraw(
    world: *const m3World,
    state: *const m3FloaterState,
    tags: u32,
    force_scale: f32,
    items: *mut m3DebugItem,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3World_GetFloaterDebugDraw", world, (items, capacity), |world| {
            survey(world, state, |survey| survey.draw(tags, force_scale))?
        })
    }
}

pub(super) unsafe fn survey<T>(
    world: &World,
    state: *const m3FloaterState,
    ask: impl FnOnce(Survey<'_>) -> T,
) -> Result<T> {
    let state = unsafe { pointers::input("state", state) }?;
    let floater = world.floaters.get(state.floater)?;
    state.validate()?;
    let channel = unsafe { inputs_of(state) }?;
    channel.validate()?;
    Ok(ask(Survey { medium: &world.env.medium, floater, state, channel, memory: None }))
}
