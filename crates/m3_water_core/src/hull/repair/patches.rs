//! Splits a mesh where it branches or ends, and winds each piece one way.

use glam::DVec3;

use crate::hull::{Mesh, mesh::cone_volume, topology::Edges};

/// Triangles joined across edges that have exactly two, facing away from their middle on the whole.
pub struct Patch {
    pub triangles: Vec<[u32; 3]>,
    /// How many of them were turned over.
    pub flipped: usize,
}

pub fn patches(mesh: &Mesh) -> Vec<Patch> {
    // For each side: the triangle across it, and whether the two are wound against each other.
    let mut across = vec![None; 3 * mesh.triangles.len()];
    for sides in Edges::new(&mesh.triangles).iter() {
        if let [a, b] = *sides {
            across[a.slot as usize] = Some((b.slot / 3, a.rising == b.rising));
            across[b.slot as usize] = Some((a.slot / 3, a.rising == b.rising));
        }
    }
    let mut seen = vec![false; mesh.triangles.len()];
    let mut patches = Vec::new();
    for seed in 0..seen.len() {
        if std::mem::replace(&mut seen[seed], true) {
            continue;
        }
        let mut members = vec![(seed, false)];
        let mut next = 0;
        while let Some(&(triangle, turned)) = members.get(next) {
            for &(other, clashes) in across[3 * triangle..][..3].iter().flatten() {
                if !std::mem::replace(&mut seen[other as usize], true) {
                    members.push((other as usize, turned != clashes));
                }
            }
            next += 1;
        }
        members.sort_unstable();
        patches.push(outward(mesh, &members));
    }
    patches
}

fn outward(mesh: &Mesh, members: &[(usize, bool)]) -> Patch {
    let wound = |inverted: bool| {
        members.iter().map(move |&(triangle, turned)| {
            let [a, b, c] = mesh.triangles[triangle];
            if turned == inverted { [a, b, c] } else { [a, c, b] }
        })
    };
    let corners = || wound(false).map(|triangle| mesh.points(triangle));
    let middle = corners().flatten().sum::<DVec3>() / (3 * members.len()) as f64;
    let inverted = corners().map(|corners| cone_volume(middle, corners)).sum::<f64>() < 0.0;
    Patch {
        triangles: wound(inverted).collect(),
        flipped: members.iter().filter(|member| member.1 != inverted).count(),
    }
}
