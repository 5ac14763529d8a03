//! The floor of a dry region is a water surface, and large floods keep their volume.

use crate::scenery::*;

const FLOOR: f64 = -12.0;

fn diving_bell(way: Way) -> Sim {
    let sim = Sim::new(way);
    sim.water(sea(&[wave(0.0, 0.5, 20.0, 0.5)]));
    let def = m3DryRegionDef {
        position: dvec3(0.0, -10.0, 0.0).into(),
        size: narrow(6.0, 4.0, 6.0),
        ..m3DefaultDryRegionDef()
    };
    sim.create(m3CreateDryRegion, &def);
    sim
}

#[test]
fn depth_is_measured_from_the_floor_of_a_dry_region() {
    let sim = diving_bell(Way::Host);
    near(sim.sample(dvec3(1.0, FLOOR - 0.3, 0.0)).depth, 0.3, 1e-5);
    near(sim.sample(dvec3(3.1, FLOOR - 0.3, 0.0)).depth, 12.3, 0.5);
    let mut hit = m3WaterHit::default();
    ok(unsafe {
        m3World_CastWaterRay(sim.world, dvec3(0.0, -9.0, 0.0).into(), narrow(1.0, -6.0, 0.0), &mut hit)
    });
    near_vector(hit.point, dvec3(0.5, FLOOR, 0.0), 1e-5);
    assert!(!hit.from_below && hit.normal.y == 1.0);
}

#[test]
fn raft_rests_there_as_on_any_surface() {
    for way in BOTH_WAYS {
        for density in [20.0, 500.0] {
            let mut sim = diving_bell(way);
            sim.add(block(dvec3(2.0, 1.0, 2.0), density).at(0.0, FLOOR + 0.6, 0.0).sleepy());
            sim.run(15.0);
            assert_near(sim.motion(0).position.y, FLOOR + 0.5 - density / 1000.0, 2e-3, (way, density));
            assert!(!sim.is_awake(0), "{way:?} {density}");
        }
    }
}

#[test]
fn swimmer_rests_there_as_on_any_surface() {
    let sim = diving_bell(Way::Host);
    let mut swimmer = m3Swimmer { position: dvec3(0.0, FLOOR - 2.0, 0.0).into(), ..m3DefaultSwimmer() };
    let mut states = Vec::new();
    for _ in 0..900 {
        let mut report = m3SwimReport::default();
        ok(unsafe { m3World_ComputeSwimming(sim.world, &swimmer, &m3DefaultSwimDef(), sim.dt, &mut report) });
        swimmer.position = (wide(swimmer.position) + wide(report.velocity) * f64::from(sim.dt)).into();
        (swimmer.velocity, swimmer.last) = (report.velocity, report);
        states.push(report.state);
    }
    states.dedup();
    assert_eq!(states, [m3_swimDiving, m3_swimSurface]);
    near(swimmer.last.depth, 0.75 * 1.8, 0.03);
}

#[test]
fn small_leak_into_a_large_hold_loses_nothing() {
    for way in BOTH_WAYS {
        for (hertz, is_pumped) in [(60.0, false), (240.0, false), (60.0, true)] {
            let mut sim = Sim::pool(way).at_rate(hertz);
            // It floats 7 m deep, with 5 m of water inside.
            let mut spec = Spec::cuboid(dvec3(50.0, 10.0, 20.0), 2e6).at(0.0, -2.0, 0.0).upright();
            spec.compartments = vec![m3Compartment::default()];
            let leak = 0.6 * 4e-4 * (2.0 * G * 2.0).sqrt();
            if is_pumped {
                spec.pumps = vec![m3Pump {
                    position: narrow(0.0, -5.0, 0.0),
                    rate: leak as f32,
                    ..Default::default()
                }];
            } else {
                spec.openings =
                    vec![m3Opening { position: narrow(0.0, -5.0, 0.0), area: 4e-4, ..Default::default() }];
            }
            sim.add(spec);
            sim.set_controls(0, &[1.0]);
            sim.set_aboard(0, &[5000.0]);
            sim.run(20.0);
            assert_share(sim.aboard(0)[0] - 5000.0, 20.0 * leak, 0.01, sim.case());
        }
    }
}
