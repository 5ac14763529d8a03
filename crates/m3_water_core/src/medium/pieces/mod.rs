//! Divides the space about a body into convex pieces that each hold one water, or air.
//!
//! It is a binary space partition by the walls of whatever touches the body. Each cell asks the medium again for what
//! touches it, so nothing is listed, nothing is left out, and the work follows the number of pieces.

mod touch;

use arrayvec::ArrayVec;
use glam::{DMat3, DVec3, Mat3, Vec3};

use super::{
    DryRegion, Medium, Reach, Wall, WaterRef,
    frame::{Bounds, Frame},
    polytope::Polytope,
    site::Basin,
    surroundings::Precedence,
};

/// A thinner sliver of a cell, as a share of the body, goes with the rest. Its centre would be lost in rounding.
const SLIVER: f32 = 3e-4;
/// The same along a bank, which has many more walls than it has shape.
const BANK_SLIVER: f32 = 2e-3;
/// Among more walls than this a cell is halved, since peeling them off one by one would take the square of the time.
const FEW: usize = 6;
/// Halving shares things that lie side by side out between the halves, but not walls that all cross one another, whose
/// pieces grow as the cube of their number. A crowded cell goes by what is at its middle once it has been halved this
/// many times, and cells like it would together hold this many times the walls of the whole.
const TANGLED: (u32, usize) = (10, 64);
/// The same where most of the walls are banks, each of which bounds little.
const TANGLED_BANKS: (u32, usize) = (6, 12);

/// A box about the centre of a reach that holds a body.
#[derive(Clone, Copy, Debug)]
pub struct OrientedBox {
    /// From the centre to three faces.
    pub arms: Mat3,
    /// Of a sphere about the centre that also holds the body.
    pub radius: f32,
}

impl OrientedBox {
    fn axes(&self) -> DMat3 {
        let [x, y, z] = [0, 1, 2].map(|axis| self.arms.col(axis).as_dvec3().normalize_or(DVec3::AXES[axis]));
        DMat3::from_cols(x, y, z)
    }

    /// Half its size along the world's axes.
    #[inline]
    pub fn half(&self) -> Vec3 {
        (self.arms.abs() * Vec3::ONE).min(Vec3::splat(self.radius))
    }
}

/// No two overlap, and together they fill the box.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    /// `None` is air. A water's surface is not among its walls: it keeps the air over it.
    pub water: Option<WaterRef>,
    /// From the centre of the reach.
    pub walls: &'a [Wall],
    /// The same, with those that bound it only outside the box. By them a thing that pokes out is shared out in full.
    pub all_walls: &'a [Wall],
    /// How deep the water's top is buried under other water, m.
    pub cover: f32,
    /// Whether the piece reaches up to that buried top.
    pub meets_cover: bool,
    /// The floor of a dry region, if that is the water's surface here. Its normal is out of the water.
    pub inner_surface: Option<Wall>,
}

/// What a box is in.
#[derive(Clone, Copy)]
pub enum Occupancy {
    Air,
    /// With its cover.
    Water(WaterRef, f32),
    Divided,
}

#[derive(Clone, Copy)]
enum Source<'a> {
    DryRegion(&'a DryRegion),
    Water(WaterRef, Basin<'a>),
}

impl Source<'_> {
    fn frame(&self) -> Frame {
        match self {
            Self::DryRegion(region) => region.frame,
            Self::Water(_, basin) => basin.frame(),
        }
    }
}

/// The least comes first. Dry regions, which are false, come before all waters.
type Rank = (bool, Precedence);

#[derive(Clone, Copy)]
struct Touch<'a> {
    rank: Rank,
    source: Source<'a>,
    crossing: Crossing,
}

/// The walls of one source that cross a cell. With none, it holds all of the cell.
#[derive(Clone, Copy, Default)]
struct Crossing {
    /// To the middle of the cell.
    nearest: Option<Wall>,
    banks: usize,
    /// Of a dry region that is wide enough to float in. It is not among the walls.
    floor: Option<Wall>,
}

/// What touches a cell.
#[derive(Clone, Copy, Default)]
struct Census<'a> {
    first: Option<Touch<'a>>,
    count: usize,
    /// One for each source that crosses it, and one for each bank.
    walls: usize,
    first_holder: Option<Rank>,
}

