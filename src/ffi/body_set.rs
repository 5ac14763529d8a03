//! Body sets: the bodies of another engine, with all that they need from step to step.

use std::{
    cell::{Cell, UnsafeCell},
    mem::MaybeUninit,
    ptr,
};

use bytemuck::Zeroable;

use super::{
    gate::Gate,
    guard::{self, m3World},
    host::channel_of,
    pointers::{self, Array},
};
pub use crate::body_set::{
    M3_MAX_SET_BODIES, m3_absent, m3_actionKeepAwake, m3_actionPush, m3_actionRescale, m3_actionSleep,
    m3_actionWake, m3_actionWriteLoadKey, m3_actionWriteState, m3_asleep, m3_awake, m3_eventCrossing,
    m3_eventFirst, m3_eventRefusal, m3_eventWater, m3_vacant, m3Activity, m3Member,
};
use crate::{
    base::{
        check::Check,
        error::{Result, m3Result},
        ids::m3FloaterId,
        limits::{M3_MAX_COMPARTMENTS, M3_MAX_CONTROLS},
        types::{Flag, m3Pos3, m3Vec3},
    },
    body_set::{BodySet, Chunk, Pointers},
    forces::{
        Channel,
        lines::{m3LineReport, m3LineState},
        m3FloaterMemory, m3FloaterState, m3FluidReport,
    },
    rules::check_step,
};

/// The bodies of your engine that feel the fluids. Opaque.
pub struct m3BodySet {
    gate: Gate,
    set: UnsafeCell<BodySet>,
}

/// A set's arrays, to read and write in place. They last until the next call that adds a body or a line, or copies into
/// the set. Between steps, threads may share out the indices.
#[repr(C)]
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct m3BodySetView {
    /// What to write, and what to do.
    pub members: *mut m3Member,
    /// Yours to write, but for `floater`. A step points `controls`, `floodVolumes` and `partForces` at arrays of the set's
    /// own, unless you have pointed them at yours.
    pub states: *mut m3FloaterState,
    /// For a saved game, which wants the water in a swamped boat.
    pub memories: *mut m3FloaterMemory,
    /// Of the last step that each was awake for; zero while it is absent.
    pub reports: *const m3FluidReport,
    /// To pass to `m3World_ComputeLinePoints` with the states. `indexA` is -1 in one that is vacant or has lost a body.
    pub lines: *const m3LineState,
    /// Of the last step in which a line's bodies did not sleep.
    pub line_reports: *const m3LineReport,
    /// Of the first four arrays, with their vacant indices.
    pub count: i32,
    /// Of the last two.
    pub line_count: i32,
    /// Zero.
    pub reserved: [u32; 8],
}

// SAFETY: the host vouches that no two states point to one output, and the rest of a chunk is borrowed for it alone.
unsafe impl Send for Chunk<'_> {}

struct HostPointers;

impl Pointers for HostPointers {
    fn channel<'a>(&self, state: &'a m3FloaterState, has_outputs: bool) -> Result<Channel<'a>> {
        // SAFETY: the set's own arrays outlive its states, and the export's caller vouches for any others.
        unsafe { channel_of(state, has_outputs) }
    }

    fn as_outputs<'a>(&self, reports: &'a mut [m3FluidReport]) -> &'a mut [MaybeUninit<m3FluidReport>] {
        // SAFETY: a batch writes nothing but whole reports.
        unsafe { &mut *(ptr::from_mut(reports) as *mut [MaybeUninit<m3FluidReport>]) }
    }

    fn as_flags<'a>(&self, flags: &'a mut [bool]) -> &'a mut [MaybeUninit<bool>] {
        // SAFETY: likewise.
        unsafe { &mut *(ptr::from_mut(flags) as *mut [MaybeUninit<bool>]) }
    }
}

unsafe fn write<T>(set: *mut m3BodySet, body: impl FnOnce(&mut BodySet) -> Result<T>) -> Result<T> {
    let handle = unsafe { pointers::input("set", set) }?;
    let _visit = handle.gate.enter(true)?;
    // SAFETY: the gate admits nobody else while the reference lives.
    body(unsafe { &mut *handle.set.get() })
}

unsafe fn read<T>(
    name: &'static str,
    set: *const m3BodySet,
    body: impl FnOnce(&BodySet) -> Result<T>,
) -> Result<T> {
    let handle = unsafe { pointers::input(name, set) }?;
    let _visit = handle.gate.enter(false)?;
    // SAFETY: the gate admits no writer while the reference lives.
    body(unsafe { &*handle.set.get() })
}

