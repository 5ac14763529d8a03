//! Plain types, ids, errors, limits, SIMD lanes and portable maths.

pub mod algebra;
pub mod cache;
pub mod check;
pub mod error;
pub mod flight;
pub mod ids;
pub mod lane_math;
pub mod lanes;
pub mod lanewise;
pub mod limits;
pub mod math;
pub mod memory;
pub mod pool;
pub mod rows;
pub mod simd;
pub mod sort;
pub mod types;
pub mod vector;
pub mod wall;
pub(crate) mod words;
