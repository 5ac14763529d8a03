//! The interface for Rust programs. `rules` has what it shares with the C library; the rest gives that Rust's types.

#![warn(missing_docs)]

mod body;
mod environment;
mod error;
mod fittings;
mod floater;
mod grids;
mod queries;
mod regions;
mod report;
#[doc(hidden)]
pub mod rules;
mod settings;
mod stepping;
mod twin;
mod water;
mod waves;

pub use self::{
    body::{Body, BodyState, LocalWater},
    environment::Environment,
    error::{Error, ErrorKind, Result},
    fittings::{Compartment, LiftSurface, Opening, Pump, Screw, Thruster},
    floater::{Floater, HullDef, HullInfo, Part},
    grids::{GridLayout, OceanGrid},
    queries::{WaterHit, WaterSample},
    regions::{CurrentDef, CurrentId, CurrentKind, DryRegionDef, DryRegionId, WindDef, WindId},
    report::{Crossing, Report},
    settings::{FluidSettings, Model, Probe, ProbeSettings},
    water::{FlowLevel, RiverPoint, WaterDef, WaterId, WaterLayer},
    waves::{SeaDef, Wave},
};
