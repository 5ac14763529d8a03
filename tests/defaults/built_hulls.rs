//! Hulls of many parts displace what their parts do.

use std::{collections::BTreeSet, f64::consts::PI};

use crate::scenery::*;

fn cubes(cells: impl IntoIterator<Item = [i32; 3]>, side: f64) -> Vec<m3HullPart> {
    cells
        .into_iter()
        .map(|cell| box_at(DVec3::from(cell.map(f64::from)) * side, DVec3::splat(side)))
        .collect()
}

fn filled([x, y, z]: [i32; 3]) -> impl Iterator<Item = [i32; 3]> {
    (0..x * y * z).map(move |at| [at % x, at / x % y, at / (x * y)])
}

fn info_of(sim: &Sim, parts: Vec<m3HullPart>) -> m3HullInfo {
    let floater = Spec::of_parts(parts, DVec3::ONE, 1.0).create_floater(sim.world);
    unsafe { m3Floater_GetHullInfo(sim.world, floater) }
}

#[test]
fn raft_of_a_hundred_floats_has_the_draft_of_one() {
    let lying = quat(DQuat::from_rotation_z(PI / 2.0));
    let float = |[x, _, z]: [i32; 3]| {
        part(m3_capsulePart, |part| {
            (part.radius, part.half_height, part.rotation) = (0.3, 0.3, lying);
            part.position = dvec3(1.4 * f64::from(x), 0.0, 0.8 * f64::from(z)).into();
        })
    };
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way);
        sim.add(Spec::of_shapes(filled([7, 1, 14]).map(float).collect(), 100.0).at(0.0, 0.2, 0.0));
        sim.run(3.0);
        assert_share(0.3 - sim.motion(0).position.y, 0.103, 0.03, way);
        let info = unsafe { m3Floater_GetHullInfo(sim.world, sim.bodies[0].floater) };
        assert!(info.triangle_count <= 512 && info.wetted_triangle_count > 512, "{info:?}");
    }
}

#[test]
fn thousands_of_blocks_displace_their_volume() {
    for way in BOTH_WAYS {
        for size in [[35, 6, 20], [50, 10, 40]] {
            let mut sim = Sim::pool(way);
            sim.add(Spec::of_shapes(cubes(filled(size), 1.0), 500.0).at(0.0, -50.0, 0.0));
            sim.step();
            assert_share(sim.report(0).submerged_volume, size.iter().product::<i32>().into(), 1e-5, way);
        }
    }
}

#[test]
fn call_that_passes_the_limit_of_shapes_is_refused() {
    let mut sim = Sim::pool(Way::World);
    sim.add(Spec::of_shapes(cubes([[0; 3]], 1.0), 500.0));
    let body = sim.bodies[0].id;
    cubes(filled([64, 32, 32]).skip(1), 1.0)
        .iter()
        .for_each(|cube| _ = add_shape(sim.world, body, cube, 500.0));
    let add = || unsafe {
        m3CreateBoxShape(
            sim.world,
            body,
            &m3DefaultShapeDef(),
            narrow(1.0, 1.0, 1.0),
            &mut m3ShapeId::default(),
        )
    };
    assert_eq!(add(), m3_errorLimit);
    assert!(last_error().contains("number of shapes"), "{}", last_error());
    ok(unsafe { m3Body_ClearFluidForces(sim.world, body) });
    ok(add());
    assert_eq!(unsafe { m3Body_SetFluidForces(sim.world, body, &m3DefaultFluidForcesDef()) }, m3_errorLimit);
}

#[test]
fn any_heap_of_blocks_displaces_what_each_does() {
    let mut random = Random(10);
    for case in 0..24 {
        let mut sim = any_sim(&mut random, case);
        sim.add_pool(|_| {});
        let side = random.size(0.05, 3.0);
        let share = random.between(0.1, 0.9);
        // Columns that stand on nothing and hang from a deck hold no water and seal none in.
        let mut cells = BTreeSet::new();
        for [x, _, z] in filled([random.between(4.0, 14.0) as i32, 1, random.between(4.0, 14.0) as i32]) {
            let length = if random.between(0.0, 1.0) < share { random.between(1.0, 5.0) as i32 } else { 0 };
            cells.extend((0..=length).map(|y| [x, -y, z]));
        }
        let height = random.between(0.0, 2.0);
        let under: f64 = cells.iter().map(|cell| (0.5 - f64::from(cell[1]) - height).clamp(0.0, 1.0)).sum();
        sim.add(Spec::of_shapes(cubes(cells.clone(), side), 500.0).at(0.0, height * side, 0.0));
        sim.step();
        let report = sim.report(0);
        assert_share(report.hull_volume, cells.len() as f64 * side.powi(3), 1e-4, case);
        assert_near(
            report.submerged_volume,
            under * side.powi(3),
            0.025 * under.max(0.1 * cells.len() as f64) * side.powi(3),
            case,
        );
    }
}

