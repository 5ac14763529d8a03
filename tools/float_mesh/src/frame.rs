//! The body's frame: in metres about the middle of the mesh, with x along its length and y up.

use glam::DVec3;
use m3_water::m3Vec3;

use crate::mesh::{Direction, Mesh};

pub struct Frame {
    /// The file's axis for each of the body's.
    pub axes: [usize; 3],
    /// Signed metres for each of the file's units, along the body's axes.
    pub factors: DVec3,
    /// In metres, along the body's axes.
    pub size: DVec3,
    /// In the file.
    middle: DVec3,
}

impl Frame {
    pub fn new(mesh: &Mesh, up: Direction, scale: f64) -> Self {
        let corners = || mesh.triangles.as_flattened().iter().map(|&index| mesh.vertices[index as usize]);
        let lower = corners().fold(DVec3::INFINITY, DVec3::min);
        let upper = corners().fold(DVec3::NEG_INFINITY, DVec3::max);
        let size = (upper - lower) * scale;

        let first = usize::from(up.axis == 0);
        let second = 3 - up.axis - first;
        let axes =
            if size[second] > size[first] { [second, up.axis, first] } else { [first, up.axis, second] };
        // The signs make it a rotation: a mirror image would be reported as flipped triangles.
        let upward = if up.is_negative { -scale } else { scale };
        let sideways = if up.axis == (axes[0] + 1) % 3 { upward } else { -upward };
        Self {
            axes,
            factors: DVec3::new(scale, upward, sideways),
            size: axes.map(|axis| size[axis]).into(),
            middle: (lower + upper) / 2.0,
        }
    }

    pub fn to_body(&self, in_file: DVec3) -> m3Vec3 {
        let offset = in_file - self.middle;
        let point = (DVec3::from(self.axes.map(|axis| offset[axis])) * self.factors).as_vec3();
        m3Vec3 { x: point.x, y: point.y, z: point.z }
    }

    pub fn to_file(&self, point: m3Vec3) -> DVec3 {
        let mut in_file = DVec3::ZERO;
        for (axis, along) in [point.x, point.y, point.z].into_iter().enumerate() {
            in_file[self.axes[axis]] = self.coordinate_in_file(axis, along.into());
        }
        in_file
    }

    /// The file's names for the body's axes.
    pub fn letters(&self) -> [char; 3] {
        self.axes.map(|axis| ['x', 'y', 'z'][axis])
    }

    pub fn coordinate_in_file(&self, body_axis: usize, metres: f64) -> f64 {
        self.middle[self.axes[body_axis]] + metres / self.factors[body_axis]
    }
}
