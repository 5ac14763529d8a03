//! The owner of the waters, the air and the clock.

use std::fmt;

use glam::Vec3;

use super::{
    Result,
    rules::{HostBoat, check_gravity},
};
use crate::{
    base::{
        check::Check,
        limits::{M3_DENSITY_LIMIT, M3_TIME_LIMIT},
    },
    hull::HullCache,
    medium::Medium,
};

/// Everything outside the bodies that acts on them: gravity, the clock, waters, currents, winds and dry regions.
///
/// It holds no body. Forces and queries take `&self`, so any number of threads may ask at once. A clone is a snapshot:
/// with clones of the bodies, it steps on to the same bits.
#[derive(Clone)]
pub struct Environment {
    #[doc(hidden)]
    pub medium: Medium,
    #[doc(hidden)]
    pub hulls: HullCache,
    #[doc(hidden)]
    pub host_boats: Vec<HostBoat>,
}

impl Environment {
    /// Still air and no water, at time 0. `gravity` is that of your physics engine, m/s².
    pub fn new(gravity: Vec3) -> Result<Self> {
        check_gravity(gravity)?;
        Ok(Self::with_checked(gravity))
    }

    /// m/s².
    pub fn gravity(&self) -> Vec3 {
        self.medium.gravity
    }

    /// Sets gravity, m/s². Waters and currents that have no rotation of their own turn with it.
    pub fn set_gravity(&mut self, gravity: Vec3) -> Result {
        check_gravity(gravity)?;
        self.medium.set_gravity(gravity);
        Ok(())
    }

    /// The clock, of which waves and gusts are pure functions, s.
    pub fn time(&self) -> f64 {
        self.medium.time
    }

    /// Sets the clock, s. [`step`](Self::step) advances it for you.
    pub fn set_time(&mut self, seconds: f64) -> Result {
        Check::new().within("seconds", seconds, M3_TIME_LIMIT).finish()?;
        self.medium.set_time(seconds);
        Ok(())
    }

    /// kg/m³. It starts as 1.225.
    pub fn air_density(&self) -> f32 {
        self.medium.air_density
    }

    /// Sets the air's density, kg/m³. 0 is a vacuum.
    pub fn set_air_density(&mut self, density: f32) -> Result {
        Check::new().between("density", density, 0.0, M3_DENSITY_LIMIT).finish()?;
        self.medium.air_density = density;
        Ok(())
    }
}

impl fmt::Debug for Environment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Environment")
            .field("gravity", &self.gravity())
            .field("time", &self.time())
            .field("waters", &self.medium.waters.pool().len())
            .field("winds", &self.medium.winds.pool().len())
            .finish_non_exhaustive()
    }
}
