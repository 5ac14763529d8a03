//! The third stage: the loads on each body at a trial motion and pose.
//!
//! Primitives on a plane take their closed forms, with a body in each lane. Every other body is summed on its own,
//! with a triangle or a probe in each lane, and its sums are put in its lane.

mod accumulator;
mod boxes;
mod closed;
mod fittings;
mod hold;
mod hull;
mod layer;
mod probes;
mod solids;
mod triangles;
mod vessel;

pub use self::{
    boxes::BoxSums,
    hold::{Hold, compartment_tanks, hollow_tanks},
    triangles::SampleCache,
};
use self::{
    closed::SolidJob,
    hull::{Findings, HullJob},
    vessel::{Afloat, Flow, VesselLoads},
};
use super::{
    floater::Kind,
    gather::{BodyBlock, Members},
    loads::{FittingLoads, HullLoads, Loads},
    locate::{Lookup, Placed, Surroundings, Whereabouts},
    memory::m3FloaterMemory,
    terms::{self, Context},
    trial::Trial,
};
use crate::base::math::{Lanes, Lanewise, SetBits, Spatial, Twist, Wrench};

/// A block of bodies that have been located.
pub struct Scene<'r, 'a, F> {
    pub lookup: &'r Lookup<'a>,
    pub members: &'r Members<'a>,
    pub block: &'r BodyBlock<F>,
    /// A pass at the starting pose adds what it learns of the waters of divided bodies and of fittings.
    pub found: &'r mut Whereabouts<F>,
    pub around: &'r Surroundings<F>,
    /// The lanes that have a closed form.
    closed: u32,
    /// Only a block of one has either: the water aboard, and samples that last from pass to pass.
    pub hold: Option<&'r Hold>,
    pub samples: Option<&'r mut SampleCache>,
    /// Of the last vessel that was summed at its starting state. Only a block of one sums it again.
    pub vessel: Option<VesselLoads>,
}

impl<'r, 'a, F: Lanes> Scene<'r, 'a, F> {
    #[inline(always)]
    pub fn new(
        lookup: &'r Lookup<'a>,
        members: &'r Members<'a>,
        block: &'r BodyBlock<F>,
        found: &'r mut Whereabouts<F>,
        around: &'r Surroundings<F>,
    ) -> Self {
        let size = block.body.shape.scale.abs();
        let closed = match members.kind {
            Kind::Box => u32::MAX,
            // A round shape that is stretched has none.
            Kind::Sphere | Kind::Capsule | Kind::Cylinder => F::bits(size.largest().le(size.least())),
            Kind::Elements | Kind::Bounds => 0,
        };
        Self {
            lookup,
            members,
            block,
            found,
            around,
            closed: closed & around.planar,
            hold: None,
            samples: None,
            vessel: None,
        }
    }

    /// Lets the water aboard a block of one run for the step. It comes before the first pass.
    #[inline(never)]
    pub fn flood(&mut self, memory: Option<&m3FloaterMemory>) -> Option<Hold> {
        let floater = self.members.floaters[0];
        let may_hold_water = self.members.with_channel != 0 || !floater.hollows().is_empty();
        (floater.has_rooms() && floater.feels_water && may_hold_water).then(|| {
            let body = self.block.body.lane(0);
            let placed = Placed::new(self.lookup, self.members, self.found, &body, 0);
            let hold = Hold::new(&placed, &self.block.coefficients.lane(0), memory);
            self.found.unsteady |= u32::from(hold.is_flowing);
            hold
        })
    }

    /// Gives `finish` the loads on the hulls that have a closed form. Only the `lanes` that have a bit mean anything.
    #[inline(always)]
    pub fn sum_closed_forms<T>(&self, trial: &Trial<F>, lanes: u32, finish: impl FnOnce(Loads<F>) -> T) -> T {
        let job = SolidJob { block: self.block, around: self.around, ambient: self.lookup.ambient };
        job.sum(if lanes & self.closed == 0 { Kind::Elements } else { self.members.kind }, trial, finish)
    }

    /// The same at the starting state.
    #[inline(always)]
    pub fn start_loads(&self) -> Loads<F> {
        self.sum_closed_forms(
            &Trial::start(&self.block.body),
            self.members.active,
            #[inline(always)]
            |loads| loads,
        )
    }

