//! A sampled sea is the one that the wave equations describe, anywhere and at any time.

use std::f64::consts::TAU;

use m3_water::*;

use crate::support::*;

/// Where the particle that rests at `rest` is, straight from the definition of a wave.
fn particle(waves: &[m3Wave], rest: DVec3, time: f64) -> DVec3 {
    let offset = |wave: &m3Wave| {
        let (direction, k) = (DVec3::from(wave.direction).normalize(), TAU / f64::from(wave.wavelength));
        let angle = k * direction.dot(rest) - (G * k).sqrt() * time + f64::from(wave.phase);
        (DVec3::Y * angle.cos() - direction * f64::from(wave.steepness) * angle.sin())
            * f64::from(wave.amplitude)
    };
    rest + waves.iter().map(offset).sum::<DVec3>()
}

/// Waves of 2 to 60 m from all sides, which together squeeze the surface by `squeeze`.
pub fn crossing_waves(random: &mut Random, count: usize, squeeze: f64) -> Vec<m3Wave> {
    let one = |_| {
        let (length, steepness) = (random.between(2.0, 60.0), random.between(0.6, 1.0));
        let amplitude = squeeze / count as f64 * length / TAU / steepness;
        let phase = random.between(-9.0, 9.0) as f32;
        m3Wave { phase, ..wave(random.between(0.0, TAU), amplitude as f32, length as f32, steepness as f32) }
    };
    (0..count).map(one).collect()
}

fn assert_gerstner_profile(sim: &Sim, start: f64) {
    for (x, height) in [(0.0, 1.0), (2.5, 0.4894), (5.0, -0.2956), (7.5, -0.8217), (10.0, -1.0)] {
        near(sim.height(start + x, 3.0), height, 1e-3);
    }
}

#[test]
fn a_gerstner_wave_has_sharp_crests_and_its_motion_fades_with_depth() {
    let sim = Sim::new(Way::World);
    sim.water(sea(&[wave(0.0, 1.0, 20.0, 1.0)]));
    assert_gerstner_profile(&sim, 0.0);
    near_vector(sim.flow(DVec3::Y), DVec3::X * 1.756, 2e-3);
    for x in [0.0, 5.0, 10.0] {
        near(sim.flow(dvec3(x, -5.0, 0.0)).length() / 1.756, 0.2, 0.03);
    }
    sim.set_time(3.579 / 4.0);
    assert_gerstner_profile(&sim, 5.0);
}

#[test]
fn waves_keep_their_shape_far_away_and_a_week_later() {
    let sim = Sim::new(Way::World);
    sim.water(sea(&[wave(0.0, 1.0, 20.0, 1.0)]));
    assert_gerstner_profile(&sim, 1e6);
    let period = (TAU * 20.0 / f64::from(G as f32)).sqrt();
    sim.set_time((7.0 * 86_400.0 / period).round() * period);
    assert_gerstner_profile(&sim, 1e6);
}

#[test]
fn a_set_clock_gives_the_bits_of_a_stepped_one() {
    let waves = crossing_waves(&mut Random(1), 8, 0.6);
    let [stepped, set, asked] = [(); 3].map(|()| Sim::new(Way::World));
    [&stepped, &set, &asked].iter().for_each(|sim| _ = sim.water(sea(&waves)));
    (0..100).for_each(|_| _ = unsafe { m3World_Step(stepped.world, 1.0 / 60.0, 4) });
    let (time, point) = (unsafe { m3World_GetTime(stepped.world) }, dvec3(3.0, -0.5, 7.0));
    near(time, 100.0 / 60.0, 1e-6);
    set.set_time(time);
    let mut later = m3WaterSample::default();
    ok(unsafe { m3World_SampleWaterAt(asked.world, time, &point.into(), 1, &mut later) });
    assert_eq!([set.sample(point), later], [stepped.sample(point); 2]);
}

#[test]
fn heights_in_crossing_waves_are_within_a_millimetre_up_to_folding() {
    let mut random = Random(2);
    for (count, squeeze) in
        [1, 2, 3, 8, 40].into_iter().flat_map(|n| [0.1, 0.5, 0.8, 0.95, 0.99].map(|s| (n, s)))
    {
        let mut worst = 0.0_f64;
        for _ in 0..8 {
            let (waves, time, sim) =
                (crossing_waves(&mut random, count, squeeze), random.between(0.0, 9.0), Sim::new(Way::World));
            sim.water(sea(&waves));
            sim.set_time(time);
            let points: Vec<_> =
                (0..500).map(|_| particle(&waves, random.within(dvec3(300.0, 0.0, 300.0)), time)).collect();
            worst = sim.samples(&points).iter().map(|sample| sample.depth.abs().into()).fold(worst, f64::max);
        }
        println!("{count} waves, squeeze {squeeze}: {:.3} mm", worst * 1e3);
        assert!(worst < 1e-3, "{worst} m in {count} waves of squeeze {squeeze}");
    }
}

