//! Floaters: a hull and its settings, shared by any number of bodies.

use std::{ffi::c_void, ptr};

use super::{
    fluid_forces::{m3DefaultFluidForcesDef, m3FluidForcesDef},
    guard::{self, m3World},
    hull_part::{copy_parts, m3HullPart},
    pointers::{self, Array},
};
use crate::{
    base::{
        check::Check,
        error::{Result, m3Result},
        ids::m3FloaterId,
        limits::{M3_MAX_BAKED_HULL_BYTES, M3_MAX_HULL_PARTS},
        memory,
        types::{Flag, cookie, m3Vec3},
    },
    hull::{DEFAULT_MAX_TRIANGLES, Recipe},
    world::FloaterCommand,
};

const COOKIE: i32 = cookie::<m3FloaterDef>(66);

/// A hull and how fluids act on it. Start from `m3DefaultFloaterDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3FloaterDef {
    /// The hull is the space that these fill together. A `forces.hullSize` replaces them, and the probe model
    /// needs none when it is given its probes. Default null.
    pub parts: *const m3HullPart,
    /// At most `M3_MAX_HULL_PARTS`; default 0.
    pub part_count: i32,
    /// A hull with more triangles is simplified to fit, and a step costs in proportion. From
    /// `M3_MIN_HULL_TRIANGLES` to `M3_MAX_HULL_TRIANGLES`; default 512. Round parts get finer above 512. From 512 up, a
    /// hull of many pieces keeps a finer surface for the water if it needs one.
    pub max_triangles: i32,
    /// Bytes from `m3Floater_Bake`, in place of parts: the hull is taken as it was saved, with no repair, union or
    /// simplifying. Default null.
    pub baked_hull: *const c_void,
    /// At most `M3_MAX_BAKED_HULL_BYTES`; default 0.
    pub baked_hull_size: i32,
    /// Default `m3DefaultFluidForcesDef()`.
    pub forces: m3FluidForcesDef,
    /// Which way is up in the body's frame, for the vessel model, for finding hollows and for a mesh that is past exact repair. The
    /// default, 0, is against the world's gravity as it is now, or +y when there is none.
    pub up: m3Vec3,
    /// Fills each hollow that would hold water when upright, so an open boat is decked at its rim and never swamps.
    /// Default false: a hollow is dry until its rim goes under, and then floods.
    pub dry_cockpit: Flag,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
    /// Must be zero.
    pub reserved: [u32; 31],
}

impl m3FloaterDef {
    unsafe fn to_command(self) -> Result<FloaterCommand> {
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultFloaterDef")
            .reserved(&self.reserved)
            .finish()?;
        let settings = unsafe { self.forces.to_settings() }?;
        if !self.baked_hull.is_null() || self.baked_hull_size != 0 {
            Check::new().require(self.part_count == 0, "give parts or a bakedHull, not both").finish()?;
            let baked = Array("bakedHull", "bakedHullSize", M3_MAX_BAKED_HULL_BYTES);
            let bytes = unsafe { baked.input(self.baked_hull.cast::<u8>(), self.baked_hull_size) }?;
            return Ok(FloaterCommand::CreateBaked(memory::copy(bytes)?, settings));
        }
        let parts = unsafe {
            copy_parts(Array("parts", "partCount", M3_MAX_HULL_PARTS).input(self.parts, self.part_count)?)
        }?;
        let recipe = Recipe {
            parts,
            max_triangles: self.max_triangles,
            up: self.up.into(),
            dry_cockpit: self.dry_cockpit.get(),
        };
        Ok(FloaterCommand::Create(recipe, settings))
    }
}

/// No parts, 512 triangles and the default forces.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultFloaterDef() -> m3FloaterDef {
    m3FloaterDef {
        parts: ptr::null(),
        part_count: 0,
        max_triangles: DEFAULT_MAX_TRIANGLES,
        baked_hull: ptr::null(),
        baked_hull_size: 0,
        forces: m3DefaultFluidForcesDef(),
        up: m3Vec3::default(),
        dry_cockpit: false.into(),
        internal_value: COOKIE,
        reserved: [0; 31],
    }
}

/// Builds a hull and keeps it with its settings. Any number of bodies may share the floater, and floaters with
/// equal hulls share their memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateFloater(
    world: *mut m3World,
    def: *const m3FloaterDef,
    floater_out: *mut m3FloaterId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateFloater", world, floater_out, || pointers::input("def", def)?.to_command())
    }
}

/// Changes a floater's settings, and wakes the bodies of this world that use it. Its hull stays, unless the def has
/// a `hullSize`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Floater_SetFluidForces(
    world: *mut m3World,
    floater: m3FloaterId,
    def: *const m3FluidForcesDef,
) -> m3Result {
    unsafe {
        guard::execute("m3Floater_SetFluidForces", world, || {
            Ok(FloaterCommand::SetSettings(floater, pointers::input("def", def)?.to_settings()?))
        })
    }
}

/// Destroys a floater. Bodies of this world that use it keep its hull and settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyFloater(world: *mut m3World, floater: m3FloaterId) -> m3Result {
    unsafe { guard::execute("m3DestroyFloater", world, || Ok(FloaterCommand::Destroy(floater))) }
}

/// Whether the id names a live floater.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Floater_IsValid(world: *const m3World, floater: m3FloaterId) -> bool {
    unsafe { guard::read("m3Floater_IsValid", world, |world| Ok(world.floaters.contains(floater))) }
        .unwrap_or(false)
}