unsafe fn change(
    name: &'static str,
    set: *mut m3BodySet,
    body: impl FnOnce(&mut BodySet) -> Result,
) -> m3Result {
    guard::code(guard::call(name, || unsafe { write(set, body) }))
}

/// Writes the new index, or -1, to `out`.
unsafe fn add(
    name: &'static str,
    set: *mut m3BodySet,
    out: *mut i32,
    body: impl FnOnce(&mut BodySet) -> Result<usize>,
) -> m3Result {
    unsafe {
        pointers::offer(out, -1);
        change(name, set, |set| {
            let out = pointers::output("indexOut", out)?;
            out.write(body(set)? as i32);
            Ok(())
        })
    }
}

/// An empty set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateBodySet(set_out: *mut *mut m3BodySet) -> m3Result {
    guard::code(guard::call("m3CreateBodySet", || unsafe {
        let set = m3BodySet { gate: Gate::new(true), set: UnsafeCell::default() };
        pointers::output("setOut", set_out)?.write(Box::into_raw(Box::new(set)));
        Ok(())
    }))
}

/// Null is allowed. No other thread may be using it. If the world lives on, take the set's boats out of it by giving
/// `m3World_PlaceBoats` none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyBodySet(set: *mut m3BodySet) {
    if !set.is_null() {
        let _ = guard::shielded(|| drop(unsafe { Box::from_raw(set) }));
    }
}

/// Its arrays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_GetView(set: *mut m3BodySet) -> m3BodySetView {
    let view = |set: &mut BodySet| {
        Ok(m3BodySetView {
            members: set.members.as_mut_ptr(),
            states: set.states.as_mut_ptr(),
            memories: set.memories.as_mut_ptr(),
            reports: set.reports.as_ptr(),
            lines: set.lines.states.as_ptr(),
            line_reports: set.lines.reports.as_ptr(),
            count: set.members.len() as i32,
            line_count: set.lines.states.len() as i32,
            reserved: [0; _],
        })
    };
    guard::call("m3BodySet_GetView", || unsafe { write(set, view) }).unwrap_or(m3BodySetView::zeroed())
}

/// Takes the lowest vacant index, with the default state. The floater stays yours. With the null floater the body feels
/// no fluid, but can hold a line: a quay, a truck, or a body whose hull is not built yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_Add(
    set: *mut m3BodySet,
    floater: m3FloaterId,
    index_out: *mut i32,
) -> m3Result {
    unsafe { add("m3BodySet_Add", set, index_out, |set| set.add(floater)) }
}

/// Its lines hold nothing from now on, and their other ends wake. Wake the body itself, or it sleeps on in mid-water.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_Remove(set: *mut m3BodySet, index: i32) -> m3Result {
    unsafe { change("m3BodySet_Remove", set, |set| set.remove(index)) }
}

/// The body keeps its memory, controls and flood volumes, and wakes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_SetFloater(
    set: *mut m3BodySet,
    index: i32,
    floater: m3FloaterId,
) -> m3Result {
    unsafe { change("m3BodySet_SetFloater", set, |set| set.set_floater(index, floater)) }
}

/// Sets the deflections and throttles that its fittings name. A change wakes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_SetControls(
    set: *mut m3BodySet,
    index: i32,
    controls: *const f32,
    count: i32,
) -> m3Result {
    unsafe {
        change("m3BodySet_SetControls", set, |set| {
            set.set_controls(
                index,
                Array("controls", "count", M3_MAX_CONTROLS).input(controls, count)?.to_vec(),
            )
        })
    }
}

/// Sets the water in its first `count` compartments, m3, and empties the rest. It wakes the body. Read them through its
/// state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_SetFloodVolumes(
    set: *mut m3BodySet,
    index: i32,
    volumes: *const f32,
    count: i32,
) -> m3Result {
    unsafe {
        change("m3BodySet_SetFloodVolumes", set, |set| {
            // They may be the set's own.
            let volumes = Array("volumes", "count", M3_MAX_COMPARTMENTS).input(volumes, count)?.to_vec();
            set.set_flood_volumes(index, &volumes)
        })
    }
}

