//! Lift surfaces and thrusters: their records, and where they point.

use glam::{DQuat, DVec3};
use serde::{Deserialize, Serialize};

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

/// What a thruster is, on the vessel model.
pub type m3Screw = i32;
/// A screw that turns clockwise, seen from behind, as it pushes ahead. Its shaft torque heels the hull the other way.
pub const m3_rightHanded: m3Screw = 0;
/// A screw that turns the other way, as the second of a pair does.
pub const m3_leftHanded: m3Screw = 1;
/// It has no shaft torque, and no drag when it is stopped.
pub const m3_jet: m3Screw = 2;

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
    /// Read by `m3_vesselModel`, on which the thrust grows with the square of the throttle, a stopped screw drags, and a
    /// slipstream acts on the lift surfaces behind it.
    pub screw: m3Screw,
    /// Must be zero.
    pub reserved: [u32; 8],
}

/// A lift surface on one body at one moment, in the body's axes.
pub struct Foil {
    pub forward: DVec3,
    pub normal: DVec3,
    /// Its chord and span, as vectors.
    pub sides: [DVec3; 2],
    pub area: f64,
    pub aspect_ratio: f64,
    pub stall_angle: f64,
    pub profile_drag: f64,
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
            .domain("screw", self.screw, m3_rightHanded, m3_jet)
            .vector("steering", self.steering, M3_RATIO_LIMIT)
            .require(self.reserved_bytes == [0; 3], "reservedBytes must be zero")
            .reserved(&self.reserved)
            .finish()
    }

    pub(super) fn reach(&self) -> f32 {
        or(self.radius, 0.1) as f32
    }

    pub(super) fn heading(&self, scale: DVec3, steering: f64) -> DVec3 {
        let mut direction =
            if self.direction == m3Vec3::default() { DVec3::X } else { self.direction.into() };
        if self.steering != m3Vec3::default() {
            direction = DQuat::from_scaled_axis(DVec3::from(self.steering) * steering) * direction;
        }
        (direction * scale).normalize()
    }
}
