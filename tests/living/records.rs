//! Snapshots, rollback and replay keep living water bit for bit.

use crate::setup::*;

/// With a seabed, shelter, a blend, a flow profile, a splash, a boat under way and a crate that falls.
pub fn harbour(sim: &mut Sim) -> m3WaterId {
    let layout = grid([-100.0, -100.0], [41, 41], [5.0, 5.0]);
    let water = sim.water(with_wakes(sea(&wind_sea(m3MakeBeaufortSea(4.0), 6))));
    let depths = nodes(&layout, |x, z| (80.0 - x) / 12.0 + (z / 15.0).sin());
    sim.set_seabed(water, layout, &depths, &nodes(&layout, |_, z| ((z + 10.0) / 40.0).clamp(0.1, 1.0)));
    sim.blend(
        water,
        &wind_sea(m3SeaDef { direction: narrow(1.0, 0.0, 0.6), ..m3MakeBeaufortSea(5.0) }, 7),
        20.0,
    );
    let level = m3FlowLevel { depth: 3.0, velocity: narrow(0.0, 0.0, 0.1) };
    ok(unsafe { m3Water_SetFlowProfile(sim.world, water, &level, 1) });
    sim.splash(water, dvec3(8.0, 0.0, -22.0), 1.5, 0.4);
    sim.add(Spec::barge().at(-10.0, 0.0, -20.0).moving(DVec3::X * 4.0, DVec3::ZERO));
    sim.add(Spec::cube(500.0).at(0.0, 2.0, -15.0));
    sim.bodies[0].push = DVec3::X * 8000.0;
    water
}

fn hash(sim: &Sim) -> u64 {
    unsafe { m3World_Hash(sim.world) }
}

fn snapshot(sim: &Sim) -> Vec<u8> {
    let (mut bytes, mut size) = (vec![0; 1 << 20], 0);
    ok(unsafe { m3World_Snapshot(sim.world, bytes.as_mut_ptr().cast(), bytes.len() as _, &mut size) });
    bytes[..size as usize].to_vec()
}

fn surface(sim: &Sim) -> Vec<m3WaterSample> {
    sim.samples(
        &(0..400)
            .map(|at| dvec3(f64::from(at % 40) * 3.0 - 30.0, 0.0, f64::from(at / 40) * 2.0 - 30.0))
            .collect::<Vec<_>>(),
    )
}

#[test]
fn a_snapshot_goes_on_bit_for_bit() {
    let mut sim = Sim::new(Way::World);
    let water = harbour(&mut sim);
    sim.run(3.0);
    let (bytes, twin) = (snapshot(&sim), Sim::new(Way::World));
    ok(unsafe { m3World_Restore(twin.world, bytes.as_ptr().cast(), bytes.len() as _) });
    assert!(sim.wake_bytes(water) > 0 && surface(&twin) == surface(&sim) && hash(&twin) == hash(&sim));
    sim.run(2.0);
    let first = (hash(&sim), surface(&sim));
    ok(unsafe { m3World_Restore(sim.world, bytes.as_ptr().cast(), bytes.len() as _) });
    sim.run(2.0);
    assert!((hash(&sim), surface(&sim)) == first);
}

#[test]
fn a_journal_makes_the_same_water() {
    for way in BOTH_WAYS {
        let (mut sim, mut tape, mut size) = (Sim::new(way), vec![0_u8; 1 << 20], 0);
        ok(unsafe { m3World_StartJournal(sim.world, tape.as_mut_ptr().cast(), tape.len() as _) });
        harbour(&mut sim);
        sim.run(3.0);
        ok(unsafe { m3World_StopJournal(sim.world, &mut size) });
        let player = Sim::new(way);
        ok(unsafe { m3World_ReplayJournal(player.world, tape.as_ptr().cast(), size) });
        assert!(hash(&player) == hash(&sim) && surface(&player) == surface(&sim), "{way:?}");
    }
}

#[test]
fn a_clock_that_is_set_back_takes_back_the_wakes_made_since() {
    let (mut sim, water) = Sim::rippling(Way::Host);
    sim.set_time(100.0);
    sim.splash(water, DVec3::ZERO, 1.0, 0.2);
    sim.set_time(0.0);
    assert_eq!(sim.height(0.0, 0.0), 0.0);
    sim.step();
    assert_eq!(sim.wake_bytes(water), 0);
}

#[test]
fn a_fast_wake_has_the_same_bits_on_every_instruction_set() {
    let (mut sim, water) = Sim::rippling(Way::Host);
    sim.add(on_a_carriage(launch(5.0, 1.6, 0.3), 11.0).at(-30.0, 0.0, -20.0));
    tow(&mut sim, 11.0, 10.0);
    let layout = grid([-30.0, -40.0], [111, 41], [1.0, 1.0]);
    let seen = || {
        let mut map = vec![m3ShaderTexel::default(); 111 * 41];
        ok(unsafe { m3Water_GetWakeMap(sim.world, water, &layout, map.as_mut_ptr()) });
        (surface(&sim), map)
    };
    let first = seen();
    assert!(first.1.iter().any(|texel| texel.x > 0.05));
    for_each_backend(|backend| assert!(seen() == first, "{backend:?}"));
}
