//! What a seabed does to each wave, at each node of a grid that spans it.
//!
//! An entry is four floats: the turns that the wave lags by, its wave vector along x and z, and the gain in its height.

use std::{f32::consts::TAU, sync::Arc};

use glam::Vec2;

use super::{
    lattice::{Lattice, OUTSIDE, Span},
    refraction::{self, Bathymetry, Incident},
    seabed::Seabed,
    waves::Component,
};
use crate::base::{cache, error::Result, lanes::Quad, memory};

/// A finer seabed is thinned to this many nodes for its waves. Its shore and its breakers keep their detail.
const MOST_NODES: u32 = 257 * 257;

/// So many waves are read at a time. The last node has room for as many after it.
pub(super) const CHUNK: usize = 8;

#[derive(Debug)]
pub(super) struct WaveTable {
    /// What it was solved for.
    lattice: Lattice,
    depths: Arc<Vec<f32>>,
    floor: f32,
    waves: Vec<Incident>,
    pub counts: [u32; 2],
    /// For each node, an entry for each wave.
    pub entries: Vec<Quad>,
}

impl WaveTable {
    /// Refuses one that there is no memory for.
    pub fn check_room(seabed: &Seabed, waves: usize) -> Result {
        // Solving takes as much again as 24 waves do.
        let nodes = if seabed.refracts() { seabed.depths.len().min(MOST_NODES as usize) } else { 0 };
        memory::ensure(nodes * (waves + 24) * size_of::<Quad>())
    }

    /// It solves only the waves that the table `before` lacks.
    pub fn new(
        seabed: &Seabed,
        floor: f32,
        components: &[Component],
        before: Option<Arc<Self>>,
    ) -> Arc<Self> {
        let incident =
            |wave: &Component| Incident { wave_vector: wave.term.wave_vector, pace: wave.term.pace };
        let waves: Vec<_> = components.iter().map(incident).collect();
        let is_alike =
            |it: &Arc<Self>| (it.lattice, it.floor) == (seabed.lattice, floor) && it.depths == seabed.depths;
        let before = match before.filter(is_alike) {
            Some(before) if before.waves == waves => return before,
            before => before,
        };
        let bathymetry = thinned(seabed, floor);
        let mut entries = Vec::with_capacity(bathymetry.depths.len() * waves.len() + CHUNK);
        entries.resize(bathymetry.depths.len() * waves.len(), [0.0; 4]);
        let mut unsolved = Vec::new();
        for (column, wave) in waves.iter().enumerate() {
            match before.as_ref().and_then(|it| Some((it, it.waves.iter().position(|other| other == wave)?)))
            {
                Some((before, old)) => {
                    let solved = before.entries[old..].iter().step_by(before.waves.len());
                    entries[column..]
                        .iter_mut()
                        .step_by(waves.len())
                        .zip(solved)
                        .for_each(|(new, old)| *new = *old);
                }
                None => unsolved.push((column, *wave)),
            }
        }
        refraction::solve(&bathymetry, &unsolved, &mut entries);
        entries.extend([[0.0; 4]; CHUNK]);
        let counts = bathymetry.counts.map(|count| count as u32);
        Arc::new(Self {
            lattice: seabed.lattice,
            depths: seabed.depths.clone(),
            floor,
            waves,
            counts,
            entries,
        })
    }

    pub fn wave_count(&self) -> usize {
        self.waves.len()
    }

    /// From a cell of the seabed.
    #[inline(always)]
    pub fn cell_of(&self, spans: [Span; 2]) -> [Span; 2] {
        if self.counts == self.lattice.counts && self.counts.iter().all(|&count| count > 1) {
            return spans;
        }
        [0, 1].map(|axis| {
            let (span, last) = (spans[axis], self.counts[axis] - 1);
            if last == 0 && self.lattice.tiling {
                return Span { nodes: [0; 2], share: 0.0 };
            }
            if span.is_seam() {
                let nodes = [(span.nodes[0], last), (span.nodes[1], 0)];
                return Span {
                    nodes: nodes.map(|(fine, own)| if fine == OUTSIDE { fine } else { own }),
                    ..span
                };
            }
            let fine = f64::from(span.nodes[0]) + f64::from(span.share);
            let at = fine * f64::from(last) / f64::from(self.lattice.counts[axis] - 1);
            let first = (at as u32).min(last - 1);
            Span { nodes: [first, first + 1], share: (at - f64::from(first)) as f32 }
        })
    }

    /// Two nodes of a row lie together, and take a cache line for each two waves.
    #[inline]
    pub fn fetch(&self, [x, z]: &[Span; 2]) {
        for row in z.nodes.into_iter().filter(|&row| row != OUTSIDE && x.nodes[0] != OUTSIDE) {
            let first = self.entries[self.start(x.nodes[0], row)..].as_ptr().addr();
            for line in 0..=self.waves.len().min(32) / 2 {
                cache::fetch_at::<1>(first + 64 * line);
            }
        }
    }

