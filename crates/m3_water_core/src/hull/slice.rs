//! Cuts an indexed surface at a plane, and closes the cut.

use std::collections::{BTreeMap, HashMap};

use glam::{DVec2, DVec3};

use super::{Mesh, csg, cut::Cut, mesh::cone_volume, topology::Edges};

/// Points `p` with `normal . p = level`. A vertex within `slack` of it is in it.
#[derive(Clone, Copy)]
pub(super) struct Plane {
    pub normal: DVec3,
    pub level: f64,
    pub slack: f64,
}

impl Plane {
    pub fn height_of(&self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.level
    }

    pub fn is_over(&self, point: DVec3) -> bool {
        self.height_of(point) < -self.slack
    }
}

impl Mesh {
    /// Of a solid, where `up . p` is under `level`.
    pub(super) fn volume_under(&self, up: DVec3, level: f64) -> f64 {
        let start = self.vertices.first().copied().unwrap_or_default();
        let apex = start + up * (level - up.dot(start));
        let cuts =
            self.corners().map(|corners| Cut::new(corners, corners.map(|corner| level - up.dot(corner))));
        cuts.flat_map(|cut| cut.under).map(|corners| cone_volume(apex, corners)).sum()
    }

    /// Takes out the surface about some vertices that are under a plane, as far as the plane, and returns its
    /// triangles. Their other neighbours must not be under it.
    pub(super) fn take_under(&mut self, plane: &Plane, is_taken: &[bool]) -> Vec<[u32; 3]> {
        let mut taken = Vec::new();
        // It is only looked up, so its order does not matter.
        let mut cuts = HashMap::new();
        for triangle in std::mem::take(&mut self.triangles) {
            let flags = triangle.map(|index| is_taken[index as usize]);
            if flags[0] == flags[1] && flags[1] == flags[2] {
                (if flags[0] { &mut taken } else { &mut self.triangles }).push(triangle);
                continue;
            }
            let tip = if flags[0] == flags[1] { 2 } else { usize::from(flags[0] == flags[2]) };
            let [a, b, c] = [0, 1, 2].map(|next| triangle[(tip + next) % 3]);
            let [ab, ac] = [b, c].map(|end| {
                let edge = if flags[tip] { [a, end] } else { [end, a] };
                *cuts.entry(edge).or_insert_with(|| self.cut_edge(edge, plane))
            });
            let (near, far) = if flags[tip] {
                (&mut taken, &mut self.triangles)
            } else {
                (&mut self.triangles, &mut taken)
            };
            let is_whole = |&[a, b, c]: &[u32; 3]| a != b && b != c && c != a;
            near.extend(Some([a, ab, ac]).filter(is_whole));
            far.extend([[ab, b, c], [ab, c, ac]].into_iter().filter(is_whole));
        }
        taken
    }

    fn cut_edge(&mut self, [under, over]: [u32; 2], plane: &Plane) -> u32 {
        let [from, to] = [under, over].map(|index| self.point(index));
        if plane.height_of(to) <= plane.slack {
            return over;
        }
        self.vertices.push(from.lerp(to, plane.height_of(from) / plane.normal.dot(from - to)));
        self.vertices.len() as u32 - 1
    }

    /// The triangles, facing along `normal`, that close those of a solid that was cut off under a plane.
    pub(super) fn lid_for(&self, triangles: &[[u32; 3]], normal: DVec3) -> Vec<[u32; 3]> {
        let across = normal.any_orthonormal_vector();
        let along = normal.cross(across);
        let loops = loops(Edges::new(triangles).rim().map(|[from, to]| [to, from]));
        let flat = |&index: &u32| DVec2::new(across.dot(self.point(index)), along.dot(self.point(index)));
        let contours: Vec<Vec<_>> = loops.iter().map(|ring| ring.iter().map(flat).collect()).collect();
        let corners = loops.concat();
        match csg::fill(&contours) {
            Some(filling) => filling.iter().map(|triangle| triangle.map(|at| corners[at as usize])).collect(),
            // Fans may overlap, but they enclose the same volume.
            None => loops
                .iter()
                .flat_map(|ring| ring[1..].windows(2).map(|pair| [ring[0], pair[0], pair[1]]))
                .collect(),
        }
    }

    /// What of a solid is under a plane, closed.
    pub(super) fn under(mut self, plane: &Plane) -> Self {
        let is_under: Vec<_> = self.vertices.iter().map(|&vertex| plane.is_over(vertex)).collect();
        let mut triangles = self.take_under(plane, &is_under);
        triangles.extend(self.lid_for(&triangles, plane.normal));
        Self { triangles, ..self }.compacted()
    }
}

/// Chains edges, of which as many leave each vertex as reach it.
fn loops(edges: impl Iterator<Item = [u32; 2]>) -> Vec<Vec<u32>> {
    let mut onward = BTreeMap::<u32, Vec<u32>>::new();
    edges.for_each(|[from, to]| onward.entry(from).or_default().push(to));
    let mut loops = Vec::new();
    for start in onward.keys().copied().collect::<Vec<_>>() {
        let mut ring = vec![start];
        while let Some(next) = onward.get_mut(&ring[ring.len() - 1]).and_then(Vec::pop) {
            if next == start {
                loops.push(std::mem::replace(&mut ring, vec![start]));
            } else {
                ring.push(next);
            }
        }
    }
    loops
}
