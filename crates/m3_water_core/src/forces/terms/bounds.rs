//! The bounds model: what the water volumes do to a body, judged by the bounding boxes of its shapes.
//! `base::flight` applies the load over the substeps.

use glam::{DVec3, Vec3};

use crate::{
    base::{flight::Load, ids::m3WaterVolumeId},
    medium::{Medium, m3WaterVolumeDef},
};

/// The part of a box that is in one volume.
pub struct Overlap<'a> {
    pub id: m3WaterVolumeId,
    pub water: &'a m3WaterVolumeDef,
    pub lower: DVec3,
    pub upper: DVec3,
    pub volume: f32,
    fraction: f32,
}

impl Overlap<'_> {
    #[inline]
    pub fn arm_from(&self, center: DVec3) -> Vec3 {
        (0.5 * (self.lower + self.upper) - center).as_vec3()
    }
}

#[inline]
pub fn overlaps(medium: &Medium, lower: DVec3, upper: DVec3) -> impl Iterator<Item = Overlap<'_>> {
    let whole = (upper - lower).element_product();
    medium.volumes.iter().filter_map(move |(id, water)| {
        let (lower, upper) = (lower.max(water.lower()), upper.min(water.upper()));
        let volume = (upper - lower).element_product();
        let fraction = ((volume / whole) as f32).min(1.0);
        upper.cmpgt(lower).all().then_some(Overlap {
            id,
            water,
            lower,
            upper,
            volume: volume as f32,
            fraction,
        })
    })
}

/// The sums over shapes and volumes, in floats as m3 forms them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Field {
    pub force: Vec3,
    /// About the centre of mass.
    pub torque: Vec3,
    /// The flows, each weighted by its submerged fraction.
    weighted_flow: Vec3,
    linear_drag: f32,
    angular_drag: f32,
    /// The submerged fractions, added up.
    pub fractions: f32,
}

impl Field {
    /// Adds one shape. Its world box already has the margin; `center` is the body's centre of mass.
    #[inline]
    pub fn add_box(&mut self, medium: &Medium, center: DVec3, lower: DVec3, upper: DVec3) {
        overlaps(medium, lower, upper).for_each(|overlap| self.add(&overlap, center, medium.gravity));
    }

    #[inline]
    pub fn add(&mut self, overlap: &Overlap<'_>, center: DVec3, gravity: Vec3) {
        let Overlap { water, fraction, .. } = *overlap;
        let force = (-overlap.volume * water.density) * gravity;
        self.force += force;
        self.torque += overlap.arm_from(center).cross(force);
        self.weighted_flow += fraction * Vec3::from(water.flow);
        self.linear_drag += water.linear_drag * fraction;
        self.angular_drag += water.angular_drag * fraction;
        self.fractions += fraction;
    }

    /// A body with neither lift nor linear drag is not wet, so its spin is not damped either.
    #[inline]
    pub fn load(&self) -> Load {
        if self.linear_drag <= 0.0 && self.force == Vec3::ZERO {
            return Load::default();
        }
        let share = 1.0 / self.fractions;
        Load {
            force: self.force.as_dvec3(),
            torque: self.torque.as_dvec3(),
            flow: if share.is_finite() { (share * self.weighted_flow).as_dvec3() } else { DVec3::ZERO },
            linear_drag: self.linear_drag.into(),
            angular_drag: self.angular_drag.into(),
        }
    }
}
