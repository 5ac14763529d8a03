//! A world that builds its scenes in few words.

#[path = "../common/basics.rs"]
mod basics;

use std::ptr;

pub use glam::{DQuat, DVec3, dvec3};
pub use m3_water::*;

pub use self::basics::*;

pub const DT: f32 = 1.0 / 60.0;
pub const G: f64 = 10.0;

pub struct Scene(pub *mut m3World);

impl Drop for Scene {
    fn drop(&mut self) {
        unsafe { m3DestroyWorld(self.0) };
    }
}

#[track_caller]
pub fn near(found: impl Into<f64>, expected: f64, tolerance: f64) {
    let found = found.into();
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

pub fn turn(scaled_axis: DVec3) -> m3Quat {
    DQuat::from_scaled_axis(scaled_axis).as_quat().into()
}

pub fn dynamic(position: m3Pos3) -> m3BodyDef {
    m3BodyDef { r#type: m3_dynamicBody, position, ..m3DefaultBodyDef() }
}

pub fn dense(density: f32) -> m3ShapeDef {
    m3ShapeDef { density, ..m3DefaultShapeDef() }
}

/// 200 m wide and 20 m deep, with its surface at y = 0.
pub fn pool() -> m3WaterVolumeDef {
    let bounds = m3WorldAabb { lower_bound: p(-100.0, -20.0, -100.0), upper_bound: p(100.0, 0.0, 100.0) };
    m3WaterVolumeDef { bounds, ..m3DefaultWaterVolumeDef() }
}

impl Scene {
    pub fn new() -> Self {
        Self::with(m3DefaultWorldDef())
    }

    pub fn weightless() -> Self {
        Self::with(m3WorldDef { gravity: m3Vec3::default(), ..m3DefaultWorldDef() })
    }

    pub fn with(def: m3WorldDef) -> Self {
        let mut world = ptr::null_mut();
        ok(unsafe { m3CreateWorld(&def, &mut world) });
        Self(world)
    }

    pub fn body(&self, def: m3BodyDef) -> m3BodyId {
        made(|out| unsafe { m3CreateBody(self.0, &def, out) })
    }

    pub fn fixed(&self, position: m3Pos3) -> m3BodyId {
        self.body(m3BodyDef { position, ..m3DefaultBodyDef() })
    }

    pub fn add_box(&self, body: m3BodyId, def: m3ShapeDef, half: m3Vec3) -> m3ShapeId {
        made(|out| unsafe { m3CreateBoxShape(self.0, body, &def, half, out) })
    }

    pub fn add_ball(&self, body: m3BodyId, def: m3ShapeDef, radius: f32) -> m3ShapeId {
        let sphere = m3Sphere { center: m3Vec3::default(), radius };
        made(|out| unsafe { m3CreateSphereShape(self.0, body, &def, &sphere, out) })
    }

    /// A cube of side 1.
    pub fn cube(&self, def: m3BodyDef, density: f32) -> m3BodyId {
        let body = self.body(def);
        self.add_box(body, dense(density), v(0.5, 0.5, 0.5));
        body
    }

    pub fn ball(&self, def: m3BodyDef, material: m3ShapeDef, radius: f32) -> m3BodyId {
        let body = self.body(def);
        self.add_ball(body, material, radius);
        body
    }

    /// A slab with its top at the height `y`.
    pub fn floor(&self, y: f64) -> m3ShapeId {
        self.add_box(self.fixed(p(0.0, y - 0.5, 0.0)), m3DefaultShapeDef(), v(50.0, 0.5, 50.0))
    }

    pub fn water(&self, def: m3WaterVolumeDef) -> m3WaterVolumeId {
        made(|out| unsafe { m3CreateWaterVolume(self.0, &def, out) })
    }

    #[track_caller]
    pub fn run(&self, steps: usize) {
        for _ in 0..steps {
            ok(unsafe { m3World_Step(self.0, DT, 4) });
        }
    }

    pub fn position(&self, body: m3BodyId) -> DVec3 {
        unsafe { m3Body_GetPosition(self.0, body) }.into()
    }

    pub fn rotation(&self, body: m3BodyId) -> DQuat {
        unsafe { m3Body_GetRotation(self.0, body) }.unit()
    }

    pub fn velocity(&self, body: m3BodyId) -> DVec3 {
        unsafe { m3Body_GetLinearVelocity(self.0, body) }.into()
    }

    pub fn spin(&self, body: m3BodyId) -> DVec3 {
        unsafe { m3Body_GetAngularVelocity(self.0, body) }.into()
    }

    pub fn inertia(&self, body: m3BodyId) -> glam::DMat3 {
        glam::Mat3::from(unsafe { m3Body_GetCentralInertia(self.0, body) }).as_dmat3()
    }

    pub fn awake(&self, body: m3BodyId) -> bool {
        unsafe { m3Body_IsAwake(self.0, body) }
    }

    /// An endless floor at y = 0.
    pub fn plane(&self) -> m3ShapeId {
        let ground = self.fixed(p(0.0, 0.0, 0.0));
        let plane = m3Plane { normal: v(0.0, 1.0, 0.0), offset: 0.0 };
        made(|out| unsafe { m3CreatePlaneShape(self.0, ground, &m3DefaultShapeDef(), &plane, out) })
    }

    /// The journal of some calls.
    pub fn record(&self, calls: impl FnOnce()) -> Vec<u8> {
        let mut tape = vec![0; 1 << 16];
        let mut size = 0;
        ok(unsafe { m3World_StartJournal(self.0, tape.as_mut_ptr().cast(), tape.len() as i64) });
        calls();
        ok(unsafe { m3World_StopJournal(self.0, &mut size) });
        tape.truncate(size as usize);
        tape
    }

    pub fn replay(&self, tape: &[u8]) -> m3Result {
        unsafe { m3World_ReplayJournal(self.0, tape.as_ptr().cast(), tape.len() as i64) }
    }

    /// A world of default capacities, restored from a snapshot of this one.
    pub fn twin(&self) -> Self {
        let twin = Self::new();
        let mut size = unsafe { m3World_GetSnapshotSize(self.0) };
        let mut bytes = vec![0_u8; size as usize];
        ok(unsafe { m3World_Snapshot(self.0, bytes.as_mut_ptr().cast(), size, &mut size) });
        ok(unsafe { m3World_Restore(twin.0, bytes.as_ptr().cast(), size) });
        twin
    }

    /// The code that a call is refused with, and the misuses that it counts.
    pub fn outcome<T>(&self, call: impl FnOnce() -> T) -> (m3Result, u64) {
        let before = self.counters().misuse_count;
        m3TakeLastError();
        call();
        (m3TakeLastError(), self.counters().misuse_count - before)
    }

    pub fn hash(&self) -> u64 {
        unsafe { m3World_Hash(self.0) }
    }

    pub fn counters(&self) -> m3Counters {
        unsafe { m3World_GetCounters(self.0) }
    }
}

/// The events of an array that the world owns.
pub fn listed<T: Copy>(events: *const T, count: i32) -> Vec<T> {
    (0..count as usize).map(|index| unsafe { *events.add(index) }).collect()
}
