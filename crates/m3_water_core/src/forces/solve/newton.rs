//! The step solved in full, for the lanes that one pass does not serve. Each pass runs the integrate stage again.
//!
//! The equation is the gradient of a convex function, so Newton's method with a line search converges. Every lane
//! keeps its own place in that search, and stops by itself.

use super::linear::{Step, solve_freely};
use crate::{
    base::{
        limits::M3_SPEED_LIMIT,
        math::{Lanes, Lanewise, Matrix3, Spatial, Sym3, Sym6, Twist, V3, Wrench, outlined, v3},
    },
    forces::{
        loads::Loads,
        locks::Locks,
        trial::{LookAhead, Trial, spindle},
    },
};

/// After this many the best motion so far is taken.
const MOST_PASSES: u32 = 60;

/// The integrate stage.
pub trait Model<F> {
    /// Only the `lanes` that have a bit mean anything. `reach` is as in `Response::new`.
    fn respond(&mut self, trial: &Trial<F>, reach: F, lanes: u32) -> Response<F>;
}

/// What the step needs of the loads at a trial.
pub struct Response<F> {
    load: Wrench<F>,
    /// How that falls as the motion grows.
    matrix: Sym6<F>,
    /// The size of its largest term.
    scale: F,
}

impl<F: Lanes> Response<F> {
    /// `reach` is how much farther the pose looks ahead for each unit of motion.
    #[inline(always)]
    pub fn new(loads: &Loads<F>, up: V3<F>, reach: F) -> Self {
        let (pose, hull) = (loads.of_pose(up), &loads.hull);
        let matrix = hull.resistance.damping + hull.buoyancy.stiffness * reach;
        Self { load: pose + loads.of_motion(), matrix, scale: pose.linear.abs().sum() }
    }
}

/// A change of motion over the step, with what the equation makes of it.
struct Residual<F> {
    /// The fluids' load.
    load: Wrench<F>,
    /// The impulse that is left over: zero at the solution.
    excess: Wrench<F>,
    /// `H`, the derivative of minus that.
    matrix: Sym6<F>,
    /// The size of its largest term, which sets its rounding.
    scale: F,
}

/// A line from `origin`, and the shares of `direction` between which the turning point lies.
struct Search<F> {
    origin: Twist<F>,
    direction: Twist<F>,
    /// `direction . excess` at the origin.
    descent: F,
    share: F,
    near: F,
    far: F,
    /// The best change so far, and the fluids' load at it.
    change: Twist<F>,
    load: Wrench<F>,
}

