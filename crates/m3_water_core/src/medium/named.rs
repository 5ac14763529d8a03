//! The water at points, for those who may read one water alone.

use super::{Medium, m3WaterLayer, m3WaterSample};
use crate::base::{ids::m3WaterId, types::m3Pos3};

impl Medium {
    /// As `sample_water`, of the `only` water if one is given.
    pub fn sample_some_water(
        &self,
        only: Option<m3WaterId>,
        time: f64,
        points: &[m3Pos3],
        mut write: impl FnMut(usize, m3WaterSample),
    ) {
        let Some(only) = only else { return self.sample_water(time, points, write) };
        for (index, &point) in points.iter().enumerate() {
            let mut sample = m3WaterSample::default();
            self.visit_soundings(Some(only), point.into(), time, |found| {
                sample = found.with_waves().sample()
            });
            write(index, sample);
        }
    }

    /// The layer that a sample was taken in, if its water has any.
    pub fn layer_of(&self, sample: &m3WaterSample) -> Option<&m3WaterLayer> {
        self.waters.pool().find(sample.water)?.layer_at(sample.depth)
    }
}

impl m3WaterSample {
    /// Whether the point is in the water or above it.
    pub fn is_over_floor(&self) -> bool {
        self.submerged || (self.has_water && self.depth < 0.0)
    }
}