    /// Completes those. Only a block of one has a `trial` that is not the starting state.
    #[inline(always)]
    pub fn add_the_rest(&mut self, trial: Option<&Trial<f32>>, loads: &mut Loads<F>) {
        if self.members.active & self.members.traits.fitted() != 0 {
            let none = Spatial::all(self.block.body.mass.splat(0.0));
            loads.fittings = Some(FittingLoads { foils: none, thrust: none, water_aboard: none });
        }
        for lane in SetBits(self.members.active & self.lone()) {
            self.add_lone(lane, trial, loads);
        }
        let mut motion = self.block.body.motion;
        trial.inspect(|trial| motion.set_lane(0, &trial.motion));
        self.add_body_terms(&motion, loads);
    }

    #[inline(always)]
    pub fn add_body_terms(&self, motion: &Twist<F>, loads: &mut Loads<F>) {
        let BodyBlock { body, coefficients, .. } = self.block;
        let context =
            Context { body, coefficients, motion, wind: &self.around.wind, ambient: self.lookup.ambient };
        terms::add_to_body(&context, loads);
    }

    /// The lanes that need more than a closed form.
    #[inline(always)]
    pub fn lone(&self) -> u32 {
        !self.closed | self.around.uneven_wind | self.members.traits.fitted()
    }

    #[inline(never)]
    fn sum_vessel(
        &mut self,
        job: &mut HullJob<'_, '_>,
        is_start: bool,
        hull: &mut HullLoads<f32>,
        lift: &mut Wrench<f32>,
    ) -> Findings {
        let afloat = if is_start { Afloat::new(job) } else { None };
        let flow = if is_start { afloat.as_ref().map(|it| it.flow) } else { self.vessel.map(|it| it.flow) };
        job.flow = Some(flow.unwrap_or(Flow::plain(job.coefficients.skin_drag)));
        let findings = job.sum(self.samples.as_deref_mut(), hull);
        if is_start {
            self.vessel = afloat.map(|afloat| afloat.loads(job, hull));
        }
        if let Some(vessel) = &self.vessel {
            *lift = vessel.add(job.trial.motion - job.placed.body.motion, hull);
        }
        findings
    }

    /// It only moves floats, and is faster without the gathers that AVX-512 would bring.
    #[inline(never)]
    fn add_lone(&mut self, lane: usize, trial: Option<&Trial<f32>>, loads: &mut Loads<F>) {
        let (block, around, bit) = (self.block, self.around, |lanes: u32| lanes >> lane & 1 != 0);
        let body = block.body.lane(lane);
        let placed = Placed::new(self.lookup, self.members, self.found, &body, lane);
        let mut job = HullJob {
            placed: &placed,
            coefficients: block.coefficients.lane(lane),
            size: block.size.lane(lane),
            bath: around.bath.lane(lane),
            is_closed: bit(self.closed),
            is_planar: bit(around.planar),
            is_uneven: bit(around.uneven),
            wind: around.wind.lane(lane),
            is_wind_uneven: bit(around.uneven_wind),
            trial: trial.copied().unwrap_or(Trial::start(&body)),
            flow: None,
        };
        let hull = &mut if job.is_closed { loads.hull.lane(lane) } else { HullLoads::none(0.0) };
        let mut lift = Spatial::default();
        let mut findings = match placed.floater.sections {
            Some(_) => self.sum_vessel(&mut job, trial.is_none(), hull, &mut lift),
            None => job.sum(self.samples.as_deref_mut(), hull),
        };
        if let Some(all) = loads.fittings.as_mut().filter(|_| placed.floater.is_fitted) {
            let mut own = fittings::sum(&job, hull, &mut findings);
            own.foils += lift;
            if let Some(hold) = self.hold.filter(|hold| hold.water.mass > 0.0) {
                own.water_aboard = hold.water.load(&body, &job.trial, placed.ambient, hull);
            }
            all.set_lane(lane, &own);
        }
        loads.hull.set_lane(lane, hull);
        if trial.is_none() {
            self.found.unsteady |= u32::from(findings.is_unsteady) << lane;
            if bit(self.found.divided) {
                self.found.set_water(lane, findings.water);
            }
        }
    }
}
