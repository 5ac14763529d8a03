//! Floaters, and the parts that their hulls are built from.

use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use glam::{Mat3, Quat, Vec2, Vec3};

use super::{Environment, FluidSettings, Result, rules::hull_of, twin::Twin};
use crate::{
    base::{check::Check, ids::m3FloaterId, limits::M3_MAX_BAKED_HULL_BYTES},
    forces,
    hull::{self, DEFAULT_MAX_TRIANGLES, Geometry, Recipe, Soup},
};

/// One piece of a hull, in metres. It is scaled, then turned, then moved into the body's frame.
#[derive(Clone, Debug)]
pub struct Part(hull::Part);

impl Part {
    /// A box.
    pub fn cuboid(half_extents: Vec3) -> Self {
        Self::new(Geometry::Box(half_extents))
    }

    /// A ball.
    pub fn sphere(radius: f32) -> Self {
        Self::new(Geometry::Sphere { radius })
    }

    /// A capsule about a segment that reaches `half_height` each way along y.
    pub fn capsule(radius: f32, half_height: f32) -> Self {
        Self::new(Geometry::Capsule { radius, half_height })
    }

    /// A cylinder along y.
    pub fn cylinder(radius: f32, half_height: f32) -> Self {
        Self::new(Geometry::Cylinder { radius, half_height })
    }

    /// Half of a box: a ramp on its -y face that rises toward +z.
    pub fn wedge(half_extents: Vec3) -> Self {
        Self::new(Geometry::Wedge(half_extents))
    }

    /// A third of a box: a pyramid on its -y face, with the tip at the corner (+x, +y, -z).
    pub fn corner_wedge(half_extents: Vec3) -> Self {
        Self::new(Geometry::CornerWedge(half_extents))
    }

    /// The convex hull of four or more points.
    pub fn convex(points: &[Vec3]) -> Self {
        Self::new(Geometry::Convex(points.to_vec()))
    }

    /// A solid, in either winding. It is repaired if need be.
    pub fn mesh(vertices: &[Vec3], triangles: &[[u32; 3]]) -> Self {
        Self::new(Geometry::Mesh(Soup { vertices: vertices.to_vec(), triangles: triangles.to_vec() }))
    }

    /// An open surface, with drag on either face and no buoyancy.
    pub fn sheet(vertices: &[Vec3], triangles: &[[u32; 3]]) -> Self {
        Self::new(Geometry::Sheet(Soup { vertices: vertices.to_vec(), triangles: triangles.to_vec() }))
    }

    /// For 2D: an outline in x and y, convex or not, extruded `half_height` each way along z.
    pub fn polygon(outline: &[Vec2], half_height: f32) -> Self {
        Self::new(Geometry::Polygon { outline: outline.to_vec(), half_height })
    }

    /// With its origin at `position` in the body's frame.
    #[must_use]
    pub fn at(self, position: Vec3) -> Self {
        Self(hull::Part { position, ..self.0 })
    }

    /// With this rotation in the body's frame.
    #[must_use]
    pub fn rotated(self, rotation: Quat) -> Self {
        Self(hull::Part { rotation, ..self.0 })
    }

    /// With this scale along its own axes. A negative one mirrors it.
    #[must_use]
    pub fn scaled(self, scale: Vec3) -> Self {
        Self(hull::Part { scale, ..self.0 })
    }

    fn new(geometry: Geometry) -> Self {
        Self(hull::Part::new(geometry))
    }
}

/// What a hull is built from. A [`Part`] converts into one, and so does a vector or an array of them.
#[derive(Clone, Debug)]
pub struct HullDef {
    /// The hull is the space that these fill together.
    pub parts: Vec<Part>,
    /// A hull with more is simplified to fit, and a step costs in proportion; default 512.
    pub max_triangles: usize,
    /// Which way is up in the body's frame, for the vessel model and for finding hollows. The default, 0, is against
    /// gravity.
    pub up: Vec3,
    /// Decks an open boat at its rim, so that it never swamps.
    pub dry_cockpit: bool,
}

impl Default for HullDef {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl From<Vec<Part>> for HullDef {
    fn from(parts: Vec<Part>) -> Self {
        Self { parts, max_triangles: DEFAULT_MAX_TRIANGLES as usize, up: Vec3::ZERO, dry_cockpit: false }
    }
}

impl<const N: usize> From<[Part; N]> for HullDef {
    fn from(parts: [Part; N]) -> Self {
        Vec::from(parts).into()
    }
}

impl From<Part> for HullDef {
    fn from(part: Part) -> Self {
        [part].into()
    }
}

/// A finished hull, in the body's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HullInfo {
    /// What it displaces when fully under, with its hollows flooded, m³.
    pub volume: f32,
    /// What its hollows displace besides, until they flood, m³.
    pub hollow_volume: f32,
    /// Of its triangles, m².
    pub area: f32,
    /// The centre of its volume.
    pub center: Vec3,
    /// About `center` at uniform density, for each kilogram of the body, m².
    pub unit_inertia: Mat3,
    /// The least corner of its bounds.
    pub lower_bound: Vec3,
    /// The greatest corner of its bounds.
    pub upper_bound: Vec3,
    /// Of its solids and sheets together.
    pub triangle_count: usize,
}

