//! Bodies leave Kelvin's wake, which rocks the others and gives them no energy of its own.

use crate::setup::*;

/// Holds body 0 at a speed along x. Returns its resistance.
fn held(way: Way, spec: Spec, speed: f64, seconds: f64) -> (Sim, f64) {
    let (mut sim, _) = Sim::rippling(way);
    sim.add(on_a_carriage(spec, speed));
    let resistance = tow(&mut sim, speed, seconds);
    (sim, resistance)
}

/// The greatest height between two distances astern, at an angle off the track.
fn height_off_track(sim: &Sim, astern: [f64; 2], degrees: f64) -> f64 {
    let at = |step: i32| astern[0] + (astern[1] - astern[0]) * f64::from(step) / 100.0;
    let height = |distance: f64| {
        sim.height(sim.motion(0).position.x - distance, distance * degrees.to_radians().tan()).abs()
    };
    (0..=100).map(at).map(height).fold(0.0, f64::max)
}

/// From the waves across a cut (Eggers 1962): a wave of amplitude `a` at the angle `t` to the track carries
/// `rho g a^2 (1 - cos^2 t / 2) / 2` for each metre of width.
fn pattern_resistance(sim: &Sim, speed: f64, astern: f64) -> f64 {
    let (nu, half) = (G / (speed * speed), 0.7 * astern);
    let (x, step) = (sim.motion(0).position.x - astern, half / 400.0);
    let cut =
        |x: f64| -> Vec<f64> { (0..400).map(|at| sim.height(x, (f64::from(at) + 0.5) * step)).collect() };
    let (behind, middle, ahead) = (cut(x - 0.01 / nu), cut(x), cut(x + 0.01 / nu));
    let mode = |number: i32| {
        let ky = PI * f64::from(number) / half;
        let k = nu / 2.0 + (nu * nu / 4.0 + ky * ky).sqrt();
        let part = |cut: &[f64]| {
            cut.iter()
                .enumerate()
                .map(|(at, height)| height * (ky * (at as f64 + 0.5) * step).cos())
                .sum::<f64>()
                / 400.0
        };
        let slope = (part(&ahead) - part(&behind)) / (0.02 / nu) / (nu * k).sqrt();
        let squared = (part(&middle).powi(2) + slope * slope) * if number == 0 { 1.0 } else { 2.0 };
        500.0 * G * squared * (1.0 - nu / k / 2.0) * 2.0 * half
    };
    (0..150).map(mode).sum()
}

#[test]
fn a_boat_leaves_a_kelvin_wake() {
    let boat = launch(5.0, 1.6, 0.3);
    let surface = boat.clone().with(|forces| forces.model = m3_surfaceModel);
    for (way, spec) in [(Way::World, boat.clone()), (Way::Host, boat), (Way::Host, surface)] {
        let (sim, _) = held(way, spec, 4.0, 40.0);
        let track: Vec<_> = (0..400)
            .map(|at| sim.height(sim.motion(0).position.x - 50.0 + 0.1 * f64::from(at), 0.0))
            .collect();
        let length = zero_crossing_interval(&track, 0.1);
        let most = |degrees: std::ops::Range<i32>| {
            degrees.map(|it| height_off_track(&sim, [20.0, 50.0], it.into())).fold(0.0, f64::max)
        };
        println!("{way:?}: {length:.2} m long, {:.3} m inside, {:.3} outside", most(0..20), most(30..70));
        assert_share(length, TAU * 16.0 / G, 0.05, way);
        assert!(most(0..20) > 0.03 && most(30..70) < most(0..20) / 5.0);
    }
}

#[test]
fn a_vessels_wake_carries_the_energy_of_its_wave_resistance() {
    for (length, froude) in [(5.0, 0.571), (5.0, 0.35), (40.0, 0.3), (5.0, 0.9)] {
        let (spec, speed) = (wigley(length, length / 8.0, length / 16.0), froude * (G * length).sqrt());
        let mut level = spec.clone();
        [level.locks.linear_y, level.locks.angular_z] = [true.into(); 2];
        let (sim, whole) = held(Way::Host, level.clone(), speed, 16.0 * length.sqrt());
        let (_, viscous) = held(Way::Host, level.with(|forces| forces.wave_damping = 0.0), speed, 1.0);
        let carried = pattern_resistance(&sim, speed, 4.0 * length);
        println!("Fr {froude}: {carried:.0} N in the wake, of {:.0}", whole - viscous);
        assert_near((carried / (whole - viscous)).log2(), 0.0, 1.0, (length, froude));
    }
}

