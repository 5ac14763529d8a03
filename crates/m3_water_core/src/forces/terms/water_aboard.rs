//! Water aboard has weight and inertia, as if it were frozen where it lies at the start of the step:
//!
//! ```text
//! F = m g - M (u - u0) / dt
//! ```
//!
//! It turns with the pose ahead but runs downhill only between steps: that part, the free surface effect, upsets a
//! body, and is stable when explicit.

use crate::{
    base::math::{Spatial, Sym3, Sym6, V3, Wrench},
    forces::{
        body::{Ambient, Body},
        loads::HullLoads,
        trial::Trial,
    },
};

/// About the centre of mass.
#[derive(Clone, Copy, Default)]
pub struct WaterAboard {
    pub mass: f32,
    /// The mass times its centre.
    moment: V3<f32>,
    inertia: Sym6<f32>,
}

impl WaterAboard {
    /// Takes in a body of water whose centre is at `arm`, with the mean of `r r'` about that.
    pub fn add(&mut self, mass: f32, arm: V3<f32>, spread: Sym3<f32>) {
        self.mass += mass;
        self.moment += arm * mass;
        self.inertia += Sym6::at(arm, Sym3::diagonal(V3::all(mass)));
        self.inertia.angular += spread.inertia() * mass;
    }

    /// Adds its inertia to the hull's resistance, and returns its weight.
    pub fn load(
        &self,
        body: &Body<f32>,
        trial: &Trial<f32>,
        ambient: &Ambient,
        hull: &mut HullLoads<f32>,
    ) -> Wrench<f32> {
        let (up, gravity) = (body.up, ambient.gravity);
        if ambient.dt > 0.0 {
            let rate = self.inertia * (1.0 / ambient.dt);
            let righting = (-self.moment.dot(up) * gravity).max(0.0);
            hull.buoyancy.stiffness.angular += Sym3::about_axis(up, 0.0, righting);
            hull.resistance.damping += rate;
            hull.resistance.drag += rate.apply(body.motion - trial.motion);
        }
        let moment = trial.ahead.map_or(self.moment, |ahead| ahead.turn_back(up).apply(self.moment));
        Spatial::new(up * (-gravity * self.mass), up.cross(moment) * gravity)
    }
}
