//! A body weighs what its shapes do, and answers to forces, targets and setters by the laws of motion.

use std::f64::consts::PI;

use crate::scene::*;

fn mass(scene: &Scene, body: m3BodyId) -> f64 {
    unsafe { m3Body_GetMass(scene.0, body) }.into()
}

#[test]
fn mass_follows_the_shapes_as_they_come_and_go() {
    let scene = Scene::new();
    let body = scene.body(dynamic(p(0.0, 0.0, 0.0)));
    assert!(mass(&scene, body) == 1.0 && scene.inertia(body) == glam::DMat3::ZERO);
    let cube = scene.add_box(body, dense(6.0), v(0.5, 0.5, 0.5));
    let ball =
        scene.add_ball(body, m3ShapeDef { local_position: v(2.0, 2.0, 0.0), ..dense(4.5 / PI as f32) }, 1.0);
    near(mass(&scene, body), 12.0, 1e-5);
    near(unsafe { m3Body_GetLocalCenter(scene.0, body) }.x, 1.0, 1e-6);
    near(scene.inertia(body).z_axis.z, 1.0 + 2.4 + 24.0, 1e-4);
    near(scene.inertia(body).x_axis.y, -12.0, 1e-4);
    ok(unsafe { m3DestroyShape(scene.0, ball) });
    ok(unsafe { m3Shape_SetDensity(scene.0, cube, 3.0) });
    near(scene.inertia(body).x_axis.x, 0.5, 1e-6);
    assert_eq!(unsafe { m3Shape_SetDensity(scene.0, cube, 1e-7) }, m3_errorLimit);
    ok(unsafe { m3Body_SetType(scene.0, body, m3_kinematicBody) });
    assert_eq!(mass(&scene, body), 0.0);
}

#[test]
fn hulls_prisms_and_capsules_weigh_what_geometry_says() {
    let (scene, def) = (Scene::new(), m3DefaultShapeDef());
    let [hull, prism, capsule] = [0; 3].map(|_| scene.body(dynamic(p(0.0, 0.0, 0.0))));
    let corners: Vec<_> =
        (0..8).map(|i| v((i & 1) as f32, (i & 2) as f32, (i & 4) as f32)).chain([v(0.5, 1.0, 1.0)]).collect();
    made(|out| unsafe { m3CreateHullShape(scene.0, hull, &def, corners.as_ptr(), 9, out) });
    near(mass(&scene, hull), 8.0, 1e-5);
    near(scene.inertia(hull).x_axis.x, 8.0 * (4.0 + 16.0) / 12.0, 1e-4);
    let (point1, point2) = (v(-1.0, 0.0, 0.0), v(1.0, 0.0, 0.0));
    made(|out| unsafe {
        m3CreateCylinderShape(scene.0, prism, &def, &m3Cylinder { point1, point2, radius: 1.0 }, 4, out)
    });
    near(mass(&scene, prism), 4.0, 1e-5);
    made(|out| unsafe {
        m3CreateCapsuleShape(scene.0, capsule, &def, &m3Capsule { point1, point2, radius: 1.0 }, out)
    });
    near(mass(&scene, capsule), 10.0 / 3.0 * PI, 1e-5);
    // Discs of radius r at x each add pi r^2 (r^2 / 4 + x^2) dx.
    let disc = |x: f64| {
        let squared = 1.0 - (x - 1.0).max(0.0) * (x - 1.0).max(0.0);
        PI * squared * (squared / 4.0 + x * x)
    };
    near(
        scene.inertia(capsule).y_axis.y,
        (0..2000).map(|i| 2e-3 * disc((f64::from(i) + 0.5) * 1e-3)).sum(),
        1e-3,
    );
}

#[test]
fn a_hull_of_many_points_keeps_most_of_its_volume() {
    let scene = Scene::new();
    let body = scene.body(dynamic(p(0.0, 0.0, 0.0)));
    let on_sphere = |i: i32| {
        let (y, (sin, cos)) = (1.0 - (f64::from(i) + 0.5) / 128.0, libm::sincos(2.399963 * f64::from(i)));
        m3Vec3::from(dvec3(cos * (1.0 - y * y).sqrt(), y, sin * (1.0 - y * y).sqrt()))
    };
    let points: Vec<_> = (0..256).map(on_sphere).collect();
    made(|out| unsafe { m3CreateHullShape(scene.0, body, &m3DefaultShapeDef(), points.as_ptr(), 256, out) });
    near(mass(&scene, body) / (4.0 / 3.0 * PI), 0.92, 0.04);
}

