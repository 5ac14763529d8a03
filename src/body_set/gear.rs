//! What only some bodies have: the arrays behind a state's pointers, and the loads that a host declares.

use std::ptr;

use glam::DVec3;

use crate::{
    base::{limits::M3_MAX_COMPARTMENTS, types::m3Vec3},
    forces::{Settings, m3FloaterState},
};

/// A load that changes by less than this share, or moves by less than this many metres, wakes nothing.
const STEADY_LOAD: f64 = 1e-3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Load {
    pub force: DVec3,
    pub torque: DVec3,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Gear {
    controls: Vec<f32>,
    /// Empty, or as long as it can ever need to be, so that it never moves.
    flood_volumes: Vec<f32>,
    part_forces: Vec<m3Vec3>,
    /// For the coming step, with its torque about the world's origin.
    declared: Load,
    /// In this step, with its torque about the centre of mass.
    pub load: Load,
    /// What it was when the body was last awake.
    resting_load: Load,
}

impl Gear {
    /// Returns whether that is a change.
    pub fn set_controls(&mut self, state: &mut m3FloaterState, controls: Vec<f32>) -> bool {
        let is_change = self.controls != controls;
        if is_change {
            self.controls = controls;
        }
        state.controls = self.controls.as_ptr();
        state.control_count = self.controls.len() as i32;
        is_change
    }

    pub fn set_flood_volumes(&mut self, state: &mut m3FloaterState, volumes: &[f32]) {
        self.flood_volumes.clear();
        self.flood_volumes.extend(volumes);
        self.flood_volumes.resize(M3_MAX_COMPARTMENTS as usize, 0.0);
        state.flood_volumes = self.flood_volumes.as_mut_ptr();
        state.compartment_count = state.compartment_count.max(volumes.len() as i32).min(M3_MAX_COMPARTMENTS);
    }

    /// Points the state at these arrays, where the host has not pointed it at its own.
    pub fn lend(&mut self, state: &mut m3FloaterState, settings: &Settings) {
        if state.controls.is_null() && !self.controls.is_empty() {
            state.controls = self.controls.as_ptr();
            state.control_count = self.controls.len() as i32;
        }
        if is_ours(state.flood_volumes, &self.flood_volumes) {
            let count = settings.flooding.compartments.len();
            if count > 0 {
                self.flood_volumes.resize(M3_MAX_COMPARTMENTS as usize, 0.0);
            }
            state.flood_volumes = self.flood_volumes.as_mut_ptr();
            state.compartment_count = count as i32;
        }
        if is_ours(state.part_forces, &self.part_forces) {
            self.part_forces.resize(settings.part_count(), m3Vec3::default());
            state.part_forces = self.part_forces.as_mut_ptr();
            state.part_capacity = self.part_forces.len() as i32;
        }
    }

    /// For a copy of `source` and of its state.
    pub fn take_over(&mut self, source: &Self, state: &mut m3FloaterState) {
        if state.controls == source.controls.as_ptr() {
            state.controls = self.controls.as_ptr();
        }
        if ptr::eq(state.flood_volumes, source.flood_volumes.as_ptr()) {
            state.flood_volumes = self.flood_volumes.as_mut_ptr();
        }
        if ptr::eq(state.part_forces, source.part_forces.as_ptr()) {
            state.part_forces = self.part_forces.as_mut_ptr();
        }
    }

    pub fn add_load(&mut self, force: DVec3, point: DVec3) {
        self.declared.force += force;
        self.declared.torque += point.cross(force);
    }

    pub fn drop_loads(&mut self) {
        self.declared = Load::default();
    }

    /// Takes the declared loads for this step, and returns whether they have changed since the body was last awake.
    pub fn take_loads(&mut self, state: &m3FloaterState, is_awake: bool) -> bool {
        let Load { force, torque } = std::mem::take(&mut self.declared);
        let center = DVec3::from(state.position) + state.rotation.unit() * DVec3::from(state.local_center);
        let torque = if center.is_finite() { torque - center.cross(force) } else { DVec3::ZERO };
        self.load = Load { force, torque };
        if is_awake {
            self.resting_load = self.load;
        }
        let change = force.distance(self.resting_load.force) + torque.distance(self.resting_load.torque);
        change > STEADY_LOAD * force.length()
    }

    pub fn is_loaded(&self) -> bool {
        self.load.force != DVec3::ZERO || self.load.torque != DVec3::ZERO
    }
}

fn is_ours<T>(pointer: *mut T, array: &[T]) -> bool {
    pointer.is_null() || ptr::eq(pointer, array.as_ptr())
}
