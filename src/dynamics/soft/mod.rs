//! Soft bodies: particles held together by position constraints (XPBD), moved after the rigid step.

#[cfg(feature = "built-in-world")]
mod carrier;
#[cfg(feature = "built-in-world")]
mod contact;
mod frame;
#[cfg(feature = "built-in-world")]
mod solver;

use glam::DVec3;
use serde::{Deserialize, Serialize};

pub use self::frame::{Frame, SoftMesh};
#[cfg(feature = "built-in-world")]
pub use self::solver::{Point, SoftSolver};
use super::Body;
use crate::base::{
    check::Check,
    error::{Error, Result, Rule},
    ids::{m3BodyId, m3SoftBodyId},
    limits::*,
    types::{cookie, m3Pos3},
};

const COOKIE: i32 = cookie::<m3SoftBodyDef>(9);
/// A lattice may start at the limit of positions, and reach past it.
const FARTHEST: f64 = 2.0 * M3_POSITION_LIMIT;

/// A lattice of particles: a rope if two of its counts are 1, a cloth if one is, and otherwise a closed jelly.
/// Start from `m3DefaultSoftBodyDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct m3SoftBodyDef {
    /// Of its lowest corner, m, within `M3_POSITION_LIMIT`; default 0.
    pub position: m3Pos3,
    /// Particles along x, 1 or more; default 4. In all there are at most `M3_MAX_SOFTBODY_PARTICLES`, and the
    /// one at (x, y, z) has the index x + countX * (y + countY * z).
    pub count_x: i32,
    /// Likewise along y; default 4.
    pub count_y: i32,
    /// Likewise along z; default 4.
    pub count_z: i32,
    /// Between neighbours, m, above 0 and at most `M3_LOCAL_LIMIT`; default 0.25.
    pub spacing: f32,
    /// kg, from `M3_MIN_MASS` to `M3_MASS_LIMIT`; default 0.1.
    pub particle_mass: f32,
    /// How far an edge gives, m/N, 0 or more; default 0, which is as stiff as the step allows.
    pub compliance: f32,
    /// How far particles keep from shapes, m, above 0 and at most `M3_LOCAL_LIMIT`; default 0.05.
    pub radius: f32,
    /// Scales its weight, and the buoyancy of a plain particle. Within `M3_RATIO_LIMIT`; default 1.
    pub gravity_scale: f32,
    /// Yours; default 0.
    pub user_data: u64,
    /// Of the edges that skip a particle and so resist folding, m/N. Default 0, which leaves them out.
    pub bend_compliance: f32,
    /// Inflates a closed body toward this many times its first volume, as far as its edges give. At most
    /// `M3_SOFTBODY_PRESSURE_LIMIT`; default 0, which is off.
    pub pressure: f32,
    /// How far a particle may stray from where it was created, m. Default 0, which is any distance.
    pub max_deviation: f32,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

impl Default for m3SoftBodyDef {
    fn default() -> Self {
        Self {
            position: m3Pos3::default(),
            count_x: 4,
            count_y: 4,
            count_z: 4,
            spacing: 0.25,
            particle_mass: 0.1,
            compliance: 0.0,
            radius: 0.05,
            gravity_scale: 1.0,
            user_data: 0,
            bend_compliance: 0.0,
            pressure: 0.0,
            max_deviation: 0.0,
            internal_value: COOKIE,
        }
    }
}

impl m3SoftBodyDef {
    fn counts(&self) -> [i32; 3] {
        [self.count_x, self.count_y, self.count_z]
    }

