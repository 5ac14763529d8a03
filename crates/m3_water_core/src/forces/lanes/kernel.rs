//! The step of a bin's bodies, in one pass.

use std::marker::PhantomData;

use super::{
    Bin, PRIMITIVE_WORDS,
    shapes::{Bath, Hulls, Shapes, Summed},
};
use crate::{
    base::{
        lanes::{BLOCK, Lanes, NOISE, Row},
        simd::Kernel,
        vector::{V3, v3},
    },
    forces::{
        algebra::Six,
        solids::Size,
        step::{
            Ambient, Body, Coefficients, DRY, History, Locks, NEW, Response, Rest, Sampled, Step, WET, WORDS,
            m3FloaterMemory,
        },
        sums::{Plane, Statics},
    },
};

pub struct StepBin<'r, 'a, S> {
    pub bin: &'r mut Bin<'a>,
    pub memories: &'r [&'r m3FloaterMemory; BLOCK],
    pub ambient: &'r Ambient,
    pub shapes: PhantomData<S>,
}

impl<S: Shapes> Kernel for StepBin<'_, '_, S> {
    /// A bit for each body that is accepted.
    type Output = u32;

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) -> u32 {
        let mut accepted = 0;
        self.bin.can_sleep = 0;
        for at in (0..BLOCK).step_by(F::WIDTH) {
            if at < self.bin.queue.count {
                let mut lane = Lane { bin: self.bin, at, zero, ambient: self.ambient };
                accepted |= lane.step(&lane.measure::<S>(), &self.memories[at..]) << at;
            }
        }
        accepted
    }
}

/// As many bodies of a bin as a vector holds.
struct Lane<'r, 'a, F> {
    bin: &'r mut Bin<'a>,
    at: usize,
    zero: F,
    ambient: &'r Ambient,
}

/// What the sums leave for the step and the report.
struct Measured<F, R> {
    body: Body<F>,
    /// `None` if no lane has any.
    locks: Option<Locks<F>>,
    /// A bit a lane.
    valid: u32,
    mass_center: V3<F>,
    felt: Felt<F, R>,
}

/// What the fluids do to the bodies as they start.
struct Felt<F, R> {
    sampled: Sampled<F, R>,
    /// In the world's axes.
    buoyancy: Six<F>,
    /// The density of the water and of the air, where they act.
    densities: [F; 2],
}

impl<F: Lanes> Lane<'_, '_, F> {
    #[inline(always)]
    fn floater_word(&self, index: usize) -> F {
        self.zero.load(&self.bin.rows.floater[index][self.at..])
    }

    #[inline(always)]
    fn floater_vector(&self, first: usize) -> V3<F> {
        v3(self.floater_word(first), self.floater_word(first + 1), self.floater_word(first + 2))
    }

    #[inline(always)]
    fn fetch_ahead(&self, stop: usize) {
        if let Some(ahead) = self.bin.ahead {
            ahead.fetch_share(self.at, F::WIDTH, stop);
        }
    }

    /// Those of the lanes in hand, of a bit for each lane of the bin.
    #[inline(always)]
    fn own_bits(&self, bits: u32) -> u32 {
        bits >> self.at & ((1 << F::WIDTH) - 1)
    }

    /// 1 for each axis that a body has locked, unless none has any.
    #[inline(always)]
    fn held(&self) -> Option<Six<F>> {
        let locks = &self.bin.locks[self.at..][..F::WIDTH];
        if locks.iter().fold(0, |all, bytes| all | bytes) == 0 {
            return None;
        }
        let mut rows = [[Row::default(); 3]; 2];
        for (lane, bytes) in locks.iter().enumerate() {
            for (row, byte) in rows.as_flattened_mut().iter_mut().zip(bytes.to_ne_bytes()) {
                row[lane] = (byte != 0).into();
            }
        }
        Some(Six::new(V3::load(self.zero, &rows[0], 0), V3::load(self.zero, &rows[1], 0)))
    }

    #[inline(always)]
    fn measure<S: Shapes>(&self) -> Measured<F, S::Response<F>> {
        let (bin, at) = (&*self.bin, self.at);
        let numbers = bin.queue.numbers(self.zero, at);
        let (valid, scale, mass_center) = (F::bits(numbers.are_valid()), numbers.scale, numbers.mass_center);
        self.fetch_ahead(0);
        let size = Size {
            center: (self.floater_vector(0).scaled(scale) - mass_center).unless_under(scale.x.splat(NOISE)),
            radius: self.floater_word(3) * scale.x,
            half: self.floater_vector(4).scaled(scale),
        };
        let hulls = Hulls {
            size,
            scale: scale.x,
            bulk: &bin.rows.floater[PRIMITIVE_WORDS..],
            at,
            floaters: &bin.floaters[at..bin.queue.count.min(at + F::WIDTH)],
        };
        let mut words = [self.zero; 10];
        for (i, word) in words.iter_mut().enumerate() {
            *word = self.floater_word(7 + i);
        }
        let (mut given, mut locks) = (numbers.given(), None);
        if !S::IS_LEVEL
            && let Some(held) = self.held()
        {
            let free = locks
                .insert(Locks::new(given.axes, held))
                .free_in_world(Six::new(given.velocity, given.spin));
            (given.velocity, given.spin) = (free.linear, free.angular);
        }
        let body = Body::new(&given, S::bulk(&hulls), self.ambient);
        self.fetch_ahead(1);
        let felt = self.sample::<S>(&body, &hulls, &Coefficients::from_array(words), mass_center);
        Measured { body, locks, valid, mass_center, felt }
    }