/// Forgets the body's past and wakes it, so that a jump raises no crossing. A step does so by itself after a jump of 1 m
/// more than the body's speed explains, unless you have restored its memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_Teleport(set: *mut m3BodySet, index: i32) -> m3Result {
    unsafe { change("m3BodySet_Teleport", set, |set| set.teleport(index)) }
}

/// For the next step only: a force at a point of the world, such as the weight of a kinematic character who stands on
/// the body. It comes back in the member's force and torque. A sleeper wakes when its loads change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_AddLoad(
    set: *mut m3BodySet,
    index: i32,
    force: m3Vec3,
    point: m3Pos3,
) -> m3Result {
    unsafe { change("m3BodySet_AddLoad", set, |set| set.add_load(index, force, point)) }
}

/// The time between looks at whether the water or the wind would move a sleeper, s. 0 or more; default 0.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_SetWakeInterval(set: *mut m3BodySet, seconds: f32) -> m3Result {
    unsafe { change("m3BodySet_SetWakeInterval", set, |set| set.set_wake_interval(seconds)) }
}

/// Whether it steadies light floats; default true. Turn it off if your engine cannot heed `massScale` and
/// `inertiaScale`, which then stay 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_EnableSteadying(set: *mut m3BodySet, enable: Flag) -> m3Result {
    unsafe {
        change("m3BodySet_EnableSteadying", set, |set| {
            set.steadies = enable.get();
            Ok(())
        })
    }
}

/// Makes a line fast. Its `indexA` and `indexB` are bodies of the set, which then wake together.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_AddLine(
    set: *mut m3BodySet,
    line: *const m3LineState,
    index_out: *mut i32,
) -> m3Result {
    unsafe {
        add("m3BodySet_AddLine", set, index_out, |set| set.add_line(&{ *pointers::input("line", line)? }))
    }
}

/// For a winch, or an anchor that moves. A change wakes the line's bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_SetLine(
    set: *mut m3BodySet,
    index: i32,
    line: *const m3LineState,
) -> m3Result {
    unsafe {
        change("m3BodySet_SetLine", set, |set| set.set_line(index, &{ *pointers::input("line", line)? }))
    }
}

/// Casts a line off, and wakes its bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_RemoveLine(set: *mut m3BodySet, index: i32) -> m3Result {
    unsafe { change("m3BodySet_RemoveLine", set, |set| set.remove_line(index)) }
}

/// For rollback: makes `set` the same as `source`, with its bodies, memories, controls, flood volumes and lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3BodySet_Copy(set: *mut m3BodySet, source: *const m3BodySet) -> m3Result {
    guard::code(guard::call("m3BodySet_Copy", || unsafe {
        Check::new()
            .require(set.is_null() || !ptr::eq(set, source), "set and source are the same")
            .finish()?;
        // The lower address is entered first, so that two copies in opposite ways cannot wait for each other.
        if set.cast_const() < source {
            write(set, |set| read("source", source, |source| set.copy(source)))
        } else {
            read("source", source, |source| write(set, |set| set.copy(source)))
        }
    }))
}

/// Places the boats, wakes sleepers, computes the forces, adds the lines and makes the wakes, at the world's time, and
/// on its threads or task hooks if it has any. A refused body gets no push, the others are computed, and the first
/// refusal is returned. A `dt` of 0 asks for no action.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_StepBodySet(world: *mut m3World, set: *mut m3BodySet, dt: f32) -> m3Result {
    let has_stepped = Cell::new(false);
    let outcome = unsafe {
        guard::write("m3World_StepBodySet", world, |world| {
            check_step(dt)?;
            let refusal = write(set, |set| set.step(world, dt, &HostPointers))?;
            has_stepped.set(true);
            refusal.map_or(Ok(()), |(index, error)| Err(error.in_element("states", index)))
        })
    };
    if !has_stepped.get() && !set.is_null() {
        // Or the host would do again what the last step asked for.
        let _ = guard::shielded(|| unsafe { write(set, BodySet::ask_nothing) });
    }
    guard::code(outcome)
}

/// Why a step refuses this body, as a result and the last error message.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_CheckSetBody(
    world: *const m3World,
    set: *const m3BodySet,
    index: i32,
) -> m3Result {
    guard::code(unsafe {
        guard::read("m3World_CheckSetBody", world, |world| {
            read("set", set, |set| set.check_body(world, index, &HostPointers))
        })
    })
}
