//! Wave damping does not brake a turn, and what waves do to a body on the mean is of second order in their height.

use std::f64::consts::TAU;

use crate::scenery::*;

fn yaw_torques(spec: Spec) -> [f64; 2] {
    let mut sim = Sim::pool(Way::Host);
    let spec = spec.moving(DVec3::ZERO, DVec3::Y * 0.05);
    [0.0, 1.0]
        .map(|damping| f64::from(sim.measure(spec.clone().with(|it| it.wave_damping = damping)).torque.y))
}

#[test]
fn wave_damping_does_not_brake_a_turn() {
    let [plain, damped] = yaw_torques(round_bilged(dvec3(10.0, 1.5, 3.0), 8e3).at(0.0, 0.6, 0.0));
    assert!(plain < 0.0);
    assert_share(damped, plain, 0.01, "a hull");

    let mut random = Random(4);
    for case in 0..40 {
        let size = dvec3(random.size(0.5, 20.0), random.size(0.2, 3.0), random.size(0.5, 6.0));
        let kind = [m3_boxPart, m3_cylinderPart, m3_capsulePart, m3_wedgePart][case % 4];
        let shape = part(kind, |part| {
            (part.half_extents, part.half_height, part.radius) =
                ((size / 2.0).into(), size.x as f32, size.y as f32);
        });
        let mut spec = Spec::of_parts(vec![shape], size, 1e3);
        spec.motion.rotation = random.rotation();
        let [plain, damped] = yaw_torques(spec);
        assert_near(damped, plain, 0.01 * plain.abs() + 1e-3, (case, size));
    }
}

/// Along x, over whole periods after the first `settling` seconds.
fn mean_speed(sim: &mut Sim, settling: f64, seconds: f64) -> f64 {
    sim.run(settling);
    let mut stretches = [0.0; 2];
    // The mean place over each half, so that the body's swing leaves no trace.
    for mean in &mut stretches {
        let mut places = Vec::new();
        sim.watch(seconds / 2.0, |sim| places.push(sim.motion(0).position.x));
        let weight = |at: usize| (TAU * (at as f64 + 0.5) / places.len() as f64 / 2.0).sin().powi(2);
        *mean =
            places.iter().enumerate().map(|(at, x)| x * weight(at)).sum::<f64>() * 2.0 / places.len() as f64;
    }
    (stretches[1] - stretches[0]) / (seconds / 2.0)
}

/// With Stokes's drift, a^2 k w.
fn drift_on_a_wave(mut sim: Sim, spec: Spec, amplitude: f64, wavelength: f64) -> (f64, f64) {
    sim.water(sea(&[wave(0.0, amplitude as f32, wavelength as f32, 1.0)]));
    let sample = sim.sample(DVec3::ZERO);
    let height = spec.motion.position.y + f64::from(sample.depth);
    sim.add(spec.at(0.0, height, 0.0).moving(sample.velocity.into(), DVec3::ZERO));
    let wavenumber = TAU / wavelength;
    (mean_speed(&mut sim, 60.0, 40.0), amplitude * amplitude * wavenumber * (G * wavenumber).sqrt())
}

#[test]
fn raft_drifts_slower_than_stokes_at_any_rate() {
    for way in BOTH_WAYS {
        for (hertz, substeps) in [(30.0, 1), (30.0, 4), (60.0, 1), (60.0, 4), (120.0, 1), (240.0, 4)] {
            let sim = Sim::new(way).at_rate(hertz).with_substeps(substeps);
            let (drift, stokes) = drift_on_a_wave(sim, Spec::raft(), 0.25, 30.0);
            assert!(drift.abs() < stokes, "{way:?} {hertz} {substeps}: {drift}");
        }
    }
}

#[test]
fn any_float_drifts_slower_than_stokes() {
    let mut random = Random(5);
    for case in 0..12 {
        let sim = any_sim(&mut random, case);
        let size = dvec3(1.0, random.between(0.2, 0.5), 1.0) * random.size(0.3, 3.0);
        let density = random.between(100.0, 700.0);
        let wavelength = random.between(20.0, 50.0);
        let spec = block(size, density).at(0.0, size.y * (0.5 - density / 1000.0), 0.0);
        let case = (sim.case(), size, density, wavelength);
        let (drift, stokes) =
            drift_on_a_wave(sim, spec, wavelength * random.between(0.007, 0.015), wavelength);
        assert!(drift.abs() < stokes, "{case:?}: {drift} {stokes}");
    }
}

#[test]
fn speed_lost_in_head_waves_grows_with_the_square_of_their_height() {
    for way in BOTH_WAYS {
        let [calm, low, high] = [0.0, 0.04, 0.08].map(|amplitude| {
            let mut sim = Sim::new(way);
            sim.water(sea(&[wave(TAU / 2.0, amplitude, 15.0, 1.0)]));
            let mut spec = round_bilged(dvec3(10.0, 2.0, 4.0), 15e3).with(|it| it.added_mass = 1.0);
            (spec.locks.linear_z, spec.locks.angular_y) = (true.into(), true.into());
            sim.add(spec.at(0.0, 0.9, 0.0).moving(DVec3::X * 2.5, DVec3::ZERO));
            sim.bodies[0].push = DVec3::X * 2000.0;
            mean_speed(&mut sim, 90.0, 30.0)
        });
        assert_share((calm - high) / (calm - low), 4.0, 0.25, (way, calm, low, high));
    }
}
