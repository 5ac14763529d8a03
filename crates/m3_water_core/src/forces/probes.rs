//! The probe model: points that each stand for a volume. One body at a time, with a probe in each lane.

use glam::{DMat3, DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::{
    algebra::{M3, Six, Sym3, Sym6},
    floater::Extent,
    settings::validate_each,
    sums::{Displaced, Plane},
    triangles::{Pass, Tally},
};
use crate::{
    base::{
        check::Check,
        error::{Result, Rule},
        lanes::{BLOCK, Lanes, Real},
        limits::{M3_LOCAL_LIMIT, M3_MAX_PROBES},
        simd::Kernel,
        types::m3Vec3,
        vector::V3,
    },
    hull::{Form, Hull, outer},
    medium::{Points, SAMPLE_COUNT, Wall},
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
            .also(validate_each("probes", &self.authored, M3_MAX_PROBES, validate_probe))
            .require(has_volume, "every probe has a volume of 0")
            .domain("probes.resolution", self.resolution, 1, 8)
            .domain("probes.volumeScale", self.volume_scale, 0.05, 1.0)
            .between("probes.linearDrag", self.linear_drag, 0.0, DRAG_LIMIT)
            .between("probes.quadraticDrag", self.quadratic_drag, 0.0, DRAG_LIMIT)
            .between("probes.angularDrag", self.angular_drag, 0.0, DRAG_LIMIT)
            .finish()
    }
}

/// Up to `SAMPLE_COUNT` probes, from the middle of their bounds.
#[derive(Clone, Debug)]
pub struct ProbeGroup {
    pub points: Points,
    pub count: usize,
    /// The mean of their sizes, m.
    pub size: f32,
    volumes: [f32; SAMPLE_COUNT],
    /// Of the box that each stands for.
    sizes: Points,
}

#[derive(Clone, Debug)]
pub struct Probes {
    pub groups: Vec<ProbeGroup>,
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
        let groups =
            probes.chunks(SAMPLE_COUNT).map(|probes| group(probes, extent.center.as_dvec3())).collect();
        let cell = if settings.authored.is_empty() { probes[0].size.as_vec3() } else { Vec3::ZERO };
        Some(Self { groups, extent, capped, cell })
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

fn group(probes: &[Probe], middle: DVec3) -> ProbeGroup {
    let (points, sizes) = ([[0.0; SAMPLE_COUNT]; 3], [[1.0; SAMPLE_COUNT]; 3]);
    let size =
        (probes.iter().map(|probe| probe.size.min_element()).sum::<f64>() / probes.len() as f64) as f32;
    let mut group = ProbeGroup { points, count: probes.len(), size, volumes: [0.0; SAMPLE_COUNT], sizes };
    for (i, probe) in probes.iter().enumerate() {
        group.volumes[i] = probe.volume as f32;
        for axis in 0..3 {
            group.points[axis][i] = (probe.position - middle)[axis] as f32;
            group.sizes[axis][i] = probe.size[axis] as f32;
        }
    }
    group
}

/// The three drags of one fluid, for each cubic metre in it.
#[derive(Clone, Copy)]
pub struct ProbeDrag {
    pub linear: f32,
    pub quadratic: f32,
    pub angular: f32,
}

impl ProbeDrag {
    pub fn new(settings: &ProbeSettings, factor: f64) -> Self {
        let scaled = |drag: f32| (f64::from(drag) * factor) as f32;
        Self {
            linear: scaled(settings.linear_drag),
            quadratic: scaled(settings.quadratic_drag),
            angular: scaled(settings.angular_drag),
        }
    }
}

/// Half of what is displaced moves along, as it does with a ball. `density` has the coefficient in it.
pub fn added_mass(displaced: &Displaced<f64>, density: f64) -> Sym6<f64> {
    let Displaced { volume, moment, .. } = *displaced;
    Sym6::at(moment * volume.safe_inverse(), Sym3::diagonal(V3::all(0.5 * density * volume)))
}

/// What a group is summed in.
pub enum ProbeFluid<'a> {
    /// One layer, with the depth of each probe under the surface. The top layer adds to `wet`.
    /// An uneven water has `leans`, from `LocalWater::sample_leans`.
    Water { depths: &'a [f32; SAMPLE_COUNT], layer_depth: f32, walls: &'a [Wall], leans: Option<&'a Points> },
    /// The one layer under the pass's surface, with no walls. It adds to `wet`.
    Calm,
    /// Whatever is not in `wet`.
    Air,
}

pub enum Flow<'a> {
    /// In the body's axes.
    Even(Vec3),
    /// At each probe, in the world's axes.
    Sampled(&'a Points),
}

pub struct SumProbes<'a> {
    pub pass: &'a Pass,
    pub group: &'a ProbeGroup,
    pub fluid: ProbeFluid<'a>,
    pub drag: ProbeDrag,
    pub flow: Flow<'a>,
    pub axes: [Vec3; 3],
    /// The share of each probe that is in some water.
    pub wet: &'a mut [f32; SAMPLE_COUNT],
    pub tally: &'a mut Tally,
}

