//! The resistance of the waves that a slender ship makes (Michell 1898), with each source at its true
//! distance `y` from the middle, so that a beamy hull's sides and a catamaran's hulls interfere (Hogner 1932):
//!
//! ```text
//! R = 4 rho g k / pi  integral from 0 of |I|^2 cosh^2 u du,   k = g / U^2
//! I = 1/2 integral nx exp(k z cosh^2 u) exp(i k x cosh u) cos(k y cosh u sinh u) dA
//! ```
//!
//! Blunt faces are left out: a bow of them has pressure drag, and the flow does not close behind a transom.

use std::f64::consts::{PI, TAU};

use glam::{DVec2, DVec3, UVec3};

use super::{dice::Grid, form::BLUNT};
use crate::{
    base::math::{sin_cos_turns, smoothstep},
    hull::tree::Bounds,
};

/// The table has this many, evenly in the logarithm over this range.
pub const FROUDE_NUMBERS: usize = 32;
pub const FROUDE_RANGE: [f32; 2] = [0.1, 1.6];

const COLUMNS: usize = 48;
const LAYERS: usize = 8;
const ANGLES: u32 = 80;
/// Viscosity smooths the humps and hollows by about this much in the logarithm of the speed.
const SMOOTHING: f64 = 0.08;

struct Sources {
    strengths: [[f64; COLUMNS]; LAYERS],
    /// The mean distance of a column's from the middle.
    offsets: [f64; COLUMNS],
}

/// Over `rho g`. The Froude numbers are on `length`.
pub fn resistance(wet: &[[DVec3; 3]], level: f64, length: f64, waterplane: f64) -> [f64; FROUDE_NUMBERS] {
    let grid = Grid::new(
        Bounds::of(wet.as_flattened().iter().copied()),
        UVec3::new(COLUMNS as u32, LAYERS as u32, 1),
    );
    let mut sources = Sources { strengths: [[0.0; COLUMNS]; LAYERS], offsets: [0.0; COLUMNS] };
    let mut weights = [1e-30; COLUMNS];
    for patch in grid.dice(wet) {
        let parting = 1.0 - smoothstep((patch.normal.x.abs() - BLUNT[0]) / (BLUNT[1] - BLUNT[0]));
        let strength = 0.5 * patch.normal.x * patch.area * parting;
        let column = patch.cell.x as usize;
        sources.strengths[patch.cell.y as usize][column] += strength;
        weights[column] += strength.abs();
        sources.offsets[column] +=
            (patch.center.z.abs() - sources.offsets[column]) * strength.abs() / weights[column];
    }
    let [least, most] = FROUDE_RANGE.map(|froude| libm::log(froude.into()));
    let step = (most - least) / (FROUDE_NUMBERS - 1) as f64;
    // At half steps, each over the square of its Froude number.
    let fine: Vec<_> = (-4..2 * FROUDE_NUMBERS as i32 + 3)
        .map(|half_steps| least + f64::from(half_steps) * step / 2.0)
        .map(|place| {
            let squared = libm::exp(2.0 * place);
            (place, integral(&sources, &grid, level, 1.0 / (squared * length)) / squared)
        })
        .collect();
    std::array::from_fn(|index| {
        let middle = least + index as f64 * step;
        let weight =
            |place: f64| libm::exp(-0.5 * (place - middle) * (place - middle) / (SMOOTHING * SMOOTHING));
        let sums: DVec2 = fine.iter().map(|&(place, value)| DVec2::new(value, 1.0) * weight(place)).sum();
        let froude = libm::exp(middle);
        sums.x / sums.y
            * froude
            * froude
            * shallowness(grid.size * grid.counts.as_dvec3(), waterplane, froude)
    })
}

/// Under the hump, the theory gives too much to a hull that is broad for its draft. This is fitted to be 1 for Wigley's
/// hull, and to give a launch of five drafts' beam the resistance of Holtrop and Mennen's regression (1982).
fn shallowness(size: DVec3, waterplane: f64, froude: f64) -> f64 {
    let mean_beam = waterplane / size.x;
    libm::pow((1.15 * size.y / mean_beam).clamp(0.2, 1.0), 0.7 * smoothstep((0.54 - froude) / 0.16))
}

fn integral(sources: &Sources, grid: &Grid, level: f64, k: f64) -> f64 {
    // Shorter waves than this do not reach the top layer, or fit in a column.
    let shortest = (8.0 / (k * grid.size.y)).sqrt().min(4.0 / (k * grid.size.x));
    let step = libm::acosh(shortest.max(1.5)) / f64::from(ANGLES);
    let wave = |angle: u32| {
        let secant = libm::cosh((f64::from(angle) + 0.5) * step);
        let fall = k * secant * secant;
        let mut columns = [0.0; COLUMNS];
        let ratio = libm::exp(-fall * grid.size.y);
        let top = grid.lower.y + grid.size.y * LAYERS as f64;
        let mut weight = libm::exp(fall * (top - level).min(0.0)) * -libm::expm1(-fall * grid.size.y)
            / (fall * grid.size.y);
        for layer in sources.strengths.iter().rev() {
            columns.iter_mut().zip(layer).for_each(|(sum, source)| *sum += source * weight);
            weight *= ratio;
        }
        let turns = k * secant * (secant * secant - 1.0).sqrt() / TAU;
        for (column, offset) in columns.iter_mut().zip(sources.offsets) {
            *column *= f64::from(sin_cos_turns((turns * offset) as f32).1);
        }
        let phase = k * secant * grid.size.x;
        let turn = DVec2::new(libm::cos(phase), libm::sin(phase));
        let sum = columns.iter().fold(DVec2::ZERO, |sum, &column| sum.rotate(turn) + DVec2::X * column);
        // The sources are spread evenly over their columns.
        let spread = libm::sin(phase / 2.0) / (phase / 2.0);
        sum.length_squared() * spread * spread * secant * secant * step
    };
    4.0 * k / PI * (0..ANGLES).map(wave).sum::<f64>()
}
