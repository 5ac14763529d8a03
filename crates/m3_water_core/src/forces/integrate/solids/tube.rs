//! The straight part of a capsule or a cylinder, as discs along its axis. Those that the surface cuts are summed at
//! Gauss points, and the rest exactly.

use std::f32::consts::PI;

use super::{Side, Size, gauss::TWO};
use crate::{
    base::math::{Real, Spatial, Sym3, Sym6, V3},
    forces::{
        loads::{Displaced, Fluid, Plane, Resistance, Waterplane},
        terms::{radiation, skin_drag},
    },
};

/// Lengths are in radii, and places along the axis are from the centre.
#[derive(Clone, Copy)]
pub struct Tube<F> {
    pub size: Size<F>,
    pub surface: Plane<F>,
    /// Of the centre.
    pub depth: F,
    pub half_length: F,
    /// Unit vectors: along the axis toward the higher end, and square to it toward the surface.
    pub axis: V3<F>,
    pub upward: V3<F>,
    /// The parts of the surface's normal along those two.
    pub rise: F,
    pub lean: F,
    /// `lean`, which is kept off 0, as it truly is.
    pub sine: F,
    /// It is under up to the first place, and dry from the second.
    pub cut: [F; 2],
}

/// Integrals over discs: of the wet area, its moments along the axis and upward, and of the waterplane, with its
/// moments along the axis.
pub struct Discs<F> {
    pub volume: F,
    pub along: F,
    pub upward: F,
    pub plane: [F; 3],
}

/// A disc of radius 1, wet up to `line` above its middle.
#[derive(Clone, Copy)]
pub struct Chord<F> {
    pub line: F,
    pub half_width: F,
    pub area: F,
}

impl<F: Real> Chord<F> {
    /// A segment of height y has the area `y^1.5` times a series in y, so a thin one keeps its precision.
    #[inline(always)]
    pub fn new(line: F) -> Self {
        let line = line.held(-1.0, 1.0);
        let y = (-line.abs()).plus(1.0);
        let series =
            (((y.times(-0.001_810_3).plus(-0.004_910_5)) * y).plus(-0.025_253_8) * y).plus(-0.282_842_7) * y;
        let smaller = y * y.sqrt() * series.plus(1.885_618_1);
        let area = F::select(line.is_positive(), (-smaller).plus(PI), smaller);
        Self { line, half_width: (y * (-y).plus(2.0)).sqrt(), area }
    }
}

impl<F: Real> Tube<F> {
    #[inline(always)]
    pub fn cut(size: &Size<F>, surface: Plane<F>) -> Self {
        let (over_radius, length) = (size.radius.inverse(), size.half.length());
        let axis = size.half * length.safe_inverse();
        let axis = V3::select(axis.dot(surface.normal).is_positive(), axis, -axis);
        let rise = axis.dot(surface.normal);
        let sideways = surface.normal - axis * rise;
        // An upright tube is given a slight lean, so that its waterplane lies in some discs.
        let sine = sideways.length();
        let lean = sine.at_least(rise.splat(1e-3));
        let (depth, half_length) = (surface.depth_at(size.center) * over_radius, length * over_radius);
        let over_rise = rise.at_least(rise.splat(1e-12)).inverse();
        let cut = [
            within((depth - lean) * over_rise, half_length),
            within((depth + lean) * over_rise, half_length),
        ];
        Self {
            size: *size,
            surface,
            depth,
            half_length,
            axis,
            upward: sideways * lean.inverse(),
            rise,
            lean,
            sine,
            cut,
        }
    }

    /// The same tube, with what is on `side` of the surface as its wet part.
    #[inline(always)]
    pub fn in_fluid_on(&self, side: Side) -> Self {
        let upside_down = Plane { normal: -self.surface.normal, depth: -self.surface.depth };
        if side == Side::Under { *self } else { Self::cut(&self.size, upside_down) }
    }

    /// How far above its middle the surface cuts the disc at a place, which may be beyond its rim.
    #[inline(always)]
    pub fn line_at(&self, place: F) -> F {
        (self.depth - self.rise * place) / self.lean
    }

    /// Those that are wholly under.
    #[inline(always)]
    pub fn whole_discs(&self) -> Discs<F> {
        let (h, zero) = (self.half_length, self.depth.splat(0.0));
        let volume = (self.cut[0] + h).times(PI);
        Discs { volume, along: volume * (self.cut[0] - h).times(0.5), upward: zero, plane: [zero; 3] }
    }

    #[inline(always)]
    pub fn waterplane_area(&self, sum: &Discs<F>) -> F {
        let r = self.size.radius;
        sum.plane[0] * (r + r) * r / self.lean
    }

