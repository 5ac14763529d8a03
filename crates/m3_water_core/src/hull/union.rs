//! The surface of the space that solids fill together.

use glam::{DAffine3, DMat3, DVec3};

use super::{
    Mesh, contacts,
    csg::Solid,
    grid::{self, Flood, Frame},
    m3HullRepairs,
    mesh::{area_normal, outer},
    raster, simplify,
    topology::{Sets, grouped, sides_of},
    tree::{Bounds, Budget, Tree, bisect},
};

/// Solids grow by this share of their joint size, or rounding would leave a slit between faces that touch.
const GROWTH: f64 = 2e-6;
/// A surface is cut where it passes through itself once that miscounts this share of its volume.
const TANGLED: f64 = 1e-3;
/// The most triangles that are untangled; a larger surface is simplified first.
const MOST_UNTANGLED: usize = 16384;

/// What exact methods cost, in steps of the budget: for a triangle, for a contact, and for a unit of crowding.
const UNION_STEPS: [f64; 3] = [30.0, 600.0, 0.1];
const UNTANGLE_STEPS: [f64; 3] = [2000.0, 20000.0, 1000.0];

fn afford(
    steps: [f64; 3],
    triangles: usize,
    contacts: &contacts::Contacts,
    budget: &mut Budget,
) -> Option<()> {
    let cost =
        steps[0] * triangles as f64 + steps[1] * contacts.pairs as f64 + steps[2] * contacts.crowding as f64;
    budget.spend(cost as u64)
}

/// Solids that fill what a closed surface winds around, each counted once.
pub fn untangle(mesh: Mesh, budget: &mut Budget, repairs: &mut m3HullRepairs) -> Vec<Mesh> {
    if raster::tangled_share(&mesh) < TANGLED {
        return vec![mesh];
    }
    let light = simplify::solid(mesh.clone(), MOST_UNTANGLED);
    let exact = contacts::within(&light, budget)
        .and_then(|contacts| afford(UNTANGLE_STEPS, light.triangles.len(), &contacts, budget))
        .and_then(|()| Solid::untangled(&light));
    match exact {
        Some(solid) => {
            repairs.untangled_surfaces += 1;
            without_voids(&solid.to_mesh(), repairs)
        }
        None => vec![traced(mesh, repairs)],
    }
}

/// A solid that touches no other passes through as it is.
pub fn unite(solids: Vec<Mesh>, budget: &mut Budget, repairs: &mut m3HullRepairs) -> Mesh {
    let voids = repairs.filled_voids;
    let whole = unite_clusters(solids, budget, repairs);
    if repairs.filled_voids == voids {
        return whole;
    }
    // A solid may have floated free inside a void.
    let mut again = *repairs;
    let whole = unite_clusters(without_voids(&whole, &mut again), budget, &mut again);
    repairs.traced_surfaces = again.traced_surfaces;
    whole
}

fn unite_clusters(solids: Vec<Mesh>, budget: &mut Budget, repairs: &mut m3HullRepairs) -> Mesh {
    let mut whole = Mesh::default();
    for cluster in clusters(solids, budget) {
        if let [alone] = &cluster[..] {
            whole.append(alone);
            continue;
        }
        repairs.united_solids += cluster.len() as i32;
        let exact = exact_union(&cluster, budget, repairs);
        whole.append(&exact.unwrap_or_else(|| traced(Mesh::joined(&cluster), repairs)));
    }
    whole
}

/// A mesh stays as it is if it is too fine for the grid to see, or if many others have been traced.
fn traced(mesh: Mesh, repairs: &mut m3HullRepairs) -> Mesh {
    let net = (repairs.traced_surfaces < grid::MOST_TRACED)
        .then(|| grid::trace(&mesh, &Frame::new(&mesh, DVec3::Y), Flood::Thorough))
        .flatten();
    repairs.traced_surfaces += i32::from(net.is_some());
    net.unwrap_or(mesh)
}

pub(super) fn growth(bounds: Bounds) -> f64 {
    (GROWTH * bounds.size()).max(2.0 * bounds.rounding())
}

