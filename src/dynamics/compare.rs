//! How the bodies of two worlds differ, for finding where they parted.

use bytemuck::{Pod, Zeroable};

use super::Dynamics;
use crate::base::{flight::Motion, ids::m3BodyId, types::Flag};

/// A slot whose body differs between two worlds.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct m3BodyDiff {
    /// Its id in A, or in B if it is only there.
    pub body_id: m3BodyId,
    /// The distance between its two origins, m.
    pub position_error: f32,
    /// 1 - |dot(qA, qB)|.
    pub rotation_error: f32,
    /// |vA - vB| + |wA - wB|.
    pub velocity_error: f32,
    /// The slot is empty in B. The errors are then 0.
    pub only_in_a: Flag,
    /// The slot is empty in A.
    pub only_in_b: Flag,
    /// Zero.
    pub reserved_bytes: [u8; 2],
}

/// The bodies of a world, by ascending slot.
pub struct Motions(Vec<(m3BodyId, Motion)>);

impl Dynamics {
    pub fn motions(&self) -> Motions {
        Motions(self.bodies.iter().map(|(id, body)| (id, body.motion)).collect())
    }
}

impl Motions {
    fn in_slot_of(&self, id: m3BodyId) -> Option<&Motion> {
        self.0.binary_search_by_key(&id.index1, |(id, _)| id.index1).ok().map(|index| &self.0[index].1)
    }

    /// Worst first, with a missing body the worst of all, and then by ascending slot.
    pub fn differences(&self, other: &Self) -> Vec<m3BodyDiff> {
        let blank = |body_id| m3BodyDiff { body_id, ..Zeroable::zeroed() };
        let own = self.0.iter().filter_map(|&(id, a)| match other.in_slot_of(id) {
            None => Some(m3BodyDiff { only_in_a: true.into(), ..blank(id) }),
            Some(b) => (a != *b).then(|| m3BodyDiff {
                position_error: a.position.distance(b.position) as f32,
                rotation_error: (1.0 - a.rotation.dot(b.rotation).abs()).max(0.0) as f32,
                velocity_error: (a.velocity.distance(b.velocity) + a.spin.distance(b.spin)) as f32,
                ..blank(id)
            }),
        });
        let missing = other.0.iter().filter(|(id, _)| self.in_slot_of(*id).is_none());
        let missing = missing.map(|&(id, _)| m3BodyDiff { only_in_b: true.into(), ..blank(id) });
        let mut rows: Vec<_> = own.chain(missing).collect();
        rows.sort_unstable_by(|a, b| {
            b.size().total_cmp(&a.size()).then(a.body_id.index1.cmp(&b.body_id.index1))
        });
        rows
    }
}

impl m3BodyDiff {
    fn size(&self) -> f32 {
        let is_missing = self.only_in_a.get() || self.only_in_b.get();
        if is_missing {
            f32::INFINITY
        } else {
            self.position_error + self.rotation_error + self.velocity_error
        }
    }
}
