//! The vessel model has a real hull's resistance, lift, added mass and damping, from its mesh alone.

// Expected values are compared within tolerances, so they may come from the platform's own maths.
#![allow(clippy::disallowed_methods)]

#[path = "../common/mod.rs"]
mod common;
mod curves;
mod handling;
mod hulls;
mod planing;
mod resistance;
#[path = "../defaults/scenery.rs"]
#[allow(dead_code, reason = "this binary uses a part of it")]
mod scenery;
mod seakeeping;
mod soundness;
#[path = "../medium/support.rs"]
#[allow(dead_code, reason = "this binary uses a part of it")]
mod support;
