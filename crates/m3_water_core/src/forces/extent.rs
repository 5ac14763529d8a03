//! What a body is as a whole, in its own frame, whether a hull or probes stand for it.

use glam::{DMat3, DVec3, Vec3};

use crate::hull::Hull;

#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    /// The middle of the bounds, and half their size.
    pub center: Vec3,
    pub half: Vec3,
    pub volume: f64,
    pub area: f64,
    pub centroid: DVec3,
    /// The mean of `r r'` about the centroid.
    pub spread: DMat3,
}

impl Extent {
    pub fn of(hull: &Hull) -> Self {
        Self {
            center: hull.center,
            half: hull.form.round_half().unwrap_or(hull.half),
            volume: hull.volume,
            area: hull.area,
            centroid: hull.centroid,
            spread: hull.spread,
        }
    }
}
