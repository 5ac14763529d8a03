//! Bodies float truly on waves, on the host's ocean and between layers, both ways in.

use std::f64::consts::TAU;

use m3_water::*;

use crate::{air::wind, ocean::tide, support::*, waves::crossing_waves};

#[test]
fn a_raft_floats_at_one_draft_whichever_way_is_up_and_however_weak_gravity_is() {
    for way in BOTH_WAYS {
        for (up, g) in [DVec3::Y, DVec3::Z, DVec3::NEG_Z].into_iter().flat_map(|up| [(up, G), (up, 1.62)]) {
            let mut sim = Sim::new(way).with_gravity(-up * g);
            sim.water(m3DefaultWaterDef());
            let mut raft = Spec::raft();
            (raft.motion.position, raft.motion.rotation) = (up * 0.2, DQuat::from_rotation_arc(DVec3::Y, up));
            let raft = sim.add(raft);
            sim.run(30.0);
            near_vector(sim.motion(raft).position, DVec3::ZERO, 2e-3);
        }
    }
}

#[test]
fn a_long_hull_does_not_alias_short_waves() {
    for way in BOTH_WAYS {
        for (length, extra) in [(10.0, 2.546), (20.0, 0.0), (40.0, 0.0), (210.0, 2.546)] {
            let mut sim = Sim::new(way).with_gravity(DVec3::NEG_Y * 1e-9);
            sim.water(sea(&[wave(0.0, 0.1, 20.0, 0.0)]));
            let hull = sim.add(Spec::cuboid(dvec3(length, 2.0, 4.0), 4000.0 * length));
            sim.step();
            near(sim.report(hull).submerged_volume, 4.0 * length + extra, 0.15);
        }
    }
}

#[test]
fn a_small_hull_reads_the_heights_that_a_query_gives_in_crossing_waves() {
    let (mut random, mut sim) = (Random(11), Sim::new(Way::Host));
    sim.water(sea(&crossing_waves(&mut random, 8, 0.8)));
    for _ in 0..100 {
        let at = random.within(dvec3(1e6, 0.0, 1e6));
        let height = sim.height(at.x, at.z);
        let stick = sim.measure(Spec::cuboid(dvec3(0.02, 0.2, 0.02), 1.0).at(at.x, height, at.z));
        near(stick.submerged_fraction * 0.2, 0.1, 1e-3);
    }
}

/// One sea twice. The second has a layer far down, so a hull on it is sampled at its triangles and gets no plane.
fn plain_and_layered_seas() -> [Sim; 2] {
    let waves = [4.0, 5.5, 8.0, 11.0, 16.0, 23.0, 33.0, 47.0]
        .map(|length| wave(f64::from(length) % 2.1, length / 100.0, length, 1.0));
    let deep = m3WaterLayer { depth: 100.0, density: 1010.0, ..m3WaterLayer::default() };
    let layers = [m3WaterLayer { density: 1000.0, ..m3WaterLayer::default() }, deep];
    [0, 2].map(|layer_count| {
        let sim = Sim::new(Way::Host);
        sim.water(m3WaterDef { layers: layers.as_ptr(), layer_count, ..sea(&waves) });
        sim
    })
}

#[test]
fn a_small_box_is_pushed_by_waves_as_a_finely_cut_hull_of_its_shape_is() {
    let (mut random, mut sims) = (Random(13), plain_and_layered_seas());
    let eighth =
        |index: i32| dvec3((index & 1).into(), (index >> 1 & 1).into(), (index >> 2).into()) / 2.0 - 0.25;
    let mut worst = [0.0_f64; 3];
    for _ in 0..200 {
        let (mut at, rotation) = (random.within(dvec3(500.0, 1.2, 500.0)), random.rotation());
        at.y += sims[0].height(at.x, at.z);
        let mut measure = |size: f64, offset: DVec3| {
            let mut spec = Spec::cuboid(DVec3::splat(size), 500.0);
            (spec.motion.position, spec.motion.rotation) = (at + rotation * offset, rotation);
            sims[usize::from(size < 1.0)].measure(spec)
        };
        let whole = measure(1.0, DVec3::ZERO);
        let parts: Vec<_> = (0..8).map(|index| measure(0.5, eighth(index))).collect();
        let (volume, force): (f32, DVec3) = (
            parts.iter().map(|part| part.submerged_volume).sum(),
            parts.iter().map(|part| wide(part.buoyancy)).sum(),
        );
        let moment = |report: &m3FluidReport| {
            (wide(report.center_of_buoyancy) - at) * f64::from(report.submerged_volume)
        };
        let errors = [
            f64::from(whole.submerged_volume - volume).abs(),
            force.distance(whole.buoyancy.into()) / 9810.0,
            moment(&whole).distance(parts.iter().map(moment).sum()),
        ];
        worst = [0, 1, 2].map(|i| worst[i].max(errors[i]));
        assert!(whole.submerged_volume == 0.0 || !whole.can_sleep);
    }
    println!("volume, force and moment: {worst:?}");
    assert!(worst[0] < 0.01 && worst[1] < 0.03 && worst[2] < 0.005, "{worst:?}");
}

