//! A pool of things that stand somewhere, with an index that finds those near a box.
//!
//! The index is a stack of hashed grids over the two axes across gravity, with cells four times wider on each
//! level. A thing is listed in the up to four cells that it touches on the first level whose cells are as wide
//! as it is, so a search costs one look-up for each level in use, however many things there are.

use std::{
    collections::{BTreeSet, HashMap},
    hash::{BuildHasherDefault, Hasher},
};

use arrayvec::ArrayVec;
use glam::{DVec2, DVec3, Vec3};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::frame::{Bounds, ENDLESS};
use crate::base::{
    error::Result,
    ids::{Id, RawId},
    limits::M3_MAX_WATERS,
    pool::Pool,
};

pub trait Place {
    /// Works out all that follows from the record, for a world whose gravity is, or last was, along `down`.
    fn derive(&mut self, down: Vec3);
    fn bounds(&self) -> Bounds;
    /// The axis along which a point counts as over or under it, if that is ever asked.
    fn up(&self) -> Option<DVec3> {
        None
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound(serialize = "T: Serialize", deserialize = "T: Deserialize<'de>"))]
pub struct Placed<I, T> {
    pool: Pool<I, T>,
    #[serde(skip)]
    index: Index,
}

impl<I: Id, T: Place> Placed<I, T> {
    pub(super) fn new(down: Vec3) -> Self {
        Self { pool: Pool::new(M3_MAX_WATERS), index: Index::new(down) }
    }

    #[inline(always)]
    pub fn pool(&self) -> &Pool<I, T> {
        &self.pool
    }

    /// The new id, and where the medium changed.
    pub fn insert(&mut self, mut thing: T) -> Result<(I, Bounds)> {
        let id = self.pool.next_id()?;
        thing.derive(self.index.down);
        let bounds = self.index.add(id.raw(), &thing);
        Ok((self.pool.insert(thing)?, bounds))
    }

    /// Returns where the medium changed.
    pub fn remove(&mut self, id: I) -> Result<Bounds> {
        self.pool.remove(id)?;
        Ok(self.index.remove(id.raw()))
    }

    /// Runs an edit that leaves the thing derived, and says whether it changed it. Returns where the medium changed.
    pub fn edit(&mut self, id: I, edit: impl FnOnce(&mut T) -> Result<bool>) -> Result<Option<Bounds>> {
        let thing = self.pool.get_mut(id)?;
        Ok(edit(thing)?.then(|| self.index.remove(id.raw()).union(self.index.add(id.raw(), thing))))
    }

    /// Call `rebuild` afterwards.
    pub(super) fn records_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.pool.iter_mut().map(|(_, thing)| thing)
    }

    /// Likewise.
    pub(super) fn record_mut(&mut self, id: I) -> Result<&mut T> {
        self.pool.get_mut(id)
    }

    /// Derives every thing, and the index, from the records.
    pub(super) fn rebuild(&mut self, down: Vec3) {
        self.index = Index::new(down);
        for (id, thing) in self.pool.iter_mut() {
            thing.derive(down);
            self.index.add(id.raw(), thing);
        }
    }

    /// Visits each thing whose bounds touch `area`, once, in an order that results must not depend on.
    #[inline(always)]
    pub(super) fn visit<'a>(&'a self, area: &Bounds, mut visit: impl FnMut(I, &'a T)) {
        let mut found = |id: RawId| {
            if let Some(thing) = self.pool.find(I::from_raw(id)) {
                visit(I::from_raw(id), thing);
            }
        };
        if self.index.slots.len() <= FEW {
            self.index
                .slots
                .iter()
                .filter(|entry| entry.bounds.touches(area))
                .for_each(|entry| found(entry.id));
        } else {
            self.index.search(area, &mut found);
        }
    }

    /// Like `visit`, each thing that `point` may be over or under.
    pub(super) fn visit_column<'a>(&'a self, point: DVec3, mut visit: impl FnMut(I, &'a T)) {
        let Index { slots, askew, vertical, .. } = &self.index;
        self.visit(&Bounds::about(point, DVec3::AXES[*vertical] * ENDLESS), |id, thing| {
            if !askew.contains(&slot_of(id.raw())) {
                visit(id, thing);
            }
        });
        for id in askew.iter().map(|&slot| I::from_raw(slots[slot].id)) {
            self.pool.find(id).into_iter().for_each(|thing| visit(id, thing));
        }
    }
}

