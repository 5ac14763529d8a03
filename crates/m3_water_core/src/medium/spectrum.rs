//! A seeded wind sea from the JONSWAP spectrum.

use std::f64::consts::{FRAC_1_SQRT_2, PI, TAU};

use glam::{DVec3, Vec3};

use super::{dispersion, m3Wave, random::Random};
use crate::base::{
    check::Check,
    error::Result,
    limits::{M3_ACCEL_LIMIT, M3_LOCAL_LIMIT, M3_MIN_WAVELENGTH, M3_REGION_LIMIT},
    types::{cookie, m3Vec3},
};

const COOKIE: i32 = cookie::<m3SeaDef>(81);
/// g fetch / speed^2 at which a sea stops growing: its peak is then Pierson and Moskowitz's, 0.855 g / speed.
const FULLY_DEVELOPED: f64 = 17_000.0;
/// The waves' steepness is lowered until together they squeeze the surface by no more than this.
const MOST_SQUEEZE: f64 = 0.8;

/// The probable significant height in the open sea at each Beaufort number, m, from the WMO's table of the scale.
const BEAUFORT_HEIGHTS: [f32; 13] = [0.0, 0.1, 0.2, 0.6, 1.0, 2.0, 3.0, 4.0, 5.5, 7.0, 9.0, 11.5, 14.0];
/// The peak period of a wind sea, s, over the root of its significant height, m.
const PERIOD_OF_HEIGHT: f32 = 4.5;

/// The sea that a steady wind raises. Start from `m3DefaultSeaDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3SeaDef {
    /// At 10 m over the water, m/s. From 0 to 200; default 10.
    pub wind_speed: f32,
    /// Over how much open water it has blown, m. Above 0 and at most `M3_REGION_LIMIT`; default 100,000.
    pub fetch: f32,
    /// Where it blows. Only the part across `gravity` counts, and must not be zero; default (1, 0, 0).
    pub direction: m3Vec3,
    /// The world's gravity, which must not be zero; default (0, -9.81, 0).
    pub gravity: m3Vec3,
    /// The most that a wave turns away from the wind, radians. From 0 to pi; default 1.
    pub spread: f32,
    /// How sharp the spectrum's peak is. From 1 to 20; default 3.3.
    pub peak_enhancement: f32,
    /// Of each wave, from 0 to 1; default 1. It is lowered if the sea would come near to folding over.
    pub steepness: f32,
    /// The shortest wave wanted, m. 0 or more; default 0, which stops at a ninth of the peak's length.
    pub min_wavelength: f32,
    /// One seed gives one sea, on every platform. Default 0.
    pub seed: u32,
    /// Four standard deviations of the surface, m, which is about the height that a sailor would report. Up to
    /// `M3_LOCAL_LIMIT`; default 0, which takes it from the wind and the fetch.
    pub significant_height: f32,
    /// Of the waves that have the most energy, s. Up to 1,000; default 0, which takes it from the wind and the fetch.
    pub peak_period: f32,
    /// The `size.y` of the water that the waves are for, m, so that they have these periods in it. Default 0: deep.
    pub depth: f32,
    /// Must be zero.
    pub reserved: [u32; 5],
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

impl Default for m3SeaDef {
    fn default() -> Self {
        Self {
            wind_speed: 10.0,
            fetch: 1e5,
            direction: Vec3::X.into(),
            gravity: Vec3::new(0.0, -9.81, 0.0).into(),
            spread: 1.0,
            peak_enhancement: 3.3,
            steepness: 1.0,
            min_wavelength: 0.0,
            seed: 0,
            significant_height: 0.0,
            peak_period: 0.0,
            depth: 0.0,
            reserved: [0; 5],
            internal_value: COOKIE,
        }
    }
}

impl m3SeaDef {
    /// The wind is 0.836 force^1.5 m/s.
    pub fn beaufort(force: f32) -> Result<Self> {
        Check::new().domain("force", force, 0.0, 12.0).finish()?;
        let below = (force as usize).min(11);
        let [low, high] = [BEAUFORT_HEIGHTS[below], BEAUFORT_HEIGHTS[below + 1]];
        let significant_height = low + (high - low) * (force - below as f32);
        let peak_period = PERIOD_OF_HEIGHT * significant_height.sqrt();
        Ok(Self {
            wind_speed: 0.836 * force * force.sqrt(),
            significant_height,
            peak_period,
            ..Self::default()
        })
    }

    fn validate(&self) -> Result {
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultSeaDef")
            .between("windSpeed", self.wind_speed, 0.0, 200.0)
            .positive("fetch", self.fetch, M3_REGION_LIMIT)
            .vector("direction", self.direction, f32::MAX)
            .vector("gravity", self.gravity, M3_ACCEL_LIMIT)
            .domain("spread", self.spread, 0.0, PI as f32)
            .between("peakEnhancement", self.peak_enhancement, 1.0, 20.0)
            .domain("steepness", self.steepness, 0.0, 1.0)
            .between("minWavelength", self.min_wavelength, 0.0, M3_REGION_LIMIT)
            .between("significantHeight", self.significant_height, 0.0, M3_LOCAL_LIMIT)
            .between("peakPeriod", self.peak_period, 0.0, 1000.0)
            .between("depth", self.depth, 0.0, M3_REGION_LIMIT)
            .reserved(&self.reserved)
            .finish()?;
        let across = DVec3::from(self.gravity).cross(self.direction.into());
        Check::new()
            .require(across != DVec3::ZERO, "direction must lie across gravity, and neither be zero")
            .finish()
    }

