//! The matrices of the step: how the fluids' load on a body falls as its motion grows.

use std::ops::{Add, Mul};

use super::Body;
use crate::{
    base::{
        lanes::Real,
        vector::{V3, v3},
    },
    forces::{
        algebra::{Factored, Six, Sym3, Sym6},
        sums::{Axial, Displaced},
    },
};

/// A symmetric matrix that takes a motion to a load. `up` is against gravity, in the body's axes.
pub trait Response<F: Real>: Copy + Add<Output = Self> + Mul<F, Output = Self> {
    /// That of buoyancy of `weight` N/m3, at a surface with this normal.
    fn stiffness(displaced: &Displaced<F>, normal: V3<F>, weight: F) -> Self;
    fn load(&self, up: V3<F>, motion: Six<F>) -> Six<F>;
    /// Solves `(M + self) x = load`, where `M` is the body's mass with `carried` more along up.
    fn acceleration(&self, body: &Body<F>, carried: F, load: Six<F>) -> Six<F>;
    fn in_full(&self, up: V3<F>) -> Sym6<F>;
    /// The force along up for each unit of motion along it.
    fn in_heave(&self, up: V3<F>) -> F;
    /// The same along each of the body's axes.
    fn on_axes(&self, up: V3<F>) -> V3<F>;
}

impl<F: Real> Body<F> {
    /// `M`
    #[inline(always)]
    pub fn mass_matrix(&self, carried: F) -> Sym6<F> {
        let linear = Sym3::about_axis(self.up, self.mass + carried, self.mass);
        Sym6 { linear, angular: self.inertia, ..Sym6::zero(self.mass) }
    }
}

impl<F: Real> Response<F> for Sym6<F> {
    #[inline(always)]
    fn stiffness(displaced: &Displaced<F>, normal: V3<F>, weight: F) -> Self {
        displaced.stiffness(normal, weight)
    }
    #[inline(always)]
    fn load(&self, _up: V3<F>, motion: Six<F>) -> Six<F> {
        self.apply(motion)
    }
    #[inline(always)]
    fn acceleration(&self, body: &Body<F>, carried: F, load: Six<F>) -> Six<F> {
        (body.mass_matrix(carried) + *self).solve(load)
    }
    #[inline(always)]
    fn in_full(&self, _up: V3<F>) -> Sym6<F> {
        *self
    }
    #[inline(always)]
    fn in_heave(&self, up: V3<F>) -> F {
        self.linear.apply(up).dot(up)
    }
    #[inline(always)]
    fn on_axes(&self, _up: V3<F>) -> V3<F> {
        self.linear.diagonal
    }
}

/// About up, through the centre of mass.
impl<F: Real> Response<F> for Axial<F> {
    #[inline(always)]
    fn stiffness(displaced: &Displaced<F>, _normal: V3<F>, weight: F) -> Self {
        Self { along: displaced.waterplane.area * weight, ..Self::zero(weight) }
    }
    #[inline(always)]
    fn load(&self, up: V3<F>, motion: Six<F>) -> Six<F> {
        let heave = up * (motion.linear.dot(up) * (self.along - self.across));
        Six::new(motion.linear * self.across + heave, motion.angular * self.turning)
    }
    #[inline(always)]
    fn acceleration(&self, body: &Body<F>, carried: F, load: Six<F>) -> Six<F> {
        let (along, across) =
            ((body.mass + carried + self.along).inverse(), (body.mass + self.across).inverse());
        let linear = load.linear * across + body.up * (load.linear.dot(body.up) * (along - across));
        let inertia = Sym3 { diagonal: body.inertia.diagonal + V3::all(self.turning), ..body.inertia };
        Six::new(linear, Factored::new(&inertia).solve(load.angular))
    }
    #[inline(always)]
    fn in_full(&self, up: V3<F>) -> Sym6<F> {
        self.at(V3::all(up.x.nothing()), up)
    }
    #[inline(always)]
    fn in_heave(&self, _up: V3<F>) -> F {
        self.along
    }
    #[inline(always)]
    fn on_axes(&self, up: V3<F>) -> V3<F> {
        v3(self.across, self.across, self.across) + up.scaled(up) * (self.along - self.across)
    }
}
