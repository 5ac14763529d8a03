//! However many waters, dry regions, currents or winds touch one body, none is left out, and none allocates.

use std::f64::consts::TAU;

use glam::{DVec2, Vec3Swizzles, dvec2};
use m3_water::*;

use crate::{counting::allocations_in, support::*};

const MODELS: [m3FluidModel; 2] = [m3_surfaceModel, m3_probeModel];

/// The instantaneous forces on a body, and those to hold over a step. No call on the way may allocate.
fn forces(sim: &mut Sim, spec: Spec) -> [m3FluidReport; 2] {
    let body = sim.add(spec);
    let (state, mut memory) = (sim.state(body), m3FloaterMemory::default());
    let mut reports = [m3FluidReport::default(); 2];
    let allocations = allocations_in(|| unsafe {
        reports[0] = sim.what_if(&state);
        ok(m3World_ComputeFluidForces(sim.world, &state, &mut memory, 1, sim.dt, &mut reports[1]));
        ok(m3World_FindDisturbed(sim.world, &state, &memory, 1, &mut Default::default()));
    });
    assert_eq!(allocations, 0);
    reports
}

fn sample(sim: &Sim, point: DVec3) -> m3WaterSample {
    let mut sample = m3WaterSample::default();
    assert_eq!(
        allocations_in(|| ok(unsafe { m3World_SampleWater(sim.world, &point.into(), 1, &mut sample) })),
        0
    );
    sample
}

/// The area of the part of a polygon that is in a rectangle, and that area times its centre.
fn area_within(polygon: &[DVec2], lower: DVec2, upper: DVec2) -> (f64, DVec2) {
    let edges = |polygon: &[DVec2]| -> Vec<(DVec2, DVec2)> {
        polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1)).collect()
    };
    let mut polygon = polygon.to_vec();
    for (inward, side) in [(DVec2::X, lower), (DVec2::Y, lower), (DVec2::NEG_X, upper), (DVec2::NEG_Y, upper)]
    {
        for (a, b) in edges(&std::mem::take(&mut polygon)) {
            let [from, to] = [a, b].map(|point| inward.dot(point - side));
            polygon.extend((from > 0.0).then_some(a));
            polygon.extend(((from > 0.0) != (to > 0.0)).then(|| a.lerp(b, from / (from - to))));
        }
    }
    let (area, moment) = edges(&polygon).iter().fold((0.0, DVec2::ZERO), |(area, moment), &(a, b)| {
        (area + a.perp_dot(b) / 2.0, moment + (a + b) * a.perp_dot(b) / 6.0)
    });
    (area.abs(), moment * area.signum())
}

/// Checks a body at rest against the masses of water that it displaces, and where they are as seen from above.
#[track_caller]
fn assert_lifted_by(report: &m3FluidReport, spec: &Spec, masses: impl IntoIterator<Item = (f64, DVec2)>) {
    let (mut force, mut torque) = (DVec3::ZERO, DVec3::ZERO);
    for (mass, place) in masses {
        let (lift, arm) = (DVec3::Y * mass * G, dvec3(place.x, 0.0, place.y) - spec.motion.position);
        (force, torque) = (force + lift, torque + arm.cross(lift));
    }
    near_vector(report.force, force, 1e-4 * force.y);
    near_vector(report.torque, torque, 1e-4 * force.y * spec.size.length() / 2.0);
}

/// 40 m long, at a draft of 2 m.
fn ship() -> Spec {
    Spec::cuboid(dvec3(40.0, 6.0, 8.0), 640e3).at(0.3, 1.0, -0.4).turned(DVec3::Y, 33.0)
}

/// The middle of each tile of 2 m, and a density that alternates as the squares of a chessboard do.
fn tiles(densities: [f64; 2]) -> impl Iterator<Item = (DVec2, f64)> {
    let tile = move |(i, j): (i32, i32)| {
        (dvec2(i.into(), j.into()) * 2.0 + 1.0, densities[(i + j).rem_euclid(2) as usize])
    };
    (-12..12).flat_map(|i| (-12..12).map(move |j| (i, j))).map(tile)
}

fn tiled_sea(densities: [f64; 2]) -> Sim {
    let sim = Sim::new(Way::Host);
    for (middle, density) in tiles(densities) {
        let tile = pool(dvec3(middle.x, 0.0, middle.y), dvec3(2.0, 30.0, 2.0));
        sim.water(m3WaterDef { density: density as f32, ..tile });
    }
    sim
}