/// Gathers solids whose bounds touch, directly or through others.
fn clusters(solids: Vec<Mesh>, budget: &mut Budget) -> Vec<Vec<Mesh>> {
    let bounds: Vec<_> = solids.iter().map(Mesh::bounds).map(|bounds| bounds.grown(growth(bounds))).collect();
    let tree = Tree::new(bounds.iter().copied().zip(0..));
    let mut sets = Sets::new(solids.len());
    for (index, &around) in (0..).zip(&bounds) {
        if tree.search(around, budget, |other| sets.join(index, other)).is_none() {
            return vec![solids];
        }
    }
    grouped((0..).zip(solids).map(|(index, solid)| (sets.find(index), solid)))
}

fn exact_union(solids: &[Mesh], budget: &mut Budget, repairs: &mut m3HullRepairs) -> Option<Mesh> {
    let bounds = solids.iter().map(Mesh::bounds).reduce(Bounds::with)?;
    let (volume, area) =
        solids.iter().fold((0.0, 0.0), |sum, solid| (sum.0 + solid.volume(), sum.1 + solid.area()));
    let growth = growth(bounds).min(0.02 * volume / area);
    let inward = DAffine3::from_translation(-bounds.center());
    let grown: Vec<_> = solids.iter().map(|solid| grown(solid.clone().placed(inward), growth)).collect();

    let mut items: Vec<_> = grown.iter().map(Mesh::bounds).zip(0..).collect();
    let mut mesh = Mesh::joined(&without_voids(&merge(&grown, &mut items, budget)?.to_mesh(), repairs));
    let united = mesh.volume() - growth * mesh.area();
    collapse_short_edges(&mut mesh, (8.0 * growth).min(1e-4 * bounds.size()));
    let largest = solids.iter().map(Mesh::volume).fold(0.0, f64::max);
    let plausible = united > 0.9 * largest && !mesh.is_flat() && mesh.volume() > 0.0;
    plausible.then(|| {
        mesh.swell_to(united);
        mesh.placed(inward.inverse())
    })
}

/// Unites neighbours first, so that inner faces vanish early.
fn merge(solids: &[Mesh], items: &mut [(Bounds, u32)], budget: &mut Budget) -> Option<Solid> {
    if let [(_, index)] = *items {
        return Solid::new(&solids[index as usize]);
    }
    let half = items.len() / 2;
    bisect(items, half);
    let (first, second) =
        (merge(solids, &mut items[..half], budget)?, merge(solids, &mut items[half..], budget)?);
    let meshes = [first.to_mesh(), second.to_mesh()];
    let contacts = contacts::between(&meshes[0], &meshes[1], budget)?;
    afford(UNION_STEPS, meshes[0].triangles.len() + meshes[1].triangles.len(), &contacts, budget)?;
    first.union(&second)
}

fn without_voids(mesh: &Mesh, repairs: &mut m3HullRepairs) -> Vec<Mesh> {
    let shells = mesh.components().into_iter().filter(|shell| !shell.is_flat());
    let (outsides, voids): (Vec<_>, Vec<_>) = shells.partition(|shell| shell.volume() > 0.0);
    repairs.filled_voids += voids.len() as i32;
    outsides
}

/// Moves each face outward by `distance`: a vertex's step `d` best meets `n . d = distance` for its faces.
fn grown(mut mesh: Mesh, distance: f64) -> Mesh {
    let mut fits = vec![(DMat3::IDENTITY * 1e-6, DVec3::ZERO); mesh.vertices.len()];
    for (triangle, corners) in mesh.triangles.iter().zip(mesh.corners()) {
        let normal = area_normal(corners).normalize_or_zero();
        for &index in triangle {
            let fit = &mut fits[index as usize];
            *fit = (fit.0 + outer(normal), fit.1 + normal);
        }
    }
    for (vertex, (planes, normals)) in mesh.vertices.iter_mut().zip(fits) {
        // On a coarse lattice, so that faces in one plane stay exactly so.
        let step = (planes.inverse() * normals * 1024.0).round() / 1024.0;
        *vertex += if step.is_finite() { step.clamp_length_max(4.0) * distance } else { DVec3::ZERO };
    }
    mesh
}

/// Removes the slivers that growing left where solids meet.
fn collapse_short_edges(mesh: &mut Mesh, length: f64) {
    let mut sets = Sets::new(mesh.vertices.len());
    let sides = mesh.triangles.iter().flat_map(|&triangle| sides_of(triangle));
    sides.filter(|&[a, b]| mesh.point(a).distance(mesh.point(b)) < length).for_each(|[a, b]| sets.join(a, b));
    mesh.rename_corners(|index| sets.find(index));
    mesh.drop_collapsed();
    mesh.cancel_opposites();
}
