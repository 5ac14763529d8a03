//! The mesh that the user asks about.

use anyhow::{Context, Result, ensure};
use clap::ArgMatches;
use gpoint::GPoint;
use m3_water::M3_LOCAL_LIMIT;

use crate::{frame::Frame, mesh::Mesh, options::Options, read, wigley};

pub struct Subject {
    pub mesh: Mesh,
    pub frame: Frame,
    pub options: Options,
}

impl Subject {
    pub fn new(matches: &ArgMatches) -> Result<Self> {
        let mut options = Options::new(matches);
        let mesh = choose_mesh(&mut options)?;
        let frame = Frame::new(&mesh, options.up.unwrap_or(mesh.up), options.scale);
        let size = frame.size.max_element();
        ensure!(
            size <= 2.0 * f64::from(M3_LOCAL_LIMIT),
            "the mesh is too large, at {} m; if it is in millimetres, add --scale 0.001",
            GPoint(size)
        );
        Ok(Self { mesh, frame, options })
    }
}

/// The Wigley hull brings its own defaults for the load.
fn choose_mesh(options: &mut Options) -> Result<Mesh> {
    if let Some(path) = &options.file {
        return read::file(path).with_context(|| path.display().to_string());
    }
    if options.draft.is_none() {
        options.mass.get_or_insert(options.density * wigley::DISPLACEMENT * libm::pow(options.scale, 3.0));
    }
    options.center.get_or_insert(wigley::CENTER_OF_MASS);
    Ok(wigley::hull())
}
