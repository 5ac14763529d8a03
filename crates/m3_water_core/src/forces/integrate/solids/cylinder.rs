//! A cylinder: a tube between two flat ends.

use super::{
    Side, Size, Solid,
    gauss::FOUR,
    tube::{Chord, Tube, station},
};
use crate::{
    base::math::{Real, Spatial, Sym3, Sym6},
    forces::{
        loads::{Displaced, Fluid, Plane, Resistance, Waterplane},
        terms::{added_mass, pressure_drag, radiation, skin_drag},
    },
};

/// Strips that stand for a disc, to either side of its middle: how far out, in standard deviations, and the share
/// of the area.
const STRIPS: [(f32, f32); 2] = [(0.618_034, 0.361_803_4), (1.618_034, 0.138_196_6)];

pub struct Cylinder<F>(Tube<F>);

impl<F: Real> Solid<F> for Cylinder<F> {
    #[inline(always)]
    fn cut(size: &Size<F>, surface: Plane<F>) -> Self {
        Self(Tube::cut(size, surface))
    }

    #[inline(always)]
    fn displaced(&self) -> Displaced<F> {
        let Self(tube @ Tube { cut: [from, to], size, .. }) = self;
        let (r, mut discs, zero) = (size.radius, tube.whole_discs(), from.splat(0.0));
        // The waterplane's chords: their sum, its moments in the share of the way along, and the sum of their cubes.
        let mut chords = [zero; 4];
        for (place, weight) in FOUR {
            let (at, length) = station(*from, *to, place, weight);
            let width = tube.add_disc(at, zero.splat(1.0), length, &mut discs).half_width;
            let chord = width.times(weight);
            chords = [
                chords[0] + chord,
                chords[1] + chord.times(place),
                chords[2] + chord.times(place * place),
                chords[3] + chord * width * width,
            ];
        }
        let over = chords[0].safe_inverse();
        let (middle, lines) =
            (chords[1] * over, [tube.line_at(*from).held(-1.0, 1.0), tube.line_at(*to).held(-1.0, 1.0)]);
        let span = (tube.axis * (*to - *from) + tube.upward * (lines[1] - lines[0])) * r;
        let across =
            Sym3::about_axis(tube.axis, zero, zero.splat(1.0)) + Sym3::outer(tube.upward, zero.splat(-1.0));
        let waterplane = Waterplane {
            area: tube.waterplane_area(&discs),
            center: size.center + (tube.axis * *from + tube.upward * lines[0]) * r + span * middle,
            spread: Sym3::outer(span, (chords[2] * over - middle * middle).positive_part())
                + across * (chords[3] * over * r * r).times(1.0 / 3.0),
        };
        tube.displaced(&discs, tube.sine, waterplane)
    }

    #[inline(always)]
    fn resist(&self, side: Side, fluid: &Fluid<F>, motion: Spatial<F>, sum: &mut Resistance<F>) {
        let tube = self.0.in_fluid_on(side);
        // The depth of fluid that moves with the wall, in radii, as `entrained_depths` has it.
        let entrained = tube.half_length / tube.half_length.plus(1.0);
        tube.resist(fluid, motion, [entrained; 2], sum);
        resist_end(&tube, -1.0, fluid, motion, sum);
        resist_end(&tube, 1.0, fluid, motion, sum);
    }
}

/// The wet part of an end is taken as an ellipse of the same area and centre.
#[inline(always)]
fn resist_end<F: Real>(
    tube: &Tube<F>,
    end: f32,
    fluid: &Fluid<F>,
    motion: Spatial<F>,
    sum: &mut Resistance<F>,
) {
    let (r, up, place) = (tube.size.radius, tube.surface.normal, tube.half_length.times(end));
    let chord = Chord::new(tube.line_at(place));
    if !F::any(chord.area.is_positive()) {
        return;
    }
    let (area, normal, one) = (chord.area * r * r, tube.axis.times(end), r.splat(1.0));
    let sunk =
        (chord.half_width * chord.half_width * chord.half_width).times(2.0 / 3.0) * chord.area.safe_inverse();
    let arm = tube.size.center + (tube.axis * place - tube.upward * sunk) * r;
    let (tall, wide) = (
        chord.line.plus(1.0).times(0.25) * r,
        F::select(chord.line.is_positive(), one, chord.half_width).times(0.5) * r,
    );
    let spread = Sym3::about_axis(normal, r.splat(0.0), wide * wide)
        + Sym3::outer(tube.upward, tall * tall - wide * wide);
    let (direction, tipping) = (Spatial::at(arm, normal), spread.turned_by(normal));
    let relative = Spatial::new(motion.linear - fluid.flow, motion.angular);

    // The speed along the normal is `speed` in the middle, and strays from that by `swing` on the mean square.
    let (speed, tipped) = (direction.dot(relative), tipping.apply(relative.angular));
    let swing = tipped.dot(relative.angular).positive_part().sqrt();
    let (mut push, mut lean, mut rate) = (r.nothing(), r.nothing(), r.nothing());
    for (out, share) in STRIPS {
        let ahead = pressure_drag::on(speed + swing.times(out));
        let behind = pressure_drag::on(speed - swing.times(out));
        push += (ahead.push + behind.push).times(share);
        lean += (ahead.push - behind.push).times(share * out);
        rate += (ahead.rate + behind.rate).times(2.0 * share);
    }
    let (drag, sliding) = (fluid.drag * area, relative.of_point(arm) - normal * speed);
    let (rolling, gyration) = (relative.angular.dot(normal), spread.trace());
    let rub = skin_drag::rate(fluid.skin, area, sliding.dot(sliding) + rolling * rolling * gyration);
    sum.drag += Spatial::at(arm, -(normal * (drag * push) + sliding * rub));
    sum.drag.angular -= tipped * (drag * lean * swing.safe_inverse()) + normal * (rub * gyration * rolling);
    sum.damping += Sym6::at(arm, Sym3::about_axis(normal, drag * rate, rub + rub));
    sum.damping.angular += tipping * (drag * rate) + Sym3::outer(normal, (rub + rub) * gyration);

    // Half a radius of fluid moves with an end.
    let (entrained, upward) = (r.times(0.5), normal.dot(up));
    let waves =
        area * radiation::rate(fluid.wave * entrained.sqrt(), tube.surface.depth_at(arm) / entrained, upward);
    let bobbing = Spatial::new(up * upward, direction.angular.across(up));
    let tilting = tipping.across(up) * waves;
    sum.drag += bobbing * -(waves * radiation::speed(bobbing.dot(relative), speed));
    sum.drag.angular -= tilting.apply(relative.angular);
    sum.damping += Sym6::outer(bobbing, waves);
    sum.damping.angular += tilting;
    if F::any(fluid.added.abs().is_positive()) {
        let mass = added_mass::on(fluid.added, area, entrained);
        sum.added += Sym6::outer(direction, mass);
        sum.added.angular += tipping * mass;
    }
}
