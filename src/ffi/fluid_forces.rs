//! The def that says how fluids act on a body.

use std::{ffi::c_char, ptr};

use super::pointers::{self, Array};
pub use crate::forces::{
    m3_boundsModel, m3_jet, m3_leftHanded, m3_probeModel, m3_rightHanded, m3_surfaceModel, m3_vesselModel,
    m3BuoyancyProbe, m3FluidModel, m3LiftSurface, m3Screw, m3Thruster,
};
use crate::{
    base::{
        check::Check,
        error::Result,
        limits::{M3_MAX_COMPARTMENTS, M3_MAX_FITTINGS, M3_MAX_PROBES},
        types::{Flag, cookie, m3Vec3},
    },
    forces::{FloodSettings, ProbeSettings, Settings, m3Compartment, m3Opening, m3Pump},
};

const COOKIE: i32 = cookie::<m3FluidForcesDef>(64);

/// What the probe model reads.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3ProbeSettings {
    /// The hull as probes. Default null: a grid over the hull's bounds. A primitive's cells share its true
    /// volume; those of a convex or mesh hull fill the bounds, so give it probes or a `volumeScale`.
    pub probes: *const m3BuoyancyProbe,
    /// At most `M3_MAX_PROBES`; default 0.
    pub probe_count: i32,
    /// Cells of the grid along each axis, 1 to 8; default 3. Above 6 the grid is held to `M3_MAX_PROBES` cells,
    /// and the report says so.
    pub resolution: i32,
    /// The share of each probe's volume that displaces, 0.05 to 1; default 1. At one mass, less floats lower.
    pub volume_scale: f32,
    /// N s/m for each cubic metre under water, 0 to 1e12; default 500.
    pub linear_drag: f32,
    /// N s2/m2 for each cubic metre under water, 0 to 1e12; default 500.
    pub quadratic_drag: f32,
    /// N m s against the spin for each cubic metre under water, 0 to 1e12; default 0. In air all three drags are
    /// scaled by the air's density over the water's.
    pub angular_drag: f32,
    /// Whether drag and pressure are those of the moving water, or as if it stood still at its present height.
    /// Default true.
    pub water_velocity: Flag,
    /// Must be zero.
    pub reserved: [u32; 7],
}

/// How water and air act on a body. Start from `m3DefaultFluidForcesDef`. Each coefficient is from 0 to
/// `M3_RATIO_LIMIT`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3FluidForcesDef {
    /// Default `m3_surfaceModel`.
    pub model: m3FluidModel,
    /// Pressure drag coefficient of a face that meets the flow head on; default 1.
    /// A cube face on then has a drag coefficient of 1, and a ball 0.5.
    pub drag: f32,
    /// Friction coefficient along a face; default 0.004. The vessel model finds its own from the Reynolds number,
    /// and scales that by this over 0.004, so more is a fouled hull.
    pub skin_drag: f32,
    /// The factor on the water's pressure; default 1. At 0 the body sinks like a stone.
    pub buoyancy: f32,
    /// The factor on the damping by the waves that a body makes, which settles its bobbing and rolling; default 1.
    pub wave_damping: f32,
    /// Lift coefficient for each unit of spin ratio, about 1 for a ball; default 0.
    pub magnus: f32,
    /// Relative to the water. Above 0, this share of the hull floats under, whatever the body's mass and the
    /// water's density; above 1 it sinks. Default 0: mass and volume decide.
    pub density: f32,
    /// The factor on the water that must be moved along with the hull; default 0. 1 is the physical value: it
    /// slows bobbing, and makes a fast entry slam. On the vessel model 0 means 1.
    pub added_mass: f32,
    /// The factor on the air's buoyancy; 1 for a balloon. Default 0, since engines' default bodies are lighter
    /// than air.
    pub air_buoyancy: f32,
    /// Whether air acts on what is above the water; default true.
    pub air: Flag,
    /// Whether water acts; default true. Immersion and crossings are reported either way.
    pub water: Flag,
    /// The full extents of a box that stands for the hull, in the body's frame, m. Default 0: with 0 on any axis
    /// the parts or shapes are the hull.
    pub hull_size: m3Vec3,
    /// The centre of that box, m; default 0.
    pub hull_center: m3Vec3,
    /// The name of the one water that the body reads. A name outlives a water that is made again. Default null:
    /// whichever water covers each point.
    pub water_body: *const c_char,
    /// Read by `m3_probeModel`.
    pub probes: m3ProbeSettings,
    /// Keels, rudders, sails and wings; default null.
    pub lift_surfaces: *const m3LiftSurface,
    /// Propellers and jets; default null.
    pub thrusters: *const m3Thruster,
    /// The spaces in the hull that can hold water; default null.
    pub compartments: *const m3Compartment,
    /// Holes, valves and doors; default null.
    pub openings: *const m3Opening,
    /// Bilge and ballast pumps; default null.
    pub pumps: *const m3Pump,
    /// At most `M3_MAX_FITTINGS`; default 0.
    pub lift_surface_count: i32,
    /// At most `M3_MAX_FITTINGS`; default 0.
    pub thruster_count: i32,
    /// At most `M3_MAX_COMPARTMENTS`; default 0.
    pub compartment_count: i32,
    /// At most `M3_MAX_FITTINGS`; default 0.
    pub opening_count: i32,
    /// At most `M3_MAX_FITTINGS`; default 0.
    pub pump_count: i32,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
    /// Must be zero.
    pub reserved: [u32; 22],
}

