//! What a body is asked outside a step: how deep it lies, and where the surface meets it.

use bytemuck::{Pod, Zeroable};
use glam::{DMat3, DVec3};

use super::{Job, scene::Scene};
use crate::{
    base::{
        ids::{m3WaterId, m3WaterVolumeId},
        types::{m3Pos3, m3Vec3},
    },
    forces::{cut::Cut, report::m3_statusNoHull, step::Ambient, walls},
    medium::{LocalWater, WaterRef},
};

/// About the most triangles that a hull is split into, to follow waves.
const MOST_PIECES: f64 = 4096.0;

/// How much of a body is under water. All but `hullVolume` is zero while it is out.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct m3Immersion {
    /// The centre of what is under water.
    pub center_of_buoyancy: m3Pos3,
    /// Of the hull's volume, 0 to 1.
    pub submerged_fraction: f32,
    /// Of the hull under water, m3.
    pub submerged_volume: f32,
    /// Of the whole hull, m3.
    pub hull_volume: f32,
    /// Of the body's lowest point under the surface, m.
    pub depth: f32,
    /// The water that holds most of the body. Null if that is a volume.
    pub water: m3WaterId,
    /// The same, if it is a volume.
    pub water_volume: m3WaterVolumeId,
    /// Zero.
    pub reserved: [u32; 4],
}

/// A stretch of the line where a surface meets a hull. On a solid each starts where another ends.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct m3WaterlineSegment {
    /// Where it starts.
    pub point1: m3Pos3,
    /// Where it ends.
    pub point2: m3Pos3,
    /// Out of the hull and level, of length 1.
    pub normal: m3Vec3,
    /// Of the hull through the water at the middle, m/s. Along `normal` it is positive at a bow.
    pub velocity: m3Vec3,
    /// Zero.
    pub reserved: [u32; 2],
}

/// Where a body stands against the water.
#[derive(Clone, Copy, Default)]
pub struct Draft {
    /// Of its lowest point; negative above the water.
    pub depth: f64,
    pub water: Option<WaterRef>,
    /// Of what is under water.
    pub center: Option<DVec3>,
}

impl<'a> Job<'a> {
    pub(super) fn scene(&self) -> Option<Scene<'a>> {
        (self.floater.brief.status & m3_statusNoHull == 0).then(|| {
            let mut scene =
                Scene::new(self.medium, self.ambient, self.floater, self.state, self.channel.controls);
            scene.find_waters();
            scene
        })
    }

    /// `None` without a hull or probes.
    pub fn immersion(&self) -> Option<(m3Immersion, Draft)> {
        let scene = self.scene()?;
        let (sums, whole) = (scene.sum(scene.body.motion, None, &mut []), scene.body.bulk.volume);
        let (volume, depth) = (sums.statics.volume, sums.statics.depth);
        let center = (volume > 0.0).then(|| scene.in_world(sums.statics.moment * (1.0 / volume)));
        let (water, water_volume) = WaterRef::ids(sums.water);
        let immersion = m3Immersion {
            center_of_buoyancy: center.unwrap_or_default().into(),
            submerged_fraction: center.map_or(0.0, |_| (volume / whole).min(1.0) as f32),
            submerged_volume: center.map_or(0.0, |_| volume.min(whole) as f32),
            hull_volume: whole as f32,
            depth: depth.max(0.0) as f32,
            water,
            water_volume,
            reserved: [0; _],
        };
        Some((immersion, Draft { depth, water: sums.water, center }))
    }

    /// What the fluids add to the body's inertia in an implicit step of `dt`, in its frame.
    pub fn turning_resistance(self, dt: f32) -> Option<DMat3> {
        let ambient = &Ambient::new(self.medium, dt);
        let (scene, dt) = (Job { ambient, ..self }.scene()?, f64::from(dt));
        let sums = scene.sum(scene.body.motion, None, &mut []);
        let whole = sums.resistance.added + (sums.resistance.damping + sums.statics.stiffness * dt) * dt;
        let [x, y, z] = DVec3::AXES.map(|axis| whole.angular.apply(axis.into()).into());
        Some(DMat3::from_cols(x, y, z))
    }

    pub fn waterline(&self) -> Vec<m3WaterlineSegment> {
        let (Some(scene), mut segments) = (self.scene(), Vec::new()) else { return Vec::new() };
        scene.cut_hull(&mut |water, face, cut| {
            segments.extend(cut.edge.and_then(|edge| scene.segment(water, face, edge)));
        });
        segments
    }
}

