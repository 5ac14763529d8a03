//! Floats a mesh file at a given mass, and prints its draft, trim, heel and righting arms.
//!
//!     scripts/run-example float_mesh boat.stl --mass 1200
//!
//! It moves nothing: with dt = 0, `m3World_ComputeFluidForces` says what the water would do at any pose.

#![deny(unsafe_code)]

#[allow(unsafe_code)]
mod floater;
mod hydrostatics;
mod report;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Result, ensure};
use gpoint::GPoint;
use m3_water::m3Vec3;
use mesh_tools::{options, subject::Subject};

use crate::{floater::Floater, hydrostatics::Ship};

fn main() -> ExitCode {
    let command = options::command("float_mesh", "8192").about(env!("CARGO_PKG_DESCRIPTION"));
    mesh_tools::run(command, |matches| run(&Subject::new(matches)?, &mut io::stdout()))
}

fn run(subject: &Subject, out: &mut impl Write) -> Result<()> {
    let Subject { mesh, frame, options } = subject;
    writeln!(out, "SIMD path: {}", floater::simd_path())?;
    let name = if options.file.is_some() { "" } else { "a Wigley hull of " };
    writeln!(out, "Mesh: {name}{} triangles", mesh.triangles.len())?;
    report::size(out, frame)?;
    let floater = Floater::new(subject)?;
    report::hull(out, &floater.hull)?;

    let (mass, center) = choose_load(&floater, subject)?;
    let ship = Ship::launch(floater, mass, center, options.density)?;
    report::load(out, mass, frame.to_file(center), options.density)?;
    report::rest(out, &ship, frame)?;
    report::righting_arms(out, &ship)
}

/// The mass and its centre. The library proposes whichever the user leaves out.
fn choose_load(floater: &Floater, Subject { frame, options, .. }: &Subject) -> Result<(f64, m3Vec3)> {
    let most = floater.capacity() * options.density;
    let mass = options.mass.unwrap_or_default();
    ensure!(
        mass < most,
        "it sinks: {} kg is more than the {} kg of water that the whole hull displaces; check --scale",
        GPoint(mass),
        GPoint(most)
    );
    let center = options.center.map(|center| frame.to_body(center));
    if let Some(load) = options.mass.zip(center) {
        return Ok(load);
    }
    let proposed = floater.loading(options.mass, options.draft, options.density)?;
    Ok((options.mass.unwrap_or(proposed.mass.into()), center.unwrap_or(proposed.center)))
}
