//! A V-bottomed hull climbs its hump and planes, as Savitsky's method has it.

use crate::hulls::*;

pub fn runabout() -> Spec {
    v_prism(6.5, 2.0, 15.0, 1500.0, dvec3(2.2, 0.6, 0.0)).at(0.0, -0.3, 0.0).turned(DVec3::Z, 2.0)
}

/// The answers are OpenPlaning's.
#[test]
fn prisms_plane_at_the_resistance_and_trim_of_savitsky() {
    let dinghy = v_prism(3.6, 1.2, 10.0, 400.0, dvec3(1.3, 0.3, 0.0)).at(0.0, -0.15, 0.0);
    let cruiser = v_prism(13.0, 3.6, 20.0, 12e3, dvec3(4.6, 1.0, 0.0)).at(0.0, -0.6, 0.0);
    let cases = [
        (runabout(), [(10.0, 0.135, 4.3), (15.0, 0.166, 2.6)]),
        (dinghy, [(8.0, 0.136, 4.6), (12.0, 0.158, 2.7)]),
        (cruiser, [(14.0, 0.134, 4.9), (20.0, 0.148, 3.4)]),
    ];
    for (way, hertz, substeps) in [(Way::World, 30.0, 4), (Way::Host, 60.0, 1), (Way::Host, 240.0, 1)] {
        let mut sim = Sim::pool(way).at_rate(hertz).with_substeps(substeps);
        for (spec, (speed, share, degrees)) in
            cases.iter().flat_map(|(spec, rows)| rows.map(|row| (spec, row)))
        {
            sim.replace(on_a_carriage(spec.clone(), speed));
            let resistance = tow(&mut sim, speed, 12.0) / (spec.mass * G);
            let case = (sim.case(), speed);
            println!("{case:?}: {resistance:.3} {:.2}", trim(&sim));
            assert_share(resistance, share, 0.2, &case);
            assert_near(trim(&sim), degrees, 1.0, &case);
            sim.watch(1.0, |sim| assert!(sim.motion(0).spin.z.abs() < 2e-3, "{case:?} porpoises"));
        }
    }
}

#[test]
fn from_rest_it_climbs_a_hump_and_rises() {
    for way in BOTH_WAYS {
        let mut sim = Sim::pool(way).with_substeps(4).with_air();
        sim.add(on_a_carriage(runabout(), 0.0));
        sim.run(5.0);
        let height = |sim: &Sim| sim.report(0).submerged_volume;
        let afloat = height(&sim);
        sim.bodies[0].push = DVec3::X * 0.18 * 1500.0 * G;
        let mut highest = (0.0, 0.0);
        sim.watch(60.0, |sim| {
            if trim(sim) > highest.0 {
                highest = (trim(sim), sim.motion(0).velocity.x);
            }
        });
        assert!((5.0..9.0).contains(&highest.1) && highest.0 > trim(&sim) + 1.5, "{highest:?}");
        assert!(sim.motion(0).velocity.x > 13.0 && height(&sim) < 0.5 * afloat, "{:?}", sim.motion(0));
    }
}

#[test]
fn it_banks_into_a_turn() {
    for helm in [-0.3, 0.3] {
        let mut sim = Sim::pool(Way::World).with_substeps(4).with_air();
        sim.add(fitted(runabout(), dvec3(0.0, -0.2, 0.0), 2900.0, 0.12));
        sim.set_controls(0, &[1.0, 0.0]);
        sim.run(30.0);
        sim.set_controls(0, &[1.0, helm]);
        sim.run(20.0);
        let motion = sim.motion(0);
        let inward = motion.spin.cross(motion.velocity).normalize();
        let bank = (motion.rotation * DVec3::Y).dot(inward).asin().to_degrees();
        assert!((3.0..25.0).contains(&bank) && motion.velocity.length() > 12.0, "{bank} {motion:?}");
    }
}
