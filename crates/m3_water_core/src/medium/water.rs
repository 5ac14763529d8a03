//! One water: its record, its checks, its edits, and the shape that follows from them.

use glam::{DVec2, DVec3, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::{
    Calm, OpenWater, WaterRef,
    banks::Banks,
    frame::{Bounds, ENDLESS, Frame, UPRIGHT, check_size, check_standing},
    lake::Lake,
    lattice::{FlowMap, m3GridLayout},
    layers::{m3WaterLayer, validate_layers},
    life::{Life, LifeEdit},
    motion::WaterMotion,
    ocean::{Ocean, OceanFrame},
    placed::Place,
    river::River,
    river_course::{m3RiverPoint, validate_course},
    saved::check_down,
    shallows::Bed,
    waves::{Sea, m3Wave, validate_waves},
};
use crate::base::{
    check::Check,
    error::Result,
    ids::m3WaterId,
    limits::{M3_DENSITY_LIMIT, M3_MAX_WATER_NAME_BYTES, M3_POSITION_LIMIT, M3_SPEED_LIMIT},
    types::{m3Pos3, m3Quat, m3Vec3},
};

/// An `m3WaterDef` that owns its arrays.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WaterSpec {
    pub name: Option<String>,
    pub position: m3Pos3,
    pub rotation: m3Quat,
    pub size: m3Vec3,
    pub density: f32,
    pub flow: m3Vec3,
    pub priority: i32,
    pub waves: Vec<m3Wave>,
    pub layers: Vec<m3WaterLayer>,
    pub outline: Vec<m3Vec3>,
    pub river: Vec<m3RiverPoint>,
    pub banking: f32,
    pub centering: f32,
}

impl Default for WaterSpec {
    fn default() -> Self {
        Self {
            name: None,
            position: m3Pos3::default(),
            rotation: UPRIGHT,
            size: m3Vec3::default(),
            density: super::WATER_DENSITY,
            flow: m3Vec3::default(),
            priority: 0,
            waves: Vec::new(),
            layers: Vec::new(),
            outline: Vec::new(),
            river: Vec::new(),
            banking: 1.0,
            centering: 0.0,
        }
    }
}

