//! At any mass, speed, pose and step, a vessel stays finite, gains no energy and settles.

use crate::hulls::*;

fn hulls() -> Vec<Spec> {
    let capsule = part(m3_capsulePart, |part| (part.radius, part.half_height) = (0.1, 0.6));
    let floats = [-1.5, 1.5].map(|z| box_at(DVec3::Z * z, dvec3(6.0, 0.6, 0.5)));
    let specs = [
        launch(10.0, 3.0, 0.6).centered_on(DVec3::ZERO),
        v_prism(0.65, 0.2, 15.0, 1.0, dvec3(0.3, 0.05, 0.0)),
        Spec::cuboid(dvec3(1.0, 0.05, 0.7), 1.0),
        Spec::cuboid(dvec3(20.0, 4.0, 6.0), 1.0),
        Spec::ball(0.1, 1.0),
        Spec::of_parts(vec![capsule], dvec3(0.17, 1.3, 0.17), 1.0),
        Spec::of_parts(floats.to_vec(), dvec3(6.0, 0.6, 5.0), 1.0),
    ];
    specs.map(|spec| Spec { is_own_hull: false, ..vessel(spec) }).to_vec()
}

/// Motion, height, and the water that has been lifted out of the way.
fn energy(sim: &Sim) -> f64 {
    let (spec, motion, report) = (&sim.bodies[0].spec, sim.motion(0), sim.what_if(&sim.state(0)));
    let spin = motion.rotation.inverse() * motion.spin;
    0.5 * (spec.mass * motion.velocity.length_squared() + spin.dot(spec.moments() * spin))
        + spec.mass * G * (motion.position + motion.rotation * spec.center).y
        - 1000.0 * G * f64::from(report.submerged_volume) * report.center_of_buoyancy.y
}

