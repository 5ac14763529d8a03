//! Makes the bodies of any physics engine float, sink, drift and sail.
//!
//! An [`Environment`] owns the waters, the winds and the clock. A [`Floater`] is a hull with its settings. Beside each
//! rigid body you keep a [`Body`]: write its state, call [`Environment::step`], and apply its [`Report`].
//!
//! ```
//! use m3_water_core::{Body, BodyState, Environment, FluidSettings, Part, WaterDef, glam::Vec3};
//!
//! let (gravity, dt) = (Vec3::NEG_Y * 9.81, 1.0 / 60.0);
//! let mut environment = Environment::new(gravity)?;
//! environment.add_water(&WaterDef::default())?;
//! let ball = environment.create_floater(Part::sphere(0.5), &FluidSettings::default())?;
//! let mut bodies = [Body::new(&ball, BodyState { mass: 100.0, ..BodyState::default() })];
//!
//! for _ in 0..1200 {
//!     environment.step(&mut bodies, dt)?;
//!     // Your engine's part.
//!     let force = bodies[0].report().force;
//!     let state = &mut bodies[0].state;
//!     state.linear_velocity += (gravity + force / state.mass) * dt;
//!     state.position += (state.linear_velocity * dt).as_dvec3();
//! }
//! // It displaces its own weight of water.
//! assert!((bodies[0].report().submerged_volume - 0.1).abs() < 1e-3);
//! # Ok::<(), m3_water_core::Error>(())
//! ```
//!
//! Units are SI. Places in the world are [`glam::DVec3`], so that a large world keeps its precision, and all else is
//! `f32`. Every input is checked: a bad one gives an [`Error`] and changes nothing. Results are those of the C library,
//! bit for bit. Like all Rust, it takes the thread's floating-point mode to be the default one, which the C library
//! sets for itself.

// Imports point one way: `interface -> forces -> {medium, hull}`, and all to `base`. The hidden modules are for the C
// library.

#![forbid(unsafe_code)]

#[doc(hidden)]
pub mod base;
#[doc(hidden)]
pub mod forces;
#[doc(hidden)]
pub mod hull;
/// cbindgen:ignore
mod interface;
#[doc(hidden)]
pub mod medium;

pub use glam;
pub use interface::*;

/// cbindgen:ignore
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
mod manual {}
