//! Four lanes on 64-bit Arm.

use std::arch::aarch64::{float32x4_t as Floats, uint32x4_t as Mask};

use bytemuck::must_cast as cast;
pub use pulp::aarch64::Neon;

use super::wide::{InstructionSet, entry, inlined};
use crate::base::lanes::{Quad, Record};

impl InstructionSet for Neon {
    type Floats = Floats;
    type Mask = Mask;

    entry!();

    inlined! {
        fn splat(self, value: f32) -> Floats { self.neon.vdupq_n_f32(value) }
        fn add(self, a: Floats, b: Floats) -> Floats { self.neon.vaddq_f32(a, b) }
        fn sub(self, a: Floats, b: Floats) -> Floats { self.neon.vsubq_f32(a, b) }
        fn mul(self, a: Floats, b: Floats) -> Floats { self.neon.vmulq_f32(a, b) }
        fn div(self, a: Floats, b: Floats) -> Floats { self.neon.vdivq_f32(a, b) }
        fn neg(self, a: Floats) -> Floats { self.neon.vnegq_f32(a) }
        fn abs(self, a: Floats) -> Floats { self.neon.vabsq_f32(a) }
        fn sqrt(self, a: Floats) -> Floats { self.neon.vsqrtq_f32(a) }
        // The native instructions treat NaN and -0 otherwise than x86's do.
        fn min(self, a: Floats, b: Floats) -> Floats { self.select(self.lt(a, b), a, b) }
        fn max(self, a: Floats, b: Floats) -> Floats { self.select(self.lt(b, a), a, b) }

        fn lt(self, a: Floats, b: Floats) -> Mask { self.neon.vcltq_f32(a, b) }
        fn le(self, a: Floats, b: Floats) -> Mask { self.neon.vcleq_f32(a, b) }
        fn and(self, a: Mask, b: Mask) -> Mask { self.neon.vandq_u32(a, b) }
        fn or(self, a: Mask, b: Mask) -> Mask { self.neon.vorrq_u32(a, b) }
        fn not(self, mask: Mask) -> Mask { self.neon.vmvnq_u32(mask) }
        fn bits(self, mask: Mask) -> u32 { self.neon.vaddvq_u32(self.and(mask, cast([1_u32, 2, 4, 8]))) }
        fn only(self, mask: Mask, a: Floats) -> Floats { cast(self.and(mask, cast(a))) }
        fn select(self, mask: Mask, yes: Floats, no: Floats) -> Floats { self.neon.vbslq_f32(mask, yes, no) }

        fn load(self, source: &[f32]) -> Floats { cast(source.as_chunks::<4>().0[0]) }
        fn store(self, a: Floats, target: &mut [f32]) { target.as_chunks_mut::<4>().0[0] = cast(a); }
        fn join(self, records: &[impl Record], quad: usize) -> Floats { cast(records[0].quad(quad)) }
        fn part<const N: usize>(self, a: Floats, records: &mut [[Quad; N]], quad: usize) {
            records[0][quad] = cast(a);
        }
        fn interleave(self, a: Floats, b: Floats) -> [Floats; 2] {
            [self.neon.vzip1q_f32(a, b), self.neon.vzip2q_f32(a, b)]
        }
    }
}
