//! A sea's waves as the floor, a seabed, shelter and a blend leave them at some points, one in each lane.
//!
//! About each point every wave is a plane wave with a length, a heading and a height of its own.

use std::{f32::consts::TAU, sync::Arc};

use arrayvec::ArrayVec;
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{
    lattice::Span,
    seabed::Seabed,
    wave_kernel::{Each, Observer, SeaState, Shares, angles_at},
    wave_table::{CHUNK, WaveTable},
    waves::{Component, Term},
};
use crate::base::lanes::{BLOCK, Lanes, Quad};

/// A wave breaks when it is 0.78 of the depth from trough to crest (McCowan 1894). This is its amplitude then.
pub(super) const BREAKING: f32 = 0.39;
/// Waves whose crests add up to less than this, m, move nothing.
const FLAT: f32 = 1e-5;
/// Any further waves are looked up again in each pass, which keeps the stack small.
const KEPT_WAVES: usize = 24;

/// What lies under a water, as its waves feel it.
#[derive(Clone, Debug, Default)]
pub(super) struct Bed {
    /// The depth of its floor, at the present level.
    pub floor: f32,
    pub seabed: Option<Seabed>,
    /// How far the level has risen since the seabed was set, m.
    pub tide: f32,
    pub table: Option<Arc<WaveTable>>,
}

impl Bed {
    /// The depth of the still water at a place, which is negative on land, and the factor on the waves there.
    #[inline(always)]
    pub fn sound(&self, spans: Option<&[Span; 2]>) -> [f32; 2] {
        let (Some(seabed), Some(spans)) = (&self.seabed, spans) else { return [self.floor, 1.0] };
        let [depth, shelter] = seabed.sound(spans);
        [(depth + self.tide).min(self.floor), shelter]
    }

    #[inline(always)]
    pub fn spans(&self, place: DVec2) -> Option<[Span; 2]> {
        self.seabed.as_ref()?.lattice.spans(place)
    }

    /// Starts to fetch what the waves at a place will need.
    #[inline]
    pub fn expect(&self, spans: Option<[Span; 2]>) {
        if let (Some(table), Some(spans)) = (&self.table, spans) {
            table.fetch(&table.cell_of(spans));
        }
    }

    #[inline]
    pub fn depth_at(&self, place: DVec2) -> f32 {
        self.sound(self.spans(place).as_ref())[0]
    }
}

#[derive(Clone, Copy)]
struct LocalWave<F> {
    angle: F,
    wave_vector: [F; 2],
    amplitude: F,
    /// A particle's sideways shift, over the wavenumber.
    reach: F,
}

impl<F: Lanes> LocalWave<F> {
    #[inline(always)]
    fn scaled(self, [height, shift]: [F; 2]) -> Self {
        Self { amplitude: self.amplitude * height, reach: self.reach * shift, ..self }
    }
}

/// `N` is at least the number of lanes.
pub(super) struct Shallows<'a, F, const N: usize = BLOCK> {
    table: Option<&'a WaveTable>,
    age: f64,
    progress: f32,
    /// Among the waves.
    places: [[f64; N]; 2],
    /// Of the table.
    cells: [Option<[Span; 2]>; N],
    depth: F,
    /// The factors on every wave's amplitude and on its shift.
    pub scales: [F; 2],
    /// The most that the surface strays from its still level.
    crest: F,
    kept: ArrayVec<LocalWave<F>, KEPT_WAVES>,
}

impl<'a, F: Lanes, const N: usize> Shallows<'a, F, N> {
    /// The points from `at` on. Call `prepare` next.
    #[inline(always)]
    pub fn new(zero: F, state: &SeaState<'_>, places: &[[f64; N]; 2], at: usize) -> Self {
        let mut own = [[0.0; N]; 2];
        for axis in 0..2 {
            own[axis][..F::WIDTH].copy_from_slice(&places[axis][at..][..F::WIDTH]);
        }
        Self {
            table: None,
            age: state.age,
            progress: state.progress,
            places: own,
            cells: [None; _],
            depth: zero,
            scales: [zero; 2],
            crest: zero,
            kept: ArrayVec::new(),
        }
    }

    #[inline(always)]
    pub fn prepare(&mut self, state: &SeaState<'_>, bed: &'a Bed) {
        let zero = self.depth;
        let mut shelter = zero;
        self.table = bed.table.as_deref();
        for lane in 0..F::WIDTH {
            let spans = bed.spans(DVec2::new(self.places[0][lane], self.places[1][lane]) + state.drift);
            [self.depth.floats_mut()[lane], shelter.floats_mut()[lane]] = bed.sound(spans.as_ref());
            if let (Some(table), Some(spans)) = (self.table, spans) {
                self.cells[lane] = Some(table.cell_of(spans));
            }
        }
        self.depth = self.depth.positive_part();

        let (mut crest, mut squeeze) = (zero, zero);
        let mut entries = [[[0.0; 4]; CHUNK]; N];
        for (chunk, waves) in state.sea.components.chunks(CHUNK).enumerate() {
            self.look_up(chunk * CHUNK, &mut entries);
            for (index, wave) in waves.iter().enumerate() {
                let local = self.local_wave(wave, &entries, index);
                let [kx, kz] = local.wave_vector;
                crest += local.amplitude;
                squeeze += local.reach * (kx * kx + kz * kz);
                let _ = self.kept.try_push(local);
            }
        }
        let height = shelter.at_most(self.depth.times(BREAKING) * crest.safe_inverse());
        // Particles that moved any farther would fold the surface over.
        self.scales = [height, height.at_most(squeeze.safe_inverse())];
        self.crest = crest * height;
        for local in &mut self.kept {
            *local = local.scaled(self.scales);
        }
    }

