//! The bare hull with no way on: its natural periods, and its motions in regular waves from ahead.

use std::f64::consts::{PI, TAU};

use anyhow::Result;
use glam::{DQuat, DVec2, DVec3};
use mesh_tools::world::GRAVITY;

use crate::{
    basin::{PITCH, Pose, ROLL, Run, SURGE, SWAY, YAW},
    vessel::Vessel,
};

/// In waterline lengths.
const WAVELENGTHS: [f64; 12] = [0.4, 0.55, 0.7, 0.85, 1.0, 1.2, 1.4, 1.7, 2.0, 2.5, 3.2, 4.0];
/// In time scales.
const LONGEST_PERIOD: f64 = 60.0;
const SETTLING: f64 = 15.0;
const MEASURED_WAVES: f64 = 3.0;

pub struct Decay {
    pub period: f64,
    /// Of critical damping.
    pub damping_ratio: f64,
}

pub struct Response {
    /// Over the waterline's length.
    pub wavelength: f64,
    /// Of the centre of mass, over the wave's amplitude.
    pub heave: f64,
    /// Over the wave's slope.
    pub pitch: f64,
}

/// Let go a tenth of its draft high.
pub fn heave_decay(vessel: &Vessel) -> Result<Option<Decay>> {
    let position = vessel.rest.position + DVec3::Y * (0.1 * f64::from(vessel.loading.draft));
    decay(Run::new(vessel, Pose { position, ..vessel.rest }, ROLL | PITCH | YAW)?, |run| run.center().y)
}

/// Let go heeled 3 degrees, about a line in its waterplane.
pub fn roll_decay(vessel: &Vessel) -> Result<Option<Decay>> {
    let Pose { position, rotation } = vessel.rest;
    let heel = DQuat::from_rotation_x(3f64.to_radians());
    let pivot = (position + rotation * vessel.stern).with_y(0.0);
    let pose = Pose { position: pivot + heel * (position - pivot), rotation: heel * rotation };
    decay(Run::new(vessel, pose, PITCH | YAW)?, |run| run.pose().heel())
}

/// From the first swing down and back, whose halves shrink by exp(-pi z / sqrt(1 - z^2)) at a damping ratio z.
/// `None` if it does not swing back.
fn decay(mut run: Run, measure: fn(&Run) -> f64) -> Result<Option<Decay>> {
    let start = measure(&run);
    let mut recent = [start; 3];
    let mut trough = None;
    for step in 0..run.steps_in(LONGEST_PERIOD * run.vessel.time_scale()) {
        run.step()?;
        recent = [recent[1], recent[2], measure(&run)];
        let [before, middle, after] = recent;
        // The vertex of the parabola through the three.
        let time = (step as f64 + (before - after) / (2.0 * (before - 2.0 * middle + after))) * run.dt;
        match trough {
            None if middle < before && middle <= after => trough = Some((time, middle)),
            Some((trough_time, lowest)) if middle > before && middle >= after => {
                let decrement = libm::log((start - lowest) / (middle - lowest));
                let damping_ratio = decrement / libm::hypot(PI, decrement);
                // What swings back by less than a hundredth is noise.
                let decay = Decay { period: 2.0 * (time - trough_time), damping_ratio };
                return Ok((middle - lowest > 0.01 * (start - lowest)).then_some(decay));
            }
            _ => {}
        }
    }
    Ok(None)
}

pub fn responses(vessel: &Vessel) -> Result<Vec<Response>> {
    WAVELENGTHS.into_iter().map(|ratio| response(vessel, ratio)).collect()
}

fn response(vessel: &Vessel, ratio: f64) -> Result<Response> {
    let wavelength = ratio * vessel.length;
    // Low enough for the response to be linear.
    let amplitude = (wavelength / 200.0).min(0.1 * f64::from(vessel.loading.draft));
    let wavenumber = TAU / wavelength;
    let frequency = (GRAVITY * wavenumber).sqrt();
    let mut run = Run::new(vessel, vessel.rest, SURGE | SWAY | ROLL | YAW)?;
    let rest_height = run.center().y;
    run.raise_wave(amplitude, wavelength)?;
    run.wait(SETTLING * vessel.time_scale())?;

    // Each motion's Fourier component at the wave's frequency.
    let steps = run.steps_in(MEASURED_WAVES * TAU / frequency);
    let mut heave = DVec2::ZERO;
    let mut pitch = DVec2::ZERO;
    for step in 0..steps {
        run.step()?;
        let phase = DVec2::from_angle(frequency * step as f64 * run.dt) * (2.0 / steps as f64);
        heave += phase * (run.center().y - rest_height);
        pitch += phase * (run.pose().trim() - vessel.rest.trim());
    }
    let slope = amplitude * wavenumber;
    Ok(Response { wavelength: ratio, heave: heave.length() / amplitude, pitch: pitch.length() / slope })
}
