//! The forces of water and air on a body, and the step that makes them stable.
//!
//! `pipeline` has the stages in order. A module imports only those that are listed after it here, which
//! `.ci/lint.d/layers` checks.

// Ways in
mod survey;

mod pipeline;

mod boat;

pub mod wake;

pub mod swim;

pub mod cloth;

pub mod lines;

// The stages, from the last to the first
mod deliver;

mod solve;

mod integrate;

mod locate;

mod gather;

mod batch;

// The laws, and what they work on
mod terms;

mod trial;

mod loads;

mod locks;

mod body;

// What a user sets up and passes
mod floater;

mod settings;

mod flooding;

mod probes;

mod fittings;

mod extent;

mod memory;

mod report;

mod state;

pub use self::{
    batch::{Batch, Host, Records},
    boat::BoatState,
    body::{Ambient, CLEARANCE},
    fittings::{m3_jet, m3_leftHanded, m3_rightHanded, m3LiftSurface, m3Screw, m3Thruster},
    floater::Floater,
    flooding::{FloodSettings, m3Compartment, m3Opening, m3Pump},
    memory::m3FloaterMemory,
    pipeline::compute,
    probes::{ProbeSettings, m3BuoyancyProbe},
    report::*,
    settings::{Settings, m3_boundsModel, m3_probeModel, m3_surfaceModel, m3_vesselModel, m3FluidModel},
    state::{Channel, m3FloaterState, m3LocalWater},
    survey::{Draft, Survey, drawing, m3Immersion, m3WaterlineSegment},
    terms::bounds,
};
