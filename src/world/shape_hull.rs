//! The hull of a body's own solid shapes.

use std::sync::Arc;

use glam::{Quat, Vec3};

use crate::{
    base::types::m3Vec3,
    dynamics::{self, Body, Dynamics, Shape},
    hull::{Form, Geometry, Hull, HullCache, Part, Recipe, Soup},
};

/// `None` if it has no solid shape that a hull can be built from. Sensors, planes and height fields do not count.
pub fn hull_of_shapes(
    hulls: &mut HullCache,
    dynamics: &Dynamics,
    body: &Body,
    down: Vec3,
) -> Option<Arc<Hull>> {
    let solid =
        body.shapes.iter().map(|&shape| &dynamics.shapes[shape]).filter(|shape| !shape.def.is_sensor.get());
    let parts: Vec<_> = solid.filter_map(part_of).collect();
    if parts.is_empty() { None } else { hulls.build(&Recipe::of_shapes(parts, Vec3::ZERO - down)).ok() }
}

/// The same, but a boat that was modelled on its side and turned upright has its hollows too.
pub fn upright_hull(
    hulls: &mut HullCache,
    dynamics: &Dynamics,
    body: &Body,
    down: Vec3,
) -> Option<Arc<Hull>> {
    let hull = hull_of_shapes(hulls, dynamics, body, down)?;
    let own = own_down(body, down);
    let is_turned = hull.form == Form::Mesh && hull.hollows.is_empty() && own.dot(down) < 0.5;
    let turned = is_turned.then(|| hull_of_shapes(hulls, dynamics, body, own)).flatten();
    turned.filter(|turned| !turned.hollows.is_empty()).or(Some(hull))
}

/// The body's axis that is nearest to down.
fn own_down(body: &Body, down: Vec3) -> Vec3 {
    let own = body.motion.rotation.as_quat().conjugate() * down;
    let axis = own.abs().max_position();
    Vec3::AXES[axis] * own[axis].signum()
}

/// The up of a body that stands squarely on the side that it was modelled on, and otherwise 0.
pub fn modelled_up(body: &Body, down: Vec3) -> Vec3 {
    let own = own_down(body, down);
    let is_square = (body.motion.rotation.as_quat() * own).dot(down) > 0.95;
    if is_square && own.dot(down).abs() < 0.5 { Vec3::ZERO - own } else { Vec3::ZERO }
}

fn part_of(shape: &Shape) -> Option<Part> {
    let points = |points: &[m3Vec3]| points.iter().map(|&point| point.into()).collect();
    let part = match shape.geometry {
        dynamics::Geometry::Box(half) => Part::new(Geometry::Box(half.into())),
        dynamics::Geometry::Sphere(sphere) => {
            Part::new(Geometry::Sphere { radius: sphere.radius }).at(sphere.center.into(), Quat::IDENTITY)
        }
        dynamics::Geometry::Capsule(capsule) => between(capsule.point1, capsule.point2, |half_height| {
            Geometry::Capsule { radius: capsule.radius, half_height }
        }),
        dynamics::Geometry::Cylinder(cylinder, _) => {
            between(cylinder.point1, cylinder.point2, |half_height| Geometry::Cylinder {
                radius: cylinder.radius,
                half_height,
            })
        }
        dynamics::Geometry::Hull(ref corners) => Part::new(Geometry::Convex(points(corners))),
        dynamics::Geometry::Mesh { ref vertices, ref triangles } => {
            let triangles = triangles.iter().map(|triangle| triangle.map(u32::from)).collect();
            Part::new(Geometry::Mesh(Soup { vertices: points(vertices), triangles }))
        }
        dynamics::Geometry::HeightField { .. } | dynamics::Geometry::Plane(_) => return None,
    };
    let turn = shape.def.local_rotation.unit().as_quat();
    let (position, rotation) =
        (Vec3::from(shape.def.local_position) + turn * part.position, turn * part.rotation);
    Some(part.at(position, rotation))
}

/// A part whose local y runs from one point to the other.
fn between(from: m3Vec3, to: m3Vec3, of_half_height: impl FnOnce(f32) -> Geometry) -> Part {
    let (from, to) = (Vec3::from(from).as_dvec3(), Vec3::from(to).as_dvec3());
    let turn = glam::DQuat::from_rotation_arc(glam::DVec3::Y, (to - from).normalize());
    Part::new(of_half_height((from.distance(to) / 2.0) as f32))
        .at(from.midpoint(to).as_vec3(), turn.as_quat())
}
