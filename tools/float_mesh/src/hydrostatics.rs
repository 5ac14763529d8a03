//! Finds the poses in which the water carries a ship.

use std::f64::consts::PI;

use anyhow::Result;
use glam::DVec3;
use libm::{cos, sin, sincos};
use m3_water::{m3FluidReport, m3Quat, m3Vec3};

use crate::floater::Floater;

pub const DEGREE: f64 = PI / 180.0;

pub struct Ship {
    floater: Floater,
    center_of_mass: DVec3,
    /// The volume that carries its mass.
    displacement: f64,
    /// Of its bounds.
    diagonal: f64,
}

/// The water's surface is y = 0. The body heels about its own x, then trims about the world's z.
pub struct Pose {
    pub heel: f64,
    pub trim: f64,
    pub height: f64,
    pub draft: f64,
    /// From the centre of mass forward to the centre of buoyancy, level.
    trimming_arm: f64,
    /// The same, sideways. It turns a positive heel back upright when it is positive.
    pub righting_arm: f64,
}

impl Ship {
    pub fn launch(mut floater: Floater, mass: f64, center_of_mass: m3Vec3, density: f64) -> Result<Self> {
        let diagonal = widen(floater.hull.upper_bound).distance(widen(floater.hull.lower_bound));
        floater.add_water(4.0 * diagonal, density)?;
        Ok(Self { floater, center_of_mass: widen(center_of_mass), displacement: mass / density, diagonal })
    }

    /// The pose at rest, and the metacentric height upright: GM = GZ / sin(heel), for a small heel.
    pub fn rest(&self) -> Result<(Pose, f64)> {
        let left = self.heeled(-DEGREE)?.righting_arm;
        let right = self.heeled(DEGREE)?.righting_arm;
        let metacentric_height = (right - left) / 2.0 / sin(DEGREE);
        // A body that balances upright may still be unstable there, and loll.
        let loll = if left > -right { -DEGREE } else { DEGREE };
        let start = if metacentric_height > 0.0 { 0.0 } else { loll };
        let pose = self.settle(start, |heel| self.heeled(heel), |pose| -pose.righting_arm)?;
        Ok((pose, metacentric_height))
    }

    /// With its trim free.
    pub fn heeled(&self, heel: f64) -> Result<Pose> {
        self.settle(0.0, |trim| self.afloat(heel, trim), |pose| pose.trimming_arm)
    }

    /// Whether the rim of a hollow is under water. The pose is still that of a dry ship.
    pub fn floods(&self, pose: &Pose) -> Result<bool> {
        self.floater.floods(pose.height, rotation(pose.heel, pose.trim))
    }

    /// Turns an angle the way that the water pushes it, in strides until the push reverses, and then by halves.
    fn settle(
        &self,
        mut angle: f64,
        pose_at: impl Fn(f64) -> Result<Pose>,
        push: fn(&Pose) -> f64,
    ) -> Result<Pose> {
        let first = pose_at(angle)?;
        if push(&first).abs() < 2e-6 * self.diagonal {
            return Ok(first);
        }
        let stride = (2.0 * DEGREE).copysign(push(&first));
        angle += stride;
        while push(&pose_at(angle)?) * stride > 0.0 && angle.abs() < PI {
            angle += stride;
        }
        let mut step = DEGREE;
        while step > 1e-4 * DEGREE {
            angle += if push(&pose_at(angle)?) > 0.0 { step } else { -step };
            step /= 2.0;
        }
        pose_at(angle)
    }

    /// Bisects for the height at which the water carries the mass.
    fn afloat(&self, heel: f64, trim: f64) -> Result<Pose> {
        let rotation = rotation(heel, trim);
        let mut report = m3FluidReport::default();
        let mut height = 0.0;
        let mut step = self.diagonal / 2.0;
        while step > 1e-8 * self.diagonal {
            report = self.floater.forces(height, rotation)?;
            height += if f64::from(report.submerged_volume) > self.displacement { step } else { -step };
            step /= 2.0;
        }
        let center = self.center_of_mass;
        let upward = center.y * cos(heel) - center.z * sin(heel);
        let trimming_arm = report.center_of_buoyancy.x - (center.x * cos(trim) - upward * sin(trim));
        let righting_arm = report.center_of_buoyancy.z - (center.y * sin(heel) + center.z * cos(heel));
        Ok(Pose { heel, trim, height, draft: report.depth.into(), trimming_arm, righting_arm })
    }
}

fn rotation(heel: f64, trim: f64) -> m3Quat {
    let (sin_heel, cos_heel) = sincos(heel / 2.0);
    let (sin_trim, cos_trim) = sincos(trim / 2.0);
    m3Quat {
        x: (cos_trim * sin_heel) as f32,
        y: (sin_trim * sin_heel) as f32,
        z: (sin_trim * cos_heel) as f32,
        w: (cos_trim * cos_heel) as f32,
    }
}

fn widen(vector: m3Vec3) -> DVec3 {
    DVec3::new(vector.x.into(), vector.y.into(), vector.z.into())
}