    /// Returns a bit for each body that is accepted.
    #[inline(always)]
    fn step(&mut self, measured: &Measured<F, impl Response<F>>, memories: &[&m3FloaterMemory]) -> u32 {
        let (ambient, zero, Measured { body, locks, mass_center, felt: Felt { sampled, buoyancy, .. }, .. }) =
            (self.ambient, self.zero, measured);
        self.fetch_ahead(4);
        let (before, depth) = (History::from_words(zero.load_records(memories)), sampled.statics.depth);
        let place = F::select(depth.is_positive(), zero.splat(WET), zero.splat(DRY));
        // A body at the edge of a crossing goes the long way, which reports it.
        let stays = (before.place - place).abs().le(zero) | before.place.abs().le(zero.splat(NEW));
        let mut accepted = before.is_sound() & stays;
        // The checksum is finite if all that is written is.
        let (extra, force, mut external, mut checksum);
        if ambient.dt > 0.0 {
            let mut seen = before.observe(body, sampled.statics.mass, ambient);
            if let Some(locks) = locks {
                seen.undeclared = locks.free_world_part(seen.undeclared);
            }
            let inferred = before.believe(body, seen);
            self.fetch_ahead(5);
            let step = Step::new(body, sampled, &before, inferred, ambient);
            let acceleration;
            ((acceleration, extra), external) = (step.solve(locks.as_ref()), step.external);
            self.fetch_ahead(6);
            accepted = accepted & step.accepts(acceleration);
            force = buoyancy.linear + body.axes.apply(extra.linear);
            let load = Six::new(force, sampled.statics.buoyancy.angular + extra.angular);
            let after = step.remember(&before, load, place);
            checksum = (after.predicted.linear + after.predicted.angular).sum() + after.force_change;
            F::store_records(settled::<F, WORDS>(after.to_words()), &mut self.bin.histories[self.at..]);
        } else {
            let magnus = if let Some(magnus) = &sampled.magnus { magnus.force } else { V3::all(zero) };
            extra = sampled.resistance.drag + Six::new(magnus, V3::all(zero));
            force = buoyancy.linear + body.axes.apply(extra.linear);
            external = before.last_belief().external(body);
            checksum = (external.linear + external.angular + force).sum();
        }
        self.fetch_ahead(7);
        if Rest::may_allow_sleep(body) {
            if let Some(locks) = locks {
                external =
                    external - locks.held_part(external + sampled.statics.buoyancy + sampled.resistance.drag);
            }
            let rest =
                Rest { external, knows_support: before.dt.is_positive(), flow: self.stirring(measured) };
            self.bin.can_sleep |=
                F::bits(rest.allows_sleep(body, sampled, ambient)) << self.at & !self.bin.on_waves;
        }
        let load = Six::new(force, buoyancy.angular + body.axes.apply(extra.angular));
        let words = results(body, sampled, load, buoyancy.linear, *mass_center);
        checksum += load.angular.sum() + words[16] + words[22];
        F::store_records(settled(words), &mut self.bin.results[self.at..]);
        F::bits(accepted & checksum.abs().lt(zero.splat(f32::MAX))) & measured.valid
    }

    /// The speed of the fastest fluid that acts.
    #[inline(always)]
    fn stirring<R>(
        &self,
        Measured { body, felt: Felt { sampled, densities, .. }, .. }: &Measured<F, R>,
    ) -> F {
        let (rows, statics) = (&self.bin.rows, &sampled.statics);
        let (flow, wind) =
            (V3::load(self.zero, &rows.flow, self.at), V3::load(self.zero, &rows.wind, self.at));
        let is_blown = densities[1].is_positive() & statics.volume.le(body.bulk.volume.times(0.999));
        flow.dot(flow).only(densities[0].is_positive()).at_least(wind.dot(wind).only(is_blown)).sqrt()
    }

