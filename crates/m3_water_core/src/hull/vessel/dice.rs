//! Cuts faces along the planes of a grid.

use arrayvec::ArrayVec;
use glam::{DVec3, UVec3};

use super::vector_area;
use crate::hull::tree::Bounds;

/// A triangle gains at most a corner from each side of a cell.
type Corners = ArrayVec<DVec3, 12>;

/// The convex part of one face that is in one cell.
pub struct Patch {
    pub cell: UVec3,
    pub corners: Corners,
    pub normal: DVec3,
    pub area: f64,
    pub center: DVec3,
}

pub struct Grid {
    pub lower: DVec3,
    /// Of a cell.
    pub size: DVec3,
    pub counts: UVec3,
}

impl Grid {
    pub fn new(bounds: Bounds, counts: UVec3) -> Self {
        Self {
            lower: bounds.lower,
            size: bounds.extent().max(DVec3::splat(1e-12)) / counts.as_dvec3(),
            counts,
        }
    }

    pub fn dice(&self, faces: &[[DVec3; 3]]) -> Vec<Patch> {
        let mut patches = Vec::new();
        for &face in faces {
            if let Some(normal) = vector_area(face).try_normalize() {
                self.slice(face.into_iter().collect(), 0, UVec3::ZERO, &mut |cell, corners| {
                    patches.extend(Patch::new(cell, corners, normal));
                });
            }
        }
        patches
    }

    fn slice(&self, mut rest: Corners, axis: usize, mut cell: UVec3, visit: &mut dyn FnMut(UVec3, Corners)) {
        if axis == 3 {
            return visit(cell, rest);
        }
        let places = || rest.iter().map(|corner| (corner[axis] - self.lower[axis]) / self.size[axis]);
        // A face that lies in a plane of the grid stays whole.
        let first = ((places().fold(f64::MAX, f64::min) + 1e-6) as u32).min(self.counts[axis] - 1);
        let last = ((places().fold(f64::MIN, f64::max) - 1e-6) as u32).clamp(first, self.counts[axis] - 1);
        for index in first..last {
            cell[axis] = index;
            let [under, over] = split(&rest, axis, self.lower[axis] + f64::from(index + 1) * self.size[axis]);
            self.slice(under, axis + 1, cell, visit);
            rest = over;
        }
        cell[axis] = last;
        self.slice(rest, axis + 1, cell, visit);
    }
}

fn split(corners: &Corners, axis: usize, level: f64) -> [Corners; 2] {
    let mut sides = [Corners::new(), Corners::new()];
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let [start, end] = [from, to].map(|corner| corner[axis] - level);
        // Only rounding could add more corners than there is room for.
        _ = sides[usize::from(start > 0.0)].try_push(from);
        if (start > 0.0) != (end > 0.0) {
            sides.iter_mut().for_each(|side| _ = side.try_push(from.lerp(to, start / (start - end))));
        }
    }
    sides
}

impl Patch {
    fn new(cell: UVec3, corners: Corners, normal: DVec3) -> Option<Self> {
        let (&first, rest) = corners.split_first()?;
        let (area, moment) = rest.windows(2).fold((0.0, DVec3::ZERO), |(area, moment), edge| {
            let own = vector_area([first, edge[0], edge[1]]).dot(normal);
            (area + own, moment + (first + edge[0] + edge[1]) * (own / 3.0))
        });
        (area > 1e-14).then(|| Self { cell, corners, normal, area, center: moment / area })
    }
}