    /// Splits the spectrum into `count` bands of equal ratio, longest first, and gives each one wave of its energy.
    pub fn waves(&self, count: usize) -> Result<Vec<m3Wave>> {
        self.validate()?;
        let spectrum = Spectrum::new(self);
        let across = DVec3::from(self.direction).cross(self.gravity.into()).normalize();
        let along = DVec3::from(self.gravity).normalize().cross(across);
        let highest =
            (TAU * spectrum.gravity / f64::from(self.min_wavelength)).sqrt().min(3.0 * spectrum.peak);
        let lowest = 0.7 * spectrum.peak.min(highest);
        let frequency_at = |band: f64| lowest * libm::pow(highest / lowest, band / count as f64);
        // The bands leave out the spectrum's tails, so a height that is asked for is shared among them.
        let energy_of = |band: f64| spectrum.energy(frequency_at(band), frequency_at(band + 1.0));
        let scale = match f64::from(self.significant_height) {
            0.0 => 1.0,
            height => {
                height * height
                    / 16.0
                    / (0..count).map(|band| energy_of(band as f64)).sum::<f64>().max(1e-300)
            }
        };
        let mut random = Random(self.seed.into());
        let first_turn = random.share();
        let wave = |band: f64| {
            let mut frequency = frequency_at(band + 0.25 + 0.5 * random.share());
            if self.peak_period > 0.0 {
                // Half way to the band's highest point, so that even a few waves have the period asked for.
                frequency =
                    frequency.midpoint(spectrum.peak.max(frequency_at(band)).min(frequency_at(band + 1.0)));
            }
            let energy = energy_of(band) * scale;
            // Steps of the golden ratio spread even a few waves to both sides of the wind.
            let side = 2.0 * libm::fmod(first_turn + 0.618_034 * band, 1.0) - 1.0;
            let bunched = side * (1.0 - (1.0 - side * side).sqrt() * FRAC_1_SQRT_2);
            let (sin, cos) = libm::sincos(bunched * f64::from(self.spread));
            let mut wavelength = (TAU * spectrum.gravity / (frequency * frequency)) as f32;
            if self.depth > 0.0 {
                wavelength =
                    (TAU / dispersion::wavenumber(TAU / f64::from(wavelength), self.depth.into())) as f32;
            }
            let amplitude = if wavelength < M3_MIN_WAVELENGTH { 0.0 } else { (2.0 * energy).sqrt() as f32 };
            m3Wave {
                direction: (along * cos + across * sin).into(),
                amplitude: amplitude.min(M3_LOCAL_LIMIT),
                wavelength: wavelength.clamp(M3_MIN_WAVELENGTH, M3_REGION_LIMIT),
                steepness: self.steepness,
                phase: (TAU * random.share()) as f32,
            }
        };
        let mut waves: Vec<_> = (0..count).map(|band| band as f64).map(wave).collect();
        let squeeze: f64 = waves.iter().map(m3Wave::squeeze).sum();
        if squeeze > MOST_SQUEEZE {
            waves.iter_mut().for_each(|wave| wave.steepness *= (MOST_SQUEEZE / squeeze) as f32);
        }
        Ok(waves)
    }
}

struct Spectrum {
    gravity: f64,
    alpha: f64,
    /// Radians a second.
    peak: f64,
    enhancement: f64,
}

impl Spectrum {
    fn new(def: &m3SeaDef) -> Self {
        let (gravity, speed) = (DVec3::from(def.gravity).length(), f64::from(def.wind_speed).max(1e-6));
        let fetch = (gravity * f64::from(def.fetch) / (speed * speed)).min(FULLY_DEVELOPED);
        let wind_peak = 22.0 * gravity / speed / libm::cbrt(fetch);
        let peak = match def.peak_period {
            // A height that is asked for with no wind needs a period all the same.
            0.0 if def.wind_speed == 0.0 && def.significant_height > 0.0 => {
                TAU / f64::from(PERIOD_OF_HEIGHT * def.significant_height.sqrt())
            }
            0.0 => wind_peak,
            period => TAU / f64::from(period),
        };
        // The energy goes as alpha / peak^4, and stays the wind's.
        let alpha = 0.076 * libm::pow(fetch, -0.22) * libm::pow(peak / wind_peak, 4.0);
        Self { gravity, alpha, peak, enhancement: def.peak_enhancement.into() }
    }

    /// S(w) = alpha g^2 / w^5 exp(-5/4 (peak / w)^4) enhancement^exp(-(w - peak)^2 / (2 (sigma peak)^2))
    fn density(&self, frequency: f64) -> f64 {
        let ratio = frequency / self.peak;
        let off_peak = (ratio - 1.0) / if ratio <= 1.0 { 0.07 } else { 0.09 };
        let tail = self.alpha * self.gravity * self.gravity / libm::pow(frequency, 5.0);
        let peak = libm::pow(self.enhancement, libm::exp(-0.5 * off_peak * off_peak));
        tail * libm::exp(-1.25 / libm::pow(ratio, 4.0)) * peak
    }

    /// The variance of the height, m2, between two frequencies.
    fn energy(&self, from: f64, to: f64) -> f64 {
        let width = (to - from) / 32.0;
        (0..32).map(|strip| self.density(from + (f64::from(strip) + 0.5) * width) * width).sum()
    }
}
