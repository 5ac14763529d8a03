//! The union of many boxes along the body's axes, on the grid of their faces. It is exact and quick, and does not
//! depend on their order.

mod skin;

use glam::{DVec3, Vec3};

use super::{
    Mesh,
    hollow::{Decked, Hollow, LEAST_SHARE},
    m3HullRepairs,
    tree::Bounds,
    union,
};

/// The grid may have this many cells, and this many more for each box. Boxes that line up need far fewer.
const MOST_CELLS: (usize, usize) = (1 << 18, 256);
/// Boxes may overlap until they have covered the grid this many times.
const MOST_COVERS: usize = 64;

/// Of the hull's size: a gap that a builder took for none.
const SEAM: f64 = 1e-3;

/// What a cell is. One that no flood has reached is `SEALED`, and one that only water that runs down has is `TRAPPED`.
const SEALED: u8 = 0;
const SOLID: u8 = 1;
const TRAPPED: u8 = 2;
const WET: u8 = 3;
const HOLLOW: u8 = 4;
const FILLED: u8 = 5;

/// A box along the body's axes: its least and greatest corners.
pub type Block = [Vec3; 2];

pub(super) struct Grid {
    /// Along each axis, cell `i` lies between planes `i - 1` and `i`. The first and the last cells are outside.
    planes: [Vec<f64>; 3],
    strides: [usize; 3],
    cells: Vec<u8>,
}

impl Grid {
    /// With sealed voids filled. `None` if the boxes do not line up, or one is too thin to show.
    pub fn new(boxes: &[Bounds], repairs: &mut m3HullRepairs) -> Option<Self> {
        Self::within(boxes, 2.0 * union::growth(boxes.iter().copied().reduce(Bounds::with)?), repairs)
    }

    /// With the narrow gaps between the boxes closed. `None` if there are none.
    pub fn caulked(boxes: &[Bounds], repairs: &mut m3HullRepairs) -> Option<Self> {
        let whole = boxes.iter().copied().reduce(Bounds::with)?;
        let slack = SEAM * whole.size();
        let has_seams =
            |axis| planes(boxes, axis, slack).len() < planes(boxes, axis, 2.0 * union::growth(whole)).len();
        (0..3).any(has_seams).then(|| Self::within(boxes, slack, repairs))?
    }

    fn within(boxes: &[Bounds], slack: f64, repairs: &mut m3HullRepairs) -> Option<Self> {
        let planes = [0, 1, 2].map(|axis| planes(boxes, axis, slack));
        let sizes = planes.each_ref().map(|planes| planes.len() + 1);
        let most = MOST_CELLS.0 + MOST_CELLS.1 * boxes.len();
        let count = sizes[0].checked_mul(sizes[1])?.checked_mul(sizes[2]).filter(|&count| count <= most)?;
        let mut grid =
            Self { planes, strides: [1, sizes[0], sizes[0] * sizes[1]], cells: vec![SEALED; count] };
        let spans: Vec<_> = boxes.iter().map(|bounds| grid.span_of(bounds)).collect::<Option<_>>()?;
        let covered: u64 =
            spans.iter().map(|span| span.iter().map(|[from, to]| (to - from) as u64).product::<u64>()).sum();
        if covered > (MOST_COVERS * most) as u64 {
            return None;
        }
        let mut covers = vec![0_u8; count];
        for span in &spans {
            grid.visit(*span, |cell| covers[cell] = covers[cell].saturating_add(1));
        }
        repairs.united_solids +=
            spans.iter().filter(|span| grid.meets_another(**span, &covers)).count() as i32;
        grid.cells.iter_mut().zip(covers).for_each(|(cell, covers)| *cell = covers.min(SOLID));
        grid.flood(0, [SEALED, TRAPPED], None, |_| {});
        for cell in 0..count {
            if grid.cells[cell] == SEALED {
                repairs.filled_voids += 1;
                grid.flood(cell, [SEALED, SOLID], None, |_| {});
            }
        }
        Some(grid)
    }

    pub fn solid(&self) -> Mesh {
        self.skin(|cell| cell == SOLID)
    }

