//! What the Rust interface and the C library both do, on the records that the pipeline reads. The C library calls these
//! with a host's own arrays, and so copies nothing.

use std::sync::Arc;

use glam::{DVec3, Vec3};

use super::Environment;
use crate::{
    base::{
        check::{Check, check_each},
        error::{Error, Result, Rule},
        ids::{m3FloaterId, m3WaterId},
        limits::*,
    },
    forces::{
        self, Ambient, Batch, BoatState, Floater, Settings, m3_probeModel, m3_vesselModel, wake::Stirs,
    },
    hull::{Hull, HullCache, Recipe},
    medium::{Bounds, LifeEdit, Medium, Stir, WaterEdit, WaterSpec, m3WaterHit},
};

pub type HostBoat = (m3FloaterId, BoatState);

pub fn check_gravity(gravity: Vec3) -> Result {
    Check::new().vector("gravity", gravity, M3_ACCEL_LIMIT).finish()
}

pub fn check_step(dt: f32) -> Result {
    let is_step = dt == 0.0 || (M3_MIN_STEP..=M3_STEP_LIMIT).contains(&dt);
    Check::new().field("dt", dt.into(), Rule::Text("0, or from 1e-4 to 10"), dt >= 0.0, is_step).finish()
}

/// The time and the points of a query.
pub fn check_points(seconds: f64, points: impl Iterator<Item = DVec3>) -> Result {
    let mut check = Check::new();
    check.within("seconds", seconds, M3_TIME_LIMIT);
    for (index, point) in points.enumerate() {
        if !point.to_array().iter().all(|value| value.abs() <= M3_POSITION_LIMIT) {
            let refusal = Check::new().position("a coordinate", point).finish();
            check.also(refusal.map_err(|error| error.in_element("points", index)));
        }
    }
    check.finish()
}

pub fn hull_of(floater: &Floater) -> Result<&Hull> {
    floater.hull.as_deref().ok_or(Error::invalid("the floater has no hull"))
}

fn needs_no_hull(settings: &Settings) -> bool {
    settings.model == m3_probeModel && !settings.probes.authored.is_empty() && settings.hull_box().is_none()
}

#[doc(hidden)]
impl Environment {
    /// `gravity` has passed its check.
    pub fn with_checked(gravity: Vec3) -> Self {
        Self { medium: Medium::new(gravity), hulls: HullCache::default(), host_boats: Vec::new() }
    }

    /// Returns where the water is, too.
    pub fn create_water(&mut self, spec: &WaterSpec, has_wakes: bool) -> Result<(m3WaterId, Bounds)> {
        let created = self.medium.create_water(spec)?;
        if has_wakes {
            self.medium.edit_water(created.0, &WaterEdit::Life(LifeEdit::Wakes(true)))?;
        }
        Ok(created)
    }

    pub fn ray_hit(&self, origin: DVec3, translation: Vec3) -> Result<m3WaterHit> {
        Check::new().position("origin", origin).vector("translation", translation, M3_CAST_LIMIT).finish()?;
        Ok(self.medium.cast_ray(origin, translation.as_dvec3()))
    }

    /// An `up` of 0 in the recipe is against gravity.
    pub fn floater_of_recipe(&mut self, recipe: &Recipe, settings: &Settings) -> Result<Floater> {
        if recipe.parts.is_empty() && needs_no_hull(settings) {
            settings.validate()?;
            return Ok(Floater::new(None, settings.clone()));
        }
        let hull = self.build_hull(recipe, settings)?;
        Ok(self.floater_of_hull(Some(hull), settings, recipe.up))
    }

    pub fn floater_of_baked(&mut self, bytes: &[u8], settings: &Settings) -> Result<Floater> {
        let hull = if settings.hull_box().is_some() {
            self.build_hull(&Recipe::new(Vec::new()), settings)?
        } else {
            settings.validate()?;
            self.hulls.load(bytes)?
        };
        Ok(self.floater_of_hull(Some(hull), settings, Vec3::ZERO))
    }

