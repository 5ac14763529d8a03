//! Cuts triangles at the surface: sums what they displace, and hands their wet and dry parts on for drag.

use glam::Vec3;

use super::element::{Element, Spread};
use crate::{
    base::math::{Lanes, Matrix3, Spatial, V3, v3},
    forces::{
        integrate::accumulator::{Accumulator, Pass, started},
        loads::FAR_BELOW,
    },
    hull::{facet::Facet, wet_part::WetPart},
};

/// A triangle in each of the lanes from `at` on.
pub struct Faces<F> {
    pub at: usize,
    pub corners: Matrix3<F>,
    pub facet: Facet<F>,
    /// 1 where it bounds a solid, and 1 where it takes drag, as all but a lid do; else 0.
    pub solid: F,
    pub skin: F,
    pub is_coarse: bool,
    /// If it is known for them all.
    pub wind: Option<V3<F>>,
}

/// The water at their corners.
pub struct CornerWater<F> {
    depths: V3<F>,
    /// Of the cones, on a plane.
    apex: Vec3,
    sampled: Option<SampledWater<F>>,
}

pub struct SampledWater<F> {
    pub heads: V3<F>,
    /// The mean of the corners'.
    pub flow: V3<F>,
}

impl<F: Lanes> CornerWater<F> {
    #[inline(always)]
    pub fn on_plane(pass: &Pass<'_>, corners: &Matrix3<F>, apex: Vec3) -> Self {
        Self { depths: pass.surface.splat(corners.0[0].x).depths_at(corners), apex, sampled: None }
    }

    /// A layer's top is a surface of equal pressure, so the waves move it less the deeper it is.
    #[inline(always)]
    pub fn sampled(mut depths: V3<F>, mut water: SampledWater<F>, layer_depth: Option<f32>) -> Self {
        if let Some(top) = layer_depth {
            water.heads -= V3::all(depths.x.splat(top));
            depths = water.heads;
        }
        Self { depths, apex: Vec3::ZERO, sampled: Some(water) }
    }
}

impl<F: Lanes> Faces<F> {
    #[inline(always)]
    pub fn add(&self, pass: &Pass<'_>, water: &CornerWater<F>, sums: &mut Accumulator) {
        let (depths, zero) = (water.depths, self.skin.splat(0.0));
        let deepest = depths.largest();
        sums.note_depth(self.at, F::select(self.skin.is_positive(), deepest, zero.splat(FAR_BELOW)));
        if let Some(sinking) = pass.sinking(zero) {
            let sinking = sinking.depths_at(&self.corners);
            self.displace(pass, &WetPart::new(depths + sinking), water, sinking, sums);
        }
        let mut spread = None;
        if self.is_coarse {
            spread = Some(Spread::new(
                &self.corners,
                self.facet.normal,
                V3::splat(zero, (pass.motion.angular - pass.water.unwrap_or_default().spin).into()),
                V3::splat(zero, pass.surface.normal.into()),
            ));
        }
        // A whole face is a cut one with the divisions compiled away.
        let whole = WetPart::whole(zero);
        let dry = if !F::any(deepest.is_positive()) {
            pass.air.is_some().then_some(self.element(&whole, spread.as_ref()))
        } else if !F::any(!depths.least().is_positive()) {
            self.soak(pass, &whole, water, spread.as_ref(), sums);
            None
        } else {
            let wet = WetPart::new(depths);
            self.soak(pass, &wet, water, spread.as_ref(), sums);
            pass.air.is_some().then_some(self.element(&wet.dry_part(), spread.as_ref()))
        };
        if let (Some(element), Some(air), true) = (dry, &pass.air, F::any(self.skin.is_positive())) {
            let wind = if let Some(wind) = self.wind { wind } else { pass.wind_at(air, element.center, 0.0) };
            element.resist(pass, air, wind, None, self.at, sums);
        }
    }

