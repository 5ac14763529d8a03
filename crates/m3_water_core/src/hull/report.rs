//! What was done to the parts on the way to a hull.

use bytemuck::{Pod, Zeroable};

/// What building a hull took, summed over its parts. All zero for a lone primitive or a clean, indexed mesh.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct m3HullRepairs {
    /// Vertices joined to another at the same place, or across a crack.
    pub welded_vertices: i32,
    /// Open edges split at a neighbour's vertex, to close a seam.
    pub stitched_edges: i32,
    /// Triangles dropped for having no area.
    pub degenerate_triangles: i32,
    /// Triangles dropped for lying on another, either way round.
    pub duplicate_triangles: i32,
    /// Triangles turned to face outward.
    pub flipped_triangles: i32,
    /// Holes capped. An open deck is one.
    pub capped_holes: i32,
    /// Triangles dropped for bounding nothing: inner walls, and fins or sails with no thickness.
    pub stray_triangles: i32,
    /// Surfaces that passed through themselves and were cut to their outside.
    pub untangled_surfaces: i32,
    /// Solids that went into a union with a neighbour.
    pub united_solids: i32,
    /// Sealed voids filled.
    pub filled_voids: i32,
    /// Meshes or unions that were past exact repair and were traced on a grid, to within a few percent.
    pub traced_surfaces: i32,
    /// 1 if `dryCockpit` found a hollow to fill.
    pub dried_cockpits: i32,
    /// The triangles that there were before simplifying to `maxTriangles`; 0 if they fitted.
    pub simplified_from: i32,
    /// Convex or mesh parts that enclose nothing, and act as sheets.
    pub flat_parts: i32,
    /// Hollows that keep the water out until their rim goes under, as an open boat's does.
    pub open_hollows: i32,
    /// Zero.
    pub reserved: [u32; 9],
}
