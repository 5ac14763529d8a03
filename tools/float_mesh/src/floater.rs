//! Every call of the library's C API: a world that holds one floater and its water.

use std::{
    ffi::{CStr, c_char},
    ptr,
};

use anyhow::{Result, ensure};
use m3_water::*;

use crate::{frame::Frame, mesh::Mesh, options::Options};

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
    pub fn new(mesh: &Mesh, frame: &Frame, options: &Options) -> Result<Self> {
        let indices = mesh.triangles.as_flattened();
        // A vertex that no face uses may be anywhere, so it stays at 0.
        let mut vertices = vec![m3Vec3::default(); mesh.vertices.len()];
        for &index in indices {
            vertices[index as usize] = frame.to_body(mesh.vertices[index as usize]);
        }
        let mut part = m3DefaultHullPart();
        part.r#type = m3_meshPart;
        part.vertices = vertices.as_ptr();
        part.vertex_count = vertices.len().try_into()?;
        part.indices = indices.as_ptr();
        part.triangle_count = mesh.triangles.len().try_into()?;

        let mut def = m3DefaultFloaterDef();
        def.parts = &part;
        def.part_count = 1;
        def.max_triangles = options.triangles;
        def.dry_cockpit = options.dry_cockpit.into();

        let world = World::new()?;
        let mut id = m3FloaterId::default();
        check(unsafe { m3CreateFloater(world.0, &def, &mut id) })?;
        let hull = unsafe { m3Floater_GetHullInfo(world.0, id) };
        let mut floater = Self { world, id, dry: m3FloaterMemory::default(), hull };
        // There is no water yet.
        floater.dry = floater.step(0.0, m3DefaultFloaterState().rotation, STEP)?.1;
        Ok(floater)
    }

    /// The most that it can displace, m3.
    pub fn capacity(&self) -> f64 {
        f64::from(self.hull.volume) + f64::from(self.hull.hollow_volume)
    }

    /// Its surface is y = 0, and it stretches `far` every other way.
    pub fn add_water(&mut self, far: f64, density: f64) -> Result<()> {
        let mut def = m3DefaultWaterVolumeDef();
        def.bounds.lower_bound = m3Pos3 { x: -far, y: -far, z: -far };
        def.bounds.upper_bound = m3Pos3 { x: far, y: 0.0, z: far };
        def.density = density as f32;
        check(unsafe { m3CreateWaterVolume(self.world.0, &def, &mut m3WaterVolumeId::default()) })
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
        check(unsafe { m3World_ComputeFluidForces(self.world.0, &state, &mut memory, 1, dt, &mut report) })?;
        Ok((report, memory))
    }
}

struct World(*mut m3World);

impl World {
    fn new() -> Result<Self> {
        let mut world = ptr::null_mut();
        check(unsafe { m3CreateWorld(&m3DefaultWorldDef(), &mut world) })?;
        Ok(Self(world))
    }
}

impl Drop for World {
    fn drop(&mut self) {
        unsafe { m3DestroyWorld(self.0) }
    }
}

pub fn simd_path() -> String {
    unsafe { copy_text(m3GetSimdBackend()) }
}

fn check(result: m3Result) -> Result<()> {
    ensure!(result == m3_success, unsafe { copy_text(m3GetLastErrorMessage()) });
    Ok(())
}

unsafe fn copy_text(text: *const c_char) -> String {
    unsafe { CStr::from_ptr(text) }.to_string_lossy().into()
}
