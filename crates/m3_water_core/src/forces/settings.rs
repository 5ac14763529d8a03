//! How fluids act on a body.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{
    fittings::{m3LiftSurface, m3Thruster},
    flooding::FloodSettings,
    probes::ProbeSettings,
};
use crate::base::{
    check::{Check, check_list},
    error::Result,
    limits::{M3_LOCAL_LIMIT, M3_MAX_FITTINGS, M3_MAX_WATER_NAME_BYTES, M3_RATIO_LIMIT},
    math::{Real, lanewise},
    words::in_words,
};

/// How a body's forces are worked out.
pub type m3FluidModel = i32;
/// From the hull's own surface: pressure, drag and wave damping on each wet face.
pub const m3_surfaceModel: m3FluidModel = 0;
/// From points that each stand for a volume, with drag for each cubic metre under water.
pub const m3_probeModel: m3FluidModel = 1;
/// From the bounding box, with a volume's own drag rates. It sees water volumes only.
pub const m3_boundsModel: m3FluidModel = 2;
/// Hydrostatics as the surface model, with the resistance, lift, added mass and damping of a hull. Choosing it is
/// enough: the other defaults give the physical behaviour.
pub const m3_vesselModel: m3FluidModel = 3;

/// The owned form of `m3FluidForcesDef`, which documents the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub model: m3FluidModel,
    pub drag: f32,
    pub skin_drag: f32,
    pub buoyancy: f32,
    pub wave_damping: f32,
    pub magnus: f32,
    pub density: f32,
    pub added_mass: f32,
    pub air_buoyancy: f32,
    pub air: bool,
    pub water: bool,
    pub hull_size: Vec3,
    pub hull_center: Vec3,
    pub water_body: Option<String>,
    pub probes: ProbeSettings,
    pub lift_surfaces: Vec<m3LiftSurface>,
    pub thrusters: Vec<m3Thruster>,
    pub flooding: FloodSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            model: m3_surfaceModel,
            drag: 1.0,
            skin_drag: 0.004,
            buoyancy: 1.0,
            wave_damping: 1.0,
            magnus: 0.0,
            density: 0.0,
            added_mass: 0.0,
            air_buoyancy: 0.0,
            air: true,
            water: true,
            hull_size: Vec3::ZERO,
            hull_center: Vec3::ZERO,
            water_body: None,
            probes: ProbeSettings::default(),
            lift_surfaces: Vec::new(),
            thrusters: Vec::new(),
            flooding: FloodSettings::default(),
        }
    }
}

impl Settings {
    pub fn validate(&self) -> Result {
        let mut check = Check::new();
        let coefficients = [
            ("drag", self.drag),
            ("skinDrag", self.skin_drag),
            ("buoyancy", self.buoyancy),
            ("waveDamping", self.wave_damping),
            ("magnus", self.magnus),
            ("density", self.density),
            ("addedMass", self.added_mass),
            ("airBuoyancy", self.air_buoyancy),
        ];
        for (name, value) in coefficients {
            check.between(name, value, 0.0, M3_RATIO_LIMIT);
        }
        for size in self.hull_size.to_array() {
            check.between("hullSize", size, 0.0, 2.0 * M3_LOCAL_LIMIT);
        }
        let name_bytes = self.water_body.as_ref().map_or(0, String::len) as f64;
        check
            .domain("model", self.model, m3_surfaceModel, m3_vesselModel)
            .vector("hullCenter", self.hull_center, M3_LOCAL_LIMIT)
            .between("the length of waterBody", name_bytes, 0.0, M3_MAX_WATER_NAME_BYTES.into())
            .also(self.probes.validate())
            .also(check_list("liftSurfaces", &self.lift_surfaces, M3_MAX_FITTINGS, m3LiftSurface::validate))
            .also(check_list("thrusters", &self.thrusters, M3_MAX_FITTINGS, m3Thruster::validate))
            .also(self.flooding.validate())
            .require(
                self.model != m3_boundsModel || self.part_count() + self.flooding.compartments.len() == 0,
                "the bounds model takes no lift surfaces, thrusters or compartments; use another model",
            )
            .finish()
    }

    /// The centre and half extents of the box that stands for the hull, if there is one.
    pub fn hull_box(&self) -> Option<(Vec3, Vec3)> {
        self.hull_size.cmpgt(Vec3::ZERO).all().then(|| (self.hull_center, self.hull_size / 2.0))
    }

    /// Whether its model sums over the hull's surface.
    pub fn has_faces(&self) -> bool {
        self.model == m3_surfaceModel || self.model == m3_vesselModel
    }

    /// How many forces can be read back.
    pub fn part_count(&self) -> usize {
        self.lift_surfaces.len() + self.thrusters.len()
    }
}

/// The numbers of a floater's settings that the terms read. `air`, `water` and `has_faces` are 1 or 0.
#[derive(Clone, Copy, Debug)]
pub struct Coefficients<F> {
    pub drag: F,
    pub skin_drag: F,
    pub buoyancy: F,
    pub wave_damping: F,
    pub magnus: F,
    pub density: F,
    pub added_mass: F,
    pub air_buoyancy: F,
    pub air: F,
    pub water: F,
    pub has_faces: F,
}

macro_rules! in_lanes_and_words {
    ($($fields:tt)+) => {
        lanewise!(Coefficients { $($fields)+ });
        in_words!(Coefficients { $($fields)+ });
    };
}
in_lanes_and_words! {
    drag, skin_drag, buoyancy, wave_damping, magnus, density, added_mass, air_buoyancy, air, water, has_faces
}

pub const COEFFICIENT_COUNT: usize = Coefficients::<f32>::WORDS;

impl Settings {
    pub(super) fn coefficients(&self) -> Coefficients<f32> {
        let takes_its_own = self.model == m3_vesselModel && self.added_mass == 0.0;
        Coefficients {
            drag: self.drag,
            skin_drag: self.skin_drag,
            buoyancy: self.buoyancy,
            wave_damping: self.wave_damping,
            magnus: self.magnus,
            density: self.density,
            added_mass: if takes_its_own { 1.0 } else { self.added_mass },
            air_buoyancy: self.air_buoyancy,
            air: self.air.into(),
            water: self.water.into(),
            has_faces: (self.model == m3_surfaceModel).into(),
        }
    }
}

impl<F: Real> Coefficients<F> {
    /// The density that water of `density` acts with. A `density` setting picks the one in which the body's mass
    /// fills that share of its hull.
    #[inline(always)]
    pub fn felt_density(&self, density: F, mass: F, hull_volume: F) -> F {
        let share = self.density * hull_volume;
        if !F::any(share.is_positive()) {
            return density * self.water;
        }
        F::select(share.is_positive() & density.is_positive(), mass * share.safe_inverse(), density)
            * self.water
    }
}
