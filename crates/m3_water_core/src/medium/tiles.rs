//! Flat waters that lie side by side at one level, with one density and one flow, are one water to a body.

use glam::{DVec3, Vec3};

use super::{Bounds, Calm, Medium, OpenWater, Reach, WaterRef, site::Basin};

/// A gap between tiles that is narrower than this share of a body is rounding.
const GAP: f64 = 1e-4;

impl Medium {
    /// The water at the centre of the reach, if all in it are alike and leave no gap.
    #[inline(never)]
    pub(super) fn tiled(&self, reach: &Reach, drop: f32) -> Option<Calm> {
        let central = self.tile_at(reach, reach.center, reach.half.max_element() + drop)?;
        let calm = central.calm_from(reach.center);
        let mut are_alike = calm.crest == 0.0;
        self.visit_basins(reach, drop, |water, basin| {
            let other = self.as_tile(water, basin).map(|tile| tile.calm_from(reach.center));
            are_alike &= other
                .is_some_and(|it| (it.surface, it.density, it.crest) == (calm.surface, calm.density, 0.0));
        });
        (are_alike && self.is_tiled_around(reach, &central, reach.bounds())).then_some(calm)
    }

    /// Whether tiles fill what `tile`, which holds the middle of `area`, leaves of it. No part that is left spans
    /// more than half of it.
    fn is_tiled_around(&self, reach: &Reach, tile: &OpenWater, mut area: Bounds) -> bool {
        let (room, gap) = (tile.room(), GAP * f64::from(reach.half.max_element()));
        for axis in 0..3 {
            let (mut before, mut after) = (area, area);
            (before.upper[axis], after.lower[axis]) = (room.lower[axis], room.upper[axis]);
            for part in [before, after].into_iter().filter(|part| part.upper[axis] - part.lower[axis] > gap) {
                let middle = part.lower.midpoint(part.upper);
                let next = self.tile_at(reach, middle, (-tile.depth_at(&middle.into())).max(0.0) + 1e-3);
                let is_level =
                    |next: &OpenWater| next.depth_at(&middle.into()) == tile.depth_at(&middle.into());
                if !next.is_some_and(|next| is_level(&next) && self.is_tiled_around(reach, &next, part)) {
                    return false;
                }
            }
            area.lower[axis] = area.lower[axis].max(room.lower[axis]);
            area.upper[axis] = area.upper[axis].min(room.upper[axis]);
        }
        true
    }

    /// The first that holds a point, or whose surface is within `drop` under it.
    fn tile_at(&self, reach: &Reach, point: DVec3, drop: f32) -> Option<OpenWater> {
        let mut first = None;
        self.visit_basins(
            &Reach { center: point, half: Vec3::splat(1e-3), ..*reach },
            drop,
            |water, basin| {
                if let Some(tile) =
                    self.as_tile(water, basin).filter(|tile| tile.room_at(&point.into()) >= 0.0)
                {
                    let rank = water.precedence(basin);
                    first = first.filter(|&(other, _)| other < rank).or(Some((rank, tile)));
                }
            },
        );
        first.map(|(_, tile)| tile)
    }

    #[inline]
    fn as_tile(&self, water: WaterRef, basin: Basin<'_>) -> Option<OpenWater> {
        let mut open = match (water, basin) {
            (WaterRef::Volume(id), Basin::Volume(volume, top)) => volume.as_open(id, top),
            (_, Basin::Water(water)) => water.open?,
            (WaterRef::Water(_), Basin::Volume(..)) => return None,
        };
        open.calm.water = water;
        Some(open)
    }
}
