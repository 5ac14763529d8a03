//! A symmetric matrix over the six motions, as it is stored.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::base::math::{Spatial, Sym6, V3};

/// A coupling that is under this share of what its two motions could have is the noise of a symmetric hull's panels.
const NOISE: f64 = 0.02;

/// In the order of `Sym6::to_array`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Matrix6(pub [f32; 21]);

/// The row and the column of each entry.
#[rustfmt::skip]
const PLACES: [[usize; 2]; 21] = [
    [0, 0], [1, 1], [2, 2], [1, 2], [2, 0], [0, 1],
    [0, 3], [1, 3], [2, 3], [0, 4], [1, 4], [2, 4], [0, 5], [1, 5], [2, 5],
    [3, 3], [4, 4], [5, 5], [4, 5], [5, 3], [3, 4],
];

impl Matrix6 {
    /// The symmetric part.
    pub fn from_rows(rows: &[[f64; 6]; 6]) -> Self {
        Self(PLACES.map(|[i, j]| f64::midpoint(rows[i][j], rows[j][i]) as f32))
    }

    pub fn rows(&self) -> [[f64; 6]; 6] {
        let mut rows = [[0.0; 6]; 6];
        for ([i, j], entry) in PLACES.into_iter().zip(self.0) {
            rows[i][j] = entry.into();
            rows[j][i] = entry.into();
        }
        rows
    }

    #[inline]
    pub fn unpacked(&self) -> Sym6<f32> {
        Sym6::from_array(self.0)
    }

    /// For the motion of a point that lies this far from its own.
    pub fn about(&self, point: V3<f32>) -> Sym6<f32> {
        self.seen_through(|motion| Spatial::new(motion.of_point(-point), motion.angular))
    }

    /// `T' M T`, where `T` is what `take` does to a motion.
    #[inline]
    pub fn seen_through(&self, take: impl Fn(Spatial<f32>) -> Spatial<f32>) -> Sym6<f32> {
        let matrix = self.unpacked();
        let unit = |motion: usize| Spatial::from_array(std::array::from_fn(|at| f32::from(at == motion)));
        let columns: [_; 6] = std::array::from_fn(|motion| take(unit(motion)));
        let images = columns.map(|column| matrix.apply(column));
        Sym6::from_array(PLACES.map(|[i, j]| columns[i].dot(images[j])))
    }

    /// Each entry within a twentieth of what its two motions could have.
    pub(super) fn is_near(&self, other: &Self) -> bool {
        let [own, rows] = [self, other].map(Self::rows);
        let largest = |first: usize| (first..first + 3).map(|at| rows[at][at].abs()).fold(0.0, f64::max);
        let size = |at: usize| rows[at][at].abs() + 1e-3 * largest(at / 3 * 3);
        PLACES.into_iter().all(|[i, j]| (own[i][j] - rows[i][j]).abs() <= 0.05 * (size(i) * size(j)).sqrt())
    }

    pub(super) fn without_noise(mut self) -> Self {
        let rows = self.rows();
        for ([i, j], entry) in PLACES.into_iter().zip(&mut self.0) {
            if i != j && rows[i][j].abs() < NOISE * (rows[i][i] * rows[j][j]).abs().sqrt() {
                *entry = 0.0;
            }
        }
        self
    }

    /// A matrix near this that gives no motion a negative energy: Cholesky's, with each column held to what the
    /// diagonal has left.
    pub fn semidefinite(&self) -> Self {
        let mut rest = self.rows();
        let mut whole = [[0.0; 6]; 6];
        for pivot in 0..6 {
            let root = rest[pivot][pivot].max(0.0).sqrt();
            let column: [f64; 6] = std::array::from_fn(|i| {
                let most = rest[i][i].max(0.0).sqrt();
                if i < pivot || root == 0.0 { 0.0 } else { (rest[i][pivot] / root).clamp(-most, most) }
            });
            for (i, j) in (0..36).map(|at| (at / 6, at % 6)) {
                whole[i][j] += column[i] * column[j];
                rest[i][j] -= column[i] * column[j];
            }
        }
        Self::from_rows(&whole)
    }
}
