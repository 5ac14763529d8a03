//! The geometry of a shape, in its own frame, and what is accepted of it.

use serde::{Deserialize, Serialize};

use crate::base::{check::Check, error::Result, limits::*, types::m3Vec3};

/// What kind of geometry a shape has.
pub type m3ShapeType = i32;
/// A ball.
pub const m3_sphereShape: m3ShapeType = 0;
/// An endless solid under a plane.
pub const m3_planeShape: m3ShapeType = 1;
/// A convex hull, a box or a cylinder.
pub const m3_hullShape: m3ShapeType = 2;
/// A capsule.
pub const m3_capsuleShape: m3ShapeType = 3;
/// Triangles, or a height field that was built as a mesh.
pub const m3_meshShape: m3ShapeType = 4;
/// No shape has it: there are no voxels.
pub const m3_voxelChunkShape: m3ShapeType = 5;
/// A terrain.
pub const m3_heightFieldShape: m3ShapeType = 6;

/// A ball.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct m3Sphere {
    /// m, within `M3_LOCAL_LIMIT`.
    pub center: m3Vec3,
    /// m, above 0 and at most `M3_LOCAL_LIMIT`.
    pub radius: f32,
}

/// All that lies within a radius of a segment.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct m3Capsule {
    /// One end of the segment, m, within `M3_LOCAL_LIMIT`.
    pub point1: m3Vec3,
    /// The other end, which must differ.
    pub point2: m3Vec3,
    /// m, above 0 and at most `M3_LOCAL_LIMIT`.
    pub radius: f32,
}

/// A cylinder with flat ends.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct m3Cylinder {
    /// The middle of one end, m, within `M3_LOCAL_LIMIT`.
    pub point1: m3Vec3,
    /// The middle of the other end, which must differ.
    pub point2: m3Vec3,
    /// m, above 0 and at most `M3_LOCAL_LIMIT`.
    pub radius: f32,
}

/// An endless solid: the points p with dot(normal, p) <= offset.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct m3Plane {
    /// Points out of the solid. Not zero; it is scaled to length 1.
    pub normal: m3Vec3,
    /// m, within `M3_GEOMETRY_LIMIT`.
    pub offset: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Geometry {
    Sphere(m3Sphere),
    Capsule(m3Capsule),
    /// Its half extents.
    Box(m3Vec3),
    /// A prism of so many sides.
    Cylinder(m3Cylinder, i32),
    Hull(Box<[m3Vec3]>),
    Mesh {
        vertices: Box<[m3Vec3]>,
        triangles: Box<[[u16; 3]]>,
    },
    HeightField {
        heights: Box<[f32]>,
        nx: i32,
        nz: i32,
        cell_size: f32,
        as_mesh: bool,
    },
    Plane(m3Plane),
}

impl Geometry {
    pub fn shape_type(&self) -> m3ShapeType {
        match self {
            Self::Sphere(_) => m3_sphereShape,
            Self::Capsule(_) => m3_capsuleShape,
            Self::Box(_) | Self::Cylinder(..) | Self::Hull(_) => m3_hullShape,
            Self::Mesh { .. } | Self::HeightField { as_mesh: true, .. } => m3_meshShape,
            Self::HeightField { .. } => m3_heightFieldShape,
            Self::Plane(_) => m3_planeShape,
        }
    }

    pub fn is_static_only(&self) -> bool {
        matches!(self, Self::Mesh { .. } | Self::HeightField { .. } | Self::Plane(_))
    }

    pub fn validate(&self) -> Result {
        let check = &mut Check::new();
        match self {
            Self::Sphere(m3Sphere { center, radius }) => {
                check.vector("center", *center, M3_LOCAL_LIMIT).positive("radius", *radius, M3_LOCAL_LIMIT)
            }
            Self::Capsule(m3Capsule { point1, point2, radius })
            | Self::Cylinder(m3Cylinder { point1, point2, radius }, _) => check
                .vector("point1", *point1, M3_LOCAL_LIMIT)
                .vector("point2", *point2, M3_LOCAL_LIMIT)
                .positive("radius", *radius, M3_LOCAL_LIMIT)
                .require(point1 != point2, "point1 and point2 must differ"),
            Self::Box(half) => [half.x, half.y, half.z]
                .into_iter()
                .fold(check, |check, extent| check.positive("halfExtents", extent, M3_LOCAL_LIMIT)),
            Self::Hull(points) => {
                check.between("count", points.len() as f64, 4.0, M3_MAX_HULL_POINTS.into());
                points.iter().fold(check, |check, &point| check.vector("points", point, M3_LOCAL_LIMIT))
            }
            Self::Mesh { vertices, triangles } => check.also(validate_mesh(vertices, triangles)),
            &Self::HeightField { ref heights, nx, nz, cell_size, as_mesh } => {
                let filled = heights.len() as i64 == i64::from(nx) * i64::from(nz);
                check
                    .also(validate_grid(nx, nz, as_mesh))
                    .require(filled, "heights must hold nx * nz values");
                check.positive("cellSize", cell_size, M3_CELL_LIMIT);
                heights
                    .iter()
                    .fold(check, |check, &height| check.within("heights", height, M3_GEOMETRY_LIMIT))
            }
            Self::Plane(m3Plane { normal, offset }) => check
                .vector("normal", *normal, f32::MAX)
                .require(*normal != m3Vec3::default(), "normal must not be zero")
                .within("offset", *offset, M3_GEOMETRY_LIMIT),
        }
        .finish()
    }
}

/// The size of a height field, which says how many heights there are to read.
pub fn validate_grid(nx: i32, nz: i32, as_mesh: bool) -> Result {
    let most = if as_mesh { M3_MAX_HEIGHTFIELD_MESH_SIZE } else { M3_MAX_HEIGHTFIELD_SIZE };
    Check::new().between("nx", nx, 2, most).between("nz", nz, 2, most).finish()
}

fn validate_mesh(vertices: &[m3Vec3], triangles: &[[u16; 3]]) -> Result {
    let in_range = triangles.as_flattened().iter().all(|&index| usize::from(index) < vertices.len());
    let check = &mut Check::new();
    check
        .between("vertexCount", vertices.len() as f64, 3.0, M3_MAX_MESH_VERTICES.into())
        .between("triangleCount", triangles.len() as f64, 1.0, M3_MAX_MESH_TRIANGLES.into())
        .require(in_range, "an index is not below vertexCount");
    vertices.iter().fold(check, |check, &vertex| check.vector("vertices", vertex, M3_GEOMETRY_LIMIT)).finish()
}
