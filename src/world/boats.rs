//! Tells the medium where the open boats are: those of this world, and those of a host.

use std::{cell::Cell, sync::Arc};

use glam::DVec3;

use super::{FloaterCommand, World};
use crate::{
    base::error::Result,
    dynamics::{Body, Dynamics},
    forces::{BoatState, Channel, m3FloaterMemory, m3FloaterState},
    medium::{Aboard, Medium},
    rules::HostBoat,
};

impl World {
    /// Places the boats among a host's bodies, and passes over a state that is not valid.
    pub fn follow_host_boats<'a>(
        &mut self,
        bodies: impl Iterator<Item = (&'a m3FloaterState, Option<&'a m3FloaterMemory>)>,
        channel_of: impl Fn(&'a m3FloaterState) -> Result<Channel<'a>>,
    ) -> Result {
        let boats =
            bodies.filter(|(state, _)| self.floaters.find(state.floater).is_some_and(|it| it.is_boat()));
        let boats = boats.filter_map(|(state, memory)| {
            let flooded = channel_of(state).ok()?.flood_volumes.iter().map(Cell::get).collect();
            Some((state.floater, BoatState::new(state, memory, flooded)))
        });
        if let Some(boats) = self.env.moved_boats(boats) {
            self.execute(&FloaterCommand::PlaceBoats(boats).into())?;
        }
        Ok(())
    }

    /// One whose floater is dead counts for nothing.
    pub fn set_host_boats(&mut self, boats: &[HostBoat]) -> Result {
        self.env.set_host_boats(boats)?;
        self.place_boats();
        Ok(())
    }

    pub(super) fn place_boats(&mut self) {
        if !self.fluids.may_have_boats && self.env.host_boats.is_empty() && !self.env.medium.has_cockpits() {
            return;
        }
        let own = self.fluids.iter().filter(|fluid| fluid.floater.is_boat()).filter_map(|fluid| {
            let body = self.dynamics.bodies.find(fluid.body).filter(|body| body.enabled)?;
            let memory = (fluid.jumps == body.jumps).then_some(&fluid.memory);
            Some((&*fluid.floater, BoatState::new(&state_of(body), memory, fluid.flood_volumes.clone())))
        });
        self.env.place_cockpits(own, |id| self.floaters.find(id).map(Arc::as_ref));
    }
}

/// Without what it carries, or what acts on it.
pub(super) fn state_of(body: &Body) -> m3FloaterState {
    m3FloaterState {
        position: body.motion.position.into(),
        rotation: body.motion.rotation.as_quat().into(),
        linear_velocity: body.motion.velocity.into(),
        angular_velocity: body.motion.spin.into(),
        mass: body.mass.mass as f32,
        local_center: body.mass.center.into(),
        ..m3FloaterState::default()
    }
}

/// For a body that has no hull. A bilge is seen from its centre.
#[inline(never)]
pub(super) fn aboard(medium: &Medium, dynamics: &Dynamics, body: &Body) -> Option<Aboard> {
    let center = body.center();
    let down: DVec3 = medium.down.as_dvec3();
    let foot = || {
        let lowest = dynamics.extremes(body, down).map(|[_, lowest]| lowest);
        Medium::foot_of(center, lowest.max_by(|a, b| down.dot(*a).total_cmp(&down.dot(*b))).unwrap_or(center))
    };
    medium.aboard(center, body.reach as f32, 0.0, &foot)
}
