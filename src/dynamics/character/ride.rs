//! A character in a step: it weighs on its ground, is carried by it, and gives way to what it cannot push.

use glam::DVec3;

use super::{Character, Ground, sweep::Sweep};
use crate::{
    base::flight::{Motion, angular_locks, linear_locks, unlocked},
    dynamics::{Body, Dynamics, Step},
};

/// The most that a character presses on a body, in that body's own weights. Contacts hold no more.
const MOST_LOAD: f64 = 50.0;
/// Ground slower than this, m/s, is followed only after the step, so that it can fall asleep.
pub(super) const CREEP: f64 = 0.05;

impl Character {
    /// Before the step. The solver takes the capsule for immovable, so it is given the velocity that keeps it out
    /// of the way of its ground and of heavy bodies.
    pub fn prepare(&mut self, dynamics: &mut Dynamics, step: &Step) {
        self.ground = self.live_ground(dynamics);
        let center = self.position(dynamics);
        let carried =
            self.ground.map(|ground| dynamics.bodies[ground.body].velocity_at(center + ground.offset));
        let mut velocity = carried.filter(|velocity| velocity.length() > CREEP).unwrap_or_default();
        let reach = f64::from(self.def.radius);
        for touch in Sweep::new(dynamics, self, center, DVec3::splat(reach)).touches(center, reach) {
            let body = &dynamics.bodies[touch.body];
            let closing =
                (body.velocity_at(touch.point) - velocity).dot(touch.normal) - touch.gap.max(0.0) / step.dt;
            if body.is_simulated() && !self.can_push(body) && closing > CREEP {
                velocity += touch.normal * closing;
            }
        }
        dynamics.bodies[self.body].motion.velocity = velocity;
    }

    /// Once the movers are known.
    pub fn weigh(&self, dynamics: &mut Dynamics) {
        let Some(ground) = self.ground else { return };
        let (point, body) = (self.position(dynamics) + ground.offset, &mut dynamics.bodies[ground.body]);
        if body.is_dynamic() && body.is_awake() {
            let force = DVec3::NEG_Y * ground.load;
            body.applied.torque += (point - body.center()).cross(force);
            body.applied.force += force;
        }
    }

    /// After the bodies have moved. `borne` is the share of its weight that water does not carry.
    pub fn ride(&mut self, dynamics: &mut Dynamics, step: &Step, borne: f64, keeps_to_ground: bool) {
        let start = dynamics.start_of(&dynamics.bodies[self.body]).position;
        let mut shift = self.position(dynamics) - start;
        if let Some(mut ground) = self.ground {
            let body = &dynamics.bodies[ground.body];
            let has_moved = dynamics.movers.get(body.passage as usize) == Some(&ground.body);
            if has_moved {
                let (before, point) = (dynamics.start_of(body), start + ground.offset);
                let turn = body.motion.rotation * before.rotation.conjugate();
                shift = body.motion.position - before.position
                    + (turn * (point - before.position) - (point - before.position));
                if body.is_dynamic() {
                    ground.load = self.next_load(&ground, (before, body), point, step, borne);
                }
            }
            self.ground = Some(ground);
        }
        // Up first, since a move that rises leaves the ground.
        let motion = &mut dynamics.bodies[self.body].motion;
        let rise = if self.ground.is_some() { shift.y.max(0.0) } else { 0.0 };
        (motion.position, motion.velocity) = (start + DVec3::Y * rise, DVec3::ZERO);
        if self.ground.is_some() || shift != DVec3::ZERO || self.is_overrun(dynamics) {
            self.travel(dynamics, shift - DVec3::Y * rise, keeps_to_ground);
        }
    }

    /// Whether a body that moves has come into its skin.
    fn is_overrun(&self, dynamics: &Dynamics) -> bool {
        let center = self.position(dynamics);
        let sweep = Sweep::new(dynamics, self, center, DVec3::ZERO);
        sweep
            .touches(center, 0.0)
            .map(|touch| &dynamics.bodies[touch.body])
            .any(|it| !it.is_dynamic() && !it.motion.is_still())
    }

    /// The load is m (g + a), with a the ground's acceleration under the feet. Each step moves it by the share
    /// that would be exact for a free body, so the character adds its inertia, and a light raft stays stable.
    fn next_load(
        &self,
        ground: &Ground,
        (before, body): (&Motion, &Body),
        point: DVec3,
        step: &Step,
        borne: f64,
    ) -> f64 {
        let (arm, locks) = (point - before.point(body.mass.center), body.settings.locks);
        let gain = body.motion.velocity - before.velocity + (body.motion.spin - before.spin).cross(arm);
        let lever = unlocked(arm.cross(DVec3::Y), angular_locks(locks));
        let give = unlocked(DVec3::Y, linear_locks(locks)).y / body.mass.mass
            + lever.dot(body.mass.spin_from(body.motion.rotation, lever));
        let (mass, gravity) = (f64::from(self.def.mass), (-step.gravity.y).max(0.0));
        let due = mass * (gravity * borne + gain.y / step.dt);
        (ground.load + (due - ground.load) / (1.0 + mass * give))
            .min(MOST_LOAD * body.mass.mass * gravity)
            .max(0.0)
    }
}
