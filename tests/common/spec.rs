//! A body, described once for both ways in.

use glam::{DQuat, DVec3};
use m3_water::*;

use super::{Motion, narrow, ok, wide, xyz};

#[derive(Clone)]
pub struct Spec {
    pub parts: Vec<m3HullPart>,
    pub forces: m3FluidForcesDef,
    pub probes: Vec<m3BuoyancyProbe>,
    pub lift_surfaces: Vec<m3LiftSurface>,
    pub thrusters: Vec<m3Thruster>,
    pub compartments: Vec<m3Compartment>,
    pub openings: Vec<m3Opening>,
    pub pumps: Vec<m3Pump>,
    pub max_triangles: i32,
    pub mass: f64,
    /// The mass is spread as in a box of this full size about `center`, or as in a ball that fits it.
    pub size: DVec3,
    pub center: DVec3,
    pub is_ball: bool,
    pub motion: Motion,
    pub locks: m3MotionLocks,
    pub may_sleep: bool,
    /// Whether the hull is just the shape that has the mass, so a body of the world needs no floater.
    pub is_own_hull: bool,
    /// If a body of the world is to have a shape of this density for each part.
    pub shape_density: Option<f64>,
}

pub fn part(kind: m3HullPartType, change: impl FnOnce(&mut m3HullPart)) -> m3HullPart {
    let mut part = m3HullPart { r#type: kind, ..m3DefaultHullPart() };
    change(&mut part);
    part
}

pub fn box_part(size: DVec3) -> m3HullPart {
    part(m3_boxPart, |part| part.half_extents = (size / 2.0).into())
}

pub fn box_at(center: DVec3, size: DVec3) -> m3HullPart {
    m3HullPart { position: center.into(), ..box_part(size) }
}

/// Like a box or a capsule part.
pub fn add_shape(world: *mut m3World, body: m3BodyId, part: &m3HullPart, density: f64) -> m3ShapeId {
    let def = m3ShapeDef {
        density: density as f32,
        local_position: part.position,
        local_rotation: part.rotation,
        ..m3DefaultShapeDef()
    };
    let [point1, point2] = [-1.0, 1.0].map(|end| narrow(0.0, end * part.half_height, 0.0));
    let mut shape = m3ShapeId::default();
    ok(match part.r#type {
        m3_boxPart => unsafe { m3CreateBoxShape(world, body, &def, part.half_extents, &mut shape) },
        _ => unsafe {
            m3CreateCapsuleShape(
                world,
                body,
                &def,
                &m3Capsule { point1, point2, radius: part.radius },
                &mut shape,
            )
        },
    });
    shape
}

impl Spec {
    /// Any arrays that the parts point to must outlive the spec.
    pub fn of_parts(parts: Vec<m3HullPart>, size: DVec3, mass: f64) -> Self {
        Self {
            parts,
            forces: m3DefaultFluidForcesDef(),
            probes: Vec::new(),
            lift_surfaces: Vec::new(),
            thrusters: Vec::new(),
            compartments: Vec::new(),
            openings: Vec::new(),
            pumps: Vec::new(),
            max_triangles: 512,
            mass,
            size,
            center: DVec3::ZERO,
            is_ball: false,
            motion: Motion::default(),
            locks: m3MotionLocks::default(),
            may_sleep: false,
            is_own_hull: false,
            shape_density: None,
        }
    }

    pub fn cuboid(size: DVec3, mass: f64) -> Self {
        Self { is_own_hull: true, ..Self::of_parts(vec![box_part(size)], size, mass) }
    }

