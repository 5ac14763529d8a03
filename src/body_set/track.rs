//! What a set remembers of each body: where it was, and how its rest is going.

use glam::{DVec3, Vec3};

use super::{gear::Gear, member::*};
use crate::{
    base::{
        ids::{Id, m3FloaterId, m3WaterId},
        types::m3Vec3,
    },
    forces::{m3_noCrossing, m3FloaterMemory, m3FloaterState, m3FluidReport},
};

/// A body this far from where its speed could have taken it was teleported, m.
const TELEPORT: f64 = 1.0;
/// How long a body rests before it is told to sleep, s.
const SLEEP_DELAY: f32 = 0.5;
/// A neighbour that stays awake wakes a body at once, and it falls for a step. So each try waits this many times longer.
const BACKOFF: f32 = 8.0;
/// A body at rest carries a load if the fluids bear this share of its weight more than it has.
const LOADED: f32 = 2e-3;

#[derive(Clone, Debug, Default)]
pub(super) struct Track {
    pub floater: m3FloaterId,
    pub gear: Option<Box<Gear>>,
    pub position: DVec3,
    pub velocity: m3Vec3,
    /// Of the memory as the last step left it, which tells a rollback from a teleport.
    fingerprint: u32,
    water: m3WaterId,
    /// Seconds until its rest is next looked at.
    pub until_look: f32,
    /// Seconds for which it stays steadied.
    pub held_for: f32,
    sleep_delay: f32,
    load_key: Option<u32>,
    /// What the last step asked for, which the host cannot have changed.
    pub asked: u32,
    pub is_live: bool,
    pub must_wake: bool,
    /// Whether `position` and `velocity` are known.
    is_placed: bool,
    has_report: bool,
    is_refused: bool,
    is_loaded: bool,
    /// Whether its buoyancy is several times its weight.
    pub is_light: bool,
    /// Whether its last step took its state as it stood, and found it not light.
    pub is_simple: bool,
}

impl Track {
    pub fn new(floater: m3FloaterId) -> Self {
        Self { floater, sleep_delay: SLEEP_DELAY, is_live: true, must_wake: true, ..Self::default() }
    }

    pub fn gear(&mut self) -> &mut Gear {
        self.gear.get_or_insert_default()
    }

    pub fn wake(&mut self, member: &mut m3Member) {
        self.must_wake = true;
        member.actions |= m3_actionWriteState;
    }

    pub fn forget(&mut self, memory: &mut m3FloaterMemory) {
        memory.forget_motion();
        self.must_wake = true;
        self.is_placed = false;
        self.has_report = false;
        self.is_light = false;
        self.held_for = 0.0;
    }

    /// Whether a body that is awake can be computed with no more ado.
    #[inline(always)]
    pub fn is_plain(&self, state: &m3FloaterState) -> bool {
        self.is_simple
            && !self.must_wake
            && self.gear.is_none()
            && self.asked & m3_actionWriteLoadKey == 0
            && state.floater.is(self.floater)
            && !self.has_gone_far(state)
    }

    #[inline(always)]
    fn has_gone_far(&self, state: &m3FloaterState) -> bool {
        self.position.distance_squared(state.position.into()) > TELEPORT * TELEPORT
    }

    /// `dt` is that of the last step.
    pub fn notice_teleport(&mut self, state: &m3FloaterState, memory: &mut m3FloaterMemory, dt: f32) {
        if self.has_gone_far(state) && self.is_placed {
            self.weigh_jump(state, memory, dt);
        }
    }

    #[cold]
    fn weigh_jump(&mut self, state: &m3FloaterState, memory: &mut m3FloaterMemory, dt: f32) {
        let length = |vector: m3Vec3| DVec3::from(vector).length();
        let swing = length(state.angular_velocity) * length(state.local_center);
        let speed = length(self.velocity) + length(state.linear_velocity) + 2.0 * swing;
        let is_jump = self.position.distance(state.position.into()) > TELEPORT + speed * f64::from(dt);
        if is_jump && fingerprint(memory) == self.fingerprint {
            self.forget(memory);
        }
    }

    /// Takes the key that the last step asked for, and returns whether it has changed.
    #[inline(always)]
    pub fn has_new_load(&mut self, member: &m3Member) -> bool {
        self.asked & m3_actionWriteLoadKey != 0
            && self.load_key.replace(member.load_key).is_some_and(|known| known != member.load_key)
    }

    /// The actions for a body that sleeps on. `has_looked` is whether this step looked at it.
    pub fn sleep_on(&mut self, has_looked: bool, dt: f32, wake_interval: f32) -> u32 {
        self.sleep_delay = SLEEP_DELAY;
        self.velocity = m3Vec3::default();
        self.until_look -= dt;
        let mut actions = if has_looked && self.is_loaded { m3_actionWriteLoadKey } else { 0 };
        if self.until_look <= 0.0 {
            self.until_look = wake_interval;
            actions |= m3_actionWriteState;
        }
        actions
    }

    /// The actions for a body that was refused.
    pub fn refuse(&mut self) -> u32 {
        self.is_light = false;
        if std::mem::replace(&mut self.is_refused, true) { 0 } else { m3_eventRefusal }
    }

    /// Notes a step that was computed, and returns its events.
    #[inline(always)]
    pub fn note(&mut self, state: &m3FloaterState, memory: &m3FloaterMemory, report: &m3FluidReport) -> u32 {
        let mut events = if report.crossing == m3_noCrossing { 0 } else { m3_eventCrossing };
        if !self.has_report {
            events |= m3_eventFirst | m3_eventWater;
        } else if report.water != self.water {
            events |= m3_eventWater;
        }
        self.position = state.position.into();
        self.velocity = state.linear_velocity;
        self.fingerprint = fingerprint(memory);
        self.water = report.water;
        self.is_placed = true;
        self.has_report = true;
        self.is_refused = false;
        events
    }

    /// The actions for a body that may not sleep.
    #[inline(always)]
    pub fn stir(&mut self, member: &mut m3Member) -> u32 {
        member.rest_time = 0.0;
        self.load_key = None;
        self.is_loaded = false;
        m3_actionKeepAwake
    }

    /// The same for one that may. `net` is all that is known to act on it, and `weight` is its own.
    pub fn rest(
        &mut self,
        member: &mut m3Member,
        (net, weight): (Vec3, Vec3),
        dt: f32,
        wake_interval: f32,
    ) -> u32 {
        let mut actions = 0;
        if self.asked & m3_actionSleep != 0 {
            self.sleep_delay = BACKOFF * member.rest_time;
        }
        member.rest_time += dt;
        if member.rest_time >= self.sleep_delay {
            actions |= m3_actionSleep;
        }
        // The key is taken while it is awake, since its cargo may go in the very frame that it falls asleep.
        self.is_loaded = -net.dot(weight) > LOADED * weight.length_squared();
        self.until_look -= dt;
        if self.is_loaded && (self.load_key.is_none() || self.until_look <= 0.0) {
            self.until_look = wake_interval;
            actions |= m3_actionWriteLoadKey;
        }
        actions
    }
}

/// These words have the motion that the last step predicted.
#[inline(always)]
fn fingerprint(memory: &m3FloaterMemory) -> u32 {
    let sum = memory.opaque[1..4].iter().fold(0, |sum: u64, &word| sum.wrapping_add(word));
    (sum ^ sum >> 32) as u32
}