#[test]
fn a_wake_rouses_a_raft_that_then_sleeps_again() {
    for way in BOTH_WAYS {
        let (mut sim, water) = Sim::rippling(way);
        sim.add(on_a_carriage(launch(5.0, 1.6, 0.3), 4.0).at(-60.0, 0.0, 0.0));
        let raft = sim.add(Spec::raft().sleepy().at(0.0, 0.0, 10.0));
        tow(&mut sim, 4.0, 3.0);
        let (mut roused_at, mut most_tilt) = (None, 0.0_f64);
        while sim.time() < 40.0 {
            tow(&mut sim, 4.0, 1.0 / 60.0);
            roused_at = roused_at.or(sim.is_awake(raft).then(|| sim.motion(0).position.x));
            most_tilt = most_tilt.max(sim.motion(raft).tilt());
        }
        // The edge of the wedge comes 28 m behind the boat, and the waves grow for a length of theirs before that.
        println!("{way:?}: roused at {roused_at:?}, tilted {most_tilt:.1}");
        assert!(roused_at.is_some_and(|x| (5.0..28.0).contains(&x)) && most_tilt > 0.5);
        sim.bodies[0].push = DVec3::ZERO;
        sim.set_velocity(0, DVec3::ZERO);
        sim.run(70.0);
        assert!(!sim.is_awake(raft), "{way:?} {:?}", sim.motion(raft));
        assert_eq!(sim.wake_bytes(water), 0);
    }
}

#[test]
fn a_body_alone_moves_just_as_without_wakes() {
    let boat = fitted(launch(5.0, 1.6, 0.3), dvec3(-2.4, -0.45, 0.0), 2500.0, 0.15);
    for (way, spec) in BOTH_WAYS
        .into_iter()
        .flat_map(|way| [(way, boat.clone()), (way, Spec::cube(400.0).at(0.0, 2.0, 0.0))])
    {
        let [without, with] = [false, true].map(|wakes| {
            let mut sim = Sim::new(way).with_air();
            let water = sim.water(m3WaterDef { wakes: wakes.into(), ..sea(&[]) });
            sim.add(spec.clone());
            sim.set_controls(0, &[1.0, 0.1]);
            sim.run(6.0);
            assert_eq!(sim.wake_bytes(water) > 0, wakes);
            sim.motion(0)
        });
        near_vector(with.position, without.position, 1e-4);
    }
}

#[test]
fn a_crate_that_is_dropped_makes_a_ring_that_rocks_every_model() {
    let swell = [wave(0.3, 0.1, 3.0, 0.5)];
    for (model, waves) in
        [(m3_surfaceModel, &[][..]), (m3_probeModel, &[]), (m3_vesselModel, &[]), (m3_surfaceModel, &swell)]
    {
        let [calm, rocked] = [false, true].map(|wakes| {
            let (mut sim, mut heights) = (Sim::new(Way::Host), Vec::new());
            sim.water(m3WaterDef { wakes: wakes.into(), ..sea(waves) });
            sim.add(
                Spec::cuboid(dvec3(1.5, 0.4, 1.0), 300.0)
                    .with(|forces| forces.model = model)
                    .at(6.0, 0.0, 0.0),
            );
            sim.add(Spec::cuboid(DVec3::splat(2.0), 5000.0).at(0.0, 3.0, 0.0));
            sim.watch(8.0, |sim| heights.push(sim.motion(0).position.y));
            heights
        });
        let heave = rocked.iter().zip(&calm).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max);
        println!("model {model}: {heave:.3}");
        assert!((0.02..0.4).contains(&heave), "{model}: {heave}");
        assert_eq!(rocked[..30], calm[..30]);
    }
}

fn heap(way: Way, seed: u64, hertz: f32) -> (Sim, m3WaterId) {
    let (mut random, (sim, water)) = (Random(seed), Sim::rippling(way));
    let (mut sim, size) = (sim.at_rate(hertz), random.size(0.3, 2.0));
    for at in 0..50 {
        let place = (dvec3(f64::from(at % 7), 0.0, f64::from(at / 7)) * 1.15
            + DVec3::Y * random.between(0.0, 3.0))
            * size;
        let spec =
            Spec::cuboid(dvec3(1.0, 0.6, 1.0) * size, 0.6 * size.powi(3) * random.between(100.0, 850.0));
        sim.add(spec.sleepy().at(place.x, place.y, place.z));
    }
    (sim, water)
}

