//! The sum of all the winds. Nothing here that reads it allocates.

use glam::{DVec3, Vec3};

use super::{
    Medium, Reach, Wind,
    frame::Bounds,
    placed::{Batch, Place},
    wind::{Breeze, m3WindDef},
};
use crate::base::{error::Result, ids::m3WindId, lanes::Lanes, vector::V3};

/// The wind over one body.
#[derive(Clone, Copy, Debug, Default)]
pub struct MeanWind {
    pub velocity: Vec3,
    /// Whether it differs so much over the body that it must be sampled: in gusts, or at the edge of a box.
    pub has_gust_fronts: bool,
    pub has_edges: bool,
    /// Whether it changes with time.
    pub is_gusty: bool,
}

/// The winds about one place.
pub struct LocalWind<'a> {
    medium: &'a Medium,
    center: DVec3,
    area: Bounds,
    time: f64,
    background: Vec3,
    first: Batch<'a, Wind>,
}

impl LocalWind<'_> {
    /// The velocity of the air at offsets from the centre.
    #[inline(always)]
    pub fn sample<F: Lanes>(&self, offsets: V3<F>) -> V3<F> {
        self.mean_within(offsets, 0.0)
    }

    /// Whether it may change at once from one point to the next.
    pub fn has_edges(&self) -> bool {
        self.first.resume().is_some() || self.first.iter().any(Wind::is_boxed)
    }

    /// With the gusts averaged within `radius` of each.
    #[inline(always)]
    pub fn mean_within<F: Lanes>(&self, offsets: V3<F>, radius: f32) -> V3<F> {
        let mut velocity = V3::splat(offsets.x, self.background);
        let (mut batch, mut later) = (&self.first, None);
        loop {
            for wind in batch.iter() {
                let blown = wind.velocity(self.center, offsets, self.time, radius);
                velocity += blown.only(wind.holds(self.center, offsets));
            }
            let Some(slot) = batch.resume() else { return velocity };
            batch = later.insert(self.medium.winds_in(&self.area, slot));
        }
    }
}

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
    pub fn wind_at_time(&self, point: DVec3, time: f64) -> Vec3 {
        self.local_wind(point, 0.0, time).sample(V3::all(0.0)).into()
    }

    /// For points up to `radius` from `center`.
    #[inline]
    pub fn local_wind(&self, center: DVec3, radius: f32, time: f64) -> LocalWind<'_> {
        let area = Bounds::about(center, DVec3::splat(radius.into()));
        let background = self.background_wind(time).velocity;
        LocalWind { medium: self, center, area, time, background, first: self.winds_in(&area, 0) }
    }

    /// The part of the wind that is the same everywhere.
    #[inline]
    pub fn background_wind(&self, time: f64) -> MeanWind {
        let constant = self.wind_summary.constant;
        let velocity = self.world_wind.velocity(time).map_or(constant, |breeze| constant + breeze);
        MeanWind { velocity, is_gusty: self.world_wind.is_gusty(), ..MeanWind::default() }
    }

    /// Whether there is any other.
    #[inline]
    pub fn has_varying_wind(&self) -> bool {
        self.wind_summary.varying > 0
    }

    /// Adds the others to the `background`, for a body that is a ball in the cube of `reach`.
    pub fn mean_wind(&self, reach: &Reach, background: &MeanWind) -> MeanWind {
        let (mut mean, mut after) = (*background, Some(0));
        let radius = reach.half.max_element();
        while let Some(slot) = after {
            let batch = self.winds_in(&reach.bounds(), slot);
            for wind in batch.iter() {
                if wind.is_boxed() {
                    let local = reach.seen_from(&wind.frame);
                    if !wind.shape.overlaps(&local) {
                        continue;
                    }
                    mean.has_edges |= !wind.shape.encloses(&local);
                }
                mean.has_gust_fronts |= wind.varies_within(radius);
                mean.is_gusty |= wind.def.gust > 0.0;
                if wind.holds(reach.center, V3::all(0.0)) {
                    mean.velocity += Vec3::from(wind.velocity(reach.center, V3::all(0.0), self.time, radius));
                }
            }
            after = batch.resume();
        }
        mean
    }

    /// The boxed and gusty winds past a slot.
    #[inline]
    fn winds_in(&self, area: &Bounds, after: u32) -> Batch<'_, Wind> {
        let mut batch = Batch::after(after);
        self.winds.visit(area, |id, wind| {
            if !wind.is_constant() {
                batch.offer(id.index1, wind);
            }
        });
        batch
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
