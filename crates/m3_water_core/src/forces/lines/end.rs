//! A body at the end of lines, and how it yields to them over a step.

use glam::{BVec3, DMat3, DVec3};

use crate::base::{
    flight::{Motion, angular_locks, linear_locks, unlocked},
    types::m3MotionLocks,
};

/// In the world's axes.
#[derive(Clone, Copy, Debug)]
pub struct End {
    /// At the start of the step.
    pub(super) motion: Motion,
    /// Of its centre of mass and of its spin, under the forces so far.
    acceleration: DVec3,
    angular_acceleration: DVec3,
    pub(super) center: DVec3,
    /// Along each axis.
    inverse_mass: DVec3,
    inverse_inertia: DMat3,
}

impl End {
    /// One that no force moves.
    pub fn driven(motion: Motion, local_center: DVec3) -> Self {
        let center = motion.point(local_center);
        Self {
            motion,
            acceleration: DVec3::ZERO,
            angular_acceleration: DVec3::ZERO,
            center,
            inverse_mass: DVec3::ZERO,
            inverse_inertia: DMat3::ZERO,
        }
    }

    /// `inverse_inertia` is in the body's frame.
    pub fn with_mass(self, mass: f64, inverse_inertia: DMat3, locks: m3MotionLocks) -> Self {
        let free = |locked: BVec3| unlocked(DVec3::ONE, locked);
        let turning = DMat3::from_diagonal(free(angular_locks(locks)));
        let axes = turning * DMat3::from_quat(self.motion.rotation);
        let velocity = unlocked(self.motion.velocity, linear_locks(locks));
        Self {
            motion: Motion { velocity, spin: turning * self.motion.spin, ..self.motion },
            inverse_mass: free(linear_locks(locks)) / mass,
            inverse_inertia: axes * inverse_inertia * axes.transpose(),
            ..self
        }
    }

    /// With one more force at its centre of mass, and a torque.
    pub fn pushed(mut self, force: DVec3, torque: DVec3) -> Self {
        self.acceleration += self.inverse_mass * force;
        self.angular_acceleration += self.inverse_inertia * torque;
        self
    }

    /// The body under `load`.
    ///
    /// Lines that outweigh it would throw it far faster than they fall, so it then moves with their mass for its own.
    ///
    /// A pull turns its own lever into line with it, which on a light body takes far less than a step. So the torque is
    /// that at the end of the step: `I (w - w0) = dt (torque - K w dt)`, where `K` is the geometric stiffness.
    pub(super) fn under(&self, load: &Load, dt: f64) -> Self {
        let mut end = self.pushed(load.force, load.torque - load.stiffness * self.motion.spin * dt);
        let outweighed = (self.inverse_mass * load.mass).max(DVec3::ONE);
        end.acceleration /= outweighed;
        end.inverse_mass /= outweighed;
        let stiffened = DMat3::IDENTITY + self.inverse_inertia * load.stiffness * (dt * dt);
        let easing = stiffened.try_inverse().unwrap_or(DMat3::ZERO);
        end.angular_acceleration = easing * end.angular_acceleration;
        end.inverse_inertia = easing * self.inverse_inertia;
        end
    }

    /// The force and the torque that move it as it moves under `load`.
    pub(super) fn wrench(&self, load: &Load, dt: f64) -> (DVec3, DVec3) {
        let end = self.under(load, dt);
        let lent = (load.mass - self.inverse_mass.max_element().recip()).max(0.0);
        (load.force - end.acceleration * lent, load.torque - load.stiffness * end.spin_after(dt) * dt)
    }

    fn spin_after(&self, dt: f64) -> DVec3 {
        self.motion.spin + self.angular_acceleration * dt
    }

    pub(super) fn velocity_after(&self, dt: f64, arm: DVec3) -> DVec3 {
        self.motion.velocity + self.acceleration * dt + self.spin_after(dt).cross(arm)
    }

    /// No less than the acceleration of the point for a unit force on it, in any direction.
    pub(super) fn mobility_at(&self, arm: DVec3) -> f64 {
        let turning = DVec3::AXES.map(|axis| (self.inverse_inertia * arm.cross(axis)).cross(arm));
        self.inverse_mass.max_element() + turning.iter().map(|it| it.length_squared()).sum::<f64>().sqrt()
    }
}

/// What its lines do to a body, about its centre of mass.
#[derive(Clone, Copy, Debug)]
pub(super) struct Load {
    /// Of as much of them as moves with it.
    pub mass: f64,
    force: DVec3,
    torque: DVec3,
    /// `K`, N m/rad.
    stiffness: DMat3,
}

impl Load {
    pub const NONE: Self =
        Self { mass: 0.0, force: DVec3::ZERO, torque: DVec3::ZERO, stiffness: DMat3::ZERO };

    /// One force at `arm` changes. Each adds `|F| |r|` to `K` about the axes across its arm.
    pub fn replace(&mut self, arm: DVec3, before: DVec3, after: DVec3) {
        let along = arm.normalize_or_zero();
        let across = DMat3::IDENTITY - DMat3::from_cols(along * along.x, along * along.y, along * along.z);
        self.force += after - before;
        self.torque += arm.cross(after - before);
        self.stiffness += across * ((after.length() - before.length()) * arm.length());
    }
}
