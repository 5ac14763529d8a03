//! A medium that was read from saved bytes is checked as strictly as the calls that built it.

use glam::{DVec3, Vec3};

use super::{Current, Life, Medium, WaterMotion, Wind};
use crate::base::{
    check::Check,
    error::Result,
    ids::m3WaterId,
    limits::{M3_ACCEL_LIMIT, M3_DENSITY_LIMIT, M3_TIME_LIMIT},
};

impl Medium {
    /// Of each water, by slot.
    pub fn water_motions(&self) -> Vec<WaterMotion> {
        self.waters.pool().iter().map(|(_, water)| water.motion).collect()
    }

    /// Call it before `restore`. With `None`, as from a time when waves did not ride the flow, they stay where they were.
    pub fn set_water_motions(&mut self, motions: Option<Vec<WaterMotion>>) -> Result {
        let are_all = motions.as_ref().is_none_or(|motions| motions.len() == self.waters.pool().len());
        for (index, water) in self.waters.records_mut().enumerate() {
            let wave_offset = DVec3::from(water.spec.flow) * -self.time;
            let saved = motions.as_ref().and_then(|motions| motions.get(index).copied());
            water.motion = saved.unwrap_or(WaterMotion { wave_offset, ..WaterMotion::default() });
        }
        Check::new().require(are_all, "a water has no motion").finish()
    }

    /// Of each water that has any, by slot.
    pub fn lives(&self) -> Vec<(m3WaterId, &Life)> {
        self.living.values().map(|&id| (id, &self.waters.pool()[id].life)).collect()
    }

    /// Call it before `restore`. The medium that it is `like` may have solved the same seabeds.
    pub fn set_lives(&mut self, lives: Vec<(m3WaterId, Life)>, like: &Self) -> Result {
        lives.into_iter().try_for_each(|(id, life)| {
            let water = self.waters.record_mut(id)?;
            water.life = life;
            water.bed.table = like.waters.pool().find(id).and_then(|other| other.bed.table.clone());
            Ok(())
        })
    }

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
