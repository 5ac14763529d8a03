//! The small matrices of a rigid body, over any `Real`.

use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Sub};

use super::{
    lanes::{NOISE, Real},
    lanewise::lanewise,
    vector::{V3, v3},
};

/// A velocity and a spin.
pub type Twist<F> = Spatial<F>;
/// A force and a torque.
pub type Wrench<F> = Spatial<F>;

lanewise!(Spatial { linear, angular });
lanewise!(Matrix3 { 0 });
lanewise!(Sym3 { diagonal, off });
lanewise!(Sym6 { linear, coupling, angular });
lanewise!(Factored { pivots, inverse, yx, zx, zy });

/// A linear part and an angular one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spatial<F> {
    pub linear: V3<F>,
    pub angular: V3<F>,
}

impl<F: Real> Spatial<F> {
    #[inline(always)]
    pub fn new(linear: V3<F>, angular: V3<F>) -> Self {
        Self { linear, angular }
    }
    #[inline(always)]
    pub fn all(value: F) -> Self {
        Self::new(V3::all(value), V3::all(value))
    }
    /// A force at the end of `arm`.
    #[inline(always)]
    pub fn at(arm: V3<F>, force: V3<F>) -> Self {
        Self::new(force, arm.cross(force))
    }
    /// The velocity of the point at the end of `arm`.
    #[inline(always)]
    pub fn of_point(self, arm: V3<F>) -> V3<F> {
        self.linear + self.angular.cross(arm)
    }
    #[inline(always)]
    pub fn dot(self, other: Self) -> F {
        self.linear.dot(other.linear) + self.angular.dot(other.angular)
    }
    #[inline(always)]
    pub fn to_array(self) -> [F; 6] {
        [self[0], self[1], self[2], self[3], self[4], self[5]]
    }
    #[inline(always)]
    pub fn from_array(a: [F; 6]) -> Self {
        Self::new(v3(a[0], a[1], a[2]), v3(a[3], a[4], a[5]))
    }
    /// No point within `radius` moves faster than this.
    #[inline(always)]
    pub fn top_speed(self, radius: F) -> F {
        self.linear.length() + self.angular.length() * radius
    }
}

impl<F: Real> Add for Spatial<F> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.linear + other.linear, self.angular + other.angular)
    }
}

impl<F: Real> Sub for Spatial<F> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.linear - other.linear, self.angular - other.angular)
    }
}

impl<F: Real> Mul<F> for Spatial<F> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: F) -> Self {
        Self::new(self.linear * factor, self.angular * factor)
    }
}

impl<F: Real> AddAssign for Spatial<F> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<F> Index<usize> for Spatial<F> {
    type Output = F;
    #[inline(always)]
    fn index(&self, i: usize) -> &F {
        if i < 3 { &self.linear[i] } else { &self.angular[i - 3] }
    }
}

impl<F> IndexMut<usize> for Spatial<F> {
    #[inline(always)]
    fn index_mut(&mut self, i: usize) -> &mut F {
        if i < 3 { &mut self.linear[i] } else { &mut self.angular[i - 3] }
    }
}

/// A 3 x 3 matrix, by columns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Matrix3<F>(pub [V3<F>; 3]);

impl<F: Real> Matrix3<F> {
    /// `matrix` in every lane of `like`'s kind.
    #[inline(always)]
    pub fn splat(like: F, matrix: glam::Mat3) -> Self {
        Self([V3::splat(like, matrix.x_axis), V3::splat(like, matrix.y_axis), V3::splat(like, matrix.z_axis)])
    }

    /// The rotation of a quaternion `x y z w` of any length but 0.
    #[inline(always)]
    pub fn from_quaternion([x, y, z, w]: [F; 4]) -> Self {
        let (V3 { x, y, z }, w) = (v3(x, y, z).unless_under(x.splat(NOISE)), w.unless_under(x.splat(NOISE)));
        let (one, s) = (x.splat(1.0), x.splat(2.0) / (x * x + y * y + z * z + w * w));
        let (xs, ys, zs) = (x * s, y * s, z * s);
        Self([
            v3(one - (y * ys + z * zs), x * ys + w * zs, x * zs - w * ys),
            v3(x * ys - w * zs, one - (x * xs + z * zs), y * zs + w * xs),
            v3(x * zs + w * ys, y * zs - w * xs, one - (x * xs + y * ys)),
        ])
    }
    #[inline(always)]
    pub fn apply(&self, v: V3<F>) -> V3<F> {
        self.0[0] * v.x + self.0[1] * v.y + self.0[2] * v.z
    }
    #[inline(always)]
    pub fn apply_transposed(&self, v: V3<F>) -> V3<F> {
        v3(self.0[0].dot(v), self.0[1].dot(v), self.0[2].dot(v))
    }
}

