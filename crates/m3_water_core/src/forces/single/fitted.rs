//! The loads of one body's lift surfaces and thrusters.

use glam::DVec3;

use super::{scene::Scene, sums::Sums};
use crate::{
    base::{types::m3Vec3, vector::V3},
    forces::{
        algebra::{Six, Sym3, Sym6},
        fittings::{m3LiftSurface, m3Thruster},
        probes::share_inside,
    },
};

/// How much of a fitting is in water, and what that water is like.
#[derive(Default)]
struct Soak {
    share: f64,
    density: f64,
    flow: V3<f64>,
    up: V3<f64>,
}

impl Scene<'_> {
    pub fn sum_fittings(&self, motion: Six<f64>, part_forces: &mut [m3Vec3], sums: &mut Sums) {
        let (settings, mut part_forces) = (&self.floater.settings, part_forces.iter_mut());
        let mut note = |load: Six<f64>| {
            if let Some(force) = part_forces.next() {
                *force = (self.body.axes.apply(load.linear).narrow() + 0.0).into();
            }
            load
        };
        for surface in &settings.lift_surfaces {
            let load = note(self.lift(surface, motion, sums));
            sums.lift += load;
        }
        for thruster in &settings.thrusters {
            let load = note(self.thrust(thruster, motion, sums));
            sums.thrust += load;
        }
    }

    fn lift(&self, surface: &m3LiftSurface, motion: Six<f64>, sums: &mut Sums) -> Six<f64> {
        let (foil, arm) =
            (surface.foil(self.scale, self.control(surface.control)), self.arm_to(surface.position));
        let [chord, span] = foil.sides.map(V3::from);
        // A level foil goes under over a tenth of its chord, about its thickness.
        let soak = self.soak(arm, sums, |up| {
            chord.dot(up).abs()
                + span.dot(up).abs()
                + 0.1 * chord.length() * V3::from(foil.normal).dot(up).abs()
        });
        let rise = span.dot(soak.up).abs() + chord.dot(soak.up).abs() + 0.1 * chord.length();
        let upward = span * (0.5 * span.dot(soak.up) / rise.max(1e-30));
        let wet = (soak.share * soak.density, arm - upward * (1.0 - soak.share), soak.flow);
        let dry = ((1.0 - soak.share) * self.air_density, arm + upward * soak.share, self.wind_at(arm));

        let mut load = Six::default();
        for (density, arm, flow) in [wet, dry].into_iter().filter(|part| part.0 > 0.0) {
            let ((force, rate), weight) =
                (foil.force((motion.of_point(arm) - flow).into()), density * foil.area);
            load += Six::at(arm, V3::from(force) * weight);
            sums.resistance.damping += Sym6::at(arm, rate * weight);
            sums.most_drag += weight * foil.slope();
            sums.stirring = sums.stirring.max(flow.length());
        }
        load
    }

    fn thrust(&self, thruster: &m3Thruster, motion: Six<f64>, sums: &mut Sums) -> Six<f64> {
        let arm = self.arm_to(thruster.position);
        let heading = V3::from(thruster.heading(self.scale, self.control(thruster.steering_control)));
        let height = 2.0 * f64::from(thruster.reach()) * self.scale.abs().max_element();
        let soak = self.soak(arm, sums, |_| height);
        let (bite, flow) = match thruster.in_air.get() {
            true if self.air_density > 0.0 => (1.0 - soak.share, self.wind_at(arm)),
            true => (0.0, V3::default()),
            false => (soak.share * self.coefficients.water, soak.flow),
        };
        let (push, rate) =
            thruster.push(self.control(thruster.control), (motion.of_point(arm) - flow).dot(heading));
        sums.resistance.damping += Sym6::at(arm, Sym3::outer(heading, rate * bite));
        Six::at(arm, heading * (push * bite))
    }

    /// `height_along` gives the fitting's size along a unit vector.
    fn soak(&self, arm: V3<f64>, sums: &mut Sums, height_along: impl Fn(V3<f64>) -> f64) -> Soak {
        let (point, mut soak, mut most) = (arm - self.middle, Soak::default(), 0.0);
        self.for_pieces(false, |piece| {
            self.with_water(piece.source, |water| {
                let spot = self.spot(water, point);
                let height = height_along(spot.up).max(1e-6);
                let share = (0.5 + spot.depth / height).clamp(0.0, 1.0)
                    * share_inside(point, V3::all(height), &piece.walls);
                soak.share = (soak.share + share).min(1.0);
                if share > most {
                    let layers = water.layers();
                    let layer = layers
                        .iter()
                        .rfind(|layer| f64::from(layer.depth) <= spot.depth)
                        .unwrap_or(&layers[0]);
                    let top = f64::from(layers[0].density);
                    let felt =
                        self.coefficients.felt_density(top, self.state.mass.into(), self.body.bulk.volume)
                            / top;
                    (most, soak.density, soak.flow, soak.up) =
                        (share, f64::from(layer.density) * felt, spot.flow, spot.up);
                    sums.is_steady &= water.is_steady();
                }
            });
        });
        soak
    }

    pub fn control(&self, index: i32) -> f64 {
        self.controls.get(index as usize).map_or(0.0, |&value| value.into())
    }

    fn arm_to(&self, position: m3Vec3) -> V3<f64> {
        (DVec3::from(position) * self.scale - DVec3::from(self.state.local_center)).into()
    }

    fn wind_at(&self, arm: V3<f64>) -> V3<f64> {
        let wind = if self.is_wind_uniform { self.wind } else { self.medium.wind_at(self.in_world(arm)) };
        self.body.axes.apply_transposed(V3::wide(wind))
    }
}