impl Kernel for SumProbes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<F: Lanes>(mut self, zero: F) {
        let scale = V3::splat(zero, self.pass.scale);
        for at in (0..self.group.count).step_by(F::WIDTH) {
            let point = V3::load(zero, &self.group.points, at).scaled(scale);
            let volume = zero.load(&self.group.volumes[at..]).times(self.pass.scale.element_product().abs());
            let share = match self.fluid {
                ProbeFluid::Air => (-zero.load(&self.wet[at..])).plus(1.0).positive_part(),
                ProbeFluid::Water { .. } | ProbeFluid::Calm => {
                    let (surface, size) =
                        (self.pass.surface, V3::load(zero, &self.group.sizes, at).scaled(scale));
                    let (depth, layer_depth, walls) = match self.fluid {
                        ProbeFluid::Water { depths, layer_depth, walls, .. } => {
                            (zero.load(&depths[at..]), layer_depth, walls)
                        }
                        _ => (
                            zero.splat(surface.depth) - point.dot(V3::splat(zero, surface.normal.into())),
                            0.0,
                            &[][..],
                        ),
                    };
                    let room = Room::new(point, size, walls, surface.normal.into());
                    let share = self.displace(at, point, size, volume, &room, depth.plus(-layer_depth));
                    if layer_depth == 0.0 {
                        (zero.load(&self.wet[at..]) + share).store(&mut self.wet[at..]);
                    }
                    share
                }
            };
            self.resist(at, point, volume * share);
        }
    }
}

