//! What the momentum `(P, L)` of the water that moves with a body does as the body moves and turns (Kirchhoff; Lamb,
//! Hydrodynamics, article 124):
//!
//! ```text
//! F = -w x P,   T = -w x L - v x P
//! ```
//!
//! The last term is the Munk moment, which turns a long body broadside. None of them does work.

use crate::base::math::{Real, Spatial, Sym6, Twist, V3, Wrench};

/// `motion` is through the water. The step takes the `added` mass against the acceleration in fixed axes, so this has
/// what that lacks of the acceleration in the body's too.
pub fn load(added: &Sym6<f32>, motion: Twist<f32>) -> Wrench<f32> {
    let Spatial { linear, angular } = motion;
    let momentum = added.apply(motion);
    let turning = added.apply(Spatial::new(angular.cross(linear), V3::default()));
    turning
        - Spatial::new(
            angular.cross(momentum.linear),
            angular.cross(momentum.angular) + linear.cross(momentum.linear),
        )
}

/// The load is held over a step, so it fades once it would turn the motion by over a radian in one. `inertia` is the
/// body's whole matrix, with the added mass.
pub fn steadiness(inertia: &Sym6<f32>, load: Wrench<f32>, motion: Twist<f32>, dt: f32) -> f32 {
    let change = inertia.solve(load) * dt;
    let turn = change.dot(load) * dt * motion.dot(inertia.apply(motion)).safe_inverse();
    let swing = change.angular.length() * dt + motion.angular.dot(motion.angular) * dt * dt;
    (4.0 * turn.max(swing)).at_least(1.0).inverse()
}
