//! Three-vectors over any `Real`.

use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Neg, Sub, SubAssign};

use glam::{DVec3, Vec3};

use super::{
    lanes::{Lanes, Real},
    lanewise::lanewise,
};

lanewise!(V3 { x, y, z });

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct V3<F> {
    pub x: F,
    pub y: F,
    pub z: F,
}

#[inline(always)]
pub fn v3<F>(x: F, y: F, z: F) -> V3<F> {
    V3 { x, y, z }
}

impl<F: Real> V3<F> {
    #[inline(always)]
    pub fn all(value: F) -> Self {
        v3(value, value, value)
    }
    /// `value` in every lane of `like`'s kind.
    #[inline(always)]
    pub fn splat(like: F, value: Vec3) -> Self {
        v3(like.splat(value.x), like.splat(value.y), like.splat(value.z))
    }
    #[inline(always)]
    pub fn dot(self, other: Self) -> F {
        self.x * other.x + self.y * other.y + self.z * other.z
    }
    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        v3(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }
    /// Less what lies along a unit vector.
    #[inline(always)]
    pub fn across(self, axis: Self) -> Self {
        self - axis * self.dot(axis)
    }

    #[inline(always)]
    pub fn length(self) -> F {
        self.dot(self).sqrt()
    }
    #[inline(always)]
    pub fn sum(self) -> F {
        self.x + self.y + self.z
    }
    #[inline(always)]
    pub fn largest(self) -> F {
        self.x.at_least(self.y).at_least(self.z)
    }

    #[inline(always)]
    pub fn least(self) -> F {
        self.x.at_most(self.y).at_most(self.z)
    }

    /// Of length 1, or else zero.
    #[inline(always)]
    pub fn unit(self) -> Self {
        self * self.length().safe_inverse()
    }

    /// The product of each pair of components.
    #[inline(always)]
    pub fn scaled(self, other: Self) -> Self {
        v3(self.x * other.x, self.y * other.y, self.z * other.z)
    }
    #[inline(always)]
    pub fn times(self, factor: f32) -> Self {
        self * self.x.splat(factor)
    }
    #[inline(always)]
    pub fn abs(self) -> Self {
        v3(self.x.abs(), self.y.abs(), self.z.abs())
    }
    #[inline(always)]
    pub fn select(mask: F::Mask, yes: Self, no: Self) -> Self {
        v3(F::select(mask, yes.x, no.x), F::select(mask, yes.y, no.y), F::select(mask, yes.z, no.z))
    }
    #[inline(always)]
    pub fn only(self, mask: F::Mask) -> Self {
        v3(self.x.only(mask), self.y.only(mask), self.z.only(mask))
    }
    #[inline(always)]
    pub fn unless_under(self, least: F) -> Self {
        v3(self.x.unless_under(least), self.y.unless_under(least), self.z.unless_under(least))
    }
}

impl V3<f64> {
    #[inline(always)]
    pub fn wide(value: impl Into<Vec3>) -> Self {
        value.into().as_dvec3().into()
    }
    #[inline(always)]
    pub fn narrow(self) -> Vec3 {
        DVec3::from(self).as_vec3()
    }
}

impl<F: Lanes> V3<F> {
    /// Lanes `at..` of three columns.
    #[inline(always)]
    pub fn load<const N: usize>(like: F, columns: &[[f32; N]; 3], at: usize) -> Self {
        v3(like.load(&columns[0][at..]), like.load(&columns[1][at..]), like.load(&columns[2][at..]))
    }
    #[inline(always)]
    pub fn store<const N: usize>(self, columns: &mut [[f32; N]; 3], at: usize) {
        self.x.store(&mut columns[0][at..]);
        self.y.store(&mut columns[1][at..]);
        self.z.store(&mut columns[2][at..]);
    }
}

impl<F: Real> Add for V3<F> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        v3(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl<F: Real> Sub for V3<F> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        v3(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl<F: Real> Mul<F> for V3<F> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: F) -> Self {
        v3(self.x * factor, self.y * factor, self.z * factor)
    }
}

impl<F: Real> Neg for V3<F> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        v3(-self.x, -self.y, -self.z)
    }
}

impl<F: Real> AddAssign for V3<F> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<F: Real> SubAssign for V3<F> {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl<F> Index<usize> for V3<F> {
    type Output = F;
    #[inline(always)]
    fn index(&self, axis: usize) -> &F {
        match axis {
            0 => &self.x,
            1 => &self.y,
            _ => &self.z,
        }
    }
}

impl<F> IndexMut<usize> for V3<F> {
    #[inline(always)]
    fn index_mut(&mut self, axis: usize) -> &mut F {
        match axis {
            0 => &mut self.x,
            1 => &mut self.y,
            _ => &mut self.z,
        }
    }
}

macro_rules! twins {
    ($($float:ty, $glam:ty;)+) => {$(
        impl From<$glam> for V3<$float> {
            #[inline(always)]
            fn from(value: $glam) -> Self {
                v3(value.x, value.y, value.z)
            }
        }
        impl From<V3<$float>> for $glam {
            #[inline(always)]
            fn from(value: V3<$float>) -> Self {
                Self::new(value.x, value.y, value.z)
            }
        }
    )+};
}
twins!(f32, Vec3; f64, DVec3;);
