//! One vertex of a cloth: its state, the fluids at it, and the sums of its triangles.

use glam::{DMat3, DVec3, Vec3};

use crate::{
    base::ids::{m3WaterId, m3WaterVolumeId},
    medium::{m3WaterLayer, m3WaterSample},
};

#[derive(Clone, Copy)]
pub struct Node {
    pub position: DVec3,
    pub velocity: DVec3,
    /// 0 if it is held.
    pub mass: f64,
    /// Of the fluids, at this state.
    pub force: DVec3,
    /// What the fluids add to its mass in an implicit step: h dF/dv + h^2 dF/dx, and the added mass.
    pub(super) resistance: DMat3,
    pub(super) buoyancy: DVec3,
    /// Under the surface. Beside or below the water, it is where the surface would be.
    pub(super) depth: f64,
    /// 0 beside or below the water.
    pub(super) density: f32,
    /// Of its layer.
    pub(super) viscosity: f32,
    pub(super) extra_drag: f32,
    pub(super) flow: Vec3,
    pub(super) wind: Vec3,
    pub(super) normal: Vec3,
    pub(super) water: (m3WaterId, m3WaterVolumeId),
}

impl Node {
    pub fn new(position: DVec3, velocity: DVec3, mass: f64) -> Self {
        let (force, buoyancy, depth, density, flow, wind, normal, water) = Default::default();
        let resistance = DMat3::ZERO;
        Self {
            position,
            velocity,
            mass,
            force,
            resistance,
            buoyancy,
            depth,
            density,
            viscosity: 0.0,
            extra_drag: 0.0,
            flow,
            wind,
            normal,
            water,
        }
    }

    /// `depth` is under the open surface.
    pub(super) fn soak(&mut self, sample: &m3WaterSample, depth: f64, layer: Option<&m3WaterLayer>) {
        if sample.is_over_floor() {
            (self.depth, self.density) = (depth, sample.density);
            (self.viscosity, self.extra_drag) = layer.map_or((0.0, 0.0), |it| (it.viscosity, it.extra_drag));
            (self.flow, self.normal) = (sample.velocity.into(), sample.normal.into());
            self.water = (sample.water, sample.water_volume);
        }
    }

    pub(super) fn has_water(&self) -> bool {
        self.density > 0.0
    }

    pub(super) fn inertia(&self) -> DMat3 {
        self.resistance + DMat3::from_diagonal(DVec3::splat(self.mass))
    }

    /// Over a step h, the velocity grows by h mobility (force + weight).
    pub fn mobility(&self) -> DMat3 {
        inverse(self.inertia())
    }
}

/// Of a symmetric positive matrix, which is first made safely far from singular.
pub(super) fn inverse(matrix: DMat3) -> DMat3 {
    let trace = matrix.x_axis.x + matrix.y_axis.y + matrix.z_axis.z;
    (matrix * (1.0 / trace) + DMat3::from_diagonal(DVec3::splat(1e-7))).inverse() * (1.0 / trace)
}

/// a a' scale
#[inline(always)]
pub(super) fn outer(a: DVec3, scale: f64) -> DMat3 {
    let b = a * scale;
    DMat3::from_cols(a * b.x, a * b.y, a * b.z)
}