#[test]
fn forces_follow_an_edit_at_once_and_do_not_depend_on_the_order() {
    let parts = cubes(filled([20, 3, 8]), 1.0);
    let extra = box_at(dvec3(20.0, 0.0, 3.0), DVec3::ONE);
    let first_report = |parts: Vec<m3HullPart>, edit: &dyn Fn(&Sim)| {
        let mut sim = Sim::pool(Way::World).with_gravity(DVec3::ZERO);
        sim.add(Spec::of_shapes(parts, 500.0).at(0.0, -1.0, 0.0));
        sim.step();
        edit(&sim);
        unsafe { m3World_SetGravity(sim.world, (DVec3::NEG_Y * G).into()) };
        sim.step();
        sim.report(0)
    };
    let built = first_report([&[extra], &parts[..]].concat().into_iter().rev().collect(), &|_| {});
    let edited = first_report(parts, &|sim| {
        let spare = add_shape(sim.world, sim.bodies[0].id, &box_at(DVec3::NEG_Y, DVec3::ONE), 500.0);
        add_shape(sim.world, sim.bodies[0].id, &extra, 500.0);
        ok(unsafe { m3DestroyShape(sim.world, spare) });
    });
    assert_share(edited.submerged_volume, 241.0, 1e-5, "volume");
    assert_eq!((edited.force, edited.torque), (built.force, built.torque));
}

#[test]
fn blocks_and_other_parts_are_united() {
    let sim = Sim::pool(Way::Host);
    let ball = part(m3_spherePart, |part| part.position = narrow(1.0, 0.5, 1.0));
    let info = info_of(&sim, [cubes(filled([4, 1, 4]), 1.0), vec![ball]].concat());
    assert_share(info.volume, 16.0 + PI / 12.0, 1e-3, "volume");
}

#[test]
fn compartment_of_a_block_ship_holds_its_blocks() {
    let sim = Sim::pool(Way::Host);
    // A checkerboard under a deck has edges that four faces share.
    let cells = filled([8, 2, 6]).filter(|[x, y, z]| *y == 1 || (x + z) % 2 == 0);
    let mut spec = Spec::of_shapes(cubes(cells, 1.0), 500.0);
    spec.compartments = vec![m3Compartment {
        center: narrow(2.25, 0.0, 0.0),
        half_extents: narrow(1.75, 0.0, 0.0),
        ..Default::default()
    }];
    let mut volume = 0.0;
    assert_eq!(
        unsafe { m3Floater_GetCompartmentVolumes(sim.world, spec.create_floater(sim.world), &mut volume, 1) },
        1
    );
    assert_share(volume, 3.5 * 9.0, 1e-5, "volume");
}

#[test]
fn flat_part_acts_as_a_sheet() {
    let square = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| dvec3(x + 3.0, y, 0.0));
    let mesh = mesh_part(square.to_vec(), vec![[0, 1, 2], [0, 2, 3]]);
    for kind in [m3_convexPart, m3_meshPart] {
        let mut sim = Sim::pool(Way::Host);
        let parts = vec![box_part(DVec3::ONE), m3HullPart { r#type: kind, ..mesh }];
        let info = info_of(&sim, parts.clone());
        assert_eq!((info.repairs.flat_parts, info.sheet_triangle_count), (1, 2));
        assert_share(info.volume, 1.0, 1e-6, kind);
        let report = sim.measure(
            Spec::of_parts(parts, DVec3::ONE, 1.0)
                .plain_drag()
                .at(0.0, -20.0, 0.0)
                .moving(DVec3::Z, DVec3::ZERO),
        );
        assert_share(report.drag.z, -500.0 * 5.0, 1e-4, kind);
    }
}
