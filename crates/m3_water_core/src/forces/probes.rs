//! The probe model: points that each stand for a volume.

use glam::{DMat3, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::extent::Extent;
use crate::{
    base::{
        check::{Check, check_list},
        error::{Result, Rule},
        limits::{M3_LOCAL_LIMIT, M3_MAX_PROBES},
        math::{BLOCK, Row, V3},
        types::m3Vec3,
    },
    hull::{Form, Hull, outer},
};

/// N s/m for each cubic metre, and the like.
const DRAG_LIMIT: f32 = 1e12;

/// A point that stands for some of a hull's volume.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct m3BuoyancyProbe {
    /// In the body's frame, m.
    pub position: m3Vec3,
    /// m3: 0, or from 1e-12 to 1e12. It goes under gradually, over the height of a cube of this volume.
    pub volume: f32,
}

/// The owned form of `m3ProbeSettings`, which documents the fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProbeSettings {
    pub authored: Vec<m3BuoyancyProbe>,
    pub resolution: i32,
    pub volume_scale: f32,
    pub linear_drag: f32,
    pub quadratic_drag: f32,
    pub angular_drag: f32,
    pub water_velocity: bool,
}

impl Default for ProbeSettings {
    fn default() -> Self {
        Self {
            authored: Vec::new(),
            resolution: 3,
            volume_scale: 1.0,
            linear_drag: 500.0,
            quadratic_drag: 500.0,
            angular_drag: 0.0,
            water_velocity: true,
        }
    }
}

impl ProbeSettings {
    pub fn validate(&self) -> Result {
        let validate_probe = |probe: &m3BuoyancyProbe| {
            let (volume, rule) = (probe.volume, Rule::Text("0, or from 1e-12 to 1e12"));
            Check::new()
                .vector("position", probe.position, M3_LOCAL_LIMIT)
                .field(
                    "volume",
                    volume.into(),
                    rule,
                    volume >= 0.0,
                    volume == 0.0 || (1e-12..=1e12).contains(&volume),
                )
                .finish()
        };
        let has_volume = self.authored.is_empty() || self.authored.iter().any(|probe| probe.volume != 0.0);
        Check::new()
            .also(check_list("probes", &self.authored, M3_MAX_PROBES, validate_probe))
            .require(has_volume, "every probe has a volume of 0")
            .domain("probes.resolution", self.resolution, 1, 8)
            .domain("probes.volumeScale", self.volume_scale, 0.05, 1.0)
            .between("probes.linearDrag", self.linear_drag, 0.0, DRAG_LIMIT)
            .between("probes.quadraticDrag", self.quadratic_drag, 0.0, DRAG_LIMIT)
            .between("probes.angularDrag", self.angular_drag, 0.0, DRAG_LIMIT)
            .finish()
    }
}

/// Sixteen probes, from the middle of their bounds. Spare lanes have no volume.
#[derive(Clone, Debug)]
pub struct ProbeBlock {
    pub points: [Row; 3],
    pub count: usize,
    pub volumes: Row,
    /// Of the box that each stands for.
    pub sizes: [Row; 3],
}

#[derive(Clone, Debug)]
pub struct Probes {
    pub blocks: Vec<ProbeBlock>,
    /// The mean of their sizes, m.
    pub size: f32,
    pub extent: Extent,
    pub capped: bool,
    /// The size of a cell of the grid; 0 for authored probes.
    pub cell: Vec3,
}

#[derive(Clone, Copy)]
struct Probe {
    position: DVec3,
    size: DVec3,
    volume: f64,
}

impl Probes {
    /// `None` when there are neither authored probes nor a hull with a volume to lay a grid over.
    pub fn new(settings: &ProbeSettings, hull: Option<&Hull>) -> Option<Self> {
        let cells = (1..=settings.resolution).rfind(|cells| cells * cells * cells <= M3_MAX_PROBES)?;
        let (mut probes, capped) = if settings.authored.is_empty() {
            (grid(hull.filter(|hull| hull.volume > 0.0)?, cells), cells < settings.resolution)
        } else {
            (settings.authored.iter().filter(|probe| probe.volume > 0.0).map(cube).collect(), false)
        };
        probes.iter_mut().for_each(|probe| probe.volume *= f64::from(settings.volume_scale));
        let extent = extent_of(&probes);
        let blocks = probes.chunks(BLOCK).map(|probes| block(probes, extent.center.as_dvec3())).collect();
        let size =
            (probes.iter().map(|probe| probe.size.min_element()).sum::<f64>() / probes.len() as f64) as f32;
        let cell = if settings.authored.is_empty() { probes[0].size.as_vec3() } else { Vec3::ZERO };
        Some(Self { blocks, size, extent, capped, cell })
    }
}

fn cube(probe: &m3BuoyancyProbe) -> Probe {
    let volume = f64::from(probe.volume);
    Probe { position: probe.position.into(), size: DVec3::splat(libm::cbrt(volume)), volume }
}

/// A primitive's cells share its true volume, about its true centre. Any other hull's fill its bounds.
fn grid(hull: &Hull, cells: i32) -> Vec<Probe> {
    let half = match &hull.outlines[..] {
        [round] => DVec3::from(DVec3::AXES.map(|axis| (round.farthest(axis) - hull.centroid).dot(axis))),
        _ => hull.half.as_dvec3(),
    };
    let (center, volume) = if hull.form == Form::Mesh {
        (hull.center.as_dvec3(), 8.0 * half.element_product())
    } else {
        (hull.centroid, hull.volume)
    };
    let (size, count) = (half * 2.0 / f64::from(cells), cells * cells * cells);
    let probe = |i: i32| {
        let place = DVec3::new((i % cells).into(), (i / cells % cells).into(), (i / cells / cells).into());
        Probe {
            position: center + (place - f64::from(cells - 1) / 2.0) * size,
            size,
            volume: volume / f64::from(count),
        }
    };
    (0..count).map(probe).collect()
}

fn extent_of(probes: &[Probe]) -> Extent {
    let lower = probes.iter().map(|probe| probe.position - probe.size / 2.0).fold(DVec3::MAX, DVec3::min);
    let upper = probes.iter().map(|probe| probe.position + probe.size / 2.0).fold(DVec3::MIN, DVec3::max);
    let volume: f64 = probes.iter().map(|probe| probe.volume).sum();
    let centroid = probes.iter().map(|probe| probe.position * probe.volume).sum::<DVec3>() / volume;
    let spread_of = |probe: &Probe| {
        outer(probe.position - centroid) + DMat3::from_diagonal(probe.size * probe.size / 12.0)
    };
    let (size, shadows) = (upper - lower, probes.iter().map(|probe| probe.volume / probe.size.min_element()));
    Extent {
        center: ((lower + upper) / 2.0).as_vec3(),
        half: (size / 2.0).as_vec3(),
        volume,
        area: 2.0 * shadows.sum::<f64>(),
        centroid,
        spread: probes.iter().map(|probe| spread_of(probe) * (probe.volume / volume)).sum(),
    }
}

fn block(probes: &[Probe], middle: DVec3) -> ProbeBlock {
    let mut block =
        ProbeBlock { points: [[0.0; _]; 3], count: probes.len(), volumes: [0.0; _], sizes: [[1.0; _]; 3] };
    for (lane, probe) in probes.iter().enumerate() {
        block.volumes[lane] = probe.volume as f32;
        V3::from((probe.position - middle).as_vec3()).store(&mut block.points, lane);
        V3::from(probe.size.as_vec3()).store(&mut block.sizes, lane);
    }
    block
}
