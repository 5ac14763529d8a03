//! What `float_mesh` and `sea_trials` share: the command line, the mesh readers, and a world to put the mesh in.

#![deny(unsafe_code)]

pub mod frame;
pub mod mesh;
pub mod options;
mod read;
pub mod subject;
mod wigley;
#[allow(unsafe_code)]
pub mod world;

use std::{
    io::{self, ErrorKind},
    process::ExitCode,
};

use anyhow::Result;
use clap::{ArgMatches, Command};

/// Parses the command line, runs the program, and prints the cause of a failure.
pub fn run(command: Command, program: impl FnOnce(&ArgMatches) -> Result<()>) -> ExitCode {
    let name = command.get_name().to_owned();
    let matches = match command.try_get_matches() {
        Ok(matches) => matches,
        Err(message) => {
            _ = message.print();
            return ExitCode::from(u8::from(message.use_stderr()));
        }
    };
    let Err(error) = program(&matches) else { return ExitCode::SUCCESS };
    // A reader such as `head` may have had enough.
    if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) {
        eprintln!("{name}: {error:#}");
    }
    ExitCode::FAILURE
}
