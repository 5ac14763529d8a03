//! Transcendental functions in lanes, from additions and multiplications alone.

use super::lanes::{Lanes, Real};

/// Two points this far to either side of the middle of -1..1 average a cubic over it exactly.
pub const GAUSS: f32 = 0.577_350_26;

/// Floats of this size are one apart.
const ROUNDER: f32 = 12_582_912.0;

/// The nearest whole number, for magnitudes under 2^22.
#[inline(always)]
pub fn nearest<F: Lanes>(x: F) -> F {
    x.plus(ROUNDER).plus(-ROUNDER)
}

/// The same as an integer. A cast would test for a range that is known.
#[inline(always)]
pub fn whole_number(x: f32) -> i32 {
    (x + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i32
}

/// `c[0] + c[1] x + c[2] x^2 + c[3] x^3`
#[inline(always)]
fn cubic<F: Real>(x: F, c: [f32; 4]) -> F {
    (x * (x * x.times(c[3]).plus(c[2])).plus(c[1])).plus(c[0])
}

/// `e^-x` for `x` of 0 or more, within 2e-4 of it: the eighth power of a cubic for `e^(-x / 8)`. It never gets so small
/// that its products are slow subnormal numbers.
#[inline(always)]
pub fn decay<F: Real>(x: F) -> F {
    let root = cubic(x, [1.0, -1.0 / 8.0, 1.0 / 128.0, -1.0 / 3430.0]).at_least(x.splat(0.04));
    let fourth = (root * root) * (root * root);
    fourth * fourth
}

/// From 0 at 0 to 1 at 1, and level at both.
#[inline(always)]
pub fn smoothstep<F: Real>(x: F) -> F {
    let x = x.held(0.0, 1.0);
    x * x * x.times(-2.0).plus(3.0)
}

/// The sine and cosine of an angle in turns, within 2e-5 of them.
#[inline(always)]
pub fn sin_cos_turns<F: Lanes>(turns: F) -> (F, F) {
    let x = turns - nearest(turns);
    // Of half the angle, times the root of 2.
    let sin = x * cubic(x * x, [4.442_868, -7.307_443_4, 3.594_788, -0.784_374_06]);
    let cos = cubic(x * x, [1.414_204_1, -6.977_642, 5.715_238_6, -1.728_348_6]);
    (sin * cos, x.splat(1.0) - sin * sin)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decay_follows_the_exponential() {
        for x in (0..4000).map(|step| step as f32 / 100.0).chain([1e30]) {
            assert!((decay(x) - libm::expf(-x)).abs() < 2e-4, "{x}");
        }
    }

    #[test]
    fn sine_and_cosine_follow_the_true_ones() {
        for turns in (-3000..3000).map(|step| step as f32 / 1000.0) {
            let (sin, cos) = sin_cos_turns(turns);
            let (true_sin, true_cos) = libm::sincos(f64::from(turns) * std::f64::consts::TAU);
            assert!(
                (f64::from(sin) - true_sin).abs().max((f64::from(cos) - true_cos).abs()) < 2e-5,
                "{turns}"
            );
        }
    }
}
