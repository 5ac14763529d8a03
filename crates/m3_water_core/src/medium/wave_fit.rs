//! Waves as a small body feels them: one plane, one flow and one pressure gradient, with a body in each lane.
//!
//! Each wave counts by its form factor, the mean of `cos(k . r)` over the body (Newman, Marine Hydrodynamics, on the
//! Froude-Krylov force). For `x = k' spread k` that is `(1 - x / 6)^3`, and `(1 - x / 6)^2` for a slope: both are
//! right to second order for a disc, and nearly so for a box. So a short wave fades by its net force, and never aliases.

use glam::DVec3;

use super::{
    Medium, WaterRef,
    shallows::Shallows,
    wave_kernel::{Factor, Observer, Scattered, SeaState, Shares},
    waves::{Component, Sea, Term},
};
use crate::base::{
    algebra::{Matrix3, Spatial, Sym3, Twist},
    lane_math::decay,
    lanes::{BLOCK, Lanes, SetBits, outlined},
    lanewise::{Lanewise, lanewise},
    vector::{V3, v3},
};

/// A plane serves while the surface strays from it by under this share of the body's thickness, on the mean,
const MOST_SAG: f32 = 0.05;
/// and the form factors err by under this share of the waves' net force.
const MOST_ERROR: f32 = 0.03;

/// A water that is linear over a body, in the world's axes.
#[derive(Clone, Copy, Debug)]
pub struct WaterPlane<F> {
    /// Minus the gradient of the depth. It is of length 1 in flat water.
    pub fall: V3<F>,
    /// Of the point that it was asked about.
    pub depth: F,
    pub flow: V3<F>,
    /// Each column is how the flow changes along one axis.
    pub flow_gradient: Matrix3<F>,
    /// What uneven pressure adds to buoyancy, and its torque about the centre of that, over the weight displaced.
    pub lean: Spatial<F>,
    /// How the surface itself moves at that point.
    pub surface_motion: Twist<F>,
}

lanewise!(WaterPlane { fall, depth, flow, flow_gradient, lean, surface_motion });

impl<F: Lanes> WaterPlane<F> {
    #[inline(always)]
    pub fn none(zero: F) -> Self {
        let (none, still) = (V3::all(zero), Spatial::all(zero));
        Self {
            fall: none,
            depth: zero,
            flow: none,
            flow_gradient: Matrix3([none; 3]),
            lean: still,
            surface_motion: still,
        }
    }

    /// With no spin: `shear` is both how the level flow grows upward, and the gradient of the upward flow.
    #[inline(always)]
    pub(super) fn add_shear(&mut self, shear: V3<F>, up: V3<F>) {
        for (axis, column) in self.flow_gradient.0.iter_mut().enumerate() {
            *column += shear * up[axis] + up * shear[axis];
        }
    }
}

/// The size and shape of a body.
#[derive(Clone, Copy, Debug)]
pub struct Footprint<F> {
    /// The mean of `r r'` about its centroid, in the world's axes.
    pub spread: Sym3<F>,
    /// At least the largest of that along any line.
    pub most_spread: F,
    pub thickness: F,
    /// 0 for a box or a round shape, and 1 for one whose waterplane may be unlike its volume.
    pub irregularity: F,
}

/// What came of fitting planes. Each has a bit for each lane.
#[derive(Clone, Copy)]
pub struct Fit {
    /// Where a plane serves.
    pub served: u32,
    /// Where there are any waves.
    pub moving: u32,
}

struct Averaged<'a, F, P> {
    points: &'a P,
    /// The footprint's xx, twice its xz, and its zz, each over 6.
    level: [F; 3],
    /// Half the yy of its wet part.
    upright: F,
}

impl<F: Lanes, P: Observer<F>> Observer<F> for Averaged<'_, F, P> {
    type Factor = P::Factor;

    #[inline(always)]
    fn floor(&self) -> Option<F> {
        self.points.floor()
    }

    #[inline(always)]
    fn observe(&self, index: usize, wave: &Component) -> Option<(F, Term<P::Factor>, Shares<F>)> {
        let (angle, term, _) = self.points.observe(index, wave)?;
        let ([kx, kz], k) = (term.wave_vector, term.wavenumber);
        let sixth = (kx * kx).of(self.level[0]) + (kx * kz).of(self.level[1]) + (kz * kz).of(self.level[2]);
        let root = (-sixth).plus(1.0).positive_part();
        let slope = root * root;
        let height = slope * root;
        // The mean of exp(k y) over the draft is more than its value half way down.
        let deep = (k * k).of(self.upright).at_most(root.splat(1.0)).plus(1.0);
        let shares = Shares { shift: height, height, slope, motion: height * deep, strain: slope * deep };
        Some((angle, term, shares))
    }
}

