//! Large allocations that end in `m3_errorCapacity` instead of an abort.

use std::hint::black_box;

use super::error::{Error, Result, m3_errorCapacity};

/// A need under this many bytes is not worth asking about.
const LARGE: usize = 1 << 20;

pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result {
    list.try_reserve(more).map_err(|_| Error::new(m3_errorCapacity, "there is not enough memory"))
}

pub fn copy<T: Copy>(items: &[T]) -> Result<Vec<T>> {
    let mut list = Vec::new();
    reserve(&mut list, items.len())?;
    list.extend_from_slice(items);
    Ok(list)
}

pub fn zeroed(bytes: usize) -> Result<Vec<u8>> {
    let mut list = Vec::new();
    reserve(&mut list, bytes)?;
    list.resize(bytes, 0);
    Ok(list)
}

/// Asks for the memory that a job will take in many pieces, or inside a dependency, and gives it back untouched.
pub fn ensure(bytes: usize) -> Result {
    let mut probe = Vec::<u8>::new();
    if bytes >= LARGE {
        reserve(&mut probe, bytes)?;
        black_box(&mut probe);
    }
    Ok(())
}
