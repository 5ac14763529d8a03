//! Groups a wet surface into panels: the faces in one cell of a grid that look one way.

use glam::{DVec3, UVec3};

use super::dice::{Grid, Patch};
use crate::hull::tree::Bounds;

/// The solve takes time as the cube of this.
const MOST_PANELS: usize = 150;

pub struct Panel {
    pub patches: Vec<Patch>,
    pub area: f64,
    pub center: DVec3,
    /// Of a sphere about the centre that holds it.
    pub radius: f64,
    /// The means of its normal and of that one's moment about the origin: how fast each motion moves it outward.
    pub normals: [f64; 6],
}

pub struct Panels(pub Vec<Panel>);

impl Panels {
    pub fn new(faces: &[[DVec3; 3]]) -> Self {
        let bounds = Bounds::of(faces.as_flattened().iter().copied());
        // A long hull's flow changes less along it than round it.
        let shape = (bounds.extent() / bounds.extent().max_element()).map(f64::sqrt);
        let mut fineness = 6.3 / libm::cbrt(shape.element_product().max(0.03));
        loop {
            let counts = (shape * fineness).round().as_uvec3().max(UVec3::ONE);
            let mut patches = Grid::new(bounds, counts).dice(faces);
            patches.sort_by_key(key);
            let count = patches.chunk_by(|a, b| key(a) == key(b)).count();
            if count <= MOST_PANELS {
                return Self::grouped(patches);
            }
            fineness *= (MOST_PANELS as f64 / count as f64).sqrt().min(0.95);
        }
    }

    fn grouped(patches: Vec<Patch>) -> Self {
        let mut groups = Vec::<Vec<Patch>>::new();
        for patch in patches {
            match groups.last_mut().filter(|group| key(&group[0]) == key(&patch)) {
                Some(group) => group.push(patch),
                None => groups.push(vec![patch]),
            }
        }
        Self(groups.into_iter().map(Panel::new).collect())
    }
}

fn key(patch: &Patch) -> ([u32; 3], usize, bool) {
    // The weights settle a tie the same way on both sides of a hull.
    let axis = (patch.normal.abs() * DVec3::new(0.98, 1.02, 1.0)).max_position();
    (patch.cell.to_array(), axis, patch.normal[axis] > 0.0)
}

impl Panel {
    fn new(patches: Vec<Patch>) -> Self {
        let area: f64 = patches.iter().map(|patch| patch.area).sum();
        let mean =
            |of: &dyn Fn(&Patch) -> DVec3| patches.iter().map(|it| of(it) * (it.area / area)).sum::<DVec3>();
        let center = mean(&|patch| patch.center);
        // The mean of a curved panel's normals is short, which would lose a twentieth of a ball's added mass.
        let (normal, length) = mean(&|patch| patch.normal).normalize_and_length();
        let moment = mean(&|patch| patch.center.cross(patch.normal)) / length;
        let corners = patches.iter().flat_map(|patch| &patch.corners);
        Self {
            area,
            center,
            radius: corners.map(|corner| corner.distance(center)).fold(0.0, f64::max),
            normals: [normal.x, normal.y, normal.z, moment.x, moment.y, moment.z],
            patches,
        }
    }

    pub fn normal(&self) -> DVec3 {
        DVec3::from_slice(&self.normals)
    }
}
