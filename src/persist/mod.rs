//! Snapshots and the journal. docs/determinism.md gives the formats, and the rules for changing a record.

mod floaters;
mod frames;
mod journal;
mod snapshot;

pub use self::{
    journal::{Journal, count_calls, replay},
    snapshot::{Trust, restore, snapshot, snapshot_size},
};
