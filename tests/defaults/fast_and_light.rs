//! Drag and the splash come in the step of entry, and light or thin things neither whirl nor explode.

use std::f64::consts::PI;

use crate::scenery::*;

/// Shoots a ball down from a height. Returns its depth when it is first under a speed.
fn depth_when_slowed(sim: &mut Sim, spec: Spec, height: f64, speeds: [f64; 2]) -> f64 {
    let radius = spec.size.x / 2.0;
    let volume = sim.add_pool(|_| {});
    sim.add(spec.at(0.0, height, 0.0).moving(DVec3::new(0.0, -speeds[0], 0.0), DVec3::ZERO));
    let mut was_in = false;
    while -sim.motion(0).velocity.y > speeds[1] {
        sim.step();
        let report = sim.report(0);
        let is_in = sim.motion(0).position.y < radius;
        assert_eq!(report.crossing == m3_enteredWater, is_in && !was_in, "{:?} from {height}", sim.case());
        if is_in && !was_in {
            assert_share(report.crossing_speed, speeds[0], 0.1, sim.case());
            assert!(
                wide(report.crossing_point).length() < 1e-2 && report.water_volume == volume,
                "{report:?}"
            );
        }
        was_in = is_in;
    }
    -sim.motion(0).position.y
}

#[test]
fn bullet_stops_in_the_same_depth_from_any_height() {
    for way in BOTH_WAYS {
        for substeps in [1, 4] {
            for height in (0..24).map(|step| 0.05 + 0.53 * f64::from(step)) {
                let mut sim = Sim::new(way).with_substeps(substeps);
                let depth = depth_when_slowed(&mut sim, Spec::ball(0.0045, 0.008), height, [350.0, 10.0]);
                assert_share(depth, 1.79, 0.3, (sim.case(), height));
            }
        }
    }
}

#[test]
fn any_shot_slows_by_the_exponential_of_its_path() {
    let mut random = Random(6);
    for case in 0..60 {
        let mut sim = any_sim(&mut random, case).with_substeps([1, 1, 1, 8][case % 4]);
        let radius = random.size(0.002, 0.05);
        let density = random.size(2000.0, 20000.0);
        let speed = random.size(100.0, 390.0);
        let spec = Spec::ball(radius, density * 4.0 / 3.0 * PI * radius.powi(3));
        let depth = depth_when_slowed(&mut sim, spec, random.between(0.1, 10.0), [speed, 20.0]);
        // A ball has a drag coefficient of a half.
        let rate = 3.0 / 16.0 * 1000.0 / (density * radius);
        assert_share(depth, (speed / -sim.motion(0).velocity.y).ln() / rate, 0.15, (sim.case(), speed));
    }
}

#[test]
fn built_in_world_stops_a_bullet_as_soon_in_long_steps_of_many_substeps() {
    for height in (0..12).map(|step| 0.05 + 1.03 * f64::from(step)) {
        let mut sim = Sim::new(Way::World).at_rate(30.0).with_substeps(8);
        assert_share(
            depth_when_slowed(&mut sim, Spec::ball(0.0045, 0.008), height, [350.0, 10.0]),
            1.79,
            0.3,
            height,
        );
    }
}

#[test]
fn bullet_that_hits_a_deck_first_makes_no_splash() {
    let mut sim = Sim::pool(Way::World);
    add_shape(sim.world, sim.ground(), &box_at(DVec3::Y, dvec3(4.0, 0.2, 4.0)), 1.0);
    sim.add(Spec::ball(0.0045, 0.008).at(0.0, 2.0, 0.0).moving(DVec3::NEG_Y * 350.0, DVec3::ZERO));
    sim.watch(0.5, |sim| assert_eq!((sim.report(0).crossing, sim.report(0).force.y), (m3_noCrossing, 0.0)));
}

/// Of the fastest link: about its axis, across it, and across it in the last seconds. The rope starts along x, tied at
/// the origin.
fn top_spins_of_a_rope(water: m3WaterDef, link: &Spec, depth: f64, hertz: f32) -> [f64; 3] {
    let mut sim = Sim::new(Way::World).at_rate(hertz).with_substeps(4).with_air();
    sim.water(water);
    let length = link.size.x;
    let mut last = sim.ground();
    for index in 0..20 {
        sim.add(link.clone().at(length * (index as f64 + 0.5), -depth, 0.0));
        sim.link([last, sim.bodies[index].id], dvec3(length * index as f64, -depth, 0.0));
        last = sim.bodies[index].id;
    }
    let mut top = DVec3::ZERO;
    sim.watch(9.0, |sim| {
        for motion in (0..20).map(|index| sim.motion(index)) {
            let spin = motion.rotation.inverse() * motion.spin;
            let swing = spin.y.hypot(spin.z);
            top = top.max(dvec3(spin.x.abs(), swing, if sim.time() > 7.0 { swing } else { 0.0 }));
        }
    });
    top.into()
}

