//! The arithmetic that kernels are written in: one source for a float, a double and every SIMD width.
//!
//! Only operations that give the same bits everywhere are offered. Code that is generic over these traits
//! must be `#[inline(always)]`, with its closures, or it loses the instruction set that it was called with.

use std::ops::{Add, AddAssign, BitAnd, BitOr, Div, Mul, Neg, Not, Sub, SubAssign};

/// The widest vector, and so the lanes that a sum is split into at every width.
pub const BLOCK: usize = 16;

/// A speed, a length or an angle under this, in SI units, is rounding noise.
pub const NOISE: f32 = 1e-9;

/// One float for each lane of the widest vector.
pub type Row = [f32; BLOCK];

/// Floats move between a struct and lanes four at a time.
pub type Quad = [f32; 4];

/// One lane's floats.
pub trait Record {
    fn quad(&self, index: usize) -> Quad;
}

impl<const N: usize> Record for [Quad; N] {
    #[inline(always)]
    fn quad(&self, index: usize) -> Quad {
        self[index]
    }
}

impl Record for Quad {
    #[inline(always)]
    fn quad(&self, _index: usize) -> Quad {
        *self
    }
}

impl<R: Record> Record for &R {
    #[inline(always)]
    fn quad(&self, index: usize) -> Quad {
        (*self).quad(index)
    }
}

/// A number, or a vector of numbers treated alike.
pub trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + AddAssign
    + SubAssign
{
    type Mask: Copy + BitAnd<Output = Self::Mask> + BitOr<Output = Self::Mask> + Not<Output = Self::Mask>;
    const EPSILON: f32;

    /// `value` in every lane. The receiver only proves that the instruction set is there.
    fn splat(self, value: f32) -> Self;
    fn sqrt(self) -> Self;
    fn abs(self) -> Self;
    fn lt(self, other: Self) -> Self::Mask;
    fn le(self, other: Self) -> Self::Mask;
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;
    /// Lane `i` of the mask as bit `i`.
    fn bits(mask: Self::Mask) -> u32;

    /// The start of a sum. Unlike +0, -0 changes nothing that it is added to, so the addition is compiled away.
    #[inline(always)]
    fn nothing(self) -> Self {
        self.splat(-0.0)
    }
    #[inline(always)]
    fn gt(self, other: Self) -> Self::Mask {
        other.lt(self)
    }
    #[inline(always)]
    fn is_positive(self) -> Self::Mask {
        self.splat(0.0).lt(self)
    }
    #[inline(always)]
    fn any(mask: Self::Mask) -> bool {
        Self::bits(mask) != 0
    }
    /// `other` where either is NaN or they are equal, on every instruction set.
    #[inline(always)]
    fn at_most(self, other: Self) -> Self {
        Self::select(self.lt(other), self, other)
    }
    /// `other` where either is NaN or they are equal, on every instruction set.
    #[inline(always)]
    fn at_least(self, other: Self) -> Self {
        Self::select(other.lt(self), self, other)
    }
    #[inline(always)]
    fn positive_part(self) -> Self {
        self.at_least(self.splat(0.0))
    }
    /// Held to `least..=most`; `least` for NaN.
    #[inline(always)]
    fn held(self, least: f32, most: f32) -> Self {
        self.at_least(self.splat(least)).at_most(self.splat(most))
    }
    /// Zero in the lanes outside `mask`.
    #[inline(always)]
    fn only(self, mask: Self::Mask) -> Self {
        Self::select(mask, self, self.splat(0.0))
    }
    /// Zero unless it is larger in size than `least`. Products of rounding noise are subnormal numbers, each of
    /// which costs some processors a hundred cycles.
    #[inline(always)]
    fn unless_under(self, least: Self) -> Self {
        self.only(least.lt(self.abs()))
    }
    #[inline(always)]
    fn times(self, factor: f32) -> Self {
        self * self.splat(factor)
    }
    #[inline(always)]
    fn plus(self, term: f32) -> Self {
        self + self.splat(term)
    }
    #[inline(always)]
    fn inverse(self) -> Self {
        self.splat(1.0) / self
    }
    /// The inverse of a size that may be 0, as a factor for something that is 0 with it.
    #[inline(always)]
    fn safe_inverse(self) -> Self {
        self.at_least(self.splat(1e-30)).inverse()
    }
}

