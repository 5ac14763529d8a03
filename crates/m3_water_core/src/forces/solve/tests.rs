//! The step on a body of 2 kg, against the answers of backward Euler.

use super::{
    history::History,
    linear::Step,
    newton::{Model, Response},
};
use crate::{
    base::math::{Factored, Matrix3, Spatial, Sym3, V3, v3},
    forces::{
        body::{Ambient, Body, Shape},
        loads::{HullLoads, Loads},
        trial::Trial,
    },
};

const MASS: f32 = 2.0;
const AMBIENT: Ambient =
    Ambient { up: glam::Vec3::Y, gravity: 0.0, air_density: 0.0, dt: 0.1, rest_slack: 1.0 };

fn body(speed: f32) -> Body<f32> {
    let (none, inertia, velocity) = (V3::default(), Sym3::diagonal(V3::all(1.0)), v3(speed, 0.0, 0.0));
    let shape = Shape {
        scale: V3::all(1.0),
        middle: none,
        half: V3::all(0.5),
        radius: 1.0,
        reach: 1.0,
        volume: 1.0,
        area: 6.0,
        centroid: none,
        spread: inertia,
    };
    Body {
        axes: Matrix3::splat(0.0, glam::Mat3::IDENTITY),
        mass_center: none,
        shape,
        up: AMBIENT.up.into(),
        motion: Spatial::new(velocity, none),
        velocity,
        mass: MASS,
        over_mass: 1.0 / MASS,
        inertia,
        factored_inertia: Factored::new(&inertia),
        declared: Spatial::default(),
        lag: 0.0,
        mobility: 1.0 / MASS,
    }
}

/// `F = -c |u| u` along x.
struct SquareDrag(f32);

impl SquareDrag {
    fn loads(&self, trial: &Trial<f32>) -> Loads<f32> {
        let (mut hull, speed) = (HullLoads::none(0.0), trial.motion.linear.x);
        hull.resistance.drag.linear.x = -self.0 * speed.abs() * speed;
        hull.resistance.damping.linear.diagonal.x = 2.0 * self.0 * speed.abs();
        hull.most_drag = self.0;
        hull.into()
    }

    /// The speeds after one pass and after the full solve, and whether one pass was thought enough.
    fn step_from(&mut self, speed: f32) -> (f32, f32, bool) {
        let (body, history) = (body(speed), History::default());
        let loads = self.loads(&Trial::start(&body));
        let step = Step::new(&body, &loads, None, (&history, &history.last_estimate()), &AMBIENT);
        let guess = step.solve(None).acceleration;
        let force = step.solve_in_full(self, None, guess, 1).linear.x;
        (speed + guess.linear.x * AMBIENT.dt, speed + force / MASS * AMBIENT.dt, step.accepts(guess))
    }

    /// The root of `m (u - u0) = -dt c u^2`.
    fn answer(&self, speed: f32) -> f32 {
        2.0 * speed / (1.0 + (1.0 + 4.0 * AMBIENT.dt * self.0 * speed / MASS).sqrt())
    }
}

impl Model<f32> for SquareDrag {
    fn respond(&mut self, trial: &Trial<f32>, reach: f32, _lanes: u32) -> Response<f32> {
        Response::new(&self.loads(trial), AMBIENT.up.into(), reach)
    }
}

#[test]
fn one_pass_serves_a_gentle_drag() {
    let (linear, _, is_accepted) = SquareDrag(0.2).step_from(3.0);
    assert!(is_accepted && (linear - SquareDrag(0.2).answer(3.0)).abs() < 1e-3);
}

#[test]
fn a_strong_drag_takes_the_full_solve_and_never_turns_the_body_back() {
    for drag in [1e2, 1e4, 1e6] {
        let (_, full, is_accepted) = SquareDrag(drag).step_from(3.0);
        assert!(!is_accepted && full > 0.0, "{drag}");
        assert!((full - SquareDrag(drag).answer(3.0)).abs() < 0.01 * 3.0, "{drag}: {full}");
    }
}
