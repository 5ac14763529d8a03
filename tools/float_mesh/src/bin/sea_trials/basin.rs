//! One run of the vessel, in endless deep water whose surface is y = 0. All the calls that move it are here.

use anyhow::Result;
use glam::{DQuat, DVec3};
use m3_water::*;
use mesh_tools::world::check;

use crate::{
    outfit::Outfit,
    vessel::{Vessel, bare_hull},
};

/// In each of the vessel's time scales. A boat of 7 m then steps at 60 Hz.
const STEPS: f64 = 50.0;

/// The motions that a run may hold still.
pub const SURGE: u8 = 1;
pub const SWAY: u8 = 2;
pub const ROLL: u8 = 4;
pub const YAW: u8 = 8;
pub const PITCH: u8 = 16;

#[derive(Clone, Copy)]
pub struct Pose {
    /// Of the body's origin.
    pub position: DVec3,
    pub rotation: DQuat,
}

/// Angles are in radians.
impl Pose {
    /// Bow up.
    pub fn trim(&self) -> f64 {
        libm::asin((self.rotation * DVec3::X).y.clamp(-1.0, 1.0))
    }

    /// With its +z side down.
    pub fn heel(&self) -> f64 {
        libm::atan2(-(self.rotation * DVec3::Z).y, (self.rotation * DVec3::Y).y)
    }

    /// From +x toward +z.
    pub fn heading(&self) -> f64 {
        let bow = self.rotation * DVec3::X;
        libm::atan2(bow.z, bow.x)
    }

    pub fn is_capsized(&self) -> bool {
        (self.rotation * DVec3::Y).y < 0.2
    }
}

pub struct Run<'a> {
    pub vessel: &'a Vessel,
    /// s.
    pub dt: f64,
    world: *mut m3World,
    water: m3WaterId,
    body: m3BodyId,
}

impl<'a> Run<'a> {
    /// The bare hull, let go at `pose`, with a sum of motions `held`.
    pub fn new(vessel: &'a Vessel, pose: Pose, held: u8) -> Result<Self> {
        let mut def = m3DefaultBodyDef();
        let locks = &mut def.motion_locks;
        [locks.linear_x, locks.linear_z, locks.angular_x, locks.angular_y, locks.angular_z] =
            [SURGE, SWAY, ROLL, YAW, PITCH].map(|motion| (held & motion != 0).into());
        Self::launch(vessel, pose, def, &bare_hull())
    }

    /// It comes to rest soon, and keeps its heading.
    pub fn damped(vessel: &'a Vessel) -> Result<Self> {
        let mut def = m3DefaultBodyDef();
        def.linear_damping = (1.0 / vessel.time_scale()) as f32;
        def.angular_damping = def.linear_damping;
        def.motion_locks.angular_y = true.into();
        Self::launch(vessel, vessel.rest, def, &bare_hull())
    }

    /// Free, with its propeller and rudder.
    pub fn fitted(vessel: &'a Vessel, outfit: &Outfit) -> Result<Self> {
        let foils = [outfit.rudder];
        let mut forces = bare_hull();
        forces.lift_surfaces = foils.as_ptr();
        forces.lift_surface_count = 1;
        forces.thrusters = &outfit.propeller;
        forces.thruster_count = 1;
        Self::launch(vessel, vessel.rest, m3DefaultBodyDef(), &forces)
    }

    fn launch(vessel: &'a Vessel, pose: Pose, mut def: m3BodyDef, forces: &m3FluidForcesDef) -> Result<Self> {
        let world = vessel.world.raw();
        let dt = vessel.time_scale() / STEPS;
        let mut run = Self { vessel, dt, world, water: m3WaterId::default(), body: m3BodyId::default() };
        let water = m3WaterDef { density: vessel.density as f32, ..m3DefaultWaterDef() };
        def.r#type = m3_dynamicBody;
        def.position = pose.position.into();
        def.rotation = pose.rotation.as_quat().into();
        def.enable_sleep = false.into();
        let (ballast, half) = ballast(&vessel.loading);
        unsafe {
            check(m3CreateWater(world, &water, &mut run.water))?;
            check(m3CreateBody(world, &def, &mut run.body))?;
            check(m3CreateBoxShape(world, run.body, &ballast, half.into(), &mut m3ShapeId::default()))?;
            check(m3Floater_SetFluidForces(world, vessel.floater, forces))?;
            check(m3Body_SetFloater(world, run.body, vessel.floater))?;
        }
        Ok(run)
    }

