//! The commands on bodies.

use std::mem;

use glam::DVec3;

use super::{Body, BodyChange, BodyCommand, BodySettings, Dynamics, Push, body::*};
use crate::base::{
    check::Check,
    error::{Error, Result},
    flight::held,
    ids::{Id, RawId, m3BodyId},
    limits::{
        M3_FORCE_LIMIT, M3_KINEMATIC_SPEED_LIMIT, M3_MAX_BODY_NAME_BYTES, M3_SPEED_LIMIT,
        M3_TARGET_REACH_LIMIT,
    },
    types::{m3Pos3, m3Transform, m3Vec3},
};

impl Dynamics {
    pub fn apply_body(&mut self, command: &BodyCommand) -> Result<RawId> {
        match command {
            BodyCommand::Create(def) => return Ok(self.bodies.insert(def.to_body()?)?.raw()),
            BodyCommand::Destroy(id) => self.destroy_body(*id)?,
            BodyCommand::Change(id, change) => self.change_body(*id, change)?,
        }
        Ok(RawId::default())
    }

    fn destroy_body(&mut self, id: m3BodyId) -> Result {
        self.bodies.get(id)?;
        self.wake_around(id);
        self.evict(id);
        while let Some(&joint) = self.bodies[id].joints.last() {
            self.destroy_joint(joint)?;
        }
        for shape in mem::take(&mut self.bodies[id].shapes) {
            self.forget_shape(shape)?;
        }
        self.bodies.remove(id).map(drop)
    }

    fn change_body(&mut self, id: m3BodyId, change: &BodyChange) -> Result {
        let body = self.bodies.get_mut(id)?;
        let (old, none) = (body.settings, DVec3::ZERO);
        match *change {
            BodyChange::Type(kind) => self.set_type(id, kind),
            BodyChange::Transform(transform) => self.teleport(id, transform),
            BodyChange::Target(target) => set_target(body, target),
            BodyChange::Name(ref name) => set_name(body, name),
            BodyChange::UserData(data) => {
                body.user_data = data;
                Ok(())
            }
            BodyChange::LinearVelocity(velocity) => {
                let limit = speed_limit(body.kind);
                self.set_velocity(id, velocity, limit, |body| &mut body.motion.velocity)
            }
            BodyChange::AngularVelocity(spin) => {
                self.set_velocity(id, spin, M3_SPEED_LIMIT, |body| &mut body.motion.spin)
            }
            BodyChange::Force(force, point) => self.push(id, force.into(), none, point, add_force),
            BodyChange::Torque(torque) => self.push(id, none, torque.into(), None, add_force),
            BodyChange::Impulse(impulse, point) => self.push(id, impulse.into(), none, point, add_impulse),
            BodyChange::AngularImpulse(impulse) => self.push(id, none, impulse.into(), None, add_impulse),
            BodyChange::Enabled(enabled) => {
                if body.enabled != enabled {
                    self.end_contacts(id);
                    self.rebuild(id, |body| (body.enabled, body.applied) = (enabled, Push::default()));
                }
                Ok(())
            }
            BodyChange::Awake(awake) => self.set_awake(id, awake),
            BodyChange::GravityScale(gravity_scale) => self.settle(id, BodySettings { gravity_scale, ..old }),
            BodyChange::LinearDamping(linear_damping) => {
                self.settle(id, BodySettings { linear_damping, ..old })
            }
            BodyChange::AngularDamping(angular_damping) => {
                self.settle(id, BodySettings { angular_damping, ..old })
            }
            BodyChange::SleepThreshold(sleep_threshold) => {
                self.settle(id, BodySettings { sleep_threshold, ..old })
            }
            BodyChange::Locks(locks) => self.settle(id, BodySettings { locks, ..old }),
            BodyChange::Bullet(bullet) => self.settle(id, BodySettings { bullet, ..old }),
            BodyChange::FastRotation(fast_rotation) => self.settle(id, BodySettings { fast_rotation, ..old }),
            BodyChange::MaySleep(may_sleep) => self.settle(id, BodySettings { may_sleep, ..old }),
        }
    }

    fn settle(&mut self, id: m3BodyId, new: BodySettings) -> Result {
        new.validate()?;
        let old = mem::replace(&mut self.bodies[id].settings, new);
        if (old.locks, old.bullet) != (new.locks, new.bullet) && self.bodies[id].is_dynamic() {
            self.evict(id);
        }
        if (old.locks, old.gravity_scale) != (new.locks, new.gravity_scale) || !new.may_sleep {
            self.wake(id);
        }
        Ok(())
    }

