//! Restoring the records, the checks on them, and the solver's caches.

use glam::DVec3;
use rapier3d_f64::prelude::{ColliderHandle, ImpulseJointHandle, PhysicsWorld, RigidBodyHandle};
use serde::{Deserialize, Serialize};

use super::{Body, Dynamics, Geometry, Joint, Shape, body::*, hooks, mass, records::Records, solver::Twin};
use crate::base::{
    check::Check,
    error::{Error, Result},
    ids::{Id, m3BodyId},
    limits::{M3_MAX_BODY_NAME_BYTES, M3_POSITION_LIMIT, M3_TARGET_REACH_LIMIT},
};

/// Names the encoding of `SolverCache`. A cache of another edition is left out of a restore.
const SOLVER_EDITION: &str = "rapier3d-f64 0.36.1, layout 1";

/// A body may move on from the farthest place where it can be put, m.
const DRIFT_LIMIT: f64 = 1e3 * M3_POSITION_LIMIT;
/// Impulses and forces add up between steps, and only a step caps them.
const SUM_LIMIT: f64 = 1e60;

/// Rapier as its last step left it, and the twin of each live record, by ascending slot.
#[derive(Serialize, Deserialize)]
struct SolverCache<R> {
    rapier: R,
    bodies: Vec<Option<RigidBodyHandle>>,
    shapes: Vec<Option<ColliderHandle>>,
    joints: Vec<[Option<ImpulseJointHandle>; 2]>,
    engaged: Vec<m3BodyId>,
    retired: Vec<Twin>,
}

impl Dynamics {
    /// With its edition.
    pub fn solver_cache(&self) -> Option<impl Serialize> {
        let cache = SolverCache {
            rapier: &*self.solver.rapier,
            bodies: self.bodies.iter().map(|(_, body)| body.handle).collect(),
            shapes: self.shapes.iter().map(|(_, shape)| shape.handle).collect(),
            joints: self.joints.iter().map(|(_, joint)| joint.handles).collect(),
            engaged: self.solver.engaged.clone(),
            retired: self.solver.retired.clone(),
        };
        Some((SOLVER_EDITION, cache))
    }

    /// Fills empty dynamics from saved records. `like` lends the solids of shapes that have not changed.
    pub fn restore(&mut self, records: Records<'_>, like: &Self) -> Result {
        self.take_records(records)?;
        self.check_links()?;
        self.joints.iter().try_for_each(|(_, joint)| joint.validate())?;
        self.build_solids(like)?;
        for (_, body) in self.bodies.iter_mut() {
            body.validate()?;
            body.set_mass(mass::of_body(body.kind, body.shapes.iter().map(|&shape| &self.shapes[shape]))?);
        }
        let shapes: Vec<_> = self.shapes.iter().map(|(id, _)| id).collect();
        shapes.into_iter().for_each(|shape| self.place_shape(shape));
        Ok(())
    }

    /// Each body lists its own shapes and joints, once each, and no others.
    fn check_links(&self) -> Result {
        let (mut shapes, mut joints) = (Vec::new(), Vec::new());
        for (id, body) in self.bodies.iter() {
            shapes.extend(body.shapes.iter().map(|&shape| link(shape, id)));
            joints.extend(body.joints.iter().map(|&joint| link(joint, id)));
        }
        let of_shapes = self.shapes.iter().map(|(id, shape)| link(id, shape.body));
        let of_joints =
            self.joints.iter().flat_map(|(id, joint)| joint.settings.bodies.map(|end| link(id, end)));
        Check::new()
            .require(sorted(shapes) == sorted(of_shapes.collect()), "the bodies and the shapes disagree")
            .require(sorted(joints) == sorted(of_joints.collect()), "the bodies and the joints disagree")
            .require(
                self.bodies.iter().all(|(id, body)| self.owns_contacts(id, body)),
                "a contact is misplaced",
            )
            .finish()
    }

    /// A contact outlives its shapes until the next step.
    fn owns_contacts(&self, id: m3BodyId, body: &Body) -> bool {
        body.contacts.iter().all(|contact| {
            match [contact.data.shape_id_a, contact.data.shape_id_b].map(|shape| self.shapes.find(shape)) {
                [Some(a), Some(b)] => [(a.body, b.body), (b.body, a.body)].contains(&(id, contact.other)),
                _ => true,
            }
        })
    }

    fn build_solids(&mut self, like: &Self) -> Result {
        for (id, shape) in self.shapes.iter_mut() {
            let fits = self.bodies[shape.body].kind == m3_staticBody || !shape.geometry.is_static_only();
            self.census = self.census.with(shape, 1);
            Check::new()
                .require(fits, "a mesh, a height field or a plane needs a static body")
                .require(
                    self.census.meshes.max(self.census.height_fields) <= self.mesh_capacity,
                    "too many meshes",
                )
                .also(shape.def.validate())
                .finish()?;
            match like.shapes.find(id).filter(|old| old.shares_solid_with(shape)) {
                Some(old) => shape.solid = old.solid.clone(),
                None => *shape = Shape::new(shape.body, shape.def, shape.geometry.clone())?,
            }
        }
        Ok(())
    }

