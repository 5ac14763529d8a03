//! Foils, thrusters, and what floods. Positions and directions are in the body's frame.

use glam::Vec3;

use super::twin::{Twin, twin_enum, twin_struct};
use crate::forces::{
    m3_jet, m3_leftHanded, m3_rightHanded, m3Compartment, m3LiftSurface, m3Opening, m3Pump, m3Thruster,
};

twin_struct! {
    /// A keel, rudder, sail, hydrofoil or wing: a flat foil in the body's frame. Its wet share meets the water and the
    /// rest the air. Every field defaults to 0.
    #[derive(Copy)]
    pub struct LiftSurface: m3LiftSurface {
        /// Its middle, where the force acts, m.
        pub position: Vec3,
        /// From its trailing edge to its leading edge. 0 is +x.
        pub forward: Vec3,
        /// Square to its face. 0 is +y, a wing; a keel takes +z.
        pub normal: Vec3,
        /// Of one face, m².
        pub area: f32,
        /// Span squared over area. 0 is 4.
        pub aspect_ratio: f32,
        /// The angle of attack past which it stalls, up to π/4. 0 is 0.26, which is 15 degrees.
        pub stall_angle: f32,
        /// Its drag coefficient edge on; about 0.01 for a smooth foil.
        pub profile_drag: f32,
        /// The index of the control that turns it.
        pub control: usize,
        /// How far a control of 1 turns the leading edge toward the normal, rad. 0 is a fixed surface.
        pub control_angle: f32,
    }
}

twin_enum! {
    /// What a thruster is, on the vessel model.
    pub enum Screw {
        /// It turns clockwise, seen from behind, as it pushes ahead. Its shaft torque heels the hull the other way.
        #[default]
        RightHanded = m3_rightHanded,
        /// It turns the other way, as the second of a pair does.
        LeftHanded = m3_leftHanded,
        /// It has no shaft torque, and no drag when it is stopped.
        Jet = m3_jet,
    }
}

twin_struct! {
    /// A propeller or a jet, in the body's frame. Every number defaults to 0.
    #[derive(Copy)]
    pub struct Thruster: m3Thruster {
        /// Its middle, m.
        pub position: Vec3,
        /// The way that it pushes the body. 0 is +x.
        pub direction: Vec3,
        /// At full throttle and at rest, fully under water, N.
        pub thrust: f32,
        /// Of its disc, m. It loses its bite over this height as it leaves the water. 0 is 0.1.
        pub radius: f32,
        /// The speed at which full throttle pushes no more, m/s. 0 is no such speed.
        pub top_speed: f32,
        /// The index of the control that is its throttle, which is held to -1..1.
        pub control: usize,
        /// The index of the control that steers it, as an outboard motor is steered.
        pub steering_control: usize,
        /// The turn that a steering control of 1 gives it: an axis as long as the angle. 0 is a fixed thruster.
        pub steering: Vec3,
        /// It works in air instead, as an airboat's fan does.
        pub in_air: bool,
        /// Read by the vessel model.
        pub screw: Screw,
    }
}

twin_struct! {
    /// A space that can hold water: the part of the hull inside a box in the body's frame. The default is the whole hull.
    #[derive(Copy)]
    pub struct Compartment: m3Compartment {
        /// Of the box, m.
        pub center: Vec3,
        /// Of the box, m. 0 on an axis takes in all of the hull along it.
        pub half_extents: Vec3,
        /// The way that its open side faces, over whose rim water pours. 0 is a closed compartment.
        pub open_side: Vec3,
        /// The share of its volume that water can fill. 0 is 1.
        pub permeability: f32,
        /// Of what it holds, kg/m³. 0 is that of the water around the body.
        pub density: f32,
    }
}

/// A hole, a valve or a door. Water runs through it either way, by the head across it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Opening {
    /// In the body's frame, m. For a tall opening give its sill.
    pub position: Vec3,
    /// When fully open, m².
    pub area: f32,
    /// The share of the ideal flow that passes. 0 is 0.6, a sharp edge.
    pub discharge_coefficient: f32,
    /// The index of the compartment that it opens.
    pub compartment: usize,
    /// The one on its other side. `None` is the sea.
    pub other_compartment: Option<usize>,
    /// The index of the control that shuts it at 0 and opens it at 1. With `None` it stands open.
    pub control: Option<usize>,
}

/// A bilge or ballast pump. It moves the same flow against any head.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pump {
    /// Of its intake, in the body's frame, m. It draws from the sea only while this is under water.
    pub position: Vec3,
    /// Into the compartment at a control of 1, m³/s. A bilge pump's is negative.
    pub rate: f32,
    /// The index of the compartment that it serves.
    pub compartment: usize,
    /// The one at its other end. `None` is the sea.
    pub other_compartment: Option<usize>,
    /// The index of the control that drives it, which is held to -1..1.
    pub control: usize,
}

impl Twin<m3Opening> for Opening {
    fn record(&self) -> m3Opening {
        m3Opening {
            position: self.position.into(),
            area: self.area,
            discharge_coefficient: self.discharge_coefficient,
            compartment: self.compartment.record(),
            other_compartment: self.other_compartment.unwrap_or(0).record(),
            control: self.control.unwrap_or(0).record(),
            is_internal: self.other_compartment.is_some().into(),
            is_controlled: self.control.is_some().into(),
            ..m3Opening::default()
        }
    }

    fn of(record: &m3Opening) -> Self {
        Self {
            position: record.position.into(),
            area: record.area,
            discharge_coefficient: record.discharge_coefficient,
            compartment: Twin::of(&record.compartment),
            other_compartment: record.is_internal.get().then(|| Twin::of(&record.other_compartment)),
            control: record.is_controlled.get().then(|| Twin::of(&record.control)),
        }
    }
}

impl Twin<m3Pump> for Pump {
    fn record(&self) -> m3Pump {
        m3Pump {
            position: self.position.into(),
            rate: self.rate,
            compartment: self.compartment.record(),
            other_compartment: self.other_compartment.unwrap_or(0).record(),
            control: self.control.record(),
            is_internal: self.other_compartment.is_some().into(),
            ..m3Pump::default()
        }
    }

    fn of(record: &m3Pump) -> Self {
        Self {
            position: record.position.into(),
            rate: record.rate,
            compartment: Twin::of(&record.compartment),
            other_compartment: record.is_internal.get().then(|| Twin::of(&record.other_compartment)),
            control: Twin::of(&record.control),
        }
    }
}
