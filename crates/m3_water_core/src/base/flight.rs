//! How a rigid body moves over a step when it touches nothing: the m3 substep recurrence.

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

/// A body and a step.
#[derive(Clone, Copy, Debug)]
pub struct Flight<'a> {
    pub mass: &'a Mass,
    /// Already scaled for this body.
    pub gravity: DVec3,
    pub locks: m3MotionLocks,
    pub linear_damping: f64,
    pub angular_damping: f64,
    pub max_speed: f64,
    pub max_spin: f64,
    /// The length of a substep.
    pub h: f64,
    pub substeps: u32,
}

impl Flight<'_> {
    #[inline]
    pub fn fly(&self, start: &Motion, load: &Load) -> Motion {
        let (shift, velocity) = self.travel(start.velocity, load);
        if start.spin == DVec3::ZERO && load.torque == DVec3::ZERO {
            return Motion { position: start.position + shift, velocity, ..*start };
        }
        let Mass { center, moments, .. } = *self.mass;
        let (rotation, spin) = if moments == DVec3::splat(moments.x) || angular_locks(self.locks).any() {
            self.turn(start, load)
        } else {
            self.tumble(start, load)
        };
        let swing = start.rotation * center - rotation * center;
        Motion { position: start.position + (shift + swing), rotation, velocity, spin }
    }

    /// What one substep leaves of a velocity's distance from its terminal value.
    #[inline(always)]
    pub fn speed_decay(&self, load: &Load) -> f64 {
        1.0 / ((1.0 + self.h * load.linear_drag) * (1.0 + self.h * self.linear_damping))
    }

    /// What one substep leaves of a spin.
    #[inline(always)]
    pub fn spin_decay(&self, load: &Load) -> f64 {
        1.0 / ((1.0 + self.h * load.angular_drag) * (1.0 + self.h * self.angular_damping))
    }

    /// v = (U + (v + h a - U) / (1 + h L)) / (1 + h damping); then the cap, the locks and x += h v.
    #[inline(always)]
    fn travel(&self, mut velocity: DVec3, load: &Load) -> (DVec3, DVec3) {
        let h = self.h;
        let gain = h * self.gravity + held(load.force * (h / self.mass.mass));
        let (drag, damping) = (1.0 / (1.0 + h * load.linear_drag), 1.0 / (1.0 + h * self.linear_damping));
        let locked = linear_locks(self.locks);
        let mut sum = DVec3::ZERO;
        for _ in 0..self.substeps {
            velocity = (load.flow + drag * (velocity + gain - load.flow)) * damping;
            velocity = unlocked(capped(velocity, self.max_speed), locked);
            sum += velocity;
        }
        (h * sum, velocity)
    }

    /// For a body whose spin does not precess: one with equal moments, or one that a lock holds.
    #[inline(always)]
    fn turn(&self, start: &Motion, load: &Load) -> (DQuat, DVec3) {
        let (decay, locked) = (self.spin_decay(load), angular_locks(self.locks));
        let impulse = self.h * load.torque;
        let is_round = self.mass.moments == DVec3::splat(self.mass.moments.x);
        let round_gain = held(impulse * self.mass.inverse_moments().x);
        let (mut rotation, mut spin) = (start.rotation, start.spin);
        for _ in 0..self.substeps {
            spin +=
                if is_round { round_gain } else { held(self.mass.spin_from(rotation.normalize(), impulse)) };
            spin = unlocked(capped(spin * decay, self.max_spin), locked);
            rotation = small_turn(0.5 * self.h * spin) * rotation;
        }
        (rotation.normalize(), spin)
    }

    /// Works along the principal axes, where the momentum and the torque turn backward as the body turns.
    /// That keeps the world's angular momentum; the spin at the middle of the substep keeps the energy, which
    /// may never grow.
    #[inline(always)]
    fn tumble(&self, start: &Motion, load: &Load) -> (DQuat, DVec3) {
        let (moments, inverse) = (self.mass.moments, self.mass.moments.recip());
        let (decay, half) = (self.spin_decay(load), 0.5 * self.h);
        let mut frame = start.rotation * self.mass.axes;
        let (mut spin, mut impulse) =
            (frame.conjugate() * start.spin, frame.conjugate() * (self.h * load.torque));
        for _ in 0..self.substeps {
            spin = capped((spin + held(inverse * impulse)) * decay, self.max_spin);
            let momentum = moments * spin;
            let energy = momentum.dot(spin);
            let spin_of = |momentum: DVec3, slack: f64| {
                let spin = inverse * momentum;
                let found = momentum.dot(spin);
                if found > slack * energy { spin * (energy / found).sqrt() } else { spin }
            };
            let half_angle = half * spin_of(momentum - half * spin.cross(momentum), 1.01);
            spin = spin_of(turned_back(momentum, half_angle), 1.0 + 1e-9);
            impulse = turned_back(impulse, half_angle);
            frame *= small_turn(half_angle);
        }
        let frame = frame.normalize();
        (frame * self.mass.axes.conjugate(), capped(frame * spin, self.max_spin))
    }
}

/// The turn (a, 1). It is only scaled when a step's worth of products might overflow.
#[inline(always)]
fn small_turn(a: DVec3) -> DQuat {
    let turn = DQuat::from_xyzw(a.x, a.y, a.z, 1.0);
    if a.length_squared() > 1.0 { turn.normalize() } else { turn }
}

/// `vector` under the inverse of the turn (a, 1).
#[inline(always)]
fn turned_back(vector: DVec3, a: DVec3) -> DVec3 {
    let across = a.cross(vector);
    vector + (2.0 / (1.0 + a.length_squared())) * (a.cross(across) - across)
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
