//! A character's move: slides, steps, the snap to the ground, and pushes.

use glam::DVec3;

use super::{
    Character, Ground,
    ride::CREEP,
    sweep::{Block, SLOP, Slide, Sweep, Touch},
};
use crate::dynamics::{Body, BodyChange, BodyCommand, Dynamics};

impl Character {
    /// Moves at once. Returns the normals of what it ran into.
    pub fn walk(&mut self, dynamics: &mut Dynamics, translation: DVec3, keeps_to_ground: bool) -> Vec<DVec3> {
        let (start, before) = (self.position(dynamics), self.live_ground(dynamics));
        let blocks = self.travel(dynamics, translation, keeps_to_ground);
        blocks.iter().for_each(|block| self.push(dynamics, block));
        let grounds = [before, self.ground].map(|ground| ground.map(|ground| ground.body));
        if start.distance(self.position(dynamics)) > 10.0 * SLOP || grounds[0] != grounds[1] {
            dynamics.wake_near(self.shape);
            grounds.into_iter().flatten().for_each(|body| dynamics.wake(body));
        }
        blocks.iter().map(|block| block.touch.normal).collect()
    }

    /// As in m3, only the capsule pushes and not its skin, so walking up to a body leaves it at rest.
    fn push(&self, dynamics: &mut Dynamics, &Block { touch, distance, is_graze }: &Block) {
        let body = &dynamics.bodies[touch.body];
        let recedes = body.velocity_at(touch.point).dot(touch.normal) < -CREEP;
        let is_ground = self.ground.is_some_and(|ground| ground.body == touch.body);
        if self.can_push(body) && !is_ground && (recedes || !is_graze) {
            let impulse = touch.normal * (-distance * f64::from(self.def.mass));
            let push = BodyChange::Impulse(impulse.into(), Some(touch.point.into()));
            // An impulse past its limit is not given.
            dynamics.apply_body(&BodyCommand::Change(touch.body, push)).ok();
        }
    }

    pub(super) fn can_push(&self, body: &Body) -> bool {
        body.is_dynamic()
            && body.mass.mass <= f64::from(self.def.mass) * f64::from(self.def.push_max_mass_ratio)
    }

    /// The move, without its effects on others.
    pub(super) fn travel(
        &mut self,
        dynamics: &mut Dynamics,
        translation: DVec3,
        keeps_to_ground: bool,
    ) -> Vec<Block> {
        let (def, start, before) = (&self.def, self.position(dynamics), self.live_ground(dynamics));
        let leeway = DVec3::Y * f64::from(def.step_height + def.snap_distance) + f64::from(def.radius);
        let sweep = Sweep::new(dynamics, self, start, leeway + translation.length());
        let start = sweep.recover(start);
        let mut slide = sweep.slide(start, translation);
        let mut ground = None;
        if translation.y <= 0.0 {
            let is_walking = keeps_to_ground && before.is_some();
            if is_walking && let Some(stepped) = self.step_up(&sweep, start, translation, &slide) {
                slide = stepped;
            }
            let reach = if is_walking { def.snap_distance.max(def.skin) } else { def.skin / 2.0 };
            if let Some((center, touch, normal)) = land(&sweep, slide.position, reach.into()) {
                slide.position = if keeps_to_ground { center } else { slide.position };
                let load =
                    before.filter(|before| before.body == touch.body).map_or(0.0, |before| before.load);
                ground =
                    Some(Ground { body: touch.body, normal, offset: touch.point - slide.position, load });
            }
        }
        self.ground = ground;
        self.place(dynamics, slide.position);
        slide.blocks
    }

    /// Up, across and down, if that gets farther than the plain slide did.
    fn step_up(&self, sweep: &Sweep<'_>, start: DVec3, translation: DVec3, plain: &Slide) -> Option<Slide> {
        if plain.blocks.iter().all(|block| sweep.is_floor(block.touch.normal)) {
            return None;
        }
        let (across, step) = (translation.with_y(0.0), DVec3::Y * f64::from(self.def.step_height));
        let lift = step * sweep.cast(start, step).map_or(1.0, |(share, _)| share);
        let raised = sweep.slide(start + lift, across);
        let (position, touch, _) = land(sweep, raised.position, lift.y + f64::from(self.def.skin))?;
        let gain = (position - plain.position).dot(across.try_normalize()?);
        // Measured from what it stood on, which is higher than its foot while it is on an edge.
        let stood_at = start.y + self.ground.map_or(0.0, |ground| ground.offset.y + self.standing_height());
        let is_low = sweep.is_within_step(&touch, start.with_y(stood_at));
        (gain > 10.0 * SLOP && is_low).then_some(Slide { position, ..raised })
    }
}

/// Where the capsule comes to stand if it drops by at most `reach`, on what, and the ground's normal.
fn land(sweep: &Sweep<'_>, from: DVec3, reach: f64) -> Option<(DVec3, Touch, DVec3)> {
    let center = from - DVec3::Y * (reach * sweep.cast(from, DVec3::NEG_Y * reach)?.0);
    let footings =
        sweep.touches(center, 100.0 * SLOP).filter_map(|touch| Some((touch, sweep.footing(&touch, center)?)));
    let (touch, normal) = footings.max_by(|a, b| a.0.normal.y.total_cmp(&b.0.normal.y))?;
    Some((center, touch, normal))
}
