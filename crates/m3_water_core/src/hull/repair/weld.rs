//! Joins triangles that were meant to be neighbours, and drops those that add nothing.

use crate::base::sort::sort_by_value;
use crate::hull::{
    Mesh, m3HullRepairs,
    mesh::area_normal,
    topology::{Edges, Side, grouped, sides_of},
    tree::{Bounds, Budget, Tree},
};

/// The cracks that are closed in turn, as shares of the mesh's size. The nearest vertices join first.
const CRACKS: [f64; 4] = [1e-6, 3e-5, 5e-4, 5e-3];
/// No vertex moves further than this share of its shortest edge, so small features survive.
const MOST_OF_EDGE: f64 = 0.3;
/// How far a vertex may be from an edge that it splits, as shares of the mesh's size and of the edge.
const SEAM: (f64, f64) = (1e-3, 0.05);

/// Joins equal vertices, and drops collapsed and duplicate triangles.
pub fn tidy(mesh: Mesh, repairs: &mut m3HullRepairs) -> Mesh {
    let mesh = mesh.compacted();
    let listed = mesh.vertices.len();
    let mut mesh = mesh.merged();
    repairs.welded_vertices += (listed - mesh.vertices.len()) as i32;
    drop_redundant(&mut mesh, repairs);
    mesh
}

/// Only open edges are touched, so a watertight mesh stays as it is. `noise` is the rounding of its vertices, m.
pub fn close_cracks(mesh: &mut Mesh, noise: f64, repairs: &mut m3HullRepairs) {
    let mut edges = Edges::new(&mesh.triangles);
    if edges.iter().all(|sides| sides.len() == 2) {
        return;
    }
    let size = mesh.bounds().size();
    let mut budget = allowance(mesh);
    let mut open = OpenVertices::new(mesh, &edges);
    for crack in CRACKS {
        let welded = open.weld(mesh, (crack * size).max(2.0 * noise), &mut budget);
        if welded > 0 {
            repairs.welded_vertices += welded as i32;
            drop_redundant(mesh, repairs);
            edges = Edges::new(&mesh.triangles);
            open = OpenVertices::new(mesh, &edges);
        }
    }
    // A sliver's normal is noise. Where one bridged a T-junction, stitching does its job.
    let slivers = drop_slivers(mesh, noise.clamp(1e-7 * size, 1e-5 * size));
    if slivers > 0 {
        repairs.degenerate_triangles += slivers as i32;
        edges = Edges::new(&mesh.triangles);
        open = OpenVertices::new(mesh, &edges);
    }
    repairs.stitched_edges += open.stitch(mesh, &edges, (SEAM.0 * size).max(2.0 * noise), &mut budget) as i32;
}

/// Welds open vertices up to `width` apart, though that may eat into small triangles.
pub fn force_cracks(mesh: &mut Mesh, width: f64, repairs: &mut m3HullRepairs) {
    let mut open = OpenVertices::new(mesh, &Edges::new(&mesh.triangles));
    open.slack.fill(0.0);
    for ends in mesh.triangles.iter().flat_map(|&triangle| sides_of(triangle)) {
        let most = MOST_OF_EDGE * mesh.point(ends[0]).distance(mesh.point(ends[1]));
        ends.iter().for_each(|&end| open.slack[end as usize] = open.slack[end as usize].max(most));
    }
    let mut budget = allowance(mesh);
    repairs.welded_vertices += open.weld(mesh, width, &mut budget) as i32;
    drop_redundant(mesh, repairs);
}

fn allowance(mesh: &Mesh) -> Budget {
    Budget(1_000_000 + 1000 * mesh.triangles.len() as u64)
}

fn drop_redundant(mesh: &mut Mesh, repairs: &mut m3HullRepairs) {
    repairs.degenerate_triangles += mesh.drop_collapsed() as i32;
    repairs.duplicate_triangles += mesh.drop_duplicates() as i32;
}

/// Drops the triangles that are no more than `height` across.
pub fn drop_slivers(mesh: &mut Mesh, height: f64) -> usize {
    mesh.keep(|_, triangle, vertices| {
        let [a, b, c] = triangle.map(|index| vertices[index as usize]);
        area_normal([a, b, c]).length() > height * a.distance(b).max(b.distance(c)).max(c.distance(a))
    })
}

/// The vertices on open edges.
struct OpenVertices {
    indices: Vec<u32>,
    tree: Tree,
    /// For every vertex, how far it may move.
    slack: Vec<f64>,
}

