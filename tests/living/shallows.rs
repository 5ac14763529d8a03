//! Waves feel the floor, a seabed and shelter.

use crate::setup::*;

const PERIOD: f64 = 8.003;

/// 60 m deep at x = -2400 and dry from x = 0, laid out as users might.
fn beaches() -> [m3GridLayout; 5] {
    [
        grid([-2400.0, -1000.0], [251, 201], [10.0, 10.0]),
        grid([-2400.0, -50.0], [501, 2], [5.0, 100.0]),
        m3GridLayout { tiling: true.into(), ..grid([-2400.0, 0.0], [501, 1], [5.0, 1.0]) },
        grid([100.0, 400.0], [126, 41], [-20.0, -20.0]),
        grid([-2400.0, -300.0], [1001, 241], [2.5, 2.5]),
    ]
}

fn beach(layout: m3GridLayout, waves: &[m3Wave], way: Way) -> (Sim, m3WaterId) {
    let sim = Sim::new(way);
    let water = sim.water(sea(waves));
    sim.set_seabed(water, layout, &nodes(&layout, |x, _| -x / 40.0), &[]);
    (sim, water)
}

/// The wave vector along x and z.
fn wave_vector(sim: &Sim, x: f64, z: f64) -> glam::DVec2 {
    let turned = |dx: f64, dz: f64| {
        let [before, after] = [-1.0, 1.0].map(|side| sim.harmonic(x + side * dx, z + side * dz, PERIOD).1);
        ((after - before + PI).rem_euclid(TAU) - PI) / 8.0
    };
    glam::dvec2(turned(4.0, 0.0), turned(0.0, 4.0))
}

#[test]
fn a_floor_slows_a_wave_and_flattens_its_orbits() {
    let sim = Sim::new(Way::Host);
    sim.water(m3WaterDef { size: narrow(0.0, 2.0, 0.0), ..sea(&[wave(0.0, 0.05, 40.0, 1.0)]) });
    let heights: Vec<_> = (0..600).map(|at| sim.height_at(3.0, 0.0, 0.05 * f64::from(at))).collect();
    assert_share(zero_crossing_interval(&heights, 0.05), 9.18, 0.002, "the period");
    let (k, frequency) = (TAU / 40.0, TAU / 9.18);
    for depth in [0.2, 1.0, 1.9999] {
        let flows = (0..40).map(|at| sim.flow(dvec3(at.into(), -depth, 0.0)).abs());
        let most = flows.fold(DVec3::ZERO, DVec3::max) / (0.05 * frequency / (2.0 * k).sinh());
        near(most.x, (k * (2.0 - depth)).cosh(), 0.02);
        near(most.y, (k * (2.0 - depth)).sinh(), 0.005);
    }
}

#[test]
fn bodies_ride_shallow_waves() {
    let waves = [wave(0.0, 0.25, 100.0, 1.0)];
    for (way, spec) in
        [(Way::World, Spec::raft()), (Way::Host, Spec::raft().with(|forces| forces.model = m3_probeModel))]
    {
        let (mut sim, _) = beach(beaches()[1], &waves, way);
        sim.add(spec.at(-120.0, sim.height(-120.0, 0.0), 0.0));
        sim.run(16.0);
        sim.watch(8.0, |sim| near(sim.motion(0).position.y, sim.height(sim.motion(0).position.x, 0.0), 0.04));
    }
}

/// In water that has no floor but its seabed, against the pressure of linear theory.
#[test]
fn a_long_hull_feels_the_pressure_of_shallow_waves() {
    let mut sim = Sim::new(Way::Host);
    let water = sim.water(sea(&[wave(0.0, 0.1, 100.0, 1.0)]));
    sim.set_seabed(water, m3DefaultSeabed().layout, &[3.0], &[]);
    let (k, amplitude) = (TAU / 42.04, sim.harmonic(0.0, 0.0, PERIOD).0);
    assert_share(amplitude, 0.1125, 0.02, "the amplitude");
    let lift = sim.measure(Spec::cuboid(dvec3(25.0, 4.0, 4.0), 2e5)).buoyancy.y;
    let expected = 1000.0 * G * amplitude * k.cosh() / (3.0 * k).cosh() * 4.0 * 2.0 * (12.5 * k).sin() / k;
    assert_share(f64::from(lift) - 2e5 * G, expected, 0.08, "the wave's lift");
}

