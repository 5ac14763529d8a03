//! Roots and trigonometry that give the same bits on every platform, for hosts that must stay in step.

use glam::{Vec3, Vec4};

use super::guard;
use crate::base::types::{m3Quat, m3Vec3};

/// Pi, as a float.
#[allow(clippy::approx_constant)]
pub const M3_PI: f32 = 3.1415927;

/// The cosine and the sine of an angle.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3CosSin {
    pub c: f32,
    pub s: f32,
}

/// The cosine and the sine, with the same bits on every platform. An angle that is not finite counts as 0.
#[unsafe(no_mangle)]
pub extern "C" fn m3ComputeCosSin(radians: f32) -> m3CosSin {
    let (s, c) = guard::shielded(|| libm::sincosf(if radians.is_finite() { radians } else { 0.0 }))
        .unwrap_or((0.0, 1.0));
    m3CosSin { c, s }
}

/// The angle of (x, y), from -pi to pi, with the same bits on every platform. The origin and NaN give 0.
#[unsafe(no_mangle)]
pub extern "C" fn m3Atan2(y: f32, x: f32) -> f32 {
    let is_void = || x.is_nan() || y.is_nan() || (x == 0.0 && y == 0.0);
    guard::shielded(|| if is_void() { 0.0 } else { libm::atan2f(y, x) }).unwrap_or(0.0)
}

/// The length of a vector.
#[unsafe(no_mangle)]
pub extern "C" fn m3Length3(v: m3Vec3) -> f32 {
    guard::shielded(|| Vec3::from(v).length()).unwrap_or_default()
}

/// The vector at length 1, or (0, 1, 0) if it is shorter than 1.2e-7.
#[unsafe(no_mangle)]
pub extern "C" fn m3Normalize3(v: m3Vec3) -> m3Vec3 {
    unit_or(Vec3::from(v).extend(0.0), Vec4::Y).truncate().into()
}

/// The rotation at length 1, or the identity if it is shorter than 1.2e-7.
#[unsafe(no_mangle)]
pub extern "C" fn m3NormalizeQuat(q: m3Quat) -> m3Quat {
    bytemuck::cast(unit_or(Vec4::new(q.x, q.y, q.z, q.w), Vec4::W).to_array())
}

fn unit_or(vector: Vec4, fallback: Vec4) -> Vec4 {
    let unit = || if vector.length() < f32::EPSILON { fallback } else { vector * vector.length_recip() };
    guard::shielded(unit).unwrap_or(fallback)
}
