//! A line pulls as a catenary does, holds any body at any step, and adds no energy.

use std::ptr::null_mut;

use glam::DVec3;
use m3_water::*;

use crate::common::*;

/// Of the default steel, in fresh water.
const WET_SHARE: f64 = 1.0 - 1000.0 / 7850.0;

fn chain(from: DVec3, anchor: DVec3, length: f64, mass_per_meter: f64) -> m3LineDef {
    m3LineDef {
        anchor: anchor.into(),
        local_point_a: from.into(),
        length: length as f32,
        mass_per_meter: mass_per_meter as f32,
        ..m3DefaultLineDef()
    }
}

fn tow_line(from: DVec3, to: DVec3, length: f64) -> m3LineDef {
    m3LineDef { local_point_b: to.into(), ..chain(from, DVec3::ZERO, length, 1.0) }
}

fn pinned(x: f64, y: f64) -> Spec {
    let mut spec = Spec::cube(1000.0).at(x, y, 0.0).upright();
    [spec.locks.linear_x, spec.locks.linear_y, spec.locks.linear_z] = [true.into(); 3];
    spec
}

fn at_any_step(way: Way, random: &mut Random) -> Sim {
    let substeps = if random.between(0.0, 1.0) < 0.5 { 1 } else { 4 };
    Sim::new(way).at_rate(random.size(20.0, 240.0) as f32).with_substeps(substeps)
}

fn add_sea(sim: &mut Sim, amplitude: f32, current: f64) {
    let wave = m3Wave { direction: DVec3::X.into(), amplitude, wavelength: 15.0, steepness: 0.0, phase: 0.0 };
    sim.add_water(|def| {
        def.waves = &wave;
        def.wave_count = 1;
        def.flow = xyz(current, 0.0, 0.0).into();
    });
}

/// From end A to end B.
fn chord(sim: &Sim, line: usize) -> f64 {
    let ends = sim.line_points(line, 2);
    ends[0].distance(ends[1])
}

#[test]
fn a_chain_on_the_bottom_pulls_as_a_catenary() {
    let mut random = Random(1);
    for way in BOTH_WAYS.repeat(100) {
        let height = random.size(1.0, 100.0);
        let hanging = height * random.between(1.05, 4.0);
        let lying = height * random.between(0.1, 2.0);
        let mass = random.size(0.1, 300.0);
        let weight = mass * G * WET_SHARE;
        let level = weight * (hanging * hanging - height * height) / (2.0 * height);
        let run = lying + level / weight * libm::asinh(hanging * weight / level);
        let mut sim = at_any_step(way, &mut random);
        sim.add_pool(|_| {});
        sim.add(pinned(run, 0.0));
        // The formula is that of a chain that does not stretch.
        let def = chain(DVec3::ZERO, xyz(0.0, -height, 0.0), hanging + lying, mass);
        sim.add_line(0, None, m3LineDef { stiffness: 1e15, ..def });
        sim.step();
        let report = sim.line_report(0);
        assert_share(report.force_a.x, -level, 1e-3, way);
        assert_share(report.force_a.y, -weight * hanging, 1e-3, way);
        assert_share(report.tension, level + weight * height, 1e-3, way);
        assert_share(report.length_on_bottom, lying, 1e-3, way);
        assert_near(wide(report.force_b).distance(xyz(level, 0.0, 0.0)), 0.0, 1e-3 * level, way);
        for point in sim.line_points(0, 20) {
            let rise = level / weight * (libm::cosh((point.x - lying).max(0.0) * weight / level) - 1.0);
            assert_near(point.y + height, rise, 1e-3 * height, point);
        }
    }
}

