//! Cuts a vessel's sections at the water, with a station in each lane.

use super::{attitude::Attitude, soundings::Soundings};
use crate::{
    base::math::{Lanes, Real, Row},
    forces::terms::hull_lift::{self, PILE_UP, WetSection},
    hull::vessel::{STATIONS, Sections},
};

pub struct Cutter<'r> {
    pub sections: &'r Sections,
    pub attitude: &'r Attitude,
    pub water: &'r Soundings,
    /// Sideways and upward.
    pub slenderness: [f32; 2],
}

/// What the cut leaves of each section. Heights and sides are from the axis.
#[derive(Default)]
pub struct Cuts {
    pub area: Row,
    /// The area times the depth of its centre, and times its side.
    pub depth_moment: Row,
    pub side_moment: Row,
    pub draft: Row,
    pub beam: Row,
    pub piled_beam: Row,
    pub cross_flow_drag: Row,
    pub cover: Row,
    /// Sideways and upward, with a 0 before the first station and after the last.
    pub masses: [[f32; STATIONS + 2]; 2],
    /// The rolling moment of a unit force sideways and of one upward, and how far that one leans.
    pub arms: [Row; 2],
    /// The height of the middle of its draft.
    pub middle: Row,
    pub lean: Row,
}

/// Over the wet edges. Pressure is taken in proportion to the speed of each along its normal `(up, side)`, whose moment
/// is `roll`.
#[derive(Clone, Copy)]
struct EdgeSums<F> {
    section: WetSection<F>,
    middle: F,
    depth_moment: F,
    side_moment: F,
    up_up: F,
    up_side: F,
    side_side: F,
    up_roll: F,
    side_roll: F,
}

impl Cutter<'_> {
    #[inline(always)]
    pub fn cut<F: Lanes>(&self, zero: F, at: usize, cuts: &mut Cuts) {
        let Attitude { to_height: [hp, hq], to_side: [sp, sq], level_per_depth, section_size, .. } =
            *self.attitude;
        let level = zero
            .load(&self.water.depths[at..])
            .times(level_per_depth)
            .held(-4.0 * section_size, 4.0 * section_size);
        let mut lowest = level;
        for [p, q, ..] in &self.sections.edges {
            lowest = lowest.at_most(zero.load(&p[at..]).times(hp) + zero.load(&q[at..]).times(hq));
        }
        let draft = level - lowest;
        let pile = draft.times(PILE_UP - 1.0);
        let section = WetSection { draft, area: zero, beam: zero, side: zero, piled_beam: zero };
        let mut sums = EdgeSums {
            section,
            middle: lowest + draft.times(0.5),
            depth_moment: zero,
            side_moment: zero,
            up_up: zero,
            up_side: zero,
            side_side: zero,
            up_roll: zero,
            side_roll: zero,
        };
        for [p0, q0, p1, q1, over_length] in &self.sections.edges {
            let (p0, q0) = (zero.load(&p0[at..]), zero.load(&q0[at..]));
            let (p1, q1) = (zero.load(&p1[at..]), zero.load(&q1[at..]));
            let heights = [p0.times(hp) + q0.times(hq), p1.times(hp) + q1.times(hq)];
            if F::any(heights[0].at_most(heights[1]).lt(level + pile)) {
                let sides = [p0.times(sp) + q0.times(sq), p1.times(sp) + q1.times(sq)];
                sums.add(heights, sides, [level, pile], zero.load(&over_length[at..]));
            }
        }
        sums.store(at, self, cuts);
    }
}

/// The share of an edge that is wet, from the depths of its ends.
#[inline(always)]
fn wet_share<F: Real>(from: F, to: F) -> F {
    (from.positive_part() + to.positive_part()) * (from.abs() + to.abs()).safe_inverse()
}

impl<F: Lanes> EdgeSums<F> {
    #[inline(always)]
    fn add(&mut self, heights: [F; 2], sides: [F; 2], [level, pile]: [F; 2], over_length: F) {
        let depths = [level - heights[0], level - heights[1]];
        let (from, to) = (depths[0].positive_part(), depths[1].positive_part());
        let share = wet_share(depths[0], depths[1]);
        // Its normal, times its length.
        let (up, side) = (sides[1] - sides[0], heights[0] - heights[1]);
        let depth = (from + to).times(0.5);
        let middle =
            F::select(to.lt(from), sides[0] + up * share.times(0.5), sides[1] - up * share.times(0.5));
        let under = -up * share;
        let section = &mut self.section;
        section.area += under * depth;
        section.beam += under.positive_part();
        section.side += (side * share).positive_part();
        section.piled_beam += (-up).positive_part() * wet_share(depths[0] + pile, depths[1] + pile);
        self.depth_moment += under * (from * from + from * to + to * to).times(1.0 / 6.0);
        self.side_moment += under * depth * middle;
        let roll = (level - depth) * side - middle * up;
        let (weighted_up, weighted_side) = (up * share * over_length, side * share * over_length);
        self.up_up += weighted_up * up;
        self.up_side += weighted_up * side;
        self.side_side += weighted_side * side;
        self.up_roll += weighted_up * roll;
        self.side_roll += weighted_side * roll;
    }

    #[inline(always)]
    fn store(&self, at: usize, job: &Cutter<'_>, cuts: &mut Cuts) {
        let section = WetSection { area: self.section.area.positive_part(), ..self.section };
        let reach = 4.0 * job.attitude.section_size;
        let slack = (self.up_up + self.side_side).times(1e-3);
        let over_up = (self.up_up + slack).safe_inverse();
        let lean = (self.up_side * over_up).held(-1.0, 1.0);
        let sideways = (self.side_roll - lean * self.up_roll)
            * (self.side_side - lean * self.up_side + slack).safe_inverse();
        for (way, mass) in section.added_masses().into_iter().enumerate() {
            mass.times(job.slenderness[way]).store(&mut cuts.masses[way][at + 1..]);
        }
        sideways.held(-reach, reach).store(&mut cuts.arms[0][at..]);
        (self.up_roll * over_up).held(-reach, reach).store(&mut cuts.arms[1][at..]);
        self.middle.store(&mut cuts.middle[at..]);
        lean.store(&mut cuts.lean[at..]);
        section.area.store(&mut cuts.area[at..]);
        self.depth_moment.positive_part().store(&mut cuts.depth_moment[at..]);
        self.side_moment.store(&mut cuts.side_moment[at..]);
        section.draft.store(&mut cuts.draft[at..]);
        section.beam.store(&mut cuts.beam[at..]);
        section.piled_beam.store(&mut cuts.piled_beam[at..]);
        let steepness = self.side_side * (section.side + section.side).safe_inverse();
        hull_lift::cross_flow_drag(&section, steepness)
            .times(job.slenderness[0])
            .store(&mut cuts.cross_flow_drag[at..]);
        section.cover().store(&mut cuts.cover[at..]);
    }
}
