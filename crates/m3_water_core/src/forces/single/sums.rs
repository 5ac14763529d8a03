//! Sums the fluids' loads on a body, water by water and layer by layer.
//!
//! Layers telescope: each adds what it has over the layer above, to all of the hull that is under its top.

use glam::DVec3;

use super::{
    scene::{Scene, Source},
    trial::Trial,
};
use crate::{
    base::{types::m3Vec3, vector::V3},
    forces::{
        algebra::{Six, Sym3},
        sums::{Displaced, Plane, Resistance, Statics},
    },
    medium::{LocalWater, WaterRef},
};

/// A surface this far under a body leaves it dry, m.
pub const FAR_BELOW: f32 = -1e9;

/// All in the body's axes, about its centre of mass.
pub struct Sums {
    pub statics: Statics<f64>,
    pub resistance: Resistance<f64>,
    pub lift: Six<f64>,
    pub thrust: Six<f64>,
    /// The part of `statics.buoyancy` that is the weight of the water aboard.
    pub weight_aboard: V3<f64>,
    /// Of the water that holds most of the body.
    pub flow: V3<f64>,
    pub water: Option<WaterRef>,
    most_volume: f64,
    /// What the submerged volume is a share of, if that is not the hull.
    pub whole_volume: Option<f64>,
    /// The speed of the fastest fluid that acts.
    pub stirring: f64,
    pub is_steady: bool,
    pub most_stiffness: f64,
    pub most_drag: f64,
}

/// What a layer has over the one above it.
#[derive(Clone, Copy, Default)]
pub struct Layer {
    pub depth: f64,
    pub density: f64,
    /// The density times the extra drag coefficient.
    pub extra_drag: f64,
    pub viscosity: f64,
}

/// A water as a plane about the centre of mass.
#[derive(Clone, Copy)]
pub struct Level {
    pub surface: Plane<f64>,
    pub flow: V3<f64>,
    /// Buoyancy over the weight of what is displaced. In still water it is the unit vector up.
    pub push: V3<f64>,
}

/// What one pass found under one layer's top.
pub struct Found {
    pub displaced: Displaced<f64>,
    /// Buoyancy for each N/m3, where the pressure was summed.
    pub pressure: Option<Six<f64>>,
    pub flow: V3<f64>,
}

impl Default for Sums {
    fn default() -> Self {
        Self {
            statics: Statics { depth: FAR_BELOW.into(), ..Statics::default() },
            resistance: Resistance::default(),
            lift: Six::default(),
            thrust: Six::default(),
            weight_aboard: V3::default(),
            flow: V3::default(),
            water: None,
            most_volume: -1.0,
            whole_volume: None,
            stirring: 0.0,
            is_steady: true,
            most_stiffness: 0.0,
            most_drag: 0.0,
        }
    }
}

