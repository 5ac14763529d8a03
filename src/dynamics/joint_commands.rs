//! The commands on joints.

use super::{Dynamics, JointChange, JointCommand, joint::*};
use crate::base::{
    check::Check,
    error::Result,
    ids::{Id, RawId, m3JointId},
};

impl JointChange {
    fn fits(self, kind: m3JointType) -> bool {
        match self {
            Self::EnableLimit(_) | Self::Limits(..) => !matches!(kind, m3_weldJoint | m3_distanceJoint),
            Self::EnableMotor(_) | Self::MotorSpeed(_) | Self::MaxMotorEffort(_) => {
                matches!(kind, m3_revoluteJoint | m3_prismaticJoint)
            }
            Self::EnableSpring(_) | Self::SpringHertz(_) | Self::SpringDampingRatio(_) => {
                kind != m3_weldJoint
            }
            Self::BreakLimits(..) | Self::Collides(_) => true,
            Self::LengthRange(..) | Self::Length(_) => kind == m3_distanceJoint,
            Self::TargetAngle(_) => kind == m3_revoluteJoint,
            Self::TargetTranslation(_) => kind == m3_prismaticJoint,
            Self::TargetRotation(_) | Self::EnableCone(_) | Self::ConeAngle(_) => kind == m3_sphericalJoint,
        }
    }

    fn applied_to(self, mut joint: JointSettings) -> JointSettings {
        match self {
            Self::EnableLimit(enabled) => joint.limit.enabled = enabled,
            Self::Limits(lower, upper) | Self::LengthRange(lower, upper) => {
                (joint.limit.lower, joint.limit.upper) = (lower, upper);
            }
            Self::EnableMotor(enabled) => joint.motor.enabled = enabled,
            Self::MotorSpeed(speed) => joint.motor.speed = speed,
            Self::MaxMotorEffort(effort) => joint.motor.max_effort = effort,
            Self::EnableSpring(enabled) => joint.spring.enabled = enabled,
            Self::SpringHertz(hertz) => joint.spring.hertz = hertz,
            Self::SpringDampingRatio(ratio) => joint.spring.damping_ratio = ratio,
            Self::BreakLimits(force, torque) => (joint.break_force, joint.break_torque) = (force, torque),
            Self::Length(target) | Self::TargetAngle(target) | Self::TargetTranslation(target) => {
                joint.spring.target = target;
            }
            Self::TargetRotation(_) => {}
            Self::EnableCone(enabled) => joint.cone.enabled = enabled,
            Self::ConeAngle(angle) => joint.cone.upper = angle,
            Self::Collides(collides) => joint.collides = collides,
        }
        joint
    }
}

impl Dynamics {
    #[inline(never)]
    pub fn apply_joint(&mut self, command: &JointCommand) -> Result<RawId> {
        match *command {
            JointCommand::Create(settings) => return Ok(self.create_joint(settings)?.raw()),
            JointCommand::Destroy(id) => self.destroy_joint(id)?,
            JointCommand::Change(id, change) => self.change_joint(id, change)?,
        }
        Ok(RawId::default())
    }

    fn create_joint(&mut self, settings: JointSettings) -> Result<m3JointId> {
        let [a, b] = settings.bodies.map(|id| self.bodies.get(id));
        let bodies = [a?, b?];
        settings.validate()?;
        let id = self.joints.insert(Joint::new(settings, bodies))?;
        settings.bodies.into_iter().for_each(|body| self.bodies[body].joints.push(id));
        self.reconnect(&settings);
        Ok(id)
    }

    pub(super) fn destroy_joint(&mut self, id: m3JointId) -> Result {
        self.joints.get(id)?;
        self.evict_joint(id);
        let settings = self.joints.remove(id)?.settings;
        for body in settings.bodies {
            let joints = &mut self.bodies[body].joints;
            if let Some(index) = joints.iter().rposition(|&other| other == id) {
                joints.remove(index);
            }
        }
        self.reconnect(&settings);
        Ok(())
    }

    /// Wakes both bodies, and makes the solver forget whether they collide.
    fn reconnect(&mut self, settings: &JointSettings) {
        for body in settings.bodies {
            if self.bodies[body].is_dynamic() {
                self.evict(body);
                self.wake(body);
            }
        }
    }

    fn change_joint(&mut self, id: m3JointId, change: JointChange) -> Result {
        let Joint { settings: old, target_rotation, .. } = *self.joints.get(id)?;
        let target = if let JointChange::TargetRotation(target) = change { target } else { target_rotation };
        let new = change.applied_to(old);
        let is_ordered = !matches!(change, JointChange::Limits(lower, upper) if lower > upper);
        Check::new()
            .require(change.fits(old.kind), "this type of joint has no such setting")
            .require(is_ordered, "the lower limit must not be above the upper")
            .also(new.validate())
            .rotation("target", target)
            .finish()?;
        if new != old || target != target_rotation {
            (self.joints[id].settings, self.joints[id].target_rotation) = (new, target);
            self.evict_joint(id);
            new.bodies.into_iter().for_each(|body| self.wake(body));
        }
        if new.collides != old.collides {
            self.reconnect(&new);
        }
        Ok(())
    }
}
