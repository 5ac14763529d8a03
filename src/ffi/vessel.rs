//! A vessel's added mass and radiation damping.

use super::{
    guard::{self, m3World},
    pointers,
    survey::survey,
};
use crate::{
    base::{
        error::{Result, m3Result},
        ids::{m3BodyId, m3FloaterId},
    },
    forces::{Survey, m3FloaterState},
    world::{FloaterCommand, World},
};

/// Two symmetric 6 x 6 matrices, row by row, in the body's frame and about its origin. Their order is motion along x, y
/// and z, and then turning about them.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct m3Hydrodynamics {
    /// kg, kg m and kg m2.
    pub added_mass: [f32; 36],
    /// By the waves that it makes and, in roll and pitch, by eddies: the same units, each second.
    pub damping: [f32; 36],
}

/// Gives a floater on `m3_vesselModel` your own matrices in place of ours; null goes back to ours. They hold for the
/// water and the scale that you use it in, and fade as it leaves the water. They are kept with its hull, and baked with
/// it. Only their symmetric parts count, which must give no motion a negative energy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Floater_SetHydrodynamics(
    world: *mut m3World,
    floater: m3FloaterId,
    hydrodynamics: *const m3Hydrodynamics,
) -> m3Result {
    unsafe {
        guard::execute("m3Floater_SetHydrodynamics", world, || {
            let given = (!hydrodynamics.is_null())
                .then(|| pointers::input("hydrodynamics", hydrodynamics))
                .transpose()?;
            let rows = given.map(|it| Box::new([it.added_mass, it.damping].map(bytemuck::cast)));
            Ok(FloaterCommand::SetHydrodynamics(floater, rows))
        })
    }
}

/// The matrices that a body on `m3_vesselModel` has as it now lies in the water; zero out of it. Heave, roll and pitch
/// have theirs at their natural frequencies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Body_GetHydrodynamics(
    world: *const m3World,
    body: m3BodyId,
    hydrodynamics_out: *mut m3Hydrodynamics,
) -> m3Result {
    unsafe {
        read("m3Body_GetHydrodynamics", world, hydrodynamics_out, |world| world.survey(body, matrices)?)
    }
}

/// The same for a body of another engine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetFloaterHydrodynamics(
    world: *const m3World,
    state: *const m3FloaterState,
    hydrodynamics_out: *mut m3Hydrodynamics,
) -> m3Result {
    unsafe {
        read("m3World_GetFloaterHydrodynamics", world, hydrodynamics_out, |world| {
            survey(world, state, matrices)?
        })
    }
}

fn matrices(survey: Survey<'_>) -> Result<m3Hydrodynamics> {
    let flat = |rows: [[f64; 6]; 6]| bytemuck::cast(rows.map(|row| row.map(|entry| entry as f32)));
    let [added_mass, damping] = survey.hydrodynamics()?.map(|matrix| flat(matrix.rows()));
    Ok(m3Hydrodynamics { added_mass, damping })
}

unsafe fn read(
    name: &'static str,
    world: *const m3World,
    out: *mut m3Hydrodynamics,
    find: impl FnOnce(&World) -> Result<m3Hydrodynamics>,
) -> m3Result {
    guard::code(unsafe {
        guard::read(name, world, |world| {
            let out = pointers::output("hydrodynamicsOut", out)?;
            out.write(find(world)?);
            Ok(())
        })
    })
}
