//! The surface model on any hull, with a triangle in each lane.

mod element;
mod faces;
mod gusts;
mod resolution;

use glam::Vec3;

use self::{
    faces::{CornerWater, Faces, SampledWater},
    gusts::Gusts,
    resolution::Resolution,
};
use super::{
    accumulator::{Accumulator, Pass},
    layer::Wetted,
};
use crate::{
    base::{
        math::{BLOCK, Lanes, Matrix3, Quad, Real, Sym3, V3, outlined, v3},
        simd::{self, Kernel},
    },
    forces::{loads::Resistance, terms::buoyancy::Pressure},
    hull::{
        facet::Facet,
        pack::Packed,
        refine::{PATCH_VERTICES, Refinement},
        split::{Shard, Splitter},
    },
    medium::{Column, LocalWater, Sampler, WaterRef},
};

/// A water that is known only at the corners.
#[derive(Clone, Copy)]
pub struct Sampling<'r> {
    pub water: &'r LocalWater<'r>,
    pub id: WaterRef,
    /// As `Layer::depth`.
    pub layer_depth: Option<f32>,
}

/// The water at the vertices of the last patch. A hull of one patch finds it here in its later layers and passes.
pub struct SampleCache {
    key: Option<WaterRef>,
    /// The depth, the head, and the velocity along x and y.
    quads: [[Quad; 1]; PATCH_VERTICES],
    /// The velocity along z, with room to read a quad from each.
    lasts: [f32; PATCH_VERTICES + 3],
}

impl SampleCache {
    /// Lends an empty one, which takes its room on the stack only for that long.
    #[inline(never)]
    pub fn lend<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        work(&mut Self { key: None, quads: [[[0.0; 4]]; _], lasts: [0.0; _] })
    }
}

/// Adds the drag to `sum`. The pressure is `Hydrostatic` unless the water is sampled.
pub fn sum(
    hull: &Packed,
    pass: &Pass<'_>,
    sampling: Option<Sampling<'_>>,
    samples: Option<&mut SampleCache>,
    sum: &mut Resistance<f32>,
) -> Wetted<f32> {
    let scale = Vec3::from(pass.shape.scale);
    let is_even = scale.x > 0.0 && scale == Vec3::splat(scale.x);
    let entrained =
        if is_even { hull.entrained * scale.x } else { hull.girth.entrained_tensor(scale.as_dvec3()) };
    let (apex, is_closed) = apex(pass);
    let job = Job { hull, pass, entrained, is_even, apex };
    match sampling {
        None if is_even && pass.walls.is_empty() => simd::run(Sum { job, source: Prepared, sum }),
        None => {
            let splitter = &mut Splitter::new(pass.walls, !is_closed && pass.water.is_some(), f32::INFINITY);
            simd::run(Sum { job, source: Split(splitter, None), sum })
        }
        Some(sampling) => sum_sampled(job, sampling, samples, sum),
    }
}

#[inline(never)]
fn sum_sampled(
    job: Job<'_>,
    sampling: Sampling<'_>,
    samples: Option<&mut SampleCache>,
    sum: &mut Resistance<f32>,
) -> Wetted<f32> {
    let pass = job.pass;
    let resolution = Resolution::new(job.hull, pass.shape, sampling.water);
    let mut sampler = Sampler::new(sampling.water, pass.axes);
    match resolution.stored.filter(|_| pass.walls.is_empty()) {
        Some(refinement) => {
            let mut sum_patches = |samples: &mut SampleCache| {
                let key = (refinement.patches.len() == 1).then_some(sampling.id);
                let is_known = std::mem::replace(&mut samples.key, key) == key && key.is_some();
                if !is_known {
                    sampler.prepare(&resolution.spacing);
                }
                let (sampler, layer_depth) = ((!is_known).then_some(&sampler), sampling.layer_depth);
                simd::run(Sum { job, source: Patches { refinement, sampler, samples, layer_depth }, sum })
            };
            match samples {
                Some(samples) => sum_patches(samples),
                None => SampleCache::lend(sum_patches),
            }
        }
        None => {
            sampler.prepare(&resolution.spacing);
            let splitter = &mut Splitter::new(pass.walls, true, resolution.longest_edge);
            simd::run(Sum { job, source: Split(splitter, Some((&sampler, sampling.layer_depth))), sum })
        }
    }
}

