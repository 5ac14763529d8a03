//! Runs one scene either way in: as bodies of an m3 world, or under a plain semi-implicit Euler host.
//! Unless a test says otherwise, y is up, g is 9.81, there is no air, and a step is 1/60 s.

#![allow(dead_code, reason = "each test binary uses a part of it")]

mod lines;
mod spec;

use std::{cell::Cell, ffi::CStr, ptr, sync::Mutex};

use glam::{DMat3, DQuat, DVec3, Vec3};
use m3_water::*;
pub use spec::*;

pub const G: f64 = 9.81;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Host,
    World,
}

pub const BOTH_WAYS: [Way; 2] = [Way::Host, Way::World];

pub fn last_error() -> String {
    unsafe { CStr::from_ptr(m3GetLastErrorMessage()) }.to_string_lossy().into_owned()
}

#[track_caller]
pub fn ok(result: m3Result) {
    assert_eq!(result, m3_success, "{}", last_error());
}

/// The choice holds for the whole process, so one test at a time makes it.
pub fn for_each_backend(mut check: impl FnMut(&CStr)) {
    static CHOOSING: Mutex<()> = Mutex::new(());
    let _turn = CHOOSING.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    for backend in [c"scalar", c"sse2", c"avx2", c"avx512", c"neon"] {
        match unsafe { m3SetSimdBackend(backend.as_ptr()) } {
            m3_success => check(backend),
            refusal => assert_eq!(refusal, m3_errorUnsupported),
        }
    }
    ok(unsafe { m3SetSimdBackend(ptr::null()) });
}

#[track_caller]
pub fn assert_near(found: impl Into<f64>, expected: f64, tolerance: f64, what: impl std::fmt::Debug) {
    let found = found.into();
    assert!(
        (found - expected).abs() <= tolerance,
        "{what:?}: {found} is not within {tolerance} of {expected}"
    );
}

/// Within a share of the expected value.
#[track_caller]
pub fn assert_share(found: impl Into<f64>, expected: f64, share: f64, what: impl std::fmt::Debug) {
    assert_near(found, expected, share * expected.abs(), what);
}

pub fn wide(vector: impl Into<DVec3>) -> DVec3 {
    vector.into()
}

pub fn xyz(x: f64, y: f64, z: f64) -> DVec3 {
    DVec3::new(x, y, z)
}

/// Where a body is and how it moves. The velocity is that of its centre of mass.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    pub position: DVec3,
    pub rotation: DQuat,
    pub velocity: DVec3,
    pub spin: DVec3,
}

impl Motion {
    /// Between its own y and the world's, in degrees.
    pub fn tilt(&self) -> f64 {
        (self.rotation * DVec3::Y).angle_between(DVec3::Y).to_degrees()
    }
}

pub struct Body {
    pub spec: Spec,
    pub floater: m3FloaterId,
    /// Null under a host.
    pub id: m3BodyId,
    pub memory: m3FloaterMemory,
    /// A force that is held until it is changed.
    pub push: DVec3,
    /// Whether a host tells the fluid call of the push.
    pub declares_push: bool,
    /// Mass at the centre of mass that a host does not tell the fluid call of.
    pub hidden_mass: f64,
    pub local_water: Option<m3LocalWater>,
    pub own_dry_region: m3DryRegionId,
    motion: Motion,
    report: m3FluidReport,
    controls: Vec<f32>,
    part_forces: Vec<m3Vec3>,
    flood_volumes: Vec<Cell<f32>>,
}

pub struct Sim {
    pub world: *mut m3World,
    pub way: Way,
    pub dt: f32,
    pub substeps: i32,
    pub bodies: Vec<Body>,
    pub lines: Vec<lines::Line>,
}

impl Drop for Sim {
    fn drop(&mut self) {
        unsafe { m3DestroyWorld(self.world) };
    }
}

impl Sim {
    /// With no water yet.
    pub fn new(way: Way) -> Self {
        let (mut def, mut world) = (m3DefaultWorldDef(), ptr::null_mut());
        def.gravity = xyz(0.0, -G, 0.0).into();
        def.shape_capacity = 2 * M3_MAX_HULL_PARTS;
        def.joint_capacity = 512;
        def.body_capacity = def.body_capacity.max(4096);
        unsafe {
            ok(m3CreateWorld(&def, &mut world));
            ok(m3World_SetAirDensity(world, 0.0));
        }
        Self { world, way, dt: 1.0 / 60.0, substeps: 1, bodies: Vec::new(), lines: Vec::new() }
    }

