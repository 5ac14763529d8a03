//! What a step reports: moves, contacts, hits, broken joints and the visitors of sensors.

use std::cmp::Ordering;

use rapier3d_f64::parry::query;
use serde::{Deserialize, Serialize};

use super::{Dynamics, broad_phase::Proxy, m3ContactData};
use crate::base::{
    ids::{m3BodyId, m3JointId, m3ShapeId},
    types::{Flag, m3Pos3, m3Transform, m3Vec3},
};

/// A body that the last step moved.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3BodyMoveEvent {
    pub body_id: m3BodyId,
    /// Where it is now.
    pub transform: m3Transform,
    /// If so, this is its last event until it wakes.
    pub fell_asleep: Flag,
    /// Zero.
    pub reserved_bytes: [u8; 7],
}

/// Two shapes that began to touch.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3ContactBeginEvent {
    /// The shape in the lower slot.
    pub shape_id_a: m3ShapeId,
    /// The other one.
    pub shape_id_b: m3ShapeId,
}

/// Two shapes that parted. Destroying one gives no event.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3ContactEndEvent {
    /// The shape in the lower slot.
    pub shape_id_a: m3ShapeId,
    /// The other one.
    pub shape_id_b: m3ShapeId,
}

/// An impact faster than the world's threshold, on a shape that asked for hit events.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3ContactHitEvent {
    /// The shape in the lower slot.
    pub shape_id_a: m3ShapeId,
    /// The other one.
    pub shape_id_b: m3ShapeId,
    /// Where they struck.
    pub point: m3Pos3,
    /// From A to B.
    pub normal: m3Vec3,
    /// Along the normal, m/s.
    pub approach_speed: f32,
}

/// A shape that entered a sensor.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3SensorBeginEvent {
    pub sensor_shape_id: m3ShapeId,
    pub visitor_shape_id: m3ShapeId,
    /// The world's step count before that step.
    pub step: u64,
}

/// A shape that left a sensor. Destroying either gives no event.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3SensorEndEvent {
    pub sensor_shape_id: m3ShapeId,
    pub visitor_shape_id: m3ShapeId,
    /// The world's step count before that step.
    pub step: u64,
}

/// A joint that passed its break limit.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3JointBreakEvent {
    /// It is already stale, and serves only as a key.
    pub joint_id: m3JointId,
}

/// Ordered by slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShapePair(pub m3ShapeId, pub m3ShapeId);

impl Ord for ShapePair {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |Self(a, b): &Self| (a.index1, b.index1, a.generation, b.generation);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for ShapePair {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The events of the last step, and the lists that a step reuses to find them.
#[derive(Default)]
pub struct Events {
    pub moves: Vec<m3BodyMoveEvent>,
    pub contact_begins: Vec<m3ContactBeginEvent>,
    pub contact_ends: Vec<m3ContactEndEvent>,
    pub hits: Vec<m3ContactHitEvent>,
    pub sensor_begins: Vec<m3SensorBeginEvent>,
    pub sensor_ends: Vec<m3SensorEndEvent>,
    pub joint_breaks: Vec<m3JointBreakEvent>,
    /// The pairs that touched before this step, and those that do now.
    pub(super) touched: Vec<ShapePair>,
    pub(super) touching: Vec<ShapePair>,
    pub(super) rolling: Vec<m3ContactData>,
    /// Sleepers to wake, each with the timer that it is to take.
    pub(super) wake_calls: Vec<(m3BodyId, f32)>,
}

impl Events {
    pub fn clear(&mut self) {
        self.moves.clear();
        self.contact_begins.clear();
        self.contact_ends.clear();
        self.hits.clear();
        self.sensor_begins.clear();
        self.sensor_ends.clear();
        self.joint_breaks.clear();
    }

    /// Swaps the lists that the host sees, which stay where they are in memory.
    pub fn swap_reports(&mut self, other: &mut Self) {
        std::mem::swap(self, other);
        std::mem::swap(&mut self.touched, &mut other.touched);
    }
}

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
