//! A medium that was read from saved bytes is checked as strictly as the calls that built it.

use glam::{DVec3, Vec3};

use super::{Current, Medium, Wind};
use crate::base::{
    check::Check,
    error::Result,
    limits::{M3_ACCEL_LIMIT, M3_DENSITY_LIMIT, M3_TIME_LIMIT},
};

impl Medium {
    /// Checks the records, and derives the rest. The pools' own ledgers, and the bodies that dry regions name, are
    /// the caller's to check.
    pub fn restore(&mut self) -> Result {
        let mut check = Check::new();
        check
            .vector("gravity", self.gravity, M3_ACCEL_LIMIT)
            .also(check_down(self.down))
            .within("the clock", self.time, 2.0 * M3_TIME_LIMIT)
            .between("the air's density", self.air_density, 0.0, M3_DENSITY_LIMIT)
            .also(self.world_wind.validate());
        self.volumes.iter().try_for_each(|(_, volume)| volume.validate())?;
        self.waters.pool().iter().try_for_each(|(_, water)| water.validate())?;
        self.currents.pool().iter().try_for_each(|(_, current)| Current::new(current.def).map(drop))?;
        self.winds.pool().iter().try_for_each(|(_, wind)| Wind::new(wind.def).map(drop))?;
        for (_, region) in self.dry_regions.pool().iter() {
            check.also(region.def.validate()).rotation("a carrier's rotation", region.carrier.q);
            check.require(DVec3::from(region.carrier.p).is_finite(), "a carrier's position is not finite");
        }
        check.finish()?;
        self.rebuild();
        let named = self.waters.pool().iter().filter(|(_, water)| water.spec.name.is_some()).count();
        check.require(named == self.names.len(), "two waters have one name").finish()
    }
}

pub(super) fn check_down(down: Vec3) -> Result {
    Check::new().require(down.is_normalized(), "the direction of gravity is not of length 1").finish()
}
