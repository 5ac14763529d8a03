//! The host's own ocean: a grid that it delivers when it likes, read as a smooth function of time.
//!
//! Each value of the newest frame is carried forward on a parabola through its last three. What the older
//! frame would have given at the moment of delivery is kept, and eased away, so a delivery causes no jump.

use std::f64::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, DVec3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{
    frame::{Frame, ease_out},
    lattice::{Lattice, Stencil, m3GridLayout},
};
use crate::base::{
    check::Check,
    error::Result,
    limits::{M3_LOCAL_LIMIT, M3_REGION_LIMIT, M3_SPEED_LIMIT, M3_TIME_LIMIT},
    memory,
    types::m3Vec3,
};

/// One delivery, as the host gave it. The optional arrays may be empty.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OceanFrame {
    pub layout: m3GridLayout,
    pub time: f64,
    pub wavelength: f32,
    pub heights: Vec<f32>,
    pub displacements: Vec<m3Vec3>,
    pub velocities: Vec<m3Vec3>,
}

const HEIGHT: usize = 0;
/// Local x and z.
const SHIFT: usize = 1;
/// World x, y and z.
const VELOCITY: usize = 3;

/// Stamps closer than this, s, are one moment.
const SAME_MOMENT: f64 = 1e-4;
/// Frames farther apart than this, s, say nothing of how the water moves.
const LONGEST_INTERVAL: f32 = 0.75;

impl OceanFrame {
    fn validate(&self) -> Result {
        self.layout.node_count()?;
        Check::new()
            .within("time", self.time, M3_TIME_LIMIT)
            .between("wavelength", self.wavelength, 0.0, M3_REGION_LIMIT)
            .require(!self.heights.is_empty(), "heights is null")
            .also(self.layout.check_array("heights", &self.heights, M3_LOCAL_LIMIT))
            .also(self.layout.check_array("displacements", &self.displacements, M3_LOCAL_LIMIT))
            .also(self.layout.check_array("velocities", &self.velocities, M3_SPEED_LIMIT))
            .finish()
    }

    fn channels(&self, frame: &Frame) -> [Vec<Track>; 6] {
        fn still<T: Copy>(values: &[T], of: impl Fn(T) -> f32) -> Vec<Track> {
            values.iter().map(|&value| Track { value: of(value), ..Track::default() }).collect()
        }
        let shift =
            |axis: usize| still(&self.displacements, |shift| frame.local_vector(shift.into())[axis] as f32);
        let velocity = |axis: usize| still(&self.velocities, |velocity| Vec3::from(velocity)[axis]);
        [still(&self.heights, |height| height), shift(0), shift(2), velocity(0), velocity(1), velocity(2)]
    }
}

/// One value of one node through time.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
struct Track {
    value: f32,
    /// The first and second divided differences of the frames so far.
    change: f32,
    curve: f32,
    /// The parabola that it is carried forward on.
    rate: f32,
    acceleration: f32,
    /// What was shown at delivery less what the parabola gives then: of the value, and of its rate.
    lag: f32,
    rate_lag: f32,
}

impl Track {
    fn value_at(&self, moment: &Moment) -> f32 {
        self.value + (self.rate + 0.5 * self.acceleration * moment.age) * moment.age + self.lag * moment.lag
    }

    /// Catching up is left out: it is not motion of the water.
    fn rate_at(&self, moment: &Moment) -> f32 {
        (self.rate + self.acceleration * moment.age) * moment.pace + self.rate_lag * moment.lag
    }

    /// Fits the parabola. A change is trusted only as far as the one before foretold it, so a step in the data
    /// does not overshoot. `intervals` are the newest and the one before, which is 0 if there was none.
    fn follow(&mut self, old: &Self, intervals: [f32; 2]) {
        self.change = (self.value - old.value) / intervals[0];
        if intervals[0] > LONGEST_INTERVAL {
            self.change = 0.0;
        } else if intervals[1] == 0.0 {
            self.rate = self.change;
        } else {
            self.curve = 2.0 * (self.change - old.change) / (intervals[0] + intervals[1]);
            let most =
                3.0 * agreed(self.curve, old.curve) + 0.5 * agreed(self.change, old.change) / intervals[0];
            // The curve is that of one frame ago, so it is carried forward too.
            self.acceleration = (2.0 * self.curve - old.curve).clamp(-most, most);
            let fastest = 2.0 * (old.change.abs() + old.curve.abs() * intervals[0]);
            self.rate =
                self.change.clamp(-fastest, fastest) + 0.5 * self.curve.clamp(-most, most) * intervals[0];
        }
    }

