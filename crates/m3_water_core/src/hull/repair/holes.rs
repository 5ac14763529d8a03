//! Finds loops of open edges, and caps them.

use glam::{DVec2, DVec3};

use crate::hull::{
    Mesh, csg,
    mesh::area_normal,
    topology::{Edges, Side},
    tree::Budget,
};

/// Caps each loop of edges that have one triangle, in no particular winding. Says how many there were.
pub fn cap_holes(mesh: &mut Mesh, budget: &mut Budget) -> usize {
    let edges = Edges::new(&mesh.triangles);
    let ways = edges
        .open()
        .map(Side::ends)
        .zip(0..)
        .flat_map(|([a, b], edge)| [Way { from: a, to: b, edge }, Way { from: b, to: a, edge }]);
    cap_loops(mesh, ways.collect(), budget)
}

/// Caps the whole rim of a patch, which always closes it. Says how many loops there were.
pub fn close(mesh: &mut Mesh, budget: &mut Budget) -> usize {
    let edges = Edges::new(&mesh.triangles);
    let ways = edges.rim().zip(0..).map(|([to, from], edge)| Way { from, to, edge });
    cap_loops(mesh, ways.collect(), budget)
}

/// A way to walk an edge. Each edge is walked once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    from: u32,
    to: u32,
    edge: u32,
}

fn cap_loops(mesh: &mut Mesh, ways: Vec<Way>, budget: &mut Budget) -> usize {
    let loops = Walk::new(mesh, ways).loops();
    loops.iter().for_each(|outline| cap(mesh, outline, budget));
    loops.len()
}

struct Walk<'a> {
    mesh: &'a Mesh,
    ways: Vec<Way>,
    walked: Vec<bool>,
    /// For each vertex, the first of its ways that may be unwalked.
    first: Vec<u32>,
}

impl<'a> Walk<'a> {
    fn new(mesh: &'a Mesh, mut ways: Vec<Way>) -> Self {
        ways.sort_unstable();
        let mut first = vec![ways.len() as u32; mesh.vertices.len()];
        ways.iter().enumerate().rev().for_each(|(at, way)| first[way.from as usize] = at as u32);
        Self { mesh, walked: vec![false; ways.len()], ways, first }
    }

    /// Cuts off a loop whenever the path meets itself, and backs out of dead ends.
    fn loops(mut self) -> Vec<Vec<u32>> {
        let mut loops = Vec::new();
        let mut step_of = vec![None; self.first.len()];
        for start in 0..self.ways.len() {
            let mut path = vec![self.ways[start].from];
            step_of[path[0] as usize] = Some(0);
            while let Some(&here) = path.last() {
                let Some(next) = self.leave(here, path[path.len().saturating_sub(2)]) else {
                    step_of[here as usize] = None;
                    path.pop();
                    continue;
                };
                if let Some(step) = step_of[next as usize] {
                    loops.push(path[step as usize..].to_vec());
                    path.drain(step as usize + 1..).for_each(|vertex| step_of[vertex as usize] = None);
                } else {
                    step_of[next as usize] = Some(path.len() as u32);
                    path.push(next);
                }
            }
        }
        loops
    }

    /// At a fork it turns back most sharply, which goes round a crack and not round the surface beside it.
    fn leave(&mut self, here: u32, previous: u32) -> Option<u32> {
        let first = &mut self.first[here as usize];
        let spent = |way: &Way| way.from == here && self.walked[way.edge as usize];
        *first += self.ways[*first as usize..].iter().take_while(|way| spent(way)).count() as u32;
        let ways = self.ways[*first as usize..].iter().take(8).filter(|way| way.from == here && !spent(way));
        let toward = |vertex: u32| (self.mesh.point(vertex) - self.mesh.point(here)).normalize_or_zero();
        let sharpness = |way: &Way| toward(way.to).dot(toward(previous)) + 0.0;
        let way = *ways.max_by(|a, b| sharpness(a).total_cmp(&sharpness(b)))?;
        self.walked[way.edge as usize] = true;
        Some(way.to)
    }
}

/// Fills the outline as it is seen along its normal; where it crosses itself in that view, a fan does.
fn cap(mesh: &mut Mesh, outline: &[u32], budget: &mut Budget) {
    if let [a, b, c] = *outline {
        return mesh.triangles.push([a, b, c]);
    }
    let points: Vec<DVec3> = outline.iter().map(|&index| mesh.point(index)).collect();
    let middle = points.iter().sum::<DVec3>() / points.len() as f64;
    let sides = (0..points.len()).map(|at| (at, (at + 1) % points.len()));
    let normal: DVec3 = sides.clone().map(|(from, to)| area_normal([middle, points[from], points[to]])).sum();
    let normal = normal.normalize_or(DVec3::Z);
    let across = normal.any_orthonormal_vector();
    let seen =
        |point: &DVec3| DVec2::new(across.dot(point - middle), normal.cross(across).dot(point - middle));
    // Clipping ears is quadratic at worst.
    let affordable = budget.spend(points.len() as u64 * points.len() as u64);
    if let Some(ears) =
        affordable.and_then(|()| csg::triangulate(&points.iter().map(seen).collect::<Vec<_>>()))
    {
        mesh.triangles.extend(ears.iter().map(|ear| ear.map(|corner| outline[corner as usize])));
    } else {
        let hub = mesh.vertices.len() as u32;
        mesh.vertices.push(middle);
        mesh.triangles.extend(sides.map(|(from, to)| [outline[from], outline[to], hub]));
    }
}
