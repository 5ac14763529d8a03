//! Any set of parts, and any mesh that an artist exports, becomes a hull that displaces what it appears to.

// The expected values need not have the same bits everywhere.
#![allow(clippy::disallowed_methods)]

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/counting.rs"]
mod counting;

mod baking;
mod forces;
mod loading;
mod meshes;
mod primitives;
mod reference;
mod refusals;
mod repairs;
mod scene;
mod sharing;
mod simplifying;
mod unions;
