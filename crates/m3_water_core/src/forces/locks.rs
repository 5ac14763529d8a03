//! World axes along and about which a host holds a body still.

use crate::base::math::{Matrix3, Real, Spatial, Sym6, V3};

#[derive(Clone, Copy)]
pub struct Locks<F> {
    /// The body's.
    axes: Matrix3<F>,
    /// 1 on each world axis that is held, else 0.
    held: Spatial<F>,
}

impl<F: Real> Locks<F> {
    #[inline(always)]
    pub fn new(axes: Matrix3<F>, held: Spatial<F>) -> Self {
        Self { axes, held }
    }

    #[inline(always)]
    pub fn holds_any(&self) -> F::Mask {
        (self.held.linear + self.held.angular).sum().is_positive()
    }

    /// Of a motion in the world's axes.
    #[inline(always)]
    pub fn free_in_world(&self, of: Spatial<F>) -> Spatial<F> {
        of - Spatial::new(of.linear.scaled(self.held.linear), of.angular.scaled(self.held.angular))
    }

    /// Of a motion or a load in the body's axes.
    #[inline(always)]
    pub fn held_part(&self, of: Spatial<F>) -> Spatial<F> {
        let Spatial { linear, angular } = self.axes.apply_to_both(of);
        self.axes.apply_transposed_to_both(Spatial::new(
            linear.scaled(self.held.linear),
            angular.scaled(self.held.angular),
        ))
    }

    #[inline(always)]
    pub fn free_part(&self, of: Spatial<F>) -> Spatial<F> {
        of - self.held_part(of)
    }

    /// The same for a load whose force is in the world's axes.
    #[inline(always)]
    pub fn free_world_part(&self, of: Spatial<F>) -> Spatial<F> {
        Spatial::new(self.free_in_world(of).linear, self.free_part(of).angular)
    }

    /// Solves `matrix x = load` on the free axes, for an `x` that is zero on the held ones.
    #[inline(always)]
    pub fn solve(&self, matrix: &Sym6<F>, load: Spatial<F>) -> Spatial<F> {
        // The turn to the world's axes, with the rows of the held ones struck out.
        let one = V3::all(load.linear.x.splat(1.0));
        let (along, about) = (self.struck(one - self.held.linear), self.struck(one - self.held.angular));
        let mut free = Sym6 {
            linear: matrix.linear.in_axes(&along),
            coupling: along.between(&matrix.coupling, &about),
            angular: matrix.angular.in_axes(&about),
        };
        free.linear.diagonal += self.held.linear;
        free.angular.diagonal += self.held.angular;
        self.axes.apply_transposed_to_both(
            free.solve(Spatial::new(along.apply(load.linear), about.apply(load.angular))),
        )
    }

    #[inline(always)]
    fn struck(&self, kept: V3<F>) -> Matrix3<F> {
        let Matrix3([x, y, z]) = self.axes;
        Matrix3([x.scaled(kept), y.scaled(kept), z.scaled(kept)])
    }
}
