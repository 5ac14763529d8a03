//! How a water moves as a whole: a tide, a carried pool, and the way that its flow has taken its waves.
//!
//! A host moves a water by setting its level or its position again and again, so the speed is found from those calls.

use glam::{DVec3, Vec3};
use serde::{Deserialize, Serialize};

use crate::base::{
    check::Check,
    error::Result,
    limits::{M3_SPEED_LIMIT, M3_TIME_LIMIT},
};

/// Moves that are farther apart than this are jumps, s.
const LONGEST_INTERVAL: f64 = 0.5;
/// A water has stopped once this many of its intervals pass with no move.
const PATIENCE: f64 = 2.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WaterMotion {
    /// Of all of it.
    pub(super) carriage: Speedometer,
    /// Of its surface over its floor.
    pub(super) tide: Speedometer,
    /// The waves have been carried by this and by the flow times the clock, m. It spares them a jump when the flow changes.
    pub(super) wave_offset: DVec3,
}

impl WaterMotion {
    pub(super) fn is_moving(&self) -> bool {
        self.carriage.velocity != Vec3::ZERO || self.tide.velocity != Vec3::ZERO
    }

    pub(super) fn validate(&self) -> Result {
        let farthest = 1e6 * M3_TIME_LIMIT * f64::from(M3_SPEED_LIMIT);
        Check::new()
            .also(self.carriage.validate())
            .also(self.tide.validate())
            .vector("the offset of a water's waves", self.wave_offset, farthest)
            .finish()
    }
}

/// Finds a velocity from a run of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Speedometer {
    pub velocity: Vec3,
    /// The clock at the last move, if there has been one.
    time: Option<f64>,
    /// Since the one before it at another time, or 0 if that was too long ago.
    interval: f64,
    /// The sum of the moves at `time`.
    moved: DVec3,
    /// The same two for the interval before, and how much of that move was believed.
    last_interval: f64,
    last_moved: DVec3,
    last_believed: DVec3,
    /// Whether the clock has changed since.
    has_ticked: bool,
}

impl Speedometer {
    pub fn record(&mut self, shift: DVec3, now: f64) {
        if self.time != Some(now) {
            let interval = self.time.map_or(0.0, |time| now - time);
            let is_run = interval > 0.0 && interval <= LONGEST_INTERVAL;
            *self =
                Self { time: Some(now), ..if is_run { self.continued(interval) } else { Self::default() } };
        }
        self.moved += shift;
        // A host may move its water by the step to come, or by the one just past. Over two steps that matters little.
        let is_even = (self.interval - self.last_interval).abs() <= 0.05 * self.interval;
        let (moved, interval) = if is_even || self.last_believed == DVec3::ZERO {
            (self.believed(), self.interval)
        } else {
            (self.believed() + self.last_believed, self.interval + self.last_interval)
        };
        let most = f64::from(M3_SPEED_LIMIT) / 2.0;
        self.velocity =
            if interval > 0.0 { (moved / interval).clamp_length_max(most).as_vec3() } else { Vec3::ZERO };
    }

    /// The first tick after a move never stops it, since steps may differ in length.
    pub fn tick(&mut self, now: f64) {
        if self.velocity == Vec3::ZERO {
            return;
        }
        let is_due = self.time.is_some_and(|time| (time..=time + PATIENCE * self.interval).contains(&now));
        if std::mem::replace(&mut self.has_ticked, true) && !is_due {
            self.velocity = Vec3::ZERO;
        }
    }

    fn continued(&self, interval: f64) -> Self {
        Self {
            interval,
            last_interval: self.interval,
            last_moved: self.moved,
            last_believed: self.believed(),
            ..Self::default()
        }
    }

    /// The move, as far as the one before bears it out, so that a lone jump is no motion.
    fn believed(&self) -> DVec3 {
        if self.last_interval == 0.0 {
            return DVec3::ZERO;
        }
        let unevenness =
            (self.interval / self.last_interval).max(self.last_interval / self.interval).min(10.0);
        self.last_moved
            + (self.moved - self.last_moved).clamp_length_max(self.last_moved.length() * unevenness)
    }

    fn validate(&self) -> Result {
        Check::new()
            .vector("a water's velocity", self.velocity, 2.0 * M3_SPEED_LIMIT)
            .vector("a water's move", self.last_moved, f32::MAX)
            .vector("a water's move", self.last_believed, f32::MAX)
            .between("the time between a water's moves", self.last_interval, 0.0, LONGEST_INTERVAL)
            .vector("a water's move", self.moved, f32::MAX)
            .between("the time between a water's moves", self.interval, 0.0, LONGEST_INTERVAL)
            .within("the time of a water's move", self.time.unwrap_or(0.0), 2.0 * M3_TIME_LIMIT)
            .finish()
    }
}
