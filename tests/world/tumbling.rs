//! A free body turns as Euler's equations say, and keeps its energy and its angular momentum.

use crate::scene::*;

fn spinning_box(half: m3Vec3, spin: DVec3) -> (Scene, m3BodyId) {
    let scene = Scene::weightless();
    let body = scene.body(m3BodyDef { angular_velocity: spin.into(), ..dynamic(p(0.0, 0.0, 0.0)) });
    scene.add_box(body, dense(100.0), half);
    (scene, body)
}

fn momentum(scene: &Scene, body: m3BodyId) -> DVec3 {
    scene.rotation(body) * (scene.inertia(body) * (scene.rotation(body).inverse() * scene.spin(body)))
}

/// The momentum in the body's frame after a step: dL/dt = L x I^-1 L, by the midpoint rule in small parts.
fn euler_step(mut momentum: DVec3, inverse: glam::DMat3) -> DVec3 {
    let h = f64::from(DT) / 512.0;
    for _ in 0..512 {
        let middle = momentum + 0.5 * h * momentum.cross(inverse * momentum);
        momentum += h * middle.cross(inverse * middle);
    }
    momentum
}

/// The starts keep off the separatrix, along which any error grows without bound.
#[test]
fn a_box_follows_euler_about_each_of_its_axes() {
    let halves = [v(0.25, 0.5, 0.75), v(0.6, 0.2, 0.3), v(1.0, 0.05, 0.05)];
    let starts = halves.into_iter().flat_map(|half| DVec3::AXES.map(|axis| (half, axis)));
    for ((half, axis), rate) in starts.flat_map(|start| [1.0, 4.5, 20.0].map(|rate| (start, rate))) {
        let (scene, body) = spinning_box(half, rate * (axis + dvec3(0.1, 0.2, 0.35)).normalize());
        let start = momentum(&scene, body);
        let energy = start.dot(scene.spin(body));
        let mut expected = start;
        for step in 0..600 {
            scene.run(1);
            let found = momentum(&scene, body);
            near(found.dot(scene.spin(body)) / energy, 1.0, 1e-5);
            near(found.distance(start) / start.length(), 0.0, 5e-4);
            if step < 120 {
                expected = euler_step(expected, scene.inertia(body).inverse());
                near((scene.rotation(body).inverse() * found).distance(expected) / start.length(), 0.0, 0.01);
            }
        }
    }
}

#[test]
fn a_body_that_spins_about_a_principal_axis_turns_by_its_spin_times_the_time() {
    for half in [v(0.5, 0.5, 0.5), v(0.5, 0.1, 0.5)] {
        let (scene, body) = spinning_box(half, DVec3::Y * 300.0);
        scene.run(60);
        let expected = DQuat::from_scaled_axis(DVec3::Y * 300.0 * 60.0 * f64::from(DT));
        near((scene.rotation(body) * expected.inverse()).xyz().length(), 0.0, 1e-5);
    }
}

#[test]
fn a_tumbling_body_keeps_its_momentum_and_gains_no_energy() {
    for (rate, tolerance) in [(3.0, 1e-3), (300.0, 0.01)] {
        let (scene, body) = spinning_box(v(1.0, 0.4, 0.1), dvec3(0.1 * rate, rate, 0.1));
        let before = momentum(&scene, body);
        let energy = before.dot(scene.spin(body));
        for _ in 0..600 {
            scene.run(1);
            assert!(momentum(&scene, body).dot(scene.spin(body)) <= energy * 1.00001);
        }
        near(momentum(&scene, body).distance(before) / before.length(), 0.0, tolerance);
    }
}
