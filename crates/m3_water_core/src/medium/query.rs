//! What the water is like at a point, at any time.

use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};

use super::{
    Aboard, Medium, WaterRef,
    banks::Banks,
    frame::Bounds,
    shallows::Shallows,
    site::{Basin, Site},
    surroundings::Precedence,
    water::Water,
    wave_kernel::{Observer, Scattered, SeaState},
};
use crate::base::{
    algebra::Matrix3,
    ids::{m3WaterId, m3WaterVolumeId},
    lanes::{BLOCK, Lanes, Row, outlined},
    simd::{self, Kernel},
    types::{m3Pos3, m3Vec3},
    vector::V3,
};

/// The water at a point: the one that holds it, or else the nearest under it, or else the nearest over it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct m3WaterSample {
    /// Whether some water lies over or under the point. If not, or in a dry region or the dry inside of a boat, all
    /// else is zero.
    pub has_water: bool,
    /// Whether the point is in that water: under its surface, and not under its floor.
    pub submerged: bool,
    /// Zero.
    pub reserved_bytes: [u8; 2],
    /// Of the point under the surface, along the water's up axis, m; negative above it. Just under a dry region it is
    /// from that region's floor, and in a boat from the water aboard.
    pub depth: f32,
    /// Of the surface there, out of the water.
    pub normal: m3Vec3,
    /// Of the water at the point, or at the surface if the point is above it, m/s.
    pub velocity: m3Vec3,
    /// Of the layer that the point is in, or of the top one if it is above, kg/m3.
    pub density: f32,
    /// The water; null if it is a volume.
    pub water: m3WaterId,
    /// The volume; null if it is a water.
    pub water_volume: m3WaterVolumeId,
    /// Zero.
    pub reserved: [u32; 3],
}

impl m3WaterSample {
    pub fn source(&self) -> Option<WaterRef> {
        WaterRef::from_ids((self.water, self.water_volume))
    }
}

/// One water at one point.
#[derive(Clone, Copy)]
pub(super) struct Sounding<'a> {
    pub water: WaterRef,
    basin: Basin<'a>,
    sea: Option<SeaState<'a>>,
    /// Among its waves.
    place: DVec2,
    pub surface: Surface<f32>,
    pub is_over_floor: bool,
    /// Under the floor, m.
    buried: f64,
    /// The normal of a nearer surface, and the depth under it: the floor of a dry region, or the water in a boat.
    inner: Option<(Vec3, f32)>,
}

/// In the world's axes.
#[derive(Clone, Copy)]
pub(super) struct Surface<F> {
    pub depth: F,
    /// Out of the water. It is of length 1 once the waves are in it.
    normal: V3<F>,
    velocity: V3<F>,
}

impl<F: Lanes> Surface<F> {
    #[inline(always)]
    fn with_waves(self, state: &SeaState<'_>, places: &[[f64; BLOCK]; 2], at: usize) -> Self {
        let zero = self.depth.splat(0.0);
        let Some(bed) = state.bed else {
            let mut points = Scattered::new(zero, state, places, at);
            points.prepare(state.sea);
            return self.as_seen_by(state, &points);
        };
        outlined!(zero, {
            let mut points = Shallows::new(zero, state, places, at);
            points.prepare(state, bed);
            self.as_seen_by(state, &points)
        })
    }

    #[inline(always)]
    fn as_seen_by(self, state: &SeaState<'_>, points: &impl Observer<F>) -> Self {
        let (sea, zero) = (state.sea, self.depth.splat(0.0));
        let particles = sea.find_particles(zero, points, sea.last_step);
        let sums = sea.motion(points, &particles, self.depth + particles.height);
        let axes = Matrix3::splat(zero, state.frame.axes.as_mat3());
        let [x, z] = sums.surface_fall();
        let normal = self.normal + axes.0[0] * x + axes.0[2] * z;
        Self {
            depth: self.depth + sums.height,
            normal: normal.unit(),
            velocity: self.velocity + axes.apply(sums.velocity(state)),
        }
    }
}

