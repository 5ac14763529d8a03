//! What Rapier's continuous pass leaves undone, and whether a body's way is clear.

use glam::DVec3;

use super::{Dynamics, Shape, hooks::are_exempt, m3_staticBody, m3CastHit, m3QueryFilter};
use crate::base::{
    flight::{linear_locks, unlocked},
    ids::m3BodyId,
};

const EVERYTHING: m3QueryFilter = m3QueryFilter { category_bits: u64::MAX, mask_bits: u64::MAX };

impl Dynamics {
    /// Whether that pass would stop the body at one that a joint lets it pass through.
    pub(super) fn is_swept_past_partner(&self, id: m3BodyId) -> bool {
        let body = &self.bodies[id];
        let joints =
            body.joints.iter().map(|&joint| &self.joints[joint]).filter(|joint| !joint.settings.collides);
        let mut partners = joints.map(|joint| &self.bodies[joint.other(id)]);
        body.is_dynamic() && partners.any(|other| body.settings.bullet || other.kind == m3_staticBody)
    }

    /// Whether the middle of the body's first shape would run into something.
    pub fn is_blocked(&self, id: m3BodyId, translation: DVec3) -> bool {
        let body = &self.bodies[id];
        let mut solid =
            body.shapes.iter().map(|&shape| &self.shapes[shape]).filter(|it| !it.def.is_sensor.get());
        let longer = translation + translation.normalize_or_zero() * body.reach;
        solid.next().is_some_and(|shape| self.obstacles(shape, body.center(), longer).next().is_some())
    }

    /// That pass lets go of a body that already touches, so a thin one can tip through the ground, and a mesh has no
    /// inside to push it back from. This puts back a body whose shape's middle went through, and says whether it did.
    pub(super) fn keep_out_of_ground(&mut self, id: m3BodyId) -> bool {
        let body = &self.bodies[id];
        let start = self.start_of(body);
        let solid = body.shapes.iter().map(|&shape| &self.shapes[shape]).filter(|it| !it.def.is_sensor.get());
        let crossings = solid.flat_map(|shape| {
            let middle = shape.solid.pose * shape.solid.form.compute_local_bounding_sphere().center;
            let from = start.point(middle);
            let hits = self.obstacles(shape, from, body.motion.point(middle) - from);
            hits.filter(|hit| self.bodies[self.shapes[hit.shape_id].body].kind == m3_staticBody)
                .map(move |hit| (shape, hit))
        });
        let Some((shape, hit)) = crossings.min_by(|a, b| a.1.order(&b.1)) else { return false };
        let normal = DVec3::from(hit.normal);
        let pose = body.pose() * shape.solid.pose;
        let Some(form) = shape.solid.form.as_support_map() else { return false };
        let sunk = normal.dot(DVec3::from(hit.point) - form.support_point(&pose, -normal));
        let locks = linear_locks(body.settings.locks);
        let motion = &mut self.bodies[id].motion;
        motion.position += unlocked(normal * sunk, locks);
        motion.velocity -= unlocked(normal * normal.dot(motion.velocity).min(0.0), locks);
        true
    }

    /// What a ray meets of all that the shape collides with.
    fn obstacles<'a>(
        &'a self,
        shape: &'a Shape,
        from: DVec3,
        translation: DVec3,
    ) -> impl Iterator<Item = m3CastHit> {
        let hits = self.cast_ray(from.into(), translation.into(), EVERYTHING).into_iter().flatten();
        hits.filter(move |hit| {
            let other = &self.shapes[hit.shape_id];
            other.body != shape.body
                && shape.def.collides_with(&other.def)
                && !are_exempt(&self.bodies, &self.joints, [shape.body, other.body])
        })
    }
}