enum Verdict<'a> {
    Split(Wall),
    Crowded(Census<'a>),
    Whole(Piece<'static>),
}

const AIR: Piece<'static> =
    Piece { water: None, walls: &[], all_walls: &[], cover: 0.0, meets_cover: false, inner_surface: None };

/// The cell that is being looked at.
struct Cell<'a> {
    medium: &'a Medium,
    reach: &'a Reach,
    body: &'a OrientedBox,
    /// How far under the body a still surface counts.
    drop: f32,
    shape: Polytope,
    middle: Vec3,
    /// Its least and most along the world's axes, unless it is the whole box.
    corners: [Vec3; 2],
    /// The walls that lead to it, and a bit for each whose other side is yet to be visited.
    path: ArrayVec<Wall, { Wall::MOST }>,
    pending: u64,
    /// A bit for each that halved a crowded cell.
    halvings: u64,
    /// Whether it goes by its middle.
    is_final: bool,
}

impl Medium {
    #[inline(never)]
    pub fn divide(&self, reach: &Reach, body: &OrientedBox, visit: &mut dyn FnMut(&Piece<'_>)) {
        Cell::new(self, reach, body).divide(visit);
    }

    #[inline(never)]
    pub fn occupancy(&self, reach: &Reach, body: &OrientedBox) -> Occupancy {
        let cell = Cell::new(self, reach, body);
        match cell.judge(&cell.census(None)) {
            Verdict::Whole(Piece { water: None, .. }) => Occupancy::Air,
            Verdict::Whole(Piece { water: Some(water), cover, inner_surface: None, .. }) => {
                Occupancy::Water(water, cover)
            }
            _ => Occupancy::Divided,
        }
    }
}

impl<'a> Cell<'a> {
    #[inline(always)]
    fn new(medium: &'a Medium, reach: &'a Reach, body: &'a OrientedBox) -> Self {
        let mut drop = reach.travel + medium.lift_of_currents(reach).unwrap_or(0.0);
        if medium.has_several_waters() {
            drop += medium.shelter_drop(reach, drop);
        }
        Self {
            medium,
            reach,
            body,
            drop,
            shape: Polytope::default(),
            middle: Vec3::ZERO,
            corners: [Vec3::ZERO; 2],
            path: ArrayVec::new(),
            pending: 0,
            halvings: 0,
            is_final: false,
        }
    }

    fn rebuild(&mut self) {
        self.shape.reset(&self.body.arms);
        for (number, wall) in self.path.iter().enumerate() {
            self.shape.cut(wall, number);
        }
        (self.middle, self.corners) = self.shape.middle_and_bounds();
    }