/// The point that the cones of the wet volume meet in. It lies in the surface, so that needs no lid. It says so if it
/// lies in every wall too, as it can at a side, a corner or a floor.
fn apex(pass: &Pass<'_>) -> (Vec3, bool) {
    let (surface, radius) = (pass.ahead.unwrap_or(pass.surface), 1.001 * pass.shape.radius);
    let up = Vec3::from(surface.normal);
    let on_surface = up * surface.depth.held(-radius, radius);
    let is_cut = surface.depth.abs() < radius;
    let (mut apex, mut fixed) =
        (if is_cut { on_surface } else { Vec3::ZERO }, arrayvec::ArrayVec::<Vec3, 3>::new());
    fixed.extend(is_cut.then_some(up));
    for wall in pass.walls {
        let free = fixed.iter().fold(wall.normal, |free, axis| free.reject_from_normalized(*axis));
        // The lid of any other wall would be part of the waterplane's shadow.
        let is_upright = !is_cut || wall.normal.dot(up).abs() < 0.05;
        if free.length_squared() < 0.25 || !is_upright {
            return (on_surface, false);
        }
        apex -= free * (wall.height_of(apex) / free.length_squared());
        fixed.push(free.normalize());
    }
    (apex, true)
}

#[derive(Clone, Copy)]
struct Job<'r> {
    hull: &'r Packed,
    pass: &'r Pass<'r>,
    /// At the body's scale.
    entrained: Sym3<f32>,
    /// Whether that is the same on every axis, and positive.
    is_even: bool,
    apex: Vec3,
}

impl Job<'_> {
    #[inline(never)]
    fn conclude(&self, sums: &Accumulator, sum: &mut Resistance<f32>) -> Wetted<f32> {
        let pass = self.pass;
        sums.add_resistance(pass, sum);
        let [volume, x, y, z] = sums.displaced.totals();
        let (mut displaced, pressure, flow);
        if let Some(sampled) = &sums.sampled {
            displaced = sums.displaced(pass, volume, v3(x, y, z));
            (pressure, flow) = (Pressure::Summed(sampled.pressure(pass.shape.middle)), sampled.mean_flow());
        } else {
            // A cone has a third of its height times its base, and its centre is the mean of its four corners.
            let moment = (V3::from(self.apex) * volume + v3(x, y, z)).times(1.0 / 12.0);
            displaced = sums.displaced(pass, volume / 3.0, moment);
            (pressure, flow) = (Pressure::Hydrostatic, pass.water.unwrap_or_default().flow);
        }
        if pass.ahead.unwrap_or(pass.surface).depth > 1.001 * pass.shape.radius && sums.sampled.is_none() {
            displaced.waterplane = Default::default();
        }
        // Water that is wholly inside the hull wets no face.
        if displaced.depth <= 0.0 && pass.ahead.is_none() && displaced.volume > 1e-5 * pass.shape.volume {
            displaced.depth = displaced.volume / pass.shape.area;
        }
        Wetted { displaced, pressure, pressure_moment: displaced.moment, flow }
    }

    /// A mirrored hull has its corners the other way round.
    #[inline(always)]
    fn scaled<F: Lanes>(&self, Matrix3([a, b, c]): Matrix3<F>) -> Matrix3<F> {
        let scale = self.pass.shape.scale;
        let lanes = V3::splat(a.x, scale.into());
        let (b, c) = if scale.x * scale.y * scale.z < 0.0 { (c, b) } else { (b, c) };
        Matrix3([a.scaled(lanes), b.scaled(lanes), c.scaled(lanes)])
    }

    /// For triangles that were not packed as they are.
    #[inline(always)]
    fn add<F: Lanes>(
        &self,
        at: usize,
        shard: &Shard<F>,
        water: &CornerWater<F>,
        wind: Option<V3<F>>,
        sums: &mut Accumulator,
    ) {
        outlined!(shard.skin, {
            let (Shard { corners, solid, skin }, is_coarse) = (*shard, self.hull.is_coarse);
            let facet = Facet::new(&corners, &self.entrained);
            Faces { at, corners, facet, solid, skin, is_coarse, wind }.add(self.pass, water, sums);
        });
    }
}

