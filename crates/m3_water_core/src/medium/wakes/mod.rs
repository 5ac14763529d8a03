//! Wakes and ripples, as a sum of the rings that recent disturbances have sent out.
//!
//! So the water stays a pure function of the place, the time and a short list. It needs no grid and has no edge, and a
//! body can leave out its own rings.

mod front;
mod map;
mod ring;
mod ripple;
mod source;
mod stir;
mod stretch;
mod train;

use std::collections::BTreeMap;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use self::{
    ring::Ring,
    stir::Trail,
    train::{Area, Key, Origin, Train},
};
pub use self::{
    ripple::Ripple,
    stir::{Displacement, Stir},
};
use crate::base::{
    check::Check,
    error::Result,
    lanes::Lanes,
    limits::M3_TIME_LIMIT,
    simd::{self, Kernel},
};

/// Each box of the index holds so many of the level under it.
const FAN: usize = 8;
/// Enough for the largest budget.
const MOST_LEVELS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Wakes {
    /// The world's clock.
    now: f64,
    /// By `Key`.
    trains: Vec<Train>,
    next_serial: u64,
    /// The bodies that are making waves.
    trails: BTreeMap<u32, Trail>,
    /// A box about each train as it is now, then one about each `FAN` of those, and so on up to one.
    #[serde(skip)]
    levels: Vec<Vec<Area>>,
    /// The most height and depth of any train, and the least size.
    #[serde(skip)]
    extremes: [f32; 3],
}

impl Wakes {
    pub fn new(now: f64) -> Self {
        Self {
            now,
            trains: Vec::new(),
            next_serial: 0,
            trails: BTreeMap::new(),
            levels: Vec::new(),
            extremes: [0.0; 3],
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.trains.is_empty()
    }

    pub fn bytes(&self) -> usize {
        self.trains.len() * Train::BYTES
    }

    /// Of a saved record, whose trains were checked as they were read.
    pub fn validate(&self, budget: i32) -> Result {
        Check::new()
            .within("the clock of a water's wakes", self.now, 2.0 * M3_TIME_LIMIT)
            .require(self.bytes() <= budget as usize, "a water's wakes are past their budget")
            .require(
                self.trains.is_sorted_by_key(|train| train.origin.key()),
                "a water's wakes are out of order",
            )
            .finish()
    }

    /// The most that they move the surface, and the depth to which they are felt, m. Each is a power of two, so that a
    /// water's bounds seldom change.
    pub fn reach(&self) -> [f32; 2] {
        let [height, depth, _] = self.extremes;
        [height, depth].map(|size| f32::from_bits((2.0 * size).to_bits() & 0xFF80_0000))
    }

    pub fn spacing_needed(&self) -> f32 {
        self.extremes[2]
    }

    pub fn set_time(&mut self, now: f64) {
        self.now = now;
        if !self.is_empty() {
            self.trains.retain(|train| !train.is_dead_at(now));
            self.derive();
        }
    }

    /// Puts a ring in the train that is `open` for its source, or in one nearby, or in a new one. Returns the key of that.
    fn add(&mut self, origin: Origin, ring: &Ring<f32>, open: Option<Key>) -> Option<Key> {
        let origin = Some(Origin { serial: self.next_serial, ..origin }).filter(Origin::is_sound)?;
        let after = |key: Key| self.trains.partition_point(|train| train.origin.key() <= key);
        let near = match open {
            Some(key) => after(key).saturating_sub(1)..after(key),
            None => after(origin.key()).saturating_sub(FAN)..after(origin.key()),
        };
        let at = after(origin.key());
        if let Some(index) = near.rev().find(|&index| self.trains[index].accept(&origin, ring)) {
            simd::run(Advance(&mut self.trains[index..=index], self.now));
            return Some(self.trains[index].origin.key());
        }
        let mut train = Train::new(origin);
        train.accept(&origin, ring).then(|| {
            self.next_serial = self.next_serial.wrapping_add(1);
            self.trains.insert(at, train);
            simd::run(Advance(&mut self.trains[at..=at], self.now));
            origin.key()
        })
    }

    /// Call it after `add`. Past the budget, the faintest trains go: a few more than must, so that this is seldom done.
    pub fn settle(&mut self, budget: i32) {
        let most = budget as usize / Train::BYTES;
        if self.trains.len() > most {
            let rank = |train: &Train| (train.height_at(self.now).to_bits(), train.origin.serial);
            let mut ranks: Vec<_> = self.trains.iter().map(rank).collect();
            let last = *ranks.select_nth_unstable(self.trains.len() - (most - most / 16) - 1).1;
            self.trains.retain(|train| rank(train) > last);
        }
        self.index();
    }

    pub fn derive(&mut self) {
        simd::run(Advance(&mut self.trains, self.now));
        self.index();
    }

    fn index(&mut self) {
        if self.is_empty() {
            (self.trains, self.levels) = Default::default();
            return;
        }
        let widen = |[height, depth, size]: [f32; 3], train: &Train| {
            [height.max(2.0 * train.peak), depth.max(train.depth), size.min(train.least_size)]
        };
        self.extremes = self.trains.iter().fold([0.0, 0.0, f32::INFINITY], widen);
        let count = self.trains.len().next_power_of_two().ilog2().div_ceil(FAN.ilog2()) as usize + 1;
        self.levels.resize(count, Vec::new());
        self.levels.iter_mut().for_each(Vec::clear);
        self.levels[0].extend(self.trains.iter().map(|train| train.area));
        for level in 1..count {
            let (under, over) = self.levels.split_at_mut(level);
            let union = |all: Area, area: &Area| [all[0].min(area[0]), all[1].max(area[1])];
            over[0].extend(under[level - 1].chunks(FAN).map(|areas| areas.iter().fold(areas[0], union)));
        }
    }

    /// Visits, in their order, at least the trains that are within `radius` of a place, until one `is_found`.
    #[inline(always)]
    fn search(&self, place: DVec2, radius: f64, time: f64, mut is_found: impl FnMut(&Train) -> bool) -> bool {
        let is_indexed = time == self.now;
        let (lower, upper) = (place - radius, place + radius);
        let touches = |[least, most]: &Area| {
            (least.x <= upper.x) & (least.y <= upper.y) & (lower.x <= most.x) & (lower.y <= most.y)
        };
        // On each level: the first box of the group that is in hand, and a bit for each that is still to be opened.
        let mut groups = [(0, 0_u32); MOST_LEVELS];
        let open = |level: usize, first: usize| {
            let areas = self.levels[level][first..].iter().take(FAN).enumerate();
            (first, areas.fold(0, |bits, (at, area)| bits | u32::from(!is_indexed | touches(area)) << at))
        };
        let Some(mut level) = self.levels.len().checked_sub(1) else { return false };
        groups[level] = open(level, 0);
        while let Some((first, bits)) = groups[..self.levels.len()].get_mut(level) {
            if *bits == 0 {
                level += 1;
                continue;
            }
            let index = *first + bits.trailing_zeros() as usize;
            *bits &= *bits - 1;
            if level > 0 {
                level -= 1;
                groups[level] = open(level, index * FAN);
            } else if is_found(&self.trains[index]) {
                return true;
            }
        }
        false
    }

    /// Whether there may be waves within `radius` of a place now.
    #[inline]
    pub fn may_reach(&self, place: DVec2, radius: f64) -> bool {
        self.search(place, radius, self.now, |_| true)
    }
}

struct Advance<'a>(&'a mut [Train], f64);

impl Kernel for Advance<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        for train in self.0 {
            train.advance(zero, self.1);
        }
    }
}
