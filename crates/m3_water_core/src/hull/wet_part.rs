//! The part of a triangle that is under water, from the depths of its corners.

use crate::base::math::{Real, V3, v3};

/// The surface cuts a tip off one corner. The wet part is that tip, or the whole less the tip.
#[derive(Clone, Copy)]
pub struct WetPart<F> {
    /// 1 where the whole is counted.
    whole: F,
    /// The tip's share of the area, negative where it is dry.
    tip: F,
    /// 1 for the corner that the tip is on.
    is_tip: V3<F>,
    /// The sum of the barycentric coordinates of the tip's three corners.
    tip_corners: V3<F>,
}

impl<F: Real> WetPart<F> {
    #[inline(always)]
    pub fn new(depths: V3<F>) -> Self {
        let one = depths.x.splat(1.0);
        let wet = [depths.x.is_positive(), depths.y.is_positive(), depths.z.is_positive()];
        let mostly = (wet[0] & wet[1]) | (wet[2] & (wet[0] | wet[1]));
        let whole = one.only(mostly);
        let at_tip = [differ::<F>(wet[0], mostly), differ::<F>(wet[1], mostly), differ::<F>(wet[2], mostly)];
        let (is_tip, gaps) =
            (v3(one.only(at_tip[0]), one.only(at_tip[1]), one.only(at_tip[2])), depths.abs());
        // The edge from the tip to each other corner is cut this share of the way along.
        let tip_gap = gaps.dot(is_tip);
        let (least, mut along) = (tip_gap.plus(1e-30), V3::all(one));
        for i in 0..3 {
            along[i] = (tip_gap / (least + gaps[i])).at_least(is_tip[i]);
        }
        let tip = along.x * along.y * along.z;
        let tip_corners = along + is_tip * (-along.sum()).plus(3.0);
        Self { whole, tip: F::select(mostly, -tip, tip), is_tip, tip_corners }
    }

    /// What `new` gives where every corner is wet.
    #[inline(always)]
    pub fn whole(like: F) -> Self {
        let (zero, none) = (like.splat(0.0), V3::all(like.splat(0.0)));
        Self { whole: like.splat(1.0), tip: zero, is_tip: none, tip_corners: none }
    }

    /// Of the area.
    #[inline(always)]
    pub fn share(&self) -> F {
        (self.whole + self.tip).positive_part()
    }

    #[inline(always)]
    pub fn dry_part(&self) -> Self {
        Self { whole: (-self.whole).plus(1.0), tip: -self.tip, ..*self }
    }

    /// The barycentric coordinates of its centre, times three times its share.
    #[inline(always)]
    pub fn tripled_weights(&self) -> V3<F> {
        V3::all(self.whole) + self.tip_corners * self.tip
    }

    /// What makes those add up to 1.
    #[inline(always)]
    pub fn over_weights(&self) -> F {
        self.tip.splat(1.0 / 3.0) / self.share().at_least(self.tip.splat(1e-6))
    }

    /// The mean over the triangle of each barycentric coordinate times a linear function that is `values` at the
    /// corners, and 0 on the waterline and above it.
    #[inline(always)]
    pub fn weights_of(&self, values: V3<F>) -> V3<F> {
        let whole = (values + V3::all(values.x + values.y + values.z)) * self.whole;
        (whole + (self.is_tip + self.tip_corners) * (self.tip * self.is_tip.dot(values))).times(1.0 / 12.0)
    }
}

#[inline(always)]
fn differ<F: Real>(a: F::Mask, b: F::Mask) -> F::Mask {
    (a & !b) | (b & !a)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tip_cut_half_way_along_both_edges_has_a_quarter_of_the_area() {
        let wet = WetPart::new(v3(-1.0_f64, 1.0, -1.0));
        assert_eq!((wet.share(), wet.dry_part().share()), (0.25, 0.75));
        let center = wet.tripled_weights() * wet.over_weights();
        assert!((center - v3(1.0, 4.0, 1.0) * (1.0 / 6.0)).length() < 1e-7);
        // A pyramid of height 1 on a quarter of the triangle.
        assert!((wet.weights_of(v3(-1.0, 1.0, -1.0)).sum() - 1.0 / 12.0).abs() < 1e-7);
    }
}
