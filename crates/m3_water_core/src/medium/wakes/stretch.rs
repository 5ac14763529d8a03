//! The stretch of a track that one ring stands for.
//!
//! A body that travels at `U` leaves a dipole at each interval. Their sum is Kelvin's wake, which is made of the waves
//! with `w = k.U`. Rings from points would add false waves between them, so each stands for a stretch of the track: the
//! times `s` about its own, weighted by a Gaussian of the deviation `T`. Over that its phase gains `a s / T + b s^2 / 2T^2`,
//! and the mean is a Gaussian beam:
//!
//! ```text
//! a = (k.U - w) T        b = T^2 d(k.U - w)/ds        factor = exp(-a^2 / 2q) / sqrt(q)        q = 1 - i b
//! ```
//!
//! Beside a fast track the phase bends too sharply for that. There the divergent wave is found in closed form, from the
//! one moment `s` at which `a` is 0, with the factor `exp(-s^2 / 2T^2) / sqrt(-i b)`.

use std::f32::consts::TAU;

use super::front::{Front, Ray};
use crate::base::{lane_math::smoothstep, lanes::Lanes};

/// The divergent wave has gone over from the beam to the closed form once `-b` is this large, and its phase is this far
/// from the transverse wave's, rad. A quicker change leaves a crease.
const SHARP_BEND: f32 = 2.0;
const APART: f32 = 20.0;

/// What a stretch of track makes of a ray: `size exp(-exponent + 2 pi i turns)`, where `size` is complex.
pub(super) struct Factor<F> {
    pub size: [F; 2],
    pub exponent: F,
    pub turns: F,
}

impl<F: Lanes> Factor<F> {
    /// A share of the beam, for `a` and `b`.
    #[inline(always)]
    pub fn of_beam(slip: F, bend: F, share: F) -> Self {
        // 1 / sqrt(q) is the root of 1 + i b, over the modulus of that.
        let modulus = (bend * bend).plus(1.0).sqrt();
        let (over_modulus, real) = (modulus.inverse(), modulus.times(0.5).plus(0.5).sqrt());
        let exponent = ((slip * over_modulus) * (slip * over_modulus)).times(0.5);
        let size = share * over_modulus;
        Self {
            size: [size * real, size * bend.times(0.5) / real],
            exponent,
            turns: (exponent * bend).times(-1.0 / TAU),
        }
    }
}

/// The moment at which a point's divergent wave left the track.
pub(super) struct Departure<F> {
    /// `s`
    pub lag: F,
    /// `-b`
    pub bend: F,
    /// How much of that wave is taken in closed form.
    pub share: F,
    /// How much of the ring's beam is that wave, and not the transverse one.
    pub nearness: F,
}

impl<F: Lanes> Front<F> {
    /// `a` and `b`.
    #[inline(always)]
    pub fn phase_along_track(&self, ray: &Ray<F>, gravity: f32) -> [F; 2] {
        let (duration, [u, w]) = (self.duration, self.velocity);
        let (run_x, run_z, swing) = (u * duration, w * duration, ray.frequency * duration);
        let closing = ray.way[0] * run_x + ray.way[1] * run_z;
        let slip = ray.wavenumber * closing - swing;
        let bend = (duration * duration).times(0.5 * gravity) - (swing * closing).times(2.0)
            + ray.wavenumber * ((closing * closing).times(3.0) - (run_x * run_x + run_z * run_z));
        // Past this the beam has no size, and its phase would have no digits left.
        [slip, (bend * ray.over_distance).held(-1e5, 1e5)]
    }

    /// Waves reach a point that is `astern` of the source and `aside` of its track from the places that lie a `lead` behind
    /// it, where `lead^2 - astern lead + 2 aside^2 = 0`. The nearer one sends the divergent wave. `None` if every lane is
    /// outside Kelvin's wedge, where there is no such place.
    #[inline(always)]
    pub fn departure(&self, [x, z]: [F; 2], gravity: f32) -> Option<Departure<F>> {
        // Lengths are times the speed, which saves a root.
        let [u, w] = self.velocity;
        let (speed_squared, ahead, aside) = (u * u + w * w, x * u + z * w, z * u - x * w);
        let (astern, aside_squared) =
            (speed_squared * self.age - ahead, aside * aside + self.core() * speed_squared);
        let discriminant = astern * astern.abs() - aside_squared.times(8.0);
        if !F::any(discriminant.is_positive()) {
            return None;
        }
        let (root, over_speed_squared) = (discriminant.positive_part().sqrt(), speed_squared.inverse());
        let lead = aside_squared.times(4.0) / (astern + root);
        let curvature =
            root.times(0.5 * gravity) / (lead * ((lead * lead + aside_squared) * over_speed_squared).sqrt());
        let (bend, gap) = (curvature * (self.duration * self.duration), root * over_speed_squared);
        let apart = (curvature * gap * gap).times(1.0 / 6.0);
        Some(Departure {
            lag: (ahead - lead) * over_speed_squared,
            bend,
            share: smoothstep(bend.times(1.0 / SHARP_BEND)) * smoothstep(apart.times(1.0 / APART)),
            // The two places are on either side of astern / 2.
            nearness: smoothstep((ahead / astern).times(-2.5).plus(1.625)),
        })
    }
}