    #[inline(always)]
    fn sample<S: Shapes>(
        &self,
        body: &Body<F>,
        hulls: &Hulls<'_, F>,
        coefficients: &Coefficients<F>,
        mass_center: V3<F>,
    ) -> Felt<F, S::Response<F>> {
        let (ambient, zero, axes, rows, at) = (self.ambient, self.zero, &body.axes, &self.bin.rows, self.at);
        let normal =
            if S::IS_LEVEL { body.up } else { axes.apply_transposed(V3::load(zero, &rows.normal, at)) };
        let mut flow = V3::load(zero, &rows.flow, at);
        if self.bin.has_flow {
            flow = axes.apply_transposed(flow);
        }
        let true_density = zero.load(&rows.density[at..]);
        let (density, air_density) = (
            coefficients.felt_density(true_density, body.mass, body.bulk.volume),
            coefficients.felt_air_density(ambient),
        );
        let (weight, shadow) =
            (density.times(ambient.gravity) * coefficients.buoyancy, body.bulk.area.times(0.5));
        let (mut wind, mut air) = (V3::all(zero), None);
        if F::any(air_density.is_positive()) {
            wind = axes.apply_transposed(V3::load(zero, &rows.wind, at).only(air_density.is_positive()));
            air = Some(coefficients.air(wind, ambient));
        }
        let depth = zero.load(&rows.depth[at..]);
        let bath = Bath {
            surface: Plane { normal, depth: depth - normal.dot(mass_center) },
            motion: body.motion,
            water: coefficients.water(density, flow, ambient),
            air,
            densities: [true_density, density, air_density],
            is_stiff: F::bits(body.notices_stiffness(weight * shadow, ambient)),
        };
        self.fetch_ahead(2);
        let Summed { displaced, resistance, probe_drag } = S::sum(hulls, &bath);
        self.fetch_ahead(3);

        let mut statics = Statics {
            buoyancy: Six::all(zero),
            stiffness: Response::stiffness(&displaced, normal, weight),
            volume: displaced.volume,
            moment: displaced.moment,
            mass: displaced.volume * density,
            depth: displaced.depth,
        };
        let (mut lift, mut moment) = (displaced.volume * weight, displaced.moment * weight);
        if F::any(coefficients.air_buoyancy.is_positive()) {
            let (air_lift, air_moment) = coefficients.air_weight(body, &statics, ambient);
            (lift, moment) = (lift + air_lift, moment + air_moment);
        }
        let none = V3::all(zero.nothing());
        statics.buoyancy = Six::new(body.up * lift, if S::IS_LEVEL { none } else { moment.cross(body.up) });
        // Formed in the world's axes, so that rounding in the rotation gives no side force and no yaw.
        let torque = if S::IS_LEVEL { none } else { axes.apply(moment).cross(body.world_up) };
        let mut buoyancy = Six::new(body.world_up * lift, torque);
        if !S::IS_LEVEL && self.own_bits(self.bin.on_waves) != 0 {
            let lean = V3::load(zero, &rows.lean, at) * weight;
            let leaning = displaced.buoyancy(axes.apply_transposed(lean));
            statics.buoyancy += leaning;
            buoyancy += Six::new(lean * displaced.volume, axes.apply(leaning.angular));
        }

        let (is_wet, mut magnus) = (displaced.depth.is_positive(), None);
        if F::any(coefficients.magnus.is_positive()) {
            magnus = Some(coefficients.magnus(body, &statics, flow, wind, ambient));
        }
        let densities = [density.only(is_wet), air_density];
        let mut most_drag =
            (densities[0] + densities[1]) * (coefficients.drag + coefficients.skin_drag.times(2.0)) * shadow;
        if let Some(probe_drag) = probe_drag {
            most_drag = F::select(probe_drag.lt(zero), most_drag, probe_drag);
        }
        let sampled = Sampled {
            statics,
            resistance,
            has_added_mass: F::any(coefficients.added_mass.is_positive()),
            magnus,
            flow: V3::select(is_wet, flow, wind),
            most_stiffness: weight * shadow,
            most_drag,
        };
        Felt { sampled, buoyancy, densities }
    }
}

/// In the order of `Bin::results`.
#[inline(always)]
#[rustfmt::skip]
fn results<F: Lanes, R>(body: &Body<F>, sampled: &Sampled<F, R>, load: Six<F>, b: V3<F>, mass_center: V3<F>) -> [F; 24] {
    let (Six { linear: f, angular: t }, statics, zero) = (load, &sampled.statics, body.mass.splat(0.0));
    let d = body.axes.apply(sampled.resistance.drag.linear);
    let l = if let Some(magnus) = &sampled.magnus { body.axes.apply(magnus.force) } else { V3::all(zero) };
    let c = body.axes.apply(statics.moment * statics.volume.safe_inverse() + mass_center);
    let (volume, whole) = (statics.volume.at_most(body.bulk.volume), body.bulk.volume);
    [
        zero, f.x, f.y, f.z, t.x, t.y, t.z, b.x, b.y, b.z, d.x, d.y, d.z, l.x, l.y, l.z,
        c.x, c.y, c.z, zero, volume, volume / whole.at_least(zero.splat(1e-37)), whole, statics.depth.positive_part(),
    ]
}

/// Turns -0 into 0, since its sign could depend on which passes the other lanes needed.
#[inline(always)]
fn settled<F: Lanes, const N: usize>(mut words: [F; N]) -> [F; N] {
    for word in &mut words {
        *word = word.plus(0.0);
    }
    words
}