    /// With a wide, deep volume whose surface is y = 0.
    pub fn pool(way: Way) -> Self {
        let mut sim = Self::new(way);
        sim.add_pool(|_| {});
        sim
    }

    pub fn add_pool(&mut self, change: impl FnOnce(&mut m3WaterVolumeDef)) -> m3WaterVolumeId {
        let (mut def, mut id) = (m3DefaultWaterVolumeDef(), m3WaterVolumeId::default());
        def.bounds = bounds(DVec3::splat(-1e5), xyz(1e5, 0.0, 1e5));
        change(&mut def);
        ok(unsafe { m3CreateWaterVolume(self.world, &def, &mut id) });
        id
    }

    pub fn add_water(&mut self, change: impl FnOnce(&mut m3WaterDef)) -> m3WaterId {
        let (mut def, mut id) = (m3DefaultWaterDef(), m3WaterId::default());
        change(&mut def);
        ok(unsafe { m3CreateWater(self.world, &def, &mut id) });
        id
    }

    pub fn at_rate(mut self, hertz: f32) -> Self {
        self.dt = 1.0 / hertz;
        self
    }

    pub fn with_substeps(mut self, substeps: i32) -> Self {
        self.substeps = substeps;
        self
    }

    pub fn with_air(self) -> Self {
        ok(unsafe { m3World_SetAirDensity(self.world, 1.225) });
        self
    }

    pub fn with_gravity(self, gravity: DVec3) -> Self {
        unsafe { m3World_SetGravity(self.world, gravity.into()) };
        self
    }

    /// Returns the body's index.
    pub fn add(&mut self, spec: Spec) -> usize {
        self.add_like(usize::MAX, spec)
    }

    /// It shares the floater of the body `like`, if there is one yet.
    pub fn add_like(&mut self, like: usize, spec: Spec) -> usize {
        let floater =
            self.bodies.get(like).map_or_else(|| spec.create_floater(self.world), |body| body.floater);
        let id =
            if self.way == Way::World { spec.create_body(self.world, floater) } else { m3BodyId::default() };
        self.bodies.push(Body {
            floater,
            id,
            memory: m3FloaterMemory::default(),
            push: DVec3::ZERO,
            declares_push: true,
            hidden_mass: 0.0,
            local_water: None,
            own_dry_region: m3DryRegionId::default(),
            motion: spec.motion,
            report: m3FluidReport::default(),
            controls: Vec::new(),
            part_forces: vec![m3Vec3::default(); spec.lift_surfaces.len() + spec.thrusters.len()],
            flood_volumes: vec![Cell::new(0.0); spec.compartments.len()],
            spec,
        });
        self.bodies.len() - 1
    }

    pub fn motion(&self, index: usize) -> Motion {
        let (world, body) = (self.world, &self.bodies[index]);
        if self.way == Way::Host {
            return body.motion;
        }
        unsafe {
            Motion {
                position: m3Body_GetPosition(world, body.id).into(),
                rotation: m3Body_GetRotation(world, body.id).unit(),
                velocity: m3Body_GetLinearVelocity(world, body.id).into(),
                spin: m3Body_GetAngularVelocity(world, body.id).into(),
            }
        }
    }

    /// Of the last step.
    pub fn report(&self, index: usize) -> m3FluidReport {
        let body = &self.bodies[index];
        if self.way == Way::Host {
            body.report
        } else {
            unsafe { m3Body_GetFluidReport(self.world, body.id) }
        }
    }

    /// Of the last step: each lift surface, then each thruster.
    pub fn part_forces(&self, index: usize) -> Vec<DVec3> {
        let (body, mut forces) = (&self.bodies[index], self.bodies[index].part_forces.clone());
        if self.way == Way::World {
            let count = unsafe {
                m3Body_GetPartForces(self.world, body.id, forces.as_mut_ptr(), forces.len() as i32)
            };
            assert_eq!(count as usize, forces.len());
        }
        forces.into_iter().map(wide).collect()
    }

