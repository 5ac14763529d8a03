//! A world that holds one floater and its water.

use std::ffi::CStr;

use anyhow::Result;
use m3_water::*;
use mesh_tools::{
    subject::Subject,
    world::{World, check},
};

/// Long enough for water to come in over a rim that is barely under, s.
const STEP: f32 = 1.0;

pub struct Floater {
    world: World,
    id: m3FloaterId,
    /// Knows the hollows to be empty. Without it the library fills one whose rim is under.
    dry: m3FloaterMemory,
    pub hull: m3HullInfo,
}

impl Floater {
    pub fn new(subject: &Subject) -> Result<Self> {
        let world = World::new()?;
        let id = world.add_floater(subject, 0.0, m3DefaultFluidForcesDef())?;
        let hull = world.hull(id);
        let mut floater = Self { world, id, dry: m3FloaterMemory::default(), hull };
        // There is no water yet.
        floater.dry = floater.step(0.0, m3DefaultFloaterState().rotation, STEP)?.1;
        Ok(floater)
    }

    /// The most that it can displace, m3.
    pub fn capacity(&self) -> f64 {
        f64::from(self.hull.volume) + f64::from(self.hull.hollow_volume)
    }

    pub fn loading(&self, mass: Option<f64>, draft: Option<f64>, density: f64) -> Result<m3Loading> {
        self.world.loading(self.id, mass, draft, density)
    }

    /// Its surface is y = 0, and it stretches `far` every other way.
    pub fn add_water(&mut self, far: f64, density: f64) -> Result<()> {
        let mut def = m3DefaultWaterVolumeDef();
        def.bounds.lower_bound = m3Pos3 { x: -far, y: -far, z: -far };
        def.bounds.upper_bound = m3Pos3 { x: far, y: 0.0, z: far };
        def.density = density as f32;
        check(unsafe { m3CreateWaterVolume(self.world.raw(), &def, &mut m3WaterVolumeId::default()) })
    }

    /// With its hollows dry.
    pub fn forces(&self, height: f64, rotation: m3Quat) -> Result<m3FluidReport> {
        Ok(self.step(height, rotation, 0.0)?.0)
    }

    /// Whether water comes into a hollow.
    pub fn floods(&self, height: f64, rotation: m3Quat) -> Result<bool> {
        Ok(self.step(height, rotation, STEP)?.0.hull_volume < self.forces(height, rotation)?.hull_volume)
    }

    fn step(&self, height: f64, rotation: m3Quat, dt: f32) -> Result<(m3FluidReport, m3FloaterMemory)> {
        let mut state = m3DefaultFloaterState();
        state.floater = self.id;
        state.position.y = height;
        state.rotation = rotation;
        let mut report = m3FluidReport::default();
        let mut memory = self.dry;
        check(unsafe {
            m3World_ComputeFluidForces(self.world.raw(), &state, &mut memory, 1, dt, &mut report)
        })?;
        Ok((report, memory))
    }
}

pub fn simd_path() -> String {
    unsafe { CStr::from_ptr(m3GetSimdBackend()) }.to_string_lossy().into()
}
