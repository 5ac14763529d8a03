//! The second stage: what each body is in. Most get a `Bath`, one plane with one flow, however the water moves; the
//! rest are left to `Placed`, which hands out their waters piece by piece.

mod bath;
mod lookup;
mod placed;

use glam::{DVec3, Vec3};

use self::bath::footprint;
pub use self::{
    lookup::{Lookup, Whereabouts},
    placed::{Placed, Wetting},
};
use super::{
    body::Body,
    floater::Kind,
    gather::{BodyBlock, Members},
    loads::Bath,
};
use crate::{
    base::math::{BLOCK, Lanes, Lanewise, SetBits, Spatial, V3, outlined},
    medium::{Fit, Footprint, Occupancy, WaterPlane},
};

/// The fluids at a block of bodies. Each `u32` has a bit for each lane.
pub struct Surroundings<F> {
    pub bath: Bath<F>,
    /// The mean over each body, in its axes.
    pub wind: V3<F>,
    /// The lanes that `bath` serves, the dry ones among them.
    pub planar: u32,
    /// Where the surface moves or the pressure is uneven.
    pub uneven: u32,
    /// Where the wind must be sampled.
    pub uneven_wind: u32,
    pub gusty: u32,
}

impl<F: Lanes> Surroundings<F> {
    /// As the first look left them, in still air.
    #[inline(always)]
    pub fn flat(body: &Body<F>, found: &Whereabouts<F>) -> Self {
        Self {
            bath: Bath::flat(body, found.normal, found.depth, found.flow, found.density),
            wind: V3::all(body.mass.splat(0.0)),
            planar: !found.mixed,
            uneven: 0,
            uneven_wind: 0,
            gusty: 0,
        }
    }
}

/// Takes the closer look that some lanes need.
#[inline(always)]
pub fn locate<F: Lanes>(
    lookup: &Lookup<'_>,
    members: &Members<'_>,
    block: &BodyBlock<F>,
    found: &mut Whereabouts<F>,
    around: &mut Surroundings<F>,
) {
    let (body, Surroundings { planar, bath, .. }) = (&block.body, &mut *around);
    members.upcoming.fetch::<F>(2);
    if found.mixed | found.on_waves | found.rising != 0 {
        around.uneven = outlined!(body.mass, describe_water(lookup, members, body, found, planar, bath));
    }
    if F::any(block.coefficients.air_density(lookup.ambient).is_positive()) {
        outlined!(body.mass, describe_wind(lookup, members, block, around));
    }
}

/// Settles the mixed lanes, and fits planes to uneven water. Returns the lanes that have such a plane.
#[inline(always)]
fn describe_water<F: Lanes>(
    lookup: &Lookup<'_>,
    members: &Members<'_>,
    body: &Body<F>,
    found: &mut Whereabouts<F>,
    planar: &mut u32,
    bath: &mut Bath<F>,
) -> u32 {
    let zero = body.mass.splat(0.0);
    let offsets = body.offset_of(body.shape.centroid);
    let footprint = footprint(body, members.kind);
    let mut plane = WaterPlane::none(zero);
    let mut with_relief = 0;
    for lane in SetBits(found.mixed) {
        let alone = body.lane(lane);
        let placed = Placed::new(lookup, members, found, &alone, lane);
        let occupancy = placed.occupancy();
        found.settle(lane, occupancy);
        let Occupancy::Water(water, cover) = occupancy else {
            *planar |= u32::from(matches!(occupancy, Occupancy::Air)) << lane;
            continue;
        };
        let local = placed.local_water(water, cover);
        found.describe(lane, &local, lookup.medium.surface_from(water, placed.state.position.into()));
        *planar |= u32::from(placed.may_be_planar(&local)) << lane;
        if local.has_relief() && *planar >> lane & 1 != 0 {
            plane.set_lane(lane, &placed.plane_at_centroid(&local));
            with_relief |= 1 << lane;
        }
    }
    *bath = Bath::flat(body, found.normal, found.depth, found.flow, found.density);

    let rise = found.normal * found.rise;
    let flat = WaterPlane {
        fall: found.normal,
        depth: found.depth - found.normal.dot(offsets),
        flow: found.flow,
        surface_motion: Spatial::new(rise, V3::all(zero)),
        ..WaterPlane::none(zero)
    };
    plane.blend(zero.mask(!with_relief), &flat);
    if found.on_waves != 0 {
        let Fit { served, moving } = fit_waves(lookup, members, found, offsets, &footprint, &mut plane);
        *planar &= served;
        found.unsteady &= moving | found.mixed;
        found.on_waves &= moving;
    }
    let uneven = found.on_waves | found.rising | with_relief;
    if uneven != 0 {
        bath.blend(zero.mask(uneven), &Bath::fitted(body, &plane, found.density));
    }
    uneven
}

/// A sea at a time. A plane serves the lanes that have no waves.
#[inline(always)]
fn fit_waves<F: Lanes>(
    lookup: &Lookup<'_>,
    members: &Members<'_>,
    found: &Whereabouts<F>,
    offsets: V3<F>,
    footprint: &Footprint<F>,
    plane: &mut WaterPlane<F>,
) -> Fit {
    let mut centroids = [DVec3::ZERO; BLOCK];
    for lane in SetBits(found.on_waves) {
        centroids[lane] =
            DVec3::from(members.states[lane].position) + Vec3::from(offsets.lane(lane)).as_dvec3();
    }
    let (mut waiting, mut all) = (found.on_waves, Fit { served: !found.on_waves, moving: 0 });
    while let Some(Some(water)) = SetBits(waiting).next().map(|first| found.water(first)) {
        let lanes = SetBits(waiting)
            .filter(|&lane| found.water(lane) == Some(water))
            .fold(0, |all, lane| all | 1 << lane);
        let mut fitted = *plane;
        let fit =
            lookup.medium.fit_waves((water, lanes), (&centroids, &members.trails), footprint, &mut fitted);
        all = Fit { served: all.served | fit.served & lanes, moving: all.moving | fit.moving & lanes };
        plane.blend(offsets.x.mask(lanes & fit.moving), &fitted);
        waiting &= !lanes;
    }
    all
}

#[inline(always)]
fn describe_wind<F: Lanes>(
    lookup: &Lookup<'_>,
    members: &Members<'_>,
    block: &BodyBlock<F>,
    around: &mut Surroundings<F>,
) {
    let body = &block.body;
    let feels_air = block.coefficients.air.is_positive();
    let mut wind = V3::splat(body.mass, lookup.background_wind.velocity);
    around.gusty = if lookup.background_wind.is_gusty { F::bits(feels_air) } else { 0 };
    if lookup.medium.has_varying_wind() {
        let offsets = body.offset_of(body.shape.middle);
        for lane in SetBits(members.active & F::bits(feels_air)) {
            let center =
                DVec3::from(members.states[lane].position) + Vec3::from(offsets.lane(lane)).as_dvec3();
            let mean = lookup.mean_wind(center, body.shape.radius.lane(lane));
            wind.set_lane(lane, &mean.velocity.into());
            around.gusty |= u32::from(mean.is_gusty) << lane;
            // Pressure on a ball has no lever, so its mean wind serves.
            let is_uneven = (mean.has_edges || mean.has_gust_fronts) && members.kind != Kind::Sphere;
            around.uneven_wind |= u32::from(is_uneven) << lane;
        }
    }
    around.wind = body.axes.apply_transposed(wind.only(feels_air));
}
