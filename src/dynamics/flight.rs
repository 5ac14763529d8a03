//! How a rigid body moves over a step when it touches nothing: the m3 substep recurrence.

use glam::{DQuat, DVec3};

use crate::base::{
    flight::{Load, Mass, Motion, angular_locks, capped, held, linear_locks, unlocked},
    types::m3MotionLocks,
};

/// Up to this turn in a substep, rad, the spin at its middle is good enough for a tumbling body, and far cheaper.
const SLOW_ANGLE: f64 = 0.02;
/// A substep that turns it by more than this, rad, is taken in pieces.
const PIECE_ANGLE: f64 = 0.0625;
const MOST_PIECES: u32 = 16;

/// A body and a step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight<'a> {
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
            spin += if is_round { round_gain } else { held(self.mass.spin_from(rotation, impulse)) };
            spin = unlocked(capped(spin * decay, self.max_spin), locked);
            rotation = turn_by(self.h * spin) * rotation;
        }
        (rotation.normalize(), spin)
    }

    /// Works along the principal axes, where the momentum and the torque turn backward as the body turns.
    #[inline(always)]
    fn tumble(&self, start: &Motion, load: &Load) -> (DQuat, DVec3) {
        let top = Top { moments: self.mass.moments, inverse: self.mass.moments.recip() };
        let decay = self.spin_decay(load);
        let mut frame = start.rotation * self.mass.axes;
        let mut spin = frame.conjugate() * start.spin;
        let mut impulse = frame.conjugate() * (self.h * load.torque);
        for _ in 0..self.substeps {
            let turn;
            (turn, spin) =
                top.coast(capped((spin + held(top.inverse * impulse)) * decay, self.max_spin), self.h);
            impulse = turn.conjugate() * impulse;
            frame *= turn;
        }
        let frame = frame.normalize();
        (frame * self.mass.axes.conjugate(), capped(frame * spin, self.max_spin))
    }
}

/// A body that turns freely, in its principal axes.
struct Top {
    moments: DVec3,
    inverse: DVec3,
}

impl Top {
    /// The turn that it makes in a time `h`, and its spin after that.
    #[inline(always)]
    fn coast(&self, spin: DVec3, h: f64) -> (DQuat, DVec3) {
        let momentum = self.moments * spin;
        let energy = momentum.dot(spin);
        let (turn, momentum) = if h * h * spin.length_squared() <= SLOW_ANGLE * SLOW_ANGLE {
            let turn = turn_by(h * self.inverse * (momentum - 0.5 * h * spin.cross(momentum)));
            (turn, turn.conjugate() * momentum)
        } else {
            self.split(momentum, h, pieces_of(h * spin))
        };
        // Either way leaves a small error in the energy, which must not add up.
        let spin = self.inverse * momentum;
        let found = momentum.dot(spin);
        (
            turn,
            if found > 0.0 && (found - energy).abs() > 1e-9 * energy {
                spin * (energy / found).sqrt()
            } else {
                spin
            },
        )
    }

    /// The turn and the momentum after it. With `L` the momentum and `Im` the middle one of the moments,
    ///
    /// ```text
    /// 2 E = |L|^2 / Im + sum over the two other axes k of Lk^2 (1 / Ik - 1 / Im)
    /// ```
    ///
    /// Each term alone is a steady turn: the first about `L`, and the others about their axis. Taking them one after
    /// another keeps the world's angular momentum, and is exact if two moments are equal (McLachlan's splitting).
    fn split(&self, mut momentum: DVec3, h: f64, pieces: u32) -> (DQuat, DVec3) {
        // The moments are not all equal, so these two differ.
        let least = self.moments.min_position();
        let greatest = self.moments.max_position();
        let middle = self.inverse[3 - least - greatest];
        let mut turn = turn_by(h * middle * momentum);
        let time = h / f64::from(pieces);
        for _ in 0..pieces {
            for (axis, time) in [(least, 0.5 * time), (greatest, time), (least, 0.5 * time)] {
                let part =
                    turn_by(DVec3::AXES[axis] * (momentum[axis] * (self.inverse[axis] - middle) * time));
                momentum = part.conjugate() * momentum;
                turn *= part;
            }
        }
        (turn, momentum)
    }
}

#[inline(always)]
fn pieces_of(angle: DVec3) -> u32 {
    ((angle.length() / PIECE_ANGLE) as u32).min(MOST_PIECES - 1) + 1
}

/// The turn about a vector by its length. Up to 0.1 rad, Taylor's series are good to 1e-15.
#[inline(always)]
fn turn_by(angle: DVec3) -> DQuat {
    let half = 0.5 * angle;
    let s = half.length_squared();
    let (sinc, cos) = if s <= 2.5e-3 {
        (
            (1.0 - s * (1.0 / 6.0)) + s * s * (1.0 / 120.0 - s * (1.0 / 5040.0)),
            (1.0 - s * 0.5) + s * s * (1.0 / 24.0 - s * (1.0 / 720.0)),
        )
    } else {
        let (sin, cos) = libm::sincos(s.sqrt());
        (sin / s.sqrt(), cos)
    };
    DQuat::from_vec4((half * sinc).extend(cos))
}
