//! One piece of a hull, as it was given.

use glam::{DAffine3, DVec3, Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{Form, Mesh, tree::Bounds};
use crate::base::{
    check::Check,
    error::{Error, Result, Rule},
    limits::{M3_LOCAL_LIMIT, M3_MAX_POLYGON_VERTICES, M3_RATIO_LIMIT},
};

/// A part in its own frame. `m3HullPartType` documents each kind; a bare `Vec3` is half extents.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Geometry {
    Box(Vec3),
    Sphere { radius: f32 },
    Capsule { radius: f32, half_height: f32 },
    Cylinder { radius: f32, half_height: f32 },
    Wedge(Vec3),
    CornerWedge(Vec3),
    Convex(Vec<Vec3>),
    Mesh(Soup),
    Sheet(Soup),
    Polygon { outline: Vec<Vec2>, half_height: f32 },
}

/// Triangles with any faults.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Soup {
    pub vertices: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
}

/// Scaled, then turned, then moved into the body's frame.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Part {
    pub geometry: Geometry,
    pub position: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Part {
    pub fn new(geometry: Geometry) -> Self {
        Self { geometry, position: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE }
    }

    pub fn at(self, position: Vec3, rotation: Quat) -> Self {
        Self { position, rotation, ..self }
    }

    /// How many vertices and triangles it lists.
    pub(super) fn counts(&self) -> (usize, usize) {
        match &self.geometry {
            Geometry::Convex(points) => (points.len(), 0),
            Geometry::Mesh(soup) | Geometry::Sheet(soup) => (soup.vertices.len(), soup.triangles.len()),
            Geometry::Polygon { outline, .. } => (outline.len(), 0),
            _ => (0, 0),
        }
    }

    pub(super) fn validate(&self) -> Result {
        let mut check = Check::new();
        check
            .vector("position", self.position, M3_LOCAL_LIMIT)
            .rotation("rotation", self.rotation)
            .vector("scale", self.scale, M3_RATIO_LIMIT)
            .require(self.scale.cmpne(Vec3::ZERO).all(), "scale is 0 on an axis; it must not be");
        // The limit is on metres, so a ship modelled in millimetres passes with a scale of 0.001.
        let scale = self.scale.abs().as_dvec3().map(|scale| if scale > 0.0 { scale.min(1e9) } else { 1.0 });
        self.geometry.check(&mut check, f64::from(M3_LOCAL_LIMIT) / scale);
        check.finish()
    }

    /// From its own frame to the body's. A rotation within rounding of quarter turns is exactly that.
    pub(super) fn placement(&self) -> DAffine3 {
        let mut turn = glam::DMat3::IDENTITY;
        if self.rotation != Quat::IDENTITY {
            turn = glam::DMat3::from_quat(self.rotation.as_dquat().normalize());
            let squared = glam::DMat3::from_cols_array(&turn.to_cols_array().map(f64::round));
            turn = if turn.abs_diff_eq(squared, 1e-6) { squared } else { turn };
        }
        let linear = turn * glam::DMat3::from_diagonal(self.scale.as_dvec3());
        DAffine3::from_mat3_translation(linear, self.position.as_dvec3())
    }

    /// The space that it fills, if it is a box along the body's axes.
    pub(super) fn as_block(&self) -> Option<Bounds> {
        let Geometry::Box(half) = self.geometry else { return None };
        let linear = self.placement().matrix3;
        let half = linear.abs() * half.as_dvec3();
        let middle = self.position.as_dvec3();
        is_square(linear).then(|| Bounds { lower: middle - half, upper: middle + half })
    }

    /// The closed form that it has when it is a whole hull.
    pub(super) fn form(&self) -> Form {
        let linear = self.placement().matrix3;
        let scale = self.scale.abs();
        let uniform = scale.max_element() - scale.min_element() <= 1e-6 * scale.x;
        match self.geometry {
            Geometry::Box(_) if is_square(linear) => Form::Box,
            Geometry::Sphere { radius } | Geometry::Capsule { radius, half_height: 0.0 } if uniform => {
                Form::Sphere { radius: radius * scale.x }
            }
            Geometry::Capsule { radius, half_height } if uniform => Form::Capsule {
                radius: radius * scale.x,
                half_height: half_height * scale.x,
                axis: linear.y_axis.normalize().as_vec3(),
            },
            Geometry::Cylinder { radius, half_height } if (scale.x - scale.z).abs() <= 1e-6 * scale.x => {
                Form::Cylinder {
                    radius: radius * scale.x,
                    half_height: half_height * scale.y,
                    axis: linear.y_axis.normalize().as_vec3(),
                }
            }
            Geometry::Convex(_) | Geometry::Mesh(_) | Geometry::Sheet(_) | Geometry::Polygon { .. } => {
                Form::Mesh
            }
            _ => Form::Primitive,
        }
    }
}

