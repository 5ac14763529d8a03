//! Sums of waves in lanes, for the points of one body and for the unrelated points of a query.

use std::f32::consts::{FRAC_2_PI, TAU};

use arrayvec::ArrayVec;
use glam::{DVec2, Vec3};

use super::{
    Points, Samples,
    frame::Frame,
    waves::{Sea, Term},
};
use crate::base::{
    lane_math::{decay, sin_cos_turns},
    lanes::{BLOCK, Lanes, Row},
    limits::M3_MAX_WAVES,
    simd::Kernel,
    vector::{V3, v3},
};

pub(super) type PerWave<T> = ArrayVec<T, { M3_MAX_WAVES as usize }>;

/// Seas that nearly fold take about eight, and ordinary ones two.
const MOST_NEWTON_STEPS: usize = 24;

/// A sea at one moment.
#[derive(Clone, Copy)]
pub(super) struct SeaState<'a> {
    pub sea: &'a Sea,
    pub frame: &'a Frame,
    pub time: f64,
    pub root_gravity: f64,
}

impl SeaState<'_> {
    /// The waves that samples `spacing` apart can follow, and their angles at `center`.
    #[inline(always)]
    pub fn waves_at(
        &self,
        center: DVec2,
        spacing: f32,
        terms: &mut PerWave<Term>,
        phases: &mut PerWave<f32>,
    ) {
        for component in &self.sea.components {
            // Whole with four samples a wave, gone with two.
            let share = 2.0 - component.term.wavenumber * spacing * FRAC_2_PI;
            if share > 0.0 {
                terms.push(if share < 1.0 { component.term.scaled(share) } else { component.term });
                phases.push(component.angle(center, self.time * self.root_gravity));
            }
        }
    }
}

/// A wave's angle at some points.
#[derive(Clone, Copy)]
pub(super) struct Angle<F> {
    /// In turns, of the particles that rest there.
    pub at_rest: F,
    /// Of the particles that are there now.
    pub sin: F,
    pub cos: F,
}

/// What the waves add to the water at some points.
pub(super) struct Motion<F> {
    pub height: F,
    pub head: F,
    /// In the water's frame.
    pub velocity: V3<F>,
}

/// Finds the particles that the waves have carried to the points: Newton's method on u = sum shift sin(angle(u)).
/// A lane stops moving once its step is short, so its result does not depend on its neighbours.
#[inline(always)]
pub(super) fn invert<F: Lanes>(zero: F, sea: &Sea, terms: &[Term], angles: &mut [Angle<F>]) {
    let (mut ux, mut uz) = (zero, zero);
    let mut longest_step = 0.7 * sea.shift;
    for steps in 1..=MOST_NEWTON_STEPS {
        let (mut rx, mut rz) = (-ux, -uz);
        let (mut xx, mut xz, mut zz) = (zero.plus(1.0), zero, zero.plus(1.0));
        for (term, angle) in terms.iter().zip(angles.iter_mut()) {
            let (sin, cos) = sin_cos_turns(angle.at_rest + turns_over(term, ux, uz));
            (angle.sin, angle.cos) = (sin, cos);
            rx += sin.times(term.shift[0]);
            rz += sin.times(term.shift[1]);
            xx -= cos.times(term.squeeze[0]);
            xz -= cos.times(term.squeeze[1]);
            zz -= cos.times(term.squeeze[2]);
        }
        if sea.shift == 0.0 {
            return;
        }
        let (dx, dz) = solve([xx, xz, zz], rx, rz);
        let square = dx * dx + dz * dz;
        let far = square.gt(zero.splat(sea.last_step * sea.last_step));
        if !F::any(far) || steps == MOST_NEWTON_STEPS {
            return turn(terms, angles, dx.times(TAU).only(!far), dz.times(TAU).only(!far));
        }
        // Near a cusp a full step overshoots, and could do so for ever.
        let share = (zero.splat(longest_step) / square.sqrt()).at_most(zero.splat(1.0)).only(far);
        ux += dx * share;
        uz += dz * share;
        longest_step *= 0.7;
    }
}

#[inline(always)]
pub(super) fn turns_over<F: Lanes>(term: &Term, x: F, z: F) -> F {
    x.times(term.turns_per_metre[0]) + z.times(term.turns_per_metre[1])
}