impl WaterSpec {
    fn validate(&self, down: Vec3) -> Result {
        let name_bytes = self.name.as_ref().map_or(0, String::len) as f64;
        let (is_lake, is_river) = (!self.outline.is_empty(), !self.river.is_empty());
        let turned = check_standing(self.rotation);
        let frame = Frame::standing(DVec3::ZERO, if turned.is_ok() { self.rotation } else { UPRIGHT }, down);
        Check::new()
            .between("the length of name", name_bytes, 0.0, M3_MAX_WATER_NAME_BYTES.into())
            .position("position", self.position)
            .also(turned)
            .also(check_size(self.size))
            .positive("density", self.density, M3_DENSITY_LIMIT)
            .vector("flow", self.flow, M3_SPEED_LIMIT)
            .also(validate_waves(&self.waves, &frame))
            .also(validate_layers(&self.layers))
            .domain("banking", self.banking, 0.0, 1.0)
            .domain("centering", self.centering, 0.0, 1.0)
            .require(!(is_lake && is_river), "a water has an outline or a river, not both")
            .require(
                !is_lake || (self.size.x, self.size.z) == (0.0, 0.0),
                "with an outline, size.x and size.z must be 0",
            )
            .require(!is_river || self.size == m3Vec3::default(), "with a river, size must be 0")
            .also(if is_lake { Lake::validate(&self.outline, &frame) } else { Ok(()) })
            .also(if is_river { validate_course(&self.river, &frame) } else { Ok(()) })
            .finish()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum WaterEdit {
    Level(f64),
    Position(m3Pos3),
    Flow(m3Vec3),
    Waves(Vec<m3Wave>),
    Layers(Vec<m3WaterLayer>),
    FlowMap(Option<(m3GridLayout, Vec<m3Vec3>)>),
    Ocean(Option<OceanFrame>),
    Density(f32),
    Life(LifeEdit),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Water {
    pub spec: WaterSpec,
    /// The gravity that an upright water stands against.
    down: Vec3,
    /// How far the surface has been raised over a floor that stays, m.
    pub(super) rise: f64,
    pub(super) ocean: Option<Ocean>,
    pub(super) flow_map: Option<FlowMap>,
    /// A snapshot stores it apart.
    #[serde(skip)]
    pub(super) motion: WaterMotion,
    /// Likewise.
    #[serde(skip)]
    pub(super) life: Life,
    /// With its origin on the still surface.
    #[serde(skip)]
    pub(super) frame: Frame,
    /// In its frame, from its floor to its highest crest.
    #[serde(skip)]
    pub(super) extent: Bounds,
    #[serde(skip)]
    pub(super) sea: Sea,
    #[serde(skip)]
    pub(super) bed: Bed,
    /// The most that its waves and wakes move the surface, and the depth to which they are felt, m.
    #[serde(skip)]
    pub(super) wave_crest: f64,
    #[serde(skip)]
    pub(super) felt_depth: f32,
    #[serde(skip)]
    pub(super) banks: Banks,
    /// Its density, if but for its waves it is a plane over one plain layer in uniform flow.
    #[serde(skip)]
    pub(super) plain_density: Option<f32>,
    #[serde(skip)]
    pub(super) open: Option<OpenWater>,
}

impl Water {
    pub(super) fn new(spec: WaterSpec, down: Vec3) -> Result<Self> {
        spec.validate(down)?;
        let (motion, life, frame, extent, sea, bed, banks) = Default::default();
        let (ocean, flow_map, plain_density, open) = (None, None, None, None);
        Ok(Self {
            spec,
            down,
            rise: 0.0,
            ocean,
            flow_map,
            motion,
            life,
            bed,
            wave_crest: 0.0,
            felt_depth: 0.0,
            frame,
            extent,
            sea,
            banks,
            plain_density,
            open,
        })
    }

    /// Of a saved record.
    pub(super) fn validate(&self) -> Result {
        check_down(self.down)?;
        // Gravity may have turned since, and left a wave's direction along the up axis.
        let mut spec = self.spec.clone();
        let sound = spec.waves.iter_mut().filter(|wave| Vec3::from(wave.direction).is_finite());
        sound.for_each(|wave| wave.direction = m3Vec3::default());
        spec.validate(self.down)?;
        Check::new().within("a water's rise", self.rise, 4.0 * M3_POSITION_LIMIT).finish()?;
        self.motion.validate()?;
        self.life.validate(&self.spec.waves)?;
        self.ocean.iter().try_for_each(Ocean::validate)?;
        self.flow_map.iter().try_for_each(FlowMap::validate)
    }

    /// The height of the still surface, along the up axis from the world's origin.
    pub fn level(&self) -> f64 {
        self.frame.up().dot(self.spec.position.into()) + self.rise
    }

    /// Of the water at `clearance` over its floor and `depth` under its surface, before any relief. A tide lifts the
    /// upper half with the surface, and less below that, down to nothing at the floor.
    #[inline(always)]
    pub(super) fn flow_at(&self, clearance: f64, depth: f64) -> Vec3 {
        let flow = Vec3::from(self.spec.flow);
        if !self.motion.is_moving() {
            return flow;
        }
        let share = (2.0 * clearance / (clearance + depth).max(1e-9)).clamp(0.0, 1.0);
        flow + self.motion.carriage.velocity + self.motion.tide.velocity * share as f32
    }

    /// How fast its still surface goes up, m/s.
    #[inline(always)]
    pub(super) fn rise_rate(&self) -> f32 {
        (self.motion.carriage.velocity + self.motion.tide.velocity).dot(self.frame.up().as_vec3())
    }

    /// How far the flow has carried the waves at a time, along its x and z.
    #[inline]
    pub(super) fn wave_drift(&self, time: f64) -> DVec2 {
        self.frame.local_vector(self.motion.wave_offset + DVec3::from(self.spec.flow) * time).xz()
    }

    /// Among its waves.
    #[inline]
    pub(super) fn place_of(&self, point: DVec3, time: f64) -> DVec2 {
        self.frame.local(point).xz() - self.wave_drift(time)
    }

    /// The velocity that carries the waves along, in the world's axes.
    #[inline]
    pub(super) fn wave_current(&self) -> Vec3 {
        (Vec3::from(self.spec.flow) + self.motion.carriage.velocity)
            .reject_from_normalized(self.frame.up().as_vec3())
    }

    /// Tells it of a new clock. It stays where it is, so this returns false.
    pub(super) fn tick(&mut self, now: f64) -> bool {
        self.motion.carriage.tick(now);
        self.motion.tide.tick(now);
        self.derive_extent();
        false
    }

    /// Whether the surface and the flow vary from place to place in any way but by waves.
    pub(super) fn has_relief(&self) -> bool {
        self.ocean.as_ref().is_some_and(|ocean| !ocean.is_flat)
            || self.flow_map.as_ref().is_some_and(|map| !map.is_still)
            || matches!(self.banks, Banks::River(_))
            || !self.life.profile.is_empty()
    }

    /// The most that waves and the host's ocean move the surface, m.
    pub(super) fn crest(&self) -> f64 {
        self.wave_crest + self.ocean.as_ref().map_or(0.0, |ocean| ocean.crest.into())
    }

    /// Whether the waves matter within `radius` of a point at this depth under the still surface.
    #[inline(always)]
    pub(super) fn has_waves_within(&self, depth: f32, radius: f32) -> bool {
        let crest = self.wave_crest as f32;
        let moves = |layer: &m3WaterLayer| (layer.depth - depth).abs() < radius + crest;
        crest > 0.0 && (depth - radius < self.felt_depth || self.distinct_layers().iter().any(moves))
    }

    /// Its layers, less any at the bottom that only repeat the one above.
    #[inline]
    pub(super) fn distinct_layers(&self) -> &[m3WaterLayer] {
        let mut layers = &self.spec.layers[..];
        while let [.., above, last] = layers
            && *above == (m3WaterLayer { depth: above.depth, ..*last })
        {
            layers = &layers[..layers.len() - 1];
        }
        layers
    }

    /// As seen from `height` over its still surface, if but for its waves it is a plane over one plain layer.
    #[inline(always)]
    pub(super) fn calm(&self, id: m3WaterId, height: f64) -> Option<Calm> {
        Some(Calm {
            water: WaterRef::Water(id),
            surface: self.surface_over(height),
            density: self.plain_density?,
            crest: self.wave_crest as f32,
            felt_depth: self.felt_depth,
        })
    }

    pub(super) fn layer_at(&self, depth: f32) -> Option<&m3WaterLayer> {
        let layers = &self.spec.layers;
        layers.iter().rfind(|layer| layer.depth <= depth).or(layers.first())
    }

    /// Whether it changed anything. `now` is the world's clock.
    pub(super) fn edit(&mut self, edit: &WaterEdit, now: f64) -> Result<bool> {
        let changed = match edit {
            WaterEdit::Level(level) => {
                Check::new().within("level", *level, M3_POSITION_LIMIT).finish()?;
                let rise = level - self.frame.up().dot(self.spec.position.into());
                self.motion.tide.record(self.frame.up() * (rise - self.rise), now);
                set(&mut self.rise, rise).then(|| self.derive_banks()).is_some()
            }
            WaterEdit::Position(position) => {
                Check::new().position("position", *position).finish()?;
                self.motion.carriage.record(DVec3::from(*position) - DVec3::from(self.spec.position), now);
                set(&mut self.spec.position, *position)
            }
            WaterEdit::Flow(flow) => {
                Check::new().vector("flow", *flow, M3_SPEED_LIMIT).finish()?;
                self.motion.wave_offset += (DVec3::from(self.spec.flow) - DVec3::from(*flow)) * now;
                set(&mut self.spec.flow, *flow)
            }
            WaterEdit::Density(density) => {
                Check::new().positive("density", *density, M3_DENSITY_LIMIT).finish()?;
                set(&mut self.spec.density, *density)
            }
            WaterEdit::Waves(waves) => {
                validate_waves(waves, &self.frame)?;
                self.replace_waves(waves, None)?
            }
            WaterEdit::Life(edit) => self.edit_life(edit, now)?,
            WaterEdit::Layers(layers) => {
                validate_layers(layers)?;
                set(&mut self.spec.layers, layers.clone())
            }
            WaterEdit::FlowMap(map) => {
                let map =
                    map.as_ref().map(|(layout, velocities)| FlowMap::new(layout, velocities, &self.frame));
                set(&mut self.flow_map, map.transpose()?)
            }
            WaterEdit::Ocean(None) => self.ocean.take().is_some(),
            WaterEdit::Ocean(Some(data)) => {
                let ocean = Ocean::after(self.ocean.as_ref(), data, &self.frame, now)?;
                ocean.map(|ocean| self.ocean = Some(ocean)).is_some()
            }
        };
        self.derive_extent();
        Ok(changed)
    }

    fn derive_banks(&mut self) {
        let WaterSpec { outline, river, .. } = &self.spec;
        self.banks = match (outline.is_empty(), river.is_empty()) {
            (false, _) => Banks::Lake(Lake::new(outline, &self.frame)),
            (_, false) => Banks::River(River::new(&self.spec, &self.frame, self.rise)),
            _ => Banks::Box,
        };
    }

    pub(super) fn derive_extent(&mut self) {
        self.derive_crest();
        let WaterSpec { position, size, density, .. } = self.spec;
        self.frame.origin = DVec3::from(position) + self.frame.up() * self.rise;
        let floor = if size.y > 0.0 { -f64::from(size.y) - self.rise } else { -ENDLESS };
        let basin = |plan: Bounds| Bounds { lower: plan.lower.with_y(floor), upper: plan.upper.with_y(0.0) };
        self.extent = match &self.banks {
            Banks::Box => basin(Bounds::centered(size)),
            Banks::Lake(lake) => basin(lake.bounds()),
            Banks::River(river) => river.bounds(),
        };
        self.extent.upper.y += self.crest();
        self.plain_density = match *self.distinct_layers() {
            _ if self.has_relief() => None,
            [] => Some(density),
            [layer] if layer == m3WaterLayer::plain(layer.density) => Some(layer.density),
            _ => None,
        };
        self.open = self.as_open();
    }
}

impl Place for Water {
    fn derive(&mut self, down: Vec3) {
        // An outline or a course is drawn in the world, and would lose its shape if its plane turned.
        if self.spec.outline.is_empty() && self.spec.river.is_empty() {
            self.down = down;
        }
        self.frame = Frame::standing(self.spec.position.into(), self.spec.rotation, self.down);
        self.life.derive();
        self.derive_sea();
        self.ocean.iter_mut().for_each(Ocean::derive);
        self.flow_map.iter_mut().for_each(FlowMap::derive);
        self.derive_banks();
        self.derive_extent();
    }

    fn bounds(&self) -> Bounds {
        self.frame.world_bounds(&self.extent)
    }

    fn up(&self) -> Option<DVec3> {
        Some(self.frame.up())
    }
}

/// Whether the value is new.
pub(super) fn set<T: PartialEq>(slot: &mut T, value: T) -> bool {
    std::mem::replace(slot, value) != *slot
}
