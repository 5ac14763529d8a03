//! What a body's last steps tell of the load that it carries and of forces that nobody declared.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::{Ambient, Body};
use crate::{
    base::{
        ids::{Id, RawId, m3WaterId, m3WaterVolumeId},
        lanes::{Quad, Real, Record},
        vector::{V3, v3},
    },
    forces::algebra::Six,
};

/// What one body carries from step to step: plain bytes that the host owns. Zero them for a new or teleported
/// body, whose first step then reports no crossing, and copy them for rollback. They stay valid while the body
/// sleeps. Without them a body that carries a load or hangs on a rope rests at the wrong depth.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3FloaterMemory {
    /// Private.
    pub opaque: [u64; 32],
}

/// How many floats of a memory hold its history. The four words after them name its water.
pub const WORDS: usize = 28;

/// Values of `History::place`.
pub const NEW: f32 = 0.0;
pub const DRY: f32 = 1.0;
pub const WET: f32 = 2.0;

impl Record for m3FloaterMemory {
    #[inline(always)]
    fn quad(&self, index: usize) -> &Quad {
        &self.words().as_chunks().0[index]
    }
}

impl m3FloaterMemory {
    pub(in crate::forces) const NEW: Self = Self { opaque: [0; _] };

    #[inline(always)]
    pub(in crate::forces) fn words(&self) -> &[f32; 64] {
        bytemuck::cast_ref(self)
    }

    #[inline(always)]
    pub(in crate::forces) fn words_mut(&mut self) -> &mut [f32; 64] {
        bytemuck::cast_mut(self)
    }

    /// Bytes that we did not write count as a new body's.
    pub(in crate::forces) fn history(&self) -> History<f64> {
        let words: [f32; WORDS] = std::array::from_fn(|i| self.words()[i]);
        let is_ours = words.iter().all(|word| word.is_finite()) && History::from_words(words).is_sound();
        History::from_words(if is_ours { words.map(f64::from) } else { [0.0; WORDS] })
    }

    pub(in crate::forces) fn set_history(&mut self, history: &History<f64>) {
        self.words_mut()[..WORDS].copy_from_slice(&history.to_words().map(|word| word as f32 + 0.0));
    }

    /// Whether a body that is dry and feels no air has nothing to undo or report.
    #[inline(always)]
    pub(in crate::forces) fn is_settled_dry(&self) -> bool {
        self.words()[0].to_bits() == 0 && self.words()[1].to_bits() == DRY.to_bits()
    }

    /// The water that the body was last in, as a report names it.
    pub(in crate::forces) fn water(&self) -> (m3WaterId, m3WaterVolumeId) {
        let words: &[u32; 64] = bytemuck::cast_ref(self);
        let id = |at: usize| RawId { index1: words[at], generation: words[at + 1] };
        (Id::from_raw(id(WORDS)), Id::from_raw(id(WORDS + 2)))
    }

    #[inline(always)]
    pub(in crate::forces) fn set_water(&mut self, (water, volume): (m3WaterId, m3WaterVolumeId)) {
        let words: &mut [u32; 64] = bytemuck::cast_mut(self);
        words[WORDS..WORDS + 4].copy_from_slice(&[
            water.index1,
            water.generation,
            volume.index1,
            volume.generation,
        ]);
    }
}

/// The last step. Linear parts are in the world's axes and angular parts in the body's. Snapshots hold it, so
/// the order of its words is fixed.
#[derive(Clone, Copy, Debug, Default)]
pub struct History<F> {
    /// 0 when nothing is known of it.
    pub dt: F,
    pub place: F,
    /// The motion that the known forces alone would have led to.
    pub predicted: Six<F>,
    /// The undeclared load that the step before it showed, and how much of that was believed.
    pub undeclared: Six<F>,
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

/// What is concluded for this step.
#[derive(Clone, Copy, Debug)]
pub struct Inferred<F> {
    pub carried: F,
    pub acceleration: F,
    pub undeclared: Six<F>,
    pub trust: F,
}

impl<F: Real> History<F> {
    #[inline(always)]
    pub fn from_words(w: [F; WORDS]) -> Self {
        Self {
            dt: w[0],
            place: w[1],
            predicted: Six::new(v3(w[2], w[3], w[4]), v3(w[5], w[6], w[7])),
            undeclared: Six::new(v3(w[8], w[9], w[10]), v3(w[11], w[12], w[13])),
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

    #[inline(always)]
    pub fn is_sound(&self) -> F::Mask {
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
    pub fn observe(&self, body: &Body<F>, displaced_mass: F, ambient: &Ambient) -> Inferred<F> {
        let (known, over_dt) = (self.dt.is_positive(), self.dt.safe_inverse());
        let acceleration = ((body.velocity.dot(body.world_up) - self.rise) * over_dt).only(known);
        let (mass, force_change) = (body.mass + self.carried, self.force_change.abs());
        let change = (acceleration - self.acceleration).abs();
        let is_clear = (force_change + mass * change).gt(mass.times(1e-3 * ambient.gravity.max(1.0)));
        let measured = (force_change * change.safe_inverse()).at_most(mass + mass);
        let mass = F::select(known & is_clear & self.has_changes.is_positive(), measured, mass);
        let carried = (mass.at_most(displaced_mass) - body.mass).positive_part().only(known);

        let over_dt = over_dt.only(known);
        let force = (body.velocity - self.predicted.linear) * (body.mass * over_dt)
            + body.world_up * (carried * acceleration);
        let torque = body.inertia.apply(body.motion.angular - self.predicted.angular) * over_dt;
        Inferred { carried, acceleration, undeclared: Six::new(force, torque), trust: carried.splat(0.0) }
    }

    /// Only a load that persists is believed, or a kick would spring back:
    /// `trust = 2 <now, before> / <now, now>`, held to 0..1, in the metric of the inverse mass.
    #[inline(always)]
    pub fn believe(&self, body: &Body<F>, seen: Inferred<F>) -> Inferred<F> {
        let mut before = self.undeclared;
        before.linear += body.world_up * ((seen.carried - self.carried) * self.acceleration);
        let response = Six::new(
            seen.undeclared.linear * body.over_mass,
            body.factored_inertia.solve(seen.undeclared.angular),
        );
        let trust =
            (response.dot(before).times(2.0) * response.dot(seen.undeclared).safe_inverse()).held(0.0, 1.0);
        Inferred { trust, ..seen }
    }

    /// A what-if query takes no step, so it sees the load of the last one.
    #[inline(always)]
    pub fn last_belief(&self) -> Inferred<F> {
        Inferred {
            carried: self.carried,
            acceleration: self.acceleration,
            undeclared: self.undeclared,
            trust: self.trust,
        }
    }
}
