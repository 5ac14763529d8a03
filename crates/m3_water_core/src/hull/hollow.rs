//! Finds the spaces in a solid that would hold water, and so keep it out of an open boat.
//!
//! Let a level rise through the surface. Each lowest point starts a patch, and where two patches meet, the one that
//! started higher ends. If that one faces up it is a pit, and the level is its rim. This is the surface's merge tree.

use glam::DVec3;

use super::{
    Mesh,
    mesh::area_normal,
    rim::Rim,
    simplify,
    slice::Plane,
    topology::{Sets, sides_of},
};
use crate::base::sort::sort_by_value;

/// A hull's further hollows share the last one's water.
pub const MOST_HOLLOWS: usize = 12;
/// The deepest pits are looked at, up to this many.
const MOST_PITS: usize = 64;
/// A smaller share of the solid's volume is a dent.
pub(super) const LEAST_SHARE: f64 = 0.02;
/// A pit is a deck, which drains, if more than this share of all that is under its rim is under its floor.
const DECK_SHARE: f64 = 0.55;
/// Of the mesh that the water in a hollow is measured by.
const MOST_TRIANGLES: usize = 128;

#[derive(Clone, Debug)]
pub struct Hollow {
    /// Closed and outward: the water that it holds when it is full.
    pub mesh: Mesh,
    pub rim: Rim,
}

/// A solid with its hollows filled.
pub(super) struct Decked {
    pub mesh: Mesh,
    pub hollows: Vec<Hollow>,
}

impl Hollow {
    /// `mesh` has a level top, and the water would first come in at `spill`. `None` for a dent or a deck.
    pub(super) fn new(mesh: Mesh, spill: DVec3, solid: &Mesh, up: DVec3) -> Option<Self> {
        let floor = mesh.vertices.iter().map(|vertex| vertex.dot(up)).fold(f64::MAX, f64::min);
        let top = spill.dot(up);
        let volume = mesh.volume();
        if volume < LEAST_SHARE * solid.volume()
            || solid.volume_under(up, floor) > DECK_SHARE * (solid.volume_under(up, top) + volume)
        {
            return None;
        }
        let depth = top - floor;
        let is_on_top =
            |face: &[u32; 3]| mesh.points(*face).iter().all(|corner| top - corner.dot(up) < 1e-3 * depth);
        let lid: Vec<_> = mesh.triangles.iter().copied().filter(is_on_top).collect();
        let mut rim =
            Rim::around(&mesh, &lid, |point, run| point + up * wall_height(solid, point, run, up, depth));
        let distance = |at: &usize| (rim.stations[*at].position - spill).reject_from_normalized(up).length();
        let nearest = (0..rim.stations.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        rim.stations[nearest].position = spill;
        Some(Self { mesh, rim })
    }
}

/// How far the wall beside a point of a rim stands over it, as at a high bow, looking no farther than `reach`.
fn wall_height(solid: &Mesh, point: DVec3, run: DVec3, up: DVec3, reach: f64) -> f64 {
    let outward = run.cross(up).normalize_or_zero();
    let ahead: Vec<_> = solid.vertices.iter().map(|&vertex| run.dot(vertex - point)).collect();
    let edges = solid.triangles.iter().flat_map(|&triangle| sides_of(triangle));
    let crossings =
        edges.filter(|&[a, b]| ahead[a as usize] < 0.0 && ahead[b as usize] >= 0.0).map(|[a, b]| {
            let share = ahead[a as usize] / (ahead[a as usize] - ahead[b as usize]);
            solid.point(a).lerp(solid.point(b), share) - point
        });
    let near = crossings.filter(|offset| (-1e-3 * reach..reach).contains(&offset.dot(outward)));
    near.map(|offset| offset.dot(up)).fold(0.0, f64::max).min(reach)
}

impl Decked {
    /// `None` if there are no hollows.
    pub fn new(mesh: Mesh, mut hollows: Vec<Hollow>) -> Option<Self> {
        sort_by_value(&mut hollows, |hollow| -hollow.mesh.volume());
        for further in hollows.split_off(MOST_HOLLOWS.min(hollows.len())) {
            hollows[MOST_HOLLOWS - 1].mesh.append(&further.mesh);
            hollows[MOST_HOLLOWS - 1].rim.join(further.rim);
        }
        for hollow in &mut hollows {
            if hollow.mesh.triangles.len() > 4 * MOST_TRIANGLES {
                hollow.mesh = simplify::solid(std::mem::take(&mut hollow.mesh), MOST_TRIANGLES).compacted();
            }
        }
        (!hollows.is_empty()).then_some(Self { mesh, hollows })
    }

