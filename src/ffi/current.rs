//! Whirlpools, geysers and waterfalls.

use super::{
    access,
    guard::{self, m3World},
    pointers,
};
pub use crate::medium::{m3_geyser, m3_waterfall, m3_whirlpool, m3CurrentDef, m3CurrentType};
use crate::{
    base::{error::m3Result, ids::m3CurrentId},
    world::MediumCommand,
};

/// A whirlpool 10 m across at the origin.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultCurrentDef() -> m3CurrentDef {
    m3CurrentDef::default()
}

/// Creates a current, and wakes the bodies that it touches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateCurrent(
    world: *mut m3World,
    def: *const m3CurrentDef,
    current_out: *mut m3CurrentId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateCurrent", world, current_out, || {
            Ok(MediumCommand::CreateCurrent(*pointers::input("def", def)?))
        })
    }
}

/// Destroys a current, and wakes the bodies that it touched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyCurrent(world: *mut m3World, current: m3CurrentId) -> m3Result {
    unsafe { guard::execute("m3DestroyCurrent", world, || Ok(MediumCommand::DestroyCurrent(current))) }
}

/// Whether the id names a live current.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Current_IsValid(world: *const m3World, current: m3CurrentId) -> bool {
    unsafe {
        guard::read("m3Current_IsValid", world, |world| {
            Ok(world.env.medium.currents.pool().contains(current))
        })
    }
    .unwrap_or_default()
}

/// Moves or changes a current, and wakes the bodies that it touched or now touches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Current_SetDef(
    world: *mut m3World,
    current: m3CurrentId,
    def: *const m3CurrentDef,
) -> m3Result {
    unsafe {
        guard::execute("m3Current_SetDef", world, || {
            Ok(MediumCommand::SetCurrent(current, *pointers::input("def", def)?))
        })
    }
}

/// Its def as it is now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Current_GetDef(world: *const m3World, current: m3CurrentId) -> m3CurrentDef {
    unsafe {
        access::def("m3Current_GetDef", world, |world| Ok(world.env.medium.currents.pool().get(current)?.def))
    }
}
