//! The host's own ocean: a grid that it delivers when it likes, read as a smooth function of time.
//!
//! Each value of the newest frame is carried forward on a parabola through its last three. What the older
//! frame would have given at the moment of delivery is kept, and eased away, so a delivery causes no jump.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{
    frame::{Frame, ease_out},
    lattice::{Anchor, Lattice, Stencil, m3GridLayout},
    site::Column,
};
use crate::base::{
    algebra::Matrix3,
    check::Check,
    error::Result,
    lane_math::decay,
    lanes::{BLOCK, Lanes, Quad, Real, Record, outlined},
    limits::{M3_LOCAL_LIMIT, M3_REGION_LIMIT, M3_SPEED_LIMIT, M3_TIME_LIMIT},
    memory,
    types::m3Vec3,
    vector::V3,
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

/// Its floats, with the rate twice.
impl Record for Track {
    #[inline(always)]
    fn quad(&self, index: usize) -> Quad {
        let Self { value, change, curve, rate, acceleration, lag, rate_lag } = *self;
        if index == 0 { [value, change, curve, rate] } else { [rate, acceleration, lag, rate_lag] }
    }
}

/// The numbers of a `Track` in each lane.
type Tracks<F> = [F; 7];

/// Zero if there are no tracks.
#[inline(always)]
fn blend<F: Lanes>(tracks: &[Track], Stencil { nodes, weights }: &Stencil<F>) -> Tracks<F> {
    let mut mean = [weights[0].splat(0.0); 7];
    let Some(first) = tracks.first() else { return mean };
    for (nodes, &weight) in nodes.iter().zip(weights) {
        let mut records = [first; BLOCK];
        for (record, &node) in records[..F::WIDTH].iter_mut().zip(nodes) {
            *record = &tracks[node as usize];
        }
        let [a, b, c, d, _, e, f, g] = weight.load_records(&records);
        for (mean, number) in mean.iter_mut().zip([a, b, c, d, e, f, g]) {
            *mean += number * weight;
        }
    }
    mean
}

impl Moment {
    #[inline(always)]
    fn value<F: Real>(&self, [value, _, _, rate, acceleration, lag, _]: Tracks<F>) -> F {
        value + (rate + acceleration.times(0.5 * self.age)).times(self.age) + lag.times(self.lag)
    }

    /// Catching up is left out: it is not motion of the water.
    #[inline(always)]
    fn rate<F: Real>(&self, [_, _, _, rate, acceleration, _, rate_lag]: Tracks<F>) -> F {
        (rate + acceleration.times(self.age)).times(self.pace) + rate_lag.times(self.lag)
    }
}

impl Track {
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
}

/// The lesser size of two values of one sign, or else 0.
fn agreed(a: f32, b: f32) -> f32 {
    if a * b > 0.0 { a.abs().min(b.abs()) } else { 0.0 }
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
    /// Whether all of it is zero, and stays so.
    #[serde(skip)]
    pub is_flat: bool,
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
            is_flat: false,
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
        new.derive();
        Ok(Some(new))
    }

    pub fn derive(&mut self) {
        let mut numbers = self.channels.iter().flat_map(|tracks| bytemuck::cast_slice::<_, f32>(tracks));
        self.is_flat = numbers.all(|&number| number == 0.0);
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
                    _ => bytemuck::cast(blend(
                        old_tracks,
                        &old.lattice.stencil_at(self.lattice.place_of(node)),
                    )),
                };
                track.follow(&before, [self.interval, old.interval]);
                let [before, after]: [Tracks<f32>; 2] = bytemuck::cast([before, *track]);
                track.lag = was.value(before) - now.value(after);
                track.rate_lag = was.rate(before) - now.rate(after);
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

    /// Its motion and pressure fade with depth as those of a wave of its length do.
    #[inline(always)]
    pub fn add_swell<F: Real>(&self, height: F, velocity: V3<F>, column: &mut Column<F>) {
        let wavenumber = if self.wavelength > 0.0 { TAU / self.wavelength.max(1e-6) } else { 0.0 };
        column.depth += height;
        let fade = decay(column.depth.positive_part().times(wavenumber));
        column.head += height * fade;
        column.velocity += velocity * fade;
    }

    /// The height of the surface and the velocity in it, in the world's axes, at an `offset` along the water's x and z.
    #[inline(always)]
    pub fn swell<F: Lanes>(&self, at: DVec2, offset: [F; 2], moment: &Moment, frame: &Frame) -> (F, V3<F>) {
        let anchor = self.lattice.anchor(at);
        let mut stencil = self.lattice.stencil(&anchor, offset);
        if !self.channels[SHIFT].is_empty() {
            outlined!(offset[0], self.find_source(&anchor, offset, moment, &mut stencil));
        }
        let height = blend(&self.channels[HEIGHT], &stencil);
        let mut velocity = V3::all(moment.rate(height));
        if self.channels[VELOCITY].is_empty() {
            for (axis, tracks) in [0, 2].into_iter().zip(&self.channels[SHIFT..]) {
                velocity[axis] = moment.rate(blend(tracks, &stencil));
            }
            velocity = Matrix3::splat(offset[0], frame.axes.as_mat3()).apply(velocity);
        } else {
            for (axis, tracks) in self.channels[VELOCITY..].iter().enumerate() {
                velocity[axis] = moment.value(blend(tracks, &stencil));
            }
        }
        (moment.value(height), velocity)
    }

    /// Moves a stencil to the particle that has been displaced to its point. Each lane stops by itself.
    #[inline(always)]
    fn find_source<F: Lanes>(
        &self,
        anchor: &Anchor,
        offset: [F; 2],
        moment: &Moment,
        stencil: &mut Stencil<F>,
    ) {
        let (zero, one) = (offset[0].splat(0.0), offset[0].splat(1.0));
        let (mut shift, mut last_miss, mut gain) = (V3::all(zero), V3::all(zero), one);
        for _ in 0..24 {
            let mut miss = -shift;
            for (axis, tracks) in self.channels[SHIFT..VELOCITY].iter().enumerate() {
                miss[axis] += moment.value(blend(tracks, stencil));
            }
            let is_far = miss.dot(miss).gt(zero.splat(1e-7));
            if !F::any(is_far) {
                break;
            }
            // The secant rule, along the last step.
            let fall = last_miss.dot(last_miss - miss);
            gain =
                F::select(fall.is_positive(), (gain * last_miss.dot(last_miss) / fall).held(0.25, 3.0), one);
            (shift, last_miss) = (shift + (miss * gain).only(is_far), miss);
            *stencil = self.lattice.stencil(anchor, [offset[0] - shift.x, offset[1] - shift.y]);
        }
    }
}
