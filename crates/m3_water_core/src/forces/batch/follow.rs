//! Bodies tend to come in runs of one floater. Those of a run follow the first with only their own place to check.
//!
//! These are kernels only so that they copy with the widest moves that the CPU has.

use super::{
    Bodies,
    candidate::Candidate,
    surroundings::{Found, OnlyWater, Surroundings},
};
use crate::{
    base::{
        lanes::{BLOCK, Lanes},
        simd::Kernel,
    },
    forces::{
        lanes::{Bin, Queue},
        report::m3FluidReport,
        state::m3FloaterState,
        step::m3FloaterMemory,
    },
    medium::{Bounds, OpenWater},
};

/// Sets the water of a run's followers.
pub trait Placer: Copy {
    /// Is shown the bodies that may come next.
    fn expect(&self, _states: &[m3FloaterState]) {}
    /// Whether the body belongs in this bin.
    fn place(&self, bin: &mut Bin<'_>, lane: usize, body: Candidate<'_>) -> bool;
    /// Sets what all of the run share. It is called once for each lane.
    fn prepare(&self, _bin: &mut Bin<'_>, _lane: usize) {}
}

/// At the surface of the world's only water, or under it.
#[derive(Clone, Copy)]
pub struct Afloat<'r> {
    only: &'r OnlyWater,
    open: OpenWater,
    room: Bounds,
}

impl<'r> Afloat<'r> {
    #[inline(always)]
    pub fn new(only: &'r OnlyWater, leader: &Candidate<'_>) -> Self {
        Self { only, open: only.open, room: only.open.afloat_within(leader.radius) }
    }
}

impl Placer for Afloat<'_> {
    #[inline(always)]
    fn place(&self, bin: &mut Bin<'_>, lane: usize, body: Candidate<'_>) -> bool {
        bin.set_depth(lane, self.open.depth_at(&body.state.position));
        self.room.holds(body.state.position.into())
    }

    #[inline(always)]
    fn prepare(&self, bin: &mut Bin<'_>, lane: usize) {
        bin.set_only_water(lane, &self.only.bathing);
    }
}

#[derive(Clone, Copy)]
pub struct Anywhere<'r> {
    pub around: &'r Surroundings<'r>,
    /// Of the leader.
    pub is_level: bool,
    pub is_afloat: bool,
}

impl Placer for Anywhere<'_> {
    #[inline(always)]
    fn expect(&self, states: &[m3FloaterState]) {
        self.around.medium.fetch_waters_at(states.iter().map(|state| state.position.into()));
    }

    #[inline(always)]
    fn place(&self, bin: &mut Bin<'_>, lane: usize, body: Candidate<'_>) -> bool {
        if self.is_afloat
            && let Some((bathing, depth)) = self.around.find_afloat(&body)
        {
            bin.set_water(lane, &bathing, depth);
            return bathing.is_level(self.around.ambient) == self.is_level;
        }
        let Some(Found::In(bathing, depth)) = self.around.find(&{ body }) else { return false };
        bin.set_water(lane, &bathing, depth);
        bathing.is_level(self.around.ambient) == self.is_level
    }
}

/// Stages bodies from `index` on, until one cannot follow the leader or the bin is full. Returns how many did.
pub struct Follow<'r, 'a, B, P> {
    pub bodies: &'r B,
    pub bin: &'r mut Bin<'a>,
    pub leader: &'r Candidate<'a>,
    pub index: usize,
    pub placer: &'r P,
}

impl<'a, B: Bodies<'a>, P: Placer> Kernel for Follow<'_, 'a, B, P> {
    type Output = usize;

