//! Gusts on a fine hull, averaged over each block of triangles. A sample at each triangle would cost as much as its drag.

use std::f32::consts::PI;

use crate::{
    base::math::{BLOCK, Lanes, Row, V3, v3},
    forces::integrate::accumulator::Pass,
    hull::facet::BlockCenters,
};

/// With fewer blocks, each is too large a part of the hull.
const FEWEST_BLOCKS: usize = 8;

pub struct Gusts<'r> {
    pass: &'r Pass<'r>,
    centers: &'r BlockCenters,
    /// Of a block.
    radius: f32,
    /// The wind at the sixteen blocks in hand.
    winds: [Row; 3],
}

impl<'r> Gusts<'r> {
    /// `None` if the wind is even, or must be sampled at each triangle. The whole hull has `triangles`.
    #[inline(always)]
    pub fn new(pass: &'r Pass<'r>, centers: &'r BlockCenters, triangles: usize) -> Option<Self> {
        if triangles < FEWEST_BLOCKS * BLOCK || pass.wind.as_ref()?.has_edges() {
            return None;
        }
        let radius = (pass.shape.area * BLOCK as f32 / (PI * triangles as f32)).sqrt();
        Some(Self { pass, centers, radius, winds: Default::default() })
    }

    /// It must be asked about each block in turn.
    #[inline(always)]
    pub fn on_block<F: Lanes>(gusts: &mut Option<Self>, zero: F, number: usize) -> Option<V3<F>> {
        let Self { pass, centers, radius, winds } = gusts.as_mut()?;
        if number.is_multiple_of(BLOCK) {
            let (air, scale) = (pass.air.unwrap_or_default(), V3::splat(zero, pass.shape.scale.into()));
            for at in (0..BLOCK).step_by(F::WIDTH) {
                let centers = centers.load(zero, number + at).scaled(scale);
                pass.wind_at(&air, centers, *radius).store(winds, at);
            }
        }
        let [x, y, z] = winds;
        Some(v3(zero.splat(x[number % BLOCK]), zero.splat(y[number % BLOCK]), zero.splat(z[number % BLOCK])))
    }
}