    fn blend(tracks: &[Self], stencil: &Stencil) -> Self {
        let mean = |of: fn(&Self) -> f32| weigh(tracks, stencil, of);
        Self {
            value: mean(|track| track.value),
            change: mean(|track| track.change),
            curve: mean(|track| track.curve),
            rate: mean(|track| track.rate),
            acceleration: mean(|track| track.acceleration),
            lag: mean(|track| track.lag),
            rate_lag: mean(|track| track.rate_lag),
        }
    }
}

/// The lesser size of two values of one sign, or else 0.
fn agreed(a: f32, b: f32) -> f32 {
    if a * b > 0.0 { a.abs().min(b.abs()) } else { 0.0 }
}

fn weigh(tracks: &[Track], stencil: &Stencil, of: impl Fn(&Track) -> f32) -> f32 {
    if tracks.is_empty() {
        0.0
    } else {
        stencil.iter().map(|&(node, weight)| of(&tracks[node]) * weight).sum()
    }
}

/// Where a time falls on every track.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moment {
    /// Seconds along the parabola, and how fast they pass.
    age: f32,
    pace: f32,
    /// The share of the lag that is left.
    lag: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Ocean {
    lattice: Lattice,
    wavelength: f32,
    channels: [Vec<Track>; 6],
    stamp: f64,
    /// The clock at delivery.
    arrival: f64,
    /// Since the stamp before; 0 if there was none.
    interval: f32,
    /// The most that the surface strays from its still level, m.
    pub crest: f32,
}

/// The ocean over one point.
pub(super) struct Swell {
    pub height: f64,
    pub velocity: DVec3,
}

impl Ocean {
    /// The ocean once `data` has come in at the time `now`, or `None` if it brings nothing new.
    pub fn after(old: Option<&Self>, data: &OceanFrame, frame: &Frame, now: f64) -> Result<Option<Self>> {
        data.validate()?;
        let tracks = data.heights.len() + 2 * data.displacements.len() + 3 * data.velocities.len();
        memory::ensure(tracks * size_of::<Track>())?;
        let mut new = Self {
            lattice: Lattice::new(&data.layout, frame),
            wavelength: data.wavelength,
            channels: data.channels(frame),
            stamp: data.time,
            arrival: now,
            interval: 0.0,
            crest: 0.0,
        };
        // A clock that has been set back starts afresh.
        if let Some(old) = old.filter(|old| old.arrival <= now) {
            if new.stamp < old.stamp - SAME_MOMENT || new.repeats(old) {
                return Ok(None);
            }
            if new.stamp > old.stamp + SAME_MOMENT {
                new.follow(old);
            }
        }
        let age = 2.5 * new.horizon() as f32;
        let stray =
            |t: &Track| t.value.abs() + t.lag.abs() + (t.rate.abs() + 0.5 * t.acceleration.abs() * age) * age;
        new.crest = new.channels[HEIGHT].iter().map(stray).fold(0.0, f32::max);
        Ok(Some(new))
    }

    /// Of a saved ocean.
    pub fn validate(&self) -> Result {
        let layout = self.lattice.layout()?;
        self.channels.iter().try_for_each(|tracks| layout.check_array("an ocean's nodes", tracks, 1e20))?;
        Check::new()
            .within("an ocean's stamp", self.stamp, M3_TIME_LIMIT)
            .within("an ocean's arrival", self.arrival, 2.0 * M3_TIME_LIMIT)
            .rate("an ocean's wavelength", self.wavelength)
            .rate("an ocean's interval", self.interval)
            .rate("an ocean's crest", self.crest)
            .finish()
    }

    fn repeats(&self, old: &Self) -> bool {
        let same = |(new, old): (&Vec<Track>, &Vec<Track>)| {
            new.iter().map(|track| track.value).eq(old.iter().map(|track| track.value))
        };
        (self.lattice, self.wavelength) == (old.lattice, old.wavelength)
            && self.channels.iter().zip(&old.channels).all(same)
    }

