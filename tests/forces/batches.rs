//! A body's result depends on that body alone, and a bad state spoils no other.

use std::ptr;

use glam::DVec3;
use m3_water::*;

use crate::{common::*, counting::allocations_in};

/// Every kind of hull and model, in and over a pool, on its edge, and on a layered sea in a gusty wind.
fn medley() -> (Sim, Vec<m3FloaterState>) {
    let (mut sim, mut random) = (Sim::new(Way::Host).with_air(), Random(9));
    sim.add_pool(|def| {
        (def.bounds, def.flow.x) = (bounds(xyz(-60.0, -30.0, -20.0), xyz(0.0, 0.0, 20.0)), 0.3)
    });
    let waves = [3.0, 11.0].map(|wavelength| m3Wave {
        direction: narrow(1.0, 0.0, wavelength),
        amplitude: 0.1,
        wavelength,
        steepness: 0.7,
        ..m3Wave::default()
    });
    let layers = [(0.0, 900.0), (0.7, 1100.0)].map(|(depth, density)| m3WaterLayer {
        depth,
        density,
        viscosity: 0.2,
        ..m3WaterLayer::default()
    });
    sim.add_water(|def| {
        (def.position.x, def.size.x, def.waves, def.wave_count) = (12.0, 20.0, waves.as_ptr(), 2);
        (def.layers, def.layer_count) = (layers.as_ptr(), 2);
    });
    let wind = m3WindDef {
        velocity: narrow(3.0, 0.0, 1.0),
        gust: 2.0,
        position: xyz(10.0, 0.0, 0.0).into(),
        size: narrow(9.0, 9.0, 99.0),
        ..m3DefaultWindDef()
    };
    ok(unsafe { m3CreateWind(sim.world, &wind, &mut m3WindId::default()) });

    let round = |kind| {
        Spec::of_parts(vec![part(kind, |part| (part.radius, part.half_height) = (0.4, 0.6))], DVec3::ONE, 1.0)
    };
    let mut finned = Spec::cube(1.0);
    finned.lift_surfaces = vec![m3LiftSurface { area: 0.3, ..m3LiftSurface::default() }];
    let models =
        [m3_probeModel, m3_boundsModel].map(|model| Spec::cube(1.0).with(|forces| forces.model = model));
    for spec in [Spec::cube(1.0), round(m3_spherePart), round(m3_capsulePart), round(m3_cylinderPart), finned]
        .into_iter()
        .chain(models)
    {
        sim.add(spec.clone());
        sim.add(
            spec.clone()
                .with(|forces| (forces.added_mass, forces.magnus, forces.air_buoyancy) = (1.0, 0.5, 1.0)),
        );
        sim.add(spec.with(|forces| forces.air = false.into()));
    }
    let state = |index: usize| m3FloaterState {
        floater: sim.bodies[index % if index.is_multiple_of(2) { 9 } else { sim.bodies.len() }].floater,
        position: xyz(random.between(-58.0, 25.0), random.between(-1.5, 1.5), 0.0).into(),
        rotation: random.rotation().as_quat().into(),
        linear_velocity: random.vector(1.0).into(),
        angular_velocity: random.vector(1.0).into(),
        scale: if index.is_multiple_of(7) { random.vector(0.5) + 1.0 } else { DVec3::ONE }.into(),
        mass: random.size(30.0, 5000.0) as f32,
        substeps: 1 + index as i32 % 4,
        ..m3DefaultFloaterState()
    };
    let states = (0..1500).map(state).collect();
    (sim, states)
}

pub fn compute(
    sim: &Sim,
    states: &[m3FloaterState],
    memories: &mut [m3FloaterMemory],
    reports: &mut [m3FluidReport],
) -> m3Result {
    unsafe {
        m3World_ComputeFluidForces(
            sim.world,
            states.as_ptr(),
            memories.as_mut_ptr(),
            states.len() as i32,
            sim.dt,
            reports.as_mut_ptr(),
        )
    }
}

