//! The forces of water and air on a body, and the step that makes them stable.
//!
//! `batch` sends plain bodies in simple water or air to `lanes`, which steps one in each lane, and all others to
//! `single`, which steps them in doubles. Both sum the same `solids`, `triangles` and `probes`, and take the same `step`.

mod algebra;
mod batch;
pub mod bounds;
pub mod cloth;
mod cut;
mod fittings;
mod floater;
mod flooding;
mod lanes;
mod probes;
mod report;
mod settings;
mod single;
mod solids;
mod state;
mod step;
mod sums;
pub mod swim;
mod triangles;
mod walls;

pub use self::single::CLEARANCE;
pub use self::{
    batch::{Bodies, compute},
    fittings::{m3LiftSurface, m3Thruster},
    floater::Floater,
    flooding::{FloodSettings, m3Compartment, m3Opening, m3Pump},
    lanes::Ahead,
    probes::{ProbeSettings, m3BuoyancyProbe},
    report::*,
    settings::{Settings, m3_boundsModel, m3_probeModel, m3_surfaceModel, m3FluidModel},
    single::{Draft, Job, drawing, m3Immersion, m3WaterlineSegment},
    state::{Channel, m3FloaterState, m3LocalWater},
    step::{Ambient, m3FloaterMemory},
};