impl<F: Real> Matrix3<F> {
    /// `self middle right'`
    #[inline(always)]
    pub fn between(&self, Self([x, y, z]): &Self, right: &Self) -> Self {
        let half = Self([self.apply(*x), self.apply(*y), self.apply(*z)]);
        let Self([a, b, c]) = right.transposed();
        Self([half.apply(a), half.apply(b), half.apply(c)])
    }

    #[inline(always)]
    pub fn transposed(&self) -> Self {
        let [a, b, c] = self.0;
        Self([v3(a.x, b.x, c.x), v3(a.y, b.y, c.y), v3(a.z, b.z, c.z)])
    }

    /// Applies it to both parts.
    #[inline(always)]
    pub fn apply_to_both(&self, of: Spatial<F>) -> Spatial<F> {
        Spatial::new(self.apply(of.linear), self.apply(of.angular))
    }

    #[inline(always)]
    pub fn apply_transposed_to_both(&self, of: Spatial<F>) -> Spatial<F> {
        Spatial::new(self.apply_transposed(of.linear), self.apply_transposed(of.angular))
    }

    /// Solves `self x = b` by Cramer's rule.
    #[inline(always)]
    pub fn solve(&self, b: V3<F>) -> V3<F> {
        let [x, y, z] = self.0;
        Self([y.cross(z), z.cross(x), x.cross(y)]).apply_transposed(b) * x.dot(y.cross(z)).inverse()
    }
}

impl From<Matrix3<f32>> for glam::Mat3 {
    #[inline(always)]
    fn from(Matrix3([x, y, z]): Matrix3<f32>) -> Self {
        Self::from_cols(x.into(), y.into(), z.into())
    }
}

/// A symmetric 3 x 3 matrix.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sym3<F> {
    pub diagonal: V3<F>,
    /// yz, zx and xy.
    pub off: V3<F>,
}

impl<F: Real> Sym3<F> {
    #[inline(always)]
    pub fn diagonal(diagonal: V3<F>) -> Self {
        Self { diagonal, off: V3::all(diagonal.x.nothing()) }
    }
    /// `turn self turn'`
    #[inline(always)]
    pub fn in_axes(&self, turn: &Matrix3<F>) -> Self {
        let Matrix3([x, y, z]) = turn.between(&self.columns(), turn);
        Self { diagonal: v3(x.x, y.y, z.z), off: v3(z.y, z.x, y.x) }
    }

    /// The mean of `r x (gradient r)`, where this is the mean of `r r'`.
    #[inline(always)]
    pub fn moment_of(&self, Matrix3(gradient): &Matrix3<F>) -> V3<F> {
        let Matrix3(spread) = self.columns();
        spread[0].cross(gradient[0]) + spread[1].cross(gradient[1]) + spread[2].cross(gradient[2])
    }

    /// `weight v v'`
    #[inline(always)]
    pub fn outer(v: V3<F>, weight: F) -> Self {
        let w = v * weight;
        Self { diagonal: w.scaled(v), off: v3(w.y * v.z, w.z * v.x, w.x * v.y) }
    }
    /// `along` on the unit vector `axis`, and `across` on the plane square to it.
    #[inline(always)]
    pub fn about_axis(axis: V3<F>, along: F, across: F) -> Self {
        let outer = Self::outer(axis, along - across);
        Self { diagonal: outer.diagonal + V3::all(across), off: outer.off }
    }
    #[inline(always)]
    pub fn apply(&self, v: V3<F>) -> V3<F> {
        let (d, o) = (self.diagonal, self.off);
        v3(
            d.x * v.x + o.z * v.y + o.y * v.z,
            o.z * v.x + d.y * v.y + o.x * v.z,
            o.y * v.x + o.x * v.y + d.z * v.z,
        )
    }
    /// `P M P`, where `P` takes out what lies along a unit vector.
    #[inline(always)]
    pub fn across(&self, axis: V3<F>) -> Self {
        let pushed = self.apply(axis);
        let half = pushed - axis * pushed.dot(axis).times(0.5);
        let off = v3(
            axis.y * half.z + axis.z * half.y,
            axis.z * half.x + axis.x * half.z,
            axis.x * half.y + axis.y * half.x,
        );
        Self { diagonal: self.diagonal - axis.scaled(half).times(2.0), off: self.off - off }
    }

