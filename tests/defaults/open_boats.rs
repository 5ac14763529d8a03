//! An open boat floats dry, with all that is aboard, until its rim goes under.

use crate::scenery::*;

const SIZE: DVec3 = dvec3(4.0, 0.6, 1.5);
const WALL: f64 = 0.05;

fn material(size: DVec3, wall: f64) -> f64 {
    size.element_product() - (size - dvec3(2.0, 1.0, 2.0) * wall).element_product()
}

/// The middle of its bottom is at the origin.
fn of_boxes(size: DVec3, wall: f64, density: f64) -> Spec {
    let height = size.y - wall;
    let mut parts = vec![box_at(DVec3::Y * wall / 2.0, size.with_y(wall))];
    for side in [-0.5, 0.5] {
        let middle = DVec3::Y * (wall + height / 2.0);
        parts.push(box_at(middle.with_z(side * (size.z - wall)), dvec3(size.x, height, wall)));
        parts.push(box_at(middle.with_x(side * (size.x - wall)), dvec3(wall, height, size.z - 2.0 * wall)));
    }
    Spec::of_shapes(parts, density)
}

fn of_one_mesh(size: DVec3, wall: f64, density: f64) -> Spec {
    let ring = |(inset, y): (f64, f64)| {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, z)| dvec3(x * (size.x / 2.0 - inset), y, z * (size.z / 2.0 - inset)))
            .to_vec()
    };
    let rings = [(0.0, 0.0), (0.0, size.y), (wall, size.y), (wall, wall)].map(ring);
    Spec { parts: vec![lofted(&rings)], shape_density: None, size, ..of_boxes(size, wall, density) }
}

fn both_boats(density: f64) -> impl Iterator<Item = (Sim, Spec)> {
    let specs = [of_boxes(SIZE, WALL, density), of_one_mesh(SIZE, WALL, density)];
    specs
        .into_iter()
        .flat_map(|spec| BOTH_WAYS.map(|way| (Sim::pool(way).with_substeps(4).with_air(), spec.clone())))
}

#[test]
fn boat_floats_dry_at_the_draft_of_its_outside() {
    for (mut sim, spec) in both_boats(1500.0) {
        sim.add(spec);
        sim.run(10.0);
        assert_share(-sim.motion(0).position.y, 0.149, 0.01, sim.way);
        assert!(!sim.sample(dvec3(0.5, -0.05, 0.2)).submerged && sim.sample(dvec3(0.5, -0.2, 0.2)).submerged);
        let info = unsafe { m3Floater_GetHullInfo(sim.world, sim.bodies[0].floater) };
        assert_share(info.volume, material(SIZE, WALL), 1e-3, "material");
        assert_share(info.volume + info.hollow_volume, SIZE.element_product(), 1e-3, "with the hollow");
    }
}

#[test]
fn crate_rests_on_the_floor() {
    let mut sim = Sim::pool(Way::World).with_substeps(4);
    sim.add(of_boxes(SIZE, WALL, 1500.0).at(0.0, -0.15, 0.0));
    for (x, has_forces) in [(-1.0, true), (1.0, false)] {
        let index = sim.add(Spec::cuboid(dvec3(0.8, 0.4, 0.8), 30.0).at(x, 0.8, 0.0));
        if !has_forces {
            ok(unsafe { m3Body_ClearFluidForces(sim.world, sim.bodies[index].id) });
        }
    }
    sim.watch(10.0, |sim| assert_eq!(unsafe { m3World_GetWaterEvents(sim.world) }.enter_count, 0));
    assert_share(-sim.motion(0).position.y, 0.159, 0.01, "the draft");
    for index in [1, 2] {
        near(sim.motion(index).position.y - sim.motion(0).position.y, WALL + 0.2, 0.01);
    }
}

