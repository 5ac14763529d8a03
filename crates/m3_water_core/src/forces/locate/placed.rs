//! One body among its waters and winds, for whatever works a body at a time.

use arrayvec::ArrayVec;
use glam::{DVec3, Mat3, Vec3};

use super::{
    bath::footprint,
    lookup::{Lookup, Whereabouts, local_surface},
};
use crate::{
    base::math::{Lanes, Lanewise, V3},
    forces::{
        body::{Ambient, Body},
        floater::Floater,
        gather::Members,
        loads::Bath,
        state::{Channel, m3FloaterState},
    },
    medium::{
        Aboard, Column, FlatWater, LocalWater, LocalWind, Occupancy, OrientedBox, Piece, Reach, Sampler,
        Spacing, WATER_DENSITY, Wall, WaterPlane, WaterRef,
    },
};

/// Points are in the body's axes, from the middle of its hull, unless they are called arms.
pub struct Placed<'r, 'a> {
    lookup: &'r Lookup<'a>,
    pub ambient: &'r Ambient,
    pub state: &'a m3FloaterState,
    pub floater: &'a Floater,
    pub channel: Channel<'a>,
    pub body: &'r Body<f32>,
    /// The middle of the hull, in the world.
    pub center: DVec3,
    hull_is_in: Occupancy,
    /// Whether the fittings may be in other water than the hull.
    is_mixed: bool,
    /// The density of the bilge, if it is aboard a boat.
    aboard: Option<f32>,
    /// What its own wake is known by.
    trail: u32,
}

/// A convex piece of space with one water in it, or with air alone. No two overlap.
pub struct Wetting<'r> {
    pub water: Option<&'r LocalWater<'r>>,
    /// `None` for a state's `localWater`, or a bilge.
    pub id: Option<WaterRef>,
    pub walls: &'r [Wall],
    /// Whether it reaches up to a top that another water stands on.
    pub meets_cover: bool,
}

impl<'r, 'a> Placed<'r, 'a> {
    #[inline(always)]
    pub fn new<F: Lanes>(
        lookup: &'r Lookup<'a>,
        members: &Members<'a>,
        found: &Whereabouts<F>,
        body: &'r Body<f32>,
        lane: usize,
    ) -> Self {
        let state = members.states[lane];
        let hull_is_in = match found.water(lane) {
            _ if found.divided >> lane & 1 != 0 => Occupancy::Divided,
            Some(water) => Occupancy::Water(water, found.covers[lane]),
            None => Occupancy::Air,
        };
        Self {
            lookup,
            ambient: lookup.ambient,
            state,
            floater: members.floaters[lane],
            channel: members.channel(lane),
            body,
            center: DVec3::from(state.position) + Vec3::from(body.offset_of(body.shape.middle)).as_dvec3(),
            hull_is_in,
            trail: members.trails[lane],
            is_mixed: found.mixed >> lane & 1 != 0,
            aboard: (found.aboard >> lane & 1 != 0).then(|| found.density.lane(lane)),
        }
    }

    #[inline]
    pub fn axes(&self) -> Mat3 {
        self.body.axes.into()
    }

    #[inline]
    pub fn scale(&self) -> DVec3 {
        self.state.scale.into()
    }

    /// A point of the body's frame.
    #[inline]
    pub fn about_middle(&self, point: DVec3) -> DVec3 {
        (point - self.floater.extent.center.as_dvec3()) * self.scale()
    }

    pub fn in_world(&self, point: DVec3) -> DVec3 {
        self.center + self.axes().as_dmat3() * point
    }

    pub fn arm_in_world(&self, arm: V3<f32>) -> DVec3 {
        self.in_world(Vec3::from(arm - self.body.shape.middle).as_dvec3())
    }

    pub fn time(&self) -> f64 {
        self.lookup.medium.time
    }

    pub(super) fn occupancy(&self) -> Occupancy {
        let bounds = self.hull_box();
        match self.lookup.medium.occupancy(&self.reach(&bounds), &bounds) {
            Occupancy::Water(water, _) if self.is_aground(water, &bounds) => Occupancy::Air,
            occupancy => occupancy,
        }
    }

    fn is_aground(&self, water: WaterRef, bounds: &OrientedBox) -> bool {
        self.lookup.is_living && self.lookup.medium.is_aground(water, self.center, bounds.radius)
    }

    /// A flat sheet's bounds get some thickness, so that they have room in them.
    fn hull_box(&self) -> OrientedBox {
        let shape = &self.body.shape;
        let half = Vec3::from(shape.half).max(Vec3::splat(1e-3 * shape.radius));
        OrientedBox { arms: self.axes().mul_diagonal_scale(half), radius: 1.0001 * shape.radius }
    }

    fn outer_box(&self) -> OrientedBox {
        let half = 1.001 * self.floater.outer_half * Vec3::from(self.state.scale).abs()
            + 1e-3 * self.body.shape.radius;
        OrientedBox { arms: self.axes().mul_diagonal_scale(half), radius: half.length() }
    }

