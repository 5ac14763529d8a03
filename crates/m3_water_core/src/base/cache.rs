//! Hints to the processor's cache. It would not guess them, since the lanes read nothing new while they work.

/// Asks for the cache lines of the first `BYTES` of an item, which need not exist.
#[inline(always)]
pub fn fetch<const BYTES: usize>(item: *const impl Sized) {
    for line in 0..BYTES.div_ceil(64) {
        fetch_line(item.cast::<i8>().wrapping_add(64 * line));
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn fetch_line(address: *const i8) {
    if let Some(sse) = pulp::core_arch::x86::Sse::try_new() {
        sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address);
    }
}

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn fetch_line(_address: *const i8) {}
