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
    forces::{Floater, Settings, m3_probeModel},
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
        self.floaters.insert(Arc::new(Floater::new(hull, settings.clone()))).map(Id::raw)
    }

    fn set_floater_settings(&mut self, id: m3FloaterId, settings: &Settings) -> Result<RawId> {
        let mut hull = self.floaters.get(id)?.hull.clone();
        settings.validate()?;
        if let Some((center, half)) = settings.hull_box() {
            hull = Some(self.hulls.build(&Recipe::cuboid(center, half))?);
        }
        let floater = Arc::new(Floater::new(hull, settings.clone()));
        let before = std::mem::replace(&mut self.floaters[id], floater.clone());
        if Arc::strong_count(&before) > 1 {
            self.refresh_users(id, &floater);
        }
        Ok(RawId::default())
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
