//! Who entered water and who left it. A body with fluid forces says so in its report, and the others are
//! watched here. Nothing here acts on a body, so none of it is hashed.

use glam::{DVec3, Vec3};
use serde::{Deserialize, Serialize};

use super::{World, boats, body_fluids::slot_of};
use crate::{
    base::{
        ids::{m3BodyId, m3CharacterId, m3SoftBodyId, m3WaterId, m3WaterVolumeId},
        types::m3Pos3,
    },
    dynamics::{Body, m3_staticBody},
    forces::{CLEARANCE, Draft, m3_enteredWater, m3_leftWater, m3_noCrossing, m3Crossing, m3FluidReport},
    medium::{Calm, Reach, Setting, WaterRef, m3WaterSample},
};

/// A body has its turn once in this many steps: to be given a leeway or, if it sleeps, to be looked at, since a
/// tide may reach a sleeper that does not feel it.
const PERIOD: u64 = 8;
/// A leeway allows for this many seconds of a body's motion, on top of its size.
const LOOKAHEAD: f64 = 0.5;

/// Something went into the water or came out of it. One of the three ids names it, and the others are null.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct m3WaterEvent {
    pub body_id: m3BodyId,
    pub character_id: m3CharacterId,
    pub soft_body_id: m3SoftBodyId,
    /// The water that it entered or left. Null if that is a volume.
    pub water: m3WaterId,
    /// The same, if it is a volume.
    pub water_volume: m3WaterVolumeId,
    /// Where on the surface, or where it came through a side or a floor.
    pub point: m3Pos3,
    /// Through the water, m/s.
    pub speed: f32,
    /// Zero.
    pub reserved: [u32; 7],
}

impl m3WaterEvent {
    /// The crossing of a report, with no one named yet.
    pub(crate) fn of(report: &m3FluidReport) -> Self {
        let m3FluidReport { water, water_volume, crossing_point: point, crossing_speed: speed, .. } = *report;
        Self { water, water_volume, point, speed, ..Self::default() }
    }
}

/// How a body without fluid forces was last seen. Any value is safe.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Mark {
    body: m3BodyId,
    /// Its count of teleports.
    jumps: u32,
    is_wet: bool,
    /// What it was last in.
    water: (m3WaterId, m3WaterVolumeId),
    #[serde(skip)]
    leeway: Leeway,
}

/// How far a body's origin may stray, turn as it will, and cross nothing. It only spares work.
#[derive(Clone, Copy, Debug, Default)]
struct Leeway {
    from: DVec3,
    distance_squared: f64,
    /// The world's `epoch` and the body's `shape_revision` that it holds for.
    revisions: (u64, u32),
}

impl Mark {
    #[inline(always)]
    fn knows(&self, id: m3BodyId, body: &Body) -> bool {
        self.body == id && self.jumps == body.jumps
    }

