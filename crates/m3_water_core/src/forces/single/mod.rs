//! One body at a time, in doubles: every hull, water and fitting, and the step solved in full.

mod boxed;
pub mod drawing;
mod fitted;
mod flooded;
mod probed;
mod scene;
mod sums;
mod surface;
mod survey;
mod trial;

use glam::{DVec3, Vec3};

pub use self::survey::{Draft, m3Immersion, m3WaterlineSegment};
use self::{flooded::Volumes, scene::Scene, sums::Sums};
pub(super) use self::{
    scene::{LOOK_AHEAD, travel},
    sums::FAR_BELOW,
};
use super::{
    algebra::Six,
    floater::Floater,
    report::*,
    settings::m3_boundsModel,
    state::{Channel, m3FloaterState},
    step::{Ambient, DRY, History, Locks, Model, Moving, NEW, Rest, Sampled, Step, WET, m3FloaterMemory},
};
use crate::{
    base::{
        error::{Error, Result},
        ids::Id,
        vector::V3,
    },
    medium::{Medium, WaterRef},
};

/// How far clear of the surface a body must be to have left the water, m.
pub const CLEARANCE: f32 = 0.01;

/// What one body is computed from.
pub struct Job<'a> {
    pub medium: &'a Medium,
    pub ambient: &'a Ambient,
    pub floater: &'a Floater,
    pub state: &'a m3FloaterState,
    pub channel: Channel<'a>,
}

impl Job<'_> {
    /// The state must be valid. A refusal leaves the memory as it was.
    pub fn compute(self, memory: Option<&mut m3FloaterMemory>) -> Result<m3FluidReport> {
        let Self { medium, ambient, floater, state, channel } = self;
        channel.validate()?;
        channel.part_forces.fill(Vec3::ZERO.into());
        let mut report = m3FluidReport { status: status(medium, floater, state), ..m3FluidReport::default() };
        if report.status & m3_statusNoHull != 0 {
            return Ok(m3FluidReport { can_sleep: true, ..report });
        }
        let mut scene = Scene::new(medium, ambient, floater, state, channel.controls);
        let mut flooded = Volumes::new();
        let (sums, bounds_load) =
            match floater.hull.as_deref().filter(|_| floater.settings.model == m3_boundsModel) {
                Some(hull) => {
                    let (sums, load) = scene.sum_bounds(hull);
                    (sums, Some(load))
                }
                None => {
                    scene.find_waters();
                    if !floater.rooms.is_empty() && floater.settings.water {
                        flooded = scene.flood(channel.flood_volumes);
                    }
                    (scene.sum(scene.body.motion, None, channel.part_forces), None)
                }
            };
        let before = memory.as_ref().map_or_else(History::default, |memory| memory.history());
        let outcome = scene.advance(&sums, bounds_load, &before);

        scene.describe(&sums, &outcome, &mut report);
        if !is_finite(&report) {
            return Err(Error::limit(
                "the forces are past the range of a float; the body is too large or too fast",
            ));
        }
        if ambient.dt > 0.0 {
            channel.flood_volumes.iter().zip(&flooded).for_each(|(kept, &volume)| kept.set(volume));
        }
        if let Some(memory) = memory.filter(|_| ambient.dt > 0.0) {
            scene.describe_crossing(&sums, &before, outcome.history.place, &mut report);
            if sums.water.is_some() && sums.statics.depth > 0.0 {
                memory.set_water(WaterRef::ids(sums.water));
            } else if report.crossing == m3_leftWater {
                (report.water, report.water_volume) = memory.water();
            }
            memory.set_history(&outcome.history);
        }
        Ok(report)
    }
}

fn status(medium: &Medium, floater: &Floater, state: &m3FloaterState) -> u32 {
    let settings = &floater.settings;
    let has_water = settings.water && (medium.has_water() || state.has_local_water());
    let has_air = settings.air && medium.air_density > 0.0;
    let is_missing = settings.water_body.as_ref().is_some_and(|name| medium.find_water(name).is_null());
    let bit = |is_set: bool, bit: u32| if is_set { bit } else { 0 };
    floater.brief.status
        | bit(!has_water && !has_air, m3_statusNoFluid)
        | bit(state.mass == 0.0, m3_statusNotDynamic)
        | bit(is_missing, m3_statusWaterMissing)
}

fn is_finite(report: &m3FluidReport) -> bool {
    let vectors = [report.force, report.torque, report.buoyancy, report.drag, report.lift, report.thrust];
    vectors.into_iter().all(|vector| Vec3::from(vector).is_finite())
        && DVec3::from(report.center_of_buoyancy).is_finite()
        && (report.submerged_volume + report.hull_volume + report.depth).is_finite()
}

struct Outcome {
    /// In the body's axes.
    load: Six<f64>,
    magnus: V3<f64>,
    history: History<f64>,
    can_sleep: bool,
}

impl Model for Scene<'_> {
    fn moving(&self, motion: Six<f64>, moved: Six<f64>) -> Moving {
        let Sums { statics, resistance, lift, thrust, .. } = self.sum(motion, Some(moved), &mut []);
        Moving {
            load: statics.buoyancy + resistance.drag + lift + thrust,
            damping: resistance.damping,
            stiffness: statics.stiffness,
        }
    }
}

