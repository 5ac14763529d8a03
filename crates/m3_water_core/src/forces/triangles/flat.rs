//! The pass over a hull in flat water and an even wind.

use glam::Vec3;

use super::{
    elements::{CHUNK, Element, PerBlock, resist},
    faces::Cones,
    pass::{Pass, View, deepest, note_lowest},
    tally::Tally,
    wet_part::WetPart,
};
use crate::{
    base::{
        lanes::{BLOCK, Lanes},
        simd::Kernel,
        vector::V3,
    },
    hull::pack::{Block, Facets},
};

pub struct SumFlat<'a> {
    pub pass: &'a Pass,
    pub blocks: &'a [Block],
    /// Empty, or one for each block.
    pub facets: &'a [Facets],
    pub tally: &'a mut Tally,
}

impl Kernel for SumFlat<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        let Self { pass, blocks, facets, tally } = self;
        let (view, mut elements, mut depths) = (&View::new(zero, pass), PerBlock::new(), PerBlock::new());
        let fits_facets =
            pass.scale.x > 0.0 && pass.scale == Vec3::splat(pass.scale.x) && pass.ahead.is_none();
        let mut facets = if fits_facets { facets } else { &[] }.chunks(CHUNK);
        for blocks in blocks.chunks(CHUNK) {
            let facets = facets.next().unwrap_or_default();
            for at in (0..BLOCK).step_by(F::WIDTH) {
                let wet = find_wet(view, blocks, at, &mut depths, tally);
                let column = Column { view, blocks, facets, at, depths: &depths };
                for (is_water, fluid) in [(true, &pass.water), (false, &pass.air)] {
                    elements.clear();
                    match (is_water, facets.is_empty()) {
                        (true, true) => column.list_wet(wet, &mut elements, tally),
                        (true, false) => column.list_wet_facets(wet, &mut elements, tally),
                        _ if fluid.is_some() => column.list_dry(&mut elements),
                        _ => {}
                    }
                    if let Some(fluid) = fluid {
                        resist(pass, fluid, &mut elements, &[], at, tally);
                    }
                }
            }
        }
    }
}

/// Lists the depths of the corners. A branch on each would be guessed wrong too often, so it returns the wet blocks.
#[inline(always)]
fn find_wet<F: Lanes>(
    view: &View<'_, F>,
    blocks: &[Block],
    at: usize,
    depths: &mut PerBlock<V3<F>>,
    tally: &mut Tally,
) -> Chosen {
    let (mut wet, mut lowest) = (0, view.scale.x.splat(f32::MIN));
    depths.clear();
    for (index, block) in blocks.iter().enumerate() {
        let own = view.depths(block, at, view.surface);
        lowest = deepest(own).at_least(lowest);
        wet |= u32::from(F::any(deepest(own).is_positive())) << index;
        depths.push(own);
    }
    if view.pass.ahead.is_some() {
        for (index, block) in blocks.iter().enumerate() {
            wet |= u32::from(F::any(deepest(view.depths(block, at, view.ahead)).is_positive())) << index;
        }
    }
    note_lowest(lowest, at, tally);
    Chosen(wet)
}

/// The places of its set bits.
#[derive(Clone, Copy)]
struct Chosen(u32);

impl Iterator for Chosen {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        place
    }
}

/// The lanes from `at` on of a chunk of blocks.
struct Column<'a, F> {
    view: &'a View<'a, F>,
    blocks: &'a [Block],
    facets: &'a [Facets],
    at: usize,
    depths: &'a [V3<F>],
}

impl<F: Lanes> Column<'_, F> {
    /// How far along its normal the surface is from the middle of the hull, if it cuts the hull.
    #[inline(always)]
    fn apex_height(&self) -> F {
        self.view.ahead.depth.held(-self.view.pass.radius, self.view.pass.radius)
    }

    /// It also sums what they displace.
    #[inline(always)]
    fn list_wet(&self, wet: Chosen, elements: &mut PerBlock<Element<F>>, tally: &mut Tally) {
        let Self { view: view @ View { pass, ahead, .. }, at, .. } = *self;
        let (apex, mut cones) = (ahead.normal * self.apex_height(), Cones::new(ahead.depth.splat(0.0)));
        for index in wet {
            let (block, depths) = (&self.blocks[index], self.depths[index]);
            let (mut part, faces) = (WetPart::new(depths), view.faces(block, at));
            elements.push(faces.element(pass, &part, depths));
            if pass.ahead.is_some() {
                part = WetPart::new(view.depths(block, at, *ahead));
            }
            faces.add_cones(&part, apex, &mut cones);
            faces.add_waterplane(pass, &part, ahead.normal, tally);
        }
        cones.add_to(apex.x.splat(1.0), apex, at, tally);
    }

    /// The same, from what was worked out when the hull was packed.
    #[inline(always)]
    fn list_wet_facets(&self, wet: Chosen, elements: &mut PerBlock<Element<F>>, tally: &mut Tally) {
        let Self { view: view @ View { pass, surface, scale: V3 { x: scale, .. }, .. }, at, .. } = *self;
        let (scale, middle, up) = (*scale, V3::splat(*scale, pass.middle), surface.normal);
        let (squared, over_scale, mut cones) = (scale * scale, scale.inverse(), Cones::new(scale.splat(0.0)));
        let (rooted, apex_height) = (squared * scale.sqrt(), self.apex_height() * over_scale);
        // The divisions have a loop of their own, in which one turn's overlap the next turn's.
        let mut parts = PerBlock::new();
        for index in wet {
            let part = WetPart::new(self.depths[index]);
            parts.push((part.share(), part.tripled_weights(), part.over_weights()));
        }
        for (index, &(share, weights, over_weights)) in wet.zip(&parts) {
            let (block, facets, depths) = (&self.blocks[index], &self.facets[index], self.depths[index]);
            let (corners, normal) = (view.corners(block, at), V3::load(scale, &facets.normals, at));
            let (area, upward) = (scale.load(&facets.areas[at..]), normal.dot(up));
            let height = scale.load(&facets.heights[at..]) - upward * apex_height;
            cones.add(&corners, share, weights, height * area * scale.load(&block.solid[at..]));
            elements.push(Element {
                normal,
                area: area * squared * share,
                arm: corners.apply(weights) * (over_weights * scale) + middle,
                upward,
                waves: scale.load(&facets.rooted_areas[at..]) * rooted * share,
                depth: depths.dot(weights)
                    * over_weights
                    * (scale.load(&facets.over_entrained[at..]) * over_scale),
            });
        }
        cones.add_to(scale, up * self.apex_height(), at, tally);
        if pass.level.is_some() {
            for index in wet {
                view.faces(&self.blocks[index], at).add_waterplane(
                    pass,
                    &WetPart::new(self.depths[index]),
                    up,
                    tally,
                );
            }
        }
    }

    #[inline(always)]
    fn list_dry(&self, elements: &mut PerBlock<Element<F>>) {
        for (block, &depths) in self.blocks.iter().zip(self.depths) {
            if F::any(!depths.x.at_most(depths.y).at_most(depths.z).is_positive()) {
                let part = WetPart::new(depths).dry_part();
                elements.push(self.view.faces(block, self.at).element(self.view.pass, &part, depths));
            }
        }
    }
}
