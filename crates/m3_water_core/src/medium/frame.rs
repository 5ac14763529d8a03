//! Boxes, and the turned frames that they stand in.

use glam::{DMat3, DVec2, DVec3, Quat, Vec3, Vec3Swizzles};

use super::Wall;
use crate::base::{
    check::Check,
    error::Result,
    limits::M3_REGION_LIMIT,
    types::{m3Quat, m3Vec3},
};

/// Farther than any position. Unlike an infinity it may be multiplied by zero.
pub(super) const ENDLESS: f64 = 1e18;

/// The rotation that stands for "local y against gravity".
pub const UPRIGHT: m3Quat = m3Quat { x: 0.0, y: 0.0, z: 0.0, w: 0.0 };

/// A box along the axes of some frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bounds {
    pub lower: DVec3,
    pub upper: DVec3,
}

impl Bounds {
    pub const ALL: Self = Self { lower: DVec3::splat(-ENDLESS), upper: DVec3::splat(ENDLESS) };
    pub(super) const EMPTY: Self = Self { lower: Self::ALL.upper, upper: Self::ALL.lower };

    #[inline(always)]
    pub(super) fn about(center: DVec3, half: DVec3) -> Self {
        Self { lower: center - half, upper: center + half }
    }

    /// A size of 0 is endless on that axis.
    pub(super) fn centered(size: m3Vec3) -> Self {
        let half = DVec3::from(size) / 2.0;
        Self::about(DVec3::ZERO, DVec3::select(half.cmpgt(DVec3::ZERO), half, Self::ALL.upper))
    }

    pub fn of(points: impl Iterator<Item = DVec3>) -> Self {
        points.fold(Self::EMPTY, |bounds, point| bounds.union(Self::between(point, point)))
    }

    pub(super) fn between(a: DVec3, b: DVec3) -> Self {
        Self { lower: a.min(b), upper: a.max(b) }
    }

    /// Everything over and under a point of the x, z plane.
    pub(super) fn column(at: DVec2) -> Self {
        Self::about(DVec3::new(at.x, 0.0, at.y), DVec3::Y * ENDLESS)
    }

    pub fn union(self, other: Self) -> Self {
        Self { lower: self.lower.min(other.lower), upper: self.upper.max(other.upper) }
    }

    #[inline(always)]
    pub(super) fn touches(&self, other: &Self) -> bool {
        is_under(self.lower, other.upper) && is_under(other.lower, self.upper)
    }

    #[inline(always)]
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        (self.lower.cmplt(other.upper) & other.lower.cmplt(self.upper)).all()
    }

    #[inline(always)]
    pub(super) fn encloses(&self, other: &Self) -> bool {
        is_under(self.lower, other.lower) && is_under(other.upper, self.upper)
    }

    #[inline(always)]
    pub fn holds(&self, point: DVec3) -> bool {
        is_under(self.lower, point) && is_under(point, self.upper)
    }

    #[inline(always)]
    pub(super) fn spans(&self, at: DVec2) -> bool {
        (self.lower.xz().cmple(at) & at.cmple(self.upper.xz())).all()
    }

    #[inline(always)]
    pub(super) fn without_top(mut self) -> Self {
        self.upper.y = ENDLESS;
        self
    }

    pub fn distance_squared(&self, point: DVec3) -> f64 {
        (self.lower - point).max(point - self.upper).max(DVec3::ZERO).length_squared()
    }

    /// The shares of `translation` between which a ray is inside.
    pub(super) fn clip_ray(&self, origin: DVec3, translation: DVec3) -> Option<(f64, f64)> {
        let (mut from, mut to) = (0.0_f64, 1.0_f64);
        for axis in 0..3 {
            let (lower, upper) = (self.lower[axis] - origin[axis], self.upper[axis] - origin[axis]);
            if translation[axis] != 0.0 {
                let (a, b) = (lower / translation[axis], upper / translation[axis]);
                (from, to) = (from.max(a.min(b)), to.min(a.max(b)));
            } else if lower > 0.0 || upper < 0.0 {
                return None;
            }
        }
        (from <= to).then_some((from, to))
    }
}

