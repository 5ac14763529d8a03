//! One water as a body sees it: in floats, about the body, at the world's time.

use glam::{DVec3, Vec3};

use super::{
    Calm, Medium, Wall, WaterPlane, WaterRef,
    banks::Banks,
    flow_profile,
    frame::Bounds,
    m3WaterLayer,
    site::{Basin, Column, Site},
    wakes::Ripple,
    water::Water,
    wave_kernel::SeaState,
};
use crate::base::{
    algebra::{Spatial, Sym3},
    lanes::{Lanes, Real, outlined},
    vector::V3,
};

/// A plane surface over a uniform flow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlatWater {
    /// Out of the water, of unit length.
    pub normal: Vec3,
    /// Of the point that the water was asked about.
    pub depth: f32,
    pub flow: Vec3,
    /// How fast the surface moves along its normal, m/s.
    pub rise: f32,
}

impl From<FlatWater> for WaterPlane<f32> {
    fn from(FlatWater { normal, depth, flow, rise }: FlatWater) -> Self {
        let surface_motion = Spatial::new((normal * rise).into(), V3::default());
        Self { fall: normal.into(), depth, flow: flow.into(), surface_motion, ..Self::none(0.0) }
    }
}

pub struct LocalWater<'a> {
    center: DVec3,
    /// The still surface.
    surface: FlatWater,
    /// The one layer of a water that lists none.
    plain: [m3WaterLayer; 1],
    layers: &'a [m3WaterLayer],
    /// Of other water that stands on it, m. Depths are from the top of that.
    pub cover: f32,
    /// `None` if it is flat, waves aside.
    relief: Option<Relief<'a>>,
    sea: Option<SeaState<'a>>,
    pub(super) ripple: Option<Ripple>,
}

struct Relief<'a> {
    site: Site<'a>,
    /// How far apart samples may be, m, for straight lines between them to follow it.
    spacing: f32,
}

impl Medium {
    /// The still surface of a live water, as seen from `point`.
    pub fn surface_from(&self, water: WaterRef, point: DVec3) -> FlatWater {
        self.basin(water).surface_from(point)
    }

    /// The same under the floor of a dry region, which is then its surface. `floor` is from `center`.
    pub fn water_under(&self, water: WaterRef, center: DVec3, floor: Wall) -> LocalWater<'_> {
        let basin = self.basin(water);
        let open = basin.surface_from(center);
        let flow = open.flow.reject_from_normalized(floor.normal);
        let surface = FlatWater { normal: floor.normal, depth: floor.offset, flow, rise: 0.0 };
        LocalWater::from_plane(center, surface, basin.density_at(open.depth - floor.offset))
    }

    /// Lets a body feel the wakes of the water that `local` is, but for that of its own `trail`. `spread` gives the mean
    /// of `r r'` over the body.
    #[inline]
    pub fn add_wakes(
        &self,
        water: WaterRef,
        local: &mut LocalWater<'_>,
        trail: u32,
        spread: impl FnOnce() -> Sym3<f32>,
    ) {
        if self.has_living_water() && self.basin(water).has_rings() {
            local.ripple =
                self.ripple_on(self.basin(water), local.center, &spread(), local.surface.depth, trail);
        }
    }

    /// `water` about `center`, for points up to `radius` from it, without its wakes. It must be alive.
    pub fn local_water(&self, water: WaterRef, center: DVec3, radius: f32) -> LocalWater<'_> {
        let basin = self.basin(water);
        let mut local = LocalWater::from_plane(center, basin.surface_from(center), basin.density_at(0.0));
        let mut stirred = f32::INFINITY;
        self.currents.visit(&Bounds::about(center, DVec3::splat(radius.into())), |_, current| {
            if current.is_abreast(center, radius) {
                stirred = stirred.min(current.spacing_needed());
            }
        });
        let has_currents = stirred < f32::INFINITY;
        if has_currents || matches!(basin, Basin::Water(water) if water.has_relief()) {
            let mut site = self.site(basin, center, self.time);
            site.has_currents = has_currents;
            local.relief =
                Some(Relief { site, spacing: stirred.min(basin.relief_spacing(center, radius.into())) });
        }
        if let Basin::Water(water) = basin {
            local.layers = water.distinct_layers();
            if local.relief.is_some() || water.has_waves_within(local.surface.depth, radius) {
                local.sea = self.sea_state(basin, self.time).filter(|sea| !sea.is_sheltered_at(center));
            }
        }
        local
    }
}

impl Water {
    /// The still surface, as seen from `height` over it.
    #[inline(always)]
    pub(super) fn surface_over(&self, height: f64) -> FlatWater {
        let flow = self.flow_at(height - self.extent.lower.y, -height);
        FlatWater { normal: self.frame.up().as_vec3(), depth: -height as f32, flow, rise: self.rise_rate() }
    }
}

