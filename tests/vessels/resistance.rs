//! Resistance is that of friction, form and waves.

use crate::hulls::*;

fn towed(way: Way, spec: &Spec, length: f64, froude: f64) -> f64 {
    let speed = froude * (G * length).sqrt();
    let mut sim = Sim::pool(way).at_rate((150.0 / length.sqrt()) as f32);
    sim.add(on_a_carriage(spec.clone(), speed));
    tow(&mut sim, speed, 4.0 * length.sqrt())
}

/// The total resistance coefficient at each Froude number: the mean of eleven towing tanks (27th ITTC).
pub const TANKS: [(f64, f64); 3] = [(0.1, 3.98e-3), (0.28, 4.21e-3), (0.41, 6.5e-3)];

pub fn coefficient_of(model: &Spec, froude: f64) -> f64 {
    towed(Way::Host, model, 5.72, froude) / (500.0 * froude * froude * G * 5.72 * 4.786)
}

#[test]
fn destroyer_model_has_the_resistance_of_the_tanks() {
    let Some(model) = destroyer(1.0 / 24.824) else { return };
    for (froude, expected) in TANKS {
        assert_share(coefficient_of(&model, froude), expected, 0.2, froude);
    }
}

/// The same, scaled by the ITTC 1957 line to sea water.
#[test]
fn destroyer_has_the_resistance_scaled_from_its_model() {
    let Some(ship) = destroyer(1.0) else { return };
    let found = [(0.1, 38e3), (0.28, 413e3), (0.41, 1745e3)]
        .map(|(froude, expected)| (1.025 * towed(Way::World, &ship, 142.0, froude), expected));
    println!("{found:?}");
    found.into_iter().for_each(|(found, expected)| assert_share(found, expected, 0.3, "R"));
}

#[test]
fn deep_body_drags_as_its_form_says() {
    let mut sim = Sim::pool(Way::Host);
    let mut coefficient = |spec: Spec, heading: DVec3, section: f64| {
        let report = sim.measure(vessel(spec).at(0.0, -50.0, 0.0).moving(heading * 3.0, DVec3::ZERO));
        -(wide(report.force) - wide(report.buoyancy)).dot(heading) / (500.0 * 9.0 * section)
    };
    let disc = std::f64::consts::FRAC_PI_4;
    for heading in [DVec3::X, DVec3::NEG_X] {
        assert_near(coefficient(spheroid(6.0, 1.0), heading, disc), 0.07, 0.03, "a spheroid");
    }
    for heading in [DVec3::X, DVec3::Y, DVec3::NEG_Z] {
        assert_share(coefficient(Spec::cube(1e3), heading, 1.0), 1.0, 0.15, "a cube");
    }
    for heading in [DVec3::X, DVec3::Y, DVec3::ONE.normalize()] {
        assert_share(coefficient(Spec::ball(0.5, 1e3), heading, disc), 0.5, 0.15, "a ball");
    }
}

/// By Holtrop and Mennen's regression (1982), with the ITTC line and a form factor of 0.2.
#[test]
fn launch_meets_a_wall_of_resistance_at_its_hull_speed() {
    let spec = launch(10.0, 3.0, 0.6);
    let share = |froude| towed(Way::Host, &spec, 10.0, froude) / (spec.mass * G);
    for (froude, expected) in [(0.35, 0.012), (0.4, 0.023)] {
        assert_share(share(froude), expected, 0.3, froude);
    }
    assert!(share(0.5) > 2.5 * share(0.4) && share(0.8) < 1.5 * share(0.5));
}

#[test]
fn destroyer_coasts_many_lengths() {
    let Some(ship) = destroyer(1.0) else { return };
    let mut sim = Sim::pool(Way::Host).at_rate(10.0);
    sim.add(on_a_carriage(ship, 10.45));
    while sim.motion(0).velocity.x > 10.45 / 2.0 {
        sim.step();
    }
    println!("{} lengths", sim.motion(0).position.x / 142.0);
    assert_share(sim.motion(0).position.x / 142.0, 13.0, 0.2, "lengths to half its speed");
}

#[test]
fn hull_finds_its_own_axes_and_bow() {
    let spec = launch(10.0, 3.0, 0.6).at(0.0, -0.3, 0.0);
    let mut sim = Sim::pool(Way::Host);
    let drag = |sim: &mut Sim, spec: &Spec, velocity| {
        wide(sim.measure(spec.clone().moving(velocity, DVec3::ZERO)).drag)
    };
    let [ahead, astern] = [2.0, -2.0].map(|speed| drag(&mut sim, &spec, DVec3::X * speed).length());
    assert!(astern > 1.5 * ahead, "{ahead} {astern}");
    for degrees in [2.0_f64, 30.0, 90.0, 180.0] {
        let turn = DQuat::from_rotation_y(degrees.to_radians());
        let mut turned = spec.clone().centered_on(turn * spec.center);
        turned.parts[0].rotation = quat(turn);
        assert_share(drag(&mut sim, &turned, turn * DVec3::X * 2.0).length(), ahead, 0.03, degrees);
    }
}

#[test]
fn wide_catamaran_is_two_hulls() {
    let mut sim = Sim::pool(Way::Host);
    let one = wigley(10.0, 1.0, 0.625).moving(dvec3(5.0, 0.0, 0.25), DVec3::ZERO);
    let mut two = Spec { mass: 2.0 * one.mass, max_triangles: 1024, ..one.clone() };
    two.parts = [-3.0, 3.0].map(|z| m3HullPart { position: narrow(0.0, 0.0, z), ..one.parts[0] }).to_vec();
    let [one, two] = [one, two].map(|spec| sim.measure(spec).force);
    assert_share(two.x, 2.0 * f64::from(one.x), 0.2, "resistance");
    assert_share(two.z, 2.0 * f64::from(one.z), 0.2, "grip");
}

#[test]
fn scaled_state_is_the_scaled_hull() {
    let mut sim = Sim::pool(Way::Host);
    let velocity = dvec3(6.0, -0.2, 0.5);
    let large = sim.measure(launch(20.0, 6.0, 1.2).moving(velocity, DVec3::ZERO));
    sim.add(launch(10.0, 3.0, 0.6).moving(velocity, DVec3::ZERO));
    let state = sim.state(0);
    for mirror in [1.0, -1.0] {
        let image = dvec3(1.0, 1.0, mirror);
        let found = sim.what_if(&m3FloaterState {
            linear_velocity: (velocity * image).into(),
            scale: (image * 2.0).into(),
            mass: 8.0 * state.mass,
            local_center: (wide(state.local_center) * 2.0).into(),
            inertia: (glam::Mat3::from(state.inertia) * 32.0).into(),
            ..state
        });
        let found = [wide(found.drag) * image, wide(found.lift) * image, wide(found.torque) * image * mirror];
        for (found, expected) in found.into_iter().zip([large.drag, large.lift, large.torque].map(wide)) {
            assert!(found.distance(expected) < 0.02 * expected.length(), "{mirror} {found} {expected}");
        }
    }
}