impl<F: Lanes> Step<'_, F> {
    /// The fluids' whole load over the step, in the body's axes. Only the `lanes` that have a bit mean anything.
    #[inline(always)]
    pub fn solve_in_full(
        &self,
        model: &mut impl Model<F>,
        locks: Option<&Locks<F>>,
        guess: Twist<F>,
        mut lanes: u32,
    ) -> Wrench<F> {
        let (body, zero) = (self.body, self.body.mass.splat(0.0));
        let spindle = spindle(body);
        let (none, one) = (Spatial::all(zero), zero.splat(1.0));
        let direction = self.within_limits(guess * zero.splat(self.dt));
        let mut search = Search {
            origin: none,
            direction,
            descent: zero,
            share: one,
            near: zero,
            far: one,
            change: none,
            load: none,
        };
        for pass in 0..MOST_PASSES {
            let change = search.origin + search.direction * search.share;
            let (moved, reach) = self.moved_by(change);
            let trial = Trial { motion: body.motion + change, ahead: Some(LookAhead { moved, spindle }) };
            let response = &mut model.respond(&trial, reach, lanes);
            lanes &= outlined!(zero, {
                self.leave_out_toppling(response, moved.angular, reach);
                self.advance(&mut search, &self.residual(response, change), locks, (lanes, pass == 0))
            });
            if lanes == 0 {
                break;
            }
        }
        // On the free axes the load is whatever leads to the motion found, so an early stop stays stable.
        let load =
            body.mass_matrix(self.carried).apply(search.change) * zero.splat(1.0 / self.dt) - self.external;
        match locks {
            Some(locks) => locks.free_part(load) + locks.held_part(search.load),
            None => load,
        }
    }

    /// Takes the whole of a Newton step unless it overshoots, and then closes in on the turning point along it.
    /// Returns the lanes that have yet to converge.
    #[inline(always)]
    fn advance(
        &self,
        search: &mut Search<F>,
        found: &Residual<F>,
        locks: Option<&Locks<F>>,
        (lanes, is_first): (u32, bool),
    ) -> u32 {
        let (zero, one) = (search.share.splat(0.0), search.share.splat(1.0));
        let change = search.origin + search.direction * search.share;
        let slope = search.direction.dot(found.excess);
        let is_level = search.descent.times(-0.1).le(slope)
            & (one.le(search.share) | slope.le(search.descent.times(0.5)));
        let is_active = zero.mask(lanes);
        let is_taken =
            is_active & if is_first { slope.abs().lt(zero.splat(f32::INFINITY)) } else { is_level };
        let is_short = slope.is_positive();
        let is_better = is_taken | (is_active & is_short);
        search.change.blend(is_better, &change);
        search.load.blend(is_better, &found.load);

        let newton = search.share + slope / search.direction.dot(found.matrix.apply(search.direction));
        let near = F::select(is_short, search.share, search.near);
        let far = F::select(is_short, search.far, search.share);
        let margin = (far - near).times(0.02);
        let is_inside = newton.gt(near + margin) & newton.lt(far - margin);
        search.share = F::select(is_taken, one, F::select(is_inside, newton, (near + far).times(0.5)));
        search.near = near.only(!is_taken);
        search.far = F::select(is_taken, one, far);
        if !F::any(is_taken) {
            return lanes;
        }

        let direction = self.within_limits(self.solve_bent(locks, &found.matrix, found.excess));
        let descent = direction.dot(found.excess);
        let noise = (self.external.linear.length().times(1e-4) + found.scale.times(1e-6)).times(self.dt);
        let energy = change.dot(self.body.mass_matrix(self.carried).apply(change));
        let has_converged =
            is_taken & !descent.gt(energy.times(1e-3) + noise * noise / (self.body.mass + self.carried));
        search.origin.blend(is_taken, &change);
        search.direction.blend(is_taken, &direction);
        search.descent.blend(is_taken, &descent);
        search.change.blend(has_converged, &(change + direction));
        !F::bits(has_converged)
    }

    /// A centre of buoyancy that is low tips a body over. Looking ahead at that would feed the swing of a tethered pole.
    #[inline(always)]
    fn leave_out_toppling(&self, response: &mut Response<F>, turn: V3<F>, reach: F) {
        let up = self.body.up;
        let heel = turn.across(up);
        let toppling = (-self.loads.hull.buoyancy.moment.dot(up)).positive_part();
        let stiffness = toppling * heel.dot(heel).plus(1.0).sqrt().inverse();
        response.load.angular -= heel * stiffness;
        response.matrix.angular += Sym3::about_axis(up, reach.splat(0.0), stiffness * reach);
    }

    #[inline(always)]
    fn residual(&self, response: &Response<F>, change: Twist<F>) -> Residual<F> {
        let (body, dt) = (self.body, response.scale.splat(self.dt));
        let (mass, added) = (body.mass_matrix(self.carried), self.added_mass());
        let mut load = response.load + self.slam - added.apply(change) * dt.inverse();
        if let Some(magnus) = &self.loads.magnus {
            load.linear += magnus.force + self.bending(magnus.turning).cross(change.linear);
        }
        let mut matrix = mass + added + response.matrix * dt;
        // A little more keeps the matrix of a very light body clear of its own rounding. It moves no solution.
        matrix.linear.diagonal += V3::all(matrix.linear.trace().times(1e-6));
        matrix.angular.diagonal += V3::all(matrix.angular.trace().times(1e-6));
        Residual {
            load,
            excess: (load + self.external) * dt - mass.apply(change),
            matrix,
            scale: response.scale,
        }
    }

    /// How far the pose looks ahead, and how fast that grows with the change. A force held over substeps cannot
    /// stop a body in one step and leave it where it was, so a light body that is landing also looks as far on as
    /// it will need to stop. Without that it would bounce.
    #[inline(always)]
    fn moved_by(&self, change: Twist<F>) -> (Spatial<F>, F) {
        let body = self.body;
        let felt = (-body.lag).plus(1.0);
        let mut moved = (self.sinking() + change * felt) * self.look_ahead;
        let rise = (self.sinking() + change).linear.dot(body.up);
        let is_landing = (-rise).is_positive() & !self.loads.hull.immersion.depth.is_positive();
        let stopping =
            (body.lag * self.stiffness.at_most(rise.splat(1.0)) * self.look_ahead).only(is_landing);
        moved.linear += body.up * (rise * stopping);
        (moved, felt * self.look_ahead + stopping)
    }

    /// The Magnus force changes by this, crossed with the change of velocity. It goes from the midpoint rule, which
    /// keeps the speed, to the implicit one, which does not ring, as a step's bend grows.
    #[inline(always)]
    fn bending(&self, turning: V3<F>) -> V3<F> {
        let bend = turning.length().times(self.dt) * self.body.over_mass;
        turning * (bend * bend).plus(1.0).inverse().times(-0.5).plus(1.0)
    }

    /// Solves `matrix x - dt bending x x.linear = load`.
    #[inline(always)]
    fn solve_bent(&self, locks: Option<&Locks<F>>, matrix: &Sym6<F>, load: Wrench<F>) -> Twist<F> {
        let straight = solve(locks, matrix, load);
        let Some(magnus) = &self.loads.magnus else { return straight };
        let (zero, one) = (self.carried.splat(0.0), self.carried.splat(1.0));
        let bend = self.bending(magnus.turning).times(self.dt);
        let mut coupled = Matrix3([v3(one, zero, zero), v3(zero, one, zero), v3(zero, zero, one)]);
        for axis in &mut coupled.0 {
            *axis -= solve(locks, matrix, Spatial::new(bend.cross(*axis), V3::all(zero))).linear;
        }
        straight
            + solve(locks, matrix, Spatial::new(bend.cross(coupled.solve(straight.linear)), V3::all(zero)))
    }

    /// Holds a change to ten times the speed limit, past which its drag could overflow. A NaN becomes 0.
    #[inline(always)]
    fn within_limits(&self, change: Twist<F>) -> Twist<F> {
        let size = change.linear.abs().sum() + change.angular.abs().sum();
        let held = change * (size.splat(10.0 * M3_SPEED_LIMIT) / size).at_most(size.splat(1.0));
        let is_finite = size.lt(size.splat(f32::INFINITY));
        Spatial::new(held.linear.only(is_finite), held.angular.only(is_finite))
    }
}

#[inline(always)]
fn solve<F: Lanes>(locks: Option<&Locks<F>>, matrix: &Sym6<F>, load: Wrench<F>) -> Twist<F> {
    outlined!(load.linear.x, solve_freely(locks, matrix, load))
}
