//! One water at the points of one body. The waves' angles are reduced once, and each counts as the points can follow it.

use arrayvec::ArrayVec;
use glam::{Mat3, Vec3};

use super::{
    LocalWater,
    shallows::Shallows,
    site::Column,
    wave_kernel::{Observer, Particles, SeaState, Shares, WaveSums, turns_over},
    waves::{Component, Sea, Term},
};
use crate::base::{
    algebra::{Matrix3, Sym3},
    lanes::{Lanes, Real, Row, outlined},
    lanewise::Lanewise,
    limits::M3_MAX_WAVES,
    simd::{self, Kernel},
    vector::{V3, v3},
};

/// Samples may miss this share of the waves' net height over a body, at the least and at the most.
const ERROR_OF_WAVES: [f32; 2] = [0.012, 0.06];
/// Between those, they may miss the first share of the body's thickness. They never miss the second.
const ERROR_OF_BODY: [f32; 2] = [1e-3, 1e-2];
/// A wave whose effect is under this share of that error is dropped.
const LEAST_EFFECT: f32 = 0.25;

/// A guess at the particles may put the waves this far out of phase, on the mean, rad.
const MOST_LAG: f32 = 0.1;

/// How the points of one body lie.
#[derive(Clone, Copy, Debug)]
pub struct Spacing {
    /// In the body's axes. Straight lines between the points lose the share `k' coarseness k` of a wave.
    pub coarseness: Sym3<f32>,
    /// Whether the water is taken as linear between them. The waves are then raised by what that loses.
    pub is_interpolated: bool,
    /// The root of the mean of `r^2` along each of the body's axes, or 0 to keep every wave.
    pub extent: Vec3,
    /// Of the body.
    pub thickness: f32,
}

impl Spacing {
    /// Of points that are to feel the water just as a query does.
    pub const EXACT: Self = Self {
        coarseness: Sym3 { diagonal: V3 { x: 0.0, y: 0.0, z: 0.0 }, off: V3 { x: 0.0, y: 0.0, z: 0.0 } },
        is_interpolated: false,
        extent: Vec3::ZERO,
        thickness: 0.0,
    };

    /// In the mean level of the water over the body, where the waves' `net` is the root of the sum of their squares.
    fn most_error(&self, net: f32) -> f32 {
        let [faint, gross] = ERROR_OF_BODY.map(|share| share * self.thickness);
        faint.at_least(ERROR_OF_WAVES[0] * net).at_most(ERROR_OF_WAVES[1] * net).at_most(gross)
    }

    /// Whole with four points to a wave, and gone with two.
    fn gain(&self, loss: f32) -> f32 {
        let restored = if self.is_interpolated { 1.0 + loss * (1.0 + 0.6 * loss) } else { 1.0 };
        if loss < 0.8 { restored * ((0.8 - loss) * 2.0).at_most(1.0) } else { 0.0 }
    }
}

/// About the net height of a wave over a body of this extent along it, where most of a short one cancels.
fn effect(term: &Term, extent: f32) -> f32 {
    term.amplitude / (1.7 * term.wavenumber * extent).at_least(1.0)
}

/// Points and velocities are in the body's axes, from the centre of the local water.
pub struct Sampler<'a> {
    water: &'a LocalWater<'a>,
    /// The body's axes in the world.
    axes: Mat3,
    /// With the water's axes in the body's.
    sea: Option<(SeaState<'a>, Mat3)>,
    /// Of each wave: its angle at the centre, and its gain.
    waves: ArrayVec<[f32; 2], { M3_MAX_WAVES as usize }>,
    shallows: Option<Shallows<'a, f32, 1>>,
    last_step: f32,
    /// If it is near enough to save a pass.
    guess: Option<Guess>,
}

/// The particles over a hull as linear functions of its points: their offsets along x and z, and their height.
struct Guess {
    at_center: Vec3,
    gradients: [Vec3; 3],
}

/// The waves about a body, which are taken as plane over all of it.
trait Terms {
    fn term(&self, index: usize, wave: &Component) -> Term;
    fn depth(&self) -> Option<f32>;
}

struct Deep;

impl Terms for Deep {
    #[inline(always)]
    fn term(&self, _: usize, wave: &Component) -> Term {
        wave.term
    }

