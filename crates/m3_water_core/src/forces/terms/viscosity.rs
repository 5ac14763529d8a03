//! A thick layer damps a body's own velocity and spin, by the share `s` of the hull that is in it:
//!
//! ```text
//! F = -c s m (v - flow),   T = -c s I w
//! ```

use crate::{
    base::math::{Spatial, Sym3, Twist, V3},
    forces::{body::Body, loads::Resistance},
};

/// `rate` is `c s`, per second.
pub fn add(body: &Body<f32>, rate: f32, motion: Twist<f32>, flow: V3<f32>, sum: &mut Resistance<f32>) {
    let linear = Sym3::diagonal(V3::all(body.mass * rate));
    let angular = body.inertia * rate;
    sum.drag += Spatial::new(linear.apply(flow - motion.linear), -angular.apply(motion.angular));
    sum.damping.linear += linear;
    sum.damping.angular += angular;
}
