//! One sea that gives way to another, as a pure function of the clock.
//!
//! No wave changes its length or its heading, which far from the origin would race its phase. The old waves fade out
//! while the new ones fade in.

use serde::{Deserialize, Serialize};

use super::{
    frame::Frame,
    waves::{Ramp, Sea, m3Wave, validate_waves},
};
use crate::base::{
    check::Check,
    error::{Error, Result},
    lane_math::smoothstep,
    limits::{M3_MAX_WAVES, M3_TIME_LIMIT},
};

/// A blend that is cut short drops the waves that are lower than this, m.
const FAINTEST: f32 = 1e-4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Blend {
    start: f64,
    seconds: f32,
    from: Vec<m3Wave>,
    /// By the world's clock.
    pub is_over: bool,
    /// The new waves, and then the old.
    #[serde(skip)]
    pub sea: Sea,
}

impl Blend {
    pub fn new(from: Vec<m3Wave>, to: &[m3Wave], start: f64, seconds: f32) -> Result<Self> {
        let blend = Self { start, seconds, from, is_over: false, sea: Sea::default() };
        blend.check_count(to).map(|()| blend)
    }

    /// Of a saved blend. Gravity may have turned since, and left a direction along the up axis.
    pub fn validate(&self, to: &[m3Wave]) -> Result {
        let is_sound = |wave: &m3Wave| glam::Vec3::from(wave.direction).is_finite();
        let level = |wave: &m3Wave| m3Wave { direction: Default::default(), ..*wave };
        Check::new()
            .within("a blend's start", self.start, 2.0 * M3_TIME_LIMIT)
            .positive("a blend's length", self.seconds, M3_TIME_LIMIT)
            .require(self.from.iter().all(is_sound), "a wave's direction is not finite")
            .also(validate_waves(&self.from.iter().map(level).collect::<Vec<_>>(), &Frame::default()))
            .finish()?;
        self.check_count(to)
    }

    fn check_count(&self, to: &[m3Wave]) -> Result {
        match self.ramps(to).len() {
            count if count > M3_MAX_WAVES as usize => Err(Error::limit(format!(
                "the old sea and the new have {count} waves between them; they may have at most {M3_MAX_WAVES}"
            ))),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn progress(&self, time: f64) -> f32 {
        smoothstep(((time - self.start) / f64::from(self.seconds)) as f32)
    }

    /// A wave that is in both seas changes its size, and is there once.
    pub fn ramps(&self, to: &[m3Wave]) -> Vec<Ramp> {
        let flat = |wave: &m3Wave| m3Wave { amplitude: 0.0, steepness: 0.0, ..*wave };
        let mut old: Vec<_> = self.from.iter().copied().filter(|wave| wave.amplitude > 0.0).collect();
        let mut ramps = Vec::new();
        for new in to.iter().filter(|wave| wave.amplitude > 0.0) {
            let same = old.iter().position(|wave| flat(wave) == flat(new));
            ramps.push([same.map_or(flat(new), |index| old.remove(index)), *new]);
        }
        ramps.extend(old.iter().map(|wave| [*wave, flat(wave)]));
        ramps
    }

    /// As `Component::size_at` has them.
    pub fn waves_at(&self, to: &[m3Wave], time: f64) -> Vec<m3Wave> {
        let progress = self.progress(time);
        let mix = |from: f32, to: f32| from * (1.0 - progress) + to * progress;
        let wave = |[from, to]: Ramp| {
            let amplitude = mix(from.amplitude * from.amplitude, to.amplitude * to.amplitude).sqrt();
            let shift = mix(from.steepness * from.amplitude, to.steepness * to.amplitude);
            // Rounding must not take a sea that all but folds past its limit.
            (amplitude > FAINTEST).then(|| m3Wave {
                amplitude,
                steepness: (0.999_99 * shift / amplitude).min(1.0),
                ..to
            })
        };
        self.ramps(to).into_iter().filter_map(wave).collect()
    }
}
