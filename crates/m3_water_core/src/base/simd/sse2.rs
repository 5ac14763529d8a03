//! Four lanes on any x86.

use bytemuck::must_cast as cast;
pub use pulp::x86::V1 as Sse2;

use super::{
    intrinsics::__m128,
    wide::{InstructionSet, entry, inlined},
};
use crate::base::lanes::{Quad, Record};

impl InstructionSet for Sse2 {
    type Floats = __m128;
    type Mask = __m128;

    entry!();

    inlined! {
        fn splat(self, value: f32) -> __m128 { self.sse._mm_set1_ps(value) }
        fn add(self, a: __m128, b: __m128) -> __m128 { self.sse._mm_add_ps(a, b) }
        fn sub(self, a: __m128, b: __m128) -> __m128 { self.sse._mm_sub_ps(a, b) }
        fn mul(self, a: __m128, b: __m128) -> __m128 { self.sse._mm_mul_ps(a, b) }
        fn div(self, a: __m128, b: __m128) -> __m128 { self.sse._mm_div_ps(a, b) }
        fn neg(self, a: __m128) -> __m128 { self.sse._mm_xor_ps(a, self.splat(-0.0)) }
        fn abs(self, a: __m128) -> __m128 { self.sse._mm_andnot_ps(self.splat(-0.0), a) }
        fn sqrt(self, a: __m128) -> __m128 { self.sse._mm_sqrt_ps(a) }
        fn min(self, a: __m128, b: __m128) -> __m128 { self.sse._mm_min_ps(a, b) }
        fn max(self, a: __m128, b: __m128) -> __m128 { self.sse._mm_max_ps(a, b) }

        fn lt(self, a: __m128, b: __m128) -> __m128 { self.sse._mm_cmplt_ps(a, b) }
        fn le(self, a: __m128, b: __m128) -> __m128 { self.sse._mm_cmple_ps(a, b) }
        fn and(self, a: __m128, b: __m128) -> __m128 { self.sse._mm_and_ps(a, b) }
        fn or(self, a: __m128, b: __m128) -> __m128 { self.sse._mm_or_ps(a, b) }
        fn not(self, mask: __m128) -> __m128 { self.sse._mm_xor_ps(mask, cast([u32::MAX; 4])) }
        fn bits(self, mask: __m128) -> u32 { self.sse._mm_movemask_ps(mask) as u32 }
        fn only(self, mask: __m128, a: __m128) -> __m128 { self.and(mask, a) }
        fn select(self, mask: __m128, yes: __m128, no: __m128) -> __m128 {
            self.or(self.and(mask, yes), self.sse._mm_andnot_ps(mask, no))
        }

        fn load(self, source: &[f32]) -> __m128 { cast(source.as_chunks::<4>().0[0]) }
        fn store(self, a: __m128, target: &mut [f32]) { target.as_chunks_mut::<4>().0[0] = cast(a); }
        fn join(self, records: &[impl Record], quad: usize) -> __m128 { cast(records[0].quad(quad)) }
        fn part<const N: usize>(self, a: __m128, records: &mut [[Quad; N]], quad: usize) {
            records[0][quad] = cast(a);
        }
        fn interleave(self, a: __m128, b: __m128) -> [__m128; 2] {
            [self.sse._mm_unpacklo_ps(a, b), self.sse._mm_unpackhi_ps(a, b)]
        }
    }
}
