//! Water aboard, what people build in water, and what a game reads of it.

#[path = "../common/mod.rs"]
mod common;

mod drawing;
mod events;
mod flows;
mod immersion;
mod machines;
mod moorings;
mod refusals;
mod stability;
mod support;
