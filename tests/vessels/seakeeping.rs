//! Added mass and damping are those of a panel code, and a hull bobs and rolls by them.

use std::f64::consts::{PI, TAU};

use crate::hulls::*;

/// The period and the damping ratio of a swing that starts at its top.
fn decay(sim: &mut Sim, seconds: f64, of: impl Fn(&Sim) -> f64) -> (f64, f64) {
    let mut trace = vec![(sim.time(), of(sim))];
    sim.watch(seconds, |sim| trace.push((sim.time(), of(sim))));
    let tops: Vec<_> =
        trace.windows(3).filter(|it| it[1].1 > it[0].1 && it[1].1 >= it[2].1).map(|it| it[1]).collect();
    let decrement = (tops[0].1 / tops[2].1).ln() / 2.0;
    ((tops[2].0 - tops[0].0) / 2.0, decrement / TAU.hypot(decrement))
}

pub fn matrices(sim: &Sim, index: usize) -> m3Hydrodynamics {
    let mut found = m3Hydrodynamics { added_mass: [0.0; 36], damping: [0.0; 36] };
    ok(match sim.way {
        Way::Host => unsafe { m3World_GetFloaterHydrodynamics(sim.world, &sim.state(index), &mut found) },
        Way::World => unsafe { m3Body_GetHydrodynamics(sim.world, sim.bodies[index].id, &mut found) },
    });
    found
}

/// The answers are Capytaine's.
#[test]
fn raft_and_barge_bob_and_roll_as_a_panel_code_says() {
    let mut all = Vec::new();
    for way in BOTH_WAYS {
        for (spec, heave, ratio, roll) in
            [(Spec::raft(), 2.03, 0.08, 2.43), (Spec::barge(), 2.15, 0.112, 2.47)]
        {
            let mut sim = Sim::pool(way);
            sim.add(vessel(spec.clone()).at(0.0, 0.05, 0.0));
            let bobbing = decay(&mut sim, 9.0, |sim| sim.motion(0).position.y);
            let mut sim = Sim::pool(way);
            sim.add(vessel(spec).turned(DVec3::X, 3.0));
            let rolling = decay(&mut sim, 10.0, |sim| (sim.motion(0).rotation * DVec3::Y).z);
            println!("{bobbing:?} {rolling:?}");
            all.push((bobbing, rolling, heave, ratio, roll));
        }
    }
    for (bobbing, rolling, heave, ratio, roll) in all {
        assert_share(bobbing.0, heave, 0.06, "heave period");
        assert_share(bobbing.1, ratio, 0.35, "heave damping");
        assert_share(rolling.0, roll, 0.1, "roll period");
        assert_near(rolling.1, 0.06, 0.04, "roll damping");
    }
}

/// Kramer et al. 2021, Energies 14, 269.
#[test]
fn sphere_bobs_as_measured_in_a_tank() {
    for way in BOTH_WAYS {
        let mut sim = Sim::new(way).at_rate(240.0).with_gravity(DVec3::NEG_Y * 9.82);
        sim.add_pool(|def| def.density = 998.2);
        sim.add(vessel(Spec::ball(0.15, 7.056)).at(0.0, 0.03, 0.0));
        let rest = (7.069 * 0.9982 - 7.056) / (998.2 * PI * 0.0225);
        let (period, ratio) = decay(&mut sim, 3.0, |sim| sim.motion(0).position.y - rest);
        println!("sphere {period} {}", ratio * TAU / period);
        assert_share(period, 0.759, 0.03, "period");
        assert_share(ratio * TAU / period, 0.83, 0.15, "decay");
    }
}

/// Lamb, Hydrodynamics, article 115.
#[test]
fn deep_spheroid_and_ball_have_the_added_masses_of_theory() {
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way);
        let [long, ball] = [spheroid(6.0, 1.0), vessel(Spec::ball(0.5, 1000.0 * PI / 6.0))].map(|spec| {
            let mass = spec.mass as f32;
            let index = sim.add(spec.at(0.0, -50.0, 0.0));
            sim.step();
            matrices(&sim, index).added_mass.map(|entry| entry / mass)
        });
        for (found, expected) in [(long[7], 0.917), (long[14], 0.917), (long[35], 0.762 * 37.0 / 20.0)] {
            assert_share(found, expected, 0.1, way);
        }
        assert_near(long[0], 0.045, 0.01, way);
        [0, 7, 14].into_iter().for_each(|at| assert_share(ball[at], 0.5, 0.05, way));
    }
}

/// The answers are Capytaine's, on 420 panels.
#[test]
fn wigley_hull_has_the_matrices_and_the_response_of_a_panel_code() {
    let spec = wigley(10.0, 2.0, 0.7);
    let mut sim = Sim::pool(Way::Host);
    sim.add(spec.clone());
    let m3Hydrodynamics { added_mass, damping } = matrices(&sim, 0);
    let found = [added_mass[7], damping[7], added_mass[35], damping[35], added_mass[14]];
    println!("{found:?}");
    for (found, expected) in found.into_iter().zip([5262.0, 15470.0, 19470.0, 60890.0, 5951.0]) {
        assert_share(found, expected, 0.15, "heave, pitch and sway");
    }
    let mut sim = Sim::new(Way::Host);
    for (length, heave, pitch) in WIGLEY_RESPONSE {
        let found = response(&mut sim, &spec, length);
        println!("{length} m: {found:.3?} for {heave} and {pitch}");
        assert_near(found[0], heave, 0.1, length);
        assert_near(found[1], pitch, 0.1, length);
    }
}

