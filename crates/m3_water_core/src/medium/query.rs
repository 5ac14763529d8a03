//! What the water is like at a point, at any time.

use arrayvec::ArrayVec;
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{
    Medium, WaterRef,
    column::{Basin, Column, Currents, Site, keep_current},
    frame::Bounds,
    surroundings::Precedence,
    water::{Banks, Water},
    wave_kernel::PointWaves,
};
use crate::base::{
    ids::{m3WaterId, m3WaterVolumeId},
    lanes::BLOCK,
    simd,
    types::{m3Pos3, m3Vec3},
};

/// The water at a point: the one that holds it, or else the nearest under it, or else the nearest over it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct m3WaterSample {
    /// Whether some water lies over or under the point. If not, or in a dry region, all else is zero.
    pub has_water: bool,
    /// Whether the point is in that water: under its surface, and not under its floor.
    pub submerged: bool,
    /// Zero.
    pub reserved_bytes: [u8; 2],
    /// Of the point under the surface, along the water's up axis, m; negative above it.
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
        let is_volume = self.water_volume != m3WaterVolumeId::default();
        self.has_water.then_some(if is_volume {
            WaterRef::Volume(self.water_volume)
        } else {
            WaterRef::Water(self.water)
        })
    }
}

/// One water at one point.
#[derive(Clone, Copy)]
pub(super) struct Sounding<'a> {
    pub water: WaterRef,
    site: Site<'a>,
    /// In the water's frame, as is the slope.
    place: DVec2,
    slope: DVec2,
    pub depth: f64,
    pub clearance: f64,
    velocity: DVec3,
}

impl<'a> Sounding<'a> {
    /// All but the slope and the waves.
    pub fn new(water: WaterRef, site: Site<'a>, point: DVec3, currents: &Currents<'_>) -> Self {
        let Column { depth, clearance, velocity, .. } = site.column(point, &site.moment(), currents);
        Self {
            water,
            site,
            place: site.basin.frame().local(point).xz(),
            slope: DVec2::ZERO,
            depth,
            clearance,
            velocity,
        }
    }

    fn with_slope(mut self, point: DVec3, currents: &Currents<'_>) -> Self {
        const STEP: f64 = 0.01;
        let site = self.site;
        if !currents.is_empty() || matches!(site.basin, Basin::Water(water) if water.has_relief()) {
            let (axes, moment) = (site.basin.frame().axes, site.moment());
            let depth_at = |offset: DVec3| site.column(point + offset * STEP, &moment, currents).depth;
            let along = |axis: DVec3| (depth_at(axis) - depth_at(-axis)) / (2.0 * STEP);
            self.slope = DVec2::new(along(axes.x_axis), along(axes.z_axis));
        }
        self
    }

    pub fn with_waves(self) -> Self {
        let mut alone = [self];
        add_waves(&mut alone);
        alone[0]
    }

    /// The least is the one that a query reports.
    fn rank(&self) -> ((u8, f64), Precedence) {
        let place = match (self.depth >= 0.0, self.clearance >= 0.0) {
            (true, true) => (0, 0.0),
            (false, _) => (1, -self.depth),
            (true, false) => (2, -self.clearance),
        };
        (place, self.water.precedence(self.site.basin))
    }

    pub fn sample(&self) -> m3WaterSample {
        let (depth, frame) = (self.depth as f32, self.site.basin.frame());
        let mut sample = m3WaterSample {
            has_water: true,
            submerged: self.depth >= 0.0 && self.clearance >= 0.0,
            depth,
            normal: (frame.up() - frame.level_vector(self.slope)).normalize().into(),
            velocity: self.velocity.into(),
            density: match self.site.basin {
                Basin::Volume(volume, _) => volume.density,
                Basin::Water(water) => water.density_at(depth),
            },
            ..m3WaterSample::default()
        };
        match self.water {
            WaterRef::Volume(id) => sample.water_volume = id,
            WaterRef::Water(id) => sample.water = id,
        }
        sample
    }
}

