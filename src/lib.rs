//! Buoyancy, waves, rivers and wind for any game engine, behind a C ABI.
//!
//! The product is the C surface in `include/m3_water.h`. Imports point one way:
//! `ffi -> {body_set, persist} -> world -> dynamics`, and all to `m3_water_core`.

#![deny(unsafe_code)]
// The records of the built-in world stay, so that the header and the saved formats are the same.
#![cfg_attr(not(feature = "built-in-world"), allow(dead_code, unused_imports))]

mod body_set;
mod dynamics;
#[allow(unsafe_code)]
mod ffi;
mod persist;
mod world;

pub use ffi::*;
use m3_water_core::{Environment, base, forces, hull, medium, rules};
