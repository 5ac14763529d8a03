//! A short cut for the commonest water: a sea or a pool of one layer whose sides lie along the world's axes.

use glam::{DVec3, Vec3};

use super::{
    Bounds, Calm, FlatWater, Medium, WaterRef, banks::Banks, frame::ENDLESS, m3WaterVolumeDef, water::Water,
};
use crate::base::{
    ids::{m3WaterId, m3WaterVolumeId},
    lanes::Real,
    types::m3Pos3,
};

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
    /// As seen from its still surface.
    pub calm: Calm,
}

impl OpenWater {
    fn new(room: Bounds, on_surface: DVec3, calm: Calm) -> Self {
        let (lower, upper) = (room.lower.max(DVec3::splat(-NEAR)), room.upper.min(DVec3::splat(NEAR)));
        let axis = calm.surface.normal.abs().max_position();
        Self {
            middle: lower.midpoint(upper),
            half: (upper - lower) / 2.0,
            axis,
            level: on_surface[axis],
            up: calm.surface.normal[axis],
            calm,
        }
    }

    /// The depth of `center` under the still surface, unless a wall or the floor is within `reach` of it, or it is
    /// very far.
    #[inline(always)]
    pub fn depth_of(&self, center: &m3Pos3, reach: f32) -> Option<f32> {
        (reach <= self.room_at(center)).then(|| self.depth_at(center))
    }

    #[inline(always)]
    pub fn depth_at(&self, point: &m3Pos3) -> f32 {
        (self.level - bytemuck::cast_ref::<_, [f64; 3]>(point)[self.axis.min(2)]) as f32 * self.up
    }

    /// From a point to the nearest wall, or to the floor.
    #[inline(always)]
    pub fn room_at(&self, &point: &m3Pos3) -> f32 {
        let room = self.half - (DVec3::from(point) - self.middle).abs();
        room.x.at_most(room.y).at_most(room.z) as f32
    }

    pub(super) fn room(&self) -> Bounds {
        Bounds::about(self.middle, self.half)
    }

    #[inline(always)]
    pub(super) fn calm_from(&self, point: DVec3) -> Calm {
        Calm { surface: FlatWater { depth: self.depth_at(&point.into()), ..self.calm.surface }, ..self.calm }
    }

    /// As `depth_of`, for the water that has this id.
    #[inline(always)]
    pub(super) fn calm_at(&self, id: m3WaterId, center: DVec3, reach: f32) -> Option<Calm> {
        (reach <= self.room_at(&center.into()))
            .then(|| Calm { water: WaterRef::Water(id), ..self.calm_from(center) })
    }
}

impl Water {
    /// It does not know its own id.
    pub(super) fn as_open(&self) -> Option<OpenWater> {
        let is_square = self.frame.axes.to_cols_array().iter().all(|&x| x == 0.0 || x.abs() == 1.0);
        if !is_square || !matches!(self.banks, Banks::Box) || self.extent.lower.y >= 0.0 {
            return None;
        }
        let mut room = self.extent.without_top();
        if self.motion.tide.velocity != Vec3::ZERO {
            // The flow is uniform only in the upper half.
            room.lower.y /= 2.0;
        }
        let room = self.frame.world_bounds(&room);
        Some(OpenWater::new(room, self.frame.origin, self.calm(m3WaterId::default(), 0.0)?))
    }
}

impl Medium {
    #[inline(always)]
    pub(super) fn is_disturbed(&self) -> bool {
        !self.currents.pool().is_empty() || !self.dry_regions.pool().is_empty()
    }

    /// `None` unless the world has one such water, and no other water, current or dry region.
    pub fn only_water(&self) -> Option<OpenWater> {
        if self.is_disturbed() || self.volumes.len() + self.waters.pool().len() != 1 {
            return None;
        }
        let Some((id, volume)) = self.volumes.iter().next() else {
            let (id, water) = self.waters.pool().iter().next()?;
            let mut open = water.open?;
            open.calm.water = WaterRef::Water(id);
            return Some(open);
        };
        Some(volume.as_open(id, self.volume_top()))
    }
}

impl m3WaterVolumeDef {
    /// `top` is the normal of its surface.
    pub(super) fn as_open(&self, id: m3WaterVolumeId, top: Vec3) -> OpenWater {
        let corner = self.top_corner(top);
        let sky = Bounds::between(corner, corner + top.as_dvec3() * ENDLESS);
        let room = Bounds::between(self.lower(), self.upper()).union(sky);
        OpenWater::new(room, corner, self.calm(id, corner, top))
    }
}