#[test]
fn cargo_of_a_host_is_dry_and_so_is_that_in_a_dry_cockpit() {
    for dry_cockpit in [false, true] {
        let mut sim = Sim::pool(Way::Host);
        sim.add(of_one_mesh(SIZE, WALL, 1500.0).at(0.0, -0.149, 0.0));
        let parts = &sim.bodies[0].spec.parts;
        let def = m3FloaterDef {
            parts: parts.as_ptr(),
            part_count: 1,
            dry_cockpit: dry_cockpit.into(),
            ..m3DefaultFloaterDef()
        };
        sim.bodies[0].floater = sim.create(m3CreateFloater, &def);
        sim.step();
        let cargo = Spec::cuboid(dvec3(0.8, 0.4, 0.8), 30.0);
        assert_eq!(sim.measure(cargo.clone().at(0.0, 0.1, 0.0)).force.y, 0.0);
        assert!(sim.measure(cargo.at(0.0, 0.1, 1.2)).force.y > 500.0);
    }
}

#[test]
fn boat_that_is_pushed_under_or_capsized_fills_and_sinks() {
    for is_capsized in [false, true] {
        for (mut sim, spec) in both_boats(1500.0) {
            if is_capsized {
                sim.add(spec.turned(DVec3::X, 170.0).at(0.0, 0.7, 0.0));
            } else {
                sim.add(spec.at(0.0, -0.15, 0.0));
                sim.bodies[0].push = DVec3::NEG_Y * 3e4;
                sim.run(4.0);
                sim.bodies[0].push = DVec3::ZERO;
            }
            sim.run(25.0);
            assert!(sim.motion(0).position.y < -3.0, "{:?} {is_capsized} {:?}", sim.way, sim.motion(0));
            assert_share(sim.report(0).submerged_volume, material(SIZE, WALL), 0.01, sim.way);
            assert!(sim.sample(sim.motion(0).position + sim.motion(0).rotation * DVec3::Y * 0.3).submerged);
        }
    }
}

#[test]
fn wooden_boat_that_has_been_under_floats_awash() {
    for (mut sim, spec) in both_boats(600.0) {
        sim.add(spec.at(0.0, -2.0, 0.0).upright());
        sim.run(30.0);
        // Full to the rim, it shows only what its wood would: 40% of that, spread over the whole of its plan.
        let freeboard = 0.4 * material(SIZE, WALL) / (SIZE.x * SIZE.z);
        let found = sim.motion(0).position.y + SIZE.y;
        assert!(found > 0.9 * freeboard && found < 0.15, "{:?}: {found}", sim.way);
    }
}

#[test]
fn any_open_boat_has_the_draft_of_its_outside() {
    let mut random = Random(11);
    for case in 0..24 {
        let mut sim = any_sim(&mut random, case);
        sim.add_pool(|_| {});
        let size = dvec3(random.between(4.0, 8.0), 1.0, random.between(2.5, 4.0)) * random.size(0.1, 3.0);
        let wall = size.y * random.size(0.01, 0.2);
        let draft = size.y * random.between(0.1, 0.6);
        let density = 1000.0 * draft * size.x * size.z / material(size, wall);
        sim.add([of_boxes, of_one_mesh][case / 2 % 2](size, wall, density).at(0.0, -0.8 * draft, 0.0));
        sim.run(8.0 * size.y.sqrt());
        assert_share(-sim.motion(0).position.y, draft, 0.02, sim.case());
    }
}

#[test]
fn canoe_with_a_high_bow_rides_a_sea_dry() {
    // Its ends are 0.2 m higher than its middle.
    let ring = |(size, y): (f64, f64)| {
        let sheer =
            |point: DVec3| point + DVec3::Y * if y > 0.3 { 0.2 * (point.x / 2.5).powi(2) } else { 0.0 };
        ellipse(4.0 + size, size, y).into_iter().map(sheer).collect::<Vec<_>>()
    };
    let rings = [(0.6, 0.0), (0.9, 0.1), (1.0, 0.35), (0.96, 0.35), (0.86, 0.11), (0.58, 0.02)].map(ring);
    for way in BOTH_WAYS {
        let mut sim = Sim::new(way).with_air().with_substeps(4);
        sim.water(sea(&[wave(0.1, 0.15, 9.0, 0.7), wave(0.5, 0.04, 3.0, 0.5)]));
        sim.add(
            Spec::of_parts(vec![lofted(&rings)], dvec3(3.5, 0.3, 0.7), 250.0).centered_on(DVec3::Y * 0.12),
        );
        sim.step();
        let whole = sim.report(0).hull_volume;
        assert!(whole > 1.0, "{whole}");
        sim.watch(20.0, |sim| assert_eq!(sim.report(0).hull_volume, whole, "{way:?}"));
    }
}