/// Where the triangles and their water come from.
trait Source {
    fn feed<F: Lanes>(self, zero: F, job: &Job<'_>, sums: &mut Accumulator);
}

struct Sum<'r, S> {
    job: Job<'r>,
    source: S,
    sum: &'r mut Resistance<f32>,
}

impl<S: Source> Kernel for Sum<'_, S> {
    type Output = Wetted<f32>;

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) -> Wetted<f32> {
        let Self { job, source, sum } = self;
        let mut sums = Accumulator::new();
        source.feed(zero, &job, &mut sums);
        job.conclude(&sums, sum)
    }
}

/// As they were packed, on a plane.
struct Prepared;

impl Source for Prepared {
    #[inline(always)]
    fn feed<F: Lanes>(self, zero: F, job: &Job<'_>, sums: &mut Accumulator) {
        debug_assert!(job.is_even);
        let scale = zero.splat(job.pass.shape.scale.x);
        let (squared, root, inverse) = (scale * scale, scale.sqrt(), scale.inverse());
        let gusts = &mut Gusts::new(job.pass, &job.hull.centers, job.hull.count);
        for (number, block) in job.hull.blocks.iter().enumerate() {
            let wind = Gusts::on_block(gusts, zero, number);
            for at in (0..BLOCK).step_by(F::WIDTH) {
                if number * BLOCK + at >= job.hull.count {
                    break;
                }
                let Matrix3([a, b, c]) = block.corners(zero, at);
                let Facet { normal, area, root_entrained, over_entrained } = block.facets(zero, at);
                let facet = Facet {
                    normal,
                    area: area * squared,
                    root_entrained: root_entrained * root,
                    over_entrained: over_entrained * inverse,
                };
                let corners = Matrix3([a * scale, b * scale, c * scale]);
                let faces = Faces {
                    wind,
                    at,
                    corners,
                    facet,
                    solid: block.solid(zero, at),
                    skin: zero.splat(1.0),
                    is_coarse: job.hull.is_coarse,
                };
                faces.add(job.pass, &CornerWater::on_plane(job.pass, &corners, job.apex), sums);
            }
        }
    }
}

/// Stretched, cut at walls or refined on the way. A sampler is asked at every corner.
struct Split<'r>(&'r mut Splitter<'r>, Option<(&'r Sampler<'r>, Option<f32>)>);

impl Source for Split<'_> {
    #[inline(always)]
    fn feed<F: Lanes>(self, zero: F, job: &Job<'_>, sums: &mut Accumulator) {
        let Self(splitter, sampling) = self;
        let gusts = &mut Gusts::new(job.pass, &job.hull.centers, job.hull.count);
        for (number, block) in job.hull.blocks.iter().enumerate() {
            let wind = Gusts::on_block(gusts, zero, number);
            for at in (0..BLOCK).step_by(F::WIDTH) {
                let Some(count) = job.hull.count.checked_sub(number * BLOCK + at + 1) else { break };
                let skin = zero.splat(1.0).only(zero.mask(u32::MAX >> (31 - count.min(31))));
                let whole = Shard {
                    corners: job.scaled(block.corners(zero, at)),
                    solid: block.solid(zero, at),
                    skin,
                };
                splitter.restart();
                while let Some(shard) = splitter.next(&whole) {
                    let water = match sampling {
                        None => CornerWater::on_plane(job.pass, &shard.corners, job.apex),
                        Some((sampler, layer_depth)) => {
                            let [a, b, c] = shard.corners.0;
                            let [a, b, c] = [sample(sampler, a), sample(sampler, b), sample(sampler, c)];
                            let flow = a.velocity + b.velocity + c.velocity;
                            let water = SampledWater {
                                heads: v3(a.head, b.head, c.head),
                                flow: flow.times(1.0 / 3.0),
                            };
                            CornerWater::sampled(v3(a.depth, b.depth, c.depth), water, layer_depth)
                        }
                    };
                    job.add(at, &shard, &water, wind, sums);
                }
            }
        }
    }
}