    #[inline(always)]
    fn depth(&self) -> Option<f32> {
        None
    }
}

impl Terms for Shallows<'_, f32, 1> {
    #[inline(always)]
    fn term(&self, index: usize, wave: &Component) -> Term {
        self.wave(index, wave, std::convert::identity).1
    }

    #[inline(always)]
    fn depth(&self) -> Option<f32> {
        self.floor()
    }
}

struct Nearby<'a, F, T> {
    waves: &'a [[f32; 2]],
    terms: &'a T,
    place: [F; 2],
}

impl<F: Lanes, T: Terms> Observer<F> for Nearby<'_, F, T> {
    type Factor = f32;

    #[inline(always)]
    fn observe(&self, index: usize, wave: &Component) -> Option<(F, Term, Shares<F>)> {
        let [angle, gain] = *self.waves.get(index)?;
        if gain == 0.0 {
            return None;
        }
        let term = self.terms.term(index, wave);
        Some((turns_over(&term, self.place).plus(angle), term, Shares::scaled(self.place[0].splat(gain))))
    }

    #[inline(always)]
    fn floor(&self) -> Option<F> {
        let depth = self.terms.depth()?;
        Some(self.place[0].splat(depth))
    }
}

impl LocalWater<'_> {
    /// Whether straight lines between points this far apart follow the water, for a body of their extent.
    pub fn is_resolved_by(&self, spacing: &Spacing) -> bool {
        let coarseness = Vec3::from(spacing.coarseness.diagonal);
        if 12.0 * coarseness.max_element() > self.relief_spacing() * self.relief_spacing() {
            return false;
        }
        let Some(SeaState { sea, .. }) = self.sea() else { return true };
        (0..3).all(|axis| {
            let (mut net, mut error) = (0.0, 0.0);
            for Component { term, .. } in &sea.components {
                let felt = effect(term, spacing.extent[axis]);
                let loss = coarseness[axis] * term.wavenumber * term.wavenumber;
                let missed = felt * (loss * (0.25 + loss)).at_most(1.0);
                net += felt * felt;
                error += missed * missed;
            }
            error.sqrt() <= spacing.most_error(net.sqrt())
        })
    }
}

impl<'a> Sampler<'a> {
    /// It has no waves until `prepare` is called.
    #[inline(always)]
    pub fn new(water: &'a LocalWater<'a>, axes: Mat3) -> Self {
        Self { water, axes, sea: None, waves: ArrayVec::new(), shallows: None, last_step: 0.0, guess: None }
    }

    #[inline(never)]
    pub fn prepare(&mut self, spacing: &Spacing) {
        let Some(state @ SeaState { sea, .. }) = self.water.sea() else { return };
        let axes = self.axes.transpose() * state.frame.axes.as_mat3();
        let level = spacing.coarseness.in_axes(&Matrix3::splat(0.0, axes.transpose()));
        let center = state.place_of(self.water.center());
        // A body lies on its two longest sides, and a wave may meet it along the shorter.
        let extent = spacing.extent;
        let beam = extent.element_sum() - extent.max_element() - extent.min_element();
        let squares = sea.components.iter().map(|wave| effect(&wave.term, beam) * effect(&wave.term, beam));
        let least =
            if beam > 0.0 { LEAST_EFFECT * spacing.most_error(squares.sum::<f32>().sqrt()) } else { 0.0 };
        self.waves.clear();
        state.shallows_at(center, &mut self.shallows);
        for (index, wave) in sea.components.iter().enumerate() {
            let (angle, [kx, kz]) = match &self.shallows {
                Some(shallows) => {
                    let (angle, term) = shallows.wave(index, wave, std::convert::identity);
                    (angle, term.wave_vector)
                }
                None => (wave.angle(center, state.age), wave.term.wave_vector),
            };
            let loss = level.diagonal.x * kx * kx + 2.0 * level.off.y * kx * kz + level.diagonal.z * kz * kz;
            let gain = if effect(&wave.term, beam) < least { 0.0 } else { spacing.gain(loss) };
            self.waves.push([angle, gain]);
        }
        self.last_step = sea.last_step_within(2e-3 * extent.max_element());
        self.sea = Some((state, axes));
        if spacing.is_interpolated && is_guessable(sea, spacing, beam) {
            self.guess = Some(simd::run(MakeGuess { sampler: self, sea, axes, extent }));
        }
    }

