//! Questions about any body in the water, whether or not it has fluid forces.

use std::{
    cell::Cell,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    World,
    boats::state_of,
    body_fluids::{HullSource, slot_of},
    shape_hull::hull_of_shapes,
};
use crate::{
    base::{error::Result, ids::m3BodyId},
    forces::{Channel, Floater, Settings, Survey, m3FloaterState},
    hull::HullCache,
};

/// The hulls of bodies' shapes, built when they are first asked for. It never changes a result.
#[derive(Default)]
pub struct Gauges(Mutex<Shelf>);

#[derive(Default)]
struct Shelf {
    hulls: HullCache,
    /// By body slot: the body, the revision of its shapes, and their hull.
    slots: Vec<Option<(m3BodyId, u32, Arc<Floater>)>>,
}

impl Gauges {
    /// For a world in which the same ids may name other shapes. The hulls are kept, to be found by their recipes.
    pub(super) fn disowned(self) -> Self {
        let mut shelf = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        shelf.slots.iter_mut().flatten().for_each(|(owner, ..)| *owner = m3BodyId::default());
        Self(Mutex::new(shelf))
    }
}

impl World {
    /// Lends `ask` the body as it is now, at the world's time.
    pub fn survey<T>(&self, id: m3BodyId, ask: impl FnOnce(Survey<'_>) -> T) -> Result<T> {
        let (body, fluid) = (self.dynamics.bodies.get(id)?, self.fluids.get(id));
        let floater = match fluid {
            None => self.gauge(id),
            Some(fluid) if matches!(fluid.source, HullSource::Shapes(at) if at != Some(body.shape_revision)) => {
                Arc::new(Floater::new(self.gauge(id).hull.clone(), fluid.floater.settings.clone()))
            }
            Some(fluid) => fluid.floater.clone(),
        };
        let state = m3FloaterState { own_dry_region: self.env.medium.dry_region_of(id), ..state_of(body) };
        let volumes: Vec<_> =
            fluid.iter().flat_map(|fluid| &fluid.flood_volumes).map(|&v| Cell::new(v)).collect();
        let controls = fluid.map_or(&[][..], |fluid| &fluid.controls);
        let channel = Channel { controls, flood_volumes: &volumes, ..Channel::default() };
        let memory = fluid.filter(|fluid| fluid.jumps == body.jumps).map(|fluid| &fluid.memory);
        Ok(ask(Survey { medium: &self.env.medium, floater: &floater, state: &state, channel, memory }))
    }

    fn gauge(&self, id: m3BodyId) -> Arc<Floater> {
        let mut shelf = self.gauges.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (Shelf { hulls, slots }, body, slot) = (&mut *shelf, &self.dynamics.bodies[id], slot_of(id));
        if slots.len() <= slot {
            slots.resize(slot + 1, None);
        }
        // It keeps its hull in the cache until the new one is found.
        let _stale =
            slots[slot].take_if(|&mut (owner, revision, _)| (owner, revision) != (id, body.shape_revision));
        let (_, _, floater) = slots[slot].get_or_insert_with(|| {
            let settings = Settings { air: false, ..Settings::default() };
            (
                id,
                body.shape_revision,
                Arc::new(Floater::new(
                    hull_of_shapes(hulls, &self.dynamics, body, self.env.medium.down),
                    settings,
                )),
            )
        });
        floater.clone()
    }
}