    /// The lowest point is `drop` radii under the lower end of the axis.
    #[inline(always)]
    pub fn displaced(&self, sum: &Discs<F>, drop: F, waterplane: Waterplane<F>) -> Displaced<F> {
        let r = self.size.radius;
        let (cube, offset) = (r * r * r, (self.axis * sum.along + self.upward * sum.upward) * r);
        Displaced {
            volume: sum.volume * cube,
            moment: (self.size.center * sum.volume + offset) * cube,
            depth: (self.depth + self.rise * self.half_length + drop) * r,
            waterplane,
        }
    }
}

#[inline(always)]
fn within<F: Real>(place: F, limit: F) -> F {
    place.at_least(-limit).at_most(limit)
}

/// A Gauss point between two places, and the length that it stands for.
#[inline(always)]
pub fn station<F: Real>(from: F, to: F, place: f32, weight: f32) -> (F, F) {
    (from + (to - from).times(place), (to - from).times(weight))
}

/// A rate along the axis: its total, and its first and second moments.
#[derive(Clone, Copy)]
struct Along<F>([F; 3]);

impl<F: Real> Along<F> {
    #[inline(always)]
    fn add(&mut self, rate: F, at: F) {
        self.0[0] += rate;
        self.0[1] += rate * at;
        self.0[2] += rate * at * at;
    }

    /// What it does to the body, where each unit of it is `tensor`.
    #[inline(always)]
    fn matrix(self, tube: &Tube<F>, tensor: Sym3<F>) -> Sym6<F> {
        let (step, middle) = (tube.axis * tube.size.radius, self.0[1] * self.0[0].abs().safe_inverse());
        let middle = F::select(self.0[0].is_positive(), middle, -middle);
        let mut matrix = Sym6::at(tube.size.center + step * middle, tensor * self.0[0]);
        matrix.angular += tensor.turned_by(step) * (self.0[2] - middle * self.0[1]);
        matrix
    }
}

/// Sums over the wall.
struct Strips<F> {
    /// For wave damping, in radii.
    entrained: F,
    /// The force, and the force times its place.
    force: [V3<F>; 2],
    rubbing: F,
    across: Along<F>,
    waves: Along<F>,
    wet: Along<F>,
}

impl<F: Real> Tube<F> {
    #[inline(always)]
    pub fn add_disc(&self, at: F, radius: F, length: F, sum: &mut Discs<F>) -> Chord<F> {
        let chord = Chord::new((self.depth - self.rise * at) * (self.lean * radius).safe_inverse());
        let (volume, width) = (chord.area * radius * radius * length, chord.half_width * radius);
        let plane = width * length;
        sum.volume += volume;
        sum.along += volume * at;
        sum.upward -= (plane * width * width).times(2.0 / 3.0);
        sum.plane = [sum.plane[0] + plane, sum.plane[1] + plane * at, sum.plane[2] + plane * at * at];
        chord
    }

    /// On the wet part of the wall. `entrained` is the depth of fluid that moves with it, in radii: for wave damping,
    /// and for added mass.
    #[inline(always)]
    pub fn resist(&self, fluid: &Fluid<F>, motion: Spatial<F>, entrained: [F; 2], sum: &mut Resistance<F>) {
        if !F::any((self.cut[1] + self.half_length).is_positive()) {
            return;
        }
        let (zero, r, up) = (self.depth.splat(0.0), self.size.radius, self.surface.normal);
        let none = Along([zero; 3]);
        let mut strips = Strips {
            entrained: entrained[0],
            force: [V3::all(zero); 2],
            rubbing: zero,
            across: none,
            waves: none,
            wet: none,
        };
        let relative = Spatial::new(motion.of_point(self.size.center) - fluid.flow, motion.angular);
        if F::any((self.cut[0] + self.half_length).is_positive()) {
            for (place, weight) in TWO {
                let whole = Chord { line: zero.splat(1.0), half_width: zero, area: zero.splat(PI) };
                self.add_strip(
                    station(-self.half_length, self.cut[0], place, weight),
                    whole,
                    fluid,
                    relative,
                    &mut strips,
                );
            }
        }
        for (place, weight) in TWO {
            let station = station(self.cut[0], self.cut[1], place, weight);
            self.add_strip(station, Chord::new(self.line_at(station.0)), fluid, relative, &mut strips);
        }

        let spin = self.axis.dot(motion.angular);
        sum.drag += Spatial::at(self.size.center, strips.force[0]);
        sum.drag.angular +=
            self.axis.cross(strips.force[1]) * r - self.axis * (strips.rubbing * r * r * spin);
        let transverse = Sym3::about_axis(self.axis, zero, zero.splat(1.0));
        sum.damping += strips.across.matrix(self, transverse)
            + strips.waves.matrix(self, Sym3::outer(up, zero.splat(1.0)));
        let rubbing = Sym3::outer(self.axis, strips.rubbing + strips.rubbing);
        sum.damping.linear += rubbing;
        sum.damping.angular += rubbing * (r * r);
        if F::any(fluid.added.abs().is_positive()) {
            sum.added += strips.wet.matrix(self, transverse * (fluid.added * entrained[1] * r * r * r));
        }
    }

