//! A capsule: a tube between two half balls. The discs of those that the surface cuts are summed at Gauss points.

use std::f32::consts::PI;

use super::{
    Side, Size, Solid, Sphere,
    gauss::THREE,
    tube::{Discs, Tube, station},
};
use crate::{
    base::math::{Real, Spatial, Sym3},
    forces::loads::{Displaced, Fluid, Plane, Resistance, Waterplane},
};

pub struct Capsule<F>(Tube<F>);

impl<F: Real> Solid<F> for Capsule<F> {
    #[inline(always)]
    fn cut(size: &Size<F>, surface: Plane<F>) -> Self {
        Self(Tube::cut(size, surface))
    }

    #[inline(always)]
    fn displaced(&self) -> Displaced<F> {
        let (tube, one, r) = (&self.0, self.0.depth.splat(1.0), self.0.size.radius);
        let mut sum = tube.whole_discs();
        for (place, weight) in THREE {
            let (at, length) = station(tube.cut[0], tube.cut[1], place, weight);
            tube.add_disc(at, one, length, &mut sum);
        }
        add_end(tube, -1.0, &mut sum);
        add_end(tube, 1.0, &mut sum);

        let over_plane = sum.plane[0].safe_inverse();
        let middle = sum.plane[1] * over_plane;
        let waterplane = Waterplane {
            area: tube.waterplane_area(&sum),
            center: tube.size.center + tube.axis * (middle * r),
            spread: Sym3::outer(
                tube.axis,
                (sum.plane[2] * over_plane - middle * middle).positive_part() * r * r,
            ),
        };
        tube.displaced(&sum, one, waterplane)
    }

    #[inline(always)]
    fn resist(&self, side: Side, fluid: &Fluid<F>, motion: Spatial<F>, sum: &mut Resistance<F>) {
        let (tube, one) = (&self.0, self.0.depth.splat(1.0));
        tube.in_fluid_on(side).resist(fluid, motion, [one.times(0.75), one], sum);
        // The two ends make one ball. Each has the share of it that meets the flow, or that faces down.
        for end in [-1.0, 1.0] {
            let outward = tube.axis.times(end);
            let size = Size {
                center: tube.size.center + outward * (tube.half_length * tube.size.radius),
                ..tube.size
            };
            let velocity = motion.of_point(size.center) - fluid.flow;
            let leading = (velocity.dot(outward) * velocity.length().safe_inverse()).held(-1.0, 1.0);
            let share = Fluid {
                spin: fluid.spin,
                flow: fluid.flow,
                drag: fluid.drag * leading.plus(1.0).times(0.5),
                skin: fluid.skin.times(0.5),
                wave: fluid.wave * tube.rise.times(-0.5 * end).plus(0.5),
                added: fluid.added.times(0.5),
            };
            Sphere::cut(&size, tube.surface).resist(side, &share, motion, sum);
        }
    }
}

/// A half ball, in `t` from 0 at its flat side to 1 at its pole.
#[inline(always)]
fn add_end<F: Real>(tube: &Tube<F>, end: f32, sum: &mut Discs<F>) {
    let (base, rise) = (tube.half_length.times(end), tube.rise.times(end));
    let depth = tube.depth - tube.rise * base;
    let reach = tube.lean * (-depth * depth).plus(1.0).positive_part().sqrt();
    let (from, to) = ((rise * depth - reach).held(0.0, 1.0), (rise * depth + reach).held(0.0, 1.0));
    if F::any(from.lt(to)) {
        for (place, weight) in THREE {
            let (t, length) = station(from, to, place, weight);
            tube.add_disc(base + t.times(end), (-t * t).plus(1.0).sqrt(), length, sum);
        }
    }
    // The discs to either side of those are as wet as the pole of the whole ball on that side.
    let rest = (-to).plus(1.0);
    let inner = (from * (from * from).times(-1.0 / 3.0).plus(1.0)).only((depth + rise).is_positive());
    let outer = (rest * rest * rest.times(-1.0 / 3.0).plus(1.0)).only((depth - rise).is_positive());
    let (near, far) = (from * from, (-to * to).plus(1.0));
    let moment = (near * (-near).plus(2.0)).only((depth + rise).is_positive())
        + (far * far).only((depth - rise).is_positive());
    sum.volume += (inner + outer).times(PI);
    sum.along += ((inner + outer) * base + moment.times(0.25 * end)).times(PI);
}
