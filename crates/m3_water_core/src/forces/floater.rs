//! A hull with its settings, prepared for the pipeline.

use std::sync::Arc;

use glam::Vec3;

use super::{
    extent::Extent,
    flooding::Room,
    probes::Probes,
    report::{m3_statusNoHull, m3_statusProbesCapped},
    settings::{COEFFICIENT_COUNT, Settings, m3_boundsModel, m3_probeModel, m3_vesselModel},
};
use crate::{
    base::math::{BLOCK, Quad, Record, Sym3},
    hull::{
        Form, Hull,
        vessel::{Sections, Vessel},
    },
    medium::Envelope,
};

/// How the wet part of a body is found. Bodies of one kind share blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Box,
    Sphere,
    Capsule,
    Cylinder,
    /// Triangles or probes, which take the lanes for themselves.
    Elements,
    Bounds,
}

impl Kind {
    pub const COUNT: usize = Self::Bounds as usize + 1;
}

/// How many of a floater's `words` are its shape. Its coefficients follow.
pub const SHAPE_WORDS: usize = 24;
pub const FLOATER_WORDS: usize = (SHAPE_WORDS + COEFFICIENT_COUNT).next_multiple_of(4);

/// Yes or no for each of up to sixteen floaters, a bit a lane.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits(u64);

impl Traits {
    fn new(is_fitted: bool, is_named: bool, has_no_hull: bool) -> Self {
        Self(u64::from(is_fitted) | u64::from(is_named) << BLOCK | u64::from(has_no_hull) << (2 * BLOCK))
    }

    #[inline(always)]
    pub fn add(&mut self, lane: usize, floater: &Floater) {
        self.0 |= floater.traits.0 << lane;
    }

    #[inline(always)]
    pub fn fitted(self) -> u32 {
        (self.0 as u16).into()
    }

    /// It reads only the water of its `waterBody`.
    #[inline(always)]
    pub fn named(self) -> u32 {
        ((self.0 >> BLOCK) as u16).into()
    }

    /// Nor probes.
    #[inline(always)]
    pub fn without_hull(self) -> u32 {
        (self.0 >> (2 * BLOCK)) as u32
    }
}

/// What the pipeline reads for every body comes first.
#[repr(C)]
#[derive(Clone, Debug)]
pub struct Floater {
    /// As `gather` unpacks them.
    pub(super) words: [f32; FLOATER_WORDS],
    pub(super) kind: Kind,
    /// The same, but never `Bounds`.
    pub(super) form: Kind,
    /// Whether it has lift surfaces, thrusters, rooms or sections.
    pub(super) is_fitted: bool,
    pub(super) traits: Traits,
    pub(super) feels_air: bool,
    pub(super) feels_water: bool,
    reach: f32,
    pub(super) volume: f32,
    pub(super) triangles: i32,
    pub(super) status: u32,
    pub hull: Option<Arc<Hull>>,
    pub settings: Settings,
    pub(super) extent: Extent,
    /// Half the size of a box about the extent's centre that holds the fittings too.
    pub(super) outer_half: Vec3,
    pub(super) probes: Option<Probes>,
    /// One for each compartment, and then for each hollow of the hull.
    pub(super) rooms: Vec<Room>,
    /// If there may be things aboard it.
    pub(super) envelope: Option<Arc<Envelope>>,
    /// On the vessel model, if its hull has been solved.
    pub(super) sections: Option<Sections>,
}

impl Record for Floater {
    #[inline(always)]
    fn quad(&self, index: usize) -> Quad {
        self.words.as_chunks().0[index]
    }
}

impl Floater {
    /// `settings` must be valid, and `hull` must be their `hullSize` box if they have one.
    pub fn new(hull: Option<Arc<Hull>>, settings: Settings) -> Self {
        let has_probes = settings.model == m3_probeModel;
        let probes = has_probes.then(|| Probes::new(&settings.probes, hull.as_deref())).flatten();
        let surface = hull.as_deref().map(|hull| surface_of(hull, &settings));
        let extent = probes.as_ref().map(|probes| probes.extent).or(surface.map(Extent::of));
        let is_capped = probes.as_ref().is_some_and(|probes| probes.capped);
        let status = if extent.is_none() { m3_statusNoHull } else { 0 }
            | if is_capped { m3_statusProbesCapped } else { 0 };
        let extent = extent.unwrap_or_default();

        let compartments = settings.flooding.compartments.iter();
        let mut rooms: Vec<_> = compartments.map(|it| Room::new(it, surface, &extent)).collect();
        let afloat = hull.as_deref().filter(|_| settings.has_faces() && settings.water);
        afloat.into_iter().for_each(|hull| add_hollows(&mut rooms, hull));
        let envelope = afloat
            .filter(|hull| has_walled_inside(hull) || hull.repairs.capped_holes > 0)
            .map(|hull| Arc::new(Envelope::new(hull.surface().solid.corners())));
        let solved = afloat.and_then(|hull| Some((hull, hull.vessel.as_deref()?)));
        let sections =
            solved.filter(|_| settings.model == m3_vesselModel).map(|(hull, it)| Sections::new(hull, it));
        let outer_half = outer_half(&settings, &rooms, &extent);
        let surface = surface.filter(|_| probes.is_none());
        let form = surface.filter(|_| sections.is_none()).map_or(Form::Mesh, |hull| hull.form);
        let radius = surface.map_or(extent.half.length(), |hull| hull.radius);
        let is_fitted = settings.part_count() + rooms.len() > 0 || sections.is_some();
        let reach = extent.center.length() + radius;
        let outer_reach =
            if is_fitted { reach.max(extent.center.length() + outer_half.length()) } else { reach };
        Self {
            words: words(&extent, form, [radius, reach, outer_reach], &settings),
            kind: if settings.model == m3_boundsModel { Kind::Bounds } else { kind_of(form) },
            form: kind_of(form),
            is_fitted,
            traits: Traits::new(is_fitted, settings.water_body.is_some(), status & m3_statusNoHull != 0),
            feels_air: settings.air && settings.model != m3_boundsModel,
            feels_water: settings.water,
            reach,
            volume: extent.volume as f32,
            triangles: hull.as_ref().map_or(0, |hull| hull.triangle_count() as i32),
            status,
            hull,
            settings,
            extent,
            outer_half,
            probes,
            rooms,
            envelope,
            sections,
        }
    }

