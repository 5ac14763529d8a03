//! The wave part of the Green function of deep water (Wehausen and Laitone 1960, 13.17; Newman 1985):
//!
//! ```text
//! G = 1 / r + 1 / r' + 2 K W,   W = F + i pi exp(-Y) J0(X)
//! F = -pi / 2 exp(-Y) (H0(X) + Y0(X)) - integral from 0 to Y of exp(t - Y) / sqrt(X^2 + t^2) dt
//! ```
//!
//! `X` is the level distance and `Y` the sum of the two depths, each times the wavenumber `K`.

use std::f64::consts::{FRAC_PI_2, LN_2, PI};

use glam::{DVec2, DVec4};

const STEP: f64 = 0.05;
/// Waves are taken to have died away by this `X`.
const FARTHEST: f64 = 200.0;
const EULER: f64 = 0.577_215_664_901_532_9;
/// Gauss's three points on 0..1, with their weights.
const GAUSS: [[f64; 2]; 3] =
    [[0.112_701_665_4, 5.0 / 18.0], [0.5, 8.0 / 18.0], [0.887_298_334_6, 5.0 / 18.0]];

/// `P = pi / 2 (H0 + Y0) - ln X`, its slope, `J0` and `J1`, at each step of `X`.
pub struct Green(Vec<DVec4>);

impl Green {
    pub fn new(farthest: f64) -> Self {
        let row = |step: usize| {
            let x = step as f64 * STEP;
            if step == 0 {
                return DVec4::new(EULER - LN_2, 1.0, 1.0, 0.0);
            }
            let [y0, y1] = [libm::y0(x), libm::y1(x)];
            let [h0, h1] = struve(x, y0, y1);
            let smooth = FRAC_PI_2 * (h0 + y0) - libm::log(x);
            DVec4::new(smooth, 1.0 - FRAC_PI_2 * (h1 + y1) - 1.0 / x, libm::j0(x), libm::j1(x))
        };
        Self((0..(farthest.min(FARTHEST) / STEP) as usize + 3).map(row).collect())
    }

    /// `W` and its slope along `X`, as complex numbers. Its slope along `Y` is `-W - 1 / sqrt(X^2 + Y^2)`.
    pub fn at(&self, x: f64, y: f64) -> [DVec2; 2] {
        let step = (x / STEP) as usize;
        let distance = (x * x + y * y).sqrt().max(1e-12);
        let Some([before, after]) = self.0.get(step..step + 2).filter(|_| y < 12.0) else {
            return [DVec2::X * (-1.0 / distance), DVec2::X * (x / (distance * distance * distance))];
        };
        let [smooth, slope, j0, j1] = before.lerp(*after, x / STEP - step as f64).to_array();
        // The first two terms of `exp(t)` are integrated exactly, since they hold the singularity.
        let mut sum = smooth + libm::log((y + distance).max(1e-12)) + distance - x;
        let mut sum_slope = slope + x / (distance * (y + distance)) + x / distance - 1.0;
        for [place, weight] in GAUSS {
            let t = place * y;
            let squared = (x * x + t * t).max(1e-24);
            let rest = (libm::expm1(t) - t) * weight * y / squared.sqrt();
            sum += rest;
            sum_slope -= rest * x / squared;
        }
        let fade = libm::exp(-y);
        [DVec2::new(-sum, PI * j0) * fade, DVec2::new(-sum_slope, -PI * j1) * fade]
    }
}

/// `H0` and `H1`, by their series or, from 10 on, their asymptotic ones (Abramowitz and Stegun, 12.1).
fn struve(x: f64, y0: f64, y1: f64) -> [f64; 2] {
    if x > 10.0 {
        let small = 1.0 / (x * x);
        return [
            y0 + (1.0 - small + 9.0 * small * small) / (x * FRAC_PI_2),
            y1 + (1.0 + small - 3.0 * small * small) / FRAC_PI_2,
        ];
    }
    let mut term = x;
    let mut sums = [0.0; 2];
    for odd in (3..60).step_by(2).map(f64::from) {
        sums = [sums[0] + term, sums[1] + term * x / odd];
        term *= -x * x / (odd * odd);
    }
    sums.map(|sum| sum / FRAC_PI_2)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `F` is the principal value of the integral of `exp(-k Y) J0(k X) / (k - 1)`.
    #[test]
    fn it_is_the_integral_over_all_waves() {
        let green = Green::new(20.0);
        for (x, y) in [(0.02, 0.4), (0.7, 0.3), (3.0, 1.5), (14.0, 0.6)] {
            let spectrum = |k: f64| libm::exp(-k * y) * libm::j0(k * x) / (k - 1.0);
            let sum: f64 = (0..60_000).map(|step| spectrum((f64::from(step) + 0.5) * 1e-3) * 1e-3).sum();
            let [value, slope] = green.at(x, y);
            assert!((value.x - sum).abs() < 2e-3, "{x} {y}: {value} {sum}");
            let difference = (green.at(x + 0.01, y)[0] - green.at(x - 0.01, y)[0]) / 0.02;
            assert!(slope.distance(difference) < 0.07, "{x} {y}: {slope} {difference}");
        }
    }
}
