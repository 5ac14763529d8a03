//! Grids that the host lays over a water: its own ocean, a flow map and a seabed.

use std::{ptr, sync::Arc};

use super::{
    guard::{self, m3World},
    pointers::{self, Array},
};
pub use crate::medium::m3GridLayout;
use crate::{
    base::{
        check::Check,
        error::{Result, m3Result},
        ids::m3WaterId,
        limits::M3_MAX_GRID_NODES,
        memory,
        types::{cookie, m3Vec3},
    },
    medium::{LifeEdit, OceanFrame, SeabedSpec, WaterEdit},
    world::MediumCommand,
};

const OCEAN_COOKIE: i32 = cookie::<m3OceanGrid>(85);
const FLOW_MAP_COOKIE: i32 = cookie::<m3FlowMap>(86);
const SEABED_COOKIE: i32 = cookie::<m3Seabed>(120);

/// One frame of the host's own ocean. It adds to the water's level, flow and waves. Start from `m3DefaultOceanGrid`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3OceanGrid {
    /// Where its nodes lie.
    pub layout: m3GridLayout,
    /// The moment that it shows, on the world's clock, s; default 0. It may be past or still to come.
    pub time: f64,
    /// Of each node over the still surface, m, within `M3_LOCAL_LIMIT`.
    pub heights: *const f32,
    /// How far each node has moved sideways, m, for a choppy sea. The part along up does not count. Default null.
    pub displacements: *const m3Vec3,
    /// Of the water at each node, m/s. Default null: they are worked out from one frame to the next.
    pub velocities: *const m3Vec3,
    /// Its motion and pressure fade with depth as those of a wave this long, m. Default 0: they do not, as in a tide.
    pub wavelength: f32,
    /// Must be zero.
    pub reserved: [u32; 8],
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

/// Steady velocities that add to a water's flow, at every depth. Start from `m3DefaultFlowMap`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3FlowMap {
    /// Where its nodes lie.
    pub layout: m3GridLayout,
    /// At each node, m/s, each component within `M3_SPEED_LIMIT`.
    pub velocities: *const m3Vec3,
    /// Must be zero.
    pub reserved: [u32; 7],
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

/// The ground under a water, and its shelter from the waves. Beyond a grid that does not tile, the water is as without
/// it. Start from `m3DefaultSeabed`, and clear `layout.tiling` for a terrain.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3Seabed {
    /// Where its nodes lie.
    pub layout: m3GridLayout,
    /// Under the still surface as it now is, m, within `M3_GEOMETRY_LIMIT`; negative on land. Default null.
    pub depths: *const f32,
    /// The factor on the waves' height, from 0 to 1. It leaves wakes as they are. Default null.
    pub shelter: *const f32,
    /// Must be zero.
    pub reserved: [u32; 7],
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

/// Copies an element for each node, or none from a null array. The layout is checked before the array is touched.
unsafe fn nodes<T: Copy>(name: &'static str, array: *const T, layout: &m3GridLayout) -> Result<Vec<T>> {
    let count = layout.node_count()?;
    let nodes = Array(name, "the number of nodes", M3_MAX_GRID_NODES);
    memory::copy(unsafe { nodes.input(array, if array.is_null() { 0 } else { count }) }?)
}

impl m3OceanGrid {
    unsafe fn to_frame(self) -> Result<OceanFrame> {
        Check::new()
            .cookie(self.internal_value, OCEAN_COOKIE, "m3DefaultOceanGrid")
            .reserved(&self.reserved)
            .finish()?;
        let Self { layout, time, wavelength, .. } = self;
        unsafe {
            let heights = nodes("heights", self.heights, &layout)?;
            let displacements = nodes("displacements", self.displacements, &layout)?;
            let velocities = nodes("velocities", self.velocities, &layout)?;
            Ok(OceanFrame { layout, time, wavelength, heights, displacements, velocities })
        }
    }
}

