//! The printed results. `GPoint` prints as C's `%g` does.

use std::io::{Result, Write};

use glam::{DQuat, DVec3};
use gpoint::GPoint;
use m3_water::m3Loading;
use mesh_tools::frame::Frame;

use crate::{
    manoeuvres::{Stop, Turn},
    outfit::{HELM_DEGREES, Outfit},
    seakeeping::Decay,
    towing::Reading,
    vessel::Vessel,
};

/// m/s.
const KNOT: f64 = 1852.0 / 3600.0;

pub fn vessel(out: &mut dyn Write, vessel: &Vessel, frame: &Frame) -> Result<()> {
    let [length, beam, draft] = [vessel.length, vessel.beam, vessel.loading.draft.into()].map(GPoint);
    writeln!(
        out,
        "Waterline: {length:.4} m long and {beam:.4} m wide, at a draft of {draft:.3} m when level"
    )?;
    let axis = vessel.bow.abs().max_position();
    let sign = if vessel.bow[axis] * frame.factors[axis] > 0.0 { '+' } else { '-' };
    let off = libm::acos(vessel.bow[axis].abs().min(1.0)).to_degrees();
    let skew = if off > 0.5 { format!("{off:.0} degrees off ") } else { String::new() };
    writeln!(out, "Bow: {skew}{sign}{}", frame.letters()[axis])?;
    loading(out, vessel, frame)?;
    let [trim, heel] = [vessel.rest.trim(), vessel.rest.heel().abs()].map(degrees);
    writeln!(out, "At rest: it trims {trim} degrees and heels {heel}")
}

/// What a game's body needs in order to handle as this one does.
fn loading(out: &mut dyn Write, vessel: &Vessel, frame: &Frame) -> Result<()> {
    let m3Loading { mass, center, inertia, .. } = vessel.loading;
    let center = DQuat::from_rotation_y(-libm::atan2(vessel.bow.z, vessel.bow.x)) * DVec3::from(center);
    let [x, y, z] = frame.to_file(center.into()).to_array().map(|it| (it * 1e4).round() / 1e4 + 0.0);
    writeln!(out, "Mass: {:.7} kg at ({x}, {y}, {z}) in the file", GPoint(mass))?;
    let [roll, pitch, yaw] = [inertia.cx.x, inertia.cz.z, inertia.cy.y].map(GPoint);
    writeln!(out, "Inertia: {roll:.4} kg m2 in roll, {pitch:.4} in pitch and {yaw:.4} in yaw")
}

pub fn outfit(out: &mut dyn Write, Outfit { propeller, rudder }: &Outfit) -> Result<()> {
    let [thrust, speed, diameter] =
        [propeller.thrust, propeller.top_speed, 2.0 * propeller.radius].map(GPoint);
    writeln!(
        out,
        "Propeller: {diameter:.3} m across; {thrust:.7} N at rest, falling to 0 at {speed:.3} m/s"
    )?;
    writeln!(out, "Rudder: {:.3} m2, to {HELM_DEGREES} degrees\n", GPoint(rudder.area))
}

pub fn top_speed(out: &mut dyn Write, vessel: &Vessel, run: &Reading) -> Result<()> {
    if run.has_capsized {
        return writeln!(out, "Top speed: none; it capsizes at about {:.2} m/s", run.speed);
    }
    writeln!(
        out,
        "Top speed: {:.2} m/s ({:.1} knots, Froude number {:.2}), trimmed {} degrees{}",
        run.speed,
        run.speed / KNOT,
        run.speed / vessel.speed_at(1.0),
        degrees(run.trim),
        unsteadiness(run)
    )
}

pub fn stop(out: &mut dyn Write, vessel: &Vessel, stop: Option<Stop>) -> Result<()> {
    let Some(Stop { distance, seconds }) = stop else {
        return writeln!(out, "Stopping distance: none; it capsizes or does not stop");
    };
    writeln!(out, "Stopping distance: {} in {seconds:.1} s, at full astern", in_lengths(vessel, distance))
}

pub fn turns(out: &mut dyn Write, vessel: &Vessel, turns: &[Turn]) -> Result<()> {
    match turns.iter().find(|turn| turn.mishap().is_none()) {
        Some(turn) => circle(out, vessel, turn)?,
        None => writeln!(out, "Turning circle: none")?,
    }
    let least = turns.iter().rev().find_map(|turn| Some((turn.helm, turn.mishap()?)));
    least.map_or(Ok(()), |(helm, mishap)| writeln!(out, "  With {helm} degrees of rudder it {mishap}."))
}

fn circle(out: &mut dyn Write, vessel: &Vessel, Turn { helm, reading: turn }: &Turn) -> Result<()> {
    let diameter = 2.0 * turn.speed / turn.rate_of_turn;
    if !(0.0..1000.0 * vessel.length).contains(&diameter) {
        return writeln!(out, "Turning circle: none; it does not answer the helm");
    }
    writeln!(
        out,
        "Turning circle: {} across at {:.2} m/s and {helm} degrees of rudder, slipping {} and heeled {} {}{}",
        in_lengths(vessel, diameter),
        turn.speed,
        degrees(turn.drift),
        degrees(turn.heel.abs()),
        if turn.heel > 0.0 { "inward" } else { "outward" },
        unsteadiness(turn)
    )
}

pub fn decay(out: &mut dyn Write, motion: &str, decay: Option<Decay>) -> Result<()> {
    match decay {
        Some(Decay { period, damping_ratio }) => {
            writeln!(out, "{motion} period: {period:.2} s, at a damping ratio of {damping_ratio:.3}")
        }
        None => writeln!(out, "{motion} period: none; it does not swing back"),
    }
}

fn unsteadiness(reading: &Reading) -> String {
    if reading.trim_range > 1f64.to_radians() {
        format!("; it pitches through {} degrees", degrees(reading.trim_range))
    } else if reading.is_steady {
        String::new()
    } else {
        "; its speed had not settled".into()
    }
}

fn in_lengths(vessel: &Vessel, metres: f64) -> String {
    format!("{:.4} m ({:.1} lengths)", GPoint(metres), metres / vessel.length)
}

/// Adding 0 makes -0 into 0.
fn degrees(radians: f64) -> String {
    format!("{:.1}", (radians.to_degrees() * 10.0).round() / 10.0 + 0.0)
}