#[test]
fn a_pushed_boat_lifts_as_much_chain_as_holds_it() {
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way).at_rate(30.0);
        sim.add(Spec::raft().at(35.0, 0.0, 0.0));
        sim.add_line(0, None, chain(DVec3::ZERO, xyz(0.0, -10.0, 0.0), 40.0, 5.0));
        // Drag alone would leave it surging for many minutes.
        sim.watch(60.0, |sim| sim.bodies[0].push = xyz(800.0 - 2000.0 * sim.motion(0).velocity.x, 0.0, 0.0));
        let height = sim.motion(0).position.y + 10.0;
        let hanging = 40.0 - f64::from(sim.line_report(0).length_on_bottom);
        let weight = 5.0 * G * WET_SHARE;
        let level = weight * (hanging * hanging - height * height) / (2.0 * height);
        assert_share(level, 800.0, 0.02, way);
        assert_share(10.0 - height, weight * hanging / (4000.0 * G), 0.02, "the chain's weight sinks it");
    }
}

#[test]
fn a_line_between_bodies_hangs_free_by_its_weight_in_air_or_water() {
    for way in BOTH_WAYS {
        for (height, weight) in [(20.0, G), (-5.0, G * WET_SHARE)] {
            let mut sim = Sim::pool(way);
            sim.add(pinned(20.0, height));
            sim.add(pinned(0.0, height));
            // y = a cosh(x / a), with a = 10
            let length = 20.0 * libm::sinh(1.0);
            sim.add_line(0, Some(1), tow_line(DVec3::ZERO, DVec3::ZERO, length));
            sim.step();
            let report = sim.line_report(0);
            assert_share(report.force_b.x, 10.0 * weight, 1e-3, way);
            assert_share(report.force_a.y, -weight * length / 2.0, 1e-3, way);
            assert_share(report.force_b.y, -weight * length / 2.0, 1e-3, way);
            assert_share(height - sim.line_points(0, 3)[1].y, 10.0 * (libm::cosh(1.0) - 1.0), 1e-3, way);
        }
    }
}

#[test]
fn a_hanging_load_stretches_its_line_by_hookes_law() {
    let mut random = Random(2);
    for way in BOTH_WAYS.repeat(4) {
        let mut sim = at_any_step(way, &mut random);
        sim.add(Spec::cube(100.0).at(0.0, -10.5, 0.0));
        let def = chain(xyz(0.0, 0.5, 0.0), DVec3::ZERO, 10.0, 1.0);
        sim.add_line(0, None, m3LineDef { stiffness: 1e5, ..def });
        sim.run(5.0);
        assert_share(chord(&sim, 0) - 10.0, 105.0 * G * 10.0 / 1e5, 1e-3, way);
        assert_share(sim.line_report(0).tension, 110.0 * G, 1e-3, way);
    }
}

#[test]
fn a_snatch_adds_no_energy_at_any_mass_speed_or_step() {
    let mut random = Random(3);
    for (case, way) in BOTH_WAYS.repeat(150).into_iter().enumerate() {
        let mass = random.size(0.05, 5e6);
        let size = libm::cbrt(mass / 300.0) * xyz(2.0, 0.5, 1.0);
        let velocity = random.vector(1.0) * random.size(0.5, 100.0);
        let spec = Spec::cuboid(size, mass).moving(velocity, DVec3::ZERO);
        let mut sim = at_any_step(way, &mut random).with_gravity(DVec3::ZERO);
        sim.add(spec.clone());
        let mut lines_mass = 0.0;
        for _ in 0..1 + case % 3 {
            let from = random.vector(0.5) * size;
            let reach = random.vector(size.x * 3.0);
            let length = reach.length() + random.between(0.01, 0.3) * velocity.length();
            let mass_per_meter = random.size(0.001, 300.0);
            sim.add_line(0, None, chain(from, from + reach, length, mass_per_meter));
            lines_mass += mass_per_meter * length;
        }
        // Half of each line moves with the body, which counts where that outweighs it.
        let moving = mass.max(lines_mass / 2.0);
        let energy = |motion: Motion| {
            let spin = motion.rotation.inverse() * motion.spin;
            0.5 * (moving * motion.velocity.length_squared() + spin.dot(spec.moments() * spin))
        };
        let start = energy(sim.motion(0));
        sim.watch(2.0, |sim| {
            let share = energy(sim.motion(0)) / start;
            assert!(share <= 1.0 + 1e-6, "case {case}: {share} of its energy");
        });
    }
}