impl OpenVertices {
    fn new(mesh: &Mesh, edges: &Edges) -> Self {
        let mut indices: Vec<u32> = edges.open().flat_map(Side::ends).collect();
        indices.sort_unstable();
        indices.dedup();
        let mut slack = vec![f64::INFINITY; mesh.vertices.len()];
        for ends in mesh.triangles.iter().flat_map(|&triangle| sides_of(triangle)) {
            let most = MOST_OF_EDGE * mesh.point(ends[0]).distance(mesh.point(ends[1]));
            ends.iter().for_each(|&end| slack[end as usize] = slack[end as usize].min(most));
        }
        Self {
            tree: Tree::new(indices.iter().map(|&index| (Bounds::of([mesh.point(index)]), index))),
            indices,
            slack,
        }
    }

    /// Each vertex in turn takes in the later ones within reach. Says how many were taken.
    fn weld(&self, mesh: &mut Mesh, tolerance: f64, budget: &mut Budget) -> usize {
        let mut names: Vec<u32> = (0..mesh.vertices.len() as u32).collect();
        let mut welded = 0;
        for &leader in &self.indices {
            if names[leader as usize] != leader {
                continue;
            }
            let (place, reach) = (mesh.point(leader), tolerance.min(self.slack[leader as usize]));
            self.tree.search(Bounds::of([place]).grown(reach), budget, |other| {
                let near = mesh.point(other).distance(place) <= reach.min(self.slack[other as usize]);
                if near && other > leader && names[other as usize] == other {
                    names[other as usize] = leader;
                    welded += 1;
                }
            });
        }
        mesh.rename_corners(|index| names[index as usize]);
        welded
    }

    /// Splits open edges at the open vertices that lie on them. Says how many edges were split.
    fn stitch(&self, mesh: &mut Mesh, edges: &Edges, tolerance: f64, budget: &mut Budget) -> usize {
        let mut room = Budget(1000 + 2 * self.indices.len() as u64);
        let splits = edges.open().filter_map(|side| {
            let stops = self.stops(mesh, side, tolerance, budget)?;
            room.spend(stops.len() as u64)?;
            (!stops.is_empty()).then_some((side.slot / 3, (side, stops)))
        });
        let splits = grouped(splits);
        let mut replaced = vec![false; mesh.triangles.len()];
        for sides in &splits {
            replaced[sides[0].0.triangle()] = true;
            fan_through_stops(mesh, sides);
        }
        mesh.keep(|index, [a, b, _], _| a != b && replaced.get(index) != Some(&true));
        splits.iter().map(Vec::len).sum()
    }

    /// The vertices along a side, in its triangle's direction.
    fn stops(&self, mesh: &Mesh, side: Side, tolerance: f64, budget: &mut Budget) -> Option<Vec<u32>> {
        let triangle = mesh.triangles[side.triangle()];
        let [from, to] = sides_of(triangle)[side.slot as usize % 3].map(|end| mesh.point(end));
        let reach = tolerance.min(SEAM.1 * from.distance(to));
        let mut stops = Vec::new();
        self.tree.search(Bounds::of([from, to]).grown(reach), budget, |index| {
            let along = (mesh.point(index) - from).dot(to - from) / from.distance_squared(to);
            let near =
                from.lerp(to, along).distance(mesh.point(index)) <= reach.min(self.slack[index as usize]);
            if near && along > 0.0 && along < 1.0 && !triangle.contains(&index) {
                stops.push((along, index));
            }
        })?;
        sort_by_value(&mut stops, |stop| stop.0);
        Some(stops.into_iter().map(|stop| stop.1).collect())
    }
}

/// Adds a fan about the middle of the triangle that the sides belong to.
fn fan_through_stops(mesh: &mut Mesh, sides: &[(Side, Vec<u32>)]) {
    let triangle = mesh.triangles[sides[0].0.triangle()];
    let mut outline = Vec::new();
    for (corner, vertex) in (0..).zip(triangle) {
        outline.push(vertex);
        outline.extend(sides.iter().filter(|(side, _)| side.slot % 3 == corner).flat_map(|(_, stops)| stops));
    }
    outline.push(triangle[0]);
    let middle = mesh.vertices.len() as u32;
    mesh.vertices.push(mesh.points(triangle).iter().sum::<glam::DVec3>() / 3.0);
    mesh.triangles.extend(outline.windows(2).map(|edge| [edge[0], edge[1], middle]));
}
