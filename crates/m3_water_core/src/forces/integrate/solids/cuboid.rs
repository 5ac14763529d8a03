//! A box. The wet area and centre of each face are exact, and so are the volume and its centre.

use super::{Side, Size, Solid};
use crate::{
    base::math::{GAUSS, Real, Spatial, Sym3, Sym6, V3, v3},
    forces::{
        loads::{Displaced, Fluid, Plane, Resistance, Waterplane},
        terms::{added_mass, pressure_drag, radiation, skin_drag},
    },
    hull::entrained::entrained_depths,
};

/// How a face is cut, in coordinates from -1 to 1 along the two axes after its own.
#[derive(Clone, Copy)]
struct Face<F> {
    wet: F,
    dry: F,
    /// The wet share times its centre. The dry part's is the opposite.
    moment: [F; 2],
}

pub struct Cuboid<F> {
    size: Size<F>,
    surface: Plane<F>,
    /// The depth of the centre, and how far the surface's normal rises over each half extent.
    depth: F,
    rise: V3<F>,
    /// By axis: the negative face, then the positive.
    faces: [[Face<F>; 2]; 3],
}

impl<F: Real> Solid<F> for Cuboid<F> {
    #[inline(always)]
    fn cut(size: &Size<F>, surface: Plane<F>) -> Self {
        let (depth, rise) = (surface.depth_at(size.center), surface.normal.scaled(size.half));
        let faces = [
            cut_faces(depth, rise.x, [rise.y, rise.z]),
            cut_faces(depth, rise.y, [rise.z, rise.x]),
            cut_faces(depth, rise.z, [rise.x, rise.y]),
        ];
        Self { size: *size, surface, depth, rise, faces }
    }

    /// Cones from a point of the surface to each wet face, in a cube from -1 to 1, where a thin plate keeps
    /// its precision.
    #[inline(always)]
    fn displaced(&self) -> Displaced<F> {
        let (half, zero) = (self.size.half, self.depth.splat(0.0));
        let reach = self.rise.x.abs() + self.rise.y.abs() + self.rise.z.abs();
        let is_cut = self.depth.abs().lt(reach);
        let apex = self.rise * (self.depth * self.rise.dot(self.rise).safe_inverse()).only(is_cut);
        let mut cones = Cones { volume: zero, moment: V3::all(zero), area: zero, area_moment: V3::all(zero) };
        self.add_cones::<0>(apex, &mut cones);
        self.add_cones::<1>(apex, &mut cones);
        self.add_cones::<2>(apex, &mut cones);

        let scale = (half.x * half.y * half.z).times(4.0 / 3.0);
        let volume = cones.volume.positive_part() * scale;
        let offset = (apex * cones.volume.times(0.25) + cones.moment.times(0.75)).scaled(half) * scale;
        Displaced {
            volume,
            moment: offset + self.size.center * volume,
            depth: self.depth + reach,
            waterplane: self.waterplane(cones.area.positive_part().only(is_cut), cones.area_moment),
        }
    }

    #[inline(always)]
    fn resist(&self, side: Side, fluid: &Fluid<F>, motion: Spatial<F>, sum: &mut Resistance<F>) {
        let zero = self.depth.splat(0.0);
        let relative = Spatial::new(motion.linear - fluid.flow, motion.angular);
        let mut pass = Pass {
            side,
            fluid,
            relative,
            heave: relative.linear.dot(self.surface.normal),
            tilting: relative.angular.across(self.surface.normal),
            entrained: entrained_depths(self.size.half.times(2.0)),
            has_added_mass: F::any(fluid.added.abs().is_positive()),
            heave_force: zero,
            heave_rate: zero,
            heave_with_spin: V3::all(zero),
            wave_torque: V3::all(zero),
            wave_turning: Sym3::diagonal(V3::all(zero)),
        };
        self.resist_axis::<0>(&mut pass, sum);
        self.resist_axis::<1>(&mut pass, sum);
        self.resist_axis::<2>(&mut pass, sum);
        if side == Side::Under {
            let up = self.surface.normal;
            sum.drag += Spatial::new(up * pass.heave_force, pass.wave_torque.across(up));
            sum.damping.angular += pass.wave_turning.across(up);
            sum.add_heave_damping(up, pass.heave_rate, pass.heave_with_spin.across(up));
        }
    }
}

