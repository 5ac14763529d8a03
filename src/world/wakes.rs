//! The wakes of this world's bodies, and the sleepers that wakes reach.

use super::{World, boats::state_of};
use crate::forces::wake::{self, Stirs};

/// A sleeper looks for a wake once in so many steps.
const WATCH: u64 = 4;

impl World {
    #[inline(never)]
    pub(super) fn rouse_in_wakes(&mut self) {
        if !self.env.medium.has_wakes() {
            return;
        }
        let turn = (self.step_count % WATCH) as usize;
        for fluid in self.fluids.slots.iter().skip(turn).step_by(WATCH as usize).flatten() {
            let sleeper =
                self.dynamics.bodies.find(fluid.body).filter(|body| body.asleep && body.is_dynamic());
            if sleeper.is_some_and(|body| {
                wake::is_in_wake(
                    &self.env.medium,
                    &fluid.floater,
                    &state_of(body),
                    &fluid.report,
                    &fluid.memory,
                )
            }) {
                self.dynamics.wake(fluid.body);
            }
        }
    }

    /// After the fluid pass, and before the bodies move.
    #[inline(never)]
    pub(super) fn make_wakes(&mut self, dt: f32) {
        if !self.env.medium.has_wakes() {
            return;
        }
        let mut stirs = Stirs::new(&self.env.medium, dt);
        for fluid in self.fluids.slots.iter_mut().flatten() {
            let body = &self.dynamics.bodies[fluid.body];
            if body.enabled && !body.asleep {
                stirs.add(&fluid.floater, &state_of(body), &fluid.report, &mut fluid.memory);
            }
        }
        let Stirs { list, last_trail, .. } = stirs;
        if self.env.medium.stir(&list, last_trail) {
            self.crossings.waters_changed();
        }
    }
}