#[test]
fn a_load_that_drops_onto_a_stiff_cord_gains_no_energy() {
    let mut random = Random(8);
    for (case, way) in BOTH_WAYS.repeat(20).into_iter().enumerate() {
        let spec = Spec::ball(0.1, random.size(0.05, 500.0));
        let mut sim = at_any_step(way, &mut random);
        sim.add(spec.clone());
        let cord = chain(xyz(0.1, 0.0, 0.0), random.vector(1.0), 2.0, 1e-6);
        sim.add_line(0, None, m3LineDef { stiffness: 1e10, ..cord });
        sim.watch(4.0, |sim| {
            let motion = sim.motion(0);
            let turning = motion.spin.length_squared() * spec.moments().x / spec.mass;
            let energy = 0.5 * (motion.velocity.length_squared() + turning) + G * motion.position.y;
            assert!(energy <= 0.0, "case {case}: {energy} J/kg");
        });
    }
}

#[test]
fn a_heavy_chain_does_not_throw_a_light_float() {
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way);
        sim.add(Spec::ball(0.05, 0.05).at(0.0, 3.0, 0.0));
        sim.add_line(0, None, m3LineDef { anchor: xyz(1.0, -5.0, 0.0).into(), ..m3DefaultLineDef() });
        let free_fall = (2.0 * G * 8.0).sqrt();
        sim.watch(30.0, |sim| assert!(sim.motion(0).velocity.length() < free_fall, "{way:?}"));
        let lift = 1000.0 * Spec::ball(0.05, 0.05).volume_of_mass() - 0.05;
        assert_share(sim.motion(0).position.y + 5.0, lift / WET_SHARE, 0.02, "it holds up its lift in chain");
    }
}

#[test]
fn a_body_on_the_bounds_model_bears_its_chain() {
    let mut sim = Sim::pool(Way::World);
    sim.add(Spec::cube(100.0).upright());
    sim.add_line(0, None, chain(DVec3::ZERO, xyz(0.0, -20.0, 0.0), 30.0, 20.0));
    // This one carries the weight of 20 m of that chain as its own.
    sim.add(Spec::cube(100.0 + 400.0 * WET_SHARE).upright().at(5.0, 0.0, 0.0));
    sim.bodies.iter().for_each(|body| ok(unsafe { m3Body_ClearFluidForces(sim.world, body.id) }));
    sim.run(60.0);
    assert_near(sim.motion(0).position.y, sim.motion(1).position.y, 0.01, "height");
}

#[test]
fn a_kinematic_tug_wakes_and_tows_a_sleeper() {
    let mut sim = Sim::pool(Way::World);
    sim.add(Spec::raft().sleepy());
    sim.add(Spec::raft().at(5.0, 0.0, 0.0));
    let tug = sim.bodies[1].id;
    ok(unsafe { m3Body_SetType(sim.world, tug, m3_kinematicBody) });
    sim.add_line(0, Some(1), m3LineDef { mass_per_meter: 0.1, ..tow_line(DVec3::ZERO, DVec3::ZERO, 8.0) });
    sim.run(3.0);
    assert!(!sim.is_awake(0));
    sim.watch(30.0, |sim| {
        let target = xyz(2.0 + sim.time(), 0.0, 0.0).into();
        unsafe { m3Body_SetTargetTransform(sim.world, tug, target, m3Quat::default()) };
    });
    assert_share(sim.motion(0).velocity.x, 1.0, 0.02, "speed");
    let stretch = 8.0 * f64::from(sim.line_report(0).tension) / 4e5;
    assert_near(chord(&sim, 0), 8.0 + stretch, 2e-3, "length");
}

