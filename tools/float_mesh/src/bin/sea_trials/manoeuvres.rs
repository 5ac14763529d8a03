//! Trials under power, free in all six motions.

use std::f64::consts::FRAC_PI_4;

use anyhow::Result;
use glam::DVec3;

use crate::{
    basin::Run,
    outfit::{HELM_DEGREES, Outfit},
    towing::{Reading, steady},
    vessel::Vessel,
};

/// The time scales that the throttle or the helm takes from 0 to 1.
const EASING: f64 = 3.0;
/// In time scales.
const LONGEST_STOP: f64 = 600.0;
/// The rudder angles to try in turn, degrees.
const HELMS: [f64; 5] = [HELM_DEGREES, 25.0, 15.0, 10.0, 5.0];
/// A vessel that slips by more has spun out, rad.
const MOST_DRIFT: f64 = FRAC_PI_4;

pub struct Turn {
    /// Degrees.
    pub helm: f64,
    pub reading: Reading,
}

impl Turn {
    /// What it does in place of a turn.
    pub fn mishap(&self) -> Option<&'static str> {
        let spins_out = (self.reading.drift.abs() > MOST_DRIFT).then_some("spins out");
        if self.reading.has_capsized { Some("capsizes") } else { spins_out }
    }
}

pub struct Stop {
    /// Along its track, m.
    pub distance: f64,
    pub seconds: f64,
}

/// A control on its way from 0 to 1.
struct Lever(f64);

impl Lever {
    fn ease(&mut self, run: &Run) -> f64 {
        self.0 = (self.0 + run.dt / (EASING * run.vessel.time_scale())).min(1.0);
        self.0
    }
}

/// From rest to top speed, with a helmsman who holds it on +x.
fn approach<'a>(vessel: &'a Vessel, outfit: &Outfit) -> Result<(Run<'a>, Reading)> {
    let mut run = Run::fitted(vessel, outfit)?;
    let mut throttle = Lever(0.0);
    let reading = steady(&mut run, |run| {
        // He steers by the heading that it will have a length on.
        let lead = vessel.length / run.speed().max(vessel.speed_at(0.1));
        let error = run.pose().heading() + lead * run.rate_of_turn();
        run.steer(throttle.ease(run), -3.0 * error)
    })?;
    Ok((run, reading))
}

/// The run at top speed, and then full astern with the helm amidships until it makes no headway.
pub fn crash_stop(vessel: &Vessel, outfit: &Outfit) -> Result<(Reading, Option<Stop>)> {
    let (mut run, reading) = approach(vessel, outfit)?;
    run.steer(-1.0, 0.0)?;
    let mut stop = Stop { distance: 0.0, seconds: 0.0 };
    while stop.seconds < LONGEST_STOP * vessel.time_scale() && !run.pose().is_capsized() {
        if run.velocity().with_y(0.0).dot(run.pose().rotation * DVec3::X) <= 0.0 {
            return Ok((reading, Some(stop)));
        }
        run.step()?;
        stop.distance += run.speed() * run.dt;
        stop.seconds += run.dt;
    }
    Ok((reading, None))
}

/// Steady turns from top speed at full throttle: with the helm hard over, and then with less until one has no mishap.
pub fn turns(vessel: &Vessel, outfit: &Outfit) -> Result<Vec<Turn>> {
    let mut turns = Vec::new();
    for helm in HELMS {
        let (mut run, _) = approach(vessel, outfit)?;
        let mut wheel = Lever(0.0);
        let reading = steady(&mut run, |run| run.steer(1.0, wheel.ease(run) * helm / HELM_DEGREES))?;
        turns.push(Turn { helm, reading });
        if turns.last().and_then(Turn::mishap).is_none() {
            break;
        }
    }
    Ok(turns)
}
