//! Every rigid body goes through the same five stages, in a block of as many bodies of its kind as a vector holds.
//! No body's result depends on the others in its block.

use super::{
    batch::{Batch, Upcoming},
    body::Ambient,
    deliver::{deliver, pass_over},
    floater::{Floater, Kind, Traits},
    gather::{BodyBlock, Members, Numbers},
    integrate::{SampleCache, Scene},
    locate::{Lookup, Surroundings, Whereabouts, locate},
    memory::m3FloaterMemory,
    solve::{History, solve},
    state::m3FloaterState,
};
use crate::{
    base::{
        cache::fetch,
        error::Error,
        ids::Id,
        math::{BLOCK, Lanes, SetBits, outlined},
        simd::{self, Kernel},
    },
    medium::Medium,
};

/// Reports on every body, and returns the first that was refused. It allocates nothing.
pub fn compute<'a>(
    medium: &'a Medium,
    ambient: &'a Ambient,
    mut batch: Batch<'a, '_>,
) -> Option<(usize, Error)> {
    simd::run(Pipeline { lookup: &Lookup::new(medium, ambient), batch: &mut batch });
    batch.refusal
}

/// Returns the lanes that were put off. Only a block of one has `samples`, and it puts nothing off.
#[inline(always)]
fn run_block<'a, F: Lanes>(
    zero: F,
    lookup: &Lookup<'a>,
    members: &mut Members<'a>,
    samples: Option<&mut SampleCache>,
    batch: &mut Batch<'a, '_>,
) -> u32 {
    let found = &mut Whereabouts::dry(zero, lookup.ambient.up);
    let Some(block) = &outlined!(zero, gather(zero, lookup, members, found, batch)) else { return 0 };
    let around = &mut Surroundings::flat(&block.body, found);
    locate(lookup, members, block, found, around);

    let deep = if F::WIDTH == BLOCK { members.active & !around.planar } else { 0 };
    members.active &= !deep;
    if members.active == 0 {
        return deep;
    }

    let scene = &mut Scene::new(lookup, members, block, found, around);
    let hold = if F::WIDTH == 1 { scene.flood(batch.memory(members.indices[0])) } else { None };
    (scene.hold, scene.samples) = (hold.as_ref(), samples);
    let mut boxes = None;
    let loads = &mut match members.kind {
        Kind::Bounds => outlined!(zero, scene.sum_boxes(&mut boxes)),
        _ => scene.start_loads(),
    };
    members.upcoming.fetch::<F>(3);
    if boxes.is_none() {
        scene.add_the_rest(None, loads);
    }

    outlined!(zero, {
        let before = &recall(zero, members, batch);
        let outcome = &outlined!(zero, solve(scene, loads, boxes.as_ref(), before, batch.host));
        let whole = boxes.as_ref().map_or(block.body.shape.volume, |boxes| boxes.whole);
        outlined!(zero, deliver(scene, (loads, whole), before, outcome, batch));
        outcome.put_off | deep
    })
}

/// It takes the first look for water too, so that no more is spent on bodies that are far from any.
#[inline(always)]
fn gather<'a, F: Lanes>(
    zero: F,
    lookup: &Lookup<'a>,
    members: &mut Members<'a>,
    found: &mut Whereabouts<F>,
    batch: &mut Batch<'a, '_>,
) -> Option<BodyBlock<F>> {
    let numbers = Numbers::new(zero, members);
    members.upcoming.fetch::<F>(0);
    let odd_inertias = members.validate(&numbers, batch);
    if lookup.is_living {
        for lane in SetBits(members.active) {
            members.trails[lane] = batch.memory(members.indices[lane]).map_or(0, |it| it.flood().wake.trail);
        }
    }
    lookup.find(members, numbers.sweep(lookup.ambient), found);
    members.upcoming.fetch::<F>(1);
    pass_over(lookup, members, found.clear(members.kind), batch);
    if members.active == 0 {
        return None;
    }
    Some(BodyBlock::new(members, &numbers, odd_inertias, lookup.ambient))
}

#[inline(always)]
fn recall<F: Lanes>(zero: F, members: &Members<'_>, batch: &Batch<'_, '_>) -> History<F> {
    let mut memories = [&m3FloaterMemory::NEW; BLOCK];
    for (memory, &index) in memories[..F::WIDTH].iter_mut().zip(&members.indices) {
        *memory = batch.memory(index).unwrap_or(memory);
    }
    members.upcoming.fetch::<F>(4);
    History::from_memory(zero.load_records(&memories))
}

/// Bodies that wait for their block to fill.
#[derive(Default)]
struct Bin<'a> {
    count: usize,
    indices: [u32; BLOCK],
    floaters: [Option<&'a Floater>; BLOCK],
    statuses: [u8; BLOCK],
    traits: Traits,
}

struct Pipeline<'r, 'a, 'b> {
    lookup: &'r Lookup<'a>,
    batch: &'r mut Batch<'a, 'b>,
}

