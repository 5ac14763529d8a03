//! Wakes, shallows, shelter and weather are as linear wave theory has them, in a world and under a host.

// Expected values are compared within tolerances, so they may come from the platform's own maths.
#![allow(clippy::disallowed_methods)]

#[path = "../common/mod.rs"]
mod common;
#[path = "../vessels/hulls.rs"]
#[allow(dead_code, reason = "this binary uses a part of it")]
mod hulls;
mod records;
#[path = "../defaults/scenery.rs"]
#[allow(dead_code, reason = "this binary uses a part of it")]
mod scenery;
mod seas;
mod setup;
mod shaders;
mod shallows;
mod splashes;
#[path = "../medium/support.rs"]
#[allow(dead_code, reason = "this binary uses a part of it")]
mod support;
mod wakes;