/// The two faces square to one axis. The smaller part of a cut square is a trapezoid on one of its corners.
#[inline(always)]
fn cut_faces<F: Real>(depth: F, own_rise: F, rise: [F; 2]) -> [Face<F>; 2] {
    let (one, least) = (depth.splat(1.0), depth.splat(1e-15));
    let (p, q) = (rise[0].abs(), rise[1].abs());
    let first_is_steeper = q.lt(p);
    let (steep, gentle) = (p.at_least(q).at_least(least), p.at_most(q).at_least(least));
    let (over_steep, over_gentle) = (steep.inverse(), gentle.inverse());
    let downhill = [F::select(rise[0].is_positive(), -one, one), F::select(rise[1].is_positive(), -one, one)];
    let mut faces = [Face { wet: one, dry: one, moment: [one; 2] }; 2];
    for (face, depth) in faces.iter_mut().zip([depth + own_rise, depth - own_rise]) {
        let corner = (p + q - depth.abs()).positive_part();
        let width = (corner * over_gentle).at_most(one + one);
        let (tall, short) = (corner * over_steep, (corner - gentle - gentle).positive_part() * over_steep);
        let share = (width * (tall + short)).times(1.0 / 8.0);
        let along_steep = share - (width * (tall * (tall + short) + short * short)).times(1.0 / 24.0);
        let along_gentle = share - (width * width * (tall + short + short)).times(1.0 / 24.0);
        *face = Face {
            wet: F::select(depth.is_positive(), one - share, share),
            dry: F::select(depth.is_positive(), share, one - share),
            moment: [
                downhill[0] * F::select(first_is_steeper, along_steep, along_gentle),
                downhill[1] * F::select(first_is_steeper, along_gentle, along_steep),
            ],
        };
    }
    faces
}

/// Sums over the wet faces: their cones, and their shadows on the surface.
struct Cones<F> {
    volume: F,
    moment: V3<F>,
    area: F,
    area_moment: V3<F>,
}

/// One fluid's pass over the faces.
struct Pass<'a, F> {
    side: Side,
    fluid: &'a Fluid<F>,
    relative: Spatial<F>,
    heave: F,
    /// The spin without its yaw.
    tilting: V3<F>,
    entrained: V3<F>,
    has_added_mass: bool,
    heave_force: F,
    heave_rate: F,
    heave_with_spin: V3<F>,
    wave_torque: V3<F>,
    wave_turning: Sym3<F>,
}

/// The part of a face in one fluid, as a rectangle of the same area and centre.
struct Panel<F> {
    outward: F,
    area: F,
    arm: V3<F>,
    /// From the centre to the four points that stand for it, along the two axes after its own.
    spread: [F; 2],
}

impl<F: Real> Cuboid<F> {
    #[inline(always)]
    fn add_cones<const A: usize>(&self, apex: V3<F>, sum: &mut Cones<F>) {
        let (b, c) = ((A + 1) % 3, (A + 2) % 3);
        let [low, high] = self.faces[A];
        let (to_low, to_high) = (apex[A].plus(1.0), (-apex[A]).plus(1.0));
        sum.volume += low.wet * to_low + high.wet * to_high;
        sum.moment[A] += high.wet * to_high - low.wet * to_low;
        sum.moment[b] += low.moment[0] * to_low + high.moment[0] * to_high;
        sum.moment[c] += low.moment[1] * to_low + high.moment[1] * to_high;

        let shadow = (self.surface.normal[A] * self.size.half[b] * self.size.half[c]).times(4.0);
        sum.area += shadow * (low.wet - high.wet);
        sum.area_moment[A] -= shadow * (low.wet + high.wet);
        sum.area_moment[b] += shadow * (low.moment[0] - high.moment[0]);
        sum.area_moment[c] += shadow * (low.moment[1] - high.moment[1]);
    }

    /// The area and centre are exact. The spread is exact for a level box, and errs on the stiff, safe side.
    #[inline(always)]
    fn waterplane(&self, area: F, area_moment: V3<F>) -> Waterplane<F> {
        let (half, up) = (self.size.half, self.surface.normal);
        let shadow = area_moment.scaled(half) * area.safe_inverse().only(area.is_positive());
        let mut center = shadow + up * (self.depth - up.dot(shadow));
        for axis in 0..3 {
            center[axis] = center[axis].at_least(-half[axis]).at_most(half[axis]);
        }
        let (room, tilt) = (half - center.abs(), up.scaled(up));
        let stretch = tilt.x.at_least(tilt.y).at_least(tilt.z).times(3.0).inverse();
        Waterplane {
            area,
            center: center + self.size.center,
            spread: Sym3::diagonal(room.scaled(room) * stretch),
        }
    }