impl Kernel for Pipeline<'_, '_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        let Self { lookup, batch } = self;
        let (states, mut members, mut last, mut next) = (batch.states, None, None, 0);
        let mut bins: [Option<Bin<'_>>; 2 * Kind::COUNT] = Default::default();
        while let Some(state) = states.get(next) {
            states.get(next + 12).into_iter().for_each(fetch::<{ size_of::<m3FloaterState>() }>);
            if last.is_none_or(|(id, _)| !state.floater.is(id)) {
                last = Some((state.floater, batch.host.floater(next).map(|it| (it, lookup.status(it)))));
            }
            let Some((id, Some((floater, status)))) = last else {
                batch.refuse(next, Error::dead(state.floater));
                next += 1;
                continue;
            };
            let members = match &mut members {
                Some(members) => members,
                none => Members::start(none, state, floater),
            };
            if floater.has_rooms() {
                run_alone(lookup, next, floater, members, batch);
                next += 1;
                continue;
            }
            // Bodies that are likely to be passed over have bins of their own.
            let is_aloft = |index| {
                !lookup.feels_air(floater) && batch.memory(index).is_some_and(|it| it.is_settled_dry())
            };
            let is_first_aloft = is_aloft(next);
            let is_alike = |(lane, other): (usize, &m3FloaterState)| {
                other.floater.is(id) && is_aloft(next + lane) == is_first_aloft
            };
            let run = states[next..].get(..F::WIDTH).filter(|run| run.iter().enumerate().all(is_alike));
            if let Some(run) = run {
                members.take_run::<F>(next, run, floater, status);
                next += F::WIDTH;
            } else {
                let bin =
                    bins[2 * floater.kind as usize + usize::from(is_first_aloft)].get_or_insert_default();
                bin.push(next, floater, status);
                next += 1;
                if bin.count < F::WIDTH {
                    continue;
                }
                bin.drain::<F>(states, members);
            }
            members.upcoming = batch.upcoming(next);
            run_members(zero, lookup, members, batch);
        }
        let Some(members) = &mut members else { return };
        members.upcoming = Upcoming::default();
        for bin in bins.iter_mut().flatten().filter(|bin| bin.count > 0) {
            bin.drain::<F>(states, members);
            run_members(zero, lookup, members, batch);
        }
    }
}

#[inline(always)]
fn run_members<'a, F: Lanes>(
    zero: F,
    lookup: &Lookup<'a>,
    members: &mut Members<'a>,
    batch: &mut Batch<'a, '_>,
) {
    let put_off = outlined!(zero, run_block(zero, lookup, members, None, batch));
    for lane in SetBits(put_off) {
        run_alone(lookup, members.indices[lane], members.floaters[lane], members, batch);
    }
}

/// The deepest calls do not fit on a small stack beside a wide block: those for water aboard, for Newton passes over
/// triangles and, beside the widest, for water that is no plane. So those bodies take the same stages in a block of one,
/// which is the first lane of `members`.
#[inline(never)]
fn run_alone<'a>(
    lookup: &Lookup<'a>,
    index: usize,
    floater: &'a Floater,
    members: &mut Members<'a>,
    batch: &mut Batch<'a, '_>,
) {
    members.take_run::<f32>(index, &batch.states[index..], floater, lookup.status(floater));
    SampleCache::lend(|samples| outlined!(0.0, run_block(0.0, lookup, members, Some(samples), batch)));
}

impl<'a> Members<'a> {
    #[inline(never)]
    fn start<'m>(
        place: &'m mut Option<Self>,
        state: &'a m3FloaterState,
        floater: &'a Floater,
    ) -> &'m mut Self {
        place.insert(Self::new(state, floater))
    }

    /// A whole block of one floater, from the body `first` on, needs no bin.
    #[inline(always)]
    fn take_run<F: Lanes>(
        &mut self,
        first: usize,
        run: &'a [m3FloaterState],
        floater: &'a Floater,
        status: u32,
    ) {
        self.traits = Traits::default();
        for (lane, state) in run[..F::WIDTH].iter().enumerate() {
            (self.indices[lane], self.states[lane], self.floaters[lane]) = (first + lane, state, floater);
            self.traits.add(lane, floater);
        }
        (self.kind, self.active, self.statuses) = (floater.kind, (1 << F::WIDTH) - 1, [status as u8; _]);
    }
}

impl<'a> Bin<'a> {
    #[inline(always)]
    fn push(&mut self, index: usize, floater: &'a Floater, status: u32) {
        let lane = self.count % BLOCK;
        (self.indices[lane], self.floaters[lane], self.statuses[lane]) =
            (index as u32, Some(floater), status as u8);
        self.traits.add(lane, floater);
        self.count += 1;
    }

    #[inline(always)]
    fn drain<F: Lanes>(&mut self, states: &'a [m3FloaterState], members: &mut Members<'a>) {
        let (count, Some(first)) = (std::mem::take(&mut self.count), self.floaters[0]) else { return };
        for lane in 0..F::WIDTH {
            let own = if lane < count { lane } else { 0 };
            members.indices[lane] = self.indices[own] as usize;
            members.states[lane] = &states[members.indices[lane]];
            members.floaters[lane] = self.floaters[own].unwrap_or(first);
        }
        (members.kind, members.active) = (first.kind, (1 << count) - 1);
        (members.statuses, members.traits) = (self.statuses, std::mem::take(&mut self.traits));
    }
}