    /// For a change of where a body is or of what it collides with: wakes what it leaves and what it meets.
    fn rebuild(&mut self, id: m3BodyId, change: impl FnOnce(&mut Body)) {
        self.wake_neighbourhood(id);
        self.evict(id);
        let body = &mut self.bodies[id];
        change(body);
        (body.asleep, body.sleep_timer, body.target) = (false, 0.0, None);
        body.jumps = body.jumps.wrapping_add(1);
        for index in 0..body.shapes.len() {
            self.place_shape(self.bodies[id].shapes[index]);
        }
        self.wake_neighbourhood(id);
    }

    fn teleport(&mut self, id: m3BodyId, to: m3Transform) -> Result {
        Check::new().position("position", to.p).rotation("rotation", to.q).finish()?;
        self.rebuild(id, |body| (body.motion.position, body.motion.rotation) = (to.p.into(), to.q.unit()));
        Ok(())
    }

    fn set_type(&mut self, id: m3BodyId, kind: m3BodyType) -> Result {
        Check::new().domain("type", kind, m3_staticBody, m3_dynamicBody).finish()?;
        let body = &self.bodies[id];
        if body.kind == kind {
            return Ok(());
        }
        if body.shapes.iter().any(|&shape| self.shapes[shape].geometry.is_static_only()) {
            return Err(Error::invalid("a body with a mesh, a height field or a plane must stay static"));
        }
        let weighed = super::mass::of_body(kind, body.shapes.iter().map(|&shape| &self.shapes[shape]))
            .map_err(Error::excused)?;
        self.end_contacts(id);
        self.rebuild(id, |body| {
            body.kind = kind;
            body.applied = Push::default();
            body.set_mass(weighed);
            if kind == m3_staticBody {
                (body.motion.velocity, body.motion.spin) = (DVec3::ZERO, DVec3::ZERO);
            }
            // No step will cap what impulses have given a body that is now kinematic.
            let most = DVec3::splat(M3_KINEMATIC_SPEED_LIMIT.into());
            body.motion.velocity = body.motion.velocity.clamp(-most, most);
        });
        Ok(())
    }

    fn set_velocity(
        &mut self,
        id: m3BodyId,
        value: m3Vec3,
        limit: f32,
        field: fn(&mut Body) -> &mut DVec3,
    ) -> Result {
        let body = &mut self.bodies[id];
        Check::new()
            .vector("velocity", value, limit)
            .require(body.kind != m3_staticBody, "a static body cannot have a velocity")
            .finish()?;
        *field(body) = value.into();
        if value != m3Vec3::default() {
            self.wake(id);
        }
        Ok(())
    }

    fn push(
        &mut self,
        id: m3BodyId,
        force: DVec3,
        torque: DVec3,
        point: Option<m3Pos3>,
        add: fn(&mut Body, Push),
    ) -> Result {
        let body = &mut self.bodies[id];
        Check::new()
            .vector("the force or impulse", force, M3_FORCE_LIMIT)
            .vector("the torque or angular impulse", torque, M3_FORCE_LIMIT)
            .position("point", point.unwrap_or_default())
            .require(body.is_dynamic(), "only a dynamic body takes a force or an impulse")
            .finish()?;
        let push = body.push_at(force, point);
        let push = Push { torque: push.torque + torque, ..push };
        if body.enabled && push != Push::default() {
            add(body, push);
            self.wake(id);
        }
        Ok(())
    }

    fn set_awake(&mut self, id: m3BodyId, awake: bool) -> Result {
        if awake {
            self.wake(id);
        } else if self.bodies[id].is_dynamic() {
            self.put_to_sleep(id);
        } else {
            return Err(Error::invalid("only a dynamic body can sleep"));
        }
        Ok(())
    }
}

fn add_force(body: &mut Body, push: Push) {
    body.applied.force += push.force;
    body.applied.torque += push.torque;
}

fn add_impulse(body: &mut Body, push: Push) {
    [body.motion.velocity, body.motion.spin] = body.struck(push).map(held);
}

fn set_target(body: &mut Body, target: m3Transform) -> Result {
    Check::new()
        .position("position", target.p)
        .rotation("rotation", target.q)
        .require(body.kind == m3_kinematicBody, "only a kinematic body takes a target")
        .finish()?;
    let way = DVec3::from(target.p) - body.motion.position;
    Check::new()
        .vector("the way to the target", way, M3_TARGET_REACH_LIMIT)
        .finish()
        .map_err(Error::excused)?;
    body.target = Some(Box::new(target));
    Ok(())
}

fn set_name(body: &mut Body, name: &[u8]) -> Result {
    Check::new().between("byteCount", name.len() as f64, 0.0, M3_MAX_BODY_NAME_BYTES.into()).finish()?;
    body.name = name.into();
    Ok(())
}