/// A corner in the body's axes, from the middle of the hull, with its depth.
type Sounded = (DVec3, f64);
/// Takes the water, the face's normal and a piece of the face.
type Visit<'v> = dyn FnMut(&LocalWater<'_>, DVec3, &Cut) + 'v;

impl Scene<'_> {
    /// A point of the body's frame, in the body's axes from the middle of the hull.
    pub fn about_middle(&self, point: DVec3) -> DVec3 {
        (point - self.floater.extent.center.as_dvec3()) * self.scale
    }

    /// The world's place for such a point.
    pub fn placed(&self, point: DVec3) -> DVec3 {
        self.center + DVec3::from(self.body.axes.apply(point.into()))
    }

    /// Cuts every face of the hull at each water's walls and surface.
    pub fn cut_hull(&self, visit: &mut Visit<'_>) {
        let Some(hull) = &self.floater.hull else { return };
        let finest = (6.0 * self.body.bulk.area / MOST_PIECES).sqrt().max(self.radius / 32.0);
        let order = if self.scale.element_product() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
        self.for_pieces(false, |piece| {
            self.with_water(piece.source, |water| {
                let spacing = f64::from(water.spacing_needed()).max(finest);
                for face in hull.solid.corners().chain(hull.sheets.corners()) {
                    let [a, b, c] = order.map(|corner| self.about_middle(face[corner]));
                    walls::clip([a, b, c], false, &piece.walls, self.radius, &mut |corners, _| {
                        let sounded = corners.map(|corner| self.sounded(water, corner));
                        self.split(water, sounded, spacing, &mut |cut| {
                            visit(water, (b - a).cross(c - a), cut)
                        });
                    });
                }
            });
        });
    }

    fn sounded(&self, water: &LocalWater<'_>, point: DVec3) -> Sounded {
        (point, self.spot(water, point.into()).depth)
    }

    /// Halves the longest edge until none is over `spacing`, so that neighbours agree on the edges they share.
    fn split(
        &self,
        water: &LocalWater<'_>,
        corners: [Sounded; 3],
        spacing: f64,
        visit: &mut dyn FnMut(&Cut),
    ) {
        let lengths = [0, 1, 2].map(|i| corners[i].0.distance(corners[(i + 1) % 3].0));
        let first = (0..3).fold(0, |best, i| if lengths[i] > lengths[best] { i } else { best });
        let is_clear = |side: f64| corners.iter().all(|corner| corner.1 * side > lengths[first]);
        if lengths[first] <= spacing || is_clear(1.0) || is_clear(-1.0) {
            return visit(&Cut::new(corners.map(|corner| corner.0), corners.map(|corner| corner.1)));
        }
        let [a, b, c] = [0, 1, 2].map(|i| corners[(first + i) % 3]);
        let middle = self.sounded(water, a.0.midpoint(b.0));
        self.split(water, [a, middle, c], spacing, visit);
        self.split(water, [middle, b, c], spacing, visit);
    }

    /// `None` where the surface only touches a corner.
    fn segment(
        &self,
        water: &LocalWater<'_>,
        face: DVec3,
        [from, to]: [DVec3; 2],
    ) -> Option<m3WaterlineSegment> {
        if from.distance(to) <= 1e-9 * self.radius {
            return None;
        }
        let middle = from.midpoint(to).into();
        let (spot, axes) = (self.spot(water, middle), &self.body.axes);
        let up = DVec3::from(spot.up);
        // A level face is cut by waves alone, and then the water lies to one side of the cut.
        let level = face.reject_from_normalized(up);
        let out = if level.length() > 1e-6 * face.length() { level } else { up.cross(to - from) };
        Some(m3WaterlineSegment {
            point1: self.placed(from).into(),
            point2: self.placed(to).into(),
            normal: axes.apply(out.try_normalize()?.into()).narrow().into(),
            velocity: axes.apply(self.body.motion.of_point(middle + self.middle) - spot.flow).narrow().into(),
            reserved: [0; _],
        })
    }
}