/// Every bit of three steps' reports and memories, by body.
pub fn bits(sim: &Sim, states: &[m3FloaterState], batch: usize) -> Vec<String> {
    let (mut memories, mut reports) =
        (vec![m3FloaterMemory::default(); states.len()], vec![m3FluidReport::default(); states.len()]);
    for _ in 0..3 {
        for ((states, memories), reports) in
            states.chunks(batch).zip(memories.chunks_mut(batch)).zip(reports.chunks_mut(batch))
        {
            ok(compute(sim, states, memories, reports));
        }
    }
    reports.iter().zip(&memories).map(|result| format!("{result:?}")).collect()
}

#[track_caller]
pub fn assert_same(expected: &[String], found: &[String], case: impl std::fmt::Debug) {
    for (index, pair) in expected.iter().zip(found).enumerate() {
        assert_eq!(pair.0, pair.1, "{case:?}, body {index}");
    }
}

#[test]
fn bits_do_not_depend_on_the_instruction_set_or_the_batch() {
    let (sim, mut states) = medley();
    let mut expected = bits(&sim, &states, states.len());
    for_each_backend(|backend| assert_same(&expected, &bits(&sim, &states, states.len()), backend));
    assert_same(&expected, &bits(&sim, &states, 1), "alone");
    states.reverse();
    expected.reverse();
    assert_same(&expected, &bits(&sim, &states, 37), "reversed");
}

#[test]
fn host_call_allocates_nothing_even_to_refuse() {
    let (sim, mut states) = medley();
    states[3].mass = f32::NAN;
    let (mut memories, mut reports) =
        (vec![m3FloaterMemory::default(); states.len()], vec![m3FluidReport::default(); states.len()]);
    let allocations = allocations_in(|| {
        assert_eq!(compute(&sim, &states, &mut memories, &mut reports), m3_errorInvalid);
    });
    assert_eq!(allocations, 0);
}

#[test]
fn bad_state_is_refused_in_its_own_report_with_its_cause() {
    type Spoil = fn(&mut m3FloaterState);
    let cases: [(Spoil, m3Result, &str); 16] = [
        (|state| state.floater = m3FloaterId::default(), m3_errorInvalid, "floater id is null"),
        (|state| state.floater.generation = 9, m3_errorStale, "stale"),
        (|state| state.position.z = f64::NAN, m3_errorInvalid, "position is NaN"),
        (|state| state.position.x = 2e15, m3_errorLimit, "position"),
        (|state| state.rotation.w = 0.0, m3_errorInvalid, "rotation"),
        (|state| state.linear_velocity.y = f32::INFINITY, m3_errorLimit, "linearVelocity"),
        (|state| state.angular_velocity.x = f32::NAN, m3_errorInvalid, "angularVelocity"),
        (|state| state.scale.y = 0.0, m3_errorInvalid, "scale"),
        (|state| state.mass = -1.0, m3_errorInvalid, "mass is -1"),
        (|state| state.inertia.cy.y = -1.0, m3_errorInvalid, "negative moment"),
        (|state| state.inertia.cx.y = 1e3, m3_errorInvalid, "not symmetric"),
        (|state| state.applied_torque.z = f32::NAN, m3_errorInvalid, "appliedTorque"),
        (|state| state.substeps = 0, m3_errorInvalid, "substeps"),
        (
            |state| (state.controls, state.control_count) = (ptr::null(), 1),
            m3_errorInvalid,
            "controls is null",
        ),
        (|state| state.local_water.normal.y = f32::NAN, m3_errorInvalid, "localWater.normal"),
        (|state| state.reserved[5] = 1, m3_errorInvalid, "reserved"),
    ];
    let mut sim = Sim::pool(Way::Host);
    sim.add(Spec::raft());
    for (spoil, result, cause) in cases {
        let (mut states, mut memories, mut reports) =
            ([sim.state(0); 3], [m3FloaterMemory::default(); 3], [m3FluidReport::default(); 3]);
        spoil(&mut states[1]);
        assert_eq!(compute(&sim, &states, &mut memories, &mut reports), result, "{cause}");
        assert!(last_error().contains("states[1]") && last_error().contains(cause), "{}", last_error());
        assert_eq!(
            (reports[1], memories[1]),
            (m3FluidReport { result, ..m3FluidReport::default() }, m3FloaterMemory::default())
        );
        assert!(reports[0] == reports[2] && reports[0].force.y > 19_000.0);
    }
}

