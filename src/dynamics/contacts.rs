//! The contacts that the solver found, kept on the dynamic bodies so that they outlast it.

use bytemuck::{Pod, Zeroable};
use glam::DVec3;
use rapier3d_f64::prelude::{ContactPair, Pose};
use serde::{Deserialize, Serialize};

use super::{Body, Dynamics, ShapePair, hooks, m3ContactHitEvent};
use crate::base::{
    error::Result,
    flight::{angular_locks, unlocked},
    ids::{m3BodyId, m3ShapeId},
    types::{m3Pos3, m3Vec3},
};

/// Two shapes that touch, or are within 2 cm of it, as the last step that moved them found them.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3ContactData {
    /// The shape in the lower slot.
    pub shape_id_a: m3ShapeId,
    /// The other one.
    pub shape_id_b: m3ShapeId,
    /// The deepest point.
    pub point: m3Pos3,
    /// From A to B.
    pub normal: m3Vec3,
    /// At that point, m; negative where they overlap.
    pub separation: f32,
    /// Over all points and the whole step, N s.
    pub normal_impulse: f32,
    /// How many points carry the contact.
    pub point_count: i32,
    /// Zero.
    #[serde(skip)]
    pub reserved: [u32; 8],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Contact {
    pub other: m3BodyId,
    pub data: m3ContactData,
}

impl m3ContactData {
    fn pair(&self) -> ShapePair {
        ShapePair(self.shape_id_a, self.shape_id_b)
    }
}

impl Dynamics {
    /// Those that the solver does not find again are reported as ended.
    #[inline]
    pub(super) fn end_contacts(&mut self, id: m3BodyId) {
        let contacts = &mut self.bodies[id].contacts;
        if !contacts.is_empty() {
            self.events.touched.extend(contacts.drain(..).map(|contact| contact.data.pair()));
        }
    }

