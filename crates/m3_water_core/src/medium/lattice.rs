//! Grids over a water's surface, and the flow map.

use glam::{DVec2, DVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::frame::Frame;
use crate::base::{
    check::Check,
    error::{Result, Rule},
    limits::{M3_MAX_GRID_NODES, M3_REGION_LIMIT, M3_SPEED_LIMIT},
    memory,
    types::{Flag, m3Pos3, m3Vec3},
};

/// Where the nodes of a grid lie on a water. Node (i, j) is element `i + j * countX` of each array, and lies
/// `i * spacingX` along the water's local x and `j * spacingZ` along its local z from `origin`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct m3GridLayout {
    /// A point over or under node (0, 0), m; default 0. It may move from one update to the next.
    pub origin: m3Pos3,
    /// 1 or more, with `countX * countZ` at most `M3_MAX_GRID_NODES`; default 1.
    pub count_x: i32,
    /// As `countX`.
    pub count_z: i32,
    /// m, from 1e-3 to `M3_REGION_LIMIT` in size, and negative for a grid that runs the other way; default 1.
    pub spacing_x: f32,
    /// As `spacingX`.
    pub spacing_z: f32,
    /// Whether it repeats every `count` nodes; default true. If not, it fades to nothing over the cell
    /// beyond its last nodes.
    pub tiling: Flag,
    /// Must be zero.
    pub reserved: [u32; 3],
}

impl Default for m3GridLayout {
    fn default() -> Self {
        let (origin, tiling) = (m3Pos3::default(), true.into());
        Self { origin, count_x: 1, count_z: 1, spacing_x: 1.0, spacing_z: 1.0, tiling, reserved: [0; 3] }
    }
}

impl m3GridLayout {
    /// The number of nodes, if the layout is sound.
    pub fn node_count(&self) -> Result<i32> {
        let nodes = f64::from(self.count_x) * f64::from(self.count_z);
        let most = f64::from(M3_MAX_GRID_NODES);
        Check::new()
            .position("layout.origin", self.origin)
            .between("layout.countX", self.count_x, 1, M3_MAX_GRID_NODES)
            .between("layout.countZ", self.count_z, 1, M3_MAX_GRID_NODES)
            .field("layout.countX * countZ", nodes, Rule::Positive(most), true, nodes <= most)
            .between("the size of layout.spacingX", self.spacing_x.abs(), 1e-3, M3_REGION_LIMIT)
            .between("the size of layout.spacingZ", self.spacing_z.abs(), 1e-3, M3_REGION_LIMIT)
            .reserved(&self.reserved)
            .finish()?;
        Ok(nodes as i32)
    }

    /// Checks one of the grid's arrays. It names the first element that is not a number, or else past `limit`.
    pub(super) fn check_array<T: bytemuck::Pod>(&self, name: &str, array: &[T], limit: f32) -> Result {
        let (floats, width) = (bytemuck::cast_slice::<T, f32>(array), size_of::<T>() / 4);
        let fits = array.is_empty() || array.len() == self.node_count()? as usize;
        Check::new().require(fits, "an array does not have an element for each node").finish()?;
        let not_a_number = floats.iter().position(|value| value.is_nan());
        let Some(bad) = not_a_number.or_else(|| floats.iter().position(|value| value.abs() > limit)) else {
            return Ok(());
        };
        Check::new()
            .within("a value", floats[bad], limit)
            .finish()
            .map_err(|error| error.in_element(name, bad / width))
    }
}

/// A layout in the water's frame, so that it moves with the water.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Lattice {
    origin: DVec2,
    counts: [u32; 2],
    spacing: DVec2,
    tiling: bool,
}

/// The nodes about a point, each with its weight.
pub(super) type Stencil = [(usize, f32); 4];

impl Lattice {
    pub fn new(layout: &m3GridLayout, frame: &Frame) -> Self {
        Self {
            origin: frame.local(layout.origin.into()).xz(),
            counts: [layout.count_x as u32, layout.count_z as u32],
            spacing: DVec2::new(layout.spacing_x.into(), layout.spacing_z.into()),
            tiling: layout.tiling.get(),
        }
    }

    /// The layout of a saved lattice, about the world's origin.
    pub fn layout(&self) -> Result<m3GridLayout> {
        Check::new().require(self.origin.is_finite(), "a grid's origin is not finite").finish()?;
        let ([count_x, count_z], spacing) = (self.counts.map(|count| count as i32), self.spacing.as_vec2());
        let layout = m3GridLayout {
            count_x,
            count_z,
            spacing_x: spacing.x,
            spacing_z: spacing.y,
            ..m3GridLayout::default()
        };
        layout.node_count().map(|_| layout)
    }

    pub fn place_of(&self, node: usize) -> DVec2 {
        let row = self.counts[0] as usize;
        self.origin + DVec2::new((node % row) as f64, (node / row) as f64) * self.spacing
    }

    /// The narrowest cell across which values can change.
    pub fn cell(&self) -> f32 {
        let varies = |axis: &usize| self.counts[*axis] > 1 || !self.tiling;
        (0..2).filter(varies).map(|axis| self.spacing[axis].abs() as f32).fold(f32::INFINITY, f32::min)
    }

    pub fn stencil(&self, at: DVec2) -> Stencil {
        let at = (at - self.origin) / self.spacing;
        let ([x0, x1], [z0, z1]) = (self.pair(0, at.x), self.pair(1, at.y));
        let row = self.counts[0] as usize;
        [(x0, z0), (x1, z0), (x0, z1), (x1, z1)].map(|(x, z)| (x.0 + z.0 * row, x.1 * z.1))
    }

    fn pair(&self, axis: usize, at: f64) -> [(usize, f32); 2] {
        let (whole, count) = (libm::floor(at), i64::from(self.counts[axis]));
        let (share, first) = ((at - whole) as f32, whole as i64);
        if self.tiling {
            let first = first.rem_euclid(count);
            return [
                (first as usize, 1.0 - share),
                (if first + 1 < count { first as usize + 1 } else { 0 }, share),
            ];
        }
        let node = |node: i64, weight: f32| {
            if (0..count).contains(&node) { (node as usize, weight) } else { (0, 0.0) }
        };
        [node(first, 1.0 - share), node(first.saturating_add(1), share)]
    }
}

/// Steady velocities that add to a water's flow at every depth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct FlowMap {
    pub lattice: Lattice,
    velocities: Vec<m3Vec3>,
}

impl FlowMap {
    pub fn new(layout: &m3GridLayout, velocities: &[m3Vec3], frame: &Frame) -> Result<Self> {
        layout.node_count()?;
        Check::new()
            .require(!velocities.is_empty(), "velocities is null")
            .also(layout.check_array("velocities", velocities, M3_SPEED_LIMIT))
            .finish()?;
        Ok(Self { lattice: Lattice::new(layout, frame), velocities: memory::copy(velocities)? })
    }

    /// Of a saved map.
    pub fn validate(&self) -> Result {
        Self::new(&self.lattice.layout()?, &self.velocities, &Frame::default()).map(drop)
    }

    pub fn velocity(&self, at: DVec2) -> DVec3 {
        let stencil = self.lattice.stencil(at).into_iter();
        stencil.map(|(node, weight)| DVec3::from(self.velocities[node]) * f64::from(weight)).sum()
    }
}
