//! A motion that the step tries, and the pose that it looks ahead to.

use glam::{DQuat, DVec3};

use crate::{
    base::vector::V3,
    forces::{algebra::Six, step::Body, sums::Plane},
};

/// A body is slender once it is this many times easier to turn about one axis than about the others.
const SLENDER: f64 = 4.0;

/// The motion that a sum is taken at, and how far the pose is moved for buoyancy.
#[derive(Clone, Copy)]
pub struct Trial {
    pub motion: Six<f64>,
    pub moved: Option<Six<f64>>,
    /// Along the axis of a slender body. Its square grows from 0 to 1 as the body gets more so.
    spindle: DVec3,
}

impl Trial {
    pub fn new(body: &Body<f64>, motion: Six<f64>, moved: Option<Six<f64>>) -> Self {
        Self { motion, moved, spindle: moved.map_or(DVec3::ZERO, |_| spindle(body)) }
    }

    /// The same motion at the starting pose.
    pub fn unmoved(self) -> Self {
        Self { moved: None, ..self }
    }

    /// The surface as the body will see it.
    pub fn ahead_of(&self, surface: Plane<f64>) -> Option<Plane<f64>> {
        let (swung, roll) = self.turns(surface.normal.into())?;
        let depth = surface.depth - surface.normal.dot(self.moved?.linear);
        Some(Plane { normal: (roll.conjugate() * swung).into(), depth })
    }

    /// Turns what was found at the pose ahead back, so that it acts along the same world axes.
    pub fn turn_back(&self, surface: Plane<f64>) -> Option<DQuat> {
        let up = DVec3::from(surface.normal);
        let (swung, roll) = self.turns(up)?;
        let axis = swung.cross(up);
        Some(DQuat::from_xyzw(axis.x, axis.y, axis.z, 1.0 + swung.dot(up)).normalize() * roll)
    }

    /// What gives a torque that was turned `back` the part about the spindle that it had ahead. The least share of
    /// the torque that pitches a pole would set it whirling.
    pub fn spindle_torque(&self, back: DQuat, torque: V3<f64>) -> V3<f64> {
        (self.spindle * DVec3::from(torque).dot(back * self.spindle - self.spindle)).into()
    }

    /// `up` after all of the turn but the roll about the spindle, and that roll. Each stays under a right angle.
    fn turns(&self, up: DVec3) -> Option<(DVec3, DQuat)> {
        let turn = DVec3::from(self.moved?.angular);
        let roll = self.spindle * self.spindle.dot(turn);
        let half = (roll / 2.0).clamp_length_max(1.0);
        Some((
            (up + up.cross(turn - roll)).normalize(),
            DQuat::from_xyzw(half.x, half.y, half.z, 1.0).normalize(),
        ))
    }
}

/// By inverse iteration, which is quick for just the bodies that need it.
fn spindle(body: &Body<f64>) -> DVec3 {
    let mut axis = DVec3::AXES[DVec3::from(body.inertia.diagonal).min_position()];
    for _ in 0..3 {
        axis = DVec3::from(body.factored_inertia.solve(axis.into())).normalize_or_zero();
    }
    let least = axis.dot(body.inertia.apply(axis.into()).into());
    let stoutness = SLENDER * 2.0 * least / (body.inertia.trace() - least);
    axis * (1.0 - stoutness * stoutness).max(0.0).sqrt()
}
