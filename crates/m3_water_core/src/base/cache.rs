//! Hints to the processor's cache. It would not guess them, since the lanes read nothing new while they work.

/// Asks for the cache lines of the first `BYTES` of an item.
#[inline(always)]
pub fn fetch<const BYTES: usize>(item: &impl Sized) {
    fetch_at::<BYTES>(std::ptr::from_ref(item).addr());
}

/// The same at any address, which is never read.
#[inline(always)]
pub fn fetch_at<const BYTES: usize>(address: usize) {
    for line in 0..BYTES.div_ceil(64) {
        fetch_line(std::ptr::without_provenance(address.wrapping_add(64 * line)));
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
