//! Edge collapse, after Lindstrom and Turk: an edge becomes the point that sweeps the least squared volume from its
//! triangles and, on a solid, leaves the volume as it was. Holes may close and thin parts may pinch off.
//!
//! It works in passes, each taking the cheapest edges that share no vertex, so its time is linear.

use glam::{DMat3, DVec3};

use super::{
    Mesh,
    mesh::{area_normal, outer},
    topology::{Edges, Sets, sides_of},
    tree::Budget,
};

/// The pull of a new vertex toward the middle of its edge, against that of the planes around it.
const CENTERING: f64 = 1e-6;
/// How much more a sheet's border resists moving than its faces do.
const BORDER: f64 = 10.0;
/// The work of this many passes over the whole mesh is several times what a sound one takes.
const MOST_PASSES: u64 = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    Closed,
    Open,
}

pub fn reduce(mut mesh: Mesh, most: usize, surface: Surface) -> Mesh {
    let mut stalls = 0;
    let mut budget = Budget(MOST_PASSES * mesh.triangles.len() as u64 + 1_000_000);
    while mesh.triangles.len() > most {
        let count = mesh.triangles.len();
        if budget.spend(count as u64).is_some() {
            // Small passes at the end, where each choice matters.
            let quota = (count / if count > 8 * most { 10 } else { 40 }).clamp(1, (count - most).div_ceil(2));
            // While few edges qualify it looks at dearer ones, and at last lets triangles fold over.
            let window = (3 * quota).saturating_mul(1 << stalls.min(24));
            let collapsed = Pass::new(&mut mesh, surface).run(quota, window, window > 4 * count);
            stalls = if 8 * collapsed < quota { stalls + 1 } else { stalls.max(1) - 1 };
        } else {
            crush(&mut mesh, (count - most).min(count.div_ceil(4)));
        }
        mesh.drop_collapsed();
        if count < 64 * most {
            mesh.cancel_opposites();
        }
        mesh = mesh.compacted();
    }
    mesh
}

/// Joins the ends of the shortest sides. It is crude, but gets on even where every edge meets at one hub.
fn crush(mesh: &mut Mesh, count: usize) {
    let sides = mesh.triangles.iter().flat_map(|&triangle| sides_of(triangle));
    let mut sides: Vec<_> =
        sides.map(|[a, b]| (mesh.point(a).distance(mesh.point(b)).to_bits(), a, b)).collect();
    let mut sets = Sets::new(mesh.vertices.len());
    sides.select_nth_unstable(count).0.iter().for_each(|&(_, a, b)| sets.join(a, b));
    mesh.rename_corners(|index| sets.find(index));
}

/// Sums over the triangles at a vertex, of their normals `n` at twice their areas. Moving the vertex by `d` adds
/// `normal . d / 6` of volume, and sweeps squared volumes in proportion to `d' planes d`.
#[derive(Clone, Copy)]
struct Star {
    planes: DMat3,
    normal: DVec3,
}

struct Pass<'a> {
    mesh: &'a mut Mesh,
    surface: Surface,
    stars: Vec<Star>,
    /// The triangles at vertex `v` are `members[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    members: Vec<u32>,
    edges: Vec<[u32; 2]>,
}

impl<'a> Pass<'a> {
    fn new(mesh: &'a mut Mesh, surface: Surface) -> Self {
        let mut stars = vec![Star { planes: DMat3::ZERO, normal: DVec3::ZERO }; mesh.vertices.len()];
        let mut starts = vec![0; mesh.vertices.len() + 1];
        for (triangle, corners) in mesh.triangles.iter().zip(mesh.corners()) {
            let normal = area_normal(corners);
            let plane = outer(normal);
            for &index in triangle {
                stars[index as usize].planes += plane;
                stars[index as usize].normal += normal;
                starts[index as usize] += 1;
            }
        }
        (1..starts.len()).for_each(|vertex| starts[vertex] += starts[vertex - 1]);
        let mut members = vec![0; 3 * mesh.triangles.len()];
        for (slot, &index) in (0..).zip(mesh.triangles.as_flattened()) {
            starts[index as usize] -= 1;
            members[starts[index as usize] as usize] = slot / 3;
        }
        let edges = match surface {
            Surface::Closed => mesh
                .triangles
                .iter()
                .flat_map(|&triangle| sides_of(triangle))
                .filter(|[a, b]| a < b)
                .collect(),
            Surface::Open => hold_border(mesh, &mut stars),
        };
        Self { mesh, surface, stars, starts, members, edges }
    }

    /// Collapses up to `quota` of the `window` cheapest edges, and says how many.
    fn run(&mut self, quota: usize, window: usize, forced: bool) -> usize {
        // The bits of a float that is not negative sort as it does.
        let rank = |(&edge, index): (&[u32; 2], u64)| self.estimate(edge).abs().to_bits() >> 32 << 32 | index;
        let mut ranked: Vec<u64> = self.edges.iter().zip(0..).map(rank).collect();
        let last = window.min(ranked.len() - 1);
        let dearest = f64::from_bits(*ranked.select_nth_unstable(last).1);
        ranked[..last].sort_unstable();

        let mut locked = vec![false; self.stars.len()];
        let mut collapsed = 0;
        for &entry in &ranked[..=last] {
            let edge = self.edges[entry as u32 as usize];
            if edge.iter().any(|&end| locked[end as usize]) {
                continue;
            }
            let (point, cost) = self.plan(edge);
            if forced || (cost <= 4.0 * dearest && !self.folds(edge, point)) {
                self.collapse(edge, point);
                edge.iter().for_each(|&end| locked[end as usize] = true);
                collapsed += 1;
            } else {
                // The hub of a large fan gets one try, or a pass would be quadratic.
                edge.iter().for_each(|&end| locked[end as usize] = self.around(end).len() > 64);
            }
            if collapsed == quota {
                break;
            }
        }
        collapsed
    }

