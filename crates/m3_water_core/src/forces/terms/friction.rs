//! A vessel's friction: that of a flat plate of its length, laminar (Blasius) or turbulent (ITTC 1957), raised by its
//! form (Hoerner, Fluid-Dynamic Drag, 6-17).
//!
//! ```text
//! Cf = max(1.328 / sqrt(Re), 0.075 / (log10 Re - 2)^2) (1 + k),   k = (1 - b) (1.5 t^1.5 + 7 t^3)
//! ```
//!
//! `t` is its width over its length, and `b` its bluffness. The pressure drag of `pressure_drag.rs` is left only the
//! share `b`, since a flow that closes behind a body gives back what it took from the front.

/// Of fresh water at 15 C, m2/s.
const VISCOSITY: f32 = 1.14e-6;
/// The `skinDrag` at which a hull is smooth.
const SMOOTH: f32 = 0.004;

/// In place of `skinDrag`.
pub fn coefficient(skin_drag: f32, speed: f32, length: f32, stoutness: f32, bluffness: f32) -> f32 {
    let reynolds = (speed * length / VISCOSITY).max(100.0);
    let decades = libm::log10f(reynolds.max(1e5)) - 2.0;
    let plate = (1.328 / reynolds.sqrt()).max(0.075 / (decades * decades));
    let slope = stoutness.min(0.5);
    let form = (1.0 - bluffness) * (1.5 * slope * slope.sqrt() + 7.0 * slope * slope * slope);
    plate * (1.0 + form) * (skin_drag / SMOOTH)
}

/// What a face's normal is multiplied by along an axis. The drag goes as its cube.
pub fn streamlining(bluffness: f32) -> f32 {
    if bluffness < 1.0 { libm::cbrtf(bluffness) } else { 1.0 }
}
