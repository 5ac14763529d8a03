//! A body among the waters that it touches.

use arrayvec::ArrayVec;
use glam::{DMat3, DVec3, Mat3, Quat, Vec3};

use super::{CLEARANCE, flooded::Aboard};
use crate::{
    base::vector::V3,
    forces::{
        algebra::{Factored, M3, Six, Sym3},
        floater::Floater,
        state::m3FloaterState,
        step::{Ambient, Body, Bulk, Coefficients, Given},
        walls::{Bounds, Walls},
    },
    medium::{Cells, FlatWater, LocalWater, Medium, Reach, SAMPLE_COUNT, Samples, Wall, WaterRef},
};

/// Bounds the work on a body that lies across very many cells at once. Pieces past it are left out.
const MOST_PIECES: u32 = 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Air,
    World(WaterRef),
    /// The state's `localWater`.
    Local,
}

/// A convex piece of space with one fluid in it. No two overlap.
pub struct Piece {
    pub source: Source,
    /// In the body's axes, about the middle of the hull.
    pub walls: Walls,
}

/// The water at one point, in the body's axes.
#[derive(Clone, Copy)]
pub struct Spot {
    pub depth: f64,
    pub up: V3<f64>,
    pub flow: V3<f64>,
}

pub struct Scene<'a> {
    pub medium: &'a Medium,
    pub ambient: &'a Ambient,
    pub floater: &'a Floater,
    pub state: &'a m3FloaterState,
    pub controls: &'a [f32],
    pub body: Body<f64>,
    pub coefficients: Coefficients<f64>,
    /// The body's axes in the world.
    pub axes: [Vec3; 3],
    pub scale: DVec3,
    /// The middle of the hull: in the world, and from the centre of mass in the body's axes.
    pub center: DVec3,
    pub middle: V3<f64>,
    /// Of a sphere about the middle that holds the hull, and of one that holds the fittings too.
    pub radius: f64,
    outer_radius: f32,
    /// 0 if air does not act.
    pub air_density: f64,
    /// At the middle, in the world's axes.
    pub wind: Vec3,
    pub is_wind_uniform: bool,
    pub is_gusty: bool,
    pub aboard: Option<Aboard>,
    /// The cells that it is in, in order of precedence, and the fluid of each.
    cells: ArrayVec<Walls, 24>,
    sources: ArrayVec<Source, 24>,
    /// Those of its waters whose tops are buried, and how deep.
    covers: ArrayVec<(WaterRef, f32), 24>,
    bounds: Bounds,
    first_water: Option<(Source, LocalWater<'a>)>,
}

impl<'a> Scene<'a> {
    pub fn new(
        medium: &'a Medium,
        ambient: &'a Ambient,
        floater: &'a Floater,
        state: &'a m3FloaterState,
        controls: &'a [f32],
    ) -> Self {
        let (extent, scale, mass_center) =
            (&floater.extent, DVec3::from(state.scale), DVec3::from(state.local_center));
        let axes = M3::from_quaternion(Quat::from(state.rotation).as_dquat().to_array());
        let middle = extent.center.as_dvec3() * scale;
        let radius = floater.hull_radius(scale);
        let (size, volume_scale) = (scale.abs(), scale.element_product().abs());
        let bulk = Bulk {
            volume: extent.volume * volume_scale,
            area: extent.area * volume_scale / size.min_element(),
            centroid: (extent.centroid * scale - mass_center).into(),
            radius: radius + middle.distance(mass_center),
            spread: Sym3::from(extent.spread).scaled(scale.into()),
        };
        let coefficients = Coefficients::from_array(floater.brief.coefficients.to_array().map(f64::from));
        Self {
            medium,
            ambient,
            floater,
            state,
            controls,
            body: Body::new(&given(state, axes, &bulk), bulk, ambient),
            coefficients,
            axes: axes.0.map(V3::narrow),
            scale,
            center: DVec3::from(state.position) + DVec3::from(axes.apply(middle.into())),
            middle: (middle - mass_center).into(),
            radius,
            outer_radius: (floater.outer_half.as_dvec3() * size).length() as f32,
            air_density: coefficients.felt_air_density(ambient),
            wind: Vec3::ZERO,
            is_wind_uniform: true,
            is_gusty: false,
            aboard: None,
            cells: ArrayVec::new(),
            sources: ArrayVec::new(),
            covers: ArrayVec::new(),
            // A flat sheet's bounds get some thickness, so that they have room in them.
            bounds: Bounds {
                half: (floater.outer_half.as_dvec3() * size * 1.0001).max(DVec3::splat(1e-3 * radius)),
            },
            first_water: None,
        }
    }

