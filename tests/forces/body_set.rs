//! A body set gives what the calls under it give, and keeps the rules for sleep, jumps, loads, lines and rollback.

use std::{ptr, slice};

use glam::DVec3;
use m3_water::*;

use crate::common::*;

const DT: f32 = 1.0 / 60.0;

/// An engine whose bodies do not turn, and sleep when they are told to.
struct Engine {
    sim: Sim,
    set: *mut m3BodySet,
    water: m3WaterId,
}

impl Drop for Engine {
    fn drop(&mut self) {
        unsafe { m3DestroyBodySet(self.set) };
    }
}

impl Engine {
    fn new() -> Self {
        let mut sim = Sim::new(Way::Host);
        let water = sim.add_water(|_| {});
        let mut set = ptr::null_mut();
        ok(unsafe { m3CreateBodySet(&mut set) });
        Self { sim, set, water }
    }

    fn add(&mut self, spec: Spec) -> usize {
        let floater = spec.create_floater(self.sim.world);
        self.add_with(floater, spec.mass, spec.motion.position)
    }

    fn add_with(&mut self, floater: m3FloaterId, mass: f64, position: DVec3) -> usize {
        let mut index = 0;
        ok(unsafe { m3BodySet_Add(self.set, floater, &mut index) });
        let state = self.state(index as usize);
        state.mass = mass as f32;
        state.position = position.into();
        let locks = &mut state.motion_locks;
        [locks.angular_x, locks.angular_y, locks.angular_z] = [true.into(); 3];
        index as usize
    }

    fn view(&self) -> m3BodySetView {
        unsafe { m3BodySet_GetView(self.set) }
    }

    fn state(&mut self, index: usize) -> &mut m3FloaterState {
        unsafe { &mut *self.view().states.add(index) }
    }

    fn member(&mut self, index: usize) -> &mut m3Member {
        unsafe { &mut *self.view().members.add(index) }
    }

    fn reports(&self) -> Vec<m3FluidReport> {
        unsafe { slice::from_raw_parts(self.view().reports, self.view().count as usize) }.to_vec()
    }

    fn try_step(&mut self) -> m3Result {
        let result = unsafe { m3World_StepBodySet(self.sim.world, self.set, DT) };
        for index in 0..self.view().count as usize {
            let m3Member { actions, force, mass_scale, .. } = *self.member(index);
            let state = self.state(index);
            if actions & m3_actionSleep != 0 {
                state.linear_velocity = m3Vec3::default();
                self.member(index).activity = m3_asleep;
            } else if actions & m3_actionPush != 0 {
                let pull = wide(force) / f64::from(state.mass * mass_scale) - DVec3::Y * G;
                let velocity = wide(state.linear_velocity) + pull * f64::from(DT);
                state.linear_velocity = velocity.into();
                state.position = (wide(state.position) + velocity * f64::from(DT)).into();
                assert_eq!(actions & m3_actionWake != 0, self.member(index).activity == m3_asleep);
                self.member(index).activity = m3_awake;
            }
        }
        result
    }

    /// Returns all that was asked of the first body.
    fn run(&mut self, seconds: f32) -> u32 {
        (0..(seconds / DT).round() as i32).fold(0, |sum, _| {
            ok(self.try_step());
            sum | self.member(0).actions
        })
    }

    fn sleeps(&mut self, index: usize) -> bool {
        self.member(index).activity == m3_asleep
    }
}

fn raft() -> Spec {
    Spec::cuboid(xyz(2.0, 1.0, 2.0), 2000.0)
}

