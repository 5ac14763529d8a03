//! One triangle cut at a surface, in doubles, for what wants the pieces themselves.

use arrayvec::ArrayVec;
use glam::DVec3;

use crate::base::wall::Wall;

/// What is under the surface keeps the triangle's winding.
#[derive(Default)]
pub struct Cut {
    pub under: ArrayVec<[DVec3; 3], 2>,
    /// The edge of that which lies in the surface.
    pub edge: Option<[DVec3; 2]>,
}

/// Gives `visit` the parts of a triangle that are inside every wall.
pub fn clip(corners: [DVec3; 3], walls: &[Wall], visit: &mut dyn FnMut([DVec3; 3])) {
    let Some((wall, rest)) = walls.split_first() else { return visit(corners) };
    let (normal, offset) = (wall.normal.as_dvec3(), f64::from(wall.offset));
    let rooms = corners.map(|corner| offset - normal.dot(corner) + f64::from(wall.tie_break()));
    Cut::new(corners, rooms).under.into_iter().for_each(|part| clip(part, rest, visit));
}

impl Cut {
    #[inline]
    pub fn new(corners: [DVec3; 3], depths: [f64; 3]) -> Self {
        let (mut cut, wet) = (Self::default(), depths.map(|depth| depth > 0.0));
        if wet[0] == wet[1] && wet[1] == wet[2] {
            cut.under.extend(wet[0].then_some(corners));
            return cut;
        }
        let tip = if wet[0] == wet[1] { 2 } else { usize::from(wet[0] == wet[2]) };
        let [a, b, c] = [0, 1, 2].map(|i| (tip + i) % 3);
        let [ab, ac] = [b, c].map(|end| corners[a].lerp(corners[end], depths[a] / (depths[a] - depths[end])));
        if wet[a] {
            cut.under.push([corners[a], ab, ac]);
        } else {
            cut.under.extend([[ab, corners[b], corners[c]], [ab, corners[c], ac]]);
        }
        cut.edge = Some(if wet[a] { [ab, ac] } else { [ac, ab] });
        cut
    }
}
