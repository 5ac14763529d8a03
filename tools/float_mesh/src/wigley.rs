//! The default hull: 10 m by 1 m, with a design draft of 0.625 m under y = 0, walls 0.4 m above that, and no deck.

use glam::DVec3;

use crate::mesh::{Direction, Mesh};

/// At the design draft: 4/9 of length times beam times draft.
pub const DISPLACEMENT: f64 = 25.0 / 9.0;
pub const CENTER_OF_MASS: DVec3 = DVec3::new(0.0, -0.25, 0.0);

const STATIONS: u32 = 60;
const WATERLINES: u32 = 20;

pub fn hull() -> Mesh {
    let mut mesh = Mesh::new(Direction::Y);
    for side in [-1.0, 1.0] {
        for station in 0..=STATIONS {
            for line in 0..=WATERLINES + 1 {
                let here = mesh.vertices.len() as u32;
                mesh.vertices.push(point(side, station, line));
                if station > 0 && line > 0 {
                    mesh.triangles.extend(panel(here, 2 * station > STATIONS));
                }
            }
        }
    }
    mesh
}

/// The half breadth is (1 - x^2) (1 - y^2) / 2, where x runs from -1 to 1, and y from -1 at the keel to 0.
fn point(side: f64, station: u32, line: u32) -> DVec3 {
    let x = 2.0 * f64::from(station) / f64::from(STATIONS) - 1.0;
    let y = (f64::from(line) / f64::from(WATERLINES) - 1.0).min(0.0);
    let height = if line > WATERLINES { 0.4 } else { 0.625 * y };
    DVec3::new(5.0 * x, height, side * (1.0 - x * x) * (1.0 - y * y) / 2.0)
}

/// The quad below and aft of a vertex. The diagonals mirror amidships, so that the hull floats level.
fn panel(here: u32, is_forward: bool) -> [[u32; 3]; 2] {
    let aft = here - (WATERLINES + 2);
    if is_forward {
        [[aft - 1, here - 1, aft], [here, aft, here - 1]]
    } else {
        [[aft - 1, here - 1, here], [here, aft, aft - 1]]
    }
}
