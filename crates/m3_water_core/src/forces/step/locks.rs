//! World axes along and about which a host holds a body still.

use crate::{
    base::{
        lanes::Real,
        types::m3MotionLocks,
        vector::{V3, v3},
    },
    forces::algebra::{M3, Six, Sym3, Sym6},
};

#[derive(Clone, Copy)]
pub struct Locks<F> {
    /// The body's.
    axes: M3<F>,
    /// 1 on each world axis that is held, else 0.
    held: Six<F>,
}

impl Locks<f64> {
    pub fn of(locks: m3MotionLocks, axes: M3<f64>) -> Self {
        Self::new(axes, Six::from_array(locks.axes().map(f64::from)))
    }
}

impl<F: Real> Locks<F> {
    #[inline(always)]
    pub fn new(axes: M3<F>, held: Six<F>) -> Self {
        Self { axes, held }
    }

    #[inline(always)]
    pub fn holds_any(&self) -> F::Mask {
        (self.held.linear + self.held.angular).sum().is_positive()
    }

    /// Of a motion in the world's axes.
    #[inline(always)]
    pub fn free_in_world(&self, of: Six<F>) -> Six<F> {
        of - Six::new(of.linear.scaled(self.held.linear), of.angular.scaled(self.held.angular))
    }

    /// Of a motion or a load in the body's axes.
    #[inline(always)]
    pub fn held_part(&self, of: Six<F>) -> Six<F> {
        let Six { linear, angular } = self.in_world(of);
        self.in_body(Six::new(linear.scaled(self.held.linear), angular.scaled(self.held.angular)))
    }

    #[inline(always)]
    pub fn free_part(&self, of: Six<F>) -> Six<F> {
        of - self.held_part(of)
    }

    /// The same for a load whose force is in the world's axes.
    #[inline(always)]
    pub fn free_world_part(&self, of: Six<F>) -> Six<F> {
        Six::new(self.free_in_world(of).linear, self.free_part(of).angular)
    }

    /// Solves `matrix x = load` on the free axes, for an `x` that is zero on the held ones.
    #[inline(always)]
    pub fn solve(&self, matrix: &Sym6<F>, load: Six<F>) -> Six<F> {
        // The turn to the world's axes, with the rows of the held ones struck out.
        let one = V3::all(load.linear.x.splat(1.0));
        let (along, about) = (self.struck(one - self.held.linear), self.struck(one - self.held.angular));
        let mut free = Sym6 {
            linear: turned(&along, &matrix.linear),
            coupling: product(&along, &matrix.coupling, &about),
            angular: turned(&about, &matrix.angular),
        };
        free.linear.diagonal += self.held.linear;
        free.angular.diagonal += self.held.angular;
        self.in_body(free.solve(Six::new(along.apply(load.linear), about.apply(load.angular))))
    }

    #[inline(always)]
    fn struck(&self, kept: V3<F>) -> M3<F> {
        let M3([x, y, z]) = self.axes;
        M3([x.scaled(kept), y.scaled(kept), z.scaled(kept)])
    }

    #[inline(always)]
    fn in_world(&self, of: Six<F>) -> Six<F> {
        Six::new(self.axes.apply(of.linear), self.axes.apply(of.angular))
    }

    #[inline(always)]
    fn in_body(&self, of: Six<F>) -> Six<F> {
        Six::new(self.axes.apply_transposed(of.linear), self.axes.apply_transposed(of.angular))
    }
}

/// `left matrix right'`
#[inline(always)]
fn product<F: Real>(left: &M3<F>, M3([x, y, z]): &M3<F>, M3([a, b, c]): &M3<F>) -> M3<F> {
    let half = M3([left.apply(*x), left.apply(*y), left.apply(*z)]);
    M3([half.apply(v3(a.x, b.x, c.x)), half.apply(v3(a.y, b.y, c.y)), half.apply(v3(a.z, b.z, c.z))])
}

/// `turn matrix turn'`
#[inline(always)]
fn turned<F: Real>(turn: &M3<F>, matrix: &Sym3<F>) -> Sym3<F> {
    let M3([x, y, z]) = product(turn, &matrix.columns(), turn);
    Sym3 { diagonal: v3(x.x, y.y, z.z), off: v3(z.y, z.x, y.x) }
}
