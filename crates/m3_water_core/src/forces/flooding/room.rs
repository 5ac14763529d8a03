//! The shape of a compartment, and of the water in it.

use glam::{DMat3, DVec3};

use super::m3Compartment;
use crate::{
    forces::extent::Extent,
    hull::{Hollow, Hull, Mesh, Moments, Rim, Station, cut::Cut, outer, part_in_box},
    medium::Bounds,
};

/// In the body's frame, before any scale.
#[derive(Clone, Debug)]
pub struct Room {
    pub mesh: Mesh,
    pub center: DVec3,
    pub permeability: f64,
    /// As `m3Compartment::density`.
    pub density: f32,
    /// The most water that it holds, m3.
    pub capacity: f64,
    pub rim: Vec<Station>,
    /// What the rim encloses, for each metre of it.
    pub area_per_length: f64,
}

impl Room {
    pub fn new(compartment: &m3Compartment, hull: Option<&Hull>, extent: &Extent) -> Self {
        let half = DVec3::from(compartment.half_extents);
        let is_whole = half.cmpeq(DVec3::ZERO);
        let mesh = part_in_box(
            hull,
            DVec3::select(is_whole, extent.center.as_dvec3(), compartment.center.into()),
            DVec3::select(is_whole, extent.half.as_dvec3(), half),
        );
        let permeability = if compartment.permeability > 0.0 { compartment.permeability.into() } else { 1.0 };
        let rim = Rim::facing(&mesh, DVec3::from(compartment.open_side).normalize_or_zero());
        Self { density: compartment.density, ..Self::of(mesh, rim, permeability) }
    }

    pub fn of_hollow(hollow: &Hollow) -> Self {
        Self::of(hollow.mesh.clone(), hollow.rim.clone(), 1.0)
    }

    /// Each station goes to the room that reaches it. Where none does, the water runs off a deck.
    pub fn hand_rim_to(&self, rooms: &mut [Self]) {
        let reaches: Vec<_> = rooms.iter().map(Self::reach).collect();
        for station in &self.rim {
            if let Some(index) = reaches.iter().position(|reach| reach.holds(station.position)) {
                rooms[index].rim.push(*station);
                rooms[index].area_per_length = self.area_per_length;
            }
        }
    }

    /// A little more than its bounds, since what rests against a wall dips into it.
    pub fn reach(&self) -> Bounds {
        let Bounds { lower, upper } = Bounds::of(self.mesh.vertices.iter().copied());
        let margin = 0.02 * (upper - lower).max_element();
        Bounds { lower: lower - margin, upper: upper + margin }
    }

    fn of(mesh: Mesh, rim: Rim, permeability: f64) -> Self {
        Self {
            center: mesh.vertices.iter().sum::<DVec3>() / mesh.vertices.len().max(1) as f64,
            permeability,
            density: 0.0,
            capacity: mesh.volume().max(0.0) * permeability,
            area_per_length: if rim.length() > 0.0 { rim.area / rim.length() } else { 0.0 },
            rim: rim.stations,
            mesh,
        }
    }

    /// Its faces, cut where `slope . p = level`.
    pub fn cuts(&self, slope: DVec3, level: f64) -> impl Iterator<Item = Cut> {
        self.mesh.corners().map(move |corners| Cut::new(corners, corners.map(|p| level - slope.dot(p))))
    }

    /// Gives `visit` the cones that fill what is under the level, from an apex in it, so no lid is needed.
    fn cones(&self, slope: DVec3, level: f64, mut visit: impl FnMut(f64, [DVec3; 3])) -> DVec3 {
        let apex = self.center + slope * ((level - slope.dot(self.center)) / slope.length_squared());
        for cut in self.cuts(slope, level) {
            for corners in cut.under {
                let [a, b, c] = corners.map(|corner| corner - apex);
                visit(a.dot(b.cross(c)) * (self.permeability / 6.0), [a, b, c]);
            }
        }
        apex
    }

    pub fn volume_under(&self, slope: DVec3, level: f64) -> f64 {
        let mut volume = 0.0;
        self.cones(slope, level, |part, _| volume += part);
        volume
    }

    /// The centre of the water and the mean of `r r'` about it, if there is any.
    pub fn water_under(&self, slope: DVec3, level: f64) -> Option<(DVec3, DMat3)> {
        let mut sum = Moments { measure: 0.0, first: DVec3::ZERO, second: DMat3::ZERO };
        let apex = self.cones(slope, level, |part, [a, b, c]| {
            sum.measure += part;
            sum.first += (a + b + c) * (part / 4.0);
            sum.second += (outer(a) + outer(b) + outer(c) + outer(a + b + c)) * (part / 20.0);
        });
        let offset = sum.first / sum.measure;
        (sum.measure > 1e-12 * self.capacity)
            .then(|| (apex + offset, sum.second / sum.measure - outer(offset)))
    }
}
