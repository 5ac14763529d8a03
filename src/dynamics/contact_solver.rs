//! Reading contacts out of Rapier, and the hits and the rolling resistance that follow from them.

use glam::DVec3;
use rapier3d_f64::prelude::{ContactPair, Pose};

use super::{Body, Dynamics, contacts::Contact, hooks, m3ContactData, m3ContactHitEvent};
use crate::base::flight::{angular_locks, unlocked};

impl Dynamics {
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
}
