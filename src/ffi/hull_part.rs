//! The pieces that a floater's hull is made of.

use std::ptr;

use glam::{Vec2, Vec3};

use super::{
    guard,
    pointers::{self, Array},
};
use crate::{
    base::{
        check::Check,
        error::{Result, m3Result},
        limits::{M3_MAX_PART_TRIANGLES, M3_MAX_PART_VERTICES, M3_MAX_POLYGON_VERTICES},
        memory,
        types::{cookie, m3Quat, m3Vec3},
    },
    hull::{self, Geometry, HullCache, Part, Recipe, Soup},
};

const COOKIE: i32 = cookie::<m3HullPart>(65);

/// The kind of a part, which says what fields of `m3HullPart` are read.
pub type m3HullPartType = i32;
/// `halfExtents`.
pub const m3_boxPart: m3HullPartType = 0;
/// `radius`.
pub const m3_spherePart: m3HullPartType = 1;
/// `radius`, and `halfHeight` of the segment along local y.
pub const m3_capsulePart: m3HullPartType = 2;
/// `radius`, and `halfHeight` along local y.
pub const m3_cylinderPart: m3HullPartType = 3;
/// Half of the box of `halfExtents`: a ramp on its -y face that rises toward +z.
pub const m3_wedgePart: m3HullPartType = 4;
/// A third of the box of `halfExtents`: a pyramid on its -y face, with the tip at the corner (+x, +y, -z).
pub const m3_cornerWedgePart: m3HullPartType = 5;
/// The convex hull of `vertices`. Beside other parts, a flat one acts as a sheet.
pub const m3_convexPart: m3HullPartType = 6;
/// `vertices` and `indices` in either winding: a solid, repaired if need be. Beside other parts, one that encloses
/// nothing acts as a sheet.
pub const m3_meshPart: m3HullPartType = 7;
/// `vertices` and `indices`: an open surface, with drag on either face and no buoyancy.
pub const m3_sheetPart: m3HullPartType = 8;
/// For 2D: the outline of `vertices` in local x and y, convex or not and in either winding, extruded
/// `halfHeight` each way along z.
pub const m3_polygonPart: m3HullPartType = 9;

/// One piece of a hull. Start from `m3DefaultHullPart`. Lengths are in metres and at most `M3_LOCAL_LIMIT` once
/// they are scaled.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3HullPart {
    /// Default `m3_boxPart`.
    pub r#type: m3HullPartType,
    /// Of the part's origin in the body's frame. Default 0.
    pub position: m3Vec3,
    /// Default the identity.
    pub rotation: m3Quat,
    /// Along the part's own axes, before it is turned. Not 0; negative mirrors. Default 1.
    pub scale: m3Vec3,
    /// Of a box or a wedge, above 0; default 0.5.
    pub half_extents: m3Vec3,
    /// Of a round part, above 0; default 0.5.
    pub radius: f32,
    /// Of a capsule, a cylinder or a polygon: above 0, or 0 for a capsule; default 0.5.
    pub half_height: f32,
    /// `vertexCount` points in the part's own frame. Default null.
    pub vertices: *const m3Vec3,
    /// Three for each triangle, each under `vertexCount`. Default null.
    pub indices: *const u32,
    /// At least 3, or 4 for a convex part. Default 0.
    pub vertex_count: i32,
    /// At least 1 for a mesh or a sheet. Default 0.
    pub triangle_count: i32,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
    /// Must be zero.
    pub reserved: [u32; 7],
}

/// A cube of 1 m at the body's origin.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultHullPart() -> m3HullPart {
    m3HullPart {
        r#type: m3_boxPart,
        position: m3Vec3::default(),
        rotation: m3Quat::default(),
        scale: Vec3::ONE.into(),
        half_extents: Vec3::splat(0.5).into(),
        radius: 0.5,
        half_height: 0.5,
        vertices: ptr::null(),
        indices: ptr::null(),
        vertex_count: 0,
        triangle_count: 0,
        internal_value: COOKIE,
        reserved: [0; 7],
    }
}

