//! A rigid body's motion, its mass and the load on it, and the caps and locks that hold them.

use glam::{BVec3, DMat3, DQuat, DVec3};
use serde::{Deserialize, Serialize};

use super::{limits::M3_SPEED_LIMIT, types::m3MotionLocks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// Of the body's origin.
    pub position: DVec3,
    pub rotation: DQuat,
    /// Of the centre of mass.
    pub velocity: DVec3,
    pub spin: DVec3,
}

impl Motion {
    #[inline(always)]
    pub fn point(&self, local: DVec3) -> DVec3 {
        self.position + self.rotation * local
    }

    #[inline(always)]
    pub fn is_still(&self) -> bool {
        self.velocity == DVec3::ZERO && self.spin == DVec3::ZERO
    }
}

/// Mass properties in the body's frame. The default, all zero, is a body that no force moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mass {
    pub mass: f64,
    pub center: DVec3,
    /// The principal moments about the centre: all above zero, or all zero.
    pub moments: DVec3,
    /// From the principal axes to the body's frame.
    pub axes: DQuat,
}

impl Mass {
    /// About the centre, in the body's frame.
    pub fn inertia(&self) -> DMat3 {
        let axes = DMat3::from_quat(self.axes);
        axes * DMat3::from_diagonal(self.moments) * axes.transpose()
    }

    #[inline(always)]
    pub fn inverse_moments(&self) -> DVec3 {
        if self.moments.x > 0.0 { self.moments.recip() } else { DVec3::ZERO }
    }

    /// The spin that a world angular impulse adds at this rotation.
    #[inline]
    pub fn spin_from(&self, rotation: DQuat, impulse: DVec3) -> DVec3 {
        let frame = rotation * self.axes;
        frame * (self.inverse_moments() * (frame.conjugate() * impulse))
    }
}

/// What acts on a body, frozen over a step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Load {
    pub force: DVec3,
    pub torque: DVec3,
    /// The velocity that `linear_drag` pulls toward.
    pub flow: DVec3,
    /// Per second.
    pub linear_drag: f64,
    /// Per second.
    pub angular_drag: f64,
}

/// An increment past float range is held to the speed limit along its direction. No other is touched.
#[inline(always)]
pub fn held(increment: DVec3) -> DVec3 {
    let range = f64::from(f32::MAX);
    if increment.length_squared() > range * range && increment.abs().max_element() > range {
        increment.normalize() * f64::from(M3_SPEED_LIMIT)
    } else {
        increment
    }
}

#[inline(always)]
pub fn capped(vector: DVec3, limit: f64) -> DVec3 {
    let squared = vector.length_squared();
    if squared > limit * limit { vector * (limit / squared.sqrt()) } else { vector }
}

#[inline(always)]
pub fn unlocked(vector: DVec3, locked: BVec3) -> DVec3 {
    if locked.any() { DVec3::select(locked, DVec3::ZERO, vector) } else { vector }
}

#[inline(always)]
pub fn linear_locks(locks: m3MotionLocks) -> BVec3 {
    BVec3::new(locks.linear_x.get(), locks.linear_y.get(), locks.linear_z.get())
}

#[inline(always)]
pub fn angular_locks(locks: m3MotionLocks) -> BVec3 {
    BVec3::new(locks.angular_x.get(), locks.angular_y.get(), locks.angular_z.get())
}