    #[inline(always)]
    pub fn adjugate(&self) -> Self {
        let Self { diagonal: d, off: o } = *self;
        Self {
            diagonal: v3(d.y * d.z, d.z * d.x, d.x * d.y) - o.scaled(o),
            off: v3(o.y * o.z, o.z * o.x, o.x * o.y) - d.scaled(o),
        }
    }

    #[inline(always)]
    pub fn trace(&self) -> F {
        self.diagonal.x + self.diagonal.y + self.diagonal.z
    }
    /// The inertia of a mass whose second moment this is: `trace I - self`.
    #[inline(always)]
    pub fn inertia(&self) -> Self {
        let d = self.diagonal;
        Self { diagonal: v3(d.y + d.z, d.z + d.x, d.x + d.y), off: -self.off }
    }
    /// `S self S` for the diagonal matrix `S`.
    #[inline(always)]
    pub fn scaled(&self, scale: V3<F>) -> Self {
        let both = Self::outer(scale, scale.x.splat(1.0));
        Self { diagonal: self.diagonal.scaled(both.diagonal), off: self.off.scaled(both.off) }
    }
    #[inline(always)]
    pub fn columns(&self) -> Matrix3<F> {
        let (d, o) = (self.diagonal, self.off);
        Matrix3([v3(d.x, o.z, o.y), v3(o.z, d.y, o.x), v3(o.y, o.x, d.z)])
    }
    /// The columns of `self [r]'`, where `[r] v = r x v`.
    #[inline(always)]
    fn crossed(&self, r: V3<F>) -> Matrix3<F> {
        let Matrix3([x, y, z]) = self.columns();
        Matrix3([z * r.y - y * r.z, x * r.z - z * r.x, y * r.x - x * r.y])
    }
    /// `[r] self [r]'`
    #[inline(always)]
    pub fn turned_by(&self, r: V3<F>) -> Self {
        let Matrix3([x, y, z]) = self.crossed(r);
        let (x, y, z) = (r.cross(x), r.cross(y), r.cross(z));
        Self { diagonal: v3(x.x, y.y, z.z), off: v3(z.y, z.x, y.x) }
    }
}

impl<F: Real> Add for Sym3<F> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { diagonal: self.diagonal + other.diagonal, off: self.off + other.off }
    }
}

impl<F: Real> AddAssign for Sym3<F> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<F: Real> Mul<F> for Sym3<F> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: F) -> Self {
        Self { diagonal: self.diagonal * factor, off: self.off * factor }
    }
}

impl From<glam::DMat3> for Sym3<f64> {
    fn from(m: glam::DMat3) -> Self {
        Self { diagonal: v3(m.x_axis.x, m.y_axis.y, m.z_axis.z), off: v3(m.z_axis.y, m.z_axis.x, m.y_axis.x) }
    }
}

impl Sym3<f64> {
    pub fn narrow(self) -> Sym3<f32> {
        Sym3 { diagonal: self.diagonal.narrow().into(), off: self.off.narrow().into() }
    }
}

/// A symmetric 6 x 6 matrix that takes a motion to a load.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sym6<F> {
    pub linear: Sym3<F>,
    /// Takes a spin to a force.
    pub coupling: Matrix3<F>,
    pub angular: Sym3<F>,
}

