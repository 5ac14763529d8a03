//! Water and air: pure functions of place and the world's clock.
//!
//! What serde sees of each type is its record. The rest is derived, by `Medium::rebuild` for all of it.

mod air;
mod banks;
mod blend;
mod chain;
mod cockpit;
mod cover;
mod current;
mod dispersion;
mod dry;
mod flow_profile;
mod frame;
mod lake;
mod lattice;
mod layers;
mod life;
mod local;
mod motion;
mod named;
mod ocean;
mod open;
mod pieces;
mod placed;
mod polytope;
mod query;
mod random;
mod ray;
mod refraction;
mod river;
mod river_course;
mod sampler;
mod saved;
mod seabed;
mod shading;
mod shallows;
mod shelter;
mod site;
mod spectrum;
mod store;
mod surroundings;
mod tiles;
mod volume;
mod wakes;
mod water;
mod wave_fit;
mod wave_kernel;
mod wave_table;
mod waves;
mod wind;

use std::collections::BTreeMap;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use self::{air::WindSummary, cockpit::Cockpits, placed::Placed, water::Water, wind::WorldWind};
pub use self::{
    air::{LocalWind, MeanWind},
    cockpit::{Aboard, Bilge, Cockpit, Envelope},
    current::{Current, m3_geyser, m3_waterfall, m3_whirlpool, m3CurrentDef, m3CurrentType},
    dry::{DryRegion, m3DryRegionDef},
    flow_profile::m3FlowLevel,
    frame::{Bounds, UPRIGHT},
    lattice::m3GridLayout,
    layers::m3WaterLayer,
    life::{Life, LifeEdit},
    local::{FlatWater, LocalWater},
    motion::WaterMotion,
    ocean::OceanFrame,
    open::OpenWater,
    pieces::{Occupancy, OrientedBox, Piece},
    query::m3WaterSample,
    ray::m3WaterHit,
    river_course::m3RiverPoint,
    sampler::{Sampler, Spacing},
    seabed::SeabedSpec,
    shading::{m3ShaderTexel, m3ShaderWater},
    site::Column,
    spectrum::m3SeaDef,
    surroundings::{Calm, Reach, Setting, WaterRef},
    volume::m3WaterVolumeDef,
    wakes::{Displacement, Stir},
    water::{WaterEdit, WaterSpec},
    wave_fit::{Fit, Footprint, WaterPlane},
    waves::{m3ShaderWave, m3Wave},
    wind::{Breeze, Wind, m3WindDef},
};
pub use crate::base::wall::Wall;
use crate::base::{
    ids::{m3CurrentId, m3DryRegionId, m3WaterId, m3WaterVolumeId, m3WindId},
    limits::M3_MAX_WATER_VOLUMES,
    pool::Pool,
};

/// kg/m3.
pub const AIR_DENSITY: f32 = 1.225;
/// Of fresh water, which also stands in where no water is near.
pub const WATER_DENSITY: f32 = 1000.0;

/// Everything outside the bodies that acts on them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Medium {
    /// Changed by `set_gravity` alone.
    pub gravity: Vec3,
    /// The direction of the last gravity that was not zero.
    pub down: Vec3,
    /// Seconds. Changed by `set_time` alone.
    pub time: f64,
    pub air_density: f32,
    pub volumes: Pool<m3WaterVolumeId, m3WaterVolumeDef>,
    pub waters: Placed<m3WaterId, Water>,
    pub currents: Placed<m3CurrentId, Current>,
    pub winds: Placed<m3WindId, Wind>,
    pub world_wind: WorldWind,
    pub dry_regions: Placed<m3DryRegionId, DryRegion>,
    #[serde(skip)]
    names: BTreeMap<String, m3WaterId>,
    #[serde(skip)]
    wind_summary: WindSummary,
    /// The dry regions that bodies carry, by the body's slot and then their own.
    #[serde(skip)]
    carried: BTreeMap<(u32, u32), m3DryRegionId>,
    /// The waters that have a velocity of their own, by slot.
    #[serde(skip)]
    moving: BTreeMap<u32, m3WaterId>,
    /// The waters whose `Life` is in use, by slot.
    #[serde(skip)]
    living: BTreeMap<u32, m3WaterId>,
    /// The number of the last trail that a body was given. A snapshot stores it apart.
    #[serde(skip)]
    pub last_trail: u32,
    #[serde(skip)]
    cockpits: Cockpits,
}

impl Medium {
    pub fn new(gravity: Vec3) -> Self {
        let down = direction_of(gravity).unwrap_or(Vec3::NEG_Y);
        Self {
            gravity,
            down,
            time: 0.0,
            air_density: AIR_DENSITY,
            volumes: Pool::new(M3_MAX_WATER_VOLUMES),
            waters: Placed::new(down),
            currents: Placed::new(down),
            winds: Placed::new(down),
            world_wind: WorldWind::default(),
            dry_regions: Placed::new(down),
            names: BTreeMap::new(),
            wind_summary: WindSummary::default(),
            carried: BTreeMap::new(),
            moving: BTreeMap::new(),
            living: BTreeMap::new(),
            last_trail: 0,
            cockpits: Cockpits::default(),
        }
    }

    /// What stands upright turns with it.
    pub fn set_gravity(&mut self, gravity: Vec3) {
        self.gravity = gravity;
        if let Some(down) = direction_of(gravity).filter(|&down| down != self.down) {
            self.down = down;
            self.rebuild();
        }
    }

    /// A water that is no longer being moved stops.
    pub fn set_time(&mut self, time: f64) {
        if std::mem::replace(&mut self.time, time) != time {
            self.moving.retain(|_, &mut id| {
                let _ = self.waters.edit(id, |water| Ok(water.tick(time)));
                self.waters.pool().find(id).is_some_and(|water| water.motion.is_moving())
            });
            for &id in self.living.values() {
                let _ = self.waters.edit(id, |water| Ok(water.age(time)));
            }
        }
    }

    /// Derives everything that is not a record.
    fn rebuild(&mut self) {
        self.waters.rebuild(self.down);
        self.currents.rebuild(self.down);
        self.winds.rebuild(self.down);
        self.dry_regions.rebuild(self.down);
        self.wind_summary = self.summarize_winds();
        let waters = self.waters.pool().iter();
        self.names = waters.filter_map(|(id, water)| Some((water.spec.name.clone()?, id))).collect();
        let moving = self.waters.pool().iter().filter(|(_, water)| water.motion.is_moving());
        self.moving = moving.map(|(id, _)| (id.index1, id)).collect();
        let living = self.waters.pool().iter().filter(|(_, water)| water.life.is_used());
        self.living = living.map(|(id, _)| (id.index1, id)).collect();
        let regions = self.dry_regions.pool().iter();
        self.carried = regions.filter_map(|(id, region)| Some((region.carried_key(id)?, id))).collect();
    }
}

fn direction_of(gravity: Vec3) -> Option<Vec3> {
    gravity.as_dvec3().try_normalize().map(|down| down.as_vec3())
}
