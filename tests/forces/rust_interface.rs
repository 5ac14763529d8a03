//! The Rust interface gives the C interface's bits and its refusals, and allocates as little.

use std::ptr;

use glam::{BVec3, DVec3, Quat, Vec3, dvec3, vec3};
use m3_water::*;
use m3_water_core::{Error, Result, *};

use crate::{
    common::{Sim, Way, last_error, ok},
    counting::{allocations_in, bytes_kept_by},
};

const DT: f32 = 1.0 / 60.0;
const GRAVITY: Vec3 = vec3(0.0, -9.81, 0.0);
const STERN: Vec3 = vec3(-2.0, -0.6, 0.0);
/// The centres and half extents of the boards of an open punt.
const BOARDS: [(Vec3, Vec3); 5] = [
    (vec3(0.0, -0.45, 0.0), vec3(2.0, 0.05, 1.0)),
    (vec3(0.0, 0.0, 0.95), vec3(2.0, 0.5, 0.05)),
    (vec3(0.0, 0.0, -0.95), vec3(2.0, 0.5, 0.05)),
    (vec3(1.95, 0.0, 0.0), vec3(0.05, 0.5, 1.0)),
    (vec3(-1.95, 0.0, 0.0), vec3(0.05, 0.5, 1.0)),
];
const CUBE: [(Vec3, Vec3); 1] = [(Vec3::ZERO, Vec3::splat(0.25))];
const BARGE: [(Vec3, Vec3); 1] = [(Vec3::ZERO, vec3(2.0, 0.5, 1.0))];

const _: () = {
    const fn is_shared<T: Send + Sync>() {}
    is_shared::<(Environment, Floater, Body, Error)>();
};

fn boxes(boxes: &[(Vec3, Vec3)]) -> Vec<Part> {
    boxes.iter().map(|&(center, half)| Part::cuboid(half).at(center)).collect()
}

fn c_floater(sim: &Sim, boxes: &[(Vec3, Vec3)], forces: m3FluidForcesDef) -> m3FloaterId {
    let part = |&(center, half): &(Vec3, Vec3)| m3HullPart {
        position: center.into(),
        half_extents: half.into(),
        ..m3DefaultHullPart()
    };
    let parts: Vec<_> = boxes.iter().map(part).collect();
    let def = m3FloaterDef {
        parts: parts.as_ptr(),
        part_count: parts.len() as i32,
        forces,
        ..m3DefaultFloaterDef()
    };
    let mut id = m3FloaterId::default();
    ok(unsafe { m3CreateFloater(sim.world, &def, &mut id) });
    id
}

/// A leaking barge under power, a punt with a crate aboard, and more crates than one chunk holds.
fn harbour() -> Result<(Environment, Vec<Body>)> {
    let mut sea = Environment::new(GRAVITY)?;
    sea.add_water(&WaterDef { waves: SeaDef::beaufort(2.5)?.waves(8)?, wakes: true, ..Default::default() })?;
    sea.add_wind(&WindDef { velocity: Vec3::Z * 8.0, gust: 3.0, ..Default::default() })?;
    sea.add_current(&CurrentDef { position: DVec3::X * 30.0, ..Default::default() })?;
    let rudder = LiftSurface {
        position: STERN,
        normal: Vec3::Z,
        area: 0.3,
        control: 1,
        control_angle: 0.5,
        ..Default::default()
    };
    let fittings = FluidSettings {
        model: Model::Vessel,
        thrusters: vec![Thruster { position: STERN, thrust: 4e3, ..Default::default() }],
        lift_surfaces: vec![rudder],
        compartments: vec![Compartment::default()],
        openings: vec![Opening {
            position: Vec3::NEG_Y * 0.5,
            area: 0.01,
            control: Some(0),
            ..Default::default()
        }],
        ..Default::default()
    };
    let barge = sea.create_floater(boxes(&BARGE), &fittings)?;
    let punt = sea.create_floater(boxes(&BOARDS), &FluidSettings::default())?;
    let cube = sea.create_floater(boxes(&CUBE), &FluidSettings::default())?;
    let body =
        |floater, mass, position| Body::new(floater, BodyState { mass, position, ..Default::default() });
    let mut bodies = vec![body(&barge, 4e3, DVec3::ZERO), body(&punt, 3e3, dvec3(0.0, 0.1, -6.0))];
    bodies.push(body(&cube, 60.0, dvec3(0.0, -0.05, -6.0)));
    bodies.extend((0..70).map(|index| body(&cube, 60.0, dvec3(f64::from(index), 0.5, 4.0))));
    bodies[0].controls.copy_from_slice(&[1.0, 0.5]);
    bodies[4].state.locked_translation = BVec3::new(true, false, false);
    Ok((sea, bodies))
}

