//! The waves that spread from one disturbance of deep water: the Cauchy-Poisson problem (Lamb, Hydrodynamics, 255).
//!
//! A Gaussian hump of volume `m` and covariance `C`, with the dipole moment `d`, is let go from rest. By stationary
//! phase, at the distance `r` and the time `t` it has become a plane wave with
//!
//! ```text
//! w = g t / 2r        k = w^2 / g        height = exp(-k' C k / 2) (k / (sqrt(2) pi r)) (m cos(w t / 2) - k.d sin(w t / 2))
//! ```
//!
//! For its first period it is taken instead as the hump itself, standing and fading.
//!
//! A body that travels at `U` leaves a dipole at each interval. Their sum is Kelvin's wake, which is made of the waves
//! with `w = k.U`. The gaps between them would add false waves where those differ by a whole turn in an interval, so each
//! ring leaves such waves out.

use std::f32::consts::{PI, SQRT_2, TAU};

use crate::base::{
    lane_math::{decay, sin_cos_turns, smoothstep},
    lanes::Lanes,
    words::in_words,
};

/// A wave is dropped once the exponent of its spectrum is past this.
const FAINTEST: f32 = 10.0;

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
    /// Between the rings of its source that are left.
    pub interval: F,
    pub volume: F,
    pub dipole: F,
    pub velocity: [F; 2],
    pub spread: [F; 3],
    pub size: F,
    pub frequency: F,
    /// How far the hump has given way to plane waves.
    pub spreading: F,
}

in_words!(Front {
    place: [x, z],
    center: [center_x, center_z],
    radius,
    sharpness,
    age,
    over_age,
    interval,
    volume,
    dipole,
    velocity: [u, w],
    spread: [xx, xz, zz],
    size,
    frequency,
    spreading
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
        let (age, [u, w]) = (self.age, self.velocity);
        let [xx, xz, zz] = [self.spread[0] + blur[0], self.spread[1] + blur[1], self.spread[2] + blur[2]];

        // Stationary phase fails at the middle, where it would make waves that are far smaller than the hump.
        let core = (self.size * self.size).times(0.2);
        let distance = (x * x + z * z + core).sqrt();
        let over_distance = distance.inverse();
        let (way_x, way_z) = (x * over_distance, z * over_distance);
        let frequency = age.times(0.5 * gravity) * over_distance;
        let wavenumber = (frequency * frequency).times(1.0 / gravity);
        let along = xx * way_x * way_x
            + (self.size * self.size) * (core * over_distance * over_distance)
            + way_z * (xz.times(2.0) * way_x + zz * way_z);
        let exponent = (wavenumber * wavenumber * along).times(0.5);
        let is_wave = exponent.lt(age.splat(FAINTEST)) & is_inside;
        if F::any(is_wave) {
            let (frequency, wavenumber) = (frequency.only(is_wave), wavenumber.only(is_wave));
            let doppler = wavenumber * (way_x * u + way_z * w);
            // Waves that the gaps between the rings would alias are left out.
            let unaliased =
                smoothstep(((frequency - doppler).abs() * self.interval).times(-1.0 / 3.0).plus(5.5 / 3.0));
            // So are those of which too few rings are in step to make a smooth crest.
            let coarseness = wavenumber * over_distance * (u * u + w * w) * (self.interval * self.interval);
            let smooth = coarseness.times(-0.1).plus(1.8).held(0.0, 1.0);
            let size = (gate * self.spreading * (unaliased * smooth))
                * (decay(exponent) * wavenumber * over_distance);
            let size = size.times(1.0 / (SQRT_2 * PI));
            let (even, odd) = (size * self.volume, size * self.dipole * doppler);
            let (sin, cos) = sin_cos_turns((frequency * age).times(0.5 / TAU));
            let (height, quadrature) = (even * cos - odd * sin, even * sin + odd * cos);
            let (kx, kz) = (wavenumber * way_x, wavenumber * way_z);
            // Its amplitude changes too: it goes as t^2 / r^3, and the exponent as t^4 / r^4.
            let ebb = exponent.times(4.0).only(is_wave);
            let fall = -(wavenumber * quadrature) - height * ebb.plus(-3.0) * over_distance;
            add(Wavelet {
                height,
                quadrature,
                rise: -(frequency * quadrature) - height * ebb.plus(-2.0) * self.over_age,
                fall: [way_x * fall, way_z * fall],
                swirl: [kx * height, kz * height],
                wavenumber,
                frequency,
                speed: (distance * self.over_age).times(2.0),
            });
        }

        let standing = gate * (-self.spreading).plus(1.0);
        if F::any(standing.is_positive()) {
            // It is drawn out along the track, to meet its neighbours.
            let (run_x, run_z) = (u * self.interval.times(0.45), w * self.interval.times(0.45));
            let (xx, xz, zz) = (xx + run_x * run_x, xz + run_x * run_z, zz + run_z * run_z);
            let over_determinant = (xx * zz - xz * xz).safe_inverse();
            let (pull_x, pull_z) =
                ((zz * x - xz * z) * over_determinant, (xx * z - xz * x) * over_determinant);
            let exponent = (x * pull_x + z * pull_z).times(0.5);
            let is_near = exponent.lt(age.splat(FAINTEST)) & standing.is_positive();
            let (pull_x, pull_z) = (pull_x.only(is_near), pull_z.only(is_near));
            let bell = (standing * decay(exponent) * over_determinant.sqrt()).times(1.0 / TAU).only(is_near);
            let shape = bell * (self.volume + self.dipole * (u * pull_x + w * pull_z));
            let moment = bell * self.dipole * over_determinant;
            let fall_x = shape * pull_x - moment * (zz * u - xz * w);
            let fall_z = shape * pull_z - moment * (xx * w - xz * u);
            let (sin, cos) = sin_cos_turns((self.frequency * age).times(1.0 / TAU).only(is_near));
            add(Wavelet {
                height: shape * cos,
                quadrature: shape * sin,
                rise: -(self.frequency * shape * sin),
                fall: [fall_x * cos, fall_z * cos],
                swirl: [fall_x * sin, fall_z * sin],
                wavenumber: self.size.inverse(),
                frequency: self.frequency,
                speed: self.frequency * self.size,
            });
        }
    }
}