impl<'a> Sounding<'a> {
    /// All but the slope, the wakes and the waves.
    pub fn new(water: WaterRef, site: &Site<'a>, point: DVec3) -> Self {
        let (column, clearance) = site.column(point);
        let frame = site.basin.frame();
        let normal = frame.up().as_vec3().into();
        let sea = site.medium.sea_state(site.basin, site.time);
        Self {
            water,
            basin: site.basin,
            sea,
            place: sea.map_or(DVec2::ZERO, |sea| sea.place_of(point)),
            surface: Surface {
                depth: column.depth as f32,
                normal,
                velocity: column.velocity.narrow().into(),
            },
            is_over_floor: clearance >= 0.0,
            buried: -clearance,
            inner: None,
        }
    }

    fn with_slope(mut self, site: &Site<'a>, point: DVec3) -> Self {
        if site.has_relief() {
            self.surface.normal = site.plane_at(point, 0.0, 0.0).fall;
        }
        self = self.with_wakes(site, point);
        if self.sea.is_none() && (site.has_relief() || self.basin.has_rings()) {
            self.surface.normal = self.surface.normal.unit();
        }
        self
    }

    #[inline]
    fn with_wakes(mut self, site: &Site<'a>, point: DVec3) -> Self {
        if let Some(ripple) = site.medium.ripple_at(self.basin, point, self.surface.depth, site.time) {
            self.surface.depth += ripple.height;
            self.surface.normal += ripple.fall.into();
            self.surface.velocity += ripple.flow.into();
        }
        self
    }

    #[inline(never)]
    pub fn with_waves(mut self) -> Self {
        if let Some(state) = self.sea.take() {
            self.surface =
                self.surface.with_waves(&state, &[[self.place.x; BLOCK], [self.place.y; BLOCK]], 0);
        }
        self
    }

    /// The least is the one that a query reports.
    fn rank(&self) -> ((u8, f64), Precedence) {
        let place = match (self.surface.depth >= 0.0, self.is_over_floor) {
            (true, true) => (0, 0.0),
            (false, _) => (1, (-self.surface.depth).into()),
            (true, false) => (2, self.buried),
        };
        (place, self.water.precedence(self.basin))
    }

    #[inline(always)]
    pub fn sample(&self) -> m3WaterSample {
        let sample = self.sample_of(&self.surface, self.is_over_floor);
        match self.inner {
            Some((normal, depth)) if sample.submerged && depth < sample.depth => {
                m3WaterSample { depth, normal: (normal + 0.0).into(), ..sample }
            }
            _ => sample,
        }
    }

    #[inline(always)]
    fn sample_of(&self, surface: &Surface<f32>, is_over_floor: bool) -> m3WaterSample {
        let (water, water_volume) = WaterRef::ids(Some(self.water));
        m3WaterSample {
            has_water: true,
            submerged: surface.depth >= 0.0 && is_over_floor,
            depth: surface.depth + 0.0,
            normal: (Vec3::from(surface.normal) + 0.0).into(),
            velocity: (Vec3::from(surface.velocity) + 0.0).into(),
            density: self.basin.density_at(surface.depth),
            water,
            water_volume,
            ..m3WaterSample::default()
        }
    }
}

/// Points that wait for the waves of one water, so as to share their lanes.
#[derive(Default)]
struct WaveQueue<'a> {
    first: Option<Sounding<'a>>,
    count: usize,
    indices: [usize; BLOCK],
    is_over_floor: [bool; BLOCK],
    places: [[f64; BLOCK]; 2],
    depths: Row,
    normals: [Row; 3],
    velocities: [Row; 3],
}

impl<'a> WaveQueue<'a> {
    /// The point has the sounding's water, normal and velocity.
    #[inline(always)]
    fn push(&mut self, index: usize, like: &Sounding<'a>, place: DVec2, depth: f32, write: &mut impl Write) {
        if self.count == BLOCK || self.first.as_ref().is_none_or(|first| first.water != like.water) {
            self.flush(write);
            self.first = Some(*like);
        }
        let lane = self.count % BLOCK;
        self.indices[lane] = index;
        self.is_over_floor[lane] = like.is_over_floor;
        (self.places[0][lane], self.places[1][lane]) = (place.x, place.y);
        self.depths[lane] = depth;
        like.surface.normal.store(&mut self.normals, lane);
        like.surface.velocity.store(&mut self.velocities, lane);
        self.count += 1;
    }