/// The first few things past a slot, by ascending slot. Searching again from `resume` reaches any number of them in
/// order, with no allocation.
pub(super) struct Batch<'a, T> {
    after: u32,
    kept: ArrayVec<(u32, &'a T), 16>,
}

impl<'a, T> Batch<'a, T> {
    #[inline(always)]
    pub fn after(slot: u32) -> Self {
        Self { after: slot, kept: ArrayVec::new() }
    }

    #[inline]
    pub fn offer(&mut self, slot: u32, thing: &'a T) {
        let at = self.kept.partition_point(|(other, _)| *other < slot);
        if slot > self.after && at < self.kept.capacity() {
            self.kept.truncate(self.kept.capacity() - 1);
            self.kept.insert(at, (slot, thing));
        }
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = &'a T> {
        self.kept.iter().map(|&(_, thing)| thing)
    }

    /// The slot that the next batch comes after, unless this is the last.
    #[inline(always)]
    pub fn resume(&self) -> Option<u32> {
        self.kept.get(self.kept.capacity() - 1).map(|&(slot, _)| slot)
    }
}

/// So few are quicker to look through than to look up.
const FEW: usize = 4;
/// The level of things too wide for any grid. It is one cell.
const BOUNDLESS: u32 = 20;

#[derive(Clone, Copy, Debug)]
struct Entry {
    bounds: Bounds,
    id: RawId,
    level: u32,
}

const VACANT: Entry =
    Entry { bounds: Bounds::EMPTY, id: RawId { index1: 0, generation: 0 }, level: u32::MAX };

/// Most cells list one thing, which is then found with the cell.
type Listed = SmallVec<[Entry; 1]>;

#[derive(Clone, Debug, Default)]
struct Index {
    down: Vec3,
    /// The world axis nearest to gravity.
    vertical: usize,
    slots: Vec<Entry>,
    cells: HashMap<(u32, i64, i64), Listed, BuildHasherDefault<CellHasher>>,
    counts: [u32; BOUNDLESS as usize + 1],
    /// A bit for each level whose count is not zero.
    levels: u32,
    /// The slots of things whose up is not the vertical axis, so that their columns leave their bounds.
    askew: BTreeSet<usize>,
}

impl Index {
    fn new(down: Vec3) -> Self {
        Self { down, vertical: down.abs().max_position(), ..Self::default() }
    }

    fn add(&mut self, id: RawId, thing: &impl Place) -> Bounds {
        let bounds = thing.bounds();
        let width = self.plan(bounds.upper - bounds.lower).max_element();
        let level = (0..BOUNDLESS).find(|&level| width * cells_per_metre(level) <= 1.0).unwrap_or(BOUNDLESS);
        let entry = Entry { bounds, id, level };
        self.slots.resize(self.slots.len().max(slot_of(id) + 1), VACANT);
        self.slots[slot_of(id)] = entry;
        for cell in self.cells_of(&entry) {
            self.cells.entry(cell).or_default().push(entry);
        }
        self.counts[level as usize] += 1;
        self.levels |= 1 << level;
        if thing.up().is_some_and(|up| self.plan(up) != DVec2::ZERO) {
            self.askew.insert(slot_of(id));
        }
        bounds
    }

    fn remove(&mut self, id: RawId) -> Bounds {
        let entry = std::mem::replace(&mut self.slots[slot_of(id)], VACANT);
        for cell in self.cells_of(&entry) {
            let listed = self.cells.entry(cell).or_default();
            listed.retain(|other| other.id != id);
            if listed.is_empty() {
                self.cells.remove(&cell);
            }
        }
        self.counts[entry.level as usize] -= 1;
        if self.counts[entry.level as usize] == 0 {
            self.levels &= !(1 << entry.level);
        }
        self.askew.remove(&slot_of(id));
        entry.bounds
    }

