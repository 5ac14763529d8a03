//! A sphere. Its volume and centre are exact; drag on a cap is summed over rings.

use std::f32::consts::PI;

use super::{Side, Size, Solid, gauss::FOUR};
use crate::{
    base::math::{Real, Spatial, Sym3, Sym6, V3},
    forces::{
        loads::{Displaced, Fluid, Plane, Resistance, Waterplane},
        terms::{pressure_drag, radiation, skin_drag},
    },
};

/// The cosines of 22.5 and 67.5 degrees: with their opposites, eight even places around a ring.
const AROUND: [f32; 2] = [0.923_879_5, 0.382_683_43];

pub struct Sphere<F> {
    center: V3<F>,
    radius: F,
    up: V3<F>,
    /// Of the centre.
    depth: F,
    /// The height of the wet cap in radii, from 0 to 2.
    cap: F,
}

/// Integrals over a cap of a sphere of radius 1, along its axis and across it.
struct CapSums<F> {
    /// Of `(u . n)^2 n` where `u . n > 0`. The part across is for each m/s across.
    push: [F; 2],
    /// Of `2 (u . n) n n'` there.
    rate: [F; 2],
}

/// A `Sym6` that is the same in all directions across an axis, and in which spin and velocity do not meet.
#[derive(Clone, Copy, Debug)]
struct Axial<F> {
    along: F,
    across: F,
    turning: F,
}

impl<F: Real> Axial<F> {
    /// What it does to the body from the end of `arm`.
    #[inline(always)]
    fn at(self, arm: V3<F>, axis: V3<F>) -> Sym6<F> {
        let mut matrix = Sym6::at(arm, Sym3::about_axis(axis, self.along, self.across));
        matrix.angular.diagonal += V3::all(self.turning);
        matrix
    }
}

struct AxialResistance<F> {
    drag: Spatial<F>,
    damping: Axial<F>,
    added: Axial<F>,
}

impl<F: Real> Solid<F> for Sphere<F> {
    const IS_BALL: bool = true;

    #[inline(always)]
    fn cut(size: &Size<F>, surface: Plane<F>) -> Self {
        let depth = surface.depth_at(size.center);
        let cap = ((depth + size.radius) / size.radius).held(0.0, 2.0);
        Self { center: size.center, radius: size.radius, up: surface.normal, depth, cap }
    }

    /// `V = pi R^3 h^2 (3 - h) / 3`, with a moment of `pi a^4 / 4` downward for a waterline of radius `a`.
    #[inline(always)]
    fn displaced(&self) -> Displaced<F> {
        let (h, squared) = (self.cap, self.radius * self.radius);
        let volume = (squared * self.radius).times(PI / 3.0) * (h * h * (-h).plus(3.0));
        let waterline = squared * h * (-h).plus(2.0);
        let spread = Sym3::diagonal(V3::all(h.splat(0.0)));
        Displaced {
            volume,
            moment: self.center * volume - self.up * (waterline * waterline).times(PI / 4.0),
            depth: self.depth + self.radius,
            waterplane: Waterplane { area: waterline.times(PI), center: self.center, spread },
        }
    }

    #[inline(always)]
    fn resist(&self, side: Side, fluid: &Fluid<F>, motion: Spatial<F>, sum: &mut Resistance<F>) {
        if !F::any(self.cap_on(side).is_positive()) {
            return;
        }
        let own = self.resistance(side, fluid, Spatial::new(motion.of_point(self.center), motion.angular));
        sum.drag += Spatial::at(self.center, own.drag.linear);
        sum.drag.angular += own.drag.angular;
        sum.damping += own.damping.at(self.center, self.up);
        if F::any(fluid.added.abs().is_positive()) {
            sum.added += own.added.at(self.center, self.up);
        }
    }
}

impl<F: Real> Sphere<F> {
    #[inline(always)]
    fn cap_on(&self, side: Side) -> F {
        if side == Side::Under { self.cap } else { (-self.cap).plus(2.0) }
    }