impl m3FluidForcesDef {
    /// Copies the def. The command that takes the settings validates them.
    pub(super) unsafe fn to_settings(self) -> Result<Settings> {
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultFluidForcesDef")
            .reserved(&self.reserved)
            .finish()?;
        let lift_surfaces = Array("liftSurfaces", "liftSurfaceCount", M3_MAX_FITTINGS);
        let thrusters = Array("thrusters", "thrusterCount", M3_MAX_FITTINGS);
        Ok(Settings {
            model: self.model,
            drag: self.drag,
            skin_drag: self.skin_drag,
            buoyancy: self.buoyancy,
            wave_damping: self.wave_damping,
            magnus: self.magnus,
            density: self.density,
            added_mass: self.added_mass,
            air_buoyancy: self.air_buoyancy,
            air: self.air.get(),
            water: self.water.get(),
            hull_size: self.hull_size.into(),
            hull_center: self.hull_center.into(),
            water_body: unsafe { pointers::text("waterBody", self.water_body) }?.map(str::to_owned),
            probes: unsafe { self.probes.to_settings() }?,
            lift_surfaces: unsafe { lift_surfaces.input(self.lift_surfaces, self.lift_surface_count) }?
                .to_vec(),
            thrusters: unsafe { thrusters.input(self.thrusters, self.thruster_count) }?.to_vec(),
            flooding: unsafe { self.flooding() }?,
        })
    }

    unsafe fn flooding(&self) -> Result<FloodSettings> {
        let compartments = Array("compartments", "compartmentCount", M3_MAX_COMPARTMENTS);
        let openings = Array("openings", "openingCount", M3_MAX_FITTINGS);
        let pumps = Array("pumps", "pumpCount", M3_MAX_FITTINGS);
        Ok(FloodSettings {
            compartments: unsafe { compartments.input(self.compartments, self.compartment_count) }?.to_vec(),
            openings: unsafe { openings.input(self.openings, self.opening_count) }?.to_vec(),
            pumps: unsafe { pumps.input(self.pumps, self.pump_count) }?.to_vec(),
        })
    }
}

impl m3ProbeSettings {
    unsafe fn to_settings(self) -> Result<ProbeSettings> {
        Check::new()
            .reserved(&self.reserved)
            .require(
                self.probes.is_null() || self.probe_count != 0,
                "probes is set and probeCount is 0; it must be from 1 to 256",
            )
            .finish()?;
        Ok(ProbeSettings {
            authored: unsafe {
                Array("probes", "probeCount", M3_MAX_PROBES).input(self.probes, self.probe_count)
            }?
            .to_vec(),
            resolution: self.resolution,
            volume_scale: self.volume_scale,
            linear_drag: self.linear_drag,
            quadratic_drag: self.quadratic_drag,
            angular_drag: self.angular_drag,
            water_velocity: self.water_velocity.get(),
        })
    }
}

/// The surface model, in water and air.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultFluidForcesDef() -> m3FluidForcesDef {
    let settings = Settings::default();
    m3FluidForcesDef {
        model: settings.model,
        drag: settings.drag,
        skin_drag: settings.skin_drag,
        buoyancy: settings.buoyancy,
        wave_damping: settings.wave_damping,
        magnus: settings.magnus,
        density: settings.density,
        added_mass: settings.added_mass,
        air_buoyancy: settings.air_buoyancy,
        air: settings.air.into(),
        water: settings.water.into(),
        hull_size: settings.hull_size.into(),
        hull_center: settings.hull_center.into(),
        water_body: ptr::null(),
        probes: m3ProbeSettings {
            probes: ptr::null(),
            probe_count: 0,
            resolution: settings.probes.resolution,
            volume_scale: settings.probes.volume_scale,
            linear_drag: settings.probes.linear_drag,
            quadratic_drag: settings.probes.quadratic_drag,
            angular_drag: settings.probes.angular_drag,
            water_velocity: settings.probes.water_velocity.into(),
            reserved: [0; _],
        },
        lift_surfaces: ptr::null(),
        thrusters: ptr::null(),
        compartments: ptr::null(),
        openings: ptr::null(),
        pumps: ptr::null(),
        lift_surface_count: 0,
        thruster_count: 0,
        compartment_count: 0,
        opening_count: 0,
        pump_count: 0,
        internal_value: COOKIE,
        reserved: [0; _],
    }
}