    fn reach(&self, bounds: &OrientedBox) -> Reach {
        let travel = self.lookup.travel(self.state, self.body.shape.reach);
        self.lookup.reach(self.state, self.floater, self.center, bounds.half(), travel)
    }

    #[inline]
    pub(super) fn local_water(&self, water: WaterRef, cover: f32) -> LocalWater<'a> {
        self.water_within(water, cover, self.body.shape.radius)
    }

    #[inline]
    fn water_within(&self, water: WaterRef, cover: f32, radius: f32) -> LocalWater<'a> {
        let mut local = self.lookup.medium.local_water(water, self.center, radius);
        local.cover = cover;
        self.lookup
            .medium
            .add_wakes(water, &mut local, self.trail, || self.body.shape.spread.in_axes(&self.body.axes));
        local
    }

    /// Visits the pieces that together hold the hull.
    pub fn around_hull(&self, visit: &mut dyn FnMut(&Wetting<'_>)) {
        self.visit(self.hull_is_in, &self.hull_box(), self.floater.probes.is_some(), visit);
    }

    /// The same for the hull with its fittings.
    pub fn around_fittings(&self, visit: &mut dyn FnMut(&Wetting<'_>)) {
        let occupancy = if self.is_mixed { Occupancy::Divided } else { self.hull_is_in };
        self.visit(occupancy, &self.outer_box(), true, visit);
    }

    /// Probes and fittings cross a wall gradually, so they count as things that poke out of the bounds.
    fn visit(
        &self,
        occupancy: Occupancy,
        bounds: &OrientedBox,
        pokes_out: bool,
        visit: &mut dyn FnMut(&Wetting<'_>),
    ) {
        let whole = Wetting { water: None, id: None, walls: &[], meets_cover: false };
        if self.aboard.is_some() || self.state.has_local_water() {
            return visit(&Wetting { water: self.own_water().as_ref(), ..whole });
        }
        match occupancy {
            Occupancy::Air => visit(&whole),
            Occupancy::Water(id, cover) => {
                visit(&Wetting {
                    water: Some(&self.water_within(id, cover, bounds.radius)),
                    id: Some(id),
                    ..whole
                });
            }
            Occupancy::Divided => {
                self.lookup.medium.divide(&self.reach(bounds), bounds, &mut |piece: &Piece<'_>| {
                    let to_body = self.axes().transpose();
                    let turn = |wall: &Wall| Wall { normal: to_body * wall.normal, ..*wall };
                    let walls = if pokes_out { piece.all_walls } else { piece.walls };
                    let walls: ArrayVec<Wall, { Wall::MOST }> = walls.iter().map(turn).collect();
                    let id = piece.water.filter(|&id| !self.is_aground(id, bounds));
                    let water = id.map(|id| match piece.inner_surface {
                        Some(floor) => self.lookup.medium.water_under(id, self.center, floor),
                        None => self.water_within(id, piece.cover, bounds.radius),
                    });
                    visit(&Wetting {
                        water: water.as_ref(),
                        id,
                        walls: &walls,
                        meets_cover: piece.meets_cover,
                    });
                })
            }
        }
    }

    /// That of a bilge, or of the state.
    #[inline(never)]
    fn own_water(&self) -> Option<LocalWater<'a>> {
        let Some(density) = self.aboard else {
            let surface = local_surface(self.state, self.center);
            return Some(LocalWater::from_plane(self.center, surface, self.state.local_water.density));
        };
        let Aboard::Bilge(mut surface) = self.lookup.aboard(self.state, self.floater)? else { return None };
        surface.depth -= surface.normal.dot((self.center - DVec3::from(self.state.position)).as_vec3());
        Some(LocalWater::from_plane(self.center, surface, density))
    }

    /// Whether the water that it is near is also at a point, by an arm.
    pub fn is_water_at(&self, arm: V3<f32>) -> bool {
        let mut is_there = self.aboard.is_some() || self.state.has_local_water();
        let only = self.lookup.water_of(self.floater);
        self.lookup.medium.sample_some_water(
            only,
            self.time(),
            &[self.arm_in_world(arm).into()],
            |_, sample| {
                is_there |= sample.is_over_floor();
            },
        );
        is_there
    }

    /// Whether one plane and one density may serve for the whole hull, if the waves allow.
    pub(super) fn may_be_planar(&self, water: &LocalWater<'_>) -> bool {
        matches!(water.layers(), [only] if only.viscosity == 0.0 && only.extra_drag == 0.0)
            && 2.0 * self.body.shape.radius <= water.relief_spacing()
    }

    /// Without the waves.
    pub(super) fn plane_at_centroid(&self, water: &LocalWater<'_>) -> WaterPlane<f32> {
        let (body, shape) = (self.body, &self.body.shape);
        let up = body.axes.apply_transposed(water.up().into());
        let upright = shape.spread.apply(up).dot(up).max(0.0);
        let reach = (shape.spread.trace() - upright).max(0.0).sqrt();
        let offset = body.axes.apply(shape.centroid - shape.middle);
        let mut plane = water.plane_at(offset.into(), reach, (12.0 * upright).sqrt());
        plane.depth += water.cover;
        plane
    }

    /// The still water as a plane, for one that is flat or that will be sampled.
    #[inline(never)]
    pub fn still_bath(&self, water: &LocalWater<'_>) -> Bath<f32> {
        let FlatWater { normal, depth, flow, rise } = water.surface();
        let at_origin = depth + water.cover + normal.dot(self.body.offset_of(self.body.shape.middle).into());
        let mut bath =
            Bath::flat(self.body, normal.into(), at_origin, flow.into(), water.layers()[0].density);
        bath.surface_motion.linear = bath.surface.normal * rise;
        bath
    }

    /// An uneven water as a plane, if one serves.
    #[inline(never)]
    pub fn fitted_bath(&self, water: &LocalWater<'_>, id: WaterRef) -> Option<Bath<f32>> {
        let mut plane = self.may_be_planar(water).then(|| self.plane_at_centroid(water))?;
        let footprint = footprint(self.body, self.floater.form);
        let centroid = self.arm_in_world(self.body.shape.centroid);
        let mut fit =
            || self.lookup.medium.fit_waves((id, 1), (&[centroid], &[self.trail]), &footprint, &mut plane);
        let serves = !water.has_waves() || fit().served & 1 != 0;
        serves.then(|| Bath::fitted(self.body, &plane, water.layers()[0].density))
    }

    /// For a top that another water stands on: the density of that, if there is any.
    #[inline(never)]
    pub fn density_over(&self, water: &LocalWater<'_>, depth: f32) -> Option<f32> {
        let up = water.up().as_dvec3();
        self.lookup.medium.density_on(self.center + up * f64::from(depth), up)
    }

    /// Gives `note` the water at each of some points, as a query would find it.
    #[inline]
    pub fn sound(
        &self,
        water: &LocalWater<'_>,
        points: impl Iterator<Item = Vec3>,
        mut note: impl FnMut(Column<f32>),
    ) {
        if let Some(FlatWater { normal, depth, flow, .. }) = water.flat() {
            let [normal, velocity] =
                [normal, flow].map(|vector| self.body.axes.apply_transposed(vector.into()));
            for depth in points.map(|point| depth - normal.dot(point.into())) {
                note(Column { depth, head: depth, velocity });
            }
        } else {
            let mut sampler = Sampler::new(water, self.axes());
            sampler.prepare(&Spacing::EXACT);
            sampler.sample_each(&mut { points }, &mut note);
        }
    }

    pub fn column_at(&self, water: &LocalWater<'_>, point: Vec3) -> Column<f32> {
        let mut found = Column::default();
        self.sound(water, std::iter::once(point), |column| found = column);
        found
    }

    /// The point of the surface over or under `arm`, if a water is near, and the flow there.
    pub fn surface_over(&self, arm: V3<f32>) -> (V3<f32>, V3<f32>) {
        let (body, point) = (self.body, Vec3::from(arm - self.body.shape.middle));
        let mut found = (arm, V3::default());
        self.in_nearest_water(point, &mut |water| {
            let Column { depth, velocity, .. } = self.column_at(water, point);
            // A body that came through a side or a floor crossed where it is.
            let is_near = depth < body.shape.reach + body.velocity.length() * self.ambient.dt;
            let rise = body.axes.apply_transposed(water.up().into()) * if is_near { depth } else { 0.0 };
            found = (arm + rise, velocity);
        });
        found
    }

    /// Visits waters round the hull, each nearer to a point than the last.
    pub fn in_nearest_water(&self, point: Vec3, visit: &mut dyn FnMut(&LocalWater<'_>)) {
        let mut least = f32::INFINITY;
        self.around_hull(&mut |wetting| {
            let outside = wetting.walls.iter().map(|wall| wall.height_of(point)).fold(0.0, f32::max);
            if let Some(water) = wetting.water.filter(|_| outside < least) {
                least = outside;
                visit(water);
            }
        });
    }

    /// Of the water over or under the body, or of fresh water if there is none.
    #[inline(never)]
    pub fn density_below(&self) -> f32 {
        let (medium, mut density) = (self.lookup.medium, WATER_DENSITY);
        medium.sample_some_water(
            self.lookup.water_of(self.floater),
            medium.time,
            &[self.center.into()],
            |_, sample| {
                density = if sample.has_water { sample.density } else { density };
            },
        );
        density
    }

    /// About the middle of the hull, in the world's axes.
    #[inline(never)]
    pub fn local_wind(&self) -> LocalWind<'a> {
        self.lookup.medium.local_wind(self.center, self.outer_box().radius, self.time())
    }
}
