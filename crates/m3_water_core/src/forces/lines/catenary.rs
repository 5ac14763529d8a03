//! The elastic catenary, in its upright plane, on a bottom without friction (Irvine, Cable Structures, 1981).
//!
//! A line of length `L`, weight `w` a metre and stiffness `EA` is held at end A by a pull `(H, V)`, level and upward.
//! Then A lies from B at
//!
//! ```text
//! x = L - s + (H / w) [asinh(V / H) - asinh(Vb / H)] + H L / EA
//! z = (T - Tb) / w + s (V + Vb) / 2 EA
//! ```
//!
//! `s` is the length that hangs: all of it, or on a bottom at most `V / w`. `Vb = V - w s` is the upward pull at its
//! foot, and `T` and `Tb` are the tensions at its head and foot.

use glam::DVec2;

/// Of the line's weight. A level pull of just 0 has no derivative.
const LEAST_PULL: f64 = 1e-9;
/// Of the line's size: how closely a span is met.
const TOLERANCE: f64 = 1e-12;
/// After this many of Newton's steps, every other one halves the bracket.
const NEWTON_STEPS: u32 = 16;
const MOST_STEPS: u32 = 160;

#[derive(Clone, Copy, Debug)]
pub struct Catenary {
    pub length: f64,
    /// N/m, 0 or more.
    pub weight: f64,
    /// `1 / EA`
    pub compliance: f64,
    pub has_bottom: bool,
}

/// A span, and its derivatives by `H` and by `V`.
struct Span {
    value: DVec2,
    by_level: DVec2,
    by_upward: DVec2,
}

impl Catenary {
    /// A line that leads down from an anchor on the bottom lies on a slope, which bears it.
    pub fn is_straight(&self, pull: DVec2) -> bool {
        self.weight == 0.0 || self.has_bottom && pull.y <= 0.0
    }

    /// `s`
    pub fn hanging(&self, pull: DVec2) -> f64 {
        if self.has_bottom && self.weight > 0.0 {
            (pull.y / self.weight).clamp(0.0, self.length)
        } else {
            self.length
        }
    }

    /// `(H, Vb)`
    pub fn at_foot(&self, pull: DVec2) -> DVec2 {
        let upward = pull.y - self.weight * self.length;
        DVec2::new(pull.x, if self.has_bottom { upward.max(pull.y.min(0.0)) } else { upward })
    }

    /// The terms of the span in `EA`.
    pub fn stretch(&self, pull: DVec2) -> DVec2 {
        let rising = if self.is_straight(pull) { self.length } else { self.hanging(pull) };
        DVec2::new(pull.x * self.length, 0.5 * rising * (pull.y + self.at_foot(pull).y)) * self.compliance
    }

    /// `(x, z)` of a line that is not straight.
    pub fn span(&self, pull: DVec2) -> DVec2 {
        self.span_with_slopes(pull).value
    }

    /// The differences are rewritten as products, or a taut, light line would lose all its digits.
    fn span_with_slopes(&self, pull: DVec2) -> Span {
        let hanging = self.hanging(pull);
        let foot = self.at_foot(pull);
        let head_tension = pull.length();
        let foot_tension = foot.length();
        let tensions = head_tension * foot_tension;
        // sinh(asinh(V / H) - asinh(Vb / H))
        let sinh = if pull.y * foot.y > 0.0 {
            self.weight * hanging * (pull.y + foot.y) / (pull.y * foot_tension + foot.y * head_tension)
        } else {
            (pull.y * foot_tension - foot.y * head_tension) / (pull.x * pull.x)
        };
        let run_by_pull = libm::asinh(sinh) / self.weight;
        let rise = hanging * (pull.y + foot.y) / (head_tension + foot_tension);
        let rise_by_upward = pull.x * pull.x * sinh / (tensions * self.weight);
        let across = -pull.x * rise / tensions;
        Span {
            value: DVec2::new(self.length - hanging + pull.x * run_by_pull, rise) + self.stretch(pull),
            by_level: DVec2::new(run_by_pull - rise_by_upward + self.length * self.compliance, across),
            by_upward: DVec2::new(across, rise_by_upward + hanging * self.compliance),
        }
    }

    /// The pull for which `span(pull) + give pull = target`, where the ends yield by `give` m/N. The span is the gradient
    /// of a convex energy, so `z` rises with `V`, and at a fixed `z`, `x` rises with `H`: each has one root.
    pub fn pull(&self, target: DVec2, give: f64, guess: Option<DVec2>) -> DVec2 {
        let softness = self.length * self.compliance + give;
        let distance = target.length();
        let straight = target.normalize_or_zero() * ((distance - self.length).max(0.0) / softness);
        if self.is_straight(target) {
            return straight;
        }
        let weight = self.weight * self.length;
        let tolerance = TOLERANCE * (self.length + distance);
        let levels = [0.0, target.x / softness].map(|level| level + LEAST_PULL * weight);
        let lowest = if self.has_bottom { 0.0 } else { (target.y - self.length) / softness };
        let upwards = [lowest, (target.y + self.length) / softness + weight];
        let mut pull = guess.unwrap_or(straight + 0.5 * weight);
        pull.x = root(pull.x, levels, tolerance, |level| {
            let mut miss = (0.0, 0.0);
            pull.y = root(pull.y, upwards, 0.1 * tolerance, |upward| {
                let span = self.span_with_slopes(DVec2::new(level, upward));
                let slope = span.by_upward.y + give;
                let coupling = span.by_level.y * span.by_upward.x / slope;
                miss = (span.value.x + give * level - target.x, span.by_level.x + give - coupling);
                (span.value.y + give * upward - target.y, slope)
            });
            miss
        });
        pull
    }
}

/// Where a rising function, which gives its value and slope, is 0, or `low` if it is above 0 there. It is Newton's
/// method within a bracket, and the last call is at the result.
fn root(
    guess: f64,
    [mut low, mut high]: [f64; 2],
    tolerance: f64,
    mut function: impl FnMut(f64) -> (f64, f64),
) -> f64 {
    let mut at = guess.max(low).min(high);
    let mut has_tried_low = false;
    for step in 0.. {
        let (value, slope) = function(at);
        if value > 0.0 {
            high = at;
        } else {
            low = at;
            has_tried_low = true;
        }
        let newton = at - value / slope;
        let next = if low < newton && newton < high && (step < NEWTON_STEPS || step % 2 == 0) {
            newton
        } else if std::mem::replace(&mut has_tried_low, true) {
            0.5 * (low + high)
        } else {
            low
        };
        if value.abs() <= tolerance || next == at || newton == at || step == MOST_STEPS {
            break;
        }
        at = next;
    }
    at
}
