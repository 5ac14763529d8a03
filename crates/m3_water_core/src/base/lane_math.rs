//! Transcendental functions in lanes, from additions and multiplications alone.

use super::lanes::Lanes;

/// Two points this far to either side of the middle of -1..1 average a cubic over it exactly.
pub const GAUSS: f32 = 0.577_350_26;

/// The nearest whole number, for magnitudes under 2^22.
#[inline(always)]
pub fn nearest<F: Lanes>(x: F) -> F {
    x.plus(12_582_912.0).plus(-12_582_912.0)
}

/// `c[0] + c[1] x + c[2] x^2 + ...`, in pairs of terms, which wait less on each other than in Horner's rule.
#[inline(always)]
pub fn polynomial<F: Lanes, const N: usize>(x: F, c: [f32; N]) -> F {
    let square = x * x;
    let mut sum = if N.is_multiple_of(2) { x.times(c[N - 1]).plus(c[N - 2]) } else { x.splat(c[N - 1]) };
    for pair in (0..(N - 1) / 2).rev() {
        sum = sum * square + x.times(c[2 * pair + 1]).plus(c[2 * pair]);
    }
    sum
}

/// `e^-x` for `x` of 0 or more, within 4e-6 of it.
#[inline(always)]
pub fn decay<F: Lanes>(x: F) -> F {
    let exponent = x.held(0.0, 40.0).times(-std::f32::consts::LOG2_E);
    let whole = nearest(exponent);
    let series = [1.0, std::f32::consts::LN_2, 0.240_226_5, 0.055_504_11, 0.009_618_129, 0.001_333_355_8];
    polynomial(exponent - whole, series) * whole.power_of_two()
}

/// The sine and cosine of an angle in turns, within 7e-6 of them.
#[inline(always)]
pub fn sin_cos_turns<F: Lanes>(turns: F) -> (F, F) {
    let x = turns - nearest(turns);
    let square = x * x;
    let sin = x * polynomial(square, [6.283_054, -41.331_123, 81.365_5, -74.470_98, 32.768_9]);
    let cos = polynomial(square, [0.999_999_2, -19.738_98, 64.928_66, -85.271_62, 58.790_493, -21.071_106]);
    (sin, cos)
}
