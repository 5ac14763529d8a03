//! Refraction and shoaling over a seabed, with a wave in each lane.
//!
//! ```text
//! |k0 + grad lag| = k(h)        div(focus direction) = 0        gain^2 = focus cg0 / cg(h)
//! ```
//!
//! The first is the eikonal equation, solved by fast sweeping (Zhao 2005); the second keeps the energy between two rays.
//! A wave comes in by the deepest edge that faces it, and beyond the other edges the bed is taken to run on as it is. It
//! goes round land. In water that it cannot reach, as in a lake, it starts from the windward shore, and is not
//! focused: the rays from so ragged a start would tell nothing.

use std::f32::consts::TAU;

use super::dispersion::{LEAST_DEPTH, MOST_GAIN, group_speed, wavenumber};
use crate::base::{
    lanes::{Lanes, Quad, outlined},
    simd::{self, Kernel},
};

/// The lag of a node that no wave has reached, rad.
const UNREACHED: f32 = 1e12;
/// A round of four sweeps takes a wave through about half a turn of its course.
const MOST_ROUNDS: usize = 6;
/// A lag is not mended by less than this, rad, so that the sweeps end.
const CLOSE_ENOUGH: f32 = 1e-3;
/// Over one cell a wave shortens by no more than this, or it would be too short all through the last cell before land.
const STEEPEST: f32 = 1.25;
/// Diffraction, which rays leave out, keeps the energy between these shares of what it was.
const FOCUS: [f32; 2] = [0.25, 2.0];

pub(super) struct Bathymetry {
    pub counts: [usize; 2],
    /// Either may be negative.
    pub spacing: [f32; 2],
    pub depths: Vec<f32>,
    /// The depth that the waves are given for.
    pub floor: f32,
}

/// A wave as it is with no seabed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Incident {
    pub wave_vector: [f32; 2],
    /// The root of its wavenumber in deep water.
    pub pace: f32,
}

/// Fills the column of `entries` that each wave names.
pub(super) fn solve(bed: &Bathymetry, waves: &[(usize, Incident)], entries: &mut [Quad]) {
    simd::run(Solve { bed, waves, entries });
}

impl Bathymetry {
    /// The node before and the one after, along an axis.
    #[inline(always)]
    fn neighbours(&self, at: [usize; 2], axis: usize) -> [Option<usize>; 2] {
        let (node, stride) = (at[0] + at[1] * self.counts[0], [1, self.counts[0]][axis]);
        [(at[axis] > 0).then(|| node - stride), (at[axis] + 1 < self.counts[axis]).then(|| node + stride)]
    }

    fn place_of(&self, node: usize) -> [usize; 2] {
        [node % self.counts[0], node / self.counts[0]]
    }

    /// Visits every node four times, once from each corner.
    #[inline(always)]
    fn sweep(&self, mut visit: impl FnMut(usize, [usize; 2])) {
        let [columns, rows] = self.counts;
        for corner in 0..4 {
            for row in 0..rows {
                let j = if corner & 2 == 0 { row } else { rows - 1 - row };
                for column in 0..columns {
                    let i = if corner & 1 == 0 { column } else { columns - 1 - column };
                    visit(i + j * columns, [i, j]);
                }
            }
        }
    }

    /// The axis and the side of the edge that a wave comes in by. `heading` is along the grid's own axes.
    fn entrance(&self, wave: &Incident, heading: [f32; 2]) -> Option<(usize, usize)> {
        let deep = wave.pace * wave.pace;
        let score = |(axis, side): (usize, usize)| {
            let inward = heading[axis] * [1.0, -1.0][side];
            let (first, stride) = match axis {
                0 => (side * (self.counts[0] - 1), self.counts[0]),
                _ => (side * (self.counts[1] - 1) * self.counts[0], 1),
            };
            let edge = self.depths[first..].iter().step_by(stride).take(self.counts[1 - axis]);
            let shallowest = edge.fold(self.floor, |least, &depth| least.min(depth));
            let speed = if shallowest > 0.0 { deep / wavenumber(deep, shallowest) } else { 0.0 };
            (self.counts[axis] > 1 && inward > -1e-3).then_some(((axis, side), speed + 0.02 * inward))
        };
        let edges = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter_map(score);
        edges.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(edge, _)| edge)
    }
}