    /// It keeps the hull, unless the settings have a box for one.
    pub fn floater_like(&mut self, floater: &Floater, settings: &Settings) -> Result<Floater> {
        settings.validate()?;
        let hull = match settings.hull_box() {
            Some((center, half)) => Some(self.hulls.build(&Recipe::cuboid(center, half))?),
            None => floater.hull.clone(),
        };
        Ok(self.floater_of_hull(hull, settings, Vec3::ZERO))
    }

    /// A vessel's gets its hydrodynamics. An `up` of 0 is against gravity, and `before` is what it was edited from.
    pub fn hull_for(
        &mut self,
        settings: &Settings,
        hull: Option<Arc<Hull>>,
        up: Vec3,
        before: Option<&Hull>,
    ) -> Option<Arc<Hull>> {
        let up = if up == Vec3::ZERO { Vec3::ZERO - self.medium.down } else { up };
        let hull = hull?;
        Some(if settings.model == m3_vesselModel { self.hulls.as_vessel(hull, up, before) } else { hull })
    }

    fn floater_of_hull(&mut self, hull: Option<Arc<Hull>>, settings: &Settings, up: Vec3) -> Floater {
        Floater::new(self.hull_for(settings, hull, up, None), settings.clone())
    }

    fn build_hull(&mut self, given: &Recipe, settings: &Settings) -> Result<Arc<Hull>> {
        let recipe = match settings.hull_box() {
            Some((center, half)) => {
                &Recipe { max_triangles: given.max_triangles, ..Recipe::cuboid(center, half) }
            }
            None if given.up == Vec3::ZERO => &Recipe { up: -self.medium.gravity, ..given.clone() },
            None => given,
        };
        Check::new().also(settings.validate()).also(recipe.validate()).finish()?;
        self.hulls.build(recipe)
    }

    /// Returns the first body that was refused.
    #[inline]
    pub fn step_batch(&self, batch: Batch<'_, '_>, dt: f32) -> Result<Option<(usize, Error)>> {
        check_step(dt)?;
        Ok(forces::compute(&self.medium, &Ambient::new(&self.medium, dt), batch))
    }

    /// Finds which sleepers may sleep on, and returns the first that was refused.
    #[inline]
    pub fn watch_batch(&self, batch: Batch<'_, '_>) -> Option<(usize, Error)> {
        forces::compute(&self.medium, &Ambient::for_sleepers(&self.medium), batch)
    }

    /// Those that are valid, unless they are the very ones that are placed.
    pub fn moved_boats(&self, boats: impl Iterator<Item = HostBoat>) -> Option<Vec<HostBoat>> {
        let boats: Vec<_> = boats.filter(|(_, boat)| boat.validate().is_ok()).collect();
        (boats != self.host_boats).then_some(boats)
    }

    /// `place_cockpits` must follow.
    pub fn set_host_boats(&mut self, boats: &[HostBoat]) -> Result {
        check_each("boats", boats, |(_, state)| state.validate())?;
        boats.clone_into(&mut self.host_boats);
        Ok(())
    }

    /// Of the `others`, and then of each of the host's boats whose floater is found.
    pub fn place_cockpits<'a>(
        &mut self,
        others: impl Iterator<Item = (&'a Floater, BoatState)>,
        floater_of: impl Fn(m3FloaterId) -> Option<&'a Floater>,
    ) {
        self.medium.set_cockpits(Vec::new());
        let others = others.filter_map(|(floater, state)| state.cockpit(floater, &self.medium));
        let hosted =
            self.host_boats.iter().filter_map(|(id, state)| state.cockpit(floater_of(*id)?, &self.medium));
        let cockpits = others.chain(hosted).collect();
        self.medium.set_cockpits(cockpits);
    }

    /// What the bodies that `add` adds do to the water in a step, as `Medium::stir` takes it, if that has any work.
    pub fn stirs(&self, dt: f32, add: impl FnOnce(&mut Stirs<'_>)) -> Option<(Vec<Stir>, u32)> {
        if dt == 0.0 || !self.medium.has_wakes() {
            return None;
        }
        let mut stirs = Stirs::new(&self.medium, dt);
        add(&mut stirs);
        (!stirs.list.is_empty() || self.medium.has_open_trails()).then_some((stirs.list, stirs.last_trail))
    }
}
