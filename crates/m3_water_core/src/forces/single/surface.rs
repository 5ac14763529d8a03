//! The surface model's passes over one body.

use glam::{DVec3, Vec3};

use super::{
    scene::{Scene, Source},
    sums::{FAR_BELOW, Found, Layer, Level, Sums},
    trial::Trial,
};
use crate::{
    base::vector::V3,
    forces::{
        algebra::{Six, Sym3},
        solids::{Capsule, Cuboid, Cylinder, Side, Size, Solid, Sphere},
        sums::{Fluid, Plane, Resistance},
        triangles::{Cutting, Field, Pass, Tally, entrained_tensor, sum_hull},
    },
    hull::{Form, Hull},
    medium::{FlatWater, LocalWater, SAMPLE_COUNT, Samples, Wall},
};

/// About the most triangles that a hull is refined to. Waves too short for them fade out.
const MOST_REFINED: f64 = 4096.0;

impl Scene<'_> {
    pub fn sum_surface(&self, hull: &Hull, trial: Trial, sums: &mut Sums) {
        let (coefficients, shadow) = (&self.coefficients, self.body.bulk.area / 2.0);
        let drag = (coefficients.drag + 2.0 * coefficients.skin_drag) * shadow;
        sums.most_drag = self.air_density * drag;
        let in_air = |walls: &[Wall], sums: &mut Sums| {
            let nowhere = FlatWater { normal: Vec3::Y, depth: FAR_BELOW, flow: Vec3::ZERO };
            let water = LocalWater::from_plane(nowhere, 1.0);
            self.sum_layer(
                hull,
                &water,
                self.level(hull, &water),
                walls,
                Layer::default(),
                trial,
                &mut sums.resistance,
            );
        };
        if self.is_dry() && self.air_density > 0.0 {
            in_air(&[], sums);
        }
        let mut excess = None;
        self.for_pieces(self.air_density > 0.0, |piece| {
            if piece.source == Source::Air {
                return in_air(&piece.walls, sums);
            }
            self.with_water(piece.source, |water| {
                let level = self.level(hull, water);
                if trial.moved.is_none() && !self.has_closed_form(hull, level.1, &piece.walls) {
                    excess = excess.or_else(|| self.excess_depth(hull, level.0.surface.normal, &piece.walls));
                }
                self.for_layers(piece.source, water, level.0, trial, sums, |layer, sums| {
                    let found =
                        self.sum_layer(hull, water, level, &piece.walls, layer, trial, &mut sums.resistance);
                    if found.displaced.depth > 0.0 {
                        sums.most_drag += (layer.density * drag + layer.extra_drag * shadow).max(0.0);
                    }
                    found
                });
            });
        });
        sums.statics.depth = Hull::true_depth(sums.statics.depth, excess.unwrap_or(0.0));
    }

    fn has_closed_form(&self, hull: &Hull, is_plane: bool, walls: &[Wall]) -> bool {
        let is_round = hull.form.round_half().is_some();
        is_plane && walls.is_empty() && (hull.form == Form::Box || is_round && self.is_evenly_scaled())
    }

    /// How much lower than its triangles a round hull truly reaches, if that point is inside the walls.
    fn excess_depth(&self, hull: &Hull, up: V3<f64>, walls: &[Wall]) -> Option<f64> {
        let down = -DVec3::from(up) * self.scale;
        let lowest = hull.farthest_if_round(down)?;
        let is_inside =
            |wall: &Wall| wall.normal.dot(self.about_middle(lowest)) <= wall.offset + 1e-6 * self.radius;
        walls.iter().all(is_inside).then(|| (lowest - hull.farthest_corner(down)).dot(down))
    }

    /// The water as a plane, and whether that is all that the hull needs of it.
    fn level(&self, hull: &Hull, water: &LocalWater<'_>) -> (Level, bool) {
        let is_ball = matches!(hull.form, Form::Sphere { .. }) && self.is_evenly_scaled();
        if water.flat().is_none() && is_ball && 2.0 * self.radius <= f64::from(water.spacing_needed()) {
            return (self.tangent(water), true);
        }
        (self.mean_level(water), water.flat().is_some() && (self.is_wind_uniform || is_ball))
    }

    /// For an uneven water only its normal means anything.
    pub fn mean_level(&self, water: &LocalWater<'_>) -> Level {
        let FlatWater { normal, depth, flow } =
            water.flat().unwrap_or(FlatWater { normal: water.up(), depth: 0.0, flow: Vec3::ZERO });
        let [normal, flow] = [normal, flow].map(|vector| self.body.axes.apply_transposed(V3::wide(vector)));
        Level {
            surface: Plane { normal, depth: f64::from(depth) + normal.dot(self.middle) },
            flow,
            push: self.body.up,
        }
    }

    /// The plane that fits an uneven water around a small ball, from samples to either side on each axis.
    fn tangent(&self, water: &LocalWater<'_>) -> Level {
        let (mut points, mut samples, reach) =
            ([[0.0; SAMPLE_COUNT]; 3], Samples::default(), 0.75 * self.radius as f32);
        for (axis, along) in points.iter_mut().enumerate() {
            (along[2 * axis], along[2 * axis + 1]) = (-reach, reach);
        }
        water.sample(&points, 6, 0.0, &mut samples);
        let own = |vector: Vec3| self.body.axes.apply_transposed(V3::wide(vector));
        let fall = |values: &[f32]| {
            own(Vec3::from_array([0, 2, 4].map(|i| values[i] - values[i + 1])) / (2.0 * reach))
        };
        let mean = |values: &[f32; SAMPLE_COUNT]| values[..6].iter().sum::<f32>() / 6.0;
        let slope = fall(&samples.depth);
        let normal = slope * (1.0 / slope.length());
        let depth = f64::from(mean(&samples.depth)) / slope.length() + normal.dot(self.middle);
        Level {
            surface: Plane { normal, depth },
            flow: own(samples.velocity.each_ref().map(mean).into()),
            push: fall(&samples.head),
        }
    }

    fn is_evenly_scaled(&self) -> bool {
        self.scale.abs().min_element() == self.scale.abs().max_element()
    }

    #[expect(clippy::too_many_arguments, reason = "a pass is this many things")]
    fn sum_layer(
        &self,
        hull: &Hull,
        water: &LocalWater<'_>,
        (level, is_plane): (Level, bool),
        walls: &[Wall],
        layer: Layer,
        trial: Trial,
        sum: &mut Resistance<f64>,
    ) -> Found {
        let mut fluid = self.coefficients.water(layer.density, level.flow, self.ambient);
        fluid.drag += 0.5 * layer.extra_drag;
        let is_top = layer.depth == 0.0;
        fluid.wave = fluid.wave.max(0.0);
        let wind = self.body.axes.apply_transposed(V3::wide(self.wind));
        let air = (is_top && self.air_density > 0.0).then(|| self.coefficients.air(wind, self.ambient));
        let surface = Plane { depth: level.surface.depth - layer.depth, ..level.surface };
        let job = LayerJob { surface, trial, water: fluid, air };

        let (brief, is_closed) = (&self.floater.brief, self.has_closed_form(hull, is_plane, walls));
        let (half, radius) =
            (brief.half.as_dvec3() * self.scale, f64::from(brief.radius) * self.scale.x.abs());
        let size = |half: DVec3| Size { center: self.middle, half: half.into(), radius };
        match hull.form {
            Form::Box if is_closed => job.sum_solid::<Cuboid<f64>>(&size(half.abs()), sum),
            Form::Sphere { .. } if is_closed => job.sum_solid::<Sphere<f64>>(&size(half), sum),
            Form::Capsule { .. } if is_closed => job.sum_solid::<Capsule<f64>>(&size(half), sum),
            Form::Cylinder { .. } if is_closed => job.sum_solid::<Cylinder<f64>>(&size(half), sum),
            _ => self.sum_triangles(hull, (!is_plane).then_some((water, layer.depth)), walls, &job, sum),
        }
    }

    fn sum_triangles(
        &self,
        hull: &Hull,
        uneven: Option<(&LocalWater<'_>, f64)>,
        walls: &[Wall],
        job: &LayerJob,
        sum: &mut Resistance<f64>,
    ) -> Found {
        let packed = &hull.packed;
        let narrow = |fluid: Fluid<f64>| Fluid {
            flow: fluid.flow.narrow().into(),
            drag: fluid.drag as f32,
            skin: fluid.skin as f32,
            wave: fluid.wave as f32,
            added: fluid.added as f32,
        };
        let pass = Pass {
            entrained: entrained_tensor(packed, self.scale),
            water: Some(narrow(job.water)),
            air: job.air.map(narrow),
            ..self.pass(job.surface, job.trial)
        };

        let edge = packed.longest_edge * pass.scale.abs().max_element();
        let finest = ((6.0 * self.body.bulk.area / MOST_REFINED).sqrt() as f32).max(edge / 64.0);
        let spacing = uneven.map_or(edge, |(water, _)| water.spacing_needed().max(finest).min(edge));
        let wind = (!self.is_wind_uniform).then_some((self.medium, self.center));
        let field = uneven.map(|(water, depth)| Field {
            water,
            layer_depth: depth as f32,
            wind,
            axes: self.axes,
            spacing,
        });
        let mut tally = Tally::new();
        sum_hull(
            packed,
            Cutting { walls, longest_edge: (spacing < edge).then_some(spacing) },
            &pass,
            field,
            &mut tally,
        );

        Found { pressure: self.pressure_of(&tally), ..self.collect(&tally, &pass, job.water.flow, sum) }
    }

    /// What was summed of an uneven water's pressure, about the centre of mass.
    pub fn pressure_of(&self, tally: &Tally) -> Option<Six<f64>> {
        let load = Six::from_array(tally.uneven.as_ref()?.pressure.totals());
        Some(Six::new(load.linear, load.angular + self.middle.cross(load.linear)))
    }

    /// A pass with no fluid in it yet.
    pub fn pass(&self, surface: Plane<f64>, trial: Trial) -> Pass {
        let narrow = |plane: Plane<f64>| Plane {
            normal: plane.normal.narrow().into(),
            depth: plane.depth_at(self.middle) as f32,
        };
        let ahead = trial.ahead_of(surface);
        Pass {
            scale: self.scale.as_vec3(),
            middle: self.middle.narrow(),
            radius: 1.001 * self.radius as f32,
            entrained: Sym3::default(),
            velocity: trial.motion.linear.narrow(),
            spin: trial.motion.angular.narrow(),
            surface: narrow(surface),
            ahead: ahead.map(narrow),
            level: (self.ambient.dt > 0.0)
                .then(|| ahead.unwrap_or(surface).normal.narrow().any_orthonormal_pair().into()),
            water: None,
            air: None,
        }
    }

    /// Adds a tally's resistance to `sum`, and returns the rest of it.
    pub fn collect(&self, tally: &Tally, pass: &Pass, flow: V3<f64>, sum: &mut Resistance<f64>) -> Found {
        tally.add_resistance(V3::wide(pass.surface.normal), sum);
        let displaced = tally.displaced(pass);
        Found {
            displaced,
            pressure: None,
            flow: tally.uneven.as_ref().map_or(flow, |uneven| uneven.mean_flow()),
        }
    }
}

/// One layer of one water, and the air over it.
struct LayerJob {
    surface: Plane<f64>,
    trial: Trial,
    water: Fluid<f64>,
    air: Option<Fluid<f64>>,
}

impl LayerJob {
    fn sum_solid<S: Solid<f64>>(&self, size: &Size<f64>, sum: &mut Resistance<f64>) -> Found {
        let solid = S::cut(size, self.surface);
        solid.resist(Side::Under, &self.water, self.trial.motion, sum);
        if let Some(air) = &self.air {
            solid.resist(Side::Over, air, self.trial.motion, sum);
        }
        let displaced =
            self.trial.ahead_of(self.surface).map_or(solid, |ahead| S::cut(size, ahead)).displaced();
        Found { displaced, pressure: None, flow: self.water.flow }
    }
}
