//! Water aboard: the compartments that hold it, and the openings and pumps that move it.

mod flow;
mod room;

use serde::{Deserialize, Serialize};

pub(super) use self::{
    flow::{Gap, Port, Tank},
    room::Room,
};
use crate::base::{
    check::{Check, check_list},
    error::Result,
    limits::*,
    types::{Flag, m3Vec3},
};

/// A space in a hull that can hold water: the part of the hull that is inside a box. Its air is taken to vent
/// freely. Zero is a sound value for every field, and all zero is the whole hull.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct m3Compartment {
    /// Of the box, in the body's frame, m.
    pub center: m3Vec3,
    /// Of the box, along the body's axes, m, 0 or more. 0 on an axis takes in all of the hull along it.
    pub half_extents: m3Vec3,
    /// The way that its open side faces, in the body's frame, of any length: up, for an open boat. Water pours
    /// in and out over the rim of that side. 0 is a closed compartment.
    pub open_side: m3Vec3,
    /// The share of its volume that water can fill, up to 1. 0 is 1.
    pub permeability: f32,
    /// Of what it holds, kg/m3, up to `M3_DENSITY_LIMIT`. 0 is that of the water around the body, or 1000 away from
    /// any.
    pub density: f32,
    /// Must be zero.
    pub reserved: [u32; 9],
}

/// A hole, a valve or a door, from a compartment to the sea or to another compartment. Water runs through it
/// either way, by the head across it. Zero is a sound value for every field.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct m3Opening {
    /// In the body's frame, m. For a tall opening give its sill.
    pub position: m3Vec3,
    /// When fully open, m2, 0 to 1e8.
    pub area: f32,
    /// The share of the ideal flow that passes, up to 1. 0 is 0.6, a sharp edge.
    pub discharge_coefficient: f32,
    /// The index of the compartment that it opens.
    pub compartment: i32,
    /// The index of the compartment on its other side, if it `isInternal`.
    pub other_compartment: i32,
    /// The index of the control that opens it, if it `isControlled`: at 0 it is shut, and at 1 fully open.
    pub control: i32,
    /// It leads to `otherCompartment` instead of the sea.
    pub is_internal: Flag,
    /// It follows `control` instead of standing open.
    pub is_controlled: Flag,
    /// Must be zero.
    pub reserved_bytes: [u8; 2],
    /// Must be zero.
    pub reserved: [u32; 7],
}

/// A bilge or ballast pump. It moves the same flow against any head. Zero is a sound value for every field.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct m3Pump {
    /// Of its intake, in the body's frame, m. It draws from the sea only while this is under water.
    pub position: m3Vec3,
    /// Into the compartment at a control of 1, m3/s, within 1e20. A bilge pump's is negative.
    pub rate: f32,
    /// The index of the compartment that it serves.
    pub compartment: i32,
    /// The index of the compartment at its other end, if it `isInternal`.
    pub other_compartment: i32,
    /// The index of the control that drives it. That is held to -1..1, and a negative one reverses it.
    pub control: i32,
    /// Its other end is in `otherCompartment` instead of the sea.
    pub is_internal: Flag,
    /// Must be zero.
    pub reserved_bytes: [u8; 3],
    /// Must be zero.
    pub reserved: [u32; 8],
}

/// The arrays of `m3FluidForcesDef` that flooding reads.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FloodSettings {
    pub compartments: Vec<m3Compartment>,
    pub openings: Vec<m3Opening>,
    pub pumps: Vec<m3Pump>,
}

impl FloodSettings {
    pub fn validate(&self) -> Result {
        let count = self.compartments.len();
        Check::new()
            .also(check_list(
                "compartments",
                &self.compartments,
                M3_MAX_COMPARTMENTS,
                m3Compartment::validate,
            ))
            .also(check_list("openings", &self.openings, M3_MAX_FITTINGS, |it| it.validate(count)))
            .also(check_list("pumps", &self.pumps, M3_MAX_FITTINGS, |it| it.validate(count)))
            .finish()
    }

    /// Where the sea is sampled, besides the rims.
    pub(super) fn positions(&self) -> impl Iterator<Item = m3Vec3> {
        self.openings
            .iter()
            .map(|opening| opening.position)
            .chain(self.pumps.iter().map(|pump| pump.position))
    }
}

impl m3Compartment {
    fn validate(&self) -> Result {
        let mut check = Check::new();
        for half in [self.half_extents.x, self.half_extents.y, self.half_extents.z] {
            check.between("halfExtents", half, 0.0, M3_LOCAL_LIMIT);
        }
        check
            .vector("center", self.center, M3_LOCAL_LIMIT)
            .vector("openSide", self.open_side, M3_FORCE_LIMIT)
            .domain("permeability", self.permeability, 0.0, 1.0)
            .between("density", self.density, 0.0, M3_DENSITY_LIMIT)
            .reserved(&self.reserved)
            .finish()
    }
}

impl m3Opening {
    fn validate(&self, compartments: usize) -> Result {
        Check::new()
            .vector("position", self.position, M3_LOCAL_LIMIT)
            .between("area", self.area, 0.0, M3_LOCAL_LIMIT * M3_LOCAL_LIMIT)
            .domain("dischargeCoefficient", self.discharge_coefficient, 0.0, 1.0)
            .also(validate_ends(self.compartment, self.other(), compartments))
            .between("control", self.control, 0, M3_MAX_CONTROLS - 1)
            .require(self.reserved_bytes == [0; 2], "reservedBytes must be zero")
            .reserved(&self.reserved)
            .finish()
    }

    /// `None` is the sea.
    pub(super) fn other(&self) -> Option<i32> {
        self.is_internal.get().then_some(self.other_compartment)
    }
}

impl m3Pump {
    fn validate(&self, compartments: usize) -> Result {
        Check::new()
            .vector("position", self.position, M3_LOCAL_LIMIT)
            .within("rate", self.rate, M3_FORCE_LIMIT)
            .also(validate_ends(self.compartment, self.other(), compartments))
            .between("control", self.control, 0, M3_MAX_CONTROLS - 1)
            .require(self.reserved_bytes == [0; 3], "reservedBytes must be zero")
            .reserved(&self.reserved)
            .finish()
    }

    /// `None` is the sea.
    pub(super) fn other(&self) -> Option<i32> {
        self.is_internal.get().then_some(self.other_compartment)
    }
}

fn validate_ends(compartment: i32, other: Option<i32>, compartments: usize) -> Result {
    let last = compartments as i32 - 1;
    Check::new()
        .require(compartments > 0, "it needs a compartment, and compartmentCount is 0")
        .domain("compartment", compartment, 0, last)
        .domain("otherCompartment", other.unwrap_or(0), 0, last)
        .require(other != Some(compartment), "compartment and otherCompartment are the same")
        .finish()
}