#[test]
fn boat_of_blocks_is_dry_up_to_its_lowest_gap() {
    for has_gap in [false, true] {
        // Its walls meet its floor only along edges.
        let is_wall = |[x, y, z]: [i32; 3]| (y == 0) != (x == 0 || x == 9 || z == 0 || z == 5);
        let cells = (0..240)
            .map(|at| [at % 10, at / 10 % 4, at / 40])
            .filter(|&cell| is_wall(cell) && !(has_gap && cell == [4, 3, 0]));
        let parts = cells.map(|cell| box_at(DVec3::from(cell.map(f64::from)), DVec3::ONE)).collect();
        let sim = Sim::pool(Way::Host);
        let info = unsafe {
            m3Floater_GetHullInfo(sim.world, Spec::of_shapes(parts, 500.0).create_floater(sim.world))
        };
        assert_eq!((info.repairs.open_hollows, info.hollow_volume), (1, if has_gap { 64.0 } else { 96.0 }));
    }
}

#[test]
fn deck_inside_a_rail_and_a_ring_are_no_hollows() {
    let ring = |(inset, y): (f64, f64)| ellipse(8.0 - inset, 3.0 - inset, y);
    let railed = [(0.0, 0.0), (0.0, 2.0), (0.2, 2.0), (0.2, 1.6)].map(ring);
    let sim = Sim::pool(Way::Host);
    for parts in [vec![lofted(&railed)], of_boxes(SIZE, WALL, 1.0).parts[1..].to_vec()] {
        let floater = Spec::of_parts(parts, DVec3::ONE, 1.0).create_floater(sim.world);
        assert_eq!(unsafe { m3Floater_GetHullInfo(sim.world, floater) }.repairs.open_hollows, 0);
    }
}

#[test]
fn boat_that_is_filling_is_the_same_after_a_restore() {
    for (mut sim, spec) in both_boats(1500.0) {
        sim.add(spec.turned(DVec3::X, 25.0).at(0.0, -0.45, 0.0).upright());
        sim.run(0.3);
        let mut bytes = vec![0_u8; unsafe { m3World_GetSnapshotSize(sim.world) } as usize];
        ok(unsafe { m3World_Snapshot(sim.world, bytes.as_mut_ptr().cast(), bytes.len() as i64, &mut 0) });
        let twin = Sim::new(sim.way);
        ok(unsafe { m3World_Restore(twin.world, bytes.as_ptr().cast(), bytes.len() as i64) });
        let points: Vec<_> = (0..40).map(|at| dvec3(0.0, -0.7 + 0.02 * f64::from(at), 0.6)).collect();
        let samples = sim.samples(&points);
        assert_eq!(samples, twin.samples(&points));
        assert!(samples.iter().any(|it| !it.has_water), "{:?}", sim.way);
        for world in [sim.world, twin.world] {
            (0..20).for_each(|_| ok(unsafe { m3World_Step(world, sim.dt, 4) }));
        }
        assert_eq!(unsafe { m3World_Hash(sim.world) }, unsafe { m3World_Hash(twin.world) });
    }
}

