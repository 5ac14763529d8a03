//! The runs whose hashes stand in golden.txt.

use std::{ffi::CStr, fmt::Debug, mem::zeroed};

use super::{
    calls::make_call,
    dice::{Dice, seeded_bytes},
    scenes,
    world::*,
};

pub const EXPECTED: &str = include_str!("../golden.txt");
pub const BACKENDS: [&CStr; 5] = [c"avx512", c"avx2", c"sse2", c"neon", c"scalar"];

/// A line for each run, on worlds that `new_world` makes.
pub fn hashes(new_world: impl Fn() -> World) -> String {
    type Run = fn(&World) -> u64;
    let runs: [(&str, Run); 7] = [
        ("quay", quay),
        ("fleet", fleet),
        ("host", host),
        ("calls", calls),
        ("snapshot", snapshot),
        ("marina", marina),
        ("cove", cove),
    ];
    runs.map(|(name, run)| format!("{name} {:016x}\n", run(&new_world()))).concat()
}

/// The hashes under each instruction set that this CPU has. It changes the backend of the whole process.
pub fn hashes_by_backend() -> Vec<(&'static CStr, String)> {
    let offered =
        BACKENDS.into_iter().filter(|name| unsafe { m3SetSimdBackend(name.as_ptr()) } == m3_success);
    offered.map(|name| (name, hashes(World::new))).collect()
}

pub fn with_threads(count: i32) -> World {
    let world = World::new();
    ok(unsafe { m3World_SetThreadCount(world.0, count) });
    world
}

/// FNV-1a.
fn digest(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xCBF2_9CE4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

/// A float is printed with as many digits as tell it from every other.
fn digest_of(values: impl Debug) -> u64 {
    digest(format!("{values:?}").as_bytes())
}

fn quay(world: &World) -> u64 {
    scenes::quay(world);
    world.step(120);
    world.hash()
}

fn marina(world: &World) -> u64 {
    scenes::marina(world);
    world.step(60);
    world.hash()
}

fn cove(world: &World) -> u64 {
    scenes::cove(world);
    world.step(120);
    world.hash()
}

/// Enough bodies for three tasks, with waves from a spectrum in one water.
fn fleet(world: &World) -> u64 {
    scenes::waters(world);
    scenes::fleet(world, 135);
    let (sea, mut waves) = (m3SeaDef { wind_speed: 5.0, ..m3DefaultSeaDef() }, [unsafe { zeroed() }; 12]);
    ok(unsafe { m3MakeSeaWaves(&sea, waves.as_mut_ptr(), 12) });
    ok(unsafe { m3Water_SetWaves(world.0, m3WaterId { index1: 2, generation: 0 }, waves.as_ptr(), 12) });
    world.step(20);
    world.hash()
}

/// A host's own bodies, and its queries.
fn host(world: &World) -> u64 {
    scenes::waters(world);
    let floaters = scenes::floaters(world);
    let state = |index: usize| m3FloaterState {
        floater: floaters[index % floaters.len()],
        position: scenes::berth(index),
        linear_velocity: v(2.0, -1.0, 0.5),
        angular_velocity: v(0.5, 1.0, 0.0),
        scale: v(1.0, if index.is_multiple_of(3) { 1.5 } else { 1.0 }, 1.0),
        mass: 150.0,
        ..m3DefaultFloaterState()
    };
    let mut states: [_; 56] = std::array::from_fn(state);
    let (mut memories, mut reports) = ([m3FloaterMemory::default(); 56], [m3FluidReport::default(); 56]);
    let (mut samples, mut winds, mut hit) =
        unsafe { zeroed::<([m3WaterSample; 56], [m3Vec3; 56], m3WaterHit)>() };
    for _ in 0..10 {
        world.step(1);
        let (memories, out) = (memories.as_mut_ptr(), reports.as_mut_ptr());
        ok(unsafe { m3World_ComputeFluidForces(world.0, states.as_ptr(), memories, 56, DT, out) });
        for (state, report) in states.iter_mut().zip(&reports) {
            state.linear_velocity.y += DT * (report.force.y / state.mass - 10.0);
            state.position.y += f64::from(DT * state.linear_velocity.y);
        }
    }
    let points = states.map(|state| state.position);
    unsafe {
        ok(m3World_SampleWater(world.0, points.as_ptr(), 56, samples.as_mut_ptr()));
        ok(m3World_SampleWind(world.0, points.as_ptr(), 56, winds.as_mut_ptr()));
        ok(m3World_CastWaterRay(world.0, p(38.0, 3.0, 0.0), v(4.0, -6.0, 1.0), &mut hit));
    }
    digest_of((reports, samples, winds, hit, sail(world)))
}

/// A host's own cloth, half in the waves.
fn sail(world: &World) -> [m3Vec3; 3] {
    let (positions, velocities) =
        ([v(0.0, -1.0, 0.0), v(2.0, 1.0, 0.5), v(0.0, 2.0, 1.0)], [v(0.5, 0.0, -1.0); 3]);
    let (masses, indices, mut cloth) = ([0.5; 3], [0, 1, 2], m3DefaultClothState());
    (cloth.origin, cloth.positions, cloth.velocities) =
        (p(40.0, 0.0, 0.0), positions.as_ptr(), velocities.as_ptr());
    (cloth.masses, cloth.indices) = (masses.as_ptr(), indices.as_ptr());
    (cloth.vertex_count, cloth.triangle_count) = (3, 1);
    unsafe {
        let (mut scratch, mut forces, mut report) =
            zeroed::<([m3ClothScratch; 3], [m3Vec3; 3], m3FluidReport)>();
        let (def, room) = (m3DefaultFluidForcesDef(), scratch.as_mut_ptr());
        ok(m3World_ComputeClothForces(world.0, &cloth, &def, DT, room, forces.as_mut_ptr(), &mut report));
        forces
    }
}

fn calls(world: &World) -> u64 {
    let bytes = seeded_bytes(1, 3000);
    let mut dice = Dice::new(&bytes, false);
    while !dice.is_spent() {
        make_call(world, &mut dice);
    }
    world.hash()
}

/// The same bytes on every platform, so a snapshot of one goes on bit for bit on any other.
fn snapshot(world: &World) -> u64 {
    scenes::harbour(world);
    unsafe { m3Character_Move(world.0, m3CharacterId { index1: 1, generation: 0 }, v(-0.25, -1.0, 0.0)) };
    world.step(30);
    let bytes = world.snapshot();
    ok(world.restore(&bytes));
    world.step(10);
    digest(&bytes) ^ world.hash()
}