#[test]
fn a_wave_shortens_grows_and_turns_up_a_slope() {
    for (case, layout) in beaches().into_iter().enumerate() {
        let (sim, _) = beach(layout, &[wave(0.0, 0.25, 100.0, 1.0)], Way::Host);
        let heights: Vec<_> = (0..400).map(|at| sim.height_at(-120.0, 0.0, 0.1 * f64::from(at))).collect();
        assert_share(zero_crossing_interval(&heights, 0.1), PERIOD, 0.002, case);
        let (length, gain) =
            (TAU / wave_vector(&sim, -120.0, 0.0).x, sim.harmonic(-120.0, 0.0, PERIOD).0 / 0.25);
        for degrees in [30.0_f64, -30.0, 60.0] {
            let (sim, _) = beach(layout, &[wave(degrees.to_radians(), 0.25, 100.0, 1.0)], Way::Host);
            let (heading, snell) =
                (wave_vector(&sim, -120.0, 0.0).to_angle(), (degrees.to_radians().sin() * 0.42).asin());
            let spread = (degrees.to_radians().cos() / snell.cos()).sqrt();
            println!(
                "{case}: {length:.1} m, gain {gain:.3}, from {degrees} to {:.1} degrees",
                heading.to_degrees()
            );
            assert_near(heading.to_degrees(), snell.to_degrees(), 1.5, (case, degrees));
            assert_share(sim.harmonic(-120.0, 0.0, PERIOD).0 / 0.25, 1.125 * spread, 0.05, (case, degrees));
        }
        assert_share(length, 42.0, 0.05, case);
        assert_share(gain, 1.125, 0.03, case);
    }
}

#[test]
fn waves_break_and_stop_at_the_shore_which_a_tide_moves() {
    let storm = wind_sea(m3MakeBeaufortSea(7.0), 40);
    for waves in [&[wave(0.0, 0.25, 100.0, 1.0)][..], &storm] {
        let (mut sim, water) = beach(beaches()[1], waves, Way::Host);
        for (level, x) in [0.0, -1.0, 0.5]
            .into_iter()
            .flat_map(|level| (-60..30).map(move |at| (level, f64::from(at) * 2.0 + 0.5)))
        {
            ok(unsafe { m3Water_SetLevel(sim.world, water, level) });
            let depth = level - x / 40.0;
            assert_eq!(sim.sample(dvec3(x, level, 0.0)).has_water, depth > 0.0);
            for time in (0..if depth > 0.0 { 16 } else { 0 }).map(|at| f64::from(at) / 2.0) {
                assert!((sim.height_at(x, 0.0, time) - level).abs() <= 0.39 * depth + 1e-4, "{x} {level}");
                assert!(!sim.sample(dvec3(x, level - depth - 0.01, 0.0)).submerged);
            }
        }
        let [inland, buried, afloat] = [(40.0, 0.0), (-80.0, -9.0), (-80.0, 0.0)]
            .map(|(x, y)| sim.measure(Spec::cube(1e3).at(x, y, 0.0)));
        assert!(
            inland.submerged_volume == 0.0 && buried.submerged_volume == 0.0 && afloat.submerged_volume > 0.0
        );
    }
}

fn island(x: f64, z: f64) -> f64 {
    (x.hypot(z) - 60.0) / 10.0
}

#[test]
fn waves_wrap_round_an_island_with_no_step_anywhere() {
    let (waves, layout) = ([wave(0.4, 0.3, 60.0, 0.8)], grid([-300.0, -300.0], [76, 76], [8.0, 8.0]));
    let (sim, open) = (Sim::new(Way::Host), Sim::new(Way::Host));
    sim.set_seabed(sim.water(sea(&waves)), layout, &nodes(&layout, island), &[]);
    open.water(sea(&waves));
    let period = (TAU * 60.0 / G).sqrt();
    for way in (0..12).map(|at| glam::DVec2::from_angle(f64::from(at) * TAU / 12.0 + 0.1)) {
        let heights: Vec<_> =
            (3050..23000).map(|at| way * f64::from(at) / 50.0).map(|at| sim.height(at.x, at.y)).collect();
        assert!(heights.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.01), "{way}");
        near(sim.height(way.x * 460.0, way.y * 460.0), open.height(way.x * 460.0, way.y * 460.0), 1e-4);
        let [outer, inner] = [72.0, 68.0].map(|radius| sim.harmonic(way.x * radius, way.y * radius, period));
        assert!(
            outer.0 > 0.1 && (inner.1 - outer.1).rem_euclid(TAU) < PI,
            "{way}: the waves must run ashore"
        );
    }
}

#[test]
fn a_lake_that_land_encloses_keeps_its_waves() {
    let (sim, layout) = (Sim::new(Way::Host), grid([-300.0, -300.0], [61, 61], [10.0, 10.0]));
    let water = sim.water(sea(&[wave(0.5, 0.1, 10.0, 0.5)]));
    sim.set_seabed(water, layout, &nodes(&layout, |x, z| (250.0 - x.hypot(z)) / 5.0), &[]);
    assert_share(sim.harmonic(0.0, 0.0, (TAU * 10.0 / G).sqrt()).0, 0.1, 0.3, "the amplitude");
    let slopes =
        (0..20).map(|at| wide(sim.sample_at(DVec3::ZERO, 0.1 * f64::from(at)).normal).abs()).sum::<DVec3>();
    near(slopes.z.atan2(slopes.x), 0.5, 0.2);
}

