//! The wakes of a host's bodies.

use super::{MediumCommand, World};
use crate::{
    base::error::Result,
    forces::{m3FloaterMemory, m3FloaterState, m3FluidReport, wake::Stirs},
};

impl World {
    /// Each report is the one for its state. A journal gets only the steps that stir some water.
    pub fn make_host_wakes<'a>(
        &mut self,
        bodies: impl Iterator<Item = ((&'a m3FloaterState, &'a m3FluidReport), &'a mut m3FloaterMemory)>,
        dt: f32,
    ) -> Result {
        self.check_whole()?;
        if dt == 0.0 || !self.medium.has_wakes() {
            return Ok(());
        }
        let mut stirs = Stirs::new(&self.medium, dt);
        for ((state, report), memory) in bodies {
            if let Some(floater) = self.floaters.find(state.floater) {
                stirs.add(floater, state, report, memory);
            }
        }
        let Stirs { list, last_trail, .. } = stirs;
        if list.is_empty() && !self.medium.has_open_trails() {
            return Ok(());
        }
        self.execute(&MediumCommand::Stir(list, last_trail).into()).map(drop)
    }
}
