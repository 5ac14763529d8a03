//! A water's wakes and their foam on a grid, for drawing.

use glam::{DVec2, Vec2};

use super::{Wakes, front::Front, ring::Ring};
use crate::{
    base::{
        error::Result,
        ids::m3WaterId,
        lane_math::smoothstep,
        lanes::{BLOCK, Lanes},
        memory,
        simd::{self, Kernel},
    },
    medium::{Medium, lattice::Lattice, m3GridLayout, m3ShaderTexel},
};

/// Foam of a radius of 1 m lasts so long, s, and wider foam longer, as the root of its radius.
const FOAM_LIFE: f32 = 9.0;
/// A wake begins to break at this slope, and is white at twice that.
const BREAKING_SLOPE: f32 = 0.25;

/// The height, the two falls and the foam. Each row has room for a vector past its end.
struct Planes {
    stride: usize,
    planes: [Vec<f32>; 4],
}

struct Draw<'a> {
    wakes: &'a Wakes,
    /// Among the water's waves.
    lattice: Lattice,
    gravity: f32,
    planes: &'a mut Planes,
}

impl Medium {
    /// A texel for each node of the layout, at the world's time.
    pub fn wake_map(
        &self,
        id: m3WaterId,
        layout: &m3GridLayout,
    ) -> Result<impl Iterator<Item = m3ShaderTexel>> {
        let water = self.waters.pool().get(id)?;
        layout.node_count()?;
        let (columns, gravity) = (layout.count_x as usize, self.gravity_strength() as f32);
        let mut planes = Planes { stride: columns + BLOCK, planes: Default::default() };
        if let Some(wakes) = water.rings().filter(|_| gravity > 1e-6) {
            let size = planes.stride * layout.count_z as usize;
            for plane in &mut planes.planes {
                memory::reserve(plane, size)?;
                plane.resize(size, 0.0);
            }
            let origin = water.place_of(layout.origin.into(), self.time);
            let lattice = Lattice { origin, ..Lattice::new(layout, &water.frame) };
            simd::run(Draw { wakes, lattice, gravity, planes: &mut planes });
        }
        let lattice = Lattice::new(layout, &water.frame);
        Ok((0..layout.count_z as usize)
            .flat_map(move |row| (0..columns).map(move |column| (row, column)))
            .map(move |(row, column)| {
                let at = |plane: usize| {
                    planes.planes[plane].get(row * planes.stride + column).copied().unwrap_or(0.0)
                };
                let share = if at(0) == 0.0 {
                    1.0
                } else {
                    water.share_of_wake(at(0), || lattice.place_of(row * columns + column))
                };
                let [height, x, z] = [0, 1, 2].map(|plane| at(plane) * share);
                let breaking = smoothstep((x * x + z * z).sqrt() / BREAKING_SLOPE - 1.0).max(1.0 - share);
                m3ShaderTexel {
                    x: height,
                    y: 0.0 - x,
                    z: 0.0 - z,
                    w: at(3).max(if height > 0.0 { breaking } else { 0.0 }),
                }
            }))
    }
}

impl Kernel for Draw<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(mut self, zero: F) {
        let Lattice { origin, counts, spacing, .. } = self.lattice;
        let half = DVec2::from(counts.map(f64::from)) * spacing / 2.0;
        let wakes = self.wakes;
        wakes.search(
            origin + half,
            half.abs().max_element(),
            wakes.now,
            #[inline(always)]
            |train| {
                let (corner, age) = train.origin.seen(origin, wakes.now);
                for (lane, ring) in train.rings().enumerate() {
                    let front = train.fronts(0.0, lane);
                    if front.radius > 0.0 {
                        self.add_waves(zero, &front, corner);
                        self.add_foam(&ring, corner, age);
                    }
                }
                false
            },
        );
    }
}

impl Draw<'_> {
    /// The nodes along an axis that are within `radius` of a place, which is from the first node.
    #[inline(always)]
    fn nodes_near(&self, axis: usize, place: f32, radius: f32) -> std::ops::Range<usize> {
        let (spacing, count) = (self.lattice.spacing[axis] as f32, self.lattice.counts[axis] as usize);
        let (middle, reach) = (place / spacing, radius / spacing.abs());
        ((middle - reach + 1.0) as usize).min(count)..((middle + reach + 1.0) as usize).min(count)
    }

    /// `corner` is the place of the first node in the ring's train. Waves that are too short for the grid fade out.
    #[inline(always)]
    fn add_waves<F: Lanes>(&mut self, zero: F, front: &Front<f32>, corner: Vec2) {
        let (spacing, radius) = (self.lattice.spacing.as_vec2(), front.radius);
        let (mut words, mut lanes) = ([zero; _], zero);
        for (word, value) in words.iter_mut().zip(front.words()) {
            *word = zero.splat(value);
        }
        lanes.floats_mut().iter_mut().zip(0_u8..).for_each(|(lane, index)| *lane = index.into());
        let (center, front, coarseness) =
            (Vec2::from(front.center) - corner, Front::from_words(words), spacing.abs().max_element());
        for row in self.nodes_near(1, center.y, radius) {
            let z = row as f32 * spacing.y;
            let chord = (radius * radius - (z - center.y) * (z - center.y)).max(0.0).sqrt();
            for column in self.nodes_near(0, center.x, chord).step_by(F::WIDTH) {
                let x = lanes.plus(column as f32).times(spacing.x).plus(corner.x);
                let at = row * self.planes.stride + column;
                front.wavelets(
                    [x, zero.splat(z + corner.y)],
                    [zero; 3],
                    self.gravity,
                    #[inline(always)]
                    |wave| {
                        let kept = wave.wavenumber.times(-coarseness).plus(3.0).held(0.0, 1.0);
                        let values = [wave.height, wave.fall[0], wave.fall[1]];
                        for (plane, value) in self.planes.planes.iter_mut().zip(values) {
                            (zero.load(&plane[at..]) + value * kept).store(&mut plane[at..]);
                        }
                    },
                );
            }
        }
    }

    /// Along the stretch that its source covered. It widens as it thins.
    #[inline(never)]
    fn add_foam(&mut self, ring: &Ring<f32>, corner: Vec2, age: f32) {
        let spent = (age - ring.start) / (FOAM_LIFE * ring.froth_radius.sqrt()).min(ring.life);
        if ring.froth == 0.0 || spent >= 1.0 {
            return;
        }
        let (amount, radius) =
            (ring.froth * (1.0 - spent) * (1.0 - spent), ring.froth_radius * (1.0 + 1.5 * spent));
        // It stands for the rings that will hand their part on to it.
        let interval = ring.interval * (2.0 * ring.rank).max(1.0);
        let whole = Vec2::from(ring.velocity) * interval;
        let start = Vec2::from(ring.place) - corner - 0.5 * whole;
        let stretch =
            whole * ((age - ring.start + ring.head_start) / interval.max(1e-6) + 0.5).clamp(0.0, 1.0);
        let (middle, reach) = (start + 0.5 * stretch, 0.5 * stretch.abs() + radius);
        for row in self.nodes_near(1, middle.y, reach.y) {
            for column in self.nodes_near(0, middle.x, reach.x) {
                let offset = Vec2::new(column as f32, row as f32) * self.lattice.spacing.as_vec2() - start;
                let along = (offset.dot(stretch) / stretch.length_squared().max(1e-12)).clamp(0.0, 1.0);
                let foam = &mut self.planes.planes[3][row * self.planes.stride + column];
                *foam = foam.max(amount * smoothstep(1.6 - 1.6 * offset.distance(stretch * along) / radius));
            }
        }
    }
}
