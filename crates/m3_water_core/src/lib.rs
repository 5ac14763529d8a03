//! The hulls, waters, winds and forces of m3_water. It knows no physics engine and reads through no pointer.
//!
//! Imports point one way: `forces -> {medium, hull}`, and all to `base`.

#![forbid(unsafe_code)]

pub mod base;
pub mod forces;
pub mod hull;
pub mod medium;
