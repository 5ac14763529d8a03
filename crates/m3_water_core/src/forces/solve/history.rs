//! The disturbance estimate: what a body's last steps tell of the load that it carries and of forces
//! that nobody declared.

use crate::{
    base::math::{Real, Spatial, Twist, V3, Wrench, v3},
    forces::{
        body::{Ambient, Body},
        memory::WORDS,
    },
};

/// The last step. Linear parts are in the world's axes and angular parts in the body's. Snapshots hold it, so
/// the order of its words is fixed.
#[derive(Clone, Copy, Debug, Default)]
pub struct History<F> {
    /// 0 when nothing is known of it.
    pub dt: F,
    pub place: F,
    /// The motion that the known forces alone would have led to.
    pub predicted: Twist<F>,
    /// The undeclared load that the step before it showed, and how much of that was believed.
    pub undeclared: Wrench<F>,
    pub trust: F,
    /// The share of that belief that the water was made to push back against.
    pub resisted: F,
    /// Along up: its starting velocity, the acceleration of the step before, its known force and how that changed.
    pub rise: F,
    pub acceleration: F,
    pub force: F,
    pub force_change: F,
    /// Mass beyond the body's own that moves up and down with it.
    pub carried: F,
    /// The added mass along each of the body's axes, and the flow that it moved in.
    pub added: V3<F>,
    pub flow: V3<F>,
    /// 1 when `acceleration` and `force_change` are known.
    pub has_changes: F,
}

/// The estimate for this step.
#[derive(Clone, Copy, Debug)]
pub struct Disturbance<F> {
    pub carried: F,
    pub acceleration: F,
    pub undeclared: Wrench<F>,
    pub trust: F,
}

impl<F: Real> History<F> {
    #[inline(always)]
    fn from_words(w: [F; WORDS]) -> Self {
        Self {
            dt: w[0],
            place: w[1],
            predicted: Spatial::new(v3(w[2], w[3], w[4]), v3(w[5], w[6], w[7])),
            undeclared: Spatial::new(v3(w[8], w[9], w[10]), v3(w[11], w[12], w[13])),
            trust: w[14],
            resisted: w[15],
            rise: w[16],
            acceleration: w[17],
            force: w[18],
            force_change: w[19],
            carried: w[20],
            added: v3(w[21], w[22], w[23]),
            flow: v3(w[24], w[25], w[26]),
            has_changes: w[27],
        }
    }

    #[inline(always)]
    #[rustfmt::skip]
    pub fn to_words(self) -> [F; WORDS] {
        let (p, u) = (self.predicted, self.undeclared);
        [
            self.dt, self.place, p[0], p[1], p[2], p[3], p[4], p[5], u[0], u[1], u[2], u[3], u[4], u[5],
            self.trust, self.resisted, self.rise, self.acceleration, self.force, self.force_change,
            self.carried, self.added.x, self.added.y, self.added.z, self.flow.x, self.flow.y, self.flow.z,
            self.has_changes,
        ]
    }

    /// Bytes that we did not write count as a new body's.
    #[inline(always)]
    pub fn from_memory(mut words: [F; WORDS]) -> Self {
        let mut size = words[0].nothing();
        for word in words {
            size += word.abs();
        }
        let is_ours = size.lt(size.splat(1e30)) & Self::from_words(words).is_sound();
        if F::any(!is_ours) {
            for word in &mut words {
                *word = word.only(is_ours);
            }
        }
        Self::from_words(words)
    }

    #[inline(always)]
    fn is_sound(&self) -> F::Mask {
        let (zero, one) = (self.dt.splat(0.0), self.dt.splat(1.0));
        let shares =
            zero.le(self.trust) & self.trust.le(one) & zero.le(self.resisted) & self.resisted.le(one);
        let is_step = self.dt.splat(0.9e-4).le(self.dt) & self.dt.le(self.dt.splat(10.0));
        let is_flow = self.flow.abs().sum().lt(self.dt.splat(1e20));
        (is_step | self.dt.abs().le(zero)) & zero.le(self.carried) & shares & is_flow
    }

