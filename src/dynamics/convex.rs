//! Convex hulls of a caller's points. Parry's own starts from eigenvectors that it finds with the C library's `acos`,
//! so it would differ between platforms. It also loses most of a cube that is given as a lattice of points.

use glam::{DVec3, I64Vec3};
use rapier3d_f64::parry::shape::SharedShape;

use crate::base::error::{Error, Result};

const MOST_VERTICES: usize = 64;
/// Points in floats stray from their plane by about a tenth of this share of their spread.
const LEAST_THICKNESS: f64 = 1e-6;
/// A point that is nearer than this share of the spread to a face is in it.
const ROUNDING: f64 = 2e-7;
/// Points are rounded to this many steps of their spread, so that which side of a face one is on is exact in an i128.
const STEPS: f64 = (1u64 << 40) as f64;

fn degenerate() -> Error {
    Error::invalid("the shape is degenerate: its points span no volume")
}

pub(super) fn hull(points: Vec<DVec3>) -> Result<SharedShape> {
    let seeds = widest_tetrahedron(&points).ok_or_else(degenerate)?;
    let (mut vertices, mut triangles) = wrap(&points, seeds);
    if vertices.len() > MOST_VERTICES {
        (vertices, triangles) = wrap(&spread_out(&vertices, seeds), seeds);
    }
    polyhedron(vertices, &triangles)
}

/// Grows a tetrahedron by the point that stands farthest out of a face, until none does by more than rounding.
fn wrap(points: &[DVec3], seeds: [DVec3; 4]) -> (Vec<DVec3>, Vec<[u32; 3]>) {
    let (origin, spread) = (seeds[0], seeds[0].distance(seeds[1]));
    let points = [&seeds, points].concat();
    let grid: Vec<_> =
        points.iter().map(|point| ((point - origin) * (STEPS / 2.0 / spread)).as_i64vec3()).collect();
    let sees =
        |face: [u32; 3], point: u32| is_over(face.map(|corner| grid[corner as usize]), grid[point as usize]);
    let outward =
        |([a, b, c], inner): ([u32; 3], u32)| if sees([a, b, c], inner) { [a, c, b] } else { [a, b, c] };
    let mut faces = [([0, 1, 2], 3), ([0, 1, 3], 2), ([0, 2, 3], 1), ([1, 2, 3], 0)].map(outward).to_vec();
    let mut settled = Vec::new();
    while let Some(&face) = faces.last() {
        let [a, b, c] = face.map(|corner| points[corner as usize]);
        let normal = (b - a).cross(c - a).normalize_or_zero();
        let outside = (0..points.len() as u32).map(|at| ((points[at as usize] - a).dot(normal), at));
        let outside = outside.filter(|&(height, at)| height > ROUNDING * spread && sees(face, at));
        let rank = |&(height, at): &(f64, u32)| cornered(height, points[at as usize] - a, spread);
        let Some((_, tip)) = outside.max_by(|one, other| rank(one).total_cmp(&rank(other))) else {
            settled.extend(faces.pop());
            continue;
        };
        let mut rim = Vec::new();
        for list in [&mut faces, &mut settled] {
            let hidden = list.extract_if(.., |face| sees(*face, tip));
            rim.extend(hidden.flat_map(|[a, b, c]| [[a, b], [b, c], [c, a]]));
        }
        faces.extend(
            rim.iter().filter(|&&[from, to]| !rim.contains(&[to, from])).map(|&[from, to]| [from, to, tip]),
        );
    }
    let mut used = settled.as_flattened().to_vec();
    used.sort_unstable();
    used.dedup();
    let rename = |index: u32| used.partition_point(|&other| other < index) as u32;
    (
        used.iter().map(|&index| points[index as usize]).collect(),
        settled.iter().map(|face| face.map(rename)).collect(),
    )
}

/// Breaks ties between points that stand equally far out in favour of a corner, over one in a face or on an edge.
fn cornered(height: f64, offset: DVec3, spread: f64) -> f64 {
    height + 1e3 * ROUNDING * (height / spread) * (offset.length_squared() / spread)
}

fn is_over([a, b, c]: [I64Vec3; 3], point: I64Vec3) -> bool {
    let [u, v, w] = [b, c, point].map(|corner| (corner - a).to_array().map(i128::from));
    (0..3).map(|i| w[i] * (u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3])).sum::<i128>()
        > 0
}

pub(super) fn polyhedron(vertices: Vec<DVec3>, triangles: &[[u32; 3]]) -> Result<SharedShape> {
    let has_area = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|index| vertices[index as usize]);
        (b - a).cross(c - a).length() > f64::EPSILON
    };
    if !triangles.iter().all(has_area) {
        return Err(degenerate());
    }
    SharedShape::convex_mesh(vertices, triangles).ok_or_else(degenerate)
}

fn farthest(points: &[DVec3], distance: impl Fn(DVec3) -> f64) -> DVec3 {
    let scored = points.iter().map(|&point| (distance(point), point));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(DVec3::ZERO, |(_, point)| point)
}

fn widest_tetrahedron(points: &[DVec3]) -> Option<[DVec3; 4]> {
    let a = farthest(points, |point| point.distance_squared(points[0]));
    let b = farthest(points, |point| point.distance_squared(a));
    let (along, spread) = ((b - a).try_normalize()?, a.distance(b));
    let c = farthest(points, |point| cornered((point - a).cross(along).length(), point - a, spread));
    let normal = (b - a).cross(c - a).try_normalize()?;
    let d = farthest(points, |point| cornered((point - a).dot(normal).abs(), point - a, spread));
    ((d - a).dot(normal).abs() > LEAST_THICKNESS * spread).then_some([a, b, c, d])
}

/// Keeps adding the vertex that is farthest from those already kept.
fn spread_out(vertices: &[DVec3], seeds: [DVec3; 4]) -> Vec<DVec3> {
    let mut kept = seeds.to_vec();
    while kept.len() < MOST_VERTICES {
        let gap =
            |point: DVec3| kept.iter().map(|other| other.distance_squared(point)).fold(f64::MAX, f64::min);
        kept.push(farthest(vertices, gap));
    }
    kept
}
