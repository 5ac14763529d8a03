//! The air: its density and its winds.

use super::{
    access,
    guard::{self, m3World},
    pointers,
};
pub use crate::medium::m3WindDef;
use crate::{
    base::{
        error::m3Result,
        ids::m3WindId,
        types::{m3Pos3, m3Quat, m3Transform, m3Vec3},
    },
    medium::Breeze,
    world::{MediumCommand, WindEdit},
};

/// Sets the air's density, kg/m3, from 0, a vacuum, to `M3_DENSITY_LIMIT`. It is 1.225 in a new world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SetAirDensity(world: *mut m3World, density: f32) -> m3Result {
    unsafe { guard::execute("m3World_SetAirDensity", world, || Ok(MediumCommand::SetAirDensity(density))) }
}

/// The air's density, kg/m3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetAirDensity(world: *const m3World) -> f32 {
    unsafe { guard::read("m3World_GetAirDensity", world, |world| Ok(world.env.air_density())) }
        .unwrap_or_default()
}

/// Sets the world's own wind, `direction * speed * (1 + gustScale * sin(phase))`, whose phase runs at
/// `gustHertz` while it blows. Plain soft particles feel it alone; fluid forces feel it with every other wind.
/// The numbers are 0 or more, and `direction` has length 1 unless `speed` is 0, which turns it off.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SetWind(
    world: *mut m3World,
    direction: m3Vec3,
    speed: f32,
    gust_hertz: f32,
    gust_scale: f32,
) {
    let breeze = Breeze { direction: direction.into(), speed, gust_hertz, gust_scale };
    unsafe { guard::execute("m3World_SetWind", world, || Ok(MediumCommand::SetWorldWind(breeze))) };
}

/// Still air, everywhere.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultWindDef() -> m3WindDef {
    m3WindDef::default()
}

/// Creates a wind, and wakes the bodies that it touches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateWind(
    world: *mut m3World,
    def: *const m3WindDef,
    wind_out: *mut m3WindId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateWind", world, wind_out, || {
            Ok(MediumCommand::CreateWind(*pointers::input("def", def)?))
        })
    }
}

/// Destroys a wind, and wakes the bodies that it touched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyWind(world: *mut m3World, wind: m3WindId) -> m3Result {
    unsafe { guard::execute("m3DestroyWind", world, || Ok(MediumCommand::DestroyWind(wind))) }
}

/// Whether the id names a live wind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Wind_IsValid(world: *const m3World, wind: m3WindId) -> bool {
    unsafe { guard::read("m3Wind_IsValid", world, |world| Ok(world.env.medium.winds.pool().contains(wind))) }
        .unwrap_or_default()
}

/// Sets the mean velocity of a wind, before its rotation, and wakes the bodies that it touches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Wind_SetVelocity(
    world: *mut m3World,
    wind: m3WindId,
    velocity: m3Vec3,
) -> m3Result {
    unsafe {
        guard::execute("m3Wind_SetVelocity", world, || {
            Ok(MediumCommand::EditWind(wind, WindEdit::Velocity(velocity)))
        })
    }
}

/// Sets the strength of its gusts, m/s, and wakes the bodies that it touches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Wind_SetGust(world: *mut m3World, wind: m3WindId, gust: f32) -> m3Result {
    unsafe {
        guard::execute("m3Wind_SetGust", world, || Ok(MediumCommand::EditWind(wind, WindEdit::Gust(gust))))
    }
}

/// Moves and aims a wind, and wakes the bodies that it touched or now touches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Wind_SetTransform(
    world: *mut m3World,
    wind: m3WindId,
    position: m3Pos3,
    rotation: m3Quat,
) -> m3Result {
    let transform = m3Transform { p: position, q: rotation };
    unsafe {
        guard::execute("m3Wind_SetTransform", world, || {
            Ok(MediumCommand::EditWind(wind, WindEdit::Transform(transform)))
        })
    }
}

/// Changes all of it at once, and wakes the bodies that it touched or now touches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Wind_SetDef(
    world: *mut m3World,
    wind: m3WindId,
    def: *const m3WindDef,
) -> m3Result {
    unsafe {
        guard::execute("m3Wind_SetDef", world, || {
            Ok(MediumCommand::EditWind(wind, WindEdit::Def(*pointers::input("def", def)?)))
        })
    }
}

/// Its def as it is now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Wind_GetDef(world: *const m3World, wind: m3WindId) -> m3WindDef {
    unsafe { access::def("m3Wind_GetDef", world, |world| Ok(world.env.medium.winds.pool().get(wind)?.def)) }
}
