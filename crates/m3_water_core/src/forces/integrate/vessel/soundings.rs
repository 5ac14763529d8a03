//! The water along a vessel.

use glam::Vec3;

use super::attitude::{Attitude, Placement};
use crate::{
    base::math::{Factored, Real, Row},
    forces::integrate::hull::HullJob,
    hull::vessel::{STATIONS, Sections, Vessel},
    medium::Column,
};

/// The water at each station, on the sections' axis.
#[derive(Default)]
pub struct Soundings {
    pub depths: Row,
    pub flows: [Row; 3],
    /// The water's upward acceleration.
    pub accelerations: Row,
}

/// Finds the water at the stations, and returns how it lies and how fast it rolls and gathers roll.
#[inline(never)]
pub fn sound(
    job: &HullJob<'_, '_>,
    vessel: &Vessel,
    sections: &Sections,
    placement: &Placement,
    water: &mut Soundings,
) -> Option<(Attitude, [f32; 2])> {
    let (placed, bath) = (job.placed, &job.bath);
    if job.is_planar {
        let attitude = Attitude::new(vessel, sections, placement, bath.surface.normal);
        // The torque of the uneven pressure is that which turns the water in the hull's place.
        let turning = Factored::new(&placed.body.shape.own_inertia(1.0)).solve(bath.lean.angular)
            * placed.ambient.gravity;
        for station in 0..STATIONS {
            let arm = attitude.station(station as f32);
            water.depths[station] = bath.surface.depth_at(arm);
            water.accelerations[station] = turning.cross(arm).dot(attitude.normal);
            (bath.flow + bath.spin.cross(arm)).store(&mut water.flows, station);
        }
        let rolling = [bath.spin, turning].map(|spin| spin.cross(attitude.side).dot(attitude.normal));
        return Some((attitude, rolling));
    }
    let mut found = None;
    placed.in_nearest_water(Vec3::ZERO, &mut |local| {
        let up = placed.body.axes.apply_transposed(local.up().into());
        let still = Attitude::new(vessel, sections, placement, up);
        let half = Vec3::from(placed.body.shape.half);
        let reach = 0.7 * Vec3::from(still.side).abs().dot(half);
        let drop = 0.9 * Vec3::from(up).abs().dot(half);
        // The water is sounded low in the hull, where it is wet.
        let beside = [-reach, reach].map(|way| still.station(7.5) + still.side * way);
        let arms = (0..STATIONS).map(|station| still.station(station as f32)).chain(beside);
        let mut columns = [Column::default(); STATIONS + 2];
        let mut each = columns.iter_mut();
        let points = arms.map(|arm| Vec3::from(arm - up * drop - placed.body.shape.middle));
        placed.sound(local, points, |column| each.next().into_iter().for_each(|kept| *kept = column));
        let [.., port, starboard] = columns;
        // The mean over the depth, from the pressure that it leaves.
        let acceleration = |it: Column<f32>| {
            placed.ambient.gravity
                * ((it.head - it.depth) / it.depth.max(0.02 * drop).max(1e-9)).held(-1.0, 1.0)
        };
        let over_span = (2.0 * reach).safe_inverse();
        let slope = (starboard.depth - port.depth) * over_span + up.dot(still.side);
        for (station, column) in columns[..STATIONS].iter().enumerate() {
            water.depths[station] = column.depth - drop;
            water.accelerations[station] = acceleration(*column);
            column.velocity.store(&mut water.flows, station);
        }
        let normal = (up - still.side * slope.held(-1.0, 1.0)).unit();
        let roll_rate = (starboard.velocity - port.velocity).dot(up) * over_span;
        found = Some((
            Attitude::new(vessel, sections, placement, normal),
            [roll_rate, (acceleration(starboard) - acceleration(port)) * over_span],
        ));
    });
    found
}
