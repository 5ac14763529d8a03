//! The forces of water and air, and the step that makes them stable.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/counting.rs"]
mod counting;

mod air;
mod batches;
mod body_set;
mod fittings;
mod hydrostatics;
mod idle_settings;
mod loads;
mod motion;
mod oracle;
mod parts;
mod probes;
mod runs;
mod rust_interface;
mod sleep;
mod thrown;
