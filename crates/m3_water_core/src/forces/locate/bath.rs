//! Takes water from the world's axes to a body's.

use crate::{
    base::math::{Factored, Real, Spatial, V3, v3},
    forces::{
        body::Body,
        floater::Kind,
        loads::{Bath, Plane},
    },
    medium::{Footprint, WaterPlane},
};

#[inline(always)]
pub fn footprint<F: Real>(body: &Body<F>, kind: Kind) -> Footprint<F> {
    let shape = &body.shape;
    let (diagonal, off) = (shape.spread.diagonal, shape.spread.off.abs());
    Footprint {
        spread: shape.spread.in_axes(&body.axes),
        // Gershgorin's bound.
        most_spread: (diagonal + v3(off.y + off.z, off.z + off.x, off.x + off.y)).largest(),
        thickness: shape.thickness(),
        irregularity: shape.area.splat(if kind == Kind::Elements { 1.0 } else { 0.0 }),
    }
}

impl<F: Real> Bath<F> {
    /// From the world's axes. `depth` is that of the body's origin.
    #[inline(always)]
    pub(super) fn flat(body: &Body<F>, normal: V3<F>, depth: F, flow: V3<F>, density: F) -> Self {
        let normal = body.axes.apply_transposed(normal);
        let still = Spatial::all(depth.splat(0.0));
        let surface = Plane { normal, depth: depth - normal.dot(body.mass_center) };
        Self {
            surface,
            flow: body.axes.apply_transposed(flow),
            spin: still.angular,
            lean: still,
            surface_motion: still,
            density,
        }
    }

    /// From a plane about the body's centroid.
    #[inline(always)]
    pub(super) fn fitted(body: &Body<F>, plane: &WaterPlane<F>, density: F) -> Self {
        let centroid = body.shape.centroid;
        let over_length = plane.fall.length().inverse();
        let normal = body.axes.apply_transposed(plane.fall * over_length);
        let surface = Plane { normal, depth: plane.depth * over_length + normal.dot(centroid) };
        let motion = body.axes.apply_transposed_to_both(plane.surface_motion);
        // A body that is far under the surface does not move with it.
        let nearness = (-plane.depth / body.shape.radius).plus(2.0).held(0.0, 1.0);
        // The rigid motion that is nearest to the flow over the body, in least squares.
        let moment = body.shape.spread.in_axes(&body.axes).moment_of(&plane.flow_gradient);
        let spin = Factored::new(&body.shape.own_inertia(density.splat(1.0)))
            .solve(body.axes.apply_transposed(moment));
        Self {
            surface,
            flow: body.axes.apply_transposed(plane.flow) - spin.cross(centroid),
            spin,
            lean: body.axes.apply_transposed_to_both(plane.lean),
            surface_motion: Spatial::new(motion.of_point(-centroid), motion.angular) * nearness,
            density,
        }
    }
}
