//! The part of a hull that is inside a box.

use glam::{DAffine3, DVec3};

use super::{Form, Hull, Mesh, polyhedra::plain_box, slice::Plane};

/// Closed, and empty if the box misses the hull. Without a solid to cut, it is the box itself.
pub fn part_in_box(hull: Option<&Hull>, center: DVec3, half: DVec3) -> Mesh {
    let cuboid = |center, half| plain_box(half).placed(DAffine3::from_translation(center));
    let Some(hull) = hull.filter(|hull| hull.volume > 0.0) else { return cuboid(center, half) };
    let (middle, reach) = (hull.center.as_dvec3(), hull.half.as_dvec3());
    let (lower, upper) = ((center - half).max(middle - reach), (center + half).min(middle + reach));
    if !lower.cmplt(upper).all() {
        return Mesh::default();
    }
    if hull.form == Form::Box {
        return cuboid(lower.midpoint(upper), (upper - lower) / 2.0);
    }
    // A face of the box that only grazes the hull cuts no slivers.
    let slack = reach * 1e-6;
    let mut part = hull.solid.clone().compacted();
    for (axis, normal) in DVec3::AXES.into_iter().enumerate() {
        if lower[axis] > middle[axis] - reach[axis] + slack[axis] {
            part = part.under(&Plane { normal: -normal, level: -lower[axis], slack: slack[axis] });
        }
        if upper[axis] < middle[axis] + reach[axis] - slack[axis] {
            part = part.under(&Plane { normal, level: upper[axis], slack: slack[axis] });
        }
    }
    part
}
