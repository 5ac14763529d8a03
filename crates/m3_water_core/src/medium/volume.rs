//! The m3 water volume: a box of still or flowing water along the world's axes.

use glam::{DMat3, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::{Calm, FlatWater, Medium, WaterRef};
use crate::base::{
    check::Check,
    error::Result,
    ids::m3WaterVolumeId,
    limits::{M3_DENSITY_LIMIT, M3_SPEED_LIMIT},
    types::{cookie, m3Pos3, m3Vec3, m3WorldAabb},
};

const COOKIE: i32 = cookie::<m3WaterVolumeDef>(7);

/// A box of water. Its surface is its top face: the one most nearly against gravity. Start from `m3DefaultWaterVolumeDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Zeroable, Serialize, Deserialize)]
pub struct m3WaterVolumeDef {
    /// Upper above lower on every axis, each within `M3_POSITION_LIMIT`. Default (0, 0, 0) to (1, 1, 1).
    pub bounds: m3WorldAabb,
    /// kg/m3, above 0 and at most `M3_DENSITY_LIMIT`; default 1000.
    pub density: f32,
    /// How fast, per second, the bounds model pulls a body's velocity to the flow. 0 or more; default 2.
    pub linear_drag: f32,
    /// How fast, per second, the bounds model damps a body's spin. 0 or more; default 1.
    pub angular_drag: f32,
    /// The current, m/s, each component within `M3_SPEED_LIMIT`; default 0.
    pub flow: m3Vec3,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

impl Default for m3WaterVolumeDef {
    fn default() -> Self {
        Self {
            bounds: m3WorldAabb { lower_bound: m3Pos3::default(), upper_bound: DVec3::ONE.into() },
            density: super::WATER_DENSITY,
            linear_drag: 2.0,
            angular_drag: 1.0,
            flow: m3Vec3::default(),
            internal_value: COOKIE,
        }
    }
}

impl m3WaterVolumeDef {
    #[inline(always)]
    pub fn lower(&self) -> DVec3 {
        self.bounds.lower_bound.into()
    }

    #[inline(always)]
    pub fn upper(&self) -> DVec3 {
        self.bounds.upper_bound.into()
    }

    /// `top` is `Medium::volume_top`.
    #[inline(always)]
    pub(super) fn surface_from(&self, center: DVec3, top: Vec3) -> FlatWater {
        let depth = if top.y > 0.0 {
            self.upper().y - center.y
        } else {
            (self.top_corner(top) - center).dot(top.as_dvec3())
        };
        FlatWater { normal: top, depth: depth as f32, flow: self.flow.into(), rise: 0.0 }
    }

    #[inline(always)]
    pub(super) fn calm(&self, id: m3WaterVolumeId, center: DVec3, top: Vec3) -> Calm {
        let surface = self.surface_from(center, top);
        Calm { water: WaterRef::Volume(id), surface, density: self.density, crest: 0.0, felt_depth: 0.0 }
    }

    #[inline]
    pub(super) fn top_corner(&self, top: Vec3) -> DVec3 {
        if top.element_sum() > 0.0 { self.upper() } else { self.lower() }
    }

    pub fn validate(&self) -> Result {
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultWaterVolumeDef")
            .position("bounds.lowerBound", self.lower())
            .position("bounds.upperBound", self.upper())
            .require(
                self.upper().cmpgt(self.lower()).all(),
                "bounds is empty or inverted; upperBound must be above lowerBound on every axis",
            )
            .positive("density", self.density, M3_DENSITY_LIMIT)
            .rate("linearDrag", self.linear_drag)
            .rate("angularDrag", self.angular_drag)
            .vector("flow", self.flow, M3_SPEED_LIMIT)
            .finish()
    }
}

impl Medium {
    /// The outward normal of every volume's surface.
    #[inline(always)]
    pub fn volume_top(&self) -> Vec3 {
        if self.down.y < -0.7 {
            return Vec3::Y;
        }
        let axis = self.down.abs().max_position();
        Vec3::AXES[axis] * -self.down[axis].signum() + 0.0
    }
}

/// Right-handed axes whose y is `top`, each along one of the world's.
pub(super) fn axes_under(top: Vec3) -> DMat3 {
    let (y, x) = (top.as_dvec3(), if top.x == 0.0 { DVec3::X } else { DVec3::Z });
    DMat3::from_cols(x, y, x.cross(y))
}
