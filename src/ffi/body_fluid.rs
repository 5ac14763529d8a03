//! Fluid forces on the bodies of this world.

use super::{
    access,
    fluid_forces::m3FluidForcesDef,
    guard::{self, m3World},
    pointers::{self, Array},
};
use crate::{
    base::{
        error::m3Result,
        ids::{m3BodyId, m3FloaterId},
        limits::M3_MAX_CONTROLS,
        types::m3Vec3,
    },
    forces::m3FluidReport,
    world::{FluidCommand, HullSource},
};

/// Gives a body fluid forces in place of the bounds model that it starts on. Its hull is the space that its solid
/// shapes fill together, and follows them as they change. Call it again to change the settings. It wakes the body.
/// More than `M3_MAX_HULL_PARTS` shapes, now or later, are `m3_errorLimit`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetFluidForces(
    world: *mut m3World,
    body: m3BodyId,
    def: *const m3FluidForcesDef,
) -> m3Result {
    unsafe {
        guard::execute("m3Body_SetFluidForces", world, || {
            Ok(FluidCommand::SetForces(body, Box::new(pointers::input("def", def)?.to_settings()?)))
        })
    }
}

/// The same with a floater's hull and settings. The body follows changes to those settings, and keeps the last of
/// them if the floater is destroyed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetFloater(
    world: *mut m3World,
    body: m3BodyId,
    floater: m3FloaterId,
) -> m3Result {
    unsafe { guard::execute("m3Body_SetFloater", world, || Ok(FluidCommand::SetFloater(body, floater))) }
}

/// Puts a body back on the bounds model.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_ClearFluidForces(world: *mut m3World, body: m3BodyId) -> m3Result {
    unsafe { guard::execute("m3Body_ClearFluidForces", world, || Ok(FluidCommand::Clear(body))) }
}

/// Whether it has been given fluid forces or a floater.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_HasFluidForces(world: *const m3World, body: m3BodyId) -> bool {
    unsafe { access::get("m3Body_HasFluidForces", world, |world| Ok(world.body_fluid(body)?.is_some())) }
}

/// The floater that it was given, even if that has since been destroyed; otherwise the null id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetFloater(world: *const m3World, body: m3BodyId) -> m3FloaterId {
    unsafe {
        access::get("m3Body_GetFloater", world, |world| {
            Ok(match world.body_fluid(body)?.map(|fluid| fluid.source) {
                Some(HullSource::Floater(floater)) => floater,
                _ => m3FloaterId::default(),
            })
        })
    }
}

/// What the fluids did to a body in the last step that it was awake for. All zero for a body without fluid forces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetFluidReport(world: *const m3World, body: m3BodyId) -> m3FluidReport {
    let report = unsafe {
        guard::read("m3Body_GetFluidReport", world, |world| {
            Ok(world.body_fluid(body)?.map(|fluid| fluid.report))
        })
    };
    report
        .map_or_else(|result| m3FluidReport { result, ..m3FluidReport::default() }, Option::unwrap_or_default)
}

/// Sets the deflections, throttles, openings and pumps of a body that has fluid forces, by the index that each fitting names. They
/// hold until they are set again; one past the end reads as 0. A change wakes the body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_SetControls(
    world: *mut m3World,
    body: m3BodyId,
    controls: *const f32,
    count: i32,
) -> m3Result {
    unsafe {
        guard::execute("m3Body_SetControls", world, || {
            Ok(FluidCommand::SetControls(
                body,
                Array("controls", "count", M3_MAX_CONTROLS).input(controls, count)?.to_vec(),
            ))
        })
    }
}

/// Writes up to `capacity` of a body's controls, and returns how many it has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetControls(
    world: *const m3World,
    body: m3BodyId,
    controls: *mut f32,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Body_GetControls", world, (controls, capacity), |world| {
            Ok(world.body_fluid(body)?.map(|fluid| fluid.controls.clone()).unwrap_or_default())
        })
    }
}

/// Writes up to `capacity` forces of the last step, N: each lift surface's, then each thruster's. Returns how many
/// there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetPartForces(
    world: *const m3World,
    body: m3BodyId,
    forces: *mut m3Vec3,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Body_GetPartForces", world, (forces, capacity), |world| {
            Ok(world.body_fluid(body)?.map(|fluid| fluid.part_forces.clone()).unwrap_or_default())
        })
    }
}
