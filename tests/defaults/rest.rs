//! A body sleeps when it will stay where it is, and soon.

use crate::scenery::*;

/// When it has been able to sleep for half a second, as engines ask.
fn time_of_sleep(sim: &mut Sim, longest: f64) -> Option<f64> {
    let mut awake_at = sim.time();
    while sim.time() < longest {
        sim.step();
        if sim.is_awake(0) {
            awake_at = sim.time();
        } else if sim.way == Way::World || sim.time() - awake_at > 0.5 {
            return Some(sim.time());
        }
    }
    None
}

#[test]
fn submarine_that_is_a_little_heavy_goes_on_sinking() {
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way).with_air();
        sim.add(block(dvec3(10.0, 2.0, 2.0), 1000.8).at(0.0, -50.0, 0.0).sleepy());
        assert_eq!(time_of_sleep(&mut sim, 120.0), None, "{way:?}");
        assert_share(-50.0 - sim.motion(0).position.y, 18.4, 0.05, way);

        let mut report = m3FluidReport::default();
        let state = m3FloaterState { linear_velocity: m3Vec3::default(), ..sim.state(0) };
        ok(unsafe {
            m3World_ComputeFluidForces(sim.world, &state, std::ptr::null_mut(), 1, sim.dt, &mut report)
        });
        assert!(!report.can_sleep, "without a memory");
    }
}

#[test]
fn nudged_raft_sleeps_once_it_is_slow() {
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way).with_air();
        sim.add(Spec::raft().moving(DVec3::X * 0.3, DVec3::ZERO).sleepy());
        // Square drag takes it from 0.3 to 0.05 m/s in about 65 s.
        let time = time_of_sleep(&mut sim, 90.0);
        assert!(time.is_some_and(|time| time > 55.0), "{way:?} {time:?}");
    }
}

#[test]
fn threshold_of_the_body_decides() {
    let mut sim = Sim::pool(Way::Host);
    sim.add(Spec::raft().moving(DVec3::X * 0.1, DVec3::ZERO));
    let can_sleep =
        |sleep_threshold| sim.what_if(&m3FloaterState { sleep_threshold, ..sim.state(0) }).can_sleep;
    assert_eq!([0.0, 0.09, 0.11].map(can_sleep), [false, false, true]);
}

#[test]
fn body_sleeps_only_if_nothing_would_move_it() {
    let mut random = Random(3);
    for case in 0..36 {
        let mut sim = any_sim(&mut random, case);
        sim.add_pool(|_| {});
        let size = dvec3(random.size(1.0, 8.0), random.size(0.2, 0.5), random.size(1.0, 8.0));
        let excess = random.size(0.02, 2.0) * random.between(-1.0, 1.0).signum();
        let (spec, sleeps) = match case / 2 % 3 {
            0 => (block(size, 1000.0).at(0.0, -30.0, 0.0), true),
            1 => (block(size, 1000.0 + excess).at(0.0, -30.0, 0.0), false),
            _ => (block(size, random.between(100.0, 900.0)), true),
        };
        sim.add(spec.moving(random.vector(0.02), DVec3::ZERO).sleepy());
        assert_eq!(
            time_of_sleep(&mut sim, 20.0).is_some(),
            sleeps,
            "{case} {:?} {:?}",
            sim.case(),
            sim.motion(0)
        );
    }
}

#[test]
fn neutral_bodies_of_any_shape_sleep() {
    let hull = round_bilged(dvec3(10.0, 2.0, 4.0), 1.0);
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way);
        let floater = hull.create_floater(sim.world);
        let info = unsafe { m3Floater_GetHullInfo(sim.world, floater) };
        sim.add(Spec { mass: 1000.0 * f64::from(info.volume), ..hull.clone() }.at(0.0, -20.0, 0.0).sleepy());
        sim.add(Spec::ball(0.3, 36.0 * std::f64::consts::PI).at(20.0, -20.0, 0.0).sleepy());
        sim.run(2.0);
        assert!(!sim.is_awake(0) && !sim.is_awake(1), "{way:?}");
    }
}

#[test]
fn raft_wakes_and_rises_when_its_load_is_taken_off() {
    let removals: [fn(&Sim); 2] = [
        |sim| ok(unsafe { m3DestroyBody(sim.world, sim.bodies[1].id) }),
        |sim| unsafe {
            m3Body_SetTransform(sim.world, sim.bodies[1].id, dvec3(50.0, 0.0, 0.0).into(), m3Quat::default())
        },
    ];
    for remove in removals {
        let mut sim = Sim::pool(Way::World).with_substeps(4);
        sim.add(Spec::raft().sleepy());
        sim.add(Spec::cuboid(dvec3(1.0, 0.2, 1.0), 400.0).at(0.0, 0.6, 0.0).sleepy());
        assert!(time_of_sleep(&mut sim, 40.0).is_some());
        near(sim.motion(0).position.y, -0.1, 3e-3);
        remove(&sim);
        sim.run(20.0);
        near(sim.motion(0).position.y, 0.0, 3e-3);
    }

    let mut sim = Sim::pool(Way::Host);
    sim.add(Spec::raft());
    sim.bodies[0].push = DVec3::NEG_Y * 400.0 * G;
    assert!(time_of_sleep(&mut sim, 40.0).is_some());
    sim.bodies[0].push = DVec3::ZERO;
    let mut is_disturbed = false;
    ok(unsafe {
        m3World_FindDisturbed(sim.world, &sim.state(0), &sim.bodies[0].memory, 1, &mut is_disturbed)
    });
    assert!(is_disturbed);
}

#[test]
fn log_that_rolls_slowly_sleeps() {
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way);
        sim.add(Spec::ball(0.5, 261.8).moving(DVec3::ZERO, DVec3::X * 0.05).sleepy());
        sim.run(5.0);
        assert!(!sim.is_awake(0), "{way:?}");
    }
}
