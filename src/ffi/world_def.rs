//! The def of a world.

use std::{ffi::c_void, ptr, sync::Arc};

use super::{
    tasks::{EnqueueTaskPointer, FinishTaskPointer, HostTasks},
    version::{self, M3_ABI_VERSION},
};
use crate::{
    base::{
        check::Check,
        error::{Error, Result, m3_errorUnsupported},
        types::{Flag, cookie, m3Vec3},
    },
    dynamics::Tuning,
    rules::check_gravity,
    world::{Capacities, Tasks, World},
};

const COOKIE: i32 = cookie::<m3WorldDef>(0);

/// A custom allocator. Only all zero, the system's, is supported.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3Allocator {
    pub alloc:
        Option<unsafe extern "C" fn(size: usize, alignment: usize, context: *mut c_void) -> *mut c_void>,
    pub free: Option<
        unsafe extern "C" fn(memory: *mut c_void, size: usize, alignment: usize, context: *mut c_void),
    >,
    pub context: *mut c_void,
}

/// A world's gravity, capacities and solver. Start from `m3DefaultWorldDef`. A capacity bounds a count and
/// takes no memory until it is used.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3WorldDef {
    /// Set by the default call. Leave it.
    pub internal_value: i32,
    /// `M3_ABI_VERSION`. `m3DefaultWorldDef` sets it; a binding sets it itself.
    pub version: u32,
    /// m/s2, each component within `M3_ACCEL_LIMIT`; default (0, -10, 0).
    pub gravity: m3Vec3,
    /// Most bodies, above 0; default 1024.
    pub body_capacity: i32,
    /// Most shapes, from 1 to `M3_MAX_SHAPE_CAPACITY`; default 2048.
    pub shape_capacity: i32,
    /// Most mesh and height field shapes, above 0; default 4.
    pub mesh_capacity: i32,
    /// Most joints, above 0; default 64.
    pub joint_capacity: i32,
    /// From 1 to `M3_MAX_VOXEL_CAPACITY`; default 4. There are no voxels, so it is only checked.
    pub voxel_capacity: i32,
    /// Most characters, above 0; default 4.
    pub character_capacity: i32,
    /// Above 0; default 2. There are no vehicles, so it is only checked.
    pub vehicle_capacity: i32,
    /// Most soft bodies, above 0; default 2.
    pub soft_body_capacity: i32,
    /// From 0 to `M3_MAX_PAIR_CAPACITY`; default 0. No pair is ever dropped, so it is only checked.
    pub pair_capacity: i32,
    /// Hands work to the host's threads. Set both hooks or neither; default null.
    pub enqueue_task: EnqueueTaskPointer,
    /// Waits for that work; default null.
    pub finish_task: FinishTaskPointer,
    /// Passed to both hooks; default null.
    pub user_task_context: *mut c_void,
    /// Stiffness of contacts, Hz, above 0 and at most `M3_HERTZ_LIMIT`; default 30.
    pub contact_hertz: f32,
    /// Damping ratio of contacts, above 0 and at most `M3_RATIO_LIMIT`; default 10.
    pub contact_damping_ratio: f32,
    /// Fastest that overlapping shapes are pushed apart, m/s, above 0; default 3.
    pub contact_push_max_speed: f32,
    /// Slower impacts do not bounce, m/s, 0 or more; default 1.
    pub restitution_threshold: f32,
    /// Cap on a body's speed, m/s, above 0 and at most `M3_SPEED_LIMIT`; default 400.
    pub maximum_linear_speed: f32,
    /// Cap on a body's spin, rad/s, above 0 and at most `M3_SPEED_LIMIT`; default 800.
    pub maximum_angular_speed: f32,
    /// Whether bodies at rest fall asleep; default true.
    pub enable_sleep: Flag,
    /// Whether fast bodies are kept from passing through others; default true.
    pub enable_continuous: Flag,
    /// Slower impacts give no hit event, m/s, 0 or more; default 1.
    pub hit_event_threshold: f32,
    /// Must stay all zero; anything else is `m3_errorUnsupported`.
    pub allocator: m3Allocator,
}

