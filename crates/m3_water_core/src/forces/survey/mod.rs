//! What a body is asked outside a step: how deep it lies, and where the surface meets it.

pub mod drawing;
mod waterline;

use std::cell::Cell;

use glam::{DMat3, DVec3, Mat3};

use self::drawing::{m3_drawAll, m3DebugItem};
pub use self::waterline::m3WaterlineSegment;
use super::{
    body::Ambient,
    floater::Floater,
    gather::{BodyBlock, Members, Numbers},
    integrate::{Scene, hollow_tanks},
    loads::{HullLoads, Immersion, Loads},
    locate::{Lookup, Placed, Surroundings, Whereabouts, locate},
    memory::m3FloaterMemory,
    report::m3_statusNoHull,
    settings::m3_vesselModel,
    state::{Channel, m3FloaterState},
};
use crate::{
    base::{
        check::Check,
        error::Result,
        ids::{m3WaterId, m3WaterVolumeId},
        math::Sym6,
        types::m3Pos3,
    },
    hull::vessel::Matrix6,
    medium::{Medium, WaterRef},
};

/// How much of a body is under water. All but `hullVolume` is zero while it is out.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct m3Immersion {
    /// The centre of what is under water.
    pub center_of_buoyancy: m3Pos3,
    /// Of the hull's volume, 0 to 1.
    pub submerged_fraction: f32,
    /// Of the hull under water, m3.
    pub submerged_volume: f32,
    /// Of the whole hull, with what of its hollows is dry, m3.
    pub hull_volume: f32,
    /// Of the body's lowest point under the surface, m.
    pub depth: f32,
    /// The water that holds most of the body. Null if that is a volume.
    pub water: m3WaterId,
    /// The same, if it is a volume.
    pub water_volume: m3WaterVolumeId,
    /// Zero.
    pub reserved: [u32; 4],
}

/// Where a body stands against the water.
#[derive(Clone, Copy, Default)]
pub struct Draft {
    /// Of its lowest point; negative above the water.
    pub depth: f64,
    pub water: Option<WaterRef>,
    /// Of what is under water.
    pub center: Option<DVec3>,
}

/// One body, to be asked about. The state must be valid.
#[derive(Clone, Copy)]
pub struct Survey<'a> {
    pub medium: &'a Medium,
    pub floater: &'a Floater,
    pub state: &'a m3FloaterState,
    pub channel: Channel<'a>,
    pub memory: Option<&'a m3FloaterMemory>,
}

