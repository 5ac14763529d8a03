//! The commands on floaters.

use std::sync::Arc;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Command, HostBoat, World};
use crate::{
    base::{
        check::Check,
        error::{Error, Result},
        ids::{Id, RawId, m3FloaterId},
    },
    forces::{Floater, Settings, m3_probeModel, m3_vesselModel},
    hull::{Hull, Recipe},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum FloaterCommand {
    Destroy(m3FloaterId),
    /// An `up` of 0 is against the world's gravity.
    Create(Recipe, Settings),
    CreateBaked(Vec<u8>, Settings),
    SetSettings(m3FloaterId, Settings),
    PlaceBoats(Vec<HostBoat>),
    /// The rows of the added mass and of the damping.
    SetHydrodynamics(m3FloaterId, Option<Box<[[[f32; 6]; 6]; 2]>>),
}

impl From<FloaterCommand> for Command {
    fn from(command: FloaterCommand) -> Self {
        Self::Floater(command)
    }
}

fn needs_no_hull(settings: &Settings) -> bool {
    settings.model == m3_probeModel && !settings.probes.authored.is_empty() && settings.hull_box().is_none()
}

impl World {
    pub(super) fn apply_floater(&mut self, command: &FloaterCommand) -> Result<RawId> {
        let created = self.change_floaters(command)?;
        if let FloaterCommand::Destroy(id) | FloaterCommand::SetSettings(id, _) = command
            && self.host_boats.iter().any(|(floater, _)| floater == id)
        {
            self.place_boats();
        }
        Ok(created)
    }

    fn change_floaters(&mut self, command: &FloaterCommand) -> Result<RawId> {
        let (hull, settings) = match command {
            FloaterCommand::PlaceBoats(boats) => {
                return self.set_host_boats(boats).map(|()| RawId::default());
            }
            FloaterCommand::SetHydrodynamics(id, given) => {
                return self.set_hydrodynamics(*id, given.as_deref());
            }
            FloaterCommand::Destroy(id) => return self.floaters.remove(*id).map(|_| RawId::default()),
            FloaterCommand::Create(recipe, settings)
                if recipe.parts.is_empty() && needs_no_hull(settings) =>
            {
                settings.validate()?;
                (None, settings)
            }
            FloaterCommand::Create(recipe, settings) => (Some(self.build_hull(recipe, settings)?), settings),
            FloaterCommand::SetSettings(id, settings) => return self.set_floater_settings(*id, settings),
            FloaterCommand::CreateBaked(_, settings) if settings.hull_box().is_some() => {
                (Some(self.build_hull(&Recipe::new(Vec::new()), settings)?), settings)
            }
            FloaterCommand::CreateBaked(bytes, settings) => {
                settings.validate()?;
                (Some(self.hulls.load(bytes)?), settings)
            }
        };
        let up = match command {
            FloaterCommand::Create(recipe, _) => recipe.up,
            _ => Vec3::ZERO,
        };
        let hull = self.hull_for(settings, hull, up, None);
        self.floaters.insert(Arc::new(Floater::new(hull, settings.clone()))).map(Id::raw)
    }

    fn set_floater_settings(&mut self, id: m3FloaterId, settings: &Settings) -> Result<RawId> {
        let mut hull = self.floaters.get(id)?.hull.clone();
        settings.validate()?;
        if let Some((center, half)) = settings.hull_box() {
            hull = Some(self.hulls.build(&Recipe::cuboid(center, half))?);
        }
        let floater = Floater::new(self.hull_for(settings, hull, Vec3::ZERO, None), settings.clone());
        self.replace_floater(id, floater)
    }

    fn set_hydrodynamics(&mut self, id: m3FloaterId, given: Option<&[[[f32; 6]; 6]; 2]>) -> Result<RawId> {
        let mut hull = self.floater_hull(id)?.clone();
        let settings = self.floaters[id].settings.clone();
        let vessel = hull.vessel.as_mut().filter(|_| settings.model == m3_vesselModel);
        vessel.ok_or(Error::invalid("the floater is no solid hull on m3_vesselModel"))?.give(given)?;
        let floater = Floater::new(Some(self.hulls.share(hull)), settings);
        self.replace_floater(id, floater)
    }

    fn replace_floater(&mut self, id: m3FloaterId, floater: Floater) -> Result<RawId> {
        let floater = Arc::new(floater);
        let before = std::mem::replace(&mut self.floaters[id], floater.clone());
        if Arc::strong_count(&before) > 1 {
            self.refresh_users(id, &floater);
        }
        Ok(RawId::default())
    }

    /// A vessel's gets its hydrodynamics. An `up` of 0 is against gravity, and `before` is what it was edited from.
    pub(super) fn hull_for(
        &mut self,
        settings: &Settings,
        hull: Option<Arc<Hull>>,
        up: Vec3,
        before: Option<&Hull>,
    ) -> Option<Arc<Hull>> {
        let up = if up == Vec3::ZERO { Vec3::ZERO - self.medium.down } else { up };
        hull.map(
            |hull| {
                if settings.model == m3_vesselModel { self.hulls.as_vessel(hull, up, before) } else { hull }
            },
        )
    }

    pub fn floater_hull(&self, id: m3FloaterId) -> Result<&Hull> {
        self.floaters.get(id)?.hull.as_deref().ok_or(Error::invalid("the floater has no hull"))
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
}
