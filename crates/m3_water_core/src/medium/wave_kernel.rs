//! The sum of a sea's Gerstner waves, in lanes. `m3Wave` has the equations.

use std::ops::Mul;

use arrayvec::ArrayVec;
use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};

use super::{
    dispersion::DEEP,
    frame::Frame,
    shallows::Bed,
    waves::{Component, Sea, Term},
};
use crate::base::{
    algebra::Sym3,
    lane_math::{decay, sin_cos_turns},
    lanes::{BLOCK, Lanes},
    vector::{V3, v3},
};

/// Seas that nearly fold take about eight, and ordinary ones one or two.
const MOST_NEWTON_STEPS: usize = 24;
/// The angles of any further waves are worked out again in each pass, which keeps the stack small.
const KEPT_ANGLES: usize = 32;

/// A sea at one moment.
#[derive(Clone, Copy)]
pub(super) struct SeaState<'a> {
    pub sea: &'a Sea,
    pub frame: &'a Frame,
    /// The time multiplied by the root of gravity.
    pub age: f64,
    pub root_gravity: f32,
    /// How far the waves have been carried, along the frame's x and z, and how fast, in the world's axes.
    pub drift: DVec2,
    pub current: Vec3,
    /// `None` in deep water with no seabed and no blend under way, where each wave is just its `Term`.
    pub bed: Option<&'a Bed>,
    /// Of a blend, from 0 to 1.
    pub progress: f32,
}

impl SeaState<'_> {
    /// Among the waves.
    #[inline(always)]
    pub fn place_of(&self, point: DVec3) -> DVec2 {
        self.frame.local(point).xz() - self.drift
    }
}

/// How much of a wave is felt in each of its effects.
#[derive(Clone, Copy)]
pub(super) struct Shares<F> {
    pub shift: F,
    pub height: F,
    pub slope: F,
    /// Of its pressure and its velocity.
    pub motion: F,
    /// Of how the pressure's gradient varies.
    pub strain: F,
}

impl<F: Lanes> Shares<F> {
    /// The particles go where they truly do, and all else is scaled.
    #[inline(always)]
    pub fn scaled(gain: F) -> Self {
        Self { shift: gain.splat(1.0), height: gain, slope: gain, motion: gain, strain: gain }
    }
}

/// A number of a `Term`: one float for all the lanes, or `Each` its own.
pub(super) trait Factor<F>: Copy + Mul<Output = Self> {
    fn of(self, value: F) -> F;
}

#[derive(Clone, Copy)]
pub(super) struct Each<F>(pub F);

impl<F: Lanes> Factor<F> for f32 {
    #[inline(always)]
    fn of(self, value: F) -> F {
        value.times(self)
    }
}

impl<F: Lanes> Factor<F> for Each<F> {
    #[inline(always)]
    fn of(self, value: F) -> F {
        value * self.0
    }
}

impl<F: Lanes> Mul for Each<F> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}

/// Some points of a sea, and what each feels of each wave.
pub(super) trait Observer<F> {
    type Factor: Factor<F>;

    /// With the angle in turns of the particles that rest at the points, or `None` if the wave is not felt.
    fn observe(&self, index: usize, wave: &Component) -> Option<(F, Term<Self::Factor>, Shares<F>)>;

    /// The depth of the still water at the points, unless it is deep.
    fn floor(&self) -> Option<F>;
}

/// The angles of a wave at the places in the first lanes, reduced in doubles.
#[inline(always)]
pub(super) fn angles_at<F: Lanes>(zero: F, [x, z]: [&[f64]; 2], wave: &Component, age: f64) -> F {
    let (x, z) = (&x[..F::WIDTH], &z[..F::WIDTH]);
    let mut angles = zero;
    for (lane, angle) in angles.floats_mut().iter_mut().enumerate() {
        *angle = wave.angle(DVec2::new(x[lane], z[lane]), age);
    }
    angles
}

/// Points anywhere in the water's x, z plane. Each has its angles reduced in doubles.
pub(super) struct Scattered<'a, F> {
    zero: F,
    places: [&'a [f64]; 2],
    age: f64,
    kept: ArrayVec<F, KEPT_ANGLES>,
}

impl<'a, F: Lanes> Scattered<'a, F> {
    /// The points from `at` on. Call `prepare` next.
    #[inline(always)]
    pub fn new(zero: F, state: &SeaState<'_>, [x, z]: &'a [[f64; BLOCK]; 2], at: usize) -> Self {
        Self { zero, places: [&x[at..], &z[at..]], age: state.age, kept: ArrayVec::new() }
    }

