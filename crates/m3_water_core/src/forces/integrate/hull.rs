//! One body's hull or probes, piece by piece and layer by layer.

use arrayvec::ArrayVec;
use glam::{DVec3, Vec3};

use super::{
    accumulator::Pass,
    layer::{Air, Layer, Wetted},
    probes::{ProbePass, WetShares},
    solids::{Capsule, Cuboid, Cylinder, Sphere},
    triangles::{self, SampleCache, Sampling},
    vessel::Flow,
};
use crate::{
    base::math::{Real, Spatial, V3},
    forces::{
        body::{SOFT, Size},
        floater::Kind,
        loads::{Bath, FAR_BELOW, Fluid, HullLoads, Plane, Resistance},
        locate::{Placed, Wetting},
        settings::Coefficients,
        terms::{buoyancy::Pressure, pressure_drag, viscosity},
        trial::Trial,
    },
    hull::Hull,
    medium::{LocalWater, Wall, WaterRef, m3WaterLayer},
};

/// One lane of a block.
pub struct HullJob<'r, 'a> {
    pub placed: &'r Placed<'r, 'a>,
    pub coefficients: Coefficients<f32>,
    pub size: Size<f32>,
    /// It is all the water if the body `is_planar`.
    pub bath: Bath<f32>,
    /// Whether a closed form does all but the drag of an uneven wind.
    pub is_closed: bool,
    pub is_planar: bool,
    pub is_uneven: bool,
    pub wind: V3<f32>,
    pub is_wind_uneven: bool,
    pub trial: Trial<f32>,
    /// For a vessel.
    pub flow: Option<Flow>,
}

#[derive(Default)]
pub struct Findings {
    /// The water that holds most of the body, and how much.
    pub water: Option<WaterRef>,
    volume: f32,
    pub is_unsteady: bool,
}

/// What a hull is in, inside some walls.
#[derive(Clone, Copy)]
struct Surround<'r> {
    bath: Bath<f32>,
    is_uneven: bool,
    /// The water, if it must be sampled.
    sampled: Option<(&'r LocalWater<'r>, WaterRef)>,
    walls: &'r [Wall],
}

/// What the passes over one body share.
struct Progress<'r> {
    samples: Option<&'r mut SampleCache>,
    wet: Option<WetShares>,
    /// Of the first water's top layer.
    density: Option<f32>,
    findings: Findings,
}

impl HullJob<'_, '_> {
    #[inline(never)]
    pub fn sum(&self, samples: Option<&mut SampleCache>, loads: &mut HullLoads<f32>) -> Findings {
        if self.is_closed && !self.is_wind_uneven {
            return Findings::default();
        }
        let progress = &mut Progress { samples, wet: None, density: None, findings: Findings::default() };
        let surround = Surround { bath: self.bath, is_uneven: self.is_uneven, sampled: None, walls: &[] };
        let air = self.air();
        if self.is_closed {
            self.blow_on_triangles(self.bath.surface, &[], &mut loads.resistance);
        } else if self.is_planar {
            self.sum_layers(&surround, &[m3WaterLayer::plain(self.bath.density)], 0.0, None, progress, loads);
        } else {
            self.placed.around_hull(&mut |wetting| self.sum_piece(wetting, progress, loads));
        }
        if let (Some(probes), Some(_)) = (&self.placed.floater.probes, air) {
            let water = progress.density.unwrap_or_else(|| self.placed.density_below());
            let pass = self.pass(self.bath.surface, &[], None, air);
            let share = self.air_density() / water;
            ProbePass::new(probes, self.placed, &pass).blow(share, progress.wet.as_ref(), loads);
        } else if let Some(air) = air {
            loads.most_drag += air.most_drag(self.placed.body.shape.area);
        }
        std::mem::take(&mut progress.findings)
    }

    pub fn air_density(&self) -> f32 {
        self.coefficients.air_density(self.placed.ambient)
    }

    fn air(&self) -> Option<Fluid<f32>> {
        (self.air_density() > 0.0)
            .then(|| self.coefficients.in_air(self.air_density(), self.wind, self.placed.ambient))
    }

    fn weigh(&self, air: Fluid<f32>) -> Air<f32> {
        Air::new(air, self.placed.body, self.trial.motion, self.placed.ambient)
    }

    /// What a water's densities are multiplied by, given that of its top layer.
    pub fn felt_share(&self, density: f32) -> f32 {
        let body = self.placed.body;
        if density > 0.0 {
            self.coefficients.felt_density(density, body.mass, body.shape.volume) / density
        } else {
            0.0
        }
    }