#[test]
fn rope_links_gain_no_spin_of_their_own() {
    let size = dvec3(0.3, 0.04, 0.04);
    let lying = part(m3_capsulePart, |part| {
        (part.radius, part.half_height, part.rotation) = (0.02, 0.13, quat(DQuat::from_rotation_z(PI / 2.0)))
    });
    let waves = [wave(0.4, 0.25, 12.0, 0.8)];
    let current = m3WaterDef { flow: narrow(0.6, 0.0, 0.8), ..m3DefaultWaterDef() };
    for density in [10.0, 100.0, 1000.0] {
        let capsule = Spec { size, ..Spec::of_shapes(vec![lying], density) };
        for (name, water) in [("still", m3DefaultWaterDef()), ("current", current), ("waves", sea(&waves))] {
            for (link, depth) in [(block(size, density), 0.0), (capsule.clone(), 1.0)] {
                let [roll, swing, late] = top_spins_of_a_rope(water, &link, depth, 60.0);
                let case = (density, name, depth, roll, swing, late);
                // A link rolls like a wheel on water that passes it at up to 1.2 m/s.
                assert!(roll * size.y / 2.0 < 1.2, "{case:?}");
                let [_, finely_stepped, _] = top_spins_of_a_rope(water, &link, depth, 240.0);
                assert!(swing < 1.5 * finely_stepped + 0.5, "{case:?} {finely_stepped}");
                assert!(name == "waves" || late < 2.0, "{case:?}");
            }
        }
    }
}

/// Its top spin, and the most that its energy rose in a step, over what it began with.
fn shoot_rod(sim: &mut Sim, mut spec: Spec, speed: f64, random: &mut Random) -> (f64, f64) {
    sim.add_pool(|_| {});
    spec.motion.rotation = random.rotation();
    let velocity = (random.within(dvec3(1.0, 0.0, 1.0)) - DVec3::Y).normalize() * speed;
    let height = spec.size.x * random.between(0.5, 1.0);
    sim.add(spec.clone().at(0.0, height, 0.0).moving(velocity, DVec3::ZERO));
    let energy = |sim: &Sim| {
        let motion = sim.motion(0);
        let spin = motion.rotation.inverse() * motion.spin;
        let displaced = sim.what_if(&sim.state(0));
        let lifted = -1000.0 * G * f64::from(displaced.submerged_volume) * displaced.center_of_buoyancy.y;
        0.5 * (spec.mass * motion.velocity.length_squared() + spin.dot(spec.moments() * spin))
            + spec.mass * G * motion.position.y
            + lifted
    };
    let first = energy(sim);
    let mut last = first;
    let mut top = [0.0_f64; 2];
    sim.watch(1.5, |sim| {
        let now = energy(sim);
        top = [top[0].max(sim.motion(0).spin.length()), top[1].max((now - last) / first)];
        last = now;
    });
    top.into()
}

#[test]
fn arrow_neither_whirls_nor_gains_energy() {
    let mut random = Random(7);
    for case in 0..200 {
        let mut sim = Sim::new(BOTH_WAYS[case % 2]).with_substeps(4);
        let (spin, gain) = shoot_rod(&mut sim, block(dvec3(0.8, 0.008, 0.008), 500.0), 22.0, &mut random);
        assert!(spin < 170.0 && gain < 1e-3, "{case}: {spin} rad/s, {gain}");
    }
}

#[test]
fn no_rod_whirls() {
    let mut random = Random(8);
    for case in 0..100 {
        let mut sim = any_sim(&mut random, case).with_substeps(4);
        let length = random.size(0.3, 3.0);
        let width = length / random.size(10.0, 200.0);
        let speed = random.between(10.0, 40.0);
        let spec = block(dvec3(length, width, width), random.size(100.0, 3000.0));
        let (spin, gain) = shoot_rod(&mut sim, spec, speed, &mut random);
        // A blow on one edge may roll it, at the speed over its width.
        assert!(
            spin < 6.0 * speed / length && gain < 2e-3,
            "{:?} at {speed}: {spin} rad/s, {gain}",
            sim.case()
        );
    }
}

