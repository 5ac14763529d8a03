//! The stable step. It finds the motion `u` that ends the step, implicitly, and returns the force that leads there:
//!
//! `M (u - u0) + A (u - ua) = dt [Fb(x0 + theta dt u) + Fd(x0, u) + E]`
//!
//! `M` is the mass with what the body is found to carry, `A` the added mass, `Fb` buoyancy at a pose that
//! looks ahead, `Fd` drag, and `E` gravity with all other forces, declared or inferred.
//! All but `newton` is written once for lanes of floats and for one double.

mod body;
mod coefficients;
mod history;
mod linear;
mod locks;
mod newton;
mod response;
mod rest;

pub use self::coefficients::WAVE_MAKING;
pub use self::history::{DRY, NEW, WET, WORDS};
pub use self::rest::STILL;
pub use self::{
    body::{Ambient, Body, Bulk, Given},
    coefficients::{Coefficients, Magnus},
    history::{History, Inferred, m3FloaterMemory},
    linear::{Sampled, Step},
    locks::Locks,
    newton::{Model, Moving},
    response::Response,
    rest::Rest,
};
