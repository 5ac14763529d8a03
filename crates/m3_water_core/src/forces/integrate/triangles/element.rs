//! Drag, wave damping and added mass on the part of a triangle that is in one fluid, taken at its centre.

use crate::{
    base::math::{Lanes, Matrix3, Spatial, Sym3, Sym6, V3},
    forces::{
        integrate::accumulator::{Accumulator, Pass, started},
        loads::Fluid,
        terms::{added_mass, pressure_drag, radiation, skin_drag},
    },
    hull::facet::Facet,
};

pub struct Element<'r, F> {
    pub facet: &'r Facet<F>,
    pub area: F,
    /// Of the whole triangle's area.
    pub share: F,
    /// From the middle of the hull.
    pub center: V3<F>,
    pub spread: Option<&'r Spread<F>>,
}

/// How a spin makes the speed along a triangle's normal vary across it.
pub struct Spread<F> {
    /// The root of the mean square of its difference from that at the centre.
    swing: F,
    /// The mean of that difference times its lever about the centre, over the swing.
    lever: V3<F>,
    /// The same times the swing, for roll and pitch alone.
    tilting: V3<F>,
}

impl<F: Lanes> Spread<F> {
    /// A triangle's second moment is `sum e e' / 36` over its edges.
    #[inline(always)]
    pub fn new(Matrix3([a, b, c]): &Matrix3<F>, normal: V3<F>, spin: V3<F>, up: V3<F>) -> Self {
        let edges = Matrix3([*b - *a, *c - *b, *a - *c]);
        let rises = edges.apply_transposed(normal.cross(spin));
        let length = rises.length();
        let tilts = edges.apply_transposed(normal.cross(spin.across(up)));
        Self {
            tilting: edges.apply(tilts).cross(normal).across(up).times(1.0 / 36.0),
            swing: length.times(1.0 / 6.0),
            lever: edges.apply(rises).cross(normal) * length.safe_inverse().times(1.0 / 6.0),
        }
    }
}

impl<F: Lanes> Element<'_, F> {
    /// Only water has a `depth`, and makes waves.
    #[inline(always)]
    pub fn resist(
        &self,
        pass: &Pass<'_>,
        fluid: &Fluid<f32>,
        flow: V3<F>,
        depth: Option<F>,
        at: usize,
        sums: &mut Accumulator,
    ) {
        let Self { facet: &Facet { normal, root_entrained, over_entrained, .. }, area, .. } = *self;
        let arm = self.center + V3::splat(area, pass.shape.middle.into());
        let lever = arm.cross(normal);
        let spin = V3::splat(area, (pass.motion.angular - fluid.spin).into());
        let linear = V3::splat(area, pass.motion.linear.into()) - flow;
        let turning = spin.dot(lever);
        let mut across = linear.dot(normal) + turning;
        let sliding = linear + spin.cross(arm) - normal * across;
        let rub = skin_drag::rate(area.splat(fluid.skin), area, sliding.dot(sliding));

        let (pressed, rubbing) = (area.times(fluid.drag), sliding * rub);
        let mut torque = arm.cross(rubbing);
        let (mut waves, mut wave_push) = (area.nothing(), area.nothing());
        if let Some(depth) = depth.filter(|_| fluid.wave != 0.0) {
            let up = V3::splat(area, pass.surface.normal.into());
            let upward = normal.dot(up);
            let rate =
                radiation::rate((area * root_entrained).times(fluid.wave), depth * over_entrained, upward);
            // Its torque and its matrix take in yaw here, and `Accumulator::add_resistance` takes that out of their sums.
            let yaw = lever.dot(up);
            let bobbing = upward * linear.dot(up) + turning - yaw * spin.dot(up);
            (waves, wave_push) = (rate, rate * radiation::speed(bobbing, across));
            let V3 { x, y, z } = lever * (rate * upward);
            sums.heave.add(at, [-(wave_push * upward), rate * upward * upward, x, y, z]);
            let V3 { x, y, z } = lever * (rate * yaw);
            sums.yaw.add(at, [wave_push * yaw, x, y, z]);
            if let Some(spread) = self.spread {
                torque += spread.tilting * (rate * self.share * self.share);
            }
        }
        let mut normal = normal;
        if let Some(Sym3 { diagonal, off }) = pass.streamlining.filter(|_| depth.is_some()) {
            normal = Sym3 { diagonal: V3::splat(area, diagonal.into()), off: V3::splat(area, off.into()) }
                .apply(normal);
            across = linear.dot(normal) + turning;
        }
        let mut pressure = pressure_drag::on(across);
        if let Some(&Spread { swing, lever, .. }) = self.spread {
            // Two points, a swing to either side, stand for the element.
            let swing = swing * self.share;
            let (ahead, behind) = (pressure_drag::on(across + swing), pressure_drag::on(across - swing));
            pressure.push = (ahead.push + behind.push).times(0.5);
            pressure.rate = (ahead.rate + behind.rate).times(0.5);
            torque += lever * (pressed * (ahead.push - behind.push).times(0.5) * self.share);
        }
        let push = pressed * pressure.push;
        sums.drag.subtract(
            at,
            Spatial::new(normal * push + rubbing, lever * (push + wave_push) + torque).to_array(),
        );

        let direction = Spatial::new(normal, lever);
        if if depth.is_some() { pass.has_water_matrix } else { pass.has_air_matrix } {
            sums.damping.add(at, damping(direction, arm, pressed * pressure.rate, rub, waves).to_array());
        }
        if fluid.added != 0.0 {
            let mass = added_mass::on(area.splat(fluid.added), area, root_entrained * root_entrained);
            started(&mut sums.added).add(at, Sym6::outer(direction, mass).to_array());
        }
    }
}

/// A drag that is square in the speed grows at twice its rate. The matrix of skin drag keeps only its diagonal, and
/// that of wave damping only its part in spin.
#[inline(always)]
fn damping<F: Lanes>(direction: Spatial<F>, arm: V3<F>, press: F, rub: F, waves: F) -> Sym6<F> {
    let (press, rub) = (press + press, rub + rub);
    let mut matrix =
        Sym6 { angular: Sym3::outer(direction.angular, press + waves), ..Sym6::outer(direction, press) };
    matrix.linear.diagonal += V3::all(rub);
    matrix.angular.diagonal += Sym3::diagonal(arm.scaled(arm) * rub).inertia().diagonal;
    matrix
}
