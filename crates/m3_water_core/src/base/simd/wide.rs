//! `Lanes` for any instruction set, from its few operations.

use std::ops::{Add, AddAssign, BitAnd, BitOr, Div, Mul, Neg, Not, Sub, SubAssign};

use crate::base::lanes::{Lanes, Quad, Real, Record};

/// A value is proof that the CPU has it. Its vectors are made of blocks of four floats.
pub trait InstructionSet: Copy {
    type Floats: bytemuck::Pod;
    type Mask: Copy;

    /// Runs `work` in a function that is compiled for this set.
    fn enter<T>(self, work: impl FnOnce() -> T) -> T;
    fn splat(self, value: f32) -> Self::Floats;
    fn add(self, a: Self::Floats, b: Self::Floats) -> Self::Floats;
    fn sub(self, a: Self::Floats, b: Self::Floats) -> Self::Floats;
    fn mul(self, a: Self::Floats, b: Self::Floats) -> Self::Floats;
    fn div(self, a: Self::Floats, b: Self::Floats) -> Self::Floats;
    fn neg(self, a: Self::Floats) -> Self::Floats;
    fn abs(self, a: Self::Floats) -> Self::Floats;
    fn sqrt(self, a: Self::Floats) -> Self::Floats;
    /// `b` where either is NaN or they are equal.
    fn min(self, a: Self::Floats, b: Self::Floats) -> Self::Floats;
    /// `b` where either is NaN or they are equal.
    fn max(self, a: Self::Floats, b: Self::Floats) -> Self::Floats;
    fn lt(self, a: Self::Floats, b: Self::Floats) -> Self::Mask;
    fn le(self, a: Self::Floats, b: Self::Floats) -> Self::Mask;
    fn and(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn or(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn not(self, mask: Self::Mask) -> Self::Mask;
    fn bits(self, mask: Self::Mask) -> u32;
    fn select(self, mask: Self::Mask, yes: Self::Floats, no: Self::Floats) -> Self::Floats;
    fn only(self, mask: Self::Mask, a: Self::Floats) -> Self::Floats;

    fn load(self, source: &[f32]) -> Self::Floats;
    fn store(self, a: Self::Floats, target: &mut [f32]);
    /// A quad of every fourth record, side by side.
    fn join(self, records: &[impl Record], quad: usize) -> Self::Floats;
    fn part<const N: usize>(self, a: Self::Floats, records: &mut [[Quad; N]], quad: usize);
    /// In each block: a0 b0 a1 b1, and a2 b2 a3 b3.
    fn interleave(self, a: Self::Floats, b: Self::Floats) -> [Self::Floats; 2];
}

/// Marks each function `#[inline(always)]`.
macro_rules! inlined {
    ($($function:item)+) => {$(#[inline(always)] $function)+};
}
pub(super) use inlined;

/// Defines `InstructionSet::enter`. Each set has a copy in its own module, so that they are compiled side by side.
macro_rules! entry {
    () => {
        #[inline(never)]
        fn enter<T>(self, work: impl FnOnce() -> T) -> T {
            #[repr(align(64))]
            #[allow(dead_code, reason = "only its alignment counts")]
            struct CacheLine(u8);
            self.vectorize(
                #[inline(always)]
                || {
                    // Left to itself the compiler may spill vectors to a stack that is not aligned, across cache lines.
                    std::hint::black_box(&mut CacheLine(0));
                    work()
                },
            )
        }
    };
}
pub(super) use entry;

#[inline(always)]
pub fn run<S: InstructionSet, K: super::Kernel>(set: S, kernel: K) -> K::Output {
    set.enter(
        #[inline(always)]
        || kernel.run(Wide::zero(set)),
    )
}

#[derive(Clone, Copy)]
pub struct Wide<S: InstructionSet>(S::Floats, S);

#[derive(Clone, Copy)]
pub struct Mask<S: InstructionSet>(S::Mask, S);

impl<S: InstructionSet> Wide<S> {
    #[inline(always)]
    pub fn zero(set: S) -> Self {
        Self(set.splat(0.0), set)
    }
}

macro_rules! operators {
    ($($type:ident: $operator:ident $method:ident $operation:ident),+) => {$(
        impl<S: InstructionSet> $operator for $type<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.1.$operation(self.0, other.0), self.1)
            }
        }
    )+};
}
operators!(Wide: Add add add, Wide: Sub sub sub, Wide: Mul mul mul, Wide: Div div div);
operators!(Mask: BitAnd bitand and, Mask: BitOr bitor or);

impl<S: InstructionSet> Not for Mask<S> {
    type Output = Self;
    inlined! { fn not(self) -> Self { Self(self.1.not(self.0), self.1) } }
}

impl<S: InstructionSet> Neg for Wide<S> {
    type Output = Self;
    inlined! { fn neg(self) -> Self { Self(self.1.neg(self.0), self.1) } }
}

impl<S: InstructionSet> AddAssign for Wide<S> {
    inlined! { fn add_assign(&mut self, other: Self) { *self = *self + other; } }
}

impl<S: InstructionSet> SubAssign for Wide<S> {
    inlined! { fn sub_assign(&mut self, other: Self) { *self = *self - other; } }
}

impl<S: InstructionSet> Real for Wide<S> {
    type Mask = Mask<S>;
    const EPSILON: f32 = f32::EPSILON;