    /// Each value carries on smoothly above the surface and beyond the walls. Only the first `used` lanes count.
    #[inline(always)]
    pub fn sample<F: Lanes>(&self, points: V3<F>, used: usize) -> Column<F> {
        let column = self.without_waves(points, used);
        self.covered(match &self.shallows {
            None => self.add_waves_quickly(&Deep, points, column),
            Some(shallows) => outlined!(points.x, self.add_waves_quickly(shallows, points, column)),
        })
    }

    /// From the guess, if there is one.
    #[inline(always)]
    fn add_waves_quickly<F: Lanes>(&self, terms: &impl Terms, points: V3<F>, column: Column<F>) -> Column<F> {
        let (Some(guess), Some((state, axes))) = (&self.guess, &self.sea) else {
            return self.add_waves(terms, points, column).0;
        };
        let (zero, axes) = (points.x.splat(0.0), Matrix3::splat(points.x, *axes));
        let gradients =
            Matrix3::splat(zero, Mat3::from_cols(guess.gradients[0], guess.gradients[1], guess.gradients[2]));
        let V3 { x, y: z, z: height } = V3::splat(zero, guess.at_center) + gradients.apply(points);
        let observer = Nearby {
            waves: &self.waves,
            terms,
            place: [points.dot(axes.0[0]) + x, points.dot(axes.0[2]) + z],
        };
        let sums =
            state.sea.motion_from_guess(&observer, &Particles { offset: [x, z], height }, column.depth);
        with_waves(column, &sums, axes.apply(sums.velocity(state)))
    }

    /// The same for any number of points, in their order.
    pub fn sample_each(&self, points: &mut dyn Iterator<Item = Vec3>, note: &mut dyn FnMut(Column<f32>)) {
        simd::run(SampleEach { sampler: self, points, note });
    }

    /// The same, and for a small thing `height` tall at each point, what an uneven pressure adds to its buoyancy over
    /// the weight that it displaces.
    #[inline(always)]
    pub fn sample_with_lean<F: Lanes>(&self, points: V3<F>, used: usize, height: f32) -> (Column<F>, V3<F>) {
        let column = self.without_waves(points, used);
        let (column, mut lean) = match &self.shallows {
            None => self.add_waves(&Deep, points, column),
            Some(shallows) => outlined!(points.x, self.add_waves(shallows, points, column)),
        };
        if let Some(ripple) = &self.water.ripple {
            lean += V3::splat(points.x, self.axes.transpose() * ripple.lean);
        }
        for lane in 0..if self.water.has_relief() { used.min(F::WIDTH) } else { 0 } {
            let plane = self.water.plane_at(self.axes * Vec3::from(points.lane(lane)), 0.0, height);
            let own = V3::from(self.axes.transpose() * Vec3::from(plane.lean.linear));
            lean.set_lane(lane, &(lean.lane(lane) + own));
        }
        (self.covered(column), lean)
    }

    #[inline(always)]
    fn without_waves<F: Lanes>(&self, points: V3<F>, used: usize) -> Column<F> {
        let (surface, zero) = (self.water.surface(), points.x.splat(0.0));
        let axes = Matrix3::splat(zero, self.axes);
        let offsets = axes.apply(points);
        let depth = zero.splat(surface.depth) - offsets.dot(V3::splat(zero, surface.normal));
        let mut column = Column { depth, head: depth, velocity: V3::splat(zero, surface.flow) };
        self.water.sample_relief(offsets, used.min(F::WIDTH), &mut column);
        if let Some(ripple) = &self.water.ripple {
            ripple.add_to_columns(offsets, &mut column);
        }
        Column { velocity: axes.apply_transposed(column.velocity), ..column }
    }

    #[inline(always)]
    fn add_waves<F: Lanes>(
        &self,
        terms: &impl Terms,
        points: V3<F>,
        column: Column<F>,
    ) -> (Column<F>, V3<F>) {
        let zero = points.x.splat(0.0);
        let Some((state, axes)) = &self.sea else { return (column, V3::all(zero)) };
        let axes = Matrix3::splat(zero, *axes);
        let observer =
            Nearby { waves: &self.waves, terms, place: [points.dot(axes.0[0]), points.dot(axes.0[2])] };
        let particles = state.sea.find_particles(zero, &observer, self.last_step);
        let sums = state.sea.motion(&observer, &particles, column.depth + particles.height);
        let lean = axes.apply(sums.lean(state.sea, column.depth + sums.height, observer.floor()));
        (with_waves(column, &sums, axes.apply(sums.velocity(state))), lean)
    }

