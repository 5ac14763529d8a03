//! A box cut down by walls, kept as its corners (the double description method).

use arrayvec::ArrayVec;
use glam::{Mat3, Vec3};

use crate::base::wall::Wall;

const MOST_CORNERS: usize = 96;

#[derive(Clone, Copy)]
struct Corner {
    point: Vec3,
    /// A bit for each of the three planes that meet in it. Two corners that share two planes share an edge.
    planes: u64,
}

#[derive(Default)]
pub(super) struct Polytope(ArrayVec<Corner, MOST_CORNERS>);

impl Polytope {
    /// Makes it the box about the origin that has these arms to three of its faces.
    pub fn reset(&mut self, arms: &Mat3) {
        self.0.clear();
        for corner in 0..8 {
            let sides = [0, 1, 2].map(|axis| corner >> axis & 1);
            let point = *arms * Vec3::from(sides.map(|side| if side == 0 { -1.0 } else { 1.0 }));
            let planes = (1 << sides[0] | 4 << sides[1] | 16 << sides[2]) << Wall::MOST;
            self.0.push(Corner { point, planes });
        }
    }

    /// Whether a cut could fail to fit.
    pub fn is_intricate(&self) -> bool {
        2 * self.0.len() > MOST_CORNERS
    }

    /// Keeps what is inside a wall, which is known by its `number` from now on.
    pub fn cut(&mut self, wall: &Wall, number: usize) {
        let count = self.0.len();
        let heights: ArrayVec<f32, MOST_CORNERS> = self.points().map(|point| wall.height_of(point)).collect();
        for outer in (0..count).filter(|&outer| heights[outer] > 0.0) {
            for inner in 0..count {
                let shared = self.0[inner].planes & self.0[outer].planes;
                if shared & shared.wrapping_sub(1) != 0 && heights[inner] <= 0.0 && !self.0.is_full() {
                    let share = heights[inner] / (heights[inner] - heights[outer]);
                    let point = self.0[inner].point.lerp(self.0[outer].point, share);
                    self.0.push(Corner { point, planes: shared | 1 << number });
                }
            }
        }
        for outer in (0..count).rev().filter(|&outer| heights[outer] > 0.0) {
            self.0.swap_remove(outer);
        }
    }

    /// A bit for the number of each wall that still bounds it.
    pub fn walls(&self) -> u64 {
        self.0.iter().fold(0, |all, corner| all | corner.planes)
    }

    #[inline]
    pub fn points(&self) -> impl Iterator<Item = Vec3> {
        self.0.iter().map(|corner| corner.point)
    }

    /// A point inside it, and its least and most along each axis.
    pub fn middle_and_bounds(&self) -> (Vec3, [Vec3; 2]) {
        let (mut sum, mut lower, mut upper) = (Vec3::ZERO, Vec3::MAX, Vec3::MIN);
        for point in self.points() {
            (sum, lower, upper) = (sum + point, lower.min(point), upper.max(point));
        }
        (sum / self.0.len().max(1) as f32, [lower, upper])
    }

    /// The least and the most of `direction . p`.
    #[inline]
    pub fn span(&self, direction: Vec3) -> [f32; 2] {
        self.points().fold([f32::MAX, f32::MIN], |[least, most], point| {
            let along = direction.dot(point);
            [if along < least { along } else { least }, if along > most { along } else { most }]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cutting_a_corner_off_a_cube_leaves_ten_and_a_deeper_cut_replaces_that_wall() {
        let mut cube = Polytope::default();
        cube.reset(&Mat3::IDENTITY);
        let normal = Vec3::ONE.normalize();
        cube.cut(&Wall { normal, offset: 1.5 }, 0);
        assert_eq!(cube.points().count(), 10);
        cube.cut(&Wall { normal, offset: -1.0 }, 1);
        assert_eq!((cube.points().count(), cube.walls() & 3), (4, 2));
        let [least, most] = cube.span(normal);
        assert!((least + 3.0_f32.sqrt()).abs() < 1e-6 && (most + 1.0).abs() < 1e-6);
    }
}
