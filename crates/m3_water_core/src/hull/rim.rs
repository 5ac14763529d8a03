//! The edge that water pours over, as a ring of points.

use glam::DVec3;

use super::{Mesh, mesh::area_normal, topology::Edges};

/// About how many points stand for a rim, and the most that may.
const STATIONS: f64 = 48.0;
pub const MOST_STATIONS: usize = 128;

/// A stretch of a rim.
#[derive(Clone, Copy, Debug)]
pub struct Station {
    pub position: DVec3,
    pub length: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Rim {
    pub stations: Vec<Station>,
    /// What it encloses, m2.
    pub area: f64,
}

impl Rim {
    /// Around the faces that look within 45 degrees of `side`.
    pub fn facing(mesh: &Mesh, side: DVec3) -> Self {
        let faces = mesh.triangles.iter().copied().filter(|&triangle| {
            let normal = area_normal(mesh.points(triangle));
            normal.dot(side) > 0.7 * normal.length()
        });
        Self::around(mesh, &faces.collect::<Vec<_>>(), |position, _| position)
    }

    /// Around some faces of a mesh. `place` moves each point, given the way that the rim runs there.
    pub(super) fn around(mesh: &Mesh, faces: &[[u32; 3]], place: impl Fn(DVec3, DVec3) -> DVec3) -> Self {
        let edges: Vec<_> = Edges::new(faces).rim().map(|edge| edge.map(|index| mesh.point(index))).collect();
        let spacing = edges.iter().map(|&[from, to]| from.distance(to)).sum::<f64>() / STATIONS;
        let mut stretches = Vec::new();
        for [from, to] in edges {
            let count = ((from.distance(to) / spacing).round() as u32).max(1);
            let run = (to - from) / f64::from(count);
            stretches.extend((0..count).map(|at| (from + run * (f64::from(at) + 0.5), run)));
        }
        let station = |group: &[(DVec3, DVec3)]| Station {
            position: place(group[0].0, group[0].1),
            length: group.iter().map(|(_, run)| run.length()).sum(),
        };
        Self {
            stations: stretches.chunks(stretches.len().div_ceil(MOST_STATIONS).max(1)).map(station).collect(),
            area: faces.iter().map(|&face| area_normal(mesh.points(face)).length() / 2.0).sum(),
        }
    }

    /// Takes in another, and keeps to `MOST_STATIONS`.
    pub(super) fn join(&mut self, other: Self) {
        self.area += other.area;
        self.stations.extend(other.stations);
        let merged = |run: &[Station]| Station { length: run.iter().map(|it| it.length).sum(), ..run[0] };
        self.stations =
            self.stations.chunks(self.stations.len().div_ceil(MOST_STATIONS).max(1)).map(merged).collect();
    }

    pub fn length(&self) -> f64 {
        self.stations.iter().map(|station| station.length).sum()
    }
}
