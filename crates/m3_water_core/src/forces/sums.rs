//! What a pass over a hull takes and gives. All is in the body's axes, about its centre of mass.

use std::ops::{Add, Mul};

use super::algebra::{Six, Sym3, Sym6};
use crate::base::{lanes::Real, vector::V3};

/// A water's surface. A point `r` is at the depth `depth - normal . r`.
#[derive(Clone, Copy, Debug)]
pub struct Plane<F> {
    pub normal: V3<F>,
    pub depth: F,
}

impl<F: Real> Plane<F> {
    #[inline(always)]
    pub fn depth_at(&self, point: V3<F>) -> F {
        self.depth - self.normal.dot(point)
    }
}

/// One fluid's density times each of a body's coefficients.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fluid<F> {
    pub flow: V3<F>,
    /// Pressure drag is `drag u_n^2` on each square metre that meets the flow.
    pub drag: F,
    /// Skin drag is `skin |u_t| u_t` on each square metre.
    pub skin: F,
    /// See `wave_rate`.
    pub wave: F,
    /// Added mass is `added l` on each square metre, along its normal.
    pub added: F,
}

/// Wave damping on a square metre, for each m/s across itself: `wave sqrt(l) exp(-depth / 2l) (n . up)^2`.
/// The exponential is `(1 - x / 16)^16`, which is cheap and ends.
#[inline(always)]
pub fn wave_rate<F: Real>(wave_root: F, depth_over_l: F, upward: F) -> F {
    let mut fade = depth_over_l.times(-1.0 / 32.0).plus(1.0).held(0.0, 1.0);
    fade = fade * fade;
    fade = fade * fade;
    fade = fade * fade;
    // Cut off where further squares would be slow subnormal numbers.
    fade = fade.only(fade.gt(fade.splat(1e-6)));
    wave_root * (fade * fade) * (upward * upward)
}

/// The speed that makes waves: a face's speed across itself from heave and rotation, `bobbing`, but no more than its
/// whole speed through the water. So neither a towed hull nor a paddle that keeps pace with a current is braked.
#[inline(always)]
pub fn wave_speed<F: Real>(bobbing: F, through_water: F) -> F {
    let zero = bobbing.splat(0.0);
    bobbing.at_most(through_water.at_least(zero)).at_least(through_water.at_most(zero))
}

/// The part of a hull that is under a surface.
#[derive(Clone, Copy, Debug, Default)]
pub struct Displaced<F> {
    pub volume: F,
    /// The volume times its centre.
    pub moment: V3<F>,
    /// Of the hull's lowest point; negative above the water.
    pub depth: F,
    pub waterplane: Waterplane<F>,
}

/// The cut through a hull at the surface.
#[derive(Clone, Copy, Debug, Default)]
pub struct Waterplane<F> {
    pub area: F,
    pub center: V3<F>,
    /// The mean of `r r'` about the centre. What lies along the normal does not count.
    pub spread: Sym3<F>,
}

impl<F: Real> Displaced<F> {
    /// Archimedes, where `lift` is the force on each cubic metre.
    #[inline(always)]
    pub fn buoyancy(&self, lift: V3<F>) -> Six<F> {
        Six::new(lift * self.volume, self.moment.cross(lift))
    }

    /// How buoyancy of `weight` N/m3 falls as the body rises and heels:
    /// `K = weight sum dA j j'` with `j = (up, r x up)`, plus the righting of a centre of buoyancy that is high.
    #[inline(always)]
    pub fn stiffness(&self, up: V3<F>, weight: F) -> Sym6<F> {
        let Waterplane { area, center, spread } = self.waterplane;
        let righting = self.moment.dot(up).positive_part() * weight;
        let mut stiffness = Sym6::outer(Six::at(center, up), area * weight);
        stiffness.angular += spread.turned_by(up) * (area * weight);
        stiffness.angular += Sym3::about_axis(up, weight.splat(0.0), righting);
        stiffness
    }
}

/// The forces that depend on where a body is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statics<F, R = Sym6<F>> {
    pub buoyancy: Six<F>,
    pub stiffness: R,
    pub volume: F,
    /// The volume times its centre.
    pub moment: V3<F>,
    /// Of the water displaced.
    pub mass: F,
    /// Of the lowest point; negative above the water.
    pub depth: F,
}

/// The forces that depend on how a body moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Resistance<F, R = Sym6<F>> {
    pub drag: Six<F>,
    /// `-d drag / du`, or a little more.
    pub damping: R,
    pub added: R,
}

impl<F: Real> Resistance<F> {
    #[inline(always)]
    pub fn zero(zero: F) -> Self {
        Self { drag: Six::all(zero.nothing()), damping: Sym6::zero(zero), added: Sym6::zero(zero) }
    }

    /// The part of wave damping's matrix that involves heave. Wave damping acts along
    /// `J = (up (n . up), r x n)`, which leaves out level motion, so it is no brake on steady way.
    #[inline(always)]
    pub fn add_heave_damping(&mut self, up: V3<F>, heave: F, with_spin: V3<F>) {
        self.damping.linear += Sym3::outer(up, heave);
        for axis in 0..3 {
            self.damping.coupling.0[axis] += up * with_spin[axis];
        }
    }
}

/// A `Sym6` that is the same in all directions across an axis, and in which spin and velocity do not meet.
#[derive(Clone, Copy, Debug)]
pub struct Axial<F> {
    pub along: F,
    pub across: F,
    pub turning: F,
}

impl<F: Real> Axial<F> {
    #[inline(always)]
    pub fn zero(like: F) -> Self {
        Self { along: like.nothing(), across: like.nothing(), turning: like.nothing() }
    }

    /// What it does to the body from the end of `arm`.
    #[inline(always)]
    pub fn at(self, arm: V3<F>, axis: V3<F>) -> Sym6<F> {
        let mut matrix = Sym6::at(arm, Sym3::about_axis(axis, self.along, self.across));
        matrix.angular.diagonal += V3::all(self.turning);
        matrix
    }
}

impl<F: Real> Add for Axial<F> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            along: self.along + other.along,
            across: self.across + other.across,
            turning: self.turning + other.turning,
        }
    }
}

impl<F: Real> Mul<F> for Axial<F> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: F) -> Self {
        Self { along: self.along * factor, across: self.across * factor, turning: self.turning * factor }
    }
}