/// The same, with the floaters of its first three bodies.
fn c_harbour() -> (Sim, [m3FloaterId; 3]) {
    let mut sim = Sim::new(Way::Host).with_air();
    let mut waves = [m3Wave::default(); 8];
    let wind = m3WindDef { velocity: (Vec3::Z * 8.0).into(), gust: 3.0, ..m3DefaultWindDef() };
    let current = m3CurrentDef { position: (DVec3::X * 30.0).into(), ..m3DefaultCurrentDef() };
    unsafe {
        ok(m3MakeSeaWaves(&m3MakeBeaufortSea(2.5), waves.as_mut_ptr(), 8));
        ok(m3CreateWind(sim.world, &wind, &mut m3WindId::default()));
        ok(m3CreateCurrent(sim.world, &current, &mut m3CurrentId::default()));
    }
    sim.add_water(|def| {
        *def = m3WaterDef { waves: waves.as_ptr(), wave_count: 8, wakes: true.into(), ..*def }
    });
    let position = STERN.into();
    let thruster = m3Thruster { position, thrust: 4e3, ..Default::default() };
    let normal = Vec3::Z.into();
    let rudder =
        m3LiftSurface { position, normal, area: 0.3, control: 1, control_angle: 0.5, ..Default::default() };
    let position = (Vec3::NEG_Y * 0.5).into();
    let leak = m3Opening { position, area: 0.01, is_controlled: true.into(), ..Default::default() };
    let hold = m3Compartment::default();
    let plain = m3DefaultFluidForcesDef();
    let fittings = m3FluidForcesDef {
        model: m3_vesselModel,
        thrusters: &thruster,
        thruster_count: 1,
        lift_surfaces: &rudder,
        lift_surface_count: 1,
        compartments: &hold,
        compartment_count: 1,
        openings: &leak,
        opening_count: 1,
        ..plain
    };
    let floaters =
        [c_floater(&sim, &BARGE, fittings), c_floater(&sim, &BOARDS, plain), c_floater(&sim, &CUBE, plain)];
    (sim, floaters)
}

fn c_state(floater: m3FloaterId, state: &BodyState) -> m3FloaterState {
    m3FloaterState {
        floater,
        position: state.position.into(),
        rotation: state.rotation.into(),
        linear_velocity: state.linear_velocity.into(),
        angular_velocity: state.angular_velocity.into(),
        mass: state.mass,
        motion_locks: m3MotionLocks { linear_x: state.locked_translation.x.into(), ..Default::default() },
        ..m3DefaultFloaterState()
    }
}

/// It does not turn the bodies.
fn advance(bodies: &mut [Body]) {
    for body in bodies {
        let force = body.report().force;
        body.state.linear_velocity += (GRAVITY + force / body.state.mass) * DT;
        body.state.position += (body.state.linear_velocity * DT).as_dvec3();
    }
}

fn bits(vector: impl Into<Vec3>) -> [u32; 3] {
    vector.into().to_array().map(f32::to_bits)
}

