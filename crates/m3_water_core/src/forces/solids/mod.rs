//! Closed forms for hulls that are one primitive in flat water. Each lane is a body.

mod capsule;
mod cuboid;
mod cylinder;
mod gauss;
mod sphere;
mod tube;

pub use self::{capsule::Capsule, cuboid::Cuboid, cylinder::Cylinder, sphere::Sphere};
use super::{
    algebra::{Six, Sym3},
    sums::{Displaced, Fluid, Plane, Resistance},
};
use crate::base::{lanes::Real, vector::V3};

/// The sizes of a primitive, scaled, in the body's axes.
#[derive(Clone, Copy, Debug)]
pub struct Size<F> {
    /// From the centre of mass.
    pub center: V3<F>,
    /// Half the extents of a box, or half the axis of a capsule or a cylinder.
    pub half: V3<F>,
    /// Of any but a box.
    pub radius: F,
}

/// Which side of the surface a fluid is on.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Under,
    Over,
}

/// What a primitive is as a whole.
pub struct Whole<F> {
    pub volume: F,
    pub area: F,
    /// Of a sphere about its centre that holds it.
    pub radius: F,
    /// The mean of `r r'` about its centre.
    pub spread: Sym3<F>,
}

/// A primitive, cut by a surface.
pub trait Solid<F: Real> {
    fn whole(size: &Size<F>) -> Whole<F>;
    fn cut(size: &Size<F>, surface: Plane<F>) -> Self;
    fn displaced(&self) -> Displaced<F>;
    /// Adds what `fluid` does to the part on `side`. Only water, which is under, makes waves.
    fn resist(&self, side: Side, fluid: &Fluid<F>, motion: Six<F>, sum: &mut Resistance<F>);
}

/// A kind of solid, at any width.
pub trait Family {
    type Of<F: Real>: Solid<F>;
}

pub struct Cuboids;
impl Family for Cuboids {
    type Of<F: Real> = Cuboid<F>;
}

pub struct Spheres;
impl Family for Spheres {
    type Of<F: Real> = Sphere<F>;
}

pub struct Capsules;
impl Family for Capsules {
    type Of<F: Real> = Capsule<F>;
}

pub struct Cylinders;
impl Family for Cylinders {
    type Of<F: Real> = Cylinder<F>;
}
