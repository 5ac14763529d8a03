//! A sum of waves: its checks, and what is worked out once for the kernels.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{dispersion::Depths, frame::Frame, wave_kernel::SeaState};
use crate::base::{
    check::{Check, check_each},
    error::{Error, Number, Result, Rule},
    limits::{M3_LOCAL_LIMIT, M3_MAX_WAVES, M3_MIN_WAVELENGTH, M3_REGION_LIMIT},
    types::m3Vec3,
};

/// A wave, with k = 2 pi / wavelength. In deep water w = sqrt(g k), and the particle that rests at distance u
/// along `direction` from the water's position is at u - steepness * amplitude * sin(a), at height
/// amplitude * cos(a), where a = k u - w t + phase. Its motion and pressure fade with depth d as exp(-k d). Over a
/// floor at the depth h, w = sqrt(g k tanh(k h)) and the orbits flatten. The water's `flow` carries all of it along.
#[repr(C)]
#[derive(
    Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable, Serialize, Deserialize,
)]
pub struct m3Wave {
    /// Where it travels. Only the part along the surface counts, at any length; zero is the water's local x.
    pub direction: m3Vec3,
    /// Of a crest over the still surface, m. From 0 to `M3_LOCAL_LIMIT`.
    pub amplitude: f32,
    /// From crest to crest, m. From `M3_MIN_WAVELENGTH` to `M3_REGION_LIMIT`.
    pub wavelength: f32,
    /// From 0, a sine, to 1, a Gerstner wave. Over all of a water's waves, steepness * amplitude * k may add
    /// up to at most 1, or the surface would fold over.
    pub steepness: f32,
    /// Radians; finite.
    pub phase: f32,
}

/// One wave for a shader, as two four-vectors along the world's axes. See the files in `shaders/`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct m3ShaderWave {
    /// Where it travels, of unit length.
    pub direction: m3Vec3,
    /// Its angle at the origin and time that were asked for, from -pi to pi.
    pub phase: f32,
    /// Of a crest over the still surface, m.
    pub amplitude: f32,
    /// How far a particle moves sideways, m: steepness * amplitude.
    pub shift: f32,
    /// k, radians a metre.
    pub wavenumber: f32,
    /// At a fixed place, radians a second: w, plus k times the water's flow along `direction`.
    pub frequency: f32,
}

impl m3Wave {
    fn validate(&self, frame: &Frame) -> Result {
        let direction = DVec3::from(self.direction);
        let across = frame.local_vector(direction).xz().length();
        let is_vertical = direction != DVec3::ZERO && across <= 1e-6 * direction.length();
        let length = if self.amplitude == 0.0 && self.wavelength == 0.0 { 1.0 } else { self.wavelength };
        Check::new()
            .vector("direction", direction, f32::MAX)
            .require(!direction.is_finite() || !is_vertical, "direction is along the water's up axis")
            .between("amplitude", self.amplitude, 0.0, M3_LOCAL_LIMIT)
            .between("wavelength", length, M3_MIN_WAVELENGTH, M3_REGION_LIMIT)
            .domain("steepness", self.steepness, 0.0, 1.0)
            .field(
                "phase",
                self.phase.into(),
                Rule::Text("finite"),
                !self.phase.is_nan(),
                self.phase.is_finite(),
            )
            .finish()
    }

    /// By how much it squeezes the surface together at a crest; at 1 the crest is a cusp.
    pub(super) fn squeeze(&self) -> f64 {
        let shift = f64::from(self.steepness) * f64::from(self.amplitude);
        if shift == 0.0 { 0.0 } else { shift * TAU / f64::from(self.wavelength) }
    }
}

pub(super) fn validate_waves(waves: &[m3Wave], frame: &Frame) -> Result {
    Check::new()
        .between("waveCount", waves.len() as f64, 0.0, M3_MAX_WAVES.into())
        .also(check_each("waves", waves, |wave| wave.validate(frame)))
        .finish()?;
    let squeeze: f64 = waves.iter().map(m3Wave::squeeze).sum();
    if squeeze > 1.0 + 1e-6 {
        return Err(Error::invalid(format!(
            "the waves would fold over: steepness * amplitude * 2 pi / wavelength adds up to {}; it must be at most 1",
            Number(f64::from(squeeze as f32))
        )));
    }
    Ok(())
}

/// One wave in the water's frame. Angles are in turns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Component {
    turns_per_metre: DVec2,
    /// Its frequency, Hz, over the root of gravity.
    pace: f64,
    phase: f64,
    /// As if the water were deep and no blend were under way.
    pub term: Term,
    /// At the start of a blend and at its end: the amplitude, and a particle's sideways shift over the wavenumber.
    sizes: [[f32; 2]; 2],
}

