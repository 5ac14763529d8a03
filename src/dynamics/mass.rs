//! Mass properties, from a body's shapes. Shapes that overlap count twice.

use std::f64::consts::PI;

use glam::{DMat3, DQuat, DVec3};
use rapier3d_f64::parry::shape::{ConvexPolyhedron, TypedShape};

use super::{Body, Dynamics, Shape, body::*};
use crate::base::{
    check::Check,
    error::{Result, Rule},
    flight::Mass,
    ids::m3BodyId,
    limits::{M3_CONTACT_LEVER_LIMIT, M3_MASS_LIMIT, M3_MIN_INERTIA, M3_MIN_MASS},
};

/// From this many shapes on, a body keeps its sums, and a new shape is only added to them.
const MANY_SHAPES: usize = 16;

pub(super) struct Weighed {
    mass: Mass,
    /// `None` leaves it to the next step.
    reach: Option<f64>,
    sums: Option<Box<Sums>>,
}

/// Of a body's shapes in their order, about the centre of the first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sums {
    origin: DVec3,
    mass: f64,
    moment: DVec3,
    inertia: DMat3,
}

impl Sums {
    fn plus(self, part: Mass) -> Self {
        let arm = part.center - self.origin;
        Self {
            mass: self.mass + part.mass,
            moment: self.moment + arm * part.mass,
            inertia: self.inertia + part.inertia() + inertia_of(outer(arm) * part.mass),
            ..self
        }
    }

    fn total(&self) -> Mass {
        let arm = self.moment / self.mass;
        principal(self.mass, self.origin + arm, self.inertia - inertia_of(outer(arm) * self.mass))
    }
}

impl Body {
    /// The velocity is that of the centre of mass, so it stays as it is.
    pub(super) fn set_mass(&mut self, weighed: Weighed) {
        self.mass = weighed.mass;
        self.sums = weighed.sums;
        self.reach = weighed.reach.unwrap_or(self.reach);
        self.is_reach_stale = weighed.reach.is_none();
    }
}

impl Dynamics {
    /// The body as it would be with one more shape.
    pub(super) fn weigh_adding(&self, body: &Body, shape: &Shape) -> Result<Weighed> {
        if body.shapes.len() < MANY_SHAPES || body.is_dynamic() && body.sums.is_none() {
            return of_body(body.kind, body.shapes.iter().map(|&id| &self.shapes[id]).chain([shape]));
        }
        let sums = body.sums.as_ref().map(|sums| Box::new(sums.plus(of_shape(shape))));
        let mass = sums.as_ref().map_or(body.mass, |sums| sums.total());
        if body.is_dynamic() {
            validate(&mass)?;
        }
        Ok(Weighed { mass, reach: (body.kind == m3_staticBody).then_some(0.0), sums })
    }

    pub(super) fn renew_reach(&mut self, id: m3BodyId) {
        let body = &mut self.bodies[id];
        body.reach = reach(body.shapes.iter().map(|&shape| &self.shapes[shape]), body.mass.center);
        body.is_reach_stale = false;
    }
}

pub(super) fn of_shapeless(kind: m3BodyType) -> Mass {
    Mass { mass: if kind == m3_dynamicBody { 1.0 } else { 0.0 }, ..Mass::default() }
}

pub(super) fn of_body<'a>(
    kind: m3BodyType,
    shapes: impl Iterator<Item = &'a Shape> + Clone,
) -> Result<Weighed> {
    let mut weighed = Weighed { mass: of_shapeless(kind), reach: Some(0.0), sums: None };
    if kind == m3_staticBody {
        return Ok(weighed);
    }
    if let Some(first) = shapes.clone().next().filter(|_| kind == m3_dynamicBody).map(of_shape) {
        let none = Sums { origin: first.center, mass: 0.0, moment: DVec3::ZERO, inertia: DMat3::ZERO };
        let count = shapes.clone().count();
        let sums = (count > 1).then(|| shapes.clone().map(of_shape).fold(none, Sums::plus));
        weighed.mass = sums.map_or(first, |sums| sums.total());
        weighed.sums = sums.filter(|_| count >= MANY_SHAPES).map(Box::new);
        validate(&weighed.mass)?;
    }
    let reach = reach(shapes, weighed.mass.center);
    Check::new().within("the reach of the body's shapes", reach, M3_CONTACT_LEVER_LIMIT).finish()?;
    Ok(Weighed { reach: Some(reach), ..weighed })
}

fn reach<'a>(shapes: impl Iterator<Item = &'a Shape>, center: DVec3) -> f64 {
    shapes.map(|shape| reach_of(shape, center)).fold(0.0, f64::max)
}

fn validate(mass: &Mass) -> Result {
    let (least, most) = (f64::from(M3_MIN_MASS), f64::from(M3_MASS_LIMIT));
    let (moment, least_moment) = (mass.moments.min_element(), f64::from(M3_MIN_INERTIA));
    let is_bounded = (least..=most).contains(&mass.mass);
    let total = Check::new()
        .field("the body's mass", mass.mass, Rule::Between(least, most), true, is_bounded)
        .finish();
    Check::new()
        .also(total.map_err(|error| if mass.mass > most { error.excused() } else { error }))
        .field(
            "the body's least moment of inertia",
            moment,
            Rule::Text("at least 1e-12"),
            true,
            moment >= least_moment,
        )
        .finish()
}

