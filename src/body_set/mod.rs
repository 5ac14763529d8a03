//! The bodies of another engine, with all that they need from step to step.

mod chunk;
mod gear;
mod lines;
mod member;
mod steadying;
mod step;
mod track;

use std::{collections::BTreeSet, sync::Arc};

use glam::Vec3;

pub use self::chunk::{Chunk, Pointers};
pub use self::member::*;
use self::{lines::Lines, track::Track};
use crate::{
    base::{
        check::Check,
        error::{Error, Result, Rule},
        ids::m3FloaterId,
        limits::{M3_FORCE_LIMIT, M3_RATIO_LIMIT},
        memory,
        types::{m3Pos3, m3Vec3},
    },
    forces::{Floater, Settings, m3FloaterMemory, m3FloaterState, m3FluidReport},
};

/// Most bodies in one set.
pub const M3_MAX_SET_BODIES: i32 = 4194304;

/// The first five arrays run in step.
pub struct BodySet {
    pub members: Vec<m3Member>,
    pub states: Vec<m3FloaterState>,
    pub memories: Vec<m3FloaterMemory>,
    pub reports: Vec<m3FluidReport>,
    tracks: Vec<Track>,
    vacant: BTreeSet<usize>,
    pub lines: Lines,
    /// Has no hull.
    bare: Arc<Floater>,
    pub steadies: bool,
    wake_interval: f32,
    /// Of the last step.
    last_dt: f32,
    gravity: Vec3,
}

impl Default for BodySet {
    fn default() -> Self {
        Self {
            members: Vec::new(),
            states: Vec::new(),
            memories: Vec::new(),
            reports: Vec::new(),
            tracks: Vec::new(),
            vacant: BTreeSet::new(),
            lines: Lines::default(),
            bare: Arc::new(Floater::new(None, Settings::default())),
            steadies: true,
            wake_interval: 0.2,
            last_dt: 0.0,
            gravity: Vec3::ZERO,
        }
    }
}

impl BodySet {
    pub fn add(&mut self, floater: m3FloaterId) -> Result<usize> {
        let index = match self.vacant.pop_first() {
            Some(index) => index,
            None => self.grow()?,
        };
        self.members[index] = m3Member::new();
        self.states[index] = m3FloaterState { floater, ..m3FloaterState::default() };
        self.memories[index] = m3FloaterMemory::default();
        self.tracks[index] = Track::new(floater);
        Ok(index)
    }

    /// Returns the new index.
    fn grow(&mut self) -> Result<usize> {
        let index = self.members.len();
        if index == M3_MAX_SET_BODIES as usize {
            return Err(Error::Full("body of a set", index));
        }
        self.reserve(index + 1)?;
        self.members.push(m3Member::default());
        self.states.push(m3FloaterState::default());
        self.memories.push(m3FloaterMemory::default());
        self.reports.push(m3FluidReport::default());
        self.tracks.push(Track::default());
        Ok(index)
    }

    fn reserve(&mut self, count: usize) -> Result {
        let more = count.saturating_sub(self.members.len());
        memory::reserve(&mut self.members, more)?;
        memory::reserve(&mut self.states, more)?;
        memory::reserve(&mut self.memories, more)?;
        memory::reserve(&mut self.reports, more)?;
        memory::reserve(&mut self.tracks, more)
    }

    pub fn remove(&mut self, index: i32) -> Result {
        let index = self.body_at("index", index)?;
        self.cast_off_from(index);
        self.members[index] = m3Member::default();
        self.states[index] = m3FloaterState::default();
        self.reports[index] = m3FluidReport::default();
        self.tracks[index] = Track::default();
        self.vacant.insert(index);
        Ok(())
    }

    pub fn set_floater(&mut self, index: i32, floater: m3FloaterId) -> Result {
        let index = self.body_at("index", index)?;
        self.states[index].floater = floater;
        self.tracks[index].floater = floater;
        self.wake(index);
        Ok(())
    }

    pub fn set_controls(&mut self, index: i32, controls: Vec<f32>) -> Result {
        let index = self.body_at("index", index)?;
        let mut check = Check::new();
        controls.iter().for_each(|&control| _ = check.within("a control", control, M3_RATIO_LIMIT));
        check.finish()?;
        if self.tracks[index].gear().set_controls(&mut self.states[index], controls) {
            self.wake(index);
        }
        Ok(())
    }

    pub fn set_flood_volumes(&mut self, index: i32, volumes: &[f32]) -> Result {
        let index = self.body_at("index", index)?;
        let mut check = Check::new();
        volumes.iter().for_each(|&volume| _ = check.rate("a flood volume", volume));
        check.finish()?;
        self.tracks[index].gear().set_flood_volumes(&mut self.states[index], volumes);
        self.wake(index);
        Ok(())
    }

    pub fn teleport(&mut self, index: i32) -> Result {
        let index = self.body_at("index", index)?;
        self.tracks[index].forget(&mut self.memories[index]);
        self.wake(index);
        Ok(())
    }

    pub fn add_load(&mut self, index: i32, force: m3Vec3, point: m3Pos3) -> Result {
        let index = self.body_at("index", index)?;
        Check::new().vector("force", force, M3_FORCE_LIMIT).position("point", point).finish()?;
        self.tracks[index].gear().add_load(force.into(), point.into());
        Ok(())
    }

    pub fn set_wake_interval(&mut self, seconds: f32) -> Result {
        Check::new()
            .field("seconds", seconds.into(), Rule::Text("0 or more"), seconds >= 0.0, true)
            .finish()?;
        if seconds < std::mem::replace(&mut self.wake_interval, seconds) {
            self.tracks.iter_mut().for_each(|track| track.until_look = track.until_look.min(seconds));
        }
        Ok(())
    }

    /// It keeps its arrays where they are if they have the room.
    pub fn copy(&mut self, source: &Self) -> Result {
        self.reserve(source.members.len())?;
        self.members.clone_from(&source.members);
        self.states.clone_from(&source.states);
        self.memories.clone_from(&source.memories);
        self.reports.clone_from(&source.reports);
        self.tracks.clone_from(&source.tracks);
        self.vacant.clone_from(&source.vacant);
        self.lines.clone_from(&source.lines);
        self.wake_interval = source.wake_interval;
        self.steadies = source.steadies;
        self.last_dt = source.last_dt;
        self.gravity = source.gravity;
        for ((track, original), state) in self.tracks.iter_mut().zip(&source.tracks).zip(&mut self.states) {
            if let (Some(gear), Some(original)) = (&mut track.gear, &original.gear) {
                gear.take_over(original, state);
            }
        }
        Ok(())
    }

    fn body_at(&self, name: &'static str, index: i32) -> Result<usize> {
        let is_live = self.tracks.get(index as usize).is_some_and(|track| track.is_live);
        Check::new()
            .field(name, index.into(), Rule::Text("that of a body in the set"), is_live, true)
            .finish()?;
        Ok(index as usize)
    }

    fn wake(&mut self, index: usize) {
        self.tracks[index].wake(&mut self.members[index]);
    }
}
