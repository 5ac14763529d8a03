//! The sum of a water's rings at one point, or their mean over one body.

use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};

use super::Wakes;
use crate::{
    base::{
        algebra::{Matrix3, Spatial, Sym3},
        lane_math::decay,
        lanes::{Lanes, Real},
        rows::Rows,
        simd::{self, Kernel},
        vector::V3,
    },
    medium::{Column, Medium, WaterPlane, frame::Frame, shallows::BREAKING, site::Basin, water::Water},
};

/// A body feels no wake that is lower than this share of its radius of gyration, and all of one that is twice as high. So
/// it sleeps until a wake is upon it, and again soon after.
const FELT: f32 = 0.005;
/// The least and the most that that may come to, m.
const FELT_HEIGHTS: [f32; 2] = [3e-4, 4e-3];

/// Wakes as they are about one point, in the world's axes.
#[derive(Clone, Copy, Debug)]
pub struct Ripple {
    pub(in crate::medium) height: f32,
    /// Minus the gradient of the height.
    pub(in crate::medium) fall: Vec3,
    /// The rest is at the depth `under`. `lean` is minus the gradient of the head.
    under: f32,
    head: f32,
    pub(in crate::medium) lean: Vec3,
    pub(in crate::medium) flow: Vec3,
    /// The gradient of the upward flow.
    shear: Vec3,
    /// How fast the level part of `lean` grows upward.
    bend: Vec3,
    /// How fast the surface goes up.
    rise: f32,
    up: Vec3,
    /// The amplitude of the head.
    pub(super) amplitude: f32,
    /// The torque of the uneven pressure on a body, over the weight that it displaces.
    torque: Vec3,
}

/// Who asks, in the water's frame.
#[derive(Clone, Copy)]
pub(super) struct Gauge {
    pub place: DVec2,
    pub time: f64,
    /// The covariance of its plan: xx, xz and zz.
    pub spread: [f32; 3],
    pub under: f32,
    /// Whose rings it leaves out, or 0.
    pub trail: u32,
}

const SUMS: usize = 16;

struct Sum<'a> {
    wakes: &'a Wakes,
    gauge: &'a Gauge,
    gravity: f32,
    sums: &'a mut Option<Rows<SUMS>>,
}

impl Kernel for Sum<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        let Self { wakes, gauge, gravity, sums } = self;
        let blur = [zero.splat(gauge.spread[0]), zero.splat(gauge.spread[1]), zero.splat(gauge.spread[2])];
        let is_now = gauge.time == wakes.now;
        wakes.search(
            gauge.place,
            0.0,
            gauge.time,
            #[inline(always)]
            |train| {
                if gauge.trail != 0 && gauge.trail == train.origin.trail {
                    return false;
                }
                let (place, age) = train.origin.seen(gauge.place, gauge.time);
                let point = [zero.splat(place.x), zero.splat(place.y)];
                for at in (0..train.count).step_by(F::WIDTH) {
                    // This reads only the discs.
                    if is_now && !F::any(train.fronts(zero, at).holds(point).1) {
                        continue;
                    }
                    // Not for each wave, where the call would spill every vector.
                    let sums = sums.get_or_insert_default();
                    let fronts =
                        if is_now { train.fronts(zero, at) } else { train.fronts_at(zero.splat(age), at) };
                    fronts.wavelets(
                        point,
                        blur,
                        gravity,
                        #[inline(always)]
                        |wave| {
                            let fade = decay(wave.wavenumber.times(gauge.under));
                            let (head, rise) = (fade * wave.height, wave.rise);
                            let (speed, frequency) = (fade * wave.speed, fade * wave.frequency);
                            let bending = fade * wave.wavenumber;
                            #[rustfmt::skip]
                            sums.add(at, [
                                wave.height, rise, head, fade * wave.quadrature,
                                wave.fall[0], wave.fall[1],
                                fade * wave.fall[0], -(wave.wavenumber * head), fade * wave.fall[1],
                                speed * wave.swirl[0], fade * rise, speed * wave.swirl[1],
                                frequency * wave.swirl[0], frequency * wave.swirl[1],
                                bending * wave.fall[0], bending * wave.fall[1],
                            ]);
                        },
                    );
                }
                false
            },
        );
    }
}

impl Wakes {
    /// `None` where there are no rings, or there is no gravity.
    #[inline(never)]
    pub(super) fn ripple(&self, gauge: &Gauge, frame: &Frame, gravity: f32) -> Option<Ripple> {
        let mut sums = None;
        if gravity > 1e-6 {
            simd::run(Sum { wakes: self, gauge, gravity, sums: &mut sums });
        }
        // The sign of a zero would depend on which lanes were passed over.
        let [height, rise, head, quadrature, rest @ ..] = sums.as_ref()?.totals().map(|sum| sum + 0.0);
        let axes = frame.axes.as_mat3();
        let level = |at: usize| axes.x_axis * rest[at] + axes.z_axis * rest[at + 1];
        let whole = |at: usize| axes * Vec3::from_slice(&rest[at..]);
        Some(Ripple {
            height,
            fall: level(0),
            under: gauge.under,
            head,
            lean: whole(2),
            flow: whole(5),
            shear: level(8),
            bend: level(10),
            rise,
            up: axes.y_axis,
            torque: Vec3::ZERO,
            amplitude: (head * head + quadrature * quadrature).sqrt(),
        })
    }
}

