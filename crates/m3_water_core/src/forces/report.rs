//! What a body is told of the fluids around it.

use serde::{Deserialize, Serialize};

use crate::base::{
    error::m3Result,
    ids::{m3WaterId, m3WaterVolumeId},
    types::{m3Pos3, m3Vec3},
};

/// Whether a body has gone through a water's surface.
pub type m3Crossing = i32;
/// It stayed in, or stayed out.
pub const m3_noCrossing: m3Crossing = 0;
/// Some of it is now under water, or it is fast and goes in within this step.
pub const m3_enteredWater: m3Crossing = 1;
/// All of it is now out, and 1 cm clear of the surface, so that ripples raise no stream of events.
pub const m3_leftWater: m3Crossing = 2;

/// A status bit: the body has no solid shape, `hullSize` or probes, so nothing acts on it.
pub const m3_statusNoHull: u32 = 1;
/// A status bit: the world has neither water nor air that could act on the body.
pub const m3_statusNoFluid: u32 = 2;
/// A status bit: the body is static or kinematic, or has mass 0. It is measured, and gets no force.
pub const m3_statusNotDynamic: u32 = 4;
/// A status bit: the probe grid was held to `M3_MAX_PROBES` cells.
pub const m3_statusProbesCapped: u32 = 8;
/// A status bit: no live water has the name in `waterBody`.
pub const m3_statusWaterMissing: u32 = 16;

/// What water and air do to one body in one step.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct m3FluidReport {
    /// This body's own. On a refusal all else is zero.
    pub result: m3Result,
    /// To hold over the step at the centre of mass, N. It has no gravity in it.
    pub force: m3Vec3,
    /// To hold over the step, about the centre of mass, N m.
    pub torque: m3Vec3,
    /// The force of pressure at the given state, before the step stabilises it, N.
    pub buoyancy: m3Vec3,
    /// Pressure drag, skin drag and wave damping at the given state, N.
    pub drag: m3Vec3,
    /// The Magnus force and the whole force of the lift surfaces at the given state, N.
    pub lift: m3Vec3,
    /// The centre of what is under water; zero when nothing is.
    pub center_of_buoyancy: m3Pos3,
    /// Of the hull under water, m3.
    pub submerged_volume: f32,
    /// Of the hull's volume, 0 to 1.
    pub submerged_fraction: f32,
    /// Of the whole hull, with what of its hollows is dry, m3.
    pub hull_volume: f32,
    /// Before any refinement for short waves. 0 without a hull.
    pub hull_triangles: i32,
    /// Of the body's lowest point under the surface, m; 0 out of the water.
    pub depth: f32,
    /// A sum of the `m3_status` bits.
    pub status: u32,
    /// Whether it has just entered or left the water. A host must pass the body's memory for this.
    pub crossing: m3Crossing,
    /// Through the water at the crossing, m/s.
    pub crossing_speed: f32,
    /// Where on the surface the crossing was.
    pub crossing_point: m3Pos3,
    /// The water that holds most of the body, or that it has just left. Null if that is a volume.
    pub water: m3WaterId,
    /// The same, if it is a volume.
    pub water_volume: m3WaterVolumeId,
    /// The force of the thrusters, N.
    pub thrust: m3Vec3,
    /// False while the body bobs, drifts fast or is out of balance, or waves, a current or wind would move it.
    pub can_sleep: bool,
    /// Zero.
    pub reserved_bytes: [u8; 3],
    /// Zero.
    pub reserved: [u32; 4],
}
