//! How the depth of the water sets a wave's length and height (linear theory).
//!
//! ```text
//! w^2 = g k tanh(k h)        cg = (w / 2k) (1 + 2 k h / sinh(2 k h))
//! ```
//!
//! A wave keeps its period and its flux of energy, so its height goes as `1 / sqrt(cg)`.

use super::m3Wave;
use crate::base::{lanes::Real, limits::M3_MIN_WAVELENGTH};

/// The depth of a water that has no floor, m.
pub(super) const BOTTOMLESS: f32 = 1e12;
/// Past this `k h` a wave does not feel the floor, where about 1% of its motion is left.
pub(super) const DEEP: f32 = 4.5;
/// Waves run as in this depth, m, wherever it is less. They have all but died there.
pub(super) const LEAST_DEPTH: f32 = 0.1;
/// Shoaling and focusing raise a wave by no more than this.
pub(super) const MOST_GAIN: f32 = 2.0;

/// `k` for a wave whose wavenumber in deep water is `deep`, within 0.2% (Hunt 1979).
#[inline(always)]
pub(super) fn wavenumber<F: Real>(deep: F, depth: F) -> F {
    let y = (deep * depth).held(1e-12, 30.0);
    let mut series = y.splat(0.006_54);
    for coefficient in [0.021_75, 0.063_21, 0.160_85, 0.355_56, 0.666_67, 1.0] {
        series = (series * y).plus(coefficient);
    }
    deep * (y * series).inverse().plus(1.0).sqrt()
}

/// `cg` over `w / 2`.
#[inline(always)]
pub(super) fn group_speed<F: Real>(deep: F, depth: F) -> F {
    let k = wavenumber(deep, depth);
    let tanh = deep / k;
    ((k * depth).at_most(k.splat(30.0)) * (tanh.inverse() - tanh)).plus(1.0) / k
}

/// What lies under the whole of a water.
#[derive(Clone, Copy)]
pub(super) struct Depths {
    /// The depth that its waves' lengths are given for.
    pub floor: f32,
    /// Of a seabed that is level and endless.
    pub bed: Option<f32>,
}

impl Depths {
    pub fn least(&self) -> f32 {
        self.bed.map_or(self.floor, |bed| bed.max(LEAST_DEPTH).min(self.floor))
    }

    /// The wave of the same period and the same flux of energy.
    pub fn over_bed(&self, wave: m3Wave) -> m3Wave {
        if self.least() == self.floor {
            return wave;
        }
        let k = std::f32::consts::TAU / wave.wavelength;
        let deep = k * libm::tanhf(k * self.floor);
        let shortening = wavenumber(deep, self.floor) / wavenumber(deep, self.least());
        let gain = (group_speed(deep, self.floor) / group_speed(deep, self.least())).sqrt().min(MOST_GAIN);
        let wavelength = (wave.wavelength * shortening).max(M3_MIN_WAVELENGTH);
        m3Wave { wavelength, amplitude: wave.amplitude * gain, ..wave }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wavenumber_solves_the_dispersion_relation() {
        for depth in (0..200).map(|step| 0.01 * libm::pow(1.07, step.into())) {
            let k = wavenumber(0.2, depth);
            assert!((k * libm::tanh(k * depth) / 0.2 - 1.0).abs() < 4e-3, "{depth}");
        }
    }

    #[test]
    fn the_group_speed_is_the_slope_of_the_frequency() {
        for depth in [0.1, 1.0, 3.0, 10.0, 30.0, 1e12] {
            let (k, pace) = (wavenumber(0.2, depth), |k: f64| (k * libm::tanh(k * depth)).sqrt());
            let slope = (pace(k + 1e-6) - pace(k - 1e-6)) / 2e-6;
            assert!((group_speed(0.2, depth) * 0.2_f64.sqrt() / 2.0 / slope - 1.0).abs() < 0.015, "{depth}");
        }
    }
}