    pub fn find_waters(&mut self) {
        let [x, y, z] = self.axes.map(Vec3::abs);
        let speed = self.body.motion.top_speed(self.body.bulk.radius) as f32;
        let reach = Reach {
            center: self.center,
            half: Mat3::from_cols(x, y, z) * self.bounds.half.as_vec3(),
            travel: travel(speed, self.ambient),
            water_name: self.floater.settings.water_body.as_deref(),
            own_dry_region: self.state.own_dry_region,
        };
        if self.air_density > 0.0 {
            let uniform = self.medium.uniform_wind(&reach);
            self.wind = uniform.unwrap_or_else(|| self.medium.wind_at(self.center));
            (self.is_wind_uniform, self.is_gusty) = (uniform.is_some(), self.medium.is_gusty(&reach));
        }
        if self.state.has_local_water() {
            self.sources.push(Source::Local);
            self.cells.push(Walls::new());
        } else {
            let mut cells = Cells::new();
            self.medium.cells(&reach, &mut cells);
            self.keep_cells(&cells);
        }
        if let Some(&source) = self.sources.iter().find(|&&source| source != Source::Air) {
            self.first_water = Some((source, self.local_water(source)));
        }
    }

    /// Keeps the cells that pass through the body, up to the first that holds all of it.
    fn keep_cells(&mut self, cells: &Cells) {
        for (index, cell) in cells.iter().enumerate().take(self.cells.capacity()) {
            let later = cells[index + 1..].iter().filter_map(|cell| cell.water);
            let (lid, cover) = cell.water.and_then(|water| self.lid(water, later)).unzip();
            let turn = |wall: Wall| Wall {
                normal: self.body.axes.apply_transposed(wall.normal.into()).into(),
                ..wall
            };
            let Some(walls) = self.bounds.cut_by(cell.walls.iter().copied().chain(lid).map(turn)) else {
                continue;
            };
            let holds_all = walls.is_empty();
            self.sources.push(cell.water.map_or(Source::Air, Source::World));
            let is_new = |(water, _): &(WaterRef, f32)| self.covers.iter().all(|known| known.0 != *water);
            self.covers.extend(cell.water.zip(cover).filter(is_new));
            self.cells.push(walls);
            if holds_all {
                return;
            }
        }
    }

    /// For each buried top that the body reaches, and that has a thinner water on it: the body alone in a water of
    /// the difference, where it only floats and makes waves.
    pub fn interfaces(&self) -> impl Iterator<Item = Self> {
        let is_weighed = self.coefficients.density == 0.0;
        self.covers.iter().filter(move |it| is_weighed && it.1 > 0.0).filter_map(|&(water, _)| {
            let under = self.medium.local_water(water, self.center, self.outer_radius);
            let (spot, normal) = (self.spot(&under, V3::default()), under.up());
            let top =
                (spot.depth.abs() < self.radius).then(|| self.center + normal.as_dvec3() * spot.depth)?;
            let step = under.layers()[0].density - self.medium.density_on(top, normal.as_dvec3())?;
            let surface = FlatWater {
                normal,
                depth: spot.depth as f32,
                flow: self.body.axes.apply(spot.flow).narrow(),
            };
            (step > 0.0).then(|| Self {
                coefficients: Coefficients {
                    drag: 0.0,
                    skin_drag: 0.0,
                    added_mass: 0.0,
                    ..self.coefficients
                },
                air_density: 0.0,
                cells: ArrayVec::from_iter([Walls::new()]),
                sources: ArrayVec::from_iter([Source::Local]),
                first_water: Some((Source::Local, LocalWater::from_plane(surface, step))),
                ..Self::new(self.medium, self.ambient, self.floater, self.state, self.controls)
            })
        })
    }

