//! What a body carries. A light float under a welded or loose load must be stepped as the whole, or it capsizes.

use std::collections::BTreeMap;

use glam::{DMat3, DVec3};

use crate::{
    base::{ids::m3BodyId, limits::M3_MIN_MASS},
    dynamics::{Body, Dynamics, m3_weldJoint},
    hull::outer,
};

/// How much of a loose load's inertia counts. A contact can open, and a step that expects more than twice the true
/// inertia overshoots. The memory finds the load's mass.
const RIDING_SHARE: f64 = 0.5;

/// In the frame of the body that was asked about.
#[derive(Clone, Copy, Debug)]
pub struct Whole {
    pub mass: f64,
    pub center: DVec3,
    pub inertia: DMat3,
}

/// What each welded body answers for in one step, by its slot.
///
/// The members of a group share out its mass by the volumes of their hulls. Each keeps as much of its own as that
/// allows, and the light ones take the rest. So the shares add up to the group, and a float in a raft of floats is
/// stepped as just itself.
#[derive(Default)]
pub struct Shares(BTreeMap<u32, Option<Whole>>);

impl Shares {
    /// A body's share of all that is welded to it, with what rides on it dry. `None` if that is just the body.
    pub fn of(
        &mut self,
        dynamics: &Dynamics,
        id: m3BodyId,
        volume_of: impl Fn(m3BodyId) -> f64,
        is_dry: impl Fn(m3BodyId) -> bool,
    ) -> Option<Whole> {
        if !self.0.contains_key(&id.index1) && welded_to(dynamics, id).next().is_some() {
            self.share_out(dynamics, id, volume_of);
        }
        let body = &dynamics.bodies[id];
        let share = self.0.get(&id.index1).copied().flatten();
        let riders = dynamics.riders(id).filter(|&rider| is_dry(rider));
        let Some(riding) = riders.map(|rider| inertia_in_world(&dynamics.bodies[rider])).reduce(|a, b| a + b)
        else {
            return share;
        };
        let own = share.unwrap_or(Whole {
            mass: body.mass.mass,
            center: body.mass.center,
            inertia: body.mass.inertia(),
        });
        Some(Whole { inertia: own.inertia + in_frame_of(body, riding) * RIDING_SHARE, ..own })
    }

    fn share_out(&mut self, dynamics: &Dynamics, first: m3BodyId, volume_of: impl Fn(m3BodyId) -> f64) {
        let members = self.gather(dynamics, first);
        let origin = dynamics.bodies[first].center();
        let mass_of = |id: m3BodyId| dynamics.bodies[id].mass.mass;
        let density = members.iter().map(|&id| mass_of(id)).sum::<f64>()
            / members.iter().map(|&id| volume_of(id)).sum::<f64>();
        let due = |id: m3BodyId| {
            if volume_of(id) > 0.0 {
                (density * volume_of(id)).max(2.0 * f64::from(M3_MIN_MASS))
            } else {
                0.0
            }
        };
        let spare = members.iter().fold(Moments::NONE, |sum, &id| {
            sum.plus(Moments::of(&dynamics.bodies[id], origin), (1.0 - due(id) / mass_of(id)).max(0.0))
        });
        for id in
            members.into_iter().filter(|&id| due(id) > 0.0 && (due(id) / mass_of(id) - 1.0).abs() > 1e-3)
        {
            let body = &dynamics.bodies[id];
            let kept = Moments::NONE.plus(Moments::of(body, origin), (due(id) / mass_of(id)).min(1.0));
            let taken = ((due(id) - mass_of(id)) / spare.mass).clamp(0.0, 1.0);
            self.0.insert(id.index1, Some(kept.plus(spare, taken).as_whole(body, origin)));
        }
    }

    /// The group of a body that is in none so far.
    fn gather(&mut self, dynamics: &Dynamics, first: m3BodyId) -> Vec<m3BodyId> {
        let mut members = vec![first];
        self.0.insert(first.index1, None);
        let mut visited = 0;
        while let Some(&member) = members.get(visited) {
            members.extend(
                welded_to(dynamics, member).filter(|other| self.0.insert(other.index1, None).is_none()),
            );
            visited += 1;
        }
        members
    }
}

fn welded_to(dynamics: &Dynamics, id: m3BodyId) -> impl Iterator<Item = m3BodyId> {
    let joints = dynamics.bodies[id].joints.iter().map(|&joint| &dynamics.joints[joint]);
    let others = joints.filter(|joint| joint.settings.kind == m3_weldJoint).map(move |joint| joint.other(id));
    others.filter(|&other| dynamics.bodies[other].is_simulated())
}

/// About an origin, in the world's axes, so that they add up.
#[derive(Clone, Copy)]
struct Moments {
    mass: f64,
    first: DVec3,
    inertia: DMat3,
}

impl Moments {
    const NONE: Self = Self { mass: 0.0, first: DVec3::ZERO, inertia: DMat3::ZERO };

    fn of(body: &Body, origin: DVec3) -> Self {
        let arm = body.center() - origin;
        let mass = body.mass.mass;
        Self { mass, first: arm * mass, inertia: inertia_in_world(body) + inertia_of_point(arm) * mass }
    }

    fn plus(self, other: Self, share: f64) -> Self {
        Self {
            mass: self.mass + other.mass * share,
            first: self.first + other.first * share,
            inertia: self.inertia + other.inertia * share,
        }
    }

    fn as_whole(&self, body: &Body, origin: DVec3) -> Whole {
        let arm = self.first / self.mass;
        Whole {
            mass: self.mass,
            center: body.motion.rotation.conjugate() * (origin - body.motion.position + arm),
            inertia: in_frame_of(body, self.inertia - inertia_of_point(arm) * self.mass),
        }
    }
}

fn inertia_of_point(arm: DVec3) -> DMat3 {
    DMat3::IDENTITY * arm.length_squared() - outer(arm)
}

fn inertia_in_world(body: &Body) -> DMat3 {
    let turn = DMat3::from_quat(body.motion.rotation);
    turn * body.mass.inertia() * turn.transpose()
}

fn in_frame_of(body: &Body, inertia: DMat3) -> DMat3 {
    let turn = DMat3::from_quat(body.motion.rotation);
    turn.transpose() * inertia * turn
}