fn drop_welded_floats(mut sim: Sim, [rows, columns]: [usize; 2], density: f64, load: f64) {
    sim.add_pool(|_| {});
    for index in 0..rows * columns {
        let (row, column) = (index / columns, index % columns);
        sim.add(block(dvec3(0.9, 0.5, 0.9), density).at(column as f64, 0.5, row as f64).sleepy());
        [(column > 0).then(|| index - 1), index.checked_sub(columns)]
            .into_iter()
            .flatten()
            .for_each(|other| sim.weld([other, index]));
    }
    if load > 0.0 {
        let middle = rows / 2 * columns + columns / 2;
        let place = sim.motion(middle).position;
        let index = sim.add(Spec::cuboid(dvec3(0.8, 0.2, 0.8), load).at(place.x, 0.9, place.z).sleepy());
        sim.weld([middle, index]);
    }
    let draft = (density * 0.405 + load / (rows * columns) as f64) / 810.0;
    // In a step it gains no more than gravity gives.
    let fall = (2.0 * G * (0.25 + draft)).sqrt() + G * f64::from(sim.dt);
    let case = (sim.case(), rows, columns, load);
    sim.watch(8.0, |sim| {
        let top = (0..sim.bodies.len()).map(|index| sim.motion(index).velocity.length()).fold(0.0, f64::max);
        assert!(top < fall, "{case:?}: {top} m/s at {} s", sim.time());
    });
    let mean =
        (0..rows * columns).map(|index| sim.motion(index).position.y).sum::<f64>() / (rows * columns) as f64;
    assert_near(0.25 - mean, draft, 2e-3, &case);
    assert!(!sim.is_awake(0), "{case:?} {:?}", sim.motion(0));
}

#[test]
fn welded_foam_lands_and_settles() {
    for substeps in [1, 4] {
        for (floats, load) in [([5, 5], 0.0), ([10, 20], 0.0), ([5, 5], 1000.0)] {
            drop_welded_floats(Sim::new(Way::World).with_substeps(substeps), floats, 20.0, load);
        }
    }
}

#[test]
fn any_raft_of_welded_floats_settles() {
    let mut random = Random(9);
    for _ in 0..8 {
        let floats = [0, 1].map(|_| random.between(2.0, 8.0) as usize);
        drop_welded_floats(any_sim(&mut random, 1), floats, random.size(5.0, 400.0), 0.0);
    }
}

#[test]
fn falling_plate_swings_through_level() {
    for way in BOTH_WAYS {
        for is_mesh in [false, true] {
            let mut sim = Sim::pool(way);
            let size = dvec3(1.0, 0.02, 1.0);
            let mut spec = block(size, 2700.0);
            if is_mesh {
                let ring = |y| {
                    [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(x, z)| dvec3(x, y, z)).to_vec()
                };
                spec = Spec::of_parts(vec![lofted(&[ring(-0.01), ring(0.01)])], size, spec.mass);
            }
            sim.add(spec.turned(DVec3::Z, 30.0).at(0.0, -20.0, 0.0));
            let mut least = 1.0_f64;
            sim.watch(5.0, |sim| least = least.min((sim.motion(0).rotation * DVec3::X).y));
            assert!(least < 0.0 && sim.motion(0).spin.length() < 10.0, "{way:?} {least} {:?}", sim.motion(0));
        }
    }
}

#[test]
fn pressure_on_a_plate_acts_where_rayleigh_has_it() {
    let mut sim = Sim::pool(Way::Host);
    for degrees in [10.0_f64, 30.0, 60.0] {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let spec = block(dvec3(1.0, 0.001, 2.0), 1000.0).with(|it| it.skin_drag = 0.0);
        let report = sim.measure(spec.at(0.0, -50.0, 0.0).moving(dvec3(cos, -sin, 0.0), DVec3::ZERO));
        assert_share(report.drag.y, 1000.0 * sin * sin, 1e-3, degrees);
        assert_share(report.torque.z / report.drag.y, 0.75 * cos / (4.0 + PI * sin), 0.01, degrees);
    }
}