/// What the kernels read of a wave. Pairs are along local x and z.
#[derive(Clone, Copy, Debug)]
pub(super) struct Term<C = f32> {
    pub turns_per_metre: [C; 2],
    pub wave_vector: [C; 2],
    pub wavenumber: C,
    /// Radians a second, over the root of gravity.
    pub pace: C,
    pub amplitude: C,
    /// The amplitude times the wave vector.
    pub slope: [C; 2],
    pub shift: [C; 2],
    /// The gradient of the shift at a crest: xx, xz and zz.
    pub squeeze: [C; 3],
    /// A particle's greatest velocity along x, y and z, over the root of gravity.
    pub orbit: [C; 3],
}

/// One wave at the start of a blend and at its end. The two differ only in amplitude and steepness.
pub(super) type Ramp = [m3Wave; 2];

/// The larger amplitude, with the larger shift.
fn strongest([from, to]: Ramp) -> m3Wave {
    if from == to {
        return to;
    }
    let amplitude = from.amplitude.max(to.amplitude);
    let shift = (from.steepness * from.amplitude).max(to.steepness * to.amplitude);
    m3Wave { amplitude, steepness: shift / amplitude, ..to }
}

impl Component {
    /// `depth` is that of the water which its length is given in.
    fn new(ramp: Ramp, frame: &Frame, depth: f32) -> Self {
        let wave = &strongest(ramp);
        let direction = frame.local_vector(wave.direction.into()).xz().normalize_or(DVec2::X);
        let wavenumber = TAU / f64::from(wave.wavelength);
        let turns_per_metre = direction / f64::from(wave.wavelength);
        let squeeze = [direction.x * direction.x, direction.x * direction.y, direction.y * direction.y];
        let wave_vector = (direction * wavenumber).as_vec2();
        let shift = direction.as_vec2() * (wave.steepness * wave.amplitude);
        let deep_wavenumber = wavenumber * libm::tanh(wavenumber * f64::from(depth));
        let pace = deep_wavenumber.sqrt() as f32;
        let term = Term {
            turns_per_metre: turns_per_metre.as_vec2().into(),
            wave_vector: wave_vector.into(),
            wavenumber: wavenumber as f32,
            pace,
            amplitude: wave.amplitude,
            slope: (wave_vector * wave.amplitude).into(),
            shift: shift.into(),
            squeeze: squeeze.map(|share| (share * wave.squeeze()) as f32),
            orbit: [shift.x, wave.amplitude, shift.y].map(|reach| reach * pace),
        };
        let phase = libm::remainder(wave.phase.into(), TAU) / TAU;
        // An orbit is wider than it is high by coth(k h), which is k over the wavenumber in deep water.
        let sizes = ramp.map(|end| [end.amplitude, end.steepness * end.amplitude / deep_wavenumber as f32]);
        Self { turns_per_metre, pace: deep_wavenumber.sqrt() / TAU, phase, term, sizes }
    }

    /// Its amplitude and its shift over its wavenumber, when a blend has made this `progress`. Energies are blended,
    /// so that the sea has no lull; and shifts, so that it cannot fold.
    #[inline(always)]
    pub fn size_at(&self, progress: f32) -> [f32; 2] {
        let [from, to] = self.sizes;
        if progress == 1.0 {
            return to;
        }
        let rest = 1.0 - progress;
        [(from[0] * from[0] * rest + to[0] * to[0] * progress).sqrt(), from[1] * rest + to[1] * progress]
    }

    /// The angle at `at`, in turns from -1/2 to 1/2. `age` is the time multiplied by the root of gravity.
    #[inline(always)]
    pub fn angle(&self, at: DVec2, age: f64) -> f32 {
        part_turn(self.turns_per_metre.dot(at) - self.pace * age + self.phase)
    }

    /// A current shifts the frequency that a fixed place sees (Doppler).
    pub fn for_shader(&self, state: &SeaState<'_>, origin: DVec3, root_gravity: f64) -> m3ShaderWave {
        let turns_per_metre = state.frame.level_vector(self.turns_per_metre);
        m3ShaderWave {
            direction: state.frame.level_vector(self.turns_per_metre.normalize()).into(),
            phase: self.angle(state.place_of(origin), state.age) * TAU as f32,
            amplitude: self.term.amplitude,
            shift: glam::Vec2::from(self.term.shift).length(),
            wavenumber: self.term.wavenumber,
            frequency: ((self.pace * root_gravity + turns_per_metre.dot(state.current.as_dvec3())) * TAU)
                as f32,
        }
    }
}

