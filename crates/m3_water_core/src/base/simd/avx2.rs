//! Eight lanes.

use bytemuck::must_cast as cast;
pub use pulp::x86::V3 as Avx2;

use super::{
    intrinsics::{__m256, _CMP_LE_OQ, _CMP_LT_OQ},
    wide::{InstructionSet, entry, inlined},
};
use crate::base::lanes::{Quad, Record};

impl InstructionSet for Avx2 {
    type Floats = __m256;
    type Mask = __m256;

    entry!();

    inlined! {
        fn splat(self, value: f32) -> __m256 { self.avx._mm256_set1_ps(value) }
        fn add(self, a: __m256, b: __m256) -> __m256 { self.avx._mm256_add_ps(a, b) }
        fn sub(self, a: __m256, b: __m256) -> __m256 { self.avx._mm256_sub_ps(a, b) }
        fn mul(self, a: __m256, b: __m256) -> __m256 { self.avx._mm256_mul_ps(a, b) }
        fn div(self, a: __m256, b: __m256) -> __m256 { self.avx._mm256_div_ps(a, b) }
        fn neg(self, a: __m256) -> __m256 { self.avx._mm256_xor_ps(a, self.splat(-0.0)) }
        fn abs(self, a: __m256) -> __m256 { self.avx._mm256_andnot_ps(self.splat(-0.0), a) }
        fn sqrt(self, a: __m256) -> __m256 { self.avx._mm256_sqrt_ps(a) }
        fn min(self, a: __m256, b: __m256) -> __m256 { self.avx._mm256_min_ps(a, b) }
        fn max(self, a: __m256, b: __m256) -> __m256 { self.avx._mm256_max_ps(a, b) }

        fn lt(self, a: __m256, b: __m256) -> __m256 { self.avx._mm256_cmp_ps::<_CMP_LT_OQ>(a, b) }
        fn le(self, a: __m256, b: __m256) -> __m256 { self.avx._mm256_cmp_ps::<_CMP_LE_OQ>(a, b) }
        fn and(self, a: __m256, b: __m256) -> __m256 { self.avx._mm256_and_ps(a, b) }
        fn or(self, a: __m256, b: __m256) -> __m256 { self.avx._mm256_or_ps(a, b) }
        fn not(self, mask: __m256) -> __m256 { self.avx._mm256_xor_ps(mask, cast([u32::MAX; 8])) }
        fn bits(self, mask: __m256) -> u32 { self.avx._mm256_movemask_ps(mask) as u32 }
        fn only(self, mask: __m256, a: __m256) -> __m256 { self.and(mask, a) }
        fn select(self, mask: __m256, yes: __m256, no: __m256) -> __m256 { self.avx._mm256_blendv_ps(no, yes, mask) }

        fn load(self, source: &[f32]) -> __m256 { cast(source.as_chunks::<8>().0[0]) }
        fn store(self, a: __m256, target: &mut [f32]) { target.as_chunks_mut::<8>().0[0] = cast(a); }
        fn join(self, records: &[impl Record], quad: usize) -> __m256 {
            self.avx._mm256_set_m128(cast(records[4].quad(quad)), cast(records[0].quad(quad)))
        }
        fn part<const N: usize>(self, a: __m256, records: &mut [[Quad; N]], quad: usize) {
            records[0][quad] = cast(self.avx._mm256_castps256_ps128(a));
            records[4][quad] = cast(self.avx._mm256_extractf128_ps::<1>(a));
        }
        fn interleave(self, a: __m256, b: __m256) -> [__m256; 2] {
            [self.avx._mm256_unpacklo_ps(a, b), self.avx._mm256_unpackhi_ps(a, b)]
        }
    }
}