    fn sum_piece(&self, wetting: &Wetting<'_>, progress: &mut Progress<'_>, loads: &mut HullLoads<f32>) {
        let Some(water) = wetting.water else {
            let nowhere = Plane { normal: self.placed.body.up, depth: FAR_BELOW };
            return self.blow_on_triangles(nowhere, wetting.walls, &mut loads.resistance);
        };
        let (bath, walls) = (self.placed.still_bath(water), wetting.walls);
        let mut surround = Surround { bath, is_uneven: false, sampled: None, walls };
        if let Some(id) = wetting.id.filter(|_| water.flat().is_none()) {
            // A body that is in this water alone has been found too large for a plane already.
            match (!wetting.walls.is_empty()).then(|| self.placed.fitted_bath(water, id)).flatten() {
                Some(bath) => (surround.bath, surround.is_uneven) = (bath, true),
                None => {
                    (surround.sampled, surround.bath.surface_motion) =
                        (Some((water, id)), self.bath.surface_motion)
                }
            }
        }
        progress.findings.is_unsteady |= !water.is_steady() && self.placed.floater.feels_water;
        // Pieces share the hull out, so their bounds do not add up.
        let bounds = [&mut loads.most_stiffness, &mut loads.most_drag].map(std::mem::take);
        self.sum_layers(&surround, water.layers(), water.cover, wetting.id, progress, loads);
        loads.most_stiffness = loads.most_stiffness.max(bounds[0]);
        loads.most_drag = loads.most_drag.max(bounds[1]);
        if wetting.meets_cover && self.coefficients.density == 0.0 {
            self.add_interface(water, wetting.walls, progress, loads);
        }
    }

    fn sum_layers(
        &self,
        surround: &Surround<'_>,
        layers: &[m3WaterLayer],
        cover: f32,
        id: Option<WaterRef>,
        progress: &mut Progress<'_>,
        loads: &mut HullLoads<f32>,
    ) {
        let (body, ambient) = (self.placed.body, self.placed.ambient);
        let felt = |density: f32| match self.coefficients.density {
            0.0 => density * self.coefficients.water,
            _ => density * self.felt_share(layers[0].density),
        };
        progress.density = progress.density.or(Some(layers[0].density).filter(|&density| density > 0.0));
        let coefficients = self.flow.map_or(self.coefficients, |flow| Coefficients {
            skin_drag: flow.friction,
            wave_damping: self.coefficients.wave_damping * flow.wave_share,
            added_mass: 0.0,
            ..self.coefficients
        });
        let (mut above, mut deepest) = (m3WaterLayer::default(), f32::MAX);
        for (number, own) in layers.iter().enumerate() {
            let step = felt(own.density) - felt(above.density);
            let mut layer = Layer::top(&coefficients, step, &surround.bath, ambient);
            if number > 0 {
                let depth = own.depth + cover;
                let sweep = body.shape.reach + self.trial.motion.top_speed(body.shape.reach) * ambient.dt;
                if depth > deepest + sweep {
                    break;
                }
                layer.depth = Some(depth);
                layer.surface.depth -= depth;
                layer.fluid.wave = layer.fluid.wave.max(0.0);
            }
            let extra_drag = pressure_drag::coefficient(felt(own.density), own.extra_drag)
                - pressure_drag::coefficient(felt(above.density), above.extra_drag);
            layer.fluid.drag += extra_drag;
            let probe_factors = [if number == 0 { self.felt_share(own.density) } else { 0.0 }, extra_drag];
            let wetted = self.wet(&layer, surround, probe_factors, &self.trial, progress, loads);
            if self.placed.floater.probes.is_some() {
                (layer.fluid.drag, layer.fluid.skin) = (0.0, 0.0);
            }
            layer.add(&wetted, body, &self.trial, loads);
            let thickening = (own.viscosity - above.viscosity) * self.coefficients.water;
            if thickening != 0.0 && wetted.displaced.volume > 0.0 {
                let rate = thickening * wetted.displaced.volume / body.shape.volume;
                viscosity::add(body, rate, self.trial.motion, wetted.flow, &mut loads.resistance);
            }
            if number == 0 {
                deepest = wetted.displaced.depth;
                self.note_water(&wetted, surround, id, &mut progress.findings, loads);
            }
            above = *own;
        }
    }