fn check_tiles_against_one_water(model: m3FluidModel) {
    let (mut tiled, mut whole) = (tiled_sea([1000.0; 2]), Sim::new(Way::Host));
    whole.water(m3DefaultWaterDef());
    let under_way = ship().moving(dvec3(3.0, -0.2, -1.5), DVec3::ZERO);
    // Wave damping fades with depth, which a few points of a long, sloping face follow only roughly.
    let heeled = under_way.clone().turned(dvec3(1.0, 0.0, 0.3), 4.0).with(|forces| forces.wave_damping = 0.0);
    for spec in [ship(), under_way, heeled] {
        let spec = spec.with(|forces| forces.model = model);
        let weight = spec.mass * G;
        for (found, expected) in forces(&mut tiled, spec.clone()).into_iter().zip(forces(&mut whole, spec)) {
            assert_share(found.submerged_volume, expected.submerged_volume.into(), 1e-4, "volume");
            near_vector(found.center_of_buoyancy, expected.center_of_buoyancy.into(), 2e-3);
            near_vector(found.buoyancy, expected.buoyancy.into(), 1e-4 * weight);
            near_vector(found.drag, expected.drag.into(), 1e-2 * wide(expected.drag).length());
            // Drag is taken at a few points of each face, and the seams cut the faces.
            let slack = 1e-4 * weight + 2e-2 * wide(expected.drag).length();
            near_vector(found.force, expected.force.into(), slack);
            near_vector(found.torque, expected.torque.into(), slack * 20.0);
        }
    }
}

#[test]
fn a_ship_on_small_tiles_floats_as_on_one_water() {
    check_tiles_against_one_water(m3_surfaceModel);
}

#[test]
fn a_ship_of_probes_on_small_tiles_floats_as_on_one_water() {
    check_tiles_against_one_water(m3_probeModel);
}

#[test]
fn a_ship_on_tiles_of_two_densities_is_lifted_by_the_weight_of_each() {
    let (densities, ship) = ([800.0, 1300.0], ship());
    let waterplane = [(-20.0, -4.0), (20.0, -4.0), (20.0, 4.0), (-20.0, 4.0)]
        .map(|(x, z)| (ship.motion.position + ship.motion.rotation * dvec3(x, 0.0, z)).xz());
    let masses = tiles(densities).filter_map(|(middle, density)| {
        let (area, moment) = area_within(&waterplane, middle - 1.0, middle + 1.0);
        (area > 0.0).then(|| (density * 2.0 * area, moment / area))
    });
    let [report, _] = forces(&mut tiled_sea(densities), ship.clone());
    assert_share(report.submerged_volume, 640.0, 1e-4, "volume");
    assert_lifted_by(&report, &ship, masses);
}

#[test]
fn each_probe_of_a_ship_is_lifted_by_its_own_tile() {
    let (densities, mut ship, mut random) = ([800.0, 1300.0], ship(), Random(41));
    let (Motion { position, rotation, .. }, mut masses) = (ship.motion, Vec::new());
    ship.forces.model = m3_probeModel;
    for (middle, density) in tiles(densities) {
        let own = rotation.inverse() * (dvec3(middle.x, -1.5, middle.y) - position);
        if own.abs().cmplt(ship.size / 2.0).all() {
            let volume = random.between(0.1, 0.5);
            ship.probes.push(m3BuoyancyProbe { position: own.into(), volume: volume as f32 });
            masses.push((density * volume, middle));
        }
    }
    assert!(masses.len() > 70);
    let [report, _] = forces(&mut tiled_sea(densities), ship.clone());
    assert_lifted_by(&report, &ship, masses);
}

#[test]
fn forty_dry_regions_in_a_sunk_hull_each_take_their_volume() {
    let (mut sim, mut random) = (Sim::new(Way::Host), Random(42));
    let hull =
        Spec::cuboid(dvec3(20.0, 3.0, 8.0), 1e5).at(0.0, -10.0, 0.0).turned(dvec3(0.2, 1.0, 0.1), 25.0);
    let mut masses = vec![(1000.0 * 480.0, DVec2::ZERO)];
    sim.water(m3DefaultWaterDef());
    for i in 0..40 {
        let own = dvec3(f64::from(i / 4) - 4.5, random.between(-0.2, 0.2), f64::from(i % 4) - 1.5) * 1.9;
        let (middle, size) = (hull.motion.position + hull.motion.rotation * own, random.vector(0.15) + 0.85);
        let (position, rotation) = (middle.into(), quat(random.rotation()));
        let region = m3DryRegionDef { position, rotation, size: size.into(), ..m3DefaultDryRegionDef() };
        sim.create(m3CreateDryRegion, &region);
        masses.push((-1000.0 * size.element_product(), middle.xz()));
        assert!(!sample(&sim, middle).has_water);
    }
    let [report, _] = forces(&mut sim, hull.clone());
    near(report.submerged_volume, masses.iter().map(|(mass, _)| mass / 1000.0).sum(), 0.05);
    assert_lifted_by(&report, &hull, masses);
}

