//! The commands on floaters.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Command, World};
use crate::{
    base::{
        error::{Error, Result},
        ids::{Id, RawId, m3FloaterId},
    },
    forces::{Floater, Settings, m3_vesselModel},
    hull::{Hull, Recipe},
    rules::{HostBoat, hull_of},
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

impl World {
    #[inline(never)]
    pub(super) fn apply_floater(&mut self, command: &FloaterCommand) -> Result<RawId> {
        let created = self.change_floaters(command)?;
        if let FloaterCommand::Destroy(id) | FloaterCommand::SetSettings(id, _) = command
            && self.env.host_boats.iter().any(|(floater, _)| floater == id)
        {
            self.place_boats();
        }
        Ok(created)
    }

    fn change_floaters(&mut self, command: &FloaterCommand) -> Result<RawId> {
        let floater = match command {
            FloaterCommand::Create(recipe, settings) => self.env.floater_of_recipe(recipe, settings)?,
            FloaterCommand::CreateBaked(bytes, settings) => self.env.floater_of_baked(bytes, settings)?,
            FloaterCommand::Destroy(id) => return self.floaters.remove(*id).map(|_| RawId::default()),
            FloaterCommand::SetSettings(id, settings) => {
                let floater = self.env.floater_like(self.floaters.get(*id)?, settings)?;
                return self.replace_floater(*id, floater);
            }
            FloaterCommand::SetHydrodynamics(id, given) => {
                return self.set_hydrodynamics(*id, given.as_deref());
            }
            FloaterCommand::PlaceBoats(boats) => {
                return self.set_host_boats(boats).map(|()| RawId::default());
            }
        };
        self.floaters.insert(Arc::new(floater)).map(Id::raw)
    }

    fn set_hydrodynamics(&mut self, id: m3FloaterId, given: Option<&[[[f32; 6]; 6]; 2]>) -> Result<RawId> {
        let mut hull = self.floater_hull(id)?.clone();
        let settings = self.floaters[id].settings.clone();
        let vessel = hull.vessel.as_mut().filter(|_| settings.model == m3_vesselModel);
        vessel.ok_or(Error::invalid("the floater is no solid hull on m3_vesselModel"))?.give(given)?;
        let floater = Floater::new(Some(self.env.hulls.share(hull)), settings);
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

    pub fn floater_hull(&self, id: m3FloaterId) -> Result<&Hull> {
        hull_of(self.floaters.get(id)?)
    }
}
