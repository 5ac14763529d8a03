//! The part of a hull that is inside a box.

use glam::{DAffine3, DVec3};

use super::{Form, Hull, Mesh, csg::Solid, polyhedra::plain_box};

/// Closed, and empty if the box misses the hull. Without a solid to cut, it is the box itself.
pub fn part_in_box(hull: Option<&Hull>, center: DVec3, half: DVec3) -> Mesh {
    let cuboid = |center, half| plain_box(half).placed(DAffine3::from_translation(center));
    let Some(hull) = hull.filter(|hull| hull.volume > 0.0) else { return cuboid(center, half) };
    let (middle, reach) = (hull.center.as_dvec3(), hull.half.as_dvec3());
    let (lower, upper) = ((center - half).max(middle - reach), (center + half).min(middle + reach));
    if !lower.cmplt(upper).all() {
        return Mesh::default();
    }
    let shared = cuboid(lower.midpoint(upper), (upper - lower) / 2.0);
    if hull.form == Form::Box {
        return shared;
    }
    let slack = reach * 1e-6;
    let (is_low, is_high) = (lower.cmple(middle - reach + slack), upper.cmpge(middle + reach - slack));
    if (is_low & is_high).all() {
        return hull.solid.clone().compacted();
    }
    // A face of the box that only grazes the hull is moved clear, so that it cuts no slivers.
    let (lower, upper) =
        (DVec3::select(is_low, lower - reach, lower), DVec3::select(is_high, upper + reach, upper));
    let knife = Solid::new(&cuboid(lower.midpoint(upper), (upper - lower) / 2.0));
    let part = Solid::new(&hull.solid).zip(knife).and_then(|(solid, knife)| solid.intersection(&knife));
    part.map_or(shared, |part| part.to_mesh().compacted())
}
