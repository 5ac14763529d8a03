//! Every change to a world is a value that is validated and applied here, so replay needs no second path.

use serde::{Deserialize, Serialize};

use super::World;
use crate::{
    base::{error::Result, ids::RawId},
    dynamics::{BodyCommand, JointCommand, ShapeCommand, require_built_in_world},
};

/// Journals store the position of a variant, here and in each inner enum: add new ones at the end.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    World(super::WorldCommand),
    Body(BodyCommand),
    Shape(ShapeCommand),
    Joint(JointCommand),
    Volume(super::VolumeCommand),
    Medium(super::MediumCommand),
    Floater(super::FloaterCommand),
    Fluid(super::FluidCommand),
    Character(super::CharacterCommand),
    Soft(super::SoftCommand),
    Line(super::LineCommand),
}

impl From<BodyCommand> for Command {
    fn from(command: BodyCommand) -> Self {
        Self::Body(command)
    }
}

impl From<ShapeCommand> for Command {
    fn from(command: ShapeCommand) -> Self {
        Self::Shape(command)
    }
}

impl From<JointCommand> for Command {
    fn from(command: JointCommand) -> Self {
        Self::Joint(command)
    }
}

impl World {
    /// Its branches are kept out of line, or their frames would lie under every step on a small stack.
    pub(super) fn apply(&mut self, command: &Command) -> Result<RawId> {
        if matches!(command, Command::Fluid(_) | Command::Character(_) | Command::Soft(_) | Command::Line(_))
        {
            require_built_in_world()?;
        }
        self.spare_characters(command)?;
        match command {
            Command::World(command) => self.apply_setting(command),
            Command::Body(command) => self.apply_to_carrier(command),
            Command::Shape(command) => {
                self.check_room_in_hull(command).and_then(|()| self.dynamics.apply_shape(command))
            }
            Command::Joint(command) => self.dynamics.apply_joint(command),
            Command::Volume(command) => self.apply_volume(command),
            Command::Medium(command) => self.apply_medium(command),
            Command::Fluid(command) => self.apply_fluid(command),
            Command::Character(command) => self.apply_character(command),
            Command::Soft(command) => self.apply_soft(command),
            Command::Line(command) => self.apply_line(command),
            Command::Floater(command) => self.apply_floater(command),
        }
    }
}