    pub fn of(solid: &Mesh, up: DVec3) -> Option<Self> {
        let pits = pits(solid, up);
        let mut decked = if pits.is_empty() { return None } else { solid.clone() };
        let slack = 1e-5 * solid.bounds().size();
        let mut hollows = Vec::new();
        for Pit { bottom, spill } in pits {
            let plane = Plane { normal: up, level: solid.point(spill).dot(up), slack };
            let mut rest = decked.clone();
            let mut lining = rest.take_under(&plane, &patch_under(&decked, &plane, bottom));
            lining.iter_mut().for_each(|triangle| triangle.swap(1, 2));
            let lid = rest.lid_for(&lining, up);
            lining.extend(&lid);
            if let Some(hollow) = Hollow::new(rest.subset(&lining), solid.point(spill), solid, up) {
                hollows.push(hollow);
                rest.triangles.extend(lid);
                decked = rest;
            }
        }
        Self::new(decked.compacted(), hollows)
    }
}

/// By its vertices.
struct Pit {
    bottom: u32,
    spill: u32,
}

/// From the highest rim down, so that a pit comes before those inside it.
fn pits(solid: &Mesh, up: DVec3) -> Vec<Pit> {
    let height = |vertex: u32| solid.point(vertex).dot(up);
    let mut order: Vec<_> = (0..solid.vertices.len() as u32).collect();
    sort_by_value(&mut order, |&vertex| height(vertex));
    let mut ranks = vec![0; order.len()];
    order.iter().zip(0..).for_each(|(&vertex, rank)| ranks[vertex as usize] = rank);
    let mut upward = vec![0.0; order.len()];
    let mut edges = Vec::new();
    for &triangle in &solid.triangles {
        let shadow = area_normal(solid.points(triangle)).dot(up);
        triangle.iter().for_each(|&vertex| upward[vertex as usize] += shadow);
        edges.extend(
            sides_of(triangle.map(|vertex| ranks[vertex as usize])).into_iter().filter(|[a, b]| a > b),
        );
    }
    edges.sort_unstable();

    let depth = |pit: &Pit| height(pit.spill) - height(pit.bottom);
    let least = 1e-3 * solid.bounds().size();
    let mut patches = Sets::new(order.len());
    let mut pits = Vec::new();
    for [higher, lower] in edges {
        let [one, other] = [higher, lower].map(|rank| patches.find(rank));
        let pit = Pit { bottom: order[one.max(other) as usize], spill: order[higher as usize] };
        if one != other && upward[pit.bottom as usize] > 0.0 && depth(&pit) > least {
            pits.push(pit);
        }
        patches.join(one, other);
    }
    sort_by_value(&mut pits, |pit| -depth(pit));
    pits.truncate(MOST_PITS);
    sort_by_value(&mut pits, |pit| -height(pit.spill));
    pits
}

/// Whether each vertex is joined to `start` by edges that stay under the plane.
fn patch_under(mesh: &Mesh, plane: &Plane, start: u32) -> Vec<bool> {
    let mut sets = Sets::new(mesh.vertices.len());
    let edges = mesh.triangles.iter().flat_map(|&triangle| sides_of(triangle));
    edges
        .filter(|edge| edge.iter().all(|&end| plane.is_over(mesh.point(end))))
        .for_each(|[a, b]| sets.join(a, b));
    (0..mesh.vertices.len() as u32).map(|vertex| sets.find(vertex) == sets.find(start)).collect()
}
