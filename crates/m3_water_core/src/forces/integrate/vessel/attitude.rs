//! How a vessel's frame lies in its body and against the water.

use glam::Vec3;

use crate::{
    base::math::{Real, Spatial, Twist, V3, smoothstep, v3},
    forces::body::Body,
    hull::vessel::{STATIONS, Sections, Vessel},
};

/// The vessel's frame at one body's scale. Points are arms, in the body's axes.
#[derive(Clone, Copy)]
pub struct Placement {
    pub origin: V3<f32>,
    /// Along the hull, up, and across it.
    pub axes: [V3<f32>; 3],
    /// The unit of length along each.
    pub sizes: V3<f32>,
    /// -1 for a mirror image.
    hand: f32,
    /// The roots of what the added masses along and about each axis are multiplied by.
    gains: Spatial<f32>,
}

impl Placement {
    pub fn new(vessel: &Vessel, body: &Body<f32>) -> Self {
        let scale = body.shape.scale;
        let axes = vessel.frame.axes.map(|axis| V3::from(axis).scaled(scale));
        let lengths = axes.map(V3::length);
        let V3 { x, y, z } = V3::from(Vec3::from(lengths)) * vessel.frame.size;
        // The water that moves along an axis goes as the shadow across it, to the power 3/2.
        let roots = [y * z, z * x, x * y].map(f32::sqrt);
        let linear = V3::from(Vec3::from(roots.map(|root| root * root.sqrt())));
        let angular =
            v3(linear.y * linear.z * y * z, linear.z * linear.x * z * x, linear.x * linear.y * x * y);
        Self {
            origin: V3::from(vessel.frame.center).scaled(scale) - body.mass_center,
            axes: [0, 1, 2].map(|axis| axes[axis] * (1.0 / lengths[axis])),
            sizes: v3(x, y, z),
            hand: (scale.x * scale.y * scale.z).signum(),
            gains: Spatial::new(linear, v3(angular.x.sqrt(), angular.y.sqrt(), angular.z.sqrt())),
        }
    }

    /// With a share of its heel and trim taken out.
    pub fn levelled(&self, up: V3<f32>, share: f32) -> Self {
        let [along, own, across] = self.axes;
        let up = (own + (up - own) * share).unit();
        let along = along.across(up).unit();
        Self { axes: [along, up, across.across(up).across(along).unit()], ..*self }
    }

    #[inline]
    pub fn in_frame(&self, vector: V3<f32>) -> V3<f32> {
        v3(self.axes[0].dot(vector), self.axes[1].dot(vector), self.axes[2].dot(vector))
    }

    /// A motion of the body as the tables take it.
    #[inline]
    pub fn for_tables(&self, motion: Twist<f32>) -> Twist<f32> {
        Spatial::new(
            self.in_frame(motion.of_point(self.origin)).scaled(self.gains.linear),
            self.in_frame(motion.angular).scaled(self.gains.angular) * self.hand,
        )
    }

    /// Heave, roll and pitch about the centre of mass.
    pub fn modes(&self) -> [Twist<f32>; 3] {
        bobbing(self.axes)
    }
}

pub fn bobbing([along, up, across]: [V3<f32>; 3]) -> [Spatial<f32>; 3] {
    let none = V3::default();
    [Spatial::new(up, none), Spatial::new(none, along), Spatial::new(none, across)]
}

/// The sections against the surface.
pub struct Attitude {
    /// Of the surface.
    pub normal: V3<f32>,
    /// Across the sections; and in them, toward the surface and level.
    pub axis: V3<f32>,
    pub up: V3<f32>,
    pub side: V3<f32>,
    /// The first station, and the distance to each next.
    pub first: V3<f32>,
    pub spacing: f32,
    /// What takes a section's two coordinates to a height and a side, m.
    pub to_height: [f32; 2],
    pub to_side: [f32; 2],
    /// No section is larger, from the axis.
    pub section_size: f32,
    pub whole_area: f32,
    /// From the depth of the axis to the height of the surface in a section.
    pub level_per_depth: f32,
    /// From 1 with the axis level to 0 with it on end.
    pub levelness: f32,
}

impl Attitude {
    pub fn new(vessel: &Vessel, sections: &Sections, placement: &Placement, normal: V3<f32>) -> Self {
        let order = vessel.frame.section_axes();
        let [axis, p, q] = order.map(|index| placement.axes[index]);
        let [length, p_size, q_size] = order.map(|index| placement.sizes[index]);
        let tilt = v3(normal.dot(p), normal.dot(q), 0.0);
        let V3 { x: cos, y: sin, .. } = if tilt.length() > 1e-3 { tilt.unit() } else { v3(1.0, 0.0, 0.0) };
        Self {
            normal,
            axis,
            up: p * cos + q * sin,
            side: q * cos - p * sin,
            first: placement.origin + axis * (vessel.ends[0] * length),
            spacing: (vessel.ends[1] - vessel.ends[0]) * length / (STATIONS - 1) as f32,
            to_height: [cos * p_size, sin * q_size],
            to_side: [-sin * p_size, cos * q_size],
            section_size: p_size.max(q_size),
            whole_area: sections.area * p_size * q_size,
            level_per_depth: tilt.length().at_least(1e-3).inverse(),
            levelness: smoothstep((tilt.length() - 0.5) / 0.35),
        }
    }

    #[inline]
    pub fn station(&self, index: f32) -> V3<f32> {
        self.first + self.axis * (index * self.spacing)
    }
}
