//! The bodies of one call, as the caller holds them.

use std::mem::MaybeUninit;

use glam::Vec3;

use super::{
    floater::Floater,
    memory::m3FloaterMemory,
    report::m3FluidReport,
    state::{Channel, m3FloaterState},
};
use crate::base::{
    cache::fetch_at,
    error::{Error, Result},
    math::{BLOCK, Lanes, SetBits},
};

/// What a state names or points to.
pub trait Host {
    /// It is not asked again while the id stays the same.
    fn floater(&self, index: usize) -> Option<&Floater>;
    /// The arrays of a valid state that has any.
    fn channel(&self, index: usize) -> Result<Channel<'_>>;
    /// Whether something would stop the body from moving this far. Only a host that is asked knows.
    fn is_blocked(&self, _index: usize, _translation: Vec3) -> bool {
        false
    }
}

/// Where the memories are, and where the results go. `memories` is empty, or has one for each state.
pub enum Records<'r> {
    Arrays {
        memories: &'r mut [m3FloaterMemory],
        reports: &'r mut [MaybeUninit<m3FluidReport>],
    },
    Scattered(&'r mut [(&'r mut m3FloaterMemory, &'r mut m3FluidReport)]),
    /// Each is told only whether it must wake.
    Sleepers {
        memories: &'r [m3FloaterMemory],
        disturbed: &'r mut [MaybeUninit<bool>],
    },
}

pub struct Batch<'a, 'r> {
    pub(super) states: &'a [m3FloaterState],
    pub(super) host: &'a dyn Host,
    records: Records<'r>,
    /// The first body that was refused.
    pub(super) refusal: Option<(usize, Error)>,
}

impl<'a, 'r> Batch<'a, 'r> {
    pub fn new(states: &'a [m3FloaterState], host: &'a dyn Host, records: Records<'r>) -> Self {
        Self { states, host, records, refusal: None }
    }

    #[inline(always)]
    pub(super) fn memory(&self, index: usize) -> Option<&m3FloaterMemory> {
        match &self.records {
            Records::Arrays { memories, .. } => memories.get(index),
            Records::Scattered(records) => Some(records[index].0),
            Records::Sleepers { memories, .. } => memories.get(index),
        }
    }

    #[inline(always)]
    pub(super) fn memory_mut(&mut self, index: usize) -> Option<&mut m3FloaterMemory> {
        match &mut self.records {
            Records::Arrays { memories, .. } => memories.get_mut(index),
            Records::Scattered(records) => Some(records[index].0),
            Records::Sleepers { .. } => None,
        }
    }

    #[inline(always)]
    pub(super) fn write(&mut self, index: usize, report: m3FluidReport) {
        match &mut self.records {
            Records::Arrays { reports, .. } => _ = reports[index].write(report),
            Records::Scattered(records) => *records[index].1 = report,
            Records::Sleepers { disturbed, .. } => _ = disturbed[index].write(!report.can_sleep),
        }
    }

    /// Writes what `report` makes of each lane and its memory. The loop for a host's arrays is kept short.
    #[inline(always)]
    pub(super) fn write_each(
        &mut self,
        lanes: u32,
        indices: &[usize; BLOCK],
        report: impl Fn(usize, Option<&mut m3FloaterMemory>) -> m3FluidReport,
    ) {
        if let Records::Arrays { memories, reports } = &mut self.records {
            let (memories, reports) = (&mut **memories, &mut **reports);
            for lane in SetBits(lanes) {
                let (memory, slot) = (memories.get_mut(indices[lane]), &mut reports[indices[lane]]);
                slot.write(report(lane, memory));
            }
            return;
        }
        for lane in SetBits(lanes) {
            let report = report(lane, self.memory_mut(indices[lane]));
            self.write(indices[lane], report);
        }
    }

    #[cold]
    pub(super) fn refuse(&mut self, index: usize, error: Error) {
        self.write(index, m3FluidReport { result: error.code(), ..m3FluidReport::default() });
        if self.refusal.as_ref().is_none_or(|&(first, _)| index < first) {
            self.refusal = Some((index, error));
        }
    }

    /// The bodies from `index` on.
    #[inline(always)]
    pub(super) fn upcoming(&self, index: usize) -> Upcoming {
        fn address<T>(items: &[T], index: usize) -> Option<usize> {
            items.get(index).map(|item| std::ptr::from_ref(item).addr())
        }
        let Records::Arrays { memories, reports } = &self.records else { return Upcoming(None) };
        // To fetch from nowhere is slow, so the states stand in for missing memories.
        let all =
            |states| Some([states, address(memories, index).unwrap_or(states), address(reports, index)?]);
        Upcoming(address(self.states, index).and_then(all))
    }
}

/// The addresses of the next block's states, memories and reports. The cache takes only a dozen requests at a time, so
/// the stages ask for a share at each of `STOPS` stops, and it is served while they compute.
#[derive(Clone, Copy, Default)]
pub struct Upcoming(Option<[usize; 3]>);

const STOPS: usize = 8;

impl Upcoming {
    #[inline(always)]
    pub fn fetch<F: Lanes>(&self, stop: usize) {
        let Some([states, memories, reports]) = self.0 else { return };
        for body in stop * F::WIDTH / STOPS..(stop + 1) * F::WIDTH / STOPS {
            fetch_at::<{ size_of::<m3FloaterState>() }>(states + body * size_of::<m3FloaterState>());
            // The half of a memory that is in use may span three cache lines.
            fetch_at::<192>(memories + body * size_of::<m3FloaterMemory>());
            fetch_at::<{ size_of::<m3FluidReport>() }>(reports + body * size_of::<m3FluidReport>());
        }
    }
}
