//! The step solved in full, for the few bodies that one pass does not serve.

use glam::{DMat3, DVec3};

use super::{Locks, Step};
use crate::{
    base::{lanes::Real, vector::V3},
    forces::algebra::{Six, Sym6},
};

/// Passes over the hull, after which the best motion so far is taken.
const MOST_PASSES: u32 = 60;

/// The fluids' load at a trial motion, and how it falls with that motion and with the pose.
pub struct Moving {
    pub load: Six<f64>,
    pub damping: Sym6<f64>,
    pub stiffness: Sym6<f64>,
}

pub trait Model {
    /// Buoyancy at a pose that has `moved`, and drag at `motion` on the starting wet area.
    fn moving(&self, motion: Six<f64>, moved: Six<f64>) -> Moving;
}

impl Locks<f64> {
    fn solve_freely(&self, matrix: Sym6<f64>, load: Six<f64>) -> Six<f64> {
        if self.holds_any() { self.solve(&matrix, load) } else { matrix.solve(load) }
    }

    /// The same for `matrix x - bend x x.linear = load`.
    fn solve_bent(&self, matrix: Sym6<f64>, bend: V3<f64>, load: Six<f64>) -> Six<f64> {
        let straight = self.solve_freely(matrix, load);
        if bend.dot(bend) == 0.0 {
            return straight;
        }
        let response =
            |velocity: DVec3| self.solve_freely(matrix, Six::new(bend.cross(velocity.into()), V3::default()));
        let [x, y, z] = DVec3::AXES.map(|axis| axis - DVec3::from(response(axis).linear));
        straight + response(DMat3::from_cols(x, y, z).inverse() * DVec3::from(straight.linear))
    }
}

/// A change of motion over the step, with what the equation makes of it.
struct Trial {
    change: Six<f64>,
    /// The fluids' load.
    load: Six<f64>,
    /// The impulse that is left over: zero at the solution.
    excess: Six<f64>,
    /// `H`, the derivative of minus that.
    matrix: Sym6<f64>,
}

impl Step<'_, f64> {
    /// The fluids' whole load over the step, in the body's axes.
    pub fn solve_in_full(&self, model: &impl Model, locks: &Locks<f64>) -> Six<f64> {
        let (mass, dt) = (self.body.mass_matrix(self.inferred.carried), f64::from(self.dt));
        let load = self.sampled.statics.buoyancy + self.moving_load();
        let acceleration = locks.solve_freely(mass + self.fluid_matrix, load + self.external);
        if self.accepts(acceleration) {
            return load - self.fluid_matrix.apply(acceleration);
        }
        let (change, load) = self.iterate(model, locks, acceleration * dt);
        // On the free axes the load is whatever leads to the motion found, so an early stop stays stable.
        locks.free_part(mass.apply(change) * (1.0 / dt) - self.external) + locks.held_part(load)
    }

    /// Newton's method. The equation is the gradient of a convex function, so a line search makes it converge.
    fn iterate(&self, model: &impl Model, locks: &Locks<f64>, first: Six<f64>) -> (Six<f64>, Six<f64>) {
        let mass = self.body.mass_matrix(self.inferred.carried);
        let floor = self.external.linear.length() * f64::from(self.dt) * 1e-4;
        let floor = floor * floor / (self.body.mass + self.inferred.carried);
        let (mut trial, mut passes) = (self.try_change(model, first), 1);
        loop {
            let direction = locks.solve_bent(trial.matrix, self.bending() * f64::from(self.dt), trial.excess);
            let descent = direction.dot(trial.excess);
            let tolerance = 1e-5 * trial.change.dot(mass.apply(trial.change)) + floor;
            if descent <= tolerance || descent.is_nan() {
                return (trial.change + direction, trial.load);
            }
            if passes >= MOST_PASSES {
                return (trial.change, trial.load);
            }
            trial = self.search(model, trial, direction, &mut passes);
        }
    }

    /// Takes the whole step unless it overshoots, and then closes in on the turning point along it.
    fn search(&self, model: &impl Model, start: Trial, direction: Six<f64>, passes: &mut u32) -> Trial {
        let (origin, descent) = (start.change, direction.dot(start.excess));
        let (mut best, mut near, mut far, mut share) = (start, 0.0, 1.0, 1.0);
        while *passes < MOST_PASSES {
            *passes += 1;
            let trial = self.try_change(model, origin + direction * share);
            let slope = direction.dot(trial.excess);
            if slope >= -0.1 * descent && (share == 1.0 || slope <= 0.5 * descent) {
                return trial;
            }
            let newton = share + slope / direction.dot(trial.matrix.apply(direction));
            if slope > 0.0 {
                (near, best) = (share, trial);
            } else {
                far = share;
            }
            let margin = 0.02 * (far - near);
            share = if newton > near + margin && newton < far - margin { newton } else { (near + far) / 2.0 };
        }
        best
    }

    fn try_change(&self, model: &impl Model, change: Six<f64>) -> Trial {
        let (dt, added) = (f64::from(self.dt), self.sampled.resistance.added);
        let (moved, reach) = self.moved_by(change);
        let Moving { load, damping, stiffness } = model.moving(self.body.motion + change, moved);
        let (mass, mut load) = (
            self.body.mass_matrix(self.inferred.carried),
            load + self.slam - added.apply(change) * dt.inverse(),
        );
        load.linear += self.sampled.magnus.unwrap_or_default().force + self.bending().cross(change.linear);
        let matrix = mass + added + (damping + stiffness * reach) * dt;
        Trial { change, load, excess: (load + self.external) * dt - mass.apply(change), matrix }
    }

    /// How far the pose looks ahead, and how fast that grows with the change. A force held over substeps cannot
    /// stop a body in one step and leave it where it was, so a light body that is landing also looks as far on as
    /// it will need to stop. Without that it would bounce.
    fn moved_by(&self, change: Six<f64>) -> (Six<f64>, f64) {
        let (body, felt) = (self.body, 1.0 - self.body.lag);
        let mut moved = (body.motion + change * felt) * self.look_ahead;
        let rise = (body.motion + change).linear.dot(body.up);
        let is_landing = rise < 0.0 && self.sampled.statics.depth <= 0.0;
        let stopping = if is_landing { body.lag * self.stiffness.min(1.0) * self.look_ahead } else { 0.0 };
        moved.linear += body.up * (rise * stopping);
        (moved, felt * self.look_ahead + stopping)
    }

    /// The Magnus force changes by this, crossed with the change of velocity. It goes from the midpoint rule, which
    /// keeps the speed, to the implicit one, which does not ring, as a step's bend grows.
    fn bending(&self) -> V3<f64> {
        let turning = self.sampled.magnus.unwrap_or_default().turning;
        let bend = turning.length() * f64::from(self.dt) * self.body.over_mass;
        turning * (1.0 - 0.5 / (1.0 + bend * bend))
    }
}
