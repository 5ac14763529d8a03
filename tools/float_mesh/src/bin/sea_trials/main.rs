//! Fits a mesh with a propeller and a rudder, and takes it on trials. See docs/sea-trials.md.
//!
//!     scripts/run-example sea_trials boat.obj --mass 1200 --thrust 4000

#![deny(unsafe_code)]

#[allow(unsafe_code)]
mod basin;
mod chart;
mod manoeuvres;
mod outfit;
mod report;
mod seakeeping;
mod towing;
mod vessel;

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use mesh_tools::{
    options::{self, direction, number, option},
    subject::Subject,
};

use crate::{outfit::Outfit, vessel::Vessel};

/// Of the weight. It drives a displacement hull at about its hull speed.
const DEFAULT_THRUST: f64 = 0.05;

fn main() -> ExitCode {
    let arguments = [
        number("thrust", "N").help("the propeller's pull at rest; default a twentieth of the weight"),
        number("pitch-speed", "M/S")
            .help("where its thrust falls to 0; default: so that half is left at top speed"),
        option("bow", "AXIS")
            .value_parser(direction)
            .help("x, y, z, -x, -y or -z; default the finer end of the wet hull"),
        option("svg", "FILE")
            .value_parser(value_parser!(PathBuf))
            .help("where to draw the curves; default sea_trials.svg, or nowhere with --csv"),
        Arg::new("csv")
            .long("csv")
            .action(ArgAction::SetTrue)
            .help("print the curves in place of the report"),
    ];
    let command = options::command("sea_trials", "512")
        .about("Measures a hull's speed, stopping, turning and motions in waves")
        .args(arguments);
    mesh_tools::run(command, run)
}

fn run(matches: &ArgMatches) -> Result<()> {
    let is_csv = matches.get_flag("csv");
    let out: &mut dyn Write = if is_csv { &mut io::sink() } else { &mut io::stdout() };
    let subject = Subject::new(matches)?;
    let vessel = Vessel::new(&subject, matches.get_one("bow").copied())?;
    report::vessel(out, &vessel, &subject.frame)?;

    let thrust = matches.get_one("thrust").copied().unwrap_or(DEFAULT_THRUST * vessel.weight());
    let pitch_speed = match matches.get_one("pitch-speed") {
        Some(&speed) => speed,
        None => 2.0 * towing::speed_under(&vessel, thrust / 2.0)?,
    };
    let outfit = Outfit::new(&vessel, thrust, pitch_speed);
    report::outfit(out, &outfit)?;

    let (approach, stop) = manoeuvres::crash_stop(&vessel, &outfit)?;
    report::top_speed(out, &vessel, &approach)?;
    report::stop(out, &vessel, stop)?;
    report::turns(out, &vessel, &manoeuvres::turns(&vessel, &outfit)?)?;
    report::decay(out, "Heave", seakeeping::heave_decay(&vessel)?)?;
    report::decay(out, "Roll", seakeeping::roll_decay(&vessel)?)?;

    // Past the top speed, to show what more thrust would bring.
    let fastest = (1.25 * approach.speed).max(vessel.speed_at(0.5));
    let charts = chart::charts(&towing::curve(&vessel, fastest)?, &seakeeping::responses(&vessel)?);
    let default = (!is_csv).then(|| PathBuf::from("sea_trials.svg"));
    if let Some(path) = matches.get_one("svg").or(default.as_ref()) {
        fs::write(path, chart::svg(&charts)).with_context(|| path.display().to_string())?;
        writeln!(out, "Curves: {}", path.display())?;
    }
    if is_csv {
        io::stdout().write_all(chart::csv(&charts).as_bytes())?;
    }
    Ok(())
}
