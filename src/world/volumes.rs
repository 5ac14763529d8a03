//! The commands on water volumes.

use serde::{Deserialize, Serialize};

use super::{Command, World};
use crate::{
    base::{
        error::Result,
        ids::{Id, RawId, m3WaterVolumeId},
    },
    medium::m3WaterVolumeDef,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum VolumeCommand {
    Create(m3WaterVolumeDef),
    Destroy(m3WaterVolumeId),
}

impl From<VolumeCommand> for Command {
    fn from(command: VolumeCommand) -> Self {
        Self::Volume(command)
    }
}

impl World {
    #[inline(never)]
    pub(super) fn apply_volume(&mut self, command: &VolumeCommand) -> Result<RawId> {
        let (id, def) = match *command {
            VolumeCommand::Create(def) => {
                def.validate()?;
                (self.env.medium.volumes.insert(def)?.raw(), def)
            }
            VolumeCommand::Destroy(id) => (RawId::default(), self.env.medium.volumes.remove(id)?),
        };
        self.crossings.waters_changed();
        self.wake_in(def.lower(), def.upper());
        Ok(id)
    }
}
