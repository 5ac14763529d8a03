//! A current that varies with depth.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::base::{
    check::{Check, check_list},
    error::Result,
    limits::{M3_MAX_WATER_LAYERS, M3_REGION_LIMIT, M3_SPEED_LIMIT},
    types::m3Vec3,
};

/// The current at one depth. It is linear between two levels, and stays the same above the first and under the last.
#[repr(C)]
#[derive(
    Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable, Serialize, Deserialize,
)]
pub struct m3FlowLevel {
    /// Under the still surface, m. From 0 to `M3_REGION_LIMIT`, and more than that of the level before.
    pub depth: f32,
    /// It adds to the water's `flow`, m/s, each component within `M3_SPEED_LIMIT`.
    pub velocity: m3Vec3,
}

pub(super) fn validate_profile(levels: &[m3FlowLevel]) -> Result {
    check_list("levels", levels, M3_MAX_WATER_LAYERS, |level| {
        Check::new()
            .between("depth", level.depth, 0.0, M3_REGION_LIMIT)
            .vector("velocity", level.velocity, M3_SPEED_LIMIT)
            .finish()
    })?;
    let go_down = levels.is_sorted_by(|above, below| above.depth < below.depth);
    Check::new().require(go_down, "each of the levels must be deeper than the one before").finish()
}

pub(super) fn flow_at(levels: &[m3FlowLevel], depth: f32) -> Vec3 {
    let (above, below) = levels.split_at(levels.partition_point(|level| level.depth <= depth));
    match (above.last(), below.first()) {
        (Some(above), Some(below)) => {
            let share = (depth - above.depth) / (below.depth - above.depth);
            Vec3::from(above.velocity).lerp(below.velocity.into(), share)
        }
        (one, other) => one.or(other).map_or(Vec3::ZERO, |level| level.velocity.into()),
    }
}

/// How far apart samples may be, m.
pub(super) fn spacing_needed(levels: &[m3FlowLevel]) -> f32 {
    levels.windows(2).map(|pair| (pair[1].depth - pair[0].depth) / 2.0).fold(f32::INFINITY, f32::min)
}