#[test]
fn thrown_vessels_gain_no_energy_and_settle() {
    let hulls = hulls();
    let mut sims = BOTH_WAYS.map(Sim::pool);
    let mut failures = Vec::new();
    for seed in 0..std::env::var("M3_THROWS").map_or(140, |count| count.parse().unwrap()) {
        let mut random = Random(seed);
        let sim = &mut sims[seed as usize % 2];
        let mut spec = hulls[seed as usize % hulls.len()].clone();
        sim.replace(spec.clone());
        let density = random.size(1.0, 20_000.0);
        spec.mass = density * f64::from(sim.what_if(&sim.state(0)).hull_volume);
        let size = spec.size.length();
        let speed = random.size(0.5, 300.0);
        let heading = (random.vector(1.0) - DVec3::Y * random.between(0.0, 1.0)).normalize();
        spec = spec.moving(heading * speed, random.vector((speed / size).min(30.0) / 2.0));
        spec = spec.at(0.0, size * random.between(1.0, 1.3), 0.0);
        spec.motion.rotation = random.rotation();
        (sim.dt, sim.substeps) = (1.0 / random.size(20.0, 240.0) as f32, if seed % 5 == 4 { 4 } else { 1 });
        sim.replace(spec);
        let case = format!("{:?}", (seed, sim.case(), density, speed));
        let start = energy(sim);
        let mut most = 0.0_f64;
        sim.watch(4.0, |sim| most = most.max(energy(sim) / start));
        let mut calm = 0.0;
        let end = sim.time() + 400.0;
        while density < 950.0 && calm < 3.0 + size && sim.time() < end {
            sim.step();
            let is_afloat =
                (f64::from(sim.report(0).submerged_volume) * 1000.0 / sim.bodies[0].spec.mass - 1.0).abs()
                    < 0.03;
            calm = if is_afloat && sim.motion(0).velocity.y.abs() < 0.02 {
                calm + f64::from(sim.dt)
            } else {
                0.0
            };
        }
        if most > 1.05 || sim.time() >= end {
            failures.push(format!("{case}: {most:.2} of its energy, calm for {calm:.1} s"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn any_way_that_it_lies_and_moves_the_water_takes_energy() {
    let mut random = Random(3);
    let mut sim = Sim::pool(Way::Host);
    for (index, mut spec) in hulls().into_iter().cycle().take(1400).enumerate() {
        let size = spec.size.length();
        spec.mass = 300.0 * spec.size.element_product();
        spec.motion.rotation =
            if index % 2 == 0 { random.rotation() } else { DQuat::from_scaled_axis(random.vector(0.2)) };
        let height = random.between(-1.0, 0.3) * spec.size.y;
        sim.replace(spec.at(0.0, height, 0.0).moving(random.vector(10.0), random.vector(5.0 / size)));
        let motion = sim.motion(0);
        let report = sim.what_if(&sim.state(0));
        let still = sim.what_if(&m3FloaterState {
            linear_velocity: Default::default(),
            angular_velocity: Default::default(),
            ..sim.state(0)
        });
        let power = (wide(report.force) - wide(still.force)).dot(motion.velocity)
            + (wide(report.torque) - wide(still.torque)).dot(motion.spin);
        // The added mass holds energy too, and hands it to the body as that turns.
        let added = crate::seakeeping::matrices(&sim, 0).added_mass;
        let most = f64::from(added[0] + added[7] + added[14])
            * motion.velocity.length_squared()
            * motion.spin.length();
        assert!(power <= most, "{index}: {power} W, {motion:?}");
    }
}

#[test]
fn boat_rides_a_rough_sea_under_power_and_sleeps_in_a_calm() {
    for way in BOTH_WAYS {
        let waves = [wave(0.3, 0.5, 25.0, 0.8), wave(2.0, 0.15, 8.0, 0.8), wave(4.0, 0.06, 3.0, 0.8)];
        let mut sim = Sim::new(way).with_substeps(4).with_air();
        sim.water(sea(&waves));
        sim.add(fitted(
            v_prism(6.5, 2.0, 15.0, 1500.0, dvec3(2.2, 0.5, 0.0)),
            dvec3(0.0, -0.2, 0.0),
            2900.0,
            0.12,
        ));
        sim.set_controls(0, &[1.0, 0.15]);
        let mut fastest = 0.0_f64;
        sim.watch(90.0, |sim| {
            let motion = sim.motion(0);
            fastest = fastest.max(motion.velocity.length());
            assert!(motion.tilt() < 50.0 && motion.position.y.abs() < 3.0, "{} s {motion:?}", sim.time());
        });
        assert!((8.0..20.0).contains(&fastest), "{fastest}");

        let mut sim = Sim::pool(way).with_air();
        sim.add(launch(10.0, 3.0, 0.6).at(0.0, 0.1, 0.0).turned(DVec3::X, 5.0).sleepy());
        sim.run(60.0);
        assert!(!sim.is_awake(0), "{:?}", sim.motion(0));
    }
}

#[test]
fn ship_of_blocks_keeps_its_tables_through_a_small_edit() {
    let mut sim = Sim::pool(Way::World);
    let blocks = (0..96)
        .map(|at| box_at(dvec3(f64::from(at % 12), f64::from(at / 48), f64::from(at / 12 % 4)), DVec3::ONE));
    sim.add(vessel(Spec::of_shapes(blocks.collect(), 500.0)).at(0.0, -0.5, 0.0));
    sim.step();
    let heave = |sim: &Sim| f64::from(crate::seakeeping::matrices(sim, 0).added_mass[7]);
    let before = heave(&sim);
    add_shape(sim.world, sim.bodies[0].id, &box_at(dvec3(5.0, 2.0, 1.0), DVec3::splat(0.9)), 500.0);
    sim.step();
    assert_share(heave(&sim), before, 0.03, "a block more");
    for at in 0..48 {
        add_shape(
            sim.world,
            sim.bodies[0].id,
            &box_at(dvec3(f64::from(at % 12), f64::from(at / 24), 4.0 + f64::from(at / 12 % 2)), DVec3::ONE),
            500.0,
        );
    }
    sim.step();
    assert!(heave(&sim) > 1.7 * before, "{} {before}", heave(&sim));
}

#[test]
fn boat_with_no_power_does_not_sail_on_a_swell() {
    let corners = [(0.0, 0.0, 0.0), (5.0, 0.0, 0.0), (6.5, 1.0, 0.0)].into_iter();
    let sides = [(0.0, 0.27), (0.0, 1.0), (5.0, 0.27), (5.0, 1.0)]
        .into_iter()
        .flat_map(|(x, y)| [(x, y, 1.0), (x, y, -1.0)]);
    let corners: Vec<m3Vec3> = corners.chain(sides).map(|it| DVec3::from(it).into()).collect();
    let mut spec = crate::planing::runabout();
    spec.parts = vec![part(m3_convexPart, |part| {
        (part.vertices, part.vertex_count) = (corners.as_ptr(), corners.len() as i32)
    })];
    let mut sim = Sim::new(Way::Host).at_rate(30.0);
    for heading in [0.0, std::f64::consts::PI] {
        let water = sim.water(sea(&[wave(heading, 0.5, 30.0, 1.0)]));
        sim.replace(on_a_carriage(spec.clone(), 0.0));
        sim.run(150.0);
        let start = sim.motion(0).position.x;
        sim.run(88.0);
        let drift = (sim.motion(0).position.x - start) / 88.0;
        println!("{heading}: {drift}");
        // The water itself goes round at 0.72 m/s.
        assert!(drift.abs() < 0.72 / 3.0, "{heading}: {drift}");
        unsafe { m3DestroyWater(sim.world, water) };
    }
}

#[test]
fn boat_that_is_down_by_the_head_does_not_dive_when_it_is_pulled() {
    let mut sim = Sim::pool(Way::Host);
    let tub = launch(3.5, 1.7, 0.15);
    let speeds = [0.1, 0.2, 0.3].map(|share| {
        sim.replace(on_a_carriage(tub.clone().centered_on(tub.center + dvec3(0.3, 0.1, 0.0)), 0.0));
        sim.bodies[0].push = DVec3::X * share * tub.mass * G;
        sim.watch(20.0, |sim| assert!(trim(sim) > -10.0, "{share}: {}", trim(sim)));
        sim.motion(0).velocity.x
    });
    assert!(speeds.is_sorted(), "{speeds:?}");
}
