//! An open boat as the medium must know it, to keep the water from what is aboard.

use glam::{DAffine3, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::{
    floater::Floater,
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
    medium::{Bilge, Bounds, Cockpit, Medium},
};

/// A hollow that holds this share of what it can is one with the sea.
const SWAMPED: f64 = 0.98;

/// Where a boat is, and what it has shipped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoatState {
    pose: m3Transform,
    scale: m3Vec3,
    velocity: m3Vec3,
    /// The water in each hollow, m3, if that is known.
    hollows: Option<[f32; MOST_HOLLOWS]>,
}

impl BoatState {
    pub fn new(state: &m3FloaterState, memory: Option<&m3FloaterMemory>) -> Self {
        Self {
            pose: m3Transform { p: state.position, q: state.rotation },
            scale: state.scale,
            velocity: state.linear_velocity,
            hollows: memory.and_then(|memory| memory.flood().hollows()),
        }
    }

    pub fn validate(&self) -> Result {
        let Self { pose: m3Transform { p: position, q: rotation }, scale, velocity: linear_velocity, .. } =
            *self;
        let mut check = Check::new();
        check.also(
            m3FloaterState { position, rotation, scale, linear_velocity, ..Default::default() }.validate(),
        );
        self.hollows.iter().flatten().for_each(|&volume| _ = check.rate("the water in a hollow", volume));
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
        let up = self.pose.q.unit().conjugate() * -medium.down.as_dvec3();
        let bilge = |(index, room): (usize, &Room)| {
            let volume =
                self.hollows.map_or_else(|| first_volume(room, &placement, medium), |known| known[index]);
            (volume > 0.0).then(|| {
                let tank = Tank::new(room, self.scale.into(), up, volume.into());
                let Bounds { lower, upper } = Bounds::of(room.mesh.vertices.iter().copied());
                // What rests against a wall dips into it.
                let margin = 0.02 * (upper - lower).max_element();
                let level = (tank.volume < SWAMPED * tank.capacity).then_some(tank.level);
                Bilge { bounds: Bounds { lower: lower - margin, upper: upper + margin }, level }
            })
        };
        Some(Cockpit {
            envelope,
            placement,
            velocity: self.velocity.into(),
            volume: floater.volume * Vec3::from(self.scale).element_product().abs(),
            bilges: floater.hollows().iter().enumerate().filter_map(bilge).collect(),
        })
    }
}

/// Full if the middle of its rim is under water.
fn first_volume(room: &Room, placement: &DAffine3, medium: &Medium) -> f32 {
    let middle =
        room.rim.iter().map(|station| station.position).sum::<DVec3>() / room.rim.len().max(1) as f64;
    let mut is_under = false;
    medium.sample_water(medium.time, &[placement.transform_point3(middle).into()], |_, it| {
        is_under = it.submerged
    });
    if is_under { f32::MAX } else { 0.0 }
}
