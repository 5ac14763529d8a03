//! What m3 refuses although the simulation could carry it out. Only a host's own call is held to these rules: a
//! journal may have such calls, and a character's push may pass the limit.

use glam::DVec3;

use super::{Body, BodyChange, BodyCommand, Dynamics, JointCommand, Push, m3_dynamicBody};
use crate::base::{
    check::Check,
    error::{Error, Result},
    limits::{M3_FORCE_LIMIT, M3_SPEED_LIMIT},
};

impl Dynamics {
    pub fn vet_joint(&self, command: &JointCommand) -> Result {
        let JointCommand::Create(settings) = command else { return Ok(()) };
        let [a, b] = settings.bodies.map(|id| self.bodies.get(id));
        let can_act = [a?, b?].into_iter().any(Body::is_dynamic);
        Check::new().require(can_act, "bodyIdA or bodyIdB must be dynamic").finish()
    }

    pub fn vet_body(&self, command: &BodyCommand) -> Result {
        let BodyCommand::Change(id, change) = command else { return Ok(()) };
        let body = self.bodies.get(*id)?;
        let twist = |torque: DVec3| Push { force: DVec3::ZERO, torque };
        match *change {
            BodyChange::Awake(_) => {
                Check::new().require(body.is_dynamic(), "only a dynamic body sleeps and wakes").finish()
            }
            BodyChange::Type(m3_dynamicBody) if !body.is_dynamic() => Check::new()
                .vector("the body's velocity", body.motion.velocity, M3_SPEED_LIMIT)
                .finish()
                .map_err(Error::excused),
            _ if !body.is_simulated() => Ok(()),
            BodyChange::Force(force, point) => check_force(body, body.push_at(force.into(), point)),
            BodyChange::Torque(torque) => check_force(body, twist(torque.into())),
            BodyChange::Impulse(impulse, point) => check_impulse(body, body.push_at(impulse.into(), point)),
            BodyChange::AngularImpulse(impulse) => check_impulse(body, twist(impulse.into())),
            _ => Ok(()),
        }
    }
}

fn check_force(body: &Body, push: Push) -> Result {
    let sums = [body.applied.force + push.force, body.applied.torque + push.torque];
    check_outcome(
        push,
        ["the sum of this step's forces", "the sum of this step's torques"],
        sums,
        M3_FORCE_LIMIT,
    )
}

fn check_impulse(body: &Body, push: Push) -> Result {
    let names = ["the velocity after the impulse", "the spin after the impulse"];
    check_outcome(push, names, body.struck(push), M3_SPEED_LIMIT)
}

/// An argument that is not finite is left to the command, which names it.
fn check_outcome(push: Push, names: [&'static str; 2], values: [DVec3; 2], limit: f32) -> Result {
    if !push.force.is_finite() || !push.torque.is_finite() {
        return Ok(());
    }
    Check::new().vector(names[0], values[0], limit).vector(names[1], values[1], limit).finish()
}
