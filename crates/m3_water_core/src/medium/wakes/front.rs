//! The waves that spread from one disturbance of deep water: the Cauchy-Poisson problem (Lamb, Hydrodynamics, 255).
//!
//! A Gaussian hump of volume `m` and covariance `C`, with the dipole moment `d`, is let go from rest. By stationary
//! phase, at the distance `r` and the time `t` it has become a plane wave with
//!
//! ```text
//! w = g t / 2r        k = w^2 / g        height = exp(-k' C k / 2) (k / (sqrt(2) pi r)) (m cos(w t / 2) - k.d sin(w t / 2))
//! ```
//!
//! For its first period it is taken instead as the hump itself, standing and fading. `stretch.rs` spreads a ring along
//! its source's track.

use std::f32::consts::{PI, SQRT_2, TAU};

use super::stretch::{Departure, Factor};
use crate::base::{
    lane_math::{decay, sin_cos_turns, smoothstep},
    lanes::Lanes,
    words::in_words,
};

/// A wave is dropped once the exponent of its spectrum, or that of its factor, is past this.
const FAINTEST: f32 = 10.0;
const FAINTEST_STRETCH: f32 = 6.0;
/// The hump has given way to plane waves after this many radians of its own frequency.
const STANDING: f32 = 7.0;

/// A `Ring` at one moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Front<F> {
    pub place: [F; 2],
    /// Of the disc that holds its waves. The radius is 0 while it has none.
    pub center: [F; 2],
    pub radius: F,
    /// One over the width of the disc's rim.
    pub sharpness: F,
    pub age: F,
    pub over_age: F,
    /// `T`
    pub duration: F,
    pub volume: F,
    pub dipole: F,
    pub velocity: [F; 2],
    pub spread: [F; 3],
    pub size: F,
    pub frequency: F,
}

in_words!(Front {
    place: [x, z],
    center: [center_x, center_z],
    radius,
    sharpness,
    age,
    over_age,
    duration,
    volume,
    dipole,
    velocity: [u, w],
    spread: [xx, xz, zz],
    size,
    frequency
});

/// One plane wave at a point. Pairs are along x and z.
#[derive(Clone, Copy)]
pub(super) struct Wavelet<F> {
    pub height: F,
    /// The height a quarter of a period earlier.
    pub quadrature: F,
    /// How fast the height grows.
    pub rise: F,
    /// Minus the gradient of the height, and the same a quarter of a period earlier.
    pub fall: [F; 2],
    pub swirl: [F; 2],
    pub wavenumber: F,
    pub frequency: F,
    /// `g / w`
    pub speed: F,
}

/// The plane wave that reaches a point from one moment of a source.
#[derive(Clone, Copy)]
pub(super) struct Ray<F> {
    age: F,
    over_age: F,
    pub way: [F; 2],
    distance: F,
    pub over_distance: F,
    pub frequency: F,
    pub wavenumber: F,
    /// `k' C k / 2`
    exponent: F,
}

impl<F: Lanes> Front<F> {
    /// The square of a point's distance from the middle of its disc, and whether it is inside.
    #[inline(always)]
    pub fn holds(&self, [x, z]: [F; 2]) -> (F, F::Mask) {
        let (off_x, off_z) = (x - self.center[0], z - self.center[1]);
        let squared = off_x * off_x + off_z * off_z;
        (squared, squared.lt(self.radius * self.radius))
    }

    /// Hands `add` its waves at a point, as their mean over a Gaussian of the covariance `blur`. It passes over only what
    /// is zero in every lane.
    #[inline(always)]
    pub fn wavelets(&self, point: [F; 2], blur: [F; 3], gravity: f32, mut add: impl FnMut(Wavelet<F>)) {
        let (off_squared, is_inside) = self.holds(point);
        if !F::any(is_inside) {
            return;
        }
        let gate = smoothstep((self.radius - off_squared.sqrt()) * self.sharpness).only(is_inside);
        let (x, z) = (point[0] - self.place[0], point[1] - self.place[1]);
        let spread = [self.spread[0] + blur[0], self.spread[1] + blur[1], self.spread[2] + blur[2]];

        // Both are begun before either is waited for.
        let ray = self.ray([x, z], [self.age, self.over_age], spread, gravity);
        let [slip, bend] = self.phase_along_track(&ray, gravity);
        let departure = self.departure([x, z], gravity);

        let is_in_step = (slip * slip).lt((bend * bend).plus(1.0).times(2.0 * FAINTEST_STRETCH));
        let is_wave = ray.exponent.lt(x.splat(FAINTEST)) & is_in_step & is_inside;
        if F::any(is_wave) {
            let share = match &departure {
                Some(Departure { share, nearness, .. }) => gate * (-(*share * *nearness)).plus(1.0),
                None => gate,
            };
            add(self.wavelet(&ray, &Factor::of_beam(slip, bend, share), is_wave));
        }

        if let Some(Departure { lag, bend, share, .. }) = departure {
            let exponent = (lag * lag).times(0.5) / (self.duration * self.duration);
            let (offset, age) = ([x - self.velocity[0] * lag, z - self.velocity[1] * lag], self.age - lag);
            let is_near = exponent.lt(x.splat(FAINTEST_STRETCH)) & share.is_positive() & is_inside;
            if F::any(is_near) {
                let ray = self.ray(offset, [age, age.inverse()], spread, gravity);
                let is_wave = is_near & ray.exponent.lt(x.splat(FAINTEST));
                if F::any(is_wave) {
                    let size = [gate * share / bend.sqrt(), x.splat(0.0)];
                    add(self.wavelet(&ray, &Factor { size, exponent, turns: x.splat(-0.125) }, is_wave));
                }
            }
        }

        let standing = gate * (-self.spreading(self.age)).plus(1.0);
        if F::any(standing.is_positive()) {
            add(self.hump([x, z], spread, standing));
        }
    }

