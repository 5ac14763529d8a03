//! The bounds model on a floater: m3's recurrence on the bounding box of each part, as a force to hold over the step.

use glam::DVec3;

use super::{scene::Scene, sums::Sums};
use crate::{
    base::vector::V3,
    forces::{algebra::Six, bounds::Field},
    hull::{Form, Hull},
    medium::WaterRef,
};

/// What m3 adds to a shape's box on every side, m.
const MARGIN: f64 = 0.02;

impl Scene<'_> {
    /// The sums at the starting state, and the load over the step in the body's axes.
    pub fn sum_bounds(&self, hull: &Hull) -> (Sums, Six<f64>) {
        let (body, mass_center, settings) =
            (&self.body, self.in_world(V3::default()), &self.floater.settings);
        let (mut field, mut sums, mut whole) = (Field::default(), Sums::default(), 0.0);
        let mut add = |(lower, upper): (DVec3, DVec3)| {
            whole += (upper - lower).element_product();
            if settings.water_body.is_none() {
                self.measure_box(lower, upper, &mut sums);
                if settings.water {
                    field.add_box(self.medium, mass_center, lower, upper);
                }
            }
        };
        if hull.form == Form::Box {
            add(self.bounds_of(|way| hull.center.as_dvec3() + hull.half.as_dvec3() * way.signum()));
        } else if hull.outlines.is_empty() {
            add(self.bounds_of(|way| hull.farthest_corner(way)));
        } else {
            hull.outlines.iter().for_each(|outline| add(self.bounds_of(|way| outline.farthest(way))));
        }
        sums.whole_volume = Some(whole);
        let own = |vector: DVec3| body.axes.apply_transposed(vector.into());
        let load = field.load();
        let (flow, buoyancy) = (own(load.flow), Six::new(own(load.force), own(load.torque)));
        (sums.statics.buoyancy, sums.flow, sums.stirring) = (buoyancy, flow, flow.length());
        let drag = (flow - body.motion.linear) * (body.mass * load.linear_drag);
        sums.resistance.drag = Six::new(drag, body.inertia.apply(body.motion.angular) * -load.angular_drag);

        let others = Six::new(body.axes.apply_transposed(body.declared_force), body.declared_torque);
        let (total, drag) = (buoyancy + others + sums.resistance.drag, [load.linear_drag, load.angular_drag]);
        let [linear, angular] = drag.map(|rate| self.share_kept(rate));
        (sums, Six::new(total.linear * linear, total.angular * angular) - others)
    }

    /// Each substep is `v += h a / (1 + h rate)`, with `a` the whole acceleration at its start. This is the mean of
    /// those changes over the first `h a`.
    fn share_kept(&self, rate: f64) -> f64 {
        let substeps = f64::from(self.state.substeps);
        let decay = 1.0 / (1.0 + f64::from(self.ambient.dt) / substeps * rate);
        (0..self.state.substeps).fold(0.0, |sum, _| (sum + 1.0) * decay) / substeps
    }

    fn measure_box(&self, lower: DVec3, upper: DVec3, sums: &mut Sums) {
        let (mass_center, top) = (self.in_world(V3::default()), self.medium.volume_top().as_dvec3());
        for (id, volume) in self.medium.volumes.iter() {
            let (wet_lower, wet_upper) = (lower.max(volume.lower()), upper.min(volume.upper()));
            if wet_upper.cmpgt(wet_lower).all() {
                let (displaced, arm) =
                    ((wet_upper - wet_lower).element_product(), wet_lower.midpoint(wet_upper) - mass_center);
                sums.statics.volume += displaced;
                sums.statics.moment += self.body.axes.apply_transposed(arm.into()) * displaced;
                let depth = (volume.upper() - wet_lower).dot(top).max((volume.lower() - wet_upper).dot(top));
                sums.statics.depth = sums.statics.depth.max(depth);
                sums.water.get_or_insert(WaterRef::Volume(id));
            }
        }
    }

    /// The world box, with its margin, of what has these farthest points in the body's frame.
    fn bounds_of(&self, farthest: impl Fn(DVec3) -> DVec3) -> (DVec3, DVec3) {
        let reach = |axis: DVec3| {
            let way = DVec3::from(self.body.axes.apply_transposed(axis.into()));
            self.about_middle(farthest(way * self.scale)).dot(way) + MARGIN
        };
        let [under, over] = [-1.0, 1.0].map(|side| DVec3::from(DVec3::AXES.map(|axis| reach(axis * side))));
        (self.center - under, self.center + over)
    }
}
