//! The hash of a world: FNV-1a over the portable encoding of all that decides its future.

use postcard::ser_flavors::Flavor;
use serde::Serialize;

use super::{Soft, World};
use crate::{
    base::{ids::Id, pool::Pool},
    dynamics::{Dynamics, m3ShapeDef, m3SoftBodyDef},
    forces::Floater,
    medium::Medium,
};

pub struct Hasher(u64);

impl Flavor for &mut Hasher {
    type Output = ();

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

impl Hasher {
    pub fn add(&mut self, value: &impl Serialize) {
        postcard::serialize_with_flavor(value, self).expect("a record has an encoding");
    }

    /// Which ids the pool has given out, and which it will.
    pub fn add_ids<I: Id, T>(&mut self, pool: &Pool<I, T>) {
        pool.ledger().for_each(|entry| self.add(&entry));
    }

    /// Each kind counts only once it has been used.
    fn add_medium(&mut self, medium: &Medium) {
        self.add_if_used("waters", medium.waters.pool());
        medium.water_motions().iter().for_each(|motion| self.add(motion));
        if medium.has_living_water() || medium.last_trail != 0 {
            self.add(&(medium.lives(), medium.last_trail));
        }
        self.add_if_used(("currents", medium.down), medium.currents.pool());
        self.add_if_used("winds", medium.winds.pool());
        self.add_if_used("dry regions", medium.dry_regions.pool());
        if medium.world_wind != Default::default() {
            self.add(&medium.world_wind);
        }
    }

    fn add_if_used<I: Id, T: Serialize>(&mut self, label: impl Serialize, pool: &Pool<I, T>) {
        if pool.has_been_used() {
            self.add(&(label, pool));
        }
    }

    /// A hull is known by its integrals, which spares reading every triangle.
    fn add_floater(&mut self, floater: &Floater) {
        self.add(&floater.settings);
        self.add(
            &floater
                .hull
                .as_ref()
                .map(|hull| (hull.form, hull.volume, hull.area, hull.centroid, hull.spread)),
        );
        let vessel = floater.hull.as_ref().and_then(|hull| hull.vessel.as_ref());
        vessel.into_iter().for_each(|vessel| self.add(&(vessel.frame, vessel.volume, vessel.given)));
    }

    /// Each kind counts only once it has been used.
    fn add_particles_and_characters(&mut self, world: &World) {
        if world.soft_bodies.has_been_used() {
            self.add_ids(&world.soft_bodies);
        }
        for (_, Soft { body, settings, .. }) in world.soft_bodies.iter() {
            let def = m3SoftBodyDef { user_data: 0, ..body.def };
            self.add(&(def, &body.mesh, &body.particles, &body.anchors, settings));
        }
        if world.characters.has_been_used() {
            self.add_ids(&world.characters);
        }
        for (_, bather) in world.characters.iter() {
            let mut bather = bather.clone();
            bather.character.def.user_data = 0;
            self.add(&bather);
        }
    }

    fn add_dynamics(&mut self, dynamics: &Dynamics) {
        self.add(&dynamics.tuning);
        self.add_ids(&dynamics.bodies);
        self.add_ids(&dynamics.shapes);
        self.add_ids(&dynamics.joints);
        for (_, body) in dynamics.bodies.iter() {
            self.add(&(body.kind, body.enabled, body.asleep, body.sleep_timer, body.skips_bounds_model));
            self.add(&(body.settings, body.motion, body.applied, &body.target));
        }
        for (_, shape) in dynamics.shapes.iter() {
            self.add(&(shape.body, m3ShapeDef { user_data: 0, ..shape.def }, &shape.geometry));
        }
        dynamics.joints.iter().for_each(|(_, joint)| self.add(joint));
        dynamics.joint_targets().iter().for_each(|target| self.add(target));
        dynamics.visits.iter().for_each(|visit| self.add(visit));
        dynamics.contact_pairs().for_each(|pair| self.add(&pair));
    }
}

impl World {
    pub fn hash(&self) -> u64 {
        let mut hasher = Hasher(0xCBF2_9CE4_8422_2325);
        hasher.add(&(
            self.step_count,
            self.env.medium.gravity,
            self.env.medium.time,
            self.env.medium.air_density,
        ));
        hasher.add_dynamics(&self.dynamics);
        hasher.add_ids(&self.floaters);
        self.floaters.iter().for_each(|(_, floater)| hasher.add_floater(floater));
        for fluid in self.fluids.iter().filter(|fluid| self.dynamics.bodies.contains(fluid.body)) {
            let has_jumped = fluid.jumps != self.dynamics.bodies[fluid.body].jumps;
            hasher.add(&(
                fluid.body,
                fluid.source,
                has_jumped,
                &fluid.controls,
                &fluid.flood_volumes,
                fluid.memory,
            ));
            hasher.add_floater(&fluid.floater);
        }
        hasher.add_ids(&self.env.medium.volumes);
        self.env.medium.volumes.iter().for_each(|(_, volume)| hasher.add(volume));
        hasher.add_medium(&self.env.medium);
        self.env.host_boats.iter().for_each(|boat| hasher.add(boat));
        hasher.add_particles_and_characters(self);
        hasher.add_if_used("lines", &self.lines);
        hasher.0
    }
}