    /// How far the hump has given way to plane waves.
    #[inline(always)]
    fn spreading(&self, age: F) -> F {
        smoothstep((self.frequency * age).times(1.0 / STANDING))
    }

    /// Added to the square of a distance. Stationary phase fails at the middle, where it would make waves that are far
    /// smaller than the hump.
    #[inline(always)]
    pub fn core(&self) -> F {
        (self.size * self.size).times(0.2)
    }

    #[inline(always)]
    fn ray(&self, [x, z]: [F; 2], [age, over_age]: [F; 2], [xx, xz, zz]: [F; 3], gravity: f32) -> Ray<F> {
        let distance = (x * x + z * z + self.core()).sqrt();
        let over_distance = distance.inverse();
        let (way_x, way_z) = (x * over_distance, z * over_distance);
        let frequency = age.times(0.5 * gravity) * over_distance;
        let wavenumber = (frequency * frequency).times(1.0 / gravity);
        let along = xx * way_x * way_x
            + (self.size * self.size) * (self.core() * over_distance * over_distance)
            + way_z * (xz.times(2.0) * way_x + zz * way_z);
        let exponent = (wavenumber * wavenumber * along).times(0.5);
        Ray { age, over_age, way: [way_x, way_z], distance, over_distance, frequency, wavenumber, exponent }
    }

    /// It is zero outside `is_wave`.
    #[inline(always)]
    fn wavelet(&self, ray: &Ray<F>, factor: &Factor<F>, is_wave: F::Mask) -> Wavelet<F> {
        let Ray { age, distance, .. } = *ray;
        let (way_x, way_z) = (ray.way[0].only(is_wave), ray.way[1].only(is_wave));
        let (frequency, wavenumber) = (ray.frequency.only(is_wave), ray.wavenumber.only(is_wave));
        let (over_age, over_distance) = (ray.over_age.only(is_wave), ray.over_distance.only(is_wave));
        let size = self.spreading(age) * decay(ray.exponent + factor.exponent) * (wavenumber * over_distance);
        let size = size.times(1.0 / (SQRT_2 * PI));
        let doppler = wavenumber * (way_x * self.velocity[0] + way_z * self.velocity[1]);
        // The two are equal in the waves that add up. Their mean gives the truest slopes between the rings.
        let source = [size * self.volume, size * self.dipole * (doppler + frequency).times(0.5)];
        let (sin, cos) = sin_cos_turns((frequency * age).times(0.5 / TAU) + factor.turns);
        let [height, quadrature] = product(product(source, factor.size), [cos, sin]);
        let (height, quadrature) = (height.only(is_wave), quadrature.only(is_wave));
        // Its amplitude changes too: it goes as t^2 / r^3, and the exponent as t^4 / r^4.
        let ebb = ray.exponent.times(4.0).only(is_wave);
        let fall = -(wavenumber * quadrature) - height * ebb.plus(-3.0) * over_distance;
        Wavelet {
            height,
            quadrature,
            rise: -(frequency * quadrature) - height * ebb.plus(-2.0) * over_age,
            fall: [way_x * fall, way_z * fall],
            swirl: [wavenumber * way_x * height, wavenumber * way_z * height],
            wavenumber,
            frequency,
            speed: (distance * over_age).times(2.0).only(is_wave),
        }
    }

    /// The share of it that is still `standing`, drawn out along its stretch of the track.
    #[inline(always)]
    fn hump(&self, [x, z]: [F; 2], [xx, xz, zz]: [F; 3], standing: F) -> Wavelet<F> {
        let [u, w] = self.velocity;
        let (run_x, run_z) = (u * self.duration, w * self.duration);
        let (xx, xz, zz) = (xx + run_x * run_x, xz + run_x * run_z, zz + run_z * run_z);
        let over_determinant = (xx * zz - xz * xz).safe_inverse();
        let (pull_x, pull_z) = ((zz * x - xz * z) * over_determinant, (xx * z - xz * x) * over_determinant);
        let exponent = (x * pull_x + z * pull_z).times(0.5);
        let is_near = exponent.lt(x.splat(FAINTEST)) & standing.is_positive();
        let (pull_x, pull_z) = (pull_x.only(is_near), pull_z.only(is_near));
        let bell = (standing * decay(exponent) * over_determinant.sqrt()).times(1.0 / TAU).only(is_near);
        let shape = bell * (self.volume + self.dipole * (u * pull_x + w * pull_z));
        let moment = bell * self.dipole * over_determinant;
        let fall_x = shape * pull_x - moment * (zz * u - xz * w);
        let fall_z = shape * pull_z - moment * (xx * w - xz * u);
        let (sin, cos) = sin_cos_turns((self.frequency * self.age).times(1.0 / TAU).only(is_near));
        Wavelet {
            height: shape * cos,
            quadrature: shape * sin,
            rise: -(self.frequency * shape * sin),
            fall: [fall_x * cos, fall_z * cos],
            swirl: [fall_x * sin, fall_z * sin],
            wavenumber: self.size.inverse(),
            frequency: self.frequency,
            speed: self.frequency * self.size,
        }
    }
}

/// Of two complex numbers.
#[inline(always)]
fn product<F: Lanes>([a, b]: [F; 2], [c, d]: [F; 2]) -> [F; 2] {
    [a * c - b * d, a * d + b * c]
}
