//! Cuts triangles at walls and halves their long edges, in lanes.
//!
//! The shards form a tree, which is walked by cutting again from the whole along each path. That takes no stack,
//! however many walls there are, and every lane meets its own shards in one order at any width.

use arrayvec::ArrayVec;
use glam::Vec3;

use crate::base::{
    math::{Lanes, Matrix3, V3},
    wall::Wall,
};

/// Enough halvings for a sliver as long as the hull.
const MOST_LEVELS: usize = Wall::MOST + 16;

/// `solid` and `skin` are 1 or 0: whether it bounds a volume, and whether it takes drag. Lanes with neither are empty.
#[derive(Clone, Copy)]
pub struct Shard<F> {
    pub corners: Matrix3<F>,
    pub solid: F,
    pub skin: F,
}

impl<F: Lanes> Shard<F> {
    #[inline(always)]
    fn exists(&self) -> F::Mask {
        (self.solid + self.skin).is_positive()
    }

    #[inline(always)]
    fn part(&self, corners: [V3<F>; 3], lanes: F::Mask) -> Self {
        Self { corners: Matrix3(corners), solid: self.solid.only(lanes), skin: self.skin.only(lanes) }
    }

    /// Its corners from the second or the third on, in the lanes that ask for that.
    #[inline(always)]
    fn rotated(&self, second: F::Mask, third: F::Mask) -> [V3<F>; 3] {
        let [a, b, c] = self.corners.0;
        [
            V3::select(second, b, V3::select(third, c, a)),
            V3::select(second, c, V3::select(third, a, b)),
            V3::select(second, a, V3::select(third, b, c)),
        ]
    }
}

/// The branch that is being followed at one level, and a bit for each that is yet to be.
struct Fork {
    taken: u32,
    waiting: u32,
}

pub struct Splitter<'r> {
    walls: &'r [Wall],
    /// Whether a solid's cuts get lids, which fan out from a point of the wall.
    has_lids: bool,
    /// A point in or near the piece, so that those fans stay small.
    hub: Vec3,
    longest_edge: f32,
    path: ArrayVec<Fork, MOST_LEVELS>,
    is_fresh: bool,
}

impl<'r> Splitter<'r> {
    #[inline(always)]
    pub fn new(walls: &'r [Wall], has_lids: bool, longest_edge: f32) -> Self {
        let pull_in = |point: Vec3, wall: &Wall| point - wall.normal * wall.height_of(point).max(0.0);
        let hub = if has_lids { walls.iter().chain(walls).fold(Vec3::ZERO, pull_in) } else { Vec3::ZERO };
        Self { walls, has_lids, hub, longest_edge, path: ArrayVec::new(), is_fresh: true }
    }

    /// Before the first shard of each whole.
    #[inline(always)]
    pub fn restart(&mut self) {
        self.is_fresh = true;
    }

    #[inline(always)]
    pub fn next<F: Lanes>(&mut self, whole: &Shard<F>) -> Option<Shard<F>> {
        'paths: loop {
            if !std::mem::take(&mut self.is_fresh) {
                self.backtrack()?;
            }
            let mut shard = *whole;
            for (level, wall) in self.walls.iter().enumerate() {
                let Some(inside) = self.clip(level, wall, &shard) else { continue 'paths };
                shard = inside;
            }
            let mut level = self.walls.len();
            while let Some(half) = self.halve(level, &shard) {
                (shard, level) = (half, level + 1);
            }
            return Some(shard);
        }
    }

    #[inline(always)]
    fn backtrack(&mut self) -> Option<()> {
        while self.path.last()?.waiting == 0 {
            self.path.pop();
        }
        let fork = self.path.last_mut()?;
        fork.taken = fork.waiting.trailing_zeros();
        fork.waiting &= fork.waiting - 1;
        Some(())
    }

    /// The branch to take at a level, of which the first is always there.
    #[inline(always)]
    fn branch(&mut self, level: usize, others: u32) -> u32 {
        if level == self.path.len() {
            self.path.push(Fork { taken: 0, waiting: others });
        }
        self.path[level].taken
    }

