//! A tide, a lock or a carried pool moves its fluid, waves ride their current, and waters that overlap keep their ranks.

use crate::scenery::*;

fn set_level(sim: &Sim, water: m3WaterId, level: f64) {
    ok(unsafe { m3Water_SetLevel(sim.world, water, level) });
}

/// The share of a body that is under, on the mean, once it has caught up with a level that rises steadily.
fn share_under_on_a_tide(sim: &mut Sim, spec: Spec, rate: f64) -> f64 {
    let water = sim.water(m3DefaultWaterDef());
    sim.add(spec);
    let mut shares = Vec::new();
    sim.watch(8.0, |sim| {
        set_level(sim, water, rate * sim.time());
        shares.extend((sim.time() > 6.0).then(|| f64::from(sim.report(0).submerged_fraction)));
    });
    shares.iter().sum::<f64>() / shares.len() as f64
}

#[test]
fn plank_rides_up_a_rising_level_half_under() {
    for way in BOTH_WAYS {
        let share =
            share_under_on_a_tide(&mut Sim::new(way).with_air(), block(dvec3(2.0, 0.1, 0.5), 500.0), 0.7);
        assert_share(share, 0.5, 0.1, way);
    }
}

#[test]
fn any_float_keeps_its_draft_on_any_tide() {
    let mut random = Random(1);
    for case in 0..24 {
        let mut sim = any_sim(&mut random, case);
        let size = dvec3(random.size(0.5, 4.0), random.size(0.05, 0.25), random.size(0.5, 4.0));
        let density = random.between(100.0, 800.0);
        let spec = block(size, density).at(0.0, size.y * (0.5 - density / 1000.0), 0.0);
        let share = share_under_on_a_tide(&mut sim, spec, random.between(-1.0, 1.0));
        assert_near(share, density / 1000.0, 0.05, sim.case());
    }
}

#[test]
fn one_jump_of_the_level_the_place_or_the_clock_is_no_motion() {
    let jumps: [fn(&Sim, m3WaterId); 3] = [
        |sim, water| set_level(sim, water, 0.05),
        |sim, water| ok(unsafe { m3Water_SetPosition(sim.world, water, dvec3(3.0, 0.0, 0.0).into()) }),
        |sim, _| sim.set_time(1e4),
    ];
    for way in BOTH_WAYS {
        for (jump, is_set_each_step) in jumps.into_iter().flat_map(|jump| [(jump, false), (jump, true)]) {
            let mut sim = Sim::new(way);
            let water = sim.water(m3DefaultWaterDef());
            sim.add(block(dvec3(2.0, 0.1, 0.5), 500.0));
            let hold = |sim: &mut Sim| {
                if is_set_each_step {
                    set_level(sim, water, unsafe { m3Water_GetLevel(sim.world, water) });
                }
                assert_eq!(sim.flow(dvec3(0.0, -1.0, 0.0)), DVec3::ZERO);
                assert!(sim.motion(0).position.y < 0.1, "{way:?}");
            };
            sim.watch(0.5, hold);
            jump(&sim, water);
            sim.watch(2.0, hold);
        }
    }
}

#[test]
fn tide_dies_away_at_the_floor_and_stops_with_its_calls() {
    let mut sim = Sim::new(Way::World);
    let water = sim.water(pool(DVec3::ZERO, dvec3(10.0, 4.0, 10.0)));
    sim.watch(1.0, |sim| set_level(sim, water, 0.5 * sim.time()));
    near_vector(sim.flow(DVec3::ZERO), DVec3::Y * 0.5, 1e-3);
    near_vector(sim.flow(DVec3::NEG_Y * 4.0), DVec3::ZERO, 1e-3);
    sim.run(0.1);
    assert_eq!(sim.flow(DVec3::ZERO), DVec3::ZERO);
}

#[test]
fn raft_keeps_pace_with_a_carried_pool() {
    for way in BOTH_WAYS {
        let mut sim = Sim::new(way);
        let water = sim.water(pool(DVec3::ZERO, dvec3(10.0, 3.0, 10.0)));
        sim.add(Spec::raft().moving(DVec3::X * 2.0, DVec3::ZERO));
        sim.watch(4.0, |sim| {
            ok(unsafe { m3Water_SetPosition(sim.world, water, (DVec3::X * 2.0 * sim.time()).into()) });
            assert_share(sim.motion(0).velocity.x, 2.0, 0.05, way);
        });
    }
}

fn crossing_waves() -> [m3Wave; 2] {
    [wave(0.3, 0.4, 25.0, 0.8), wave(1.9, 0.15, 9.0, 0.5)]
}

fn flowing_sea(way: Way, flow: DVec3) -> (Sim, m3WaterId) {
    let sim = Sim::new(way);
    let water = sim.water(m3WaterDef { flow: flow.into(), ..sea(&crossing_waves()) });
    (sim, water)
}

