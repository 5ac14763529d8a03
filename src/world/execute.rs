//! What surrounds every command: the threads that it runs on, the journal, and the mark that a fault leaves.

use std::mem::{swap, take};

use super::{Command, World};
use crate::base::{
    error::{Error, Result, m3_errorState},
    ids::RawId,
};

/// Is told of each accepted command.
pub trait Recorder: Send + Sync {
    fn record(&mut self, command: &Command, created: RawId);

    /// How many bytes it has written, if all of them fitted.
    fn size(&self) -> Result<usize>;
}

impl World {
    /// `execute` for a call of the host's, which is held to more rules than a journal's record of one.
    pub fn submit(&mut self, command: &Command) -> Result<RawId> {
        self.check_whole()?;
        match command {
            Command::Body(command) => self.dynamics.vet_body(command)?,
            Command::Joint(command) => self.dynamics.vet_joint(command)?,
            _ => {}
        }
        self.execute(command)
    }

    /// Returns the id that the command created, or the null id. A refused command changes nothing.
    pub fn execute(&mut self, command: &Command) -> Result<RawId> {
        self.check_whole()?;
        // A panic skips the line that clears it.
        self.is_torn = true;
        let created = self.apply_on_threads(command);
        self.is_torn = false;
        if let (Some(recorder), Ok(created)) = (&mut self.recorder, &created) {
            recorder.record(command, *created);
        }
        created
    }

    /// A parallel Rapier takes the pool that it is called from.
    fn apply_on_threads(&mut self, command: &Command) -> Result<RawId> {
        if cfg!(feature = "parallel")
            && matches!(command, Command::World(super::WorldCommand::Step { .. }))
            && let Some(tasks) = self.tasks.clone()
            && let Some(pool) = tasks.own_pool()
        {
            return pool.install(|| self.apply(command));
        }
        self.apply(command)
    }

    pub fn check_whole(&self) -> Result {
        let message = "a fault left this world half changed; restore it from a snapshot, or destroy it";
        if self.is_torn { Err(Error::new(m3_errorState, message)) } else { Ok(()) }
    }

    /// Takes on the state of another world, and keeps its own threads and journal.
    pub fn become_like(&mut self, other: Self) {
        let gauges = take(&mut self.gauges).disowned();
        *self = Self { tasks: self.tasks.take(), recorder: self.recorder.take(), gauges, ..other };
    }

    /// The lists stay where they are in memory.
    pub fn swap_events(&mut self, other: &mut Self) {
        self.dynamics.events.swap_reports(&mut other.dynamics.events);
        swap(&mut self.crossings.entered, &mut other.crossings.entered);
        swap(&mut self.crossings.left, &mut other.crossings.left);
    }

    pub fn thread_count(&self) -> i32 {
        let pool = self.tasks.as_ref().and_then(|tasks| tasks.own_pool());
        pool.map_or(1, |pool| pool.current_num_threads() as i32 + 1)
    }
}
