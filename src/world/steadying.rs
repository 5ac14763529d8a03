//! Keeps a light float steady under a load that is hinged to it or lies loose on it, or on a rope that holds it under.
//!
//! The fluids' force is held over a step, and is the one that suits the float's own inertia. A contact or a joint then
//! moves the float as if no water resisted. So for that step the float is given some inertia, in the fluid pass and in
//! the solver alike. It is a small part of what the water would add, and it has no weight.

use glam::{DMat3, DVec3};

use super::{World, welds::Whole};
use crate::{
    base::ids::m3BodyId,
    dynamics::{Steadying, m3_weldJoint},
};

/// A float is light if it displaces, or meets, this many times its mass.
pub const LIGHT: f64 = 2.0;
/// Its buoyancy, were it let go, would then move it by no more than this share of its reach in a step.
const MOST_TRAVEL: f64 = 0.25;
/// Of the water's resistance to turning. More would slow a roll that has added mass.
pub const TURNING_SHARE: f64 = 0.125;
/// A sweep of the solver passes on only the light body's share of a load, so a step takes this many more for each time
/// that it is outweighed, up to a limit.
const SWEEPS: (f64, f64) = (0.5, 64.0);

/// The least mass that keeps a float of this `lift` steady while it is held, kg.
pub fn steady_mass(lift: f64, gravity: f64, reach: f64, dt: f32) -> f64 {
    (lift * f64::from(dt * dt) / (MOST_TRAVEL * reach)).min(lift / gravity / LIGHT)
}

impl World {
    /// `whole` is the body with what it is known to carry, if anything. It must have fluid forces.
    pub(super) fn steadied(
        &mut self,
        id: m3BodyId,
        whole: Option<Whole>,
        dt: f32,
        substeps: i32,
    ) -> Option<Whole> {
        let (body, fluid) = (&self.dynamics.bodies[id], self.fluids.get(id)?);
        let (mass, whole_mass) = (body.mass, whole.map_or(body.mass.mass, |whole| whole.mass));
        let is_new = fluid.memory.is_new();
        let first = is_new.then(|| self.survey(id, |survey| survey.lift()).ok().flatten()).flatten();
        let lift = first.unwrap_or_else(|| DVec3::from(fluid.report.buoyancy).length());
        let gravity = self.env.medium.gravity.as_dvec3().length();
        let displaced = lift / gravity;
        let is_held = displaced > LIGHT * whole_mass && fluid.floater.settings.density == 0.0;
        let outweighed = self.dynamics.heaviest_met_by(id) / whole_mass;
        if mass.moments.x <= 0.0 || !is_held && outweighed <= LIGHT {
            return whole;
        }
        let own = whole.unwrap_or(Whole { mass: mass.mass, center: mass.center, inertia: mass.inertia() });
        let needed = steady_mass(lift, gravity, body.reach, dt);
        let extra = if is_held { (needed - own.mass).max(0.0) } else { 0.0 };

        let resistance =
            self.survey(id, |survey| survey.turning_resistance(dt)).ok().flatten().unwrap_or(DMat3::ZERO);
        let (axes, lacking) = (DMat3::from_quat(mass.axes), resistance * TURNING_SHARE - own.inertia);
        let moments = (axes.transpose() * lacking * axes).diagonal().map(|moment| moment.max(0.0));
        // The links of a taut rope would zigzag within a step, and the drag that is held over it would feed that.
        let joints = body.joints.iter().map(|&joint| &self.dynamics.joints[joint]);
        let pulls = joints.filter(|it| it.settings.kind != m3_weldJoint).map(|it| f64::from(it.force));
        let straightening = pulls.sum::<f64>() * body.reach * f64::from(dt * dt);
        let taut = (straightening / mass.moments.max_element()).min(displaced / mass.mass) - 1.0;
        let moments = moments.max(mass.moments * (extra / mass.mass).max(if is_held { taut } else { 0.0 }));
        let sweeps = ((SWEEPS.0 * outweighed).min(SWEEPS.1) / f64::from(substeps)) as u32;
        self.dynamics.bodies[id].steadying = Steadying { mass: extra, moments, sweeps };
        let inertia = own.inertia + axes * DMat3::from_diagonal(moments) * axes.transpose();
        Some(Whole { mass: own.mass + extra, inertia, ..own })
    }
}
