//! Overlaps and casts of a ball, a capsule, a box or a hull. Each is a cloud of points with a radius, and so is each
//! piece of a shape but a plane, so GJK finds every gap exactly.

use glam::DVec3;
use rapier3d_f64::{
    math::Pose,
    parry::{
        bounding_volume::Aabb,
        query::{ClosestPoints, Ray, RayCast, details::closest_points_support_map_support_map},
        shape::{SupportMap, TypedShape},
    },
};

use super::{Convex, Dynamics, Shape, m3CastHit, m3QueryFilter};
use crate::base::{check::Check, error::Result, ids::m3ShapeId, limits::M3_CAST_LIMIT, types::m3Vec3};

/// A gap under this is a touch, m.
const TOUCH: f64 = 1e-6;
const MOST_ADVANCES: usize = 32;

struct Cloud<'a>(&'a [DVec3]);

impl SupportMap for Cloud<'_> {
    fn local_support_point(&self, direction: DVec3) -> DVec3 {
        let farthest = self.0.iter().max_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction)));
        farthest.copied().unwrap_or_default()
    }
}

/// A convex part of a shape, in the shape's frame.
#[derive(Clone, Copy)]
enum Piece<'a> {
    Rounded(&'a [DVec3], f64),
    /// Through the origin, with this normal.
    Plane(DVec3),
}

impl Piece<'_> {
    /// The gap to the convex, which has this pose in the piece's frame, and the direction of that gap if it has one.
    fn gap(self, convex: &Convex, pose: &Pose) -> (f64, Option<DVec3>) {
        let cloud = Cloud(&convex.points);
        match self {
            Self::Plane(normal) => {
                (normal.dot(cloud.support_point(pose, -normal)) - convex.radius, Some(normal))
            }
            Self::Rounded(points, radius) => {
                let found = closest_points_support_map_support_map(pose, &Cloud(points), &cloud, f64::MAX);
                let ClosestPoints::WithinMargin(own, other) = found else { return (f64::MIN, None) };
                let span = pose * other - own;
                (span.length() - radius - convex.radius, (span.length() > TOUCH).then(|| span.normalize()))
            }
        }
    }

    /// The share of the translation that is free, and the normal where it ends. The gap is convex along a line, so
    /// Newton's method never steps past its zero.
    fn cast(self, convex: &Convex, start: &Pose, translation: DVec3) -> Option<(f64, DVec3)> {
        let mut share = 0.0;
        let mut normal = DVec3::ZERO;
        for _ in 0..MOST_ADVANCES {
            let pose = Pose::from_parts(start.translation + share * translation, start.rotation);
            let (gap, direction) = self.gap(convex, &pose);
            if gap <= TOUCH {
                return Some((share, direction.filter(|_| share > 0.0).unwrap_or(normal)));
            }
            normal = direction?;
            let closing = -translation.dot(normal);
            if closing * (1.0 - share) < gap {
                return None;
            }
            share += gap / closing;
        }
        Some((share, normal))
    }
}

/// The way of a convex, in any frame.
struct Path {
    ray: Ray,
    reach: f64,
}

impl Path {
    fn new(convex: &Convex, start: DVec3, translation: DVec3) -> Self {
        let farthest = convex.points.iter().map(|point| point.length()).fold(0.0, f64::max);
        Self { ray: Ray::new(start, translation), reach: farthest + convex.radius + TOUCH }
    }

    fn may_touch(&self, bounds: &Aabb) -> bool {
        Aabb::new(bounds.mins - self.reach, bounds.maxs + self.reach).intersects_local_ray(&self.ray, 1.0)
    }
}

impl Dynamics {
    /// The shapes that it touches, by ascending slot.
    pub fn overlap_convex(&self, convex: &Convex, filter: m3QueryFilter) -> Vec<m3ShapeId> {
        let mut found: Vec<_> = self.hits(convex, DVec3::ZERO, filter).map(|hit| hit.shape_id).collect();
        found.sort_unstable_by_key(|id| id.index1);
        found
    }

    /// The first shape in its way that is no sensor.
    pub fn cast_convex(
        &self,
        convex: &Convex,
        translation: m3Vec3,
        filter: m3QueryFilter,
    ) -> Result<Option<m3CastHit>> {
        Check::new().vector("translation", translation, M3_CAST_LIMIT).finish()?;
        let hits = self.hits(convex, translation.into(), filter);
        let first =
            hits.filter(|hit| !self.shapes[hit.shape_id].def.is_sensor.get()).min_by(m3CastHit::order);
        Ok(first.filter(|_| translation != m3Vec3::default()))
    }

    /// One for each shape in its way, in no set order.
    fn hits(
        &self,
        convex: &Convex,
        translation: DVec3,
        filter: m3QueryFilter,
    ) -> impl Iterator<Item = m3CastHit> {
        let path = Path::new(convex, convex.base, translation);
        let near = self.broad_phase.select(move |bounds| path.may_touch(bounds));
        near.filter(move |proxy| self.sees(filter, proxy)).filter_map(move |proxy| {
            let shape = &self.shapes[proxy.shape];
            let pose = self.bodies[proxy.body].pose() * shape.solid.pose;
            let start = pose.inv_mul(&Pose::from_translation(convex.base));
            let (share, normal) = cast_at(shape, convex, &start, pose.rotation.conjugate() * translation)?;
            Some(m3CastHit {
                shape_id: proxy.shape,
                point: (convex.base + share * translation).into(),
                normal: (pose.rotation * normal).into(),
                fraction: share as f32,
            })
        })
    }
}

/// In the shape's frame.
fn cast_at(shape: &Shape, convex: &Convex, start: &Pose, translation: DVec3) -> Option<(f64, DVec3)> {
    let cast =
        |points: &[DVec3], radius: f64| Piece::Rounded(points, radius).cast(convex, start, translation);
    match shape.solid.form.as_typed_shape() {
        TypedShape::Ball(ball) => cast(&[DVec3::ZERO], ball.radius),
        TypedShape::Capsule(capsule) => cast(&[capsule.segment.a, capsule.segment.b], capsule.radius),
        TypedShape::Cuboid(cuboid) => cast(&cuboid.local_aabb().vertices(), 0.0),
        TypedShape::ConvexPolyhedron(hull) => cast(hull.points(), 0.0),
        TypedShape::HalfSpace(plane) => Piece::Plane(plane.normal).cast(convex, start, translation),
        TypedShape::TriMesh(mesh) => {
            let path = Path::new(convex, start.translation, translation);
            let near = mesh.bvh().leaves(|node| path.may_touch(&node.aabb()));
            near.filter_map(|index| cast(mesh.triangle(index).vertices(), 0.0))
                .min_by(|a, b| a.0.total_cmp(&b.0))
        }
        _ => None,
    }
}
