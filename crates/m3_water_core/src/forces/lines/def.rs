//! What a user says of a line, and is told of it.

use bytemuck::Zeroable;
use serde::{Deserialize, Serialize};

use crate::base::{
    check::Check,
    error::Result,
    limits::*,
    types::{cookie, m3Pos3, m3Vec3},
};

/// Whether a line may lie on a level bottom through its end B.
pub type m3LineBottom = i32;
/// It may if that end is an anchor under water. A tow line, or a line to a quay, hangs free.
pub const m3_bottomIfSunk: m3LineBottom = 0;
/// It may, as for a chain on dry ground or to a sinker that is a body.
pub const m3_bottomAlways: m3LineBottom = 1;
/// It hangs free.
pub const m3_bottomNever: m3LineBottom = 2;

const COOKIE: i32 = cookie::<m3LineDef>(0x4C);
/// `EA` over the mass of a metre of steel chain, m2/s2. Both go as the square of its diameter.
const CHAIN_STIFFNESS: f64 = 4e6;

/// A chain or a rope, from a point of body A to an anchor or to a point of body B. Start from `m3DefaultLineDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Zeroable, Serialize, Deserialize)]
pub struct m3LineDef {
    /// Where end B is in the world if there is no body B, m.
    pub anchor: m3Pos3,
    /// Where it is made fast in the frame of body A, m. It is not scaled.
    pub local_point_a: m3Vec3,
    /// The same for body B, if there is one.
    pub local_point_b: m3Vec3,
    /// Unstretched, m. From 0.001 to `M3_REGION_LIMIT`; default 10.
    pub length: f32,
    /// In air, kg/m. From `M3_MIN_MASS` to `M3_DENSITY_LIMIT`; default 1, a chain of 7 mm.
    pub mass_per_meter: f32,
    /// Of what it is made of, kg/m3, which decides how much the water bears. Above 0 and at most `M3_DENSITY_LIMIT`;
    /// default 7850, steel. Nylon is 1140. A line that would float is weightless in the water.
    pub density: f32,
    /// Tension over strain (EA), N. 0, or from 0.001 to `M3_FORCE_LIMIT`. The default, 0, is that of a steel chain:
    /// 4e6 times `massPerMeter`.
    pub stiffness: f32,
    /// Of its stretch, s: it pulls as if stretched by what it would gain in this time too. More takes the bounce out
    /// of a snatch, and makes it harder. From 0 to `M3_STEP_LIMIT`; default 0.1.
    pub damping_time: f32,
    /// Default `m3_bottomIfSunk`.
    pub bottom: m3LineBottom,
    /// Must be zero.
    #[serde(skip)]
    pub reserved: [u32; 7],
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

impl Default for m3LineDef {
    fn default() -> Self {
        Self {
            length: 10.0,
            mass_per_meter: 1.0,
            density: 7850.0,
            damping_time: 0.1,
            internal_value: COOKIE,
            ..Self::zeroed()
        }
    }
}

impl m3LineDef {
    pub fn validate(&self) -> Result {
        let mut check = Check::new();
        check
            .cookie(self.internal_value, COOKIE, "m3DefaultLineDef")
            .position("anchor", self.anchor)
            .vector("localPointA", self.local_point_a, M3_LOCAL_LIMIT)
            .vector("localPointB", self.local_point_b, M3_LOCAL_LIMIT)
            .between("length", self.length, 1e-3, M3_REGION_LIMIT)
            .between("massPerMeter", self.mass_per_meter, M3_MIN_MASS, M3_DENSITY_LIMIT)
            .positive("density", self.density, M3_DENSITY_LIMIT)
            .between("dampingTime", self.damping_time, 0.0, M3_STEP_LIMIT)
            .domain("bottom", self.bottom, m3_bottomIfSunk, m3_bottomNever)
            .reserved(&self.reserved);
        if self.stiffness != 0.0 {
            check.between("stiffness", self.stiffness, 1e-3, M3_FORCE_LIMIT);
        }
        check.finish()
    }

    /// `EA`, N.
    pub(super) fn axial_stiffness(&self) -> f64 {
        if self.stiffness > 0.0 {
            self.stiffness.into()
        } else {
            CHAIN_STIFFNESS * f64::from(self.mass_per_meter)
        }
    }
}

/// What a line does in one step.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct m3LineReport {
    /// On body A, N.
    pub force_a: m3Vec3,
    /// On body B or the anchor, N.
    pub force_b: m3Vec3,
    /// The most in the line, which is at its higher end, N. A line never parts by itself.
    pub tension: f32,
    /// How much of it lies on the bottom, m. At 0 it has begun to lift its anchor.
    pub length_on_bottom: f32,
    /// Zero.
    #[serde(skip)]
    pub reserved: [u32; 4],
}
