//! Rigid bodies, their shapes and joints. The only module that names Rapier.
//!
//! The records here are the truth. Every awake body first flies free, by `flight`. Those whose paths
//! come near another shape, or that have a joint, are built in Rapier from their records and solved there.
//! Sleepers never are.
//!
//! Without the feature `built-in-world` only the records are built, and `absent` stands for the rest.

mod body;
mod character;
mod commands;
mod compare;
mod contacts;
mod events;
mod geometry;
mod joint;
mod query_types;
mod records;
mod refusals;
mod shape;
mod soft;
mod tuning;

#[cfg(not(feature = "built-in-world"))]
mod absent;
#[cfg(feature = "built-in-world")]
mod advance;
#[cfg(feature = "built-in-world")]
mod body_commands;
#[cfg(feature = "built-in-world")]
mod broad_phase;
#[cfg(feature = "built-in-world")]
mod contact_solver;
#[cfg(feature = "built-in-world")]
mod continuous;
#[cfg(feature = "built-in-world")]
mod convex;
#[cfg(feature = "built-in-world")]
mod convex_query;
#[cfg(feature = "built-in-world")]
mod draw;
#[cfg(feature = "built-in-world")]
mod extremes;
#[cfg(feature = "built-in-world")]
mod flight;
#[cfg(feature = "built-in-world")]
mod hooks;
#[cfg(feature = "built-in-world")]
mod joint_commands;
#[cfg(feature = "built-in-world")]
mod joint_solver;
#[cfg(feature = "built-in-world")]
mod mass;
#[cfg(feature = "built-in-world")]
mod queries;
#[cfg(feature = "built-in-world")]
mod saved;
#[cfg(feature = "built-in-world")]
mod shape_commands;
#[cfg(feature = "built-in-world")]
mod sleep;
#[cfg(feature = "built-in-world")]
mod solid;
#[cfg(feature = "built-in-world")]
mod solver;
#[cfg(feature = "built-in-world")]
mod touches;

use glam::DVec3;

#[cfg(not(feature = "built-in-world"))]
pub use self::absent::ShapeBoxes;
#[cfg(not(feature = "built-in-world"))]
use self::absent::{BroadPhase, Passage, Solver};
#[cfg(feature = "built-in-world")]
use self::{advance::Passage, broad_phase::BroadPhase, solver::Solver};
#[cfg(feature = "built-in-world")]
pub use self::{
    advance::ShapeBoxes,
    soft::{Point, SoftSolver},
};
pub use self::{
    body::*,
    character::{Character, m3CharacterDef},
    commands::*,
    compare::m3BodyDiff,
    contacts::m3ContactData,
    events::*,
    geometry::*,
    joint::*,
    query_types::*,
    shape::*,
    soft::{Anchor, Holder, SoftBody, SoftMesh, m3SoftBodyDef},
    tuning::Tuning,
};
use crate::base::{
    error::{Error, Result, m3_errorUnsupported},
    flight::Motion,
    ids::{m3BodyId, m3JointId, m3ShapeId},
    pool::Pool,
};

/// Refuses what needs the built-in world, in a library that was built without it.
#[inline(always)]
pub fn require_built_in_world() -> Result {
    let message = "this library was built without the built-in world";
    if cfg!(feature = "built-in-world") { Ok(()) } else { Err(Error::new(m3_errorUnsupported, message)) }
}

/// The length of a step, its substeps and its gravity.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub dt: f64,
    pub substeps: u32,
    pub gravity: DVec3,
    /// How many steps came before it.
    pub index: u64,
}

/// A census, for the counters.
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    pub hulls: i32,
    pub meshes: i32,
    pub height_fields: i32,
    pub sensors: i32,
    /// Of the bodies that the last step moved.
    pub islands: i32,
}

pub struct Dynamics {
    pub bodies: Pool<m3BodyId, Body>,
    pub shapes: Pool<m3ShapeId, Shape>,
    pub joints: Pool<m3JointId, Joint>,
    pub tuning: Tuning,
    /// Each sensor with each shape inside it, in order.
    pub visits: Vec<ShapePair>,
    pub events: Events,
    pub census: Census,
    mesh_capacity: i32,
    broad_phase: BroadPhase,
    solver: Solver,
    /// The bodies that this step moves, by ascending slot.
    movers: Vec<m3BodyId>,
    /// One for each mover.
    passages: Vec<Passage>,
    /// Bodies that have woken and have yet to wake their neighbours.
    waking: Vec<m3BodyId>,
    /// Each pair of bodies that a line joins, both ways round, by the slot of the first. Set anew for each step.
    ties: Vec<[m3BodyId; 2]>,
}

impl Dynamics {
    pub fn new(bodies: i32, shapes: i32, meshes: i32, joints: i32, tuning: Tuning) -> Self {
        Self {
            bodies: Pool::new(bodies),
            shapes: Pool::new(shapes),
            joints: Pool::new(joints),
            tuning,
            visits: Vec::new(),
            events: Events::default(),
            census: Census::default(),
            mesh_capacity: meshes,
            broad_phase: BroadPhase::default(),
            solver: Solver::default(),
            movers: Vec::new(),
            passages: Vec::new(),
            waking: Vec::new(),
            ties: Vec::new(),
        }
    }

    pub fn rebuild_tree(&mut self) {
        self.broad_phase.rebuild();
    }

    /// The present motion of a joint's two bodies.
    pub fn ends_of(&self, joint: &Joint) -> [&Motion; 2] {
        joint.settings.bodies.map(|id| &self.bodies[id].motion)
    }

    /// The dynamic bodies that touched this one in its last step, or are jointed to it. One may come up
    /// twice.
    pub fn partners(&self, id: m3BodyId) -> impl Iterator<Item = m3BodyId> + '_ {
        let body = &self.bodies[id];
        let touching = body.contacts.iter().map(|contact| contact.other);
        let jointed = body.joints.iter().map(move |&joint| self.joints[joint].other(id));
        touching.chain(jointed).filter(|&other| self.bodies.find(other).is_some_and(Body::is_simulated))
    }
}
