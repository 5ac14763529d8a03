//! The hull, loaded and afloat, in a frame with its bow toward +x and y up.

use anyhow::{Result, ensure};
use glam::{DQuat, DVec3};
use m3_water::{m3_vesselModel, m3DefaultFluidForcesDef, m3FloaterId, m3FluidForcesDef, m3Loading};
use mesh_tools::{
    mesh::Direction,
    subject::Subject,
    world::{GRAVITY, World},
};

use crate::basin::{Pose, Run};

/// A bow that is found within this angle of an axis of the file is on that axis, rad.
const SNAP: f64 = 0.05;

pub struct Vessel {
    /// It holds one body at a time, for each trial in turn.
    pub world: World,
    pub floater: m3FloaterId,
    pub loading: m3Loading,
    pub density: f64,
    /// In the subject's frame.
    pub bow: DVec3,
    pub rest: Pose,
    /// Of the waterline, m.
    pub length: f64,
    pub beam: f64,
    /// The x of the waterline's after end, and the z of its middle.
    pub stern: DVec3,
}

pub fn bare_hull() -> m3FluidForcesDef {
    m3FluidForcesDef { model: m3_vesselModel, ..m3DefaultFluidForcesDef() }
}

impl Vessel {
    pub fn new(subject: &Subject, bow: Option<Direction>) -> Result<Self> {
        let Subject { frame, options, .. } = subject;
        let world = World::new()?;
        let propose = |floater| world.loading(floater, options.mass, options.draft, options.density);
        let bow = match bow {
            Some(direction) => given_bow(subject, direction)?,
            None => {
                snapped(propose(world.add_floater(subject, 0.0, m3DefaultFluidForcesDef())?)?.forward.into())
            }
        };
        let yaw = libm::atan2(bow.z, bow.x);
        let floater = world.add_floater(subject, yaw, bare_hull())?;
        let mut loading = propose(floater)?;
        if let Some(center) = options.center {
            loading.center = (DQuat::from_rotation_y(yaw) * DVec3::from(frame.to_body(center))).into();
        }

        let hull = world.hull(floater);
        let size = DVec3::from(hull.upper_bound) - DVec3::from(hull.lower_bound);
        let rest = Pose { position: DVec3::NEG_Y * f64::from(loading.waterline), rotation: DQuat::IDENTITY };
        let density = options.density;
        let stern = DVec3::ZERO;
        Self { world, floater, loading, density, bow, rest, length: size.x, beam: size.z, stern }.settled()
    }

    /// The user's centre of mass may trim it or heel it.
    fn settled(self) -> Result<Self> {
        let mut run = Run::damped(&self)?;
        run.wait(30.0 * self.time_scale())?;
        let rest = run.pose();
        let waterline = run.waterline();
        drop(run);
        ensure!(!rest.is_capsized(), "it capsizes at rest; move --center, or leave it out");
        ensure!(!waterline.is_empty(), "it sinks at rest; move --center, or lighten it");
        let lower = waterline.iter().copied().fold(DVec3::INFINITY, DVec3::min);
        let upper = waterline.iter().copied().fold(DVec3::NEG_INFINITY, DVec3::max);
        let stern = DVec3::new(lower.x, 0.0, lower.z.midpoint(upper.z));
        Ok(Self { rest, length: upper.x - lower.x, beam: upper.z - lower.z, stern, ..self })
    }

    pub fn weight(&self) -> f64 {
        f64::from(self.loading.mass) * GRAVITY
    }

    /// sqrt(L / g), s. Trials are timed in it, so that a model and its ship take the same steps.
    pub fn time_scale(&self) -> f64 {
        (self.length / GRAVITY).sqrt()
    }

    pub fn speed_at(&self, froude_number: f64) -> f64 {
        froude_number * (GRAVITY * self.length).sqrt()
    }
}

fn given_bow(Subject { frame, .. }: &Subject, direction: Direction) -> Result<DVec3> {
    ensure!(
        direction.axis != frame.axes[1],
        "--bow must be level, but {} is the upright axis",
        frame.letters()[1]
    );
    let sign = if direction.is_negative { -1.0 } else { 1.0 };
    let along = DVec3::from(frame.axes.map(|axis| if axis == direction.axis { sign } else { 0.0 }));
    Ok(along * frame.factors.signum())
}

fn snapped(bow: DVec3) -> DVec3 {
    if bow.distance(bow.round()) < SNAP { bow.round() } else { bow }
}
