//! The axes that a hull has by its shape.

use glam::{DAffine3, DMat3, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::vector_area;
use crate::hull::{Hull, cut::Cut, outer, shape::REACH, tree::Bounds};

/// A hull that is less than this many times as broad one way as the other has no long axis.
const ELONGATED: f64 = 1.1;
/// One that is this many times as spread upward is a spar.
const SPAR: f64 = 3.0;
/// A long axis that is this near one of the body's is taken for it: the cosine of half a degree.
const ALIGNED: f64 = 0.99996;

/// In the body's frame. Either end may be the bow: that is whichever leads.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    pub center: Vec3,
    /// Along the hull, up, and across it.
    pub axes: [Vec3; 3],
    /// The unit of length, m.
    pub size: f32,
    /// Whether it is longest upward, as a spar buoy is, or a torpedo that was modelled on end. Its sections are then
    /// across up.
    pub is_spar: bool,
}

impl Frame {
    pub(super) fn new(hull: &Hull, up: DVec3) -> Self {
        let first = DVec3::AXES[up.abs().min_position()].reject_from_normalized(up).normalize();
        let second = first.cross(up);
        // The long axis is the one that the lower faces look along least. A catamaran's volume is spread across it.
        let lower = hull
            .solid
            .corners()
            .flat_map(|corners| Cut::new(corners, corners.map(|it| (hull.centroid - it).dot(up))).under);
        let facing: DMat3 = lower.map(vector_area).map(|area| outer(area) / area.length().max(1e-30)).sum();
        let [ff, ss, fs] =
            [(first, first), (second, second), (first, second)].map(|(a, b)| a.dot(facing * b));
        let (sin, cos) = libm::sincos(0.5 * libm::atan2(-2.0 * fs, ss - ff));
        let principal = first * cos + second * sin;
        let least = principal.dot(facing * principal);
        let is_own = ELONGATED * least < ff + ss - least && cos.abs().max(sin.abs()) < ALIGNED;
        let along = match is_own {
            true => principal,
            false if ff > ss * 1.0001 => second,
            false => first,
        };
        let spread = |axis: DVec3| axis.dot(hull.spread * axis);
        let axes = DMat3::from_cols(along, up, along.cross(up));
        let bounds = Bounds::of(hull.solid.corners().flatten().map(|corner| axes.transpose() * corner));
        Self {
            center: (axes * bounds.center()).as_vec3(),
            axes: [0, 1, 2].map(|axis| axes.col(axis).as_vec3()),
            size: hull.radius,
            is_spar: spread(up) > SPAR * spread(along).max(spread(along.cross(up))),
        }
    }

    /// From this frame to the body's.
    pub(super) fn placement(&self) -> DAffine3 {
        let [x, y, z] = self.axes.map(|axis| axis.as_dvec3() * f64::from(self.size));
        DAffine3::from_mat3_translation(DMat3::from_cols(x, y, z), self.center.as_dvec3())
    }

    /// Which of the axes the sections are across, and then the two that lie in them.
    #[inline]
    pub fn section_axes(&self) -> [usize; 3] {
        if self.is_spar { [1, 2, 0] } else { [0, 1, 2] }
    }

    pub(super) fn is_sound(&self) -> bool {
        let [x, y, z] = self.axes;
        x.is_normalized()
            && y.is_normalized()
            && z.is_normalized()
            && x.cross(y).abs_diff_eq(z, 1e-3)
            && (1e-7..2.0 * REACH as f32).contains(&self.size)
            && self.center.length() < 2.0 * REACH as f32
    }
}
