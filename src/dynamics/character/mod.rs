//! Characters: upright capsules that slide through the world. Each owns a kinematic body, which others meet.

#[cfg(feature = "built-in-world")]
mod ride;
#[cfg(feature = "built-in-world")]
mod stance;
#[cfg(feature = "built-in-world")]
mod sweep;
#[cfg(feature = "built-in-world")]
mod walk;

use glam::DVec3;
use serde::{Deserialize, Serialize};

use super::{
    BodyCommand, Dynamics, Geometry, ShapeCommand, m3_kinematicBody, m3BodyDef, m3Capsule, m3ShapeDef,
    m3Sphere,
};
use crate::base::{
    check::Check,
    error::{Result, Rule},
    ids::{Id, m3BodyId, m3ShapeId},
    limits::*,
    types::{cookie, m3Pos3},
};

const COOKIE: i32 = cookie::<m3CharacterDef>(7);

/// A capsule that stands along y and is moved by `m3Character_Move`. Start from `m3DefaultCharacterDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct m3CharacterDef {
    /// Of the capsule's centre, m, within `M3_POSITION_LIMIT`; default 0.
    pub position: m3Pos3,
    /// m, above 0 and at most `M3_LOCAL_LIMIT`; default 0.4.
    pub radius: f32,
    /// Of the capsule's segment, m, from 0 to `M3_LOCAL_LIMIT`; default 0.5.
    pub half_height: f32,
    /// The steepest ground that it stands on, rad, above 0 and at most 1.5; default 0.8.
    pub max_slope_angle: f32,
    /// How far it follows ground that falls away, m, 0 or more; default 0.3.
    pub snap_distance: f32,
    /// The gap that it keeps from shapes, m, above 0; default 0.02.
    pub skin: f32,
    /// The highest step that it walks up, m, 0 or more; default 0.35.
    pub step_height: f32,
    /// What it pushes and weighs with, kg, above 0 and at most `M3_MASS_LIMIT`; default 80.
    pub mass: f32,
    /// It pushes bodies of up to this many times its mass. From 0 to `M3_RATIO_LIMIT`; default 2.
    pub push_max_mass_ratio: f32,
    /// Yours, and its body's; default 0.
    pub user_data: u64,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

impl Default for m3CharacterDef {
    fn default() -> Self {
        Self {
            position: m3Pos3::default(),
            radius: 0.4,
            half_height: 0.5,
            max_slope_angle: 0.8,
            snap_distance: 0.3,
            skin: 0.02,
            step_height: 0.35,
            mass: 80.0,
            push_max_mass_ratio: 2.0,
            user_data: 0,
            internal_value: COOKIE,
        }
    }
}

impl m3CharacterDef {
    pub fn validate(&self) -> Result {
        let (slope, slope_rule) = (self.max_slope_angle, Rule::Positive(1.5));
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultCharacterDef")
            .position("position", self.position)
            .positive("radius", self.radius, M3_LOCAL_LIMIT)
            .between("halfHeight", self.half_height, 0.0, M3_LOCAL_LIMIT)
            .field("maxSlopeAngle", slope.into(), slope_rule, slope > 0.0 && slope <= 1.5, true)
            .between("snapDistance", self.snap_distance, 0.0, M3_LOCAL_LIMIT)
            .positive("skin", self.skin, M3_LOCAL_LIMIT)
            .between("stepHeight", self.step_height, 0.0, M3_LOCAL_LIMIT)
            .positive("mass", self.mass, M3_MASS_LIMIT)
            .between("pushMaxMassRatio", self.push_max_mass_ratio, 0.0, M3_RATIO_LIMIT)
            .finish()
    }

    fn geometry(&self) -> Geometry {
        let ball = m3Sphere { radius: self.radius, ..m3Sphere::default() };
        if self.half_height > 0.0 { Geometry::Capsule(self.capsule()) } else { Geometry::Sphere(ball) }
    }

    fn capsule(&self) -> m3Capsule {
        let tip = DVec3::Y * f64::from(self.half_height);
        m3Capsule { point1: (-tip).into(), point2: tip.into(), radius: self.radius }
    }
}

/// What a character stands on.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Ground {
    /// It may have died since.
    pub body: m3BodyId,
    pub normal: DVec3,
    /// Where it is touched, from the character's centre.
    pub offset: DVec3,
    /// How hard the character presses on it, N.
    pub load: f64,
}

/// Its place is its body's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Character {
    /// With its present stance.
    pub def: m3CharacterDef,
    pub body: m3BodyId,
    pub shape: m3ShapeId,
    pub ground: Option<Ground>,
}

impl Character {
    pub fn new(dynamics: &mut Dynamics, def: m3CharacterDef) -> Result<Self> {
        def.validate()?;
        dynamics.shapes.next_id()?;
        let (position, user_data) = (def.position, def.user_data);
        let body = m3BodyDef { r#type: m3_kinematicBody, position, user_data, ..m3BodyDef::default() };
        let body = m3BodyId::from_raw(dynamics.apply_body(&BodyCommand::Create(body))?);
        let shape = ShapeCommand::Create(body, m3ShapeDef::default(), def.geometry());
        Ok(Self { def, body, shape: m3ShapeId::from_raw(dynamics.apply_shape(&shape)?), ground: None })
    }

    /// Checks a record that was read back.
    pub fn validate(&self, dynamics: &Dynamics) -> Result {
        let body = dynamics.bodies.get(self.body)?;
        let is_capsule = body.kind == m3_kinematicBody && body.enabled && body.shapes == [self.shape];
        let Ground { normal, offset, load, .. } = self.ground.unwrap_or_default();
        Check::new()
            .also(self.def.validate())
            .require(is_capsule, "a character has lost its capsule")
            .vector("a character's ground normal", normal, 2.0)
            .vector("a character's ground point", offset, M3_POSITION_LIMIT)
            .between("a character's load", load, 0.0, f32::MAX.into())
            .finish()
    }

    pub fn position(&self, dynamics: &Dynamics) -> DVec3 {
        dynamics.bodies[self.body].motion.position
    }

    /// The ground, unless its body has been destroyed.
    pub fn live_ground(&self, dynamics: &Dynamics) -> Option<Ground> {
        self.ground.filter(|ground| dynamics.bodies.contains(ground.body))
    }

    /// Of its centre over level ground.
    fn standing_height(&self) -> f64 {
        f64::from(self.def.half_height) + f64::from(self.def.radius) + f64::from(self.def.skin)
    }
}
