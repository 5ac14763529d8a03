//! An open boat as the medium must know it, to keep the water from what is aboard.

use glam::{DAffine3, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::{
    floater::{Floater, has_walled_inside},
    flooding::{Room, Tank},
    memory::m3FloaterMemory,
    state::m3FloaterState,
};
use crate::{
    base::{
        check::Check,
        error::Result,
        types::{m3Transform, m3Vec3},
    },
    hull::MOST_HOLLOWS,
    medium::{Bilge, Cockpit, Medium},
};

/// A hollow that holds this share of what it can is one with the sea.
const SWAMPED: f64 = 0.98;

/// Where a boat is, and what it has shipped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoatState {
    pose: m3Transform,
    scale: m3Vec3,
    velocity: m3Vec3,
    /// The water in each hollow, m3, if that is known.
    hollows: Option<[f32; MOST_HOLLOWS]>,
    /// The same for each compartment.
    compartments: Vec<f32>,
}

impl BoatState {
    pub fn new(state: &m3FloaterState, memory: Option<&m3FloaterMemory>, compartments: Vec<f32>) -> Self {
        Self {
            pose: m3Transform { p: state.position, q: state.rotation },
            scale: state.scale,
            velocity: state.linear_velocity,
            hollows: memory.and_then(|memory| memory.flood().hollows()),
            compartments,
        }
    }

    pub fn validate(&self) -> Result {
        let Self { pose: m3Transform { p: position, q: rotation }, scale, velocity: linear_velocity, .. } =
            *self;
        let mut check = Check::new();
        check.also(
            m3FloaterState { position, rotation, scale, linear_velocity, ..Default::default() }.validate(),
        );
        let volumes = self.hollows.iter().flatten().chain(&self.compartments);
        volumes.for_each(|&volume| _ = check.rate("the water aboard", volume));
        check.finish()
    }

    /// `None` unless the floater is a boat. The medium must have no cockpits yet.
    pub fn cockpit(&self, floater: &Floater, medium: &Medium) -> Option<Cockpit> {
        let envelope = floater.envelope.clone()?;
        let placement = DAffine3::from_scale_rotation_translation(
            self.scale.into(),
            self.pose.q.unit(),
            self.pose.p.into(),
        );
        // One skin with no deck keeps nothing dry once it has sunk.
        let is_skin = floater.hull.as_deref().is_some_and(|hull| !has_walled_inside(hull));
        if is_skin && is_under(envelope.top(&placement, medium.down), medium) {
            return None;
        }
        let up = self.pose.q.unit().conjugate() * -medium.down.as_dvec3();
        let bilge = |(room, volume): (&Room, f32)| {
            (volume > 0.0).then(|| {
                let tank = Tank::new(room, self.scale.into(), up, volume.into());
                let level = (tank.volume < SWAMPED * tank.capacity).then_some(tank.level);
                Bilge { bounds: room.reach(), level }
            })
        };
        let hollows = floater.hollows().iter().enumerate().map(|(index, room)| {
            (room, self.hollows.map_or_else(|| first_volume(room, &placement, medium), |known| known[index]))
        });
        let compartments = floater.compartments().iter().zip(self.compartments.iter().copied());
        Some(Cockpit {
            envelope,
            placement,
            velocity: self.velocity.into(),
            volume: floater.volume * Vec3::from(self.scale).element_product().abs(),
            bilges: compartments.chain(hollows).filter_map(bilge).collect(),
        })
    }
}

/// Full if the middle of its rim is under water.
fn first_volume(room: &Room, placement: &DAffine3, medium: &Medium) -> f32 {
    let middle =
        room.rim.iter().map(|station| station.position).sum::<DVec3>() / room.rim.len().max(1) as f64;
    if is_under(placement.transform_point3(middle), medium) { f32::MAX } else { 0.0 }
}

fn is_under(point: DVec3, medium: &Medium) -> bool {
    let mut is_under = false;
    medium.sample_water(medium.time, &[point.into()], |_, sample| is_under = sample.submerged);
    is_under
}