#[test]
fn a_force_acts_for_one_step_and_an_impulse_at_once() {
    let scene = Scene::weightless();
    let body = scene.cube(dynamic(p(0.0, 0.0, 0.0)), 6.0);
    unsafe { m3Body_ApplyForceAtPoint(scene.0, body, v(360.0, 0.0, 0.0), p(0.0, 0.5, 0.0)) };
    scene.run(3);
    near(scene.velocity(body).x, 1.0, 1e-6);
    near(scene.spin(body).z, -3.0, 1e-6);
    unsafe { m3Body_ApplyLinearImpulse(scene.0, body, v(-6.0, 0.0, 0.0)) };
    unsafe { m3Body_ApplyAngularImpulse(scene.0, body, v(0.0, 0.0, 3.0)) };
    near(scene.velocity(body).length() + scene.spin(body).length(), 0.0, 1e-6);
}

#[test]
fn a_kinematic_body_lands_on_its_target() {
    let scene = Scene::new();
    let body = scene.cube(m3BodyDef { r#type: m3_kinematicBody, ..m3DefaultBodyDef() }, 1.0);
    ok(unsafe { m3Body_SetTargetTransform(scene.0, body, p(50.0, 1.0, 0.0), turn(DVec3::Y)) });
    scene.run(1);
    assert_eq!(scene.position(body), dvec3(50.0, 1.0, 0.0));
    near(scene.spin(body).y, 60.0, 1e-3);
    assert_eq!(
        unsafe { m3Body_SetTargetTransform(scene.0, body, p(2e6, 0.0, 0.0), m3Quat::default()) },
        m3_errorLimit
    );
}

#[test]
fn freed_slots_come_back_oldest_first_and_a_full_pool_is_no_misuse() {
    let scene = Scene::with(m3WorldDef { body_capacity: 3, ..m3DefaultWorldDef() });
    let ids = [0; 3].map(|_| scene.body(m3DefaultBodyDef()));
    assert_eq!(
        unsafe { m3CreateBody(scene.0, &m3DefaultBodyDef(), &mut m3BodyId::default()) },
        m3_errorCapacity
    );
    assert_eq!(scene.counters().misuse_count, 0);
    ok(unsafe { m3DestroyBody(scene.0, ids[2]) });
    ok(unsafe { m3DestroyBody(scene.0, ids[0]) });
    let mut listed = [m3BodyId::default(); 1];
    assert_eq!(scene.body(m3DefaultBodyDef()), m3BodyId { index1: 3, generation: 1 });
    assert_eq!(unsafe { m3World_GetBodies(scene.0, listed.as_mut_ptr(), 1) }, 2);
    assert_eq!(listed[0], ids[1]);
}

#[test]
fn user_data_names_and_the_tree_leave_the_hash_alone() {
    let hashes = [0, 7].map(|user_data| {
        let scene = Scene::new();
        scene.floor(0.0);
        for i in 0..40 {
            let at = p(0.3 * f64::from(i % 3), 0.6 + 1.1 * f64::from(i), 0.2 * f64::from(i % 5));
            let body = scene.cube(m3BodyDef { user_data, ..dynamic(at) }, 100.0);
            ok(unsafe { m3Body_SetName(scene.0, body, c"a crate".as_ptr(), user_data as i32) });
        }
        for _ in 0..20 {
            scene.run(10);
            if user_data > 0 {
                ok(unsafe { m3World_RebuildBroadphase(scene.0) });
            }
        }
        scene.hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}

#[test]
fn a_hull_of_points_with_ties_and_flat_faces_is_exact_at_any_size_and_turn() {
    let (scene, def) = (Scene::new(), m3DefaultShapeDef());
    let lattice = (0..216).map(|i| DVec3::new((i % 6).into(), (i / 6 % 6).into(), (i / 36).into()) / 5.0);
    let ring = |i: i32| libm::sincos(f64::from(i / 3) * PI / 12.0);
    let prism = (0..72).map(|i| DVec3::new(ring(i).0, f64::from(i % 3) / 2.0, ring(i).1));
    let solids = [(lattice.rev().collect::<Vec<_>>(), 1.0), (prism.collect(), 12.0 * libm::sin(PI / 12.0))];
    for ((points, volume), case) in solids.iter().flat_map(|solid| (0..60).map(move |case| (solid, case))) {
        let size = [DVec3::ONE, DVec3::splat(0.05), DVec3::new(300.0, 0.1, 7.0)][case % 3];
        let turn = glam::DQuat::from_scaled_axis(DVec3::new(0.3, -0.7, 0.2) * (case / 6) as f64);
        let mut placed: Vec<m3Vec3> = points.iter().map(|point| (turn * (point * size)).into()).collect();
        placed.rotate_left(case);
        let body = scene.body(dynamic(p(0.0, 0.0, 0.0)));
        made(|out| unsafe {
            m3CreateHullShape(scene.0, body, &def, placed.as_ptr(), placed.len() as i32, out)
        });
        near(mass(&scene, body) / size.element_product(), *volume, 1e-3 * volume);
    }
}
