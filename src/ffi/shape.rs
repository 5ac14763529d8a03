//! The calls on a shape. A refused getter gives zero.

use super::{
    access,
    guard::{self, m3World},
    pointers,
};
pub use crate::dynamics::{
    m3_capsuleShape, m3_heightFieldShape, m3_hullShape, m3_meshShape, m3_planeShape, m3_sphereShape,
    m3_voxelChunkShape, m3ShapeType,
};
use crate::{
    base::{
        error::m3Result,
        ids::{m3BodyId, m3ShapeId},
        types::{Flag, m3Vec3, m3WorldAabb},
    },
    dynamics::{Shape, ShapeChange, ShapeCommand, m3Capsule, m3ContactData, m3Sphere},
};

unsafe fn change(name: &'static str, world: *mut m3World, id: m3ShapeId, change: ShapeChange) -> m3Result {
    unsafe { guard::execute(name, world, || Ok(ShapeCommand::Change(id, change))) }
}

unsafe fn inspect<T: Default>(
    name: &'static str,
    world: *const m3World,
    id: m3ShapeId,
    read: impl FnOnce(&Shape) -> T,
) -> T {
    unsafe { access::get(name, world, |world| world.dynamics.shapes.get(id).map(read)) }
}

/// Destroys a shape, and works out its body's mass again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyShape(world: *mut m3World, shape: m3ShapeId) -> m3Result {
    unsafe { guard::execute("m3DestroyShape", world, || Ok(ShapeCommand::Destroy(shape))) }
}

/// Sets `density`, and works out its body's mass again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_SetDensity(world: *mut m3World, shape: m3ShapeId, density: f32) -> m3Result {
    unsafe { change("m3Shape_SetDensity", world, shape, ShapeChange::Density(density)) }
}

/// Makes a sphere, a capsule or a hull into this sphere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_SetSphere(
    world: *mut m3World,
    shape: m3ShapeId,
    sphere: *const m3Sphere,
) -> m3Result {
    unsafe {
        guard::execute("m3Shape_SetSphere", world, || {
            Ok(ShapeCommand::Change(shape, ShapeChange::Sphere(*pointers::input("sphere", sphere)?)))
        })
    }
}

/// Makes a sphere, a capsule or a hull into this capsule.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_SetCapsule(
    world: *mut m3World,
    shape: m3ShapeId,
    capsule: *const m3Capsule,
) -> m3Result {
    unsafe {
        guard::execute("m3Shape_SetCapsule", world, || {
            Ok(ShapeCommand::Change(shape, ShapeChange::Capsule(*pointers::input("capsule", capsule)?)))
        })
    }
}

/// Sets what it collides with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_SetFilter(
    world: *mut m3World,
    shape: m3ShapeId,
    category_bits: u64,
    mask_bits: u64,
    group_index: i32,
) -> m3Result {
    unsafe {
        change(
            "m3Shape_SetFilter",
            world,
            shape,
            ShapeChange::Filter { category: category_bits, mask: mask_bits, group: group_index },
        )
    }
}

/// Sets `friction`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_SetFriction(world: *mut m3World, shape: m3ShapeId, friction: f32) {
    unsafe { change("m3Shape_SetFriction", world, shape, ShapeChange::Friction(friction)) };
}

/// Sets `restitution`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_SetRestitution(world: *mut m3World, shape: m3ShapeId, restitution: f32) {
    unsafe { change("m3Shape_SetRestitution", world, shape, ShapeChange::Restitution(restitution)) };
}

/// Sets `rollingResistance`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_SetRollingResistance(
    world: *mut m3World,
    shape: m3ShapeId,
    resistance: f32,
) {
    unsafe {
        change("m3Shape_SetRollingResistance", world, shape, ShapeChange::RollingResistance(resistance))
    };
}

/// Sets `surfaceVelocity`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_SetSurfaceVelocity(world: *mut m3World, shape: m3ShapeId, velocity: m3Vec3) {
    unsafe { change("m3Shape_SetSurfaceVelocity", world, shape, ShapeChange::SurfaceVelocity(velocity)) };
}

/// Sets `userData`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_SetUserData(world: *mut m3World, shape: m3ShapeId, user_data: u64) {
    unsafe { change("m3Shape_SetUserData", world, shape, ShapeChange::UserData(user_data)) };
}

/// Sets `enableHitEvents`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_EnableHitEvents(world: *mut m3World, shape: m3ShapeId, enable: Flag) {
    unsafe { change("m3Shape_EnableHitEvents", world, shape, ShapeChange::HitEvents(enable.get())) };
}

