//! Drag on a probe, by the volume `V` of it that is in the fluid:
//!
//! ```text
//! F = -V (linear + quadratic |u|) u,   T = -V angular w
//! ```

use crate::{
    base::math::{Real, Spatial, Sym3, Sym6, V3, Wrench},
    forces::probes::ProbeSettings,
};

/// The three drags of one fluid, for each cubic metre in it.
#[derive(Clone, Copy)]
pub struct ProbeDrag {
    linear: f32,
    quadratic: f32,
    angular: f32,
}

impl ProbeDrag {
    pub fn new(settings: &ProbeSettings, factor: f32, extra_quadratic: f32) -> Self {
        Self {
            linear: settings.linear_drag * factor,
            quadratic: settings.quadratic_drag * factor + extra_quadratic,
            angular: settings.angular_drag * factor,
        }
    }

    /// At most what it comes to on this volume, for each (m/s)^2.
    pub fn most_drag(&self, volume: f32) -> f32 {
        2.0 * self.quadratic.max(0.0) * volume
    }

    /// The load, and how it falls with the body's motion. `velocity` is the probe's through the fluid.
    #[inline(always)]
    pub fn on<F: Real>(&self, volume: F, arm: V3<F>, velocity: V3<F>, spin: V3<F>) -> (Wrench<F>, Sym6<F>) {
        let quadratic = (volume * velocity.length()).times(self.quadratic);
        let rate = volume.times(self.linear) + quadratic;
        let turning = volume.times(self.angular);
        let mut drag = Spatial::at(arm, velocity * -rate);
        drag.angular -= spin * turning;
        let mut damping = Sym6::at(arm, Sym3::diagonal(V3::all(rate + quadratic)));
        damping.angular.diagonal += V3::all(turning);
        (drag, damping)
    }
}
