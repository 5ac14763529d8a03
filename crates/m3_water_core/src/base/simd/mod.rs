//! Runs a kernel on the instruction set chosen at run time.

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod sse2;
#[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
mod wide;

#[cfg(target_arch = "x86")]
use std::arch::x86 as intrinsics;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as intrinsics;
use std::{
    ffi::CStr,
    sync::atomic::{AtomicU8, Ordering},
};

use super::{
    error::{Error, Result, m3_errorUnsupported},
    lanes::{Lanes, outlined},
};

/// Work that is written once for every width. `run` must be `#[inline(always)]`.
pub trait Kernel {
    type Output;

    /// `zero` is 0 in every lane, and the way to make other values of its kind.
    fn run<F: Lanes>(self, zero: F) -> Self::Output;
}

/// Widest first.
const BACKENDS: [&CStr; 5] = [c"avx512", c"avx2", c"sse2", c"neon", c"scalar"];
const AVX512: u8 = 0;
const AVX2: u8 = 1;
const SSE2: u8 = 2;
const NEON: u8 = 3;
const SCALAR: u8 = 4;
const UNCHOSEN: u8 = u8::MAX;

static CHOSEN: AtomicU8 = AtomicU8::new(UNCHOSEN);

#[inline]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        let backend = chosen();
        if backend == AVX512
            && let Some(set) = avx512::Avx512::try_new()
        {
            return wide::run(set, kernel);
        }
        if backend == AVX2
            && let Some(set) = avx2::Avx2::try_new()
        {
            return wide::run(set, kernel);
        }
        if backend == SSE2
            && let Some(set) = sse2::Sse2::try_new()
        {
            return wide::run(set, kernel);
        }
    }
    #[cfg(target_arch = "aarch64")]
    if let (NEON, Some(set)) = (chosen(), neon::Neon::try_new()) {
        return wide::run(set, kernel);
    }
    outlined!(0.0_f32, kernel.run(0.0_f32))
}

pub fn backend_name() -> &'static CStr {
    BACKENDS[chosen() as usize]
}

/// Forces a backend by name, or with `None` goes back to the default.
pub fn choose(name: Option<&str>) -> Result {
    let Some(name) = name else {
        CHOSEN.store(UNCHOSEN, Ordering::Relaxed);
        return Ok(());
    };
    let backend = BACKENDS.iter().position(|known| known.to_bytes() == name.as_bytes()).ok_or_else(|| {
        Error::invalid(format!("name is \"{name}\"; it must be avx512, avx2, sse2, neon or scalar"))
    })? as u8;
    if !is_available(backend) {
        return Err(Error::new(m3_errorUnsupported, format!("this CPU does not have {name}")));
    }
    CHOSEN.store(backend, Ordering::Relaxed);
    Ok(())
}

#[inline(always)]
fn chosen() -> u8 {
    match CHOSEN.load(Ordering::Relaxed) {
        UNCHOSEN => choose_default(),
        backend => backend,
    }
}

#[cold]
fn choose_default() -> u8 {
    let is_fit = |&backend: &u8| is_available(backend) && (backend != AVX512 || !avx512_slows_the_clock());
    let widest = [AVX512, AVX2, SSE2, NEON].into_iter().find(is_fit).unwrap_or(SCALAR);
    CHOSEN.store(widest, Ordering::Relaxed);
    widest
}

/// Before Ice Lake, which brought VBMI2, it does so for the host's own code too, and for longer than most calls last.
fn avx512_slows_the_clock() -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return !is_x86_feature_detected!("avx512vbmi2");
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    false
}

fn is_available(backend: u8) -> bool {
    match backend {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        AVX512 => avx512::Avx512::is_available(),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        AVX2 => avx2::Avx2::is_available(),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        SSE2 => sse2::Sse2::is_available(),
        #[cfg(target_arch = "aarch64")]
        NEON => neon::Neon::is_available(),
        _ => backend == SCALAR,
    }
}