fn of_shape(shape: &Shape) -> Mass {
    let unit = match shape.solid.form.as_typed_shape() {
        TypedShape::Ball(ball) => {
            let mass = 4.0 / 3.0 * PI * ball.radius * ball.radius * ball.radius;
            Mass { mass, moments: DVec3::splat(0.4 * mass * ball.radius * ball.radius), ..Mass::default() }
        }
        TypedShape::Cuboid(cuboid) => {
            let (mass, s) =
                (8.0 * cuboid.half_extents.element_product(), cuboid.half_extents * cuboid.half_extents);
            Mass {
                mass,
                moments: mass / 3.0 * DVec3::new(s.y + s.z, s.z + s.x, s.x + s.y),
                ..Mass::default()
            }
        }
        TypedShape::Capsule(capsule) => of_capsule(capsule.segment.a, capsule.segment.b, capsule.radius),
        TypedShape::ConvexPolyhedron(hull) => of_hull(hull),
        _ => Mass::default(),
    };
    let (density, pose) = (f64::from(shape.def.density), shape.solid.pose);
    Mass {
        mass: density * unit.mass,
        center: pose * unit.center,
        moments: density * unit.moments,
        axes: pose.rotation * unit.axes,
    }
}

fn of_capsule(a: DVec3, b: DVec3, r: f64) -> Mass {
    let length = a.distance(b);
    let (tube, caps) = (PI * r * r * length, 4.0 / 3.0 * PI * r * r * r);
    let along = (0.5 * tube + 0.4 * caps) * r * r;
    let across = tube * (3.0 * r * r + length * length) / 12.0
        + caps * (0.4 * r * r + length * (0.25 * length + 0.375 * r));
    let axes = DQuat::from_rotation_arc(DVec3::Y, (b - a) / length);
    Mass { mass: tube + caps, center: 0.5 * (a + b), moments: DVec3::new(across, along, across), axes }
}

/// A tetrahedron 0, a, b, c has the second moment V / 20 (aa' + bb' + cc' + ss'), where s = a + b + c.
fn of_hull(hull: &ConvexPolyhedron) -> Mass {
    let (points, triangles) = hull.to_trimesh();
    let apex = points.iter().sum::<DVec3>() / points.len() as f64;
    let (mut volume, mut first, mut second) = (0.0, DVec3::ZERO, DMat3::ZERO);
    for triangle in triangles {
        let [a, b, c] = triangle.map(|index| points[index as usize] - apex);
        let part = a.dot(b.cross(c)).abs() / 6.0;
        volume += part;
        first += part / 4.0 * (a + b + c);
        second += (outer(a) + outer(b) + outer(c) + outer(a + b + c)) * (part / 20.0);
    }
    let center = first / volume;
    principal(volume, apex + center, inertia_of(second - outer(center) * volume))
}

fn outer(v: DVec3) -> DMat3 {
    DMat3::from_cols(v * v.x, v * v.y, v * v.z)
}

fn inertia_of(second_moment: DMat3) -> DMat3 {
    let trace = second_moment.x_axis.x + second_moment.y_axis.y + second_moment.z_axis.z;
    DMat3::from_diagonal(DVec3::splat(trace)) - second_moment
}

/// Jacobi's method, which stays accurate when two moments are equal.
fn principal(mass: f64, center: DVec3, mut inertia: DMat3) -> Mass {
    const SWEEPS: usize = 8;
    let mut axes = DMat3::IDENTITY;
    for (p, q) in [[(0, 1), (0, 2), (1, 2)]; SWEEPS].into_iter().flatten() {
        let (pp, qq, pq) = (inertia.col(p)[p], inertia.col(q)[q], inertia.col(p)[q]);
        if pq.abs() <= f64::EPSILON * (pp + qq) {
            continue;
        }
        let (sin, cos) = libm::sincos(0.5 * libm::atan(2.0 * pq / (qq - pp)));
        let mut turn = DMat3::IDENTITY;
        (turn.col_mut(p)[p], turn.col_mut(p)[q], turn.col_mut(q)[p], turn.col_mut(q)[q]) =
            (cos, -sin, sin, cos);
        inertia = turn.transpose() * inertia * turn;
        axes *= turn;
    }
    let moments = DVec3::new(inertia.x_axis.x, inertia.y_axis.y, inertia.z_axis.z);
    // Rounding must not take the least moment of a long thin body to zero.
    let moments = moments.max(DVec3::splat(f64::EPSILON * moments.max_element()));
    Mass { mass, center, moments, axes: DQuat::from_mat3(&axes).normalize() }
}

fn reach_of(shape: &Shape, center: DVec3) -> f64 {
    let from = shape.solid.pose.inverse_transform_point(center);
    let farthest = |points: &[DVec3]| points.iter().map(|point| point.distance(from)).fold(0.0, f64::max);
    match shape.solid.form.as_typed_shape() {
        TypedShape::Ball(ball) => from.length() + ball.radius,
        TypedShape::Cuboid(cuboid) => (from.abs() + cuboid.half_extents).length(),
        TypedShape::Capsule(capsule) => farthest(&[capsule.segment.a, capsule.segment.b]) + capsule.radius,
        TypedShape::ConvexPolyhedron(hull) => farthest(hull.points()),
        _ => 0.0,
    }
}