    #[inline(always)]
    pub fn prepare(&mut self, sea: &Sea) {
        for wave in sea.components.iter().take(KEPT_ANGLES) {
            self.kept.push(angles_at(self.zero, self.places, wave, self.age));
        }
    }
}

impl<F: Lanes> Observer<F> for Scattered<'_, F> {
    type Factor = f32;

    #[inline(always)]
    fn observe(&self, index: usize, wave: &Component) -> Option<(F, Term, Shares<F>)> {
        let angle = match self.kept.get(index) {
            Some(&angle) => angle,
            None => angles_at(self.zero, self.places, wave, self.age),
        };
        Some((angle, wave.term, Shares::scaled(self.zero.splat(1.0))))
    }

    #[inline(always)]
    fn floor(&self) -> Option<F> {
        None
    }
}

/// The particles that the waves have carried to some points.
#[derive(Clone, Copy)]
pub(super) struct Particles<F> {
    /// From each point to where its particle rests.
    pub offset: [F; 2],
    /// Nearly.
    pub height: F,
}

/// All is in the water's frame, and pairs are along x and z. The compiler drops the sums that a caller does not read.
pub(super) struct WaveSums<F> {
    pub height: F,
    shift: [F; 2],
    /// One less the gradient of the shift: xx, xz and zz.
    stretch: [F; 3],
    /// Minus the gradient of the height over the particles' places of rest, and how fast that falls.
    fall: [F; 2],
    tipping: [F; 2],
    /// Over the root of gravity, as are `velocity` and `tipping`.
    surface_velocity: V3<F>,
    velocity: V3<F>,
    /// What the waves add to the pressure, in metres of water.
    pub head: F,
    /// Minus the gradient of the head over the places of rest.
    head_fall: V3<F>,
    /// The second derivatives of the head.
    pub head_curvature: Sym3<F>,
}

impl<F: Lanes> WaveSums<F> {
    #[inline(always)]
    fn new(zero: F) -> Self {
        let (none, one) = (V3::all(zero), zero.splat(1.0));
        Self {
            height: zero,
            shift: [zero; 2],
            stretch: [one, zero, one],
            fall: [zero; 2],
            tipping: [zero; 2],
            surface_velocity: none,
            velocity: none,
            head: zero,
            head_fall: none,
            head_curvature: Sym3 { diagonal: none, off: none },
        }
    }

    #[inline(always)]
    fn add_at_surface<C: Factor<F>>(&mut self, term: &Term<C>, (sin, cos): (F, F), shares: &Shares<F>) {
        self.height += term.amplitude.of(cos * shares.height);
        self.surface_velocity += orbit(term, sin * shares.height, cos * shares.height);
        for axis in 0..2 {
            self.shift[axis] += term.shift[axis].of(sin * shares.shift);
            self.fall[axis] += term.slope[axis].of(sin * shares.slope);
            self.tipping[axis] += (term.slope[axis] * term.pace).of(cos * shares.slope);
        }
        for entry in 0..3 {
            self.stretch[entry] -= term.squeeze[entry].of(cos * shares.shift);
        }
    }

    #[inline(always)]
    fn add_at_depth<C: Factor<F>>(
        &mut self,
        term: &Term<C>,
        (sin, cos): (F, F),
        shares: &Shares<F>,
        fade: Fade<F>,
    ) {
        let ([slope_x, slope_z], [kx, kz]) = (term.slope, term.wave_vector);
        let motion = fade.pressure * shares.motion;
        self.head += term.amplitude.of(cos * motion);
        self.velocity += orbit(term, sin * (fade.heave * shares.motion), cos * motion);
        self.head_fall.x += slope_x.of(sin * motion);
        self.head_fall.y -= (term.amplitude * term.wavenumber).of(cos * (fade.gradient * shares.motion));
        self.head_fall.z += slope_z.of(sin * motion);

        let (sin, cos) = (sin * (fade.gradient * shares.strain), cos * (fade.pressure * shares.strain));
        let Sym3 { diagonal, off } = &mut self.head_curvature;
        diagonal.x -= (slope_x * kx).of(cos);
        diagonal.z -= (slope_z * kz).of(cos);
        off.x -= (slope_z * term.wavenumber).of(sin);
        off.y -= (slope_x * kz).of(cos);
        off.z -= (slope_x * term.wavenumber).of(sin);
    }

