//! What the last step reported, and the world's counters.

use std::ptr;

use bytemuck::Zeroable;

use super::guard::{self, m3World};
pub use crate::dynamics::{
    m3BodyMoveEvent, m3ContactBeginEvent, m3ContactEndEvent, m3ContactHitEvent, m3JointBreakEvent,
    m3SensorBeginEvent, m3SensorEndEvent,
};
use crate::{dynamics::Events, world::World};

/// One event for each body that the last step moved, by ascending slot.
#[repr(C)]
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct m3BodyEvents {
    pub move_events: *const m3BodyMoveEvent,
    pub move_count: i32,
    /// Zero.
    pub reserved: [u32; 1],
}

/// The contacts that began, ended and struck in the last step, each in the order of their shapes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct m3ContactEvents {
    pub begin_events: *const m3ContactBeginEvent,
    pub end_events: *const m3ContactEndEvent,
    pub hit_events: *const m3ContactHitEvent,
    pub begin_count: i32,
    pub end_count: i32,
    pub hit_count: i32,
    /// Always 0.
    pub hits_dropped: i32,
}

/// The shapes that entered and left sensors in the last step.
#[repr(C)]
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct m3SensorEvents {
    pub begin_events: *const m3SensorBeginEvent,
    pub end_events: *const m3SensorEndEvent,
    pub begin_count: i32,
    pub end_count: i32,
}

/// The joints that broke in the last step, by ascending slot.
#[repr(C)]
#[derive(Clone, Copy, Debug, Zeroable)]
pub struct m3JointEvents {
    pub break_events: *const m3JointBreakEvent,
    pub break_count: i32,
    /// Zero.
    pub reserved: [u32; 1],
}

/// What a world holds. No counter is hashed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct m3Counters {
    pub body_count: i32,
    pub shape_count: i32,
    pub joint_count: i32,
    /// Pairs of shapes that touch.
    pub contact_count: i32,
    /// Dynamic bodies that are awake.
    pub awake_count: i32,
    /// Groups of touching or jointed bodies that the last step moved.
    pub island_count: i32,
    /// Always 0.
    pub color_count: i32,
    pub character_count: i32,
    /// Always 0.
    pub vehicle_count: i32,
    pub soft_body_count: i32,
    /// Always 0.
    pub voxel_chunk_count: i32,
    /// Box, cylinder and hull shapes.
    pub hull_count: i32,
    /// Mesh shapes.
    pub mesh_count: i32,
    /// Of the tree of shapes.
    pub tree_height: i32,
    /// Always 0.
    pub alloc_count: i64,
    /// Always 0.
    pub free_count: i64,
    /// Calls on this world that were refused through the caller's fault. Not counted: a full pool, a short
    /// buffer, saved bytes that cannot be read, and sound arguments that the world's state stands in the way of.
    pub misuse_count: u64,
    /// Always 0.
    pub voxel_edits_refused: u64,
    /// Always 0.
    pub voxel_carves_dropped: u64,
    /// Always 0.
    pub pairs_dropped: u64,
    /// Always 0.
    pub held_push_retake_count: u64,
}

unsafe fn events<T: Zeroable>(name: &'static str, world: *const m3World, read: fn(&Events) -> T) -> T {
    unsafe { guard::read(name, world, |world| Ok(read(&world.dynamics.events))) }.unwrap_or(T::zeroed())
}

pub(super) fn first<T>(items: &[T]) -> *const T {
    if items.is_empty() { ptr::null() } else { items.as_ptr() }
}

fn counters(world: &World, misuse_count: u64) -> m3Counters {
    let dynamics = &world.dynamics;
    m3Counters {
        body_count: dynamics.bodies.len() as i32,
        shape_count: dynamics.shapes.len() as i32,
        joint_count: dynamics.joints.len() as i32,
        contact_count: dynamics.contact_pairs().count() as i32,
        awake_count: dynamics.bodies.iter().filter(|(_, body)| body.is_dynamic() && body.is_awake()).count()
            as i32,
        island_count: dynamics.census.islands,
        character_count: world.characters.len() as i32,
        soft_body_count: world.soft_bodies.len() as i32,
        hull_count: dynamics.census.hulls,
        mesh_count: dynamics.census.meshes,
        tree_height: dynamics.tree_height() as i32,
        misuse_count,
        ..m3Counters::default()
    }
}

/// The bodies that the last step moved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetBodyEvents(world: *const m3World) -> m3BodyEvents {
    unsafe {
        events("m3World_GetBodyEvents", world, |events| m3BodyEvents {
            move_events: first(&events.moves),
            move_count: events.moves.len() as i32,
            reserved: [0],
        })
    }
}

/// The contacts that began, ended and struck in the last step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetContactEvents(world: *const m3World) -> m3ContactEvents {
    unsafe {
        events("m3World_GetContactEvents", world, |events| m3ContactEvents {
            begin_events: first(&events.contact_begins),
            end_events: first(&events.contact_ends),
            hit_events: first(&events.hits),
            begin_count: events.contact_begins.len() as i32,
            end_count: events.contact_ends.len() as i32,
            hit_count: events.hits.len() as i32,
            hits_dropped: 0,
        })
    }
}

/// What entered and left sensors in the last step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetSensorEvents(world: *const m3World) -> m3SensorEvents {
    unsafe {
        events("m3World_GetSensorEvents", world, |events| m3SensorEvents {
            begin_events: first(&events.sensor_begins),
            end_events: first(&events.sensor_ends),
            begin_count: events.sensor_begins.len() as i32,
            end_count: events.sensor_ends.len() as i32,
        })
    }
}

/// The joints that broke in the last step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetJointEvents(world: *const m3World) -> m3JointEvents {
    unsafe {
        events("m3World_GetJointEvents", world, |events| m3JointEvents {
            break_events: first(&events.joint_breaks),
            break_count: events.joint_breaks.len() as i32,
            reserved: [0],
        })
    }
}

/// Counts what the world holds, in time that grows with its bodies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_GetCounters(world: *const m3World) -> m3Counters {
    unsafe { guard::read("m3World_GetCounters", world, |state| Ok(counters(state, (*world).misuses()))) }
        .unwrap_or_default()
}