/// A loop of up to 16 turns, written out. Left to itself the compiler keeps the loop, and so the vectors in memory.
macro_rules! each_quad {
    ($i:ident < $count:expr, $body:block) => {
        each_quad!($i < $count, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($i:ident < $count:expr, $body:block, $($turn:literal)+) => {$(
        let $i: usize = std::convert::identity($turn);
        if const { $turn < $count } $body
    )+};
}

/// The value of an expression, worked out by `Lanes::outlined`.
macro_rules! outlined {
    ($like:expr, $work:expr) => {
        $crate::base::lanes::Lanes::outlined(
            $like,
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use outlined;

/// The places of the set bits, from the lowest.
#[derive(Clone, Copy)]
pub struct SetBits(pub u32);

impl Iterator for SetBits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % BLOCK);
        self.0 &= self.0.wrapping_sub(1);
        place
    }
}

/// A vector of floats at the width of one instruction set.
pub trait Lanes: Real {
    const WIDTH: usize;

    /// The first `WIDTH` floats of `source`.
    fn load(self, source: &[f32]) -> Self;
    fn store(self, target: &mut [f32]);
    /// The four vectors in one quad of the first `WIDTH` records.
    fn unzip(self, records: &[impl Record], quad: usize) -> [Self; 4];
    fn zip<const N: usize>(vectors: [Self; 4], records: &mut [[Quad; N]], quad: usize);
    fn floats(&self) -> &[f32];
    fn floats_mut(&mut self) -> &mut [f32];
    /// Runs `work`, which must be `#[inline(always)]`, as a function of its own with this instruction set. So a
    /// stage is compiled once, and gives its stack back when it ends.
    fn outlined<T>(self, work: impl FnOnce() -> T) -> T;

    /// The lanes whose bits are set.
    #[inline(always)]
    fn mask(self, bits: u32) -> Self::Mask {
        let mut flags = self;
        for (lane, flag) in flags.floats_mut().iter_mut().enumerate() {
            *flag = if bits & 1 << lane == 0 { 0.0 } else { 1.0 };
        }
        flags.is_positive()
    }

    /// The first `N` floats of the first `WIDTH` records.
    #[inline(always)]
    fn load_records<const N: usize>(self, records: &[impl Record]) -> [Self; N] {
        let mut vectors = [self; N];
        each_quad!(i < N / 4, {
            [vectors[4 * i], vectors[4 * i + 1], vectors[4 * i + 2], vectors[4 * i + 3]] =
                self.unzip(records, i);
        });
        vectors
    }

    #[inline(always)]
    fn store_records<const N: usize, const QUADS: usize>(vectors: [Self; N], records: &mut [[Quad; QUADS]]) {
        each_quad!(i < QUADS, {
            Self::zip(
                [vectors[4 * i], vectors[4 * i + 1], vectors[4 * i + 2], vectors[4 * i + 3]],
                records,
                i,
            );
        });
    }
}

macro_rules! scalar {
    ($($float:ty),+) => {$(
        impl Real for $float {
            type Mask = bool;
            const EPSILON: f32 = <$float>::EPSILON as f32;

            #[inline(always)]
            fn splat(self, value: f32) -> Self {
                value.into()
            }
            #[inline(always)]
            fn sqrt(self) -> Self {
                <$float>::sqrt(self)
            }
            #[inline(always)]
            fn abs(self) -> Self {
                <$float>::abs(self)
            }
            #[inline(always)]
            fn lt(self, other: Self) -> bool {
                self < other
            }
            #[inline(always)]
            fn le(self, other: Self) -> bool {
                self <= other
            }
            #[inline(always)]
            fn select(mask: bool, yes: Self, no: Self) -> Self {
                if mask { yes } else { no }
            }
            #[inline(always)]
            fn bits(mask: bool) -> u32 {
                mask.into()
            }
        }
    )+};
}
scalar!(f32, f64);

impl Lanes for f32 {
    const WIDTH: usize = 1;

    #[inline(always)]
    fn load(self, source: &[f32]) -> Self {
        source[0]
    }
    #[inline(always)]
    fn store(self, target: &mut [f32]) {
        target[0] = self;
    }
    #[inline(always)]
    fn unzip(self, records: &[impl Record], quad: usize) -> [Self; 4] {
        records[0].quad(quad)
    }
    #[inline(always)]
    fn zip<const N: usize>(vectors: [Self; 4], records: &mut [[Quad; N]], quad: usize) {
        records[0][quad] = vectors;
    }
    #[inline(always)]
    fn floats(&self) -> &[f32] {
        std::slice::from_ref(self)
    }

    #[inline(always)]
    fn floats_mut(&mut self) -> &mut [f32] {
        std::slice::from_mut(self)
    }

    #[inline(never)]
    fn outlined<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}