    /// Turns a gradient over the places of rest into one over the surface.
    #[inline(always)]
    fn unstretched(&self, [x, z]: [F; 2]) -> [F; 2] {
        let [xx, xz, zz] = self.stretch;
        let inverse = (xx * zz - xz * xz).at_least(x.splat(1e-6)).inverse();
        [(zz * x - xz * z) * inverse, (xx * z - xz * x) * inverse]
    }

    /// Minus the gradient of the surface's height.
    #[inline(always)]
    pub fn surface_fall(&self) -> [F; 2] {
        self.unstretched(self.fall)
    }

    #[inline(always)]
    pub fn velocity(&self, state: &SeaState<'_>) -> V3<F> {
        self.velocity.times(state.root_gravity)
    }

    /// The velocity of the particles in the surface, and how fast the surface turns.
    #[inline(always)]
    pub fn surface_motion(&self, state: &SeaState<'_>) -> [V3<F>; 2] {
        let spin = v3(-self.tipping[1], self.height.splat(0.0), self.tipping[0]);
        [self.surface_velocity.times(state.root_gravity), spin.times(state.root_gravity)]
    }

    /// Minus the gradient of the waves' head, at the depth `under` or else at the surface. It is what they add to
    /// buoyancy, over the weight displaced.
    #[inline(always)]
    pub fn lean(&self, sea: &Sea, under: F, floor: Option<F>) -> V3<F> {
        let [surface_x, surface_z] = self.surface_fall();
        let [x, z] = self.unstretched([self.head_fall.x, self.head_fall.z]);
        // The chain rule through `rest_depth`.
        let [near, steep] = sea.following(self.height, under.positive_part(), floor);
        let tilt = self.head_fall.y * (near - steep);
        v3(x + surface_x * tilt, self.head_fall.y * (-steep).plus(1.0), z + surface_z * tilt)
    }
}

#[inline(always)]
fn orbit<F: Lanes, C: Factor<F>>(term: &Term<C>, sin: F, cos: F) -> V3<F> {
    v3(term.orbit[0].of(cos), term.orbit[1].of(sin), term.orbit[2].of(cos))
}

/// What is left of a wave at the depth `d`. Each is `exp(-k d)` in deep water.
#[derive(Clone, Copy)]
struct Fade<F> {
    /// And the level motion: `cosh k(h - d) / cosh k h`, over a floor at the depth `h`.
    pressure: F,
    /// `sinh k(h - d) / cosh k h`
    gradient: F,
    /// `sinh k(h - d) / sinh k h`
    heave: F,
}

impl<F: Lanes> Fade<F> {
    #[inline(always)]
    fn deep(all: F) -> Self {
        Self { pressure: all, gradient: all, heave: all }
    }

    #[inline(always)]
    fn new(wavenumber: impl Factor<F>, depth: F, floor: Option<F>) -> Self {
        let Some(floor) = floor else { return Self::deep(decay(wavenumber.of(depth))) };
        let direct = decay(wavenumber.of(depth.at_most(floor)));
        let is_felt = wavenumber.of(floor).lt(depth.splat(DEEP));
        if !F::any(is_felt) {
            return Self::deep(direct);
        }
        let mirrored = decay(wavenumber.of(floor + (floor - depth).positive_part())).only(is_felt);
        let echo = direct * mirrored;
        let (cosh, sinh) = (echo.plus(1.0), (-echo).plus(1.0).at_least(echo.splat(1e-6)));
        let over_both = (cosh * sinh).inverse();
        let (over_cosh, odd) = (sinh * over_both, direct - mirrored);
        Self {
            pressure: (direct + mirrored) * over_cosh,
            gradient: odd * over_cosh,
            heave: odd * cosh * over_both,
        }
    }
}

#[inline(always)]
pub(super) fn turns_over<F: Lanes, C: Factor<F>>(term: &Term<C>, [x, z]: [F; 2]) -> F {
    term.turns_per_metre[0].of(x) + term.turns_per_metre[1].of(z)
}

impl Sea {
    #[inline(always)]
    fn sum<F: Lanes>(
        &self,
        observer: &impl Observer<F>,
        offset: Option<[F; 2]>,
        rest_depth: F,
    ) -> WaveSums<F> {
        let mut sums = WaveSums::new(rest_depth.splat(0.0));
        for (index, wave) in self.components.iter().enumerate() {
            let Some((mut angle, term, shares)) = observer.observe(index, wave) else { continue };
            if let Some(offset) = offset {
                angle += turns_over(&term, offset);
            }
            let phase = sin_cos_turns(angle);
            sums.add_at_surface(&term, phase, &shares);
            sums.add_at_depth(
                &term,
                phase,
                &shares,
                Fade::new(term.wavenumber, rest_depth, observer.floor()),
            );
        }
        sums
    }

