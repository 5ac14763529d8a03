//! Water that stands on another water's top, which is then a seam and no surface.

use glam::DVec3;

use super::{Calm, Medium, Reach, WaterRef, m3WaterSample};
use crate::base::ids::m3WaterId;

/// Waters that are closer than this stand on one another, m.
pub(super) const GAP: f64 = 1e-3;
const MOST_STACKED: usize = 32;

impl Medium {
    #[inline(always)]
    pub fn has_several_waters(&self) -> bool {
        self.volumes.len() + self.waters.pool().len() > 1
    }

    /// From `top`, a point of the top of `water`, along `up` to the open air, m.
    #[inline(never)]
    pub fn cover(&self, water: WaterRef, top: DVec3, up: DVec3, time: f64) -> f64 {
        let mut cover = 0.0;
        for _ in 0..MOST_STACKED {
            let mut deepest = 0.0_f64;
            self.visit_waters_at(top + up * (cover + GAP), time, |other| {
                if other.water != water && other.is_over_floor {
                    deepest = deepest.max(other.with_waves().surface.depth.into());
                }
            });
            if deepest <= 0.0 {
                break;
            }
            cover += GAP + deepest;
        }
        cover
    }

    /// Of the water that stands on `top`.
    pub fn density_on(&self, top: DVec3, up: DVec3) -> Option<f32> {
        let mut density = None;
        self.sample_water(self.time, &[(top + up * GAP).into()], |_, over| {
            density = over.submerged.then_some(over.density)
        });
        density
    }

    /// With the open surface in place of a buried top. The reach must touch no other water.
    #[inline(always)]
    pub(super) fn under_cover(&self, mut calm: Calm, reach: &Reach) -> Calm {
        let surface = &mut calm.surface;
        if self.has_several_waters() && surface.depth > surface.normal.abs().dot(reach.half) {
            let up = surface.normal.as_dvec3();
            let top = reach.center + up * f64::from(surface.depth);
            surface.depth += self.cover(calm.water, top, up, self.time) as f32;
        }
        calm
    }

    /// The depth of `point` under the open surface, given its sample. Who reads `only` one water sees no other on it.
    pub fn open_depth(
        &self,
        only: Option<m3WaterId>,
        sample: &m3WaterSample,
        point: DVec3,
        time: f64,
    ) -> f64 {
        let depth = f64::from(sample.depth);
        let may_be_covered = sample.submerged && only.is_none() && self.has_several_waters();
        let Some(water) = sample.source().filter(|_| may_be_covered) else { return depth };
        let up = self.basin(water).frame().up();
        depth + self.cover(water, point + up * depth, up, time)
    }
}