    fn divide(&mut self, visit: &mut dyn FnMut(&Piece<'_>)) {
        let mut all_walls = 0;
        loop {
            match self.judge(&self.census(None)) {
                Verdict::Split(wall) => self.split(wall),
                Verdict::Crowded(census) => {
                    let (halvings, walls) = (self.halvings.count_ones(), census.walls);
                    let (least, excess) = if walls > 2 * census.count { TANGLED_BANKS } else { TANGLED };
                    all_walls = all_walls.max(walls);
                    self.is_final =
                        halvings >= least && (walls as u64) << halvings.min(20) > (excess * all_walls) as u64;
                    if !self.is_final {
                        self.halvings |= 1 << self.path.len();
                        self.split(self.halving(census.first_holder));
                    }
                }
                Verdict::Whole(piece) => {
                    visit(&Piece { walls: &self.walls(), all_walls: &self.path, ..piece });
                    if self.backtrack().is_none() {
                        return;
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn split(&mut self, wall: Wall) {
        if self.path.is_empty() {
            self.shape.reset(&self.body.arms);
        }
        self.pending |= 1 << self.path.len();
        self.shape.cut(&wall, self.path.len());
        (self.middle, self.corners) = self.shape.middle_and_bounds();
        self.path.push(wall);
    }

    /// Goes to the other side of the last wall that is pending.
    #[inline(never)]
    fn backtrack(&mut self) -> Option<()> {
        let last = self.pending.checked_ilog2()? as usize;
        self.pending ^= 1 << last;
        self.halvings &= (2 << last) - 1;
        self.is_final = false;
        self.path.truncate(last + 1);
        self.path[last] = self.path[last].flipped();
        // Of a stack of layers that are peeled off, only the last bounds what is left.
        if let [.., before, wall] = self.path[..]
            && (self.pending | self.halvings) >> (last - 1) == 0
            && before.normal == wall.normal
        {
            self.path.swap_remove(last - 1);
        }
        self.rebuild();
        Some(())
    }

    fn walls(&self) -> ArrayVec<Wall, { Wall::MOST }> {
        let bounding = self.shape.walls();
        let numbered = self.path.iter().enumerate();
        numbered.filter(|(number, _)| bounding >> number & 1 != 0).map(|(_, wall)| *wall).collect()
    }

    /// It belongs to the first thing that holds it, unless that is a water with another on top of it.
    #[inline(never)]
    fn judge(&self, census: &Census<'a>) -> Verdict<'a> {
        let (mut census, mut has_company) = (*census, census.count > 1);
        loop {
            let Some(first) = census.first else { return Verdict::Whole(AIR) };
            if let Some(wall) = first.crossing.nearest {
                return if census.walls > FEW { Verdict::Crowded(census) } else { Verdict::Split(wall) };
            }
            let Source::Water(water, basin) = first.source else {
                return first
                    .crossing
                    .floor
                    .map_or(Verdict::Whole(AIR), |floor| self.judge_floor(first.rank, floor));
            };
            let mut piece = Piece { water: Some(water), ..AIR };
            if let Some((lid, cover)) = self.lid(first.rank, water, basin, has_company) {
                let [least, most] = self.heights(&lid, SLIVER);
                if least >= 0.0 {
                    census = self.census(Some(first.rank));
                    has_company = true;
                    continue;
                }
                if most > 0.0 && self.can_split() {
                    return Verdict::Split(lid);
                }
                piece.cover = cover;
                piece.meets_cover = cover > 0.0 && most > -3.0 * self.sliver(lid.normal, SLIVER) - 2e-3;
            }
            return Verdict::Whole(piece);
        }
    }

    /// The floor of the dry region of this rank crosses the cell. It is the surface of a water that holds all the cell,
    /// and would stand over it in any trough. Otherwise it is a wall.
    #[inline(never)]
    fn judge_floor(&self, rank: Rank, floor: Wall) -> Verdict<'a> {
        let on_floor =
            self.reach.center + (self.middle - floor.normal * floor.height_of(self.middle)).as_dvec3();
        match self.census(Some(rank)).first {
            None => Verdict::Whole(AIR),
            Some(Touch {
                source: Source::Water(water, basin),
                crossing: Crossing { nearest: None, .. },
                ..
            }) if basin.still_depth(on_floor) > basin.crest() + self.rise_of(&floor, basin) => {
                Verdict::Whole(Piece { water: Some(water), inner_surface: Some(floor), ..AIR })
            }
            Some(_) => Verdict::Split(floor),
        }
    }

    /// How far a wall that is nearly level climbs across the body.
    fn rise_of(&self, wall: &Wall, basin: Basin<'_>) -> f64 {
        wall.normal.as_dvec3().cross(basin.frame().up()).length() * f64::from(2.0 * self.body.radius)
    }

    fn can_split(&self) -> bool {
        !self.is_final && !self.path.is_full() && !self.shape.is_intricate()
    }

    #[inline(never)]
    fn census(&self, after: Option<Rank>) -> Census<'a> {
        let mut census = Census::default();
        self.visit(after, |touch| {
            census.count += 1;
            census.first = census.first.filter(|first| first.rank < touch.rank).or(Some(touch));
            census.walls += touch.crossing.banks.max(touch.crossing.nearest.is_some().into());
            if touch.crossing.nearest.is_none() {
                census.first_holder =
                    census.first_holder.filter(|&holder| holder < touch.rank).or(Some(touch.rank));
            }
        });
        census
    }

    /// The most central wall of all that come before `holder`, if it leaves no thin slices; or else a plane across the
    /// cell's longest axis. Banks are told apart only by upright ones.
    #[inline(never)]
    fn halving(&self, holder: Option<Rank>) -> Wall {
        let (mut best, mut are_parallel) = (None::<((f32, Rank), Wall, Source<'a>)>, true);
        self.visit(None, |touch| {
            if let Some(wall) =
                touch.crossing.nearest.filter(|_| holder.is_none_or(|holder| touch.rank < holder))
            {
                let [least, most] = self.heights(&wall, 0.0);
                let key = (((most + least) / (most - least)).abs(), touch.rank);
                are_parallel &= touch.crossing.banks == 0
                    && best.is_none_or(|(_, other, _)| other.normal.dot(wall.normal).abs() > 0.999);
                best = best.filter(|(other, ..)| *other < key).or(Some((key, wall, touch.source)));
            }
        });
        let ((off_center, _), wall, source) = best.expect("the first thing has a wall");
        let frame = match source {
            Source::DryRegion(_) => Frame { axes: self.body.axes(), origin: self.reach.center },
            Source::Water(_, basin) => basin.frame(),
        };
        let (Bounds { lower, upper }, [least, most]) = (self.bounds_in(&frame), self.heights(&wall, 0.0));
        let is_water = matches!(source, Source::Water(..));
        let size = if is_water { (upper - lower).with_y(0.0) } else { upper - lower };
        if are_parallel || is_water && off_center < 0.5 && 2.0 * f64::from(most - least) > size.max_element()
        {
            return wall;
        }
        let axis = size.max_position();
        let offset = lower.midpoint(upper)[axis] - frame.local(self.reach.center)[axis];
        Wall { normal: frame.axes.col(axis).as_vec3(), offset: offset as f32 }
    }
}