    /// Of the waters that are near, the one that takes precedence.
    pub fn first_water(&self) -> Option<&LocalWater<'a>> {
        self.first_water.as_ref().map(|(_, water)| water)
    }

    /// Whether no water is near.
    pub fn is_dry(&self) -> bool {
        self.first_water.is_none()
    }

    /// Gives each point to the first cell that holds it and, `with_air`, what is left to the air. It visits nothing
    /// if no water is near.
    pub fn for_pieces(&self, with_air: bool, mut visit: impl FnMut(Piece)) {
        if self.is_dry() {
            return;
        }
        let (everywhere, mut budget) = (Walls::new(), MOST_PIECES);
        let rest =
            self.cells.last().is_some_and(|walls| !walls.is_empty()).then_some((&Source::Air, &everywhere));
        for (index, (&source, walls)) in self.sources.iter().zip(&self.cells).chain(rest).enumerate() {
            if budget > 0 && (with_air || source != Source::Air) {
                self.bounds.subtract(walls, &self.cells[..index], &mut |walls| {
                    visit(Piece { source, walls: walls.clone() });
                    budget -= 1;
                    budget > 0
                });
            }
        }
    }

    /// A water keeps the space over its surface, as air, unless another stands higher there. Then it ends at this
    /// lid, which comes with how deep it is buried.
    fn lid(&self, water: WaterRef, later: impl Iterator<Item = WaterRef>) -> Option<(Wall, f32)> {
        if !self.medium.has_several_waters() || self.floater.settings.water_body.is_some() {
            return None;
        }
        let spot_in =
            |water| self.spot(&self.medium.local_water(water, self.center, self.outer_radius), V3::default());
        let own = spot_in(water);
        let lid = Wall { normal: self.body.axes.apply(own.up).into(), offset: own.depth };
        let (cover, mut others) = (self.cover(water, lid), later.filter(|&other| other != water));
        (cover > 0.0 || others.any(|other| spot_in(other).depth > own.depth + 1e-4))
            .then_some((lid, cover as f32))
    }

    /// A top that the body reaches counts as buried only if all of it is, since the body may float on the rest.
    fn cover(&self, water: WaterRef, Wall { normal: up, offset }: Wall) -> f64 {
        let over =
            |aside: DVec3| self.medium.cover(water, self.center + aside + up * offset, up, self.medium.time);
        let (middle, (a, b)) = (over(DVec3::ZERO), up.normalize().any_orthonormal_pair());
        let is_open = |aside: DVec3| over(aside * self.radius) == 0.0;
        if middle > 0.0 && offset < self.radius && [a, -a, b, -b].into_iter().any(is_open) {
            0.0
        } else {
            middle
        }
    }

    fn local_water(&self, source: Source) -> LocalWater<'a> {
        if let Source::World(water) = source {
            let mut local = self.medium.local_water(water, self.center, self.outer_radius);
            local.cover = self.covers.iter().find(|it| it.0 == water).map_or(0.0, |it| it.1);
            return local;
        }
        let water = &self.state.local_water;
        let normal = DVec3::from(water.normal).normalize();
        let point = DVec3::from(water.point) + DVec3::from(water.velocity) * f64::from(water.age);
        let surface = FlatWater {
            normal: normal.as_vec3(),
            depth: normal.dot(point - self.center) as f32,
            flow: water.velocity.into(),
        };
        LocalWater::from_plane(surface, water.density)
    }

    /// `source` must not be air.
    pub fn with_water<T>(&self, source: Source, work: impl FnOnce(&LocalWater<'_>) -> T) -> T {
        match &self.first_water {
            Some((first, water)) if *first == source => work(water),
            _ => work(&self.local_water(source)),
        }
    }

    /// `point` is in the body's axes, from the middle of the hull.
    pub fn spot(&self, water: &LocalWater<'_>, point: V3<f64>) -> Spot {
        let (offset, own) =
            (self.body.axes.apply(point), |vector: Vec3| self.body.axes.apply_transposed(V3::wide(vector)));
        if let Some(FlatWater { normal, depth, flow }) = water.flat() {
            return Spot {
                depth: f64::from(depth) - V3::wide(normal).dot(offset),
                up: own(normal),
                flow: own(flow),
            };
        }
        let (points, mut samples) =
            (offset.narrow().to_array().map(|along| [along; SAMPLE_COUNT]), Samples::default());
        water.sample(&points, 1, 0.0, &mut samples);
        Spot {
            depth: samples.depth[0].into(),
            up: own(water.up()),
            flow: own(samples.velocity.map(|along| along[0]).into()),
        }
    }

    /// The point of the surface over or under `arm`, if a water is near, and the flow there.
    pub fn surface_over(&self, arm: V3<f64>) -> (V3<f64>, V3<f64>) {
        let Some(water) = self.first_water() else { return (arm, V3::default()) };
        let spot = self.spot(water, arm - self.middle);
        // A body that came through a side or a floor crossed where it is.
        let is_near =
            spot.depth < self.body.bulk.radius + self.body.velocity.length() * f64::from(self.ambient.dt);
        (if is_near { arm + spot.up * spot.depth } else { arm }, spot.flow)
    }

    /// `arm` is in the body's axes, from the centre of mass.
    pub fn in_world(&self, arm: V3<f64>) -> DVec3 {
        self.center + DVec3::from(self.body.axes.apply(arm - self.middle))
    }
}

