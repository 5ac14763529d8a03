//! Bytes that are cut short, damaged or forged are refused, and the world stays as it was.

use crate::shared::{frames::Framed, scenes, world::*};

/// Small, with something in every section.
fn sample(world: &World) {
    world.cuboid(world.body(m3_staticBody, p(0.0, -1.25, 0.0)), 1.0, v(9.0, 1.0, 9.0));
    let bodies = [world.block(p(0.0, 0.0, 0.0)), world.block(p(1.5, 0.0, 0.0))];
    unsafe {
        ok(scenes::join(world.0, m3_revoluteJoint, bodies, v(1.5, 0.0, 0.0)));
        made(|id| m3CreateWater(world.0, &m3DefaultWaterDef(), id));
        ok(m3Body_SetFluidForces(world.0, bodies[0], &m3DefaultFluidForcesDef()));
        let rope = m3SoftBodyDef { count_x: 2, count_y: 1, count_z: 1, ..m3DefaultSoftBodyDef() };
        ok(m3SoftBody_AnchorParticle(world.0, made(|id| m3CreateSoftBody(world.0, &rope, id)), 0, bodies[0]));
        made(|id| {
            m3CreateCharacter(
                world.0,
                &m3CharacterDef { position: p(4.0, 1.0, 0.0), ..m3DefaultCharacterDef() },
                id,
            )
        });
    }
    world.step(3);
}

fn sample_snapshot() -> Vec<u8> {
    let world = World::new();
    sample(&world);
    world.snapshot()
}

/// Offers each to a world that holds other things, and checks that it is refused without a trace.
#[track_caller]
fn all_refused(offers: impl Iterator<Item = Vec<u8>>, open: fn(&World, &[u8]) -> m3Result, code: m3Result) {
    let world = World::new();
    unsafe { made(|id| m3CreateWind(world.0, &m3DefaultWindDef(), id)) };
    let (before, hash) = (world.snapshot(), world.hash());
    for (index, bytes) in offers.enumerate() {
        assert_eq!((open(&world, &bytes), world.hash()), (code, hash), "offer {index}");
    }
    assert!(world.snapshot() == before);
}

fn flips(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..8 * bytes.len()).map(|bit| {
        let mut flipped = bytes.to_vec();
        flipped[bit / 8] ^= 1 << (bit % 8);
        flipped
    })
}

#[test]
fn every_truncation_of_a_snapshot_is_refused() {
    let saved = sample_snapshot();
    let cuts = (0..saved.len()).map(|size| saved[..size].to_vec());
    all_refused(cuts.chain([[&saved[..], &[0]].concat()]), World::restore, m3_errorFormat);
}

#[test]
fn every_flipped_bit_of_a_snapshot_is_refused() {
    all_refused(flips(&sample_snapshot()), World::restore, m3_errorFormat);
}

#[test]
fn every_flipped_bit_of_a_journal_is_refused() {
    let world = World::new();
    let tape = world.record(|| sample(&world));
    ok(World::new().replay(&tape));
    all_refused(flips(&tape), World::replay, m3_errorFormat);
}

#[test]
fn a_journal_is_sound_only_if_cut_between_records() {
    let world = World::new();
    let tape = world.record(|| sample(&world));
    let framed = Framed::new(&tape);
    let ends = (0..=framed.frames.len())
        .map(|count| Framed { frames: framed.frames[..count].to_vec(), ..framed }.bytes().len());
    let sound = (0..=tape.len()).filter(|&size| World::new().replay(&tape[..size]) == m3_success);
    assert_eq!(sound.collect::<Vec<_>>(), ends.collect::<Vec<_>>());
}

#[test]
fn a_later_format_is_told_from_damage() {
    let later = |bytes: &[u8]| {
        let mut framed = Framed::new(bytes);
        framed.prefix[4] += 1;
        std::iter::once(framed.bytes())
    };
    all_refused(later(&sample_snapshot()), World::restore, m3_errorVersion);
    all_refused(later(&World::new().record(|| ())), World::replay, m3_errorVersion);
}

#[test]
fn other_capacities_are_refused() {
    let larger = World::with(&m3WorldDef { joint_capacity: 65, ..m3DefaultWorldDef() });
    all_refused([larger.snapshot()].into_iter(), World::restore, m3_errorFormat);
    assert!(message().contains("capacities"));
}

#[test]
fn a_value_that_a_create_would_refuse_is_refused_behind_a_right_checksum() {
    let world = World::new();
    scenes::harbour(&world);
    let saved = world.snapshot();
    type Case<'a> = (&'a [u8; 4], &'a [u8], &'a [u8], &'a str);
    let cases: [Case<'_>; 5] = [
        (b"BODY", &400_f32.to_le_bytes(), &(-1_f32).to_le_bytes(), "maximumLinearSpeed"),
        (b"BODY", &500_f32.to_le_bytes(), &f32::NAN.to_le_bytes(), "density"),
        (b"BODY", &(-1.75_f64).to_le_bytes(), &f64::INFINITY.to_le_bytes(), "position"),
        (b"MEDM", &1025_f32.to_le_bytes(), &2e6_f32.to_le_bytes(), "density"),
        (b"FLOT", &0.004_f32.to_le_bytes(), &(-1_f32).to_le_bytes(), "skinDrag"),
    ];
    for (tag, sound, forged, field) in cases {
        let mut framed = Framed::new(&saved);
        let payload = framed.payload(tag);
        let at = payload.windows(sound.len()).position(|bytes| bytes == sound).unwrap();
        payload[at..at + sound.len()].copy_from_slice(forged);
        all_refused([framed.bytes()].into_iter(), World::restore, m3_errorFormat);
        assert!(message().contains(field), "{}", message());
    }
}

#[test]
fn no_forged_byte_of_the_records_faults_a_restore_or_the_step_after_it() {
    forge_each_byte(&sample_snapshot(), |tag| tag != b"HULL");
}

#[test]
fn nor_does_one_of_living_water() {
    let world = World::new();
    scenes::cove(&world);
    forge_each_byte(&world.snapshot(), |tag| tag == b"LIFE");
}

fn forge_each_byte(snapshot: &[u8], is_chosen: fn(&[u8; 4]) -> bool) {
    let records = Framed::new(snapshot).without(b"SOLV");
    let world = World::new();
    for (frame, (_, payload)) in records.frames.iter().enumerate().filter(|(_, frame)| is_chosen(&frame.0)) {
        for (at, mask) in (0..payload.len()).flat_map(|at| [(at, 1), (at, 0x42)]) {
            let mut forged = records.clone();
            forged.frames[frame].1[at] ^= mask;
            match world.restore(&forged.bytes()) {
                m3_success => world.step(1),
                code => assert_eq!(code, m3_errorFormat, "{}", message()),
            }
        }
    }
}
