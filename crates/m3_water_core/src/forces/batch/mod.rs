//! Sends each body of a batch the quickest way that serves it. The way depends on no other body.

mod candidate;
mod follow;
mod route;
mod surroundings;

use self::surroundings::Surroundings;
use super::{
    floater::{Brief, Floater},
    lanes::{Ahead, Bin, Kind, Queue, Validate},
    report::m3FluidReport,
    single::Job,
    state::{Channel, m3FloaterState},
    step::{Ambient, m3FloaterMemory},
};
use crate::{
    base::{
        cache::fetch,
        error::{Error, Result},
        lanes::{BLOCK, Lanes},
        simd::{self, Kernel},
    },
    medium::Medium,
};

/// The bodies of one call, which live for `'a`.
pub trait Bodies<'a> {
    fn states(&self) -> &'a [m3FloaterState];
    fn floater(&self, index: usize) -> Option<&'a Floater>;
    /// Whether two bodies have one floater. It may say no when they do.
    fn are_fellows(&self, indices: [usize; 2], states: [&m3FloaterState; 2]) -> bool;
    fn memory(&self, index: usize) -> Option<&m3FloaterMemory>;
    fn memory_mut(&mut self, index: usize) -> Option<&mut m3FloaterMemory>;
    /// The arrays of a valid state, and its memory.
    fn channel(&mut self, index: usize) -> Result<(Channel<'_>, Option<&mut m3FloaterMemory>)>;
    /// A later report on a body replaces an earlier one.
    fn report(&mut self, index: usize, report: m3FluidReport);
    /// The first of each array, unless they are in the cache already.
    fn ahead(&self) -> Option<Ahead> {
        None
    }
}

/// Reports on every body, and returns the first that was refused. It allocates nothing.
pub fn compute<'a>(
    medium: &Medium,
    ambient: &Ambient,
    bodies: &mut impl Bodies<'a>,
) -> Option<(usize, Error)> {
    let (states, around) = (bodies.states(), &Surroundings::new(medium, ambient));
    let mut run = Run { medium, ambient, around, bodies, refusal: None };
    let (mut waiting, mut index) = (Waiting::default(), 0);
    while let Some(state) = states.get(index) {
        run.look_past(index, states.len());
        index = run.take(index, state, &mut waiting).unwrap_or_else(|| {
            run.compute_alone(index);
            index + 1
        });
    }
    waiting.bins.iter_mut().flatten().for_each(|bin| run.flush(bin, None));
    waiting.untouched.iter_mut().for_each(|queue| run.validate(queue));
    run.refusal
}

/// Each is cleared only when it is first needed.
#[derive(Default)]
struct Waiting<'a> {
    bins: [Option<Bin<'a>>; Kind::COUNT],
    /// Bodies that no fluid touches. They have their reports, which stand if their states prove valid.
    untouched: Option<Queue<'a>>,
}

struct Run<'r, B> {
    medium: &'r Medium,
    ambient: &'r Ambient,
    around: &'r Surroundings<'r>,
    bodies: &'r mut B,
    refusal: Option<(usize, Error)>,
}

impl<'a, B: Bodies<'a>> Run<'_, B> {
    /// Each body may have a floater of its own.
    #[inline(always)]
    fn look_past(&self, index: usize, count: usize) {
        if let Some(ahead) = self.bodies.ahead() {
            ahead.fetch_past(index);
        }
        if let Some(floater) = self.bodies.floater((index + 6).min(count - 1)) {
            fetch::<{ size_of::<Brief>() + 63 }>(&raw const floater.brief);
        }
    }

    #[inline(never)]
    fn validate(&mut self, queue: &mut Queue<'a>) {
        let invalid = !simd::run(Validate(queue)) & ((1 << std::mem::take(&mut queue.count)) - 1);
        self.compute_lanes_alone(queue, invalid);
    }

    #[inline(never)]
    fn flush(&mut self, bin: &mut Bin<'a>, ahead: Option<Ahead>) {
        bin.ahead = ahead;
        let mut memories = [&m3FloaterMemory::NEW; BLOCK];
        for (memory, &index) in memories.iter_mut().zip(&bin.queue.indices) {
            *memory = self.bodies.memory(index).unwrap_or(memory);
        }
        let accepted = bin.compute(&memories, self.ambient);
        let used = (1 << std::mem::take(&mut bin.queue.count)) - 1;
        simd::run(Deliver {
            bodies: self.bodies,
            bin,
            lanes: accepted & used,
            is_step: self.ambient.dt > 0.0,
        });
        self.compute_lanes_alone(&bin.queue, !accepted & used);
    }

    #[inline(always)]
    fn compute_lanes_alone(&mut self, queue: &Queue<'a>, mut lanes: u32) {
        while let Some(&index) = queue.indices.get(lanes.trailing_zeros() as usize) {
            lanes &= lanes - 1;
            self.compute_alone(index);
        }
    }

    #[inline(never)]
    fn compute_alone(&mut self, index: usize) {
        let report = self.try_alone(index).unwrap_or_else(|error| {
            let result = error.code();
            if self.refusal.as_ref().is_none_or(|&(first, _)| index < first) {
                self.refusal = Some((index, error));
            }
            m3FluidReport { result, ..m3FluidReport::default() }
        });
        self.bodies.report(index, report);
    }

    fn try_alone(&mut self, index: usize) -> Result<m3FluidReport> {
        let state = &self.bodies.states()[index];
        let floater = self.bodies.floater(index).ok_or_else(|| Error::dead(state.floater))?;
        if !state.is_plain() {
            state.validate()?;
        }
        let (channel, memory) = self.bodies.channel(index)?;
        Job { medium: self.medium, ambient: self.ambient, floater, state, channel }.compute(memory)
    }
}

/// Writes the memories and reports of the lanes that have a bit. As a kernel it copies with the CPU's widest moves.
struct Deliver<'r, 'a, B> {
    bodies: &'r mut B,
    bin: &'r Bin<'a>,
    lanes: u32,
    is_step: bool,
}

impl<'a, B: Bodies<'a>> Kernel for Deliver<'_, 'a, B> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, _zero: F) {
        deliver(self.bodies, self.bin, self.lanes, self.is_step);
    }
}

#[inline(always)]
fn deliver<'a>(bodies: &mut impl Bodies<'a>, bin: &Bin<'a>, lanes: u32, is_step: bool) {
    for lane in 0..BLOCK {
        if lanes >> lane & 1 == 0 {
            continue;
        }
        let index = bin.queue.indices[lane];
        if is_step && let Some(memory) = bodies.memory_mut(index) {
            bin.remember(lane, memory);
        }
        bodies.report(index, bin.report(lane));
    }
}
