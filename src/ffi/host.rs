//! Forces for the bodies of another engine.

use std::{cell::Cell, sync::Arc};

use glam::{DMat3, DVec3};

use super::{
    guard::{self, m3World},
    pointers::{self, Array},
};
pub use crate::forces::{
    m3_enteredWater, m3_leftWater, m3_noCrossing, m3_statusNoFluid, m3_statusNoHull, m3_statusNotDynamic,
    m3_statusProbesCapped, m3_statusWaterMissing, m3Crossing, m3FloaterMemory, m3FloaterState, m3FluidReport,
    m3LocalWater,
};
use crate::{
    base::{
        check::Check,
        error::{Result, m3Result},
        limits::M3_MAX_CONTROLS,
        types::{m3Mat3, m3Quat, m3Vec3},
    },
    forces::{Batch, Channel, Floater, Host, Records},
    world::World,
};

/// A body at the origin, at rest, of 1 kg, with no floater yet.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultFloaterState() -> m3FloaterState {
    m3FloaterState::default()
}

/// The inertia in the body's frame, from the principal moments and the rotation of their axes, which is how Unity
/// and Jolt give it. Zero, which means the hull's own, for input that is not valid.
#[unsafe(no_mangle)]
pub extern "C" fn m3MakeInertia(moments: m3Vec3, rotation: m3Quat) -> m3Mat3 {
    guard::call("m3MakeInertia", || {
        let mut check = Check::new();
        check.rate("moments.x", moments.x).rate("moments.y", moments.y).rate("moments.z", moments.z);
        check.rotation("rotation", rotation).finish()?;
        let axes = DMat3::from_quat(rotation.unit());
        Ok((axes * DMat3::from_diagonal(DVec3::from(moments)) * axes.transpose()).as_mat3().into())
    })
    .unwrap_or_default()
}

/// Fills `reports[i]` for `states[i]` at the world's time. Call it once a physics step, and hold each force and
/// torque for that whole step. `memories` may be null.
///
/// With a `dt` of 0 it is a what-if query: force and torque are the instantaneous ones, without added mass, and
/// no memory changes.
///
/// It changes nothing in the world and allocates nothing, so any number of threads may call it at once. A bad state
/// is refused in its own report, the others are still computed, and the call returns the first refusal. If the whole
/// call is refused, every report says so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_ComputeFluidForces(
    world: *const m3World,
    states: *const m3FloaterState,
    memories: *mut m3FloaterMemory,
    count: i32,
    dt: f32,
    reports: *mut m3FluidReport,
) -> m3Result {
    unsafe {
        let refuse_all =
            |result| pointers::fill(reports, count, m3FluidReport { result, ..m3FluidReport::default() });
        guard::read_batch("m3World_ComputeFluidForces", "states", world, refuse_all, |world| {
            let states = Array("states", "count", i32::MAX).input(states, count)?;
            let memories = Array("memories", "count", i32::MAX)
                .in_out(memories, if memories.is_null() { 0 } else { count })?;
            let reports = Array("reports", "count", i32::MAX).output(reports, count)?;
            let bodies = HostBodies { world, states, has_outputs: true };
            let batch = Batch::new(states, &bodies, Records::Arrays { memories, reports });
            world.env.step_batch(batch, dt)
        })
    }
}

/// Sets `disturbed[i]` where the water or the wind would now move the sleeping body `states[i]`, so that the host
/// knows which to wake. Pass each body's memory as its last step left it; `memories` may be null. It takes no step,
/// changes nothing and allocates nothing, and calling it a few times a second is enough. A bad state counts as
/// disturbed, and the call returns the first refusal. If the whole call is refused, every body counts as disturbed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_FindDisturbed(
    world: *const m3World,
    states: *const m3FloaterState,
    memories: *const m3FloaterMemory,
    count: i32,
    disturbed: *mut bool,
) -> m3Result {
    unsafe {
        guard::read_batch(
            "m3World_FindDisturbed",
            "states",
            world,
            |_| pointers::fill(disturbed, count, true),
            |world| {
                let states = Array("states", "count", i32::MAX).input(states, count)?;
                let memories = Array("memories", "count", i32::MAX)
                    .input(memories, if memories.is_null() { 0 } else { count })?;
                let disturbed = Array("disturbed", "count", i32::MAX).output(disturbed, count)?;
                let bodies = HostBodies { world, states, has_outputs: false };
                let batch = Batch::new(states, &bodies, Records::Sleepers { memories, disturbed });
                Ok(world.env.watch_batch(batch))
            },
        )
    }
}

/// Tells the world where the open boats among a host's bodies are, so that what is aboard them stays dry and queries find
/// no water in them. Call it each step before `m3World_ComputeFluidForces`, with all the bodies, sleepers too;
/// `memories` may be null. It replaces the last list. It passes over a state that is no boat or is not valid, so it costs
/// next to nothing where there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_PlaceBoats(
    world: *mut m3World,
    states: *const m3FloaterState,
    memories: *const m3FloaterMemory,
    count: i32,
) -> m3Result {
    guard::code(unsafe {
        guard::write("m3World_PlaceBoats", world, |world| {
            let states = Array("states", "count", i32::MAX).input(states, count)?;
            let memories = Array("memories", "count", i32::MAX)
                .input(memories, if memories.is_null() { 0 } else { count })?;
            let bodies = states.iter().enumerate().map(|(index, state)| (state, memories.get(index)));
            world.follow_host_boats(bodies, |state| inputs_of(state))
        })
    })
}

struct HostBodies<'a> {
    world: &'a World,
    states: &'a [m3FloaterState],
    /// Whether `partForces` is written.
    has_outputs: bool,
}

impl Host for HostBodies<'_> {
    fn floater(&self, index: usize) -> Option<&Floater> {
        self.world.floaters.find(self.states[index].floater).map(Arc::as_ref)
    }

    fn channel(&self, index: usize) -> Result<Channel<'_>> {
        // SAFETY: the export's caller vouches for the pointers in its states.
        unsafe { channel_of(&self.states[index], self.has_outputs) }
    }
}

#[inline]
pub(super) unsafe fn channel_of<'a>(state: &m3FloaterState, has_outputs: bool) -> Result<Channel<'a>> {
    let capacity = if has_outputs { state.part_capacity } else { 0 };
    unsafe {
        let parts = Array("partForces", "partCapacity", i32::MAX);
        let part_forces = parts.input(state.part_forces.cast::<Cell<m3Vec3>>(), capacity)?;
        Ok(Channel { part_forces, ..inputs_of(state)? })
    }
}

/// The part of a state's channel that a what-if query only reads.
#[inline]
pub(super) unsafe fn inputs_of<'a>(state: &m3FloaterState) -> Result<Channel<'a>> {
    let controls = unsafe {
        Array("controls", "controlCount", M3_MAX_CONTROLS).input(state.controls, state.control_count)
    }?;
    let flood_volumes = unsafe {
        Array("floodVolumes", "compartmentCount", i32::MAX)
            .input(state.flood_volumes.cast(), state.compartment_count)
    }?;
    Ok(Channel { controls, flood_volumes, ..Channel::default() })
}
