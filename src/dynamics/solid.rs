//! The solid that a shape collides as, in Parry's terms.

use std::f64::consts::TAU;

use glam::{DQuat, DVec3};
use rapier3d_f64::{
    math::Pose,
    parry::{
        bounding_volume::{Aabb, BoundingVolume},
        shape::{SharedShape, TriMeshFlags},
    },
};

use super::{Geometry, Shape, convex, m3Cylinder, m3ShapeDef};
use crate::base::{
    check::Check,
    error::{Error, Result},
    ids::m3BodyId,
    limits::M3_POSITION_LIMIT,
    memory,
    types::m3Vec3,
};

/// About what a mesh takes while its tree and its edges are built.
const MESH_BYTES_A_TRIANGLE: usize = 512;
/// How far a bounding box stands off its shape, and off a native height field, m.
const MARGIN: f64 = 0.02;
const FIELD_MARGIN: f64 = 0.1;

/// What collides, built from the geometry.
#[derive(Clone, Debug)]
pub(super) struct Solid {
    pub form: SharedShape,
    /// In the body's frame.
    pub pose: Pose,
    pub margin: f64,
}

impl Default for Solid {
    fn default() -> Self {
        Self { form: SharedShape::ball(1.0), pose: Pose::IDENTITY, margin: 0.0 }
    }
}

impl Solid {
    /// The world box with its margin. A plane's is the whole world.
    #[inline]
    pub fn bounds(&self, body: &Pose) -> Aabb {
        let bounds = self.form.compute_aabb(&(*body * self.pose));
        if bounds.maxs.x > f64::from(f32::MAX) {
            return Aabb::from_half_extents(DVec3::ZERO, DVec3::splat(M3_POSITION_LIMIT));
        }
        bounds.loosened(self.margin)
    }
}

impl Shape {
    /// Validates the record and builds its solid.
    pub(super) fn new(body: m3BodyId, def: m3ShapeDef, geometry: Geometry) -> Result<Self> {
        Check::new().also(def.validate()).also(geometry.validate()).finish()?;
        let mut solid = geometry.solid()?;
        solid.pose = Pose::from_parts(def.local_position.into(), def.local_rotation.unit()) * solid.pose;
        Ok(Self { body, def, solid, geometry, handle: None })
    }

    /// Of a box or another convex polyhedron, in the shape's frame.
    pub fn corners(&self) -> Option<Vec<m3Vec3>> {
        let form = &self.solid.form;
        let corners = match form.as_cuboid() {
            Some(cuboid) => cuboid.local_aabb().vertices().to_vec(),
            None => form.as_convex_polyhedron()?.points().to_vec(),
        };
        Some(corners.into_iter().map(Into::into).collect())
    }
}

impl Geometry {
    /// The solid of a valid geometry, posed in the shape's frame.
    fn solid(&self) -> Result<Solid> {
        let at = |form, center| Solid { form, pose: Pose::from_translation(center), margin: MARGIN };
        let form = match self {
            Self::Sphere(sphere) => {
                return Ok(at(SharedShape::ball(sphere.radius.into()), sphere.center.into()));
            }
            Self::Plane(plane) => {
                let normal = DVec3::from(plane.normal).normalize();
                return Ok(at(SharedShape::halfspace(normal), normal * f64::from(plane.offset)));
            }
            Self::Capsule(capsule) => {
                SharedShape::capsule(capsule.point1.into(), capsule.point2.into(), capsule.radius.into())
            }
            Self::Box(half) => SharedShape::cuboid(half.x.into(), half.y.into(), half.z.into()),
            Self::Cylinder(cylinder, sides) => prism(cylinder, (*sides).clamp(3, 32) as u32)?,
            Self::Hull(points) => convex::hull(points.iter().map(|&point| point.into()).collect())?,
            Self::Mesh { vertices, triangles } => {
                memory::ensure(triangles.len() * MESH_BYTES_A_TRIANGLE)?;
                mesh(
                    vertices.iter().map(|&vertex| vertex.into()).collect(),
                    triangles.iter().map(|triangle| triangle.map(u32::from)).collect(),
                )?
            }
            // The margin is chosen in this arm. Apart from it, the optimiser reads `as_mesh` of every variant, which
            // is harmless but trips valgrind.
            &Self::HeightField { ref heights, nx, nz, cell_size, as_mesh } => {
                memory::ensure(2 * heights.len() * MESH_BYTES_A_TRIANGLE)?;
                let form = terrain(heights, nx as u32, nz as u32, cell_size.into())?;
                return Ok(Solid {
                    margin: if as_mesh { MARGIN } else { FIELD_MARGIN },
                    ..at(form, DVec3::ZERO)
                });
            }
        };
        Ok(at(form, DVec3::ZERO))
    }
}

/// Its corners lie on the cylinder.
fn prism(cylinder: &m3Cylinder, sides: u32) -> Result<SharedShape> {
    let ends = [cylinder.point1, cylinder.point2].map(DVec3::from);
    let frame = DQuat::from_rotation_arc(DVec3::Y, (ends[1] - ends[0]).normalize());
    let corners = (0..sides).flat_map(|side| {
        let (sin, cos) = libm::sincos(TAU * f64::from(side) / f64::from(sides));
        ends.map(|end| end + frame * DVec3::new(cos, 0.0, -sin) * f64::from(cylinder.radius))
    });
    let walls = (0..sides).flat_map(|side| {
        let (here, next) = (2 * side, 2 * ((side + 1) % sides));
        [[here, next, next + 1], [here, next + 1, here + 1]]
    });
    let caps = (1..sides - 1).flat_map(|side| [[0, 2 * side + 2, 2 * side], [1, 2 * side + 1, 2 * side + 3]]);
    convex::polyhedron(corners.collect(), &walls.chain(caps).collect::<Vec<_>>())
}

fn terrain(heights: &[f32], nx: u32, nz: u32, cell: f64) -> Result<SharedShape> {
    let vertex = |(index, &height): (u32, &f32)| {
        DVec3::new(f64::from(index % nx) * cell, height.into(), f64::from(index / nx) * cell)
    };
    let corners = (0..nz - 1).flat_map(|z| (0..nx - 1).map(move |x| x + nx * z));
    let triangles = corners.flat_map(|at| [[at, at + nx, at + 1], [at + 1, at + nx, at + nx + 1]]);
    mesh((0..).zip(heights).map(vertex).collect(), triangles.collect())
}

fn mesh(vertices: Vec<DVec3>, mut triangles: Vec<[u32; 3]>) -> Result<SharedShape> {
    triangles.retain(|triangle| {
        let [a, b, c] = triangle.map(|index| vertices[index as usize]);
        (b - a).cross(c - a).length() > f64::EPSILON
    });
    SharedShape::trimesh_with_flags(vertices, triangles, TriMeshFlags::FIX_INTERNAL_EDGES)
        .map_err(|_| Error::invalid("no triangle has an area"))
}