#[test]
fn reports_are_those_of_the_batch_call_on_any_threads_and_past_any_gaps() {
    for threads in [1, 3] {
        let mut engine = Engine::new();
        ok(unsafe { m3World_SetThreadCount(engine.sim.world, threads) });
        let floaters = [raft(), Spec::ball(0.7, 1.0)].map(|spec| spec.create_floater(engine.sim.world));
        for index in 0..700 {
            engine.add_with(
                floaters[index / 7 % 2],
                900.0,
                xyz(3.0 * index as f64, 0.001 * index as f64, 0.0),
            );
        }
        let is_kept = |index: &usize| *index < 300 || index % 5 > 1;
        for index in (300..700).step_by(5) {
            ok(unsafe { m3BodySet_Remove(engine.set, index) });
            engine.member(index as usize + 1).activity = m3_absent;
        }
        let mut memories = vec![m3FloaterMemory::default(); (0..700).filter(is_kept).count()];
        for _ in 0..3 {
            let states: Vec<_> = (0..700).filter(is_kept).map(|index| *engine.state(index)).collect();
            let mut expected = vec![m3FluidReport::default(); states.len()];
            let (world, count) = (engine.sim.world, states.len() as i32);
            let outputs = (memories.as_mut_ptr(), expected.as_mut_ptr());
            ok(unsafe {
                m3World_ComputeFluidForces(world, states.as_ptr(), outputs.0, count, DT, outputs.1)
            });
            ok(engine.try_step());
            let reports = engine.reports();
            assert!((0..700).filter(is_kept).map(|index| reports[index]).eq(expected));
        }
        assert_eq!(engine.add_with(floaters[0], 1.0, DVec3::ZERO), 300);
    }
}

#[test]
fn sleeper_is_left_alone_until_the_tide_comes() {
    let mut engine = Engine::new();
    engine.add(raft().at(0.0, 0.1, 0.0));
    engine.run(25.0);
    assert!(engine.sleeps(0));
    assert_eq!(engine.run(2.0), m3_actionWriteState);
    ok(unsafe { m3Water_SetLevel(engine.sim.world, engine.water, 0.3) });
    assert_ne!(engine.run(0.25) & m3_actionWake, 0);
    engine.run(25.0);
    assert_near(engine.state(0).position.y, 0.3, 0.005, "height");
}

#[test]
fn jump_raises_no_crossing_and_a_fall_raises_one() {
    let mut engine = Engine::new();
    engine.add(raft().at(0.0, 30.0, 0.0));
    assert_eq!(engine.run(DT) & 0xF00, m3_eventFirst | m3_eventWater);
    assert_eq!(engine.run(0.1) & 0xF00, 0);
    engine.state(0).position.y = 0.0;
    assert_eq!(engine.run(0.1) & 0xF00, m3_eventFirst | m3_eventWater);
    engine.state(0).position.y = 0.6;
    ok(unsafe { m3BodySet_Teleport(engine.set, 0) });
    assert_eq!(engine.run(DT) & m3_eventCrossing, 0);
    assert_eq!(engine.run(0.5) & 0xF00, m3_eventCrossing | m3_eventWater);
}

#[test]
fn restored_memory_is_no_teleport() {
    let mut engine = Engine::new();
    engine.add(raft().at(0.0, 0.2, 0.0));
    engine.state(0).linear_velocity.x = 5.0;
    engine.run(0.1);
    let saved = (*engine.state(0), unsafe { *engine.view().memories });
    engine.run(2.0);
    assert!(engine.state(0).position.x > saved.0.position.x + 2.0);
    *engine.state(0) = saved.0;
    unsafe { *engine.view().memories = saved.1 };
    assert_eq!(engine.run(DT) & m3_eventFirst, 0);
}

#[test]
fn declared_load_sinks_a_sleeper_by_its_weight_and_lets_it_rise_again() {
    let mut engine = Engine::new();
    engine.add(raft());
    engine.run(2.0);
    assert!(engine.sleeps(0));
    for _ in 0..1500 {
        ok(unsafe { m3BodySet_AddLoad(engine.set, 0, xyz(0.0, -400.0 * G, 0.0).into(), DVec3::ZERO.into()) });
        ok(engine.try_step());
    }
    assert!(engine.sleeps(0));
    assert_near(engine.state(0).position.y, -0.1, 0.002, "with 400 kg");
    engine.run(25.0);
    assert_near(engine.state(0).position.y, 0.0, 0.002, "without");
    ok(unsafe { m3BodySet_AddLoad(engine.set, 0, xyz(0.0, -1e6, 0.0).into(), DVec3::ZERO.into()) });
    ok(unsafe { m3World_StepBodySet(engine.sim.world, engine.set, 0.0) });
    assert_eq!(engine.run(DT) & m3_actionPush, 0, "a load of a paused frame");
}

