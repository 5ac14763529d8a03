//! Takes a run of a set's bodies through a step, while they are in the cache. No run depends on another.

use std::mem::MaybeUninit;

use glam::{DVec3, Vec3};

use super::{
    member::*,
    steadying::{self, counterweight, steadied},
    track::Track,
};
use crate::{
    base::{
        cache::fetch_at,
        check::Check,
        error::{Error, Result, m3_success},
        ids::{Id, m3FloaterId},
    },
    forces::{
        self, Ambient, Batch, Channel, Floater, Host, Records, Survey, m3_boundsModel, m3_noCrossing,
        m3FloaterMemory, m3FloaterState, m3FluidReport,
    },
    world::World,
};

pub(super) const CHUNK: usize = 128;
/// How many states ahead the cache is asked for.
const AHEAD: usize = 16;
/// Stands for the null floater in a batch, where that would be refused.
const BARE: m3FloaterId = m3FloaterId { index1: u32::MAX, generation: 0 };

/// What takes unsafe code, and so comes from the C surface.
pub trait Pointers: Sync {
    /// The arrays that a state points to. Without outputs, `partForces` is left out.
    fn channel<'a>(&self, state: &'a m3FloaterState, has_outputs: bool) -> Result<Channel<'a>>;
    /// For a batch, which writes each whole.
    fn as_outputs<'a>(&self, reports: &'a mut [m3FluidReport]) -> &'a mut [MaybeUninit<m3FluidReport>];
    /// For a batch of sleepers, likewise.
    fn as_flags<'a>(&self, flags: &'a mut [bool]) -> &'a mut [MaybeUninit<bool>];
}

/// What all the chunks of a step share.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a> {
    pub world: &'a World,
    pub pointers: &'a dyn Pointers,
    /// For the bodies that have no floater.
    pub bare: &'a Floater,
    pub ambient: Ambient,
    pub last_dt: f32,
    pub steadies: bool,
    pub wake_interval: f32,
}

impl<'a> Pass<'a> {
    pub fn floater(&self, id: m3FloaterId) -> Result<&'a Floater> {
        if id.is(BARE) { Ok(self.bare) } else { self.world.floaters.get(id).map(AsRef::as_ref) }
    }
}

/// The state that the forces are computed for.
pub(super) fn effective_state(state: &m3FloaterState, member: &m3Member, track: &Track) -> m3FloaterState {
    let mut state = if member.is_steadied() { steadied(state, member) } else { *state };
    if let Some(gear) = track.gear.as_ref().filter(|gear| gear.is_loaded()) {
        state.applied_force = (DVec3::from(state.applied_force) + gear.load.force).into();
        state.applied_torque = (DVec3::from(state.applied_torque) + gear.load.torque).into();
    }
    state.floater = if track.floater.is_null() { BARE } else { track.floater };
    state
}

pub(super) fn check_activity(member: &m3Member) -> Result {
    Check::new().domain("activity", member.activity, m3_awake, m3_absent).finish()
}

/// What a step does with an index.
#[derive(Clone, Copy, PartialEq)]
enum Task {
    Nothing,
    /// It sleeps, and is asked whether the fluids would move it.
    Look,
    /// Its state serves as it stands.
    Compute,
    /// It needs its `effective_state`.
    ComputeCopy,
}

pub struct Chunk<'a> {
    pub(super) members: &'a mut [m3Member],
    pub(super) states: &'a mut [m3FloaterState],
    pub(super) memories: &'a mut [m3FloaterMemory],
    pub(super) reports: &'a mut [m3FluidReport],
    pub(super) tracks: &'a mut [Track],
    /// The first, by its index in the chunk.
    pub(super) refusal: Option<(usize, Error)>,
}

