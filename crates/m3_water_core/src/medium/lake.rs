//! The outline of a lake: any polygon, in the water's x, z plane.

use glam::{DVec2, Vec3Swizzles};

use super::{
    banks::Edge,
    chain::Chain,
    frame::{Bounds, ENDLESS, Frame},
};
use crate::base::{
    check::{Check, check_each},
    error::Result,
    limits::{M3_MAX_OUTLINE_POINTS, M3_REGION_LIMIT},
    types::m3Vec3,
};

#[derive(Clone, Debug)]
pub(super) struct Lake {
    corners: Vec<DVec2>,
    chain: Chain,
}

impl Lake {
    pub fn validate(outline: &[m3Vec3], frame: &Frame) -> Result {
        let check_point =
            |point: &m3Vec3| Check::new().vector("a coordinate", *point, M3_REGION_LIMIT).finish();
        Check::new()
            .between("outlineCount", outline.len() as f64, 3.0, M3_MAX_OUTLINE_POINTS.into())
            .also(check_each("outline", outline, check_point))
            .finish()?;
        let corners = plan(outline, frame);
        let has_area =
            corners.windows(2).any(|pair| (pair[0] - corners[0]).perp_dot(pair[1] - corners[0]) != 0.0);
        Check::new().require(has_area, "outline encloses nothing, seen along the water's up axis").finish()
    }

    pub fn new(outline: &[m3Vec3], frame: &Frame) -> Self {
        let mut corners = plan(outline, frame);
        corners.push(corners[0]);
        let bounds_of = |edge: usize| Bounds::column(corners[edge]).union(Bounds::column(corners[edge + 1]));
        Self { chain: Chain::new(outline.len(), bounds_of), corners }
    }

    pub fn bounds(&self) -> Bounds {
        self.chain.bounds()
    }

    pub fn visit_banks(&self, area: &Bounds, mut visit: impl FnMut(Edge)) {
        self.chain.visit(area, |edge| visit([self.corners[edge], self.corners[edge + 1]]));
    }

    /// Whether a ray along +x crosses an odd number of edges.
    pub fn covers(&self, at: DVec2) -> bool {
        let mut ray = Bounds::column(at);
        ray.upper.x = ENDLESS;
        let mut inside = false;
        self.visit_banks(&ray, |[a, b]| {
            inside ^= (a.y > at.y) != (b.y > at.y) && ((b - a).perp_dot(at - a) > 0.0) == (b.y > a.y);
        });
        inside
    }
}

fn plan(outline: &[m3Vec3], frame: &Frame) -> Vec<DVec2> {
    outline.iter().map(|&point| frame.local_vector(point.into()).xz()).collect()
}
