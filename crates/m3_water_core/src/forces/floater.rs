//! A hull with its settings, prepared for the kernels.

use std::sync::Arc;

use glam::{DMat3, DVec3, Vec3};

use super::{
    algebra::Sym3,
    flooding::Room,
    lanes::{FloaterWords, Kind},
    probes::Probes,
    report::{m3_statusNoHull, m3_statusProbesCapped},
    settings::{Settings, m3_boundsModel, m3_probeModel, m3_surfaceModel},
    step::Coefficients,
    triangles::entrained_tensor,
};
use crate::hull::{Form, Hull};

/// What a body is as a whole, in its own frame, whether a hull or probes stand for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    /// The middle of the bounds, and half their size.
    pub center: Vec3,
    pub half: Vec3,
    pub volume: f64,
    pub area: f64,
    pub centroid: DVec3,
    /// The mean of `r r'` about the centroid.
    pub spread: DMat3,
}

/// What the batch reads for every body, kept together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Brief {
    /// Its bin, if it can share lanes with other bodies.
    pub kind: Option<Kind>,
    /// No fitting and no named water.
    pub is_plain: bool,
    /// Of a sphere about the body's origin that holds its hull or probes.
    pub reach: f32,
    pub volume: f32,
    pub triangles: i32,
    pub status: u32,
    pub coefficients: Coefficients<f32>,
    /// As in `solids::Size`. A mesh or probes have the radius of a sphere that holds them.
    pub half: Vec3,
    pub radius: f32,
    pub words: FloaterWords,
    pub entrained: Sym3<f32>,
}

impl Brief {
    /// `hull` is `None` unless the surface model acts on one.
    fn new(hull: Option<&Hull>, extent: &Extent, settings: &Settings) -> Self {
        let (half, radius) = match hull.map(|hull| (hull.form, hull.radius)) {
            Some((Form::Box, _)) => (extent.half, 0.0),
            None => (Vec3::ZERO, extent.half.length()),
            Some((Form::Sphere { radius }, _) | (Form::Mesh | Form::Primitive, radius)) => {
                (Vec3::ZERO, radius)
            }
            Some((
                Form::Capsule { radius, half_height, axis } | Form::Cylinder { radius, half_height, axis },
                _,
            )) => (axis * half_height, radius),
        };
        let (coefficients, middle) = (Coefficients::new(settings), extent.center);
        let (c, Sym3 { diagonal: d, off: o }) = (extent.centroid - middle.as_dvec3(), extent.spread.into());
        let bulk = [extent.volume, extent.area, c.x, c.y, c.z, d.x, d.y, d.z, o.x, o.y, o.z];
        let size = [middle.x, middle.y, middle.z, radius, half.x, half.y, half.z];
        let mut all = size.into_iter().chain(coefficients.to_array()).chain(bulk.map(|word| word as f32));
        let has_plain_probes = settings.model == m3_probeModel && settings.probes.water_velocity;
        let words = std::array::from_fn(|_| all.next().unwrap_or_default());
        Self {
            kind: hull.map(|hull| Kind::of(hull.form)).or(has_plain_probes.then_some(Kind::Mesh)),
            is_plain: false,
            reach: extent.center.length() + half.length() + radius,
            volume: extent.volume as f32,
            triangles: 0,
            status: 0,
            coefficients,
            half,
            radius,
            words,
            entrained: hull.map(|hull| entrained_tensor(&hull.packed, DVec3::ONE)).unwrap_or_default(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Floater {
    pub(super) brief: Brief,
    pub hull: Option<Arc<Hull>>,
    pub settings: Settings,
    pub(super) extent: Extent,
    /// Half the size of a box about the extent's centre that holds the fittings too.
    pub(super) outer_half: Vec3,
    pub(super) probes: Option<Probes>,
    /// One for each compartment.
    pub(super) rooms: Vec<Room>,
}

impl Floater {
    /// From the body's origin to the farthest that its hull may reach, m.
    pub fn reach(&self) -> f32 {
        self.brief.reach
    }

    /// `settings` must be valid, and `hull` must be their `hullSize` box if they have one.
    pub fn new(hull: Option<Arc<Hull>>, settings: Settings) -> Self {
        let probes = (settings.model == m3_probeModel)
            .then(|| Probes::new(&settings.probes, hull.as_deref()))
            .flatten();
        let extent = probes.as_ref().map(|probes| probes.extent).or(hull.as_deref().map(Extent::of));
        let capped = probes.as_ref().is_some_and(|probes| probes.capped);
        let status = if extent.is_none() { m3_statusNoHull } else { 0 }
            | if capped { m3_statusProbesCapped } else { 0 };
        let extent = extent.unwrap_or_default();

        let surfaces = settings.lift_surfaces.iter().map(|surface| (surface.position, surface.reach()));
        let fittings =
            surfaces.chain(settings.thrusters.iter().map(|thruster| (thruster.position, thruster.reach())));
        let compartments = settings.flooding.compartments.iter();
        let rooms: Vec<_> = compartments.map(|it| Room::new(it, hull.as_deref(), &extent)).collect();
        let rims = rooms.iter().flat_map(|room| &room.rim).map(|station| station.position.into());
        let outer_half = fittings
            .chain(settings.flooding.positions().chain(rims).map(|at| (at, 0.0)))
            .fold(extent.half, |half, (at, size)| half.max((Vec3::from(at) - extent.center).abs() + size));

        let is_plain = settings.model != m3_boundsModel
            && settings.part_count() == 0
            && rooms.is_empty()
            && settings.water_body.is_none()
            && status & m3_statusNoHull == 0;
        let triangles = hull.as_ref().map_or(0, |hull| hull.triangle_count() as i32);
        let surface = hull.as_deref().filter(|_| settings.model == m3_surfaceModel);
        let brief = Brief { is_plain, triangles, status, ..Brief::new(surface, &extent, &settings) };
        Self { brief, hull, settings, extent, outer_half, probes, rooms }
    }

    /// What each compartment holds when it is full, m3.
    pub fn compartment_volumes(&self) -> Vec<f32> {
        self.rooms.iter().map(|room| room.capacity as f32).collect()
    }

    /// Of a sphere about the middle that holds the scaled hull or probes.
    pub(super) fn hull_radius(&self, scale: DVec3) -> f64 {
        let of_bounds = (self.extent.half.as_dvec3() * scale).length();
        let hull = self.hull.as_ref().filter(|_| self.probes.is_none());
        hull.map_or(of_bounds, |hull| of_bounds.min(f64::from(hull.radius) * scale.abs().max_element()))
    }
}

impl Extent {
    pub(super) fn of(hull: &Hull) -> Self {
        Self {
            center: hull.center,
            half: hull.form.round_half().unwrap_or(hull.half),
            volume: hull.volume,
            area: hull.area,
            centroid: hull.centroid,
            spread: hull.spread,
        }
    }
}