impl Chunk<'_> {
    /// `copies` is room to work in.
    pub(super) fn step(&mut self, pass: &Pass<'_>, copies: &mut Vec<m3FloaterState>) {
        let tasks = &mut [Task::Nothing; CHUNK][..self.members.len()];
        self.prepare_plain(tasks);
        for (index, task) in tasks.iter_mut().enumerate().filter(|(_, task)| **task == Task::Nothing) {
            *task = self.prepare(pass, index);
        }
        if tasks.contains(&Task::Look) {
            self.look_at_sleepers(pass, tasks, copies);
        }
        if tasks.iter().all(|&task| task == Task::Compute) {
            self.compute_in_place(pass);
        } else if tasks.iter().any(|&task| task != Task::Nothing) {
            self.compute_copies(pass, tasks, copies);
        }
        let results = self.states.iter().zip(self.memories.iter().zip(self.reports.iter()));
        let bodies = self.members.iter_mut().zip(self.tracks.iter_mut()).zip(results);
        for (((member, track), (state, results)), &task) in bodies.zip(&*tasks) {
            if task != Task::Nothing {
                advise(pass, task, (member, track), state, results);
            }
            track.asked = member.actions;
        }
    }

    /// Most bodies that are awake need nothing done, and this short loop finds them.
    fn prepare_plain(&mut self, tasks: &mut [Task]) {
        let bodies = self.members.iter_mut().zip(self.tracks.iter()).zip(self.states.iter());
        for (((member, track), state), task) in bodies.zip(tasks) {
            fetch_at::<64>(std::ptr::from_ref(state).addr() + AHEAD * size_of::<m3FloaterState>());
            if member.activity == m3_awake && track.is_plain(state) {
                member.actions = 0;
                *task = Task::Compute;
            }
        }
    }

    fn prepare(&mut self, pass: &Pass<'_>, index: usize) -> Task {
        let member = &mut self.members[index];
        let track = &mut self.tracks[index];
        member.actions = 0;
        if !track.is_live || !member.is_present() {
            self.pass_over(index);
            return Task::Nothing;
        }
        let has_new_load = track.has_new_load(member);
        if member.activity == m3_asleep && !track.must_wake && !has_new_load {
            return self.prepare_sleeper(pass, index);
        }
        self.prepare_to_compute(pass, index)
    }

    /// For an index that is vacant, absent or wrongly marked.
    fn pass_over(&mut self, index: usize) {
        let member = &mut self.members[index];
        let track = &mut self.tracks[index];
        if !track.is_live {
            member.activity = m3_vacant;
            return;
        }
        self.reports[index] = m3FluidReport::default();
        track.must_wake = true;
        member.actions = m3_actionWriteState;
        if steadying::release(member) {
            member.actions |= m3_actionRescale;
        }
        if let Err(error) = check_activity(member) {
            member.actions |= track.refuse();
            self.reports[index].result = error.code();
            self.refuse(Some((index, error)));
        }
    }

    fn prepare_sleeper(&mut self, pass: &Pass<'_>, index: usize) -> Task {
        let track = &mut self.tracks[index];
        let is_due = track.asked & m3_actionWriteState != 0;
        if is_due {
            track.notice_teleport(&self.states[index], &mut self.memories[index], pass.last_dt);
            if track.must_wake {
                return self.prepare_to_compute(pass, index);
            }
            self.reports[index].crossing = m3_noCrossing;
        }
        self.members[index].rest_time = 0.0;
        self.members[index].actions = track.sleep_on(is_due, pass.ambient.dt, pass.wake_interval);
        if is_due { Task::Look } else { Task::Nothing }
    }

    fn prepare_to_compute(&mut self, pass: &Pass<'_>, index: usize) -> Task {
        let track = &mut self.tracks[index];
        let state = &mut self.states[index];
        state.floater = track.floater;
        track.notice_teleport(state, &mut self.memories[index], pass.last_dt);
        track.must_wake = false;
        let is_plain = !track.floater.is_null() && track.gear.as_ref().is_none_or(|gear| !gear.is_loaded());
        if track.is_light || self.members[index].is_steadied() {
            self.steady(pass, index);
        }
        if is_plain && !self.members[index].is_steadied() { Task::Compute } else { Task::ComputeCopy }
    }

    fn steady(&mut self, pass: &Pass<'_>, index: usize) {
        let member = &mut self.members[index];
        let track = &mut self.tracks[index];
        let state = &self.states[index];
        let medium = &pass.world.env.medium;
        let was_pushed = track.asked & m3_actionPush != 0 && member.activity == m3_awake;
        let is_held = track.is_light
            && pass.ambient.gravity > 0.0
            && pass.steadies
            && (!was_pushed && member.is_steadied()
                || was_pushed
                    && steadying::was_held(track, member, state, medium.gravity.as_dvec3(), pass.last_dt));
        if !is_held && !member.is_steadied() {
            return;
        }
        let survey = || {
            let floater = pass.floater(state.floater).ok()?;
            let is_fit = floater.settings.density == 0.0 && floater.settings.model != m3_boundsModel;
            let channel = pass.pointers.channel(state, false).ok()?;
            (is_fit && state.mass > 0.0 && state.validate().and(channel.validate()).is_ok())
                .then_some(Survey { medium, floater, state, channel, memory: Some(&self.memories[index]) })
        };
        let has_changed = match survey() {
            Some(survey) => {
                steadying::steady(track, member, survey, &self.reports[index], (is_held, pass.ambient.dt))
            }
            None => steadying::release(member),
        };
        if has_changed {
            member.actions |= m3_actionRescale;
        }
    }

    fn copy_states(&self, indices: impl Iterator<Item = usize>, copies: &mut Vec<m3FloaterState>) {
        copies.clear();
        copies
            .extend(indices.map(|at| effective_state(&self.states[at], &self.members[at], &self.tracks[at])));
    }

    /// Leaves each with nothing to do, or to be computed. One that is refused wakes, and is refused again then.
    fn look_at_sleepers(&mut self, pass: &Pass<'_>, tasks: &mut [Task], copies: &mut Vec<m3FloaterState>) {
        let indices: Vec<_> = (0..tasks.len()).filter(|&index| tasks[index] == Task::Look).collect();
        let memories: Vec<_> = indices.iter().map(|&index| self.memories[index]).collect();
        let disturbed = &mut [false; CHUNK][..indices.len()];
        self.copy_states(indices.iter().copied(), copies);
        let host = Bodies { pass, states: copies, has_outputs: false };
        let records = Records::Sleepers { memories: &memories, disturbed: pass.pointers.as_flags(disturbed) };
        pass.world.env.watch_batch(Batch::new(copies, &host, records));
        for (&index, &is_disturbed) in indices.iter().zip(&*disturbed) {
            tasks[index] = Task::Nothing;
            if is_disturbed {
                self.members[index].actions = 0;
                tasks[index] = self.prepare_to_compute(pass, index);
            }
        }
    }

    fn compute_in_place(&mut self, pass: &Pass<'_>) {
        let host = Bodies { pass, states: self.states, has_outputs: true };
        let records =
            Records::Arrays { memories: self.memories, reports: pass.pointers.as_outputs(self.reports) };
        let refusal =
            forces::compute(&pass.world.env.medium, &pass.ambient, Batch::new(self.states, &host, records));
        self.refuse(refusal);
    }

    fn compute_copies(&mut self, pass: &Pass<'_>, tasks: &[Task], copies: &mut Vec<m3FloaterState>) {
        let indices = || (0..tasks.len()).filter(|&index| tasks[index] != Task::Nothing);
        self.copy_states(indices(), copies);
        let all = self.memories.iter_mut().zip(self.reports.iter_mut()).zip(tasks);
        let mut records: Vec<_> =
            all.filter(|&(_, &task)| task != Task::Nothing).map(|(pair, _)| pair).collect();
        let host = Bodies { pass, states: copies, has_outputs: true };
        let batch = Batch::new(copies, &host, Records::Scattered(&mut records));
        let refusal = forces::compute(&pass.world.env.medium, &pass.ambient, batch);
        self.refuse(refusal.and_then(|(place, error)| Some((indices().nth(place)?, error))));
    }

    fn refuse(&mut self, refusal: Option<(usize, Error)>) {
        self.refusal = self.refusal.take().into_iter().chain(refusal).min_by_key(|&(index, _)| index);
    }
}

