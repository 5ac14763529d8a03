//! Sixteen lanes, with only what the first AVX-512 server chips have.

use bytemuck::must_cast as cast;
pub use pulp::x86::V4 as Avx512;

use super::{
    intrinsics::{__m512, _CMP_LE_OQ, _CMP_LT_OQ},
    wide::{InstructionSet, entry, inlined},
};
use crate::base::lanes::{Quad, Record};

impl InstructionSet for Avx512 {
    type Floats = __m512;
    type Mask = u16;

    entry!();

    inlined! {
        fn splat(self, value: f32) -> __m512 { self.avx512f._mm512_set1_ps(value) }
        fn add(self, a: __m512, b: __m512) -> __m512 { self.avx512f._mm512_add_ps(a, b) }
        fn sub(self, a: __m512, b: __m512) -> __m512 { self.avx512f._mm512_sub_ps(a, b) }
        fn mul(self, a: __m512, b: __m512) -> __m512 { self.avx512f._mm512_mul_ps(a, b) }
        fn div(self, a: __m512, b: __m512) -> __m512 { self.avx512f._mm512_div_ps(a, b) }
        fn neg(self, a: __m512) -> __m512 { self.avx512dq._mm512_xor_ps(a, self.splat(-0.0)) }
        fn abs(self, a: __m512) -> __m512 { self.avx512f._mm512_abs_ps(a) }
        fn sqrt(self, a: __m512) -> __m512 { self.avx512f._mm512_sqrt_ps(a) }
        fn min(self, a: __m512, b: __m512) -> __m512 { self.avx512f._mm512_min_ps(a, b) }
        fn max(self, a: __m512, b: __m512) -> __m512 { self.avx512f._mm512_max_ps(a, b) }

        fn lt(self, a: __m512, b: __m512) -> u16 { self.avx512f._mm512_cmp_ps_mask::<_CMP_LT_OQ>(a, b) }
        fn le(self, a: __m512, b: __m512) -> u16 { self.avx512f._mm512_cmp_ps_mask::<_CMP_LE_OQ>(a, b) }
        fn and(self, a: u16, b: u16) -> u16 { a & b }
        fn or(self, a: u16, b: u16) -> u16 { a | b }
        fn not(self, mask: u16) -> u16 { !mask }
        fn bits(self, mask: u16) -> u32 { mask.into() }
        fn only(self, mask: u16, a: __m512) -> __m512 { self.avx512f._mm512_maskz_mov_ps(mask, a) }
        fn select(self, mask: u16, yes: __m512, no: __m512) -> __m512 {
            self.avx512f._mm512_mask_blend_ps(mask, no, yes)
        }

        fn load(self, source: &[f32]) -> __m512 { cast(source.as_chunks::<16>().0[0]) }
        fn store(self, a: __m512, target: &mut [f32]) { target.as_chunks_mut::<16>().0[0] = cast(a); }
        fn join(self, records: &[impl Record], quad: usize) -> __m512 {
            let one = self.avx512f._mm512_castps128_ps512(cast(records[0].quad(quad)));
            let two = self.avx512f._mm512_insertf32x4::<1>(one, cast(records[4].quad(quad)));
            let three = self.avx512f._mm512_insertf32x4::<2>(two, cast(records[8].quad(quad)));
            self.avx512f._mm512_insertf32x4::<3>(three, cast(records[12].quad(quad)))
        }
        fn part<const N: usize>(self, a: __m512, records: &mut [[Quad; N]], quad: usize) {
            records[0][quad] = cast(self.avx512f._mm512_castps512_ps128(a));
            records[4][quad] = cast(self.avx512f._mm512_extractf32x4_ps::<1>(a));
            records[8][quad] = cast(self.avx512f._mm512_extractf32x4_ps::<2>(a));
            records[12][quad] = cast(self.avx512f._mm512_extractf32x4_ps::<3>(a));
        }
        fn interleave(self, a: __m512, b: __m512) -> [__m512; 2] {
            [self.avx512f._mm512_unpacklo_ps(a, b), self.avx512f._mm512_unpackhi_ps(a, b)]
        }
    }
}