    #[inline(always)]
    fn add_strip(
        &self,
        (at, length): (F, F),
        chord: Chord<F>,
        fluid: &Fluid<F>,
        relative: Spatial<F>,
        sum: &mut Strips<F>,
    ) {
        let (r, up) = (self.size.radius, self.surface.normal);
        let (velocity, area) = (relative.of_point(self.axis * (at * r)), length * r * r);
        let along = velocity.dot(self.axis);
        let across = velocity - self.axis * along;
        let (speed, rolling) = (across.length(), relative.angular.dot(self.axis) * r);
        let [ahead, aside] = self.pressure_on(chord, across * speed.safe_inverse());
        let press = fluid.drag * area * speed;
        let sliding = along * along + rolling * rolling + speed * speed.times(0.5);
        let rub = skin_drag::rate(fluid.skin, area * (chord.area + chord.area), sliding);
        let wave = self.wave_damping(at, chord, fluid.wave, sum.entrained) * area;

        let resisting = press * ahead + rub.times(0.5);
        let force = -(across * resisting
            + self.axis.cross(across) * (press * aside)
            + self.axis * (rub * along)
            + up * (wave * velocity.dot(up)));
        sum.force = [sum.force[0] + force, sum.force[1] + force * at];
        sum.rubbing += rub;
        sum.across.add(resisting + resisting, at);
        sum.waves.add(wave, at);
        sum.wet.add(chord.area * length, at);
    }

    /// The integral of `(n . heading)^2 n` over the wet arc that meets the flow: along the heading, and along the
    /// axis crossed with it.
    #[inline(always)]
    fn pressure_on(&self, chord: Chord<F>, heading: V3<F>) -> [F; 2] {
        let (rising, sideways) = (heading.dot(self.upward), heading.dot(self.axis.cross(self.upward)));
        let (cosine, sine) = (chord.line * rising, -chord.line * sideways);
        let (turn_cosine, turn_sine) = (chord.half_width * sideways, chord.half_width * rising);
        let start = pressure_up_to(cosine + turn_cosine, sine + turn_sine);
        let end = pressure_up_to(cosine - turn_cosine, sine - turn_sine);
        // Past the trailing point the integral starts again. An arc of over half a turn that does not pass it gives
        // at least 2/3, and a shorter one that does, at most -2/3.
        let (ahead, bar) = (end[0] - start[0], chord.line.splat(0.3));
        let passes_behind = ahead.lt(F::select(chord.line.is_positive(), bar, -bar));
        [(ahead + bar.splat(4.0 / 3.0).only(passes_behind)).positive_part(), end[1] - start[1]]
    }

    /// For each unit of length times radius. `integral (n . up)^4` over an arc about the keel is a series in its
    /// half width.
    #[inline(always)]
    fn wave_damping(&self, at: F, chord: Chord<F>, wave: F, entrained: F) -> F {
        let (w, half_turn) = (chord.half_width * chord.half_width, chord.line.splat(0.375 * PI));
        let arc = chord.half_width * (w * w.times(0.178_1).plus(-1.0)).plus(2.0);
        let (keel, deck) = (
            F::select(chord.line.is_positive(), half_turn, arc),
            (half_turn - arc).only(chord.line.is_positive()),
        );
        let (root, depth, upward) = (
            wave * (self.size.radius * entrained).sqrt(),
            self.depth - self.rise * at,
            self.lean * self.lean,
        );
        let (rim, over) = (self.lean.times(0.9), entrained.inverse());
        keel * radiation::rate(root, (depth + rim) * over, upward)
            + deck.positive_part() * radiation::rate(root, (depth - rim) * over, upward)
    }
}

/// That integral from the trailing point round to the point at this cosine and sine from the heading.
#[inline(always)]
fn pressure_up_to<F: Real>(cosine: F, sine: F) -> [F; 2] {
    let (one, front) = (sine.splat(1.0), cosine.positive_part());
    let sine = F::select(cosine.is_positive(), sine, F::select(sine.is_positive(), one, -one));
    [sine * (sine * sine).times(-1.0 / 3.0).plus(1.0), (front * front * front).times(-1.0 / 3.0)]
}