/// Whether a floater could be made of this part alone. When `m3CreateFloater` refuses a body's colliders because one is
/// flat, say, drop those that this refuses, warn with its message, and try again. It takes as long as building the part.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CheckHullPart(part: *const m3HullPart) -> m3Result {
    guard::code(guard::call("m3CheckHullPart", || unsafe {
        let parts = copy_parts(std::slice::from_ref(pointers::input("part", part)?))?;
        HullCache::default().build(&Recipe::new(parts)).map(drop)
    }))
}

/// Copies parts, once it is known that together they are within the limits.
pub(super) unsafe fn copy_parts(parts: &[m3HullPart]) -> Result<Vec<Part>> {
    let mut check = Check::new();
    let mut arrays = Vec::with_capacity(parts.len());
    for (index, part) in parts.iter().enumerate() {
        let found = unsafe { part.arrays() }.map(|found| arrays.push(found));
        check.also(found.map_err(|error| error.in_element("parts", index)));
    }
    check.also(hull::check_totals(arrays.iter().map(|found| (found.0.len(), found.1.len())))).finish()?;
    // The copy, and one more that the world may make of it.
    memory::ensure(arrays.iter().map(|found| 2 * (size_of_val(found.0) + size_of_val(found.1))).sum())?;
    Ok(parts.iter().zip(arrays).map(|(part, (vertices, triangles))| part.copy(vertices, triangles)).collect())
}

impl m3HullPart {
    /// The vertices and triangles, where its kind reads them.
    unsafe fn arrays(&self) -> Result<(&[m3Vec3], &[[u32; 3]])> {
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultHullPart")
            .reserved(&self.reserved)
            .domain("type", self.r#type, m3_boxPart, m3_polygonPart)
            .finish()?;
        let vertex_count = if self.r#type >= m3_convexPart { self.vertex_count } else { 0 };
        let triangle_count =
            if matches!(self.r#type, m3_meshPart | m3_sheetPart) { self.triangle_count } else { 0 };
        let most_vertices =
            if self.r#type == m3_polygonPart { M3_MAX_POLYGON_VERTICES } else { M3_MAX_PART_VERTICES };
        unsafe {
            Ok((
                Array("vertices", "vertexCount", most_vertices).input(self.vertices, vertex_count)?,
                Array("indices", "triangleCount", M3_MAX_PART_TRIANGLES)
                    .input(self.indices.cast(), triangle_count)?,
            ))
        }
    }

    fn copy(&self, vertices: &[m3Vec3], triangles: &[[u32; 3]]) -> Part {
        let Self { radius, half_height, .. } = *self;
        let points = || vertices.iter().map(|&vertex| Vec3::from(vertex)).collect();
        let soup = || Soup { vertices: points(), triangles: triangles.to_vec() };
        let geometry = match self.r#type {
            m3_boxPart => Geometry::Box(self.half_extents.into()),
            m3_spherePart => Geometry::Sphere { radius },
            m3_capsulePart => Geometry::Capsule { radius, half_height },
            m3_cylinderPart => Geometry::Cylinder { radius, half_height },
            m3_wedgePart => Geometry::Wedge(self.half_extents.into()),
            m3_cornerWedgePart => Geometry::CornerWedge(self.half_extents.into()),
            m3_convexPart => Geometry::Convex(points()),
            m3_meshPart => Geometry::Mesh(soup()),
            m3_sheetPart => Geometry::Sheet(soup()),
            _ => {
                let outline = vertices.iter().map(|corner| Vec2::new(corner.x, corner.y)).collect();
                Geometry::Polygon { outline, half_height }
            }
        };
        Part {
            geometry,
            position: self.position.into(),
            rotation: self.rotation.into(),
            scale: self.scale.into(),
        }
    }
}
