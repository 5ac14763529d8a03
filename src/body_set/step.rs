//! The order of a set's step.

use std::sync::Mutex;

use super::{
    BodySet,
    chunk::{CHUNK, Chunk, Pass, Pointers, check_activity},
    member::*,
};
use crate::{
    base::{
        check::Check,
        error::{Error, Result},
        ids::{Id, m3FloaterId},
    },
    forces::{Ambient, Floater},
    world::World,
};

impl BodySet {
    /// Returns the first body that was refused.
    pub fn step(
        &mut self,
        world: &mut World,
        dt: f32,
        pointers: &dyn Pointers,
    ) -> Result<Option<(usize, Error)>> {
        if dt == 0.0 {
            return self.ask_nothing().map(|()| None);
        }
        world.check_whole()?;
        if std::mem::replace(&mut self.gravity, world.env.medium.gravity) != world.env.medium.gravity {
            self.tracks.iter_mut().for_each(|track| track.until_look = 0.0);
        }
        let boats = self.fit_out(world);
        let boats = boats.iter().map(|&index| (&self.states[index], Some(&self.memories[index])));
        world.follow_host_boats(boats, |state| pointers.channel(state, false))?;
        self.wake_along_lines();

        let bare = self.bare.clone();
        let pass = Pass {
            world,
            pointers,
            bare: &bare,
            ambient: Ambient::new(&world.env.medium, dt),
            last_dt: std::mem::replace(&mut self.last_dt, dt),
            steadies: self.steadies,
            wake_interval: self.wake_interval,
        };
        let refusal = self.compute(&pass);
        self.pull_lines(&pass)?;
        let bodies = self.states.iter().zip(&self.reports).zip(&mut self.memories).zip(&self.members);
        world.make_host_wakes(
            bodies.filter(|(_, member)| member.activity == m3_awake).map(|(body, _)| body),
            dt,
        )?;
        Ok(refusal)
    }

    /// For a step that is not taken. Its loads are dropped, or they would add up while a game is paused.
    pub fn ask_nothing(&mut self) -> Result {
        self.tracks.iter_mut().flat_map(|track| &mut track.gear).for_each(|gear| gear.drop_loads());
        self.members.iter_mut().for_each(|member| member.actions &= m3_actionWriteState);
        Ok(())
    }

    /// Gives each body the arrays that its floater needs, takes its loads, and lists the boats.
    fn fit_out(&mut self, world: &World) -> Vec<usize> {
        let needs_gear = |floater: &Floater| {
            floater.settings.part_count() > 0 || !floater.settings.flooding.compartments.is_empty()
        };
        let mut boats = Vec::new();
        // Neighbours often share a floater, which most often needs nothing.
        let mut plain = m3FloaterId::default();
        for (index, track) in self.tracks.iter_mut().enumerate() {
            if track.floater.is(plain) && track.gear.is_none() {
                continue;
            }
            let floater = world.floaters.find(track.floater).unwrap_or(&self.bare);
            if !needs_gear(floater) && !floater.is_boat() && track.gear.is_none() {
                plain = track.floater;
                continue;
            }
            let member = &self.members[index];
            let state = &mut self.states[index];
            state.floater = track.floater;
            track.gear().lend(state, &floater.settings);
            track.must_wake |= track.gear().take_loads(state, member.activity == m3_awake);
            if floater.is_boat() && member.is_present() {
                track.notice_teleport(state, &mut self.memories[index], self.last_dt);
                boats.push(index);
            }
        }
        boats
    }

    fn compute(&mut self, pass: &Pass<'_>) -> Option<(usize, Error)> {
        let arrays = (self.members.chunks_mut(CHUNK).zip(self.states.chunks_mut(CHUNK)))
            .zip(self.memories.chunks_mut(CHUNK).zip(self.reports.chunks_mut(CHUNK)))
            .zip(self.tracks.chunks_mut(CHUNK));
        let chunks = arrays.map(|(((members, states), (memories, reports)), tracks)| {
            Mutex::new(Chunk { members, states, memories, reports, tracks, refusal: None })
        });
        let chunks: Vec<_> = chunks.collect();
        let run = |range: std::ops::Range<usize>| {
            let mut copies = Vec::new();
            let chunks = chunks[range].iter().filter_map(|chunk| chunk.lock().ok());
            chunks.for_each(|mut chunk| chunk.step(pass, &mut copies));
        };
        match &pass.world.tasks {
            Some(tasks) if chunks.len() > 1 => tasks.run(chunks.len(), 1, &run),
            _ => run(0..chunks.len()),
        }
        chunks.into_iter().enumerate().find_map(|(place, chunk)| {
            let (index, error) = chunk.into_inner().ok()?.refusal?;
            Some((place * CHUNK + index, error))
        })
    }

    pub fn check_body(&self, world: &World, index: i32, pointers: &dyn Pointers) -> Result {
        let index = self.body_at("index", index)?;
        let floater = self.tracks[index].floater;
        let state = &self.states[index];
        Check::new()
            .also(check_activity(&self.members[index]))
            .also(if floater.is_null() { Ok(()) } else { world.floaters.get(floater).map(drop) })
            .also(state.validate())
            .also(pointers.channel(state, true).and_then(|channel| channel.validate()))
            .finish()
    }
}