    /// Call it after `restore`. It checks that the cache is of these records, not what Rapier keeps to itself.
    pub fn restore_solver(&mut self, payload: &[u8]) -> Result {
        let Ok((SOLVER_EDITION, cache)) = postcard::take_from_bytes::<&str>(payload) else { return Ok(()) };
        let Ok((cache, [])) = postcard::take_from_bytes::<SolverCache<Box<PhysicsWorld>>>(cache) else {
            return Err(Error::invalid("the solver's section is malformed"));
        };
        let SolverCache { rapier, bodies, shapes, joints, engaged, retired } = cache;
        let is_of = |handle, id| rapier.colliders.get(handle).is_some_and(|twin| hooks::shape_of(twin) == id);
        let fits = [bodies.len(), shapes.len(), joints.len()]
            == [self.bodies.len(), self.shapes.len(), self.joints.len()]
            && bodies.iter().flatten().all(|&handle| rapier.bodies.contains(handle))
            && self
                .shapes
                .iter()
                .zip(&shapes)
                .all(|((id, _), twin)| twin.is_none_or(|handle| is_of(handle, id)));
        if !fits {
            return Err(Error::invalid("the solver's section is not of these bodies"));
        }
        self.bodies.iter_mut().zip(bodies).for_each(|((_, body), handle)| body.handle = handle);
        self.shapes.iter_mut().zip(shapes).for_each(|((_, shape), handle)| shape.handle = handle);
        self.joints.iter_mut().zip(joints).for_each(|((_, joint), handles)| joint.handles = handles);
        (self.solver.rapier, self.solver.engaged, self.solver.retired) = (rapier, engaged, retired);
        Ok(())
    }
}

fn link(part: impl Id, body: m3BodyId) -> [u32; 4] {
    bytemuck::cast([part.raw(), body.raw()])
}

fn sorted(mut links: Vec<[u32; 4]>) -> Vec<[u32; 4]> {
    links.sort_unstable();
    links
}

impl Body {
    fn validate(&self) -> Result {
        let (motion, check) = (&self.motion, &mut Check::new());
        if let Some(target) = &self.target {
            check
                .require(self.kind == m3_kinematicBody, "only a kinematic body takes a target")
                .vector("the way to a target", DVec3::from(target.p) - motion.position, M3_TARGET_REACH_LIMIT)
                .rotation("a target's rotation", target.q);
        }
        check
            .domain("a body's type", self.kind, m3_staticBody, m3_dynamicBody)
            .also(self.settings.validate())
            .vector("a body's position", motion.position, DRIFT_LIMIT)
            .require(motion.rotation.is_normalized(), "a body's rotation is not of length 1")
            .vector("a body's velocity", motion.velocity, SUM_LIMIT)
            .vector("a body's spin", motion.spin, SUM_LIMIT)
            .vector("an applied force", self.applied.force, SUM_LIMIT)
            .vector("an applied torque", self.applied.torque, SUM_LIMIT)
            .rate("a sleep timer", self.sleep_timer)
            .require(self.kind != m3_staticBody || motion.is_still(), "a static body cannot have a velocity")
            .require(self.is_dynamic() || !self.asleep, "only a dynamic body can sleep")
            .require(self.is_dynamic() || self.contacts.is_empty(), "only a dynamic body lists contacts")
            .between("the length of a name", self.name.len() as f64, 0.0, M3_MAX_BODY_NAME_BYTES.into())
            .finish()
    }
}

impl Joint {
    fn validate(&self) -> Result {
        Check::new()
            .also(self.settings.validate())
            .vector("a joint's anchor", self.anchors[0], 4.0 * DRIFT_LIMIT)
            .vector("a joint's anchor", self.anchors[1], 4.0 * DRIFT_LIMIT)
            .require(
                self.frames.iter().all(|frame| frame.is_normalized()),
                "a joint's frame is not of length 1",
            )
            .rate("a joint's force", self.force)
            .rate("a joint's torque", self.torque)
            .finish()
    }
}

impl Shape {
    /// Bit for bit. A ball or a box is quicker to build than to compare.
    fn shares_solid_with(&self, other: &Self) -> bool {
        let encode = |shape: &Self| {
            postcard::to_stdvec(&(shape.def.local_position, shape.def.local_rotation, &shape.geometry)).ok()
        };
        !matches!(self.geometry, Geometry::Sphere(_) | Geometry::Capsule(_) | Geometry::Box(_))
            && encode(self) == encode(other)
    }
}