impl<'a> LocalWater<'a> {
    #[inline]
    pub fn from_plane(center: DVec3, surface: FlatWater, density: f32) -> Self {
        let plain = [m3WaterLayer::plain(density)];
        Self { center, surface, plain, layers: &[], cover: 0.0, relief: None, sea: None, ripple: None }
    }

    #[inline]
    pub fn center(&self) -> DVec3 {
        self.center
    }

    /// The still surface, with no cover.
    #[inline]
    pub fn surface(&self) -> FlatWater {
        self.surface
    }

    /// At least one.
    #[inline]
    pub fn layers(&self) -> &[m3WaterLayer] {
        if self.layers.is_empty() { &self.plain } else { self.layers }
    }

    /// The water as a plane, if it is exactly one within the radius.
    #[inline]
    pub fn flat(&self) -> Option<FlatWater> {
        let is_flat = self.relief.is_none() && !self.has_waves();
        is_flat.then_some(FlatWater { depth: self.surface.depth + self.cover, ..self.surface })
    }

    /// The axis that depths are measured along.
    #[inline]
    pub fn up(&self) -> Vec3 {
        self.surface.normal
    }

    #[inline]
    pub fn has_waves(&self) -> bool {
        self.sea.is_some() || self.ripple.is_some()
    }

    #[inline]
    pub fn has_relief(&self) -> bool {
        self.relief.is_some()
    }

    #[inline]
    pub(super) fn sea(&self) -> Option<SeaState<'a>> {
        self.sea
    }

    /// Whether it stays as it is while the clock runs.
    #[inline]
    pub fn is_steady(&self) -> bool {
        self.sea.is_none_or(|sea| sea.root_gravity == 0.0)
            && self.ripple.is_none()
            && self.relief.as_ref().is_none_or(|relief| relief.site.is_steady())
    }

    /// How far apart samples may be, m, for straight lines between them to follow all but its waves.
    #[inline]
    pub fn relief_spacing(&self) -> f32 {
        self.relief.as_ref().map_or(f32::INFINITY, |relief| relief.spacing)
    }

    /// The same with its waves, to about 3 percent of their height.
    pub fn spacing_needed(&self) -> f32 {
        self.relief_spacing().min(self.sea.map_or(f32::INFINITY, |state| state.sea.spacing_needed))
    }

    /// All but its waves and its cover, for a thing `height` tall whose middle is at `offset`, over about `reach`.
    pub fn plane_at(&self, offset: Vec3, reach: f32, height: f32) -> WaterPlane<f32> {
        match &self.relief {
            Some(Relief { site, .. }) => {
                site.plane_at(self.center + offset.as_dvec3(), reach.into(), height.into())
            }
            None => FlatWater { depth: self.surface.depth - self.up().dot(offset), ..self.surface }.into(),
        }
    }

    /// Replaces the first `used` lanes of the still water at `offsets`, if it has any relief.
    #[inline(always)]
    pub(super) fn sample_relief<F: Lanes>(&self, offsets: V3<F>, used: usize, columns: &mut Column<F>) {
        if let Some(Relief { site, .. }) = &self.relief {
            let mut own = *columns;
            outlined!(offsets.x, site.sample(self.center, offsets, used, &mut own));
            *columns = own;
        }
    }
}

impl Calm {
    /// Whether its waves matter within `radius` of the point that it was asked about.
    #[inline(always)]
    pub fn has_waves_within(&self, radius: f32) -> bool {
        self.has_waves_at(self.surface.depth - radius)
    }

    /// The same at a depth under the still surface.
    #[inline(always)]
    pub fn has_waves_at<F: Real>(&self, depth: F) -> F::Mask {
        depth.splat(self.crest).is_positive() & depth.lt(depth.splat(self.felt_depth))
    }

    /// Whether a crest could come within `distance` of a point at this depth.
    #[inline(always)]
    pub fn is_near<F: Real>(&self, depth: F, distance: F) -> F::Mask {
        (depth + distance).plus(self.crest).is_positive()
    }
}

impl Basin<'_> {
    /// Within `radius` of `center`, currents and waves aside.
    pub(super) fn relief_spacing(&self, center: DVec3, radius: f64) -> f32 {
        let Self::Water(water) = self else { return f32::INFINITY };
        let mut spacing = f32::INFINITY;
        if let Banks::River(river) = &water.banks {
            spacing =
                river.spacing_needed(&Bounds::about(water.frame.local(center), DVec3::splat(radius))) as f32;
        }
        let grids = [
            water.ocean.as_ref().map(|ocean| ocean.spacing_needed()),
            water.flow_map.as_ref().map(|map| map.lattice.cell()),
            Some(flow_profile::spacing_needed(&water.life.profile)),
        ];
        grids.into_iter().flatten().fold(spacing, f32::min)
    }
}