    pub fn set_velocity(&mut self, index: usize, velocity: DVec3) {
        self.bodies[index].motion.velocity = velocity;
        if self.way == Way::World {
            unsafe { m3Body_SetLinearVelocity(self.world, self.bodies[index].id, velocity.into()) };
        }
    }

    pub fn set_controls(&mut self, index: usize, controls: &[f32]) {
        self.bodies[index].controls = controls.to_vec();
        if self.way == Way::World {
            ok(unsafe {
                m3Body_SetControls(
                    self.world,
                    self.bodies[index].id,
                    controls.as_ptr(),
                    controls.len() as i32,
                )
            });
        }
    }

    /// The water in each compartment.
    pub fn aboard(&self, index: usize) -> Vec<f64> {
        let body = &self.bodies[index];
        let (kept, count) = (body.flood_volumes.as_ptr() as *mut f32, body.flood_volumes.len() as i32);
        if self.way == Way::World {
            assert_eq!(unsafe { m3Body_GetFloodVolumes(self.world, body.id, kept, count) }, count);
        }
        body.flood_volumes.iter().map(|volume| volume.get().into()).collect()
    }

    pub fn set_aboard(&mut self, index: usize, volumes: &[f32]) {
        let body = &mut self.bodies[index];
        body.flood_volumes = volumes.iter().copied().map(Cell::new).collect();
        if self.way == Way::World {
            ok(unsafe {
                m3Body_SetFloodVolumes(self.world, body.id, volumes.as_ptr(), volumes.len() as i32)
            });
        }
    }

    /// What a host would pass for the body now.
    pub fn state(&self, index: usize) -> m3FloaterState {
        let (body, motion, default) = (&self.bodies[index], self.motion(index), m3DefaultFloaterState());
        m3FloaterState {
            floater: body.floater,
            position: motion.position.into(),
            rotation: motion.rotation.as_quat().into(),
            linear_velocity: motion.velocity.into(),
            angular_velocity: motion.spin.into(),
            mass: body.spec.mass as f32,
            local_center: body.spec.center.into(),
            inertia: DMat3::from_diagonal(body.spec.moments()).as_mat3().into(),
            motion_locks: body.spec.locks,
            applied_force: if body.declares_push { body.push } else { DVec3::ZERO }.into(),
            substeps: self.substeps,
            controls: body.controls.as_ptr(),
            control_count: body.controls.len() as i32,
            flood_volumes: body.flood_volumes.as_ptr() as *mut f32,
            compartment_count: body.flood_volumes.len() as i32,
            own_dry_region: body.own_dry_region,
            local_water: body.local_water.unwrap_or(default.local_water),
            ..default
        }
    }

    /// The instantaneous forces on a state.
    pub fn what_if(&self, state: &m3FloaterState) -> m3FluidReport {
        let mut report = m3FluidReport::default();
        ok(unsafe { m3World_ComputeFluidForces(self.world, state, ptr::null_mut(), 1, 0.0, &mut report) });
        report
    }

    /// The instantaneous forces on a body that is not added.
    pub fn measure(&mut self, spec: Spec) -> m3FluidReport {
        let way = std::mem::replace(&mut self.way, Way::Host);
        let index = self.add(spec);
        let report = self.what_if(&self.state(index));
        ok(unsafe { m3DestroyFloater(self.world, self.bodies.remove(index).floater) });
        self.way = way;
        report
    }

    /// Whether a body of the world is awake, or a host would keep its own awake.
    pub fn is_awake(&self, index: usize) -> bool {
        let body = &self.bodies[index];
        if self.way == Way::Host {
            !body.report.can_sleep
        } else {
            unsafe { m3Body_IsAwake(self.world, body.id) }
        }
    }

    pub fn time(&self) -> f64 {
        unsafe { m3World_GetTime(self.world) }
    }

    pub fn step(&mut self) {
        for body in self.bodies.iter().filter(|body| self.way == Way::World && body.push != DVec3::ZERO) {
            unsafe { m3Body_ApplyForce(self.world, body.id, body.push.into()) };
        }
        ok(unsafe { m3World_Step(self.world, self.dt, self.substeps) });
        if self.way == Way::Host {
            self.place_boats();
            (0..self.bodies.len()).for_each(|index| self.compute_fluid_forces(index));
            self.make_wakes();
            self.add_line_forces();
            (0..self.bodies.len()).for_each(|index| self.move_hosted(index));
        }
    }