impl m3WorldDef {
    pub(super) fn to_world(self) -> Result<World> {
        Check::new().cookie(self.internal_value, COOKIE, "m3DefaultWorldDef").finish()?;
        version::accept(self.version)?;
        let (capacities, tuning) = (self.capacities(), self.tuning());
        let paired = self.enqueue_task.is_some() == self.finish_task.is_some();
        Check::new()
            .also(check_gravity(self.gravity.into()))
            .also(capacities.validate())
            .also(tuning.validate())
            .require(paired, "enqueueTask and finishTask must both be set, or neither")
            .finish()?;
        let m3Allocator { alloc, free, context } = self.allocator;
        if alloc.is_some() || free.is_some() || !context.is_null() {
            return Err(Error::new(m3_errorUnsupported, "allocator must be all zero; it cannot be replaced"));
        }
        let mut world = World::with_settings(self.gravity.into(), capacities, tuning);
        world.tasks = self.enqueue_task.zip(self.finish_task).map(|(enqueue, finish)| {
            Arc::new(HostTasks { enqueue, finish, context: self.user_task_context }) as Arc<dyn Tasks>
        });
        Ok(world)
    }

    fn capacities(&self) -> Capacities {
        Capacities {
            bodies: self.body_capacity,
            shapes: self.shape_capacity,
            meshes: self.mesh_capacity,
            joints: self.joint_capacity,
            voxels: self.voxel_capacity,
            characters: self.character_capacity,
            vehicles: self.vehicle_capacity,
            soft_bodies: self.soft_body_capacity,
            pairs: self.pair_capacity,
        }
    }

    fn tuning(&self) -> Tuning {
        Tuning {
            contact_hertz: self.contact_hertz,
            contact_damping_ratio: self.contact_damping_ratio,
            contact_push_max_speed: self.contact_push_max_speed,
            restitution_threshold: self.restitution_threshold,
            hit_event_threshold: self.hit_event_threshold,
            maximum_linear_speed: self.maximum_linear_speed,
            maximum_angular_speed: self.maximum_angular_speed,
            sleep: self.enable_sleep.get(),
            continuous: self.enable_continuous.get(),
        }
    }
}

/// The defaults with `version` 0, for bindings. C calls `m3DefaultWorldDef`.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultWorldDefValues() -> m3WorldDef {
    let (capacities, tuning) = (Capacities::default(), Tuning::default());
    m3WorldDef {
        internal_value: COOKIE,
        version: 0,
        gravity: m3Vec3 { x: 0.0, y: -10.0, z: 0.0 },
        body_capacity: capacities.bodies,
        shape_capacity: capacities.shapes,
        mesh_capacity: capacities.meshes,
        joint_capacity: capacities.joints,
        voxel_capacity: capacities.voxels,
        character_capacity: capacities.characters,
        vehicle_capacity: capacities.vehicles,
        soft_body_capacity: capacities.soft_bodies,
        pair_capacity: capacities.pairs,
        enqueue_task: None,
        finish_task: None,
        user_task_context: ptr::null_mut(),
        contact_hertz: tuning.contact_hertz,
        contact_damping_ratio: tuning.contact_damping_ratio,
        contact_push_max_speed: tuning.contact_push_max_speed,
        restitution_threshold: tuning.restitution_threshold,
        maximum_linear_speed: tuning.maximum_linear_speed,
        maximum_angular_speed: tuning.maximum_angular_speed,
        enable_sleep: tuning.sleep.into(),
        enable_continuous: tuning.continuous.into(),
        hit_event_threshold: tuning.hit_event_threshold,
        allocator: m3Allocator { alloc: None, free: None, context: ptr::null_mut() },
    }
}

/// For Rust callers: the twin of the header's inline function.
#[allow(non_snake_case)]
pub fn m3DefaultWorldDef() -> m3WorldDef {
    m3WorldDef { version: M3_ABI_VERSION, ..m3DefaultWorldDefValues() }
}
