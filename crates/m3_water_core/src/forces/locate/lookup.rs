//! The first look at each body's place, by a cube about its origin. It settles most bodies.

use std::cell::Cell;

use glam::{DVec3, Vec3};

use crate::{
    base::{
        ids::{Id, m3DryRegionId, m3WaterId, m3WaterVolumeId},
        math::{BLOCK, Lanes, Lanewise, SetBits, V3, outlined},
    },
    forces::{
        body::Ambient,
        floater::{Floater, Kind},
        gather::{Members, Sweep},
        loads::FAR_BELOW,
        report::{m3_statusNoFluid, m3_statusWaterMissing},
        state::m3FloaterState,
    },
    medium::{
        Aboard, FlatWater, LocalWater, MeanWind, Medium, Occupancy, OpenWater, Reach, Setting, WATER_DENSITY,
        WaterRef,
    },
};

/// The medium, with what is the same in it for every body of a call.
pub struct Lookup<'a> {
    pub medium: &'a Medium,
    pub ambient: &'a Ambient,
    pub background_wind: MeanWind,
    pub is_living: bool,
    only_water: Option<OpenWater>,
    has_water: bool,
    /// The address of the last name that was looked up, and its water.
    named: Cell<(usize, m3WaterId)>,
}

/// What was found for a block. Each `u32` has a bit for each lane, and vectors are in the world's axes.
pub struct Whereabouts<F> {
    /// The still surface, with the depth of the body's origin.
    pub normal: V3<F>,
    pub depth: F,
    pub flow: V3<F>,
    pub rise: F,
    pub density: F,
    /// The water that holds most of each body, as its report names it, and how deep its top is buried.
    pub waters: [(m3WaterId, m3WaterVolumeId); BLOCK],
    pub covers: [f32; BLOCK],
    /// No water is near.
    pub dry: u32,
    /// The first look found more than one plain water, and the hull proved to lie across walls.
    pub mixed: u32,
    pub divided: u32,
    pub on_waves: u32,
    /// The still surface moves.
    pub rising: u32,
    /// In an open boat, whose bilge is all the water that there may be.
    pub aboard: u32,
    /// The water changes with time.
    pub unsteady: u32,
}

impl<'a> Lookup<'a> {
    pub fn new(medium: &'a Medium, ambient: &'a Ambient) -> Self {
        Self {
            medium,
            ambient,
            background_wind: medium.background_wind(medium.time),
            is_living: medium.has_living_water(),
            only_water: medium.only_water(),
            has_water: medium.has_water(),
            named: Cell::default(),
        }
    }

    #[inline(always)]
    pub fn find<F: Lanes>(&self, members: &Members<'a>, sweep: Sweep<F>, found: &mut Whereabouts<F>) {
        let mut left =
            if members.kind == Kind::Bounds { 0 } else { members.active & !members.traits.without_hull() };
        if let Some(open) = self.only_water.as_ref().filter(|_| left != 0) {
            left &= !self.find_in_only_water(open, members, sweep, left & !members.with_local_water, found);
        }
        if left != 0 {
            outlined!(sweep.reach, {
                for lane in SetBits(left) {
                    self.find_one(members, lane, sweep.lane(lane), found);
                }
            });
        }
        if self.is_living {
            outlined!(sweep.reach, self.find_still_and_aground(members, sweep, found));
        }
        if self.medium.has_cockpits() {
            outlined!(sweep.reach, self.find_aboard(members, found));
        }
        found.unsteady = if self.ambient.gravity > 0.0 { found.on_waves } else { 0 };
    }

    /// Returns those of the `lanes` that are clear of its walls and floor.
    #[inline(always)]
    fn find_in_only_water<F: Lanes>(
        &self,
        open: &OpenWater,
        members: &Members<'a>,
        sweep: Sweep<F>,
        mut lanes: u32,
        found: &mut Whereabouts<F>,
    ) -> u32 {
        let (calm, mut depth, mut room) = (&open.calm, sweep.reach, sweep.reach);
        for lane in SetBits(lanes & members.traits.named()) {
            let id = self.water_of(members.floaters[lane]).map(WaterRef::Water);
            lanes &= !(u32::from(id != Some(calm.water)) << lane);
        }
        for (lane, state) in members.states[..F::WIDTH].iter().enumerate() {
            depth.set_lane(lane, &open.depth_at(&state.position));
            room.set_lane(lane, &open.room_at(&state.position));
        }
        lanes &= F::bits(sweep.outer_reach.le(room));
        let near = lanes & F::bits(calm.is_near(depth, sweep.outer_reach + sweep.travel));
        let is_near = depth.mask(near);
        found.normal = V3::select(is_near, V3::splat(depth, calm.surface.normal), found.normal);
        found.depth = F::select(is_near, depth, found.depth);
        found.flow = V3::splat(depth, calm.surface.flow).only(is_near);
        found.density = depth.splat(calm.density).only(is_near);
        found.waters[..F::WIDTH].fill(WaterRef::ids(Some(calm.water)));
        for lane in SetBits(members.active & !near) {
            found.set_water(lane, None);
        }
        found.dry &= !near;
        if calm.surface.rise != 0.0 {
            (found.rise, found.rising) = (depth.splat(calm.surface.rise).only(is_near), near);
        }
        found.on_waves = near & F::bits(calm.has_waves_at(depth - sweep.reach));
        lanes
    }