    /// Of boxes and capsules that do not overlap. A host takes its inertia as that of its bounds.
    pub fn of_shapes(parts: Vec<m3HullPart>, density: f64) -> Self {
        let volume_of = |part: &m3HullPart| match part.r#type {
            m3_boxPart => 8.0 * wide(part.half_extents).element_product(),
            _ => f64::from(
                std::f32::consts::PI
                    * part.radius
                    * part.radius
                    * (2.0 * part.half_height + part.radius * 4.0 / 3.0),
            ),
        };
        let volume: f64 = parts.iter().map(volume_of).sum();
        let center = parts.iter().map(|part| wide(part.position) * volume_of(part)).sum::<DVec3>() / volume;
        let reach = |part: &m3HullPart| (wide(part.position) - center).abs() + wide(part.half_extents);
        let size = 2.0 * parts.iter().map(reach).fold(DVec3::ZERO, DVec3::max);
        Self { center, shape_density: Some(density), ..Self::of_parts(parts, size, density * volume) }
    }

    pub fn cube(mass: f64) -> Self {
        Self::cuboid(DVec3::ONE, mass)
    }

    pub fn ball(radius: f64, mass: f64) -> Self {
        let parts = vec![part(m3_spherePart, |part| part.radius = radius as f32)];
        Self { is_ball: true, is_own_hull: true, ..Self::of_parts(parts, DVec3::splat(2.0 * radius), mass) }
    }

    /// Floats upright at a draft of 0.5, so with its origin on the surface.
    pub fn raft() -> Self {
        Self::cuboid(xyz(2.0, 1.0, 2.0), 2000.0)
    }

    /// Long along x. Floats upright at a draft of 0.5.
    pub fn barge() -> Self {
        Self::cuboid(xyz(4.0, 1.0, 2.0), 4000.0)
    }

    pub fn at(mut self, x: f64, y: f64, z: f64) -> Self {
        self.motion.position = xyz(x, y, z);
        self
    }

    pub fn turned(mut self, axis: DVec3, degrees: f64) -> Self {
        self.motion.rotation =
            DQuat::from_axis_angle(axis.normalize(), degrees.to_radians()) * self.motion.rotation;
        self
    }

    pub fn moving(mut self, velocity: DVec3, spin: DVec3) -> Self {
        (self.motion.velocity, self.motion.spin) = (velocity, spin);
        self
    }

    pub fn centered_on(self, center: DVec3) -> Self {
        Self { center, is_own_hull: false, ..self }
    }

    pub fn with(mut self, change: impl FnOnce(&mut m3FluidForcesDef)) -> Self {
        change(&mut self.forces);
        self
    }

    pub fn upright(mut self) -> Self {
        [self.locks.angular_x, self.locks.angular_y, self.locks.angular_z] = [true.into(); 3];
        self
    }

    /// Pressure drag alone, with the rotation locked.
    pub fn plain_drag(self) -> Self {
        self.upright().with(|forces| [forces.skin_drag, forces.wave_damping, forces.added_mass] = [0.0; 3])
    }

    pub fn sleepy(self) -> Self {
        Self { may_sleep: true, ..self }
    }

    pub fn volume_of_mass(&self) -> f64 {
        self.size.element_product() * if self.is_ball { std::f64::consts::PI / 6.0 } else { 1.0 }
    }

    pub fn moments(&self) -> DVec3 {
        let squares = self.size * self.size;
        (squares.element_sum() - squares) * self.mass / if self.is_ball { 20.0 } else { 12.0 }
    }

    /// Valid while the spec is.
    pub fn forces_def(&self) -> m3FluidForcesDef {
        let mut def = self.forces;
        (def.lift_surfaces, def.lift_surface_count) =
            (self.lift_surfaces.as_ptr(), self.lift_surfaces.len() as i32);
        (def.thrusters, def.thruster_count) = (self.thrusters.as_ptr(), self.thrusters.len() as i32);
        (def.compartments, def.compartment_count) =
            (self.compartments.as_ptr(), self.compartments.len() as i32);
        (def.openings, def.opening_count) = (self.openings.as_ptr(), self.openings.len() as i32);
        (def.pumps, def.pump_count) = (self.pumps.as_ptr(), self.pumps.len() as i32);
        if !self.probes.is_empty() {
            (def.probes.probes, def.probes.probe_count) = (self.probes.as_ptr(), self.probes.len() as i32);
        }
        def
    }

    pub fn create_floater(&self, world: *mut m3World) -> m3FloaterId {
        let def = m3FloaterDef {
            parts: self.parts.as_ptr(),
            part_count: self.parts.len() as i32,
            max_triangles: self.max_triangles,
            forces: self.forces_def(),
            ..m3DefaultFloaterDef()
        };
        let mut id = m3FloaterId::default();
        ok(unsafe { m3CreateFloater(world, &def, &mut id) });
        id
    }

    pub(super) fn create_body(&self, world: *mut m3World, floater: m3FloaterId) -> m3BodyId {
        let body_def = m3BodyDef {
            r#type: m3_dynamicBody,
            position: self.motion.position.into(),
            rotation: self.motion.rotation.as_quat().into(),
            linear_velocity: self.motion.velocity.into(),
            angular_velocity: self.motion.spin.into(),
            motion_locks: self.locks,
            enable_sleep: self.may_sleep.into(),
            ..m3DefaultBodyDef()
        };
        let density = (self.mass / self.volume_of_mass()) as f32;
        let shape_def = m3ShapeDef { density, local_position: self.center.into(), ..m3DefaultShapeDef() };
        let (mut body, mut shape) = (m3BodyId::default(), m3ShapeId::default());
        unsafe {
            ok(m3CreateBody(world, &body_def, &mut body));
            if let Some(density) = self.shape_density {
                self.parts.iter().for_each(|part| _ = add_shape(world, body, part, density));
                ok(m3Body_SetFluidForces(world, body, &self.forces_def()));
                return body;
            }
            ok(if self.is_ball {
                let sphere = m3Sphere { center: m3Vec3::default(), radius: self.size.x as f32 / 2.0 };
                m3CreateSphereShape(world, body, &shape_def, &sphere, &mut shape)
            } else {
                m3CreateBoxShape(world, body, &shape_def, (self.size / 2.0).into(), &mut shape)
            });
            ok(if self.is_own_hull && self.parts.len() == 1 && wide(self.parts[0].position) == DVec3::ZERO {
                m3Body_SetFluidForces(world, body, &self.forces_def())
            } else {
                m3Body_SetFloater(world, body, floater)
            });
        }
        body
    }
}
