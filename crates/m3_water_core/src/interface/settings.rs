//! How water and air act on a floater.

use glam::Vec3;

use super::{
    Compartment, LiftSurface, Opening, Pump, Thruster,
    twin::{Twin, twin_enum, twin_struct},
};
use crate::forces::{self, m3_probeModel, m3_surfaceModel, m3_vesselModel, m3BuoyancyProbe};

twin_enum! {
    /// How a body's forces are worked out.
    pub enum Model {
        /// From the hull's own surface: pressure, drag and wave damping on each wet face.
        #[default]
        Surface = m3_surfaceModel,
        /// From points that each stand for a volume.
        Probe = m3_probeModel,
        /// Hydrostatics as the surface model, with the resistance, lift, added mass and damping of a boat or a ship.
        /// Choosing it is enough: the other defaults give the physical behaviour.
        Vessel = m3_vesselModel,
    }
}

twin_struct! {
    /// How water and air act on a floater, and what is fitted to it. The defaults need no tuning.
    pub struct FluidSettings: forces::Settings {
        /// Default [`Model::Surface`].
        pub model: Model,
        /// The pressure drag coefficient of a face that meets the flow head on; default 1.
        pub drag: f32,
        /// The friction coefficient along a face; default 0.004.
        pub skin_drag: f32,
        /// The factor on the water's pressure; default 1.
        pub buoyancy: f32,
        /// The factor on the damping by the waves that a body makes; default 1.
        pub wave_damping: f32,
        /// The lift coefficient for each unit of spin ratio, about 1 for a ball; default 0.
        pub magnus: f32,
        /// Above 0, this share of the hull floats under, whatever the body's mass. At 0, the default, mass and volume
        /// decide.
        pub density: f32,
        /// The factor on the water that moves along with the hull, whose physical value is 1; default 0. On the vessel
        /// model 0 means 1.
        pub added_mass: f32,
        /// The factor on the air's buoyancy, 1 for a balloon; default 0.
        pub air_buoyancy: f32,
        /// Whether air acts on what is above the water; default true.
        pub air: bool,
        /// Whether water acts; default true. Immersion and crossings are reported either way.
        pub water: bool,
        /// The full extents of a box that stands for the hull, m. With 0 on any axis, the default, there is none.
        pub hull_size: Vec3,
        /// The centre of that box in the body's frame, m.
        pub hull_center: Vec3,
        /// The name of the one water that the body reads. With `None` it reads whichever covers each point.
        pub water_body: Option<String>,
        /// Read by [`Model::Probe`].
        pub probes: ProbeSettings,
        /// Keels, rudders, sails and wings.
        pub lift_surfaces: Vec<LiftSurface>,
        /// Propellers and jets.
        pub thrusters: Vec<Thruster>,
        /// The spaces in the hull that can hold water.
        pub compartments: Vec<Compartment> => flooding.compartments,
        /// Holes, valves and doors.
        pub openings: Vec<Opening> => flooding.openings,
        /// Bilge and ballast pumps.
        pub pumps: Vec<Pump> => flooding.pumps,
    }
}

twin_struct! {
    /// What the probe model reads.
    pub struct ProbeSettings: forces::ProbeSettings {
        /// The hull as probes. With none, the default, a grid is laid over the hull's bounds.
        pub probes: Vec<Probe> => authored,
        /// Cells of that grid along each axis, 1 to 8; default 3.
        pub resolution: usize,
        /// The share of each probe's volume that displaces, 0.05 to 1; default 1.
        pub volume_scale: f32,
        /// N s/m for each cubic metre under water; default 500.
        pub linear_drag: f32,
        /// N s²/m² for each cubic metre under water; default 500.
        pub quadratic_drag: f32,
        /// N m s against the spin for each cubic metre under water; default 0.
        pub angular_drag: f32,
        /// Whether drag and pressure are those of the moving water, or as if it stood still; default true.
        pub water_velocity: bool,
    }
}

twin_struct! {
    /// A point that stands for some of a hull's volume.
    #[derive(Copy)]
    pub struct Probe: m3BuoyancyProbe {
        /// In the body's frame, m.
        pub position: Vec3,
        /// m³. It goes under gradually, over the height of a cube of this volume.
        pub volume: f32,
    }
}
