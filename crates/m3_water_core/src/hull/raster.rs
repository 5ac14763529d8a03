//! Where a lattice of parallel lines crosses a surface.

use glam::{DVec3, dvec3};

use super::{Mesh, mesh::area_normal};

/// The most crossings that a lattice may be expected to find.
const MOST_CROSSINGS: f64 = 2e7;

/// Calls `hit(u, v, depth, entering)` for each line along `axis` that crosses the triangle, where lines stand at
/// whole `u` and `v` from 0 on the next two axes. Of two triangles that share an edge, exactly one gets a line on it.
pub fn cross(corners: [DVec3; 3], axis: usize, mut hit: impl FnMut(usize, usize, f64, bool)) {
    let mut corners =
        corners.map(|corner| dvec3(corner[(axis + 1) % 3], corner[(axis + 2) % 3], corner[axis]));
    let entering = area_normal(corners).z < 0.0;
    corners.sort_unstable_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)).then(a.z.total_cmp(&b.z)));
    let [low, middle, high] = corners;
    for v in low.y.ceil() as usize..high.y.ceil() as usize {
        let on = |from: DVec3, to: DVec3| from + (to - from) * ((v as f64 - from.y) / (to.y - from.y));
        let (long, short) =
            (on(low, high), if (v as f64) < middle.y { on(low, middle) } else { on(middle, high) });
        let (left, right) = if long.x < short.x { (long, short) } else { (short, long) };
        for u in left.x.ceil() as usize..right.x.ceil() as usize {
            hit(u, v, left.z + (right.z - left.z) * ((u as f64 - left.x) / (right.x - left.x)), entering);
        }
    }
}

/// The lines along each side that `wanted` comes down to, for triangles within the unit cube.
pub fn affordable(triangles: impl Iterator<Item = [DVec3; 3]>, wanted: usize) -> usize {
    let layers: f64 = triangles.map(|corners| area_normal(corners).abs().element_sum() / 2.0).sum();
    wanted.min((MOST_CROSSINGS / layers).sqrt() as usize).max(2)
}

/// About how much of the space that a closed surface winds around is counted wrongly by its volume: twice where it
/// passes through itself, or as a loss where it is inside out.
pub fn tangled_share(mesh: &Mesh) -> f64 {
    let bounds = mesh.bounds();
    let unit =
        || mesh.corners().map(|corners| corners.map(|corner| (corner - bounds.lower) / bounds.extent()));
    let lines = affordable(unit(), (2 * mesh.triangles.len().isqrt()).clamp(8, 64));
    let axis = bounds.extent().min_position();
    let mut crossings = Vec::new();
    for corners in unit() {
        // Uneven offsets keep the lines off the diagonals of symmetric shapes.
        let corners = corners.map(|corner| corner * lines as f64 - dvec3(0.47, 0.53, 0.41));
        cross(corners, axis, |u, v, depth, entering| {
            crossings.push(((u * lines + v) as u32, depth as f32, entering))
        });
    }
    crossings.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.cmp(&b.2)));
    let (mut filled, mut miscounted) = (0.0, 0.0);
    for line in crossings.chunk_by(|a, b| a.0 == b.0) {
        let mut winding = 0;
        for pair in line.windows(2) {
            winding += if pair[0].2 { 1 } else { -1 };
            if winding != 0 {
                let length = f64::from(pair[1].1 - pair[0].1);
                filled += length;
                miscounted += length * f64::from(winding - 1).abs();
            }
        }
    }
    if filled > 0.0 { miscounted / filled } else { 0.0 }
}
