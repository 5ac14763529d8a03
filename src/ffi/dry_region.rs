//! Dry regions: boxes in which there is no water.

use super::{
    access,
    guard::{self, m3World},
    pointers,
};
pub use crate::medium::m3DryRegionDef;
use crate::{
    base::{
        error::m3Result,
        ids::m3DryRegionId,
        types::{m3Pos3, m3Quat, m3Transform},
    },
    world::MediumCommand,
};

/// A 1 m cube at the origin, carried by no body.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultDryRegionDef() -> m3DryRegionDef {
    m3DryRegionDef::default()
}

/// Creates a dry region, and wakes the bodies that it touches. The bounds model does not see it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateDryRegion(
    world: *mut m3World,
    def: *const m3DryRegionDef,
    region_out: *mut m3DryRegionId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateDryRegion", world, region_out, || {
            Ok(MediumCommand::CreateDryRegion(*pointers::input("def", def)?))
        })
    }
}

/// Destroys a dry region, and wakes the bodies that it touched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyDryRegion(world: *mut m3World, region: m3DryRegionId) -> m3Result {
    unsafe { guard::execute("m3DestroyDryRegion", world, || Ok(MediumCommand::DestroyDryRegion(region))) }
}

/// Whether the id names a live dry region.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DryRegion_IsValid(world: *const m3World, region: m3DryRegionId) -> bool {
    unsafe {
        guard::read("m3DryRegion_IsValid", world, |world| {
            Ok(world.env.medium.dry_regions.pool().contains(region))
        })
    }
    .unwrap_or_default()
}

/// Moves a dry region, in its body's frame if it has one, and wakes the bodies that it touched or now
/// touches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DryRegion_SetTransform(
    world: *mut m3World,
    region: m3DryRegionId,
    position: m3Pos3,
    rotation: m3Quat,
) -> m3Result {
    let transform = m3Transform { p: position, q: rotation };
    unsafe {
        guard::execute("m3DryRegion_SetTransform", world, || {
            Ok(MediumCommand::PlaceDryRegion(region, transform))
        })
    }
}

/// Its def as it is now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DryRegion_GetDef(world: *const m3World, region: m3DryRegionId) -> m3DryRegionDef {
    unsafe {
        access::def("m3DryRegion_GetDef", world, |world| {
            Ok(world.env.medium.dry_regions.pool().get(region)?.def)
        })
    }
}