    #[inline(always)]
    fn surface<F: Lanes>(&self, like: F, at: usize) -> Surface<F> {
        let normal = V3::load(like, &self.normals, at);
        Surface {
            depth: like.load(&self.depths[at..]),
            normal,
            velocity: V3::load(like, &self.velocities, at),
        }
    }

    #[inline(never)]
    fn add_waves(&mut self) {
        simd::run(self);
    }

    fn flush(&mut self, write: &mut impl Write) {
        let Some(first) = self.first else { return };
        self.add_waves();
        for lane in 0..std::mem::take(&mut self.count).min(BLOCK) {
            write(self.indices[lane], first.sample_of(&self.surface(0.0, lane), self.is_over_floor[lane]));
        }
    }
}

impl Kernel for &mut WaveQueue<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        let Some(state) = self.first.and_then(|first| first.sea) else { return };
        for at in (0..self.count).step_by(F::WIDTH) {
            let Surface { depth, normal, velocity } =
                self.surface(zero, at).with_waves(&state, &self.places, at);
            depth.store(&mut self.depths[at..]);
            normal.store(&mut self.normals, at);
            velocity.store(&mut self.velocities, at);
        }
    }
}

/// Takes the index of a point, and its sample.
trait Write: FnMut(usize, m3WaterSample) {}
impl<W: FnMut(usize, m3WaterSample)> Write for W {}

impl Medium {
    /// Writes the sample of each point once, by its index. The points and the time have passed their checks.
    pub fn sample_water(&self, time: f64, points: &[m3Pos3], mut write: impl FnMut(usize, m3WaterSample)) {
        let mut queue = WaveQueue::default();
        // All the points over the floor of a world's only water are alike but for their place.
        let only = self
            .only_water()
            .filter(|open| !self.has_cockpits() && self.basin(open.calm.water).is_alike_everywhere())
            .map(|open| (open, self.sounding_in(open.calm.water, time)));
        for (index, point) in points.iter().enumerate() {
            if let Some((open, like)) = &only
                && let Some(depth) = open.depth_of(point, 0.0)
            {
                match &like.sea {
                    Some(sea) => queue.push(index, like, sea.place_of((*point).into()), depth, &mut write),
                    None => write(index, like.sample_of(&Surface { depth, ..like.surface }, true)),
                }
                continue;
            }
            match self.find((*point).into(), time) {
                Some(found) if found.sea.is_some() && found.inner.is_none() => {
                    queue.push(index, &found, found.place, found.surface.depth, &mut write);
                }
                found => write(index, found.map(|found| found.with_waves().sample()).unwrap_or_default()),
            }
        }
        queue.flush(&mut write);
    }