#[test]
fn waves_ride_the_flow_in_samples_and_for_shaders() {
    let flow = dvec3(1.5, 0.0, -0.7);
    let (still, _) = flowing_sea(Way::Host, DVec3::ZERO);
    let (moving, water) = flowing_sea(Way::Host, flow);
    let mut random = Random(2);
    for _ in 0..50 {
        let time = random.size(0.1, 1e6);
        let place = random.within(dvec3(100.0, 0.0, 100.0));
        [&still, &moving].into_iter().for_each(|sim| sim.set_time(time));
        let carried = place + flow * time + (wide(m3Vec3::from(flow)) - flow) * time;
        near(moving.sample(carried).depth, still.sample(place).depth.into(), 1e-3);

        // The particle that rests at the origin, two seconds on.
        let mut waves = [m3ShaderWave::default(); 2];
        assert_eq!(
            unsafe {
                m3Water_GetShaderWaves(moving.world, water, carried.into(), time - 2.0, waves.as_mut_ptr(), 2)
            },
            2
        );
        let offset = |wave: &m3ShaderWave| {
            let (sin, cos) = f64::from(wave.phase - 2.0 * wave.frequency).sin_cos();
            DVec3::Y * f64::from(wave.amplitude) * cos - wide(wave.direction) * f64::from(wave.shift) * sin
        };
        near(moving.sample(carried + waves.iter().map(offset).sum::<DVec3>()).depth, 0.0, 1e-3);
    }
}

#[test]
fn change_of_flow_does_not_make_the_waves_jump() {
    let (sim, water) = flowing_sea(Way::Host, DVec3::X);
    sim.set_time(1000.0);
    let before = sim.height(3.0, 4.0);
    ok(unsafe { m3Water_SetFlow(sim.world, water, narrow(-2.0, 0.0, 1.0)) });
    near(sim.height(3.0, 4.0), before, 1e-4);
}

#[test]
fn body_in_a_flowing_sea_moves_as_in_a_still_one() {
    let flow = dvec3(3.0, 0.0, -1.0);
    for way in BOTH_WAYS {
        for spec in
            [Spec::raft(), block(dvec3(0.5, 0.2, 0.5), 30.0), round_bilged(dvec3(10.0, 2.0, 4.0), 15e3)]
        {
            let [still, moving] = [DVec3::ZERO, flow].map(|flow| {
                let (mut sim, _) = flowing_sea(way, flow);
                // A step moves the clock on before it finds the forces.
                let start = flow * f64::from(sim.dt);
                sim.add(spec.clone().moving(flow, DVec3::ZERO).at(start.x, 0.0, start.z));
                sim.run(4.0);
                sim.motion(0).position - start - flow * sim.time()
            });
            assert!(still.distance(moving) < 5e-3, "{way:?} {}: {still} {moving}", spec.mass);
        }
    }
}

#[test]
fn harbour_keeps_the_crests_of_the_sea_out() {
    for way in BOTH_WAYS {
        let mut sim = Sim::new(way);
        sim.water(sea(&[wave(0.0, 0.5, 20.0, 0.5)]));
        let harbour = sim.water(m3WaterDef { priority: 1, ..pool(DVec3::ZERO, dvec3(30.0, 5.0, 30.0)) });
        sim.add(Spec::raft());
        let over = block(DVec3::splat(0.1), 500.0).at(5.0, 0.3, 5.0);
        sim.watch(5.0, |sim| {
            for sample in sim.samples(&[-0.2, 0.1, 2.0].map(|y| dvec3(3.0, y, 0.0))) {
                assert_eq!((sample.water, sample.submerged), (harbour, sample.depth > 0.0));
            }
            near(sim.sample(dvec3(3.0, 0.1, 0.0)).depth, -0.1, 1e-6);
            let mut hit = m3WaterHit::default();
            ok(unsafe {
                m3World_CastWaterRay(sim.world, dvec3(3.0, 2.0, 0.0).into(), narrow(0.0, -4.0, 0.0), &mut hit)
            });
            near(hit.point.y, 0.0, 1e-3);
            assert!(
                sim.motion(0).position.length() < 1e-3 && sim.measure(over.clone()).submerged_volume == 0.0,
                "{way:?}"
            );
        });
    }
}

#[test]
fn river_draws_a_crate_from_its_lake() {
    for way in BOTH_WAYS {
        for is_volume in [false, true] {
            let mut sim = Sim::new(way);
            if is_volume {
                sim.add_pool(|def| def.bounds = bounds(dvec3(-20.0, -5.0, -20.0), dvec3(20.0, 0.0, 20.0)));
            } else {
                sim.water(lake(&outline(&[(-20.0, -20.0), (20.0, -20.0), (20.0, 20.0), (-20.0, 20.0)])));
            }
            sim.water(river(&course([0.0, 30.0, 100.0].map(|x| DVec3::X * x))));
            sim.add(Spec::cube(400.0).at(10.0, 0.1, 0.0));
            sim.run(15.0);
            assert!(sim.motion(0).position.x > 30.0, "{way:?} {:?}", sim.motion(0));
        }
    }
}

#[test]
fn tide_has_its_speed_in_steps_of_any_length() {
    for (way, rates) in BOTH_WAYS.into_iter().zip([[30.0, 60.0], [30.0, 200.0]]) {
        let mut sim = Sim::new(way);
        let water = sim.water(m3DefaultWaterDef());
        sim.add(block(dvec3(2.0, 0.1, 0.5), 500.0));
        let mut level = 0.0;
        for step in 0..400 {
            sim.dt = 1.0 / rates[step % 2];
            level += 0.7 * f64::from(sim.dt);
            ok(unsafe { m3Water_SetLevel(sim.world, water, level) });
            sim.step();
        }
        assert_share(sim.sample(DVec3::Y * (level - 1e-3)).velocity.y, 0.7, 0.02, rates);
        assert_near(sim.motion(0).position.y, level, 0.03, rates);
    }
}