/// A ball of this mass that displaces `lightness` times as much, and its radius.
fn buoy(mass: f64, lightness: f64) -> (Spec, f64) {
    let radius = libm::cbrt(mass * lightness / 1000.0 * 0.75 / std::f64::consts::PI);
    (Spec::ball(radius, mass), radius)
}

#[test]
fn a_float_that_is_held_under_comes_to_rest_and_pulls_with_its_buoyancy() {
    let mut random = Random(4);
    for (case, way) in BOTH_WAYS.repeat(30).into_iter().enumerate() {
        let mass = random.size(0.05, 500.0);
        let lightness = random.size(2.0, 200.0);
        let (spec, radius) = buoy(mass, lightness);
        let mut sim = at_any_step(way, &mut random);
        sim.add_pool(|_| {});
        sim.add(spec.at(0.0, -8.0, 0.0).turned(DVec3::Z, 40.0));
        sim.add_line(0, None, chain(xyz(0.0, -radius, 0.0), xyz(0.0, -10.0, 0.0), 4.0, mass / 20.0));
        sim.run(30.0);
        let lift = mass * G * (lightness - 1.0);
        assert_near(sim.motion(0).velocity.length(), 0.0, 0.1, case);
        assert_share(sim.line_report(0).tension, lift, 0.02, case);
        assert_near(chord(&sim, 0), 4.0 + 4.0 * lift / (4e6 * mass / 20.0), 1e-3, case);
    }
}

#[test]
fn a_light_buoy_rides_waves_and_a_current_on_its_chain() {
    let mut random = Random(5);
    for (case, way) in BOTH_WAYS.repeat(30).into_iter().enumerate() {
        let mass = random.size(0.05, 500.0);
        let lightness = random.size(3.0, 200.0);
        let (spec, radius) = buoy(mass, lightness);
        let length = random.between(4.8, 8.0);
        let mut sim = at_any_step(way, &mut random);
        add_sea(&mut sim, 0.5, 1.0);
        sim.add(spec.at(0.0, -0.5, 0.0));
        let def =
            chain(xyz(0.0, -radius, 0.0), xyz(0.0, -5.0 - radius, 0.0), length, mass * lightness / 50.0);
        sim.add_line(0, None, def);
        // The water moves at up to 2 m/s, and a ball with a drag coefficient of 1/2 rises through it at this speed.
        let rising = (16.0 / 3.0 * G * radius).sqrt();
        sim.run(3.0);
        sim.watch(8.0, |sim| {
            let motion = sim.motion(0);
            assert!(motion.velocity.length() < 2.0 + rising, "case {case}: {motion:?}");
            assert!(motion.position.y - radius < 0.7, "case {case} leaps: {motion:?}");
            assert!(chord(sim, 0) < 1.01 * length, "case {case} stretches its chain");
        });
    }
}

#[test]
fn a_tow_line_passes_on_the_drag_of_the_barge() {
    let mut random = Random(6);
    for way in BOTH_WAYS.repeat(2) {
        let mut sim = at_any_step(way, &mut random);
        sim.add_pool(|_| {});
        sim.add(Spec::barge().at(15.0, 0.0, 0.0));
        sim.add(Spec::cuboid(xyz(12.0, 2.0, 4.0), 40_000.0));
        sim.add_line(0, Some(1), tow_line(xyz(-2.0, 0.0, 0.0), xyz(6.0, 0.0, 0.0), 15.0));
        sim.bodies[0].push = xyz(8000.0, 0.0, 0.0);
        sim.run(90.0);
        let report = sim.line_report(0);
        assert!(sim.motion(1).velocity.x > 1.0);
        assert_share(sim.motion(0).velocity.x, sim.motion(1).velocity.x, 0.01, way);
        assert_share(report.force_b.x, -f64::from(sim.report(1).drag.x), 0.02, way);
        assert_share(report.force_b.x - sim.report(0).drag.x, 8000.0, 0.02, way);
    }
}