    fn around(&self, vertex: u32) -> &[u32] {
        &self.members[self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }

    /// The triangles at either end, as they are now, each once.
    fn touching(&self, [a, b]: [u32; 2]) -> impl Iterator<Item = [u32; 3]> {
        let at = |end: u32| self.around(end).iter().map(|&triangle| self.mesh.triangles[triangle as usize]);
        at(a).chain(at(b).filter(move |triangle| !triangle.contains(&a)))
    }

    /// The cost from the two stars alone, which count the edge's own triangles twice.
    fn estimate(&self, edge: [u32; 2]) -> f64 {
        let [a, b] = edge.map(|end| self.stars[end as usize].normal);
        let half = (self.mesh.point(edge[1]) - self.mesh.point(edge[0])) / 2.0;
        self.best_step(edge, a + b, (b - a).dot(half)).1
    }

    /// Where the edge should go, and the cost, counting any volume that cannot be kept.
    fn plan(&self, edge: [u32; 2]) -> (DVec3, f64) {
        let middle = self.mesh.point(edge[0]).midpoint(self.mesh.point(edge[1]));
        let (mut normal, mut owed, mut reach) = (DVec3::ZERO, 0.0, 0.0f64);
        for corners in self.touching(edge).map(|triangle| self.mesh.points(triangle)) {
            normal += area_normal(corners);
            owed += area_normal(corners).dot(corners[0] - middle);
            reach = corners.iter().fold(reach, |reach, corner| reach.max(corner.distance_squared(middle)));
        }
        let (step, cost) = self.best_step(edge, normal, owed);
        let step = step.clamp_length_max(reach.sqrt());
        let lost = if self.surface == Surface::Closed { owed - normal.dot(step) } else { 0.0 };
        (middle + step, cost + lost * lost)
    }

    /// The step `d` from the middle of the edge with the least cost, and that cost. On a solid, `normal . d = owed`.
    fn best_step(&self, edge: [u32; 2], normal: DVec3, owed: f64) -> (DVec3, f64) {
        let [a, b] = edge.map(|end| self.stars[end as usize].planes);
        let half = (self.mesh.point(edge[1]) - self.mesh.point(edge[0])) / 2.0;
        let both = a + b;
        let pull = CENTERING * (both.x_axis.x + both.y_axis.y + both.z_axis.z);
        let inverse = (both + DMat3::IDENTITY * pull).inverse();
        let mut step = inverse * (b * half - a * half);
        let give = inverse * normal;
        if self.surface == Surface::Closed && give.dot(normal) > 0.0 {
            step += give * ((owed - normal.dot(step)) / give.dot(normal));
        }
        let step = if step.is_finite() { step } else { DVec3::ZERO };
        let (from_a, from_b) = (step + half, step - half);
        let swept = from_a.dot(a * from_a) + from_b.dot(b * from_b);
        (step, swept + pull * (step.length_squared() + half.length_squared()))
    }

    fn folds(&self, edge: [u32; 2], point: DVec3) -> bool {
        let survives = |triangle: &[u32; 3]| !edge.iter().all(|end| triangle.contains(end));
        self.touching(edge).filter(survives).any(|triangle| {
            let before = area_normal(self.mesh.points(triangle));
            let after = area_normal(
                triangle.map(|index| if edge.contains(&index) { point } else { self.mesh.point(index) }),
            );
            // A sliver's own normal means nothing.
            before.dot(after) < 0.0 && before.length_squared() > 1e-8 * after.length_squared()
        })
    }

    fn collapse(&mut self, [kept, gone]: [u32; 2], point: DVec3) {
        self.mesh.vertices[kept as usize] = point;
        for at in self.starts[gone as usize]..self.starts[gone as usize + 1] {
            let triangle = &mut self.mesh.triangles[self.members[at as usize] as usize];
            *triangle = triangle.map(|index| if index == gone { kept } else { index });
        }
    }
}

/// Adds a plane square to a sheet along each edge of its border. Returns all its edges.
fn hold_border(mesh: &Mesh, stars: &mut [Star]) -> Vec<[u32; 2]> {
    let edges = Edges::new(&mesh.triangles);
    for side in edges.open() {
        let [a, b] = side.ends().map(|end| mesh.point(end));
        let normal = area_normal(mesh.points(mesh.triangles[side.triangle()])).normalize_or_zero();
        let plane = outer(normal.cross(b - a) * a.distance(b)) * BORDER;
        side.ends().iter().for_each(|&end| stars[end as usize].planes += plane);
    }
    edges.iter().map(|sides| sides[0].ends()).collect()
}