    fn validate(&self) -> Result {
        let (mass, masses) = (self.particle_mass, M3_MIN_MASS..=M3_MASS_LIMIT);
        let mass_rule = Rule::Between(M3_MIN_MASS.into(), M3_MASS_LIMIT.into());
        let total: f64 = self.counts().map(f64::from).iter().product();
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultSoftBodyDef")
            .position("position", self.position)
            .between("countX", self.count_x, 1, M3_MAX_SOFTBODY_PARTICLES)
            .between("countY", self.count_y, 1, M3_MAX_SOFTBODY_PARTICLES)
            .between("countZ", self.count_z, 1, M3_MAX_SOFTBODY_PARTICLES)
            .within("countX * countY * countZ", total, M3_MAX_SOFTBODY_PARTICLES)
            .positive("spacing", self.spacing, M3_LOCAL_LIMIT)
            .field("particleMass", mass.into(), mass_rule, mass > 0.0, masses.contains(&mass))
            .rate("compliance", self.compliance)
            .positive("radius", self.radius, M3_LOCAL_LIMIT)
            .within("gravityScale", self.gravity_scale, M3_RATIO_LIMIT)
            .rate("bendCompliance", self.bend_compliance)
            .between("pressure", self.pressure, 0.0, M3_SOFTBODY_PRESSURE_LIMIT)
            .rate("maxDeviation", self.max_deviation)
            .finish()
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Particle {
    pub position: DVec3,
    pub velocity: DVec3,
    pub pinned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Holder {
    /// With a point in its frame.
    Body(m3BodyId, DVec3),
    /// With one of its particles.
    Soft(m3SoftBodyId, u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Anchor {
    pub particle: u16,
    pub holder: Holder,
}

impl Anchor {
    fn ties_to_body(&self, particle: u16) -> bool {
        self.particle == particle && matches!(self.holder, Holder::Body(..))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SoftBody {
    pub def: m3SoftBodyDef,
    /// `None` for a lattice.
    pub mesh: Option<SoftMesh>,
    pub particles: Vec<Particle>,
    pub anchors: Vec<Anchor>,
    /// Follows from the def and the mesh.
    #[serde(skip)]
    pub frame: Frame,
}

impl SoftBody {
    pub fn new(def: m3SoftBodyDef, mesh: Option<SoftMesh>) -> Result<Self> {
        Check::new().also(def.validate()).also(mesh.as_ref().map_or(Ok(()), SoftMesh::validate)).finish()?;
        let frame =
            mesh.as_ref().map_or_else(|| Ok(Frame::of_lattice(&def)), |mesh| Frame::of_mesh(&def, mesh))?;
        Check::new()
            .require(def.pressure == 0.0 || frame.is_closed, "pressure needs a closed body")
            .finish()?;
        let at_rest = |&offset| Particle {
            position: DVec3::from(def.position) + offset,
            velocity: DVec3::ZERO,
            pinned: false,
        };
        Ok(Self {
            def,
            mesh,
            particles: frame.rest.iter().map(at_rest).collect(),
            anchors: Vec::new(),
            frame,
        })
    }

    /// Checks a record that was read back, all but its anchors' holders, and derives its frame.
    pub fn restore(&mut self) -> Result {
        self.frame = Self::new(self.def, self.mesh.clone())?.frame;
        let check = &mut Check::new();
        check
            .require(
                self.particles.len() == self.frame.rest.len(),
                "a soft body has the wrong number of particles",
            )
            .within("the number of anchors", self.anchors.len() as f64, M3_MAX_SOFTBODY_ANCHORS);
        for particle in &self.particles {
            check.vector("a particle's position", particle.position, FARTHEST);
            check.vector("a particle's velocity", particle.velocity, 2.0 * M3_SPEED_LIMIT);
        }
        self.anchors
            .iter()
            .fold(check, |check, anchor| check.also(self.index(anchor.particle.into()).map(drop)))
            .finish()
    }

    pub fn index(&self, particle: i32) -> Result<u16> {
        Check::new().domain("particle", particle, 0, self.particles.len() as i32 - 1).finish()?;
        Ok(particle as u16)
    }

    pub fn pin(&mut self, particle: u16) {
        self.anchors.retain(|anchor| !anchor.ties_to_body(particle));
        let particle = &mut self.particles[usize::from(particle)];
        (particle.pinned, particle.velocity) = (true, DVec3::ZERO);
    }

    pub fn release(&mut self, particle: u16) {
        self.anchors.retain(|anchor| anchor.particle != particle);
        self.particles[usize::from(particle)].pinned = false;
    }

    /// Takes the place of the particle's pin, or of its anchor on another body.
    pub fn anchor_to_body(&mut self, particle: u16, id: m3BodyId, body: &Body) -> Result {
        let offset = self.particles[usize::from(particle)].position - body.motion.position;
        let anchor = Anchor { particle, holder: Holder::Body(id, body.motion.rotation.conjugate() * offset) };
        match self.anchors.iter_mut().find(|old| old.ties_to_body(particle)) {
            Some(old) => *old = anchor,
            None => self.add_anchor(anchor)?,
        }
        self.particles[usize::from(particle)].pinned = false;
        Ok(())
    }

    pub fn add_anchor(&mut self, anchor: Anchor) -> Result {
        if !self.anchors.contains(&anchor) {
            if self.anchors.len() >= M3_MAX_SOFTBODY_ANCHORS as usize {
                return Err(
                    Error::limit("the soft body already has M3_MAX_SOFTBODY_ANCHORS anchors").excused()
                );
            }
            self.anchors.push(anchor);
        }
        Ok(())
    }
}
