//! What a hull is built from.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::{
    Geometry, Hull, Part,
    assemble::{MANY_BLOCKS, assemble},
    refine::MOST_REFINED,
    shape::OFTEN_EDITED,
};
use crate::base::{check::Check, error::Result, limits::*};

pub const DEFAULT_MAX_TRIANGLES: i32 = 512;

/// `m3FloaterDef` documents the fields.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recipe {
    pub parts: Vec<Part>,
    pub max_triangles: i32,
    /// In the body's frame, of any length; 0 is +y.
    pub up: Vec3,
    pub dry_cockpit: bool,
}

impl Recipe {
    pub fn new(parts: Vec<Part>) -> Self {
        Self { parts, max_triangles: DEFAULT_MAX_TRIANGLES, up: Vec3::Y, dry_cockpit: false }
    }

    /// For a hull that nobody reads back. Blocks are then spared the time that simplifying takes.
    pub fn of_shapes(parts: Vec<Part>, up: Vec3) -> Self {
        let max_triangles = match parts.iter().filter(|part| part.as_block().is_some()).count() {
            OFTEN_EDITED.. => 4 * MOST_REFINED as i32,
            blocks @ MANY_BLOCKS.. if blocks == parts.len() => MOST_REFINED as i32,
            _ => DEFAULT_MAX_TRIANGLES,
        };
        Self { max_triangles, up, ..Self::new(parts) }
    }

    pub fn cuboid(center: Vec3, half: Vec3) -> Self {
        Self::new(vec![Part::new(Geometry::Box(half)).at(center, Quat::IDENTITY)])
    }

    pub fn validate(&self) -> Result {
        let mut check = Check::new();
        check
            .require(!self.parts.is_empty(), "partCount is 0; a floater needs a part, or a forces.hullSize")
            .between("partCount", self.parts.len() as f64, 1.0, M3_MAX_HULL_PARTS.into())
            .between("maxTriangles", self.max_triangles, M3_MIN_HULL_TRIANGLES, M3_MAX_HULL_TRIANGLES)
            .vector("up", self.up, M3_RATIO_LIMIT)
            .also(check_totals(self.parts.iter().map(Part::counts)));
        for (index, part) in self.parts.iter().enumerate() {
            check.also(part.validate().map_err(|error| error.in_element("parts", index)));
        }
        check.finish()
    }

    /// About the most that building it takes, in bytes.
    pub fn working_memory(&self) -> usize {
        let counts = self.parts.iter().map(Part::counts);
        counts.fold(0, |sum, (vertices, triangles)| {
            sum.saturating_add(vertices.max(triangles).saturating_mul(512))
        })
    }

    /// Validates, then builds.
    pub fn build(&self) -> Result<Hull> {
        self.validate()?;
        assemble(self)
    }
}

/// Takes each part's count of vertices and of triangles.
pub fn check_totals(counts: impl Iterator<Item = (usize, usize)>) -> Result {
    let (vertices, triangles) =
        counts.fold((0.0, 0.0), |sum, count| (sum.0 + count.0 as f64, sum.1 + count.1 as f64));
    Check::new()
        .between("the sum of each part's vertexCount", vertices, 0.0, M3_MAX_PART_VERTICES.into())
        .between("the sum of each part's triangleCount", triangles, 0.0, M3_MAX_PART_TRIANGLES.into())
        .finish()
}