/// Over a cell, which is exact for shallow water on an even slope.
#[inline(always)]
fn mean_wavenumber<F: Lanes>(from: F, to: F) -> F {
    ((from * to).times(2.0) / (from + to)).at_most(from.times(STEEPEST))
}

struct Solve<'a> {
    bed: &'a Bathymetry,
    waves: &'a [(usize, Incident)],
    entries: &'a mut [Quad],
}

impl Kernel for Solve<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        let columns = self.entries.len() / self.bed.depths.len();
        for waves in self.waves.chunks(F::WIDTH) {
            let mut front = outlined!(zero, Front::new(zero, self.bed, waves));
            outlined!(zero, front.find_lags());
            let wave_vectors = outlined!(zero, front.wave_vectors());
            let focus = outlined!(zero, front.focus(&wave_vectors));
            let offshore = group_speed(front.deep, zero.splat(self.bed.floor));
            for (node, entries) in self.entries.chunks_mut(columns).enumerate() {
                let depth = zero.splat(self.bed.depths[node].max(LEAST_DEPTH).min(self.bed.floor));
                let gain =
                    (focus[node] * offshore / group_speed(front.deep, depth)).sqrt().held(0.0, MOST_GAIN);
                let lag = front.lags[node].times(1.0 / TAU);
                let [kx, kz] = [0, 1].map(|axis| wave_vectors[node][axis]);
                for (lane, (column, _)) in waves.iter().enumerate() {
                    let [x, z] = self.bed.spacing.map(f32::signum);
                    entries[*column] = [
                        lag.floats()[lane],
                        kx.floats()[lane] * x,
                        kz.floats()[lane] * z,
                        gain.floats()[lane],
                    ];
                }
            }
        }
    }
}

/// Vectors are along the grid's own axes.
struct Front<'a, F: Lanes> {
    bed: &'a Bathymetry,
    steps: [f32; 2],
    incident: [F; 2],
    deep: F,
    /// For each axis and side, whether the wave comes in by that edge.
    entrances: [[F::Mask; 2]; 2],
    wavenumbers: Vec<F>,
    /// In radians.
    lags: Vec<F>,
    /// Where the wave has come from outside.
    is_open: Vec<F::Mask>,
}

impl<'a, F: Lanes> Front<'a, F> {
    /// Spare lanes repeat the last wave.
    #[inline(always)]
    fn new(zero: F, bed: &'a Bathymetry, waves: &[(usize, Incident)]) -> Self {
        let (mut incident, mut deep, mut entrances) = ([zero; 2], zero, [[0; 2]; 2]);
        for lane in 0..F::WIDTH {
            let wave = &waves[lane.min(waves.len() - 1)].1;
            let vector = glam::Vec2::from(wave.wave_vector) * glam::Vec2::from(bed.spacing).signum();
            (incident[0].floats_mut()[lane], incident[1].floats_mut()[lane]) = (vector.x, vector.y);
            deep.floats_mut()[lane] = wave.pace * wave.pace;
            if let Some((axis, side)) = bed.entrance(wave, vector.normalize_or_zero().into()) {
                entrances[axis][side] |= 1 << lane;
            }
        }
        // This makes the wavenumber exactly the incident one at the floor's depth.
        let offshore = (incident[0] * incident[0] + incident[1] * incident[1]).sqrt();
        let at_floor = wavenumber(deep, zero.splat(bed.floor));
        let mut wavenumbers = Vec::with_capacity(bed.depths.len());
        for depth in &bed.depths {
            let own = wavenumber(deep, zero.splat(depth.max(LEAST_DEPTH).min(bed.floor)));
            wavenumbers.push(offshore * (own / at_floor));
        }
        let [[west, east], [north, south]] = entrances;
        Self {
            bed,
            steps: bed.spacing.map(f32::abs),
            incident,
            deep,
            entrances: [[zero.mask(west), zero.mask(east)], [zero.mask(north), zero.mask(south)]],
            wavenumbers,
            lags: vec![zero.splat(UNREACHED); bed.depths.len()],
            is_open: Vec::with_capacity(bed.depths.len()),
        }
    }

