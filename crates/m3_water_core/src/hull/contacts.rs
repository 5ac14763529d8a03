//! Counts where surfaces meet, which tells what an exact boolean would cost before it is begun.

use glam::DVec3;

use super::{
    Mesh,
    mesh::area_normal,
    tree::{Bounds, Budget, Tree},
};

/// Steps of the budget for testing a pair of triangles whose bounds touch.
const PAIR_STEPS: u64 = 8;

pub struct Contacts {
    /// Pairs of triangles that meet.
    pub pairs: u64,
    /// The sum over triangles of the square of how many each meets: cutting one up is quadratic at worst.
    pub crowding: u64,
}

pub fn between(first: &Mesh, second: &Mesh, budget: &mut Budget) -> Option<Contacts> {
    let near = |mesh: &Mesh, other: Bounds| -> Vec<_> {
        mesh.corners().filter(|&corners| Bounds::of(corners).touches(other)).collect()
    };
    count(&near(first, second.bounds()), &near(second, first.bounds()), false, budget)
}

pub fn within(mesh: &Mesh, budget: &mut Budget) -> Option<Contacts> {
    // Shrunk, neighbours do not meet.
    let shrunk = |[a, b, c]: [DVec3; 3]| [a, b, c].map(|corner| corner.lerp((a + b + c) / 3.0, 1e-4));
    let triangles: Vec<_> = mesh.corners().map(shrunk).collect();
    count(&triangles, &triangles, true, budget)
}

fn count(first: &[[DVec3; 3]], second: &[[DVec3; 3]], same: bool, budget: &mut Budget) -> Option<Contacts> {
    let tree = Tree::new(second.iter().map(|&corners| Bounds::of(corners)).zip(0..));
    let mut met = vec![0u64; second.len()];
    let mut contacts = Contacts { pairs: 0, crowding: 0 };
    for (index, corners) in (0..).zip(first) {
        let (mut tested, mut meets) = (0, 0);
        tree.search(Bounds::of(*corners), budget, |other| {
            tested += 1;
            if !(same && other == index) && meet(corners, &second[other as usize]) {
                meets += 1;
                met[other as usize] += 1;
            }
        })?;
        budget.spend(PAIR_STEPS * tested)?;
        contacts.pairs += meets;
        contacts.crowding += meets * meets;
    }
    contacts.crowding += met.iter().map(|meets| meets * meets).sum::<u64>();
    Some(contacts)
}

/// Whether no axis separates them.
fn meet(first: &[DVec3; 3], second: &[DVec3; 3]) -> bool {
    let separates = |axis: DVec3| {
        let ([a, b, c], [d, e, f]) =
            (first.map(|corner| axis.dot(corner)), second.map(|corner| axis.dot(corner)));
        a.max(b).max(c) < d.min(e).min(f) || d.max(e).max(f) < a.min(b).min(c)
    };
    let sides = |&[a, b, c]: &[DVec3; 3]| [b - a, c - b, a - c];
    let normals = [area_normal(*first), area_normal(*second)];
    let in_plane =
        |normal: DVec3, corners| sides(corners).into_iter().any(|side| separates(normal.cross(side)));
    !(normals.into_iter().any(separates)
        || in_plane(normals[0], first)
        || in_plane(normals[1], second)
        || sides(first).into_iter().any(|side| in_plane(side, second)))
}