/// A body so small that the flow is the same all over it is dragged as in an even flow.
#[track_caller]
fn assert_dragged_alike(crowded: &mut Sim, even: &mut Sim, at: DVec3) {
    for model in MODELS {
        for spec in [Spec::cuboid(DVec3::splat(0.05), 1.0), Spec::ball(0.025, 1.0)] {
            let spec = spec.at(at.x, at.y, at.z).with(|forces| forces.model = model);
            let [[found, _], [expected, _]] = [forces(crowded, spec.clone()), forces(even, spec)];
            let expected = wide(expected.drag);
            assert!(expected.length() > 0.0);
            near_vector(found.drag, expected, 4e-3 * expected.length());
        }
    }
}

const IN_THE_CURRENTS: DVec3 = dvec3(0.0, -2.0, 0.0);

/// Forty that run much the same way at one point, so that each counts, and the sum of their flows one by one.
fn crowd_of_currents() -> (Sim, DVec3) {
    let (crowded, mut random, mut sum) = (Sim::new(Way::Host), Random(43), DVec3::ZERO);
    crowded.water(m3DefaultWaterDef());
    for _ in 0..40 {
        let current = m3CurrentDef {
            position: (dvec3(8.0, 0.0, 0.0) + random.within(dvec3(2.0, 0.0, 3.0))).into(),
            radius: random.between(20.0, 30.0) as f32,
            depth: 10.0,
            height: 0.0,
            speed: random.between(0.05, 0.1) as f32,
            inflow: 0.02,
            ..m3DefaultCurrentDef()
        };
        let alone = Sim::new(Way::Host);
        alone.water(m3DefaultWaterDef());
        alone.create(m3CreateCurrent, &current);
        crowded.create(m3CreateCurrent, &current);
        assert!(alone.flow(IN_THE_CURRENTS).length() > 0.02);
        sum += alone.flow(IN_THE_CURRENTS);
    }
    (crowded, sum)
}

#[test]
fn forty_currents_add_up_in_a_sample() {
    let (crowded, sum) = crowd_of_currents();
    near_vector(sample(&crowded, IN_THE_CURRENTS).velocity, sum, 1e-4);
}

#[test]
fn forty_currents_add_up_on_a_body() {
    let ((mut crowded, sum), mut even) = (crowd_of_currents(), Sim::new(Way::Host));
    even.water(m3WaterDef { flow: sum.into(), ..m3DefaultWaterDef() });
    assert_dragged_alike(&mut crowded, &mut even, IN_THE_CURRENTS);
}

const IN_THE_WINDS: DVec3 = dvec3(1.0, 5.0, -2.0);

/// A hundred boxed winds, a hundred gusty ones, and a hundred that are both, each with its sum one by one.
fn crowds_of_winds() -> [(Sim, DVec3); 3] {
    let air = || {
        let sim = Sim::new(Way::Host).with_air();
        sim.set_time(12.5);
        sim
    };
    [(20.0, 0.0), (0.0, 0.05), (20.0, 0.05)].map(|(size, gust)| {
        let (crowded, mut random, mut sum) = (air(), Random(44), DVec3::ZERO);
        for seed in 0..100 {
            let velocity = dvec3(0.1, 0.0, 0.03) + random.vector(0.02);
            let wind = m3WindDef {
                position: (IN_THE_WINDS + random.vector(5.0)).into(),
                velocity: velocity.into(),
                size: DVec3::splat(size).into(),
                gust,
                seed,
                ..m3DefaultWindDef()
            };
            let alone = air();
            alone.create(m3CreateWind, &wind);
            crowded.create(m3CreateWind, &wind);
            near_vector(alone.wind(IN_THE_WINDS), velocity, f64::from(gust) + 1e-6);
            sum += alone.wind(IN_THE_WINDS);
        }
        (crowded, sum)
    })
}

