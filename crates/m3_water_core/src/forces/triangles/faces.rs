//! What triangles displace, with one in each lane.

use super::{
    Pass,
    elements::{Element, entrained},
    tally::{Tally, Uneven},
    wet_part::WetPart,
};
use crate::{
    base::{
        lanes::Lanes,
        vector::{V3, v3},
    },
    forces::algebra::{M3, Six},
    hull::pack::Block,
};

/// Sums over cones from one apex: three times their volume, and that times the sum of each base's corners.
pub struct Cones<F> {
    volume: F,
    moment: V3<F>,
}

impl<F: Lanes> Cones<F> {
    #[inline(always)]
    pub fn new(zero: F) -> Self {
        Self { volume: zero, moment: V3::all(zero) }
    }

    /// `whole` is three times the volume of the cone on the whole triangle.
    #[inline(always)]
    pub fn add(&mut self, corners: &M3<F>, share: F, tripled_weights: V3<F>, whole: F) {
        self.volume += whole * share;
        self.moment += corners.apply(tripled_weights) * whole;
    }

    /// The sums are of a hull that is yet to be scaled, and the apex is not.
    #[inline(always)]
    pub fn add_to(self, scale: F, apex: V3<F>, at: usize, tally: &mut Tally) {
        let cube = (scale * scale * scale).times(1.0 / 3.0);
        let volume = self.volume * cube;
        let moment = (apex * volume + self.moment * (cube * scale)).times(0.25);
        tally.displaced.add(at, [volume, moment.x, moment.y, moment.z]);
    }
}

/// A triangle in each lane.
pub struct Faces<F> {
    at: usize,
    corners: M3<F>,
    normal: V3<F>,
    /// The area; zero on a sheet.
    solid: F,
    /// The area; zero on a triangle that only closes a cut.
    area: F,
}

impl<F: Lanes> Faces<F> {
    /// `winding` is 1/2, or -1/2 for a mirrored hull.
    #[inline(always)]
    pub fn new(winding: F, block: &Block, at: usize, corners: M3<F>) -> Self {
        let M3([a, b, c]) = corners;
        let outward = (b - a).cross(c - a) * winding;
        let area = outward.length();
        let (solid, skin) = (area.load(&block.solid[at..]), area.load(&block.skin[at..]));
        let normal = outward * area.safe_inverse().only(area.is_positive());
        Self { at, corners, normal, solid: area * solid, area: area * skin }
    }

    /// The volume as cones from a point of a flat surface.
    #[inline(always)]
    pub fn add_cones(&self, wet: &WetPart<F>, apex: V3<F>, sum: &mut Cones<F>) {
        sum.add(
            &self.corners,
            wet.share(),
            wet.tripled_weights(),
            self.normal.dot(self.corners.0[0] - apex) * self.solid,
        );
    }

    /// The volume as columns up to an uneven surface.
    #[inline(always)]
    pub fn add_columns(&self, wet: &WetPart<F>, depths: V3<F>, up: V3<F>, tally: &mut Tally) {
        let weights = wet.weights_of(depths) * -(self.normal.dot(up) * self.solid);
        let moment = self.corners.apply(weights) + up * weights.dot(depths).times(0.5);
        tally.displaced.add(self.at, [weights.x + weights.y + weights.z, moment.x, moment.y, moment.z]);
    }

    /// `-h n dA` and its torque, exact for a head that is linear over the triangle.
    #[inline(always)]
    pub fn add_pressure(&self, wet: &WetPart<F>, heads: V3<F>, sum: &mut Uneven) {
        let weights = wet.weights_of(heads) * self.solid;
        let force = self.normal * -weights.sum();
        sum.pressure.add(self.at, Six::new(force, self.normal.cross(self.corners.apply(weights))).to_array());
    }

    #[inline(always)]
    pub fn add_flow(&self, wet: &WetPart<F>, flow: V3<F>, sum: &mut Uneven) {
        let area = self.area * wet.share();
        sum.flow.add(self.at, [area, area * flow.x, area * flow.y, area * flow.z]);
    }

    /// The shadows of the wet faces add up to the waterplane.
    #[inline(always)]
    pub fn add_waterplane(&self, pass: &Pass, wet: &WetPart<F>, up: V3<F>, tally: &mut Tally) {
        let Some([s, t]) = pass.level else { return };
        let (share, weights) = (wet.share(), wet.tripled_weights().times(1.0 / 3.0));
        let s = self.corners.apply_transposed(V3::splat(share, s));
        let t = self.corners.apply_transposed(V3::splat(share, t));
        let shadow = -(self.normal.dot(up) * self.solid);
        let (moment_s, moment_t) = (s.dot(weights), t.dot(weights));
        let over_share = share.at_least(share.splat(1e-6)).inverse();
        let (about_center, about_own) = (shadow * over_share, (shadow * share * share).times(1.0 / 36.0));
        let (s, t) = (s - v3(s.y, s.z, s.x), t - v3(t.y, t.z, t.x));
        let moments = [
            shadow * share,
            shadow * moment_s,
            shadow * moment_t,
            about_center * moment_s * moment_s + about_own * s.dot(s),
            about_center * moment_t * moment_t + about_own * t.dot(t),
            about_center * moment_s * moment_t + about_own * s.dot(t),
        ];
        tally.waterplane.add(self.at, moments);
    }

    /// The part that is in one fluid.
    #[inline(always)]
    pub fn element(&self, pass: &Pass, part: &WetPart<F>, depths: V3<F>) -> Element<F> {
        let (share, weights, normal) = (part.share(), part.tripled_weights(), self.normal);
        let (over_weights, entrained) = (part.over_weights(), entrained(pass, normal));
        let upward = normal.dot(V3::splat(share, pass.surface.normal.into()));
        let depth = depths.dot(weights) * over_weights * entrained.safe_inverse();
        Element {
            normal,
            area: self.area * share,
            arm: self.corners.apply(weights) * over_weights + V3::splat(share, pass.middle),
            upward,
            waves: self.area * share * entrained.sqrt(),
            depth,
        }
    }
}
