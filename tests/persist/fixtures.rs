//! What a release has written keeps opening, and its records keep their layout. The fixtures are never rewritten
//! after that release; docs/determinism.md says what to do when a test here fails.

use std::fs;

use crate::shared::{frames::Framed, scenes, world::*};

/// The harbour as it was built, the same after `STEPS`, and the journal of the calls that lead to that.
const NAMES: [&str; 3] = ["built.m3snapshot", "stepped.m3snapshot", "calls.m3journal"];
const STEPS: usize = 10;

fn path(format: u32, name: &str) -> String {
    format!("{}/tests/persist/format{format}/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn written_today() -> [Vec<u8>; 3] {
    let (world, mut built) = (World::new(), Vec::new());
    let tape = world.record(|| {
        scenes::harbour(&world);
        built = world.snapshot();
        world.step(STEPS);
    });
    [built, world.snapshot(), tape]
}

fn fixtures(format: u32) -> [Vec<u8>; 3] {
    NAMES.map(|name| fs::read(path(format, name)).unwrap())
}

fn current_format() -> u32 {
    Framed::new(&World::new().snapshot()).prefix[4].into()
}

#[test]
#[ignore = "run by scripts/update-golden --fixtures"]
fn write_the_fixtures_of_an_unreleased_format() {
    fs::create_dir_all(path(current_format(), "")).unwrap();
    let write = |name: &str, bytes| fs::write(path(current_format(), name), bytes).unwrap();
    NAMES.into_iter().zip(written_today()).for_each(|(name, bytes)| write(name, bytes));
    for (name, build) in [("marina", scenes::marina as fn(&World)), ("cove", |world| _ = scenes::cove(world))]
    {
        let world = World::new();
        write(&format!("{name}.m3journal"), world.record(|| build(&world)));
        write(&format!("{name}.m3snapshot"), world.snapshot());
    }
}

/// A scene that is saved from format 2 on: from its snapshot and from its journal, in each format.
fn opened(name: &str) -> impl Iterator<Item = World> {
    (2..=current_format()).flat_map(move |format| {
        let (read, player) =
            (|kind| fs::read(path(format, &format!("{name}.{kind}"))).unwrap(), World::new());
        ok(player.replay(&read("m3journal")));
        [World::restored(&read("m3snapshot")), player]
    })
}

/// What the calls gave the harbour, and what no step changes.
#[track_caller]
fn check_harbour(world: &World, steps: usize) {
    let (w, bodies) = (world.0, world.bodies());
    let (bullet, boat) = (bodies[11], *bodies.last().unwrap());
    let first = RawId { index1: 1, generation: 0 };
    unsafe {
        let counters = m3World_GetCounters(w);
        assert_eq!((counters.body_count, counters.shape_count, counters.joint_count), (24, 26, 5));
        assert_eq!((counters.soft_body_count, counters.character_count), (2, 2));
        assert_eq!(m3World_GetStepCount(w), steps as u64);
        assert!((m3World_GetTime(w) - steps as f64 / 60.0).abs() < 1e-6);
        assert_eq!(m3World_GetGravity(w), v(0.0, -10.0, 0.0));
        let name = listed(|bytes, room| m3Body_GetName(w, bullet, bytes, room));
        assert_eq!((bytemuck::cast_slice(&name), m3Body_GetUserData(w, bullet)), (&b"bullet"[..], 0xC0FFEE));
        assert!(m3Body_IsBulletEnabled(w, bullet) && (m3Body_GetMass(w, bullet) - 200.0).abs() < 1e-3);
        assert_eq!(bodies[12].generation, 1);
        assert_eq!(listed(|controls, room| m3Body_GetControls(w, boat, controls, room)), [0.75]);
        assert!((m3Body_GetPosition(w, boat).x - 40.0).abs() < 0.5);
        assert_eq!(m3World_FindWater(w, c"sound".as_ptr()).raw(), first);
        assert!((m3Floater_GetHullInfo(w, Id::from_raw(first)).volume - 1.2 * 0.5 * 0.8).abs() < 1e-6);
        assert_eq!(m3SoftBody_GetParticleCount(w, Id::from_raw(first)), 12);
        assert_eq!(
            m3SoftBody_GetParticlePosition(w, m3SoftBodyId { index1: 2, generation: 0 }, 7),
            p(-1.25, 0.75, -1.25)
        );
        let mut sample = std::mem::zeroed();
        ok(m3World_SampleWater(w, &p(20.0, -2.0, 20.0), 1, &mut sample));
        assert_eq!((sample.depth, sample.density, sample.velocity), (2.0, 1025.0, v(0.2, 0.0, 0.0)));
    }
    world.step(1);
}

#[test]
fn every_format_so_far_opens_with_its_values() {
    for [built, stepped, tape] in (1..=current_format()).map(fixtures) {
        check_harbour(&World::restored(&built), 0);
        check_harbour(&World::restored(&stepped), STEPS);
        let player = World::new();
        ok(player.replay(&tape));
        check_harbour(&player, STEPS);
    }
}

#[test]
fn vessels_lines_and_boats_open_with_their_values() {
    for world in opened("marina") {
        let lines = listed(|lines, room| unsafe { m3World_GetLines(world.0, lines, room) });
        assert_eq!(
            lines.iter().map(|&line| unsafe { m3Line_GetDef(world.0, line) }.length).collect::<Vec<_>>(),
            [10.0, 6.5]
        );
        let mut found = m3Hydrodynamics { added_mass: [0.0; 36], damping: [0.0; 36] };
        ok(unsafe { m3Body_GetHydrodynamics(world.0, world.bodies()[0], &mut found) });
        assert!(found.added_mass[7] > found.added_mass[0] && found.damping[7] > 0.0, "{found:?}");
        let mut sample = unsafe { std::mem::zeroed() };
        ok(unsafe { m3World_SampleWater(world.0, &p(0.0, -0.3, 20.0), 1, &mut sample) });
        assert!(!sample.submerged);
        world.step(1);
    }
}

#[test]
fn living_water_opens_with_its_values() {
    for world in opened("cove") {
        let (w, water) = (world.0, m3WaterId { index1: 1, generation: 0 });
        unsafe {
            assert!(m3Water_HasWakes(w, water) && m3Water_GetWakeBytes(w, water) > 0);
            assert_eq!(m3Water_GetWakeBudget(w, water), 1 << 20);
            assert_eq!(
                listed(|levels, room| m3Water_GetFlowProfile(w, water, levels, room))[0].velocity.z,
                0.125
            );
            assert_eq!(m3Water_GetShaderWaves(w, water, p(0.0, 0.0, 0.0), 1.0, std::ptr::null_mut(), 0), 3);
            let mut sample = std::mem::zeroed();
            ok(m3World_SampleWater(w, &p(39.0, 0.0, 0.0), 1, &mut sample));
            assert!(!sample.has_water);
        }
        world.step(1);
    }
}

#[test]
fn marina_goes_on_bit_for_bit_from_a_snapshot() {
    let world = World::new();
    scenes::marina(&world);
    let twin = World::restored(&world.snapshot());
    world.step(30);
    twin.step(30);
    assert_eq!(world.hash(), twin.hash());
}

/// Fields that swap places would still read, so this compares what the same calls write today.
#[test]
fn the_same_calls_write_the_same_records() {
    let ([built, stepped, tape], [built_today, _, tape_today]) =
        (fixtures(current_format()), written_today());
    assert!(tape == tape_today, "the encoding of a command has changed");
    // Hulls have a format of their own.
    for tag in [b"WRLD", b"MEDM", b"BODY", b"FLOT", b"FLUD", b"SOFT", b"CHAR"] {
        let is_same = Framed::new(&built).payload(tag) == Framed::new(&built_today).payload(tag);
        assert!(is_same, "the encoding of {} has changed", tag.escape_ascii());
    }
    let records = |bytes: &[u8]| Framed::new(bytes).without(b"SOLV");
    assert!(
        records(&World::restored(&stepped).snapshot()) == records(&stepped),
        "a record is not kept as it was"
    );
}
