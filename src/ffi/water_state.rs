//! Changing and reading a water.

use std::ffi::c_char;

use super::{
    access,
    guard::{self, m3World},
    pointers::Array,
    water::{LAYERS, WAVES},
};
pub use crate::medium::m3FlowLevel;
use crate::{
    base::{
        error::{Result, m3Result},
        ids::m3WaterId,
        limits::M3_MAX_WATER_LAYERS,
        types::{m3Pos3, m3Vec3},
    },
    medium::{LifeEdit, WaterEdit, WaterSpec, m3WaterLayer, m3Wave},
    world::{MediumCommand, World},
};

pub(super) unsafe fn edit(
    name: &'static str,
    world: *mut m3World,
    id: m3WaterId,
    build: impl FnOnce() -> Result<WaterEdit>,
) -> m3Result {
    unsafe { guard::execute(name, world, || Ok(MediumCommand::EditWater(id, build()?))) }
}

fn spec(world: &World, id: m3WaterId) -> Result<&WaterSpec> {
    Ok(&world.env.medium.waters.pool().get(id)?.spec)
}

/// Raises or lowers the still surface, with its layers, to a height along the water's up axis from the world's
/// origin, m. The floor stays, so a tide deepens the water, and a level under the floor empties it.
/// Calls at most 0.5 s apart on the world's clock give the water their velocity, from the third on; one jump gives none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_SetLevel(world: *mut m3World, water: m3WaterId, level: f64) -> m3Result {
    unsafe { edit("m3Water_SetLevel", world, water, || Ok(WaterEdit::Level(level))) }
}

/// That height, m. For a river, that of its position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetLevel(world: *const m3World, water: m3WaterId) -> f64 {
    unsafe {
        access::get("m3Water_GetLevel", world, |world| Ok(world.env.medium.waters.pool().get(water)?.level()))
    }
}

/// Moves the whole water: its floor, waves and grids too.
/// Calls at most 0.5 s apart on the world's clock give the water their velocity, from the third on; one jump gives none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_SetPosition(
    world: *mut m3World,
    water: m3WaterId,
    position: m3Pos3,
) -> m3Result {
    unsafe { edit("m3Water_SetPosition", world, water, || Ok(WaterEdit::Position(position))) }
}

/// Its `position`, which a change of level does not move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetPosition(world: *const m3World, water: m3WaterId) -> m3Pos3 {
    unsafe { access::get("m3Water_GetPosition", world, |world| Ok(spec(world, water)?.position)) }
}

/// Sets `flow`. The waves go on from where they are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_SetFlow(world: *mut m3World, water: m3WaterId, flow: m3Vec3) -> m3Result {
    unsafe { edit("m3Water_SetFlow", world, water, || Ok(WaterEdit::Flow(flow))) }
}

/// Its `flow`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetFlow(world: *const m3World, water: m3WaterId) -> m3Vec3 {
    unsafe { access::get("m3Water_GetFlow", world, |world| Ok(spec(world, water)?.flow)) }
}

/// Adds to `flow` a current that varies with depth: up to `M3_MAX_WATER_LAYERS` levels from the top down, or none. It
/// does not carry the waves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_SetFlowProfile(
    world: *mut m3World,
    water: m3WaterId,
    levels: *const m3FlowLevel,
    level_count: i32,
) -> m3Result {
    unsafe {
        edit("m3Water_SetFlowProfile", world, water, || {
            let levels = Array("levels", "levelCount", M3_MAX_WATER_LAYERS).input(levels, level_count)?;
            Ok(WaterEdit::Life(LifeEdit::Profile(levels.to_vec())))
        })
    }
}

/// Lists those levels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetFlowProfile(
    world: *const m3World,
    water: m3WaterId,
    levels: *mut m3FlowLevel,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Water_GetFlowProfile", world, (levels, capacity), |world| {
            Ok(world.env.medium.waters.pool().get(water)?.life().profile.clone())
        })
    }
}

/// Sets `density`, which holds while it has no layers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_SetDensity(world: *mut m3World, water: m3WaterId, density: f32) -> m3Result {
    unsafe { edit("m3Water_SetDensity", world, water, || Ok(WaterEdit::Density(density))) }
}

/// Its `density`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetDensity(world: *const m3World, water: m3WaterId) -> f32 {
    unsafe { access::get("m3Water_GetDensity", world, |world| Ok(spec(world, water)?.density)) }
}

/// Replaces the waves at once, and ends any blend.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_SetWaves(
    world: *mut m3World,
    water: m3WaterId,
    waves: *const m3Wave,
    wave_count: i32,
) -> m3Result {
    unsafe {
        edit("m3Water_SetWaves", world, water, || {
            Ok(WaterEdit::Waves(WAVES.input(waves, wave_count)?.to_vec()))
        })
    }
}

/// Fades from the present sea to these waves, over `seconds` of the world's clock from now, with no jump anywhere. Call
/// it once for each change in the weather. It may cut an earlier blend short. Until it is over the water has the waves of
/// both seas, which may be `M3_MAX_WAVES` at most. A clock that is set back finds the same sea, as far back as the start
/// of the latest blend. Giving it the waves that it is already blending to changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_BlendWaves(
    world: *mut m3World,
    water: m3WaterId,
    waves: *const m3Wave,
    wave_count: i32,
    seconds: f32,
) -> m3Result {
    unsafe {
        edit("m3Water_BlendWaves", world, water, || {
            Ok(WaterEdit::Life(LifeEdit::Blend(WAVES.input(waves, wave_count)?.to_vec(), seconds)))
        })
    }
}

/// Lists its waves, as they were given. In a blend they are those that it ends with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetWaves(
    world: *const m3World,
    water: m3WaterId,
    waves: *mut m3Wave,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Water_GetWaves", world, (waves, capacity), |world| {
            Ok(spec(world, water)?.waves.clone())
        })
    }
}

/// Replaces the layers. With none, its `density` holds again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_SetLayers(
    world: *mut m3World,
    water: m3WaterId,
    layers: *const m3WaterLayer,
    layer_count: i32,
) -> m3Result {
    unsafe {
        edit("m3Water_SetLayers", world, water, || {
            Ok(WaterEdit::Layers(LAYERS.input(layers, layer_count)?.to_vec()))
        })
    }
}

/// Lists its layers, as they were given.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetLayers(
    world: *const m3World,
    water: m3WaterId,
    layers: *mut m3WaterLayer,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Water_GetLayers", world, (layers, capacity), |world| {
            Ok(spec(world, water)?.layers.clone())
        })
    }
}

/// Lists the bytes of its name, with no terminator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetName(
    world: *const m3World,
    water: m3WaterId,
    name: *mut c_char,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Water_GetName", world, (name.cast::<u8>(), capacity), |world| {
            Ok(spec(world, water)?.name.clone().unwrap_or_default().into_bytes())
        })
    }
}
