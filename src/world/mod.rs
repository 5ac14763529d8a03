//! The world: its pools, the commands that change it, and the order of a step.

mod boats;
mod body_fluids;
mod capacities;
mod characters;
mod command;
mod crossings;
mod execute;
mod floaters;
mod fluid_pass;
mod hash;
mod host_wakes;
mod lines;
mod medium;
mod profile;
mod settings;
mod shape_hull;
mod soft_bodies;
#[cfg(feature = "built-in-world")]
mod soft_pass;
pub mod steadying;
mod step;
mod surveys;
mod tasks;
mod volumes;
mod wakes;
mod welds;

use std::sync::Arc;

use glam::{DVec3, Vec3};

pub use self::body_fluids::{BodyFluid, BodyFluids, FluidCommand, HullSource};
pub use self::capacities::Capacities;
pub use self::characters::{Bather, CharacterCommand};
pub use self::command::Command;
pub use self::crossings::{Crossings, m3WaterEvent};
pub use self::execute::Recorder;
pub use self::floaters::FloaterCommand;
pub use self::lines::{BodyLine, LineCommand};
pub use self::medium::{MediumCommand, WindEdit};
pub use self::profile::m3Profile;
pub use self::settings::WorldCommand;
pub use self::soft_bodies::{Soft, SoftCommand};
pub use self::surveys::Gauges;
pub use self::tasks::Tasks;
pub use self::volumes::VolumeCommand;
use crate::{
    Environment,
    base::{
        ids::{m3CharacterId, m3FloaterId, m3LineId, m3SoftBodyId},
        limits::{M3_MAX_FLOATERS, M3_MAX_LINES},
        pool::Pool,
    },
    dynamics::{Dynamics, Tuning},
    forces::Floater,
};

pub struct World {
    pub env: Environment,
    pub floaters: Pool<m3FloaterId, Arc<Floater>>,
    pub fluids: BodyFluids,
    pub crossings: Crossings,
    pub gauges: Gauges,
    pub dynamics: Dynamics,
    pub characters: Pool<m3CharacterId, Bather>,
    pub soft_bodies: Pool<m3SoftBodyId, Soft>,
    pub lines: Pool<m3LineId, BodyLine>,
    pub capacities: Capacities,
    pub step_count: u64,
    pub profile: m3Profile,
    /// The host's threads, if it lent any, or the world's own.
    pub tasks: Option<Arc<dyn Tasks>>,
    pub recorder: Option<Box<dyn Recorder>>,
    /// Whether a command was cut short by a panic.
    pub is_torn: bool,
}

impl World {
    /// The arguments have passed their checks.
    pub fn with_settings(gravity: Vec3, capacities: Capacities, tuning: Tuning) -> Self {
        Self {
            env: Environment::with_checked(gravity),
            floaters: Pool::new(M3_MAX_FLOATERS),
            fluids: BodyFluids::default(),
            crossings: Crossings::default(),
            gauges: Gauges::default(),
            dynamics: Dynamics::new(
                capacities.bodies,
                capacities.shapes,
                capacities.meshes,
                capacities.joints,
                tuning,
            ),
            characters: Pool::new(capacities.characters),
            soft_bodies: Pool::new(capacities.soft_bodies),
            lines: Pool::new(M3_MAX_LINES),
            capacities,
            step_count: 0,
            profile: m3Profile::default(),
            tasks: None,
            recorder: None,
            is_torn: false,
        }
    }

    /// Wakes every dynamic body whose bounds touch the box, which may be endless.
    pub fn wake_in(&mut self, lower: DVec3, upper: DVec3) {
        self.dynamics.wake_in(lower, upper);
        self.wake_hulls_in(lower, upper);
    }
}