#[test]
fn normals_and_velocities_are_those_of_the_moving_surface() {
    let (mut random, sim) = (Random(3), Sim::new(Way::World));
    let waves = crossing_waves(&mut random, 6, 0.7);
    sim.water(sea(&waves));
    for _ in 0..200 {
        let rest = random.within(dvec3(100.0, 0.0, 100.0));
        let change =
            |step: DVec3, dt: f64| particle(&waves, rest + step, dt) - particle(&waves, rest - step, -dt);
        let sample = sim.sample(particle(&waves, rest, 0.0));
        near_vector(sample.velocity, change(DVec3::ZERO, 1e-4) / 2e-4, 5e-3);
        near_vector(
            sample.normal,
            change(DVec3::Z * 1e-4, 0.0).cross(change(DVec3::X * 1e-4, 0.0)).normalize(),
            5e-3,
        );
    }
}

#[test]
fn a_sample_depends_neither_on_its_batch_nor_on_the_instruction_set() {
    let (mut random, sim) = (Random(4), Sim::new(Way::World));
    sim.water(sea(&crossing_waves(&mut random, 5, 0.97)));
    let points: Vec<_> = (0..301).map(|_| random.within(dvec3(50.0, 3.0, 50.0))).collect();
    let alone: Vec<_> = points.iter().map(|&point| sim.sample(point)).collect();
    for_each_backend(|backend| assert_eq!(sim.samples(&points), alone, "{backend:?}"));
}

#[test]
fn waves_slow_with_gravity_and_stand_still_without_it() {
    let sim = Sim::new(Way::World);
    sim.water(sea(&[wave(0.0, 1.0, 20.0, 1.0)]));
    unsafe { m3World_SetGravity(sim.world, (DVec3::NEG_Y * 1.62).into()) };
    sim.set_time((TAU * 20.0 / 1.62).sqrt() / 2.0);
    assert_gerstner_profile(&sim, 10.0);
    unsafe { m3World_SetGravity(sim.world, m3Vec3::default()) };
    assert_gerstner_profile(&sim, 0.0);
    assert_eq!(sim.flow(DVec3::ZERO), DVec3::ZERO);
}

#[test]
fn a_wave_with_no_direction_runs_along_x_and_a_zeroed_one_does_nothing() {
    let sim = Sim::new(Way::World);
    sim.water(sea(&[
        m3Wave::default(),
        m3Wave { direction: m3Vec3::default(), ..wave(1.0, 1.0, 20.0, 1.0) },
    ]));
    assert_gerstner_profile(&sim, 0.0);
}

#[test]
fn a_wind_sea_has_the_height_and_period_that_its_fetch_gives() {
    for (speed, fetch, count) in [(10.0, 2e4, 16), (20.0, 1e5, 32), (8.0, 3e3, 8)] {
        let def = m3SeaDef { wind_speed: speed as f32, fetch: fetch as f32, ..m3DefaultSeaDef() };
        let (waves, sim, mut random) = (wind_sea(def, count), Sim::new(Way::World), Random(5));
        sim.water(sea(&waves));
        let points: Vec<_> = (0..4000).map(|_| random.within(dvec3(1e4, 0.0, 1e4))).collect();
        let variance = sim.samples(&points).iter().map(|s| f64::from(s.depth).powi(2)).sum::<f64>() / 4000.0;
        // The spectrum's integral is 0.305 alpha g^2 / peak^4 at an enhancement of 3.3.
        let reach = G * fetch / (speed * speed);
        let peak = 22.0 * G / speed / reach.cbrt();
        near(variance.sqrt() / (0.305 * 0.076 * reach.powf(-0.22) * G * G / peak.powi(4)).sqrt(), 1.0, 0.05);
        let tallest = waves.iter().max_by(|a, b| a.amplitude.total_cmp(&b.amplitude)).unwrap();
        near((TAU * G / f64::from(tallest.wavelength)).sqrt() / peak, 1.0, 0.12);
        let heading: DVec3 = waves.iter().map(|wave| DVec3::from(wave.direction)).sum();
        assert!(heading.normalize().x > 0.98 && waves.iter().any(|wave| wave.direction.z.abs() > 0.3));
    }
}

#[test]
fn a_wind_sea_follows_its_seed_and_never_folds() {
    let seeded = |seed| wind_sea(m3SeaDef { seed, ..m3DefaultSeaDef() }, 8);
    assert!(seeded(1) == seeded(1) && seeded(1) != seeded(2));
    let sim = Sim::new(Way::World);
    for (wind_speed, fetch) in [(0.0, 1e5), (0.05, 1.0), (60.0, 10.0), (200.0, 1e9)] {
        sim.water(sea(&wind_sea(m3SeaDef { wind_speed, fetch, ..m3DefaultSeaDef() }, 256)));
    }
    let long = wind_sea(m3SeaDef { min_wavelength: 20.0, ..m3DefaultSeaDef() }, 16);
    assert!(long.iter().all(|wave| wave.wavelength >= 20.0));
}