    #[inline(always)]
    fn resist_axis<const A: usize>(&self, pass: &mut Pass<'_, F>, sum: &mut Resistance<F>) {
        let entrained = pass.entrained[A];
        let (wave_root, over_entrained) = (pass.fluid.wave * entrained.sqrt(), entrained.safe_inverse());
        for end in 0..2 {
            let panel = self.panel::<A>(pass.side, end);
            if !F::any(panel.area.is_positive()) {
                continue;
            }
            let velocity = pass.relative.of_point(panel.arm);
            panel.press::<A>(pass, velocity[A], sum);
            panel.rub::<A>(pass, velocity, sum);
            if pass.side == Side::Under {
                let (upward, depth) = (self.surface.normal[A], self.surface.depth_at(panel.arm));
                let rate = radiation::rate(wave_root, depth * over_entrained, upward);
                panel.make_waves::<A>(pass, upward, velocity[A], rate);
            }
            if pass.has_added_mass {
                panel.spread_over::<A>(
                    added_mass::on(pass.fluid.added, panel.area, entrained),
                    &mut sum.added,
                );
            }
        }
    }

    #[inline(always)]
    fn panel<const A: usize>(&self, side: Side, end: usize) -> Panel<F> {
        let (b, c) = ((A + 1) % 3, (A + 2) % 3);
        let (face, half) = (self.faces[A][end], self.size.half);
        let outward = self.depth.splat(if end == 0 { -1.0 } else { 1.0 });
        let share = if side == Side::Under { face.wet } else { face.dry };
        let toward = if side == Side::Under { share.safe_inverse() } else { -share.safe_inverse() };
        let offset = [face.moment[0] * toward * half[b], face.moment[1] * toward * half[c]];
        let mut arm = self.size.center;
        arm[A] += outward * half[A];
        arm[b] += offset[0];
        arm[c] += offset[1];
        let spread = [(half[b] - offset[0].abs()).times(GAUSS), (half[c] - offset[1].abs()).times(GAUSS)];
        Panel { outward, area: (share * half[b] * half[c]).times(4.0), arm, spread }
    }
}

impl<F: Real> Panel<F> {
    /// Pressure drag at the four points.
    #[inline(always)]
    fn press<const A: usize>(&self, pass: &Pass<'_, F>, speed: F, sum: &mut Resistance<F>) {
        let (b, c) = ((A + 1) % 3, (A + 2) % 3);
        let (spin, [along_b, along_c]) = (pass.relative.angular * self.outward, self.spread);
        let (middle, by_b, by_c) = (speed * self.outward, -spin[c] * along_b, spin[b] * along_c);
        let (ahead, behind) = (middle + by_b, middle - by_b);
        let [pp, pm] = [pressure_drag::on(ahead + by_c), pressure_drag::on(ahead - by_c)];
        let [mp, mm] = [pressure_drag::on(behind + by_c), pressure_drag::on(behind - by_c)];

        let weight = (pass.fluid.drag * self.area).times(0.25);
        let push = -weight * self.outward;
        let squares = [pp.push, pm.push, mp.push, mm.push];
        let [pp, pm, mp, mm] = [pp.rate, pm.rate, mp.rate, mm.rate];
        let [total, toward_b, toward_c] = corner_sums(squares);
        let force = push * total;
        sum.drag.linear[A] += force;
        sum.drag.angular[b] += force * self.arm[c] + push * toward_c * along_c;
        sum.drag.angular[c] -= force * self.arm[b] + push * toward_b * along_b;

        let weight = weight + weight;
        let [total, toward_b, toward_c] = corner_sums([pp, pm, mp, mm]);
        let (rate, lean_b, lean_c) =
            (weight * total, weight * toward_b * along_b, weight * toward_c * along_c);
        self.spread_over::<A>(rate, &mut sum.damping);
        let damping = &mut sum.damping;
        damping.coupling.0[b][A] += lean_c;
        damping.coupling.0[c][A] -= lean_b;
        damping.angular.diagonal[b] += (lean_c + lean_c) * self.arm[c];
        damping.angular.diagonal[c] += (lean_b + lean_b) * self.arm[b];
        let twist = weight * ((pp + mm) - (pm + mp)) * along_b * along_c;
        damping.angular.off[A] -= lean_b * self.arm[c] + lean_c * self.arm[b] + twist;
    }

