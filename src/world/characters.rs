//! The commands on characters, and their part in a step.

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{Command, World, m3WaterEvent};
use crate::{
    base::{
        check::Check,
        error::Result,
        ids::{Id, RawId, m3BodyId, m3CharacterId},
        limits::{M3_CAST_LIMIT, M3_RATIO_LIMIT, M3_SPEED_LIMIT},
        types::m3Vec3,
    },
    dynamics::{
        BodyChange, BodyCommand, Character, Dynamics, ShapeChange, ShapeCommand, Step, m3_kinematicBody,
        m3CharacterDef,
    },
    forces::swim::{m3_swimSurface, m3SwimDef, m3SwimReport, m3Swimmer, swim},
    medium::Medium,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum CharacterCommand {
    Create(m3CharacterDef),
    Destroy(m3CharacterId),
    Move(m3CharacterId, m3Vec3),
    Stance { id: m3CharacterId, half_height: f32, radius: f32 },
    Swimming(m3CharacterId, Option<m3SwimDef>),
    Steer { id: m3CharacterId, steering: m3Vec3, jump: bool },
}

impl From<CharacterCommand> for Command {
    fn from(command: CharacterCommand) -> Self {
        Self::Character(command)
    }
}

/// A character, and how it is doing in the water.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bather {
    pub character: Character,
    /// `None` if the water is only to be measured.
    pub swimming: Option<m3SwimDef>,
    pub steering: m3Vec3,
    /// For the next step alone.
    pub jump: bool,
    /// What the host has moved it by since the last step.
    pub walked: DVec3,
    pub report: m3SwimReport,
    /// Its body's count of teleports in the last step. A new or teleported character has crossed nothing.
    pub jumps: Option<u32>,
}

impl World {
    #[inline(never)]
    pub(super) fn apply_character(&mut self, command: &CharacterCommand) -> Result<RawId> {
        let (characters, dynamics) = (&mut self.characters, &mut self.dynamics);
        match *command {
            CharacterCommand::Create(def) => {
                def.validate()?;
                characters.next_id()?;
                let (character, (swimming, steering, jump, walked, report, jumps)) =
                    (Character::new(dynamics, def)?, Default::default());
                return Ok(characters
                    .insert(Bather { character, swimming, steering, jump, walked, report, jumps })?
                    .raw());
            }
            CharacterCommand::Destroy(id) => {
                let character = characters.remove(id)?.character;
                character.live_ground(dynamics).inspect(|ground| dynamics.wake(ground.body));
                self.apply(&BodyCommand::Destroy(character.body).into())?;
            }
            CharacterCommand::Move(id, translation) => {
                let bather = characters.get_mut(id)?;
                Check::new().vector("translation", translation, M3_CAST_LIMIT).finish()?;
                let (start, keeps_to_ground) = (bather.character.position(dynamics), !bather.swims());
                bather.character.walk(dynamics, translation.into(), keeps_to_ground);
                bather.walked += bather.character.position(dynamics) - start;
            }
            CharacterCommand::Stance { id, half_height, radius } => {
                characters.get_mut(id)?.character.set_stance(dynamics, half_height, radius)?;
            }
            CharacterCommand::Swimming(id, def) => {
                let bather = characters.get_mut(id)?;
                def.as_ref().map_or(Ok(()), m3SwimDef::validate)?;
                bather.swimming = def;
            }
            CharacterCommand::Steer { id, steering, jump } => {
                let bather = characters.get_mut(id)?;
                Check::new().vector("steering", steering, M3_RATIO_LIMIT).finish()?;
                (bather.steering, bather.jump) = (steering, jump);
            }
        }
        Ok(RawId::default())
    }

    /// Checks the characters that were read back.
    pub fn validate_characters(&self) -> Result {
        let check = &mut Check::new();
        check.require(self.character_bodies().is_sorted_by(|a, b| a < b), "two characters share a body");
        for (_, bather) in self.characters.iter() {
            check
                .also(bather.character.validate(&self.dynamics))
                .also(bather.swimming.unwrap_or_default().validate())
                .vector("steering", bather.steering, M3_RATIO_LIMIT)
                .vector("a character's way", bather.walked, f32::MAX)
                .vector("a character's velocity", bather.report.velocity, f32::MAX)
                .vector("the velocity of a character's water", bather.report.water_velocity, f32::MAX)
                .domain("a character's immersion", bather.report.submerged_fraction, 0.0, 1.0);
        }
        check.finish()
    }

