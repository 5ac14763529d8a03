//! Sums that are kept in sixteen lanes at every width, so that their order never changes.

use super::lanes::{BLOCK, Lanes, Row};

#[repr(align(64))]
pub struct Rows<const N: usize>([Row; N]);

impl<const N: usize> Default for Rows<N> {
    #[inline(always)]
    fn default() -> Self {
        // Unlike 0, this is not stored by a call to `memset`, which the loads that follow would wait for.
        Self([[-0.0; BLOCK]; N])
    }
}

impl<const N: usize> Rows<N> {
    /// To the lanes from `at` on.
    #[inline(always)]
    pub fn add<F: Lanes>(&mut self, at: usize, terms: [F; N]) {
        for (row, term) in self.0.iter_mut().zip(terms) {
            (term.load(&row[at..]) + term).store(&mut row[at..]);
        }
    }

    #[inline(always)]
    pub fn subtract<F: Lanes>(&mut self, at: usize, terms: [F; N]) {
        for (row, term) in self.0.iter_mut().zip(terms) {
            (term.load(&row[at..]) - term).store(&mut row[at..]);
        }
    }

    /// Keep it out of the kernels: with AVX-512 the compiler makes it of gathers, which are slower.
    #[inline(always)]
    pub fn totals(&self) -> [f32; N] {
        let mut quads = [[0.0; 4]; N];
        for (quad, row) in quads.iter_mut().zip(&self.0) {
            for (i, sum) in quad.iter_mut().enumerate() {
                *sum = (row[i] + row[i + 8]) + (row[i + 4] + row[i + 12]);
            }
        }
        // The barrier keeps the first loop in whole quads.
        std::hint::black_box(&quads).map(|[a, b, c, d]| (a + c) + (b + d))
    }
}