    #[inline(always)]
    fn find_one<F: Lanes>(
        &self,
        members: &Members<'a>,
        lane: usize,
        sweep: Sweep<f32>,
        found: &mut Whereabouts<F>,
    ) {
        let (state, floater) = (members.states[lane], members.floaters[lane]);
        if state.has_local_water() {
            let surface = local_surface(state, state.position.into());
            return found.enter(lane, surface, state.local_water.density);
        }
        let reach =
            self.reach(state, floater, state.position.into(), Vec3::splat(sweep.outer_reach), sweep.travel);
        match self.medium.setting(&reach) {
            Setting::Open(calm) if calm.is_near(calm.surface.depth, sweep.outer_reach + sweep.travel) => {
                found.enter(lane, calm.surface, calm.density);
                found.set_water(lane, Some(calm.water));
                found.on_waves |= u32::from(calm.has_waves_within(sweep.reach)) << lane;
            }
            Setting::Open(_) | Setting::Dry => {}
            Setting::Mixed => found.mixed |= 1 << lane,
        }
    }

    /// A water's wakes are in few places, and its seabed may rise out of it.
    #[inline(always)]
    fn find_still_and_aground<F: Lanes>(
        &self,
        members: &Members<'a>,
        sweep: Sweep<F>,
        found: &mut Whereabouts<F>,
    ) {
        for lane in SetBits(members.active & !found.dry) {
            let (Some(water), origin) = (found.water(lane), members.states[lane].position.into()) else {
                continue;
            };
            let reach = sweep.outer_reach.lane(lane);
            if self.medium.is_aground(water, origin, reach) {
                found.leave(lane);
            } else if found.on_waves >> lane & 1 != 0 && self.medium.is_still_at(water, origin, reach) {
                found.on_waves &= !(1 << lane);
            }
        }
    }

    #[inline(always)]
    fn find_aboard<F: Lanes>(&self, members: &Members<'a>, found: &mut Whereabouts<F>) {
        for lane in SetBits(members.active & !members.traits.without_hull()) {
            if let Some(aboard) = self.aboard(members.states[lane], members.floaters[lane]) {
                found.board(lane, aboard);
            }
        }
    }

    /// A bilge is seen from the body's origin.
    #[inline(never)]
    pub fn aboard(&self, state: &m3FloaterState, floater: &Floater) -> Option<Aboard> {
        let scale = Vec3::from(state.scale);
        let foot = || {
            let rotation = state.rotation.unit();
            let down = rotation.conjugate() * self.medium.down.as_dvec3() * scale.as_dvec3();
            let extent = &floater.extent;
            let corner = || extent.center.as_dvec3() + extent.half.as_dvec3() * down.signum();
            let lowest = floater
                .surface()
                .filter(|_| floater.probes.is_none())
                .map_or_else(corner, |hull| hull.farthest_corner(down));
            let [center, lowest] = [extent.centroid, lowest]
                .map(|point| DVec3::from(state.position) + rotation * (point * scale.as_dvec3()));
            Medium::foot_of(center, lowest)
        };
        let volume = if floater.is_boat() { floater.volume * scale.element_product().abs() } else { 0.0 };
        self.medium.aboard(state.position.into(), floater.reach() * scale.abs().max_element(), volume, &foot)
    }

    #[inline(always)]
    pub fn travel(&self, state: &m3FloaterState, radius: f32) -> f32 {
        let speed = |vector: Vec3| vector.abs().element_sum();
        self.ambient
            .travel(speed(state.linear_velocity.into()) + speed(state.angular_velocity.into()) * radius)
    }

    #[inline(always)]
    pub fn reach(
        &self,
        state: &m3FloaterState,
        floater: &'a Floater,
        center: DVec3,
        half: Vec3,
        travel: f32,
    ) -> Reach {
        Reach {
            center,
            half,
            travel,
            only_water: self.water_of(floater),
            own_dry_region: state.own_dry_region,
        }
    }

    /// The one water that a floater reads, which is null if none has its name.
    #[inline(always)]
    pub fn water_of(&self, floater: &'a Floater) -> Option<m3WaterId> {
        if floater.traits.named() == 0 {
            return None;
        }
        let name = floater.settings.water_body.as_ref()?;
        if self.named.get().0 != name.as_ptr().addr() {
            self.named.set((name.as_ptr().addr(), self.medium.find_water(name)));
        }
        Some(self.named.get().1)
    }

    #[inline]
    pub fn mean_wind(&self, center: DVec3, radius: f32) -> MeanWind {
        let own_dry_region = m3DryRegionId::default();
        let reach =
            Reach { center, half: Vec3::splat(radius), travel: 0.0, only_water: None, own_dry_region };
        self.medium.mean_wind(&reach, &self.background_wind)
    }