/// What is left over from the nearest whole number.
#[inline(always)]
pub(super) fn part_turn(turns: f64) -> f32 {
    const ROUNDER: f64 = 6_755_399_441_055_744.0;
    (turns - ((turns + ROUNDER) - ROUNDER)) as f32
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sea {
    pub components: Vec<Component>,
    /// The most that the surface strays from its still level, m.
    pub crest: f64,
    /// The depth under which the waves move the water by less than a tenth of a millimetre.
    pub felt_depth: f32,
    pub spacing_needed: f32,
    /// Weighted by amplitude.
    pub mean_wavenumber: f32,
    pub least_wavenumber: f32,
    /// The most that a particle moves sideways, m.
    pub shift: f32,
    /// A Newton step no longer than this, m, leaves the height right to well under a millimetre.
    pub last_step: f32,
    /// The root of the sum of the squares of the amplitudes, m.
    pub typical_crest: f32,
    /// What a Newton step usually leaves of the height's error, over its square.
    typical_miss: f32,
}

impl Sea {
    pub fn new(ramps: impl Iterator<Item = Ramp>, frame: &Frame, depths: Depths) -> Self {
        let ramps = ramps.filter(|ramp| ramp.iter().any(|end| end.amplitude > 0.0));
        let ramps: Vec<_> = ramps.map(|ramp| ramp.map(|end| depths.over_bed(end))).collect();
        let components: Vec<_> =
            ramps.iter().map(|&ramp| Component::new(ramp, frame, depths.least())).collect();
        let waves: Vec<_> = ramps.into_iter().map(strongest).collect();
        let waves = waves.iter();
        if components.is_empty() {
            return Self { spacing_needed: f32::INFINITY, ..Self::default() };
        }
        let sum = |of: fn(f64, f64, f64) -> f64| -> f64 {
            let term =
                |wave: &m3Wave| of(wave.amplitude.into(), TAU / f64::from(wave.wavelength), wave.squeeze());
            waves.clone().map(term).sum()
        };
        let (crest, slope, squeeze) = (sum(|a, _, _| a), sum(|a, k, _| a * k), sum(|_, _, q| q));
        let longest = waves.clone().map(|wave| f64::from(wave.wavelength)).fold(0.0, f64::max);
        let shortest = waves.clone().map(|wave| f64::from(wave.wavelength)).fold(longest, f64::min);
        // A step d misses sideways by at most d^2 sum(q k) / 2, on a slope of at most sum(a k) / (1 - sum(q)).
        let miss = sum(|_, k, q| q * k) / 2.0 * slope / (1.0 - squeeze).max(0.02);
        let last_step = (8e-4 / miss).sqrt();
        let bending = (sum(|_, k, q| q * q * k * k) * sum(|a, k, _| a * a * k * k)).sqrt() / 2.0;
        Self {
            crest,
            felt_depth: (crest + libm::log(crest / 1e-4).max(0.0) * longest / TAU) as f32,
            spacing_needed: spacing_needed(&components, crest, shortest, longest),
            mean_wavenumber: (slope / crest) as f32,
            least_wavenumber: (TAU / longest) as f32,
            shift: sum(|_, k, q| q / k) as f32,
            last_step: last_step.min(shortest / 12.0) as f32,
            typical_crest: sum(|a, _, _| a * a).sqrt() as f32,
            typical_miss: (bending / (1.0 - sum(|_, _, q| q * q).sqrt()).max(0.02)) as f32,
            components,
        }
    }

    /// A `last_step` that usually leaves the height within `tolerance`, and within 2 percent of the waves' own.
    pub fn last_step_within(&self, tolerance: f32) -> f32 {
        (tolerance.min(0.02 * self.typical_crest) / self.typical_miss).sqrt().max(self.last_step)
    }
}

/// Straight lines between samples s apart lose about min(1, (k s)^2 / 12) of a wave.
fn spacing_needed(components: &[Component], crest: f64, shortest: f64, longest: f64) -> f32 {
    let loss = |spacing: f64| -> f64 {
        let of = |term: Term| {
            let angle = f64::from(term.wavenumber) * spacing;
            f64::from(term.amplitude) * (angle * angle / 12.0).min(1.0)
        };
        components.iter().map(|component| of(component.term)).sum()
    };
    let (mut fine, mut coarse) = (0.09 * shortest, 0.1 * longest);
    for _ in 0..12 {
        let middle = (fine * coarse).sqrt();
        *(if loss(middle) <= 0.03 * crest { &mut fine } else { &mut coarse }) = middle;
    }
    fine as f32
}