#[test]
fn boat_with_a_compartment_swamps_over_its_rim_and_wets_its_cargo() {
    for (mut sim, mut spec) in both_boats(1500.0) {
        spec.compartments = vec![m3Compartment::default()];
        sim.add(spec.at(0.0, -0.15, 0.0));
        let inside = |sim: &Sim| sim.sample(sim.motion(0).position + sim.motion(0).rotation * DVec3::Y * 0.1);
        sim.run(2.0);
        assert!(!inside(&sim).submerged && sim.aboard(0) == [0.0]);
        sim.bodies[0].push = DVec3::NEG_Y * 3e4;
        sim.run(4.0);
        assert_share(sim.aboard(0)[0], SIZE.element_product(), 0.02, sim.way);
        assert!(inside(&sim).submerged);
    }
}

#[test]
fn skin_with_no_deck_is_dry_inside_until_it_sinks() {
    let corner = |index: usize| {
        (dvec3([0, 1, 1, 0][index % 4].into(), (index / 4) as f64, (index % 4 / 2) as f64)
            - dvec3(0.5, 0.0, 0.5))
            * SIZE
    };
    let sides = (0..4).flat_map(|at| [[at, (at + 1) % 4, at + 4], [at + 4, (at + 1) % 4, (at + 1) % 4 + 4]]);
    let skin = mesh_part((0..8).map(corner).collect(), sides.chain([[0, 2, 1], [0, 3, 2]]).collect());
    for way in BOTH_WAYS {
        for (mass, is_sunk) in [(1500.0, false), (5000.0, true)] {
            let mut sim = Sim::pool(way);
            sim.add(Spec::of_parts(vec![skin], SIZE, mass).at(0.0, -0.25, 0.0));
            sim.run(3.0);
            assert_eq!(sim.sample(sim.motion(0).position + DVec3::Y * 0.1).submerged, is_sunk, "{way:?}");
        }
    }
}

#[test]
fn hairline_gaps_do_not_sink_a_boat_and_nor_does_the_way_it_was_modelled() {
    let mut gapped = of_boxes(SIZE, WALL, 1500.0);
    gapped.parts[1..].iter_mut().for_each(|wall| wall.position.y += 5e-4);
    let mut on_its_side = of_boxes(SIZE, WALL, 1500.0).turned(DVec3::X, -90.0);
    for part in &mut on_its_side.parts {
        let [position, half] = [part.position, part.half_extents].map(wide);
        (part.position, part.half_extents) =
            (dvec3(position.x, position.z, position.y).into(), dvec3(half.x, half.z, half.y).into());
    }
    for (way, spec) in [(Way::Host, gapped.clone()), (Way::World, gapped), (Way::World, on_its_side)] {
        let mut sim = Sim::pool(way);
        sim.add(spec);
        sim.run(10.0);
        assert_share(-sim.motion(0).position.y, 0.149, 0.02, way);
    }
}

#[test]
fn cargo_of_any_shape_is_dry_and_a_catamaran_astride_is_not() {
    let mut sim = Sim::pool(Way::Host);
    sim.add(of_boxes(SIZE, 0.02, 1500.0).at(0.0, -0.149, 0.0));
    sim.step();
    let floor = sim.motion(0).position.y + 0.02;
    let log = part(m3_capsulePart, |part| (part.radius, part.half_height) = (0.3, 0.5));
    let barrel = Spec::of_shapes(vec![log], 100.0).turned(DVec3::Y, 45.0).turned(DVec3::Z, 90.0);
    assert_eq!(sim.measure(barrel.at(0.0, floor + 0.3, 0.0)).force.y, 0.0);
    assert_eq!(sim.measure(Spec::cuboid(dvec3(2.8, 1.0, 1.2), 30.0).at(0.0, floor + 0.5, 0.0)).force.y, 0.0);
    let pontoons = [-1.6, 1.6].map(|z| box_at(DVec3::Z * z, dvec3(3.0, 0.3, 0.6)));
    assert_share(
        sim.measure(Spec::of_shapes(pontoons.to_vec(), 200.0).at(0.0, 0.09, 0.0)).force.y,
        216.0 * G,
        0.01,
        "a catamaran",
    );
}
