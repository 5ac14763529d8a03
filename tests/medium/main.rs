//! Waters, winds and dry regions: what queries say of them, and what they do to bodies.

// Expected values are compared within tolerances, so they may come from the platform's own maths.
#![allow(clippy::disallowed_methods)]

mod air;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/counting.rs"]
mod counting;
mod crowds;
mod drifting;
mod dry_regions;
mod floating;
mod multitudes;
mod ocean;
mod outlines;
mod probed;
mod rays;
mod refusals;
mod sea_loads;
mod seams;
mod support;
mod waters;
mod waves;
