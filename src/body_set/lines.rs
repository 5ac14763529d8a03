//! Moorings and tow lines between the bodies of a set.

use std::collections::BTreeMap;

use glam::DVec3;

use super::{
    BodySet,
    chunk::{Pass, effective_state},
    member::*,
};
use crate::{
    base::{
        check::Check,
        error::{Error, Result, m3_success},
        limits::M3_MAX_LINES,
        types::m3Vec3,
    },
    forces::{
        lines::{Rigging, m3LineReport, m3LineState},
        m3FloaterState, m3FluidReport,
    },
};

/// An end that is slower leaves the other to sleep, m/s and rad/s.
const STILL: f64 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Use {
    Vacant,
    /// One of its bodies is absent, refused or gone.
    Loose,
    Holding,
}

#[derive(Clone, Debug, Default)]
pub struct Lines {
    pub states: Vec<m3LineState>,
    pub reports: Vec<m3LineReport>,
    uses: Vec<Use>,
}

/// None for a line that has lost one.
fn ends(line: &m3LineState) -> impl Iterator<Item = usize> + Clone + use<> {
    [line.index_a, line.index_b].into_iter().map_while(|index| usize::try_from(index).ok())
}

impl BodySet {
    pub fn add_line(&mut self, line: &m3LineState) -> Result<usize> {
        self.check_line(line)?;
        let lines = &mut self.lines;
        let index = lines.uses.iter().position(|&it| it == Use::Vacant).unwrap_or(lines.uses.len());
        if index == M3_MAX_LINES as usize {
            return Err(Error::Full("line", index));
        }
        if index == lines.uses.len() {
            lines.states.push(*line);
            lines.reports.push(m3LineReport::default());
            lines.uses.push(Use::Loose);
        }
        lines.states[index] = *line;
        lines.uses[index] = Use::Loose;
        self.wake_ends(index);
        Ok(index)
    }

    pub fn set_line(&mut self, index: i32, line: &m3LineState) -> Result {
        let index = self.line_at(index)?;
        self.check_line(line)?;
        if *line != self.lines.states[index] {
            self.wake_ends(index);
            self.lines.states[index] = *line;
            self.wake_ends(index);
        }
        Ok(())
    }

    pub fn remove_line(&mut self, index: i32) -> Result {
        let index = self.line_at(index)?;
        self.cast_off(index);
        self.lines.uses[index] = Use::Vacant;
        Ok(())
    }

    pub(super) fn cast_off_from(&mut self, body: usize) {
        for index in 0..self.lines.states.len() {
            if ends(&self.lines.states[index]).any(|end| end == body) {
                self.cast_off(index);
            }
        }
    }

    fn cast_off(&mut self, index: usize) {
        self.wake_ends(index);
        self.lines.states[index].index_a = -1;
        self.lines.reports[index] = m3LineReport::default();
        self.lines.uses[index] = Use::Loose;
    }

    fn line_at(&self, index: i32) -> Result<usize> {
        let is_live = self.lines.uses.get(index as usize).is_some_and(|&it| it != Use::Vacant);
        is_live
            .then_some(index as usize)
            .ok_or_else(|| Error::invalid(format!("no line has the index {index}")))
    }

    fn check_line(&self, line: &m3LineState) -> Result {
        Check::new()
            .also(line.def.validate())
            .also(self.body_at("indexA", line.index_a).map(drop))
            .also(if line.index_b == -1 { Ok(()) } else { self.body_at("indexB", line.index_b).map(drop) })
            .require(line.index_a != line.index_b, "indexA and indexB name the same body")
            .reserved(&line.reserved)
            .finish()
    }

    fn wake_ends(&mut self, line: usize) {
        ends(&self.lines.states[line]).for_each(|end| self.wake(end));
    }

    fn is_moving(&self, body: usize) -> bool {
        let state = &self.states[body];
        let speed =
            DVec3::from(state.linear_velocity).length() + DVec3::from(state.angular_velocity).length();
        self.members[body].activity == m3_awake && speed > STILL
    }

