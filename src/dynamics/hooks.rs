//! What Rapier does not know of a contact: 64-bit filters, the restitution threshold and sliding surfaces.

use glam::DVec3;
use rapier3d_f64::prelude::{
    ActiveHooks, Collider, ContactModificationContext, PairFilterContext, PhysicsHooks, RigidBodyHandle,
    SolverFlags,
};

use super::{Body, Joint, Shape, m3ShapeDef};
use crate::base::{
    ids::{m3BodyId, m3JointId, m3ShapeId},
    pool::Pool,
    types::m3Vec3,
};

pub(super) struct Hooks<'a> {
    pub shapes: &'a Pool<m3ShapeId, Shape>,
    pub bodies: &'a Pool<m3BodyId, Body>,
    pub joints: &'a Pool<m3JointId, Joint>,
    pub restitution_threshold: f32,
}

/// A collider's user data.
pub(super) fn tag(id: m3ShapeId) -> u128 {
    u128::from(id.generation) << 32 | u128::from(id.index1)
}

pub(super) fn shape_of(collider: &Collider) -> m3ShapeId {
    m3ShapeId { index1: collider.user_data as u32, generation: (collider.user_data >> 32) as u32 }
}

/// A hook stops Rapier from reusing contacts, so a plain shape has none.
pub(super) fn needed_by(def: &m3ShapeDef, has_exemptions: bool) -> ActiveHooks {
    let mut hooks = ActiveHooks::empty();
    let always_collides = def.category_bits != 0 && def.mask_bits == u64::MAX && def.group_index >= 0;
    hooks.set(ActiveHooks::FILTER_CONTACT_PAIRS, !always_collides || has_exemptions);
    hooks.set(
        ActiveHooks::MODIFY_SOLVER_CONTACTS,
        def.restitution > 0.0 || def.surface_velocity != m3Vec3::default(),
    );
    hooks
}

/// Whether a joint turns off collisions between two bodies. Rapier's continuous pass does not ask.
pub(super) fn are_exempt(
    bodies: &Pool<m3BodyId, Body>,
    joints: &Pool<m3JointId, Joint>,
    mut pair: [m3BodyId; 2],
) -> bool {
    pair.sort_by_key(|&id| bodies[id].joints.len());
    let mut own = bodies[pair[0]].joints.iter().map(|&joint| &joints[joint]);
    own.any(|joint| !joint.settings.collides && joint.other(pair[0]) == pair[1])
}

impl PhysicsHooks for Hooks<'_> {
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let [a, b] =
            [pair.collider1, pair.collider2].map(|handle| &self.shapes[shape_of(&pair.colliders[handle])]);
        (a.def.accepts(&b.def) && !are_exempt(self.bodies, self.joints, [a.body, b.body]))
            .then(SolverFlags::default)
    }

    fn modify_solver_contacts(&self, pair: &mut ContactModificationContext) {
        let [a, b] = [pair.collider1, pair.collider2]
            .map(|handle| &self.shapes[shape_of(&pair.colliders[handle])].def);
        let (bodies, first, second) = (pair.bodies, pair.rigid_body1, pair.rigid_body2);
        let velocity = |body: Option<RigidBodyHandle>, point| {
            body.map_or(DVec3::ZERO, |body| bodies[body].velocity_at_point(point))
        };
        let Some(manifold) = pair.rigid_mut() else { return };
        let mut approach: f64 = 0.0;
        for contact in manifold.solver_contacts.iter_mut() {
            contact.tangent_velocity = DVec3::from(a.surface_velocity) - DVec3::from(b.surface_velocity);
            approach = approach.max(
                (velocity(first, contact.anchor1) - velocity(second, contact.anchor2)).dot(*manifold.normal),
            );
        }
        if approach < f64::from(self.restitution_threshold) {
            *manifold.restitution = 0.0;
        }
    }
}
