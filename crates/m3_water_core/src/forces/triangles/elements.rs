//! Drag, wave damping and added mass on the parts of triangles that are in one fluid.
//!
//! The loops are short, so that their sums stay in registers and the processor overlaps one turn's roots and
//! divisions with the next turn's.

use arrayvec::ArrayVec;

use super::{Pass, tally::Tally};
use crate::{
    base::{
        lanes::Lanes,
        vector::{V3, v3},
    },
    forces::{
        algebra::{M3, Six, Sym3, Sym6},
        sums::{Fluid, wave_rate, wave_speed},
    },
};

/// How many blocks are summed at a time.
pub const CHUNK: usize = 12;

/// One for each block of a chunk, at most.
pub type PerBlock<T> = ArrayVec<T, CHUNK>;

/// An area at its centre.
pub struct Element<F> {
    pub normal: V3<F>,
    pub area: F,
    /// From the centre of mass.
    pub arm: V3<F>,
    /// `normal . up`
    pub upward: F,
    /// For the depth `l` of the fluid that moves with it: its area times the root of `l`, and its depth over `l`.
    pub waves: F,
    pub depth: F,
}

/// What an element's drags come to for each m/s.
struct Rates<F> {
    /// `arm x normal`
    lever: V3<F>,
    press: F,
    rub: F,
}

/// Adds the elements, which lie in the lanes from `at` on, to the tally. `flows` has the fluid's velocity at each,
/// or is empty if that is `fluid.flow` at all.
#[inline(always)]
pub fn resist<F: Lanes>(
    pass: &Pass,
    fluid: &Fluid<f32>,
    elements: &mut [Element<F>],
    flows: &[V3<F>],
    at: usize,
    tally: &mut Tally,
) {
    let Some(zero) = elements.first().map(|first| first.area.splat(0.0)) else { return };
    // From here on `waves` is the rate of wave damping.
    for element in &mut *elements {
        element.waves = wave_rate(element.waves.times(fluid.wave), element.depth, element.upward);
    }
    let mut rates = PerBlock::new();
    tally.drag.add(at, drag(zero, pass, fluid, (elements, flows), &mut rates).to_array());
    let (damping, heave) = damping(zero, elements, &rates);
    tally.damping.add(at, damping.to_array());
    tally.heave.add(at, heave);
    if fluid.added != 0.0 {
        let mut added = Sym6::zero(zero);
        for (element, rates) in elements.iter().zip(&rates) {
            let mass = (element.area * entrained(pass, element.normal)).times(fluid.added);
            added += Sym6::outer(Six::new(element.normal, rates.lever), mass);
        }
        tally.added.get_or_insert_default().add(at, added.to_array());
    }
}

/// `-drag max(u_n, 0)^2 n`, `-skin |u_t| u_t`, and wave damping along `(up (n . up), lever)`. It lists the rates.
#[inline(always)]
fn drag<F: Lanes>(
    zero: F,
    pass: &Pass,
    fluid: &Fluid<f32>,
    (elements, flows): (&[Element<F>], &[V3<F>]),
    rates: &mut PerBlock<Rates<F>>,
) -> Six<F> {
    let (up, spin) = (V3::splat(zero, pass.surface.normal.into()), V3::splat(zero, pass.spin));
    let (velocity, even_flow) = (V3::splat(zero, pass.velocity), V3::splat(zero, fluid.flow.into()));
    let (mut sum, mut heave, mut frictions) = (Six::all(zero), zero, PerBlock::new());
    for (i, &Element { normal, area, arm, upward, waves, .. }) in elements.iter().enumerate() {
        let (linear, lever) = (velocity - flows.get(i).copied().unwrap_or(even_flow), arm.cross(normal));
        let turning = spin.dot(lever);
        let across = linear.dot(normal) + turning;
        let sliding = linear + spin.cross(arm) - normal * across;
        let press = area * across.positive_part().times(fluid.drag);
        let waves = waves * wave_speed(upward * linear.dot(up) + turning, across);
        rates.push(Rates { lever, press, rub: area.times(fluid.skin) * sliding.length() });
        frictions.push((sliding, press * across, waves));
    }
    for ((element, rates), &(sliding, pressure, waves)) in elements.iter().zip(&*rates).zip(&frictions) {
        let rubbing = sliding * rates.rub;
        heave -= waves * element.upward;
        sum.linear -= element.normal * pressure + rubbing;
        sum.angular -= rates.lever * (pressure + waves) + element.arm.cross(rubbing);
    }
    Six::new(sum.linear + up * heave, sum.angular)
}

/// Also `Tally::heave`. A drag that is square in the speed grows at twice its rate. The matrix of skin drag keeps
/// only its diagonal.
#[inline(always)]
fn damping<F: Lanes>(zero: F, elements: &[Element<F>], rates: &[Rates<F>]) -> (Sym6<F>, [F; 4]) {
    let Sym6 { mut linear, coupling: M3(mut coupling), mut angular } = Sym6::zero(zero);
    let (mut rubbing, mut gyration, mut heave, mut with_spin) = (zero, V3::all(zero), zero, V3::all(zero));
    for (element, rates) in elements.iter().zip(rates) {
        linear += Sym3::outer(element.normal, rates.press);
        rubbing += rates.rub;
    }
    for (element, rates) in elements.iter().zip(rates) {
        let pressed = element.normal * rates.press;
        for (axis, column) in coupling.iter_mut().enumerate() {
            *column += pressed * rates.lever[axis];
        }
    }
    for (element, rates) in elements.iter().zip(rates) {
        angular += Sym3::outer(rates.lever, rates.press + element.waves.times(0.5));
    }
    for (element, rates) in elements.iter().zip(rates) {
        let rate = element.waves * element.upward;
        heave += rate * element.upward;
        with_spin += rates.lever * rate;
        gyration += element.arm.scaled(element.arm) * rates.rub;
    }
    linear.diagonal += V3::all(rubbing);
    angular.diagonal += Sym3::diagonal(gyration).inertia().diagonal;
    (
        Sym6 { linear, coupling: M3(coupling), angular } * zero.splat(2.0),
        [heave, with_spin.x, with_spin.y, with_spin.z],
    )
}

/// The depth of fluid that moves with a face.
#[inline(always)]
pub fn entrained<F: Lanes>(pass: &Pass, n: V3<F>) -> F {
    let Sym3 { diagonal: d, off } = pass.entrained;
    let o = off + off;
    let rows =
        v3(n.x.times(d.x) + n.y.times(o.z), n.y.times(d.y) + n.z.times(o.x), n.z.times(d.z) + n.x.times(o.y));
    rows.dot(n).positive_part()
}
