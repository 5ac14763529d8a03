//! The part of a triangle or a tetrahedron that is under water, from the depths of its corners.

/// The mean over the simplex of each barycentric coordinate, counting what is dry as 0. They add up to the wet
/// share.
#[inline]
pub(super) fn wet_weights<const N: usize>(depths: [f64; N]) -> [f64; N] {
    if depths.iter().all(|&depth| depth <= 0.0) {
        return [0.0; N];
    }
    let wet = depths.iter().position(|&depth| depth > 0.0);
    match (wet, depths.iter().position(|&depth| depth < 0.0)) {
        (Some(wet), Some(dry)) => split(depths, wet, dry),
        _ => [1.0 / N as f64; N],
    }
}

/// Cuts the simplex in two at the point where the surface meets an edge.
fn split<const N: usize>(depths: [f64; N], wet: usize, dry: usize) -> [f64; N] {
    let along = depths[wet] / (depths[wet] - depths[dry]);
    let mut weights = [0.0; N];
    for (moved, share) in [(dry, along), (wet, 1.0 - along)] {
        let mut part = depths;
        part[moved] = 0.0;
        let mut part = wet_weights(part);
        let at_cut = std::mem::take(&mut part[moved]);
        part[wet] += at_cut * (1.0 - along);
        part[dry] += at_cut * along;
        weights.iter_mut().zip(part).for_each(|(weight, part)| *weight += share * part);
    }
    weights
}
