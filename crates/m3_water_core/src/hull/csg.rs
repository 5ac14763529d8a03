//! The only file that names manifold-rust.

use std::panic::{self, AssertUnwindSafe};

use glam::{DVec2, DVec3, Vec3};
use manifold_rust::{
    linalg,
    manifold::Manifold,
    polygon,
    types::{BooleanEngine, Error, MeshGL64, OpType, WindingRule},
};

use super::Mesh;

/// A closed surface in the form that booleans take. Where an operation fails, the caller has another way.
pub struct Solid(Manifold);

impl Solid {
    pub fn new(mesh: &Mesh) -> Option<Self> {
        Self::attempt(|| Manifold::from_mesh_gl64(&import(mesh)))
    }

    /// Everything that a closed surface winds around, though it crosses itself. Exact, and slow.
    pub fn untangled(mesh: &Mesh) -> Option<Self> {
        Self::attempt(|| Manifold::from_mesh_gl64_robust(&import(mesh)).rebuild_solid(WindingRule::Nonzero))
    }

    pub fn union(&self, other: &Self) -> Option<Self> {
        Self::attempt(|| self.0.boolean_with_engine(&other.0, OpType::Add, BooleanEngine::Exact))
    }

    pub fn to_mesh(&self) -> Mesh {
        export(&self.0)
    }

    fn attempt(operation: impl FnOnce() -> Manifold) -> Option<Self> {
        let result = panic::catch_unwind(AssertUnwindSafe(operation)).ok()?;
        (result.status() == Error::NoError).then_some(Self(result))
    }
}

fn import(mesh: &Mesh) -> MeshGL64 {
    MeshGL64 {
        num_prop: 3,
        vert_properties: mesh.vertices.iter().flat_map(DVec3::to_array).collect(),
        tri_verts: mesh.triangles.as_flattened().iter().map(|&index| index.into()).collect(),
        ..MeshGL64::default()
    }
}

fn export(solid: &Manifold) -> Mesh {
    let solid = solid.as_impl();
    let corners = solid.halfedge.as_chunks::<3>().0.iter().filter(|edges| edges[0].start_vert >= 0);
    Mesh {
        vertices: solid.vert_pos.iter().map(|point| DVec3::new(point.x, point.y, point.z)).collect(),
        triangles: corners.map(|edges| edges.each_ref().map(|edge| edge.start_vert as u32)).collect(),
    }
}

pub fn convex_hull(points: &[Vec3]) -> Mesh {
    // Its tolerance follows the largest coordinate, so it works about one of the points.
    let origin = points[0].as_dvec3();
    let near = points.iter().map(|point| point.as_dvec3() - origin);
    let near: Vec<_> = near.map(|point| linalg::Vec3::new(point.x, point.y, point.z)).collect();
    export(&Manifold::hull(&near)).placed(glam::DAffine3::from_translation(origin))
}

/// Fills counter-clockwise outlines and leaves out clockwise holes. Corners are numbered through them all.
pub fn fill(contours: &[Vec<DVec2>]) -> Option<Vec<[u32; 3]>> {
    let origin = *contours.first()?.first()?;
    let near = |corner: &DVec2| linalg::Vec2::new(corner.x - origin.x, corner.y - origin.y);
    let contours = contours.iter().map(|contour| contour.iter().map(near).collect()).collect();
    let triangles = panic::catch_unwind(|| polygon::triangulate(&contours, -1.0, false)).ok()?;
    Some(triangles.iter().map(|found| [found.x, found.y, found.z].map(|index| index as u32)).collect())
}

/// Fills a counter-clockwise outline, unless it crosses itself.
pub fn triangulate(outline: &[DVec2]) -> Option<Vec<[u32; 3]>> {
    if outline.len() < 3 {
        return None;
    }
    let triangles = fill(&[outline.to_vec()])?;
    let areas = triangles.iter().map(|triangle| {
        let [a, b, c] = triangle.map(|index| outline[index as usize]);
        (b - a).perp_dot(c - a)
    });
    let (net, gross) = areas.fold((0.0, 0.0), |(net, gross), area| (net + area, gross + area.abs()));
    (triangles.len() + 2 == outline.len() && gross <= net * (1.0 + 1e-4)).then_some(triangles)
}
