//! Rapier keeps the bodies: three crates drift in waves and wind, and a launch drives past them.
//!
//!     cargo run --release -p m3_water_core --example rapier

use m3_water_core::{glam::*, *};
use rapier3d_f64::prelude::{ColliderBuilder, PhysicsWorld, RigidBody, RigidBodyBuilder};

const SEA_WATER: f32 = 1025.0;

fn state_of(body: &RigidBody, substeps: usize) -> BodyState {
    BodyState {
        position: body.translation(),
        rotation: body.rotation().as_quat(),
        linear_velocity: body.linvel().as_vec3(),
        angular_velocity: body.angvel().as_vec3(),
        mass: body.mass() as f32,
        local_center: body.local_center_of_mass().as_vec3(),
        inertia: body.mass_properties().local_mprops.reconstruct_inertia_matrix().as_mat3(),
        asleep: body.is_sleeping(),
        substeps,
        ..BodyState::default()
    }
}

fn main() -> Result {
    let mut physics = PhysicsWorld::new();
    let mut sea = Environment::new(physics.gravity.as_vec3())?;
    let waves = SeaDef::beaufort(3.0)?.waves(12)?;
    sea.add_water(&WaterDef { density: SEA_WATER, waves, ..WaterDef::default() })?;
    sea.add_wind(&WindDef { velocity: Vec3::X * 4.5, gust: 1.5, ..WindDef::default() })?;

    let (mut handles, mut bodies) = (Vec::new(), Vec::new());
    let mut add = |floater: &Floater, collider: ColliderBuilder, z: f64| {
        handles.push(physics.insert(RigidBodyBuilder::dynamic().translation(DVec3::Z * z), collider).0);
        bodies.push(Body::new(floater, BodyState::default()));
    };
    let cube = sea.create_floater(Part::cuboid(Vec3::splat(0.5)), &FluidSettings::default())?;
    for (mass, z) in [(200.0, 10.0), (500.0, 15.0), (800.0, 20.0)] {
        add(&cube, ColliderBuilder::cuboid(0.5, 0.5, 0.5).mass(mass), z);
    }
    let side = [vec3(-2.5, 0.4, 0.9), vec3(1.0, 0.4, 0.9), vec3(-2.5, -0.4, 0.7), vec3(0.6, -0.4, 0.7)];
    let stem = [vec3(2.5, 0.4, 0.0), vec3(1.8, -0.4, 0.0)];
    let corners = [&side[..], &side.map(|corner| corner * vec3(1.0, 1.0, -1.0)), &stem].concat();
    let stern = vec3(-2.3, -0.55, 0.0);
    let fittings = FluidSettings {
        model: Model::Vessel,
        thrusters: vec![Thruster { position: stern, thrust: 900.0, screw: Screw::Jet, ..Default::default() }],
        lift_surfaces: vec![LiftSurface {
            position: stern,
            normal: Vec3::Z,
            area: 0.4,
            ..Default::default()
        }],
        ..FluidSettings::default()
    };
    let launch = sea.create_floater(Part::convex(&corners), &fittings)?;
    let points: Vec<DVec3> = corners.iter().map(|corner| corner.as_dvec3()).collect();
    add(&launch, ColliderBuilder::convex_hull(&points).expect("it has a volume").mass(1200.0), 0.0);
    bodies[3].controls[0] = 1.0; // full throttle

    let steps = 1800;
    let mut displaced = [0.0; 4];
    let parameters = physics.integration_parameters;
    for _ in 0..steps {
        for (body, &handle) in bodies.iter_mut().zip(&handles) {
            body.state = state_of(&physics.bodies[handle], parameters.num_solver_iterations);
        }
        sea.step(&mut bodies, parameters.dt as f32)?;
        for ((body, &handle), mean) in bodies.iter().zip(&handles).zip(&mut displaced) {
            let report = body.report();
            let rigid = &mut physics.bodies[handle];
            rigid.reset_forces(false);
            rigid.reset_torques(false);
            rigid.add_force(report.force.as_dvec3(), false);
            rigid.add_torque(report.torque.as_dvec3(), false);
            if !report.can_sleep {
                rigid.wake_up(true);
            }
            *mean += report.submerged_volume * SEA_WATER / steps as f32;
        }
        physics.step();
    }

    for (body, displaced) in bodies.iter().zip(displaced).take(3) {
        println!("a crate of {} kg displaced {displaced:.0} kg of water, on average", body.state.mass);
        assert!((displaced / body.state.mass - 1.0).abs() < 0.03, "Archimedes disagrees");
    }
    let run = bodies[3].state.position.length();
    println!("the launch of 1200 kg displaced {:.0} kg, and ran {run:.0} m in 30 s", displaced[3]);
    assert!(run > 30.0 && (bodies[3].state.rotation * Vec3::Y).y > 0.9, "it should be upright and under way");
    Ok(())
}

#[test]
fn crates_displace_their_weight_and_the_launch_makes_way() -> Result {
    main()
}
