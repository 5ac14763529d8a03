//! The world as points, segments and triangles, in m3's colours.

use std::collections::BTreeSet;

use glam::DVec3;
use rapier3d_f64::{
    math::Pose,
    parry::{
        bounding_volume::Aabb,
        shape::{ConvexPolyhedron, TypedShape},
    },
};

use super::{Body, Dynamics, Layers, Mark, Shape, m3_kinematicBody, m3_staticBody};
use crate::base::{error::Result, memory};

const AWAKE: u32 = 0x4FA3FF;
const ASLEEP: u32 = 0x777788;
const STATIC: u32 = 0x66BB66;
const KINEMATIC: u32 = 0xC9A227;
const SENSOR: u32 = 0xAA66CC;
const CONTACT: u32 = 0xFF5544;
const JOINT: u32 = 0xFFFFFF;
const BOUNDS: u32 = 0x333344;
const AXES: [u32; 3] = [0xFF0000, 0x00FF00, 0x0000FF];
const ISLANDS: [u32; 6] = [0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442, 0xD55E00, 0xCC79A7];

const POINT_SIZE: f32 = 4.0;
/// Segments to a circle.
const SIDES: u32 = 16;
/// Half the side of the square that stands for a plane, m.
const PLANE_PATCH: f64 = 10.0;
/// A contact's normal is this long, and grows with its impulse to twice as much, m.
const WHISKER: f64 = 0.1;

/// Corners, and elements that index them.
type Mesh<const N: usize> = (Vec<DVec3>, Vec<[u32; N]>);

#[derive(Default)]
struct Drawing(Vec<Mark>);

impl Drawing {
    fn add(&mut self, marks: impl IntoIterator<Item = Mark>) -> Result {
        marks.into_iter().try_for_each(|mark| memory::reserve(&mut self.0, 1).map(|()| self.0.push(mark)))
    }

    fn add_box(&mut self, bounds: &Aabb) -> Result {
        self.add(placed(bounds.to_outline(), Pose::IDENTITY).map(|ends| Mark::Segment(ends, BOUNDS)))
    }
}

impl Dynamics {
    pub fn draw(&self, layers: &Layers) -> Result<Vec<Mark>> {
        let mut drawing = Drawing::default();
        let shapes = self.shapes.iter().filter(|(_, shape)| self.bodies[shape.body].enabled);
        let styled = shapes.clone().map(|(_, shape)| {
            let body = &self.bodies[shape.body];
            (shape, body.pose() * shape.solid.pose, colour(shape, body, layers))
        });
        for (shape, pose, colour) in styled.clone().filter(|_| layers.solids) {
            drawing.add(placed(surface(shape), pose).map(|corners| Mark::Triangle(corners, colour)))?;
        }
        for (shape, pose, colour) in styled.filter(|_| layers.outlines) {
            drawing.add(placed(outline(shape), pose).map(|ends| Mark::Segment(ends, colour)))?;
        }
        for (_, shape) in
            shapes.filter(|(_, shape)| layers.bounds && shape.solid.form.as_halfspace().is_none())
        {
            drawing.add_box(&shape.solid.bounds(&self.bodies[shape.body].pose()))?;
        }
        if layers.contacts {
            drawing.add(self.contact_marks())?;
        }
        if layers.joints {
            drawing.add(self.joint_marks())?;
        }
        if layers.islands {
            drawing.add(self.island_marks())?;
        }
        if layers.mass_axes {
            drawing.add(self.axis_marks())?;
        }
        if layers.tree {
            self.broad_phase.branches().iter().try_for_each(|bounds| drawing.add_box(bounds))?;
        }
        Ok(drawing.0)
    }

    fn contact_marks(&self) -> impl Iterator<Item = Mark> {
        self.contacts().flat_map(|contact| {
            let point = DVec3::from(contact.point);
            let impulse = f64::from(contact.normal_impulse);
            let tip = point + DVec3::from(contact.normal) * WHISKER * (2.0 - 1.0 / (1.0 + impulse));
            [Mark::Point(point, POINT_SIZE, CONTACT), Mark::Segment([point, tip], CONTACT)]
        })
    }

