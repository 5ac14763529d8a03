//! What a body is told of the fluids around it.

use glam::{DVec3, Vec3};

use super::{ErrorKind, WaterId};
use crate::{
    base::error::m3_success,
    forces::{m3_enteredWater, m3_noCrossing, m3_statusWaterMissing, m3FluidReport},
};

/// What water and air do to one body in one step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// To hold over the step at the centre of mass, N. It has no gravity in it.
    pub force: Vec3,
    /// To hold over the step, about the centre of mass, N m.
    pub torque: Vec3,
    /// The force of pressure at the given state, before the step stabilises it, N.
    pub buoyancy: Vec3,
    /// Pressure drag, skin drag and wave damping at the given state, N.
    pub drag: Vec3,
    /// The Magnus force and that of the lift surfaces at the given state, N.
    pub lift: Vec3,
    /// The force of the thrusters, N.
    pub thrust: Vec3,
    /// The centre of what is under water; zero when nothing is.
    pub center_of_buoyancy: DVec3,
    /// Of the hull under water, m³.
    pub submerged_volume: f32,
    /// Of the hull's volume, 0 to 1.
    pub submerged_fraction: f32,
    /// Of the whole hull, with what of its hollows is dry, m³.
    pub hull_volume: f32,
    /// Of the body's lowest point under the surface, m; 0 out of the water.
    pub depth: f32,
    /// The water that holds most of the body, or that it has just left.
    pub water: Option<WaterId>,
    /// Set in the step in which it enters or leaves the water.
    pub crossing: Option<Crossing>,
    /// False while the body bobs, drifts fast or is out of balance, or waves, a current or wind would move it. Keep it
    /// awake, or wake it, while this is false.
    pub can_sleep: bool,
    /// No water has the name in its floater's `water_body`.
    pub is_water_missing: bool,
    /// Why it was refused. All else is then zero.
    pub refusal: Option<ErrorKind>,
}

/// A body's passage through a water's surface, where a splash belongs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crossing {
    /// Whether it went in, and not out.
    pub entered: bool,
    /// Where on the surface.
    pub point: DVec3,
    /// Through the water, m/s.
    pub speed: f32,
}

impl Report {
    pub(super) fn of(report: &m3FluidReport) -> Self {
        Self {
            force: report.force.into(),
            torque: report.torque.into(),
            buoyancy: report.buoyancy.into(),
            drag: report.drag.into(),
            lift: report.lift.into(),
            thrust: report.thrust.into(),
            center_of_buoyancy: report.center_of_buoyancy.into(),
            submerged_volume: report.submerged_volume,
            submerged_fraction: report.submerged_fraction,
            hull_volume: report.hull_volume,
            depth: report.depth,
            water: WaterId::unless_null(report.water),
            crossing: (report.crossing != m3_noCrossing).then(|| Crossing {
                entered: report.crossing == m3_enteredWater,
                point: report.crossing_point.into(),
                speed: report.crossing_speed,
            }),
            can_sleep: report.can_sleep,
            is_water_missing: report.status & m3_statusWaterMissing != 0,
            refusal: (report.result != m3_success).then(|| ErrorKind::of(report.result)),
        }
    }
}
