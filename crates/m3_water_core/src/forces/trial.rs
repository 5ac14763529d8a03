//! A motion that the step tries, and the pose that it looks ahead to.

use super::{body::Body, loads::Plane};
use crate::base::math::{Lanes, Lanewise, Real, Spatial, Twist, V3, lanewise, v3};

/// A body is slender once it is this many times easier to turn about one axis than about the others.
const SLENDER: f32 = 4.0;

/// Drag is taken at `motion` on the starting wet area, and buoyancy at the pose `ahead`.
#[derive(Clone, Copy)]
pub struct Trial<F> {
    pub motion: Twist<F>,
    /// `None` is the starting pose.
    pub ahead: Option<LookAhead<F>>,
}

#[derive(Clone, Copy)]
pub struct LookAhead<F> {
    /// From the starting pose.
    pub moved: Spatial<F>,
    /// Along the axis of a slender body. Its square grows from 0 to 1 as the body gets more so.
    pub spindle: V3<F>,
}

impl<F: Real> Trial<F> {
    #[inline(always)]
    pub fn start(body: &Body<F>) -> Self {
        Self { motion: body.motion, ahead: None }
    }
}

impl<F: Lanes> Trial<F> {
    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Trial<f32> {
        Trial { motion: self.motion.lane(lane), ahead: self.ahead.as_ref().map(|ahead| ahead.lane(lane)) }
    }
}

lanewise!(LookAhead { moved, spindle });

/// A rotation by twice the angle whose tangent is the length of this vector (Gibbs).
#[derive(Clone, Copy)]
struct Turn<F>(V3<F>);

impl<F: Real> Turn<F> {
    #[inline(always)]
    fn apply(self, vector: V3<F>) -> V3<F> {
        let across = self.0.cross(vector);
        vector + (across + self.0.cross(across)) * (across.x.splat(2.0) / self.0.dot(self.0).plus(1.0))
    }
}

/// Takes what was found at the pose ahead back, so that it acts along the same world axes.
pub struct TurnBack<F> {
    roll: Turn<F>,
    swing: Turn<F>,
    spindle: V3<F>,
}

impl<F: Real> TurnBack<F> {
    #[inline(always)]
    pub fn apply(&self, vector: V3<F>) -> V3<F> {
        self.swing.apply(self.roll.apply(vector))
    }

    /// What gives a torque that was turned back the part about the spindle that it had ahead. The least share of the
    /// torque that pitches a pole would set it whirling.
    #[inline(always)]
    pub fn spindle_torque(&self, torque: V3<F>) -> V3<F> {
        self.spindle * torque.dot(self.apply(self.spindle) - self.spindle)
    }
}

impl<F: Real> LookAhead<F> {
    /// The surface as the body will see it.
    #[inline(always)]
    pub fn surface(&self, surface: Plane<F>) -> Plane<F> {
        let (swung, Turn(roll)) = self.turns(surface.normal);
        Plane { normal: Turn(-roll).apply(swung), depth: surface.depth_at(self.moved.linear) }
    }

    #[inline(always)]
    pub fn turn_back(&self, up: V3<F>) -> TurnBack<F> {
        let (swung, roll) = self.turns(up);
        TurnBack {
            roll,
            swing: Turn(swung.cross(up) * swung.dot(up).plus(1.0).inverse()),
            spindle: self.spindle,
        }
    }

    /// `up` after all of the turn but the roll about the spindle, and that roll. Each stays under a right angle.
    #[inline(always)]
    fn turns(&self, up: V3<F>) -> (V3<F>, Turn<F>) {
        let roll = self.spindle * self.spindle.dot(self.moved.angular);
        let half = roll * roll.length().at_least(up.x.splat(2.0)).inverse();
        ((up + up.cross(self.moved.angular - roll)).unit(), Turn(half))
    }
}

/// By inverse iteration, which is quick for just the bodies that need it.
#[inline(always)]
pub fn spindle<F: Real>(body: &Body<F>) -> V3<F> {
    let (moments, one) = (body.inertia.diagonal, body.mass.splat(1.0));
    let least = moments.least();
    let (is_x, is_y) = (moments.x.le(least), moments.y.le(least));
    let mut axis = v3(one.only(is_x), one.only(is_y & !is_x), one.only(!is_x & !is_y));
    for _ in 0..3 {
        axis = body.factored_inertia.solve(axis * least).unit();
    }
    let least = axis.dot(body.inertia.apply(axis));
    let stoutness = least.times(2.0 * SLENDER) / (body.inertia.trace() - least);
    axis * (one - stoutness * stoutness).positive_part().sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turning_back_takes_the_surface_ahead_to_the_starting_one() {
        let moved = Spatial::new(v3(0.1, -0.2, 0.0), v3(0.5, -0.3, 0.9));
        let ahead = LookAhead { moved, spindle: v3(0.0, 0.0, 0.8) };
        let surface = Plane { normal: v3(0.6_f64, 0.8, 0.0), depth: 1.0 };
        let seen = ahead.surface(surface);
        assert!((seen.depth - 1.1).abs() < 1e-12 && seen.normal.dot(surface.normal) < 0.9);
        assert!((ahead.turn_back(surface.normal).apply(seen.normal) - surface.normal).length() < 1e-12);
    }
}
