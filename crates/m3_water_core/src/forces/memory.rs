//! What a host keeps for each body from step to step.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::{
    base::{
        ids::{Id, RawId, m3WaterId, m3WaterVolumeId},
        limits::M3_MAX_COMPARTMENTS,
        math::{Quad, Record},
    },
    hull::MOST_HOLLOWS,
};

/// What one body carries from step to step: plain bytes that the host owns. Zero them for a new or teleported
/// body, whose first step then reports no crossing, and copy them for rollback. They stay valid while the body
/// sleeps. Without them a body that carries a load or hangs on a rope rests at the wrong depth, and an open boat
/// holds water only while its rim is under.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3FloaterMemory {
    /// Private.
    pub opaque: [u64; 32],
}

/// How many floats of a memory hold its history. The four words after them name its water.
pub const WORDS: usize = 28;

/// The second half of a memory, for rooms and wakes. Any bytes are safe.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct FloodMemory {
    /// What each compartment's float leaves out of its volume, in 256ths of the float's last place.
    pub remainders: [i8; M3_MAX_COMPARTMENTS as usize],
    pub steps: u32,
    /// 1 once `hollows` is known.
    pub knows_hollows: u32,
    /// The water in each hollow of the hull, m3.
    pub hollows: [f32; MOST_HOLLOWS],
    /// Of any body that has been in a world with wakes. `set_flood` leaves it.
    pub wake: WakeMemory,
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct WakeMemory {
    /// What its rings are known by, or 0 before it has made any.
    pub trail: u32,
    /// Minus the volume that it displaced, m3. It is known only if its sign is set.
    pub volume: f32,
}

impl FloodMemory {
    pub fn hollows(&self) -> Option<[f32; MOST_HOLLOWS]> {
        (self.knows_hollows == 1)
            .then(|| self.hollows.map(|volume| if volume > 0.0 { volume.min(f32::MAX) } else { 0.0 }))
    }
}

/// Values of `History::place`.
pub const NEW: f32 = 0.0;
pub const DRY: f32 = 1.0;
pub const WET: f32 = 2.0;

impl Record for m3FloaterMemory {
    #[inline(always)]
    fn quad(&self, index: usize) -> Quad {
        self.words().as_chunks().0[index]
    }
}

impl m3FloaterMemory {
    pub(super) const NEW: Self = Self { opaque: [0; _] };

    #[inline(always)]
    pub(super) fn words(&self) -> &[f32; 64] {
        bytemuck::cast_ref(self)
    }

    #[inline(always)]
    pub(super) fn words_mut(&mut self) -> &mut [f32; 64] {
        bytemuck::cast_mut(self)
    }

    pub(super) fn flood(&self) -> &FloodMemory {
        &bytemuck::cast_ref::<_, [FloodMemory; 2]>(self)[1]
    }

    pub(super) fn set_flood(&mut self, flood: FloodMemory) {
        bytemuck::cast_mut::<_, [FloodMemory; 2]>(self)[1] = FloodMemory { wake: self.flood().wake, ..flood };
    }

    /// Whether it has taken no step since it was made or teleported.
    pub fn is_new(&self) -> bool {
        self.words()[1] == NEW
    }

    /// For a teleport. The body still knows its own wake.
    pub fn forget_motion(&mut self) {
        let trail = std::mem::take(self).flood().wake.trail;
        self.wake_mut().trail = trail;
    }

    pub(super) fn wake_mut(&mut self) -> &mut WakeMemory {
        &mut bytemuck::cast_mut::<_, [FloodMemory; 2]>(self)[1].wake
    }

    /// Whether a body that is dry and feels no air has nothing to undo or report.
    #[inline(always)]
    pub(super) fn is_settled_dry(&self) -> bool {
        self.words()[0].to_bits() == 0 && self.words()[1].to_bits() == DRY.to_bits()
    }

    #[inline(always)]
    pub(super) fn was_wet(&self) -> bool {
        self.words()[1] == WET
    }

    #[inline(always)]
    pub(super) fn settle_dry(&mut self) {
        if !self.is_settled_dry() {
            self.words_mut()[..WORDS].fill(0.0);
            self.words_mut()[1] = DRY;
        }
    }

    /// The water that the body was last in, as a report names it.
    pub(super) fn water(&self) -> (m3WaterId, m3WaterVolumeId) {
        let words: &[u32; 64] = bytemuck::cast_ref(self);
        let id = |at: usize| RawId { index1: words[at], generation: words[at + 1] };
        (Id::from_raw(id(WORDS)), Id::from_raw(id(WORDS + 2)))
    }

    #[inline(always)]
    pub(super) fn set_water(&mut self, (water, volume): (m3WaterId, m3WaterVolumeId)) {
        let words: &mut [u32; 64] = bytemuck::cast_mut(self);
        words[WORDS..WORDS + 4].copy_from_slice(&[
            water.index1,
            water.generation,
            volume.index1,
            volume.generation,
        ]);
    }
}
