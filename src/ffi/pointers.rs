//! The one place where a caller's pointers become references.

use std::{
    ffi::{CStr, c_char},
    mem::MaybeUninit,
    slice,
};

use crate::base::{
    check::Check,
    error::{Error, Result},
};

pub(super) unsafe fn input<'a, T>(name: &'static str, pointer: *const T) -> Result<&'a T> {
    usable(name, pointer)?;
    Ok(unsafe { &*pointer })
}

/// The caller's value may be uninitialised, so it can only be written.
pub(super) unsafe fn output<'a, T>(name: &'static str, pointer: *mut T) -> Result<&'a mut MaybeUninit<T>> {
    usable(name, pointer)?;
    Ok(unsafe { &mut *pointer.cast() })
}

/// Writes an output that the caller may leave out, or that is due even on a refusal.
pub(super) unsafe fn offer<T>(pointer: *mut T, value: T) {
    if !pointer.is_null() {
        unsafe { pointer.write_unaligned(value) };
    }
}

/// Fills an array of outputs that is due even on a refusal, if it is one.
pub(super) unsafe fn fill<T: Copy>(pointer: *mut T, count: i32, value: T) {
    if let Ok(array) = unsafe { Array("", "", i32::MAX).output(pointer, count) } {
        array.fill(MaybeUninit::new(value));
    }
}

/// An array's name, its count's name, and the most elements that it may have.
#[derive(Clone, Copy)]
pub(super) struct Array(pub &'static str, pub &'static str, pub i32);

impl Array {
    /// The count is checked before the array is touched. An empty array may be null.
    #[inline]
    pub(super) unsafe fn input<'a, T>(self, pointer: *const T, count: i32) -> Result<&'a [T]> {
        Ok(if self.is_filled(pointer, count)? {
            unsafe { slice::from_raw_parts(pointer, count as usize) }
        } else {
            &[]
        })
    }

    pub(super) unsafe fn in_out<'a, T>(self, pointer: *mut T, count: i32) -> Result<&'a mut [T]> {
        if self.is_filled(pointer, count)? {
            Ok(unsafe { slice::from_raw_parts_mut(pointer, count as usize) })
        } else {
            Ok(&mut [])
        }
    }

    pub(super) unsafe fn output<'a, T>(
        self,
        pointer: *mut T,
        count: i32,
    ) -> Result<&'a mut [MaybeUninit<T>]> {
        unsafe { self.in_out(pointer.cast(), count) }
    }

    #[inline]
    fn is_filled<T>(self, pointer: *const T, count: i32) -> Result<bool> {
        let is_sound =
            count == 0 || (0..=self.2).contains(&count) && !pointer.is_null() && pointer.is_aligned();
        if !is_sound {
            self.explain(pointer, count)?;
        }
        Ok(count > 0)
    }

    #[cold]
    fn explain<T>(self, pointer: *const T, count: i32) -> Result {
        let Self(name, count_name, limit) = self;
        let reachable = if count > 0 { usable(name, pointer) } else { Ok(()) };
        Check::new().between(count_name, count, 0, limit).also(reachable).finish()
    }
}

/// A terminated UTF-8 string. Null and empty are both `None`.
pub(super) unsafe fn text<'a>(name: &'static str, pointer: *const c_char) -> Result<Option<&'a str>> {
    if pointer.is_null() {
        return Ok(None);
    }
    let text = unsafe { CStr::from_ptr(pointer) }.to_str();
    let text = text.map_err(|_| Error::invalid(format!("{name} is not UTF-8")))?;
    Ok(Some(text).filter(|text| !text.is_empty()))
}

fn usable<T>(name: &'static str, pointer: *const T) -> Result {
    if pointer.is_null() {
        return Err(Error::Null(name));
    }
    if !pointer.is_aligned() {
        return Err(Error::invalid(format!("{name} is not aligned to {} bytes", align_of::<T>())));
    }
    Ok(())
}
