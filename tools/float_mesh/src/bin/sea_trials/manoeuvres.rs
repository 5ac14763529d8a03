//! Trials under power, free in all six motions.

use anyhow::Result;
use glam::DVec3;

use crate::{
    basin::Run,
    outfit::Outfit,
    towing::{Reading, steady},
    vessel::Vessel,
};

/// The time scales that the throttle or the helm takes from 0 to 1.
const EASING: f64 = 3.0;
/// In time scales.
const LONGEST_STOP: f64 = 600.0;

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

/// From top speed, at full throttle with the helm hard over, until the turn is steady.
pub fn turning_circle(vessel: &Vessel, outfit: &Outfit) -> Result<Reading> {
    let (mut run, _) = approach(vessel, outfit)?;
    let mut helm = Lever(0.0);
    steady(&mut run, |run| run.steer(1.0, helm.ease(run)))
}
