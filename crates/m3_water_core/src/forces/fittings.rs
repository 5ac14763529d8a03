//! Lift surfaces and thrusters.

use std::f64::consts::{FRAC_PI_2, PI};

use glam::{DQuat, DVec3};
use serde::{Deserialize, Serialize};

use super::algebra::Sym3;
use crate::base::{
    check::Check,
    error::Result,
    limits::{M3_FORCE_LIMIT, M3_LOCAL_LIMIT, M3_MAX_CONTROLS, M3_RATIO_LIMIT, M3_SPEED_LIMIT},
    types::{Flag, m3Vec3},
};

/// A keel, rudder, sail, hydrofoil or wing: a flat, symmetric foil. Its wet share meets the water and the rest the
/// air. Zero is a sound value for every field.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct m3LiftSurface {
    /// Its middle, where the force acts, in the body's frame, m.
    pub position: m3Vec3,
    /// From its trailing edge to its leading edge, in the body's frame, of any length. 0 is +x.
    pub forward: m3Vec3,
    /// Square to its face, in the body's frame, of any length. 0 is +y, a wing; a keel takes +z.
    pub normal: m3Vec3,
    /// Of one face, m2, 0 to 1e8.
    pub area: f32,
    /// Span squared over area, 0.01 or more. A long, narrow foil lifts more and drags less. 0 is 4.
    pub aspect_ratio: f32,
    /// The angle of attack past which it stalls, rad, up to pi / 4. 0 is 0.26, which is 15 degrees.
    pub stall_angle: f32,
    /// Its drag coefficient edge on, over its area, 0 or more. About 0.01 for a smooth foil.
    pub profile_drag: f32,
    /// The index of the control that turns it, under `M3_MAX_CONTROLS`.
    pub control: i32,
    /// How far a control of 1 turns the leading edge toward the normal, rad. 0 is a fixed surface.
    pub control_angle: f32,
    /// Must be zero.
    pub reserved: [u32; 9],
}

/// A propeller or a jet. Zero is a sound value for every field.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct m3Thruster {
    /// Its middle, in the body's frame, m.
    pub position: m3Vec3,
    /// The way that it pushes the body, in the body's frame, of any length. 0 is +x.
    pub direction: m3Vec3,
    /// At full throttle and at rest, fully under water, N, 0 or more.
    pub thrust: f32,
    /// Of its disc, m, 0 or more. It loses its bite over this height as it leaves the water. 0 is 0.1.
    pub radius: f32,
    /// The speed through the fluid at which full throttle pushes no more, m/s, 0 or more. 0 is no such speed.
    pub top_speed: f32,
    /// The index of the control that is its throttle, under `M3_MAX_CONTROLS`. A throttle is held to -1..1.
    pub control: i32,
    /// The index of the control that steers it, as an outboard motor is steered.
    pub steering_control: i32,
    /// The turn that a steering control of 1 gives it: an axis in the body's frame, as long as the angle in
    /// radians. 0 is a fixed thruster.
    pub steering: m3Vec3,
    /// It works in air instead, as an airboat's fan does, and loses its bite as it goes under.
    pub in_air: Flag,
    /// Must be zero.
    pub reserved_bytes: [u8; 3],
    /// Must be zero.
    pub reserved: [u32; 9],
}

/// A lift surface on one body at one moment, in the body's axes.
pub struct Foil {
    pub forward: DVec3,
    pub normal: DVec3,
    /// Its chord and span, as vectors.
    pub sides: [DVec3; 2],
    pub area: f64,
    aspect_ratio: f64,
    stall_angle: f64,
    profile_drag: f64,
}

fn or(value: f32, default: f64) -> f64 {
    if value == 0.0 { default } else { value.into() }
}

impl m3LiftSurface {
    pub(super) fn validate(&self) -> Result {
        let (forward, normal) = self.axes();
        Check::new()
            .vector("position", self.position, M3_LOCAL_LIMIT)
            .vector("forward", self.forward, M3_FORCE_LIMIT)
            .vector("normal", self.normal, M3_FORCE_LIMIT)
            .require(forward.cross(normal).length() > 1e-3, "forward and normal lie along one line")
            .between("area", self.area, 0.0, M3_LOCAL_LIMIT * M3_LOCAL_LIMIT)
            .between("aspectRatio", self.aspect_ratio, 0.0, M3_RATIO_LIMIT)
            .require(
                self.aspect_ratio == 0.0 || self.aspect_ratio >= 0.01,
                "aspectRatio must be 0, or 0.01 or more",
            )
            .domain("stallAngle", self.stall_angle, 0.0, std::f32::consts::FRAC_PI_4)
            .between("profileDrag", self.profile_drag, 0.0, M3_RATIO_LIMIT)
            .between("control", self.control, 0, M3_MAX_CONTROLS - 1)
            .within("controlAngle", self.control_angle, M3_RATIO_LIMIT)
            .reserved(&self.reserved)
            .finish()
    }

    fn axes(&self) -> (DVec3, DVec3) {
        (DVec3::from(self.forward).normalize_or(DVec3::X), DVec3::from(self.normal).normalize_or(DVec3::Y))
    }