    pub fn step(&mut self) -> Result<()> {
        check(unsafe { m3World_Step(self.world, self.dt as f32, 4) })
    }

    pub fn steps_in(&self, seconds: f64) -> usize {
        (seconds / self.dt).round() as usize
    }

    pub fn wait(&mut self, seconds: f64) -> Result<()> {
        (0..self.steps_in(seconds)).try_for_each(|_| self.step())
    }

    /// A positive helm turns the bow toward +z.
    pub fn steer(&mut self, throttle: f64, helm: f64) -> Result<()> {
        let controls = [throttle as f32, helm.clamp(-1.0, 1.0) as f32];
        check(unsafe { m3Body_SetControls(self.world, self.body, controls.as_ptr(), 2) })
    }

    /// Along x at the centre of mass, for the next step, N.
    pub fn pull(&mut self, force: f64) {
        unsafe { m3Body_ApplyForce(self.world, self.body, (DVec3::X * force).into()) }
    }

    /// A sine from ahead.
    pub fn raise_wave(&mut self, amplitude: f64, wavelength: f64) -> Result<()> {
        let wave = m3Wave {
            direction: DVec3::NEG_X.into(),
            amplitude: amplitude as f32,
            wavelength: wavelength as f32,
            steepness: 0.0,
            phase: 0.0,
        };
        check(unsafe { m3Water_SetWaves(self.world, self.water, &wave, 1) })
    }

    pub fn pose(&self) -> Pose {
        let pose = unsafe { m3Body_GetTransform(self.world, self.body) };
        Pose { position: pose.p.into(), rotation: glam::Quat::from(pose.q).as_dquat() }
    }

    /// Of the centre of mass.
    pub fn center(&self) -> DVec3 {
        unsafe { m3Body_GetWorldCenterOfMass(self.world, self.body) }.into()
    }

    pub fn velocity(&self) -> DVec3 {
        unsafe { m3Body_GetLinearVelocity(self.world, self.body) }.into()
    }

    /// Over the water.
    pub fn speed(&self) -> f64 {
        self.velocity().with_y(0.0).length()
    }

    /// Toward +z, rad/s.
    pub fn rate_of_turn(&self) -> f64 {
        -f64::from(unsafe { m3Body_GetAngularVelocity(self.world, self.body) }.y)
    }

    /// Of water and air in the last step, along -x, N.
    pub fn resistance(&self) -> f64 {
        -f64::from(unsafe { m3Body_GetFluidReport(self.world, self.body) }.force.x)
    }

    /// Points of it, in the body's frame.
    pub fn waterline(&self) -> Vec<DVec3> {
        let count = unsafe { m3Body_GetWaterline(self.world, self.body, std::ptr::null_mut(), 0) };
        let mut segments = vec![m3WaterlineSegment::default(); count as usize];
        unsafe { m3Body_GetWaterline(self.world, self.body, segments.as_mut_ptr(), count) };
        let Pose { position, rotation } = self.pose();
        let points = segments.iter().flat_map(|segment| [segment.point1, segment.point2]);
        points.map(|point| rotation.inverse() * (DVec3::from(point) - position)).collect()
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        unsafe {
            m3DestroyBody(self.world, self.body);
            m3DestroyWater(self.world, self.water);
        }
    }
}

/// The box that has a loading's mass, centre and moments. Of half extents a, b and c, Ixx = m (b^2 + c^2) / 3.
fn ballast(loading: &m3Loading) -> (m3ShapeDef, DVec3) {
    let inertia = loading.inertia;
    let squares =
        glam::Vec3::new(inertia.cx.x, inertia.cy.y, inertia.cz.z).as_dvec3() / f64::from(loading.mass);
    let half = (3.0 * (squares.element_sum() / 2.0 - squares)).map(f64::sqrt);
    let mut def = m3DefaultShapeDef();
    def.local_position = loading.center;
    def.density = loading.mass / (8.0 * half.element_product()) as f32;
    (def, half)
}
