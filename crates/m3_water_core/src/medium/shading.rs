//! What the functions in `shaders/` need to draw a water.

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{Medium, lattice::Lattice, m3GridLayout, m3ShaderWave};
use crate::base::{error::Result, ids::m3WaterId};

/// Four floats of a texture or a buffer.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct m3ShaderTexel {
    /// In a wake map: the height over the sea, m.
    pub x: f32,
    /// In a wake map: the slope along the water's local x.
    pub y: f32,
    /// In a wake map: the slope along its local z.
    pub z: f32,
    /// In a wake map: the amount of foam, from 0 to 1.
    pub w: f32,
}

/// Where a water's seabed and wake map lie, for `M3_WATER_DATA` in `shaders/`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct m3ShaderWater {
    /// Upload them as eight four-vectors.
    pub data: [m3ShaderTexel; 8],
}

impl Medium {
    /// The waves of a water, with their angles at `origin` and `time`. The shader applies a seabed itself.
    pub fn shader_waves(
        &self,
        id: m3WaterId,
        origin: DVec3,
        time: f64,
    ) -> Result<impl ExactSizeIterator<Item = m3ShaderWave>> {
        let state = self.waters.pool().get(id)?.sea_state(time, self.gravity_strength());
        let mut shallows = None;
        state.shallows_at(DVec2::ZERO, &mut shallows);
        let has_seabed = state.bed.is_some_and(|bed| bed.seabed.is_some());
        let scales = shallows.map(|shallows| if has_seabed { [1.0; 2] } else { shallows.scales });
        let root_gravity = self.gravity_strength().sqrt();
        Ok(state.sea.components.iter().map(move |wave| {
            let deep = wave.for_shader(&state, origin, root_gravity);
            let [amplitude, reach] = wave.size_at(state.progress);
            scales.map_or(deep, |[height, shift]| m3ShaderWave {
                amplitude: amplitude * height,
                shift: reach * deep.wavenumber * shift,
                ..deep
            })
        }))
    }

    /// The depth and shelter at each node of a water's seabed, and then its table of waves.
    pub fn shader_seabed(&self, id: m3WaterId) -> Result<(usize, impl Iterator<Item = m3ShaderTexel>)> {
        let bed = &self.waters.pool().get(id)?.bed;
        let nodes = bed.seabed.iter().flat_map(|seabed| {
            (0..seabed.lattice.node_count()).map(|node| {
                let depth = seabed.depths.get(node).copied().unwrap_or(seabed.depth_outside());
                [depth, seabed.shelter.get(node).copied().unwrap_or(1.0), 0.0, 0.0]
            })
        });
        let entries = bed.table.as_ref().map_or(&[][..], |table| &table.entries);
        let count = bed.seabed.as_ref().map_or(0, |seabed| seabed.lattice.node_count()) + entries.len();
        Ok((count, nodes.chain(entries.iter().copied()).map(bytemuck::cast)))
    }

    pub fn shader_water(
        &self,
        id: m3WaterId,
        origin: DVec3,
        wake_map: Option<&m3GridLayout>,
    ) -> Result<m3ShaderWater> {
        let water = self.waters.pool().get(id)?;
        wake_map.map(m3GridLayout::node_count).transpose()?;
        let (frame, bed) = (&water.frame, &water.bed);
        let place = frame.local(origin).xz();
        let mut data = [[0.0; 4]; 8];
        data[0] = frame.axes.x_axis.as_vec3().extend(bed.floor).into();
        data[1] = frame.axes.z_axis.as_vec3().extend(bed.tide).into();
        if let Some(seabed) = &bed.seabed {
            [data[2], data[3]] = seabed.lattice.seen_from(place);
            data[3][3] = seabed.depth_outside();
        }
        if let Some(table) = &bed.table {
            data[4] = [table.counts[0] as f32, table.counts[1] as f32, table.wave_count() as f32, 0.0];
        }
        if let Some(layout) = wake_map {
            [data[5], data[6]] = Lattice { tiling: false, ..Lattice::new(layout, frame) }.seen_from(place);
        }
        Ok(bytemuck::cast(data))
    }
}

impl Lattice {
    pub(super) fn node_count(&self) -> usize {
        (self.counts[0] * self.counts[1]) as usize
    }

    /// A place in cells, and the cells in a metre; then the counts, and whether it tiles.
    fn seen_from(&self, place: DVec2) -> [[f32; 4]; 2] {
        let counts = DVec2::from(self.counts.map(f64::from));
        let cells = (place - self.origin) / self.spacing;
        let cells = if self.tiling { cells.rem_euclid(counts) } else { cells };
        let rows = [[cells, self.spacing.recip()], [counts, DVec2::new(f64::from(self.tiling), 0.0)]];
        rows.map(|[first, second]| [first.x, first.y, second.x, second.y].map(|value| value as f32))
    }
}