    pub fn states(&self) -> Vec<m3FloaterState> {
        (0..self.bodies.len()).map(|index| self.state(index)).collect()
    }

    fn place_boats(&self) {
        let states = self.states();
        let memories: Vec<_> = self.bodies.iter().map(|body| body.memory).collect();
        ok(unsafe {
            m3World_PlaceBoats(self.world, states.as_ptr(), memories.as_ptr(), states.len() as i32)
        });
    }

    /// Ends a host's step, whose calls were made elsewhere.
    pub fn move_by(&mut self, memories: Vec<m3FloaterMemory>, reports: Vec<m3FluidReport>) {
        for (index, records) in memories.into_iter().zip(reports).enumerate() {
            (self.bodies[index].memory, self.bodies[index].report) = records;
            self.move_hosted(index);
        }
    }

    fn make_wakes(&mut self) {
        let (states, count) = (self.states(), self.bodies.len() as i32);
        let (mut memories, reports): (Vec<_>, Vec<_>) =
            self.bodies.iter().map(|body| (body.memory, body.report)).unzip();
        ok(unsafe {
            m3World_MakeWakes(
                self.world,
                states.as_ptr(),
                memories.as_mut_ptr(),
                reports.as_ptr(),
                count,
                self.dt,
            )
        });
        self.bodies.iter_mut().zip(memories).for_each(|(body, memory)| body.memory = memory);
    }

    pub fn run(&mut self, seconds: f64) {
        self.watch(seconds, |_| {});
    }

    /// Calls `each` after every step.
    pub fn watch(&mut self, seconds: f64, mut each: impl FnMut(&mut Self)) {
        for _ in 0..(seconds / f64::from(self.dt)).round() as usize {
            self.step();
            each(self);
        }
    }

    fn compute_fluid_forces(&mut self, index: usize) {
        let mut state = self.state(index);
        let body = &mut self.bodies[index];
        (state.part_forces, state.part_capacity) =
            (body.part_forces.as_mut_ptr(), body.part_forces.len() as i32);
        ok(unsafe {
            m3World_ComputeFluidForces(self.world, &state, &mut body.memory, 1, self.dt, &mut body.report)
        });
    }

    fn move_hosted(&mut self, index: usize) {
        let gravity = wide(unsafe { m3World_GetGravity(self.world) });
        let body = &mut self.bodies[index];
        let (h, motion, spec) = (f64::from(self.dt) / f64::from(self.substeps), &mut body.motion, &body.spec);
        let free = spec.locks.axes().map(|is_locked| if is_locked { 0.0 } else { 1.0 });
        let acceleration = gravity + (wide(body.report.force) + body.push) / (spec.mass + body.hidden_mass);
        for _ in 0..self.substeps {
            let turning =
                motion.rotation * (motion.rotation.inverse() * wide(body.report.torque) / spec.moments());
            motion.velocity = (motion.velocity + acceleration * h) * DVec3::from_slice(&free);
            motion.spin = (motion.spin + turning * h) * DVec3::from_slice(&free[3..]);
            let center = motion.position + motion.rotation * spec.center + motion.velocity * h;
            motion.rotation = (DQuat::from_scaled_axis(motion.spin * h) * motion.rotation).normalize();
            motion.position = center - motion.rotation * spec.center;
        }
    }
}

pub fn bounds(lower: DVec3, upper: DVec3) -> m3WorldAabb {
    m3WorldAabb { lower_bound: lower.into(), upper_bound: upper.into() }
}

/// SplitMix64, so that a seed gives the same cases for ever.
pub struct Random(pub u64);

impl Random {
    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        least + (most - least) * ((mixed ^ mixed >> 31) >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Even in the logarithm.
    pub fn size(&mut self, least: f64, most: f64) -> f64 {
        libm::exp(self.between(libm::log(least), libm::log(most)))
    }

    pub fn vector(&mut self, most: f64) -> DVec3 {
        xyz(self.between(-most, most), self.between(-most, most), self.between(-most, most))
    }

    pub fn rotation(&mut self) -> DQuat {
        DQuat::from_vec4(self.vector(1.0).extend(self.between(-1.0, 1.0))).normalize()
    }
}

pub fn narrow(x: f32, y: f32, z: f32) -> m3Vec3 {
    Vec3::new(x, y, z).into()
}
