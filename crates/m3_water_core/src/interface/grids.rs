//! Grids over a water: a seabed, a flow map and the host's own ocean.

use std::sync::Arc;

use glam::{DVec3, Vec3};

use super::{
    Environment, Result, WaterId,
    twin::{Twin, records, twin_struct},
};
use crate::{
    base::memory::copy,
    medium::{LifeEdit, OceanFrame, SeabedSpec, WaterEdit, m3GridLayout},
};

twin_struct! {
    /// Where the nodes of a grid lie, along a water's local x and z. Node (i, j) is element `i + j * count_x` of each
    /// slice.
    #[derive(Copy)]
    pub struct GridLayout: m3GridLayout {
        /// A point over or under node (0, 0), m.
        pub origin: DVec3,
        /// Nodes along x; default 1.
        pub count_x: usize,
        /// Nodes along z; default 1.
        pub count_z: usize,
        /// From node to node along x, m, and negative for a grid that runs the other way; default 1.
        pub spacing_x: f32,
        /// The same along z.
        pub spacing_z: f32,
        /// Whether it repeats; default true. If not, it fades to nothing over the cell beyond its last nodes.
        pub tiling: bool,
    }
}

/// One frame of your own ocean. It adds to the water's level, flow and waves.
#[derive(Clone, Copy, Debug, Default)]
pub struct OceanGrid<'a> {
    /// Where its nodes lie.
    pub layout: GridLayout,
    /// The moment that it shows, on the environment's clock, s. It may be past or still to come.
    pub time: f64,
    /// Of each node over the still surface, m.
    pub heights: &'a [f32],
    /// How far each node has moved sideways, m. It may be empty.
    pub displacements: &'a [Vec3],
    /// Of the water at each node, m/s. If it is empty, they are worked out from one frame to the next.
    pub velocities: &'a [Vec3],
    /// Its motion and pressure fade with depth as those of a wave this long, m. At 0 they do not.
    pub wavelength: f32,
}

/// # Grids
impl Environment {
    /// Gives a water a seabed, over which waves shoal, bend and break. `depths` are under the still surface, m, and
    /// negative on land; `shelter` is a factor on the waves' height. One of them may be empty. It solves each wave now,
    /// so it is no call for every frame.
    pub fn set_seabed(
        &mut self,
        water: WaterId,
        layout: &GridLayout,
        depths: &[f32],
        shelter: &[f32],
    ) -> Result {
        let depths = Arc::new(copy(depths)?);
        let shelter = Arc::new(copy(shelter)?);
        self.edit_life(water, LifeEdit::Seabed(Some(SeabedSpec { layout: layout.record(), depths, shelter })))
    }

    /// Removes a water's seabed.
    pub fn clear_seabed(&mut self, water: WaterId) -> Result {
        self.edit_life(water, LifeEdit::Seabed(None))
    }

    /// Adds steady velocities to a water's flow, at every depth, m/s.
    pub fn set_flow_map(&mut self, water: WaterId, layout: &GridLayout, velocities: &[Vec3]) -> Result {
        self.edit(water, WaterEdit::FlowMap(Some((layout.record(), records(velocities)))))
    }

    /// Removes a water's flow map.
    pub fn clear_flow_map(&mut self, water: WaterId) -> Result {
        self.edit(water, WaterEdit::FlowMap(None))
    }

    /// Delivers a frame of your own ocean, at any rate. The surface eases onto each, so it never jumps.
    pub fn set_ocean_grid(&mut self, water: WaterId, grid: &OceanGrid<'_>) -> Result {
        let frame = OceanFrame {
            layout: grid.layout.record(),
            time: grid.time,
            wavelength: grid.wavelength,
            heights: copy(grid.heights)?,
            displacements: records(grid.displacements),
            velocities: records(grid.velocities),
        };
        self.edit(water, WaterEdit::Ocean(Some(frame)))
    }

    /// Removes your ocean from a water.
    pub fn clear_ocean_grid(&mut self, water: WaterId) -> Result {
        self.edit(water, WaterEdit::Ocean(None))
    }
}
