//! One wind, with its seeded gusts; and the world's own, which `m3World_SetWind` sets.

use std::f64::consts::TAU;

use glam::{DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::{
    frame::{Bounds, Frame, check_size},
    placed::Place,
    random::Random,
    waves::part_turn,
};
use crate::base::{
    check::Check,
    error::Result,
    lane_math::sin_cos_turns,
    lanes::{Lanes, Real},
    limits::{M3_HERTZ_LIMIT, M3_RATIO_LIMIT, M3_REGION_LIMIT, M3_SPEED_LIMIT, M3_TIME_LIMIT},
    types::{cookie, m3Pos3, m3Quat, m3Vec3},
    vector::V3,
};

const COOKIE: i32 = cookie::<m3WindDef>(83);

/// The period and the length of each eddy, over those of the def.
const EDDY_SCALES: [f64; 6] = [2.3, 1.37, 1.0, 0.53, 0.23, 0.11];

/// Moving air, everywhere or in a box. Winds add up. Start from `m3DefaultWindDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Zeroable, Serialize, Deserialize)]
pub struct m3WindDef {
    /// The middle of the box, m; default 0.
    pub position: m3Pos3,
    /// Turns the box and the velocity, to aim a fan; default identity.
    pub rotation: m3Quat,
    /// The mean, m/s, each component within `M3_SPEED_LIMIT`; default 0.
    pub velocity: m3Vec3,
    /// The most that gusts add to it or take from it, m/s, mainly along it. 0 or more; default 0.
    pub gust: f32,
    /// The box's whole width, height and length, m, each at most `M3_REGION_LIMIT`; 0 is endless on that axis.
    /// Default 0: everywhere.
    pub size: m3Vec3,
    /// From one gust to the next, roughly, s. From 1e-3 to 1e6; default 4.
    pub gust_period: f32,
    /// How wide a gust is, roughly, m. From 0.01 to `M3_REGION_LIMIT`; default 20.
    pub gust_size: f32,
    /// One seed gives the same gusts on every platform. Default 0.
    pub seed: u32,
    /// Must be zero.
    pub reserved: [u32; 7],
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

impl Default for m3WindDef {
    fn default() -> Self {
        let (position, rotation, velocity, gust, size, seed, reserved) = Default::default();
        let (gust_period, gust_size, internal_value) = (4.0, 20.0, COOKIE);
        Self {
            position,
            rotation,
            velocity,
            gust,
            size,
            gust_period,
            gust_size,
            seed,
            reserved,
            internal_value,
        }
    }
}

/// A plane wave in the air's velocity. Angles are in turns.
#[derive(Clone, Copy, Debug, Default)]
struct Eddy {
    turns_per_metre: DVec3,
    hertz: f64,
    phase: f64,
    amplitude: Vec3,
    /// `k^2 / 20`
    blur: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Wind {
    pub def: m3WindDef,
    #[serde(skip)]
    pub(super) frame: Frame,
    #[serde(skip)]
    pub(super) shape: Bounds,
    #[serde(skip)]
    pub(super) mean: Vec3,
    #[serde(skip)]
    eddies: [Eddy; EDDY_SCALES.len()],
}

impl Wind {
    pub fn new(def: m3WindDef) -> Result<Self> {
        Check::new()
            .cookie(def.internal_value, COOKIE, "m3DefaultWindDef")
            .position("position", def.position)
            .rotation("rotation", def.rotation)
            .vector("velocity", def.velocity, M3_SPEED_LIMIT)
            .between("gust", def.gust, 0.0, M3_SPEED_LIMIT)
            .also(check_size(def.size))
            .between("gustPeriod", def.gust_period, 1e-3, 1e6)
            .between("gustSize", def.gust_size, 0.01, M3_REGION_LIMIT)
            .reserved(&def.reserved)
            .finish()?;
        let (frame, shape, mean, eddies) = Default::default();
        Ok(Self { def, frame, shape, mean, eddies })
    }

    /// Whether it is the same at every place and time.
    pub(super) fn is_constant(&self) -> bool {
        self.def.gust == 0.0 && (!self.is_boxed() || self.def.velocity == m3Vec3::default())
    }

    #[inline(always)]
    pub(super) fn is_boxed(&self) -> bool {
        self.def.size != m3Vec3::default()
    }

    /// Whether it blows at `offset` from `center`.
    #[inline(always)]
    pub(super) fn holds<F: Lanes>(&self, center: DVec3, offset: V3<F>) -> F::Mask {
        let zero = offset.x.splat(0.0);
        let mut inside = zero.le(zero);
        if self.is_boxed() {
            let center = self.frame.local(center);
            let (lower, upper) =
                ((self.shape.lower - center).as_vec3(), (self.shape.upper - center).as_vec3());
            for axis in 0..3 {
                let along = offset.dot(V3::splat(zero, self.frame.axes.col(axis).as_vec3()));
                inside = inside & zero.splat(lower[axis]).le(along) & along.le(zero.splat(upper[axis]));
            }
        }
        inside
    }

    /// Whether its gusts differ over a body of this radius by enough to matter.
    pub(super) fn varies_within(&self, radius: f32) -> bool {
        self.def.gust > 0.0 && radius > 0.1 * self.def.gust_size
    }

    /// Its mean velocity within `radius` of `offset` from `center`, as if it had no box. The mean of an eddy over a
    /// ball is about `(1 - (k r)^2 / 20)^2` of it.
    #[inline(always)]
    pub(super) fn velocity<F: Lanes>(&self, center: DVec3, offset: V3<F>, time: f64, radius: f32) -> V3<F> {
        let like = offset.x;
        let mut velocity = V3::splat(like, self.mean);
        if self.def.gust > 0.0 {
            for eddy in &self.eddies {
                let phase =
                    eddy.turns_per_metre.dot(center - self.frame.origin) - eddy.hertz * time + eddy.phase;
                let turns =
                    offset.dot(V3::splat(like, eddy.turns_per_metre.as_vec3())).plus(part_turn(phase));
                let root = (1.0 - eddy.blur * radius * radius).positive_part();
                velocity += V3::splat(like, eddy.amplitude * (root * root)) * sin_cos_turns(turns).0;
            }
        }
        velocity
    }
}

impl Place for Wind {
    /// The pattern does not depend on the velocity, so a wind can veer smoothly.
    fn derive(&mut self, _down: Vec3) {
        let def = &self.def;
        self.frame = Frame::new(def.position.into(), def.rotation);
        self.shape = Bounds::centered(def.size);
        let mean = self.frame.axes * DVec3::from(def.velocity);
        self.mean = mean.as_vec3();
        let mut random = Random(def.seed.into());
        // An eddy's speed goes as the cube root of its size (Kolmogorov).
        let total: f64 = EDDY_SCALES.map(libm::cbrt).iter().sum();
        self.eddies = EDDY_SCALES.map(|scale| {
            let heading = (mean.normalize_or_zero() + 0.6 * random.direction()).normalize();
            let wavenumber = TAU / (scale * f64::from(def.gust_size));
            Eddy {
                blur: (wavenumber * wavenumber / 20.0) as f32,
                turns_per_metre: random.direction() / (scale * f64::from(def.gust_size)),
                hertz: (0.9 + 0.2 * random.share()) / (scale * f64::from(def.gust_period)),
                phase: random.share(),
                amplitude: (heading * (f64::from(def.gust) * libm::cbrt(scale) / total)).as_vec3(),
            }
        });
    }

    fn bounds(&self) -> Bounds {
        self.frame.world_bounds(&self.shape)
    }
}

/// The arguments of `m3World_SetWind`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Breeze {
    pub direction: Vec3,
    pub speed: f32,
    pub gust_hertz: f32,
    pub gust_scale: f32,
}

impl Breeze {
    fn validate(&self) -> Result {
        let is_unit = (0.99..=1.01).contains(&self.direction.length_squared());
        Check::new()
            .require(self.direction.is_finite(), "direction must be finite")
            .between("speed", self.speed, 0.0, M3_SPEED_LIMIT)
            .between("gustHertz", self.gust_hertz, 0.0, M3_HERTZ_LIMIT)
            .between("gustScale", self.gust_scale, 0.0, M3_RATIO_LIMIT)
            .require(is_unit || self.speed == 0.0, "direction must be of length 1 while speed is above 0")
            .finish()
    }
}

/// direction speed (1 + gustScale sin(phase)), whose phase runs only while it blows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WorldWind {
    breeze: Breeze,
    /// The phase, in turns, and the time at which it had it.
    phase: f64,
    since: f64,
}

impl WorldWind {
    /// Keeps the phase. Returns whether anything changed.
    pub(super) fn set(&mut self, breeze: Breeze, now: f64) -> Result<bool> {
        breeze.validate()?;
        let breeze = if breeze.speed > 0.0 { breeze } else { Breeze::default() };
        let changed = breeze != self.breeze;
        if changed {
            *self = Self { breeze, phase: part_turn(self.phase_at(now)).into(), since: now };
        }
        Ok(changed)
    }

    /// Of a saved wind.
    pub(super) fn validate(&self) -> Result {
        Check::new()
            .also(self.breeze.validate())
            .within("the wind's phase", self.phase, 1.0)
            .within("the wind's time", self.since, 2.0 * M3_TIME_LIMIT)
            .finish()
    }

    /// What plain soft particles feel. `None` while it is off.
    #[inline(always)]
    pub fn velocity(&self, time: f64) -> Option<Vec3> {
        let Breeze { direction, speed, gust_scale, .. } = self.breeze;
        let gust = || gust_scale * libm::sinf(TAU as f32 * part_turn(self.phase_at(time)));
        (speed > 0.0).then(|| direction * (speed * if gust_scale > 0.0 { 1.0 + gust() } else { 1.0 }))
    }

    pub(super) fn is_gusty(&self) -> bool {
        self.breeze.gust_hertz > 0.0 && self.breeze.gust_scale > 0.0
    }

    fn phase_at(&self, time: f64) -> f64 {
        self.phase + f64::from(self.breeze.gust_hertz) * (time - self.since)
    }
}