#[test]
fn shelter_scales_the_waves_and_lets_a_raft_sleep() {
    let layout = grid([0.0, -100.0], [41, 21], [10.0, 10.0]);
    let shelter = nodes(&layout, |x, _| if x < 200.0 { 0.25 } else { 0.0 });
    for way in BOTH_WAYS {
        let mut sim = Sim::new(way);
        let water = sim.water(sea(&[wave(0.0, 1.0, 100.0, 0.5)]));
        sim.set_seabed(water, layout, &[], &shelter);
        for (x, expected) in [(-50.0, 1.0), (100.0, 0.25), (300.0, 0.0)] {
            near(sim.harmonic(x, 0.0, PERIOD).0, expected, 0.002);
        }
        let heights: Vec<_> = (-300..4300).map(|at| sim.height(0.1 * f64::from(at), 0.0)).collect();
        assert!(heights.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.02));
        let calm = [Spec::raft(), Spec::cuboid(dvec3(40.0, 1.0, 8.0), 1.6e5).at(0.0, 0.0, 30.0)]
            .map(|spec| sim.add(spec.clone().sleepy().at(300.0, 0.0, spec.motion.position.z)));
        let rocked = sim.add(Spec::raft().sleepy().at(100.0, 0.0, 0.0));
        sim.run(3.0);
        assert!(calm.iter().all(|&body| !sim.is_awake(body)) && sim.is_awake(rocked), "{way:?}");
        ok(unsafe { m3Water_SetSeabed(sim.world, water, std::ptr::null()) });
        sim.step();
        assert!(sim.is_awake(calm[0]));
    }
}

#[test]
fn bad_seabeds_are_refused_with_their_cause() {
    let sim = Sim::new(Way::Host);
    let (water, default) = (sim.water(sea(&[wave(0.0, 1.0, 100.0, 0.5)])), m3DefaultSeabed());
    let hash = unsafe { m3World_Hash(sim.world) };
    for (seabed, word) in [
        (default, "both null"),
        (m3Seabed { depths: &f32::NAN, ..default }, "depths[0]"),
        (m3Seabed { shelter: &1.5, ..default }, "shelter[0]"),
        (m3Seabed { depths: &1.0, layout: grid([0.0; 2], [0, 1], [1.0; 2]), ..default }, "countX"),
        (m3Seabed { depths: &1.0, internal_value: 0, ..default }, "m3DefaultSeabed"),
    ] {
        assert_ne!(unsafe { m3Water_SetSeabed(sim.world, water, &seabed) }, m3_success);
        assert!(last_error().contains(word), "{}", last_error());
    }
    assert_eq!(unsafe { m3World_Hash(sim.world) }, hash);
}

#[test]
fn any_seabed_leaves_the_water_finite() {
    let mut random = Random(5);
    for _ in 0..200 {
        let mut sim = Sim::new(Way::Host);
        let waves = [0; 3].map(|_| {
            wave(random.between(0.0, 7.0), random.size(1e-3, 1.0) as f32, random.size(20.0, 1e6) as f32, 1.0)
        });
        let floor = if random.between(0.0, 1.0) < 0.5 { 0.0 } else { random.size(1e-3, 1e3) };
        let water = sim.water(m3WaterDef { size: dvec3(0.0, floor, 0.0).into(), ..sea(&waves) });
        let (counts, spacing) =
            ([0; 2].map(|_| random.between(1.0, 5.0) as i32), [0; 2].map(|_| random.size(1e-3, 1e8) as f32));
        let layout = m3GridLayout {
            tiling: (random.between(0.0, 1.0) < 0.5).into(),
            ..grid([0.0; 2], counts, spacing)
        };
        let depths: Vec<_> = (0..counts[0] * counts[1])
            .map(|_| (random.size(1e-4, 1e8) * random.between(-0.3, 1.0)) as f32)
            .collect();
        sim.set_seabed(water, layout, &depths, &[]);
        for _ in 0..10 {
            let at = random.within(dvec3(spacing[0].into(), 0.0, spacing[1].into()) * 5.0);
            let sample = sim.sample(at);
            assert!(
                sample.depth.abs() < 7.0
                    && wide(sample.velocity).is_finite()
                    && wide(sample.normal).is_finite(),
                "{sample:?}"
            );
            assert!(wide(sim.measure(Spec::cube(500.0).at(at.x, 0.0, at.z)).force).is_finite());
        }
    }
}

#[test]
fn a_steep_beach_on_a_coarse_grid_keeps_its_breakers_long() {
    let period = (TAU * 60.0 / G).sqrt();
    for offset in [0.5, 3.0, 6.0] {
        let (sim, layout) = (Sim::new(Way::Host), grid([offset - 400.0, -40.0], [56, 11], [8.0, 8.0]));
        sim.set_seabed(
            sim.water(sea(&[wave(0.0, 0.3, 60.0, 1.0)])),
            layout,
            &nodes(&layout, |x, _| -x / 8.0),
            &[],
        );
        let turned = (sim.harmonic(-6.0, 0.0, period).1 - sim.harmonic(-6.8, 0.0, period).1).rem_euclid(TAU);
        assert_share(0.8 * TAU / turned, 17.1, 0.25, offset);
        let normals = (0..400).map(|at| {
            sim.sample_at(dvec3(-0.6 * f64::from(at % 20 + 1), 0.0, 0.0), 0.3 * f64::from(at / 20)).normal
        });
        assert!(normals.map(|normal| normal.x.abs()).fold(0.0, f32::max) < 0.25, "{offset}");
    }
}