/// Turns a report into what the host is to do.
#[inline(always)]
fn advise(
    pass: &Pass<'_>,
    task: Task,
    (member, track): (&mut m3Member, &mut Track),
    state: &m3FloaterState,
    (memory, report): (&m3FloaterMemory, &m3FluidReport),
) {
    member.force = report.force;
    member.torque = report.torque;
    member.actions |= m3_actionWriteState;
    if report.result != m3_success {
        member.actions |= track.refuse();
        return;
    }
    member.actions |= track.note(state, memory, report);
    track.is_light = state.mass > 0.0 && steadying::is_light(state, report, pass.ambient.gravity);
    track.is_simple = task == Task::Compute && !track.is_light;
    if state.mass == 0.0 {
        return;
    }
    let gravity = pass.world.env.medium.gravity;
    if task == Task::ComputeCopy {
        let load = track.gear.as_ref().map(|gear| gear.load).unwrap_or_default();
        member.add(load.force + counterweight(state, member, gravity), load.torque);
    }
    member.actions |=
        if member.activity == m3_asleep { m3_actionWake | m3_actionPush } else { m3_actionPush };
    member.actions |= if report.can_sleep {
        let weight = gravity * state.mass;
        let net = Vec3::from(member.force)
            + Vec3::from(state.applied_force)
            + weight * (state.gravity_scale * member.mass_scale);
        track.rest(member, (net, weight), pass.ambient.dt, pass.wake_interval)
    } else {
        track.stir(member)
    };
}

struct Bodies<'a> {
    pass: &'a Pass<'a>,
    states: &'a [m3FloaterState],
    has_outputs: bool,
}

impl Host for Bodies<'_> {
    fn floater(&self, index: usize) -> Option<&Floater> {
        self.pass.floater(self.states[index].floater).ok()
    }

    fn channel(&self, index: usize) -> Result<Channel<'_>> {
        self.pass.pointers.channel(&self.states[index], self.has_outputs)
    }
}
