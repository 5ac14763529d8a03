//! The potentials of sources and of normal dipoles that are spread evenly over a panel:
//!
//! ```text
//! S = integral 1 / r dA,   D = integral d(1 / r) / dn dA
//! ```
//!
//! Near a patch they are exact (Hess and Smith 1964), and `D` is its solid angle.

use glam::{DVec2, DVec3};

use super::{dice::Patch, panels::Panel};
use crate::base::sort::sort_by_value;

/// From this many radii away, a patch or a panel acts as a point.
const FAR: f64 = 2.2;
/// A panel is felt at up to this many points.
const MOST_POINTS: usize = 4;

/// The points of a panel at which others are felt, with their weights.
pub fn points_of(panel: &Panel) -> Vec<(DVec3, f64)> {
    if let [patch] = &panel.patches[..] {
        let edges = patch.corners.iter().zip(patch.corners.iter().cycle().skip(1));
        let sector = |(&a, &b): (&DVec3, &DVec3)| {
            let area = (a - patch.center).cross(b - patch.center).length() / 2.0;
            ((a + b + patch.center) / 3.0, area / patch.area)
        };
        return edges.map(sector).collect();
    }
    let mut points: Vec<_> = panel.patches.iter().map(|patch| (patch.center, patch.area)).collect();
    sort_by_value(&mut points, |point| -point.1);
    // Each of the smaller patches is felt at the nearest of the larger.
    for (center, area) in points.split_off(MOST_POINTS.min(points.len())) {
        let nearest = points.iter_mut().min_by(|a, b| a.0.distance(center).total_cmp(&b.0.distance(center)));
        nearest.into_iter().for_each(|point| point.1 += area);
    }
    points.into_iter().map(|(center, area)| (center, area / panel.area)).collect()
}

/// The mean of `S` and `D` of `source` over the `points` of another panel, after `place` has moved them.
pub fn felt(source: &Panel, field: &Panel, points: &[(DVec3, f64)], place: impl Fn(DVec3) -> DVec3) -> DVec2 {
    let offset = place(field.center) - source.center;
    if offset.length() > FAR * source.radius.max(field.radius) * 1.5 {
        return of_point(offset, source.normal()) * source.area;
    }
    let at = |point: DVec3| source.patches.iter().map(|patch| of_patch(patch, point)).sum::<DVec2>();
    points.iter().map(|&(point, weight)| at(place(point)) * weight).sum()
}

fn of_point(offset: DVec3, normal: DVec3) -> DVec2 {
    let over = offset.length_recip();
    DVec2::new(over, offset.dot(normal) * over * over * over)
}

fn of_patch(patch: &Patch, point: DVec3) -> DVec2 {
    let offset = point - patch.center;
    if patch
        .corners
        .iter()
        .all(|corner| corner.distance_squared(patch.center) * FAR * FAR < offset.length_squared())
    {
        return of_point(offset, patch.normal) * patch.area;
    }
    let height = offset.dot(patch.normal);
    let arms = || patch.corners.iter().map(|&corner| (corner - point).normalize_and_length());
    let (first, _) = (patch.corners[0] - point).normalize_and_length();
    let mut source = 0.0;
    // The half angles of a fan of triangles add up as their complex numbers multiply (van Oosterom and Strackee).
    let mut turn = DVec2::X;
    for ((a, to_a), (b, to_b)) in arms().zip(arms().cycle().skip(1)) {
        let (along, length) = (b * to_b - a * to_a).normalize_and_length();
        let gap = to_a + to_b - length;
        if gap > 1e-12 * length {
            source += (a * to_a).dot(along.cross(patch.normal)) * libm::log((to_a + to_b + length) / gap);
        }
        let half = DVec2::new(1.0 + first.dot(a) + a.dot(b) + b.dot(first), -first.dot(a.cross(b)));
        turn = turn.rotate(half);
    }
    // In its own plane, the principal value is 0.
    let angle = if height.abs() < 1e-9 { 0.0 } else { 2.0 * libm::atan2(turn.y.abs(), turn.x) };
    DVec2::new(source - height.abs() * angle, angle.copysign(height))
}
