//! Grids over a water's surface, and the flow map.

use glam::{DVec2, DVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::frame::Frame;
use crate::base::{
    check::Check,
    error::{Result, Rule},
    lane_math::{nearest, whole_number},
    lanes::{BLOCK, Lanes},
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
    pub origin: DVec2,
    pub counts: [u32; 2],
    pub spacing: DVec2,
    pub tiling: bool,
}

/// A place on a lattice, from which others are a short way off.
#[derive(Clone, Copy)]
pub(super) struct Anchor {
    cell: [i64; 2],
    share: [f32; 2],
}

/// The nodes to either side of a place along one axis, and how far it is toward the second.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    /// `OUTSIDE` for one that is off the lattice.
    pub nodes: [u32; 2],
    pub share: f32,
}

pub(super) const OUTSIDE: u32 = u32::MAX;

impl Span {
    /// Whether it lies past the last node or before the first.
    #[inline(always)]
    pub fn is_seam(&self) -> bool {
        self.nodes[0] == OUTSIDE || self.nodes[1] != self.nodes[0] + 1
    }
}

/// The four nodes about a point in each lane, and their weights.
pub(super) struct Stencil<F> {
    pub nodes: [[u32; BLOCK]; 4],
    pub weights: [F; 4],
}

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

    #[inline(always)]
    pub fn anchor(&self, at: DVec2) -> Anchor {
        let mut anchor = Anchor { cell: [0; 2], share: [0.0; 2] };
        for axis in 0..2 {
            let at = ((at[axis] - self.origin[axis]) / self.spacing[axis]).clamp(-9e18, 9e18);
            let cell = at as i64 - i64::from(at < (at as i64) as f64);
            anchor.share[axis] = (at - cell as f64) as f32;
            anchor.cell[axis] = self.wrapped(axis, cell);
        }
        anchor
    }

    /// `None` beyond the cells that touch it.
    #[inline(always)]
    pub fn spans(&self, at: DVec2) -> Option<[Span; 2]> {
        let Anchor { cell, share } = self.anchor(at);
        let span = |axis: usize| {
            let count = i64::from(self.counts[axis]);
            let past = if self.tiling { 0 } else { OUTSIDE };
            let nodes =
                [cell[axis] as u32, if cell[axis] + 1 < count { (cell[axis] + 1) as u32 } else { past }];
            (-1..count).contains(&cell[axis]).then_some(Span { nodes, share: share[axis] })
        };
        Some([span(0)?, span(1)?])
    }

    /// `offset` is along x and z, in metres.
    #[inline(always)]
    pub fn stencil<F: Lanes>(&self, anchor: &Anchor, offset: [F; 2]) -> Stencil<F> {
        let (mut columns, mut rows) = ([[0; BLOCK]; 2], [[0; BLOCK]; 2]);
        let x = self.pair(0, anchor, offset[0], &mut columns);
        let z = self.pair(1, anchor, offset[1], &mut rows);
        let mut nodes = [[0; BLOCK]; 4];
        for (corner, nodes) in nodes.iter_mut().enumerate() {
            for lane in 0..F::WIDTH {
                nodes[lane] = columns[corner % 2][lane]
                    .wrapping_add(rows[corner / 2][lane].wrapping_mul(self.counts[0]));
            }
        }
        Stencil { nodes, weights: [x[0] * z[0], x[1] * z[0], x[0] * z[1], x[1] * z[1]] }
    }

    pub fn stencil_at(&self, at: DVec2) -> Stencil<f32> {
        self.stencil(&self.anchor(at), [0.0; 2])
    }

    /// The weights of the nodes to either side along one axis. One that is off the lattice has none.
    #[inline(always)]
    fn pair<F: Lanes>(
        &self,
        axis: usize,
        anchor: &Anchor,
        offset: F,
        nodes: &mut [[u32; BLOCK]; 2],
    ) -> [F; 2] {
        let at = offset.times((1.0 / self.spacing[axis]) as f32).plus(anchor.share[axis]).held(-4e6, 4e6);
        let cells = nearest(at.plus(-0.5));
        let mut weights = [(cells - at).plus(1.0), at - cells];
        let last = i64::from(self.counts[axis]) - 1;
        for (lane, &cells) in cells.floats().iter().enumerate() {
            let first = anchor.cell[axis] + i64::from(whole_number(cells));
            (nodes[0][lane], nodes[1][lane]) = (first as u32, (first + 1) as u32);
            if !(0..last).contains(&first) {
                for side in 0..2 {
                    let node = self.wrapped(axis, first + side as i64);
                    nodes[side][lane] = node.clamp(0, last.max(0)) as u32;
                    weights[side].floats_mut()[lane] *= f32::from((0..=last).contains(&node));
                }
            }
        }
        weights
    }

    #[inline(always)]
    fn wrapped(&self, axis: usize, cell: i64) -> i64 {
        let count = i64::from(self.counts[axis]);
        if self.tiling && !(0..count).contains(&cell) { cell.rem_euclid(count) } else { cell }
    }
}

/// Steady velocities that add to a water's flow at every depth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct FlowMap {
    pub lattice: Lattice,
    velocities: Vec<m3Vec3>,
    /// Whether they are all zero.
    #[serde(skip)]
    pub is_still: bool,
}

impl FlowMap {
    pub fn new(layout: &m3GridLayout, velocities: &[m3Vec3], frame: &Frame) -> Result<Self> {
        layout.node_count()?;
        Check::new()
            .require(!velocities.is_empty(), "velocities is null")
            .also(layout.check_array("velocities", velocities, M3_SPEED_LIMIT))
            .finish()?;
        let mut map = Self {
            lattice: Lattice::new(layout, frame),
            velocities: memory::copy(velocities)?,
            is_still: false,
        };
        map.derive();
        Ok(map)
    }

    pub fn derive(&mut self) {
        self.is_still = self.velocities.iter().all(|&velocity| velocity == m3Vec3::default());
    }

    /// Of a saved map.
    pub fn validate(&self) -> Result {
        Self::new(&self.lattice.layout()?, &self.velocities, &Frame::default()).map(drop)
    }

    pub fn velocity(&self, at: DVec2) -> DVec3 {
        let Stencil { nodes, weights } = self.lattice.stencil_at(at);
        (0..4).map(|i| DVec3::from(self.velocities[nodes[i][0] as usize]) * f64::from(weights[i])).sum()
    }
}