    fn follow(&mut self, old: &Self) {
        self.interval = (self.stamp - old.stamp) as f32;
        let (was, now) = (old.moment(self.arrival), self.moment(self.arrival));
        for (tracks, old_tracks) in self.channels.iter_mut().zip(&old.channels) {
            for (node, track) in tracks.iter_mut().enumerate() {
                let before = match old_tracks.get(node) {
                    Some(before) if self.lattice == old.lattice => *before,
                    _ => Track::blend(old_tracks, &old.lattice.stencil(self.lattice.place_of(node))),
                };
                track.follow(&before, [self.interval, old.interval]);
                track.lag = before.value_at(&was) - track.value_at(&now);
                track.rate_lag = before.rate_at(&was) - track.rate_at(&now);
            }
        }
    }

    /// For how long after its stamp a frame is carried forward, s: until the next is clearly overdue.
    fn horizon(&self) -> f64 {
        ((self.arrival - self.stamp).abs() + 1.5 * f64::from(self.interval)).clamp(0.05, 1.0)
    }

    /// Over how long the lag is eased away, s.
    fn catch_up(&self) -> f64 {
        (2.0 * f64::from(self.interval)).clamp(0.2, 1.0)
    }

    /// Past the horizon, time on the parabola slows and runs back, so a stalled ocean settles on its last frame.
    pub fn moment(&self, time: f64) -> Moment {
        let (age, horizon) = (time - self.stamp, self.horizon());
        let overdue = ((age.abs() - horizon) / (5.0 * horizon)).clamp(0.0, 1.0);
        let trust = ease_out(overdue);
        let pace = trust - 6.0 * overdue * (1.0 - overdue) * age.abs() / (5.0 * horizon);
        let left = 1.0 - ((time - self.arrival) / self.catch_up()).clamp(0.0, 1.0);
        Moment { age: (age * trust) as f32, pace: pace as f32, lag: (left * left) as f32 }
    }

    pub fn is_steady(&self, time: f64) -> bool {
        self.interval == 0.0
            || time >= (self.stamp + 6.0 * self.horizon()).max(self.arrival + self.catch_up())
    }

    pub fn spacing_needed(&self) -> f32 {
        self.lattice.cell().max(0.095 * self.wavelength)
    }

    /// The share of its motion and pressure that is left at a depth.
    pub fn fade(&self, depth: f64) -> f64 {
        if self.wavelength > 0.0 && depth > 0.0 {
            libm::exp(-TAU * depth / f64::from(self.wavelength))
        } else {
            1.0
        }
    }

    pub fn swell(&self, at: DVec2, moment: &Moment, frame: &Frame) -> Swell {
        let stencil = self.source_of(at, moment);
        let value = |channel: usize| weigh(&self.channels[channel], &stencil, |track| track.value_at(moment));
        let rate = |channel: usize| weigh(&self.channels[channel], &stencil, |track| track.rate_at(moment));
        let velocity = if self.channels[VELOCITY].is_empty() {
            frame.axes * Vec3::new(rate(SHIFT), rate(HEIGHT), rate(SHIFT + 1)).as_dvec3()
        } else {
            Vec3::new(value(VELOCITY), value(VELOCITY + 1), value(VELOCITY + 2)).as_dvec3()
        };
        Swell { height: value(HEIGHT).into(), velocity }
    }

    /// The nodes about the particle that has been displaced to `at`.
    fn source_of(&self, at: DVec2, moment: &Moment) -> Stencil {
        let mut stencil = self.lattice.stencil(at);
        if self.channels[SHIFT].is_empty() {
            return stencil;
        }
        let (mut shift, mut last_miss, mut gain) = (Vec2::ZERO, Vec2::ZERO, 1.0);
        for _ in 0..24 {
            let value =
                |channel: usize| weigh(&self.channels[channel], &stencil, |track| track.value_at(moment));
            let miss = Vec2::new(value(SHIFT), value(SHIFT + 1)) - shift;
            if miss.length_squared() < 1e-7 {
                break;
            }
            // The secant rule, along the last step.
            let fall = last_miss.dot(last_miss - miss);
            gain = if fall > 0.0 { (gain * last_miss.length_squared() / fall).clamp(0.25, 3.0) } else { 1.0 };
            (shift, last_miss) = (shift + miss * gain, miss);
            stencil = self.lattice.stencil(at - shift.as_dvec2());
        }
        stencil
    }
}
