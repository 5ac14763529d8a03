//! Layers of a water, such as oil over brine.

use serde::{Deserialize, Serialize};

use crate::base::{
    check::{Check, check_each},
    error::{Error, Number, Result},
    limits::{M3_DENSITY_LIMIT, M3_MAX_WATER_LAYERS, M3_RATIO_LIMIT, M3_REGION_LIMIT},
};

/// One layer of a water, from its top down to the next.
#[repr(C)]
#[derive(
    Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable, Serialize, Deserialize,
)]
pub struct m3WaterLayer {
    /// Of its top under the surface, m, up to `M3_REGION_LIMIT`. Ascending, and the first is 0.
    pub depth: f32,
    /// kg/m3, above 0 and at most `M3_DENSITY_LIMIT`.
    pub density: f32,
    /// Per second, on velocity and spin, weighted by the share of the hull in the layer. 0 or more.
    pub viscosity: f32,
    /// Added to the body's pressure drag coefficient in this layer. 0 or more.
    pub extra_drag: f32,
    /// Must be zero.
    pub reserved: [u32; 4],
}

impl m3WaterLayer {
    /// All of a water that has no layers.
    pub fn plain(density: f32) -> Self {
        Self { density, ..Self::default() }
    }

    fn validate(&self) -> Result {
        Check::new()
            .between("depth", self.depth, 0.0, M3_REGION_LIMIT)
            .positive("density", self.density, M3_DENSITY_LIMIT)
            .rate("viscosity", self.viscosity)
            .between("extraDrag", self.extra_drag, 0.0, M3_RATIO_LIMIT)
            .reserved(&self.reserved)
            .finish()
    }
}

pub(super) fn validate_layers(layers: &[m3WaterLayer]) -> Result {
    let out_of_order = |index: usize| {
        let (depth, above) = (Number(layers[index + 1].depth.into()), Number(layers[index].depth.into()));
        let message =
            format!("depth is {depth}, out of order; it must be more than the {above} of the layer above");
        Err(Error::invalid(message).in_element("layers", index + 1))
    };
    Check::new()
        .between("layerCount", layers.len() as f64, 0.0, M3_MAX_WATER_LAYERS.into())
        .also(check_each("layers", layers, m3WaterLayer::validate))
        .also(layers.windows(2).position(|pair| pair[1].depth <= pair[0].depth).map_or(Ok(()), out_of_order))
        .require(layers.first().is_none_or(|top| top.depth == 0.0), "layers[0]: depth must be 0, the surface")
        .finish()
}
