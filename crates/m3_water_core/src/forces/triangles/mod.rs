//! The surface model on any hull: one body at a time, with a triangle in each lane.

mod elements;
mod faces;
mod feed;
mod flat;
mod pass;
mod sampled;
mod tally;
mod wet_part;

pub use self::{
    feed::{Cutting, Field, place, sum_hull},
    flat::SumFlat,
    pass::{Pass, entrained_tensor},
    tally::{Drain, Resisted, Tally, fold},
};
