//! A shape: its def and its record.

use serde::{Deserialize, Serialize};

use super::Geometry;
use crate::base::{
    check::Check,
    error::{Error, Result, m3_errorUnsupported},
    ids::m3BodyId,
    limits::{M3_DENSITY_LIMIT, M3_LOCAL_LIMIT, M3_RATIO_LIMIT, M3_SPEED_LIMIT},
    types::{Flag, cookie, m3Quat, m3Vec3},
};

const COOKIE: i32 = cookie::<m3ShapeDef>(2);

/// A shape's material, filter and place on its body. Start from `m3DefaultShapeDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct m3ShapeDef {
    /// kg/m3, above 0 and at most `M3_DENSITY_LIMIT`; default 1, a thousandth of water's.
    pub density: f32,
    /// From 0 to `M3_RATIO_LIMIT`; default 0.6. A contact takes the geometric mean of its two.
    pub friction: f32,
    /// The share of its speed that a bounce keeps. From 0 to `M3_RATIO_LIMIT`; default 0. A contact takes the
    /// larger.
    pub restitution: f32,
    /// What it is; default 1. Two shapes collide if each one's category meets the other's mask.
    pub category_bits: u64,
    /// What it collides with; default all ones.
    pub mask_bits: u64,
    /// Shapes of one positive group always collide, and of one negative group never; default 0, none.
    pub group_index: i32,
    /// The force that resists rolling, as a share of the load. From 0 to `M3_RATIO_LIMIT`; default 0.
    pub rolling_resistance: f32,
    /// How its surface slides, as a conveyor's does: m/s in the world frame, within `M3_SPEED_LIMIT`; default
    /// 0.
    pub surface_velocity: m3Vec3,
    /// Yours; default 0.
    pub user_data: u64,
    /// A sensor reports what enters it and stops nothing. It still has mass and displaces water. Default
    /// false.
    pub is_sensor: Flag,
    /// Whether its impacts are reported; default false.
    pub enable_hit_events: Flag,
    /// Must stay false; true is `m3_errorUnsupported`.
    pub enable_pre_solve_events: Flag,
    /// Of the geometry in the body's frame, m, within `M3_LOCAL_LIMIT`; default 0.
    pub local_position: m3Vec3,
    /// Of the geometry in the body's frame; default the identity.
    pub local_rotation: m3Quat,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

impl Default for m3ShapeDef {
    fn default() -> Self {
        Self {
            density: 1.0,
            friction: 0.6,
            restitution: 0.0,
            category_bits: 1,
            mask_bits: u64::MAX,
            group_index: 0,
            rolling_resistance: 0.0,
            surface_velocity: m3Vec3::default(),
            user_data: 0,
            is_sensor: false.into(),
            enable_hit_events: false.into(),
            enable_pre_solve_events: false.into(),
            local_position: m3Vec3::default(),
            local_rotation: m3Quat::default(),
            internal_value: COOKIE,
        }
    }
}

impl m3ShapeDef {
    pub fn validate(&self) -> Result {
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultShapeDef")
            .positive("density", self.density, M3_DENSITY_LIMIT)
            .between("friction", self.friction, 0.0, M3_RATIO_LIMIT)
            .between("restitution", self.restitution, 0.0, M3_RATIO_LIMIT)
            .between("rollingResistance", self.rolling_resistance, 0.0, M3_RATIO_LIMIT)
            .vector("surfaceVelocity", self.surface_velocity, M3_SPEED_LIMIT)
            .vector("localPosition", self.local_position, M3_LOCAL_LIMIT)
            .rotation("localRotation", self.local_rotation)
            .finish()?;
        if self.enable_pre_solve_events.get() {
            return Err(Error::new(
                m3_errorUnsupported,
                "enablePreSolveEvents must be false; there is no pre-solve hook",
            ));
        }
        Ok(())
    }

    /// Whether the two filters let the shapes meet.
    #[inline]
    pub(super) fn accepts(&self, other: &Self) -> bool {
        if self.group_index == other.group_index && self.group_index != 0 {
            return self.group_index > 0;
        }
        self.category_bits & other.mask_bits != 0 && other.category_bits & self.mask_bits != 0
    }

    #[inline]
    pub(super) fn collides_with(&self, other: &Self) -> bool {
        !self.is_sensor.get() && !other.is_sensor.get() && self.accepts(other)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shape {
    pub body: m3BodyId,
    pub def: m3ShapeDef,
    pub geometry: Geometry,
    #[cfg(feature = "built-in-world")]
    #[serde(skip)]
    pub(super) solid: super::solid::Solid,
    #[cfg(feature = "built-in-world")]
    #[serde(skip)]
    pub(super) handle: Option<rapier3d_f64::geometry::ColliderHandle>,
}
