//! Where two waters overlap at about one level, the first keeps the other's crests out and its own troughs empty.

use glam::DVec3;

use super::{Calm, FlatWater, Medium, Reach, WaterRef, cover::GAP, site::Basin};

impl Medium {
    /// Whether the `first` water leaves no room over itself for the `second`, at a point that is over its floor. A
    /// higher priority also holds off a level that is higher by half the second's crests.
    pub(super) fn shuts_out(
        &self,
        first: (WaterRef, Basin<'_>),
        second: (WaterRef, Basin<'_>),
        point: DVec3,
    ) -> bool {
        let [ours, theirs] = [first, second].map(|(water, basin)| water.precedence(basin));
        let allowance = GAP + if ours.0 < theirs.0 { second.1.crest() / 2.0 } else { 0.0 };
        ours < theirs
            && first.1.crest() + second.1.crest() > 0.0
            && second.1.still_depth(point) <= first.1.still_depth(point) + allowance
    }

    /// How much farther under a reach one must look, for a water that keeps the crests in it out.
    #[inline(never)]
    pub(super) fn shelter_drop(&self, reach: &Reach, drop: f32) -> f32 {
        let mut deeper = 0.0_f32;
        if self.has_several_waters() && reach.only_water.is_none() {
            self.visit_basins(reach, drop, |_, basin| {
                let crest = basin.crest() as f32;
                if crest > 0.0 {
                    deeper = deeper
                        .max(unseen(&basin.surface_from(reach.center), crest, reach, drop).min(2.0 * crest));
                }
            });
        }
        deeper
    }
}

impl Calm {
    /// Whether a water that shuts this one out could lie unseen under the reach.
    #[inline(always)]
    pub(super) fn is_over_troughs(&self, reach: &Reach, drop: f32) -> bool {
        self.crest > 0.0 && unseen(&self.surface, self.crest, reach, drop) > 0.0
    }
}

/// From `drop` under the reach, down to the lowest level that shuts a water out.
#[inline(always)]
fn unseen(surface: &FlatWater, crest: f32, reach: &Reach, drop: f32) -> f32 {
    0.5 * crest + 2.0 * GAP as f32 - (surface.depth + surface.normal.abs().dot(reach.half) + drop)
}
