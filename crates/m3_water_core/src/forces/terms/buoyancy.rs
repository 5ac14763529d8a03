//! The pressure of the water. In still water it is the weight displaced, through its centre (Archimedes); in waves
//! it is the Froude-Krylov force, that of the pressure as it would be without the body:
//!
//! ```text
//! F = -rho g integral h n dA = rho g V (up + lean)
//! ```
//!
//! `h` is the head of water, and `lean` is the mean of `-grad h`, less `up`.

use crate::{
    base::math::{Real, Spatial, Sym3, Sym6, V3, Wrench},
    forces::{
        loads::{Buoyancy, Displaced, Waterplane},
        trial::LookAhead,
    },
};

/// The pressure on what is displaced, for each N/m3 of the water's weight.
#[derive(Clone, Copy)]
pub enum Pressure<F> {
    Hydrostatic,
    /// As in `Bath::lean`.
    Leaning(Wrench<F>),
    /// Integrated over the hull, in the axes of the pose ahead.
    Summed(Wrench<F>),
}

/// One layer's part. `displaced` is at the pose `ahead`; `up` is against gravity, and `normal` is the surface's.
#[inline(always)]
pub fn add<F: Real>(
    mut displaced: Displaced<F>,
    mut pressure: Pressure<F>,
    weight: F,
    [up, normal]: [V3<F>; 2],
    ahead: Option<&LookAhead<F>>,
    sum: &mut Buoyancy<F>,
) {
    let mut back = None;
    if let Some(ahead) = ahead {
        let back = back.insert(ahead.turn_back(normal));
        displaced.moment = back.apply(displaced.moment);
        displaced.waterplane.center = back.apply(displaced.waterplane.center);
        if let Pressure::Summed(load) = &mut pressure {
            *load = Spatial::new(back.apply(load.linear), back.apply(load.angular));
        }
    }
    let none = Spatial::all(weight.nothing());
    let (lift, mut uneven) = match pressure {
        Pressure::Hydrostatic => (weight, none),
        Pressure::Leaning(lean) => {
            let turning = Spatial::new(none.linear, lean.angular * displaced.volume);
            (weight, (displaced.pushed_by(lean.linear) + turning) * weight)
        }
        Pressure::Summed(load) => (weight.splat(0.0), load * weight),
    };
    let moment = displaced.moment * lift;
    if let Some(back) = &back {
        uneven.angular += back.spindle_torque(moment.cross(up) + uneven.angular);
    }
    sum.lift += displaced.volume * lift;
    sum.moment += moment;
    sum.uneven += uneven;
    sum.stiffness += displaced.stiffness(normal, weight.positive_part());
}

impl<F: Real> Displaced<F> {
    /// `push` is the force on each cubic metre.
    #[inline(always)]
    pub fn pushed_by(&self, push: V3<F>) -> Wrench<F> {
        Spatial::new(push * self.volume, self.moment.cross(push))
    }

    /// How buoyancy of `weight` N/m3 falls as the body rises and heels:
    /// `K = weight sum dA j j'` with `j = (up, r x up)`, plus the righting of a centre of buoyancy that is high.
    #[inline(always)]
    fn stiffness(&self, up: V3<F>, weight: F) -> Sym6<F> {
        let Waterplane { area, center, spread } = self.waterplane;
        let righting = self.moment.dot(up).positive_part() * weight;
        let mut stiffness = Sym6::outer(Spatial::at(center, up), area * weight);
        stiffness.angular += spread.turned_by(up) * (area * weight);
        stiffness.angular += Sym3::about_axis(up, weight.splat(0.0), righting);
        stiffness
    }
}
