//! Fits a surface into a number of triangles, keeping a solid's volume and centre, and a sheet's area.

use glam::{DAffine3, DVec3};

use super::{
    Mesh,
    collapse::{self, Surface},
    mesh::{area_normal, outer},
    polyhedra,
    tree::{Bounds, bisect},
};

const BOX_TRIANGLES: usize = 12;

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
    items.sort_unstable_by_key(|item| item.1);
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
