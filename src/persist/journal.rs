//! The journal: a frame for each accepted command, with the id that it created.

use super::{
    frames::{Frames, Mark, PREFIX_BYTES, Tag, Writer, damaged},
    snapshot::twin_of,
};
use crate::{
    base::{
        check::Check,
        error::{Error, Result, m3_errorCapacity, m3_errorUnsupported},
        ids::RawId,
    },
    dynamics::require_built_in_world,
    world::{Command, Recorder, World, WorldCommand},
};

const MAGIC: Tag = *b"M3JL";
const COMMAND: Tag = *b"CALL";

/// A recording into a buffer of the host's.
pub struct Journal<B> {
    buffer: B,
    /// `None` once a command has not fitted.
    mark: Option<Mark>,
}

impl<B: AsMut<[u8]>> Journal<B> {
    pub fn start(mut buffer: B) -> Result<Self> {
        let has_room = buffer.as_mut().len() >= PREFIX_BYTES;
        Check::new().require(has_room, "capacity must be at least 16").finish()?;
        let mark = Some(Writer::new(MAGIC, buffer.as_mut()).mark);
        Ok(Self { buffer, mark })
    }
}

impl<B: AsMut<[u8]> + Send + Sync> Recorder for Journal<B> {
    fn record(&mut self, command: &Command, created: RawId) {
        self.mark = self.mark.and_then(|mark| {
            let mut writer = Writer { buffer: self.buffer.as_mut(), mark };
            writer.frame(COMMAND, &(command, created)).ok()?;
            writer.fits().then_some(writer.mark)
        });
    }

    fn size(&self) -> Result<usize> {
        let overflowed = Error::new(m3_errorCapacity, "the journal outgrew its buffer, and is unusable");
        self.mark.map(|mark| mark.size).ok_or(overflowed)
    }
}

/// Plays the commands on a twin, which takes the world's place only if all of them go as they did.
pub fn replay(world: &mut World, data: &[u8]) -> Result {
    let frames = Frames::open(MAGIC, "journal", data)?;
    let mut twin = twin_of(world)?;
    twin.tasks.clone_from(&world.tasks);
    for_each_command(frames.clone(), |command, expected| match twin.execute(command) {
        Ok(created) if created == expected => Ok(()),
        Ok(_) => Err(damaged("a create gave another id, so the journal did not start from this state")),
        Err(error @ Error::Other(m3_errorCapacity, _)) => Err(error),
        Err(error @ Error::Other(m3_errorUnsupported, _)) if require_built_in_world().is_err() => Err(error),
        Err(error) => Err(damaged(format_args!("one of its calls was refused: {error}"))),
    })?;
    if twin.step_count == world.step_count {
        // The host may hold the events of the last step until the next.
        twin.swap_events(world);
    }
    world.become_like(twin);
    let Some(recorder) = &mut world.recorder else { return Ok(()) };
    for_each_command(frames, |command, created| {
        recorder.record(command, created);
        Ok(())
    })
}

/// How many calls a journal holds, and how many of them are steps.
pub fn count_calls(data: &[u8]) -> Result<(i64, i64)> {
    let mut calls = 0;
    let mut steps = 0;
    for_each_command(Frames::open(MAGIC, "journal", data)?, |command, _| {
        calls += 1;
        steps += i64::from(matches!(command, Command::World(WorldCommand::Step { .. })));
        Ok(())
    })?;
    Ok((calls, steps))
}

fn for_each_command(mut frames: Frames<'_>, mut visit: impl FnMut(&Command, RawId) -> Result) -> Result {
    while !frames.is_empty() {
        let (command, created) = frames.read(COMMAND)?;
        visit(&command, created)?;
    }
    Ok(())
}