#[inline(always)]
fn is_under(a: DVec3, b: DVec3) -> bool {
    a.x <= b.x && a.y <= b.y && a.z <= b.z
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Frame {
    pub origin: DVec3,
    pub axes: DMat3,
}

impl Frame {
    pub fn new(origin: DVec3, rotation: m3Quat) -> Self {
        Self { origin, axes: DMat3::from_quat(rotation.unit()) }
    }

    /// An `UPRIGHT` rotation is the shortest turn of y against `down`, which is not zero.
    pub fn standing(origin: DVec3, rotation: m3Quat, down: Vec3) -> Self {
        if rotation != UPRIGHT {
            return Self::new(origin, rotation);
        }
        let up = DVec3::ZERO - down.as_dvec3() / down.as_dvec3().length();
        if up.y < 1e-9 - 1.0 {
            return Self { origin, axes: DMat3::from_cols(DVec3::X, DVec3::NEG_Y, DVec3::NEG_Z) };
        }
        let halfway = (up + DVec3::Y) / (1.0 + up.y);
        Self { origin, axes: DMat3::from_cols(DVec3::X - halfway * up.x, up, DVec3::Z - halfway * up.z) }
    }

    #[inline(always)]
    pub fn up(&self) -> DVec3 {
        self.axes.y_axis
    }

    #[inline(always)]
    pub fn local_vector(&self, vector: DVec3) -> DVec3 {
        DVec3::new(self.axes.x_axis.dot(vector), self.axes.y_axis.dot(vector), self.axes.z_axis.dot(vector))
    }

    #[inline(always)]
    pub fn local(&self, point: DVec3) -> DVec3 {
        self.local_vector(point - self.origin)
    }

    /// The world vector of one that lies in the local x, z plane.
    pub fn level_vector(&self, vector: DVec2) -> DVec3 {
        self.axes.x_axis * vector.x + self.axes.z_axis * vector.y
    }

    /// Half the size along our axes of a box along the world's.
    #[inline(always)]
    pub fn local_half(&self, half: Vec3) -> DVec3 {
        let (axes, half) = (self.axes, half.as_dvec3());
        DVec3::new(axes.x_axis.abs().dot(half), axes.y_axis.abs().dot(half), axes.z_axis.abs().dot(half))
    }

    pub fn world_bounds(&self, local: &Bounds) -> Bounds {
        let mut bounds = Bounds::about(self.origin, DVec3::ZERO);
        for axis in 0..3 {
            let along = self.axes.col(axis);
            let span = Bounds::between(along * local.lower[axis], along * local.upper[axis]);
            bounds = Bounds { lower: bounds.lower + span.lower, upper: bounds.upper + span.upper };
        }
        bounds
    }

    /// The faces of `shape` that pass within `half` of `center`, all three in this frame.
    pub fn walls(&self, shape: Bounds, center: DVec3, half: DVec3) -> impl Iterator<Item = Wall> {
        let faces = [0, 2, 1].into_iter().flat_map(move |axis| {
            let normal = self.axes.col(axis).as_vec3();
            [
                (-normal, center[axis] - shape.lower[axis], axis),
                (normal, shape.upper[axis] - center[axis], axis),
            ]
        });
        faces
            .filter(move |&(_, offset, axis)| offset < half[axis])
            .map(|(normal, offset, _)| Wall { normal, offset: offset as f32 })
    }
}

pub(super) fn check_standing(rotation: m3Quat) -> Result {
    if rotation == UPRIGHT {
        Ok(())
    } else {
        Check::new().rotation("rotation", Quat::from(rotation)).finish()
    }
}

pub(super) fn check_size(size: m3Vec3) -> Result {
    Check::new()
        .between("size.x", size.x, 0.0, M3_REGION_LIMIT)
        .between("size.y", size.y, 0.0, M3_REGION_LIMIT)
        .between("size.z", size.z, 0.0, M3_REGION_LIMIT)
        .finish()
}

/// 1 up to `x` = 0, easing to 0 at `x` = 1.
pub(super) fn ease_out(x: f64) -> f64 {
    let x = x.clamp(0.0, 1.0);
    1.0 - x * x * (3.0 - 2.0 * x)
}
