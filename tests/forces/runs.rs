//! However bodies fall into blocks, each has the same bits, and no bad state gets by.

use glam::DVec3;
use m3_water::*;

use crate::{
    batches::{assert_same, bits, compute},
    common::*,
};

/// One flowing pool, 40 m across and 6 m deep.
fn pool() -> Sim {
    let mut sim = Sim::new(Way::Host).with_air();
    sim.add_water(|def| (def.size, def.flow.x) = (narrow(40.0, 6.0, 40.0), 0.3));
    sim
}

/// Every kind of hull, with three kinds of settings.
fn specs() -> Vec<Spec> {
    let solid = |kind| {
        let sized = |part: &mut m3HullPart| {
            (part.radius, part.half_height, part.half_extents) = (0.4, 0.6, narrow(0.5, 0.3, 0.6))
        };
        Spec::of_parts(vec![part(kind, sized)], DVec3::ONE, 1.0)
    };
    let solids = [m3_boxPart, m3_spherePart, m3_capsulePart, m3_cylinderPart, m3_wedgePart].map(solid);
    let probed =
        Spec::cube(1.0).with(|forces| (forces.model, forces.probes.angular_drag) = (m3_probeModel, 20.0));
    let settings: [fn(&mut m3FluidForcesDef); 3] = [
        |_| {},
        |forces| forces.air = false.into(),
        |forces| {
            (forces.added_mass, forces.magnus, forces.air_buoyancy, forces.density) = (1.0, 0.5, 1.0, 0.6)
        },
    ];
    solids
        .into_iter()
        .chain([probed])
        .flat_map(|spec| settings.map(|change| spec.clone().with(change)))
        .collect()
}

/// Runs of 60 for each floater: afloat, sunk, aloft and beside the pool. A few in each differ from their neighbours.
fn runs(floaters: &[m3FloaterId]) -> Vec<m3FloaterState> {
    let mut random = Random(21);
    let state = |index: usize| {
        let (x, y) =
            [(0.0, 0.0), (0.0, -3.0), (0.0, 9.0), (0.0, 1.0), (0.0, 0.0), (30.0, 0.0)][index / 10 % 6];
        let mut state = m3FloaterState {
            floater: floaters[index / 60],
            position: (xyz(x, y, 0.0) + random.vector(0.4)).into(),
            rotation: random.rotation().as_quat().into(),
            linear_velocity: random.vector(0.5).into(),
            angular_velocity: random.vector(0.5).into(),
            mass: random.size(400.0, 2000.0) as f32,
            substeps: 1 + index as i32 % 3,
            ..m3DefaultFloaterState()
        };
        match random.between(0.0, 14.0) as u32 {
            0 => state.scale = DVec3::splat(1.3).into(),
            1 => state.local_center = random.vector(0.1).into(),
            2 => [state.motion_locks.linear_z, state.motion_locks.angular_x] = [true.into(); 2],
            3 => [state.motion_locks.linear_y, state.motion_locks.angular_y] = [true.into(); 2],
            4 => state.position.x = 19.9,
            _ => {}
        }
        state
    };
    (0..60 * floaters.len()).map(state).collect()
}

fn fleet(sim: &Sim) -> Vec<m3FloaterState> {
    runs(&specs().into_iter().map(|spec| spec.create_floater(sim.world)).collect::<Vec<_>>())
}

#[test]
fn bodies_in_runs_have_the_bits_that_they_have_one_by_one() {
    let mut volume = Sim::new(Way::Host).with_air();
    volume.add_pool(|def| def.bounds = bounds(xyz(-20.0, -6.0, -20.0), xyz(20.0, 0.0, 20.0)));
    for mut sim in [pool(), volume] {
        let states = fleet(&sim);
        let expected = bits(&sim, &states, 1);
        for_each_backend(|backend| assert_same(&expected, &bits(&sim, &states, states.len()), backend));
        assert_same(&expected, &bits(&sim, &states, 23), "in 23s");

        sim.add_water(|def| (def.position.x, def.size) = (500.0, narrow(9.0, 9.0, 9.0)));
        assert_same(&expected, &bits(&sim, &states, states.len()), "with another water far away");
    }
}