#[test]
fn waves_are_not_felt_a_wavelength_down() {
    for way in BOTH_WAYS {
        let wave_force = |depth: f64| {
            let mut sim = Sim::new(way);
            sim.water(sea(&[wave(0.0, 0.1, 20.0, 0.0)]));
            let (cube, mut most) = (sim.add(Spec::cube(1000.0).at(0.0, -depth, 0.0)), 0.0_f64);
            sim.watch(4.0, |sim| most = most.max(wide(sim.report(cube).force).distance(DVec3::Y * 9810.0)));
            most
        };
        let (shallow, deep) = (wave_force(1.0), wave_force(20.0));
        // The pressure gradient of a linear wave is rho g a k exp(-k d).
        assert_share(shallow, 9810.0 * 0.1 * TAU / 20.0 * (-TAU / 20.0).exp(), 0.1, way);
        println!("{way:?}: {:.2}% of the wave force", 100.0 * deep / shallow);
        assert!(deep < 0.01 * shallow, "{way:?}: {deep} N against {shallow} N");
    }
}

#[test]
fn a_raft_rides_the_swell_that_a_query_reports_and_never_sleeps_on_it() {
    for (way, steepness) in BOTH_WAYS.into_iter().flat_map(|way| [(way, 0.0), (way, 1.0)]) {
        let mut sim = Sim::new(way);
        sim.water(sea(&[wave(0.0, 0.5, 100.0, steepness)]));
        let (raft, mut worst) = (sim.add(Spec::raft().sleepy().at(0.0, 0.5, 0.0)), 0.0_f64);
        sim.watch(30.0, |sim| {
            worst = worst.max(sim.sample(sim.motion(raft).position).depth.abs().into());
            assert!(sim.is_awake(raft));
        });
        println!("{way:?}: {:.1}% of the amplitude", worst / 0.005);
        assert!(worst < 0.05, "{way:?}: {worst}");
    }
}

#[test]
fn a_raft_heaves_alike_on_fresh_and_on_sparse_levels_and_never_feels_a_nan() {
    for way in BOTH_WAYS {
        let heave = |every: u32| -> Vec<f64> {
            let mut sim = Sim::new(way);
            let (water, raft) = (sim.water(m3DefaultWaterDef()), sim.add(Spec::raft()));
            let step = |step: u32| {
                if step.is_multiple_of(every) {
                    ok(sim.deliver_level(water, sim.time(), tide(sim.time())));
                }
                assert_eq!(sim.deliver_level(water, sim.time() + 0.01, f64::NAN), m3_errorInvalid);
                sim.step();
                assert!(sim.flow(DVec3::NEG_Y).length() < 0.9 && wide(sim.report(raft).force).is_finite());
                sim.motion(raft).position.y
            };
            (0..1200).map(step).skip(480).collect()
        };
        let (fresh, sparse) = (heave(1), heave(12));
        let amplitude = fresh.iter().copied().fold(0.0, f64::max);
        let worst = fresh.iter().zip(&sparse).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max);
        println!("{way:?}: {:.1}% of a heave of {amplitude:.3} m", 100.0 * worst / amplitude);
        assert!(amplitude > 0.5 && worst < 0.1 * amplitude, "{way:?}: {worst} of {amplitude}");
    }
}