impl SumProbes<'_> {
    /// Returns the share of each probe that is wet at the starting pose.
    #[inline(always)]
    fn displace<F: Lanes>(
        &mut self,
        at: usize,
        point: V3<F>,
        size: V3<F>,
        volume: F,
        room: &Room<F>,
        depth: F,
    ) -> F {
        let (Pass { surface, ahead, level, .. }, lane) = (*self.pass, at % BLOCK);
        let ahead = ahead.unwrap_or(surface);
        let shift = Plane {
            normal: V3::splat(depth, (ahead.normal - surface.normal).into()),
            depth: depth.splat(ahead.depth - surface.depth),
        };
        let height = size.scaled(V3::splat(depth, surface.normal.into())).length();
        let (over_height, bottom) = (height.safe_inverse(), depth + height.times(0.5));
        let lowest = depth.load(&self.tally.lowest[lane..]);
        let volume = (volume * room.beside).only(room.floor.lt(room.lid));
        F::select(volume.is_positive(), bottom.at_least(lowest), lowest)
            .store(&mut self.tally.lowest[lane..]);

        let under = (bottom + shift.depth_at(point)) * over_height;
        let top = under.at_most(room.lid).at_least(room.floor);
        let (displaced, up) = (volume * (top - room.floor), V3::splat(depth, ahead.normal.into()));
        let moment = (point + up * (height * (top + room.floor).plus(-1.0).times(0.5))) * displaced;
        self.tally.displaced.add(lane, [displaced, moment.x, moment.y, moment.z]);
        if let ProbeFluid::Water { leans: Some(leans), .. } = self.fluid {
            let lean = self.to_own_axes(V3::load(depth, leans, at)).only(displaced.is_positive());
            let load = Six::new(lean * displaced, moment.cross(lean));
            self.tally.uneven.get_or_insert_default().pressure.add(lane, load.to_array());
        }
        if let Some([s, t]) = level {
            let area = (volume * over_height).only(room.floor.lt(under) & under.lt(room.lid));
            let (s, t) = (point.dot(V3::splat(depth, s)), point.dot(V3::splat(depth, t)));
            self.tally
                .waterplane
                .add(lane, [area, area * s, area * t, area * s * s, area * t * t, area * s * t]);
        }
        (((bottom * over_height).at_most(room.lid) - room.floor).positive_part() * room.beside)
            .only(volume.is_positive())
    }

    #[inline(always)]
    fn to_own_axes<F: Lanes>(&self, vector: V3<F>) -> V3<F> {
        let ([x, y, z], like) = (self.axes, vector.x);
        M3([V3::splat(like, x), V3::splat(like, y), V3::splat(like, z)]).apply_transposed(vector)
    }

    /// `F = -V (linear + quadratic |u|) u` at the probe, and a torque of `-V angular w`.
    #[inline(always)]
    fn resist<F: Lanes>(&mut self, at: usize, point: V3<F>, volume: F) {
        if !F::any(volume.is_positive()) {
            return;
        }
        let (pass, lane) = (self.pass, at % BLOCK);
        let flow = match self.flow {
            Flow::Even(flow) => V3::splat(volume, flow),
            Flow::Sampled(flows) => self.to_own_axes(V3::load(volume, flows, at)).only(volume.is_positive()),
        };
        let (arm, spin) = (point + V3::splat(volume, pass.middle), V3::splat(volume, pass.spin));
        let velocity = V3::splat(volume, pass.velocity) + spin.cross(arm) - flow;
        let quadratic = (volume * velocity.length()).times(self.drag.quadratic);
        let (rate, turning) = (volume.times(self.drag.linear) + quadratic, volume.times(self.drag.angular));

        let mut drag = Six::at(arm, velocity * -rate);
        drag.angular -= spin * turning;
        let mut damping = Sym6::at(arm, Sym3::diagonal(V3::all(rate + quadratic)));
        damping.angular.diagonal += V3::all(turning);
        self.tally.drag.add(lane, drag.to_array());
        self.tally.damping.add(lane, damping.to_array());
        if let ProbeFluid::Water { .. } = self.fluid {
            let flows = [volume, volume * flow.x, volume * flow.y, volume * flow.z];
            self.tally.uneven.get_or_insert_default().flow.add(lane, flows);
        }
    }
}

/// How much of a probe is between a piece's walls. Level walls cut its height, as the surface does.
struct Room<F> {
    /// The share that the other walls leave.
    beside: F,
    /// Shares of its height.
    floor: F,
    lid: F,
}

impl<F: Real> Room<F> {
    #[inline(always)]
    fn new(point: V3<F>, size: V3<F>, walls: &[Wall], up: Vec3) -> Self {
        let mut room =
            Self { beside: point.x.splat(1.0), floor: point.x.splat(0.0), lid: point.x.splat(1.0) };
        for (index, wall) in walls.iter().enumerate() {
            let inside = share_inside(point, size, std::slice::from_ref(wall));
            let faces = |other: &Wall| other.normal.dot(wall.normal) < -0.9999;
            match wall.normal.as_vec3().dot(up) {
                0.99.. => room.lid = room.lid.at_most(inside),
                ..=-0.99 => room.floor = room.floor.at_least((-inside).plus(1.0)),
                _ if walls[..index].iter().any(faces) => {}
                // Two walls that face each other take their shares from the same width.
                _ => {
                    let across = walls.iter().position(faces).map_or(&[][..], |at| &walls[at..=at]);
                    room.beside =
                        room.beside * (inside + share_inside(point, size, across).plus(-1.0)).positive_part();
                }
            }
        }
        room
    }
}

/// A box of `size` crosses a wall as gradually as it does the surface, so seams cannot be felt.
#[inline(always)]
pub fn share_inside<F: Real>(point: V3<F>, size: V3<F>, walls: &[Wall]) -> F {
    let mut share = point.x.splat(1.0);
    for wall in walls {
        let normal = V3::splat(share, wall.normal.as_vec3());
        let room = (-normal.dot(point)).plus(wall.offset as f32);
        share = share * (room * size.scaled(normal).length().safe_inverse()).plus(0.5).held(0.0, 1.0);
    }
    share
}
