//! Finds the outside of a surface that branches, whatever its winding.
//!
//! Each triangle has two faces. Around an edge, the two faces that look at each other across a gap bound the same
//! space, and faces so joined make a closed skin. A skin of positive volume wraps a solid; a negative one lines a room.

use std::f64::consts::TAU;

use crate::base::sort::sort_by_value;
use crate::hull::{
    Mesh,
    mesh::cone_volume,
    topology::{Edges, Sets, Side, grouped},
};

pub struct Skins {
    /// Closed, and facing outward.
    pub solids: Vec<Mesh>,
    /// The triangles with the open on both faces: fins, or walls of a room that leaks.
    pub loose: Mesh,
    /// How many triangles the open does not reach.
    pub hidden: usize,
}

/// Face `2 t` is the front of triangle `t`, and `2 t + 1` its back.
pub fn skins(mesh: &Mesh) -> Skins {
    let mut sets = join_faces(mesh);
    let skin_of: Vec<[u32; 2]> =
        (0..mesh.triangles.len() as u32).map(|at| [sets.find(2 * at), sets.find(2 * at + 1)]).collect();
    let bounds = mesh.bounds();
    let mut volumes = vec![0.0; 2 * skin_of.len()];
    for (corners, &[front, back]) in mesh.corners().zip(&skin_of).filter(|(_, skins)| skins[0] != skins[1]) {
        let volume = cone_volume(bounds.center(), corners);
        volumes[front as usize] += volume;
        volumes[back as usize] -= volume;
    }
    let least = 1e-12 * bounds.size() * bounds.size() * bounds.size();
    let (mut outer, mut loose, mut hidden) = (Vec::new(), Vec::new(), 0);
    for (&[a, b, c], &[front, back]) in mesh.triangles.iter().zip(&skin_of) {
        let faces = [(front, [a, b, c]), (back, [a, c, b])].into_iter();
        let before = outer.len();
        outer.extend(faces.filter(|face| front != back && volumes[face.0 as usize] > least));
        if outer.len() > before {
            continue;
        }
        if [front, back].iter().all(|&skin| volumes[skin as usize] >= -least) && front == back {
            loose.push([a, b, c]);
        } else {
            hidden += 1;
        }
    }
    let solids = grouped(outer.into_iter()).iter().map(|triangles| mesh.subset(triangles)).collect();
    Skins { solids, loose: mesh.subset(&loose), hidden }
}

fn join_faces(mesh: &Mesh) -> Sets {
    let mut sets = Sets::new(2 * mesh.triangles.len());
    let mut around = Vec::new();
    for sides in Edges::new(&mesh.triangles).iter() {
        around.clear();
        around.extend_from_slice(sides);
        if sides.len() > 2 {
            sort_by_value(&mut around, |&side| bearing(mesh, side));
        }
        // The front of a rising side looks toward greater bearings.
        let face = |side: Side, onward: bool| 2 * (side.slot / 3) + u32::from(side.rising != onward);
        for (at, &side) in around.iter().enumerate() {
            sets.join(face(side, true), face(around[(at + 1) % around.len()], false));
        }
    }
    sets
}

/// The angle of a triangle about its edge. Each counts as lifted a little off its plane, and later ones more, so
/// triangles that lie on each other keep one order at all their edges.
fn bearing(mesh: &Mesh, side: Side) -> f64 {
    let [low, high] = side.ends().map(|end| mesh.point(end));
    let axis = (high - low).normalize_or(glam::DVec3::X);
    let zero = axis.any_orthonormal_vector();
    let wing = mesh.point(mesh.triangles[side.triangle()][(side.slot as usize + 2) % 3]) - low;
    let lift = 1e-9 * (1.0 + side.triangle() as f64 / mesh.triangles.len() as f64);
    let angle =
        libm::atan2(wing.dot(axis.cross(zero)), wing.dot(zero)) + if side.rising { lift } else { -lift };
    angle.rem_euclid(TAU)
}
