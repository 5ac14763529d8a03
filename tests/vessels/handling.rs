//! A hull grips in a turn, and its screw and rudder work as real ones do.

use crate::{hulls::*, seakeeping::matrices};

/// The mean of three towing tanks (Yoon 2009).
#[test]
fn destroyer_model_has_the_measured_sway_derivatives() {
    let Some(model) = destroyer(1.0 / 24.824) else { return };
    let (length, draft) = (5.72, 0.248);
    let speed = 0.28 * (G * length).sqrt();
    let mut sim = Sim::pool(Way::Host);
    let center = model.center;
    sim.add(model.moving(dvec3(speed, 0.0, 0.05 * speed), DVec3::ZERO));
    let report = sim.what_if(&sim.state(0));
    let unit = 500.0 * speed * length * draft * 0.05 * speed;
    let amidships = wide(report.torque) + center.cross(report.force.into());
    let found = matrices(&sim, 0);
    let found = [
        f64::from(report.force.z) / unit,
        -amidships.y / (unit * length),
        f64::from(found.added_mass[14]) / (500.0 * length * length * draft),
    ];
    println!("{found:?}");
    found
        .into_iter()
        .zip([-0.3, -0.163, 0.111])
        .for_each(|(found, expected)| assert_share(found, expected, 0.25, "derivative"));
}

#[test]
fn displacement_hull_keeps_under_its_hump_and_grips_in_a_turn() {
    for way in BOTH_WAYS {
        for (spec, depth) in [
            (vessel(round_bilged(dvec3(10.0, 1.5, 3.0), 8e3).at(0.0, 0.7, 0.0)), 1.3),
            (launch(10.0, 2.8, 1.0), 0.6),
        ] {
            let mut sim = Sim::pool(way).with_substeps(4).with_air();
            let thrust = 0.05 * spec.mass * G;
            let mut spec = fitted(spec, dvec3(-4.7, -depth, 0.0), thrust, 0.3);
            spec.lift_surfaces[0].stall_angle = 0.0;
            sim.add(spec);
            sim.set_controls(0, &[1.0, 0.0]);
            sim.run(60.0);
            let froude = sim.motion(0).velocity.length() / (G * 10.0).sqrt();
            sim.set_controls(0, &[1.0, 1.0]);
            sim.run(60.0);
            let motion = sim.motion(0);
            let own = motion.rotation.inverse() * motion.velocity;
            let lengths = 2.0 * own.length() / motion.spin.y.abs() / 10.0;
            let slip = own.z.atan2(own.x).to_degrees().abs();
            println!("Fr {froude:.2}, {lengths:.1} lengths, {slip:.1} degrees");
            assert!((0.35..0.5).contains(&froude) && (2.0..5.0).contains(&lengths) && slip < 15.0);
        }
    }
}

#[test]
fn munk_moment_turns_a_deep_spheroid_broadside_and_fins_hold_it() {
    let fin = |normal: DVec3| m3LiftSurface {
        position: narrow(-2.8, 0.0, 0.0),
        normal: normal.into(),
        area: 0.8,
        aspect_ratio: 2.0,
        ..Default::default()
    };
    for way in BOTH_WAYS {
        for (axis, has_fins) in [(DVec3::Y, false), (DVec3::Z, false), (DVec3::Y, true), (DVec3::Z, true)] {
            let mut sim = Sim::pool(way).with_gravity(DVec3::NEG_Y * 1e-3);
            let mut spec =
                spheroid(6.0, 1.0).at(0.0, -200.0, 0.0).turned(axis, 3.0).moving(DVec3::X * 3.0, DVec3::ZERO);
            if has_fins {
                spec.lift_surfaces = vec![fin(DVec3::Y), fin(DVec3::Z)];
            } else {
                // Tunnel tests of airships have about three quarters of the ideal moment.
                let ideal = (0.917 - 0.045) * spec.mass * 9.0 * 3.0_f64.to_radians();
                assert_near(wide(sim.measure(spec.clone()).torque).dot(axis) / ideal, 0.8, 0.15, axis);
            }
            sim.add(spec);
            let mut widest = 0.0_f64;
            let attack = |sim: &Sim| {
                (sim.motion(0).rotation * DVec3::X).angle_between(sim.motion(0).velocity).to_degrees()
            };
            sim.watch(12.0, |sim| widest = widest.max(attack(sim)));
            assert!(
                if has_fins { attack(&sim) < 0.5 } else { widest > 45.0 },
                "{axis} {has_fins}: {widest} {}",
                attack(&sim)
            );
        }
    }
}

