//! What a step reports: moves, contacts, hits, broken joints and the visitors of sensors.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::m3ContactData;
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