#[test]
fn a_heap_of_crates_comes_to_rest() {
    for (seed, (way, hertz)) in
        (0..).zip([(Way::World, 60.0), (Way::Host, 60.0), (Way::World, 20.0), (Way::Host, 20.0)])
    {
        let (mut sim, water) = heap(way, seed, hertz);
        sim.run(2.0);
        while sim.wake_bytes(water) > 0 && sim.time() < 90.0 {
            sim.step();
        }
        println!("{way:?} at {hertz} Hz: still after {:.0} s", sim.time());
        sim.watch(20.0, |sim| assert_eq!(sim.wake_bytes(water), 0));
        assert!((0..50).all(|body| sim.motion(body).velocity.y.abs() < 0.01));
    }
}

#[test]
#[ignore = "an hour of 50 crates"]
fn a_heap_of_crates_stays_at_rest_for_an_hour() {
    for way in BOTH_WAYS {
        let (mut sim, water) = heap(way, 9, 60.0);
        sim.run(120.0);
        sim.watch(3480.0, |sim| assert_eq!(sim.wake_bytes(water), 0));
        assert!((0..50).all(|body| !sim.is_awake(body)));
    }
}

#[test]
fn floats_that_ride_a_sea_or_a_current_make_no_wake() {
    let (mut sim, waves) = (Sim::new(Way::Host), wind_sea(m3DefaultSeaDef(), 16));
    let water = sim.water(with_wakes(m3WaterDef { flow: narrow(2.0, 0.0, 0.0), ..sea(&waves) }));
    for at in 0..8 {
        sim.add(Spec::raft().at(f64::from(at) * 9.0, 0.0, 0.0).moving(DVec3::X * 2.0, DVec3::ZERO));
    }
    sim.run(40.0);
    sim.watch(20.0, |sim| assert_eq!(sim.wake_bytes(water), 0));
}

#[test]
fn a_post_in_a_current_has_a_standing_wake() {
    let mut sim = Sim::new(Way::Host);
    sim.water(with_wakes(m3WaterDef { flow: narrow(0.0, 0.0, 2.0), ..sea(&[]) }));
    let mut post = Spec::cube(500.0);
    post.locks = unsafe { std::mem::transmute::<[bool; 6], m3MotionLocks>([true; 6]) };
    sim.add(post);
    sim.run(30.0);
    let downstream =
        |sim: &Sim| -> Vec<_> { (0..200).map(|at| sim.height(0.0, 5.0 + 0.05 * f64::from(at))).collect() };
    let before = downstream(&sim);
    assert_share(zero_crossing_interval(&before, 0.05), TAU * 4.0 / G, 0.05, ());
    sim.run(0.7);
    assert!(
        rms(downstream(&sim).iter().zip(&before).map(|(a, b)| a - b)) < 0.1 * rms(before.iter().copied())
    );
}

#[test]
fn a_wake_is_the_same_at_any_step_rate_and_with_z_up() {
    let heights = |hertz: f32, turn: DQuat| -> Vec<f64> {
        let mut sim = Sim::new(Way::Host).at_rate(hertz).with_gravity(turn * DVec3::NEG_Y * G);
        sim.water(with_wakes(sea(&[])));
        let mut spec = Spec::barge().moving(DVec3::X * 4.0, DVec3::ZERO);
        (spec.motion.rotation, spec.mass) = (turn, 4000.0);
        spec.locks =
            unsafe { std::mem::transmute::<[bool; 6], m3MotionLocks>([false, true, true, true, true, true]) };
        sim.add(spec);
        tow(&mut sim, 4.0, 20.0);
        let x = sim.motion(0).position.x;
        (0..100)
            .map(|at| sim.sample(turn * dvec3(x - 20.0 - 0.2 * f64::from(at), 0.0, 4.0)).depth.into())
            .collect()
    };
    let fine = heights(120.0, DQuat::IDENTITY);
    for other in [heights(15.0, DQuat::IDENTITY), heights(60.0, DQuat::from_rotation_x(PI / 2.0))] {
        let error = rms(other.iter().zip(&fine).map(|(a, b)| a - b)) / rms(fine.iter().copied());
        assert!(error < 0.25, "{error}");
    }
}

