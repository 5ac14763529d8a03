//! Fits a surface into a number of triangles, keeping a solid's volume and centre, and a sheet's area.

use glam::{DAffine3, DVec3};

use super::{
    Mesh,
    collapse::{self, Surface},
    mesh::{area_normal, outer},
    polyhedra,
    tree::{Bounds, bisect},
};
use crate::base::sort::sort_by_value;

const BOX_TRIANGLES: usize = 12;
/// A hull that misplaces the first share of what it displaces gets more triangles, until it misplaces under the second.
const MISPLACED: (f64, f64) = (0.025, 0.015);
const MOST_FINER: usize = 32768;

/// `most` is at least 12.
pub fn solid(mesh: Mesh, most: usize) -> Mesh {
    if mesh.triangles.len() <= most {
        return mesh;
    }
    let (volume, centroid) = (mesh.volume(), mesh.centroid());
    let plain = stand_in(&mesh);
    let mut light = collapse::reduce(lumped(mesh, most), most, Surface::Closed);
    if light.is_flat() || light.volume() < 0.1 * volume {
        return plain;
    }
    light.swell_to(volume);
    let shift = centroid - light.centroid();
    light.placed(DAffine3::from_translation(shift))
}

/// For a solid of many pieces, which its `light` form may not float like: the fewest triangles that do. `None` if it does.
pub fn finer(exact: Mesh, light: &Mesh, up: DVec3) -> Option<Mesh> {
    let curve = Displacements::of(&exact, up);
    if curve.is_met_by(light, MISPLACED.0) {
        return None;
    }
    let mut kept = solid(exact, MOST_FINER);
    while kept.triangles.len() > 2 * light.triangles.len().max(BOX_TRIANGLES) {
        let next = solid(kept.clone(), kept.triangles.len() / 2);
        if !curve.is_met_by(&next, MISPLACED.1) {
            break;
        }
        kept = next;
    }
    Some(kept.compacted())
}

/// What a solid displaces at some shallow drafts, upright and lying flat: the way up, the level and the volume.
struct Displacements {
    points: Vec<(DVec3, f64, f64)>,
    /// Errors are shares of no less than this volume.
    least: f64,
}

impl Displacements {
    fn of(mesh: &Mesh, up: DVec3) -> Self {
        let centroid = mesh.centroid();
        let along = |up: DVec3| {
            let keel = mesh.corners().flatten().map(|corner| corner.dot(up)).fold(f64::MAX, f64::min);
            let levels = [0.25, 0.5, 0.75, 1.0].map(|share| keel + share * (centroid.dot(up) - keel));
            levels.map(|level| (up, level, mesh.volume_under(up, level)))
        };
        let flat = DVec3::AXES[mesh.bounds().extent().min_position()];
        Self { points: [up, flat].into_iter().flat_map(along).collect(), least: 0.1 * mesh.volume() }
    }

    fn is_met_by(&self, mesh: &Mesh, share: f64) -> bool {
        self.points.iter().all(|&(up, level, volume)| {
            (mesh.volume_under(up, level) - volume).abs() <= share * volume.max(self.least)
        })
    }
}

pub fn sheets(mesh: Mesh, most: usize) -> Mesh {
    if mesh.triangles.len() <= most {
        return mesh;
    }
    let mut light = collapse::reduce(mesh.clone(), most, Surface::Open);
    if light.area() < 1e-6 * mesh.area() {
        light = mesh.subset(&mesh.triangles[..most]);
    }
    // Scraps too small to keep a triangle lend their area to the rest.
    let factor = (mesh.area() / light.area()).sqrt();
    let mut scraps = light.components();
    scraps.iter_mut().for_each(|scrap| scrap.scale_about(scrap.bounds().center(), factor));
    Mesh::joined(&scraps)
}

/// Where there are more separate solids than triangles to draw them, groups of the small ones become boxes.
fn lumped(mesh: Mesh, most: usize) -> Mesh {
    let solids = mesh.components();
    if BOX_TRIANGLES * solids.len() <= most {
        return mesh;
    }
    let box_worth = mesh.volume() * BOX_TRIANGLES as f64 / most as f64;
    let (mut kept, small): (Vec<_>, Vec<_>) =
        solids.into_iter().partition(|solid| solid.volume() >= box_worth);
    let mut items: Vec<_> = small.iter().map(Mesh::bounds).zip(0..).collect();
    let boxes = small.iter().map(Mesh::volume).sum::<f64>() / box_worth;
    lump(&small, &mut items, (boxes + 1e-6) as usize, &mut kept);
    Mesh::joined(&kept)
}

fn lump(solids: &[Mesh], items: &mut [(Bounds, u32)], boxes: usize, lumps: &mut Vec<Mesh>) {
    if boxes > 1 && items.len() > 1 {
        let count = (items.len() as u64 * (boxes / 2) as u64 / boxes as u64).max(1) as usize;
        bisect(items, count);
        lump(solids, &mut items[..count], boxes / 2, lumps);
        return lump(solids, &mut items[count..], boxes - boxes / 2, lumps);
    }
    sort_by_value(items, |item| item.1.into());
    let group = Mesh::joined(items.iter().map(|item| &solids[item.1 as usize]));
    if group.volume() > 0.0 {
        lumps.push(stand_in(&group));
    }
}

/// A box of the same volume, centre and proportions.
fn stand_in(mesh: &Mesh) -> Mesh {
    let bounds = mesh.bounds();
    let moments = mesh.solid_moments(bounds.center());
    let offset = moments.first / moments.measure;
    let spread = (moments.second / moments.measure - outer(offset)).diagonal();
    let half = spread.max(DVec3::splat(1e-12 * bounds.size() * bounds.size())).map(f64::sqrt);
    let half = half * libm::cbrt(moments.measure / (8.0 * half.element_product()));
    polyhedra::plain_box(half).placed(DAffine3::from_translation(bounds.center() + offset))
}

impl Mesh {
    /// Moves the surface along its normals until it holds `volume`. Both volumes are above 0.
    pub(super) fn swell_to(&mut self, volume: f64) {
        for _ in 0..4 {
            let mut gradients = vec![DVec3::ZERO; self.vertices.len()];
            for (triangle, corners) in self.triangles.iter().zip(self.corners()) {
                triangle.iter().for_each(|&index| gradients[index as usize] += area_normal(corners) / 6.0);
            }
            let (before, short) = (self.vertices.clone(), volume - self.volume());
            let step = short / gradients.iter().map(|gradient| gradient.length()).sum::<f64>();
            self.vertices
                .iter_mut()
                .zip(gradients)
                .for_each(|(vertex, gradient)| *vertex += gradient.normalize_or_zero() * step);
            let closer = (volume - self.volume()).abs() < 0.5 * short.abs();
            if !closer {
                self.vertices = before;
                break;
            }
        }
        self.scale_about(self.bounds().center(), libm::cbrt(volume / self.volume()));
    }
}
