//! Straight runs: holding one until it is steady, and towing the bare hull, free to heave and trim.

use anyhow::{Result, ensure};

use crate::{
    basin::{ROLL, Run, SWAY, YAW},
    vessel::Vessel,
};

/// Figures are means over this many time scales.
const WINDOW: f64 = 8.0;
const MOST_WINDOWS: usize = 80;
/// A run is steady once a window changes its speed by less than this share.
const STEADY: f64 = 1e-3;
const SPEEDS: u32 = 16;

/// Means over a window, in SI units and radians.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub speed: f64,
    pub resistance: f64,
    pub trim: f64,
    /// From its least to its most, which shows porpoising.
    pub trim_range: f64,
    pub heel: f64,
    pub rate_of_turn: f64,
    /// From the track to the bow.
    pub drift: f64,
    pub has_capsized: bool,
    /// Whether its speed had stopped changing.
    pub is_steady: bool,
}

/// `drive` is called before each step.
fn read(run: &mut Run, drive: &mut impl FnMut(&mut Run) -> Result<()>) -> Result<Reading> {
    let steps = run.steps_in(WINDOW * run.vessel.time_scale());
    let share = 1.0 / steps as f64;
    let mut mean = Reading::default();
    let mut trims = [f64::MAX, f64::MIN];
    for _ in 0..steps {
        drive(run)?;
        run.step()?;
        let pose = run.pose();
        let (sin, cos) = libm::sincos(pose.heading());
        let velocity = run.velocity();
        mean.speed += share * run.speed();
        mean.resistance += share * run.resistance();
        mean.trim += share * pose.trim();
        mean.heel += share * pose.heel();
        mean.rate_of_turn += share * run.rate_of_turn();
        mean.drift +=
            share * libm::atan2(velocity.x * sin - velocity.z * cos, velocity.x * cos + velocity.z * sin);
        mean.has_capsized |= pose.is_capsized();
        trims = [trims[0].min(pose.trim()), trims[1].max(pose.trim())];
    }
    Ok(Reading { trim_range: trims[1] - trims[0], ..mean })
}

/// Runs on until it is steady, capsized or out of time.
pub fn steady(run: &mut Run, mut drive: impl FnMut(&mut Run) -> Result<()>) -> Result<Reading> {
    let mut last = read(run, &mut drive)?;
    for _ in 1..MOST_WINDOWS {
        if last.has_capsized || last.is_steady {
            break;
        }
        let next = read(run, &mut drive)?;
        last = Reading { is_steady: (next.speed - last.speed).abs() < STEADY * next.speed, ..next };
    }
    Ok(last)
}

fn tow(vessel: &Vessel) -> Result<Run<'_>> {
    Run::new(vessel, vessel.rest, SWAY | ROLL | YAW)
}

/// The speed that a steady pull gives, m/s.
pub fn speed_under(vessel: &Vessel, force: f64) -> Result<f64> {
    let reading = steady(&mut tow(vessel)?, |run| {
        run.pull(force);
        Ok(())
    })?;
    ensure!(!reading.has_capsized, "it turns over when it is towed with half of its thrust; lower --thrust");
    Ok(reading.speed)
}

/// At even steps of speed. It ends early if the hull turns over.
pub fn curve(vessel: &Vessel, fastest: f64) -> Result<Vec<Reading>> {
    let mut run = tow(vessel)?;
    // The carriage makes up for the last step's resistance, and closes the gap in speed within a time scale.
    let gain = f64::from(vessel.loading.mass) / vessel.time_scale();
    let mut readings = Vec::new();
    for index in 1..=SPEEDS {
        let speed = fastest * f64::from(index) / f64::from(SPEEDS);
        let mut carriage = |run: &mut Run| {
            run.pull(run.resistance() + gain * (speed - run.velocity().x));
            Ok(())
        };
        let settling = read(&mut run, &mut carriage)?;
        let reading = read(&mut run, &mut carriage)?;
        if settling.has_capsized || reading.has_capsized {
            break;
        }
        readings.push(reading);
    }
    Ok(readings)
}