#[test]
fn runs_of_any_length_take_over_a_bin_from_each_other() {
    let (sim, mut random) = (pool(), Random(22));
    let floaters: Vec<_> = specs().iter().take(6).map(|spec| spec.create_floater(sim.world)).collect();
    let mut states = Vec::new();
    for length in (1..=50).chain((1..=50).rev()) {
        let mut shared = m3DefaultFloaterState();
        (shared.floater, shared.mass) = (floaters[random.between(0.0, 6.0) as usize], 900.0);
        shared.motion_locks.angular_x = (length % 4 == 0).into();
        let height = [0.0, 0.0, 1.2, 40.0][random.between(0.0, 4.0) as usize];
        states.extend((0..length).map(|_| m3FloaterState {
            position: (xyz(0.0, height, 0.0) + random.vector(0.3)).into(),
            rotation: random.rotation().as_quat().into(),
            linear_velocity: random.vector(if height > 0.0 { 30.0 } else { 0.5 }).into(),
            ..shared
        }));
    }
    let expected = bits(&sim, &states, 1);
    for_each_backend(|backend| assert_same(&expected, &bits(&sim, &states, states.len()), backend));
}

#[test]
fn bad_state_in_a_run_is_refused_and_spoils_no_other() {
    let spoils: [fn(&mut m3FloaterState); 15] = [
        |state| state.floater.generation += 1,
        |state| state.position.x = f64::NAN,
        |state| state.position.y = f64::INFINITY,
        |state| state.position.z = -2e15,
        |state| state.rotation = m3Quat { x: 0.0, y: 0.0, z: 0.0, w: 0.0 },
        |state| state.linear_velocity.y = f32::NAN,
        |state| state.angular_velocity.x = 2e5,
        |state| state.scale = DVec3::splat(f64::NAN).into(),
        |state| state.mass = -1.0,
        |state| state.gravity_scale = f32::INFINITY,
        |state| state.inertia.cz.z = -1e-30,
        |state| {
            let (cx, cy) = (narrow(100.0, 99.999, 0.0), narrow(99.999, 100.0, 0.0));
            state.inertia = m3Mat3 { cx, cy, cz: narrow(0.0, 0.0, -50.0) }
        },
        |state| state.applied_force.x = 2e20,
        |state| state.substeps = 0,
        |state| state.reserved_bytes[1] = 1,
    ];
    let sim = pool();
    let good = fleet(&sim);
    let run = |states: &[m3FloaterState]| {
        let (mut memories, mut reports) =
            (vec![m3FloaterMemory::default(); good.len()], vec![m3FluidReport::default(); good.len()]);
        // The first step settles the dry bodies, so that the second passes over them.
        ok(compute(&sim, &good, &mut memories, &mut reports));
        let before = memories.clone();
        (compute(&sim, states, &mut memories, &mut reports), reports, before, memories)
    };
    let (_, expected, _, remembered) = run(&good);
    for (kind, spoil) in spoils.into_iter().enumerate() {
        let (mut states, is_bad) = (good.clone(), |index: usize| index % 7 == 3);
        (0..states.len()).filter(|&index| is_bad(index)).for_each(|index| spoil(&mut states[index]));
        let (result, reports, before, memories) = run(&states);
        assert!(result != m3_success && last_error().contains("states[3]"), "{kind}: {}", last_error());
        for index in 0..states.len() {
            let refusal = (m3FluidReport { result, ..m3FluidReport::default() }, before[index]);
            let wanted = if is_bad(index) { refusal } else { (expected[index], remembered[index]) };
            assert_eq!((reports[index], memories[index]), wanted, "{kind}, body {index}");
        }
    }
}

#[test]
fn any_damaged_word_of_a_memory_counts_alike_beside_any_neighbour() {
    let sim = pool();
    let states = [0, 2].map(|spec| m3FloaterState {
        floater: specs()[spec].create_floater(sim.world),
        mass: 400.0,
        ..m3DefaultFloaterState()
    });
    let (mut sound, mut reports) = ([m3FloaterMemory::default(); 2], [m3FluidReport::default(); 2]);
    (0..3).for_each(|_| ok(compute(&sim, &states, &mut sound, &mut reports)));
    for (word, damage) in (0..32).flat_map(|word| [f32::NAN, f32::INFINITY, f32::MAX].map(|bad| (word, bad)))
    {
        let [alone, beside] = [1, 2].map(|count| {
            let mut memories = sound;
            bytemuck::cast_mut::<_, [f32; 64]>(&mut memories[0])[word] = damage;
            ok(compute(&sim, &states[..count], &mut memories[..count], &mut reports[..count]));
            (reports[0], memories[0])
        });
        assert_eq!(alone, beside, "word {word} is {damage}");
    }
}
