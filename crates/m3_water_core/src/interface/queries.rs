//! Questions about the water and the air.

use arrayvec::ArrayVec;
use glam::{DVec3, Vec3};

use super::{Environment, Result, WaterId, rules::check_points};
use crate::{
    base::{error::Error, types::m3Pos3},
    medium::m3WaterSample,
};

/// So many points are converted at a time, on the stack.
const POINTS: usize = 256;

/// The water over or under a point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WaterSample {
    /// Which water it is.
    pub water: WaterId,
    /// Whether the point is in it: under its surface, and not under its floor.
    pub submerged: bool,
    /// Of the point under the surface, m; negative above it.
    pub depth: f32,
    /// Of the surface there, out of the water.
    pub normal: Vec3,
    /// Of the water at the point, or at the surface if the point is above it, m/s.
    pub velocity: Vec3,
    /// Of the layer that the point is in, or of the top one, kg/m³.
    pub density: f32,
}

/// Where a ray passes through a water's surface.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WaterHit {
    /// Which water it is.
    pub water: WaterId,
    /// The point on the surface.
    pub point: DVec3,
    /// Of the surface, out of the water.
    pub normal: Vec3,
    /// Of the water there, m/s.
    pub velocity: Vec3,
    /// The share of its translation that the ray had covered.
    pub fraction: f32,
    /// Whether it came from under the water.
    pub from_below: bool,
}

impl WaterSample {
    fn of(sample: m3WaterSample) -> Option<Self> {
        Some(Self {
            water: WaterId::unless_null(sample.water).filter(|_| sample.has_water)?,
            submerged: sample.submerged,
            depth: sample.depth,
            normal: sample.normal.into(),
            velocity: sample.velocity.into(),
            density: sample.density,
        })
    }
}

/// # Queries
impl Environment {
    /// The water over or under a point now. There is none in a dry region, or in the dry inside of a boat.
    ///
    /// ```
    /// use m3_water_core::{Environment, WaterDef, Wave, glam::{DVec3, Vec3}};
    ///
    /// let mut environment = Environment::new(Vec3::NEG_Y * 9.81)?;
    /// let swell = Wave { amplitude: 0.5, wavelength: 40.0, ..Wave::default() };
    /// environment.add_water(&WaterDef { waves: vec![swell], ..WaterDef::default() })?;
    ///
    /// // A crest starts at the origin, and travels at sqrt(g wavelength / 2 pi).
    /// environment.set_time(2.0)?;
    /// let crest = DVec3::X * 2.0 * (9.81 * 40.0 / std::f64::consts::TAU).sqrt();
    /// assert!((environment.water_at(crest)?.unwrap().depth - 0.5).abs() < 1e-3);
    /// # Ok::<(), m3_water_core::Error>(())
    /// ```
    pub fn water_at(&self, point: DVec3) -> Result<Option<WaterSample>> {
        let mut samples = [None];
        self.sample_water(self.time(), &[point], &mut samples)?;
        Ok(samples[0])
    }

    /// Fills `samples[i]` with the water at `points[i]` when the clock shows `seconds`, which may be past or to come.
    /// It allocates nothing, and is faster than asking for each.
    pub fn sample_water(
        &self,
        seconds: f64,
        points: &[DVec3],
        samples: &mut [Option<WaterSample>],
    ) -> Result {
        if samples.len() != points.len() {
            let message = format!("there are {} points and {} samples", points.len(), samples.len());
            return Err(Error::invalid(message).into());
        }
        check_points(seconds, points.iter().copied())?;
        for (points, samples) in points.chunks(POINTS).zip(samples.chunks_mut(POINTS)) {
            let points: ArrayVec<m3Pos3, POINTS> = points.iter().map(|&point| point.into()).collect();
            self.medium
                .sample_water(seconds, &points, |index, found| samples[index] = WaterSample::of(found));
        }
        Ok(())
    }

    /// The sum of all the winds at a point now, m/s.
    pub fn wind_at(&self, point: DVec3) -> Result<Vec3> {
        check_points(self.time(), [point].into_iter())?;
        Ok(self.medium.wind_at_time(point, self.time()))
    }

    /// Where the ray from `origin` to `origin + translation` first passes through a water's surface, from either side.
    pub fn cast_ray(&self, origin: DVec3, translation: Vec3) -> Result<Option<WaterHit>> {
        let hit = self.ray_hit(origin, translation)?;
        Ok(WaterId::unless_null(hit.water).filter(|_| hit.hit).map(|water| WaterHit {
            water,
            point: hit.point.into(),
            normal: hit.normal.into(),
            velocity: hit.velocity.into(),
            fraction: hit.fraction,
            from_below: hit.from_below,
        }))
    }
}
