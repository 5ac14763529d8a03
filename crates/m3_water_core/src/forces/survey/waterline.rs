//! Where the surface meets a hull. Points are in the body's axes, from the middle of the hull.

use bytemuck::{Pod, Zeroable};
use glam::{DVec3, Vec3};

use crate::{
    base::{
        math::{Real, V3},
        types::{m3Pos3, m3Vec3},
    },
    forces::locate::Placed,
    hull::{
        cut::{self, Cut},
        refine::MOST_REFINED,
    },
    medium::LocalWater,
};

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

/// A corner, with its depth.
type Sounded = (DVec3, f64);
/// Takes the water, the face's normal and a piece of the face.
type Visit<'v> = dyn FnMut(&LocalWater<'_>, DVec3, &Cut) + 'v;

/// Cuts every face of the hull at each water's walls and surface.
pub fn cut_hull(placed: &Placed<'_, '_>, visit: &mut Visit<'_>) {
    let Some(hull) = placed.floater.surface() else { return };
    let shape = &placed.body.shape;
    let finest = (6.0 * shape.area / MOST_REFINED as f32).sqrt().max(shape.radius / 32.0);
    let order = if placed.scale().element_product() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
    placed.around_hull(&mut |wetting| {
        let Some(water) = wetting.water else { return };
        let cutter = Cutter { placed, water, spacing: water.spacing_needed().max(finest).into() };
        for face in hull.solid.corners().chain(hull.sheets.corners()) {
            let [a, b, c] = order.map(|corner| placed.about_middle(face[corner]));
            cut::clip([a, b, c], wetting.walls, &mut |corners| {
                let sounded = corners.map(|corner| cutter.sounded(corner));
                cutter.split(sounded, &mut |cut| visit(water, (b - a).cross(c - a), cut));
            });
        }
    });
}

struct Cutter<'r> {
    placed: &'r Placed<'r, 'r>,
    water: &'r LocalWater<'r>,
    spacing: f64,
}

impl Cutter<'_> {
    /// A corner that is within rounding of the surface is on it, or it would leave segments too short to keep.
    fn sounded(&self, point: DVec3) -> Sounded {
        let depth = self.placed.column_at(self.water, point.as_vec3()).depth;
        (point, depth.unless_under(1e-6 * self.placed.body.shape.radius).into())
    }

    /// Halves the longest edge until none is over the spacing, so that neighbours agree on the edges they share.
    fn split(&self, corners: [Sounded; 3], visit: &mut dyn FnMut(&Cut)) {
        let lengths = [0, 1, 2].map(|i| corners[i].0.distance(corners[(i + 1) % 3].0));
        let first = (0..3).fold(0, |best, i| if lengths[i] > lengths[best] { i } else { best });
        let is_clear = |side: f64| corners.iter().all(|corner| corner.1 * side > lengths[first]);
        if lengths[first] <= self.spacing || is_clear(1.0) || is_clear(-1.0) {
            return visit(&Cut::new(corners.map(|corner| corner.0), corners.map(|corner| corner.1)));
        }
        let [a, b, c] = [0, 1, 2].map(|i| corners[(first + i) % 3]);
        let middle = self.sounded(a.0.midpoint(b.0));
        self.split([a, middle, c], visit);
        self.split([middle, b, c], visit);
    }
}

/// `None` where the surface only touches a corner.
pub fn segment(
    placed: &Placed<'_, '_>,
    water: &LocalWater<'_>,
    face: DVec3,
    [from, to]: [DVec3; 2],
) -> Option<m3WaterlineSegment> {
    let (body, axes) = (placed.body, placed.axes());
    if from.distance(to) <= 1e-7 * f64::from(body.shape.radius) {
        return None;
    }
    let middle = from.midpoint(to).as_vec3();
    let up = (axes.transpose() * water.up()).as_dvec3();
    // A level face is cut by waves alone, and then the water lies to one side of the cut.
    let level = face.reject_from_normalized(up);
    let out = if level.length() > 1e-6 * face.length() { level } else { up.cross(to - from) };
    let velocity =
        body.motion.of_point(V3::from(middle) + body.shape.middle) - placed.column_at(water, middle).velocity;
    Some(m3WaterlineSegment {
        point1: placed.in_world(from).into(),
        point2: placed.in_world(to).into(),
        normal: (axes * out.try_normalize()?.as_vec3()).into(),
        velocity: (axes * Vec3::from(velocity)).into(),
        reserved: [0; _],
    })
}
