//! A thruster's push falls in a straight line to nothing at its top speed, as a screw's does with its advance:
//!
//! ```text
//! T = T0 n (1 - u / top)
//! ```
//!
//! `n` is the throttle, and `u` is the speed through the fluid the way that it pushes, held to 0..top.

use crate::forces::fittings::m3Thruster;

/// The push at a speed `advance` along its heading, and how fast that falls with the speed.
#[inline]
pub fn push(thruster: &m3Thruster, throttle: f32, advance: f32) -> (f32, f32) {
    let push = thruster.thrust * throttle.clamp(-1.0, 1.0);
    if thruster.top_speed == 0.0 {
        return (push, 0.0);
    }
    let spent = advance * push.signum() / thruster.top_speed;
    let rate = if (0.0..1.0).contains(&spent) { push.abs() / thruster.top_speed } else { 0.0 };
    (push * (1.0 - spent.clamp(0.0, 1.0)), rate)
}
