//! What the force kernels are written in, under one name.

pub use super::{algebra::*, lane_math::*, lanes::*, lanewise::*, rows::*, vector::*};
pub(crate) use super::{lanes::outlined, lanewise::lanewise};