/// They are of one water, and at most `BLOCK`.
fn add_waves(soundings: &mut [Sounding<'_>]) {
    let Some(state) = soundings.first().and_then(|first| first.site.sea()) else { return };
    let (mut places, mut depths) = ([DVec2::ZERO; BLOCK], [0.0; BLOCK]);
    for (lane, sounding) in soundings.iter().enumerate() {
        (places[lane], depths[lane]) = (sounding.place, sounding.depth as f32);
    }
    let motions = simd::run(PointWaves { state, places: &places[..soundings.len()], depths: &depths });
    for (lane, sounding) in soundings.iter_mut().enumerate() {
        sounding.depth += f64::from(motions.heights[lane]);
        sounding.slope += motions.slope(lane);
        sounding.velocity += state.frame.axes * motions.velocity(lane).as_dvec3();
    }
}

/// What was found at a point.
enum Found<'a> {
    Nothing,
    /// The only water there, whose waves can wait to share their lanes.
    Only(Sounding<'a>),
    Best(Sounding<'a>),
}

/// Points that wait for the waves of one water.
#[derive(Default)]
struct Batch<'a> {
    indices: [usize; BLOCK],
    soundings: ArrayVec<Sounding<'a>, BLOCK>,
}

impl Batch<'_> {
    fn flush(&mut self, write: &mut impl FnMut(usize, m3WaterSample)) {
        add_waves(&mut self.soundings);
        self.soundings
            .drain(..)
            .zip(self.indices)
            .for_each(|(sounding, index)| write(index, sounding.sample()));
    }
}

impl Medium {
    /// Writes the sample of each point once, by its index. The points and the time have passed their checks.
    pub fn sample_water(&self, time: f64, points: &[m3Pos3], mut write: impl FnMut(usize, m3WaterSample)) {
        let mut batch = Batch::default();
        for (index, &point) in points.iter().enumerate() {
            match self.find(point.into(), time) {
                Found::Nothing => write(index, m3WaterSample::default()),
                Found::Only(sounding) if sounding.site.sea().is_some() => {
                    let is_other = batch.soundings.first().is_some_and(|first| first.water != sounding.water);
                    if is_other || batch.soundings.is_full() {
                        batch.flush(&mut write);
                    }
                    batch.indices[batch.soundings.len()] = index;
                    batch.soundings.push(sounding);
                }
                Found::Only(sounding) | Found::Best(sounding) => write(index, sounding.sample()),
            }
        }
        batch.flush(&mut write);
    }

    fn find(&self, point: DVec3, time: f64) -> Found<'_> {
        let mut found = Found::Nothing;
        self.visit_soundings(point, time, |next| {
            let best = match found {
                Found::Nothing => return found = Found::Only(next),
                Found::Only(first) => first.with_waves(),
                Found::Best(best) => best,
            };
            let next = next.with_waves();
            found = Found::Best(if next.rank() < best.rank() { next } else { best });
        });
        found
    }

    /// Visits each water over or under a point that is in no dry region, without its waves.
    pub(super) fn visit_soundings<'a>(&'a self, point: DVec3, time: f64, visit: impl FnMut(Sounding<'a>)) {
        let mut is_dry = false;
        self.dry_regions.visit(&Bounds::about(point, DVec3::ZERO), |_, region| is_dry |= region.holds(point));
        if !is_dry {
            self.visit_waters_at(point, time, visit);
        }
    }

    /// The same, dry regions aside.
    pub(super) fn visit_waters_at<'a>(
        &'a self,
        point: DVec3,
        time: f64,
        mut visit: impl FnMut(Sounding<'a>),
    ) {
        let currents = self.currents_over(point);
        let mut sound = |water: WaterRef, basin: Basin<'a>| {
            if let Some(stretch) = basin.stretch_over(point) {
                let site = Site { basin, time, gravity: self.gravity.as_dvec3().length(), stretch };
                visit(Sounding::new(water, site, point, &currents).with_slope(point, &currents));
            }
        };
        self.volumes
            .iter()
            .for_each(|(id, volume)| sound(WaterRef::Volume(id), Basin::Volume(volume, self.volume_top())));
        self.waters.visit_column(point, |id, water| sound(WaterRef::Water(id), Basin::Water(water)));
    }

    pub(super) fn currents_over(&self, point: DVec3) -> Currents<'_> {
        let mut currents = Currents::new();
        self.currents.visit_column(point, |id, current| {
            if current.is_abreast(point, 0.0) {
                keep_current(&mut currents, id, current);
            }
        });
        currents
    }
}

impl Basin<'_> {
    /// `None` unless it lies over or under the point. All but a river are one stretch.
    fn stretch_over(&self, point: DVec3) -> Option<usize> {
        let (local, extent) = (self.frame().local(point), self.extent());
        if !extent.spans(local.xz()) || extent.lower.y >= extent.upper.y {
            return None;
        }
        match self {
            Self::Water(Water { banks: Banks::River(river), .. }) => river.stretch_over(local),
            Self::Water(Water { banks: Banks::Lake(lake), .. }) => lake.covers(local.xz()).then_some(0),
            _ => Some(0),
        }
    }
}
