//! What a query or a drawing is asked with, and what it answers.

use bytemuck::{Pod, Zeroable};
use glam::DVec3;

use crate::base::{
    check::Check,
    error::Result,
    ids::m3ShapeId,
    limits::{M3_GEOMETRY_LIMIT, M3_MAX_CAST_POINTS},
    types::{m3Pos3, m3Quat, m3Vec3},
};

/// Which shapes a query sees: those whose category meets its mask, and whose mask meets its category.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3QueryFilter {
    /// Default all ones.
    pub category_bits: u64,
    /// Default all ones. With both at their default, it sees every shape.
    pub mask_bits: u64,
}

/// Where a ray, or a shape that is cast, meets a shape.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct m3CastHit {
    /// What it met.
    pub shape_id: m3ShapeId,
    /// Where a ray met it. For a shape that is cast, where its `center` or `base` has got to.
    pub point: m3Pos3,
    /// Out of the shape. Zero if a shape that is cast starts in it.
    pub normal: m3Vec3,
    /// The share of the translation that reaches the point.
    pub fraction: f32,
}

impl m3CastHit {
    pub(crate) fn order(&self, other: &Self) -> std::cmp::Ordering {
        self.fraction.total_cmp(&other.fraction).then(self.shape_id.index1.cmp(&other.shape_id.index1))
    }
}

/// All that lies within a radius of the convex hull of some points.
pub struct Convex {
    pub(super) base: DVec3,
    /// From the base.
    pub(super) points: Vec<DVec3>,
    pub(super) radius: f64,
}

impl Convex {
    /// A ball or a capsule.
    pub fn round(center: m3Pos3, points: &[DVec3], radius: f32) -> Result<Self> {
        Self::new(Check::new().positive("radius", radius, M3_GEOMETRY_LIMIT), center, points.to_vec(), radius)
    }

    pub fn cuboid(center: m3Pos3, half: m3Vec3, rotation: m3Quat) -> Result<Self> {
        let check = &mut Check::new();
        for extent in [half.x, half.y, half.z] {
            check.positive("halfExtents", extent, M3_GEOMETRY_LIMIT);
        }
        check.position("center", center).rotation("rotation", rotation).finish()?;
        let side = |corner: i32, bit: i32| if corner & bit == 0 { -1.0 } else { 1.0 };
        let corners = (0..8).map(|corner| DVec3::new(side(corner, 1), side(corner, 2), side(corner, 4)));
        let points = corners.map(|corner| rotation.unit() * (corner * DVec3::from(half))).collect();
        Ok(Self { base: center.into(), points, radius: 0.0 })
    }

    /// Of at least `least` points.
    pub fn hull(base: m3Pos3, points: &[m3Vec3], least: u32, radius: f32) -> Result<Self> {
        let check = &mut Check::new();
        check.between("count", points.len() as u32, least, M3_MAX_CAST_POINTS as u32).between(
            "radius",
            radius.into(),
            0.0,
            f64::from(M3_GEOMETRY_LIMIT),
        );
        Self::new(check, base, points.iter().map(|&point| point.into()).collect(), radius)
    }

    fn new(check: &mut Check, base: m3Pos3, points: Vec<DVec3>, radius: f32) -> Result<Self> {
        for &point in &points {
            check.vector("a point", point, M3_GEOMETRY_LIMIT);
        }
        check.position("the position", base).finish()?;
        Ok(Self { base: base.into(), points, radius: radius.into() })
    }
}

/// What to draw of a world.
pub struct Layers {
    pub solids: bool,
    pub outlines: bool,
    pub bounds: bool,
    pub contacts: bool,
    pub joints: bool,
    pub islands: bool,
    pub mass_axes: bool,
    pub tree: bool,
    pub tints_sleepers: bool,
}

/// A stroke of a drawing, with its colour as 0xRRGGBB.
#[derive(Clone, Copy)]
pub enum Mark {
    /// With its size, in pixels.
    Point(DVec3, f32, u32),
    Segment([DVec3; 2], u32),
    Triangle([DVec3; 3], u32),
}