    fn note_water(
        &self,
        wetted: &Wetted<f32>,
        surround: &Surround<'_>,
        id: Option<WaterRef>,
        findings: &mut Findings,
        loads: &mut HullLoads<f32>,
    ) {
        let is_wet = wetted.displaced.depth > 0.0;
        if is_wet && self.placed.floater.feels_water {
            loads.stirring = loads.stirring.max(wetted.flow.length());
        }
        if findings.water.is_none() || is_wet && wetted.displaced.volume >= findings.volume {
            (findings.water, findings.volume) = (id, wetted.displaced.volume);
            loads.immersion.flow = wetted.flow;
            loads.immersion.surface_motion = surround.bath.surface_motion;
            if surround.sampled.is_some_and(|(water, _)| water.has_relief() && !water.is_steady()) {
                let up = surround.bath.surface.normal;
                loads.immersion.surface_motion = Spatial::new(up * wetted.flow.dot(up), V3::default());
            }
        }
    }

    /// A seam is a wall, which the pose that looks ahead does not move. One between two densities is also a surface,
    /// as the top of a layer is, and this adds what that does: the body floats on a water of the difference, and makes
    /// waves on it.
    #[inline(never)]
    fn add_interface(
        &self,
        water: &LocalWater<'_>,
        walls: &[Wall],
        progress: &mut Progress<'_>,
        loads: &mut HullLoads<f32>,
    ) {
        let (placed, body) = (self.placed, self.placed.body);
        let column = placed.column_at(water, Vec3::ZERO);
        let depth = column.depth - water.cover;
        let step = placed.density_over(water, depth).map_or(0.0, |over| water.layers()[0].density - over);
        if step <= 0.0 {
            return;
        }
        let mut bath = Bath { flow: column.velocity, ..placed.still_bath(water) };
        bath.surface.depth = depth + bath.surface.normal.dot(body.shape.middle);
        let is_upright = |wall: &&Wall| wall.normal.dot(bath.surface.normal.into()).abs() < 0.999;
        let walls: ArrayVec<Wall, { Wall::MOST }> = walls.iter().filter(is_upright).copied().collect();
        let surround = Surround { bath, is_uneven: false, sampled: None, walls: &walls };
        let coefficients = Coefficients { drag: 0.0, skin_drag: 0.0, added_mass: 0.0, ..self.coefficients };
        let layer = Layer {
            depth: Some(0.0),
            ..Layer::top(&coefficients, step * coefficients.water, &bath, placed.ambient)
        };
        let mut float = |trial: &Trial<f32>| {
            let mut own = HullLoads::none(0.0);
            let wetted = self.wet(&layer, &surround, [0.0; 2], trial, progress, &mut own);
            layer.add(&wetted, body, trial, &mut own);
            own
        };
        let HullLoads { buoyancy, resistance, .. } = float(&self.trial);
        loads.resistance.drag += resistance.drag;
        loads.resistance.damping += resistance.damping;
        loads.buoyancy.stiffness += buoyancy.stiffness;
        if self.trial.ahead.is_some() {
            let start = float(&Trial { ahead: None, ..self.trial }).buoyancy;
            loads.buoyancy.lift += buoyancy.lift - start.lift;
            loads.buoyancy.moment += buoyancy.moment - start.moment;
            loads.buoyancy.uneven += buoyancy.uneven;
        }
    }

    /// Adds the drag in one layer, and in the air if it is the top one. `probe_factors` are the share of the probes'
    /// drags that act in it, and its extra pressure drag.
    fn wet(
        &self,
        layer: &Layer<f32>,
        surround: &Surround<'_>,
        probe_factors: [f32; 2],
        trial: &Trial<f32>,
        progress: &mut Progress<'_>,
        loads: &mut HullLoads<f32>,
    ) -> Wetted<f32> {
        let (floater, sum) = (self.placed.floater, &mut loads.resistance);
        let air = self.air().filter(|_| layer.depth.is_none());
        let pressure =
            if surround.is_uneven { Pressure::Leaning(surround.bath.lean) } else { Pressure::Hydrostatic };
        let size = self.placed.body.shape.scale.abs();
        let is_whole = surround.sampled.is_none() && surround.walls.is_empty();
        if is_whole
            && (floater.form == Kind::Box || floater.form != Kind::Elements && size.least() == size.largest())
        {
            if self.is_wind_uneven && air.is_some() {
                self.blow_on_triangles(layer.surface, &[], sum);
            }
            let air = air.filter(|_| !self.is_wind_uneven).map(|air| self.weigh(air));
            return self.wet_solid(layer, air.as_ref(), pressure, trial, sum);
        }
        let mut pass = self.pass(layer.surface, surround.walls, Some(layer.fluid), air);
        pass.look_ahead(layer.surface, trial, self.notices_stiffness(layer) || trial.ahead.is_some());
        let sampling = surround.sampled.map(|(water, id)| Sampling { water, id, layer_depth: layer.depth });
        match (&floater.probes, floater.surface()) {
            (Some(probes), _) => {
                let shares = layer.depth.is_none().then(|| progress.wet.get_or_insert_with(WetShares::new));
                let probes = ProbePass::new(probes, self.placed, &pass);
                probes.wet(probe_factors, sampling, pressure, shares, loads)
            }
            (None, hull) => {
                let hull = hull.expect("a body with neither a hull nor probes is not summed");
                let mut wetted =
                    triangles::sum(&hull.packed, &pass, sampling, progress.samples.as_deref_mut(), sum);
                if sampling.is_none() {
                    wetted.pressure = pressure;
                }
                if trial.ahead.is_none() && wetted.displaced.depth > 0.0 && !hull.outlines.is_empty() {
                    let excess = self.excess_depth(hull, layer.surface.normal, surround.walls);
                    wetted.displaced.depth = Hull::true_depth(wetted.displaced.depth, excess.unwrap_or(0.0));
                }
                wetted
            }
        }
    }