    /// From the body's origin to the farthest that its hull may reach, m.
    #[inline]
    pub fn reach(&self) -> f32 {
        self.reach
    }

    /// What it displaces when it is all under with nothing aboard, m3.
    pub fn volume(&self) -> f32 {
        self.volume
    }

    /// The hull as its model sees it.
    #[inline]
    pub(super) fn surface(&self) -> Option<&Hull> {
        self.hull.as_deref().map(|hull| surface_of(hull, &self.settings))
    }

    #[inline]
    pub(super) fn vessel(&self) -> Option<(&Vessel, &Sections)> {
        let sections = self.sections.as_ref()?;
        Some((self.hull.as_ref()?.vessel.as_ref()?, sections))
    }

    pub(super) fn compartments(&self) -> &[Room] {
        &self.rooms[..self.settings.flooding.compartments.len()]
    }

    pub(super) fn hollows(&self) -> &[Room] {
        &self.rooms[self.settings.flooding.compartments.len()..]
    }

    /// Whether it keeps the water from what is aboard.
    #[inline]
    pub fn is_boat(&self) -> bool {
        self.envelope.is_some()
    }

    #[inline(always)]
    pub(super) fn has_rooms(&self) -> bool {
        self.is_fitted && !self.rooms.is_empty()
    }

    /// What each compartment holds when it is full, m3.
    pub fn compartment_volumes(&self) -> Vec<f32> {
        self.compartments().iter().map(|room| room.capacity as f32).collect()
    }
}

fn surface_of<'a>(hull: &'a Hull, settings: &Settings) -> &'a Hull {
    if settings.has_faces() { hull.surface() } else { hull }
}

/// Compartments that hold half as much as the hollows, or more, stand for them. Unless one has an open side of its
/// own, they take over their rims.
fn add_hollows(compartments: &mut Vec<Room>, hull: &Hull) {
    let hollows: Vec<_> = hull.hollows.iter().map(Room::of_hollow).collect();
    let capacity = |rooms: &[Room]| rooms.iter().map(|room| room.capacity).sum::<f64>();
    if 2.0 * capacity(compartments) < capacity(&hollows) {
        compartments.extend(hollows);
    } else if compartments.iter().all(|room| room.rim.is_empty()) {
        hollows.iter().for_each(|hollow| hollow.hand_rim_to(compartments));
    }
}

/// Whether it takes in space that its parts leave empty.
pub(super) fn has_walled_inside(hull: &Hull) -> bool {
    !hull.hollows.is_empty() || hull.repairs.dried_cockpits > 0 || hull.repairs.filled_voids > 0
}

fn kind_of(form: Form) -> Kind {
    match form {
        Form::Box => Kind::Box,
        Form::Sphere { .. } => Kind::Sphere,
        Form::Capsule { .. } => Kind::Capsule,
        Form::Cylinder { .. } => Kind::Cylinder,
        Form::Mesh | Form::Primitive => Kind::Elements,
    }
}

fn outer_half(settings: &Settings, rooms: &[Room], extent: &Extent) -> Vec3 {
    let foils = settings.lift_surfaces.iter().map(|surface| (surface.position, surface.reach()));
    let thrusters = settings.thrusters.iter().map(|thruster| (thruster.position, thruster.reach()));
    let rims = rooms.iter().flat_map(|room| &room.rim).map(|station| station.position.into());
    let points = settings.flooding.positions().chain(rims).map(|position| (position, 0.0));
    let widen = |half: Vec3, (position, size)| half.max((Vec3::from(position) - extent.center).abs() + size);
    foils.chain(thrusters).chain(points).fold(extent.half, widen)
}

/// The `radii` are of spheres that hold the hull: about its middle, about the body's origin, and with the fittings.
fn words(extent: &Extent, form: Form, radii: [f32; 3], settings: &Settings) -> [f32; FLOATER_WORDS] {
    let (solid_half, solid_radius) = match form {
        Form::Sphere { radius } => (Vec3::ZERO, radius),
        Form::Capsule { radius, half_height, axis } | Form::Cylinder { radius, half_height, axis } => {
            (axis * half_height, radius)
        }
        Form::Box | Form::Mesh | Form::Primitive => (extent.half, 0.0),
    };
    let spread = Sym3::from(extent.spread).narrow();
    let centroid = (extent.centroid - extent.center.as_dvec3()).as_vec3();
    let vectors =
        [extent.center, extent.half, centroid, spread.diagonal.into(), spread.off.into(), solid_half];
    let numbers = [solid_radius, radii[0], extent.volume as f32, extent.area as f32, radii[1], radii[2]];
    let mut all =
        vectors.iter().flat_map(Vec3::to_array).chain(numbers).chain(settings.coefficients().words());
    std::array::from_fn(|_| all.next().unwrap_or_default())
}