#[test]
fn a_cube_rests_half_in_oil_and_half_in_water() {
    for way in BOTH_WAYS {
        let mut sim = Sim::new(way);
        sim.water(layered(&[layer(0.0, 800.0), layer(2.0, 1000.0)]));
        let cube = sim.add(Spec::cube(900.0).upright().at(0.0, -1.0, 0.0));
        sim.run(300.0);
        assert_near(sim.motion(cube).position.y, -2.0, 0.005, way);
    }
}

fn three_layers(viscosity: f32) -> [m3WaterLayer; 3] {
    [(0.0, 800.0), (2.0, 1000.0), (4.0, 1400.0)]
        .map(|(depth, density)| m3WaterLayer { viscosity, ..layer(depth, density) })
}

#[test]
fn three_bodies_each_find_their_own_boundary() {
    for way in BOTH_WAYS {
        let mut sim = Sim::new(way);
        sim.water(layered(&three_layers(1.0)));
        let cubes =
            [400.0, 900.0, 1200.0].map(|mass| sim.add(Spec::cube(mass).upright().at(mass / 100.0, 1.0, 0.0)));
        sim.run(40.0);
        for (cube, boundary) in cubes.into_iter().zip([0.0, -2.0, -4.0]) {
            assert_near(sim.motion(cube).position.y, boundary, 0.005, way);
        }
    }
}

#[test]
fn a_thicker_layer_slows_a_fall_to_the_speed_that_its_drag_gives() {
    for way in BOTH_WAYS {
        for (viscosity, extra_drag) in [(0.0, 0.0), (2.0, 0.0), (0.0, 3.0)] {
            let mut sim = Sim::new(way);
            sim.water(layered(&[
                layer(0.0, 800.0),
                m3WaterLayer { viscosity, extra_drag, ..layer(1.0, 1000.0) },
            ]));
            let cube = sim.add(Spec::cube(2000.0).plain_drag());
            sim.run(15.0);
            // 9810 N = m viscosity v + rho (1 + extra) v^2 / 2
            let (a, b) = (500.0 * (1.0 + f64::from(extra_drag)), 2000.0 * f64::from(viscosity));
            let speed = ((b * b + 4.0 * a * 9810.0).sqrt() - b) / (2.0 * a);
            assert_share(-sim.motion(cube).velocity.y, speed, 0.01, (way, viscosity, extra_drag));
        }
    }
}

#[test]
fn a_polygon_of_a_flat_world_rests_between_the_right_two_of_three_layers() {
    // A triangle, point down, 1 m high: the part under a line at height h has h^2 of its area.
    let corners =
        [(0.0, -2.0 / 3.0), (2.0, 1.0 / 3.0), (-2.0, 1.0 / 3.0)].map(|(x, y)| m3Vec3::from(dvec3(x, y, 0.0)));
    let triangle = part(m3_polygonPart, |part| {
        (part.vertices, part.vertex_count, part.half_height) = (corners.as_ptr(), 3, 0.5)
    });
    for way in BOTH_WAYS {
        let mut sim = Sim::new(way);
        sim.water(layered(&three_layers(1.0)));
        let mut spec =
            Spec::of_parts(vec![triangle], dvec3(3.0, 0.6, 1.0), 2.0 * 1256.0).turned(DVec3::Z, 10.0);
        [spec.locks.linear_z, spec.locks.angular_x, spec.locks.angular_y] = [true.into(); 3];
        let polygon = sim.add(spec);
        sim.run(60.0);
        let motion = sim.motion(polygon);
        assert_near(motion.position.y, -4.0 - 0.8 + 2.0 / 3.0, 0.005, way);
        assert_near(motion.tilt(), 0.0, 0.1, way);
    }
}

