//! The probe model's passes over one body.

use glam::Vec3;

use super::{
    scene::Scene,
    sums::{Found, Layer, Level, Sums},
    trial::Trial,
};
use crate::{
    base::{limits::M3_MAX_PROBES, simd, vector::V3},
    forces::{
        probes::{Flow, ProbeDrag, ProbeFluid, Probes, SumProbes, added_mass},
        sums::Plane,
        triangles::{Tally, place},
    },
    medium::{LocalWater, SAMPLE_COUNT, Samples, WATER_DENSITY, Wall},
};

/// The share of each probe that is in some water.
type WetShares = [[f32; SAMPLE_COUNT]; M3_MAX_PROBES as usize / SAMPLE_COUNT];

/// One layer of one piece of water.
struct Wetting<'a> {
    water: &'a LocalWater<'a>,
    level: Level,
    walls: &'a [Wall],
    layer: Layer,
}

impl Scene<'_> {
    pub fn sum_probes(&self, probes: &Probes, trial: Trial, sums: &mut Sums) {
        let mut wet = [[0.0; _]; _];
        self.for_pieces(false, |piece| {
            self.with_water(piece.source, |water| {
                let level = self.mean_level(water);
                self.for_layers(piece.source, water, level, trial, sums, |layer, sums| {
                    self.wet_probes(
                        probes,
                        &Wetting { water, level, walls: &piece.walls, layer },
                        trial,
                        &mut wet,
                        sums,
                    )
                });
            });
        });
        if self.air_density > 0.0 {
            self.dry_probes(
                probes,
                self.probe_drag(self.air_density / f64::from(self.water_density()), 0.0, sums),
                trial,
                &mut wet,
                sums,
            );
        }
    }

    fn water_density(&self) -> f32 {
        if let Some(water) = self.first_water() {
            return water.layers()[0].density;
        }
        let (medium, mut density) = (self.medium, WATER_DENSITY);
        let only = self.floater.settings.water_body.as_deref().map(|name| medium.find_water(name));
        medium.sample_some_water(only, medium.time, &[self.center.into()], |_, sample| {
            density = if sample.has_water { sample.density } else { density };
        });
        density
    }

    fn probe_drag(&self, factor: f64, extra_quadratic: f64, sums: &mut Sums) -> ProbeDrag {
        let mut drag = ProbeDrag::new(&self.floater.settings.probes, factor);
        drag.quadratic += extra_quadratic as f32;
        sums.most_drag += 2.0 * f64::from(drag.quadratic.max(0.0)) * self.body.bulk.volume;
        drag
    }

    fn wet_probes(
        &self,
        probes: &Probes,
        wetting: &Wetting<'_>,
        trial: Trial,
        wet: &mut WetShares,
        sums: &mut Sums,
    ) -> Found {
        let Wetting { water, level, walls, layer } = *wetting;
        // The drags are for any water, so only a `density` setting scales them. A layer's extra drag acts as it
        // would on a cube of the body's volume.
        let factor =
            if layer.depth == 0.0 { layer.density / f64::from(water.layers()[0].density) } else { 0.0 };
        let extra = if layer.extra_drag == 0.0 {
            0.0
        } else {
            0.5 * layer.extra_drag / libm::cbrt(self.body.bulk.volume)
        };
        let drag = self.probe_drag(factor, extra, sums);
        let (pass, mut tally, mut samples) =
            (self.pass(level.surface, trial), Tally::new(), Samples::default());
        let up = level.surface.normal.narrow();
        let spacing =
            (probes.cell * pass.scale.abs() * (1.0 - up * up).max(Vec3::ZERO).map(f32::sqrt)).max_element();
        let is_moving = self.floater.settings.probes.water_velocity;
        let is_leaning = is_moving && water.flat().is_none();
        for (group, wet) in probes.groups.iter().zip(wet) {
            let (points, mut leans) = (place(&group.points, group.count, self.axes, pass.scale), None);
            if is_leaning {
                let sizes = (spacing, group.size * pass.scale.abs().min_element());
                leans = Some(water.sample_leans(&points, group.count, sizes, &mut samples));
            } else {
                water.sample(&points, group.count, spacing, &mut samples);
            }
            if !is_moving {
                samples.velocity = [[0.0; SAMPLE_COUNT]; 3];
            }
            let depths = if layer.depth > 0.0 { &samples.head } else { &samples.depth };
            let fluid =
                ProbeFluid::Water { depths, layer_depth: layer.depth as f32, walls, leans: leans.as_ref() };
            let (flow, axes) = (Flow::Sampled(&samples.velocity), self.axes);
            simd::run(SumProbes { pass: &pass, group, fluid, drag, flow, axes, wet, tally: &mut tally });
        }
        let mut found = self.collect(&tally, &pass, V3::default(), &mut sums.resistance);
        if is_leaning {
            let up = trial.ahead_of(level.surface).unwrap_or(level.surface).normal;
            found.pressure =
                Some(found.displaced.buoyancy(up) + self.pressure_of(&tally).unwrap_or_default());
        }
        if self.coefficients.added_mass != 0.0 {
            sums.resistance.added +=
                added_mass(&found.displaced, self.coefficients.added_mass * layer.density);
        }
        found
    }

    fn dry_probes(
        &self,
        probes: &Probes,
        drag: ProbeDrag,
        trial: Trial,
        wet: &mut WetShares,
        sums: &mut Sums,
    ) {
        let (pass, mut tally) =
            (self.pass(Plane { normal: V3::wide(Vec3::Y), depth: 0.0 }, trial), Tally::new());
        let mut winds = self.wind.to_array().map(|along| [along; SAMPLE_COUNT]);
        for (group, wet) in probes.groups.iter().zip(wet) {
            if !self.is_wind_uniform {
                let points = place(&group.points, group.count, self.axes, pass.scale);
                self.medium.sample_wind(self.center, &points, group.count, &mut winds);
            }
            let (fluid, axes) = (ProbeFluid::Air, self.axes);
            simd::run(SumProbes {
                pass: &pass,
                group,
                fluid,
                drag,
                flow: Flow::Sampled(&winds),
                axes,
                wet,
                tally: &mut tally,
            });
        }
        tally.add_resistance(V3::default(), &mut sums.resistance);
    }
}
