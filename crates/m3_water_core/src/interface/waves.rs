//! Waves, and the seas that are made of them.

use glam::Vec3;

use super::{
    Result,
    twin::{Twin, twin_struct},
};
use crate::{
    base::{check::Check, limits::M3_MAX_WAVES},
    medium::{m3SeaDef, m3Wave},
};

twin_struct! {
    /// One train of waves. Its speed follows from its length, gravity and the water's depth.
    #[derive(Copy)]
    pub struct Wave: m3Wave {
        /// Where it travels. Only the part along the surface counts, at any length; zero is the water's local x.
        pub direction: Vec3,
        /// Of a crest over the still surface, m.
        pub amplitude: f32,
        /// From crest to crest, m.
        pub wavelength: f32,
        /// From 0, a sine, to 1, a Gerstner wave. Waves that together would fold the surface over are refused.
        pub steepness: f32,
        /// Radians.
        pub phase: f32,
    }
}

twin_struct! {
    /// The sea that a steady wind raises, by the JONSWAP spectrum.
    ///
    /// ```
    /// use m3_water_core::SeaDef;
    ///
    /// let sea = SeaDef { significant_height: 2.0, peak_period: 7.0, ..SeaDef::default() };
    /// // The significant height is four standard deviations of the surface.
    /// let variance: f32 = sea.waves(16)?.iter().map(|wave| wave.amplitude * wave.amplitude / 2.0).sum();
    /// assert!((4.0 * variance.sqrt() - 2.0).abs() < 0.01);
    /// # Ok::<(), m3_water_core::Error>(())
    /// ```
    #[derive(Copy)]
    pub struct SeaDef: m3SeaDef {
        /// At 10 m over the water, m/s; default 10. It shapes the waves, and pushes nothing: add a wind for that.
        pub wind_speed: f32,
        /// Over how much open water it has blown, m; default 100,000.
        pub fetch: f32,
        /// Where it blows; default +x. Only the part across `gravity` counts.
        pub direction: Vec3,
        /// That of the environment; default (0, -9.81, 0).
        pub gravity: Vec3,
        /// The most that a wave turns away from the wind, from 0 to π; default 1.
        pub spread: f32,
        /// How sharp the spectrum's peak is, from 1 to 20; default 3.3.
        pub peak_enhancement: f32,
        /// Of each wave, from 0 to 1; default 1. It is lowered if the sea would come near to folding over.
        pub steepness: f32,
        /// The shortest wave wanted, m. The default, 0, stops at a ninth of the peak's length.
        pub min_wavelength: f32,
        /// One seed gives one sea.
        pub seed: u32,
        /// About the height that a sailor would report, m. The default, 0, takes it from the wind and the fetch.
        pub significant_height: f32,
        /// Of the waves with the most energy, s. The default, 0, takes it from the wind and the fetch.
        pub peak_period: f32,
        /// Of the water that the waves are for, m, so that they have these periods in it. The default, 0, is deep.
        pub depth: f32,
    }
}

impl SeaDef {
    /// The open sea at a Beaufort number from 0 to 12, which need not be whole.
    pub fn beaufort(force: f32) -> Result<Self> {
        Ok(Self::of(&m3SeaDef::beaufort(force)?))
    }

    /// The sea as `count` waves, longest first. 8 to 32 make a good one.
    pub fn waves(&self, count: usize) -> Result<Vec<Wave>> {
        Check::new().between("count", count.record(), 0, M3_MAX_WAVES).finish()?;
        Ok(Twin::of(&self.record().waves(count)?))
    }
}
