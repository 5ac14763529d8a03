//! The shape of a compartment, and of the water in it.

use glam::{DMat3, DVec3};

use super::m3Compartment;
use crate::{
    forces::extent::Extent,
    hull::{Hull, Mesh, Moments, cut::Cut, outer, part_in_box},
};

/// About how many points stand for a rim, and the most that may.
const STATIONS: f64 = 48.0;
pub const MOST_STATIONS: usize = 128;

/// A stretch of a rim.
#[derive(Clone, Copy, Debug)]
pub struct Station {
    pub position: DVec3,
    pub length: f64,
}

/// In the body's frame, before any scale.
#[derive(Clone, Debug)]
pub struct Room {
    pub mesh: Mesh,
    pub center: DVec3,
    pub permeability: f64,
    /// The most water that it holds, m3.
    pub capacity: f64,
    pub rim: Vec<Station>,
    /// What the rim encloses, for each metre of it.
    pub area_per_length: f64,
}

impl Room {
    pub fn new(compartment: &m3Compartment, hull: Option<&Hull>, extent: &Extent) -> Self {
        let half = DVec3::from(compartment.half_extents);
        let is_whole = half.cmpeq(DVec3::ZERO);
        let mesh = part_in_box(
            hull,
            DVec3::select(is_whole, extent.center.as_dvec3(), compartment.center.into()),
            DVec3::select(is_whole, extent.half.as_dvec3(), half),
        );
        let permeability = if compartment.permeability > 0.0 { compartment.permeability.into() } else { 1.0 };
        let (edges, area) = open_side(&mesh, DVec3::from(compartment.open_side).normalize_or_zero());
        let length: f64 = edges.iter().map(|&[from, to]| from.distance(to)).sum();
        Self {
            center: mesh.vertices.iter().sum::<DVec3>() / mesh.vertices.len().max(1) as f64,
            permeability,
            capacity: mesh.volume().max(0.0) * permeability,
            rim: stations(&edges, length / STATIONS),
            area_per_length: if length > 0.0 { area / length } else { 0.0 },
            mesh,
        }
    }

    /// Its faces, cut where `slope . p = level`.
    pub fn cuts(&self, slope: DVec3, level: f64) -> impl Iterator<Item = Cut> {
        self.mesh.corners().map(move |corners| Cut::new(corners, corners.map(|p| level - slope.dot(p))))
    }

    /// Gives `visit` the cones that fill what is under the level, from an apex in it, so no lid is needed.
    fn cones(&self, slope: DVec3, level: f64, mut visit: impl FnMut(f64, [DVec3; 3])) -> DVec3 {
        let apex = self.center + slope * ((level - slope.dot(self.center)) / slope.length_squared());
        for cut in self.cuts(slope, level) {
            for corners in cut.under {
                let [a, b, c] = corners.map(|corner| corner - apex);
                visit(a.dot(b.cross(c)) * (self.permeability / 6.0), [a, b, c]);
            }
        }
        apex
    }

    pub fn volume_under(&self, slope: DVec3, level: f64) -> f64 {
        let mut volume = 0.0;
        self.cones(slope, level, |part, _| volume += part);
        volume
    }

    /// The centre of the water and the mean of `r r'` about it, if there is any.
    pub fn water_under(&self, slope: DVec3, level: f64) -> Option<(DVec3, DMat3)> {
        let mut sum = Moments { measure: 0.0, first: DVec3::ZERO, second: DMat3::ZERO };
        let apex = self.cones(slope, level, |part, [a, b, c]| {
            sum.measure += part;
            sum.first += (a + b + c) * (part / 4.0);
            sum.second += (outer(a) + outer(b) + outer(c) + outer(a + b + c)) * (part / 20.0);
        });
        let offset = sum.first / sum.measure;
        (sum.measure > 1e-12 * self.capacity)
            .then(|| (apex + offset, sum.second / sum.measure - outer(offset)))
    }
}

/// The edges around the faces that look within 45 degrees of `side`, and the area of those faces.
fn open_side(mesh: &Mesh, side: DVec3) -> (Vec<[DVec3; 2]>, f64) {
    let (mut edges, mut area) = (Vec::new(), 0.0);
    for (&[i, j, k], [a, b, c]) in mesh.triangles.iter().zip(mesh.corners()) {
        let normal = (b - a).cross(c - a);
        if normal.dot(side) > 0.7 * normal.length() {
            edges.extend([[i, j], [j, k], [k, i]]);
            area += normal.length() / 2.0;
        }
    }
    edges.sort_unstable();
    let outermost = edges.iter().filter(|&&[from, to]| edges.binary_search(&[to, from]).is_err());
    (outermost.map(|edge| edge.map(|index| mesh.vertices[index as usize])).collect(), area)
}

fn stations(edges: &[[DVec3; 2]], spacing: f64) -> Vec<Station> {
    let mut all = Vec::new();
    for &[from, to] in edges {
        let count = ((from.distance(to) / spacing).round() as u32).max(1);
        let (length, share) =
            (from.distance(to) / f64::from(count), |i| (f64::from(i) + 0.5) / f64::from(count));
        all.extend((0..count).map(|i| Station { position: from.lerp(to, share(i)), length }));
    }
    let merged =
        |run: &[Station]| Station { length: run.iter().map(|station| station.length).sum(), ..run[0] };
    all.chunks(all.len().div_ceil(MOST_STATIONS).max(1)).map(merged).collect()
}