/// Divides a vector by a symmetric matrix.
#[inline(always)]
fn solve<F: Lanes>([xx, xz, zz]: [F; 3], x: F, z: F) -> (F, F) {
    let inverse = (xx * zz - xz * xz).at_least(x.splat(1e-6)).inverse();
    ((zz * x - xz * z) * inverse, (xx * z - xz * x) * inverse)
}

/// Moves the angles by a short step, which comes multiplied by 2 pi.
#[inline(always)]
fn turn<F: Lanes>(terms: &[Term], angles: &mut [Angle<F>], dx: F, dz: F) {
    for (term, angle) in terms.iter().zip(angles) {
        let sin = turns_over(term, dx, dz);
        let cos = (sin * sin).times(-0.5).plus(1.0);
        (angle.sin, angle.cos) = (angle.sin * cos + angle.cos * sin, angle.cos * cos - angle.sin * sin);
    }
}

#[inline(always)]
pub(super) fn height<F: Lanes>(zero: F, terms: &[Term], angles: &[Angle<F>]) -> F {
    let mut height = zero;
    for (term, angle) in terms.iter().zip(angles) {
        height += angle.cos.times(term.amplitude);
    }
    height
}

/// `depth` is under the surface that the waves ride on.
#[inline(always)]
pub(super) fn motion<F: Lanes>(
    state: &SeaState<'_>,
    terms: &[Term],
    angles: &[Angle<F>],
    depth: F,
) -> Motion<F> {
    let zero = depth.splat(0.0);
    let height = height(zero, terms, angles);
    let rest_depth = rest_depth(state.sea, depth + height, height);
    let (mut head, mut velocity) = (zero, V3::all(zero));
    for (term, angle) in terms.iter().zip(angles) {
        let fade = decay(rest_depth.times(term.wavenumber));
        let cos = angle.cos * fade;
        head += cos.times(term.amplitude);
        let (sin, cos) = ((angle.sin * fade).times(term.pace), cos.times(term.pace));
        velocity += v3(cos.times(term.shift[0]), sin.times(term.amplitude), cos.times(term.shift[1]));
    }
    Motion { height, head, velocity: velocity.times(state.root_gravity as f32) }
}

/// A wave fades with the depth at which the particle rests: 0 at the surface, and the still depth far down.
#[inline(always)]
fn rest_depth<F: Lanes>(sea: &Sea, under: F, height: F) -> F {
    (under + height * decay(under.times(sea.mean_wavenumber)).plus(-1.0)).only(under.is_positive())
}

/// Minus the gradient of the waves' head in the water's frame, at the depth `under` or else at the surface. It fades
/// the angles' sines as it goes.
#[inline(always)]
fn lean<F: Lanes>(sea: &Sea, terms: &[Term], angles: &mut [Angle<F>], under: F, height: F) -> V3<F> {
    let (zero, rest_depth) = (under.splat(0.0), rest_depth(sea, under, height));
    let (surface_x, surface_z) = slope(zero, terms, angles);
    let mut fading = zero;
    for (term, angle) in terms.iter().zip(angles.iter_mut()) {
        let fade = decay(rest_depth.times(term.wavenumber));
        fading += (angle.cos * fade).times(term.amplitude * term.wavenumber);
        angle.sin = angle.sin * fade;
    }
    let (x, z) = slope(zero, terms, angles);
    let (near, steep) =
        (decay(under.positive_part().times(sea.mean_wavenumber)), height.times(sea.mean_wavenumber));
    let tilt = fading * (near - near * steep);
    v3(surface_x * tilt - x, fading * (near * steep).plus(-1.0), surface_z * tilt - z)
}

/// The gradient of the height along local x and z.
#[inline(always)]
fn slope<F: Lanes>(zero: F, terms: &[Term], angles: &[Angle<F>]) -> (F, F) {
    let (mut x, mut z, mut stretch) = (zero, zero, [zero.plus(1.0), zero, zero.plus(1.0)]);
    for (term, angle) in terms.iter().zip(angles) {
        let fall = angle.sin.times(term.amplitude * TAU);
        x -= fall.times(term.turns_per_metre[0]);
        z -= fall.times(term.turns_per_metre[1]);
        for (entry, squeeze) in stretch.iter_mut().zip(term.squeeze) {
            *entry -= angle.cos.times(squeeze);
        }
    }
    solve(stretch, x, z)
}

