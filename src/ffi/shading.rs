//! What the functions in `shaders/` need to draw a water.

use super::{
    guard::{self, m3World},
    pointers::{self, Array},
};
pub use crate::medium::{m3ShaderTexel, m3ShaderWater, m3ShaderWave};
use crate::{
    base::{
        check::Check,
        error::m3Result,
        ids::m3WaterId,
        limits::{M3_MAX_GRID_NODES, M3_TIME_LIMIT},
        types::m3Pos3,
    },
    medium::m3GridLayout,
};

/// Writes up to `capacity` of a water's waves for the functions in `shaders/`, zeroes the rest of the array,
/// and returns how many it has; 0 if refused. The shader measures places from `origin` and time from
/// `seconds`, so choose them near the camera and the present. Waves of no height are left out. In a blend it
/// has those of both seas.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetShaderWaves(
    world: *const m3World,
    water: m3WaterId,
    origin: m3Pos3,
    seconds: f64,
    waves: *mut m3ShaderWave,
    capacity: i32,
) -> i32 {
    unsafe {
        guard::read("m3Water_GetShaderWaves", world, |world| {
            let outputs = Array("waves", "capacity", i32::MAX).output(waves, capacity)?;
            outputs.iter_mut().for_each(|out| _ = out.write(m3ShaderWave::default()));
            Check::new().position("origin", origin).within("seconds", seconds, M3_TIME_LIMIT).finish()?;
            let waves = world.env.medium.shader_waves(water, origin.into(), seconds)?;
            let count = waves.len() as i32;
            waves.zip(outputs).for_each(|(wave, out)| _ = out.write(wave));
            Ok(count)
        })
    }
    .unwrap_or(0)
}

/// Where the seabed and a wake map lie, as seen from the `origin` that the waves were given. Upload it each frame.
/// `wakeMap` is the layout that was passed to `m3Water_GetWakeMap`, or null. A refusal gives all zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetShaderWater(
    world: *const m3World,
    water: m3WaterId,
    origin: m3Pos3,
    wake_map: *const m3GridLayout,
) -> m3ShaderWater {
    unsafe {
        guard::read("m3Water_GetShaderWater", world, |world| {
            Check::new().position("origin", origin).finish()?;
            let layout = if wake_map.is_null() { None } else { Some(pointers::input("wakeMap", wake_map)?) };
            world.env.medium.shader_water(water, origin.into(), layout)
        })
    }
    .unwrap_or_default()
}

/// Writes up to `capacity` texels of the seabed and of what it does to each wave, for `M3_SEABED_DATA`, and returns how
/// many there are; 0 with no seabed, or if refused. They change only when the seabed is set, or the waves are set or
/// blended, so upload them then.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetShaderSeabed(
    world: *const m3World,
    water: m3WaterId,
    texels: *mut m3ShaderTexel,
    capacity: i32,
) -> i32 {
    unsafe {
        guard::read("m3Water_GetShaderSeabed", world, |world| {
            let outputs = Array("texels", "capacity", i32::MAX).output(texels, capacity)?;
            let (count, texels) = world.env.medium.shader_seabed(water)?;
            texels.zip(outputs).for_each(|(texel, out)| _ = out.write(texel));
            Ok(count as i32)
        })
    }
    .unwrap_or(0)
}

/// Writes the wakes and their foam at the world's time, a texel for each node of `layout`, whose `tiling` does not count.
/// Centre it near the camera, and move it by whole cells. Waves that are under three cells long fade out. The cost goes
/// with the nodes that wakes cover. It only reads the world, so threads may share out the rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_GetWakeMap(
    world: *const m3World,
    water: m3WaterId,
    layout: *const m3GridLayout,
    texels: *mut m3ShaderTexel,
) -> m3Result {
    guard::code(unsafe {
        guard::read("m3Water_GetWakeMap", world, |world| {
            let layout = pointers::input("layout", layout)?;
            let outputs = Array("texels", "the number of nodes", M3_MAX_GRID_NODES)
                .output(texels, layout.node_count()?)?;
            world
                .env
                .medium
                .wake_map(water, layout)?
                .zip(outputs)
                .for_each(|(texel, out)| _ = out.write(texel));
            Ok(())
        })
    })
}