impl Ripple {
    fn scaled(self, share: f32) -> Self {
        let [height, head, rise] = [self.height, self.head, self.rise].map(|size| size * share);
        let [fall, lean, flow, shear, bend] =
            [self.fall, self.lean, self.flow, self.shear, self.bend].map(|way| way * share);
        Self { height, head, rise, fall, lean, flow, shear, bend, ..self }
    }

    /// No higher than the depth at a point allows.
    fn over_bed(self, water: &Water, point: DVec3) -> Self {
        match water.share_of_wake(self.height, || water.frame.local(point).xz()) {
            1.0 => self,
            share => self.scaled(share),
        }
    }

    #[inline(never)]
    pub(in crate::medium) fn added_to(&self, mut plane: WaterPlane<f32>) -> WaterPlane<f32> {
        let surface = self.flow.reject_from_normalized(self.up) + self.up * self.rise;
        plane.depth += self.height;
        plane.fall += self.fall.into();
        plane.flow += self.flow.into();
        plane.lean += Spatial::new(self.lean.into(), self.torque.into());
        plane.add_shear(self.shear.into(), self.up.into());
        plane.surface_motion += Spatial::new(surface.into(), self.shear.cross(self.up).into());
        plane
    }

    /// It is linear over the body. `offsets` are from the point that it was found at.
    #[inline(always)]
    pub(in crate::medium) fn add_to_columns<F: Lanes>(&self, offsets: V3<F>, columns: &mut Column<F>) {
        let like = offsets.x;
        let (level, upward) = (self.lean.reject_from_normalized(self.up), self.lean.dot(self.up));
        let (above, bent) = ((-columns.depth).plus(self.under), offsets.dot(V3::splat(like, self.bend)));
        columns.head += (-offsets.dot(V3::splat(like, level)) - above * bent.plus(upward)).plus(self.head);
        columns.depth += (-offsets.dot(V3::splat(like, self.fall))).plus(self.height);
        columns.velocity +=
            V3::splat(like, self.flow) + V3::splat(like, self.up) * offsets.dot(V3::splat(like, self.shear));
    }
}

/// Of a body's `spread`: the xx, xz and zz in a frame, and half the height of a box that has its yy.
pub(super) fn plan_of(spread: &Sym3<f32>, frame: &Frame) -> ([f32; 3], f32) {
    let local = spread.in_axes(&Matrix3::splat(0.0, frame.axes.as_mat3().transpose()));
    ([local.diagonal.x, local.off.y, local.diagonal.z], (3.0 * local.diagonal.y.max(0.0)).sqrt())
}

impl Medium {
    /// At a point that has this depth.
    #[inline]
    pub(in crate::medium) fn ripple_at(
        &self,
        basin: Basin<'_>,
        point: DVec3,
        depth: f32,
        time: f64,
    ) -> Option<Ripple> {
        let Basin::Water(water) = basin else { return None };
        let wakes = water.rings()?;
        let gauge = Gauge {
            place: water.place_of(point, time),
            time,
            spread: [0.0; 3],
            under: depth.max(0.0),
            trail: 0,
        };
        Some(wakes.ripple(&gauge, &water.frame, self.gravity_strength() as f32)?.over_bed(water, point))
    }

    /// On a body whose middle has this depth, and which leaves out its own `trail`.
    #[inline(never)]
    pub(in crate::medium) fn ripple_on(
        &self,
        basin: Basin<'_>,
        center: DVec3,
        spread: &Sym3<f32>,
        depth: f32,
        trail: u32,
    ) -> Option<Ripple> {
        let Basin::Water(water) = basin else { return None };
        let (plan, half_height) = plan_of(spread, &water.frame);
        let wet_height = (depth + half_height).held(0.0, 2.0 * half_height);
        let (place, under) = (water.place_of(center, self.time), depth.max(0.5 * wet_height));
        let gauge = Gauge { place, time: self.time, spread: plan, under, trail };
        let ripple = water.rings()?.ripple(&gauge, &water.frame, self.gravity_strength() as f32)?;
        let felt = (FELT * (plan[0] + plan[2]).sqrt()).held(FELT_HEIGHTS[0], FELT_HEIGHTS[1]);
        (ripple.amplitude > felt).then(|| {
            let ripple = ripple.scaled((ripple.amplitude / felt - 1.0).min(1.0)).over_bed(water, center);
            // The mean of r x (the lean at r) over the wet part, taken as a box of the same spread.
            let Ripple { bend, up, .. } = ripple;
            let along = Vec3::from(spread.apply(bend.into())).reject_from_normalized(up);
            Ripple { torque: (along - bend * (wet_height * wet_height / 12.0)).cross(up), ..ripple }
        })
    }
}

impl Water {
    /// What is left of a wake of this height at a place in its frame. Like any wave, it breaks in shallows.
    #[inline]
    pub(super) fn share_of_wake(&self, height: f32, place: impl FnOnce() -> DVec2) -> f32 {
        let shallowest = self.bed.seabed.as_ref().map_or(f32::MAX, |seabed| seabed.range[0] + self.bed.tide);
        if height.abs() <= BREAKING * shallowest.at_most(self.bed.floor) {
            return 1.0;
        }
        (BREAKING * self.bed.depth_at(place()) / height.abs()).held(0.0, 1.0)
    }
}
