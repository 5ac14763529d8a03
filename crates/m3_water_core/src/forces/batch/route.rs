//! Puts each body in its bin.

use glam::Vec3;

use super::{
    Bodies, Run, Waiting,
    candidate::Candidate,
    follow::{Afloat, Anywhere, Follow, FollowUntouched, Placer, is_settled},
    surroundings::{Found, Standing},
};
use crate::{
    base::{lanes::BLOCK, simd},
    forces::{
        lanes::{Bin, Kind, Queue},
        state::m3FloaterState,
    },
};

/// Each method that takes a body returns the index of the next that is yet to be taken, or `None` to have this
/// one computed alone.
impl<'a, B: Bodies<'a>> Run<'_, B> {
    /// It takes a body that is plain, in water that is calm, far away or only gently waved, in an even and steady wind.
    #[inline(always)]
    pub(super) fn take(
        &mut self,
        index: usize,
        state: &'a m3FloaterState,
        waiting: &mut Waiting<'a>,
    ) -> Option<usize> {
        let (leader, around) = (Candidate::new(index, state, self.bodies.floater(index)?)?, self.around);
        let Some((only, Standing::Afloat(depth))) = around.standing(&leader) else {
            return self.take_anywhere(&leader, waiting);
        };
        let (wind, bin) = (around.wind_on(&leader)?, waiting.bin(leader.kind(only.is_level)?, &leader));
        bin.set_only_water(bin.queue.count, &only.bathing);
        bin.set_depth(bin.queue.count, depth);
        Some(self.fill(bin, &leader, wind, || Afloat::new(only, &leader)))
    }

    #[inline(never)]
    fn take_anywhere(&mut self, leader: &Candidate<'a>, waiting: &mut Waiting<'a>) -> Option<usize> {
        let (around, ambient) = (self.around, self.ambient);
        let Found::In(bathing, depth) = around.find(leader)? else {
            return self.take_untouched(leader, waiting);
        };
        let (is_level, is_afloat) =
            (bathing.is_level(ambient), bathing.lean.is_none() && depth.abs() < leader.radius);
        let (wind, bin) = (around.wind_on(leader)?, waiting.bin(leader.kind(is_level)?, leader));
        bin.set_water(bin.queue.count, &bathing, depth);
        Some(self.fill(bin, leader, wind, || Anywhere { around, is_level, is_afloat }))
    }

    /// Admits the leader, whose water is set, and its followers.
    #[inline(always)]
    fn fill<P: Placer>(
        &mut self,
        bin: &mut Bin<'a>,
        leader: &Candidate<'a>,
        wind: Option<Vec3>,
        placer: impl FnOnce() -> P,
    ) -> usize {
        bin.set_body(bin.queue.count, leader.floater, leader.locks(), wind);
        bin.queue.push(leader.index, leader.state);
        if bin.queue.is_full() {
            self.flush(bin, None);
        }
        let next = leader.index + 1;
        if (wind.is_none() || self.around.has_one_wind()) && self.is_followed(leader, next) {
            return self.fill_with_followers(bin, *leader, wind, placer());
        }
        next
    }

    #[inline(never)]
    fn fill_with_followers(
        &mut self,
        bin: &mut Bin<'a>,
        leader: Candidate<'a>,
        wind: Option<Vec3>,
        placer: impl Placer,
    ) -> usize {
        let (mut index, leader, placer) = (leader.index + 1, &leader, &placer);
        loop {
            let count = simd::run(Follow { bodies: &*self.bodies, bin, leader, index, placer });
            // Once the run has been through every lane, they all hold what it shares.
            let new_lanes = count.min((leader.index + BLOCK).saturating_sub(index));
            for lane in bin.queue.count..bin.queue.count + new_lanes {
                placer.prepare(bin, lane);
                bin.set_body(lane, leader.floater, leader.locks(), wind);
            }
            (bin.queue.count, index) = (bin.queue.count + count, index + count);
            if !bin.queue.is_full() {
                return index;
            }
            self.flush(bin, self.bodies.ahead().map(|ahead| ahead.around(index)));
        }
    }

    #[inline(always)]
    fn take_untouched(&mut self, leader: &Candidate<'a>, waiting: &mut Waiting<'a>) -> Option<usize> {
        if !is_settled(self.bodies, leader.index) {
            return None;
        }
        let (queue, around) =
            (waiting.untouched.get_or_insert_with(|| Queue::new(leader.state)), self.around);
        queue.push(leader.index, leader.state);
        self.bodies.report(leader.index, leader.untouched(around.has_water));
        let mut index = leader.index + 1;
        loop {
            if self.is_followed(leader, index) {
                let count = simd::run(FollowUntouched { bodies: self.bodies, queue, leader, index, around });
                (queue.count, index) = (queue.count + count, index + count);
            }
            if !queue.is_full() {
                return Some(index);
            }
            self.validate(queue);
        }
    }

    #[inline(always)]
    fn is_followed(&self, leader: &Candidate<'a>, index: usize) -> bool {
        let state = self.bodies.states().get(index);
        state.is_some_and(|state| self.bodies.are_fellows([leader.index, index], [leader.state, state]))
    }
}

impl<'a> Waiting<'a> {
    #[inline(always)]
    fn bin(&mut self, kind: Kind, first: &Candidate<'a>) -> &mut Bin<'a> {
        match &mut self.bins[kind as usize] {
            Some(bin) => bin,
            unused => open(unused, kind, first),
        }
    }
}

#[inline(never)]
fn open<'w, 'a>(unused: &'w mut Option<Bin<'a>>, kind: Kind, first: &Candidate<'a>) -> &'w mut Bin<'a> {
    unused.insert(Bin::new(kind, first.state, first.floater))
}