    /// About the centre, whose motion is given, and the surface's normal.
    #[inline(always)]
    fn resistance(&self, side: Side, fluid: &Fluid<F>, motion: Spatial<F>) -> AxialResistance<F> {
        let (cap, axis) = (self.cap_on(side), if side == Side::Under { -self.up } else { self.up });
        let velocity = motion.linear - fluid.flow;
        let along = velocity.dot(axis);
        let across = velocity - axis * along;
        let (squared, sideways) = (self.radius * self.radius, across.dot(across));
        let speed_squared = along * along + sideways;

        let sums = cap_sums(cap, along, sideways.sqrt(), speed_squared);
        let drag = fluid.drag * squared;
        // Skin drag is taken at the root mean square speed of a whole sphere's surface.
        let sliding = speed_squared + motion.angular.dot(motion.angular) * squared;
        let skin = skin_drag::rate(fluid.skin, squared * cap, sliding).times(0.589 * 2.0 * PI);
        let wave = if side == Side::Under { self.wave_damping(fluid.wave) * squared } else { cap.nothing() };
        let force =
            axis * (drag * sums.push[0] + (skin + wave) * along) + across * (drag * sums.push[1] + skin);
        let rubbing = skin + skin;

        // Over the cap, the integral of n n' has the trace 2 pi h and 2 pi (h - h^2 + h^3 / 3) on the axis.
        let on_axis = cap * (cap * cap.times(1.0 / 3.0).plus(-1.0)).plus(1.0);
        let mass = (fluid.added * squared * self.radius).times(PI);
        AxialResistance {
            drag: Spatial::new(-force, motion.angular * -(skin * squared)),
            damping: Axial {
                along: drag * sums.rate[0] + rubbing + wave,
                across: drag * sums.rate[1] + rubbing,
                turning: rubbing * squared,
            },
            added: Axial {
                along: mass * on_axis,
                across: mass * (cap - on_axis).times(0.5),
                turning: cap.nothing(),
            },
        }
    }

    /// The rate in heave, over the radius squared.
    #[inline(always)]
    fn wave_damping(&self, wave: F) -> F {
        let wave_root = wave * self.radius.times(0.5).sqrt();
        let lowest = ((self.depth + self.radius) / self.radius).times(2.0);
        let mut sum = wave.nothing();
        for (place, weight) in FOUR {
            let height = self.cap.times(place);
            let cosine = (-height).plus(1.0);
            sum += radiation::rate(wave_root, lowest - height - height, cosine * cosine).times(weight);
        }
        sum * self.cap.times(2.0 * PI)
    }
}

/// A whole sphere takes the closed form, so that it has no preferred direction.
#[inline(always)]
fn cap_sums<F: Real>(cap: F, along: F, across: F, speed_squared: F) -> CapSums<F> {
    let zero = cap.nothing();
    let whole = speed_squared.sqrt().times(PI / 2.0).only(cap.is_positive());
    let whole = CapSums { push: [whole * along, whole], rate: [whole + whole; 2] };
    let partial = cap.is_positive() & cap.lt(cap.splat(2.0));
    if !F::any(partial) {
        return whole;
    }
    let mut sums = CapSums { push: [zero; 2], rate: [zero; 2] };
    for (place, weight) in FOUR {
        let height = cap.times(place);
        let (cosine, sine) = ((-height).plus(1.0), (height * (-height).plus(2.0)).sqrt());
        let mut ring = CapSums { push: [zero; 2], rate: [zero; 2] };
        for share in AROUND {
            let (sideways, head_on) = (sine.times(share), along * cosine);
            let front = pressure_drag::on(head_on + across * sideways);
            let back = pressure_drag::on(head_on - across * sideways);
            ring.push[0] += front.push + back.push;
            ring.push[1] += (front.push - back.push) * sideways;
            ring.rate[0] += front.rate + back.rate;
            ring.rate[1] += (front.rate + back.rate) * sideways * sideways;
        }
        sums.push[0] += ring.push[0] * cosine.times(weight);
        sums.push[1] += ring.push[1].times(weight);
        sums.rate[0] += ring.rate[0] * (cosine * cosine).times(weight);
        sums.rate[1] += ring.rate[1].times(weight);
    }
    let area = cap.times(PI / 2.0);
    let push_across = sums.push[1] * area * across.safe_inverse();
    CapSums {
        push: [
            F::select(partial, sums.push[0] * area, whole.push[0]),
            F::select(partial, push_across, whole.push[1]),
        ],
        rate: [
            F::select(partial, sums.rate[0] * (area + area), whole.rate[0]),
            F::select(partial, sums.rate[1] * (area + area), whole.rate[1]),
        ],
    }
}
