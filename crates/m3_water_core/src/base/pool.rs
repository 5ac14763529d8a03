//! Slots behind generation-checked ids. Freed slots are reused oldest first.

use std::{
    collections::VecDeque,
    marker::PhantomData,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

use super::{
    error::{Error, Result},
    ids::{Id, RawId},
    memory,
};

/// About what an object takes outside its slot: in trees, in lists and on the heap.
const BYTES_ELSEWHERE: usize = 2048;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Slot<T> {
    generation: u32,
    value: Option<T>,
}

/// Takes memory for the slots in use, not for its capacity.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pool<I, T> {
    slots: Vec<Slot<T>>,
    free: VecDeque<u32>,
    live: u32,
    capacity: u32,
    #[serde(skip)]
    kind: PhantomData<I>,
}

impl<I: Id, T> Pool<I, T> {
    pub fn new(capacity: i32) -> Self {
        Self {
            slots: Vec::new(),
            free: VecDeque::new(),
            live: 0,
            capacity: capacity as u32,
            kind: PhantomData,
        }
    }

    pub fn len(&self) -> usize {
        self.live as usize
    }

    pub fn capacity(&self) -> i32 {
        self.capacity as i32
    }

    pub fn is_empty(&self) -> bool {
        self.live == 0
    }

    pub fn has_been_used(&self) -> bool {
        !self.slots.is_empty()
    }

    /// The id that `insert` would return.
    pub fn next_id(&self) -> Result<I> {
        match self.free.front() {
            Some(&slot) => Ok(id_of(slot as usize, self.slots[slot as usize].generation)),
            None if self.slots.len() < self.capacity as usize => Ok(id_of(self.slots.len(), 0)),
            None => Err(Error::Full(I::NOUN, self.capacity as usize)),
        }
    }

    pub fn insert(&mut self, value: T) -> Result<I> {
        let id = self.next_id()?;
        if self.free.is_empty() && self.slots.len() == self.slots.capacity() {
            self.grow()?;
        }
        match self.free.pop_front() {
            Some(slot) => self.slots[slot as usize].value = Some(value),
            None => self.slots.push(Slot { generation: 0, value: Some(value) }),
        }
        self.live += 1;
        Ok(id)
    }

    /// Doubles the room, if there is also memory for what the objects in it will take elsewhere.
    fn grow(&mut self) -> Result {
        memory::ensure(self.slots.len().saturating_mul(2 * size_of::<Slot<T>>() + BYTES_ELSEWHERE))?;
        memory::reserve(&mut self.slots, 1)
    }

    pub fn remove(&mut self, id: I) -> Result<T> {
        let index = id.raw().index1.wrapping_sub(1);
        let slot = self.slots.get_mut(index as usize).filter(|slot| slot.generation == id.raw().generation);
        let slot = slot.ok_or_else(|| Error::dead(id))?;
        let value = slot.value.take().ok_or_else(|| Error::dead(id))?;
        // A slot retires instead of wrapping, so no old id comes back to life.
        if slot.generation < u32::MAX {
            slot.generation += 1;
            self.free.push_back(index);
        }
        self.live -= 1;
        Ok(value)
    }

    #[inline(always)]
    pub fn find(&self, id: I) -> Option<&T> {
        let slot = self.slots.get(id.raw().index1.wrapping_sub(1) as usize)?;
        slot.value.as_ref().filter(|_| slot.generation == id.raw().generation)
    }

    pub fn contains(&self, id: I) -> bool {
        self.find(id).is_some()
    }

    #[inline]
    pub fn get(&self, id: I) -> Result<&T> {
        self.find(id).ok_or_else(|| Error::dead(id))
    }

    #[inline]
    pub fn get_mut(&mut self, id: I) -> Result<&mut T> {
        let slot = self.slots.get_mut(id.raw().index1.wrapping_sub(1) as usize);
        let slot = slot.filter(|slot| slot.generation == id.raw().generation);
        slot.and_then(|slot| slot.value.as_mut()).ok_or_else(|| Error::dead(id))
    }

    /// Each slot's generation and whether it is alive, then the queue of free ones: all that decides later ids.
    pub fn ledger(&self) -> impl Iterator<Item = (u32, u8)> {
        let slots = self.slots.iter().map(|slot| (slot.generation, u8::from(slot.value.is_some())));
        slots.chain(self.free.iter().map(|&slot| (slot, 2))).chain([(self.live, 3)])
    }

    /// The same ids, with other values.
    pub fn try_map<'a, U>(&'a self, mut map: impl FnMut(&'a T) -> Result<U>) -> Result<Pool<I, U>> {
        let slots = self.slots.iter().map(|slot| {
            Ok(Slot { generation: slot.generation, value: slot.value.as_ref().map(&mut map).transpose()? })
        });
        let (slots, free) = (slots.collect::<Result<_>>()?, self.free.clone());
        Ok(Pool { slots, free, live: self.live, capacity: self.capacity, kind: PhantomData })
    }

    /// For a pool that was read from bytes: the queue holds each empty slot once, unless that has retired.
    pub fn validate(&self, capacity: i32) -> Result {
        let mut queued = vec![false; self.slots.len()];
        let is_new =
            |&slot: &u32| queued.get_mut(slot as usize).is_some_and(|was| !std::mem::replace(was, true));
        let is_due = |(slot, &queued): (&Slot<T>, &bool)| match slot.value {
            Some(_) => !queued,
            None => queued || slot.generation == u32::MAX,
        };
        let is_sound = self.capacity() == capacity
            && self.slots.len() <= self.capacity as usize
            && self.iter().count() == self.len()
            && self.free.iter().all(is_new)
            && self.slots.iter().zip(&queued).all(is_due);
        if is_sound { Ok(()) } else { Err(Error::invalid(format!("the {} ids do not add up", I::NOUN))) }
    }

    /// By ascending slot.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> + Clone {
        let slots = self.slots.iter().enumerate();
        slots.filter_map(|(index, slot)| Some((id_of(index, slot.generation), slot.value.as_ref()?)))
    }

    /// By ascending slot.
    #[inline]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (I, &mut T)> {
        let slots = self.slots.iter_mut().enumerate();
        slots.filter_map(|(index, slot)| Some((id_of(index, slot.generation), slot.value.as_mut()?)))
    }
}

/// For the ids that one record holds of another, which are always live.
impl<I: Id, T> Index<I> for Pool<I, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: I) -> &T {
        self.find(id).expect("a record names a dead id")
    }
}

impl<I: Id, T> IndexMut<I> for Pool<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, id: I) -> &mut T {
        self.get_mut(id).expect("a record names a dead id")
    }
}

#[inline(always)]
fn id_of<I: Id>(slot: usize, generation: u32) -> I {
    I::from_raw(RawId { index1: slot as u32 + 1, generation })
}
