//! How bluff a hull is to a flow from each side.

use bytemuck::{Pod, Zeroable};
use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{Frame, vector_area};
use crate::base::math::smoothstep;

/// The flow leaves a face that falls away from it by these sines, in part and wholly: 20 and 40 degrees.
const SEPARATING: [f64; 2] = [0.342, 0.643];
/// The same for a face that stops the flow, and does not part it: 40 and 60 degrees.
pub(super) const BLUNT: [f64; 2] = [0.643, 0.866];
/// The same for a flat front, whose edges the flow leaves whatever follows: 70 and 80 degrees.
const FLAT: [f64; 2] = [0.94, 0.985];
/// A round nose seems this flat, and is not.
const ROUND_NOSE: f32 = 0.12;
/// A body is wholly bluff once such faces make this share of its shadow.
const BLUFF_SHARE: f64 = 0.7;

/// How the wet hull meets a flow as it moves along each axis, backward and forward. Each is from 0 to 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Form {
    /// How far the flow leaves it, and does not close behind.
    pub bluffness: [[f32; 2]; 3],
    /// Its width over its length.
    pub stoutness: f32,
}

impl Form {
    /// A floating hull counts twice, with its image in the surface.
    pub(super) fn of(faces: &[[DVec3; 3]], frame: &Frame, ends: [f32; 2], count: f64) -> Self {
        let section = shadow(faces, DVec3::AXES[usize::from(frame.is_spar)]) * count;
        let width = (section / std::f64::consts::FRAC_PI_4).sqrt() as f32;
        Self {
            bluffness: DVec3::AXES.map(|axis| [axis, -axis].map(|rear| bluffness(faces, rear, |_| true))),
            stoutness: (width / (ends[1] - ends[0])).min(1.0),
        }
    }

    /// At the surface a transom has a drag of its own, so it makes a hull bluff only behind a blunt bow.
    pub(super) fn leave_out_transoms(&mut self, wet: &[[DVec3; 3]], ends: [f32; 2]) {
        let is_between = |corners: &[DVec3; 3]| {
            corners.iter().any(|it| it.x > ends[0].into()) && corners.iter().any(|it| it.x < ends[1].into())
        };
        for (own, rear) in self.bluffness[0].iter_mut().zip([DVec3::X, DVec3::NEG_X]) {
            let bow = steep_share(wet, -rear, BLUNT, |_| true);
            *own = bluffness(wet, rear, is_between).max(bow.min(*own));
        }
    }
}

/// Only the faces that count may shed the flow.
fn bluffness(faces: &[[DVec3; 3]], rear: DVec3, counts: impl Fn(&[DVec3; 3]) -> bool) -> f32 {
    let flatness = (steep_share(faces, -rear, FLAT, |_| true) - ROUND_NOSE) / (1.0 - ROUND_NOSE);
    steep_share(faces, rear, SEPARATING, counts).max(flatness)
}

fn shadow(faces: &[[DVec3; 3]], direction: DVec3) -> f64 {
    faces.iter().map(|&corners| vector_area(corners).dot(direction).max(0.0)).sum()
}

/// How far the faces that look in a direction, and that count, make a body bluff.
fn steep_share(
    faces: &[[DVec3; 3]],
    direction: DVec3,
    [least, most]: [f64; 2],
    counts: impl Fn(&[DVec3; 3]) -> bool,
) -> f32 {
    let steep = faces.iter().filter(|corners| counts(corners)).map(|&corners| {
        let (normal, area) = vector_area(corners).normalize_and_length();
        let sine = normal.dot(direction);
        area * sine.max(0.0) * smoothstep((sine - least) / (most - least))
    });
    (steep.sum::<f64>() / (BLUFF_SHARE * shadow(faces, direction))).min(1.0) as f32
}
