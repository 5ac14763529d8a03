//! A world of the library's C API, and the calls that make a floater of a mesh.

use std::{ffi::CStr, ptr};

use anyhow::{Context, Result, ensure};
use glam::DQuat;
use m3_water::*;

use crate::subject::Subject;

/// Along -y, m/s2.
pub const GRAVITY: f64 = 9.81;

pub struct World(*mut m3World);

impl World {
    pub fn new() -> Result<Self> {
        let mut def = m3DefaultWorldDef();
        def.gravity.y = -GRAVITY as f32;
        let mut world = ptr::null_mut();
        check(unsafe { m3CreateWorld(&def, &mut world) })?;
        Ok(Self(world))
    }

    pub fn raw(&self) -> *mut m3World {
        self.0
    }

    /// In the subject's frame, turned by `yaw` radians about y.
    pub fn add_floater(&self, subject: &Subject, yaw: f64, forces: m3FluidForcesDef) -> Result<m3FloaterId> {
        let Subject { mesh, frame, options } = subject;
        let indices = mesh.triangles.as_flattened();
        // A vertex that no face uses may be anywhere, so it stays at 0.
        let mut vertices = vec![m3Vec3::default(); mesh.vertices.len()];
        for &index in indices {
            vertices[index as usize] = frame.to_body(mesh.vertices[index as usize]);
        }
        let mut part = m3DefaultHullPart();
        part.r#type = m3_meshPart;
        part.rotation = DQuat::from_rotation_y(yaw).as_quat().into();
        part.vertices = vertices.as_ptr();
        part.vertex_count = vertices.len().try_into()?;
        part.indices = indices.as_ptr();
        part.triangle_count = mesh.triangles.len().try_into()?;

        let mut def = m3DefaultFloaterDef();
        def.parts = &part;
        def.part_count = 1;
        def.max_triangles = options.triangles;
        def.dry_cockpit = options.dry_cockpit.into();
        def.forces = forces;
        let mut id = m3FloaterId::default();
        check(unsafe { m3CreateFloater(self.0, &def, &mut id) })?;
        Ok(id)
    }

    pub fn hull(&self, floater: m3FloaterId) -> m3HullInfo {
        unsafe { m3Floater_GetHullInfo(self.0, floater) }
    }

    /// The library's proposal.
    pub fn loading(
        &self,
        floater: m3FloaterId,
        mass: Option<f64>,
        draft: Option<f64>,
        density: f64,
    ) -> Result<m3Loading> {
        let mut def = m3DefaultLoadingDef();
        def.mass = mass.unwrap_or_default() as f32;
        def.draft = draft.unwrap_or_default() as f32;
        def.density = density as f32;
        let mut loading = m3Loading::default();
        check(unsafe { m3Floater_ProposeLoading(self.0, floater, &def, &mut loading) })
            .context("it cannot float level; check the load, --scale and --up")?;
        Ok(loading)
    }
}

impl Drop for World {
    fn drop(&mut self) {
        unsafe { m3DestroyWorld(self.0) }
    }
}

pub fn check(result: m3Result) -> Result<()> {
    let message = || unsafe { CStr::from_ptr(m3GetLastErrorMessage()) }.to_string_lossy().into_owned();
    ensure!(result == m3_success, message());
    Ok(())
}