    /// The lanes where there are waves, or a blend may raise some.
    #[inline(always)]
    pub fn moving(&self) -> u32 {
        let is_rising = self.progress < 1.0;
        F::bits(if is_rising { self.scales[0].is_positive() } else { self.crest.gt(self.crest.splat(FLAT)) })
    }

    #[inline(always)]
    fn look_up<const COUNT: usize>(&self, first: usize, entries: &mut [[Quad; COUNT]; N]) {
        if let Some(table) = self.table {
            for (cell, entries) in self.cells[..F::WIDTH].iter().zip(entries) {
                table.read(cell.as_ref(), first, entries);
            }
        }
    }

    #[inline(always)]
    fn local_wave<const COUNT: usize>(
        &self,
        wave: &Component,
        entries: &[[Quad; COUNT]; N],
        index: usize,
    ) -> LocalWave<F> {
        let zero = self.depth.splat(0.0);
        let [lag, kx, kz, gain] = match self.table {
            Some(_) => zero.unzip(entries, index),
            None => {
                let [kx, kz] = wave.term.wave_vector;
                [zero, zero.splat(kx), zero.splat(kz), zero.splat(1.0)]
            }
        };
        let [amplitude, reach] = wave.size_at(self.progress);
        LocalWave {
            angle: angles_at(zero, [&self.places[0], &self.places[1]], wave, self.age) + lag,
            wave_vector: [kx, kz],
            amplitude: gain.times(amplitude),
            reach: gain.times(reach),
        }
    }

    /// Its angle at the points, and its term with each number wrapped.
    #[inline(always)]
    pub fn wave<C>(&self, index: usize, wave: &Component, wrap: impl Fn(F) -> C) -> (F, Term<C>) {
        let LocalWave { angle, wave_vector: [kx, kz], amplitude, reach } = match self.kept.get(index) {
            Some(&local) => local,
            None => self.depth.outlined(
                #[inline(always)]
                || {
                    let mut entries = [[[0.0; 4]; 1]; N];
                    self.look_up(index, &mut entries);
                    self.local_wave(wave, &entries, 0).scaled(self.scales)
                },
            ),
        };
        let (shift_x, shift_z, pace) = (kx * reach, kz * reach, angle.splat(wave.term.pace));
        let term = Term {
            turns_per_metre: [wrap(kx.times(1.0 / TAU)), wrap(kz.times(1.0 / TAU))],
            wave_vector: [wrap(kx), wrap(kz)],
            wavenumber: wrap((kx * kx + kz * kz).sqrt()),
            pace: wrap(pace),
            amplitude: wrap(amplitude),
            slope: [wrap(kx * amplitude), wrap(kz * amplitude)],
            shift: [wrap(shift_x), wrap(shift_z)],
            squeeze: [wrap(kx * shift_x), wrap(kx * shift_z), wrap(kz * shift_z)],
            orbit: [wrap(shift_x * pace), wrap(amplitude * pace), wrap(shift_z * pace)],
        };
        (angle, term)
    }
}

impl<F: Lanes, const N: usize> Observer<F> for Shallows<'_, F, N> {
    type Factor = Each<F>;

    #[inline(always)]
    fn observe(&self, index: usize, wave: &Component) -> Option<(F, Term<Each<F>>, Shares<F>)> {
        let (angle, term) = self.wave(index, wave, Each);
        Some((angle, term, Shares::scaled(angle.splat(1.0))))
    }

    #[inline(always)]
    fn floor(&self) -> Option<F> {
        Some(self.depth)
    }
}

impl<'a> SeaState<'a> {
    /// Whether a seabed leaves no waves at a point.
    #[inline]
    pub fn is_sheltered_at(&self, point: DVec3) -> bool {
        let sound = |bed: &Bed| bed.sound(bed.spans(self.frame.local(point).xz()).as_ref());
        self.bed.map(sound).is_some_and(|[depth, shelter]| depth <= 0.0 || shelter == 0.0)
    }

    /// About one place among the waves. It is left `None` in deep water with no seabed and no blend.
    #[inline(never)]
    pub fn shallows_at(&self, place: DVec2, shallows: &mut Option<Shallows<'a, f32, 1>>) {
        if let Some(bed) = self.bed {
            shallows.insert(Shallows::new(0.0, self, &[[place.x], [place.y]], 0)).prepare(self, bed);
        }
    }
}
