//! Waves as a small body feels them: one plane, one flow and one pressure gradient, with a body in each lane.
//!
//! Each wave counts by its form factor, the mean of `cos(k . r)` over the body (Newman, Marine Hydrodynamics, on the
//! Froude-Krylov force). For `x = k' spread k` that is `(1 - x / 6)^3`, and `(1 - x / 6)^2` for a slope: both are
//! right to second order for a disc, and nearly so for a box. So a short wave fades by its net force, and never aliases.

use glam::DVec3;

use super::{
    Medium, WaterRef,
    wave_kernel::{Observer, Scattered, SeaState, Shares},
    waves::{Component, Sea},
};
use crate::base::{
    algebra::{Matrix3, Spatial, Sym3, Twist},
    lane_math::decay,
    lanes::{BLOCK, Lanes},
    lanewise::lanewise,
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

struct Averaged<'a, F> {
    points: Scattered<'a, F>,
    /// The footprint's xx, twice its xz, and its zz, each over 6.
    level: [F; 3],
    /// Half the yy of its wet part.
    upright: F,
}

impl<F: Lanes> Observer<F> for Averaged<'_, F> {
    #[inline(always)]
    fn observe(&self, index: usize, wave: &Component) -> Option<(F, Shares<F>)> {
        let ([kx, kz], k) = (wave.term.wave_vector, wave.term.wavenumber);
        let sixth =
            self.level[0].times(kx * kx) + self.level[1].times(kx * kz) + self.level[2].times(kz * kz);
        let root = (-sixth).plus(1.0).positive_part();
        let slope = root * root;
        let height = slope * root;
        // The mean of exp(k y) over the draft is more than its value half way down.
        let deep = self.upright.times(k * k).at_most(root.splat(1.0)).plus(1.0);
        let shares = Shares { shift: height, height, slope, motion: height * deep, strain: slope * deep };
        Some((self.points.angle(index, wave), shares))
    }
}

impl Medium {
    /// Adds the waves of `water` to the planes at the `centroids` of some bodies. Returns the lanes that a plane serves.
    #[inline(always)]
    pub fn fit_waves<F: Lanes>(
        &self,
        water: WaterRef,
        centroids: &[DVec3],
        footprint: &Footprint<F>,
        plane: &mut WaterPlane<F>,
    ) -> u32 {
        let Some(state) = self.sea_state(self.basin(water), self.time) else { return u32::MAX };
        let mut places = [[0.0; BLOCK]; 2];
        for (lane, &centroid) in centroids.iter().enumerate().take(F::WIDTH) {
            [places[0][lane], places[1][lane]] = state.place_of(centroid).to_array();
        }
        fit(&state, &places, footprint, plane);
        F::bits(state.sea.is_plane_over(footprint))
    }
}

#[inline(always)]
fn fit<F: Lanes>(
    state: &SeaState<'_>,
    places: &[[f64; BLOCK]; 2],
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
    let mut observer = Averaged { points: Scattered::new(zero, state, places, 0), level, upright: zero };
    observer.points.prepare(sea);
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
        sums.lean(sea, under),
        -wet_spread.moment_of(&sums.head_curvature.columns()),
    ));
    // The water has no spin, so it shears as much as the surface tips.
    let shear = axes.apply(v3(spin.z, zero, -spin.x)) * decay(under.times(sea.mean_wavenumber));
    for (axis, column) in plane.flow_gradient.0.iter_mut().enumerate() {
        *column += shear * axes.0[1][axis] + axes.0[1] * shear[axis];
    }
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
