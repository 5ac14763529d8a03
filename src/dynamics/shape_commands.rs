//! The commands on shapes.

use super::{
    Census, Dynamics, Geometry, Shape, ShapeChange, ShapeCommand, geometry::*, m3_staticBody, m3ShapeDef,
    mass,
};
use crate::base::{
    check::Check,
    error::{Error, Result},
    ids::{Id, RawId, m3BodyId, m3ShapeId},
};

impl Dynamics {
    #[inline(never)]
    pub fn apply_shape(&mut self, command: &ShapeCommand) -> Result<RawId> {
        match *command {
            ShapeCommand::Create(body, def, ref geometry) => {
                return Ok(self.create_shape(body, def, geometry)?.raw());
            }
            ShapeCommand::Destroy(id) => self.destroy_shape(id)?,
            ShapeCommand::Change(id, change) => self.change_shape(id, change)?,
        }
        Ok(RawId::default())
    }

    fn create_shape(&mut self, body_id: m3BodyId, def: m3ShapeDef, geometry: &Geometry) -> Result<m3ShapeId> {
        let body = self.bodies.get(body_id)?;
        let fits = body.kind == m3_staticBody || !geometry.is_static_only();
        Check::new().require(fits, "a mesh, a height field or a plane needs a static body").finish()?;
        let shape = Shape::new(body_id, def, geometry.clone())?;
        let weighed = self.weigh_adding(body, &shape)?;
        let census = self.census.with(&shape, 1);
        if census.meshes.max(census.height_fields) > self.mesh_capacity {
            return Err(Error::Full("mesh", self.mesh_capacity as usize));
        }
        let id = self.shapes.insert(shape)?;
        self.census = census;
        self.bodies[body_id].shapes.push(id);
        self.reshape_body(body_id, weighed);
        self.place_shape(id);
        if !self.bodies[body_id].is_dynamic() {
            self.wake_near(id);
        }
        Ok(id)
    }

    fn destroy_shape(&mut self, id: m3ShapeId) -> Result {
        let body_id = self.shapes.get(id)?.body;
        let body = &self.bodies[body_id];
        let others = body.shapes.iter().filter(|&&other| other != id).map(|&other| &self.shapes[other]);
        let weighed = mass::of_body(body.kind, others)?;
        self.wake_near(id);
        self.evict_shape(id);
        self.reshape_body(body_id, weighed);
        let shapes = &mut self.bodies[body_id].shapes;
        if let Some(index) = shapes.iter().rposition(|&other| other == id) {
            shapes.remove(index);
        }
        self.forget_shape(id)
    }

    /// The shape is already out of the solver and off its body.
    pub(super) fn forget_shape(&mut self, id: m3ShapeId) -> Result {
        self.census = self.census.with(&self.shapes.remove(id)?, -1);
        self.broad_phase.remove(id);
        Ok(())
    }

    fn change_shape(&mut self, id: m3ShapeId, change: ShapeChange) -> Result {
        let old = self.shapes.get(id)?.def;
        let mut def = old;
        match change {
            ShapeChange::Sphere(sphere) => return self.replace_geometry(id, Geometry::Sphere(sphere)),
            ShapeChange::Capsule(capsule) => return self.replace_geometry(id, Geometry::Capsule(capsule)),
            ShapeChange::Density(density) => def.density = density,
            ShapeChange::Filter { category, mask, group } => {
                (def.category_bits, def.mask_bits, def.group_index) = (category, mask, group);
            }
            ShapeChange::Friction(friction) => def.friction = friction,
            ShapeChange::Restitution(restitution) => def.restitution = restitution,
            ShapeChange::RollingResistance(resistance) => def.rolling_resistance = resistance,
            ShapeChange::SurfaceVelocity(velocity) => def.surface_velocity = velocity,
            ShapeChange::UserData(data) => def.user_data = data,
            ShapeChange::HitEvents(enabled) => def.enable_hit_events = enabled.into(),
            ShapeChange::PreSolveEvents(enabled) => def.enable_pre_solve_events = enabled.into(),
        }
        def.validate()?;
        let is_physical =
            def != old && !matches!(change, ShapeChange::UserData(_) | ShapeChange::HitEvents(_));
        let body_id = self.shapes[id].body;
        if def.density != old.density && self.bodies[body_id].is_dynamic() {
            let weighed = self.weigh_with(id, &Shape { def, ..self.shapes[id].clone() })?;
            self.bodies[body_id].set_mass(weighed);
        }
        self.shapes[id].def = def;
        if is_physical {
            self.evict_shape(id);
            self.place_shape(id);
            self.wake_near(id);
        }
        Ok(())
    }

    fn replace_geometry(&mut self, id: m3ShapeId, geometry: Geometry) -> Result {
        let old = &self.shapes[id];
        Check::new()
            .require(!old.geometry.is_static_only(), "a mesh, a height field or a plane cannot be reshaped")
            .finish()?;
        let shape = Shape::new(old.body, old.def, geometry)?;
        let weighed = self.weigh_with(id, &shape)?;
        self.census = self.census.with(old, -1).with(&shape, 1);
        self.wake_near(id);
        self.evict_shape(id);
        self.reshape_body(shape.body, weighed);
        self.shapes[id] = shape;
        self.place_shape(id);
        self.wake_near(id);
        Ok(())
    }

    fn weigh_with(&self, id: m3ShapeId, replacement: &Shape) -> Result<mass::Weighed> {
        let body = &self.bodies[replacement.body];
        let shapes =
            body.shapes.iter().map(|&other| if other == id { replacement } else { &self.shapes[other] });
        mass::of_body(body.kind, shapes)
    }

    fn reshape_body(&mut self, id: m3BodyId, weighed: mass::Weighed) {
        let body = &mut self.bodies[id];
        body.set_mass(weighed);
        body.shape_revision = body.shape_revision.wrapping_add(1);
        if body.kind != m3_staticBody {
            self.evict(id);
            self.wake(id);
        }
    }

    /// Tells the broad phase where the shape is now. A static one also joins the queue for the solver.
    pub(super) fn place_shape(&mut self, id: m3ShapeId) {
        let shape = &self.shapes[id];
        let body = &self.bodies[shape.body];
        self.broad_phase.remove(id);
        if body.enabled {
            self.broad_phase.insert(id, shape, body);
            if body.kind == m3_staticBody {
                self.solver.queue_static(id, &self.shapes);
            }
        }
    }
}

impl Census {
    pub(super) fn with(mut self, shape: &Shape, change: i32) -> Self {
        match shape.geometry.shape_type() {
            m3_hullShape => self.hulls += change,
            m3_meshShape => self.meshes += change,
            m3_heightFieldShape => self.height_fields += change,
            _ => {}
        }
        self.sensors += change * i32::from(shape.def.is_sensor.get());
        self
    }
}
