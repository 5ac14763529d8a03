//! Which shapes began and ceased to touch in a step, or to be inside a sensor.

use rapier3d_f64::parry::query;

use super::{Dynamics, broad_phase::Proxy, events::*};

/// The pairs of one ordered list that another lacks.
fn missing<'a>(pairs: &'a [ShapePair], mut from: &'a [ShapePair]) -> impl Iterator<Item = ShapePair> + 'a {
    pairs.iter().copied().filter(move |pair| {
        from = &from[from.iter().take_while(|other| *other < pair).count()..];
        from.first() != Some(pair)
    })
}

impl Dynamics {
    pub(super) fn report_contact_changes(&mut self) {
        let Events { touched, touching, contact_begins, contact_ends, hits, .. } = &mut self.events;
        touched.sort_unstable();
        touched.dedup();
        touching.sort_unstable();
        hits.sort_unstable_by_key(|hit| ShapePair(hit.shape_id_a, hit.shape_id_b));
        let ended = missing(touched, touching)
            .filter(|pair| self.shapes.contains(pair.0) && self.shapes.contains(pair.1));
        contact_ends.extend(
            ended.map(|ShapePair(shape_id_a, shape_id_b)| m3ContactEndEvent { shape_id_a, shape_id_b }),
        );
        let begun = missing(touching, touched);
        contact_begins.extend(
            begun.map(|ShapePair(shape_id_a, shape_id_b)| m3ContactBeginEvent { shape_id_a, shape_id_b }),
        );
        touched.clear();
        touching.clear();
    }

    /// Judges the poses that the step ended in.
    pub(super) fn update_visits(&mut self, step: u64) {
        if self.census.sensors == 0 {
            return self.visits.clear();
        }
        self.broad_phase.find_pairs();
        let mut now = std::mem::take(&mut self.events.touching);
        let rests = |id| self.broad_phase.proxy(id).is_some_and(|proxy| !proxy.awake);
        now.extend(self.visits.iter().filter(|visit| rests(visit.0) && rests(visit.1)));
        now.extend(
            self.broad_phase.meeting().filter_map(|[a, b]| self.visit(a, b).or_else(|| self.visit(b, a))),
        );
        now.sort_unstable();
        let left = missing(&self.visits, &now)
            .filter(|pair| self.shapes.contains(pair.0) && self.shapes.contains(pair.1));
        self.events.sensor_ends.extend(left.map(|ShapePair(sensor_shape_id, visitor_shape_id)| {
            m3SensorEndEvent { sensor_shape_id, visitor_shape_id, step }
        }));
        self.events.sensor_begins.extend(missing(&now, &self.visits).map(
            |ShapePair(sensor_shape_id, visitor_shape_id)| m3SensorBeginEvent {
                sensor_shape_id,
                visitor_shape_id,
                step,
            },
        ));
        self.events.touching = std::mem::replace(&mut self.visits, now);
        self.events.touching.clear();
    }

    fn visit(&self, sensor: &Proxy, visitor: &Proxy) -> Option<ShapePair> {
        let (a, b) = (&self.shapes[sensor.shape], &self.shapes[visitor.shape]);
        if !a.def.is_sensor.get() || b.def.is_sensor.get() || !a.def.accepts(&b.def) {
            return None;
        }
        let [pose_a, pose_b] = [a, b].map(|shape| self.bodies[shape.body].pose() * shape.solid.pose);
        let found = query::intersection_test(&pose_a, &*a.solid.form, &pose_b, &*b.solid.form).ok()?;
        found.intersecting.then_some(ShapePair(sensor.shape, visitor.shape))
    }
}