fn is_square(linear: glam::DMat3) -> bool {
    linear.to_cols_array().iter().filter(|&&entry| entry != 0.0).count() == 3
}

impl Geometry {
    fn check(&self, check: &mut Check, limit: DVec3) {
        match self {
            Self::Box(half) | Self::Wedge(half) | Self::CornerWedge(half) => check
                .positive("halfExtents.x", half.x, limit.x)
                .positive("halfExtents.y", half.y, limit.y)
                .positive("halfExtents.z", half.z, limit.z),
            Self::Sphere { radius } => check.positive("radius", *radius, limit.min_element()),
            Self::Capsule { radius, half_height } => check
                .positive("radius", *radius, limit.min_element())
                .between("halfHeight", f64::from(*half_height), 0.0, limit.y),
            Self::Cylinder { radius, half_height } => check
                .positive("radius", *radius, limit.x.min(limit.z))
                .positive("halfHeight", *half_height, limit.y),
            Self::Convex(points) => check.also(check_vertices(points.iter().copied(), limit)),
            Self::Mesh(soup) | Self::Sheet(soup) => check
                .also(check_vertices(soup.vertices.iter().copied(), limit))
                .also(check_indices(&soup.triangles, soup.vertices.len()))
                .require(!soup.triangles.is_empty(), "triangleCount is 0; it must be at least 1"),
            Self::Polygon { outline, half_height } => check
                .also(check_vertices(outline.iter().map(|corner| corner.extend(0.0)), limit))
                .between("vertexCount", outline.len() as f64, 3.0, M3_MAX_POLYGON_VERTICES.into())
                .positive("halfHeight", *half_height, limit.z),
        };
    }
}

fn check_vertices(vertices: impl ExactSizeIterator<Item = Vec3>, limit: DVec3) -> Result {
    let count = vertices.len();
    let mut check = Check::new();
    check.field("vertexCount", count as f64, Rule::Text("at least 3"), count >= 3, true);
    let faulty = vertices.enumerate().filter(|(_, vertex)| !vertex.as_dvec3().abs().cmple(limit).all());
    // A NaN outranks a vertex that is only too far out.
    if let Some((index, vertex)) = faulty.min_by_key(|(_, vertex)| !vertex.is_nan()) {
        let mut axes = Check::new();
        axes.within("x", vertex.x, limit.x).within("y", vertex.y, limit.y).within("z", vertex.z, limit.z);
        check.also(axes.finish().map_err(|error| error.in_element("vertices", index)));
    }
    check.finish()
}

pub(super) fn check_indices(triangles: &[[u32; 3]], vertex_count: usize) -> Result {
    let indices = triangles.as_flattened();
    indices.iter().position(|&index| index as usize >= vertex_count).map_or(Ok(()), |at| {
        let index = indices[at];
        Err(Error::invalid(format!("indices[{at}] is {index}; it must be under vertexCount, {vertex_count}")))
    })
}

impl Soup {
    pub(super) fn to_mesh(&self) -> Mesh {
        let vertices = self.vertices.iter().map(|vertex| vertex.as_dvec3()).collect();
        Mesh { vertices, triangles: self.triangles.clone() }
    }
}
