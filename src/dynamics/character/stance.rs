//! Resizing a character's capsule, and putting it in its place.

use glam::{DQuat, DVec3};

use super::{
    Character, m3CharacterDef,
    sweep::{self, SLOP, Sweep},
};
use crate::{
    base::{
        check::Check,
        error::{Error, Result, Rule, m3_errorState},
        limits::{M3_MIN_STANCE, M3_POSITION_LIMIT, M3_STANCE_LIMIT},
    },
    dynamics::{Dynamics, ShapeChange, ShapeCommand},
};

impl Character {
    pub fn set_stance(&mut self, dynamics: &mut Dynamics, half_height: f32, radius: f32) -> Result {
        let mut check = Check::new();
        for (name, value) in [("halfHeight", half_height), ("radius", radius)] {
            let rule = Rule::Between(M3_MIN_STANCE.into(), M3_STANCE_LIMIT.into());
            check.field(
                name,
                value.into(),
                rule,
                value > 0.0,
                (M3_MIN_STANCE..=M3_STANCE_LIMIT).contains(&value),
            );
        }
        check.finish()?;
        let mut changed = Self { def: m3CharacterDef { half_height, radius, ..self.def }, ..self.clone() };
        let lift = DVec3::Y * (changed.standing_height() - self.standing_height());
        let center = self.position(dynamics) + lift;
        let grows = lift.y > 0.0 || radius > self.def.radius;
        let sweep = Sweep::new(dynamics, &changed, center, DVec3::ZERO);
        let blocks = |touch: sweep::Touch| {
            touch.gap < -f64::from(self.def.skin) - SLOP && !sweep.is_floor(touch.normal)
        };
        if grows && sweep.touches(center, 0.0).any(blocks) {
            return Err(Error::new(m3_errorState, "there is no room for that stance").excused());
        }
        dynamics
            .apply_shape(&ShapeCommand::Change(self.shape, ShapeChange::Capsule(changed.def.capsule())))?;
        changed.ground.iter_mut().for_each(|ground| ground.offset -= lift);
        *self = changed;
        self.place(dynamics, center);
        Ok(())
    }

    pub(super) fn place(&self, dynamics: &mut Dynamics, center: DVec3) {
        let body = &mut dynamics.bodies[self.body];
        let center = center.clamp(DVec3::splat(-M3_POSITION_LIMIT), DVec3::splat(M3_POSITION_LIMIT));
        let shift = center - body.motion.position;
        (body.motion.position, body.motion.rotation) = (center, DQuat::IDENTITY);
        let bounds = dynamics.shapes[self.shape].solid.bounds(&body.pose());
        dynamics.broad_phase.sweep(self.shape, bounds, bounds, shift);
        dynamics.broad_phase.sync_tree();
    }
}