    /// `solid` is its own. Up is taken along the nearest axis.
    pub fn decked(mut self, solid: &Mesh, up: DVec3) -> Option<Decked> {
        let axis = up.abs().max_position();
        let up = DVec3::AXES[axis] * up[axis].signum();
        let down = self.strides[axis] as isize * -up[axis] as isize;
        let mut wet = Vec::new();
        let start = if down < 0 { 0 } else { self.cells.len() - 1 };
        self.flood(start, [TRAPPED, WET], Some(down), |cell| wet.push(cell));
        let least = LEAST_SHARE * solid.volume();
        let mut hollows = Vec::new();
        // Water comes to a hollow first at its spill.
        for over in wet {
            let first = over.wrapping_add_signed(down);
            if self.cells.get(first) != Some(&TRAPPED) {
                continue;
            }
            let mut cells = Vec::new();
            self.flood(first, [TRAPPED, HOLLOW], None, |cell| cells.push(cell));
            let volume: f64 = cells.iter().map(|&cell| self.bounds_of(cell).extent().element_product()).sum();
            let top = self.bounds_of(first);
            let spill = top.center() + up * (top.extent()[axis] / 2.0);
            let hollow = (volume >= least)
                .then(|| Hollow::new(self.skin(|cell| cell == HOLLOW), spill, solid, up))
                .flatten();
            cells.iter().for_each(|&cell| self.cells[cell] = if hollow.is_some() { FILLED } else { WET });
            hollows.extend(hollow);
        }
        if hollows.is_empty() {
            return None;
        }
        Decked::new(self.skin(|cell| cell == SOLID || cell == FILLED), hollows)
    }

    /// The cells of a box along each axis, up to but not including the second.
    fn span_of(&self, bounds: &Bounds) -> Option<[[usize; 2]; 3]> {
        let span = [0, 1, 2].map(|axis| {
            let planes = &self.planes[axis];
            [bounds.lower[axis], bounds.upper[axis]]
                .map(|place| planes.partition_point(|&plane| plane <= place))
        });
        span.iter().all(|[from, to]| from < to).then_some(span)
    }

    fn visit(&self, [x, y, z]: [[usize; 2]; 3], mut visit: impl FnMut(usize)) {
        for layer in z[0]..z[1] {
            for row in y[0]..y[1] {
                let start = layer * self.strides[2] + row * self.strides[1];
                (start + x[0]..start + x[1]).for_each(&mut visit);
            }
        }
    }

    /// Whether more covers lie in a box and just outside its faces than its own.
    fn meets_another(&self, span: [[usize; 2]; 3], covers: &[u8]) -> bool {
        let own: usize = span.iter().map(|[from, to]| to - from).product();
        (0..3).any(|axis| {
            let mut longer = span;
            longer[axis] = [span[axis][0] - 1, span[axis][1] + 1];
            let mut sum = 0;
            self.visit(longer, |cell| sum += usize::from(covers[cell]));
            sum > own
        })
    }

    /// Turns the cells that are joined to `start` from one kind to another, but never takes the step `barred`. A step
    /// off one side of the grid lands outside the opposite one.
    fn flood(
        &mut self,
        start: usize,
        [from, to]: [u8; 2],
        barred: Option<isize>,
        mut note: impl FnMut(usize),
    ) {
        let steps = self.strides.map(|stride| [stride as isize, -(stride as isize)]);
        let mut front = vec![start];
        self.cells[start] = to;
        while let Some(cell) = front.pop() {
            note(cell);
            for &step in steps.as_flattened().iter().filter(|&&step| Some(step) != barred) {
                let next = cell.wrapping_add_signed(step);
                if self.cells.get(next) == Some(&from) {
                    self.cells[next] = to;
                    front.push(next);
                }
            }
        }
    }

    /// Of a cell that is not outside.
    fn bounds_of(&self, cell: usize) -> Bounds {
        let at = [0, 1, 2].map(|axis| cell / self.strides[axis] % (self.planes[axis].len() + 1));
        Bounds { lower: self.node(at.map(|index| index - 1)), upper: self.node(at) }
    }

    /// Where three planes meet.
    fn node(&self, at: [usize; 3]) -> DVec3 {
        DVec3::from([0, 1, 2].map(|axis| self.planes[axis][at[axis]]))
    }
}

/// Faces that are within `slack` of a lower one lie in its plane.
fn planes(boxes: &[Bounds], axis: usize, slack: f64) -> Vec<f64> {
    let mut planes: Vec<_> =
        boxes.iter().flat_map(|it| [it.lower[axis] + 0.0, it.upper[axis] + 0.0]).collect();
    planes.sort_unstable_by(f64::total_cmp);
    planes.dedup_by(|next, kept| *next - *kept <= slack);
    planes
}