impl Scene<'_> {
    fn advance(&self, sums: &Sums, bounds_load: Option<Six<f64>>, before: &History<f64>) -> Outcome {
        let (body, ambient, depth) = (&self.body, self.ambient, sums.statics.depth);
        let is_wet = depth > 0.0 || (before.place == f64::from(WET) && depth > -f64::from(CLEARANCE));
        let place = if is_wet { WET } else { DRY }.into();
        let sampled = self.sampled(sums);
        let (magnus, history) =
            (sampled.magnus.unwrap_or_default().force, History { place, ..History::default() });
        let mut outcome = Outcome { load: Six::default(), magnus, history, can_sleep: true };
        if self.state.mass == 0.0 {
            return outcome;
        }
        let locks = Locks::of(self.state.motion_locks, body.axes);
        let inferred = if ambient.dt > 0.0 {
            let mut seen = before.observe(body, sums.statics.mass, ambient);
            seen.undeclared = locks.free_world_part(seen.undeclared);
            before.believe(body, seen)
        } else {
            before.last_belief()
        };
        let is_in_fluid =
            self.air_density > 0.0 || !self.is_dry() || self.aboard.is_some_and(|it| it.has_mass());
        if let Some(load) = bounds_load {
            outcome.load = load;
        } else if ambient.dt == 0.0 {
            outcome.load =
                sampled.statics.buoyancy + sampled.resistance.drag + Six::new(magnus, V3::default());
        } else if is_in_fluid || before.place == f64::from(WET) {
            let step = Step::new(body, &sampled, before, inferred, ambient);
            outcome.load = step.solve_in_full(self, &locks);
            if depth <= 0.0 && before.place == f64::from(WET) {
                outcome.load.linear += body.axes.apply_transposed(step.owed(before));
            }
            let load = Six::new(body.axes.apply(outcome.load.linear), outcome.load.angular);
            outcome.history = step.remember(before, load, place);
        }

        let external = inferred.external(body);
        let external =
            external - locks.held_part(external + sampled.statics.buoyancy + sampled.resistance.drag);
        let rest = Rest { external, knows_support: before.dt > 0.0, flow: sums.stirring };
        let is_driven = sums.thrust.dot(sums.thrust) > 0.0;
        let stays = before.place == f64::from(NEW) || before.place == place;
        // In a long step a small body can fall in and come to rest, and its report would still be that of a dry one.
        let caught = (outcome.load.linear - sampled.statics.buoyancy.linear).dot(body.up);
        let lands = depth <= 0.0 && caught > 0.5 * body.mass * f64::from(ambient.gravity);
        outcome.can_sleep =
            sums.is_steady && stays && !lands && !is_driven && rest.allows_sleep(body, &sampled, ambient);
        outcome
    }

    fn sampled(&self, sums: &Sums) -> Sampled<f64> {
        let mut resistance = sums.resistance;
        resistance.drag += sums.lift + sums.thrust;
        let wind = self.body.axes.apply_transposed(V3::wide(self.wind));
        Sampled {
            statics: sums.statics,
            resistance,
            has_added_mass: resistance.added.linear.trace() > 0.0,
            magnus: Some(self.coefficients.magnus(&self.body, &sums.statics, sums.flow, wind, self.ambient)),
            flow: if sums.statics.depth > 0.0 { sums.flow } else { wind },
            most_stiffness: sums.most_stiffness,
            most_drag: sums.most_drag,
        }
    }

    fn describe(&self, sums: &Sums, outcome: &Outcome, report: &mut m3FluidReport) {
        let (statics, whole) = (&sums.statics, sums.whole_volume.unwrap_or(self.body.bulk.volume));
        let world = |vector: V3<f64>| (self.body.axes.apply(vector).narrow() + 0.0).into();
        (report.force, report.torque) = (world(outcome.load.linear), world(outcome.load.angular));
        (report.buoyancy, report.drag) =
            (world(statics.buoyancy.linear - sums.weight_aboard), world(sums.resistance.drag.linear));
        (report.lift, report.thrust) = (world(sums.lift.linear + outcome.magnus), world(sums.thrust.linear));
        if statics.volume > 0.0 {
            report.center_of_buoyancy = self.in_world(statics.moment * (1.0 / statics.volume)).into();
            report.submerged_volume = statics.volume.min(whole) as f32;
            report.submerged_fraction = (statics.volume / whole).min(1.0) as f32;
        }
        if statics.depth > 0.0 {
            report.depth = statics.depth as f32;
            (report.water, report.water_volume) = WaterRef::ids(sums.water);
        }
        report.hull_volume = whole as f32;
        report.hull_triangles = self.floater.brief.triangles;
        report.can_sleep = outcome.can_sleep;
    }

    fn describe_crossing(&self, sums: &Sums, before: &History<f64>, place: f64, report: &mut m3FluidReport) {
        if before.place == f64::from(NEW) || before.place == place {
            return;
        }
        let (body, statics) = (&self.body, &sums.statics);
        let wet_center =
            if statics.volume > 0.0 { statics.moment * (1.0 / statics.volume) } else { body.bulk.centroid };
        let (point, flow) = self.surface_over(wet_center);
        let relative = body.motion.linear - flow;
        let rise = relative.dot(body.up);
        // A light body has been slowed by the time that it is seen to be in.
        let entering = if place == f64::from(WET) && before.dt > 0.0 {
            (before.rise - flow.dot(body.up)).min(rise)
        } else {
            rise
        };
        report.crossing = if place == f64::from(WET) { m3_enteredWater } else { m3_leftWater };
        report.crossing_speed = (relative + body.up * (entering - rise)).length() as f32;
        report.crossing_point = self.in_world(point).into();
    }
}
