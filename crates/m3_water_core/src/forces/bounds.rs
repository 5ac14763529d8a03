//! The bounds model: what the water volumes do to a body, judged by the bounding boxes of its shapes.
//! `base::flight` applies the load over the substeps.

use glam::{DVec3, Vec3};

use crate::{base::flight::Load, medium::Medium};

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
        for (_, water) in medium.volumes.iter() {
            let (wet_lower, wet_upper) = (lower.max(water.lower()), upper.min(water.upper()));
            if !wet_upper.cmpgt(wet_lower).all() {
                continue;
            }
            let volume = (wet_upper - wet_lower).element_product();
            let fraction = ((volume / (upper - lower).element_product()) as f32).min(1.0);
            let force = (-(volume as f32) * water.density) * medium.gravity;
            let arm = (0.5 * (wet_lower + wet_upper) - center).as_vec3();
            self.force += force;
            self.torque += arm.cross(force);
            self.weighted_flow += fraction * Vec3::from(water.flow);
            self.linear_drag += water.linear_drag * fraction;
            self.angular_drag += water.angular_drag * fraction;
            self.fractions += fraction;
        }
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