#[test]
fn a_hundred_winds_add_up_in_a_sample() {
    for (crowded, sum) in crowds_of_winds() {
        assert_eq!(allocations_in(|| near_vector(crowded.wind(IN_THE_WINDS), sum, 1e-3)), 0);
    }
}

#[test]
fn a_hundred_winds_add_up_on_a_body() {
    for (mut crowded, sum) in crowds_of_winds() {
        let mut even = Sim::new(Way::Host).with_air();
        even.create(m3CreateWind, &m3WindDef { velocity: sum.into(), ..m3DefaultWindDef() });
        assert_dragged_alike(&mut crowded, &mut even, IN_THE_WINDS);
    }
}

/// Under a raft that is 10 m square, at a draft of 0.5 m.
fn check_shore(corners: &[(f64, f64)]) {
    let (mut sim, raft) = (Sim::new(Way::Host), Spec::cuboid(dvec3(10.0, 1.0, 10.0), 2e4));
    sim.water(lake(&outline(corners)));
    let shore: Vec<DVec2> = corners.iter().map(|&corner| corner.into()).collect();
    let (area, moment) = area_within(&shore, DVec2::splat(-5.0), DVec2::splat(5.0));
    let [report, _] = forces(&mut sim, raft.clone());
    assert_share(report.submerged_volume, 0.5 * area, 1e-4, "volume");
    assert_lifted_by(&report, &raft, [(500.0 * area, moment / area)]);
}

#[test]
fn a_raft_follows_a_ragged_shore_of_forty_corners() {
    let mut random = Random(45);
    let mut corners = vec![(50.0, 0.0), (50.0, -50.0), (-50.0, -50.0), (-50.0, 0.0)];
    corners.extend((0..40).map(|i| {
        (0.24 * (f64::from(i) - 19.5), random.between(0.5, 3.0) * if i % 2 == 0 { 1.0 } else { -1.0 })
    }));
    check_shore(&corners);
}

#[test]
fn a_raft_covers_a_round_pond_of_forty_corners() {
    let corner = |i| (dvec2(0.5, -0.3) + DVec2::from_angle(TAU * f64::from(i) / 40.0) * 4.0).into();
    check_shore(&(0..40).map(corner).collect::<Vec<_>>());
}

/// Each reaches half a metre farther along a barge than the one that outranks it, and so holds one slice of it.
#[test]
fn sixty_overlapping_waters_each_lift_their_own_part() {
    let (mut sim, mut random) = (Sim::new(Way::Host), Random(46));
    let (barge, mut masses) = (Spec::cuboid(dvec3(30.0, 2.0, 4.0), 1e5), Vec::new());
    for rank in (0..60).map(|slot| slot * 37 % 60) {
        let (end, density) = (0.5 * f64::from(rank + 1) - 15.0, random.between(700.0, 1400.0) as f32);
        let reach = pool(dvec3(end - 50.0, 0.0, 0.0), dvec3(100.0, 20.0, 100.0));
        sim.water(m3WaterDef { density, priority: -rank, ..reach });
        masses.push((f64::from(density) * 2.0, dvec2(end - 0.25, 0.0)));
    }
    for &(mass, place) in &masses {
        near(sample(&sim, dvec3(place.x, -0.5, 0.0)).density, mass / 2.0, 0.0);
    }
    let [report, _] = forces(&mut sim, barge.clone());
    assert_share(report.submerged_volume, 120.0, 1e-4, "volume");
    assert_lifted_by(&report, &barge, masses);
}

/// Each stands 1 cm higher than the one that outranks it, and so holds one slab of a sunk cube.
#[test]
fn sixty_waters_of_rising_levels_each_lift_their_own_part() {
    let (mut sim, mut random) = (Sim::new(Way::Host), Random(47));
    let (cube, mut masses) = (Spec::cube(500.0).at(0.0, 0.49, 0.0), Vec::new());
    for rank in (0..60).map(|slot| slot * 37 % 60) {
        let (position, density) = (DVec3::Y * 0.01 * f64::from(rank), random.between(700.0, 1400.0) as f32);
        sim.water(m3WaterDef { position: position.into(), density, priority: -rank, ..m3DefaultWaterDef() });
        masses.push((f64::from(density) * 0.01, DVec2::ZERO));
    }
    let [report, _] = forces(&mut sim, cube.clone());
    assert_share(report.submerged_volume, 0.6, 1e-4, "volume");
    assert_lifted_by(&report, &cube, masses);
}