    #[inline(always)]
    fn has_leeway(&self, id: m3BodyId, body: &Body, epoch: u64) -> bool {
        let Leeway { from, distance_squared, revisions } = self.leeway;
        self.knows(id, body)
            && revisions == (epoch, body.shape_revision)
            && body.motion.position.distance_squared(from) < distance_squared
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Crossings {
    /// By body slot.
    marks: Vec<Mark>,
    /// Goes up when any water may have moved.
    #[serde(skip)]
    epoch: u64,
    #[serde(skip)]
    pub entered: Vec<m3WaterEvent>,
    #[serde(skip)]
    pub left: Vec<m3WaterEvent>,
}

impl Crossings {
    pub(super) fn waters_changed(&mut self) {
        self.epoch += 1;
    }

    pub fn push(&mut self, crossing: m3Crossing, event: m3WaterEvent) {
        if crossing == m3_enteredWater {
            self.entered.push(event);
        } else if crossing == m3_leftWater {
            self.left.push(event);
        }
    }
}

const OUT: Draft = Draft { depth: f64::MIN, water: None, center: None };

impl World {
    /// Lists the crossings of this step. It sees the bodies where the fluid pass saw them.
    #[inline(never)]
    pub(super) fn note_crossings(&mut self) {
        let mut crossings = std::mem::take(&mut self.crossings);
        let characters = self.character_bodies();
        crossings.entered.clear();
        crossings.left.clear();
        for (id, body) in self.dynamics.bodies.iter() {
            let slot = slot_of(id);
            if let Some(fluid) = self.fluids.get(id) {
                crossings.marks.get_mut(slot).into_iter().for_each(|mark| mark.body = m3BodyId::default());
                if fluid.report.crossing != m3_noCrossing {
                    let event = m3WaterEvent { body_id: id, ..m3WaterEvent::of(&fluid.report) };
                    crossings.push(fluid.report.crossing, event);
                }
            } else if self.is_watched(id, body, &characters) {
                if crossings.marks.len() <= slot {
                    crossings.marks.resize(slot + 1, Mark::default());
                }
                let (mark, epoch) = (&mut crossings.marks[slot], crossings.epoch);
                if (self.env.medium.has_cockpits() || !mark.has_leeway(id, body, epoch))
                    && let Some((crossing, event)) = self.watch(id, body, mark, epoch)
                {
                    crossings.push(crossing, event);
                }
            }
        }
        self.crossings = crossings;
    }

    /// A character tells of its own crossings.
    #[inline(always)]
    fn is_watched(&self, id: m3BodyId, body: &Body, characters: &[u32]) -> bool {
        let moves = body.is_dynamic()
            || (body.kind != m3_staticBody && characters.binary_search(&id.index1).is_err());
        moves && body.enabled && (!body.asleep || self.has_turn(id))
    }

    #[inline(always)]
    fn has_turn(&self, id: m3BodyId) -> bool {
        u64::from(id.index1) % PERIOD == self.step_count % PERIOD
    }

    /// A new or teleported body has crossed nothing.
    #[inline(never)]
    fn watch(
        &self,
        id: m3BodyId,
        body: &Body,
        mark: &mut Mark,
        epoch: u64,
    ) -> Option<(m3Crossing, m3WaterEvent)> {
        let is_known = mark.knows(id, body);
        let was_wet = is_known && mark.is_wet;
        let draft = self.draft(id, body, was_wet);
        (mark.body, mark.jumps) = (id, body.jumps);
        let (distance, revisions) = (self.leeway(id, body), (epoch, body.shape_revision));
        mark.leeway = Leeway { from: body.motion.position, distance_squared: distance * distance, revisions };
        mark.is_wet = draft.depth > if was_wet { -f64::from(CLEARANCE) } else { 0.0 };
        if draft.depth > 0.0 {
            mark.water = WaterRef::ids(draft.water);
        }
        if !is_known || mark.is_wet == was_wet {
            return None;
        }
        Some((if was_wet { m3_leftWater } else { m3_enteredWater }, self.event(body, mark, draft.center)?))
    }

    /// Dry regions and boats may move at any step, so there is none in a world that has them.
    fn leeway(&self, id: m3BodyId, body: &Body) -> f64 {
        if !self.has_turn(id)
            || !self.env.medium.dry_regions.pool().is_empty()
            || self.env.medium.has_cockpits()
        {
            return 0.0;
        }
        let radius = body.reach + body.mass.center.length();
        let wanted = radius + body.motion.velocity.length() * LOOKAHEAD;
        match self.setting(id, body.motion.position, radius + wanted) {
            Setting::Dry => wanted,
            Setting::Open(calm) if !calm.has_waves_within(radius as f32) => {
                wanted.min(f64::from(calm.surface.depth.abs() - CLEARANCE) - radius).max(0.0)
            }
            Setting::Open(_) | Setting::Mixed => 0.0,
        }
    }

    #[inline(always)]
    fn setting(&self, id: m3BodyId, center: DVec3, radius: f64) -> Setting {
        self.env.medium.setting(&Reach {
            center,
            half: Vec3::splat(radius as f32),
            travel: 2.0 * CLEARANCE,
            only_water: None,
            own_dry_region: self.env.medium.dry_region_of(id),
        })
    }

    /// Its depth is exact only near zero.
    #[inline(always)]
    fn draft(&self, id: m3BodyId, body: &Body, was_wet: bool) -> Draft {
        let center = body.center();
        match self.setting(id, center, body.reach) {
            Setting::Dry => OUT,
            _ if self.env.medium.has_cockpits()
                && boats::aboard(&self.env.medium, &self.dynamics, body).is_some() =>
            {
                self.draft_in_full(id, body, was_wet)
            }
            Setting::Open(calm) if !calm.has_waves_within(body.reach as f32) => {
                self.draft_in_calm(body, center, &calm)
            }
            Setting::Open(_) | Setting::Mixed => self.draft_in_full(id, body, was_wet),
        }
    }

    #[inline(always)]
    fn draft_in_calm(&self, body: &Body, center: DVec3, calm: &Calm) -> Draft {
        let (mut depth, down) = (f64::from(calm.surface.depth), -calm.surface.normal.as_dvec3());
        let holds_center = body.is_dynamic() && body.shapes.len() == 1;
        if depth <= if holds_center { 0.0 } else { body.reach } {
            let lowest = self.dynamics.extremes(body, down).map(|[_, lowest]| down.dot(lowest - center));
            depth += lowest.fold(f64::MIN, f64::max);
        }
        Draft { depth, water: Some(calm.water), center: None }
    }

    /// One wet point is enough to stay in. Only a body that may be crossing needs its hull.
    #[inline(never)]
    fn draft_in_full(&self, id: m3BodyId, body: &Body, was_wet: bool) -> Draft {
        let points = self.dynamics.extremes(body, self.env.medium.down.as_dvec3()).flatten();
        let wet =
            points.take_while(|_| was_wet).map(|point| self.sample(point)).find(|found| found.submerged);
        if let Some(found) = wet {
            return Draft { depth: found.depth.into(), water: found.source(), center: None };
        }
        self.survey(id, |survey| survey.immersion()).ok().flatten().map_or(OUT, |(_, draft)| draft)
    }

    /// `None` for a body that has no solid shape.
    #[cold]
    fn event(&self, body: &Body, mark: &Mark, wet_center: Option<DVec3>) -> Option<m3WaterEvent> {
        let mut point = wet_center.or_else(|| self.foot(body))?;
        let (found, mut velocity) = (self.sample(point), body.velocity_at(point));
        if let Some(source) = found.source().filter(|&source| WaterRef::ids(Some(source)) == mark.water) {
            velocity -= DVec3::from(found.velocity);
            let up = self.env.medium.local_water(source, point, 0.0).up().as_dvec3();
            // A body that came through a side or a floor crossed where it is.
            if f64::from(found.depth) < body.reach || velocity.dot(up) < -0.5 * velocity.length() {
                point += up * f64::from(found.depth);
            }
        }
        let ((water, water_volume), speed) = (mark.water, velocity.length() as f32);
        let (body_id, point) = (mark.body, point.into());
        Some(m3WaterEvent { body_id, water, water_volume, point, speed, ..m3WaterEvent::default() })
    }

    /// The middle of the body's lowest face, edge or corner: the mean of its extremes a little off straight down.
    fn foot(&self, body: &Body) -> Option<DVec3> {
        let down = self.env.medium.down.as_dvec3();
        let (a, b) = down.any_orthonormal_pair();
        let lowest = |lean: DVec3| {
            let way = down + lean * 0.05;
            let points = self.dynamics.extremes(body, way).map(|[_, farthest]| farthest);
            points.max_by(|one, other| way.dot(*one - *other).total_cmp(&0.0))
        };
        Some([a + b, a - b, b - a, -a - b].into_iter().map(lowest).sum::<Option<DVec3>>()? / 4.0)
    }

    fn sample(&self, point: DVec3) -> m3WaterSample {
        let mut found = m3WaterSample::default();
        self.env.medium.sample_water(self.env.medium.time, &[point.into()], |_, sample| found = sample);
        found
    }
}
