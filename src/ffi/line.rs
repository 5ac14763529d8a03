//! Moorings and tow lines, for a host's bodies and for those of the built-in world.

use std::sync::Arc;

use glam::DVec3;

use super::{
    access,
    guard::{self, m3World},
    pointers::{self, Array},
};
pub use crate::forces::lines::{
    m3_bottomAlways, m3_bottomIfSunk, m3_bottomNever, m3LineBottom, m3LineDef, m3LineReport, m3LineState,
};
use crate::{
    base::{
        check::Check,
        error::{Result, m3Result},
        ids::{m3BodyId, m3LineId},
        limits::M3_MAX_LINES,
        types::m3Pos3,
    },
    forces::{
        lines::{Line, Rigging},
        m3FloaterState, m3FluidReport,
    },
    rules::check_step,
    world::LineCommand,
};

/// 10 m of steel chain of 1 kg/m, from the origin of body A to an anchor at the world's origin.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultLineDef() -> m3LineDef {
    m3LineDef::default()
}

/// The default def, from the first state to its anchor.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultLineState() -> m3LineState {
    m3LineState::default()
}

/// Adds the pull of the lines to the `force` and `torque` of their bodies' `reports`. Call it once a step, after
/// `m3World_ComputeFluidForces`, with the same states, reports and `dt`, and with all the lines. Leave their pull out of
/// `appliedForce`. A body of mass 0 holds its end and gets no force. A `dt` of 0 gives the pulls at rest.
///
/// It fills `lineReports[i]` for `lines[i]`, as far as `capacity` goes. It changes nothing in the world, and takes
/// memory for the lines while it runs. If a line or one of its bodies is refused, nothing is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_AddLineForces(
    world: *const m3World,
    states: *const m3FloaterState,
    count: i32,
    reports: *mut m3FluidReport,
    lines: *const m3LineState,
    line_count: i32,
    dt: f32,
    line_reports: *mut m3LineReport,
    capacity: i32,
) -> m3Result {
    guard::code(unsafe {
        guard::read("m3World_AddLineForces", world, |world| {
            let states = Array("states", "count", i32::MAX).input(states, count)?;
            let reports = Array("reports", "count", i32::MAX).in_out(reports, count)?;
            let lines = Array("lines", "lineCount", M3_MAX_LINES).input(lines, line_count)?;
            let line_reports = Array("lineReports", "capacity", i32::MAX).output(line_reports, capacity)?;
            check_step(dt)?;
            let floater_of = |state: &m3FloaterState| world.floaters.get(state.floater).map(Arc::as_ref);
            let mut rigging =
                Rigging::of_host(&world.env.medium, dt.into(), lines, (states, reports), floater_of)?;
            rigging.solve();
            for (index, force, torque) in rigging.loads().filter(|&(index, ..)| states[index].mass > 0.0) {
                let report = &mut reports[index];
                report.force = (DVec3::from(report.force) + force).into();
                report.torque = (DVec3::from(report.torque) + torque).into();
            }
            line_reports.iter_mut().zip(rigging.reports()).for_each(|(out, report)| _ = out.write(report));
            Ok(())
        })
    })
}

unsafe fn write_points(line: &Line, points: *mut m3Pos3, count: i32) -> Result {
    Check::new().between("the count of points", count, 2, i32::MAX).finish()?;
    let points = unsafe { Array("points", "the count of points", i32::MAX).output(points, count) }?;
    points.iter_mut().zip(line.points(count as usize)).for_each(|(out, point)| _ = out.write(point));
    Ok(())
}

/// For drawing: fills `points`, 2 or more, evenly along the line from end A to end B. It allocates nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_ComputeLinePoints(
    world: *const m3World,
    states: *const m3FloaterState,
    count: i32,
    line: *const m3LineState,
    points: *mut m3Pos3,
    point_count: i32,
) -> m3Result {
    guard::code(unsafe {
        guard::read("m3World_ComputeLinePoints", world, |world| {
            let states = Array("states", "count", i32::MAX).input(states, count)?;
            write_points(
                &pointers::input("line", line)?.at_rest(&world.env.medium, states)?,
                points,
                point_count,
            )
        })
    })
}

/// Makes a line fast between two bodies of any type, and wakes them. With a null `bodyB` it leads to the def's anchor.
/// It is destroyed with either body, and holds nothing while one is disabled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateLine(
    world: *mut m3World,
    body_a: m3BodyId,
    body_b: m3BodyId,
    def: *const m3LineDef,
    line_out: *mut m3LineId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateLine", world, line_out, || {
            Ok(LineCommand::Create(body_a, body_b, *pointers::input("def", def)?))
        })
    }
}

/// Casts a line off, and wakes its bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyLine(world: *mut m3World, line: m3LineId) -> m3Result {
    unsafe { guard::execute("m3DestroyLine", world, || Ok(LineCommand::Destroy(line))) }
}

/// Whether the id names a live line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Line_IsValid(world: *const m3World, line: m3LineId) -> bool {
    unsafe { access::get("m3Line_IsValid", world, |world| Ok(world.lines.contains(line))) }
}

/// Pays out or hauls in, and wakes its bodies if that is a change. A winch calls it each step: a line that is made much
/// too short at once jerks its bodies together.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Line_SetLength(world: *mut m3World, line: m3LineId, length: f32) -> m3Result {
    unsafe { guard::execute("m3Line_SetLength", world, || Ok(LineCommand::SetLength(line, length))) }
}

/// Its def, with its present length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Line_GetDef(world: *const m3World, line: m3LineId) -> m3LineDef {
    unsafe { access::def("m3Line_GetDef", world, |world| Ok(world.lines.get(line)?.def)) }
}

/// The body at end A.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Line_GetBodyA(world: *const m3World, line: m3LineId) -> m3BodyId {
    unsafe { access::get("m3Line_GetBodyA", world, |world| Ok(world.lines.get(line)?.body_a)) }
}

/// The body at end B; null for an anchor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Line_GetBodyB(world: *const m3World, line: m3LineId) -> m3BodyId {
    unsafe { access::get("m3Line_GetBodyB", world, |world| Ok(world.lines.get(line)?.body_b)) }
}

/// Of the last step in which its bodies did not sleep; zero before the first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Line_GetReport(world: *const m3World, line: m3LineId) -> m3LineReport {
    unsafe { access::get("m3Line_GetReport", world, |world| Ok(world.lines.get(line)?.report)) }
}

/// For drawing: fills `points`, 2 or more, evenly along the line from end A to end B. It allocates nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Line_GetPoints(
    world: *const m3World,
    line: m3LineId,
    points: *mut m3Pos3,
    count: i32,
) -> m3Result {
    guard::code(unsafe {
        guard::read("m3Line_GetPoints", world, |world| {
            write_points(&world.line_at_rest(line)?, points, count)
        })
    })
}
