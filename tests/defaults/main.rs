//! What people build floats, drifts and settles as it should, with nothing set up.

// Expected values are compared within tolerances, so they may come from the platform's own maths.
#![allow(clippy::disallowed_methods)]

mod built_hulls;
#[path = "../common/mod.rs"]
mod common;
mod damping;
mod fast_and_light;
mod interiors;
mod moving_water;
mod nothing_lost;
mod open_boats;
mod rest;
mod scenery;
#[path = "../medium/support.rs"]
#[allow(dead_code, reason = "this binary uses a part of it")]
mod support;