    #[inline(always)]
    fn soak(
        &self,
        pass: &Pass<'_>,
        wet: &WetPart<F>,
        water: &CornerWater<F>,
        spread: Option<&Spread<F>>,
        sums: &mut Accumulator,
    ) {
        let (Some(fluid), zero) = (&pass.water, self.skin.splat(0.0)) else { return };
        if pass.ahead.is_none() {
            self.displace(pass, wet, water, V3::all(zero.nothing()), sums);
        }
        if !F::any(self.skin.is_positive()) {
            return;
        }
        let (element, mut flow) = (self.element(wet, spread), V3::splat(zero, fluid.flow.into()));
        if let Some(sampled) = &water.sampled {
            let V3 { x, y, z } = sampled.flow * element.area;
            started(&mut sums.sampled).flow.add(self.at, [element.area, x, y, z]);
            flow = sampled.flow;
        }
        let depth = water.depths.dot(wet.tripled_weights()) * wet.over_weights();
        element.resist(pass, fluid, flow, Some(depth), self.at, sums);
    }

    #[inline(always)]
    fn element<'r>(&'r self, part: &WetPart<F>, spread: Option<&'r Spread<F>>) -> Element<'r, F> {
        let share = part.share();
        let center = self.corners.apply(part.tripled_weights()) * part.over_weights();
        Element { facet: &self.facet, area: self.facet.area * self.skin * share, share, center, spread }
    }

    /// `part` is what is wet once each corner has sunk by `sinking`.
    #[inline(always)]
    fn displace(
        &self,
        pass: &Pass<'_>,
        part: &WetPart<F>,
        water: &CornerWater<F>,
        sinking: V3<F>,
        sums: &mut Accumulator,
    ) {
        let Self { at, corners, facet: Facet { normal, .. }, .. } = *self;
        let area = self.facet.area * self.solid;
        let up = V3::splat(area, pass.ahead.unwrap_or(pass.surface).normal.into());
        let shadow = -(normal.dot(up) * area);
        if let Some(sampled) = &water.sampled {
            // The volume as columns up to the surface, and `-h n dA`, which is exact for a head that is linear.
            let depths = water.depths + sinking;
            let columns = part.weights_of(depths) * shadow;
            let moment = corners.apply(columns) + up * columns.dot(depths).times(0.5);
            sums.displaced.add(at, [columns.sum(), moment.x, moment.y, moment.z]);
            let heads = part.weights_of(sampled.heads + sinking) * area;
            let pressure = Spatial::new(normal * -heads.sum(), normal.cross(corners.apply(heads)));
            started(&mut sums.sampled).pressure.add(at, pressure.to_array());
        } else {
            // Three times each cone's volume, and that times the sum of its base's corners.
            let cone = normal.dot(corners.0[0] - V3::splat(area, water.apex)) * area;
            let moment = corners.apply(part.tripled_weights()) * cone;
            sums.displaced.add(at, [cone * part.share(), moment.x, moment.y, moment.z]);
        }
        if let Some(level) = pass.level {
            sums.waterplane.add(at, self.shadow_moments(part, shadow, level));
        }
    }

    /// The shadows of the wet faces add up to the waterplane.
    #[inline(always)]
    fn shadow_moments(&self, part: &WetPart<F>, shadow: F, [s, t]: [Vec3; 2]) -> [F; 6] {
        let share = part.share();
        let weights = part.tripled_weights().times(1.0 / 3.0);
        let s = self.corners.apply_transposed(V3::splat(share, s));
        let t = self.corners.apply_transposed(V3::splat(share, t));
        let (moment_s, moment_t) = (s.dot(weights), t.dot(weights));
        let about_center = shadow * part.over_weights().times(3.0);
        let about_own = (shadow * share * share).times(1.0 / 36.0);
        let (s, t) = (s - v3(s.y, s.z, s.x), t - v3(t.y, t.z, t.x));
        [
            shadow * share,
            shadow * moment_s,
            shadow * moment_t,
            about_center * moment_s * moment_s + about_own * s.dot(s),
            about_center * moment_t * moment_t + about_own * t.dot(t),
            about_center * moment_s * moment_t + about_own * s.dot(t),
        ]
    }
}
