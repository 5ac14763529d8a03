//! One layer of one water on one hull.
//!
//! Layers telescope: each adds what it has over the layer above, to all of the hull that is under its top.

use super::solids::{Side, Solid};
use crate::{
    base::math::{Lanes, Real, Twist, V3, outlined},
    forces::{
        body::{Ambient, Body, Size},
        loads::{Bath, Displaced, Fluid, HullLoads, Plane, Resistance},
        settings::Coefficients,
        terms::buoyancy::{self, Pressure},
        trial::Trial,
    },
};

#[derive(Clone, Copy)]
pub struct Layer<F> {
    /// Its top. In water that is sampled, only the normal means anything.
    pub surface: Plane<F>,
    /// Of its top under the open surface, or `None` for the first layer.
    pub depth: Option<f32>,
    pub density: F,
    /// N/m3.
    pub weight: F,
    pub fluid: Fluid<F>,
}

/// The air's matrix is left out while it would change the step by less than this share.
const FAINT_AIR: f32 = 2e-3;

/// The air over the first layer.
#[derive(Clone, Copy)]
pub struct Air<F: Real> {
    pub fluid: Fluid<F>,
    /// Whether its matrices matter.
    pub is_stiff: F::Mask,
}

impl<F: Real> Air<F> {
    #[inline(always)]
    pub fn new(fluid: Fluid<F>, body: &Body<F>, motion: Twist<F>, ambient: &Ambient) -> Self {
        let speed = Twist::new(motion.linear - fluid.flow, motion.angular).top_speed(body.shape.reach);
        let rate = fluid.most_drag(body.shape.area) * speed * body.mobility;
        Self { fluid, is_stiff: rate.times(ambient.dt).gt(rate.splat(FAINT_AIR)) | fluid.added.is_positive() }
    }
}

/// What one pass found under a layer's top.
pub struct Wetted<F> {
    pub displaced: Displaced<F>,
    pub pressure: Pressure<F>,
    /// The volume times the point that the pressure acts through.
    pub pressure_moment: V3<F>,
    /// The mean over the wet area.
    pub flow: V3<F>,
}

impl<F: Lanes> Layer<F> {
    #[inline(always)]
    pub fn top(coefficients: &Coefficients<F>, density: F, bath: &Bath<F>, ambient: &Ambient) -> Self {
        Self {
            surface: bath.surface,
            depth: None,
            density,
            weight: density.times(ambient.gravity) * coefficients.buoyancy,
            fluid: Fluid { spin: bath.spin, ..coefficients.in_water(density, bath.flow, ambient) },
        }
    }

    /// Adds the drag on a primitive in the layer and in the `air` over it.
    #[inline(always)]
    pub fn wet_solid<S: Solid<F>>(
        &self,
        size: &Size<F>,
        air: Option<&Air<F>>,
        pressure: Pressure<F>,
        trial: &Trial<F>,
        sum: &mut Resistance<F>,
    ) -> Wetted<F> {
        // It is up to 50 kB of code. A block is faster with its own copy in each pass; lone bodies share one.
        if const { F::WIDTH == 1 } {
            outlined!(size.radius, self.sum_solid::<S>(size, air, pressure, trial, sum))
        } else {
            self.sum_solid::<S>(size, air, pressure, trial, sum)
        }
    }

    #[inline(always)]
    fn sum_solid<S: Solid<F>>(
        &self,
        size: &Size<F>,
        air: Option<&Air<F>>,
        mut pressure: Pressure<F>,
        trial: &Trial<F>,
        sum: &mut Resistance<F>,
    ) -> Wetted<F> {
        let mut solid = S::cut(size, self.surface);
        solid.resist(
            Side::Under,
            &self.fluid,
            Twist::new(trial.motion.linear, trial.motion.angular - self.fluid.spin),
            sum,
        );
        if let Some(Air { fluid, is_stiff }) = air {
            // Where no lane reads the air's matrices, the compiler drops their sums.
            let mut own = Resistance::zero(size.radius);
            if F::any(*is_stiff) {
                solid.resist(Side::Over, fluid, trial.motion, &mut own);
                sum.damping += own.damping * size.radius.splat(1.0).only(*is_stiff);
                sum.added += own.added;
                sum.drag += own.drag;
            } else {
                solid.resist(Side::Over, fluid, trial.motion, &mut own);
                sum.drag += own.drag;
            }
        }
        if let Some(ahead) = &trial.ahead {
            solid = S::cut(size, ahead.surface(self.surface));
        }
        let displaced = solid.displaced();
        let mut pressure_moment = displaced.moment;
        if S::IS_BALL {
            pressure_moment = size.center * displaced.volume;
            if let Pressure::Leaning(lean) = &mut pressure {
                lean.angular = V3::all(size.radius.splat(0.0));
            }
        }
        Wetted { displaced, pressure, pressure_moment, flow: self.fluid.flow }
    }

    /// Adds what follows from the volume that a pass found.
    #[inline(always)]
    pub fn add(&self, wetted: &Wetted<F>, body: &Body<F>, trial: &Trial<F>, loads: &mut HullLoads<F>) {
        let displaced = wetted.displaced;
        let pressed = Displaced { moment: wetted.pressure_moment, ..displaced };
        let ups = [body.up, self.surface.normal];
        buoyancy::add(pressed, wetted.pressure, self.weight, ups, trial.ahead.as_ref(), &mut loads.buoyancy);
        loads.most_stiffness += self.most_stiffness(body);
        loads.most_drag +=
            self.fluid.most_drag(body.shape.area).positive_part().only(displaced.depth.is_positive());
        let immersion = &mut loads.immersion;
        immersion.mass += self.density * displaced.volume;
        if self.depth.is_none() {
            immersion.volume += displaced.volume;
            immersion.moment += displaced.moment;
            immersion.depth = displaced.depth.at_least(immersion.depth);
        }
    }

    /// No waterplane is larger than half the hull's area.
    #[inline(always)]
    pub fn most_stiffness(&self, body: &Body<F>) -> F {
        self.weight.positive_part() * body.shape.area.times(0.5)
    }
}
