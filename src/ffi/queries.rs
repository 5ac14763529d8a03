//! Rays, boxes and points against the shapes of a world.

use super::{access, guard::m3World, pointers};
pub use crate::dynamics::{m3CastHit, m3QueryFilter};
use crate::{
    base::{
        error::Result,
        ids::m3ShapeId,
        types::{m3Pos3, m3Vec3, m3WorldAabb},
    },
    dynamics::Dynamics,
};

/// A cast: writes its hit, or zero on a miss or a refusal, and returns whether there is one.
pub(super) unsafe fn closest(
    name: &'static str,
    world: *const m3World,
    hit_out: *mut m3CastHit,
    cast: impl FnOnce(&Dynamics) -> Result<Option<m3CastHit>>,
) -> bool {
    unsafe {
        let hit = access::get(name, world, |world| {
            pointers::output("hitOut", hit_out)?;
            cast(&world.dynamics)
        });
        pointers::offer(hit_out, hit.unwrap_or_default());
        hit.is_some()
    }
}

/// A filter that sees every shape.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultQueryFilter() -> m3QueryFilter {
    m3QueryFilter { category_bits: u64::MAX, mask_bits: u64::MAX }
}

/// The first front face along a ray; on a miss `*hitOut` is zero. A ray misses sensors, and any shape that it
/// starts in or on. A tie goes to the lower slot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_CastRayClosest(
    world: *const m3World,
    origin: m3Pos3,
    translation: m3Vec3,
    filter: m3QueryFilter,
    hit_out: *mut m3CastHit,
) -> bool {
    unsafe {
        closest("m3World_CastRayClosest", world, hit_out, |dynamics| {
            Ok(dynamics.cast_ray(origin, translation, filter)?.min_by(m3CastHit::order))
        })
    }
}

/// Lists the first hit on each shape along a ray, nearest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_CastRayAll(
    world: *const m3World,
    origin: m3Pos3,
    translation: m3Vec3,
    filter: m3QueryFilter,
    hits: *mut m3CastHit,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3World_CastRayAll", world, (hits, capacity), |world| {
            let mut hits: Vec<_> = world.dynamics.cast_ray(origin, translation, filter)?.collect();
            hits.sort_unstable_by(m3CastHit::order);
            Ok(hits)
        })
    }
}

/// Lists, by ascending slot, the shapes whose boxes touch this one. Unlike those of `m3Shape_GetAabb`, they have no
/// margin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_OverlapAabb(
    world: *const m3World,
    bounds: m3WorldAabb,
    filter: m3QueryFilter,
    shapes: *mut m3ShapeId,
    capacity: i32,
) -> i32 {
    unsafe {
        access::list("m3World_OverlapAabb", world, (shapes, capacity), |world| {
            world.dynamics.overlap(bounds, filter)
        })
    }
}

/// The shape in the lowest slot that holds the point, or the null id. Meshes and height fields have no
/// inside.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_TestPoint(
    world: *const m3World,
    point: m3Pos3,
    filter: m3QueryFilter,
) -> m3ShapeId {
    unsafe { access::get("m3World_TestPoint", world, |world| world.dynamics.shape_at(point, filter)) }
}
