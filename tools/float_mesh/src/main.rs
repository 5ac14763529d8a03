//! Floats a mesh file at a given mass, and prints its draft, trim, heel and righting arms.
//!
//!     scripts/run-example float_mesh boat.stl --mass 1200
//!
//! It moves nothing: with dt = 0, `m3World_ComputeFluidForces` says what the water would do at any pose.

#![deny(unsafe_code)]

#[allow(unsafe_code)]
mod floater;
mod frame;
mod hydrostatics;
mod mesh;
mod options;
mod read;
mod report;
mod wigley;

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use gpoint::GPoint;
use m3_water::M3_LOCAL_LIMIT;

use crate::{floater::Floater, frame::Frame, hydrostatics::Ship, mesh::Mesh, options::Options};

fn main() -> ExitCode {
    let options = match Options::parse() {
        Ok(options) => options,
        Err(message) => {
            _ = message.print();
            return ExitCode::from(u8::from(message.use_stderr()));
        }
    };
    let Err(error) = run(options, &mut io::stdout()) else { return ExitCode::SUCCESS };
    // A reader such as `head` may have had enough.
    if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) {
        eprintln!("float_mesh: {error:#}");
    }
    ExitCode::FAILURE
}

fn run(mut options: Options, out: &mut impl Write) -> Result<()> {
    let mesh = choose_mesh(&mut options)?;
    writeln!(out, "SIMD path: {}", floater::simd_path())?;
    let name = if options.file.is_some() { "" } else { "a Wigley hull of " };
    writeln!(out, "Mesh: {name}{} triangles", mesh.triangles.len())?;

    let frame = Frame::new(&mesh, options.up.unwrap_or(mesh.up), options.scale);
    report::size(out, &frame)?;
    ensure!(
        frame.size.max_element() <= 2.0 * f64::from(M3_LOCAL_LIMIT),
        "the mesh is too large; if it is in millimetres, add --scale 0.001"
    );
    let floater = Floater::new(&mesh, &frame, &options)?;
    report::hull(out, &floater.hull)?;

    let mass = choose_mass(&floater, &options)?;
    let center = options.center.map_or(floater.hull.center, |center| frame.to_body(center));
    let ship = Ship::launch(floater, mass, center, options.density)?;
    report::load(out, mass, frame.to_file(center), options.density)?;
    report::rest(out, &ship, &frame)?;
    report::righting_arms(out, &ship)
}

/// The Wigley hull brings its own defaults for the load.
fn choose_mesh(options: &mut Options) -> Result<Mesh> {
    if let Some(path) = &options.file {
        return read::file(path).with_context(|| path.display().to_string());
    }
    options.mass.get_or_insert(options.density * wigley::DISPLACEMENT * libm::pow(options.scale, 3.0));
    options.center.get_or_insert(wigley::CENTER_OF_MASS);
    Ok(wigley::hull())
}

fn choose_mass(floater: &Floater, options: &Options) -> Result<f64> {
    let most = floater.capacity() * options.density;
    let mass = options.mass.unwrap_or(most / 2.0);
    ensure!(
        mass < most,
        "it sinks: {} kg is more than the {} kg of water that the whole hull displaces; check --scale",
        GPoint(mass),
        GPoint(most)
    );
    Ok(mass)
}
