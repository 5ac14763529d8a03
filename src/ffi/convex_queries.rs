//! Balls, capsules, boxes and hulls against the shapes of a world.

use glam::DVec3;

use super::{access, guard::m3World, pointers::Array, queries::closest};
use crate::{
    base::{
        error::Result,
        ids::m3ShapeId,
        limits::M3_MAX_CAST_POINTS,
        types::{m3Pos3, m3Quat, m3Vec3},
    },
    dynamics::{Convex, m3CastHit, m3QueryFilter},
};

const POINTS: Array = Array("points", "count", M3_MAX_CAST_POINTS);

unsafe fn overlap(
    name: &'static str,
    world: *const m3World,
    filter: m3QueryFilter,
    out: (*mut m3ShapeId, i32),
    convex: impl FnOnce() -> Result<Convex>,
) -> i32 {
    unsafe { access::list(name, world, out, |world| Ok(world.dynamics.overlap_convex(&convex()?, filter))) }
}

unsafe fn cast(
    name: &'static str,
    world: *const m3World,
    (translation, filter, hit_out): (m3Vec3, m3QueryFilter, *mut m3CastHit),
    convex: impl FnOnce() -> Result<Convex>,
) -> bool {
    unsafe { closest(name, world, hit_out, |dynamics| dynamics.cast_convex(&convex()?, translation, filter)) }
}

/// Lists, by ascending slot, the shapes that touch a ball, sensors among them. Its radius is above 0, and sizes are at
/// most `M3_GEOMETRY_LIMIT`. Meshes and height fields have no inside.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_OverlapSphere(
    world: *const m3World,
    center: m3Pos3,
    radius: f32,
    filter: m3QueryFilter,
    shapes: *mut m3ShapeId,
    capacity: i32,
) -> i32 {
    unsafe {
        overlap("m3World_OverlapSphere", world, filter, (shapes, capacity), || {
            Convex::round(center, &[DVec3::ZERO], radius)
        })
    }
}

/// The same for a capsule.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_OverlapCapsule(
    world: *const m3World,
    point1: m3Pos3,
    point2: m3Pos3,
    radius: f32,
    filter: m3QueryFilter,
    shapes: *mut m3ShapeId,
    capacity: i32,
) -> i32 {
    unsafe {
        overlap("m3World_OverlapCapsule", world, filter, (shapes, capacity), || {
            Convex::round(point1, &[DVec3::ZERO, DVec3::from(point2) - DVec3::from(point1)], radius)
        })
    }
}

/// The same for a box.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_OverlapBox(
    world: *const m3World,
    center: m3Pos3,
    half_extents: m3Vec3,
    rotation: m3Quat,
    filter: m3QueryFilter,
    shapes: *mut m3ShapeId,
    capacity: i32,
) -> i32 {
    unsafe {
        overlap("m3World_OverlapBox", world, filter, (shapes, capacity), || {
            Convex::cuboid(center, half_extents, rotation)
        })
    }
}

/// The same for all within `radius`, which may be 0, of the hull of 1 to `M3_MAX_CAST_POINTS` points about `base`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_OverlapHullPoints(
    world: *const m3World,
    base: m3Pos3,
    points: *const m3Vec3,
    count: i32,
    radius: f32,
    filter: m3QueryFilter,
    shapes: *mut m3ShapeId,
    capacity: i32,
) -> i32 {
    unsafe {
        overlap("m3World_OverlapHullPoints", world, filter, (shapes, capacity), || {
            Convex::hull(base, POINTS.input(points, count)?, 1, radius)
        })
    }
}

/// The first shape that a moving ball touches; on a miss `*hitOut` is zero. It misses sensors, and hits a shape that it
/// starts in or on at a fraction of 0. A tie goes to the lower slot, and a zero translation misses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_CastSphereClosest(
    world: *const m3World,
    center: m3Pos3,
    radius: f32,
    translation: m3Vec3,
    filter: m3QueryFilter,
    hit_out: *mut m3CastHit,
) -> bool {
    unsafe {
        cast("m3World_CastSphereClosest", world, (translation, filter, hit_out), || {
            Convex::round(center, &[DVec3::ZERO], radius)
        })
    }
}

/// The same for a capsule, whose ends are given from `center`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_CastCapsuleClosest(
    world: *const m3World,
    center: m3Pos3,
    point1: m3Vec3,
    point2: m3Vec3,
    radius: f32,
    translation: m3Vec3,
    filter: m3QueryFilter,
    hit_out: *mut m3CastHit,
) -> bool {
    unsafe {
        cast("m3World_CastCapsuleClosest", world, (translation, filter, hit_out), || {
            Convex::round(center, &[point1.into(), point2.into()], radius)
        })
    }
}

/// The same for a box.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_CastBoxClosest(
    world: *const m3World,
    center: m3Pos3,
    half_extents: m3Vec3,
    rotation: m3Quat,
    translation: m3Vec3,
    filter: m3QueryFilter,
    hit_out: *mut m3CastHit,
) -> bool {
    unsafe {
        cast("m3World_CastBoxClosest", world, (translation, filter, hit_out), || {
            Convex::cuboid(center, half_extents, rotation)
        })
    }
}

/// The same for the hull of 2 to `M3_MAX_CAST_POINTS` points about `base`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_CastHullClosest(
    world: *const m3World,
    base: m3Pos3,
    points: *const m3Vec3,
    count: i32,
    translation: m3Vec3,
    filter: m3QueryFilter,
    hit_out: *mut m3CastHit,
) -> bool {
    unsafe {
        cast("m3World_CastHullClosest", world, (translation, filter, hit_out), || {
            Convex::hull(base, POINTS.input(points, count)?, 2, 0.0)
        })
    }
}
