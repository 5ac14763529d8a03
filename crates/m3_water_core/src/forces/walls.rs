//! The walls of waters and dry regions: cutting a hull at them, and sharing space out among cells that overlap.

use arrayvec::ArrayVec;
use glam::DVec3;

use crate::medium::Wall;

/// The walls of one convex piece of space.
pub type Walls = ArrayVec<Wall, 14>;

/// Gives `emit` the parts of a triangle that are inside every wall. For a triangle of a closed solid it also gives
/// caps, marked `true`, that fan out from each cut, so that the parts of all its triangles are closed again.
pub fn clip(
    corners: [DVec3; 3],
    closed: bool,
    walls: &[Wall],
    size: f64,
    emit: &mut impl FnMut([DVec3; 3], bool),
) {
    Clipper { closed, size, emit }.clip(corners, false, walls);
}

struct Clipper<'a, E> {
    closed: bool,
    size: f64,
    emit: &'a mut E,
}

impl<E: FnMut([DVec3; 3], bool)> Clipper<'_, E> {
    fn clip(&mut self, corners: [DVec3; 3], is_cap: bool, walls: &[Wall]) {
        let Some((wall, rest)) = walls.split_first() else {
            return (self.emit)(corners, is_cap);
        };
        // The first nudge gives a face that lies in a seam to one side only. The second keeps a cap off a later
        // wall in the same plane, where rounding would decide its side.
        let nudge = 1e-8 * wall.normal.dot(DVec3::new(0.3, 0.5, 0.7)) + 1e-11 * walls.len() as f64;
        let offset = wall.offset + nudge * self.size;
        let heights = corners.map(|corner| wall.normal.dot(corner) - offset);
        let inside = heights.map(|height| height <= 0.0);
        if inside[0] == inside[1] && inside[1] == inside[2] {
            return if inside[0] {
                self.clip(corners, is_cap, rest)
            };
        }
        let tip = if inside[0] == inside[1] { 2 } else { usize::from(inside[0] == inside[2]) };
        let [a, b, c] = [0, 1, 2].map(|i| (tip + i) % 3);
        let [ab, ac] =
            [b, c].map(|end| corners[a].lerp(corners[end], heights[a] / (heights[a] - heights[end])));
        if inside[a] {
            self.clip([corners[a], ab, ac], is_cap, rest);
        } else {
            self.clip([ab, corners[b], corners[c]], is_cap, rest);
            self.clip([ab, corners[c], ac], is_cap, rest);
        }
        if self.closed {
            let apex = wall.normal * offset;
            self.clip(if inside[a] { [ac, ab, apex] } else { [ab, ac, apex] }, true, rest);
        }
    }
}

/// A box about the origin, outside which nothing matters.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub half: DVec3,
}

impl Bounds {
    /// Those of `walls` that pass through the box, or `None` if one shuts all of it out.
    pub fn cut_by(&self, walls: impl Iterator<Item = Wall>) -> Option<Walls> {
        let mut cutting = Walls::new();
        for wall in walls {
            // A thinner sliver would be lost in rounding, and its centre could come out anywhere.
            let reach = 0.9997 * wall.normal.abs().dot(self.half);
            if wall.offset <= -reach {
                return None;
            }
            if wall.offset < reach {
                cutting.push(wall);
            }
        }
        Some(cutting)
    }

    /// Gives `visit` convex pieces that tile what is inside `walls` and in none of `taken`, until it returns false.
    pub fn subtract(&self, walls: &Walls, taken: &[Walls], visit: &mut impl FnMut(&Walls) -> bool) -> bool {
        let Some((other, rest)) = taken.split_first() else {
            return visit(walls);
        };
        if !self.has_room(walls, other) {
            return self.subtract(walls, rest, visit);
        }
        let mut remaining = walls.clone();
        for &wall in other {
            let beyond = Wall { normal: -wall.normal, offset: -wall.offset };
            if !remaining.is_full() && self.has_room(&remaining, &[beyond]) {
                if !self.subtract(&narrowed(&remaining, beyond), rest, visit) {
                    return false;
                }
                remaining = narrowed(&remaining, wall);
            }
        }
        true
    }

    /// Whether more than a sliver of the box is inside both sets of walls.
    fn has_room(&self, walls: &[Wall], more: &[Wall]) -> bool {
        let all: ArrayVec<Wall, 28> = walls.iter().chain(more).copied().collect();
        let mut volume = 0.0;
        for (axis, side) in [0, 1, 2].into_iter().flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
            let [out, s, t] = [0, 1, 2].map(|i| DVec3::AXES[(axis + i) % 3] * self.half);
            let (out, t) = (out * side, t * side);
            for corners in [[out - s - t, out + s - t, out + s + t], [out - s - t, out + s + t, out - s + t]]
            {
                clip(corners, true, &all, self.half.length(), &mut |[a, b, c], _| {
                    volume += a.dot(b.cross(c)) / 6.0
                });
            }
        }
        volume > 1e-5 * self.half.element_product()
    }
}

/// `wall` must cut into the piece, so it takes the place of any that faces the same way.
fn narrowed(walls: &Walls, wall: Wall) -> Walls {
    walls.iter().copied().filter(|other| other.normal != wall.normal).chain([wall]).collect()
}