#[inline(always)]
fn sample<F: Lanes>(sampler: &Sampler<'_>, points: V3<F>) -> Column<F> {
    outlined!(points.x, sampler.sample(points, F::WIDTH))
}

/// Refined when the hull was built. Without a sampler, the samples are there already.
struct Patches<'r> {
    refinement: &'r Refinement,
    sampler: Option<&'r Sampler<'r>>,
    samples: &'r mut SampleCache,
    layer_depth: Option<f32>,
}

impl Source for Patches<'_> {
    #[inline(always)]
    fn feed<F: Lanes>(self, zero: F, job: &Job<'_>, sums: &mut Accumulator) {
        let Self { refinement, sampler, samples, layer_depth } = self;
        let scale = job.pass.shape.scale;
        let order = if scale.x * scale.y * scale.z < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
        let scale = V3::splat(zero, scale.into());
        for patch in &refinement.patches {
            if let Some(sampler) = sampler {
                for at in (0..patch.vertex_count).step_by(F::WIDTH) {
                    let [x, y, z, _] = zero.unzip(&patch.vertices[at..], 0);
                    let Column { depth, head, velocity } = sample(sampler, v3(x, y, z).scaled(scale));
                    F::zip([depth, head, velocity.x, velocity.y], &mut samples.quads[at..], 0);
                    velocity.z.store(&mut samples.lasts[at..]);
                }
            }
            let gusts = &mut Gusts::new(job.pass, &patch.centers, refinement.count);
            for (number, block) in patch.corners.iter().enumerate() {
                let wind = Gusts::on_block(gusts, zero, number);
                for at in (0..BLOCK).step_by(F::WIDTH) {
                    let mut corners = Matrix3([scale; 3]);
                    let (mut depths, mut heads, mut flow, mut solid) =
                        (scale, scale, V3::all(zero.nothing()), zero);
                    let places = [&block[order[0]], &block[order[1]], &block[order[2]]];
                    for corner in 0..3 {
                        let [x, y, z, is_solid] = gather(
                            zero,
                            patch.vertices.as_flattened().as_flattened(),
                            4,
                            &places[corner][at..],
                        );
                        (corners.0[corner], solid) = (v3(x, y, z).scaled(scale), is_solid);
                        let [depth, head, u, v] = gather(
                            zero,
                            samples.quads.as_flattened().as_flattened(),
                            4,
                            &places[corner][at..],
                        );
                        (depths[corner], heads[corner], flow.x, flow.y) =
                            (depth, head, flow.x + u, flow.y + v);
                    }
                    if F::any(depths.largest().is_positive()) {
                        for places in places {
                            flow.z += gather(zero, &samples.lasts, 1, &places[at..])[0];
                        }
                    }
                    let water = CornerWater::sampled(
                        depths,
                        SampledWater { heads, flow: flow.times(1.0 / 3.0) },
                        layer_depth,
                    );
                    job.add(at, &Shard { corners, solid, skin: zero.splat(1.0) }, &water, wind, sums);
                }
            }
        }
    }
}

/// Four floats for each lane, from its place times `stride` on.
#[inline(always)]
fn gather<F: Lanes>(like: F, floats: &[f32], stride: usize, places: &[u16]) -> [F; 4] {
    let (places, last) = (&places[..F::WIDTH], floats.len().checked_sub(4).expect("a patch has vertices"));
    let mut records = [&[0.0; 4]; BLOCK];
    for (record, &place) in records.iter_mut().zip(places) {
        *record = &floats[(usize::from(place) * stride).min(last)..][..4].as_chunks().0[0];
    }
    like.unzip(&records, 0)
}