impl m3FlowMap {
    unsafe fn to_parts(self) -> Result<(m3GridLayout, Vec<m3Vec3>)> {
        Check::new()
            .cookie(self.internal_value, FLOW_MAP_COOKIE, "m3DefaultFlowMap")
            .reserved(&self.reserved)
            .finish()?;
        Ok((self.layout, unsafe { nodes("velocities", self.velocities, &self.layout) }?))
    }
}

impl m3Seabed {
    unsafe fn to_spec(self) -> Result<SeabedSpec> {
        Check::new()
            .cookie(self.internal_value, SEABED_COOKIE, "m3DefaultSeabed")
            .reserved(&self.reserved)
            .finish()?;
        let depths = Arc::new(unsafe { nodes("depths", self.depths, &self.layout) }?);
        let shelter = Arc::new(unsafe { nodes("shelter", self.shelter, &self.layout) }?);
        Ok(SeabedSpec { layout: self.layout, depths, shelter })
    }
}

/// One node that tiles, which is a level for the whole water. It still needs its height.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultOceanGrid() -> m3OceanGrid {
    m3OceanGrid {
        layout: m3GridLayout::default(),
        time: 0.0,
        heights: ptr::null(),
        displacements: ptr::null(),
        velocities: ptr::null(),
        wavelength: 0.0,
        reserved: [0; 8],
        internal_value: OCEAN_COOKIE,
    }
}

/// One node that tiles. It still needs its velocity.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultFlowMap() -> m3FlowMap {
    m3FlowMap {
        layout: m3GridLayout::default(),
        velocities: ptr::null(),
        reserved: [0; 7],
        internal_value: FLOW_MAP_COOKIE,
    }
}

/// Delivers a frame of the host's ocean, at any rate; null removes the ocean. The surface carries on from the
/// newest frames and eases onto each new one, so it never jumps. A frame that is older than the newest, or
/// repeats its values, is dropped; one with the same stamp replaces it at once. A refused frame leaves the
/// ocean as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_SetOceanGrid(
    world: *mut m3World,
    water: m3WaterId,
    grid: *const m3OceanGrid,
) -> m3Result {
    unsafe {
        guard::execute("m3Water_SetOceanGrid", world, || {
            let frame = if grid.is_null() { None } else { Some(pointers::input("grid", grid)?.to_frame()?) };
            Ok(MediumCommand::EditWater(water, WaterEdit::Ocean(frame)))
        })
    }
}

/// Replaces the flow map; null removes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_SetFlowMap(
    world: *mut m3World,
    water: m3WaterId,
    map: *const m3FlowMap,
) -> m3Result {
    unsafe {
        guard::execute("m3Water_SetFlowMap", world, || {
            let map = if map.is_null() { None } else { Some(pointers::input("map", map)?.to_parts()?) };
            Ok(MediumCommand::EditWater(water, WaterEdit::FlowMap(map)))
        })
    }
}

/// One node that tiles. It still needs its depth, its shelter or both.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultSeabed() -> m3Seabed {
    m3Seabed {
        layout: m3GridLayout::default(),
        depths: ptr::null(),
        shelter: ptr::null(),
        reserved: [0; _],
        internal_value: SEABED_COOKIE,
    }
}

/// Replaces the seabed; null removes it. Each wave keeps its period, and takes its length, heading and height from the
/// depths. That is solved now, and again for each new wave that the water is given, so it is no call for every frame. The
/// seabed is not solid: give the ground a collider.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_SetSeabed(
    world: *mut m3World,
    water: m3WaterId,
    seabed: *const m3Seabed,
) -> m3Result {
    unsafe {
        guard::execute("m3Water_SetSeabed", world, || {
            let spec =
                if seabed.is_null() { None } else { Some(pointers::input("seabed", seabed)?.to_spec()?) };
            Ok(MediumCommand::EditWater(water, WaterEdit::Life(LifeEdit::Seabed(spec))))
        })
    }
}