    /// The entries in a cell, for the waves from `first` on. Any past the last wave mean nothing.
    #[inline(always)]
    pub fn read<const N: usize>(&self, cell: Option<&[Span; 2]>, first: usize, entries: &mut [Quad; N]) {
        let is_plain = |span: &Span| !span.is_seam() || span.nodes == [0; 2];
        let Some([x, z]) = cell.filter(|[x, z]| is_plain(x) && is_plain(z)) else {
            return self.read_at_edge(cell, first, entries);
        };
        let corner = |i: usize, j: usize| {
            self.entries[self.start(x.nodes[i], z.nodes[j]) + first..][..N].as_flattened()
        };
        let (a, b, c, d) = (corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1));
        // Summed apart from `entries`, which the compiler would take to overlap the table.
        let (mut sums, shares) = ([[0.0; 4]; N], [x.share, z.share]);
        for (index, value) in sums.as_flattened_mut().iter_mut().enumerate() {
            *value = mix(mix(a[index], b[index], shares[0]), mix(c[index], d[index], shares[0]), shares[1]);
        }
        *entries = sums;
    }

    #[inline(always)]
    fn start(&self, i: u32, j: u32) -> usize {
        (i + j * self.counts[0]) as usize * self.waves.len()
    }

    /// The waves to either side of a seam are out of step, so there one fades into the other.
    #[inline(never)]
    fn read_at_edge(&self, cell: Option<&[Span; 2]>, first: usize, entries: &mut [Quad]) {
        for (wave, entry) in (first..self.waves.len()).zip(entries) {
            let [kx, kz] = self.waves[wave].wave_vector;
            *entry = [0.0, kx, kz, 1.0];
            let Some([x, z]) = cell else { continue };
            let at = |i: usize, j: usize| match (x.nodes[i], z.nodes[j]) {
                (OUTSIDE, _) | (_, OUTSIDE) => *entry,
                (i, j) => self.entries[self.start(i, j) + wave],
            };
            *entry = if x.is_seam() {
                join(join(at(0, 0), at(0, 1), z), join(at(1, 0), at(1, 1), z), x)
            } else {
                join(join(at(0, 0), at(1, 0), x), join(at(0, 1), at(1, 1), x), z)
            };
        }
    }
}

#[inline(always)]
fn mix(a: f32, b: f32, share: f32) -> f32 {
    a + (b - a) * share
}

fn join(a: Quad, b: Quad, span: &Span) -> Quad {
    let mut joined: Quad = std::array::from_fn(|index| mix(a[index], b[index], span.share));
    if span.is_seam() {
        let phasor = |[lag, .., gain]: Quad| Vec2::from_angle(TAU * (lag - libm::roundf(lag))) * gain;
        let sum = phasor(a).lerp(phasor(b), span.share);
        (joined[0], joined[3]) = (libm::atan2f(sum.y, sum.x) / TAU, sum.length());
    }
    joined
}

/// A tiling seabed that does not change along an axis needs one node on it, and is then exact.
fn thinned(seabed: &Seabed, floor: f32) -> Bathymetry {
    let Lattice { counts: fine, spacing, tiling, .. } = seabed.lattice;
    let rows = || seabed.depths.chunks(fine[0] as usize);
    let is_even = [
        rows().all(|row| row.iter().all(|&depth| depth == row[0])),
        rows().all(|row| row == &seabed.depths[..row.len()]),
    ];
    let mut counts = [0, 1].map(|axis| if tiling && is_even[axis] { 1 } else { fine[axis] });
    while counts[0] * counts[1] > MOST_NODES {
        let longer = usize::from(counts[1] > counts[0]);
        counts[longer] = counts[longer] / 2 + 1;
    }
    let stretch = [0, 1].map(|axis| f64::from(fine[axis] - 1) / f64::from((counts[axis] - 1).max(1)));
    let span = |axis: usize, node: u32| {
        let at = f64::from(node) * stretch[axis];
        let first = (at as u32).min(fine[axis] - 1);
        Span { nodes: [first, (first + 1).min(fine[axis] - 1)], share: (at - f64::from(first)) as f32 }
    };
    let depth =
        |node: u32| seabed.sound(&[span(0, node % counts[0]), span(1, node / counts[0])])[0].min(floor);
    Bathymetry {
        counts: counts.map(|count| count as usize),
        spacing: [0, 1].map(|axis| (spacing[axis] * stretch[axis].max(1.0)) as f32),
        depths: (0..counts[0] * counts[1]).map(depth).collect(),
        floor,
    }
}
