//! A vessel's thruster is a screw. Its thrust falls in a straight line with its advance ratio, as in open-water tests,
//! and one that idles is turned by the water and drags:
//!
//! ```text
//! T = T0 (n |n| - |n| u / top) - 1/2 rho Cd A (1 - |n|) |u| u
//! ```
//!
//! `n` is the throttle, `u` the speed through the fluid and `A` the area of the disc. By momentum theory the slipstream
//! leaves at `sqrt(u^2 + 2 T / (rho A))`.

use std::f32::consts::PI;

use crate::{
    base::math::Real,
    forces::fittings::{m3_jet, m3_leftHanded, m3Thruster},
};

/// `Cd` of a windmilling screw, on its disc (Hoerner, Fluid-Dynamic Drag, 13-21).
const WINDMILLING: f32 = 0.2;
/// `KQ / KT` at rest, for a pitch about equal to the diameter (the Wageningen B series).
const TORQUE_RATIO: f32 = 0.15;
/// The share of that torque that is left at no thrust.
const IDLE_TORQUE: f32 = 0.15;
/// A screw in a flow across its shaft turns this share of it along the shaft; a jet's duct turns all.
const STRAIGHTENING: f32 = 0.4;
/// A foil can turn this share of a slipstream to its own angle. Rudders give about 0.4 of the thrust sideways at rest.
pub const DEFLECTED: f32 = 2.0 / 3.0;
/// A slipstream's radius grows by this for each metre.
const SPREAD: f32 = 0.1;

/// One in a fluid of this density.
pub struct Screw<'a> {
    pub thruster: &'a m3Thruster,
    pub throttle: f32,
    pub radius: f32,
    pub density: f32,
}

impl Screw<'_> {
    fn disc(&self) -> f32 {
        PI * self.radius * self.radius
    }

    fn at_rest(&self) -> f32 {
        self.thruster.thrust * self.throttle * self.throttle.abs()
    }

    /// The push at a speed `advance` along its heading, and how fast that falls with the speed.
    pub fn push(&self, advance: f32) -> (f32, f32) {
        let m3Thruster { thrust, top_speed, screw, .. } = *self.thruster;
        let slope = if top_speed > 0.0 { thrust * self.throttle.abs() / top_speed } else { 0.0 };
        let idle = if screw == m3_jet { 0.0 } else { 1.0 - self.throttle.abs() };
        let drag = 0.5 * self.density * WINDMILLING * self.disc() * idle * advance.abs();
        let rate = if advance.abs() < 2.0 * top_speed { slope } else { 0.0 };
        let loss = slope * advance.held(-2.0 * top_speed, 2.0 * top_speed);
        (self.at_rest() - loss - drag * advance, rate + 2.0 * drag)
    }

    /// On the hull, about its heading.
    pub fn torque(&self, push: f32) -> f32 {
        let driving =
            (push * self.throttle.signum()).held(0.0, self.at_rest().abs()) * self.throttle.signum();
        let hand = match self.thruster.screw {
            m3_jet => 0.0,
            m3_leftHanded => 1.0,
            _ => -1.0,
        };
        hand * TORQUE_RATIO * 2.0 * self.radius * (driving + (self.at_rest() - driving) * IDLE_TORQUE)
    }

    /// The force against a flow across its shaft, for each m/s: the mass that it drives each second, and turns.
    pub fn side_rate(&self, advance: f32) -> f32 {
        let share = if self.thruster.screw == m3_jet { 1.0 } else { STRAIGHTENING };
        let (speed, _) = self.slipstream(advance, 0.0);
        share * self.density * self.disc() * (0.5 * speed + advance.abs().min(speed))
    }

    /// At a distance behind it: how much faster than the fluid its slipstream goes, and its radius.
    pub fn slipstream(&self, advance: f32, distance: f32) -> (f32, f32) {
        let sign = self.throttle.signum();
        let push = (self.push(advance).0 * sign).max(0.0) * f32::from(self.throttle != 0.0);
        let inflow = (advance * sign).max(0.0);
        let radius = self.radius + SPREAD * distance;
        let jet = 2.0 * push * (self.density * PI * radius * radius).safe_inverse();
        ((inflow * inflow + jet).sqrt() - inflow, radius)
    }
}
