//! The sum of all the winds. Nothing here that reads it allocates.

use arrayvec::ArrayVec;
use glam::{DVec3, Vec3};

use super::{
    Medium, Points, Reach, Wind,
    frame::Bounds,
    placed::{Place, keep_least},
    wind::{Breeze, m3WindDef},
};
use crate::base::{
    error::Result,
    ids::m3WindId,
    lanes::Lanes,
    simd::{self, Kernel},
    vector::V3,
};

/// The boxed and gusty winds that act at once, by ascending slot, which is the order of their sum.
type Winds<'a> = ArrayVec<(u32, &'a Wind), 64>;

/// What is worked out from the winds, so that the usual ones cost nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WindSummary {
    /// The sum of those that are the same at every place and time.
    constant: Vec3,
    /// How many others there are.
    varying: usize,
}

impl Medium {
    /// The velocity of the air.
    pub fn wind_at(&self, point: DVec3) -> Vec3 {
        self.wind_at_time(point, self.time)
    }

    pub fn wind_at_time(&self, point: DVec3, time: f64) -> Vec3 {
        let mut velocity = self.background_wind(time);
        for (_, wind) in &self.winds_in(&Bounds::about(point, DVec3::ZERO)) {
            if wind.shape.holds(wind.frame.local(point)) {
                velocity += Vec3::from(wind.velocity(point, V3::all(0.0), time));
            }
        }
        velocity
    }

    /// The velocity of the air, if it is the same all over `reach`.
    #[inline]
    pub fn uniform_wind(&self, reach: &Reach<'_>) -> Option<Vec3> {
        if self.wind_summary.varying == 0 {
            Some(self.background_wind(self.time))
        } else {
            self.one_wind_over(reach)
        }
    }

    /// The same, if it is also the same at all times.
    #[inline(never)]
    pub fn steady_wind(&self, reach: &Reach<'_>) -> Option<Vec3> {
        self.uniform_wind(reach).filter(|_| !self.is_gusty(reach))
    }

    /// The velocity of the air, if it is the same at every place and time.
    pub fn only_wind(&self) -> Option<Vec3> {
        (self.wind_summary.varying == 0 && !self.world_wind.is_gusty())
            .then(|| self.background_wind(self.time))
    }

    #[inline(never)]
    fn one_wind_over(&self, reach: &Reach<'_>) -> Option<Vec3> {
        let mut velocity = self.background_wind(self.time);
        for (_, wind) in &self.winds_in(&reach.bounds()) {
            let local = reach.seen_from(&wind.frame);
            if wind.shape.overlaps(&local) {
                if !wind.shape.encloses(&local) || wind.varies_within(reach.half.max_element()) {
                    return None;
                }
                velocity += Vec3::from(wind.velocity(reach.center, V3::all(0.0), self.time));
            }
        }
        Some(velocity)
    }

    /// The velocity of the air at the first `count` points, which are offsets from `center`.
    pub fn sample_wind(&self, center: DVec3, points: &Points, count: usize, velocities: &mut Points) {
        let farthest = |axis: usize| points[axis][..count].iter().fold(0.0_f32, |most, x| most.max(x.abs()));
        let half = Vec3::new(farthest(0), farthest(1), farthest(2));
        let winds = &self.winds_in(&Bounds::about(center, half.as_dvec3()));
        let (time, background) = (self.time, self.background_wind(self.time));
        simd::run(SampleWind { winds, background, time, center, points, count, velocities });
    }

    /// Whether the wind anywhere in `reach` changes with time.
    pub fn is_gusty(&self, reach: &Reach<'_>) -> bool {
        let mut gusty = self.world_wind.is_gusty();
        if self.wind_summary.varying > 0 {
            self.winds.visit(&reach.bounds(), |_, wind| {
                gusty |= wind.def.gust > 0.0 && wind.shape.overlaps(&reach.seen_from(&wind.frame));
            });
        }
        gusty
    }

    #[inline(always)]
    fn background_wind(&self, time: f64) -> Vec3 {
        let constant = self.wind_summary.constant;
        self.world_wind.velocity(time).map_or(constant, |breeze| constant + breeze)
    }

    #[inline(always)]
    fn winds_in(&self, area: &Bounds) -> Winds<'_> {
        let mut winds = Winds::new();
        self.winds.visit(area, |id, wind| {
            if !wind.is_constant() {
                keep_least(&mut winds, id.index1, wind);
            }
        });
        winds
    }

    /// The new id, and where the air changed.
    pub fn create_wind(&mut self, def: m3WindDef) -> Result<(m3WindId, Bounds)> {
        let wind = Wind::new(def)?;
        let is_constant = wind.is_constant();
        let created = self.winds.insert(wind)?;
        self.note_wind(is_constant, 1);
        Ok(created)
    }

    /// Returns where the air changed.
    pub fn destroy_wind(&mut self, id: m3WindId) -> Result<Bounds> {
        let is_constant = self.winds.pool().get(id)?.is_constant();
        let bounds = self.winds.remove(id)?;
        self.note_wind(is_constant, -1);
        Ok(bounds)
    }

    /// Returns where the air changed, if it did.
    pub fn edit_wind(
        &mut self,
        id: m3WindId,
        edit: impl FnOnce(m3WindDef) -> m3WindDef,
    ) -> Result<Option<Bounds>> {
        let old = self.winds.pool().get(id)?;
        let mut new = Wind::new(edit(old.def))?;
        new.derive(self.down);
        let (changed, was_constant, is_constant) = (new.def != old.def, old.is_constant(), new.is_constant());
        let bounds = self.winds.edit(id, |wind| Ok(changed.then(|| *wind = new).is_some()))?;
        self.note_wind(is_constant, 1);
        self.note_wind(was_constant, -1);
        Ok(bounds)
    }

    /// Returns whether the air changed.
    pub fn set_world_wind(&mut self, breeze: Breeze) -> Result<bool> {
        self.world_wind.set(breeze, self.time)
    }

    fn note_wind(&mut self, is_constant: bool, added: isize) {
        if is_constant {
            self.wind_summary.constant = self.summarize_winds().constant;
        } else {
            self.wind_summary.varying = self.wind_summary.varying.wrapping_add_signed(added);
        }
    }

    pub(super) fn summarize_winds(&self) -> WindSummary {
        let constant = self.winds.pool().iter().map(|(_, wind)| wind).filter(|wind| wind.is_constant());
        let varying = self.winds.pool().len() - constant.clone().count();
        WindSummary { constant: constant.map(|wind| wind.mean).sum(), varying }
    }
}

struct SampleWind<'a> {
    winds: &'a Winds<'a>,
    background: Vec3,
    time: f64,
    center: DVec3,
    points: &'a Points,
    count: usize,
    velocities: &'a mut Points,
}

impl Kernel for SampleWind<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        for at in (0..self.count).step_by(F::WIDTH) {
            let offset = V3::load(zero, self.points, at);
            let mut velocity = V3::splat(zero, self.background);
            for (_, wind) in self.winds {
                let center = wind.frame.local(self.center);
                let (lower, upper) =
                    ((wind.shape.lower - center).as_vec3(), (wind.shape.upper - center).as_vec3());
                let mut inside = zero.le(zero);
                for axis in 0..3 {
                    let along = offset.dot(V3::splat(zero, wind.frame.axes.col(axis).as_vec3()));
                    inside = inside & zero.splat(lower[axis]).le(along) & along.le(zero.splat(upper[axis]));
                }
                velocity += wind.velocity(self.center, offset, self.time).only(inside);
            }
            velocity.store(self.velocities, at);
        }
    }
}