#[test]
fn a_harbour_gives_the_bits_of_the_c_interface() -> Result {
    let (mut sea, mut bodies) = harbour()?;
    let (sim, floaters) = c_harbour();
    let count = bodies.len() as i32;
    let mut memories = vec![m3FloaterMemory::default(); bodies.len()];
    let mut reports = vec![m3FluidReport::default(); bodies.len()];
    let (mut flooded, mut parts, mut splashes) = (0.0, [m3Vec3::default(); 2], 0);
    for step in 0..120 {
        let states =
            bodies.iter().enumerate().map(|(index, body)| c_state(floaters[index.min(2)], &body.state));
        let mut states: Vec<_> = states.collect();
        states[0] = m3FloaterState {
            controls: bodies[0].controls.as_ptr(),
            control_count: 2,
            part_forces: parts.as_mut_ptr(),
            part_capacity: 2,
            flood_volumes: &raw mut flooded,
            compartment_count: 1,
            ..states[0]
        };
        unsafe {
            let (states, memories) = (states.as_ptr(), memories.as_mut_ptr());
            ok(m3World_SetTime(sim.world, m3World_GetTime(sim.world) + f64::from(DT)));
            ok(m3World_PlaceBoats(sim.world, states, memories, count));
            ok(m3World_ComputeFluidForces(sim.world, states, memories, count, DT, reports.as_mut_ptr()));
            ok(m3World_MakeWakes(sim.world, states, memories, reports.as_ptr(), count, DT));
        }
        sea.step(&mut bodies, DT)?;
        for (index, (ours, theirs)) in bodies.iter().map(Body::report).zip(&reports).enumerate() {
            assert_eq!(
                [ours.force, ours.torque, ours.buoyancy, ours.drag, ours.lift, ours.thrust].map(bits),
                [theirs.force, theirs.torque, theirs.buoyancy, theirs.drag, theirs.lift, theirs.thrust]
                    .map(bits),
                "body {index} in step {step}"
            );
            assert_eq!(ours.crossing.is_some_and(|it| it.entered), theirs.crossing == m3_enteredWater);
            splashes += usize::from(theirs.crossing == m3_enteredWater);
        }
        assert!(bodies[0].part_forces().map(bits).eq(parts.map(bits)));
        assert_eq!(bodies[0].flood_volumes(), [flooded]);
        if step == 0 {
            let cargo = &bodies[2];
            assert!(cargo.report().submerged_volume == 0.0 && sea.water_at(cargo.state.position)?.is_none());
        }
        advance(&mut bodies);
    }
    assert!(flooded > 0.01 && splashes >= 70 && bodies[0].state.position.x > 0.5);

    let points: Vec<_> = (0..300).map(|index| dvec3(0.2 * f64::from(index), -0.1, 3.0)).collect();
    let mut samples = vec![None; points.len()];
    sea.sample_water(sea.time(), &points, &mut samples)?;
    for (&point, ours) in points.iter().zip(samples) {
        let (mut theirs, mut wind, mut hit) = Default::default();
        let (origin, down) = (point + 2.0 * DVec3::Y, Vec3::NEG_Y * 9.0);
        unsafe {
            ok(m3World_SampleWater(sim.world, &point.into(), 1, &mut theirs));
            ok(m3World_SampleWind(sim.world, &point.into(), 1, &mut wind));
            ok(m3World_CastWaterRay(sim.world, origin.into(), down.into(), &mut hit));
        }
        assert_eq!(ours.map(|it| (it.depth, bits(it.velocity))), Some((theirs.depth, bits(theirs.velocity))));
        assert_eq!(bits(sea.wind_at(point)?), bits(wind));
        assert_eq!(sea.cast_ray(origin, down)?.map(|it| it.point), Some(hit.point.into()));
    }
    Ok(())
}

#[test]
fn clones_roll_back_and_forces_allocate_nothing() -> Result {
    let (mut sea, mut bodies) = harbour()?;
    let run = |sea: &mut Environment, bodies: &mut [Body]| {
        (0..30).try_for_each(|_| sea.step(bodies, DT).map(|()| advance(bodies)))
    };
    run(&mut sea, &mut bodies)?;
    let (mut saved_sea, mut saved) = (sea.clone(), bodies.clone());
    run(&mut sea, &mut bodies)?;
    run(&mut saved_sea, &mut saved)?;
    assert!(bodies.iter().map(|body| body.state).eq(saved.iter().map(|body| body.state)));

    bodies[9].state.asleep = true;
    let work = || sea.compute_forces(&mut bodies, DT).and(sea.find_disturbed(&mut bodies)).unwrap();
    assert_eq!(allocations_in(work), 0);
    Ok(())
}