#[test]
fn lines_share_a_load_as_statics_says() {
    let mut random = Random(7);
    for way in BOTH_WAYS {
        for mass in [0.05, 20.0, 4000.0, 5e6] {
            let size = libm::cbrt(mass / 4000.0);
            let mut sim = at_any_step(way, &mut random);
            sim.add_pool(|_| {});
            sim.add(Spec::cuboid(xyz(4.0, 1.0, 2.0) * size, mass));
            // Each leads off at 3 across to 4 along, so it bears 5/8 of the push.
            for side in [-3.0, 3.0] {
                let def =
                    chain(xyz(-2.0, 0.0, 0.0) * size, xyz(-6.0, 0.0, side) * size, 5.0 * size, size * size);
                sim.add_line(0, None, m3LineDef { density: 1000.0, ..def });
            }
            sim.bodies[0].push = xyz(0.5 * mass, 0.0, 0.0);
            sim.run(40.0);
            for line in 0..2 {
                assert_share(sim.line_report(line).tension, 0.5 * mass * 5.0 / 8.0, 0.02, (way, mass));
            }
        }
    }
}

#[test]
fn a_boat_on_four_chains_keeps_its_station_in_a_sea() {
    for way in BOTH_WAYS {
        let mut sim = Sim::new(way).at_rate(30.0).with_substeps(4);
        add_sea(&mut sim, 0.4, 1.0);
        sim.add(Spec::barge());
        for corner in [xyz(2.0, 0.0, 1.0), xyz(2.0, 0.0, -1.0), xyz(-2.0, 0.0, 1.0), xyz(-2.0, 0.0, -1.0)] {
            sim.add_line(0, None, chain(corner, corner * 10.0 - 6.0 * DVec3::Y, 22.0, 4.0));
        }
        // Each chain has 1 m of slack.
        sim.watch(40.0, |sim| {
            let motion = sim.motion(0);
            assert!(motion.position.length() < 2.0 && motion.tilt() < 25.0, "{way:?}: {motion:?}");
        });
    }
}

#[test]
fn a_boat_is_held_through_a_light_buoy() {
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way);
        sim.add(Spec::barge().at(17.0, 0.0, 0.0));
        sim.add(Spec::ball(0.4, 10.0).at(10.0, 0.0, 0.0));
        sim.add_line(0, Some(1), tow_line(xyz(-2.0, 0.3, 0.0), xyz(0.0, 0.4, 0.0), 5.5));
        sim.add_line(1, None, chain(xyz(0.0, -0.4, 0.0), xyz(0.0, -5.0, 0.0), 14.0, 3.0));
        sim.bodies[0].push = xyz(1500.0, 0.0, 0.0);
        sim.run(90.0);
        assert_share(sim.line_report(1).force_b.x, 1500.0, 0.02, way);
        assert!(sim.motion(1).velocity.length() < 0.05);
    }
}

#[test]
fn a_winch_lifts_its_load_at_its_own_speed() {
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way);
        sim.add(Spec::cube(3000.0).at(0.0, -20.0, 0.0));
        sim.add_line(0, None, chain(DVec3::ZERO, DVec3::Y, 21.0, 10.0));
        sim.watch(10.0, |sim| sim.set_line_length(0, 21.0 - 0.5 * sim.time()));
        assert_share(sim.motion(0).velocity.y, 0.5, 0.01, way);
        assert_near(sim.motion(0).position.y, -15.0, 0.1, way);
    }
}

/// A barge at anchor, with a raft on a line astern.
fn anchorage() -> Sim {
    let mut sim = Sim::pool(Way::World);
    sim.add(Spec::barge().sleepy());
    sim.add(Spec::raft().at(7.0, 0.0, 0.0).sleepy());
    sim.add_line(0, None, chain(xyz(-2.0, 0.0, 0.0), xyz(-10.0, -5.0, 0.0), 15.0, 2.0));
    let def = tow_line(xyz(2.0, 0.0, 0.0), xyz(-1.0, 0.0, 0.0), 6.0);
    sim.add_line(0, Some(1), m3LineDef { mass_per_meter: 0.1, ..def });
    sim
}