    /// On its still surface.
    fn sounding_in(&self, water: WaterRef, time: f64) -> Sounding<'_> {
        let basin = self.basin(water);
        Sounding::new(water, &self.site_on(basin, 0, time), basin.frame().origin)
    }

    /// The waves of a water that is alone at the point are yet to be added.
    #[inline(never)]
    fn find(&self, point: DVec3, time: f64) -> Option<Sounding<'_>> {
        let mut found: Option<Sounding<'_>> = None;
        self.visit_soundings(None, point, time, |next| {
            let Some(best) = found else { return found = Some(next) };
            let (best, next) = (best.with_waves(), next.with_waves());
            found = Some(if next.rank() < best.rank() { next } else { best });
        });
        found
    }

    /// Of a point under a water's surface, which is taken to carry on beyond its banks.
    pub(super) fn depth_in(&self, water: WaterRef, basin: Basin<'_>, point: DVec3) -> f32 {
        let site = &self.site(basin, point, self.time);
        Sounding::new(water, site, point).with_wakes(site, point).with_waves().surface.depth
    }

    /// Visits each water over or under a point that nothing keeps dry, or the `only` one, without its waves.
    pub(super) fn visit_soundings<'a>(
        &'a self,
        only: Option<m3WaterId>,
        point: DVec3,
        time: f64,
        mut visit: impl FnMut(Sounding<'a>),
    ) {
        let mut is_dry = false;
        let mut inner = None::<(Vec3, f32)>;
        self.dry_regions.visit(&Bounds::about(point, DVec3::ZERO), |_, region| {
            is_dry |= region.holds(point);
            let order =
                |(normal, depth): &(Vec3, f32)| (depth.to_bits(), normal.to_array().map(f32::to_bits));
            inner = inner.into_iter().chain(region.surface_over(point)).min_by_key(order);
        });
        match self.has_cockpits().then(|| self.aboard(point, 0.0, 0.0, &|| point)).flatten() {
            Some(Aboard::Bilge(surface)) if surface.depth >= 0.0 => {
                inner = Some((surface.normal, surface.depth))
            }
            aboard => is_dry |= aboard.is_some(),
        }
        let visit = |sounding| visit(Sounding { inner, ..sounding });
        match only {
            _ if is_dry => {}
            Some(only) => {
                let water = self.waters.pool().find(only).map(Basin::Water);
                water
                    .and_then(|basin| self.sound(WaterRef::Water(only), basin, point, time))
                    .into_iter()
                    .for_each(visit);
            }
            None => self.visit_waters_at(point, time, visit),
        }
    }

    /// Each water over or under a point, but those that another shuts out.
    pub(super) fn visit_waters_at<'a>(
        &'a self,
        point: DVec3,
        time: f64,
        mut visit: impl FnMut(Sounding<'a>),
    ) {
        let mut count = 0;
        let mut has_crests = false;
        if self.has_several_waters() {
            self.visit_column(point, |_, basin| {
                count += 1;
                has_crests |= basin.crest() > 0.0;
            });
        }
        self.visit_column(point, |water, basin| {
            if !(count > 1 && has_crests && self.is_shut_out((water, basin), point, time)) {
                self.sound(water, basin, point, time).into_iter().for_each(&mut visit);
            }
        });
    }

    #[inline(never)]
    fn is_shut_out(&self, own: (WaterRef, Basin<'_>), point: DVec3, time: f64) -> bool {
        let mut is_shut_out = false;
        self.visit_column(point, |water, basin| {
            is_shut_out = is_shut_out
                || self.shuts_out((water, basin), own, point)
                    && self.sound(water, basin, point, time).is_some_and(|other| other.is_over_floor);
        });
        is_shut_out
    }

    /// Each water that may be over or under a point.
    fn visit_column<'a>(&'a self, point: DVec3, mut visit: impl FnMut(WaterRef, Basin<'a>)) {
        for (id, volume) in self.volumes.iter() {
            visit(WaterRef::Volume(id), Basin::Volume(volume, self.volume_top()));
        }
        self.waters.visit_column(point, |id, water| visit(WaterRef::Water(id), Basin::Water(water)));
    }

    /// `None` unless the water is over or under the point.
    fn sound<'a>(
        &'a self,
        water: WaterRef,
        basin: Basin<'a>,
        point: DVec3,
        time: f64,
    ) -> Option<Sounding<'a>> {
        let mut site = self.site_on(basin, basin.stretch_over(point)?, time);
        site.has_currents = false;
        self.currents.visit_column(point, |_, current| site.has_currents |= current.is_abreast(point, 0.0));
        Some(Sounding::new(water, &site, point).with_slope(&site, point))
    }
}

impl Basin<'_> {
    /// But for its waves.
    fn is_alike_everywhere(&self) -> bool {
        !self.has_rings() && !matches!(self, Self::Water(water) if water.has_ground())
    }

    /// `None` unless it lies over or under the point. All but a river are one stretch.
    fn stretch_over(&self, point: DVec3) -> Option<usize> {
        let (local, extent) = (self.frame().local(point), self.extent());
        if !extent.spans(local.xz()) || extent.lower.y >= extent.upper.y {
            return None;
        }
        match self {
            Self::Water(water) if water.has_ground() && water.bed.depth_at(local.xz()) <= 0.0 => None,
            Self::Water(Water { banks: Banks::River(river), .. }) => river.stretch_over(local),
            Self::Water(Water { banks: Banks::Lake(lake), .. }) => lake.covers(local.xz()).then_some(0),
            _ => Some(0),
        }
    }
}

impl SeaState<'_> {
    /// Of the particle at the surface over a place among the waves, in the world's axes.
    #[inline(never)]
    pub(super) fn orbital_velocity(&self, place: DVec2) -> Vec3 {
        let still = Surface { depth: 0.0, normal: self.frame.up().as_vec3().into(), velocity: V3::default() };
        still.with_waves(self, &[[place.x; BLOCK], [place.y; BLOCK]], 0).velocity.into()
    }
}
