//! Primitives on a plane in an even wind, with a body in each lane.

use super::{
    layer::{Air, Layer},
    solids::{Capsule, Cuboid, Cylinder, Solid, Sphere},
};
use crate::{
    base::math::{Lanes, outlined},
    forces::{
        body::Ambient,
        floater::Kind,
        gather::BodyBlock,
        loads::{HullLoads, Loads},
        locate::Surroundings,
        terms::buoyancy::Pressure,
        trial::Trial,
    },
};

pub struct SolidJob<'r, F> {
    pub block: &'r BodyBlock<F>,
    pub around: &'r Surroundings<F>,
    pub ambient: &'r Ambient,
}

impl<F: Lanes> SolidJob<'_, F> {
    /// `finish` is compiled with the sums, so those that it does not read cost nothing. There are no loads on a kind
    /// that has no closed form.
    #[inline(always)]
    pub fn sum<T>(&self, kind: Kind, trial: &Trial<F>, finish: impl FnOnce(Loads<F>) -> T) -> T {
        let like = self.block.body.mass;
        match kind {
            Kind::Box => outlined!(like, finish(self.sum_as::<Cuboid<F>>(trial))),
            Kind::Sphere => outlined!(like, finish(self.sum_as::<Sphere<F>>(trial))),
            Kind::Capsule => outlined!(like, finish(self.sum_as::<Capsule<F>>(trial))),
            Kind::Cylinder => outlined!(like, finish(self.sum_as::<Cylinder<F>>(trial))),
            Kind::Elements | Kind::Bounds => outlined!(like, finish(HullLoads::none(like).into())),
        }
    }

    #[inline(always)]
    fn sum_as<S: Solid<F>>(&self, trial: &Trial<F>) -> Loads<F> {
        let Self { block: BodyBlock { body, coefficients, size, .. }, around, ambient } = *self;
        let bath = &around.bath;
        let density = coefficients.felt_density(bath.density, body.mass, body.shape.volume);
        let layer = Layer::top(coefficients, density, bath, ambient);
        let mut air_density = coefficients.air_density(ambient);
        if around.uneven_wind != 0 {
            air_density = air_density.only(!density.mask(around.uneven_wind));
        }
        let mut air = None;
        let mut loads = HullLoads::none(density);
        if F::any(air_density.is_positive()) {
            let fluid = coefficients.in_air(air_density, around.wind, ambient);
            loads.most_drag = fluid.most_drag(body.shape.area);
            air = Some(Air::new(fluid, body, trial.motion, ambient));
        }
        let pressure = if around.uneven != 0 { Pressure::Leaning(bath.lean) } else { Pressure::Hydrostatic };
        let wetted = layer.wet_solid::<S>(size, air.as_ref(), pressure, trial, &mut loads.resistance);
        layer.add(&wetted, body, trial, &mut loads);
        loads.immersion.flow = bath.flow;
        loads.immersion.surface_motion = bath.surface_motion;
        loads.stirring = bath.flow.length().only((wetted.displaced.depth * density).is_positive());
        loads.into()
    }
}