#[test]
fn a_sleeping_raft_wakes_for_each_change_that_it_would_feel() {
    type Change = fn(&Sim, m3WaterId);
    let changes: [Change; 8] = [
        |sim, water| ok(unsafe { m3Water_SetLevel(sim.world, water, 0.2) }),
        |sim, water| ok(unsafe { m3Water_SetFlow(sim.world, water, DVec3::X.into()) }),
        |sim, water| ok(unsafe { m3Water_SetWaves(sim.world, water, &wave(0.0, 0.2, 20.0, 1.0), 1) }),
        |sim, water| ok(unsafe { m3Water_SetLayers(sim.world, water, &layer(0.0, 1200.0), 1) }),
        |sim, water| ok(sim.deliver_level(water, 0.0, 0.2)),
        |sim, _| {
            _ = sim
                .create(m3CreateCurrent, &m3CurrentDef { position: DVec3::X.into(), ..m3DefaultCurrentDef() })
        },
        |sim, _| _ = sim.create(m3CreateWind, &wind(DVec3::X * 20.0)),
        |sim, _| unsafe { m3World_SetWind(sim.world, DVec3::X.into(), 20.0, 0.0, 0.0) },
    ];
    for (way, (index, change)) in
        BOTH_WAYS.into_iter().flat_map(|way| changes.iter().enumerate().map(move |c| (way, c)))
    {
        let mut sim = Sim::new(way).with_air();
        let (water, raft) = (sim.water(m3DefaultWaterDef()), sim.add(Spec::raft().sleepy()));
        sim.run(3.0);
        ok(unsafe { m3Water_SetLevel(sim.world, water, 0.0) });
        sim.water(pool(DVec3::X * 100.0, DVec3::ONE));
        assert!(!sim.is_awake(raft), "{way:?}: woken by a change that it cannot feel");
        change(&sim, water);
        sim.step();
        assert!(sim.is_awake(raft), "{way:?} slept through change {index}");
        sim.run(1.0);
        assert!(sim.motion(raft).position.length() > 0.02, "{way:?}: change {index}");
    }
}

#[test]
fn a_tide_wakes_a_body_whose_float_hangs_far_under_its_shape() {
    let mut sim = Sim::new(Way::World);
    let water = sim.water(m3DefaultWaterDef());
    let float = |forces: &mut m3FluidForcesDef| {
        (forces.hull_size, forces.hull_center) = (dvec3(2.0, 1.0, 2.0).into(), (DVec3::NEG_Y * 3.0).into())
    };
    let raft = sim.add(Spec::raft().with(float).upright().sleepy().at(0.0, 3.0, 0.0));
    sim.run(3.0);
    assert!(!sim.is_awake(raft));
    ok(unsafe { m3Water_SetLevel(sim.world, water, 0.3) });
    sim.run(15.0);
    near(sim.motion(raft).position.y, 3.3, 0.01);
}

#[test]
fn a_body_that_names_its_water_feels_no_other() {
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way);
        sim.water(m3WaterDef { name: c"deep".as_ptr(), ..pool(DVec3::NEG_Y * 2.0, DVec3::ZERO) });
        let raft =
            sim.add(Spec::raft().with(|forces| forces.water_body = c"deep".as_ptr()).at(0.0, -1.5, 0.0));
        sim.run(15.0);
        assert_near(sim.motion(raft).position.y, -2.0, 0.005, way);
    }
}

#[test]
fn small_round_hulls_are_pushed_by_waves_as_their_triangles_are() {
    let (mut random, mut sims) = (Random(14), plain_and_layered_seas());
    for kind in [m3_capsulePart, m3_cylinderPart] {
        let barrel = part(kind, |part| (part.radius, part.half_height) = (0.25, 0.25));
        let bodies = sims.each_mut().map(|sim| sim.add(Spec::of_parts(vec![barrel], DVec3::ONE, 100.0)));
        for _ in 0..200 {
            let (mut at, rotation) =
                (random.within(dvec3(500.0, 0.6, 500.0)), random.rotation().as_quat().into());
            at.y += sims[0].height(at.x, at.z);
            let [plane, mesh] = [0, 1].map(|i| {
                sims[i].what_if(&m3FloaterState { position: at.into(), rotation, ..sims[i].state(bodies[i]) })
            });
            let weight = 9810.0 * f64::from(mesh.hull_volume);
            near(plane.submerged_fraction, mesh.submerged_fraction.into(), 0.01);
            near(wide(plane.buoyancy).distance(mesh.buoyancy.into()) / weight, 0.0, 0.03);
        }
    }
}

#[test]
fn a_small_ball_rides_short_waves() {
    for way in BOTH_WAYS {
        let mut sim = Sim::new(way);
        sim.water(sea(&[wave(0.0, 0.2, 20.0, 1.0)]));
        let ball = sim.add(Spec::ball(0.2, 16.755).at(0.0, 0.2, 0.0));
        sim.run(5.0);
        sim.watch(10.0, |sim| near(sim.sample(sim.motion(ball).position).depth, 0.0, 0.02));
    }
}
