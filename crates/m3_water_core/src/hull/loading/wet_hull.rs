//! The hydrostatics of a solid under a level surface.

use glam::{DMat3, DVec3};

use crate::hull::{
    Mesh,
    cut::Cut,
    mesh::{area_normal, cone_volume, outer},
};

/// The halvings that find a waterline, to a millionth of the hull's height. A secant finishes it.
const HALVINGS: usize = 20;

/// What of a solid is under the plane `up . p = level`.
pub struct WetHull {
    /// Without the waterplane.
    faces: Vec<[DVec3; 3]>,
    up: DVec3,
    pub volume: f64,
    pub center_of_buoyancy: DVec3,
}

pub struct Waterplane {
    pub center: DVec3,
    /// The integral of `p p'` about its centre, m4.
    pub moments: DMat3,
}

/// The least and the greatest of `direction . p`.
pub fn span(faces: impl Iterator<Item = [DVec3; 3]>, direction: DVec3) -> [f64; 2] {
    let along = faces.flatten().map(|point| point.dot(direction));
    along.fold([f64::MAX, f64::MIN], |[least, most], it| [least.min(it), most.max(it)])
}

/// The level under which a solid has that volume, which must be less than its whole.
pub fn level_for(solid: &Mesh, up: DVec3, volume: f64) -> f64 {
    let [bottom, top] = span(solid.corners(), up);
    let mut under = (bottom, 0.0);
    let mut over = (top, solid.volume());
    for _ in 0..HALVINGS {
        let level = under.0.midpoint(over.0);
        let found = solid.volume_under(up, level);
        *(if found < volume { &mut under } else { &mut over }) = (level, found);
    }
    under.0 + (over.0 - under.0) * (volume - under.1) / (over.1 - under.1)
}

/// The unit vector square to `up` along which `v' M v` is least, for a symmetric `M`.
pub fn least_axis(matrix: DMat3, up: DVec3) -> DVec3 {
    let (a, b) = up.any_orthonormal_pair();
    let angle = libm::atan2(-2.0 * a.dot(matrix * b), b.dot(matrix * b) - a.dot(matrix * a)) / 2.0;
    let (sin, cos) = libm::sincos(angle);
    a * cos + b * sin
}

impl WetHull {
    pub fn new(solid: &Mesh, up: DVec3, level: f64) -> Self {
        let cut = |corners: [DVec3; 3]| Cut::new(corners, corners.map(|corner| level - up.dot(corner))).under;
        let faces: Vec<_> = solid.corners().flat_map(cut).collect();
        // Cones from a point of the surface need no waterplane to close them.
        let start = faces.first().map_or(DVec3::ZERO, |face| face[0]);
        let apex = start + up * (level - up.dot(start));
        let mut volume = 0.0;
        let mut moment = DVec3::ZERO;
        for &[a, b, c] in &faces {
            let cone = cone_volume(apex, [a, b, c]);
            volume += cone;
            moment += (apex + a + b + c) * (cone / 4.0);
        }
        Self { faces, up, volume, center_of_buoyancy: moment / volume }
    }

    pub fn span(&self, direction: DVec3) -> [f64; 2] {
        span(self.faces.iter().copied(), direction)
    }

    /// It is the signed shadow of the wet faces. Its centre is given at the height of the centre of buoyancy.
    pub fn waterplane(&self) -> Waterplane {
        let mut area = 0.0;
        let mut first = DVec3::ZERO;
        let mut second = DMat3::ZERO;
        for &face in &self.faces {
            let shadow = -area_normal(face).dot(self.up) / 2.0;
            let [a, b, c] = face.map(|it| (it - self.center_of_buoyancy).reject_from_normalized(self.up));
            area += shadow;
            first += (a + b + c) * (shadow / 3.0);
            second += (outer(a) + outer(b) + outer(c) + outer(a + b + c)) * (shadow / 12.0);
        }
        // The surface may pass between two solids, and cut neither.
        let offset = if area > 0.0 { first / area } else { DVec3::ZERO };
        Waterplane { center: self.center_of_buoyancy + offset, moments: second - outer(offset) * area }
    }

    /// The level direction that the wet faces oppose least, toward the finer end. The faces tell it, as the
    /// volume would take a wide catamaran for a hull that lies across.
    pub fn forward(&self) -> DVec3 {
        let facing = |&face: &[DVec3; 3]| {
            let normal = area_normal(face);
            outer(normal.normalize_or_zero()) * normal.length()
        };
        let axis = least_axis(self.faces.iter().map(facing).sum(), self.up);
        let [aft, fore] = self.span(axis);
        let fullest = self.center_of_buoyancy.midpoint(self.waterplane().center);
        let fineness = aft.midpoint(fore) - fullest.dot(axis);
        // With ends alike, it is the way that the body's nearest axis points.
        let is_alike = fineness.abs() < 1e-3 * (fore - aft);
        axis * if is_alike { axis[axis.abs().max_position()] } else { fineness }.signum()
    }
}
