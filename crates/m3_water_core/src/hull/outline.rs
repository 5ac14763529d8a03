//! How far each part reaches in any direction, which a hull's triangles no longer tell.

use glam::{DMat3, DVec3};

use super::{Geometry, Hull, Mesh, Part};

/// A part with more corners keeps only the farthest along each of 124 directions.
pub(super) const MOST_CORNERS: usize = 124;
/// A hull of more parts keeps none.
pub(super) const MOST_OUTLINES: usize = 4096;
/// A hull of more parts is measured by its triangles, since its outlines would cost more than they do.
pub(super) const MOST_MEASURED: usize = 16;

/// A convex solid in the body's frame: an ellipsoid, which may be a disc or a point, swept between some corners.
#[derive(Clone, Debug)]
pub struct Outline {
    pub(super) corners: Vec<DVec3>,
    /// Takes the unit ball to the ellipsoid.
    pub(super) radii: DMat3,
}

impl Outline {
    /// `None` unless the part is a sphere, a capsule or a cylinder.
    pub(super) fn of_round(part: &Part) -> Option<Self> {
        let (radius, half_height, end_radius) = match part.geometry {
            Geometry::Sphere { radius } => (radius, 0.0, radius),
            Geometry::Capsule { radius, half_height } => (radius, half_height, radius),
            Geometry::Cylinder { radius, half_height } => (radius, half_height, 0.0),
            _ => return None,
        };
        let placement = part.placement();
        let ends = [-half_height, half_height].map(|y| placement.transform_point3(DVec3::Y * f64::from(y)));
        let radii = DMat3::from_diagonal(DVec3::new(radius.into(), end_radius.into(), radius.into()));
        Some(Self { corners: ends.into(), radii: placement.matrix3 * radii })
    }

    pub(super) fn of_mesh(mesh: &Mesh) -> Self {
        let mut corners = mesh.clone().compacted().vertices;
        if corners.len() > MOST_CORNERS {
            let steps =
                (0..125).filter(|&at| at != 62).map(|at| [at % 5, at / 5 % 5, at / 25].map(f64::from));
            corners = steps.map(|step| farthest(&corners, DVec3::from(step) - 2.0)).collect();
        }
        Self { corners, radii: DMat3::ZERO }
    }

    /// Its farthest point along `way`.
    pub fn farthest(&self, way: DVec3) -> DVec3 {
        farthest(&self.corners, way) + self.radii * (self.radii.transpose() * way).normalize_or_zero()
    }

    fn is_round(&self) -> bool {
        self.radii != DMat3::ZERO
    }
}

/// The first of any that tie. There is at least one.
fn farthest(points: &[DVec3], way: DVec3) -> DVec3 {
    let better = |best: (f64, DVec3), next: (f64, DVec3)| if next.0 > best.0 { next } else { best };
    points.iter().map(|&point| (point.dot(way), point)).fold((f64::MIN, points[0]), better).1
}

impl Hull {
    /// The farthest of its triangles' corners along `way`.
    pub fn farthest_corner(&self, way: DVec3) -> DVec3 {
        let meshes = [&self.solid, &self.sheets].into_iter().filter(|mesh| !mesh.vertices.is_empty());
        let corners = meshes.map(|mesh| farthest(&mesh.vertices, way));
        corners.reduce(|solid, sheet| farthest(&[solid, sheet], way)).unwrap_or_default()
    }

    /// The true farthest point along `way`, if its triangles only stand in for some round part.
    #[inline]
    pub fn farthest_if_round(&self, way: DVec3) -> Option<DVec3> {
        if self.outlines.len() > MOST_MEASURED
            || !self.blocks.is_empty()
            || !self.outlines.iter().any(Outline::is_round)
        {
            return None;
        }
        self.outlines.iter().map(|outline| outline.farthest(way)).reduce(|a, b| farthest(&[a, b], way))
    }

    /// The depth of the true shape, which reaches `excess` deeper than the `facets` do. It eases into theirs at the
    /// surface, so that a hull has a depth exactly when it displaces.
    #[inline]
    pub fn true_depth(facets: f32, excess: f32) -> f32 {
        let most = 0.5 * facets.max(0.0);
        facets + excess.min(most).max(-most)
    }
}
