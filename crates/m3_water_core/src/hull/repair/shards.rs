//! Pieces together a mesh whose cracks are too wide to weld, by pairing each open edge with the most alike.

use glam::DVec3;

use crate::hull::{
    Mesh,
    topology::{Edges, Sets, Side},
    tree::{Bounds, Budget, Tree},
};

/// Two edges that are this many times further apart than most pairs are left open, as the rims of a boat must be.
const OUTLIER: f64 = 4.0;
/// How many partners each edge may choose from.
const CHOICES: usize = 6;
/// The most triangles that are joined at one vertex.
const MOST_AT_VERTEX: usize = 256;

pub struct Pieced {
    pub mesh: Mesh,
    pub welded: usize,
    /// The root mean square of how far the welded vertices moved, m.
    pub moved: f64,
    /// Of the triangles as they were given, on the mean, m.
    pub width: f64,
}

/// Two open edges, by their places in the list, and their ends in matching order.
#[derive(Clone, Copy)]
struct Pair {
    gap: f64,
    edges: [u32; 2],
    ends: [[u32; 2]; 2],
}

/// `None` unless a large share of the triangles' sides are open.
pub fn pieced(mesh: &Mesh, budget: &mut Budget) -> Option<Pieced> {
    let open: Vec<Side> = Edges::new(&mesh.triangles).open().collect();
    if 2 * open.len() < mesh.triangles.len() {
        return None;
    }
    let pairs = pairs(mesh, &open, budget)?;
    let widest = OUTLIER * pairs.get(open.len() / 4).or(pairs.last())?.gap;
    let (mut corners, mut is_paired) = (Corners::new(mesh), vec![false; open.len()]);
    for pair in pairs.iter().take_while(|pair| pair.gap <= widest) {
        let edges = pair.edges.map(|edge| edge as usize);
        if !edges.iter().any(|&edge| is_paired[edge]) && pair.ends.iter().all(|&ends| corners.may_join(ends))
        {
            pair.ends.into_iter().for_each(|ends| corners.join(ends));
            edges.into_iter().for_each(|edge| is_paired[edge] = true);
        }
    }
    Some(corners.welded(mesh))
}

/// The nearest first.
fn pairs(mesh: &Mesh, open: &[Side], budget: &mut Budget) -> Option<Vec<Pair>> {
    let points = |side: Side| side.ends().map(|end| mesh.point(end));
    let middle = |side: Side| Bounds::of([points(side).iter().sum::<DVec3>() / 2.0]);
    let tree = Tree::new(open.iter().map(|&side| middle(side)).zip(0..));
    let order = |a: &Pair, b: &Pair| a.gap.total_cmp(&b.gap).then(a.edges.cmp(&b.edges));
    let (mut pairs, mut near) = (Vec::new(), Vec::new());
    for (&side, edge) in open.iter().zip(0..) {
        let ([a, b], [from, to]) = (side.ends(), points(side));
        tree.search(middle(side).grown(1.5 * from.distance(to)), budget, |other| {
            let [c, d] = open[other as usize].ends();
            let gap = |[c, d]: [u32; 2]| {
                (from.distance_squared(mesh.point(c)) + to.distance_squared(mesh.point(d))).sqrt()
            };
            let [c, d] = if gap([c, d]) <= gap([d, c]) { [c, d] } else { [d, c] };
            if open[other as usize].triangle() != side.triangle() {
                near.push(Pair {
                    gap: gap([c, d]),
                    edges: [edge.min(other), edge.max(other)],
                    ends: [[a, c], [b, d]],
                });
            }
        })?;
        near.sort_by(order);
        pairs.extend(near.drain(..).take(CHOICES));
    }
    pairs.sort_by(order);
    pairs.dedup_by_key(|pair| pair.edges);
    Some(pairs)
}

/// Vertices that have been joined, with the triangles at each set.
struct Corners {
    sets: Sets,
    triangles: Vec<Vec<u32>>,
}

impl Corners {
    fn new(mesh: &Mesh) -> Self {
        let mut triangles = vec![Vec::new(); mesh.vertices.len()];
        for (corners, index) in mesh.triangles.iter().zip(0..) {
            corners.iter().for_each(|&corner| triangles[corner as usize].push(index));
        }
        Self { sets: Sets::new(mesh.vertices.len()), triangles }
    }

    /// Not if that would fold a triangle up.
    fn may_join(&mut self, ends: [u32; 2]) -> bool {
        let [a, b] = ends.map(|end| self.sets.find(end) as usize);
        let (ours, theirs) = (&self.triangles[a], &self.triangles[b]);
        a == b || ours.len() + theirs.len() <= MOST_AT_VERTEX && !ours.iter().any(|it| theirs.contains(it))
    }

    fn join(&mut self, ends: [u32; 2]) {
        let roots = ends.map(|end| self.sets.find(end) as usize);
        let triangles = roots.map(|root| std::mem::take(&mut self.triangles[root])).concat();
        self.sets.join(ends[0], ends[1]);
        self.triangles[self.sets.find(ends[0]) as usize] = triangles;
    }

    /// Each set becomes one vertex, at its mean.
    fn welded(mut self, given: &Mesh) -> Pieced {
        let names: Vec<u32> = (0..given.vertices.len() as u32).map(|index| self.sets.find(index)).collect();
        let mut sums = vec![(DVec3::ZERO, 0.0); names.len()];
        for (&name, vertex) in names.iter().zip(&given.vertices) {
            let (sum, count) = sums[name as usize];
            sums[name as usize] = (sum + vertex, count + 1.0);
        }
        let vertices = sums.iter().map(|&(sum, count): &(DVec3, f64)| sum / count.max(1.0)).collect();
        let mut mesh = Mesh { vertices, triangles: given.triangles.clone() };
        mesh.rename_corners(|index| names[index as usize]);
        let moves = names
            .iter()
            .zip(&given.vertices)
            .map(|(&name, vertex)| mesh.point(name).distance_squared(*vertex));
        let width = (2.0 * given.area() / given.triangles.len() as f64).sqrt();
        let welded = sums.iter().filter(|sum| sum.1 == 0.0).count();
        Pieced { moved: (moves.sum::<f64>() / welded.max(1) as f64).sqrt(), mesh, welded, width }
    }
}