    inlined! {
        fn splat(self, value: f32) -> Self { Self(self.1.splat(value), self.1) }
        fn sqrt(self) -> Self { Self(self.1.sqrt(self.0), self.1) }
        fn abs(self) -> Self { Self(self.1.abs(self.0), self.1) }
        fn lt(self, other: Self) -> Mask<S> { Mask(self.1.lt(self.0, other.0), self.1) }
        fn le(self, other: Self) -> Mask<S> { Mask(self.1.le(self.0, other.0), self.1) }
        fn select(mask: Mask<S>, yes: Self, no: Self) -> Self { Self(mask.1.select(mask.0, yes.0, no.0), mask.1) }
        fn bits(mask: Mask<S>) -> u32 { mask.1.bits(mask.0) }
        fn only(self, mask: Mask<S>) -> Self { Self(self.1.only(mask.0, self.0), self.1) }
        fn at_most(self, other: Self) -> Self { Self(self.1.min(self.0, other.0), self.1) }
        fn at_least(self, other: Self) -> Self { Self(self.1.max(self.0, other.0), self.1) }
    }
}

impl<S: InstructionSet> Lanes for Wide<S> {
    const WIDTH: usize = size_of::<S::Floats>() / size_of::<f32>();

    #[inline(always)]
    fn load(self, source: &[f32]) -> Self {
        Self(self.1.load(&source[..Self::WIDTH]), self.1)
    }
    #[inline(always)]
    fn store(self, target: &mut [f32]) {
        self.1.store(self.0, &mut target[..Self::WIDTH]);
    }
    #[inline(always)]
    fn unzip(self, records: &[impl Record], quad: usize) -> [Self; 4] {
        let (set, records) = (self.1, &records[..Self::WIDTH]);
        let blocks = [
            set.join(records, quad),
            set.join(&records[1..], quad),
            set.join(&records[2..], quad),
            set.join(&records[3..], quad),
        ];
        let [a, b, c, d] = transpose(set, blocks);
        [Self(a, set), Self(b, set), Self(c, set), Self(d, set)]
    }
    #[inline(always)]
    fn zip<const N: usize>([a, b, c, d]: [Self; 4], records: &mut [[Quad; N]], quad: usize) {
        let (set, records) = (a.1, &mut records[..Self::WIDTH]);
        let [a, b, c, d] = transpose(set, [a.0, b.0, c.0, d.0]);
        set.part(a, records, quad);
        set.part(b, &mut records[1..], quad);
        set.part(c, &mut records[2..], quad);
        set.part(d, &mut records[3..], quad);
    }
    #[inline(always)]
    fn floats(&self) -> &[f32] {
        bytemuck::must_cast_slice(std::slice::from_ref(&self.0))
    }

    #[inline(always)]
    fn floats_mut(&mut self) -> &mut [f32] {
        bytemuck::must_cast_slice_mut(std::slice::from_mut(&mut self.0))
    }

    #[inline(always)]
    fn outlined<T>(self, work: impl FnOnce() -> T) -> T {
        self.1.enter(work)
    }
}

/// Each block of the four vectors, as a 4 x 4 matrix. The compiler takes one that is written lane by lane to pieces.
#[inline(always)]
fn transpose<S: InstructionSet>(set: S, [a, b, c, d]: [S::Floats; 4]) -> [S::Floats; 4] {
    let (even, odd) = (set.interleave(a, c), set.interleave(b, d));
    let (front, back) = (set.interleave(even[0], odd[0]), set.interleave(even[1], odd[1]));
    [front[0], front[1], back[0], back[1]]
}