/// Refuses true: there is no pre-solve hook.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_EnablePreSolveEvents(world: *mut m3World, shape: m3ShapeId, enable: Flag) {
    unsafe {
        change("m3Shape_EnablePreSolveEvents", world, shape, ShapeChange::PreSolveEvents(enable.get()))
    };
}

/// Whether the id names a live shape.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_IsValid(world: *const m3World, shape: m3ShapeId) -> bool {
    unsafe { access::get("m3Shape_IsValid", world, |world| Ok(world.dynamics.shapes.contains(shape))) }
}

/// Its filter. Any of the three pointers may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_GetFilter(
    world: *const m3World,
    shape: m3ShapeId,
    category_bits_out: *mut u64,
    mask_bits_out: *mut u64,
    group_index_out: *mut i32,
) {
    unsafe {
        let (category, mask, group) = inspect("m3Shape_GetFilter", world, shape, |shape| {
            (shape.def.category_bits, shape.def.mask_bits, shape.def.group_index)
        });
        pointers::offer(category_bits_out, category);
        pointers::offer(mask_bits_out, mask);
        pointers::offer(group_index_out, group);
    }
}

/// Its `density`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_GetDensity(world: *const m3World, shape: m3ShapeId) -> f32 {
    unsafe { inspect("m3Shape_GetDensity", world, shape, |shape| shape.def.density) }
}

/// Its `friction`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_GetFriction(world: *const m3World, shape: m3ShapeId) -> f32 {
    unsafe { inspect("m3Shape_GetFriction", world, shape, |shape| shape.def.friction) }
}

/// Its `restitution`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_GetRestitution(world: *const m3World, shape: m3ShapeId) -> f32 {
    unsafe { inspect("m3Shape_GetRestitution", world, shape, |shape| shape.def.restitution) }
}

/// Its `rollingResistance`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_GetRollingResistance(world: *const m3World, shape: m3ShapeId) -> f32 {
    unsafe { inspect("m3Shape_GetRollingResistance", world, shape, |shape| shape.def.rolling_resistance) }
}

/// Its `surfaceVelocity`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_GetSurfaceVelocity(world: *const m3World, shape: m3ShapeId) -> m3Vec3 {
    unsafe { inspect("m3Shape_GetSurfaceVelocity", world, shape, |shape| shape.def.surface_velocity) }
}

/// Its `isSensor`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_IsSensor(world: *const m3World, shape: m3ShapeId) -> bool {
    unsafe { inspect("m3Shape_IsSensor", world, shape, |shape| shape.def.is_sensor.get()) }
}

/// Its `userData`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_GetUserData(world: *const m3World, shape: m3ShapeId) -> u64 {
    unsafe { inspect("m3Shape_GetUserData", world, shape, |shape| shape.def.user_data) }
}

/// The body that it belongs to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_GetBody(world: *const m3World, shape: m3ShapeId) -> m3BodyId {
    unsafe { inspect("m3Shape_GetBody", world, shape, |shape| shape.body) }
}

/// Its kind of geometry.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_GetType(world: *const m3World, shape: m3ShapeId) -> m3ShapeType {
    unsafe { inspect("m3Shape_GetType", world, shape, |shape| shape.geometry.shape_type()) }
}

/// Its world box, with a margin of 2 cm, or 10 cm for a height field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_GetAabb(world: *const m3World, shape: m3ShapeId) -> m3WorldAabb {
    unsafe { access::get("m3Shape_GetAabb", world, |world| world.dynamics.shape_bounds(shape)) }
}

/// Its `enableHitEvents`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_IsHitEventsEnabled(world: *const m3World, shape: m3ShapeId) -> bool {
    unsafe { inspect("m3Shape_IsHitEventsEnabled", world, shape, |shape| shape.def.enable_hit_events.get()) }
}

/// Its `enablePreSolveEvents`, which is always false.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_IsPreSolveEventsEnabled(world: *const m3World, shape: m3ShapeId) -> bool {
    unsafe {
        inspect("m3Shape_IsPreSolveEventsEnabled", world, shape, |shape| {
            shape.def.enable_pre_solve_events.get()
        })
    }
}

/// Lists its contacts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Shape_GetContactData(
    world: *const m3World,
    shape: m3ShapeId,
    contacts: *mut m3ContactData,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3Shape_GetContactData", world, (contacts, capacity), |world| {
            let mut contacts = world.dynamics.contacts_of(world.dynamics.shapes.get(shape)?.body)?;
            contacts.retain(|contact| [contact.shape_id_a, contact.shape_id_b].contains(&shape));
            Ok(contacts)
        })
    }
}
