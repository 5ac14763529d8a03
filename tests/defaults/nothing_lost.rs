//! No force, step or body is lost in silence.

use std::{
    ptr,
    sync::atomic::{AtomicBool, Ordering},
};

use crate::scenery::*;

#[test]
fn call_that_is_refused_whole_says_so_in_every_report() {
    let mut sim = Sim::pool(Way::Host);
    sim.add(Spec::raft());
    let states = [sim.state(0); 3];
    for (world, dt) in [(sim.world, f32::NAN), (sim.world, 1e-6), (ptr::null_mut(), 0.01)] {
        let mut reports = [sim.what_if(&states[0]); 3];
        let result = unsafe {
            m3World_ComputeFluidForces(world, states.as_ptr(), ptr::null_mut(), 3, dt, reports.as_mut_ptr())
        };
        assert!(result < 0);
        assert_eq!(reports, [m3FluidReport { result, ..m3FluidReport::default() }; 3]);
    }
}

#[test]
fn writer_waits_for_readers_and_they_for_it() {
    let mut sim = Sim::new(Way::World).with_gravity(DVec3::ZERO);
    sim.water(sea(&[wave(0.0, 0.5, 20.0, 0.5)]));
    sim.add(Spec::cube(1.0).at(0.0, 100.0, 0.0));
    sim.bodies[0].push = DVec3::X;
    let address = sim.world.expose_provenance();
    let is_done = AtomicBool::new(false);
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut samples = [m3WaterSample::default(); 64];
                while !is_done.load(Ordering::Relaxed) {
                    let world = ptr::with_exposed_provenance(address);
                    ok(unsafe {
                        m3World_SampleWater(world, [m3Pos3::default(); 64].as_ptr(), 64, samples.as_mut_ptr())
                    });
                }
            });
        }
        let steps = (0..600).map(|_| unsafe {
            m3Body_ApplyForce(sim.world, sim.bodies[0].id, DVec3::X.into());
            m3World_Step(sim.world, sim.dt, 1)
        });
        let refused = steps.filter(|&result| result != m3_success).count();
        is_done.store(true, Ordering::Relaxed);
        assert_eq!(refused, 0);
    });
    near(sim.motion(0).velocity.x, 10.0, 1e-4);
}

#[test]
fn count_past_its_limit_is_refused_before_the_array_is_read() {
    let sim = Sim::new(Way::Host);
    let polygon = part(m3_polygonPart, |part| {
        (part.vertices, part.vertex_count) = (ptr::dangling(), M3_MAX_POLYGON_VERTICES + 1)
    });
    for (parts, part_count) in [(&raw const polygon, 1), (ptr::dangling(), M3_MAX_HULL_PARTS + 1)] {
        assert_eq!(
            sim.try_create(m3CreateFloater, &m3FloaterDef { parts, part_count, ..m3DefaultFloaterDef() }),
            m3_errorLimit
        );
    }
}

fn add_mesh_floor(sim: &Sim) {
    let vertices: Vec<m3Vec3> = (0..121)
        .map(|at| dvec3(f64::from(at % 11) - 5.0, 0.0, f64::from(at / 11) - 5.0) * 4.0)
        .map(Into::into)
        .collect();
    let corners = (0..110).filter(|at| at % 11 != 10);
    let indices: Vec<u16> = corners.flat_map(|at| [at, at + 11, at + 1, at + 1, at + 11, at + 12]).collect();
    let def = m3DefaultShapeDef();
    ok(unsafe {
        m3CreateMeshShape(
            sim.world,
            sim.ground(),
            &def,
            vertices.as_ptr(),
            121,
            indices.as_ptr(),
            200,
            &mut m3ShapeId::default(),
        )
    });
}

#[test]
fn thin_shapes_do_not_fall_through_a_mesh_floor() {
    let mut random = Random(12);
    for case in 0..300 {
        let mut sim = Sim::new(Way::World).with_substeps(4);
        add_mesh_floor(&sim);
        let half = dvec3(random.size(0.1, 1.0), random.size(0.001, 0.02), random.size(0.02, 1.0));
        let def = m3BodyDef {
            r#type: m3_dynamicBody,
            position: (random.vector(2.0) + DVec3::Y * random.between(4.0, 12.0)).into(),
            rotation: quat(random.rotation()),
            angular_velocity: random.vector(5.0).into(),
            ..m3DefaultBodyDef()
        };
        let body = sim.create(m3CreateBody, &def);
        if case % 2 == 0 {
            add_shape(sim.world, body, &box_part(2.0 * half), 500.0);
        } else {
            let corner = |at: i32| {
                m3Vec3::from(half * DVec3::from([1, 2, 4].map(|bit| if at & bit == 0 { -1.0 } else { 1.0 })))
            };
            let points: Vec<_> = (0..8).map(corner).collect();
            let def = m3ShapeDef { density: 500.0, ..m3DefaultShapeDef() };
            ok(unsafe {
                m3CreateHullShape(sim.world, body, &def, points.as_ptr(), 8, &mut m3ShapeId::default())
            });
        }
        sim.run(5.0);
        let height = unsafe { m3Body_GetPosition(sim.world, body) }.y;
        assert!((-0.01..0.2).contains(&height), "{case} {half}: {height}");
    }
}

#[test]
fn fast_body_passes_through_one_that_its_joint_exempts() {
    for is_bullet in [false, true] {
        let mut sim = Sim::new(Way::World).with_substeps(4).with_gravity(DVec3::ZERO);
        let def = m3BodyDef {
            r#type: if is_bullet { m3_dynamicBody } else { m3_staticBody },
            ..m3DefaultBodyDef()
        };
        let wall = sim.create(m3CreateBody, &def);
        add_shape(sim.world, wall, &box_part(dvec3(0.1, 4.0, 4.0)), 1000.0);
        sim.add(Spec::ball(0.1, 1.0).at(-3.0, 0.0, 0.0).moving(DVec3::X * 100.0, DVec3::ZERO));
        unsafe { m3Body_EnableBullet(sim.world, sim.bodies[0].id, is_bullet.into()) };
        let def = m3PrismaticJointDef {
            body_id_a: wall,
            body_id_b: sim.bodies[0].id,
            local_axis_a: DVec3::X.into(),
            local_axis_b: DVec3::X.into(),
            ..m3DefaultPrismaticJointDef()
        };
        sim.create(m3CreatePrismaticJoint, &def);
        sim.run(0.1);
        near(sim.motion(0).position.x, 7.0, 1e-3);
    }
}
