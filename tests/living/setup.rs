//! Safe, short forms of the calls on living water, and ways to measure waves.

pub use std::f64::consts::{PI, TAU};

pub use crate::hulls::*;

pub fn with_wakes(def: m3WaterDef) -> m3WaterDef {
    m3WaterDef { wakes: true.into(), ..def }
}

/// Its first node is at `corner`, and it does not tile.
pub fn grid(corner: [f64; 2], counts: [i32; 2], spacing: [f32; 2]) -> m3GridLayout {
    let (origin, [count_x, count_z], [spacing_x, spacing_z]) =
        (dvec3(corner[0], 0.0, corner[1]).into(), counts, spacing);
    m3GridLayout { origin, count_x, count_z, spacing_x, spacing_z, tiling: false.into(), reserved: [0; 3] }
}

pub fn nodes(layout: &m3GridLayout, value: impl Fn(f64, f64) -> f64) -> Vec<f32> {
    let at = |node: i32| {
        let (i, j) = (f64::from(node % layout.count_x), f64::from(node / layout.count_x));
        value(
            layout.origin.x + i * f64::from(layout.spacing_x),
            layout.origin.z + j * f64::from(layout.spacing_z),
        ) as f32
    };
    (0..layout.count_x * layout.count_z).map(at).collect()
}

impl Sim {
    pub fn rippling(way: Way) -> (Self, m3WaterId) {
        let sim = Self::new(way);
        let water = sim.water(with_wakes(sea(&[])));
        (sim, water)
    }

    pub fn splash(&self, water: m3WaterId, at: DVec3, radius: f32, height: f32) {
        ok(unsafe { m3Water_AddSplash(self.world, water, at.into(), radius, height) });
    }

    pub fn wake_bytes(&self, water: m3WaterId) -> i32 {
        unsafe { m3Water_GetWakeBytes(self.world, water) }
    }

    /// Either array may be empty.
    pub fn set_seabed(&self, water: m3WaterId, layout: m3GridLayout, depths: &[f32], shelter: &[f32]) {
        let pointer = |array: &[f32]| array.first().map_or(std::ptr::null(), |_| array.as_ptr());
        let seabed =
            m3Seabed { layout, depths: pointer(depths), shelter: pointer(shelter), ..m3DefaultSeabed() };
        ok(unsafe { m3Water_SetSeabed(self.world, water, &seabed) });
    }

    pub fn blend(&self, water: m3WaterId, waves: &[m3Wave], seconds: f32) {
        ok(unsafe { m3Water_BlendWaves(self.world, water, waves.as_ptr(), waves.len() as i32, seconds) });
    }

    pub fn sample_at(&self, point: DVec3, time: f64) -> m3WaterSample {
        let mut sample = m3WaterSample::default();
        ok(unsafe { m3World_SampleWaterAt(self.world, time, &point.into(), 1, &mut sample) });
        sample
    }

    pub fn height_at(&self, x: f64, z: f64, time: f64) -> f64 {
        self.sample_at(dvec3(x, 0.0, z), time).depth.into()
    }

    /// The amplitude and the phase of the surface's motion of one period at a place.
    pub fn harmonic(&self, x: f64, z: f64, period: f64) -> (f64, f64) {
        let turn = |at: i32| {
            glam::DVec2::from_angle(TAU * f64::from(at) / 32.0)
                * self.height_at(x, z, period * f64::from(at) / 32.0)
        };
        let sum = (0..32).map(turn).sum::<glam::DVec2>() / 16.0;
        (sum.length(), sum.to_angle())
    }
}

pub fn rms(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value * value, count + 1.0));
    (sum / count).sqrt()
}

/// The mean distance between the places where some even samples rise through zero.
pub fn zero_crossing_interval(values: &[f64], step: f64) -> f64 {
    let rises = values.windows(2).enumerate().filter(|(_, pair)| pair[0] < 0.0 && pair[1] >= 0.0);
    let places: Vec<_> = rises.map(|(at, pair)| at as f64 + pair[0] / (pair[0] - pair[1])).collect();
    (places[places.len() - 1] - places[0]) * step / (places.len() - 1) as f64
}
