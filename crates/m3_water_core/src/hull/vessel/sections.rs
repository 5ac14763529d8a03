//! A hull's outlines at sixteen stations along it, with a station in each lane.

use std::collections::BTreeMap;

use glam::{DAffine3, DMat3, DVec2, DVec3, UVec3};

use super::{Frame, Vessel, dice::Grid, level_of, wet_part};
use crate::{
    base::{
        math::{BLOCK, Row},
        sort::sort_by_value,
    },
    hull::{Hull, Mesh, topology::sides_of, tree::Bounds},
};

pub const STATIONS: usize = BLOCK;

/// An outline may stray by this share of its size.
const TOLERANCE: f64 = 0.012;
/// An end that closes within this share of the length is a transom.
const ABRUPT: f64 = 0.08;

/// In the vessel's frame, along its `section_axes`.
#[derive(Clone, Debug)]
pub struct Sections {
    /// Each is its two ends, and one over its length. Its outward normal is `(dq, -dp)`. The lowest come first, and
    /// a station that has fewer repeats a point.
    pub edges: Vec<[Row; 5]>,
    /// Of them all together.
    pub area: f32,
}

impl Sections {
    pub fn new(hull: &Hull, vessel: &Vessel) -> Self {
        let placement = to_section_axes(&vessel.frame) * vessel.frame.placement().inverse();
        let [solid, sheets] =
            [&hull.surface().solid, &hull.sheets].map(|mesh| mesh.clone().placed(placement));
        let mut all = Self { edges: Vec::new(), area: 0.0 };
        let stations: [_; STATIONS] = std::array::from_fn(|station| {
            let place = f64::from(vessel.station(station));
            let mut edges = outline(&solid, place);
            edges.extend(outline(&sheets, place).into_iter().flat_map(|[a, b]| [[a, b], [b, a]]));
            sort_by_value(&mut edges, |[a, b]| a.x.min(b.x));
            let weight = if station % (STATIONS - 1) == 0 { 0.25 } else { 0.5 };
            all.area += (weight * edges.iter().map(|[a, b]| a.perp_dot(*b)).sum::<f64>()) as f32;
            edges
        });
        all.edges.resize(stations.iter().map(Vec::len).max().unwrap_or(0), [[0.0; STATIONS]; 5]);
        for (lane, edges) in stations.iter().enumerate() {
            let spare = [edges.last().map_or(DVec2::ZERO, |edge| edge[0]); 2];
            for (rows, [a, b]) in all.edges.iter_mut().zip(edges.iter().chain(std::iter::repeat(&spare))) {
                let numbers = [a.x, a.y, b.x, b.y, 1.0 / a.distance(*b).max(1e-9)];
                rows.iter_mut().zip(numbers).for_each(|(row, number)| row[lane] = number as f32);
            }
        }
        all
    }
}

impl Vessel {
    #[inline]
    pub fn station(&self, index: usize) -> f32 {
        self.ends[0] + (self.ends[1] - self.ends[0]) * (index as f32 / (STATIONS - 1) as f32)
    }
}

fn to_section_axes(frame: &Frame) -> DAffine3 {
    let [x, y, z] = frame.section_axes().map(|axis| DVec3::AXES[axis]);
    DAffine3::from_mat3(DMat3::from_cols(x, y, z).transpose())
}

/// Those of the lower half of the hull, so that a bowsprit does not count. Each is just inside any transom.
pub(super) fn ends(solid: &Mesh, frame: &Frame) -> [f32; 2] {
    const SLICES: usize = 400;
    let faces = match frame.is_spar {
        true => solid.clone().placed(to_section_axes(frame)).corners().collect(),
        false => wet_part(solid, level_of(solid, 0.5)),
    };
    let grid = Grid::new(Bounds::of(faces.as_flattened().iter().copied()), UVec3::new(SLICES as u32, 1, 1));
    let mut areas = [0.0; SLICES + 1];
    grid.dice(&faces)
        .iter()
        .for_each(|patch| areas[patch.cell.x as usize + 1] -= patch.normal.x * patch.area);
    (1..=SLICES).for_each(|slice| areas[slice] += areas[slice - 1]);
    let slope = areas.into_iter().fold(0.0, f64::max) / (ABRUPT * SLICES as f64);
    let inset = |area: &dyn Fn(usize) -> f64| {
        let gain = |slices: &usize| area(*slices) - slope * *slices as f64;
        (1..SLICES / 8).max_by(|a, b| gain(a).total_cmp(&gain(b))).unwrap_or(1)
    };
    [inset(&|slices| areas[slices]), SLICES - inset(&|slices| areas[SLICES - slices])]
        .map(|slices| (grid.lower.x + grid.size.x * slices as f64) as f32)
}

/// The edges of the cut across x.
fn outline(mesh: &Mesh, place: f64) -> Vec<[DVec2; 2]> {
    let is_past = |vertex: u32| mesh.point(vertex).x > place;
    let crossing = |[from, to]: [u32; 2]| {
        let [a, b] = [from, to].map(|vertex| mesh.point(vertex));
        let point = a.lerp(b, (place - a.x) / (b.x - a.x));
        DVec2::new(point.y, point.z)
    };
    // From each side of a triangle that is cut, by its vertices, to the next.
    let mut links = BTreeMap::<_, Vec<_>>::new();
    for &triangle in &mesh.triangles {
        let sides = sides_of(triangle);
        let outward = sides.into_iter().find(|&[a, b]| !is_past(a) && is_past(b));
        let back = sides.into_iter().find(|&[a, b]| is_past(a) && !is_past(b));
        if let (Some(outward), Some([b, a])) = (outward, back) {
            links.entry([a, b]).or_default().push(outward);
        }
    }
    let size = Bounds::of(links.keys().map(|&side| crossing(side).extend(0.0))).size();
    let mut edges = Vec::new();
    while let Some((&start, _)) = links.first_key_value() {
        let mut side = start;
        let mut path = vec![crossing(side)];
        while let Some(next) = links.get_mut(&side).and_then(Vec::pop) {
            side = next;
            path.push(crossing(side));
        }
        links.remove(&start);
        straighten(&path, TOLERANCE * size, &mut edges);
    }
    edges
}

/// Douglas and Peucker's way.
fn straighten(path: &[DVec2], tolerance: f64, edges: &mut Vec<[DVec2; 2]>) {
    let mut spans = vec![path];
    while let Some(span) = spans.pop() {
        let [first, .., last] = *span else { continue };
        let run = last - first;
        let stray = |at: &usize| {
            let along = ((span[*at] - first).dot(run) / run.length_squared().max(1e-30)).clamp(0.0, 1.0);
            span[*at].distance(first + run * along)
        };
        match (1..span.len() - 1)
            .max_by(|a, b| stray(a).total_cmp(&stray(b)))
            .filter(|at| stray(at) > tolerance)
        {
            Some(farthest) => spans.extend([&span[..=farthest], &span[farthest..]]),
            None => edges.extend((first != last).then_some([first, last])),
        }
    }
}