    #[inline(always)]
    fn search(&self, area: &Bounds, found: &mut impl FnMut(RawId)) {
        let mut levels = self.levels;
        while levels != 0 {
            let level = levels.trailing_zeros();
            levels &= levels - 1;
            let (first, last) = (self.cell_at(level, area.lower), self.cell_at(level, area.upper));
            if first == last {
                self.listed(level, first, area).for_each(|entry| found(entry.id));
            } else {
                self.search_cells(level, first, last, area, found);
            }
        }
    }

    #[inline(never)]
    fn search_cells(&self, level: u32, first: Cell, last: Cell, area: &Bounds, found: &mut dyn FnMut(RawId)) {
        let count = (last.0 as f64 - first.0 as f64 + 1.0) * (last.1 as f64 - first.1 as f64 + 1.0);
        if count > self.slots.len() as f64 {
            let on_level = self.slots.iter().filter(|entry| entry.level == level);
            return on_level.filter(|entry| entry.bounds.touches(area)).for_each(|entry| found(entry.id));
        }
        for cell in cells_between(first, last) {
            // Of the cells that list it, only the one with the overlap's lowest corner reports it.
            let is_first = |entry: &&Entry| self.cell_at(level, entry.bounds.lower.max(area.lower)) == cell;
            self.listed(level, cell, area).filter(is_first).for_each(|entry| found(entry.id));
        }
    }

    #[inline(always)]
    fn listed(&self, level: u32, cell: Cell, area: &Bounds) -> impl Iterator<Item = &Entry> {
        let listed = self.cells.get(&(level, cell.0, cell.1)).map_or(&[][..], SmallVec::as_slice);
        listed.iter().filter(move |entry| entry.bounds.touches(area))
    }

    fn cells_of(&self, entry: &Entry) -> impl Iterator<Item = (u32, i64, i64)> + use<> {
        let Entry { level, bounds, .. } = *entry;
        let cells = cells_between(self.cell_at(level, bounds.lower), self.cell_at(level, bounds.upper));
        cells.map(move |(i, j)| (level, i, j))
    }

    /// Cells are centred on whole numbers, so that a scene about the origin is not on a corner of every level.
    #[inline(always)]
    fn cell_at(&self, level: u32, point: DVec3) -> Cell {
        // The low bits of the sum hold the nearest whole number.
        const ROUNDER: f64 = 6_755_399_441_055_744.0;
        let at = self.plan(point) * cells_per_metre(level);
        let round = |x: f64| (x.clamp(-2e15, 2e15) + ROUNDER).to_bits() as i64;
        (round(at.x), round(at.y))
    }

    #[inline(always)]
    fn plan(&self, point: DVec3) -> DVec2 {
        let first = if self.vertical == 0 { point.y } else { point.x };
        DVec2::new(first, if self.vertical == 2 { point.y } else { point.z })
    }
}

type Cell = (i64, i64);

fn cells_between(first: Cell, last: Cell) -> impl Iterator<Item = Cell> {
    (first.0..=last.0).flat_map(move |i| (first.1..=last.1).map(move |j| (i, j)))
}

/// Cells are 16 m wide on level 0.
#[inline(always)]
fn cells_per_metre(level: u32) -> f64 {
    if level == BOUNDLESS { 0.0 } else { f64::from_bits(u64::from(1019 - 2 * level) << 52) }
}

fn slot_of(id: RawId) -> usize {
    id.index1 as usize - 1
}

/// One multiplication a word: the standard hasher would cost more than the rest of a search.
#[derive(Clone, Copy, Default)]
struct CellHasher(u64);

impl Hasher for CellHasher {
    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }
    #[inline(always)]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }
    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        self.0 = self.0.wrapping_add(word).wrapping_mul(0xF135_7AEA_2E62_A9C5);
    }
}