#[test]
fn refused_body_is_told_once_and_stops_no_other() {
    let mut engine = Engine::new();
    engine.add(raft());
    engine.add(raft().at(5.0, 0.2, 0.0));
    engine.state(0).mass = f32::NAN;
    for expected in [m3_eventRefusal, 0] {
        assert_eq!(engine.try_step(), m3_errorInvalid);
        assert!(last_error().contains("states[0]: mass is NaN"), "{}", last_error());
        assert_eq!(engine.member(0).actions & !m3_actionWriteState, expected);
        assert_ne!(engine.member(1).actions & m3_actionPush, 0);
    }
    assert_eq!(unsafe { m3World_CheckSetBody(engine.sim.world, engine.set, 0) }, m3_errorInvalid);
    assert_eq!(unsafe { m3World_StepBodySet(engine.sim.world, engine.set, -1.0) }, m3_errorInvalid);
    assert_eq!(engine.member(1).actions, m3_actionWriteState);
}

#[test]
fn bad_sleeper_on_a_line_stops_no_other() {
    let mut engine = Engine::new();
    engine.add(raft());
    let quay = engine.add_with(m3FloaterId::default(), 0.0, xyz(8.0, 0.0, 0.0));
    let mut line = m3LineState { index_b: quay as i32, ..m3DefaultLineState() };
    (line.def.density, line.def.mass_per_meter) = (1000.0, 0.01);
    ok(unsafe { m3BodySet_AddLine(engine.set, &line, &mut 0) });
    engine.run(3.0);
    assert!(engine.sleeps(0));
    let other = engine.add(raft().at(20.0, 0.2, 0.0));
    engine.state(0).scale.x = 0.0;
    for _ in 0..20 {
        engine.try_step();
        assert_ne!(engine.member(other).actions & m3_actionPush, 0);
    }
    assert!(last_error().contains("states[0]: scale is 0"), "{}", last_error());
}

#[test]
fn driven_body_with_no_hull_tows_a_sleeper() {
    let mut engine = Engine::new();
    engine.add(raft());
    let tug = engine.add_with(m3FloaterId::default(), 0.0, xyz(8.0, 0.0, 0.0));
    let mut line = m3DefaultLineState();
    line.index_b = tug as i32;
    line.def.density = 1000.0;
    line.def.mass_per_meter = 0.01;
    line.def.stiffness = 1e6;
    ok(unsafe { m3BodySet_AddLine(engine.set, &line, &mut 0) });
    engine.run(3.0);
    assert!(engine.sleeps(0));
    engine.state(tug).linear_velocity.x = 1.0;
    for _ in 0..2400 {
        engine.state(tug).position.x += f64::from(DT);
        ok(engine.try_step());
    }
    assert_near(engine.state(0).linear_velocity.x, 1.0, 0.01, "speed");
    let drag = -f64::from(engine.reports()[0].force.x);
    assert_share(unsafe { *engine.view().line_reports }.tension, drag, 0.02, "tension");
    ok(unsafe { m3BodySet_Remove(engine.set, tug as i32) });
    engine.run(20.0);
    assert!(engine.state(0).linear_velocity.x < 0.3);
    assert_eq!(unsafe { *engine.view().lines }.index_a, -1);
}

#[test]
fn copy_replays_a_holed_motor_raft_to_the_bit() {
    let mut spec = raft();
    spec.compartments = vec![m3Compartment { half_extents: xyz(0.5, 0.4, 0.5).into(), ..Default::default() }];
    spec.openings =
        vec![m3Opening { position: xyz(0.0, -0.4, 0.0).into(), area: 0.02, ..Default::default() }];
    spec.thrusters =
        vec![m3Thruster { position: xyz(0.0, -0.3, 0.0).into(), thrust: 500.0, ..Default::default() }];
    let mut engine = Engine::new();
    engine.add(spec);
    ok(unsafe { m3BodySet_SetControls(engine.set, 0, &0.5, 1) });
    engine.run(1.0);
    let saved = Engine::new();
    ok(unsafe { m3BodySet_Copy(saved.set, engine.set) });
    let outcome = |engine: &mut Engine| {
        engine.run(2.0);
        let state = *engine.state(0);
        unsafe { (engine.reports(), *state.flood_volumes, *state.part_forces) }
    };
    let first = outcome(&mut engine);
    assert!(first.1 > 0.05 && first.2.x > 100.0, "{first:?}");
    ok(unsafe { m3BodySet_SetControls(engine.set, 0, &1.0, 1) });
    ok(unsafe { m3BodySet_Copy(engine.set, saved.set) });
    drop(saved);
    assert_eq!(outcome(&mut engine), first);
}