    /// Whether a wave comes from the side of an axis.
    #[inline(always)]
    fn is_from(&self, axis: usize, side: usize) -> F::Mask {
        let zero = self.deep.splat(0.0);
        if side == 0 { zero.le(self.incident[axis]) } else { self.incident[axis].le(zero) }
    }

    #[inline(always)]
    fn find_lags(&mut self) {
        let (bed, zero) = (self.bed, self.deep.splat(0.0));
        for stage in [Stage::OpenWater, Stage::ClosedWater, Stage::Land] {
            // A lane is swept only if it has a start of its own, so that its result does not depend on the others.
            let mut lanes = zero.mask(if stage == Stage::Land { u32::MAX } else { 0 });
            for node in (0..bed.depths.len()).filter(|&node| stage != Stage::Land && bed.depths[node] > 0.0) {
                let starts = self.starts_at(bed.place_of(node), stage) & self.is_unreached(node);
                self.lags[node] = F::select(starts, zero, self.lags[node]);
                lanes = lanes | starts;
            }
            let rounds = if stage == Stage::Land { 1 } else { MOST_ROUNDS };
            let mut is_changing = F::any(lanes);
            for _ in 0..rounds {
                if std::mem::take(&mut is_changing) {
                    bed.sweep(
                        #[inline(always)]
                        |node, at| {
                            if (bed.depths[node] > 0.0) != (stage == Stage::Land) {
                                is_changing |= self.mend(node, at, lanes);
                            }
                        },
                    );
                }
            }
            for node in self.is_open.len()..bed.depths.len() {
                self.is_open.push(!self.is_unreached(node) | zero.splat(bed.depths[node]).le(zero));
            }
        }
        for node in 0..bed.depths.len() {
            self.lags[node] = self.lags[node].only(!self.is_unreached(node));
        }
    }

    #[inline(always)]
    fn is_unreached(&self, node: usize) -> F::Mask {
        self.lags[node].gt(self.deep.splat(0.5 * UNREACHED))
    }

    #[inline(always)]
    fn starts_at(&self, at: [usize; 2], stage: Stage) -> F::Mask {
        let mut starts = self.deep.lt(self.deep);
        for axis in 0..2 {
            for (side, neighbour) in self.bed.neighbours(at, axis).into_iter().enumerate() {
                match neighbour {
                    None if stage == Stage::OpenWater => starts = starts | self.entrances[axis][side],
                    Some(node) if stage == Stage::ClosedWater && self.bed.depths[node] <= 0.0 => {
                        starts = starts | self.is_from(axis, side);
                    }
                    _ => {}
                }
            }
        }
        starts
    }

    /// Godunov's upwind rule. Returns whether it changed any lane.
    #[inline(always)]
    fn mend(&mut self, node: usize, at: [usize; 2], lanes: F::Mask) -> bool {
        let (k, far) = (self.wavenumbers[node], self.deep.splat(UNREACHED));
        // The earliest phase among the neighbours on each axis, less the incident wave's here.
        let mut earliest = [far; 2];
        let (mut runs_on, mut means) = ([k.lt(k); 2], [k; 2]);
        for axis in 0..2 {
            for (side, neighbour) in self.bed.neighbours(at, axis).into_iter().enumerate() {
                let step = self.incident[axis].times(self.steps[axis] * [-1.0, 1.0][side]);
                match neighbour {
                    Some(other) => {
                        let phase = self.lags[other] + step;
                        means[axis] =
                            F::select(phase.lt(earliest[axis]), self.wavenumbers[other], means[axis]);
                        earliest[axis] = earliest[axis].at_most(phase);
                    }
                    None => runs_on[axis] = runs_on[axis] | self.is_from(axis, side),
                }
            }
        }
        let ([a, b], [dx, dz]) = (earliest, self.steps);
        let means = [mean_wavenumber(means[0], k), mean_wavenumber(means[1], k)];
        let mut lag = (a + means[0].times(dx)).at_most(b + means[1].times(dz));
        let slopes = [(lag - a).positive_part().times(1.0 / dx), (lag - b).positive_part().times(1.0 / dz)];
        let weights = [slopes[0] * slopes[0], slopes[1] * slopes[1]];
        let k = means[0] + (means[1] - means[0]) * (weights[1] * (weights[0] + weights[1]).safe_inverse());
        let (gap, diagonal) = (b - a, dx * dx + dz * dz);
        let root = ((k * k).times(diagonal) - gap * gap).positive_part().sqrt();
        let both = a + gap.times(dx * dx / diagonal) + root.times(dx * dz / diagonal);
        lag = F::select(lag.gt(a.at_least(b)), both, lag);
        // Where the bed runs on beyond an edge, the lag does not change across it (Snell's law).
        for axis in 0..2 {
            if F::any(runs_on[axis]) {
                let (across, k) = (self.incident[axis], means[1 - axis]);
                let along = (k * k - across * across).positive_part().sqrt();
                lag = F::select(
                    runs_on[axis],
                    lag.at_most(earliest[1 - axis] + along.times(self.steps[1 - axis])),
                    lag,
                );
            }
        }
        let is_fixed = self.starts_at(at, Stage::OpenWater) & !self.is_unreached(node);
        let is_better =
            lag.lt(self.lags[node].plus(-CLOSE_ENOUGH)) & lag.lt(far.times(0.5)) & lanes & !is_fixed;
        self.lags[node] = F::select(is_better, lag, self.lags[node]);
        F::any(is_better)
    }

