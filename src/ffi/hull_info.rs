//! What a floater's hull came to: its figures, its triangles and its bytes.

use std::ffi::c_void;

use super::{
    guard::{self, m3World},
    pointers::{self, Array},
};
pub use crate::hull::m3HullRepairs;
use crate::{
    base::{
        error::{Error, Result, m3_errorCapacity, m3Result},
        ids::m3FloaterId,
        types::{m3Mat3, m3Vec3},
    },
    hull::Hull,
};

/// A finished hull, in the body's frame.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct m3HullInfo {
    /// What it displaces when fully under, with its hollows flooded, m3.
    pub volume: f32,
    /// Of its triangles, counting both faces of a sheet, m2.
    pub area: f32,
    /// The centre of its volume; of its area when it is all sheets.
    pub center: m3Vec3,
    /// About `center` at uniform density, for each kilogram of the body, m2.
    pub unit_inertia: m3Mat3,
    /// The least corner of its bounds.
    pub lower_bound: m3Vec3,
    /// The greatest corner of its bounds.
    pub upper_bound: m3Vec3,
    /// As `m3Floater_GetHullMesh` gives them.
    pub vertex_count: i32,
    /// Of its solids and sheets together.
    pub triangle_count: i32,
    /// How many of those are of sheets.
    pub sheet_triangle_count: i32,
    /// What building it took.
    pub repairs: m3HullRepairs,
    /// What its hollows displace besides, until they flood, m3.
    pub hollow_volume: f32,
    /// Of the surface that the water meets. It is `triangleCount`, unless the hull is decked over its hollows or has too
    /// many pieces to float true with so few.
    pub wetted_triangle_count: i32,
    /// Zero.
    pub reserved: [u32; 15],
}

impl From<&Hull> for m3HullInfo {
    fn from(hull: &Hull) -> Self {
        Self {
            volume: hull.volume as f32,
            area: hull.area as f32,
            center: hull.centroid.into(),
            unit_inertia: hull.unit_inertia().as_mat3().into(),
            lower_bound: (hull.center - hull.half).into(),
            upper_bound: (hull.center + hull.half).into(),
            vertex_count: (hull.solid.vertices.len() + hull.sheets.vertices.len()) as i32,
            triangle_count: hull.triangle_count() as i32,
            sheet_triangle_count: hull.sheets.triangles.len() as i32,
            repairs: hull.repairs,
            hollow_volume: hull.hollow_volume(),
            wetted_triangle_count: hull.surface().triangle_count() as i32,
            reserved: [0; 15],
        }
    }
}

/// The volume, centre, inertia and size of a floater's hull, and what was repaired. All zero on a refusal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Floater_GetHullInfo(world: *const m3World, floater: m3FloaterId) -> m3HullInfo {
    unsafe {
        guard::read("m3Floater_GetHullInfo", world, |world| world.floater_hull(floater).map(Into::into))
    }
    .unwrap_or_default()
}

/// Copies the hull's vertices, and three indices for each triangle, for drawing. Solids come first, wound
/// counter-clockwise from outside in a right-handed frame; sheets follow. Capacities under the counts of
/// `m3Floater_GetHullInfo` are `m3_errorCapacity`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Floater_GetHullMesh(
    world: *const m3World,
    floater: m3FloaterId,
    vertices: *mut m3Vec3,
    vertex_capacity: i32,
    indices: *mut u32,
    triangle_capacity: i32,
) -> m3Result {
    guard::code(unsafe {
        guard::read("m3Floater_GetHullMesh", world, |world| {
            let mesh = world.floater_hull(floater)?.whole();
            let vertices = Array("vertices", "vertexCapacity", i32::MAX).output(vertices, vertex_capacity)?;
            let triangles = Array("indices", "triangleCapacity", i32::MAX)
                .output(indices.cast::<[u32; 3]>(), triangle_capacity)?;
            room("vertexCapacity", vertices.len(), mesh.vertices.len())?;
            room("triangleCapacity", triangles.len(), mesh.triangles.len())?;
            vertices.iter_mut().zip(mesh.vertices).for_each(|(out, vertex)| _ = out.write(vertex.into()));
            triangles[..mesh.triangles.len()].write_copy_of_slice(&mesh.triangles);
            Ok(())
        })
    })
}

/// How many bytes `m3Floater_Bake` writes. 0 on a refusal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Floater_GetBakedSize(world: *const m3World, floater: m3FloaterId) -> i32 {
    unsafe {
        guard::read("m3Floater_GetBakedSize", world, |world| {
            Ok(world.floater_hull(floater)?.bake().len() as i32)
        })
    }
    .unwrap_or(0)
}

/// Saves the hull, without the floater's settings, for `m3FloaterDef.bakedHull`. The bytes are the same on every
/// platform, and later releases read them. A short buffer is `m3_errorCapacity`. `bytesOut` gets how many were
/// written, which is 0 on a refusal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Floater_Bake(
    world: *const m3World,
    floater: m3FloaterId,
    buffer: *mut c_void,
    capacity: i32,
    bytes_out: *mut i32,
) -> m3Result {
    unsafe {
        let written = pointers::output("bytesOut", bytes_out).map(|out| out.write(0));
        guard::code(guard::read("m3Floater_Bake", world, |world| {
            let (written, bytes) = (written?, world.floater_hull(floater)?.bake());
            let buffer = Array("buffer", "capacity", i32::MAX).output(buffer.cast::<u8>(), capacity)?;
            room("capacity", buffer.len(), bytes.len())?;
            buffer[..bytes.len()].write_copy_of_slice(&bytes);
            *written = bytes.len() as i32;
            Ok(())
        }))
    }
}

fn room(name: &str, capacity: usize, needed: usize) -> Result {
    if capacity < needed {
        return Err(Error::new(m3_errorCapacity, format!("{name} is {capacity}; this hull needs {needed}")));
    }
    Ok(())
}