    /// Before the forces: wakes the bodies of each line that has come to hold, has let go, or is pulled.
    pub(super) fn wake_along_lines(&mut self) {
        for index in 0..self.lines.states.len() {
            let ends = ends(&self.lines.states[index]);
            if ends.clone().next().is_none() {
                continue;
            }
            let holds = ends.clone().all(|end| self.members[end].is_present());
            let now = if holds { Use::Holding } else { Use::Loose };
            let has_changed = std::mem::replace(&mut self.lines.uses[index], now) != now;
            // A kinematic body may be moved with no velocity.
            let is_driven = |end: usize| {
                self.states[end].mass == 0.0 && self.tracks[end].position != self.states[end].position.into()
            };
            if has_changed || holds && ends.clone().any(|end| self.is_moving(end) || is_driven(end)) {
                ends.for_each(|end| self.tracks[end].must_wake = true);
            }
        }
    }

    /// After the forces, which the lines must hold against. A line between sleepers keeps its last report.
    pub(super) fn pull_lines(&mut self, pass: &Pass<'_>) -> Result {
        let is_pushed = |body: usize| self.members[body].actions & m3_actionPush != 0;
        let mut pulling = Vec::new();
        for (index, line) in self.lines.states.iter().enumerate() {
            let holds = self.lines.uses[index] == Use::Holding
                && ends(line).all(|end| self.reports[end].result == m3_success);
            if holds && !ends(line).any(|end| is_pushed(end) || self.members[end].activity == m3_awake) {
                continue;
            }
            // A sleeper's report is older than its state.
            if holds && ends(line).all(|end| is_pushed(end) || self.end_state(end).validate().is_ok()) {
                pulling.push(index);
            } else {
                self.lines.reports[index] = m3LineReport::default();
            }
        }
        if pulling.is_empty() {
            return Ok(());
        }
        let mut places = BTreeMap::new();
        let mut bodies = Vec::new();
        let mut place = |body: i32| {
            *places.entry(body).or_insert_with(|| {
                bodies.push(body as usize);
                bodies.len() as i32 - 1
            })
        };
        let lines = pulling.iter().map(|&index| self.lines.states[index]).map(|line| m3LineState {
            index_a: place(line.index_a),
            index_b: if line.index_b < 0 { -1 } else { place(line.index_b) },
            ..line
        });
        let lines: Vec<_> = lines.collect();
        let states: Vec<_> = bodies.iter().map(|&body| self.end_state(body)).collect();
        let reports: Vec<m3FluidReport> = bodies.iter().map(|&body| self.reports[body]).collect();

        let floater_of = |state: &m3FloaterState| pass.floater(state.floater);
        let dt = pass.ambient.dt.into();
        let mut rigging =
            Rigging::of_host(&pass.world.env.medium, dt, &lines, (&states, &reports), floater_of)?;
        rigging.solve();
        for (place, force, torque) in rigging.loads().filter(|&(place, ..)| states[place].mass > 0.0) {
            self.members[bodies[place]].add(force, torque);
        }
        for (index, report) in pulling.into_iter().zip(rigging.reports()) {
            self.lines.reports[index] = report;
            self.keep_awake_together(index);
        }
        Ok(())
    }

    /// A sleeper holds its end still.
    fn end_state(&self, body: usize) -> m3FloaterState {
        let member = &self.members[body];
        let state = effective_state(&self.states[body], member, &self.tracks[body]);
        if member.actions & m3_actionPush != 0 || member.activity == m3_awake {
            return state;
        }
        let still = m3Vec3::default();
        m3FloaterState { mass: 0.0, linear_velocity: still, angular_velocity: still, ..state }
    }

    fn keep_awake_together(&mut self, line: usize) {
        let ends = ends(&self.lines.states[line]);
        if !ends.clone().any(|end| self.is_moving(end) || self.members[end].actions & m3_actionKeepAwake != 0)
        {
            return;
        }
        for end in ends {
            let member = &mut self.members[end];
            if member.actions & m3_actionPush != 0 {
                member.actions = member.actions & !m3_actionSleep | self.tracks[end].stir(member);
                self.tracks[end].asked = member.actions;
            }
        }
    }
}