    fn joint_marks(&self) -> impl Iterator<Item = Mark> {
        self.joints.iter().flat_map(|(_, joint)| {
            let motions = self.ends_of(joint);
            let [a, b] = [0, 1].map(|end| motions[end].point(joint.anchors[end]));
            [
                Mark::Point(a, POINT_SIZE, JOINT),
                Mark::Point(b, POINT_SIZE, JOINT),
                Mark::Segment([a, b], JOINT),
            ]
        })
    }

    /// An island's colour follows its lowest slot.
    fn island_marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        let mut seen = BTreeSet::new();
        for (first, _) in self.bodies.iter().filter(|(_, body)| body.is_simulated()) {
            let colour = ISLANDS[first.index1 as usize % ISLANDS.len()];
            let mut waiting = vec![first];
            while let Some(id) = waiting.pop() {
                if seen.insert(id.index1) {
                    marks.push(Mark::Point(self.bodies[id].center(), 2.0 * POINT_SIZE, colour));
                    waiting.extend(self.partners(id));
                }
            }
        }
        marks
    }

    fn axis_marks(&self) -> impl Iterator<Item = Mark> {
        self.bodies.iter().filter(|(_, body)| body.is_simulated()).flat_map(|(_, body)| {
            let frame = body.motion.rotation * body.mass.axes;
            let tips = DVec3::AXES.map(|axis| body.center() + frame * axis * (0.5 * body.reach));
            [0, 1, 2].map(|axis| Mark::Segment([body.center(), tips[axis]], AXES[axis]))
        })
    }
}

fn colour(shape: &Shape, body: &Body, layers: &Layers) -> u32 {
    match body.kind {
        _ if shape.def.is_sensor.get() => SENSOR,
        m3_staticBody => STATIC,
        m3_kinematicBody => KINEMATIC,
        _ if body.asleep && layers.tints_sleepers => ASLEEP,
        _ => AWAKE,
    }
}

fn placed<const N: usize>((corners, elements): Mesh<N>, pose: Pose) -> impl Iterator<Item = [DVec3; N]> {
    elements.into_iter().map(move |element| element.map(|index| pose * corners[index as usize]))
}

fn surface(shape: &Shape) -> Mesh<3> {
    match shape.solid.form.as_typed_shape() {
        TypedShape::Ball(ball) => ball.to_trimesh(SIDES, SIDES / 2),
        TypedShape::Capsule(capsule) => capsule.to_trimesh(SIDES, SIDES / 2),
        TypedShape::Cuboid(cuboid) => cuboid.to_trimesh(),
        TypedShape::ConvexPolyhedron(hull) => hull.to_trimesh(),
        TypedShape::TriMesh(mesh) => (mesh.vertices().to_vec(), mesh.indices().to_vec()),
        TypedShape::HalfSpace(plane) => {
            let u = plane.normal.any_orthonormal_vector() * PLANE_PATCH;
            let v = plane.normal.cross(u);
            (vec![u + v, v - u, -u - v, u - v], vec![[0, 1, 2], [0, 2, 3]])
        }
        _ => Mesh::default(),
    }
}

fn outline(shape: &Shape) -> Mesh<2> {
    match shape.solid.form.as_typed_shape() {
        TypedShape::Ball(ball) => ball.to_outline(SIDES),
        TypedShape::Capsule(capsule) => capsule.to_outline(SIDES),
        TypedShape::Cuboid(cuboid) => cuboid.to_outline(),
        TypedShape::ConvexPolyhedron(hull) => (hull.points().to_vec(), face_edges(hull)),
        _ => {
            let (corners, triangles) = surface(shape);
            (corners, each_once(triangles.into_iter().flat_map(|[a, b, c]| [[a, b], [b, c], [c, a]])))
        }
    }
}

/// Not the diagonals that cut a face into triangles.
fn face_edges(hull: &ConvexPolyhedron) -> Vec<[u32; 2]> {
    each_once(hull.edges_adj_to_face().iter().map(|&edge| hull.edges()[edge as usize].vertices))
}

fn each_once(edges: impl Iterator<Item = [u32; 2]>) -> Vec<[u32; 2]> {
    let mut edges: Vec<_> = edges.map(|[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort_unstable();
    edges.dedup();
    edges
}
