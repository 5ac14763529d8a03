//! The bounds model on floaters: the world's bounding box of each part, in each volume.

use glam::{DVec3, Mat3, Vec3};

use super::Scene;
use crate::{
    base::math::{Lanes, Lanewise, SetBits, Spatial, V3, lanewise},
    forces::{
        floater::Floater,
        loads::{FAR_BELOW, HullLoads, Loads},
        state::m3FloaterState,
        terms::bounds::{Field, overlaps},
    },
    hull::Form,
    medium::{Medium, WaterRef},
};

/// What m3 adds to a shape's box on every side, m.
const MARGIN: f32 = 0.02;

/// In the world's axes, about the centre of mass.
#[derive(Clone, Copy, Default)]
pub struct BoxSums<F> {
    buoyancy: Spatial<F>,
    flow: V3<F>,
    /// Per second.
    pub linear_drag: F,
    pub angular_drag: F,
    volume: F,
    moment: V3<F>,
    depth: F,
    /// Of all the boxes, wet or dry.
    pub whole: F,
}

lanewise!(BoxSums { buoyancy, flow, linear_drag, angular_drag, volume, moment, depth, whole });

struct Tally<'r> {
    medium: &'r Medium,
    floater: &'r Floater,
    mass_center: DVec3,
    is_aboard: bool,
    field: Field,
    sums: BoxSums<f32>,
    water: Option<WaterRef>,
}

impl<F: Lanes> Scene<'_, '_, F> {
    #[inline(always)]
    pub fn sum_boxes(&mut self, boxes: &mut Option<BoxSums<F>>) -> Loads<F> {
        let (body, zero) = (&self.block.body, self.block.body.mass.splat(0.0));
        let (axes, none) = (&body.axes, V3::all(zero));
        let mass_centers = axes.apply(body.mass_center);
        let middles = body.offset_of(body.shape.middle);
        let ([x, y, z], half) = (axes.0, body.shape.half);
        let halves = x.abs() * half.x + y.abs() * half.y + z.abs() * half.z + V3::all(zero.splat(MARGIN));
        let buoyancy = Spatial::all(zero);
        let mut sums = BoxSums {
            buoyancy,
            flow: none,
            linear_drag: zero,
            angular_drag: zero,
            volume: zero,
            moment: none,
            depth: zero,
            whole: zero,
        };
        for lane in SetBits(self.members.active) {
            let (state, floater) = (self.members.states[lane], self.members.floaters[lane]);
            let in_world = |offset: V3<f32>| DVec3::from(state.position) + Vec3::from(offset).as_dvec3();
            let mut tally = Tally::new(self.lookup.medium, floater, in_world(mass_centers.lane(lane)));
            tally.is_aboard = self.found.aboard >> lane & 1 != 0;
            let middle = in_world(middles.lane(lane));
            if floater.hull.as_ref().is_some_and(|hull| hull.form == Form::Box) {
                let half = Vec3::from(halves.lane(lane)).as_dvec3();
                tally.add(middle - half, middle + half);
            } else {
                tally.add_parts(state, axes.lane(lane).into(), middle);
            }
            sums.set_lane(lane, &tally.finish());
            self.found.set_water(lane, tally.water);
        }

        let mut hull = HullLoads::none(zero);
        let flow = axes.apply_transposed(sums.flow);
        hull.buoyancy.uneven = axes.apply_transposed_to_both(sums.buoyancy);
        hull.resistance.drag = Spatial::new(
            (flow - body.motion.linear) * (body.mass * sums.linear_drag),
            body.inertia.apply(body.motion.angular) * -sums.angular_drag,
        );
        hull.immersion.volume = sums.volume;
        hull.immersion.moment = axes.apply_transposed(sums.moment);
        hull.immersion.depth = sums.depth;
        hull.stirring = flow.length();
        *boxes = Some(sums);
        Loads { hull, fittings: None, magnus: None }
    }
}

impl<'r> Tally<'r> {
    #[inline(always)]
    fn new(medium: &'r Medium, floater: &'r Floater, mass_center: DVec3) -> Self {
        let sums = BoxSums { depth: FAR_BELOW, ..BoxSums::default() };
        Self { medium, floater, mass_center, is_aboard: false, field: Field::default(), sums, water: None }
    }

    /// A body that names its water, or is aboard a boat, sees no volume.
    #[inline(always)]
    fn add(&mut self, lower: DVec3, upper: DVec3) {
        self.sums.whole += (upper - lower).element_product() as f32;
        let top = self.medium.volume_top().as_dvec3();
        for overlap in overlaps(self.medium, lower, upper)
            .filter(|_| !self.is_aboard && self.floater.settings.water_body.is_none())
        {
            if self.floater.feels_water {
                self.field.add(&overlap, self.mass_center, self.medium.gravity);
            }
            self.sums.volume += overlap.volume;
            self.sums.moment += V3::from(overlap.arm_from(self.mass_center) * overlap.volume);
            let depths = [overlap.water.upper() - overlap.lower, overlap.water.lower() - overlap.upper];
            self.sums.depth = self.sums.depth.max(depths[0].dot(top).max(depths[1].dot(top)) as f32);
            self.water.get_or_insert(WaterRef::Volume(overlap.id));
        }
    }

    #[inline(never)]
    fn add_parts(&mut self, state: &m3FloaterState, axes: Mat3, middle: DVec3) {
        let Some(hull) = &self.floater.hull else { return };
        let (scale, center) = (DVec3::from(state.scale), self.floater.extent.center.as_dvec3());
        let mut add = |farthest: &dyn Fn(DVec3) -> DVec3| {
            let reach = |axis: Vec3| {
                let way = (axes.transpose() * axis).as_dvec3() * scale;
                (farthest(way) - center).dot(way) + f64::from(MARGIN)
            };
            let [under, over] =
                [-1.0, 1.0].map(|side| DVec3::from(Vec3::AXES.map(|axis| reach(axis * side))));
            self.add(middle - under, middle + over);
        };
        for &[lower, upper] in &hull.blocks {
            add(&|way| DVec3::select(way.cmpgt(DVec3::ZERO), upper.as_dvec3(), lower.as_dvec3()));
        }
        if hull.outlines.is_empty() && hull.blocks.is_empty() {
            add(&|way| hull.farthest_corner(way));
        }
        hull.outlines.iter().for_each(|outline| add(&|way| outline.farthest(way)));
    }

    #[inline(always)]
    fn finish(&self) -> BoxSums<f32> {
        let load = self.field.load();
        BoxSums {
            buoyancy: Spatial::new(load.force.as_vec3().into(), load.torque.as_vec3().into()),
            flow: load.flow.as_vec3().into(),
            linear_drag: load.linear_drag as f32,
            angular_drag: load.angular_drag as f32,
            ..self.sums
        }
    }
}