    /// For a body that has been teleported: a character's own, or its ground.
    pub(super) fn unground_characters(&mut self, body: m3BodyId) {
        for (_, Bather { character, .. }) in self.characters.iter_mut() {
            character.ground =
                character.ground.filter(|ground| ground.body != body && character.body != body);
        }
    }

    /// The `index1` of each character's body, in order.
    pub(super) fn character_bodies(&self) -> Vec<u32> {
        let mut bodies: Vec<_> = self.characters.iter().map(|(_, it)| it.character.body.index1).collect();
        bodies.sort_unstable();
        bodies
    }

    fn is_character(&self, body: m3BodyId) -> bool {
        self.dynamics.bodies.find(body).is_some_and(|body| body.kind == m3_kinematicBody)
            && self.characters.iter().any(|(_, bather)| bather.character.body == body)
    }

    /// Refuses what would leave a character without its kinematic capsule, or move that behind its back.
    pub(super) fn spare_characters(&self, command: &Command) -> Result {
        use BodyChange::{AngularVelocity, Enabled, LinearVelocity, Target, Type};
        let body = match *command {
            Command::Body(
                BodyCommand::Destroy(body)
                | BodyCommand::Change(
                    body,
                    Type(_) | Enabled(_) | Target(_) | LinearVelocity(_) | AngularVelocity(_),
                ),
            )
            | Command::Shape(ShapeCommand::Create(body, ..)) => body,
            Command::Shape(
                ShapeCommand::Destroy(shape)
                | ShapeCommand::Change(shape, ShapeChange::Sphere(_) | ShapeChange::Capsule(_)),
            ) => self.dynamics.shapes.find(shape).map(|shape| shape.body).unwrap_or_default(),
            _ => return Ok(()),
        };
        Check::new()
            .require(!self.is_character(body), "it belongs to a character; use the character's calls")
            .finish()
    }

    /// Before the step begins, so that what they disturb is woken.
    pub(super) fn swim_characters(&mut self, step: &Step) {
        for (_, bather) in self.characters.iter_mut() {
            bather.swim(&self.env.medium, &mut self.dynamics, step.dt);
            bather.character.prepare(&mut self.dynamics, step);
        }
    }

    pub(super) fn weigh_characters(&mut self) {
        self.characters.iter().for_each(|(_, bather)| bather.character.weigh(&mut self.dynamics));
    }

    pub(super) fn carry_characters(&mut self, step: &Step) {
        for (character_id, bather) in self.characters.iter_mut() {
            let m3SwimReport {
                crossing,
                crossing_point: point,
                crossing_speed: speed,
                water,
                water_volume,
                ..
            } = bather.report;
            self.crossings.push(
                crossing,
                m3WaterEvent { character_id, water, water_volume, point, speed, ..m3WaterEvent::default() },
            );
            let (swims, under) = (bather.swims(), f64::from(bather.report.submerged_fraction));
            bather.character.ride(&mut self.dynamics, step, if swims { 0.0 } else { 1.0 - under }, !swims);
        }
    }
}

impl Bather {
    /// Whether the step moves it.
    fn swims(&self) -> bool {
        self.swimming.is_some() && self.report.state >= m3_swimSurface
    }

    fn swim(&mut self, medium: &Medium, dynamics: &mut Dynamics, dt: f64) {
        let walking = (std::mem::take(&mut self.walked) / dt).clamp_length_max(M3_SPEED_LIMIT.into()).into();
        let (character, before) = (&self.character, self.report);
        let swimmer = m3Swimmer {
            position: character.position(dynamics).into(),
            velocity: if self.swims() { before.velocity } else { walking },
            radius: character.def.radius,
            half_height: character.def.half_height,
            steering: self.steering,
            last: before,
            grounded: character.live_ground(dynamics).is_some().into(),
            jump: (std::mem::take(&mut self.jump) && self.swimming.is_some()).into(),
            ..m3Swimmer::default()
        };
        self.report = swim(medium, &self.swimming.unwrap_or_default(), &swimmer, DVec3::Y, dt);
        let jumps = Some(dynamics.bodies[character.body].jumps);
        if std::mem::replace(&mut self.jumps, jumps) != jumps {
            let report = &mut self.report;
            (report.crossing, report.crossing_point, report.crossing_speed) = Default::default();
        }
        if self.swims() {
            let velocity = DVec3::from(self.report.velocity);
            let normals = self.character.walk(dynamics, velocity * dt, false);
            let clip = |velocity: DVec3, normal: &DVec3| velocity - normal * velocity.dot(*normal).min(0.0);
            self.report.velocity = normals.iter().fold(velocity, clip).into();
        } else {
            self.report.velocity = walking;
        }
    }
}
