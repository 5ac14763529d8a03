//! Waves as a small body feels them: a plane, a flow and a pressure gradient, fitted at its Gauss points.

use glam::{DVec3, Mat3, Vec3, Vec3Swizzles};

use super::{
    Calm, FlatWater, Medium, Reach, WaterRef,
    wave_kernel::{Angle, PerWave, SeaState, height, invert, motion, turns_over},
    waves::Sea,
};
use crate::base::{
    ids::m3WaterId,
    lane_math::GAUSS,
    lanes::{BLOCK, Lanes, Row},
    simd::{self, Kernel},
    vector::V3,
};

pub struct Tangent {
    /// About the centre of the reach.
    pub calm: Calm,
    /// What the waves add to buoyancy, over the weight of the water displaced.
    pub lean: Vec3,
}

/// A box, from the centre of the reach.
#[derive(Clone, Copy)]
pub struct Block {
    pub middle: Vec3,
    /// From the middle to three faces.
    pub arms: Mat3,
}

impl Medium {
    /// For a reach whose setting is `Waves(id)`. `None` unless they move, and are long beside `block`.
    #[inline]
    pub fn tangent(&self, id: m3WaterId, reach: &Reach<'_>, block: Block) -> Option<Tangent> {
        let water = self.waters.pool().find(id)?;
        let (frame, root_gravity) = (&water.frame, self.gravity.as_dvec3().length().sqrt());
        let lengths = Vec3::from([0, 1, 2].map(|axis| block.arms.col(axis).length()));
        if !water.sea.is_long_beside(lengths) || root_gravity == 0.0 {
            return None;
        }
        let (axes, center) = (frame.axes.as_mat3(), frame.local(reach.center));
        let state = SeaState { sea: &water.sea, frame, time: self.time, root_gravity };
        let block = Block { middle: axes.transpose() * block.middle, arms: axes.transpose() * block.arms };
        let fit = Fit { state, center, block, spacing: 2.0 * GAUSS * lengths.max_element() };
        let (FlatWater { normal, depth, flow }, lean) = simd::run(fit);
        let surface =
            FlatWater { normal: axes * normal, depth, flow: axes * flow + Vec3::from(water.spec.flow) };
        let calm = Calm { water: WaterRef::Water(id), surface, density: water.plain_density? };
        Some(Tangent { calm: self.under_cover(calm, reach), lean: axes * lean })
    }
}

impl Sea {
    /// Over a quarter of a wave a fitted plane has its height to 0.2 percent and its slope to 3. The surface must
    /// also sag from it by little beside the block's thickness, and that be enough to take a gradient across.
    fn is_long_beside(&self, arms: Vec3) -> bool {
        let (longest, shortest) = (arms.max_element(), arms.min_element());
        longest <= 1.35 * self.spacing_needed
            && self.curvature * longest * longest <= shortest
            && shortest >= 0.02 * longest.max(0.1)
    }
}

/// Gives the plane and the lean. All is in the water's frame, so up is y.
struct Fit<'a> {
    state: SeaState<'a>,
    center: DVec3,
    block: Block,
    spacing: f32,
}

const POINTS: usize = 8;

/// Of each Gauss point along each arm. Spare lanes repeat the points.
const CORNERS: [Row; 3] = {
    let mut corners = [[0.0; _]; 3];
    let mut i = 0;
    while i < 3 * BLOCK {
        corners[i / BLOCK][i % BLOCK] = if (i % BLOCK) >> (i / BLOCK) & 1 == 0 { -GAUSS } else { GAUSS };
        i += 1;
    }
    corners
};