#[test]
fn moored_boats_sleep_and_wake_together() {
    let disturbances: [fn(&mut Sim); 4] = [
        |sim| sim.set_velocity(1, xyz(0.1, 0.0, 0.0)),
        |sim| sim.set_line_length(0, 16.0),
        |sim| ok(unsafe { m3DestroyLine(sim.world, sim.lines[0].id) }),
        |sim| unsafe {
            m3Body_SetTransform(sim.world, sim.bodies[1].id, xyz(6.0, 0.0, 0.0).into(), m3Quat::default());
        },
    ];
    let mut sim = anchorage();
    for disturb in disturbances {
        sim.watch(60.0, |sim| assert_eq!(sim.is_awake(0), sim.is_awake(1)));
        assert!(!sim.is_awake(0) && sim.line_report(1).tension > 0.0);
        disturb(&mut sim);
        sim.step();
        assert!(sim.is_awake(0) && sim.is_awake(1));
    }
    sim.run(60.0);
    ok(unsafe { m3DestroyBody(sim.world, sim.bodies[1].id) });
    assert!(sim.is_awake(0) && !unsafe { m3Line_IsValid(sim.world, sim.lines[1].id) });
    sim.step();
}

#[test]
fn lines_are_saved_and_replayed() {
    let hash = |sim: &Sim| unsafe { m3World_Hash(sim.world) };
    let mut sim = anchorage();
    sim.set_velocity(1, xyz(3.0, 0.0, 1.0));
    sim.run(0.5);
    let mut bytes = vec![0_u8; 1 << 20];
    let mut tape = vec![0_u8; 1 << 20];
    let mut size = 0;
    let mut tape_size = 0;
    unsafe {
        ok(m3World_Snapshot(sim.world, bytes.as_mut_ptr().cast(), bytes.len() as _, &mut size));
        ok(m3World_StartJournal(sim.world, tape.as_mut_ptr().cast(), tape.len() as _));
    }
    let saved = hash(&sim);
    sim.set_line_length(0, 10.0);
    sim.add_line(1, None, chain(DVec3::ZERO, xyz(9.0, -5.0, 0.0), 6.0, 1.0));
    sim.run(1.0);
    let twin = Sim::new(Way::World);
    unsafe {
        ok(m3World_StopJournal(sim.world, &mut tape_size));
        ok(m3World_Restore(twin.world, bytes.as_ptr().cast(), size));
        assert_eq!(hash(&twin), saved);
        ok(m3World_ReplayJournal(twin.world, tape.as_ptr().cast(), tape_size));
    }
    assert_eq!(hash(&twin), hash(&sim));
    sim.set_line_length(0, 11.0);
    assert_ne!(hash(&twin), hash(&sim));
}

#[test]
fn a_refused_line_is_named_and_adds_no_force() {
    let mut sim = Sim::pool(Way::Host);
    sim.add(Spec::raft().at(20.0, 0.0, 0.0));
    let lines = [m3DefaultLineState(), m3LineState { index_b: 3, ..m3DefaultLineState() }];
    let mut report = m3FluidReport::default();
    let mut add = |count| unsafe {
        m3World_AddLineForces(
            sim.world,
            &sim.state(0),
            1,
            &mut report,
            lines.as_ptr(),
            count,
            0.0,
            null_mut(),
            0,
        )
    };
    assert_eq!(add(2), m3_errorInvalid);
    assert!(last_error().contains("lines[1]: indexB is 3"), "{}", last_error());
    ok(add(1));
    assert_share(report.force.x, -4e6, 1e-4, "EA, at twice its length");
}
