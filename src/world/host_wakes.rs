//! The wakes of a host's bodies.

use super::{MediumCommand, World};
use crate::{
    base::error::Result,
    forces::{m3FloaterMemory, m3FloaterState, m3FluidReport},
};

impl World {
    /// Each report is the one for its state. A journal gets only the steps that stir some water.
    pub fn make_host_wakes<'a>(
        &mut self,
        bodies: impl Iterator<Item = ((&'a m3FloaterState, &'a m3FluidReport), &'a mut m3FloaterMemory)>,
        dt: f32,
    ) -> Result {
        self.check_whole()?;
        let stirred = self.env.stirs(dt, |stirs| {
            for ((state, report), memory) in bodies {
                if let Some(floater) = self.floaters.find(state.floater) {
                    stirs.add(floater, state, report, memory);
                }
            }
        });
        let Some((stirs, last_trail)) = stirred else { return Ok(()) };
        self.execute(&MediumCommand::Stir(stirs, last_trail).into()).map(drop)
    }
}
