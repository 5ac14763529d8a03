//! The pass over a hull in water or wind that is known only at its corners.

use glam::Vec3;

use super::{
    elements::{CHUNK, Element, PerBlock, resist},
    pass::{Pass, View, deepest, note_lowest},
    tally::Tally,
    wet_part::WetPart,
};
use crate::{
    base::{
        lanes::{BLOCK, Lanes, Row},
        simd::Kernel,
        vector::{V3, v3},
    },
    forces::{algebra::M3, sums::Plane},
    hull::pack::Block,
    medium::{Points, Samples},
};

/// The water and wind at a patch's points, in the world's axes.
pub struct Sampling<'a> {
    pub water: &'a Samples,
    pub wind: Option<&'a Points>,
    /// Of the top of the layer.
    pub layer_depth: f32,
    pub axes: [Vec3; 3],
}

pub struct SumSampled<'a> {
    pub pass: &'a Pass,
    pub blocks: &'a [Block],
    pub sampling: Sampling<'a>,
    pub tally: &'a mut Tally,
}

/// The parts of a chunk that are in one fluid, and its velocity at each.
type Listed<F> = (PerBlock<Element<F>>, PerBlock<V3<F>>);

impl Kernel for SumSampled<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        let Self { pass, blocks, sampling, tally } = self;
        let (view, mut listed) = (View::new(zero, pass), <[Listed<F>; 2]>::default());
        for chunk in blocks.chunks(CHUNK) {
            for at in (0..BLOCK).step_by(F::WIDTH) {
                for block in chunk {
                    sampling.add(&view, block, at, &mut listed, tally);
                }
                for (fluid, (elements, flows)) in [&pass.water, &pass.air].into_iter().zip(&mut listed) {
                    if let Some(fluid) = fluid {
                        resist(pass, fluid, elements, flows, at, tally);
                    }
                    elements.clear();
                    flows.clear();
                }
            }
        }
    }
}

impl Sampling<'_> {
    /// Sums the pressure on some triangles, and lists their parts in the water and in the air.
    #[inline(always)]
    fn add<F: Lanes>(
        &self,
        view: &View<'_, F>,
        block: &Block,
        at: usize,
        [in_water, in_air]: &mut [Listed<F>; 2],
        tally: &mut Tally,
    ) {
        let (&View { pass, surface, ahead, .. }, zero) = (view, view.scale.x.splat(0.0));
        let axes =
            M3([V3::splat(zero, self.axes[0]), V3::splat(zero, self.axes[1]), V3::splat(zero, self.axes[2])]);
        // A layer's top is a surface of equal pressure, so the waves move it less the deeper it is.
        let (water, top) = (self.water, V3::all(zero.splat(self.layer_depth)));
        let depths =
            at_corners(zero, if self.layer_depth > 0.0 { &water.head } else { &water.depth }, block, at)
                - top;
        let shift = Plane { normal: ahead.normal - surface.normal, depth: ahead.depth - surface.depth };
        let sinking = view.depths(block, at, shift);
        note_lowest(deepest(depths), at, tally);
        let is_wet = F::any(deepest(depths).at_least(deepest(depths + sinking)).is_positive());
        if !is_wet && pass.air.is_none() {
            return;
        }
        let (faces, wet) = (view.faces(block, at), WetPart::new(depths));
        if is_wet {
            let displacing = if pass.ahead.is_some() { WetPart::new(depths + sinking) } else { wet };
            let flow = axes.apply_transposed(at_middle(zero, &water.velocity, block, at));
            let uneven = tally.uneven.get_or_insert_default();
            faces.add_pressure(&displacing, at_corners(zero, &water.head, block, at) - top + sinking, uneven);
            faces.add_flow(&wet, flow, uneven);
            faces.add_columns(&displacing, depths + sinking, ahead.normal, tally);
            faces.add_waterplane(pass, &displacing, ahead.normal, tally);
            in_water.0.push(faces.element(pass, &wet, depths));
            in_water.1.push(flow);
        }
        if let Some(air) = pass.air
            && F::any(wet.dry_part().share().is_positive())
        {
            let wind = match self.wind {
                Some(winds) => axes.apply_transposed(at_middle(zero, winds, block, at)),
                None => V3::splat(zero, air.flow.into()),
            };
            in_air.0.push(faces.element(pass, &wet.dry_part(), depths));
            in_air.1.push(wind);
        }
    }
}

#[inline(always)]
fn at_corners<F: Lanes, const N: usize>(like: F, values: &[f32; N], block: &Block, at: usize) -> V3<F> {
    let mut rows = [Row::default(); 3];
    for (row, points) in rows.iter_mut().zip(&block.points) {
        for (value, &point) in row.iter_mut().zip(&points[at..][..F::WIDTH]) {
            *value = values[usize::from(point) % N];
        }
    }
    V3::load(like, &rows, 0)
}

#[inline(always)]
fn at_middle<F: Lanes, const N: usize>(
    like: F,
    [x, y, z]: &[[f32; N]; 3],
    block: &Block,
    at: usize,
) -> V3<F> {
    let (x, y) = (at_corners(like, x, block, at), at_corners(like, y, block, at));
    v3(x.sum(), y.sum(), at_corners(like, z, block, at).sum()).times(1.0 / 3.0)
}
