//! The printed results. `GPoint` prints as C's `%g` does.

use std::io::{self, Write};

use anyhow::Result;
use glam::DVec3;
use gpoint::GPoint;
use libm::cos;
use m3_water::{m3HullInfo, m3HullRepairs};
use mesh_tools::frame::Frame;

use crate::hydrostatics::{DEGREE, Pose, Ship};

pub fn size(out: &mut impl Write, frame: &Frame) -> io::Result<()> {
    let [length, height, width] = frame.size.to_array().map(GPoint);
    let [along, up, across] = frame.letters();
    let sign = if frame.factors.y < 0.0 { "-" } else { "" };
    writeln!(
        out,
        "Size: {length:.4} m long ({along}), {width:.4} m wide ({across}), {height:.4} m high ({sign}{up} is up)"
    )
}

pub fn hull(out: &mut impl Write, hull: &m3HullInfo) -> io::Result<()> {
    let made = repairs(&hull.repairs).into_iter().filter(|&(count, _)| count > 0);
    let list: String = made.map(|(count, what)| format!("\n  {what}: {count}")).collect();
    writeln!(out, "Repairs:{}", if list.is_empty() { " none" } else { &list })?;
    writeln!(
        out,
        "Hull: {} triangles, {} m3, {} m2",
        hull.triangle_count,
        GPoint(hull.volume),
        GPoint(hull.area)
    )?;
    if hull.hollow_volume > 0.0 {
        writeln!(out, "Hollows: {} m3 more, while they are dry", GPoint(hull.hollow_volume))?;
    }
    Ok(())
}

fn repairs(repairs: &m3HullRepairs) -> [(i32, &'static str); 15] {
    [
        (repairs.welded_vertices, "vertices welded"),
        (repairs.stitched_edges, "edges stitched"),
        (repairs.degenerate_triangles, "triangles with no area dropped"),
        (repairs.duplicate_triangles, "duplicate triangles dropped"),
        (repairs.flipped_triangles, "triangles flipped"),
        (repairs.capped_holes, "holes capped"),
        (repairs.stray_triangles, "inner or stray triangles dropped"),
        (repairs.untangled_surfaces, "self-crossing surfaces cut"),
        (repairs.united_solids, "solids united"),
        (repairs.filled_voids, "sealed voids filled"),
        (repairs.traced_surfaces, "surfaces traced on a grid (approximate)"),
        (repairs.flat_parts, "flat parts taken as sheets"),
        (repairs.open_hollows, "open hollows, dry until the rim is under"),
        (repairs.dried_cockpits, "cockpits decked over"),
        (repairs.simplified_from, "triangles before simplifying"),
    ]
}

pub fn load(out: &mut impl Write, mass: f64, center: DVec3, density: f64) -> io::Result<()> {
    let [x, y, z] = center.to_array().map(length);
    writeln!(out, "Mass: {:.7} kg at ({x}, {y}, {z}), in water of {} kg/m3", GPoint(mass), GPoint(density))
}

pub fn rest(out: &mut impl Write, ship: &Ship, frame: &Frame) -> Result<()> {
    let (pose, metacentric_height) = ship.rest()?;
    let [along, up, across] = frame.letters();
    writeln!(out, "Draft: {:.4} m at the deepest point{}", pose.draft, flooding(ship, &pose)?)?;
    if pose.heel.abs() < 45.0 * DEGREE && pose.trim.abs() < 45.0 * DEGREE {
        let level = frame.coordinate_in_file(1, -pose.height / cos(pose.heel) / cos(pose.trim));
        writeln!(out, "Waterline: {up} = {} in the file, amidships", length(level))?;
    }
    writeln!(out, "Trim: {} degrees (positive lifts the +{along} end)", degrees(pose.trim))?;
    let side = if frame.factors.z > 0.0 { '+' } else { '-' };
    writeln!(out, "Heel: {} degrees (positive lowers the {side}{across} side)", degrees(pose.heel))?;
    let warning = if metacentric_height > 0.0 {
        ""
    } else {
        " (unstable upright; lower the centre of mass with --center)"
    };
    Ok(writeln!(out, "Metacentric height: {metacentric_height:.4} m{warning}")?)
}

pub fn righting_arms(out: &mut impl Write, ship: &Ship) -> Result<()> {
    writeln!(out, "\n  heel (deg)   righting arm (m)   trim (deg)")?;
    for heel in (0..=90).step_by(5) {
        let pose = ship.heeled(f64::from(heel) * DEGREE)?;
        let (arm, trim) = (length(pose.righting_arm), degrees(pose.trim));
        writeln!(out, "{heel:12} {arm:>18} {trim:>12}{}", flooding(ship, &pose)?)?;
    }
    Ok(())
}

fn flooding(ship: &Ship, pose: &Pose) -> Result<&'static str> {
    Ok(if ship.floods(pose)? { " (the rim is under, so it floods)" } else { "" })
}

fn length(value: f64) -> String {
    format!("{:.4}", tidy(value, 1e-4))
}

fn degrees(radians: f64) -> String {
    format!("{:.2}", tidy(radians / DEGREE, 0.01))
}

/// So that a figure too small to print has no minus sign.
fn tidy(value: f64, least: f64) -> f64 {
    if value.abs() < least / 2.0 { 0.0 } else { value }
}
