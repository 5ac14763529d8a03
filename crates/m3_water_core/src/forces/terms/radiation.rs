//! Wave damping: a face that bobs near the surface loses energy to the waves that it radiates.
//!
//! ```text
//! F = -1.6 rho sqrt(g l) exp(-d / 2l) (n . up)^2 A w
//! ```
//!
//! `l` is the depth of the water that moves with the face, `d` its own depth, and `w` its `speed`. It acts along
//! `J = (up (n . up), (r x n) across up)`, which leaves out level motion and yaw.

use crate::base::math::Real;

/// Makes a floating sphere's heave die away as fast as in the tank tests of Kramer et al. 2021 (Energies 14, 269).
const WAVE_MAKING: f32 = 1.6;

/// `1.6 rho sqrt(g)`, times the setting.
#[inline(always)]
pub fn coefficient<F: Real>(density: F, wave_damping: F, gravity: f32) -> F {
    density.times(WAVE_MAKING * gravity.sqrt()) * wave_damping
}

/// For each m/s. `wave_root` is the coefficient times `sqrt(l)`, and `upward` is `n . up`. The exponential is
/// `(1 - x / 16)^16`, which is cheap and ends.
#[inline(always)]
pub fn rate<F: Real>(wave_root: F, depth_over_l: F, upward: F) -> F {
    let mut fade = depth_over_l.times(-1.0 / 32.0).plus(1.0).held(0.0, 1.0);
    fade = fade * fade;
    fade = fade * fade;
    fade = fade * fade;
    // Cut off where further squares would be slow subnormal numbers.
    fade = fade.only(fade.gt(fade.splat(1e-6)));
    wave_root * (fade * fade) * (upward * upward)
}

/// The speed that makes waves: a face's speed across itself from heave, roll and pitch, `bobbing`, but no more than its
/// whole speed through the water. So a paddle that keeps pace with a current is not braked. A face that the flow
/// overtakes counts while the flow is much the faster, or a hull under way would be damped on one stroke only.
#[inline(always)]
pub fn speed<F: Real>(bobbing: F, through_water: F) -> F {
    let zero = bobbing.splat(0.0);
    let overtaken = -(through_water + bobbing);
    let most = through_water.at_least(overtaken).at_least(zero);
    bobbing.at_most(most).at_least(through_water.at_most(overtaken).at_most(zero))
}