impl<F: Real> Sym6<F> {
    #[inline(always)]
    pub fn zero(like: F) -> Self {
        let none = V3::all(like.nothing());
        Self { linear: Sym3::diagonal(none), coupling: Matrix3([none; 3]), angular: Sym3::diagonal(none) }
    }
    #[inline(always)]
    #[rustfmt::skip]
    pub fn to_array(self) -> [F; 21] {
        let Self { linear: Sym3 { diagonal: a, off: b }, coupling: Matrix3([c, d, e]), angular: Sym3 { diagonal: f, off: g } } = self;
        [a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, d.x, d.y, d.z, e.x, e.y, e.z, f.x, f.y, f.z, g.x, g.y, g.z]
    }
    #[inline(always)]
    pub fn from_array(e: [F; 21]) -> Self {
        let (a, b, c, d) =
            (v3(e[0], e[1], e[2]), v3(e[3], e[4], e[5]), v3(e[6], e[7], e[8]), v3(e[9], e[10], e[11]));
        let (e, f, g) = (v3(e[12], e[13], e[14]), v3(e[15], e[16], e[17]), v3(e[18], e[19], e[20]));
        Self {
            linear: Sym3 { diagonal: a, off: b },
            coupling: Matrix3([c, d, e]),
            angular: Sym3 { diagonal: f, off: g },
        }
    }
    /// `weight j j'`
    #[inline(always)]
    pub fn outer(j: Spatial<F>, weight: F) -> Self {
        let (weighted, turn) = (j.linear * weight, j.angular);
        Self {
            linear: Sym3::outer(j.linear, weight),
            coupling: Matrix3([weighted * turn.x, weighted * turn.y, weighted * turn.z]),
            angular: Sym3::outer(turn, weight),
        }
    }
    /// What a tensor that acts at the end of `arm` does to the body.
    #[inline(always)]
    pub fn at(arm: V3<F>, tensor: Sym3<F>) -> Self {
        Self { linear: tensor, coupling: tensor.crossed(arm), angular: tensor.turned_by(arm) }
    }
    #[inline(always)]
    pub fn apply(&self, u: Spatial<F>) -> Spatial<F> {
        Spatial::new(
            self.linear.apply(u.linear) + self.coupling.apply(u.angular),
            self.coupling.apply_transposed(u.linear) + self.angular.apply(u.angular),
        )
    }
    /// Solves `self x = load` by elimination on the linear block. `self` must be positive definite.
    #[inline(always)]
    pub fn solve(&self, load: Spatial<F>) -> Spatial<F> {
        let (linear, b) = (Factored::new(&self.linear), &self.coupling.0);
        let spread = Matrix3([linear.solve(b[0]), linear.solve(b[1]), linear.solve(b[2])]);
        let s = &spread.0;
        let rest = Sym3 {
            diagonal: self.angular.diagonal - v3(b[0].dot(s[0]), b[1].dot(s[1]), b[2].dot(s[2])),
            off: self.angular.off - v3(b[1].dot(s[2]), b[2].dot(s[0]), b[0].dot(s[1])),
        };
        let angular = Factored::new(&rest).solve(load.angular - spread.apply_transposed(load.linear));
        Spatial::new(linear.solve(load.linear) - spread.apply(angular), angular)
    }
}

impl<F: Real> Add for Sym6<F> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let (a, b) = (self.coupling.0, other.coupling.0);
        Self {
            linear: self.linear + other.linear,
            coupling: Matrix3([a[0] + b[0], a[1] + b[1], a[2] + b[2]]),
            angular: self.angular + other.angular,
        }
    }
}

impl<F: Real> AddAssign for Sym6<F> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<F: Real> Mul<F> for Sym6<F> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: F) -> Self {
        let Matrix3([x, y, z]) = self.coupling;
        Self {
            linear: self.linear * factor,
            coupling: Matrix3([x * factor, y * factor, z * factor]),
            angular: self.angular * factor,
        }
    }
}

/// `L D L'` of a positive definite `Sym3`.
#[derive(Clone, Copy, Debug)]
pub struct Factored<F> {
    /// `D`
    pub pivots: V3<F>,
    inverse: V3<F>,
    yx: F,
    zx: F,
    zy: F,
}

impl<F: Real> Factored<F> {
    #[inline(always)]
    pub fn new(m: &Sym3<F>) -> Self {
        let (d, o) = (m.diagonal, m.off);
        let over_x = d.x.inverse();
        let (yx, zx) = (o.z * over_x, o.y * over_x);
        // A pivot lost to rounding is held to the size of that rounding.
        let y = d.y - yx * o.z;
        let over_y = y.at_least(d.y.times(F::EPSILON)).inverse();
        let rest = o.x - zx * o.z;
        let zy = rest * over_y;
        let z = d.z - zx * o.y - zy * rest;
        let over_z = z.at_least(d.z.times(F::EPSILON)).inverse();
        Self { pivots: v3(d.x, y, z), inverse: v3(over_x, over_y, over_z), yx, zx, zy }
    }

    #[inline(always)]
    pub fn inverse_pivots(&self) -> V3<F> {
        self.inverse
    }

    #[inline(always)]
    pub fn solve(&self, b: V3<F>) -> V3<F> {
        let y = b.y - self.yx * b.x;
        let z = (b.z - self.zx * b.x - self.zy * y) * self.inverse.z;
        let y = y * self.inverse.y - self.zy * z;
        v3(b.x * self.inverse.x - self.yx * y - self.zx * z, y, z)
    }
}
