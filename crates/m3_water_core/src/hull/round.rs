//! Stand-ins for spheres, capsules and cylinders. Each has the true volume and is symmetric through its centre.
//! At a fineness of 1 each displaces within 0.1% of its whole volume from the true shape, at any tilt and draft.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use glam::{DVec2, DVec3, dvec2, dvec3};

use super::Mesh;

/// The latitude, in steps, at which a capsule's ring has the radius of its wall: 1 / sqrt 6.
const FIRST_RING: f64 = 0.408;

/// A geodesic sphere: an icosahedron with each edge cut in equal steps.
pub fn sphere(radius: f64, fineness: f64) -> Mesh {
    let steps = (3.0 * fineness).max(1.0) as u32;
    let ring = 1.0 / 5f64.sqrt();
    let base =
        lathe(&[dvec2(0.0, -1.0), dvec2(2.0 * ring, -ring), dvec2(2.0 * ring, ring), DVec2::Y], 5, true);
    let mut mesh = Mesh::default();
    for [a, b, c] in base.corners() {
        let first = mesh.vertices.len() as u32;
        let at = |row: u32, column: u32| first + row * (row + 1) / 2 + column;
        for (row, column) in (0..=steps).flat_map(|row| (0..=row).map(move |column| (row, column))) {
            // At most two terms are not zero along an edge, so both of its faces get the same bits.
            let point = a * f64::from(steps - row) + b * f64::from(row - column) + c * f64::from(column);
            mesh.vertices.push(point.normalize());
            if column < row {
                mesh.triangles.push([at(row - 1, column), at(row, column), at(row, column + 1)]);
            }
            if column + 1 < row {
                mesh.triangles.push([at(row - 1, column), at(row, column + 1), at(row - 1, column + 1)]);
            }
        }
    }
    with_volume(mesh.merged(), 4.0 / 3.0 * PI * radius * radius * radius)
}

pub fn cylinder(radius: f64, half_height: f64, fineness: f64) -> Mesh {
    let sides = sides(fineness);
    let wall = wall(radius * widening(sides), half_height, fineness);
    let profile: Vec<_> =
        [dvec2(0.0, -half_height)].into_iter().chain(wall).chain([dvec2(0.0, half_height)]).collect();
    lathe(&profile, sides, false)
}

pub fn capsule(radius: f64, half_height: f64, fineness: f64) -> Mesh {
    let sides = sides(fineness);
    // The caps of a short capsule are most of its volume.
    let rings = (if half_height < radius { 5.0 } else { 4.0 } * fineness).max(1.0) as u32;
    let step = FRAC_PI_2 / (f64::from(rings) + FIRST_RING - 0.5);
    // Rings stand a little outside the sphere, so that the chords between them straddle it.
    let reach = radius * (1.0 + step * step / 12.0);
    let ring = |index: u32| {
        let (sin, cos) = libm::sincos((f64::from(index) + FIRST_RING) * step);
        dvec2(reach * cos * widening(sides), half_height + reach * sin)
    };
    let pole = dvec2(0.0, half_height + radius * (1.0 + step * step / 48.0));
    let cap = (1..rings).map(ring).chain([pole]);
    let below = cap.clone().rev().map(|point| dvec2(point.x, -point.y));
    let profile: Vec<_> =
        below.chain(wall(radius * widening(sides), ring(0).y, fineness)).chain(cap).collect();
    with_volume(
        lathe(&profile, sides, false),
        PI * radius * radius * (2.0 * half_height + 4.0 / 3.0 * radius),
    )
}

/// A multiple of 4, for the symmetry through the centre.
fn sides(fineness: f64) -> u32 {
    4 * (3.0 * fineness).max(1.0) as u32
}

/// How far out a regular polygon's corners are when it has the area of the unit circle.
fn widening(sides: u32) -> f64 {
    let angle = TAU / f64::from(sides);
    (angle / libm::sin(angle)).sqrt()
}

/// The profile of a straight wall, in more bands when it is slender, so that drag resists its tumbling.
fn wall(radius: f64, half_height: f64, fineness: f64) -> impl Iterator<Item = DVec2> {
    let bands = if half_height > 1.5 * radius && fineness >= 1.0 { 4 } else { 2 };
    (0..=bands).map(move |band| dvec2(radius, half_height * f64::from(2 * band - bands) / f64::from(bands)))
}

/// Turns a profile of (radius, y), from the lower pole to the upper, about y. `staggered` sets each ring half a
/// side on from the last; otherwise diagonals alternate, so that the mesh has no handedness.
fn lathe(profile: &[DVec2], sides: u32, staggered: bool) -> Mesh {
    let rings = profile.len() as u32 - 2;
    let mut mesh = Mesh::default();
    for (ring, point) in (0..rings).zip(&profile[1..]) {
        let start = if staggered { f64::from(ring) / 2.0 } else { 0.0 };
        mesh.vertices.extend((0..sides).map(|side| {
            let (sin, cos) = libm::sincos((start + f64::from(side)) * TAU / f64::from(sides));
            dvec3(point.x * sin, point.y, point.x * cos)
        }));
    }
    mesh.vertices.extend([profile[0], profile[profile.len() - 1]].map(|pole| DVec3::Y * pole.y));
    let at = |ring: u32, side: u32| ring * sides + side % sides;
    for side in 0..sides {
        mesh.triangles.push([rings * sides, at(0, side + 1), at(0, side)]);
        mesh.triangles.push([rings * sides + 1, at(rings - 1, side), at(rings - 1, side + 1)]);
        for ring in 0..rings - 1 {
            let [a, b, c, d] =
                [at(ring, side), at(ring, side + 1), at(ring + 1, side + 1), at(ring + 1, side)];
            let rising = !staggered && (ring + side) % 2 == 0;
            mesh.triangles.extend(if rising { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] });
        }
    }
    mesh
}

fn with_volume(mut mesh: Mesh, volume: f64) -> Mesh {
    let factor = libm::cbrt(volume / mesh.volume());
    mesh.vertices.iter_mut().for_each(|vertex| *vertex *= factor);
    mesh
}