    fn chord_and_span(&self) -> (f64, f64) {
        let (area, aspect_ratio) = (f64::from(self.area), or(self.aspect_ratio, 4.0));
        ((area / aspect_ratio).sqrt(), (area * aspect_ratio).sqrt())
    }

    /// From its middle to a corner.
    pub(super) fn reach(&self) -> f32 {
        let (chord, span) = self.chord_and_span();
        ((chord * chord + span * span).sqrt() / 2.0) as f32
    }

    pub(super) fn foil(&self, scale: DVec3, control: f64) -> Foil {
        let ((forward, normal), (chord, span)) = (self.axes(), self.chord_and_span());
        let across = forward.cross(normal).normalize();
        let (chord, span) = (normal.cross(across) * scale * chord, across * scale * span);
        let (forward, normal) = ((normal.cross(across) * scale).normalize(), (normal / scale).normalize());
        let (sin, cos) = libm::sincos(control * f64::from(self.control_angle));
        let turned = forward * cos + normal * sin;
        Foil {
            forward: turned,
            normal: normal * cos - forward * sin,
            sides: [turned * chord.length(), span],
            area: chord.cross(span).length(),
            aspect_ratio: or(self.aspect_ratio, 4.0),
            stall_angle: or(self.stall_angle, 0.26),
            profile_drag: self.profile_drag.into(),
        }
    }
}

impl Foil {
    /// Lift for each radian of attack (Helmbold).
    pub fn slope(&self) -> f64 {
        2.0 * PI * self.aspect_ratio / (2.0 + (self.aspect_ratio * self.aspect_ratio + 4.0).sqrt())
    }

    /// The force of moving at `velocity` through a fluid, for each unit of density times area, and at least how
    /// fast that force grows with the velocity. Flow along the span does nothing.
    pub fn force(&self, velocity: DVec3) -> (DVec3, Sym3<f64>) {
        let (along, across) = (velocity.dot(self.forward), velocity.dot(self.normal));
        let speed = (along * along + across * across).sqrt();
        let (lift, drag) = self.coefficients(libm::atan2(across.abs(), along.abs()));
        // Lift is square to the flow, against the motion across the foil, whichever edge leads.
        let lifting = (self.forward * (across.abs() * along.signum())
            - self.normal * (along.abs() * across.signum()))
            * lift;
        let force = (lifting - (self.forward * along + self.normal * across) * drag) * (0.5 * speed);
        let on_face = Sym3::outer(self.normal.into(), 0.5 * speed * (self.slope() + 2.0 * drag));
        (force, on_face + Sym3::outer(self.forward.into(), speed * (drag + 0.25 * lift)))
    }

    /// Of lift and drag, for an angle of attack from 0 to pi / 2. Past the stall they blend into a flat plate's.
    fn coefficients(&self, attack: f64) -> (f64, f64) {
        let attached = self.slope() * attack.min(self.stall_angle);
        let induced = attached * attached / (PI * self.aspect_ratio);
        let (sin, cos) = libm::sincos(attack);
        let broadside = 1.11 + 0.018 * self.aspect_ratio.min(50.0);
        let past = ((attack - self.stall_angle) / self.stall_angle.min(FRAC_PI_2 / 4.0)).clamp(0.0, 1.0);
        let stalled = past * past * (3.0 - 2.0 * past);
        let blend = |before: f64, after: f64| before + (after - before) * stalled;
        (blend(attached, broadside * sin * cos), self.profile_drag + blend(induced, broadside * sin * sin))
    }
}

impl m3Thruster {
    pub(super) fn validate(&self) -> Result {
        Check::new()
            .vector("position", self.position, M3_LOCAL_LIMIT)
            .vector("direction", self.direction, M3_FORCE_LIMIT)
            .between("thrust", self.thrust, 0.0, M3_FORCE_LIMIT)
            .between("radius", self.radius, 0.0, M3_LOCAL_LIMIT)
            .between("topSpeed", self.top_speed, 0.0, M3_SPEED_LIMIT)
            .between("control", self.control, 0, M3_MAX_CONTROLS - 1)
            .between("steeringControl", self.steering_control, 0, M3_MAX_CONTROLS - 1)
            .vector("steering", self.steering, M3_RATIO_LIMIT)
            .require(self.reserved_bytes == [0; 3], "reservedBytes must be zero")
            .reserved(&self.reserved)
            .finish()
    }

    pub(super) fn reach(&self) -> f32 {
        or(self.radius, 0.1) as f32
    }

    pub(super) fn heading(&self, scale: DVec3, steering: f64) -> DVec3 {
        let turn = DQuat::from_scaled_axis(DVec3::from(self.steering) * steering);
        (turn * DVec3::from(self.direction).normalize_or(DVec3::X) * scale).normalize()
    }

    /// The push at a speed `advance` along its heading, and how fast that falls with the speed.
    pub(super) fn push(&self, throttle: f64, advance: f64) -> (f64, f64) {
        let (push, top_speed) =
            (f64::from(self.thrust) * throttle.clamp(-1.0, 1.0), or(self.top_speed, f64::INFINITY));
        let spent = advance * push.signum() / top_speed;
        let rate = if (0.0..1.0).contains(&spent) { push.abs() / top_speed } else { 0.0 };
        (push * (1.0 - spent.clamp(0.0, 1.0)), rate)
    }
}