    /// The wall cuts a tip off one corner. What is inside is that tip, or the two triangles that are left.
    #[inline(always)]
    fn clip<F: Lanes>(&mut self, level: usize, wall: &Wall, shard: &Shard<F>) -> Option<Shard<F>> {
        let zero = shard.skin.splat(0.0);
        let normal = V3::splat(zero, wall.normal);
        let rooms = V3::all(zero.splat(wall.offset)) - shard.corners.apply_transposed(normal)
            + V3::all(zero.splat(wall.tie_break()));
        let inside = [rooms.x.is_positive(), rooms.y.is_positive(), rooms.z.is_positive()];
        let is_kept = shard.exists() & (inside[0] | inside[1] | inside[2]);
        let is_cut = is_kept & !(inside[0] & inside[1] & inside[2]);
        if !F::any(is_cut) {
            self.branch(level, 0);
            return if F::any(is_kept) { Some(shard.part(shard.corners.0, is_kept)) } else { None };
        }
        let loses_tip = is_cut & ((inside[0] & inside[1]) | (inside[2] & (inside[0] | inside[1])));
        let keeps_tip = is_cut & !loses_tip;
        let second = (loses_tip & !inside[1]) | (keeps_tip & inside[1]);
        let third = (loses_tip & !inside[2]) | (keeps_tip & inside[2]);
        let [a, b, c] = shard.rotated(second, third);
        let gaps = rooms.abs();
        let tip = F::select(second, gaps.y, F::select(third, gaps.z, gaps.x));
        let next = F::select(second, gaps.z, F::select(third, gaps.x, gaps.y));
        let last = F::select(second, gaps.x, F::select(third, gaps.y, gaps.z));
        let ab = a + (b - a) * (tip / (tip + next)).only(is_cut);
        let ac = a + (c - a) * (tip / (tip + last)).only(is_cut);

        let has_lid = self.has_lids && F::any(is_cut & shard.solid.is_positive());
        Some(match self.branch(level, u32::from(F::any(loses_tip)) << 1 | u32::from(has_lid) << 2) {
            0 => shard.part(
                [V3::select(loses_tip, ab, a), V3::select(keeps_tip, ab, b), V3::select(keeps_tip, ac, c)],
                is_kept,
            ),
            1 => shard.part([ab, c, ac], loses_tip),
            _ => {
                let lid = [
                    V3::select(keeps_tip, ac, ab),
                    V3::select(keeps_tip, ab, ac),
                    V3::splat(zero, self.hub - wall.normal * wall.height_of(self.hub)),
                ];
                Shard { skin: zero, ..shard.part(lid, is_cut) }
            }
        })
    }

    /// `None` if no edge is too long. An edge is halved whichever triangle it is met from, so no cracks open.
    #[inline(always)]
    fn halve<F: Lanes>(&mut self, level: usize, shard: &Shard<F>) -> Option<Shard<F>> {
        if self.longest_edge == f32::INFINITY || level == MOST_LEVELS {
            return None;
        }
        let [a, b, c] = shard.corners.0;
        let [ab, bc, ca] = [(b - a).dot(b - a), (c - b).dot(c - b), (a - c).dot(a - c)];
        let longest = ab.at_least(bc).at_least(ca);
        let is_long = shard.exists() & longest.gt(ab.splat(1.001 * self.longest_edge * self.longest_edge));
        if !F::any(is_long) {
            return None;
        }
        let second = is_long & ab.lt(longest) & longest.le(bc);
        let [a, b, c] = shard.rotated(second, is_long & ab.lt(longest) & !second);
        let middle = (a + b).times(0.5);
        Some(match self.branch(level, 1 << 1) {
            0 => Shard { corners: Matrix3([a, V3::select(is_long, middle, b), c]), ..*shard },
            _ => shard.part([middle, b, c], is_long),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::math::v3;

    /// Of each shard of the right triangle with legs of 2.
    fn areas(walls: &[Wall], longest_edge: f32) -> Vec<f32> {
        let corners = Matrix3([v3(0.0, 0.0, 0.0), v3(2.0, 0.0, 0.0), v3(0.0, 2.0, 0.0)]);
        let (whole, mut splitter) =
            (Shard { corners, solid: 0.0, skin: 1.0 }, Splitter::new(walls, true, longest_edge));
        let area = |Shard { corners: Matrix3([a, b, c]), .. }: Shard<f32>| (b - a).cross(c - a).z / 2.0;
        std::iter::from_fn(|| splitter.next(&whole)).map(area).collect()
    }

    #[test]
    fn walls_leave_what_is_inside_them_all() {
        let walls = [Vec3::X, Vec3::Y].map(|normal| Wall { normal, offset: 1.5 });
        assert!((areas(&walls, f32::INFINITY).iter().sum::<f32>() - 1.75).abs() < 1e-6);
        assert_eq!(areas(&walls.map(Wall::flipped), f32::INFINITY), []);
    }

    #[test]
    fn a_face_in_a_wall_is_on_one_side_of_it() {
        let wall = Wall { normal: Vec3::Z, offset: 0.0 };
        assert_eq!([areas(&[wall], f32::INFINITY), areas(&[wall.flipped()], f32::INFINITY)].concat(), [2.0]);
    }

    #[test]
    fn halving_stops_at_the_longest_edge() {
        assert_eq!(areas(&[], 1.0), [0.25; 8]);
    }
}
