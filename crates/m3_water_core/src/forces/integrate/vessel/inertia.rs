//! A vessel's added mass and radiation damping, in its body's axes and about its centre of mass.

use super::{Afloat, attitude::bobbing};
use crate::{
    base::math::{Real, Sym6, Twist, V3},
    forces::{
        integrate::hull::HullJob,
        terms::seakeeping::{self, Mode},
    },
    hull::vessel::Draft,
};

pub struct Hydrodynamics {
    pub added_mass: Sym6<f32>,
    pub damping: Sym6<f32>,
}

impl Afloat<'_> {
    /// With a `share` of its volume in water of this density. `draft` is as `Vessel::draft_at` gives it. `afloat` is
    /// 1 while it is upright at the surface.
    pub(super) fn hydrodynamics(
        &self,
        job: &HullJob<'_, '_>,
        draft: &(Draft, f32),
        share: f32,
        density: f32,
        afloat: f32,
    ) -> Hydrodynamics {
        let body = job.placed.body;
        let Hydrodynamics { added_mass, damping } = match &self.vessel.given {
            Some(given) => {
                // They are whole while the water bears half of its weight.
                let borne = (2.0 * density * share * body.shape.volume
                    / body.mass.min(density * body.shape.volume))
                .held(0.0, 1.0);
                let [added_mass, damping] = given.each_ref().map(|it| it.about(body.mass_center) * borne);
                Hydrodynamics { added_mass, damping }
            }
            None => {
                let mut found = self.upright(job, &draft.0, share * body.shape.volume, density, afloat);
                let weight = density * draft.1 * self.uprightness;
                (found.added_mass, found.damping) = (found.added_mass * weight, found.damping * weight);
                if self.uprightness < 1.0 {
                    let deep = self.vessel.deep_added_mass();
                    let weight = density * share * (1.0 - self.uprightness);
                    found.added_mass += deep.seen_through(|it| self.placement.for_tables(it)) * weight;
                }
                found
            }
        };
        Hydrodynamics {
            added_mass: added_mass * job.coefficients.added_mass,
            damping: damping * job.coefficients.wave_damping,
        }
    }

    /// For water of density 1.
    fn upright(
        &self,
        job: &HullJob<'_, '_>,
        draft: &Draft,
        volume: f32,
        density: f32,
        afloat: f32,
    ) -> Hydrodynamics {
        let body = job.placed.body;
        let placement = &self.placement.levelled(body.up, afloat);
        let V3 { x: length, y: height, z: beam } = placement.sizes;
        let units = placement.modes();
        let [area, roll, pitch] = draft.waterplane.map(|moment| moment * length * beam);
        let righting =
            volume * (placement.origin.dot(self.placement.axes[1]) + draft.buoyancy_height * height);
        let stiffness = [area, roll * beam * beam + righting, pitch * length * length + righting];
        // A hull that floats deeper than its own mass would take it is carrying the rest.
        let inertia = body.mass_matrix(0.0) * (volume * body.over_mass).max(density.safe_inverse());
        let modes = [0, 1, 2].map(|mode| Mode {
            twist: placement.for_tables(units[mode]),
            stiffness: stiffness[mode],
            inertia: inertia.apply(units[mode]).dot(units[mode]),
        });
        let wavenumber = draft.wavenumber / (length * beam).sqrt();
        let tuned = modes.each_ref().map(|mode| mode.tune(draft, wavenumber, job.placed.ambient.gravity));
        let scaled = |motion: Twist<f32>| {
            let gain = |sum: Twist<f32>, mode: usize| {
                sum + units[mode] * (units[mode].dot(motion) * (tuned[mode].factor - 1.0))
            };
            placement.for_tables((0..3).fold(motion, gain))
        };
        // Damping is of motion across the surface, so that a trimmed hull under way is not braked.
        let up = self.attitude.normal;
        let [along, _, across] = placement.axes.map(|axis| axis.across(up));
        Hydrodynamics {
            added_mass: draft.added_mass[0].seen_through(scaled),
            damping: seakeeping::damping(&modes, &tuned, bobbing([along, up, across])),
        }
    }
}