impl Survey<'_> {
    /// Takes the body through the first stages alone in its block, and lends it to `ask`. It measures the hull itself,
    /// whatever the model. `None` without a hull or probes.
    fn ask<T>(&self, dt: f32, ask: impl FnOnce(&mut Scene<'_, '_, f32>, &Placed<'_, '_>) -> T) -> Option<T> {
        if self.floater.status & m3_statusNoHull != 0 {
            return None;
        }
        let ambient = Ambient::new(self.medium, dt);
        let lookup = &Lookup::new(self.medium, &ambient);
        let mut members = Members::new(self.state, self.floater);
        members.kind = self.floater.form;
        members.trails[0] = self.memory.map_or(0, |memory| memory.flood().wake.trail);
        (members.channels[0], members.with_channel) = (self.channel, 1);
        let (numbers, found) = (&Numbers::new(0.0, &members), &mut Whereabouts::dry(0.0, ambient.up));
        lookup.find(&members, numbers.sweep(&ambient), found);
        let block = &BodyBlock::new(&members, numbers, 1, &ambient);
        let around = &mut Surroundings::flat(&block.body, found);
        locate(lookup, &members, block, found, around);
        let placed = Placed::new(lookup, &members, found, &block.body, 0);
        Some(ask(&mut Scene::new(lookup, &members, block, found, around), &placed))
    }

    /// `None` without a hull or probes.
    pub fn immersion(&self) -> Option<(m3Immersion, Draft)> {
        self.ask(0.0, |scene, placed| {
            let Immersion { volume, moment, depth, .. } = loads_of(scene).hull.immersion;
            let swamped = hollow_tanks(placed, self.memory).fold(0.0, |sum, tank| sum + tank.volume as f32);
            let whole = placed.body.shape.volume - swamped;
            let displaced = (volume - swamped).max(0.0);
            let center = (volume > 0.0).then(|| placed.arm_in_world(moment * (1.0 / volume)));
            let water = scene.found.water(0).filter(|_| depth > 0.0);
            let ids = WaterRef::ids(water);
            let immersion = m3Immersion {
                center_of_buoyancy: center.unwrap_or_default().into(),
                submerged_fraction: center.map_or(0.0, |_| (displaced / whole).min(1.0)),
                submerged_volume: center.map_or(0.0, |_| displaced.min(whole)),
                hull_volume: whole,
                depth: depth.max(0.0),
                water: ids.0,
                water_volume: ids.1,
                reserved: [0; _],
            };
            (immersion, Draft { depth: depth.into(), water, center })
        })
    }

    /// A vessel's added mass and radiation damping, about its origin.
    pub fn hydrodynamics(&self) -> Result<[Matrix6; 2]> {
        let is_vessel = self.floater.settings.model == m3_vesselModel;
        Check::new().require(is_vessel, "its model is not m3_vesselModel").finish()?;
        let found = self.ask(0.0, |scene, placed| {
            let added_mass = loads_of(scene).hull.resistance.added;
            let damping = scene.vessel.map_or(Sym6::zero(0.0), |vessel| vessel.radiation);
            [added_mass, damping]
                .map(|it| Matrix6(Matrix6(it.to_array()).about(-placed.body.mass_center).to_array()))
        });
        Ok(found.unwrap_or([Matrix6([0.0; _]); 2]))
    }

    /// The size of its buoyancy, N.
    pub fn lift(&self) -> Option<f64> {
        self.ask(0.0, |scene, placed| loads_of(scene).of_pose(placed.body.up).linear.length().into())
    }

    /// What the fluids add to the body's inertia in an implicit step of `dt`, in its frame.
    pub fn turning_resistance(&self, dt: f32) -> Option<DMat3> {
        self.ask(dt, |scene, _| {
            let HullLoads { resistance, buoyancy, .. } = loads_of(scene).hull;
            let whole = resistance.added + (resistance.damping + buoyancy.stiffness * dt) * dt;
            Mat3::from(whole.angular.columns()).as_dmat3()
        })
    }

    pub fn waterline(&self) -> Vec<m3WaterlineSegment> {
        let mut segments = Vec::new();
        self.ask(0.0, |_, placed| {
            waterline::cut_hull(placed, &mut |water, face, cut| {
                segments.extend(cut.edge.and_then(|edge| waterline::segment(placed, water, face, edge)));
            });
        });
        segments
    }

    /// `force_scale` is in m/N. At 0 the body's weight is as long as its hull's radius.
    pub fn draw(&self, tags: u32, force_scale: f32) -> Result<Vec<m3DebugItem>> {
        Check::new().domain("tags", tags, 0, m3_drawAll).rate("forceScale", force_scale).finish()?;
        let parts = vec![Cell::default(); self.floater.settings.part_count()];
        let survey = Survey { channel: Channel { part_forces: &parts, ..self.channel }, ..*self };
        let items = survey.ask(0.0, |scene, placed| {
            drawing::draw(placed, &loads_of(scene), self.memory, tags, force_scale)
        });
        Ok(items.unwrap_or_default())
    }
}

#[inline(never)]
fn loads_of(scene: &mut Scene<'_, '_, f32>) -> Loads<f32> {
    let mut loads = scene.start_loads();
    scene.add_the_rest(None, &mut loads);
    loads
}