fn workboat() -> Spec {
    fitted(launch(10.0, 2.8, 1.0), dvec3(-4.7, -0.6, 0.0), 6000.0, 0.3)
}

#[test]
fn slipstream_lets_the_rudder_steer_from_rest() {
    let mut sim = Sim::pool(Way::Host);
    sim.add(workboat());
    let mut side_force = |controls: [f32; 2]| {
        sim.set_controls(0, &controls);
        f64::from(sim.what_if(&sim.state(0)).lift.z)
    };
    // It turns most of the jet through its angle.
    assert_near(side_force([1.0, 1.0]) / (6000.0 * 0.6), 2.0 / 3.0, 0.01, "ahead");
    assert_share(side_force([0.5, -1.0]), -0.25 * side_force([1.0, 1.0]), 0.01, "at half throttle");
    assert!(side_force([0.0, 1.0]).abs() < 1.0 && side_force([-1.0, 1.0]).abs() < 1.0);
    sim.set_controls(0, &[1.0, 1.0]);
    sim.run(2.0);
    assert!(sim.motion(0).spin.y > 0.1 && sim.motion(0).position.length() < 1.0, "{:?}", sim.motion(0));
}

#[test]
fn screw_loses_thrust_with_its_advance_and_drags_when_it_is_stopped() {
    let mut sim = Sim::pool(Way::Host);
    for (screw, stopped) in
        [(m3_rightHanded, -0.2 * 500.0 * 0.09 * std::f64::consts::PI * 16.0), (m3_jet, 0.0)]
    {
        let mut spec = workboat().moving(DVec3::X * 4.0, DVec3::ZERO);
        (spec.thrusters[0].top_speed, spec.thrusters[0].screw) = (10.0, screw);
        sim.replace(spec);
        for (throttle, expected) in [(1.0, 6000.0 * 0.6), (-1.0, -6000.0 * 1.4), (0.0, stopped)] {
            sim.set_controls(0, &[throttle]);
            assert_near(sim.what_if(&sim.state(0)).thrust.x, expected, 1.0, (screw, throttle));
        }
    }
}

#[test]
fn shaft_torque_heels_the_hull_against_the_screw() {
    let heel = |screw| {
        let mut sim = Sim::pool(Way::World);
        let mut spec = workboat();
        (spec.thrusters[0].screw, spec.locks.linear_x, spec.locks.angular_y) =
            (screw, true.into(), true.into());
        sim.add(spec);
        sim.set_controls(0, &[1.0]);
        sim.run(40.0);
        (sim.motion(0).rotation * DVec3::Y).z.to_degrees()
    };
    let [right, left, jet] = [m3_rightHanded, m3_leftHanded, m3_jet].map(heel);
    // Starboard is +z.
    assert!(right < jet - 0.1 && (left + right - 2.0 * jet).abs() < 0.02, "{right} {left} {jet}");
}

#[test]
fn ship_heels_out_of_a_turn() {
    let Some(ship) = destroyer(1.0) else { return };
    let mut sim = Sim::pool(Way::Host).at_rate(10.0);
    sim.add(fitted(ship, dvec3(-66.0, -3.5, 0.0), 1.5e6, 2.8).moving(DVec3::X * 12.0, DVec3::ZERO));
    sim.set_controls(0, &[1.0, 1.0]);
    sim.run(200.0);
    let motion = sim.motion(0);
    let heel =
        (motion.rotation * DVec3::Y).dot(motion.spin.cross(motion.velocity).normalize()).asin().to_degrees();
    println!(
        "{heel:.1} degrees, {:.1} lengths",
        2.0 * motion.velocity.length() / motion.spin.length() / 142.0
    );
    assert!((-10.0..-0.5).contains(&heel), "{heel}");
}
