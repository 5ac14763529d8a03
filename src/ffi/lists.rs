//! The ids of all that a world holds, which is how a host finds its objects in a world that it has restored.

use bytemuck::Pod;

use super::{access, guard::m3World};
use crate::{
    base::{ids::*, pool::Pool},
    world::World,
};

unsafe fn ids<I: Id + Pod, T>(
    name: &'static str,
    world: *const m3World,
    out: (*mut I, i32),
    pool: impl FnOnce(&World) -> &Pool<I, T>,
) -> i32 {
    unsafe { access::list(name, world, out, |world| Ok(pool(world).iter().map(|(id, _)| id).collect())) }
}

/// Lists the waters by ascending slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetWaters(
    world: *const m3World,
    waters: *mut m3WaterId,
    capacity: i32,
) -> i32 {
    unsafe { ids("m3World_GetWaters", world, (waters, capacity), |world| world.env.medium.waters.pool()) }
}

/// Lists the water volumes by ascending slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetWaterVolumes(
    world: *const m3World,
    volumes: *mut m3WaterVolumeId,
    capacity: i32,
) -> i32 {
    unsafe { ids("m3World_GetWaterVolumes", world, (volumes, capacity), |world| &world.env.medium.volumes) }
}

/// Lists the currents by ascending slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetCurrents(
    world: *const m3World,
    currents: *mut m3CurrentId,
    capacity: i32,
) -> i32 {
    unsafe {
        ids("m3World_GetCurrents", world, (currents, capacity), |world| world.env.medium.currents.pool())
    }
}

/// Lists the dry regions by ascending slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetDryRegions(
    world: *const m3World,
    regions: *mut m3DryRegionId,
    capacity: i32,
) -> i32 {
    unsafe {
        ids("m3World_GetDryRegions", world, (regions, capacity), |world| world.env.medium.dry_regions.pool())
    }
}

/// Lists the winds by ascending slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetWinds(world: *const m3World, winds: *mut m3WindId, capacity: i32) -> i32 {
    unsafe { ids("m3World_GetWinds", world, (winds, capacity), |world| world.env.medium.winds.pool()) }
}

/// Lists the floaters by ascending slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetFloaters(
    world: *const m3World,
    floaters: *mut m3FloaterId,
    capacity: i32,
) -> i32 {
    unsafe { ids("m3World_GetFloaters", world, (floaters, capacity), |world| &world.floaters) }
}

/// Lists the bodies by ascending slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetBodies(
    world: *const m3World,
    bodies: *mut m3BodyId,
    capacity: i32,
) -> i32 {
    unsafe { ids("m3World_GetBodies", world, (bodies, capacity), |world| &world.dynamics.bodies) }
}

/// Lists the joints by ascending slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetJoints(
    world: *const m3World,
    joints: *mut m3JointId,
    capacity: i32,
) -> i32 {
    unsafe { ids("m3World_GetJoints", world, (joints, capacity), |world| &world.dynamics.joints) }
}

/// Lists the characters by ascending slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetCharacters(
    world: *const m3World,
    characters: *mut m3CharacterId,
    capacity: i32,
) -> i32 {
    unsafe { ids("m3World_GetCharacters", world, (characters, capacity), |world| &world.characters) }
}

/// Lists the soft bodies by ascending slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetSoftBodies(
    world: *const m3World,
    soft_bodies: *mut m3SoftBodyId,
    capacity: i32,
) -> i32 {
    unsafe { ids("m3World_GetSoftBodies", world, (soft_bodies, capacity), |world| &world.soft_bodies) }
}

/// Lists the lines by ascending slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetLines(world: *const m3World, lines: *mut m3LineId, capacity: i32) -> i32 {
    unsafe { ids("m3World_GetLines", world, (lines, capacity), |world| &world.lines) }
}