impl Scene<'_> {
    pub fn sum(&self, motion: Six<f64>, moved: Option<Six<f64>>, part_forces: &mut [m3Vec3]) -> Sums {
        let trial = Trial::new(&self.body, motion, moved);
        let mut sums = self.sum_model(trial);
        self.interfaces().for_each(|interface| interface.add_interface(trial, &mut sums));
        let (weight, moment) = self.coefficients.air_weight(&self.body, &sums.statics, self.ambient);
        sums.statics.buoyancy += Six::new(self.body.up * weight, moment.cross(self.body.up));
        self.sum_fittings(motion, part_forces, &mut sums);
        if let Some(aboard) = &self.aboard {
            self.sum_aboard(aboard, trial, &mut sums);
        }
        if sums.statics.volume <= 0.999 * self.body.bulk.volume {
            sums.stirring = sums.stirring.max(self.wind.length().into());
            sums.is_steady &= !self.is_gusty && self.is_wind_uniform;
        }
        sums
    }

    fn sum_model(&self, trial: Trial) -> Sums {
        let mut sums = Sums::default();
        match (&self.floater.probes, &self.floater.hull) {
            (Some(probes), _) => self.sum_probes(probes, trial, &mut sums),
            (None, Some(hull)) => self.sum_surface(hull, trial, &mut sums),
            (None, None) => {}
        }
        sums
    }

    /// A seam is a wall, which the pose that looks ahead does not move. One between two densities is also a surface,
    /// as the top of a layer is, and this adds what that does.
    fn add_interface(&self, trial: Trial, sums: &mut Sums) {
        let Sums { statics, resistance, .. } = self.sum_model(trial);
        sums.statics.stiffness += statics.stiffness;
        if trial.moved.is_some() {
            sums.statics.buoyancy += statics.buoyancy - self.sum_model(trial.unmoved()).statics.buoyancy;
        }
        if self.floater.probes.is_none() {
            sums.resistance.drag += resistance.drag;
            sums.resistance.damping += resistance.damping;
        }
    }

    /// Runs `find` on each layer that the body may reach, and adds what follows from the volume that it finds.
    pub fn for_layers(
        &self,
        source: Source,
        water: &LocalWater<'_>,
        level: Level,
        trial: Trial,
        sums: &mut Sums,
        mut find: impl FnMut(Layer, &mut Sums) -> Found,
    ) {
        let (body, layers) = (&self.body, water.layers());
        let top_density = f64::from(layers[0].density);
        let felt = self.coefficients.felt_density(top_density, self.state.mass.into(), body.bulk.volume)
            / top_density;
        let travel = trial.motion.top_speed(body.bulk.radius) * f64::from(self.ambient.dt);
        let (mut above, mut lowest) = (Layer::default(), f64::MAX);
        for layer in layers {
            let depth = if layer.depth > 0.0 { f64::from(layer.depth + water.cover) } else { 0.0 };
            let density = f64::from(layer.density) * felt;
            if depth > 0.0 && depth > lowest + travel + body.bulk.radius {
                break;
            }
            let viscosity = f64::from(layer.viscosity) * self.coefficients.water;
            let whole =
                Layer { depth, density, extra_drag: density * f64::from(layer.extra_drag), viscosity };
            let step = Layer {
                depth,
                density: density - above.density,
                extra_drag: whole.extra_drag - above.extra_drag,
                viscosity: viscosity - above.viscosity,
            };
            let found = find(step, sums);
            self.add_buoyancy(&found, step, level, trial, &mut sums.statics);
            self.add_viscosity(&found, step, trial, &mut sums.resistance);
            sums.most_stiffness += self.weight_of(step).max(0.0) * body.bulk.area / 2.0;
            if depth == 0.0 {
                lowest = found.displaced.depth;
                sums.add_immersion(&found, source, self.coefficients.water > 0.0, water.is_steady());
            }
            above = whole;
        }
    }

    /// N/m3.
    fn weight_of(&self, layer: Layer) -> f64 {
        layer.density * f64::from(self.ambient.gravity) * self.coefficients.buoyancy
    }

    fn add_buoyancy(
        &self,
        found: &Found,
        layer: Layer,
        level: Level,
        trial: Trial,
        statics: &mut Statics<f64>,
    ) {
        let Found { mut displaced, mut pressure, .. } = *found;
        if displaced.volume <= 0.0 {
            return;
        }
        let turn = trial.turn_back(level.surface);
        if let Some(turn) = turn {
            let back = |vector: V3<f64>| V3::from(turn * DVec3::from(vector));
            (displaced.moment, displaced.waterplane.center) =
                (back(displaced.moment), back(displaced.waterplane.center));
            pressure = pressure.map(|load| Six::new(back(load.linear), back(load.angular)));
        }
        let weight = self.weight_of(layer);
        let mut load = pressure.unwrap_or_else(|| displaced.buoyancy(level.push));
        if let Some(turn) = turn {
            load.angular += trial.spindle_torque(turn, load.angular);
        }
        statics.buoyancy += load * weight;
        statics.mass += layer.density * displaced.volume;
        if self.ambient.dt > 0.0 && weight > 0.0 {
            statics.stiffness += displaced.stiffness(level.surface.normal, weight);
        }
    }

    /// A rate on the body's own velocity and spin, for the share of it that is in the layer.
    fn add_viscosity(&self, found: &Found, layer: Layer, trial: Trial, sum: &mut Resistance<f64>) {
        let body = &self.body;
        if layer.viscosity != 0.0 && found.displaced.volume > 0.0 {
            let rate = layer.viscosity * found.displaced.volume / body.bulk.volume;
            let (linear, angular) = (Sym3::diagonal(V3::all(body.mass * rate)), body.inertia * rate);
            sum.drag += Six::new(
                linear.apply(found.flow - trial.motion.linear),
                -angular.apply(trial.motion.angular),
            );
            sum.damping.linear += linear;
            sum.damping.angular += angular;
        }
    }
}

impl Sums {
    fn add_immersion(&mut self, found: &Found, source: Source, acts: bool, is_steady: bool) {
        let Displaced { volume, moment, depth, .. } = found.displaced;
        self.statics.volume += volume;
        self.statics.moment += moment;
        self.statics.depth = self.statics.depth.max(depth);
        self.is_steady &= is_steady || !acts;
        if depth > 0.0 && acts {
            self.stirring = self.stirring.max(found.flow.length());
        }
        if depth > 0.0 && volume > self.most_volume {
            (self.most_volume, self.flow) = (volume, found.flow);
            self.water = if let Source::World(water) = source { Some(water) } else { None };
        }
    }
}
