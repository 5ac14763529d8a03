//! What a pass over a hull's triangles is given.

use glam::{DVec3, Vec3};

use super::{faces::Faces, tally::Tally};
use crate::{
    base::{lanes::Lanes, vector::V3},
    forces::{
        algebra::{M3, Sym3},
        sums::{Fluid, Plane},
    },
    hull::pack::{Block, Packed},
};

/// One pass over a hull in one layer of one water, in the body's axes. Planes are about the middle of the hull.
#[derive(Clone, Copy)]
pub struct Pass {
    pub scale: Vec3,
    /// From the centre of mass to the middle of the hull.
    pub middle: Vec3,
    pub radius: f32,
    /// The depth of fluid that moves with a face is `n' entrained n`.
    pub entrained: Sym3<f32>,
    pub velocity: Vec3,
    pub spin: Vec3,
    /// Sampled water takes only the normal from it.
    pub surface: Plane<f32>,
    /// Where the surface is for buoyancy, if the pose looks ahead.
    pub ahead: Option<Plane<f32>>,
    /// Two unit vectors in the surface, if its stiffness is wanted.
    pub level: Option<[Vec3; 2]>,
    pub water: Option<Fluid<f32>>,
    pub air: Option<Fluid<f32>>,
}

/// `Pass::entrained` for a hull at a scale.
pub fn entrained_tensor(hull: &Packed, scale: DVec3) -> Sym3<f32> {
    let Sym3 { diagonal, off } = hull.girth.entrained_tensor(scale).into();
    Sym3 { diagonal: diagonal.narrow().into(), off: off.narrow().into() }
}

/// A pass, with its planes in lanes.
pub struct View<'a, F> {
    pub pass: &'a Pass,
    pub scale: V3<F>,
    pub surface: Plane<F>,
    pub ahead: Plane<F>,
}

impl<'a, F: Lanes> View<'a, F> {
    #[inline(always)]
    pub fn new(zero: F, pass: &'a Pass) -> Self {
        let (surface, ahead) =
            (splat_plane(zero, pass.surface), splat_plane(zero, pass.ahead.unwrap_or(pass.surface)));
        Self { pass, scale: V3::splat(zero, pass.scale), surface, ahead }
    }

    /// Not scaled.
    #[inline(always)]
    pub fn corners(&self, block: &Block, at: usize) -> M3<F> {
        let ([a, b, c], like) = (&block.corners, self.scale.x);
        M3([V3::load(like, a, at), V3::load(like, b, at), V3::load(like, c, at)])
    }

    #[inline(always)]
    pub fn faces(&self, block: &Block, at: usize) -> Faces<F> {
        let (M3([a, b, c]), scale) = (self.corners(block, at), self.scale);
        let winding = scale.x.splat(if self.pass.scale.element_product() < 0.0 { -0.5 } else { 0.5 });
        Faces::new(winding, block, at, M3([a.scaled(scale), b.scaled(scale), c.scaled(scale)]))
    }

    /// Of the corners.
    #[inline(always)]
    pub fn depths(&self, block: &Block, at: usize, surface: Plane<F>) -> V3<F> {
        V3::all(surface.depth) - self.corners(block, at).apply_transposed(surface.normal.scaled(self.scale))
    }
}

#[inline(always)]
fn splat_plane<F: Lanes>(zero: F, plane: Plane<f32>) -> Plane<F> {
    Plane { normal: V3::splat(zero, plane.normal.into()), depth: zero.splat(plane.depth) }
}

#[inline(always)]
pub fn deepest<F: Lanes>(depths: V3<F>) -> F {
    depths.x.at_least(depths.y).at_least(depths.z)
}

#[inline(always)]
pub fn note_lowest<F: Lanes>(depth: F, at: usize, tally: &mut Tally) {
    depth.at_least(depth.load(&tally.lowest[at..])).store(&mut tally.lowest[at..]);
}
