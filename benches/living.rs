//! What a seabed, shelter and wakes cost, beside the same scenes without them. The scenes of a row take their steps in
//! turn, and each time is the median of a step.

#![allow(clippy::disallowed_methods, dead_code, unused_imports)]

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/vessels/hulls.rs"]
mod hulls;
#[path = "../tests/defaults/scenery.rs"]
mod scenery;
#[path = "../tests/living/setup.rs"]
mod setup;
#[path = "../tests/medium/support.rs"]
mod support;

use std::time::Instant;

use setup::*;

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Of the world's step, or of the calls that a host makes of the library.
fn timed_step(sim: &mut Sim) -> f64 {
    if sim.way == Way::World {
        return seconds(|| sim.step());
    }
    let (world, states, count) = (sim.world, sim.states(), sim.bodies.len() as i32);
    let mut memories: Vec<_> = sim.bodies.iter().map(|body| body.memory).collect();
    let mut reports = vec![m3FluidReport::default(); states.len()];
    let time = seconds(|| unsafe {
        ok(m3World_SetTime(world, sim.time() + f64::from(sim.dt)));
        ok(m3World_ComputeFluidForces(
            world,
            states.as_ptr(),
            memories.as_mut_ptr(),
            count,
            sim.dt,
            reports.as_mut_ptr(),
        ));
        ok(m3World_MakeWakes(world, states.as_ptr(), memories.as_mut_ptr(), reports.as_ptr(), count, sim.dt));
    });
    sim.move_by(memories, reports);
    time
}

fn race<const N: usize>(sims: &mut [Sim; N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..30 {
        for (sim, times) in sims.iter_mut().zip(&mut times) {
            times.extend((0..8).map(|_| 1e6 * timed_step(sim)).skip(1));
        }
    }
    times.map(median)
}

fn boat() -> Spec {
    fitted(launch(5.0, 1.6, 0.3), dvec3(-2.4, -0.45, 0.0), 2200.0, 0.15)
}

fn coast() -> (m3GridLayout, [Vec<f32>; 2]) {
    let layout = grid([-512.0, -512.0], [257, 257], [4.0, 4.0]);
    let depths = nodes(&layout, |x, z| (500.0 - x) / 30.0 + (z / 40.0).sin());
    (layout, [depths, nodes(&layout, |x, z| 0.7 + 0.3 * (x / 90.0).cos() * (z / 70.0).sin())])
}

/// In 16 waves, over a square kilometre.
fn on_a_sea(way: Way, spec: &Spec, count: i32, has_seabed: bool) -> Sim {
    let (mut sim, mut random) = (Sim::new(way).with_air(), Random(1));
    let water = sim.water(sea(&wind_sea(m3DefaultSeaDef(), 16)));
    let (layout, [depths, shelter]) = coast();
    if has_seabed {
        sim.set_seabed(water, layout, &depths, &shelter);
    }
    for _ in 0..count {
        let place = random.within(dvec3(400.0, 0.0, 480.0));
        sim.add_like(0, spec.clone().at(place.x, sim.height(place.x, place.z), place.z));
    }
    sim.run(3.0);
    sim
}

/// Each boat circles in a square of 50 m, and the crates are shared among those. No body sleeps.
fn regatta(way: Way, [boats, crates]: [i32; 2], throttle: f32, wakes: bool) -> Sim {
    let (mut sim, mut random) = (Sim::new(way).with_air(), Random(2));
    sim.water(m3WaterDef { wakes: wakes.into(), ..sea(&[]) });
    let (side, boat) = (f64::from(boats).sqrt().ceil() as i32, boat());
    let berth = |at: i32| dvec3(f64::from(at % side), 0.0, f64::from(at / side)) * 50.0;
    for place in (0..boats).map(berth) {
        let index = sim.add_like(0, boat.clone().at(place.x, 0.0, place.z));
        sim.set_controls(index, &[throttle, 0.25]);
    }
    for place in (0..crates).map(|at| berth(at * boats / crates) + random.within(dvec3(25.0, 0.0, 25.0))) {
        sim.add_like(boats as usize, Spec::cuboid(dvec3(1.0, 0.6, 1.0), 300.0).at(place.x, 0.0, place.z));
    }
    for _ in 0..2700 {
        timed_step(&mut sim);
    }
    sim
}

fn main() {
    let row = |name: String, [without, with]: [f64; 2]| {
        println!("{name:44} {without:9.0} {with:9.0} {:6.2}", with / without)
    };
    println!("{:44} {:>9} {:>9} {:>6}", "us a step", "without", "with", "ratio");
    for way in BOTH_WAYS {
        for (name, spec, count) in [("crates", Spec::cube(500.0), 1000), ("boats", boat(), 50)] {
            let mut sims = [false, true].map(|has_seabed| on_a_sea(way, &spec, count, has_seabed));
            row(format!("{way:?}: a seabed and a mask, {count} {name}"), race(&mut sims));
        }
        for throttle in [0.5, 1.0] {
            let scenes = [(20, 200, false), (20, 200, true), (200, 200, true), (200, 2000, true)];
            let mut sims =
                scenes.map(|(boats, crates, wakes)| regatta(way, [boats, crates], throttle, wakes));
            let ([calm, few, many, crowded], water) =
                (race(&mut sims), m3WaterId { index1: 1, generation: 0 });
            let speed = (0..20).map(|boat| sims[1].motion(boat).velocity.length()).sum::<f64>() / 20.0;
            row(format!("{way:?}: wakes, 20 boats at {speed:.0} m/s, 200 crates"), [calm, few]);
            row("    ten times the boats".into(), [few, many]);
            row(
                "    their wakes' memory, kB".into(),
                [1, 2].map(|at| f64::from(sims[at].wake_bytes(water)) / 1e3),
            );
            row("    ten times the boats and the crates".into(), [few, crowded]);
        }
    }

    let ((mut sim, water), (layout, [depths, shelter])) = (Sim::rippling(Way::Host), coast());
    sim.add(on_a_carriage(boat(), 4.0));
    tow(&mut sim, 4.0, 45.0);
    let (map, mut texels) =
        (grid([80.0, -64.0], [256, 256], [0.5, 0.5]), vec![m3ShaderTexel::default(); 1 << 16]);
    let mut draw =
        || seconds(|| ok(unsafe { m3Water_GetWakeMap(sim.world, water, &map, texels.as_mut_ptr()) }));
    println!(
        "\nOne boat's wake on a map of 256 by 256 half metres: {:.1} ms.",
        1e3 * median((0..21).map(|_| draw()).collect())
    );
    let water = sim.water(sea(&wind_sea(m3DefaultSeaDef(), 16)));
    println!(
        "Setting a seabed of 257 by 257 under 16 waves: {:.0} ms.",
        1e3 * seconds(|| sim.set_seabed(water, layout, &depths, &shelter))
    );
}