#[test]
fn what_if_query_changes_no_memory() {
    let (mut sim, states) = medley();
    let (mut memories, mut reports) =
        (vec![m3FloaterMemory::default(); states.len()], vec![m3FluidReport::default(); states.len()]);
    ok(compute(&sim, &states, &mut memories, &mut reports));
    let before = memories.clone();
    sim.dt = 0.0;
    ok(compute(&sim, &states, &mut memories, &mut reports));
    assert!(memories == before);
}

#[test]
fn extreme_states_and_garbage_memories_give_finite_forces_or_a_refusal() {
    let (mut sim, mut states) = medley();
    let mut random = Random(10);
    let mut memories = vec![m3FloaterMemory::default(); states.len()];
    for (index, (state, memory)) in states.iter_mut().zip(&mut memories).enumerate() {
        let (speed, spin, force) = (random.size(1e-9, 1e5), random.size(1e-9, 1e5), random.size(1e-9, 1e20));
        (state.mass, state.scale) =
            (random.size(1e-6, 1e20) as f32, DVec3::splat(random.size(2e-4, 1e4)).into());
        (state.linear_velocity, state.angular_velocity) =
            (random.vector(speed).into(), random.vector(spin).into());
        state.applied_force = random.vector(force).into();
        if index % 2 == 0 {
            memory.opaque.fill_with(|| random.between(0.0, 1.8e19) as u64 | random.between(0.0, 4e3) as u64);
        }
    }
    let mut reports = vec![m3FluidReport::default(); 100];
    for dt in [1e-4, 10.0, 0.02] {
        sim.dt = dt;
        compute(&sim, &states[..100], &mut memories[..100], &mut reports);
        for (report, state) in reports.iter().zip(&states) {
            assert!([m3_success, m3_errorLimit].contains(&report.result), "{state:?}");
            assert!((wide(report.force) + wide(report.torque) + wide(report.drag)).is_finite(), "{state:?}");
        }
        assert!(reports.iter().filter(|report| report.result == m3_success).count() > 90);
    }
}

#[test]
fn scale_and_mirroring_of_a_state_match_a_hull_built_that_way() {
    let (mut sim, mut random) = (Sim::pool(Way::Host), Random(11));
    for kind in [m3_boxPart, m3_wedgePart, m3_spherePart, m3_capsulePart] {
        for scale in [xyz(2.0, 2.0, 2.0), xyz(-2.0, 2.0, 2.0), xyz(0.5, -3.0, 1.5)] {
            let shape = part(kind, |part| {
                (part.half_extents, part.radius, part.half_height) = (narrow(0.5, 0.3, 0.7), 0.4, 0.5)
            });
            let mut spec =
                Spec::of_parts(vec![shape], DVec3::ONE, 1.0).moving(random.vector(1.0), DVec3::ZERO);
            (spec.motion.rotation, spec.forces.wave_damping) = (random.rotation(), 0.0);
            let index = sim.add(spec.clone());
            let scaled = sim.what_if(&m3FloaterState { scale: scale.into(), ..sim.state(index) });
            spec.parts[0].scale = scale.into();
            let built = sim.measure(spec);
            for (found, expected) in
                [(scaled.force, built.force), (scaled.drag, built.drag), (scaled.torque, built.torque)]
            {
                assert!(
                    wide(found).distance(wide(expected)) < 1e-2 * wide(expected).length() + 1.0,
                    "{kind} {scale}: {scaled:?} {built:?}"
                );
            }
        }
    }
}

#[test]
fn inertia_is_made_from_principal_moments() {
    let inertia =
        m3MakeInertia(narrow(1.0, 2.0, 3.0), glam::Quat::from_rotation_z(std::f32::consts::FRAC_PI_4).into());
    let expected = glam::Mat3::from_cols_array(&[1.5, -0.5, 0.0, -0.5, 1.5, 0.0, 0.0, 0.0, 3.0]);
    assert!(glam::Mat3::from(inertia).abs_diff_eq(expected, 1e-6), "{inertia:?}");
    assert_eq!(m3MakeInertia(narrow(1.0, -2.0, 3.0), m3Quat::default()), m3Mat3::default());
    assert!(last_error().contains("moments.y"));
}
