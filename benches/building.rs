//! What it costs to edit a floating ship of blocks, over a step of 1,000 floating crates. Each time is a median.

#![allow(clippy::disallowed_methods)]

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::Instant;

use common::*;
use glam::DVec3;
use m3_water::*;

fn median_seconds(runs: usize, mut work: impl FnMut(usize)) -> f64 {
    let time = |run| {
        let start = Instant::now();
        work(run);
        start.elapsed().as_secs_f64()
    };
    let mut times: Vec<_> = (0..runs).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

fn harbour() -> Sim {
    Sim::pool(Way::World).with_substeps(4).with_air()
}

fn step_of_crates() -> f64 {
    let mut sim = harbour();
    for index in 0..1000 {
        sim.add(Spec::cube(400.0).at(f64::from(index % 32) * 3.0, 0.3, f64::from(index / 32) * 3.0));
    }
    median_seconds(200, |_| sim.step())
}

fn block(cell: [i32; 3]) -> m3HullPart {
    box_at(DVec3::from(cell.map(f64::from)), DVec3::ONE)
}

fn cells([length, height, beam]: [i32; 3]) -> impl Iterator<Item = [i32; 3]> {
    (0..length * height * beam).map(move |at| [at % length, at / (length * beam), at / length % beam])
}

/// Seconds to add or remove a block and step, and to edit a compartment and step.
fn edits(parts: impl Iterator<Item = m3HullPart>) -> [f64; 2] {
    let mut sim = harbour();
    let mut spec = Spec::of_shapes(parts.take(480).collect(), 400.0).at(0.0, -0.7, 0.0);
    sim.add(spec.clone());
    sim.run(1.0);
    let (world, body) = (sim.world, sim.bodies[0].id);
    let mut placed = Vec::new();
    // No state of the ship comes twice, so no hull is found in the cache.
    let placing = median_seconds(80, |run| {
        if run % 2 == 0 || placed.len() < 2 {
            placed.push(add_shape(world, body, &block([run as i32 / 2 % 20, 4, run as i32 / 40]), 400.0));
        } else {
            ok(unsafe { m3DestroyShape(world, placed.remove(0)) });
        }
        sim.step();
    });
    let dividing = median_seconds(80, |run| {
        let half_extents = narrow(2.0 + 0.01 * run as f32, 0.0, 0.0);
        spec.compartments =
            vec![m3Compartment { center: narrow(8.0, 0.0, 0.0), half_extents, ..Default::default() }];
        ok(unsafe { m3Body_SetFluidForces(world, body, &spec.forces_def()) });
        sim.step();
    });
    [placing, dividing]
}

/// One call for each block, and then a step.
fn building(count: i32) -> f64 {
    median_seconds(5, |_| {
        let mut sim = harbour();
        sim.add(Spec::of_shapes(vec![block([0, -1, 0])], 400.0));
        for cell in cells([40, count / 1000, 25]) {
            add_shape(sim.world, sim.bodies[0].id, &block(cell), 400.0);
        }
        sim.step();
    })
}

fn main() {
    let crates = step_of_crates();
    println!("A step of 1,000 floating crates takes {:.3} ms.\n", 1e3 * crates);
    let mut random = Random(1);
    let is_shell = |&[x, y, z]: &[i32; 3]| y == 0 || x % 27 == 0 || z % 9 == 0;
    let mast = |x: f32| {
        part(m3_capsulePart, |it| (it.position, it.radius, it.half_height) = (narrow(x, 4.0, 4.0), 0.15, 2.0))
    };
    let ships = [
        ("solid", edits(cells([20, 3, 8]).map(block))),
        ("open", edits(cells([28, 4, 10]).filter(is_shell).map(block))),
        (
            "ragged",
            edits(cells([24, 4, 8]).filter(|&[_, y, _]| y < 2 || random.between(0.0, 1.0) < 0.5).map(block)),
        ),
        (
            "with gaps",
            edits(
                cells([20, 3, 8])
                    .map(|cell| m3HullPart { half_extents: narrow(0.49, 0.49, 0.49), ..block(cell) }),
            ),
        ),
        (
            "with four masts",
            edits([4.0, 8.0, 12.0, 16.0].map(mast).into_iter().chain(cells([20, 3, 8]).map(block))),
        ),
    ];
    println!("{:24} {:>12} {:>14}", "480 blocks, over that", "a block", "a compartment");
    for (name, [placing, dividing]) in ships {
        println!("{name:24} {:12.2} {:14.2}", placing / crates, dividing / crates);
    }
    println!("\n{:24} {:>12} {:>14}", "blocks, one by one", "ms", "us a block");
    for count in [1000, 4000, 16_000] {
        let seconds = building(count);
        println!("{count:<24} {:12.2} {:14.2}", 1e3 * seconds, 1e6 * seconds / f64::from(count));
    }
}