    /// Newton's method on `u = sum shift sin(angle(u))`. A lane stops once its step is under `last_step`, so its
    /// result does not depend on its neighbours.
    #[inline(always)]
    pub fn find_particles<F: Lanes>(
        &self,
        zero: F,
        observer: &impl Observer<F>,
        last_step: f32,
    ) -> Particles<F> {
        let mut sums = self.sum(observer, None, zero);
        let mut offset = [zero; 2];
        let (mut longest_step, mut last_step) = (zero.splat(0.7 * self.shift), zero.splat(last_step));
        if let Some(floor) = observer.floor() {
            // In shallows the orbits are wider and the waves shorter.
            let deepness = floor.times(self.mean_wavenumber).held(0.1, 1.0);
            (longest_step, last_step) = (longest_step / deepness, last_step * deepness);
        }
        for steps in 1.. {
            let [dx, dz] = sums.unstretched([sums.shift[0] - offset[0], sums.shift[1] - offset[1]]);
            let square = dx * dx + dz * dz;
            let is_far = square.gt(last_step * last_step);
            if !F::any(is_far) || steps == MOST_NEWTON_STEPS {
                let (dx, dz) = (dx.only(!is_far), dz.only(!is_far));
                sums.height -= sums.fall[0] * dx + sums.fall[1] * dz;
                offset = [offset[0] + dx, offset[1] + dz];
                break;
            }
            // Near a cusp a full step overshoots, and could do so for ever.
            let share = (longest_step / square.sqrt()).at_most(zero.splat(1.0)).only(is_far);
            offset = [offset[0] + dx * share, offset[1] + dz * share];
            longest_step = longest_step.times(0.7);
            sums = self.sum(observer, Some(offset), zero);
        }
        Particles { offset, height: sums.height }
    }

    /// The share of the surface's `height` that the water `under` it rises by, and how fast that rise falls with depth.
    #[inline(always)]
    fn following<F: Lanes>(&self, height: F, under: F, floor: Option<F>) -> [F; 2] {
        let near = decay(under.times(self.mean_wavenumber));
        let steep = near * height.times(self.mean_wavenumber);
        let Some(floor) = floor else { return [near, steep] };
        let over_depth = (floor + height).safe_inverse();
        let room = (-under * over_depth).plus(1.0).positive_part();
        [near * room, steep * room + near * height * over_depth]
    }

    /// A wave fades with the depth at which the water rests: 0 at the surface, and the still depth far down.
    #[inline(always)]
    fn rest_depth<F: Lanes>(&self, height: F, under: F, floor: Option<F>) -> F {
        let under = under.positive_part();
        (under + height * self.following(height, under, floor)[0].plus(-1.0)).positive_part()
    }

    /// In one pass, from a `guess` at the particles over points at `still_depth`. The observer must stand where the
    /// guess has them rest. What the guess misses is made good to first order in the height and the head.
    #[inline(always)]
    pub fn motion_from_guess<F: Lanes>(
        &self,
        observer: &impl Observer<F>,
        guess: &Particles<F>,
        still_depth: F,
    ) -> WaveSums<F> {
        let rest_depth = self.rest_depth(guess.height, still_depth + guess.height, observer.floor());
        let mut sums = self.sum(observer, None, rest_depth);
        let [dx, dz] = [sums.shift[0] - guess.offset[0], sums.shift[1] - guess.offset[1]];
        let rise = -(sums.fall[0] * dx + sums.fall[1] * dz);
        sums.height += rise;
        let deeper = self.rest_depth(sums.height, still_depth + sums.height, observer.floor()) - rest_depth;
        sums.head += rise * decay(rest_depth.times(self.mean_wavenumber)) + sums.head_fall.y * deeper;
        sums
    }

    /// The waves at the depth `under` below the particles.
    #[inline(always)]
    pub fn motion<F: Lanes>(
        &self,
        observer: &impl Observer<F>,
        particles: &Particles<F>,
        under: F,
    ) -> WaveSums<F> {
        let rest_depth = self.rest_depth(particles.height, under, observer.floor());
        let mut sums = self.sum(observer, Some(particles.offset), rest_depth);
        let curvature = &mut sums.head_curvature.diagonal;
        curvature.y = -(curvature.x + curvature.z);
        sums
    }
}
