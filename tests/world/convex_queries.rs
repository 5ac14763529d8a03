//! Overlaps and casts of balls, capsules, boxes and hulls find the gaps that geometry gives, on every kind of shape.

use std::{f64::consts::FRAC_PI_4, ptr::null_mut};

use crate::scene::*;

const CORNERS: [[f32; 3]; 4] = [[0.0, -0.4, 0.0], [0.3, 0.4, 0.0], [-0.3, 0.4, 0.3], [-0.3, 0.4, -0.3]];
/// How far below its centre the ball, the capsule, the tilted box and the hull reach.
const DEPTHS: [f64; 4] = [0.3, 0.7, std::f64::consts::FRAC_1_SQRT_2, 0.4];

/// A world for each kind of shape, whose top is 1 m over the origin.
fn targets(origin: DVec3) -> [Scene; 6] {
    [0, 1, 2, 3, 4, 5].map(|kind| {
        let scene = Scene::new();
        let body = scene.body(m3BodyDef {
            position: origin.into(),
            rotation: turn(DVec3::Y * 0.7),
            ..m3DefaultBodyDef()
        });
        let def = m3DefaultShapeDef();
        let low = v(0.0, -1.0, 0.0);
        made(|out| unsafe {
            match kind {
                0 => m3CreateSphereShape(scene.0, body, &def, &m3Sphere { center: low, radius: 2.0 }, out),
                1 => m3CreateCapsuleShape(
                    scene.0,
                    body,
                    &def,
                    &m3Capsule { point1: v(-1.0, 0.0, 0.0), point2: v(1.0, 0.0, 0.0), radius: 1.0 },
                    out,
                ),
                2 => m3CreateBoxShape(scene.0, body, &def, v(2.0, 1.0, 3.0), out),
                3 => m3CreateCylinderShape(
                    scene.0,
                    body,
                    &def,
                    &m3Cylinder { point1: low, point2: v(0.0, 1.0, 0.0), radius: 2.0 },
                    9,
                    out,
                ),
                4 => m3CreatePlaneShape(
                    scene.0,
                    body,
                    &def,
                    &m3Plane { normal: v(0.0, 1.0, 0.0), offset: 1.0 },
                    out,
                ),
                _ => {
                    let def = m3ShapeDef { local_position: v(-4.3, 0.0, -4.1), ..def };
                    m3CreateHeightFieldShape(scene.0, body, &def, [1.0; 81].as_ptr(), 9, 9, 1.0, out)
                }
            }
        });
        scene
    })
}

fn overlaps(scene: &Scene, kind: usize, center: DVec3) -> i32 {
    let filter = m3DefaultQueryFilter();
    let [bottom, top] = [-0.5, 0.5].map(|y| m3Pos3::from(center + DVec3::Y * y));
    let center = center.into();
    unsafe {
        match kind {
            0 => m3World_OverlapSphere(scene.0, center, 0.3, filter, null_mut(), 0),
            1 => m3World_OverlapCapsule(scene.0, top, bottom, 0.2, filter, null_mut(), 0),
            2 => m3World_OverlapBox(
                scene.0,
                center,
                v(0.5, 0.5, 0.5),
                turn(DVec3::Z * FRAC_PI_4),
                filter,
                null_mut(),
                0,
            ),
            _ => m3World_OverlapHullPoints(
                scene.0,
                center,
                CORNERS.as_ptr().cast(),
                4,
                0.0,
                filter,
                null_mut(),
                0,
            ),
        }
    }
}

fn cast(scene: &Scene, kind: usize, center: DVec3, way: m3Vec3) -> Option<m3CastHit> {
    let filter = m3DefaultQueryFilter();
    let center = center.into();
    let mut hit = m3CastHit::default();
    let has_hit = unsafe {
        match kind {
            0 => m3World_CastSphereClosest(scene.0, center, 0.3, way, filter, &mut hit),
            1 => m3World_CastCapsuleClosest(
                scene.0,
                center,
                v(0.0, 0.5, 0.0),
                v(0.0, -0.5, 0.0),
                0.2,
                way,
                filter,
                &mut hit,
            ),
            2 => m3World_CastBoxClosest(
                scene.0,
                center,
                v(0.5, 0.5, 0.5),
                turn(DVec3::Z * FRAC_PI_4),
                way,
                filter,
                &mut hit,
            ),
            _ => m3World_CastHullClosest(scene.0, center, CORNERS.as_ptr().cast(), 4, way, filter, &mut hit),
        }
    };
    has_hit.then_some(hit)
}

#[test]
fn each_convex_meets_each_shape_where_it_should() {
    for origin in [DVec3::ZERO, dvec3(3e8, -1e3, 7.0)] {
        for scene in targets(origin) {
            for (kind, depth) in DEPTHS.into_iter().enumerate() {
                let touching = origin + DVec3::Y * (1.0 + depth);
                assert_eq!(
                    [1e-4, -1e-4].map(|gap| overlaps(&scene, kind, touching + DVec3::Y * gap)),
                    [0, 1]
                );
                let start = touching + DVec3::Y * 2.0;
                for length in [8.0, 1e12] {
                    let hit = cast(&scene, kind, start, v(0.0, -length, 0.0)).unwrap();
                    near(hit.fraction * length, 2.0, 1e-5);
                    near(DVec3::from(hit.point).distance(touching), 0.0, 1e-5);
                    near(hit.normal.y, 1.0, 1e-5);
                }
                let misses = [v(0.0, -1.99, 0.0), v(9.0, 0.0, 0.0), v(0.0, 9.0, 0.0)];
                assert!(misses.into_iter().all(|way| cast(&scene, kind, start, way).is_none()));
                let inside = cast(&scene, kind, touching - DVec3::Y * 0.1, v(1.0, 0.0, 0.0)).unwrap();
                assert_eq!((inside.fraction, inside.normal), (0.0, m3Vec3::default()));
            }
        }
    }
}

#[test]
fn a_ball_glances_off_another_passes_a_sensor_and_takes_the_nearest() {
    let scene = Scene::new();
    let sensor = m3ShapeDef { is_sensor: true.into(), ..m3DefaultShapeDef() };
    let shapes = [(9.0, dense(1.0)), (5.0, dense(1.0)), (2.0, sensor)]
        .map(|(x, def)| scene.add_ball(scene.fixed(p(x, 0.0, 0.0)), def, 0.7));
    let hit = cast(&scene, 0, dvec3(0.0, 0.6, 0.0), v(10.0, 0.0, 0.0)).unwrap();
    assert_eq!(hit.shape_id, shapes[1]);
    near(hit.fraction, 0.42, 1e-6);
    near(DVec3::from(hit.normal).distance(dvec3(-0.8, 0.6, 0.0)), 0.0, 1e-5);
    let mut found = [m3ShapeId::default(); 3];
    let mut around = |filter| unsafe {
        m3World_OverlapSphere(scene.0, p(5.0, 0.0, 0.0), 4.0, filter, found.as_mut_ptr(), 3)
    };
    assert_eq!(
        [around(m3DefaultQueryFilter()), around(m3QueryFilter { category_bits: 1, mask_bits: 2 })],
        [3, 0]
    );
    assert_eq!(found, shapes);
}