    /// The carried mass is the change of force over the change of acceleration. It may double in a step, and
    /// is no more than the water could hold up. The undeclared load is what the known forces do not explain.
    #[inline(always)]
    pub fn observe(&self, body: &Body<F>, displaced_mass: F, ambient: &Ambient) -> Disturbance<F> {
        let known = self.dt.is_positive();
        let over_dt = self.dt.safe_inverse();
        let world_up = V3::splat(self.dt, ambient.up);
        let acceleration = ((body.velocity.dot(world_up) - self.rise) * over_dt).only(known);
        let (mass, force_change) = (body.mass + self.carried, self.force_change.abs());
        let change = (acceleration - self.acceleration).abs();
        let is_clear = (force_change + mass * change).gt(mass.times(1e-3 * ambient.gravity.max(1.0)));
        let measured = (force_change * change.safe_inverse()).at_most(mass + mass);
        let mass = F::select(known & is_clear & self.has_changes.is_positive(), measured, mass);
        let carried = (mass.at_most(displaced_mass) - body.mass).positive_part().only(known);

        let over_dt = over_dt.only(known);
        let force = (body.velocity - self.predicted.linear) * (body.mass * over_dt)
            + world_up * (carried * acceleration);
        let torque = body.inertia.apply(body.motion.angular - self.predicted.angular) * over_dt;
        Disturbance {
            carried,
            acceleration,
            undeclared: Spatial::new(force, torque),
            trust: carried.splat(0.0),
        }
    }

    /// Only a load that persists is believed, or a kick would spring back:
    /// `trust = 2 <now, before> / <now, now>`, held to 0..1, in the metric of the inverse mass.
    #[inline(always)]
    pub fn weigh(&self, body: &Body<F>, seen: Disturbance<F>, ambient: &Ambient) -> Disturbance<F> {
        let mut before = self.undeclared;
        before.linear += V3::splat(self.dt, ambient.up) * ((seen.carried - self.carried) * self.acceleration);
        let response = Spatial::new(
            seen.undeclared.linear * body.over_mass,
            body.factored_inertia.solve(seen.undeclared.angular),
        );
        let trust =
            (response.dot(before).times(2.0) * response.dot(seen.undeclared).safe_inverse()).held(0.0, 1.0);
        Disturbance { trust, ..seen }
    }

    /// A what-if query takes no step, so it sees the load of the last one.
    #[inline(always)]
    pub fn last_estimate(&self) -> Disturbance<F> {
        Disturbance {
            carried: self.carried,
            acceleration: self.acceleration,
            undeclared: self.undeclared,
            trust: self.trust,
        }
    }
}

impl<F: Real> Disturbance<F> {
    /// All that acts on the body besides the fluids, in its own axes.
    #[inline(always)]
    pub fn external(&self, body: &Body<F>) -> Wrench<F> {
        let whole = body.declared + self.undeclared * self.trust;
        Spatial::new(body.axes.apply_transposed(whole.linear), whole.angular)
    }
}

impl<F: Real> History<F> {
    /// Of a body of which nothing is known but its place.
    #[inline(always)]
    pub fn blank(place: F) -> Self {
        Self { place, ..Self::from_words([place.splat(0.0); WORDS]) }
    }

    /// Makes some lanes blank.
    #[inline(always)]
    pub fn forget(&mut self, lanes: F::Mask) {
        let mut words = self.to_words();
        for word in &mut words {
            *word = word.only(!lanes);
        }
        *self = Self { place: self.place, ..Self::from_words(words) };
    }

    /// What a step leaves, with no added mass yet. `load` is the fluids' whole load, with its force in the world's axes.
    #[inline(always)]
    pub fn after(
        &self,
        body: &Body<F>,
        estimate: &Disturbance<F>,
        load: Wrench<F>,
        heave_resistance: F,
        place: F,
        ambient: &Ambient,
    ) -> Self {
        let (dt, up) = (place.splat(ambient.dt), V3::splat(place, ambient.up));
        let whole = load + body.declared;
        let upward = whole.linear.dot(up);
        Self {
            dt,
            predicted: Spatial::new(
                body.velocity + whole.linear * (dt * body.over_mass),
                body.motion.angular + body.factored_inertia.solve(whole.angular) * dt,
            ),
            undeclared: estimate.undeclared,
            trust: estimate.trust,
            resisted: heave_resistance / (heave_resistance + body.mass + estimate.carried),
            rise: body.velocity.dot(up),
            acceleration: estimate.acceleration,
            force: upward,
            force_change: upward - self.force,
            carried: estimate.carried,
            has_changes: place.splat(1.0).only(self.dt.is_positive()),
            ..Self::blank(place)
        }
    }

    /// For a body that has just left the water: the force, in the world's axes, that takes back what the water was
    /// made to push against a load that never came. Without it a float that is let go leaps far too high.
    #[inline(always)]
    pub fn owed(&self, estimate: &Disturbance<F>, ambient: &Ambient) -> V3<F> {
        let one = self.dt.splat(1.0);
        let believed = self.undeclared.linear * self.trust;
        let missing = one - estimate.undeclared.linear.dot(believed) * believed.dot(believed).safe_inverse();
        let share =
            missing.at_most(one) * self.resisted.times(2.0).at_most(one) * self.dt.times(1.0 / ambient.dt);
        (believed * share).only(missing.gt(one.splat(0.5)))
    }
}