    /// Skin drag at the panel's root mean square speed. Its matrix keeps only the diagonal.
    #[inline(always)]
    fn rub<const A: usize>(&self, pass: &Pass<'_, F>, velocity: V3<F>, sum: &mut Resistance<F>) {
        let (b, c) = ((A + 1) % 3, (A + 2) % 3);
        let (spin, gyration) =
            (pass.relative.angular[A], self.spread[0] * self.spread[0] + self.spread[1] * self.spread[1]);
        let sliding = velocity[b] * velocity[b] + velocity[c] * velocity[c] + spin * spin * gyration;
        let rate = skin_drag::rate(pass.fluid.skin, self.area, sliding);
        let (along_b, along_c, r) = (rate * velocity[b], rate * velocity[c], self.arm);
        sum.drag.linear[b] -= along_b;
        sum.drag.linear[c] -= along_c;
        sum.drag.angular[A] -= r[b] * along_c - r[c] * along_b + rate * gyration * spin;
        sum.drag.angular[b] += r[A] * along_c;
        sum.drag.angular[c] -= r[A] * along_b;

        let (rate, damping) = (rate + rate, &mut sum.damping);
        damping.linear.diagonal[b] += rate;
        damping.linear.diagonal[c] += rate;
        damping.angular.diagonal[A] += rate * (r[b] * r[b] + r[c] * r[c] + gyration);
        damping.angular.diagonal[b] += rate * r[A] * r[A];
        damping.angular.diagonal[c] += rate * r[A] * r[A];
    }

    #[inline(always)]
    fn make_waves<const A: usize>(&self, pass: &mut Pass<'_, F>, upward: F, speed: F, rate: F) {
        let (b, c) = ((A + 1) % 3, (A + 2) % 3);
        let (rate, spin, r) = (rate * self.area, pass.tilting, self.arm);
        let force = -rate * radiation::speed(upward * pass.heave + spin[b] * r[c] - spin[c] * r[b], speed);
        pass.heave_force += force * upward;
        pass.wave_torque[b] += force * r[c] - rate * self.spread[1] * self.spread[1] * spin[b];
        pass.wave_torque[c] -= force * r[b] + rate * self.spread[0] * self.spread[0] * spin[c];

        pass.heave_rate += rate * upward * upward;
        pass.heave_with_spin[b] += rate * upward * r[c];
        pass.heave_with_spin[c] -= rate * upward * r[b];
        self.spread_turning::<A>(rate, &mut pass.wave_turning);
    }

    /// Adds `J J'` for a `total` that acts along the normal, evenly over the panel.
    #[inline(always)]
    fn spread_over<const A: usize>(&self, total: F, matrix: &mut Sym6<F>) {
        let (b, c) = ((A + 1) % 3, (A + 2) % 3);
        matrix.linear.diagonal[A] += total;
        matrix.coupling.0[b][A] += total * self.arm[c];
        matrix.coupling.0[c][A] -= total * self.arm[b];
        self.spread_turning::<A>(total, &mut matrix.angular);
    }

    #[inline(always)]
    fn spread_turning<const A: usize>(&self, total: F, matrix: &mut Sym3<F>) {
        let (b, c, r) = ((A + 1) % 3, (A + 2) % 3, self.arm);
        matrix.diagonal[b] += total * (r[c] * r[c] + self.spread[1] * self.spread[1]);
        matrix.diagonal[c] += total * (r[b] * r[b] + self.spread[0] * self.spread[0]);
        matrix.off[A] -= total * (r[b] * r[c]);
    }
}

/// Of values at the corners ++, +-, -+ and --: their sum, and their sums signed by each coordinate.
#[inline(always)]
fn corner_sums<F: Real>([pp, pm, mp, mm]: [F; 4]) -> [F; 3] {
    let sums = v3(pp + pm, mp + mm, (pp - pm) + (mp - mm));
    [sums.x + sums.y, sums.x - sums.y, sums.z]
}
