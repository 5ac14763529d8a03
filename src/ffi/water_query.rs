//! Questions about the water and the air. They allocate nothing, and any number of threads may ask at once.

use super::{
    guard::{self, m3World},
    pointers::{self, Array},
};
pub use crate::medium::{m3WaterHit, m3WaterSample};
use crate::{
    base::{
        error::{Result, m3Result},
        types::{m3Pos3, m3Vec3},
    },
    medium::Medium,
    rules::check_points,
};

unsafe fn checked_points<'a>(seconds: f64, points: *const m3Pos3, count: i32) -> Result<&'a [m3Pos3]> {
    let points = unsafe { Array("points", "count", i32::MAX).input(points, count) }?;
    check_points(seconds, points.iter().map(|&point| point.into())).map(|()| points)
}

unsafe fn sample_water(
    medium: &Medium,
    seconds: f64,
    points: *const m3Pos3,
    count: i32,
    samples: *mut m3WaterSample,
) -> Result {
    let samples = unsafe { Array("samples", "count", i32::MAX).output(samples, count) }?;
    let points = unsafe { checked_points(seconds, points, count) }?;
    medium.sample_water(seconds, points, |index, sample| _ = samples[index].write(sample));
    Ok(())
}

unsafe fn sample_wind(
    medium: &Medium,
    seconds: f64,
    points: *const m3Pos3,
    count: i32,
    velocities: *mut m3Vec3,
) -> Result {
    let velocities = unsafe { Array("velocities", "count", i32::MAX).output(velocities, count) }?;
    for (&point, out) in unsafe { checked_points(seconds, points, count) }?.iter().zip(velocities) {
        out.write(medium.wind_at_time(point.into(), seconds).into());
    }
    Ok(())
}

/// Fills `samples[i]` with the water at `points[i]`, among the waters and the volumes, at the world's time. A
/// point's answer does not depend on the others; neighbours in one sea are worked out together.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SampleWater(
    world: *const m3World,
    points: *const m3Pos3,
    count: i32,
    samples: *mut m3WaterSample,
) -> m3Result {
    guard::code(unsafe {
        guard::read("m3World_SampleWater", world, |world| {
            sample_water(&world.env.medium, world.env.medium.time, points, count, samples)
        })
    })
}

/// The same at any time, past or to come.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SampleWaterAt(
    world: *const m3World,
    seconds: f64,
    points: *const m3Pos3,
    count: i32,
    samples: *mut m3WaterSample,
) -> m3Result {
    guard::code(unsafe {
        guard::read("m3World_SampleWaterAt", world, |world| {
            sample_water(&world.env.medium, seconds, points, count, samples)
        })
    })
}

/// Fills `velocities[i]` with the sum of all the winds at `points[i]`, m/s, at the world's time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SampleWind(
    world: *const m3World,
    points: *const m3Pos3,
    count: i32,
    velocities: *mut m3Vec3,
) -> m3Result {
    guard::code(unsafe {
        guard::read("m3World_SampleWind", world, |world| {
            sample_wind(&world.env.medium, world.env.medium.time, points, count, velocities)
        })
    })
}

/// The same at any time, past or to come.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_SampleWindAt(
    world: *const m3World,
    seconds: f64,
    points: *const m3Pos3,
    count: i32,
    velocities: *mut m3Vec3,
) -> m3Result {
    guard::code(unsafe {
        guard::read("m3World_SampleWindAt", world, |world| {
            sample_wind(&world.env.medium, seconds, points, count, velocities)
        })
    })
}

/// Finds where the ray from `origin` to `origin + translation` first passes through a surface, from either
/// side, at the world's time. A dry region's floor counts. A water's walls and floor do not, nor does a surface that is
/// in a dry region, in a boat or under other water.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_CastWaterRay(
    world: *const m3World,
    origin: m3Pos3,
    translation: m3Vec3,
    hit_out: *mut m3WaterHit,
) -> m3Result {
    guard::code(unsafe {
        guard::read("m3World_CastWaterRay", world, |world| {
            let hit = pointers::output("hitOut", hit_out)?.write(m3WaterHit::default());
            *hit = world.env.ray_hit(origin.into(), translation.into())?;
            Ok(())
        })
    })
}
