//! What the vessel model costs over the surface model, on one boat of about 512 triangles. Each time is the least of
//! several runs.

#![allow(clippy::disallowed_methods, dead_code)]

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/vessels/hulls.rs"]
mod hulls;
#[path = "../tests/defaults/scenery.rs"]
mod scenery;
#[path = "../tests/medium/support.rs"]
mod support;

use std::time::Instant;

use hulls::*;

const BOATS: usize = 64;
const MODELS: [m3FluidModel; 2] = [m3_surfaceModel, m3_vesselModel];

fn boat(model: m3FluidModel) -> Spec {
    let mut spec =
        fitted(spheroid(10.0, 3.0), dvec3(-4.7, -0.8, 0.0), 8000.0, 0.3).with(|it| it.model = model);
    spec.parts = vec![lofted(&(0..=16).map(station).collect::<Vec<_>>())];
    level(spec, -0.2)
}

/// Fifteen points round a section of a launch.
fn station(at: i32) -> Vec<DVec3> {
    let x = f64::from(at) / 8.0 - 1.0;
    let half = 1.5 * if x > 0.0 { (1.0 - x * x).max(0.01) } else { 1.0 - 0.3 * x * x };
    let keel = 0.8 * (1.0 - 0.6 * x * x);
    let bilge = (-6..=6).map(|at| (f64::from(at) * std::f64::consts::PI / 12.0).sin_cos());
    let bilge = bilge.map(|(sin, cos)| dvec3(5.0 * x, -keel * cos, half * sin));
    bilge.chain([half, -half].map(|z| dvec3(5.0 * x, 0.9, z))).collect()
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// For each boat, as they sail under power and helm.
fn steps(water: m3WaterDef) -> [f64; 2] {
    let mut fleets = MODELS.map(|model| {
        let mut sim = Sim::new(Way::Host).with_air();
        sim.water(water);
        let spec = boat(model);
        for index in 0..BOATS {
            sim.add(spec.clone().at(0.0, 0.0, 31.0 * index as f64));
            sim.set_controls(index, &[1.0, 0.2]);
        }
        sim.run(10.0);
        sim
    });
    let mut least = [f64::MAX; 2];
    for _ in 0..300 {
        for (sim, least) in fleets.iter_mut().zip(&mut least) {
            let states: Vec<_> = (0..BOATS).map(|index| sim.state(index)).collect();
            let mut memories: Vec<_> = sim.bodies.iter().map(|body| body.memory).collect();
            let mut reports = [m3FluidReport::default(); BOATS];
            let time = seconds(|| {
                ok(unsafe {
                    m3World_ComputeFluidForces(
                        sim.world,
                        states.as_ptr(),
                        memories.as_mut_ptr(),
                        BOATS as i32,
                        sim.dt,
                        reports.as_mut_ptr(),
                    )
                });
            });
            *least = least.min(time / BOATS as f64);
            sim.step();
        }
    }
    least
}

fn main() {
    let waves: Vec<_> = (0..16)
        .map(|at| {
            wave(0.7 * f64::from(at), 0.15 / (1.0 + 0.3 * at as f32), 60.0 / (1.0 + 0.4 * at as f32), 0.6)
        })
        .collect();
    println!("{:12} {:>12} {:>12} {:>8}", "us a boat", "surface", "vessel", "ratio");
    let rows = [("flat water", m3DefaultWaterDef()), ("16 waves", sea(&waves))].map(|(name, water)| {
        let [surface, vessel] = steps(water);
        println!("{name:12} {:12.2} {:12.2} {:8.2}", 1e6 * surface, 1e6 * vessel, vessel / surface);
        vessel
    });
    let [plain, solved] = MODELS.map(|model| {
        let spec = boat(model);
        (0..5)
            .map(|_| seconds(|| _ = spec.create_floater(Sim::new(Way::Host).world)))
            .fold(f64::MAX, f64::min)
    });
    println!(
        "\nIts solve adds {:.0} ms to {:.1}, the time of {:.0} of its steps in flat water.",
        1e3 * (solved - plain),
        1e3 * plain,
        (solved - plain) / rows[0]
    );
}