    #[inline(always)]
    fn run<F: Lanes>(self, _zero: F) -> usize {
        let (leader, placer, Self { bodies, bin, index: first, .. }) = (*self.leader, *self.placer, self);
        let (likeness, start) = (leader.state.likeness(), bin.queue.count);
        let states = &bodies.states()[first..];
        let count = states.len().min(BLOCK - start);
        // A run that has filled a bin is likely to go on.
        if start == 0 {
            placer.expect(&states[..count]);
        }
        for (done, state) in states[..count].iter().enumerate() {
            let (index, lane) = (first + done, start + done);
            // Copied before it is looked at, or the compiler would copy it in the pieces that it had looked at.
            bin.queue.stage(lane, index, state);
            let follows = bodies.are_fellows([leader.index, index], [leader.state, state])
                && state.is_like(likeness)
                && placer.place(bin, lane, Candidate { index, state, ..leader });
            if !follows {
                return done;
            }
        }
        count
    }
}

/// The same for bodies that no fluid touches, which get their reports.
pub struct FollowUntouched<'r, 'a, B> {
    pub bodies: &'r mut B,
    pub queue: &'r mut Queue<'a>,
    pub leader: &'r Candidate<'a>,
    pub index: usize,
    pub around: &'r Surroundings<'r>,
}

impl<'a, B: Bodies<'a>> Kernel for FollowUntouched<'_, 'a, B> {
    type Output = usize;

    #[inline(always)]
    fn run<F: Lanes>(self, _zero: F) -> usize {
        let (leader, Self { bodies, queue, index: first, around, .. }) = (*self.leader, self);
        let m3FluidReport { hull_volume, hull_triangles, status, .. } = leader.untouched(around.has_water);
        let (scale, start, ahead) =
            (bytemuck::cast::<_, [u8; 12]>(leader.state.scale), queue.count, bodies.ahead());
        let sky = around.sky_for(&leader);
        let states = &bodies.states()[first..];
        let count = states.len().min(BLOCK - start);
        for (done, state) in states[..count].iter().enumerate() {
            let body @ Candidate { index, .. } = Candidate { index: first + done, state, ..leader };
            if let Some(ahead) = ahead {
                ahead.fetch_past_dry(index);
            }
            queue.stage(start + done, index, state);
            let follows = bodies.are_fellows([leader.index, index], [leader.state, state])
                && bytemuck::cast::<_, [u8; 12]>(state.scale) == scale
                && state.has_no_options()
                && is_settled(bodies, index)
                && (sky.is_some_and(|sky| sky.holds(&body))
                    || matches!(around.find(&{ body }), Some(Found::Untouched)));
            if !follows {
                return done;
            }
            let can_sleep = body.is_still();
            bodies.report(
                index,
                m3FluidReport { hull_volume, hull_triangles, status, can_sleep, ..Default::default() },
            );
        }
        count
    }
}

/// Water that has only just let go of a body may owe it a force or a crossing.
#[inline(always)]
pub fn is_settled<'a>(bodies: &impl Bodies<'a>, index: usize) -> bool {
    bodies.memory(index).is_none_or(m3FloaterMemory::is_settled_dry)
}

/// The bits of a state's scale, centre of mass and locks, in pieces as they lie in memory.
type Likeness = ([u64; 2], [u32; 4]);

impl m3FloaterState {
    #[inline(always)]
    fn likeness(&self) -> Likeness {
        let ([a, b, c], [d, e, f]): ([u32; 3], [u32; 3]) =
            (bytemuck::cast(self.scale), bytemuck::cast(self.local_center));
        let locks = bytemuck::bytes_of(&self.motion_locks);
        let (first, last) =
            (bytemuck::pod_read_unaligned(&locks[..4]), bytemuck::pod_read_unaligned(&locks[2..]));
        ([bytemuck::cast([a, b]), bytemuck::cast([d, e])], [c, f, first, last])
    }

    /// Whether it is a candidate of the same size and kind as one of its floater that has this likeness.
    #[inline(always)]
    fn is_like(&self, (long, short): Likeness) -> bool {
        let ([a, b], [c, d, e, f]) = self.likeness();
        let differences = (c ^ short[0]) | (d ^ short[1]) | (e ^ short[2]) | (f ^ short[3]);
        (a ^ long[0]) | (b ^ long[1]) | u64::from(differences) == 0 && self.has_no_options()
    }
}