impl Medium {
    /// Adds the waves and wakes of `water` to the planes at the `centroids` of the bodies in some `lanes`. Each leaves
    /// out the wake of its own trail.
    #[inline(always)]
    pub fn fit_waves<F: Lanes>(
        &self,
        (water, lanes): (WaterRef, u32),
        (centroids, trails): (&[DVec3], &[u32]),
        footprint: &Footprint<F>,
        plane: &mut WaterPlane<F>,
    ) -> Fit {
        let (basin, zero) = (self.basin(water), plane.depth.splat(0.0));
        let mut outcome = Fit { served: u32::MAX, moving: 0 };
        if let Some(state) = &self.sea_state(basin, self.time) {
            let mut places = [[0.0; BLOCK]; 2];
            for (lane, &centroid) in centroids.iter().enumerate().take(F::WIDTH) {
                [places[0][lane], places[1][lane]] = state.place_of(centroid).to_array();
            }
            outcome.moving = match state.bed {
                None => {
                    let mut points = Scattered::new(zero, state, &places, 0);
                    points.prepare(state.sea);
                    fit(state, &points, footprint, plane);
                    u32::MAX
                }
                Some(bed) => outlined!(zero, {
                    let mut points = Shallows::new(zero, state, &places, 0);
                    points.prepare(state, bed);
                    fit(state, &points, footprint, plane);
                    points.moving()
                }),
            };
            outcome.served = F::bits(state.sea.is_plane_over(footprint)) | !outcome.moving;
        }
        if basin.has_rings() {
            outlined!(zero, {
                for lane in SetBits(lanes) {
                    let (spread, depth) = (footprint.spread.lane(lane), plane.depth.lane(lane));
                    if let Some(ripple) = self.ripple_on(basin, centroids[lane], &spread, depth, trails[lane])
                    {
                        plane.set_lane(lane, &ripple.added_to(plane.lane(lane)));
                        outcome.moving |= 1 << lane;
                    }
                }
            });
        }
        outcome
    }
}

#[inline(always)]
fn fit<F: Lanes>(
    state: &SeaState<'_>,
    points: &impl Observer<F>,
    footprint: &Footprint<F>,
    plane: &mut WaterPlane<F>,
) {
    let (sea, zero) = (state.sea, plane.depth.splat(0.0));
    let axes = Matrix3::splat(zero, state.frame.axes.as_mat3());
    let spread = footprint.spread.in_axes(&axes.transposed());
    let level = [
        spread.diagonal.x.times(1.0 / 6.0),
        spread.off.y.times(1.0 / 3.0),
        spread.diagonal.z.times(1.0 / 6.0),
    ];
    let mut observer = Averaged { points, level, upright: zero };
    let particles = sea.find_particles(zero, &observer, sea.last_step);

    // The wet part is taken as that of a box of the same spread.
    let depth = plane.depth + particles.height;
    let half_height = spread.diagonal.y.positive_part().times(3.0).sqrt();
    let wet_share = ((depth + half_height) * half_height.safe_inverse()).times(0.5).held(0.0, 1.0);
    let wet_spread = spread.scaled(v3(zero.splat(1.0), wet_share, zero.splat(1.0)));
    let under = depth.at_least(half_height * wet_share);
    observer.upright = wet_spread.diagonal.y.times(0.5);
    let sums = sea.motion(&observer, &particles, under);

    let [fall_x, fall_z] = sums.surface_fall();
    let [rise, spin] = sums.surface_motion(state);
    plane.depth += sums.height;
    plane.fall += axes.apply(v3(fall_x, zero, fall_z));
    plane.flow += axes.apply(sums.velocity(state));
    plane.lean += axes.apply_to_both(Spatial::new(
        sums.lean(sea, under, points.floor()),
        -wet_spread.moment_of(&sums.head_curvature.columns()),
    ));
    // The water has no spin, so it shears as much as the surface tips.
    let shear = axes.apply(v3(spin.z, zero, -spin.x)) * decay(under.times(sea.mean_wavenumber));
    plane.add_shear(shear, axes.0[1]);
    plane.surface_motion += axes.apply_to_both(Spatial::new(rise, spin));
    plane.surface_motion.linear += V3::splat(zero, state.current);
}

impl Sea {
    /// It depends on no pose, so a body does not flicker between a plane and samples.
    #[inline(always)]
    fn is_plane_over<F: Lanes>(&self, footprint: &Footprint<F>) -> F::Mask {
        let zero = footprint.thickness.splat(0.0);
        let (mut net, mut error, mut sag) = (zero, zero, zero);
        for Component { term, .. } in &self.components {
            let x = footprint.most_spread.times(term.wavenumber * term.wavenumber);
            let root = x.times(-1.0 / 6.0).plus(1.0).positive_part();
            let felt = (root * root * root).times(term.amplitude);
            let missed = (x * (x.times(0.012) + footprint.irregularity.times(0.1))).held(1e-6, 0.2);
            let missed = missed.times(term.amplitude);
            let curved = x.times(0.3).held(1e-6, 0.7).times(term.amplitude);
            net += felt * felt;
            error += missed * missed;
            sag += curved * curved;
        }
        let most_sag = footprint.thickness.times(MOST_SAG);
        error.le(net.times(MOST_ERROR * MOST_ERROR)) & sag.le(most_sag * most_sag)
    }
}
