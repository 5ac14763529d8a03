//! Water volumes: boxes of still or flowing water along the world's axes.

use super::{
    access,
    guard::{self, m3World},
    pointers,
};
pub use crate::medium::m3WaterVolumeDef;
use crate::{
    base::{error::m3Result, ids::m3WaterVolumeId},
    world::VolumeCommand,
};

/// The unit box at the origin, full of still water.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultWaterVolumeDef() -> m3WaterVolumeDef {
    m3WaterVolumeDef::default()
}

/// Creates one of at most `M3_MAX_WATER_VOLUMES` volumes, and wakes the bodies that touch it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateWaterVolume(
    world: *mut m3World,
    def: *const m3WaterVolumeDef,
    volume_out: *mut m3WaterVolumeId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateWaterVolume", world, volume_out, || {
            Ok(VolumeCommand::Create(*pointers::input("def", def)?))
        })
    }
}

/// Destroys a volume, and wakes the bodies that touched it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyWaterVolume(world: *mut m3World, volume: m3WaterVolumeId) -> m3Result {
    unsafe { guard::execute("m3DestroyWaterVolume", world, || Ok(VolumeCommand::Destroy(volume))) }
}

/// Whether the id names a live volume.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3WaterVolume_IsValid(world: *const m3World, volume: m3WaterVolumeId) -> bool {
    unsafe {
        guard::read("m3WaterVolume_IsValid", world, |world| Ok(world.env.medium.volumes.contains(volume)))
    }
    .unwrap_or(false)
}

/// The def that it was created from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3WaterVolume_GetDef(
    world: *const m3World,
    volume: m3WaterVolumeId,
) -> m3WaterVolumeDef {
    unsafe {
        access::def("m3WaterVolume_GetDef", world, |world| world.env.medium.volumes.get(volume).copied())
    }
}