    #[inline(always)]
    pub fn feels_air(&self, floater: &Floater) -> bool {
        floater.feels_air && self.ambient.air_density > 0.0
    }

    /// The `m3_status` bits of all the bodies of a floater that have mass and no water of their own.
    #[inline(always)]
    pub fn status(&self, floater: &'a Floater) -> u32 {
        let has_fluid =
            floater.feels_water && self.has_water || self.ambient.air_density > 0.0 && floater.settings.air;
        let bit = |is_set: bool, bit: u32| if is_set { bit } else { 0 };
        floater.status
            | bit(!has_fluid, m3_statusNoFluid)
            | bit(self.water_of(floater).is_some_and(Id::is_null), m3_statusWaterMissing)
    }
}

/// The surface of a state's `localWater`, as seen from `point`.
#[inline(always)]
pub fn local_surface(state: &m3FloaterState, point: DVec3) -> FlatWater {
    let water = &state.local_water;
    let given = DVec3::from(water.normal);
    let normal = if given.length_squared() == 1.0 { given } else { given / given.length() };
    let on_surface = DVec3::from(water.point) + DVec3::from(water.velocity) * f64::from(water.age);
    FlatWater {
        normal: normal.as_vec3(),
        depth: normal.dot(on_surface - point) as f32,
        flow: water.velocity.into(),
        rise: normal.as_vec3().dot(water.velocity.into()),
    }
}

impl<F: Lanes> Whereabouts<F> {
    #[inline(always)]
    pub fn dry(zero: F, up: Vec3) -> Self {
        Self {
            normal: V3::splat(zero, up),
            depth: zero.splat(FAR_BELOW),
            flow: V3::all(zero),
            rise: zero,
            density: zero,
            waters: Default::default(),
            covers: [0.0; _],
            dry: u32::MAX,
            mixed: 0,
            divided: 0,
            on_waves: 0,
            rising: 0,
            aboard: 0,
            unsteady: 0,
        }
    }

    #[inline(always)]
    pub fn water(&self, lane: usize) -> Option<WaterRef> {
        WaterRef::from_ids(self.waters[lane])
    }

    #[inline(always)]
    pub fn set_water(&mut self, lane: usize, water: Option<WaterRef>) {
        self.waters[lane] = WaterRef::ids(water);
    }

    /// The lanes that are surely near no water. The bounds model looks for its own.
    #[inline(always)]
    pub fn clear(&self, kind: Kind) -> u32 {
        if kind == Kind::Bounds { 0 } else { self.dry & !self.mixed }
    }

    #[inline(always)]
    fn enter(&mut self, lane: usize, surface: FlatWater, density: f32) {
        self.normal.set_lane(lane, &surface.normal.into());
        self.depth.set_lane(lane, &surface.depth);
        self.flow.set_lane(lane, &surface.flow.into());
        self.rise.set_lane(lane, &surface.rise);
        self.density.set_lane(lane, &density);
        self.dry &= !(1 << lane);
        self.rising |= u32::from(surface.rise != 0.0) << lane;
    }

    /// It takes the place of all that was found.
    #[inline(always)]
    fn board(&mut self, lane: usize, aboard: Aboard) {
        self.forget(lane);
        self.aboard |= 1 << lane;
        let sea = self.density.lane(lane);
        match aboard {
            Aboard::Bilge(surface) => self.enter(lane, surface, if sea > 0.0 { sea } else { WATER_DENSITY }),
            Aboard::Dry => self.leave(lane),
        }
    }

    #[inline(always)]
    fn forget(&mut self, lane: usize) {
        for lanes in [&mut self.mixed, &mut self.on_waves, &mut self.rising] {
            *lanes &= !(1 << lane);
        }
    }

    /// It has no water after all.
    #[inline(always)]
    fn leave(&mut self, lane: usize) {
        self.forget(lane);
        let normal = self.normal.lane(lane).into();
        self.enter(lane, FlatWater { normal, depth: FAR_BELOW, flow: Vec3::ZERO, rise: 0.0 }, 0.0);
        self.dry |= 1 << lane;
        self.set_water(lane, None);
    }

    /// Takes in what a closer look found for a mixed lane.
    #[inline(always)]
    pub(super) fn settle(&mut self, lane: usize, occupancy: Occupancy) {
        match occupancy {
            Occupancy::Air => {}
            Occupancy::Water(water, cover) => {
                (self.waters[lane], self.covers[lane]) = (WaterRef::ids(Some(water)), cover)
            }
            Occupancy::Divided => {
                self.divided |= 1 << lane;
                self.dry &= !(1 << lane);
            }
        }
    }

    /// The same for its one water, whose still surface is seen from the body's origin.
    #[inline(always)]
    pub(super) fn describe(&mut self, lane: usize, water: &LocalWater<'_>, surface: FlatWater) {
        self.enter(
            lane,
            FlatWater { depth: surface.depth + water.cover, ..surface },
            water.layers()[0].density,
        );
        self.on_waves |= u32::from(water.has_waves()) << lane;
        self.unsteady |= u32::from(!water.is_steady()) << lane;
    }
}