    /// The far heavier bodies that lay flat on this one in the last step, and touched nothing else.
    pub fn riders(&self, id: m3BodyId) -> impl Iterator<Item = m3BodyId> + '_ {
        let body = &self.bodies[id];
        let flat = body
            .contacts
            .iter()
            .filter(|contact| contact.data.point_count >= 3 && contact.data.normal_impulse > 0.0);
        flat.map(|contact| contact.other).filter(|&other| {
            let rides =
                |other: &Body| other.is_simulated() && other.contacts.len() == 1 && other.joints.is_empty();
            self.bodies
                .find(other)
                .is_some_and(|other| rides(other) && other.mass.mass > 2.0 * body.mass.mass)
        })
    }

    /// The mass of the heaviest dynamic body that a joint, or a contact of the last step, ties to this one.
    pub fn heaviest_met_by(&self, id: m3BodyId) -> f64 {
        let body = &self.bodies[id];
        let jointed = body.joints.iter().map(|&joint| self.joints[joint].other(id));
        let others = jointed.chain(body.contacts.iter().map(|contact| contact.other));
        let others = others.filter_map(|other| self.bodies.find(other)).filter(|other| other.is_simulated());
        others.map(|other| other.mass.mass).fold(0.0, f64::max)
    }

    pub(super) fn gather_contacts(&mut self) {
        for pair in self.solver.rapier.narrow_phase.contact_pairs() {
            let Some(data) = self.describe(pair) else { continue };
            let [a, b] = [data.shape_id_a, data.shape_id_b].map(|id| &self.shapes[id]);
            if (a.def.enable_hit_events.get() || b.def.enable_hit_events.get()) && data.normal_impulse > 0.0 {
                let hit = self.hit(&data, &self.bodies[a.body], &self.bodies[b.body]);
                self.events.hits.extend(hit);
            }
            if a.def.rolling_resistance.max(b.def.rolling_resistance) > 0.0 {
                self.events.rolling.push(data);
            }
            for (id, other) in [(a.body, b.body), (b.body, a.body)] {
                if self.bodies[id].is_dynamic() {
                    self.bodies[id].contacts.push(Contact { other, data });
                }
            }
            self.events.touching.push(data.pair());
        }
    }

    fn describe(&self, pair: &ContactPair) -> Option<m3ContactData> {
        let manifolds =
            pair.solver_manifolds().iter().filter(|manifold| !manifold.data.solver_contacts.is_empty());
        let points =
            manifolds.clone().flat_map(|manifold| manifold.points.iter().map(move |point| (manifold, point)));
        let (manifold, deepest) = points.min_by(|a, b| a.1.dist.total_cmp(&b.1.dist))?;
        let [first, second] =
            [pair.collider1, pair.collider2].map(|handle| self.solver.rapier.colliders.get(handle));
        let (first, second) = (hooks::shape_of(first?), hooks::shape_of(second?));
        let shape = &self.shapes[first];
        let start = self.start_of(&self.bodies[shape.body]);
        let point = Pose::from_parts(start.position, start.rotation) * (shape.solid.pose * deepest.local_p1);
        let normal = manifold.data.normal;
        let in_order = first.index1 < second.index1;
        Some(m3ContactData {
            shape_id_a: if in_order { first } else { second },
            shape_id_b: if in_order { second } else { first },
            point: (point + 0.5 * deepest.dist * normal).into(),
            normal: if in_order { normal } else { -normal }.into(),
            separation: deepest.dist as f32,
            normal_impulse: pair.total_impulse_magnitude() as f32,
            point_count: manifolds.map(|manifold| manifold.data.solver_contacts.len() as i32).sum(),
            reserved: [0; _],
        })
    }

    fn hit(&self, data: &m3ContactData, a: &Body, b: &Body) -> Option<m3ContactHitEvent> {
        let velocity = |body: &Body| {
            let start = self.start_of(body);
            start.velocity + start.spin.cross(DVec3::from(data.point) - start.point(body.mass.center))
        };
        let approach_speed = (velocity(a) - velocity(b)).dot(data.normal.into()) as f32;
        let m3ContactData { shape_id_a, shape_id_b, point, normal, .. } = *data;
        (approach_speed > self.tuning.hit_event_threshold).then_some(m3ContactHitEvent {
            shape_id_a,
            shape_id_b,
            point,
            normal,
            approach_speed,
        })
    }

    /// Rapier has no rolling resistance. This brakes the relative spin by at most resistance x radius x load.
    pub(super) fn resist_rolling(&mut self) {
        while let Some(data) = self.events.rolling.pop() {
            let [a, b] = [data.shape_id_a, data.shape_id_b].map(|id| &self.shapes[id]);
            let bodies = [&self.bodies[a.body], &self.bodies[b.body]];
            let relative = bodies[1].motion.spin - bodies[0].motion.spin;
            let Some(axis) = relative.try_normalize() else { continue };
            let yields = bodies.map(|body| {
                unlocked(body.mass.spin_from(body.motion.rotation, axis), angular_locks(body.settings.locks))
            });
            let arms = bodies
                .iter()
                .filter(|body| body.is_dynamic())
                .map(|body| body.center().distance(data.point.into()));
            let resistance = a.def.rolling_resistance.max(b.def.rolling_resistance);
            let most = f64::from(resistance) * f64::from(data.normal_impulse) * arms.fold(f64::MAX, f64::min);
            let impulse = (relative.length() / (yields[0] + yields[1]).dot(axis)).min(most);
            if impulse > 0.0 && impulse.is_finite() {
                self.bodies[a.body].motion.spin += impulse * yields[0];
                self.bodies[b.body].motion.spin -= impulse * yields[1];
            }
        }
    }

    fn is_alive(&self, contact: &Contact) -> bool {
        self.shapes.contains(contact.data.shape_id_a) && self.shapes.contains(contact.data.shape_id_b)
    }

    /// In the order of their shapes.
    pub fn contacts_of(&self, id: m3BodyId) -> Result<Vec<m3ContactData>> {
        let body = self.bodies.get(id)?;
        let mut found: Vec<&Contact> = body.contacts.iter().collect();
        if !body.is_dynamic() {
            found.extend(
                self.bodies
                    .iter()
                    .flat_map(|(_, other)| &other.contacts)
                    .filter(|contact| contact.other == id),
            );
        }
        found.sort_unstable_by_key(|contact| contact.data.pair());
        Ok(found.into_iter().filter(|contact| self.is_alive(contact)).map(|contact| contact.data).collect())
    }

    /// Every pair of shapes that touch, once.
    pub fn contact_pairs(&self) -> impl Iterator<Item = ShapePair> {
        self.contacts().map(m3ContactData::pair)
    }

    pub(super) fn contacts(&self) -> impl Iterator<Item = &m3ContactData> {
        self.bodies.iter().flat_map(move |(id, body)| {
            let is_mine = move |other: m3BodyId| id.index1 < other.index1 || !self.bodies[other].is_dynamic();
            let contacts =
                body.contacts.iter().filter(move |contact| self.is_alive(contact) && is_mine(contact.other));
            contacts.map(|contact| &contact.data)
        })
    }
}