/// A hull with its settings, which any number of bodies may share.
///
/// It never changes, a clone is a new reference to it, and it is freed with the last. It serves in any environment, so
/// a loading thread may build it in one of its own.
#[derive(Clone)]
pub struct Floater {
    /// The pipeline and the list of boats tell floaters apart by it.
    pub(super) id: m3FloaterId,
    pub(super) shared: Arc<forces::Floater>,
}

impl Floater {
    fn new(floater: forces::Floater) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self { id: bytemuck::cast(NEXT.fetch_add(1, Ordering::Relaxed)), shared: Arc::new(floater) }
    }

    /// What it was made with.
    pub fn settings(&self) -> FluidSettings {
        Twin::of(&self.shared.settings)
    }

    /// The size and shape of its hull. It is refused for a floater of probes alone, as are `mesh` and `bake`.
    pub fn hull_info(&self) -> Result<HullInfo> {
        let hull = hull_of(&self.shared)?;
        Ok(HullInfo {
            volume: hull.volume as f32,
            hollow_volume: hull.hollow_volume(),
            area: hull.area as f32,
            center: hull.centroid.as_vec3(),
            unit_inertia: hull.unit_inertia().as_mat3(),
            lower_bound: hull.center - hull.half,
            upper_bound: hull.center + hull.half,
            triangle_count: hull.triangle_count(),
        })
    }

    /// The vertices and triangles of its hull, wound counter-clockwise from outside.
    pub fn mesh(&self) -> Result<(Vec<Vec3>, Vec<[u32; 3]>)> {
        let mesh = hull_of(&self.shared)?.whole();
        Ok((mesh.vertices.iter().map(|vertex| vertex.as_vec3()).collect(), mesh.triangles))
    }

    /// Saves its hull, without the settings, for [`Environment::load_floater`] or for the C library.
    pub fn bake(&self) -> Result<Vec<u8>> {
        Ok(hull_of(&self.shared)?.bake())
    }

    /// What each compartment holds when it is full, m³.
    pub fn compartment_volumes(&self) -> Vec<f32> {
        self.shared.compartment_volumes()
    }
}

impl fmt::Debug for Floater {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Floater").field("volume", &self.shared.volume()).finish_non_exhaustive()
    }
}

/// # Floaters
impl Environment {
    /// Builds a hull. Floaters with equal hulls share their memory.
    ///
    /// ```
    /// use m3_water_core::{Environment, FluidSettings, Part, glam::Vec3};
    ///
    /// let mut environment = Environment::new(Vec3::NEG_Y * 9.81)?;
    /// let cube = Part::cuboid(Vec3::splat(0.5));
    /// let parts = [cube.clone(), cube.at(Vec3::X * 0.25)];
    /// let floater = environment.create_floater(parts, &FluidSettings::default())?;
    /// // Where parts overlap, they displace the water once.
    /// assert!((floater.hull_info()?.volume - 1.25).abs() < 1e-6);
    /// # Ok::<(), m3_water_core::Error>(())
    /// ```
    pub fn create_floater(&mut self, hull: impl Into<HullDef>, settings: &FluidSettings) -> Result<Floater> {
        let HullDef { parts, max_triangles, up, dry_cockpit } = hull.into();
        let parts = parts.into_iter().map(|part| part.0).collect();
        let recipe = Recipe { parts, max_triangles: max_triangles.record(), up, dry_cockpit };
        Ok(Floater::new(self.floater_of_recipe(&recipe, &settings.record())?))
    }

    /// Takes a hull as [`Floater::bake`] saved it, with none of the work of building it.
    pub fn load_floater(&mut self, baked: &[u8], settings: &FluidSettings) -> Result<Floater> {
        Check::new()
            .between("the length of baked", baked.len().record(), 0, M3_MAX_BAKED_HULL_BYTES)
            .finish()?;
        Ok(Floater::new(self.floater_of_baked(baked, &settings.record())?))
    }

    /// A floater with the same hull and other settings, for [`Body::set_floater`](super::Body::set_floater).
    pub fn refit_floater(&mut self, floater: &Floater, settings: &FluidSettings) -> Result<Floater> {
        Ok(Floater::new(self.floater_like(&floater.shared, &settings.record())?))
    }
}