/// In steps.
pub const LOOK_AHEAD: f32 = 1.5;

/// How far under a body a surface matters: as far as the step may look ahead, and its clearance.
#[inline(always)]
pub fn travel(speed: f32, ambient: &Ambient) -> f32 {
    LOOK_AHEAD * (speed + ambient.gravity * ambient.dt) * ambient.dt + 2.0 * CLEARANCE
}

/// A body of mass 0 is only measured, and is given 1 kg so that nothing divides by 0.
fn given(state: &m3FloaterState, axes: M3<f64>, bulk: &Bulk<f64>) -> Given<f64> {
    let mass = if state.mass > 0.0 { state.mass.into() } else { 1.0 };
    let mut given = Given {
        axes,
        velocity: V3::wide(state.linear_velocity),
        spin: V3::wide(state.angular_velocity),
        mass,
        inertia: whole_inertia(Mat3::from(state.inertia).as_dmat3(), bulk.own_inertia(mass)),
        gravity_scale: state.gravity_scale.into(),
        applied: Six::new(V3::wide(state.applied_force), V3::wide(state.applied_torque)),
        substeps: state.substeps.into(),
    };
    for (i, _) in state
        .motion_locks
        .axes()
        .into_iter()
        .enumerate()
        .filter(|&(_, is_locked)| is_locked && state.mass > 0.0)
    {
        (if i < 3 { &mut given.velocity } else { &mut given.spin })[i % 3] = 0.0;
    }
    given
}

/// Hosts give 0 for the moment about an axis that does not turn. The hull's own stands in for it.
fn whole_inertia(given: DMat3, own: Sym3<f64>) -> Sym3<f64> {
    let mut inertia = Sym3::from(given);
    if inertia.trace() <= 0.0 {
        return own;
    }
    for axis in (0..3).filter(|&axis| given.col(axis)[axis] <= 0.0) {
        inertia.diagonal[axis] = own.diagonal[axis];
    }
    let pivots = DVec3::from(Factored::new(&inertia).pivots) / DVec3::from(inertia.diagonal);
    if pivots.min_element() > 1e-7 {
        inertia
    } else {
        inertia + own + Sym3::diagonal(V3::all(2e-3 * inertia.trace()))
    }
}
