//! The contacts that the solver found, kept on the dynamic bodies so that they outlast it.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::{Body, Dynamics, ShapePair};
use crate::base::{
    error::Result,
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
    pub(super) fn pair(&self) -> ShapePair {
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