#[test]
fn a_sleeper_is_disturbed_by_a_tide_and_keeps_its_force() -> Result {
    let mut sea = Environment::new(GRAVITY)?;
    let water = sea.add_water(&WaterDef::default())?;
    let barge = sea.create_floater(boxes(&BARGE), &FluidSettings::default())?;
    let mut bodies = [Body::new(&barge, BodyState { mass: 4e3, ..Default::default() })];
    (0..10).try_for_each(|_| sea.step(&mut bodies, DT))?;
    let at_rest = bodies[0].report();
    assert!(at_rest.can_sleep);

    bodies[0].state.asleep = true;
    sea.step(&mut bodies, DT)?;
    assert_eq!(bodies[0].report(), at_rest);
    sea.set_level(water, 0.3)?;
    sea.step(&mut bodies, DT)?;
    assert!(!bodies[0].report().can_sleep && bodies[0].report().force == at_rest.force);
    Ok(())
}

#[test]
fn a_floater_is_baked_refitted_and_freed() -> Result {
    let mut sea = Environment::new(GRAVITY)?;
    let settings = FluidSettings::default();
    let punt = sea.create_floater(boxes(&BOARDS), &settings)?;
    let info = punt.hull_info()?;
    assert!((info.hollow_volume - 3.8 * 0.9 * 1.8).abs() < 0.02 && (info.volume - 1.844).abs() < 1e-3);
    assert_eq!(Environment::new(GRAVITY)?.load_floater(&punt.bake()?, &settings)?.hull_info()?, info);

    let pump = Pump { control: 3, other_compartment: Some(1), ..Default::default() };
    let tanks =
        FluidSettings { compartments: vec![Compartment::default(); 2], pumps: vec![pump], ..settings };
    let mut body = Body::new(&punt, BodyState::default());
    body.set_floater(&sea.refit_floater(&punt, &tanks)?);
    assert_eq!((body.controls.len(), body.flood_volumes().len()), (4, 2));
    assert_eq!((body.floater().settings(), body.floater().hull_info()?), (tanks, info));

    assert_eq!(bytes_kept_by(|| drop(punt.clone())), 0);
    drop(punt);
    assert!(bytes_kept_by(|| drop(body)) < -2000);
    Ok(())
}

#[test]
fn a_bad_body_is_refused_as_in_c_and_stops_no_other() -> Result {
    let (sea, mut sound) = harbour()?;
    let (sim, floaters) = c_harbour();
    let bodies = sound.clone();
    sea.compute_forces(&mut sound, DT)?;
    let state = bodies[70].state;
    for (state, kind) in [
        (BodyState { position: DVec3::NAN, ..state }, ErrorKind::Invalid),
        (BodyState { rotation: Quat::from_xyzw(0.0, 0.0, 0.0, 0.0), ..state }, ErrorKind::Invalid),
        (BodyState { mass: f32::INFINITY, ..state }, ErrorKind::Limit),
        (BodyState { linear_velocity: Vec3::splat(1e9), ..state }, ErrorKind::Limit),
    ] {
        let mut bodies = bodies.clone();
        bodies[70].state = state;
        let error = sea.compute_forces(&mut bodies, DT).unwrap_err();
        assert_eq!((error.kind(), error.body(), bodies[70].report().refusal), (kind, Some(70), Some(kind)));
        assert!(bodies[70].report().force == Vec3::ZERO && bodies[71].report() == sound[71].report());

        let (theirs, mut report) = (c_state(floaters[2], &state), m3FluidReport::default());
        unsafe { m3World_ComputeFluidForces(sim.world, &theirs, ptr::null_mut(), 1, DT, &mut report) };
        let message = last_error().replace("m3World_ComputeFluidForces: states[0]", "bodies[70]");
        assert_eq!(error.to_string(), message.replace("linearVelocity", "linear_velocity"));
        assert!(sea.clone().step(&mut bodies, DT).is_err());
    }
    Ok(())
}

