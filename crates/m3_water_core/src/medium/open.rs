//! A short cut for the commonest water: a sea or a pool of one layer whose sides lie along the world's axes.

use glam::DVec3;

use super::{
    Bounds, Calm, FlatWater, Medium, WaterRef,
    frame::ENDLESS,
    water::{Banks, Water},
};
use crate::base::types::m3Pos3;

/// It serves within this distance of the origin, m, where its sums are exact to under a micrometre.
const NEAR: f64 = 1e9;

#[derive(Clone, Copy, Debug)]
pub struct OpenWater {
    /// Of a box between its walls and over its floor.
    middle: DVec3,
    half: DVec3,
    /// The world axis that the surface is square to, the surface's place on it, and its normal along it.
    axis: usize,
    level: f64,
    up: f32,
    /// The still surface, at depth 0.
    surface: FlatWater,
    density: f32,
    /// The most that its waves rise, m.
    pub crest: f32,
}

impl OpenWater {
    fn new(room: Bounds, on_surface: DVec3, surface: FlatWater, density: f32, crest: f64) -> Self {
        let (lower, upper) = (room.lower.max(DVec3::splat(-NEAR)), room.upper.min(DVec3::splat(NEAR)));
        let (middle, half, axis) =
            (lower.midpoint(upper), (upper - lower) / 2.0, surface.normal.abs().max_position());
        Self {
            middle,
            half,
            axis,
            level: on_surface[axis],
            up: surface.normal[axis],
            surface,
            density,
            crest: crest as f32,
        }
    }

    /// The depth of `center` under the still surface, unless a wall or the floor is within `reach` of it, or it is
    /// very far or NaN.
    #[inline(always)]
    pub fn depth_of(&self, center: &m3Pos3, reach: f32) -> Option<f32> {
        let is_clear = |axis: usize, place: f64| self.beyond(axis, place) + f64::from(reach) <= 0.0;
        (is_clear(0, center.x) && is_clear(1, center.y) && is_clear(2, center.z))
            .then(|| self.depth_at(center))
    }

    #[inline(always)]
    pub fn depth_at(&self, point: &m3Pos3) -> f32 {
        let height = bytemuck::cast_ref::<_, [f64; 3]>(point)[self.axis.min(2)];
        (self.level - height) as f32 * self.up
    }

    /// Places where `depth_of` surely has an answer, and that answer is more than `-reach`.
    #[inline(always)]
    pub fn afloat_within(&self, reach: f32) -> Bounds {
        let mut room = Bounds::about(self.middle, self.half - (f64::from(reach) + 1e-3));
        let top = self.level + f64::from(0.99 * reach * self.up);
        if self.up > 0.0 {
            room.upper[self.axis] = room.upper[self.axis].min(top);
        } else {
            room.lower[self.axis] = room.lower[self.axis].max(top);
        }
        room
    }

    /// Whether all within `reach` of `center` is surely beyond a wall or under the floor.
    #[inline(always)]
    pub fn misses(&self, center: &m3Pos3, reach: f32) -> bool {
        let (m3Pos3 { x, y, z }, reach) = (*center, f64::from(reach));
        x.abs() + y.abs() + z.abs() + reach < NEAR
            && (self.beyond(0, x) > reach || self.beyond(1, y) > reach || self.beyond(2, z) > reach)
    }

    #[inline(always)]
    fn beyond(&self, axis: usize, place: f64) -> f64 {
        (place - self.middle[axis]).abs() - self.half[axis]
    }

    #[inline(always)]
    pub fn calm(&self, water: WaterRef, depth: f32) -> Calm {
        Calm { water, surface: FlatWater { depth, ..self.surface }, density: self.density }
    }
}

impl Water {
    pub(super) fn as_open(&self) -> Option<OpenWater> {
        let is_square = self.frame.axes.to_cols_array().iter().all(|&x| x == 0.0 || x.abs() == 1.0);
        let density = self.plain_density.filter(|_| is_square && matches!(self.banks, Banks::Box))?;
        let room = self.frame.world_bounds(&self.extent.without_top());
        Some(OpenWater::new(room, self.frame.origin, self.surface_over(0.0), density, self.sea.crest))
    }
}

impl Medium {
    /// The open water that is the only thing within `reach` of `center`, if the world has nothing but waters.
    #[inline(always)]
    pub fn sole_water_near(&self, center: DVec3, reach: f32) -> Option<(WaterRef, &OpenWater)> {
        if !self.volumes.is_empty() || self.is_disturbed() {
            return None;
        }
        let (mut last, mut count) = (None, 0);
        self.waters.visit(
            &Bounds::about(center, DVec3::splat(reach.into())),
            #[inline(always)]
            |id, water| (last, count) = (Some((id, water)), count + 1),
        );
        let (id, water) = last.filter(|_| count == 1)?;
        Some((WaterRef::Water(id), water.open.as_ref()?))
    }

    /// Readies the cache for `sole_water_near` at each of these.
    #[inline(always)]
    pub fn fetch_waters_at(&self, points: impl Iterator<Item = DVec3>) {
        self.waters.fetch_at::<{ size_of::<OpenWater>() + 63 }>(points, std::mem::offset_of!(Water, open));
    }

    #[inline(always)]
    pub(super) fn is_disturbed(&self) -> bool {
        !self.currents.pool().is_empty() || !self.dry_regions.pool().is_empty()
    }

    /// `None` unless the world has one such water, and no other water, current or dry region.
    pub fn only_water(&self) -> Option<(WaterRef, OpenWater)> {
        if self.is_disturbed() || self.volumes.len() + self.waters.pool().len() != 1 {
            return None;
        }
        let Some((id, volume)) = self.volumes.iter().next() else {
            let (id, water) = self.waters.pool().iter().next()?;
            return Some((WaterRef::Water(id), water.open?));
        };
        let top = self.volume_top();
        let (corner, sky) = (volume.top_corner(top), top.as_dvec3() * ENDLESS);
        let room =
            Bounds::between(volume.lower(), volume.upper()).union(Bounds::between(corner, corner + sky));
        Some((
            WaterRef::Volume(id),
            OpenWater::new(room, corner, volume.surface_from(corner, top), volume.density, 0.0),
        ))
    }
}