/// In head waves of each length: heave over the amplitude, and pitch over the slope.
pub const WIGLEY_RESPONSE: [(f64, f64, f64); 6] = [
    (7.5, 0.165, 0.284),
    (10.0, 0.321, 0.57),
    (12.5, 0.503, 0.735),
    (15.0, 0.637, 0.821),
    (20.0, 0.79, 0.904),
    (40.0, 0.947, 0.982),
];

pub fn response(sim: &mut Sim, spec: &Spec, wavelength: f64) -> [f64; 2] {
    let water = sim.water(sea(&[wave(PI, 0.03, wavelength as f32, 1.0)]));
    sim.replace(spec.clone());
    sim.run(15.0);
    let mut ranges = [[f64::MAX, f64::MIN]; 2];
    sim.watch(6.0, |sim| {
        let now = [sim.motion(0).position.y, trim(sim).to_radians() * wavelength / TAU];
        ranges = [0, 1].map(|at| [ranges[at][0].min(now[at]), ranges[at][1].max(now[at])]);
    });
    unsafe { m3DestroyWater(sim.world, water) };
    ranges.map(|[least, most]| (most - least) / 0.06)
}

#[test]
fn body_that_was_modelled_on_its_side_is_solved_upright() {
    let on_its_side = Spec::cuboid(dvec3(4.0, 2.0, 1.0), 4000.0).turned(DVec3::X, -90.0);
    let [upright, turned] = [(Spec::barge(), 7), (on_its_side, 14)].map(|(spec, heave)| {
        let mut sim = Sim::pool(Way::World);
        sim.add(vessel(spec));
        sim.step();
        matrices(&sim, 0).damping[heave]
    });
    assert_share(turned, upright.into(), 0.01, "heave damping");
}

#[test]
fn added_mass_follows_a_change_of_load() {
    let mut sim = Sim::pool(Way::Host);
    // Sideways it goes nearly as the square of the draft.
    let [light, laden] = [0.3, 0.6].map(|draft| {
        sim.replace(vessel(Spec::cuboid(dvec3(20.0, 1.2, 1.0), 20e3 * draft)).at(0.0, 0.6 - draft, 0.0));
        matrices(&sim, 0).added_mass[14]
    });
    // A square section carries 4.754 rho a^2, and half of it is the image (Newman, Marine Hydrodynamics).
    sim.replace(vessel(Spec::cuboid(dvec3(20.0, 1.2, 1.0), 10e3)).at(0.0, 0.1, 0.0));
    assert_share(matrices(&sim, 0).added_mass[14], 4.754 * 1000.0 * 0.25 * 20.0 / 2.0, 0.12, "a square");
    assert_near(laden / light, 3.6, 0.4, "twice the draft");
}

#[test]
fn own_matrices_replace_ours_and_are_baked() {
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way);
        sim.add(vessel(Spec::barge()).centered_on(DVec3::NEG_Y * 0.1).at(0.0, 0.05, 0.0));
        let (world, floater) = (sim.world, sim.bodies[0].floater);
        let ours = matrices(&sim, 0);
        let mut given = ours;
        (given.added_mass[7], given.damping[7]) = (12e3, 3543.0);
        ok(unsafe { m3Floater_SetHydrodynamics(world, floater, &given) });
        let found = matrices(&sim, 0);
        (0..36).for_each(|at| assert_near(found.added_mass[at], given.added_mass[at].into(), 1.0, at));
        let (period, ratio) = decay(&mut sim, 12.0, |sim| sim.motion(0).position.y);
        assert_share(period, TAU * (16e3 / (8e3 * G)).sqrt(), 0.02, way);
        assert_near(ratio, 0.05, 0.006, way);

        let mut bytes = vec![0_u8; unsafe { m3Floater_GetBakedSize(world, floater) } as usize];
        ok(unsafe { m3Floater_Bake(world, floater, bytes.as_mut_ptr().cast(), bytes.len() as i32, &mut 0) });
        let game = Sim::pool(Way::Host);
        let def = m3FloaterDef {
            baked_hull: bytes.as_ptr().cast(),
            baked_hull_size: bytes.len() as i32,
            forces: sim.bodies[0].spec.forces_def(),
            ..m3DefaultFloaterDef()
        };
        let state = m3FloaterState { floater: game.create(m3CreateFloater, &def), ..sim.state(0) };
        assert_eq!(game.what_if(&state).force, sim.what_if(&sim.state(0)).force);

        given.damping[0] = -1e4;
        assert_eq!(unsafe { m3Floater_SetHydrodynamics(world, floater, &given) }, m3_errorInvalid);
        assert!(last_error().contains("damping"), "{}", last_error());
        ok(unsafe { m3Floater_SetHydrodynamics(world, floater, std::ptr::null()) });
        assert_share(matrices(&sim, 0).added_mass[7], ours.added_mass[7].into(), 0.05, "ours again");
    }
}