    #[inline(never)]
    fn wet_solid(
        &self,
        layer: &Layer<f32>,
        air: Option<&Air<f32>>,
        pressure: Pressure<f32>,
        trial: &Trial<f32>,
        sum: &mut Resistance<f32>,
    ) -> Wetted<f32> {
        match self.placed.floater.form {
            Kind::Sphere => layer.wet_solid::<Sphere<f32>>(&self.size, air, pressure, trial, sum),
            Kind::Capsule => layer.wet_solid::<Capsule<f32>>(&self.size, air, pressure, trial, sum),
            Kind::Cylinder => layer.wet_solid::<Cylinder<f32>>(&self.size, air, pressure, trial, sum),
            _ => layer.wet_solid::<Cuboid<f32>>(&self.size, air, pressure, trial, sum),
        }
    }

    /// Whether leaving the stiffness of buoyancy out would change the step by more than its own error.
    fn notices_stiffness(&self, layer: &Layer<f32>) -> bool {
        let (body, ambient) = (self.placed.body, self.placed.ambient);
        let stiffness = body.step_stiffness(layer.most_stiffness(body), ambient);
        stiffness >= SOFT || stiffness > 0.0 && body.lag > 0.0 || layer.depth.is_some()
    }

    /// The air's drag on what of a hull is over a surface.
    #[inline(never)]
    fn blow_on_triangles(&self, surface: Plane<f32>, walls: &[Wall], sum: &mut Resistance<f32>) {
        let floater = self.placed.floater;
        if let (Some(hull), None, air @ Some(_)) = (floater.surface(), &floater.probes, self.air()) {
            triangles::sum(&hull.packed, &self.pass(surface, walls, None, air), None, None, sum);
        }
    }

    fn pass<'p>(
        &'p self,
        surface: Plane<f32>,
        walls: &'p [Wall],
        water: Option<Fluid<f32>>,
        air: Option<Fluid<f32>>,
    ) -> Pass<'p> {
        let (body, dt) = (self.placed.body, self.placed.ambient.dt);
        let (shape, motion) = (&body.shape, self.trial.motion);
        Pass {
            shape,
            axes: self.placed.axes(),
            motion,
            surface: Plane { normal: surface.normal, depth: surface.depth_at(shape.middle) },
            ahead: None,
            level: None,
            walls,
            water,
            air,
            wind: (self.is_wind_uneven && air.is_some()).then(|| self.placed.local_wind()),
            streamlining: self.flow.map(|flow| flow.streamlining),
            has_water_matrix: dt > 0.0,
            has_air_matrix: air.is_some_and(|air| self.weigh(air).is_stiff),
        }
    }

    /// How much lower than its triangles a round hull truly reaches, if that point is inside the walls.
    fn excess_depth(&self, hull: &Hull, up: V3<f32>, walls: &[Wall]) -> Option<f32> {
        let down: DVec3 = -Vec3::from(up).as_dvec3() * self.placed.scale();
        let lowest = hull.farthest_if_round(down)?;
        let point = self.placed.about_middle(lowest).as_vec3();
        let is_inside = |wall: &Wall| wall.height_of(point) <= self.placed.body.shape.radius.times(1e-6);
        walls.iter().all(is_inside).then(|| (lowest - hull.farthest_corner(down)).dot(down) as f32)
    }
}
