//! The shapes that the many small getters and setters share.

use std::mem::MaybeUninit;

use bytemuck::{Pod, Zeroable};

use super::{
    guard::{self, m3World},
    pointers::{self, Array},
};
use crate::{base::error::Result, world::World};

/// A getter: its value, or zero on a refusal.
pub(super) unsafe fn get<T: Default>(
    name: &'static str,
    world: *const m3World,
    read: impl FnOnce(&World) -> Result<T>,
) -> T {
    unsafe { guard::read(name, world, read) }.unwrap_or_default()
}

/// A getter of a def. A refusal gives all zero, which no call accepts.
pub(super) unsafe fn def<T: Zeroable>(
    name: &'static str,
    world: *const m3World,
    read: impl FnOnce(&World) -> Result<T>,
) -> T {
    unsafe { guard::read(name, world, read) }.unwrap_or_else(|_| T::zeroed())
}

/// A list: writes at most `capacity` items and returns how many there are. A refusal zeroes the array and
/// returns 0.
pub(super) unsafe fn list<T: Pod>(
    name: &'static str,
    world: *const m3World,
    (array, capacity): (*mut T, i32),
    read: impl FnOnce(&World) -> Result<Vec<T>>,
) -> i32 {
    let total = unsafe {
        guard::read(name, world, |world| {
            let out = Array("the array", "capacity", i32::MAX).output(array, capacity)?;
            Ok(copy_list(out, &read(world)?))
        })
    };
    if total.is_err() {
        unsafe { pointers::fill(array, capacity, T::zeroed()) };
    }
    total.unwrap_or(0)
}

/// Writes as many items as fit, and returns how many there are.
pub(super) fn copy_list<T: Copy>(out: &mut [MaybeUninit<T>], items: &[T]) -> i32 {
    out.iter_mut().zip(items).for_each(|(slot, &item)| *slot = MaybeUninit::new(item));
    items.len() as i32
}
