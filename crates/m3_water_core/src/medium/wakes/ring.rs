//! The waves that spread from one disturbance, as they are recorded, and how they age. `front.rs` has their shape.
//!
//! A body that travels leaves a ring at each interval. The older a wake is, the more of its rings add up in step at any
//! one point, as the root of the age. So every second ring soon hands its part on to its neighbours, and later every
//! second one of those.

use std::f32::consts::TAU;

use glam::Vec2;

use super::front::Front;
use crate::base::{lane_math::smoothstep, lanes::Lanes, words::in_words};

/// The deviation of the time that a ring stands for, in its intervals. A hump's is that of an even flow. Those of a wake
/// overlap, so that their sum is level to 0.5%.
const HUMP_DURATION: f32 = 0.29;
const WAKE_DURATION: f32 = 0.55;
/// The stride of a wake, in intervals, is the root of its age over this many of them.
const THINNING: f32 = 3.0;
/// The strides between which rings of rank 0 fade out. For rank 1 they are twice these.
const HANDING_ON: [f32; 2] = [1.75, 2.3];

/// Places and times are from those of its train.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ring<F> {
    pub place: [F; 2],
    /// When it begins to fade in, and its age then.
    pub start: F,
    pub head_start: F,
    /// From one ring of its source to the next, which is how long it takes to fade in; 0 for one that is alone.
    pub interval: F,
    /// It fades out over the second half of this.
    pub life: F,
    /// In a wake, how often its number can be halved, up to 2. A hump has -1.
    pub rank: F,
    /// `m`
    pub volume: F,
    /// `d` over `U`.
    pub dipole: F,
    /// `U`, or 0 for a hump.
    pub velocity: [F; 2],
    /// `C`: xx, xz and zz.
    pub spread: [F; 3],
    /// The fourth root of its determinant, m, and the frequency of the wave whose `k` is one over that.
    pub size: F,
    pub frequency: F,
    /// Its waves lie in a disc that moves at `U / 4`, of the radius `growth t + margin sqrt(t) + skirt`.
    pub growth: F,
    pub margin: F,
    pub skirt: F,
    /// The foam that is left where it was made, from 0 to 1, and the radius of that.
    pub froth: F,
    pub froth_radius: F,
}

in_words!(Ring {
    place: [x, z],
    start,
    head_start,
    interval,
    life,
    rank,
    volume,
    dipole,
    velocity: [u, w],
    spread: [xx, xz, zz],
    size,
    frequency,
    growth,
    margin,
    skirt,
    froth,
    froth_radius
});

impl Ring<f32> {
    /// It never starts.
    pub const VACANT: Self = Self {
        place: [0.0; 2],
        start: 1e30,
        head_start: 0.0,
        interval: 0.0,
        life: 1.0,
        rank: -1.0,
        volume: 0.0,
        dipole: 0.0,
        velocity: [0.0; 2],
        spread: [1.0, 0.0, 1.0],
        size: 1.0,
        frequency: 1.0,
        growth: 0.0,
        margin: 0.0,
        skirt: 1.0,
        froth: 0.0,
        froth_radius: 1.0,
    };

    /// Whether its waves are finite everywhere.
    pub fn is_sound(&self) -> bool {
        let [xx, xz, zz] = self.spread;
        let sizes = [xx, zz, self.size, self.skirt, self.life, self.froth_radius, self.frequency];
        let shapes = [self.start, self.head_start, self.interval, self.growth, self.margin, self.froth];
        self.words().iter().all(|word| word.abs() < 1e16)
            && sizes.iter().all(|size| (1e-8..1e10).contains(size))
            && shapes.iter().chain(&self.place).chain(&self.velocity).all(|word| word.abs() < 1e8)
            && shapes[2..].iter().all(|&word| word >= 0.0)
            && xz * xz < 0.9999 * xx * zz
            && (-1.0..=2.0).contains(&self.rank)
            && self.peak() < 1e6
    }

    /// About its greatest height, m.
    pub fn peak(&self) -> f32 {
        let dipole = self.dipole.abs() * Vec2::from(self.velocity).length();
        (self.volume.abs() + 0.6 * dipole / self.size) / (TAU * self.size * self.size)
    }

    /// The same at a time. It falls as the ring widens.
    pub fn height_at(&self, time: f32) -> f32 {
        let since = (time - self.start).max(0.0);
        self.peak() * self.lasting(since) / (1.0 + since * self.growth / (3.0 * self.size))
    }

    /// When it has died, or handed its part on.
    pub fn end(&self) -> f32 {
        let stride = HANDING_ON[1] * (1.0 + self.rank);
        let handed_on = THINNING * stride * stride * self.interval - self.head_start;
        self.start + if (0.0..2.0).contains(&self.rank) { self.life.min(handed_on) } else { self.life }
    }
}

impl<F: Lanes> Ring<F> {
    #[inline(always)]
    fn lasting(&self, since: F) -> F {
        smoothstep((since / self.life).times(-2.0).plus(2.0))
    }

    #[inline(always)]
    pub fn front_at(&self, time: F) -> Front<F> {
        let (since, one) = (time - self.start, time.splat(1.0));
        let age = (since + self.head_start).positive_part();
        let over_interval = self.interval.at_least(time.splat(1e-6)).inverse();
        let mut weight = (since.plus(1e-6) * over_interval).held(0.0, 1.0) * self.lasting(since);
        let [first, last] = HANDING_ON;
        let stride = (age * over_interval).times(1.0 / THINNING).sqrt().held(1.0, 2.0 * last);
        let is_hump = self.rank.lt(time.splat(0.0));
        let duration = F::select(is_hump, time.splat(HUMP_DURATION), stride.times(WAKE_DURATION));
        let stride = F::select(is_hump, one, stride);
        for (rank, scale) in [(0.0, 1.0), (1.0, 0.5)] {
            let handed = smoothstep(stride.times(scale).plus(-first).times(1.0 / (last - first)));
            weight = weight * F::select(self.rank.gt(time.splat(rank)), one + handed, one - handed);
        }
        let rim = self.margin * age.sqrt() + self.skirt;
        let drift = age.times(0.25);
        Front {
            place: self.place,
            center: [self.place[0] + self.velocity[0] * drift, self.place[1] + self.velocity[1] * drift],
            radius: (self.growth * age + rim).only(weight.is_positive()),
            sharpness: rim.times(0.7).inverse(),
            age,
            over_age: age.at_least(time.splat(1e-6)).inverse(),
            duration: self.interval * duration,
            volume: self.volume * weight,
            dipole: self.dipole * weight,
            velocity: self.velocity,
            spread: self.spread,
            size: self.size,
            frequency: self.frequency,
        }
    }
}