#[test]
fn a_boat_that_is_placed_at_each_step_has_the_same_wake() {
    let heights = [false, true].map(|is_placed| {
        let (mut sim, _) = Sim::rippling(Way::World);
        sim.add(Spec::barge().moving(DVec3::X * 4.0, DVec3::ZERO));
        let body = sim.bodies[0].id;
        unsafe { m3Body_SetType(sim.world, body, m3_kinematicBody) };
        sim.set_velocity(0, DVec3::X * 4.0);
        sim.watch(15.0, |sim| {
            if is_placed {
                unsafe {
                    m3Body_SetTransform(sim.world, body, sim.motion(0).position.into(), quat(DQuat::IDENTITY))
                };
            }
        });
        height_off_track(&sim, [15.0, 25.0], 15.0)
    });
    assert!(heights[0] > 0.05);
    assert_share(heights[1], heights[0], 0.02, ());
}

#[test]
fn a_body_set_makes_wakes_and_rouses_the_sleepers_that_they_reach() {
    let ((sim, water), mut set) = (Sim::rippling(Way::Host), std::ptr::null_mut());
    let mut roused_at = None;
    unsafe {
        ok(m3CreateBodySet(&mut set));
        for spec in [Spec::barge(), Spec::raft()] {
            ok(m3BodySet_Add(set, spec.create_floater(sim.world), &mut 0));
        }
        let view = m3BodySet_GetView(set);
        let ([barge, raft], sleeper) = (&mut *view.states.cast::<[m3FloaterState; 2]>(), view.members.add(1));
        (barge.mass, barge.linear_velocity) = (0.0, narrow(4.0, 0.0, 0.0));
        (raft.mass, raft.position.z) = (2000.0, 10.0);
        for step in 0..1200 {
            (*view.states).position.x = f64::from(step) / 15.0 - 40.0;
            (*sleeper).activity = if step < 60 { m3_awake } else { m3_asleep };
            sim.set_time(f64::from(step) / 60.0);
            ok(m3World_StepBodySet(sim.world, set, sim.dt));
            roused_at =
                roused_at.or(((*sleeper).actions & m3_actionWake != 0).then_some((*view.states).position.x));
        }
        m3DestroyBodySet(set);
    }
    assert!(
        sim.wake_bytes(water) > 0 && roused_at.is_some_and(|x| (5.0..28.0).contains(&x)),
        "{roused_at:?}"
    );
}

#[test]
fn a_blunt_vessel_makes_a_wake_at_any_leeway() {
    let height = |spec: Spec, degrees: f64| {
        let (mut sim, _) = Sim::rippling(Way::Host);
        let mut spec = spec.turned(DVec3::Y, degrees).moving(DVec3::X * 4.0, DVec3::ZERO);
        [spec.locks.linear_z, spec.locks.angular_x, spec.locks.angular_y, spec.locks.angular_z] =
            [true.into(); 4];
        sim.add(spec);
        tow(&mut sim, 4.0, 15.0);
        height_off_track(&sim, [15.0, 25.0], 15.0)
    };
    for degrees in [0.0, 40.0, 50.0] {
        assert_share(height(vessel(Spec::barge()), degrees), height(Spec::barge(), degrees), 0.3, degrees);
    }
}

#[test]
fn a_wake_never_bares_the_floor() {
    let sim = Sim::new(Way::Host);
    let water = sim.water(with_wakes(pool(DVec3::ZERO, DVec3::Y * 0.4)));
    sim.splash(water, DVec3::ZERO, 2.0, -1.0);
    let heights = (0..400).map(|at| sim.height_at(f64::from(at % 20), 0.0, f64::from(at / 20) / 4.0).abs());
    near(heights.fold(0.0, f64::max), 0.39 * 0.4, 1e-4);
}

/// Far from a large splash the waves are nearly plane, so a sea of the same wave is an independent answer.
#[test]
fn a_ripple_loads_a_raft_as_a_sea_of_the_same_wave_does() {
    let (distance, k) = (50.0, 0.6);
    let (time, period) = (2.0 * distance * (k / G).sqrt(), TAU / (G * k).sqrt());
    let loads = |sim: &mut Sim| {
        let mut sums = [glam::DVec2::ZERO; 4];
        for at in 0..16 {
            sim.set_time(time + period * (f64::from(at) / 16.0 - 0.5));
            let report = sim.measure(Spec::raft().at(distance, 0.0, 0.0));
            let values =
                [sim.height(distance, 0.0) as f32, report.buoyancy.x, report.buoyancy.y, report.torque.z];
            (0..4).for_each(|load| {
                sums[load] += glam::DVec2::from_angle(TAU * f64::from(at) / 16.0) * f64::from(values[load])
            });
        }
        [1, 2, 3].map(|load| sums[load].rotate(sums[0] * glam::dvec2(1.0, -1.0)) / sums[0].length_squared())
    };
    let ((mut rippled, water), mut open) = (Sim::rippling(Way::Host), Sim::new(Way::Host));
    rippled.splash(water, DVec3::ZERO, 3.5, 1.3);
    open.water(sea(&[wave(0.0, 0.04, (TAU / k) as f32, 1.0)]));
    for (found, expected) in loads(&mut rippled).into_iter().zip(loads(&mut open)) {
        println!("{found:.0} {expected:.0}");
        assert!(found.distance(expected) < 0.2 * expected.length());
    }
}

