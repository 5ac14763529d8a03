//! Seas are as they were specified, change with no jump, and may shear with depth.

use crate::setup::*;

/// The significant height and the peak period of what is sampled at one place.
fn measured(def: m3SeaDef, count: usize) -> (f64, f64) {
    let (sim, waves) = (Sim::new(Way::Host), wind_sea(def, count));
    sim.water(m3WaterDef { size: narrow(0.0, def.depth, 0.0), ..sea(&waves) });
    let heights: Vec<_> = (0..6000).map(|at| sim.height_at(0.0, 0.0, 0.25 * f64::from(at))).collect();
    let mean = heights.iter().sum::<f64>() / 6000.0;
    let power = |period: &f64| {
        let turn =
            |(at, height): (usize, &f64)| glam::DVec2::from_angle(TAU * 0.25 * at as f64 / period) * *height;
        heights[..1200].iter().enumerate().map(turn).sum::<glam::DVec2>().length().to_bits()
    };
    let peak = (0..300).map(|at| 3.0 * 1.006_f64.powi(at)).max_by_key(power);
    (4.0 * rms(heights.iter().map(|height| height - mean)), peak.unwrap())
}

#[test]
fn a_sea_has_the_height_and_the_period_asked_for() {
    for (seed, (count, wind_speed, depth)) in
        (0..).zip([(8, 10.0, 0.0), (16, 10.0, 0.0), (32, 0.0, 0.0), (12, 25.0, 9.0), (16, 3.0, 0.0)])
    {
        let def = m3SeaDef {
            significant_height: 2.0,
            peak_period: 8.0,
            wind_speed,
            depth,
            seed,
            ..m3DefaultSeaDef()
        };
        let (height, period) = measured(def, count);
        println!("{count} waves: {height:.3} m, {period:.2} s");
        assert_share(height, 2.0, 0.03, count);
        assert_share(period, 8.0, 0.1, count);
    }
}

#[test]
fn what_is_not_asked_for_comes_from_the_wind() {
    let (height, period) = measured(m3DefaultSeaDef(), 16);
    let higher = measured(m3SeaDef { significant_height: 3.0, ..m3DefaultSeaDef() }, 16);
    let longer = measured(m3SeaDef { peak_period: 10.0, ..m3DefaultSeaDef() }, 16);
    assert_share(higher.1, period, 0.01, "the period");
    assert_share(longer.0, height, 0.03, "the height");
}

#[test]
fn beaufort_numbers_give_the_winds_and_seas_of_the_scale() {
    for (force, winds, height) in [(3.0, 3.4..5.5, 0.6), (6.0, 10.8..13.9, 3.0), (9.0, 20.8..24.5, 7.0)] {
        assert!(winds.contains(&m3MakeBeaufortSea(force).wind_speed));
        assert_share(measured(m3MakeBeaufortSea(force), 16).0, height, 0.04, force);
    }
    assert!(wind_sea(m3MakeBeaufortSea(0.0), 4).iter().all(|wave| wave.amplitude < 1e-9));
    assert_ne!(unsafe { m3MakeSeaWaves(&m3MakeBeaufortSea(13.0), &mut m3Wave::default(), 1) }, m3_success);
}

fn weather(wind_speed: f32, direction: DVec3) -> Vec<m3Wave> {
    wind_sea(m3SeaDef { wind_speed, direction: direction.into(), ..m3DefaultSeaDef() }, 16)
}

fn fastest(sim: &Sim, x: f64, times: std::ops::Range<i32>) -> f64 {
    let heights: Vec<_> = times.map(|at| sim.height_at(x, 0.0, f64::from(at) / 60.0)).collect();
    heights.windows(2).map(|pair| (pair[1] - pair[0]).abs() * 60.0).fold(0.0, f64::max)
}

#[test]
fn weather_changes_with_no_jump_and_is_a_function_of_the_clock() {
    let (breeze, gale) = (weather(7.0, DVec3::X), weather(15.0, dvec3(1.0, 0.0, 1.0)));
    let [sim, before, after] = [0; 3].map(|_| Sim::new(Way::Host));
    let water = sim.water(sea(&breeze));
    before.water(sea(&breeze));
    after.water(sea(&gale));
    sim.set_time(10.0);
    sim.blend(water, &gale, 30.0);
    for x in [0.0, 2000.0] {
        assert!(fastest(&sim, x, 0..2700) <= fastest(&after, x, 0..18000));
        near(sim.height_at(x, 0.0, 10.0), before.height_at(x, 0.0, 10.0), 1e-3);
        assert_eq!(sim.height_at(x, 0.0, 40.0), after.height_at(x, 0.0, 40.0));
    }
    let points: Vec<_> = (0..400).map(|at| dvec3(at.into(), 0.0, 7.0)).collect();
    sim.set_time(25.0);
    let midway = sim.samples(&points);
    assert!(midway.iter().all(|sample| sample.normal.y > 0.7));
    sim.set_time(99.0);
    sim.set_time(25.0);
    sim.blend(water, &gale, 30.0);
    assert_eq!(sim.samples(&points), midway);
    sim.blend(water, &weather(3.0, DVec3::Z), 5.0);
    sim.samples(&points).iter().zip(midway).for_each(|(now, then)| near(now.depth, then.depth.into(), 2e-3));
}

#[test]
fn a_sea_that_rises_wakes_a_raft_and_one_that_dies_lets_it_sleep() {
    for way in BOTH_WAYS {
        let mut sim = Sim::new(way);
        let water = sim.water(sea(&[]));
        sim.add(Spec::raft().sleepy());
        sim.run(2.0);
        assert!(!sim.is_awake(0));
        sim.blend(water, &[wave(0.0, 0.5, 80.0, 0.5)], 20.0);
        sim.watch(25.0, |sim| {
            near(sim.motion(0).position.y, sim.height(sim.motion(0).position.x, 0.0), 0.04)
        });
        sim.blend(water, &[], 10.0);
        sim.run(12.0);
        sim.set_velocity(0, DVec3::ZERO);
        sim.run(8.0);
        assert!(!sim.is_awake(0), "{way:?}");
    }
}

#[test]
fn neutral_bodies_drift_with_the_current_at_their_depth() {
    let levels = [(0.0, 1.0), (10.0, 0.0)]
        .map(|(depth, speed)| m3FlowLevel { depth, velocity: narrow(speed, 0.0, 0.0) });
    for way in BOTH_WAYS {
        let mut sim = Sim::new(way);
        let water = sim.water(sea(&[]));
        ok(unsafe { m3Water_SetFlowProfile(sim.world, water, levels.as_ptr(), 2) });
        for y in [-2.0, -8.0] {
            sim.add(Spec::cuboid(DVec3::splat(0.2), 8.0).at(0.0, y, 0.0));
        }
        sim.run(90.0);
        near(sim.motion(0).velocity.x, 0.8, 0.01);
        near(sim.motion(1).velocity.x, 0.2, 0.01);
        near_vector(sim.flow(dvec3(0.0, 3.0, 0.0)) + sim.flow(dvec3(0.0, -30.0, 0.0)), DVec3::X, 1e-6);
        assert_ne!(
            unsafe { m3Water_SetFlowProfile(sim.world, water, [levels[1], levels[0]].as_ptr(), 2) },
            m3_success
        );
    }
}
