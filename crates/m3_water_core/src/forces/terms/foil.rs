//! Lift and drag on a flat, symmetric foil of aspect ratio `A`, at the angle of attack `a`:
//!
//! ```text
//! CL = 2 pi A a / (2 + sqrt(A^2 + 4))   (Helmbold),   CD = CD0 + CL^2 / (pi A)   (Prandtl)
//! ```
//!
//! Past the stall they blend into a flat plate's, whose broadside drag is `1.11 + 0.018 A` (Viterna and Corrigan).

use std::f64::consts::{FRAC_PI_2, PI};

use glam::DVec3;

use crate::{base::math::Sym3, forces::fittings::Foil};

impl Foil {
    /// Lift for each radian of attack.
    pub fn slope(&self) -> f64 {
        2.0 * PI * self.aspect_ratio / (2.0 + (self.aspect_ratio * self.aspect_ratio + 4.0).sqrt())
    }

    /// The force of moving at `velocity` through a fluid, for each unit of density times area, and at least how
    /// fast that force grows with the velocity. Flow along the span does nothing.
    pub fn force(&self, velocity: DVec3) -> (DVec3, Sym3<f64>) {
        let along = velocity.dot(self.forward);
        let across = velocity.dot(self.normal);
        let speed = (along * along + across * across).sqrt();
        let (lift, drag) = self.coefficients(libm::atan2(across.abs(), along.abs()));
        // Lift is square to the flow, against the motion across the foil, whichever edge leads.
        let square =
            self.forward * (across.abs() * along.signum()) - self.normal * (along.abs() * across.signum());
        let force = (square * lift - (self.forward * along + self.normal * across) * drag) * (0.5 * speed);
        let on_face = Sym3::outer(self.normal.into(), 0.5 * speed * (self.slope() + 2.0 * drag));
        (force, on_face + Sym3::outer(self.forward.into(), speed * (drag + 0.25 * lift)))
    }

    /// Of lift and drag, for an angle of attack from 0 to pi / 2.
    fn coefficients(&self, attack: f64) -> (f64, f64) {
        let attached = self.slope() * attack.min(self.stall_angle);
        let induced = attached * attached / (PI * self.aspect_ratio);
        let (sin, cos) = libm::sincos(attack);
        let broadside = 1.11 + 0.018 * self.aspect_ratio.min(50.0);
        let past = ((attack - self.stall_angle) / self.stall_angle.min(FRAC_PI_2 / 4.0)).clamp(0.0, 1.0);
        let stalled = past * past * (3.0 - 2.0 * past);
        let blend = |before: f64, after: f64| before + (after - before) * stalled;
        (blend(attached, broadside * sin * cos), self.profile_drag + blend(induced, broadside * sin * sin))
    }
}