/// Waves carry momentum, and those of a wake travel away from its track. Close to a fast boat that holds only on the whole.
#[test]
fn a_wake_pushes_rafts_away_from_its_track() {
    let drift = |speed: f64, beside: f64| {
        let (mut sim, _) = Sim::rippling(Way::World);
        sim.add(on_a_carriage(launch(5.0, 1.6, 0.3), speed).at(-60.0, 0.0, 0.0));
        let raft = sim.add(Spec::raft().at(0.0, 0.0, beside));
        tow(&mut sim, speed, 50.0);
        sim.motion(raft).position.z - beside
    };
    let [slow, fast] =
        [4.0, 11.0].map(|speed| [3.0, 4.0, 5.0, 6.0, 8.0, 10.0].map(|beside| drift(speed, beside)));
    assert!(slow.iter().all(|&drift| drift > 0.1), "{slow:?}");
    assert!(fast.iter().sum::<f64>() / 6.0 > 0.1, "{fast:?}");
}

/// The most that the wake 10 to 50 m astern changes in a second as its boat sees it, over its RMS height.
fn pulsing(sim: &mut Sim, mut run: impl FnMut(&mut Sim, f64)) -> f64 {
    let pattern = |sim: &Sim| -> Vec<f64> {
        let (boat, heading) = (sim.motion(0).position, sim.motion(0).velocity.with_y(0.0).normalize());
        let height = |at: i32| {
            let (astern, aside) = (10.0 + 2.0 * f64::from(at / 41), 0.5 * f64::from(at % 41 - 20));
            let place = boat - heading * astern + heading.cross(DVec3::Y) * aside;
            sim.height(place.x, place.z)
        };
        (0..820).map(height).collect()
    };
    let first = pattern(sim);
    let change = |_| {
        run(sim, 0.05);
        rms(pattern(sim).iter().zip(&first).map(|(now, then)| now - then))
    };
    (0..20).map(change).fold(0.0, f64::max) / rms(first.iter().copied())
}

#[test]
fn a_wake_stands_still_as_its_boat_sees_it() {
    for speed in [4.0, 7.0, 11.0, 25.0] {
        let (mut sim, _) = held(Way::Host, launch(5.0, 1.6, 0.3), speed, 20.0);
        let change = pulsing(&mut sim, |sim, seconds| _ = tow(sim, speed, seconds));
        println!("{speed} m/s: {change:.3}");
        assert!(change < 0.1, "{speed} m/s: {change}");
    }
}

#[test]
fn a_wake_stands_still_as_a_boat_that_circles_sees_it() {
    for (speed, radius) in [(4.0, 30.0), (11.0, 60.0), (11.0, 20.0), (20.0, 60.0)] {
        let (mut sim, _) = Sim::rippling(Way::World);
        sim.add(launch(5.0, 1.6, 0.3).moving(DVec3::X * speed, DVec3::ZERO));
        unsafe { m3Body_SetType(sim.world, sim.bodies[0].id, m3_kinematicBody) };
        let circle = |sim: &mut Sim, seconds: f64| {
            sim.watch(seconds, |sim| {
                let turn = DQuat::from_rotation_y(speed / radius * sim.time());
                unsafe {
                    m3Body_SetTransform(
                        sim.world,
                        sim.bodies[0].id,
                        sim.motion(0).position.into(),
                        quat(turn),
                    )
                };
                sim.set_velocity(0, turn * DVec3::X * speed);
            });
        };
        circle(&mut sim, 50.0);
        let change = pulsing(&mut sim, circle);
        println!("{speed} m/s on {radius} m: {change:.3}");
        assert!(change < 0.2, "{speed} m/s on {radius} m: {change}");
    }
}