#[test]
fn bad_input_names_its_cause_and_changes_nothing() -> Result {
    use ErrorKind::*;
    let (mut sea, mut bodies) = harbour()?;
    let gone = sea.add_water(&WaterDef::default())?;
    sea.remove_water(gone)?;
    let water = sea.add_water(&WaterDef { name: Some("inner Dock".into()), ..Default::default() })?;
    let (def, before) = (sea.water(water)?, format!("{:?}", sea.medium));
    let plain = FluidSettings::default();
    let thruster = Thruster { control: usize::MAX, ..Default::default() };
    let wired = FluidSettings { thrusters: vec![thruster], ..Default::default() };
    let grid = GridLayout { count_x: 2, count_z: 2, ..Default::default() };
    let ocean = |heights, velocities| OceanGrid { layout: grid, heights, velocities, ..Default::default() };
    let baked = bodies[0].floater().bake()?;
    let mut tangled = [bodies[0].clone()];
    tangled[0].controls = vec![0.0; 2000];
    let mut sunk = [bodies[0].clone()];
    sunk[0].flood_volumes_mut()[0] = f32::NAN;
    let refusals = [
        (Environment::new(Vec3::NAN).map(drop), Invalid, "gravity is NaN"),
        (sea.set_gravity(Vec3::splat(1e9)), Limit, "gravity"),
        (sea.set_time(f64::INFINITY), Limit, "seconds"),
        (sea.set_air_density(-1.0), Invalid, "density"),
        (sea.step(&mut bodies, -DT), Invalid, "dt"),
        (sea.compute_forces(&mut [], f32::NAN), Invalid, "dt"),
        (sea.make_wakes(&mut bodies, 11.0), Limit, "dt"),
        (sea.compute_forces(&mut tangled, DT), Limit, "control_count"),
        (sea.compute_forces(&mut sunk, DT), Invalid, "flood volume"),
        (sea.add_water(&def).map(drop), Invalid, "\"inner Dock\""),
        (sea.set_level(gone, 1.0), Stale, "water"),
        (sea.set_flow(water, Vec3::NAN), Invalid, "flow"),
        (sea.set_waves(water, &[Wave::default(); 257]), Limit, "wave_count"),
        (sea.set_layers(water, &[WaterLayer::default()]), Invalid, "density"),
        (sea.add_splash(water, DVec3::ZERO, 1.0, 1.0), Invalid, "no wakes"),
        (sea.set_seabed(water, &grid, &[1.0; 3], &[]), Invalid, "each node"),
        (sea.set_flow_map(water, &grid, &[]), Invalid, "velocities"),
        (sea.set_ocean_grid(water, &ocean(&[], &[])), Invalid, "heights"),
        (sea.set_ocean_grid(water, &ocean(&[0.0; 4], &[Vec3::ZERO])), Invalid, "each node"),
        (sea.add_current(&CurrentDef { radius: 0.0, ..Default::default() }).map(drop), Invalid, "radius"),
        (
            sea.add_dry_region(&DryRegionDef { size: Vec3::ZERO, ..Default::default() }).map(drop),
            Invalid,
            "size",
        ),
        (SeaDef::beaufort(13.0).map(drop), Invalid, "force"),
        (SeaDef::default().waves(usize::MAX).map(drop), Limit, "count"),
        (sea.create_floater(HullDef::default(), &plain).map(drop), Invalid, "needs a part"),
        (sea.create_floater(Part::sphere(f32::NAN), &plain).map(drop), Invalid, "radius"),
        (sea.create_floater(Part::mesh(&Vec3::AXES, &[[0, 1, 3]]), &plain).map(drop), Invalid, "parts[0]"),
        (sea.create_floater(Part::convex(&[]), &plain).map(drop), Invalid, "parts[0]"),
        (sea.create_floater(Part::sphere(1.0), &wired).map(drop), Limit, "thrusters[0]: control"),
        (sea.load_floater(&baked[..baked.len() - 1], &plain).map(drop), Format, "checksum"),
        (sea.load_floater(&[], &plain).map(drop), Format, "baked"),
        (sea.sample_water(0.0, &[DVec3::ZERO; 2], &mut [None]), Invalid, "2 points and 1 samples"),
        (sea.water_at(DVec3::NAN).map(drop), Invalid, "coordinate"),
        (sea.wind_at(DVec3::INFINITY).map(drop), Limit, "coordinate"),
        (sea.cast_ray(DVec3::ZERO, Vec3::NAN).map(drop), Invalid, "translation"),
    ];
    for (outcome, kind, cause) in refusals {
        let error = outcome.expect_err(cause);
        assert!(error.kind() == kind && error.to_string().contains(cause), "{:?}: {error}", error.kind());
    }
    assert!(format!("{:?}", sea.medium) == before);
    Ok(())
}
