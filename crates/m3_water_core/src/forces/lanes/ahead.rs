//! Fetches a host's arrays into the cache before their turn.

use crate::{
    base::{cache::fetch, lanes::BLOCK},
    forces::{report::m3FluidReport, state::m3FloaterState, step::m3FloaterMemory},
};

/// How many times the step of one vector of bodies stops to fetch.
const STOPS: usize = 8;
/// The half of a memory that is in use may span three cache lines.
const MEMORY_BYTES: usize = 192;

/// A place in each array. None is read, so they may be past the end.
#[derive(Clone, Copy)]
pub struct Ahead {
    pub states: *const m3FloaterState,
    pub memories: *const m3FloaterMemory,
    pub reports: *const m3FluidReport,
}

impl Ahead {
    /// For when this body is taken. A state is read at once, and a memory and a report when its bin is full.
    #[inline(always)]
    pub(in crate::forces) fn fetch_past(self, index: usize) {
        self.moved([index + 12, index + 2, index + 2]).fetch::<MEMORY_BYTES>(0);
    }

    /// The same among bodies that no fluid touches, whose memories are only glanced at.
    #[inline(always)]
    pub(in crate::forces) fn fetch_past_dry(self, index: usize) {
        self.moved([index + 12; 3]).fetch::<8>(0);
    }

    /// For the step of a full bin of bodies that end just before `next`: their reports, and the next bin's input.
    #[inline(always)]
    pub(in crate::forces) fn around(self, next: usize) -> Self {
        self.moved([next, next, next.wrapping_sub(BLOCK)])
    }

    /// One stop's share of the `width` bodies from `at` on. The cache takes only a dozen requests at a time, so all
    /// at once would stall the processor, where these are served while it computes.
    #[inline(always)]
    pub(super) fn fetch_share(self, at: usize, width: usize, stop: usize) {
        for body in stop * width / STOPS..(stop + 1) * width / STOPS {
            self.fetch::<MEMORY_BYTES>(at + body);
        }
    }

    #[inline(always)]
    fn moved(self, [states, memories, reports]: [usize; 3]) -> Self {
        Self {
            states: self.states.wrapping_add(states),
            memories: self.memories.wrapping_add(memories),
            reports: self.reports.wrapping_add(reports),
        }
    }

    #[inline(always)]
    fn fetch<const OF_MEMORY: usize>(self, index: usize) {
        fetch::<{ size_of::<m3FloaterState>() }>(self.states.wrapping_add(index));
        fetch::<OF_MEMORY>(self.memories.wrapping_add(index));
        fetch::<{ size_of::<m3FluidReport>() }>(self.reports.wrapping_add(index));
    }
}
