//! A propeller, and a rudder behind it, sized from the hull.

use glam::DVec3;
use m3_water::{m3LiftSurface, m3Thruster};

use crate::vessel::Vessel;

/// Hard over.
pub const HELM_DEGREES: f64 = 35.0;

pub struct Outfit {
    pub propeller: m3Thruster,
    pub rudder: m3LiftSurface,
}

impl Outfit {
    /// Control 0 is the throttle, and control 1 is the helm.
    pub fn new(vessel: &Vessel, thrust: f64, pitch_speed: f64) -> Self {
        let Vessel { length, beam, .. } = *vessel;
        let draft = f64::from(vessel.loading.draft);
        let keel = f64::from(vessel.loading.waterline) - draft;
        let radius = (0.3 * draft).clamp(0.02 * length, 0.05 * length);
        // A deep hull has room for its screw over the keel. A shallow one may plane, and carries it underneath.
        let shaft = vessel.stern.with_y(if beam < 4.0 * draft { keel + radius } else { keel - radius });
        // A shipbuilder's rule, with a floor for a hull that draws next to nothing.
        let area = 0.01 * length * draft * (1.0 + 25.0 * (beam / length * beam / length).min(0.25));
        let area = area.max(4.0 * radius * radius);
        let propeller = m3Thruster {
            position: (shaft + DVec3::X * (2.0 * radius)).into(),
            thrust: thrust as f32,
            radius: radius as f32,
            top_speed: pitch_speed as f32,
            ..m3Thruster::default()
        };
        let rudder = m3LiftSurface {
            position: shaft.into(),
            normal: DVec3::Z.into(),
            area: area as f32,
            aspect_ratio: 1.5,
            stall_angle: 0.65,
            profile_drag: 0.01,
            control: 1,
            control_angle: -HELM_DEGREES.to_radians() as f32,
            ..m3LiftSurface::default()
        };
        Self { propeller, rudder }
    }
}
