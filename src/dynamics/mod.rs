//! Rigid bodies, their shapes and joints. The only module that names Rapier.
//!
//! The records here are the truth. Every awake body first flies free, by `flight`. Those whose paths
//! come near another shape, or that have a joint, are built in Rapier from their records and solved there.
//! Sleepers never are.

mod advance;
mod body;
mod body_commands;
mod broad_phase;
mod character;
mod compare;
mod contacts;
mod continuous;
mod convex;
mod convex_query;
mod draw;
mod events;
mod extremes;
mod flight;
mod geometry;
mod hooks;
mod joint;
mod joint_commands;
mod joint_solver;
mod mass;
mod queries;
mod query_types;
mod refusals;
mod saved;
mod shape;
mod shape_commands;
mod sleep;
mod soft;
mod solver;
mod tuning;

use glam::DVec3;

pub(crate) use self::saved::SOLVER_EDITION;
use self::{advance::Passage, broad_phase::BroadPhase, solver::Solver};
pub use self::{
    advance::ShapeBoxes,
    body::*,
    body_commands::{BodyChange, BodyCommand},
    character::{Character, m3CharacterDef},
    compare::m3BodyDiff,
    contacts::m3ContactData,
    events::*,
    geometry::*,
    joint::*,
    joint_commands::{JointChange, JointCommand},
    query_types::*,
    shape::*,
    shape_commands::{ShapeChange, ShapeCommand},
    soft::{Anchor, Holder, Point, SoftBody, SoftMesh, SoftSolver, m3SoftBodyDef},
    tuning::Tuning,
};
use crate::base::{
    ids::{m3BodyId, m3JointId, m3ShapeId},
    pool::Pool,
};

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

    /// The dynamic bodies that touched this one in its last step, or are jointed to it. One may come up
    /// twice.
    pub fn partners(&self, id: m3BodyId) -> impl Iterator<Item = m3BodyId> + '_ {
        let body = &self.bodies[id];
        let touching = body.contacts.iter().map(|contact| contact.other);
        let jointed = body.joints.iter().map(move |&joint| self.joints[joint].other(id));
        touching.chain(jointed).filter(|&other| self.bodies.find(other).is_some_and(Body::is_simulated))
    }
}
