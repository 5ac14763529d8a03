//! Queries see each shape where it is now, from the moment that it is created or moved.

use crate::scene::*;

fn cast(scene: &Scene, origin: m3Pos3, translation: m3Vec3) -> Option<m3CastHit> {
    let mut hit = m3CastHit::default();
    unsafe { m3World_CastRayClosest(scene.0, origin, translation, m3DefaultQueryFilter(), &mut hit) }
        .then_some(hit)
}

#[test]
fn rays_find_front_faces_in_order_and_miss_what_they_start_in() {
    let scene = Scene::new();
    let shapes =
        [8.0, 4.0, 4.0].map(|x| scene.add_ball(scene.fixed(p(x, 0.0, 0.0)), m3DefaultShapeDef(), 1.0));
    let (origin, along) = (p(0.0, 0.0, 0.0), v(10.0, 0.0, 0.0));
    let hit = cast(&scene, origin, along).unwrap();
    assert_eq!(
        (hit.shape_id, hit.point, hit.normal, hit.fraction),
        (shapes[1], p(3.0, 0.0, 0.0), v(-1.0, 0.0, 0.0), 0.3)
    );
    assert_eq!(cast(&scene, p(3.0, 0.0, 0.0), along).unwrap().shape_id, shapes[0]);
    assert!(
        cast(&scene, origin, v(0.0, 0.0, 0.0)).is_none() && cast(&scene, origin, v(2.9, 0.0, 0.0)).is_none()
    );
    let mut hits = [m3CastHit::default(); 2];
    assert_eq!(
        unsafe { m3World_CastRayAll(scene.0, origin, along, m3DefaultQueryFilter(), hits.as_mut_ptr(), 2) },
        3
    );
    assert_eq!(hits.map(|hit| hit.shape_id), [shapes[1], shapes[2]]);
    let blind = m3QueryFilter { category_bits: 1, mask_bits: 2 };
    assert_eq!(unsafe { m3World_CastRayAll(scene.0, origin, along, blind, hits.as_mut_ptr(), 2) }, 0);
}

#[test]
fn a_height_field_runs_x_fastest_and_has_no_underside() {
    let scene = Scene::new();
    let (ground, heights) = (scene.fixed(p(10.0, 0.0, 0.0)), [0.0, 1.0, 2.0, 4.0, 5.0, 6.0]);
    let shape = made(|out| unsafe {
        m3CreateHeightFieldShape(scene.0, ground, &m3DefaultShapeDef(), heights.as_ptr(), 3, 2, 2.0, out)
    });
    near(cast(&scene, p(13.0, 9.0, 0.5), v(0.0, -20.0, 0.0)).unwrap().point.y, 2.5, 1e-9);
    assert!(cast(&scene, p(13.0, -9.0, 0.5), v(0.0, 20.0, 0.0)).is_none());
    near(unsafe { m3Shape_GetAabb(scene.0, shape) }.upper_bound.x, 14.1, 1e-9);
}

#[test]
fn a_plane_answers_only_on_its_solid_side() {
    let scene = Scene::new();
    let (ground, plane) = (scene.fixed(p(0.0, 1.0, 0.0)), m3Plane { normal: v(0.0, 1.0, 0.0), offset: 2.0 });
    let shape = made(|out| unsafe { m3CreatePlaneShape(scene.0, ground, &m3DefaultShapeDef(), &plane, out) });
    near(cast(&scene, p(1e6, 5.0, 0.0), v(0.0, -4.0, 0.0)).unwrap().fraction, 0.5, 1e-6);
    let at = |y: f64| unsafe { m3World_TestPoint(scene.0, p(0.0, y, 0.0), m3DefaultQueryFilter()) };
    assert_eq!([at(2.9), at(3.1)], [shape, m3ShapeId::default()]);
}

#[test]
fn overlaps_agree_with_a_plain_search_while_bodies_fly_and_jump() {
    let scene = Scene::weightless();
    let scatter =
        |i: i32| dvec3(f64::from(i * 37 % 41), f64::from(i * 11 % 29), f64::from(i * 7 % 13)) - 10.0;
    let bodies: Vec<_> = (0..300)
        .map(|i| {
            scene.body(m3BodyDef {
                linear_velocity: (scatter(i + 5) * f64::from(i % 40 / 39)).into(),
                ..dynamic(scatter(i).into())
            })
        })
        .collect();
    let shapes: Vec<_> = bodies.iter().map(|&body| scene.add_ball(body, dense(1.0), 0.4)).collect();
    for round in 0..60 {
        let body = bodies[round as usize * 5];
        unsafe { m3Body_SetTransform(scene.0, body, (scatter(round) + 0.5).into(), m3Quat::default()) };
        unsafe { m3Body_SetLinearVelocity(scene.0, body, scatter(round).into()) };
        scene.run(round as usize % 3);
        let (lower, upper) = (scatter(round) - 6.0, scatter(round) + 6.0);
        let touches = |shape: &m3ShapeId| {
            let found = unsafe { m3Shape_GetAabb(scene.0, *shape) };
            (lower + 0.02).cmple(found.upper_bound.into()).all()
                && (upper - 0.02).cmpge(found.lower_bound.into()).all()
        };
        let (bounds, mut found) = (
            m3WorldAabb { lower_bound: lower.into(), upper_bound: upper.into() },
            [m3ShapeId::default(); 300],
        );
        let count =
            unsafe { m3World_OverlapAabb(scene.0, bounds, m3DefaultQueryFilter(), found.as_mut_ptr(), 300) };
        assert_eq!(found[..count as usize], shapes.iter().copied().filter(touches).collect::<Vec<_>>());
    }
}
