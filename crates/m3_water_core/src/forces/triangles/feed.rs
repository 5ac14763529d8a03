//! Hands a hull's triangles to the kernel: as packed, or cut at walls and refined for short waves on the way.

use glam::{DVec3, Vec3};

use super::{
    flat::SumFlat,
    pass::Pass,
    sampled::{Sampling, SumSampled},
    tally::Tally,
};
use crate::{
    base::{
        lanes::{BLOCK, Lanes},
        simd::{self, Kernel},
        vector::V3,
    },
    forces::{algebra::M3, walls},
    hull::pack::{Block, PATCH_POINTS, Packed, Patch, Triangle},
    medium::{LocalWater, Medium, Points, SAMPLE_COUNT, Samples, Wall},
};

/// Where a pass gets its water and wind when one of them is uneven.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub water: &'a LocalWater<'a>,
    /// Of the top of the layer.
    pub layer_depth: f32,
    /// The medium and the middle of the hull, if the wind must be sampled.
    pub wind: Option<(&'a Medium, DVec3)>,
    /// The body's axes in the world.
    pub axes: [Vec3; 3],
    /// The farthest that samples are apart.
    pub spacing: f32,
}

/// What is done to the triangles first, in the body's axes, about the middle of the scaled hull.
#[derive(Clone, Copy)]
pub struct Cutting<'a> {
    pub walls: &'a [Wall],
    /// Edges longer than this are halved.
    pub longest_edge: Option<f32>,
}

pub fn sum_hull(
    hull: &Packed,
    cutting: Cutting<'_>,
    pass: &Pass,
    field: Option<Field<'_>>,
    tally: &mut Tally,
) {
    if cutting.walls.is_empty() && cutting.longest_edge.is_none() {
        match field {
            None => simd::run(SumFlat { pass, blocks: &hull.blocks, facets: &hull.facets, tally }),
            Some(field) => hull.patches.iter().for_each(|patch| field.sum(pass, patch, &hull.blocks, tally)),
        }
        return;
    }
    let mut stream = Stream::new(Pass { scale: Vec3::ONE, ..*pass }, field, tally);
    let (mirrored, longest) =
        (pass.scale.element_product() < 0.0, cutting.longest_edge.unwrap_or(f32::INFINITY));
    for triangle in hull.triangles() {
        let [a, b, c] = triangle.corners.map(|corner| (corner * pass.scale).as_dvec3());
        let corners = if mirrored { [a, c, b] } else { [a, b, c] };
        walls::clip(corners, triangle.solid, cutting.walls, pass.radius.into(), &mut |corners, is_cap| {
            let piece =
                Triangle { corners: corners.map(|corner| corner.as_vec3()), skin: !is_cap, ..triangle };
            stream.refine(piece, longest * longest);
        });
    }
    stream.flush();
}

impl Field<'_> {
    fn sum(&self, pass: &Pass, patch: &Patch, blocks: &[Block], tally: &mut Tally) {
        let points = place(&patch.points, patch.point_count, self.axes, pass.scale);
        let mut water = Samples::default();
        self.water.sample(&points, patch.point_count, self.spacing, &mut water);
        let wind = self.wind.filter(|_| pass.air.is_some()).map(|(medium, middle)| {
            let mut wind = [[0.0; SAMPLE_COUNT]; 3];
            medium.sample_wind(middle, &points, patch.point_count, &mut wind);
            wind
        });
        let sampling =
            Sampling { water: &water, wind: wind.as_ref(), layer_depth: self.layer_depth, axes: self.axes };
        simd::run(SumSampled { pass, blocks: &blocks[patch.blocks.clone()], sampling, tally });
    }
}

/// Scales the first `count` points, and turns them to the world's axes.
pub fn place(points: &Points, count: usize, axes: [Vec3; 3], scale: Vec3) -> Points {
    struct Place<'a>(&'a Points, usize, [Vec3; 3], &'a mut Points);
    impl Kernel for Place<'_> {
        type Output = ();

        #[inline(always)]
        fn run<F: Lanes>(self, zero: F) {
            let Self(points, count, [x, y, z], placed) = self;
            let axes = M3([V3::splat(zero, x), V3::splat(zero, y), V3::splat(zero, z)]);
            for at in (0..count).step_by(F::WIDTH) {
                axes.apply(V3::load(zero, points, at)).store(placed, at);
            }
        }
    }
    let mut placed = [[0.0; SAMPLE_COUNT]; 3];
    simd::run(Place(points, count, [axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z], &mut placed));
    placed
}

const STREAM_BLOCKS: usize = 6;

/// Packs triangles as they come, and sums them a patch at a time.
struct Stream<'a> {
    pass: Pass,
    field: Option<Field<'a>>,
    tally: &'a mut Tally,
    patch: Patch,
    blocks: [Block; STREAM_BLOCKS],
    count: usize,
    /// The last point seen with each hash. A miss only samples a point twice.
    recent: [u8; 256],
}

impl<'a> Stream<'a> {
    fn new(pass: Pass, field: Option<Field<'a>>, tally: &'a mut Tally) -> Self {
        Self {
            pass,
            field,
            tally,
            patch: Patch::new(0),
            blocks: Default::default(),
            count: 0,
            recent: [0; 256],
        }
    }

    /// An edge is halved whichever triangle it is met from, so no cracks open.
    fn refine(&mut self, triangle: Triangle, longest_squared: f32) {
        let corners = triangle.corners;
        let lengths = Vec3::from_array([0, 1, 2].map(|i| corners[i].distance_squared(corners[(i + 1) % 3])));
        if lengths.max_element() > longest_squared {
            let [a, b, c] = [0, 1, 2].map(|i| corners[(lengths.max_position() + i) % 3]);
            let middle = (a + b) / 2.0;
            self.refine(Triangle { corners: [a, middle, c], ..triangle }, longest_squared);
            self.refine(Triangle { corners: [middle, b, c], ..triangle }, longest_squared);
        } else {
            self.push(&triangle);
        }
    }

    fn push(&mut self, triangle: &Triangle) {
        if self.count == STREAM_BLOCKS * BLOCK || self.patch.point_count + 3 > PATCH_POINTS {
            self.flush();
        }
        let points =
            if self.field.is_some() { triangle.corners.map(|corner| self.place_of(corner)) } else { [0; 3] };
        self.blocks[self.count / BLOCK].set(self.count % BLOCK, triangle, points);
        self.count += 1;
    }

    fn place_of(&mut self, point: Vec3) -> u8 {
        let mix = |hash: u32, value: &f32| (hash.rotate_left(13) ^ value.to_bits()).wrapping_mul(0x9E37_79B1);
        let seen = &mut self.recent[(point.to_array().iter().fold(0, mix) >> 24) as usize];
        if usize::from(*seen) >= self.patch.point_count || self.patch.point((*seen).into()) != point {
            *seen = self.patch.push(point);
        }
        *seen
    }

    fn flush(&mut self) {
        if self.count == 0 {
            return;
        }
        let used = self.count.div_ceil(BLOCK);
        self.blocks[used - 1].pad(self.count - (used - 1) * BLOCK);
        self.patch.blocks = 0..used;
        match self.field {
            None => simd::run(SumFlat {
                pass: &self.pass,
                blocks: &self.blocks[..used],
                facets: &[],
                tally: self.tally,
            }),
            Some(field) => field.sum(&self.pass, &self.patch, &self.blocks, self.tally),
        }
        (self.count, self.patch.point_count) = (0, 0);
    }
}