impl Kernel for Fit<'_> {
    type Output = (FlatWater, Vec3);

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) -> Self::Output {
        let Self { state, center, block, spacing } = self;
        let (mut terms, mut phases, still) = (PerWave::new(), PerWave::new(), -center.y as f32);
        state.waves_at(center.xz(), spacing, &mut terms, &mut phases);
        let (mut angles, mut found, mut depths) =
            (PerWave::new(), PerWave::<[Row; 2]>::new(), Row::default());
        for at in (0..POINTS).step_by(F::WIDTH) {
            let point = block.points(zero, at);
            angles.clear();
            for (term, phase) in terms.iter().zip(&phases) {
                angles.push(Angle {
                    at_rest: turns_over(term, point.x, point.z).plus(*phase),
                    sin: zero,
                    cos: zero,
                });
            }
            invert(zero, state.sea, &terms, &mut angles);
            (height(zero, &terms, &angles) - point.y).plus(still).store(&mut depths[at..]);
            // Narrow vectors take several turns, whose angles are kept until the wet part is known.
            if F::WIDTH < POINTS {
                found.extend(std::iter::repeat_n([Row::default(); 2], terms.len() - found.len()));
                for (angle, [sin, cos]) in angles.iter().zip(&mut found) {
                    angle.sin.store(&mut sin[at..]);
                    angle.cos.store(&mut cos[at..]);
                }
            }
        }
        // Pressure and flow count only under the surface. Its points lie under the first, so their angles serve.
        let (depth, sinks) = (mean(&depths), -rises(&depths));
        let (fall, wet) = (block.gradient(sinks), block.lower_part(sinks, depth));
        let (mut heads, mut flows) = (Row::default(), [Row::default(); 3]);
        for at in (0..POINTS).step_by(F::WIDTH) {
            for (angle, [sin, cos]) in angles.iter_mut().zip(&found) {
                (angle.sin, angle.cos) = (zero.load(&sin[at..]), zero.load(&cos[at..]));
            }
            let motion = motion(&state, &terms, &angles, (-wet.points(zero, at).y).plus(still));
            motion.head.store(&mut heads[at..]);
            motion.velocity.store(&mut flows, at);
        }
        let (scale, flow) =
            (fall.length_recip(), Vec3::new(mean(&flows[0]), mean(&flows[1]), mean(&flows[2])));
        let surface =
            FlatWater { normal: fall * scale, depth: (depth + fall.dot(block.middle)) * scale, flow };
        (surface, -wet.gradient(rises(&heads)))
    }
}

impl Block {
    /// The Gauss points from `at` on.
    #[inline(always)]
    fn points<F: Lanes>(&self, zero: F, at: usize) -> V3<F> {
        let (corner, Mat3 { x_axis, y_axis, z_axis }) = (V3::load(zero, &CORNERS, at), self.arms);
        V3::splat(zero, self.middle)
            + V3::splat(zero, x_axis) * corner.x
            + V3::splat(zero, y_axis) * corner.y
            + V3::splat(zero, z_axis) * corner.z
    }

    /// Of a value that rises by this much along each arm.
    #[inline(always)]
    fn gradient(&self, rises: Vec3) -> Vec3 {
        let Mat3 { x_axis: x, y_axis: y, z_axis: z } = self.arms;
        (y.cross(z) * rises.x + z.cross(x) * rises.y + x.cross(y) * rises.z) * (1.0 / x.dot(y.cross(z)))
    }

    /// Squashed along y to lie under a surface that cuts it. Its middle is `depth` down, and each arm rises by
    /// its one of `sinks`.
    #[inline(always)]
    fn lower_part(&self, sinks: Vec3, depth: f32) -> Self {
        let height = sinks.abs().element_sum();
        if depth.abs() >= height {
            return *self;
        }
        let (share, mut part) = (((depth + height) / (2.0 * height)).max(0.1), *self);
        part.middle.y -= share * height - depth;
        let (Mat3 { x_axis, y_axis, z_axis }, squash) = (&mut part.arms, sinks * (1.0 - share));
        (x_axis.y, y_axis.y, z_axis.y) = (x_axis.y - squash.x, y_axis.y - squash.y, z_axis.y - squash.z);
        part
    }
}

#[inline(always)]
fn mean(v: &Row) -> f32 {
    (((v[0] + v[1]) + (v[2] + v[3])) + ((v[4] + v[5]) + (v[6] + v[7]))) / 8.0
}

/// How much a value at the Gauss points rises from the middle to the end of each arm.
#[inline(always)]
fn rises(v: &Row) -> Vec3 {
    let x = ((v[1] - v[0]) + (v[3] - v[2])) + ((v[5] - v[4]) + (v[7] - v[6]));
    let y = ((v[2] - v[0]) + (v[3] - v[1])) + ((v[6] - v[4]) + (v[7] - v[5]));
    let z = ((v[4] - v[0]) + (v[5] - v[1])) + ((v[6] - v[2]) + (v[7] - v[3]));
    Vec3::new(x, y, z) * (0.125 / GAUSS)
}
