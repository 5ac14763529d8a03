//! Seeded numbers that are the same everywhere (SplitMix64).

use glam::DVec3;

pub(super) struct Random(pub u64);

impl Random {
    /// From 0 up to 1.
    pub fn share(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Evenly over the unit sphere.
    pub fn direction(&mut self) -> DVec3 {
        let y = 2.0 * self.share() - 1.0;
        let (sin, cos) = libm::sincos(std::f64::consts::TAU * self.share());
        DVec3::new(cos, 0.0, sin) * (1.0 - y * y).sqrt() + DVec3::Y * y
    }
}