/// Adds the waves to the samples of one body.
pub(super) struct BodyWaves<'a> {
    pub state: SeaState<'a>,
    /// The body's centre in the water's frame.
    pub center: DVec2,
    pub points: &'a Points,
    pub count: usize,
    pub spacing: f32,
    pub samples: &'a mut Samples,
    /// See `LocalWater::sample_leans`.
    pub leans: Option<&'a mut Points>,
}

impl Kernel for BodyWaves<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        let Self { state, points, samples, mut leans, .. } = self;
        let (mut terms, mut phases, mut angles) = (PerWave::new(), PerWave::new(), PerWave::new());
        state.waves_at(self.center, self.spacing, &mut terms, &mut phases);
        angles.extend(std::iter::repeat_n(Angle { at_rest: zero, sin: zero, cos: zero }, terms.len()));
        let axes = state.frame.axes.as_mat3();
        let (x_axis, up) = (V3::splat(zero, axes.x_axis), V3::splat(zero, axes.y_axis));
        let z_axis = V3::splat(zero, axes.z_axis);
        for at in (0..self.count).step_by(F::WIDTH) {
            let point = V3::load(zero, points, at);
            let (x, z) = (point.dot(x_axis), point.dot(z_axis));
            for ((term, phase), angle) in terms.iter().zip(&phases).zip(&mut angles) {
                angle.at_rest = turns_over(term, x, z).plus(*phase);
            }
            invert(zero, state.sea, &terms, &mut angles);
            let depth = zero.load(&samples.depth[at..]);
            let Motion { height, head, velocity } = motion(&state, &terms, &angles, depth);
            (depth + height).store(&mut samples.depth[at..]);
            (zero.load(&samples.head[at..]) + head).store(&mut samples.head[at..]);
            let velocity = x_axis * velocity.x + up * velocity.y + z_axis * velocity.z;
            (V3::load(zero, &samples.velocity, at) + velocity).store(&mut samples.velocity, at);
            if let Some(leans) = &mut leans {
                let lean = lean(state.sea, &terms, &mut angles, depth + height, height);
                (V3::load(zero, leans, at) + x_axis * lean.x + up * lean.y + z_axis * lean.z)
                    .store(leans, at);
            }
        }
    }
}

/// The waves at up to `BLOCK` points anywhere. Each has its angles reduced in doubles.
pub(super) struct PointWaves<'a> {
    pub state: SeaState<'a>,
    /// In the water's frame.
    pub places: &'a [DVec2],
    /// Under the surface that the waves ride on.
    pub depths: &'a Row,
}

/// In the water's frame.
#[derive(Default)]
pub(super) struct PointMotions {
    pub heights: Row,
    slopes: [Row; 2],
    velocities: [Row; 3],
}

impl PointMotions {
    pub fn slope(&self, lane: usize) -> DVec2 {
        DVec2::new(self.slopes[0][lane].into(), self.slopes[1][lane].into())
    }

    pub fn velocity(&self, lane: usize) -> Vec3 {
        Vec3::new(self.velocities[0][lane], self.velocities[1][lane], self.velocities[2][lane])
    }
}

impl Kernel for PointWaves<'_> {
    type Output = PointMotions;

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) -> PointMotions {
        let Self { state, .. } = self;
        let (mut terms, mut angles, mut motions) = (PerWave::new(), PerWave::new(), PointMotions::default());
        terms.extend(state.sea.components.iter().map(|component| component.term));
        for (chunk, places) in self.places.chunks(F::WIDTH).enumerate() {
            angles.clear();
            for component in &state.sea.components {
                let mut at_rest = [0.0; BLOCK];
                for (angle, place) in at_rest.iter_mut().zip(places) {
                    *angle = component.angle(*place, state.time * state.root_gravity);
                }
                angles.push(Angle { at_rest: zero.load(&at_rest), sin: zero, cos: zero });
            }
            invert(zero, state.sea, &terms, &mut angles);
            let at = chunk * F::WIDTH;
            let motion = motion(&state, &terms, &angles, zero.load(&self.depths[at..]));
            motion.height.store(&mut motions.heights[at..]);
            motion.velocity.store(&mut motions.velocities, at);
            let (x, z) = slope(zero, &terms, &angles);
            x.store(&mut motions.slopes[0][at..]);
            z.store(&mut motions.slopes[1][at..]);
        }
        motions
    }
}
