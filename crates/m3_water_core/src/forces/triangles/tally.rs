//! Sums over triangles or probes, kept in sixteen lanes at every width so that their order never changes.

use glam::{DVec3, Vec4};

use super::Pass;
use crate::{
    base::{
        lanes::{BLOCK, Lanes, Quad, Real, Row},
        simd::Kernel,
        vector::{V3, v3},
    },
    forces::{
        algebra::{Six, Sym3, Sym6},
        sums::{Displaced, Resistance, Waterplane},
    },
};

#[repr(align(64))]
pub struct Rows<const N: usize>([Row; N]);

impl<const N: usize> Default for Rows<N> {
    #[inline(always)]
    fn default() -> Self {
        Self([Row::default(); N])
    }
}

impl<const N: usize> Rows<N> {
    #[inline(always)]
    pub fn add<F: Lanes>(&mut self, at: usize, terms: [F; N]) {
        for (row, term) in self.0.iter_mut().zip(terms) {
            (term.load(&row[at..]) + term).store(&mut row[at..]);
        }
    }

    #[inline]
    pub fn totals(&self) -> [f64; N] {
        let mut totals = [0.0; N];
        for (total, row) in totals.iter_mut().zip(&self.0) {
            *total = fold(quad_sums(row)).into();
        }
        totals
    }

    /// Moves the sums out, each as the four numbers that `fold` adds up.
    #[inline(always)]
    fn drain<F: Lanes>(&mut self, zero: F, quads: &mut [Quad]) {
        for (row, quad) in self.0.iter_mut().zip(&mut quads[..N]) {
            *quad = quad_sums(row);
            for at in (0..BLOCK).step_by(F::WIDTH) {
                zero.store(&mut row[at..]);
            }
        }
    }
}

#[inline(always)]
fn quad_sums(row: &Row) -> Quad {
    let mut quad = [0.0; 4];
    for (i, sum) in quad.iter_mut().enumerate() {
        *sum = (row[i] + row[i + 8]) + (row[i + 4] + row[i + 12]);
    }
    quad
}

#[inline(always)]
pub fn fold<F: Real>([a, b, c, d]: [F; 4]) -> F {
    (a + c) + (b + d)
}

/// What `Drain` leaves: 6 of drag, 21 of damping, 4 of heave and 21 of added mass.
pub type Resisted = [Quad; 52];

/// Positions are from the middle of the hull, and torques about the centre of mass unless a field says otherwise.
#[repr(align(64))]
pub struct Tally {
    /// The depth of the lowest point.
    pub lowest: Row,
    /// The volume, and the volume times its centre.
    pub displaced: Rows<4>,
    /// The waterplane's area and its moments along two level axes s and t: 1, s, t, ss, tt, st.
    pub waterplane: Rows<6>,
    pub drag: Rows<6>,
    pub damping: Rows<21>,
    /// See `Resistance::add_heave_damping`.
    pub heave: Rows<4>,
    pub added: Option<Rows<21>>,
    pub uneven: Option<Uneven>,
}

/// What only water that is sampled needs.
#[derive(Default)]
pub struct Uneven {
    /// The force of the head of water, and its torque about the middle of the hull.
    pub pressure: Rows<6>,
    /// The wet area, and that times the flow.
    pub flow: Rows<4>,
}

impl Tally {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            lowest: [f32::MIN; _],
            displaced: Rows::default(),
            waterplane: Rows::default(),
            drag: Rows::default(),
            damping: Rows::default(),
            heave: Rows::default(),
            added: None,
            uneven: None,
        }
    }

    /// About the centre of mass.
    #[inline]
    pub fn displaced(&self, pass: &Pass) -> Displaced<f64> {
        let middle = V3::wide(pass.middle);
        let [volume, x, y, z] = self.displaced.totals();
        let quad = |at: usize| Vec4::from_slice(&self.lowest[at..]);
        let depth = quad(0).max(quad(4)).max(quad(8).max(quad(12))).max_element();
        if volume <= 0.0 {
            return Displaced { depth: depth.into(), ..Displaced::default() };
        }
        let of_level =
            |level: [_; 2]| waterplane(self.waterplane.totals(), level.map(V3::wide), pass.radius.into());
        let mut waterplane = pass.level.map(of_level).unwrap_or_default();
        waterplane.center += middle;
        // The centre of a sliver is mostly rounding, so it is held to the hull.
        let most = volume * f64::from(pass.radius);
        let [x, y, z] = [x, y, z].map(|moment| moment.at_least(-most).at_most(most));
        Displaced { volume, moment: v3(x, y, z) + middle * volume, depth: depth.into(), waterplane }
    }

    #[inline]
    pub fn add_resistance(&self, up: V3<f64>, sum: &mut Resistance<f64>) {
        let [heave, x, y, z] = self.heave.totals();
        sum.drag += Six::from_array(self.drag.totals());
        sum.damping += Sym6::from_array(self.damping.totals());
        sum.add_heave_damping(up, heave, v3(x, y, z));
        if let Some(added) = &self.added {
            sum.added += Sym6::from_array(added.totals());
        }
    }
}

/// Readies a tally for another hull in flat water, and leaves the last additions of its resistance to lanes.
pub struct Drain<'a>(pub &'a mut Tally, pub &'a mut Resisted);

impl Kernel for Drain<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(self, zero: F) {
        let Self(tally, resisted) = self;
        tally.drag.drain(zero, resisted);
        tally.damping.drain(zero, &mut resisted[6..]);
        tally.heave.drain(zero, &mut resisted[27..]);
        if let Some(added) = &mut tally.added {
            added.drain(zero, &mut resisted[31..]);
        }
        (tally.lowest, tally.displaced, tally.waterplane) = ([f32::MIN; _], Rows::default(), Rows::default());
    }
}

impl Uneven {
    pub fn mean_flow(&self) -> V3<f64> {
        let [area, x, y, z] = self.flow.totals();
        (if area > 0.0 { DVec3::new(x, y, z) / area } else { DVec3::ZERO }).into()
    }
}

/// The faces of a hull that is nearly under cancel to rounding noise, so the result is held to what can be.
fn waterplane([area, s, t, ss, tt, st]: [f64; 6], level: [V3<f64>; 2], radius: f64) -> Waterplane<f64> {
    if area <= 1e-12 * radius * radius {
        return Waterplane::default();
    }
    let [s, t] = [s, t].map(|moment| (moment / area).max(-radius).min(radius));
    let [ss, tt] = [ss / area - s * s, tt / area - t * t].map(|spread| spread.max(0.0).min(radius * radius));
    let st = (st / area - s * t).max(-(ss * tt).sqrt()).min((ss * tt).sqrt());
    let spread = Sym3::outer(level[0], ss - st)
        + Sym3::outer(level[1], tt - st)
        + Sym3::outer(level[0] + level[1], st);
    Waterplane { area, center: level[0] * s + level[1] * t, spread }
}