    #[inline(always)]
    fn covered<F: Lanes>(&self, column: Column<F>) -> Column<F> {
        let cover = self.water.cover;
        Column { depth: column.depth.plus(cover), head: column.head.plus(cover), ..column }
    }
}

#[inline(always)]
fn with_waves<F: Lanes>(still: Column<F>, sums: &WaveSums<F>, velocity: V3<F>) -> Column<F> {
    Column {
        depth: still.depth + sums.height,
        head: still.head + sums.head,
        velocity: still.velocity + velocity,
    }
}

/// Whether a `Guess` leaves the waves that a hull feels nearly in phase.
fn is_guessable(sea: &Sea, spacing: &Spacing, beam: f32) -> bool {
    let (mut missed, mut net, mut bent) = (0.0, 0.0, 0.0);
    for Component { term, .. } in &sea.components {
        let (angle, felt) = (term.wavenumber * spacing.extent.max_element(), effect(term, beam));
        let share = (0.5 * angle * angle).at_most(1.2);
        missed += 0.25 * share * share * (term.shift[0] * term.shift[0] + term.shift[1] * term.shift[1]);
        net += felt * felt;
        bent += felt * felt * term.wavenumber * term.wavenumber;
    }
    missed * bent <= MOST_LAG * MOST_LAG * net && missed * bent / net.sqrt() <= spacing.most_error(net.sqrt())
}

/// From the particles at four points, on the hull's two longest axes.
struct MakeGuess<'r> {
    sampler: &'r Sampler<'r>,
    sea: &'r Sea,
    /// The water's in the body's.
    axes: Mat3,
    extent: Vec3,
}

impl Kernel for MakeGuess<'_> {
    type Output = Guess;

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) -> Guess {
        let Self { sampler, sea, axes, extent } = self;
        let long = [1, 2].map(|next| (extent.min_position() + next) % 3);
        let (mut places, mut found) = ([Row::default(); 2], [Row::default(); 3]);
        for point in 0..4 {
            let (axis, side) = (long[point / 2], [1.0, -1.0][point % 2]);
            (places[0][point], places[1][point]) =
                (side * extent[axis] * axes.x_axis[axis], side * extent[axis] * axes.z_axis[axis]);
        }
        for at in (0..4).step_by(F::WIDTH) {
            let place = [zero.load(&places[0][at..]), zero.load(&places[1][at..])];
            let (waves, last_step) = (&sampler.waves, sampler.last_step.max(0.1 * sea.shift));
            let Particles { offset: [x, z], height } = match &sampler.shallows {
                None => sea.find_particles(zero, &Nearby { waves, terms: &Deep, place }, last_step),
                Some(terms) => sea.find_particles(zero, &Nearby { waves, terms, place }, last_step),
            };
            v3(x, z, height).store(&mut found, at);
        }
        let mut guess = Guess { at_center: Vec3::ZERO, gradients: [Vec3::ZERO; 3] };
        for (pair, axis) in long.into_iter().enumerate() {
            let [ahead, behind] = [0, 1].map(|side| Vec3::from(V3::load(0.0, &found, 2 * pair + side)));
            guess.at_center += (ahead + behind) / 4.0;
            guess.gradients[axis] = (ahead - behind) / (2.0 * extent[axis]).max(1e-6);
        }
        guess
    }
}

struct SampleEach<'r> {
    sampler: &'r Sampler<'r>,
    points: &'r mut dyn Iterator<Item = Vec3>,
    note: &'r mut dyn FnMut(Column<f32>),
}

impl Kernel for SampleEach<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        loop {
            let (mut points, mut used) = (V3::all(zero), 0);
            for point in self.points.take(F::WIDTH) {
                points.set_lane(used, &point.into());
                used += 1;
            }
            if used == 0 {
                return;
            }
            let columns = self.sampler.sample(points, used);
            (0..used).for_each(|lane| (self.note)(columns.lane(lane)));
        }
    }
}