    #[inline(always)]
    fn wave_vectors(&self) -> Vec<[F; 2]> {
        let mut vectors = Vec::with_capacity(self.lags.len());
        for node in 0..self.lags.len() {
            let (mut vector, mut most) = (self.incident, self.wavenumbers[node].times(1.05));
            for (axis, component) in vector.iter_mut().enumerate() {
                let ends = self.bed.neighbours(self.bed.place_of(node), axis);
                let cells = ends.iter().flatten().count().max(1) as f32;
                let [before, after] = ends.map(|end| end.unwrap_or(node));
                most =
                    most.at_most(self.wavenumbers[before].at_most(self.wavenumbers[after]).times(STEEPEST));
                *component += (self.lags[after] - self.lags[before]).times(1.0 / (cells * self.steps[axis]));
            }
            // Waves that meet behind land are out of step, which is no sign of a short one. Nor is the shore.
            let length = (vector[0] * vector[0] + vector[1] * vector[1]).sqrt();
            let held = (most * length.safe_inverse()).at_most(length.splat(1.0));
            vectors.push([vector[0] * held, vector[1] * held]);
        }
        vectors
    }

    /// By upwind fluxes.
    #[inline(always)]
    fn focus(&self, wave_vectors: &[[F; 2]]) -> Vec<F> {
        let (bed, one) = (self.bed, self.deep.splat(1.0));
        let mut headings = Vec::with_capacity(wave_vectors.len());
        for &vector in wave_vectors {
            headings.push(self.cells_per_metre(vector));
        }
        let incident = self.cells_per_metre(self.incident);
        let mut focus = vec![one; wave_vectors.len()];
        bed.sweep(
            #[inline(always)]
            |node, at| {
                let (mut inflow, mut outflow) = (one.splat(0.0), one.splat(0.0));
                for axis in 0..2 {
                    for (side, neighbour) in bed.neighbours(at, axis).into_iter().enumerate() {
                        let inward = [1.0, -1.0][side];
                        let own = headings[node][axis].times(inward).positive_part();
                        match neighbour {
                            Some(other) if bed.depths[other] > 0.0 => {
                                inflow += focus[other] * headings[other][axis].times(inward).positive_part();
                                outflow += own;
                            }
                            Some(_) => {}
                            None => {
                                inflow += incident[axis].abs().only(self.entrances[axis][side]);
                                outflow += own.only(self.entrances[axis][side]);
                            }
                        }
                    }
                }
                let is_fed = inflow.is_positive() & outflow.is_positive() & self.is_open[node];
                focus[node] =
                    F::select(is_fed, (inflow * outflow.safe_inverse()).held(FOCUS[0], FOCUS[1]), one);
            },
        );
        focus
    }

    /// Along each axis, for a metre along a wave vector.
    #[inline(always)]
    fn cells_per_metre(&self, [x, z]: [F; 2]) -> [F; 2] {
        let over_length = (x * x + z * z).sqrt().safe_inverse();
        [(x * over_length).times(1.0 / self.steps[0]), (z * over_length).times(1.0 / self.steps[1])]
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    OpenWater,
    ClosedWater,
    /// For a tide to flood, and for the cells along the shore.
    Land,
}
