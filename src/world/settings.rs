//! The commands on the world as a whole.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Command, World};
use crate::base::{error::Result, ids::RawId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum WorldCommand {
    Step { dt: f32, substeps: i32 },
    SetGravity(Vec3),
    MaximumLinearSpeed(f32),
    MaximumAngularSpeed(f32),
    Sleep(bool),
    Continuous(bool),
    ContactTuning { hertz: f32, damping_ratio: f32, push_max_speed: f32 },
    RestitutionThreshold(f32),
    HitEventThreshold(f32),
    RebuildBroadPhase,
}

impl From<WorldCommand> for Command {
    fn from(command: WorldCommand) -> Self {
        Self::World(command)
    }
}

impl World {
    pub(super) fn apply_setting(&mut self, command: &WorldCommand) -> Result<RawId> {
        let mut tuning = self.dynamics.tuning;
        match *command {
            WorldCommand::Step { dt, substeps } => self.step(dt, substeps)?,
            WorldCommand::SetGravity(gravity) => {
                self.env.set_gravity(gravity)?;
                self.crossings.waters_changed();
                // Their hollows were found under the old gravity.
                self.gauges = std::mem::take(&mut self.gauges).disowned();
            }
            WorldCommand::MaximumLinearSpeed(speed) => tuning.maximum_linear_speed = speed,
            WorldCommand::MaximumAngularSpeed(speed) => tuning.maximum_angular_speed = speed,
            WorldCommand::Sleep(enabled) => tuning.sleep = enabled,
            WorldCommand::Continuous(enabled) => tuning.continuous = enabled,
            WorldCommand::ContactTuning { hertz, damping_ratio, push_max_speed } => {
                (tuning.contact_hertz, tuning.contact_damping_ratio) = (hertz, damping_ratio);
                tuning.contact_push_max_speed = push_max_speed;
            }
            WorldCommand::RestitutionThreshold(speed) => tuning.restitution_threshold = speed,
            WorldCommand::HitEventThreshold(speed) => tuning.hit_event_threshold = speed,
            WorldCommand::RebuildBroadPhase => self.dynamics.rebuild_tree(),
        }
        tuning.validate()?;
        self.dynamics.tuning = tuning;
        if matches!(command, WorldCommand::Sleep(false)) {
            self.dynamics.wake_all();
        }
        Ok(RawId::default())
    }
}
