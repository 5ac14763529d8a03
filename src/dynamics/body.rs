//! A rigid body: its def and its record.

use glam::DVec3;
#[cfg(feature = "built-in-world")]
use rapier3d_f64::{dynamics::RigidBodyHandle, math::Pose};
use serde::{Deserialize, Serialize};

use super::contacts::Contact;
use crate::base::{
    check::Check,
    error::Result,
    flight::{Mass, Motion, angular_locks, linear_locks, unlocked},
    ids::{m3JointId, m3ShapeId},
    limits::{M3_KINEMATIC_SPEED_LIMIT, M3_RATIO_LIMIT, M3_SPEED_LIMIT},
    types::{Flag, cookie, m3MotionLocks, m3Pos3, m3Quat, m3Transform, m3Vec3},
};

/// What moves a body.
pub type m3BodyType = i32;
/// Nothing moves it but `m3Body_SetTransform`.
pub const m3_staticBody: m3BodyType = 0;
/// It keeps the velocity that it is given, and feels no force.
pub const m3_kinematicBody: m3BodyType = 1;
/// Forces, fluids, contacts and joints move it.
pub const m3_dynamicBody: m3BodyType = 2;

const COOKIE: i32 = cookie::<m3BodyDef>(1);
const DEFAULT_SLEEP_THRESHOLD: f32 = 0.05;

/// A rigid body. Start from `m3DefaultBodyDef`. Its mass comes from its shapes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct m3BodyDef {
    /// Default `m3_staticBody`.
    pub r#type: m3BodyType,
    /// Of its origin, m, within `M3_POSITION_LIMIT`; default 0.
    pub position: m3Pos3,
    /// Default the identity.
    pub rotation: m3Quat,
    /// Of its centre of mass, m/s, each component within `M3_SPEED_LIMIT`, or `M3_KINEMATIC_SPEED_LIMIT` for a
    /// kinematic body; default 0, which a static body keeps.
    pub linear_velocity: m3Vec3,
    /// rad/s, each component within `M3_SPEED_LIMIT`; default 0, which a static body keeps.
    pub angular_velocity: m3Vec3,
    /// Scales its weight but not its buoyancy. Within `M3_RATIO_LIMIT`; default 1.
    pub gravity_scale: f32,
    /// How fast, per second, its velocity fades. 0 or more; default 0.
    pub linear_damping: f32,
    /// How fast, per second, its spin fades. 0 or more; default 0.
    pub angular_damping: f32,
    /// Yours; default 0.
    pub user_data: u64,
    /// Keeps it from passing through moving bodies at speed, as well as static ones; default false.
    pub enable_bullet: Flag,
    /// Default none.
    pub motion_locks: m3MotionLocks,
    /// Whether it may fall asleep; default true.
    pub enable_sleep: Flag,
    /// It sleeps after 0.5 s with no point faster than this, m/s. 0 or more; the default, 0, means 0.05.
    pub sleep_threshold: f32,
    /// A disabled body does not move, collide or show in queries; default true.
    pub enable: Flag,
    /// Lifts the world's cap on its spin to `M3_SPEED_LIMIT`; default false.
    pub enable_fast_rotation: Flag,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

impl Default for m3BodyDef {
    fn default() -> Self {
        Self {
            r#type: m3_staticBody,
            position: m3Pos3::default(),
            rotation: m3Quat::default(),
            linear_velocity: m3Vec3::default(),
            angular_velocity: m3Vec3::default(),
            gravity_scale: 1.0,
            linear_damping: 0.0,
            angular_damping: 0.0,
            user_data: 0,
            enable_bullet: false.into(),
            motion_locks: m3MotionLocks::default(),
            enable_sleep: true.into(),
            sleep_threshold: 0.0,
            enable: true.into(),
            enable_fast_rotation: false.into(),
            internal_value: COOKIE,
        }
    }
}

/// Of each component of the linear velocity that a body of this type may be given.
pub(super) fn speed_limit(kind: m3BodyType) -> f32 {
    if kind == m3_kinematicBody { M3_KINEMATIC_SPEED_LIMIT } else { M3_SPEED_LIMIT }
}

/// The values of the def that have a plain setter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BodySettings {
    pub gravity_scale: f32,
    pub linear_damping: f32,
    pub angular_damping: f32,
    pub sleep_threshold: f32,
    pub locks: m3MotionLocks,
    pub bullet: bool,
    pub fast_rotation: bool,
    pub may_sleep: bool,
}

impl BodySettings {
    pub fn validate(&self) -> Result {
        Check::new()
            .within("gravityScale", self.gravity_scale, M3_RATIO_LIMIT)
            .rate("linearDamping", self.linear_damping)
            .rate("angularDamping", self.angular_damping)
            .rate("sleepThreshold", self.sleep_threshold)
            .finish()
    }

    #[inline]
    pub fn sleep_speed(&self) -> f32 {
        if self.sleep_threshold > 0.0 { self.sleep_threshold } else { DEFAULT_SLEEP_THRESHOLD }
    }
}

/// A world force at the centre of mass, and a torque about it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Push {
    pub force: DVec3,
    pub torque: DVec3,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Body {
    pub kind: m3BodyType,
    pub enabled: bool,
    /// Only a dynamic body sleeps.
    pub asleep: bool,
    /// While set, the body and its island stay awake. It is the fluid pass's to set and clear.
    pub vetoes_sleep: bool,
    /// Whether the bounds model leaves it alone.
    pub skips_bounds_model: bool,
    /// How long it has been slow, s.
    pub sleep_timer: f32,
    pub settings: BodySettings,
    pub motion: Motion,
    /// What the host has applied for the next step.
    pub applied: Push,
    /// What the fluid pass hands over. The step holds it over every substep, then clears it.
    #[serde(skip)]
    pub fluid: Push,
    /// Likewise, for a light float that is loaded or held.
    #[serde(skip)]
    pub steadying: Steadying,
    /// Follows from the shapes; all zero unless it is dynamic.
    #[serde(skip)]
    pub mass: Mass,
    /// How far its shapes reach from its centre of mass; zero if it is static.
    #[serde(skip)]
    pub reach: f64,
    /// Shapes have been added since `reach` was found. A step starts by finding it.
    #[serde(skip)]
    pub(super) is_reach_stale: bool,
    #[cfg(feature = "built-in-world")]
    #[serde(skip)]
    pub(super) sums: Option<Box<super::mass::Sums>>,
    /// In the order of their creation.
    pub shapes: Vec<m3ShapeId>,
    pub joints: Vec<m3JointId>,
    /// Only a dynamic body lists them.
    pub(super) contacts: Vec<Contact>,
    /// Where a kinematic body is to be after the next step.
    pub target: Option<Box<m3Transform>>,
    /// Goes up when a shape is added, removed or reshaped.
    pub shape_revision: u32,
    /// Goes up when it is teleported, enabled or given another type.
    pub jumps: u32,
    pub user_data: u64,
    pub name: Box<[u8]>,
    /// Its index among the movers, while it is one.
    #[serde(skip)]
    pub(super) passage: u32,
    #[cfg(feature = "built-in-world")]
    #[serde(skip)]
    pub(super) handle: Option<RigidBodyHandle>,
}

impl Default for BodySettings {
    fn default() -> Self {
        m3BodyDef::default().settings()
    }
}

impl m3BodyDef {
    fn settings(&self) -> BodySettings {
        BodySettings {
            gravity_scale: self.gravity_scale,
            linear_damping: self.linear_damping,
            angular_damping: self.angular_damping,
            sleep_threshold: self.sleep_threshold,
            locks: self.motion_locks,
            bullet: self.enable_bullet.get(),
            fast_rotation: self.enable_fast_rotation.get(),
            may_sleep: self.enable_sleep.get(),
        }
    }

    #[cfg(feature = "built-in-world")]
    pub(super) fn to_body(self) -> Result<Body> {
        let (velocity, spin) = (DVec3::from(self.linear_velocity), DVec3::from(self.angular_velocity));
        let is_still = velocity == DVec3::ZERO && spin == DVec3::ZERO;
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultBodyDef")
            .domain("type", self.r#type, m3_staticBody, m3_dynamicBody)
            .position("position", self.position)
            .rotation("rotation", self.rotation)
            .vector("linearVelocity", velocity, speed_limit(self.r#type))
            .vector("angularVelocity", spin, M3_SPEED_LIMIT)
            .require(is_still || self.r#type != m3_staticBody, "a static body cannot have a velocity")
            .also(self.settings().validate())
            .finish()?;
        Ok(Body {
            kind: self.r#type,
            enabled: self.enable.get(),
            settings: self.settings(),
            motion: Motion { position: self.position.into(), rotation: self.rotation.unit(), velocity, spin },
            mass: super::mass::of_shapeless(self.r#type),
            user_data: self.user_data,
            ..Body::default()
        })
    }
}

impl Body {
    #[inline(always)]
    pub fn is_dynamic(&self) -> bool {
        self.kind == m3_dynamicBody
    }

    /// Dynamic and enabled, asleep or not.
    #[inline(always)]
    pub fn is_simulated(&self) -> bool {
        self.is_dynamic() && self.enabled
    }

    /// Whether a step moves it. An enabled kinematic body always is.
    #[inline(always)]
    pub fn is_awake(&self) -> bool {
        self.kind != m3_staticBody && self.enabled && !self.asleep
    }

    #[inline(always)]
    pub fn is_attached_or_touching(&self) -> bool {
        !self.joints.is_empty() || !self.contacts.is_empty()
    }

    /// The centre of mass in the world.
    #[inline(always)]
    pub fn center(&self) -> DVec3 {
        self.motion.point(self.mass.center)
    }

    /// A force or an impulse at a world point, or at the centre of mass.
    pub(super) fn push_at(&self, force: DVec3, point: Option<m3Pos3>) -> Push {
        let arm = point.map_or(DVec3::ZERO, |point| DVec3::from(point) - self.center());
        Push { force, torque: arm.cross(force) }
    }

    /// The velocity and the spin that an impulse would leave it with.
    pub(super) fn struck(&self, impulse: Push) -> [DVec3; 2] {
        let locks = self.settings.locks;
        let spin = self.mass.spin_from(self.motion.rotation, impulse.torque);
        [
            self.motion.velocity + unlocked(impulse.force / self.mass.mass, linear_locks(locks)),
            self.motion.spin + unlocked(spin, angular_locks(locks)),
        ]
    }

    pub fn velocity_at(&self, point: DVec3) -> DVec3 {
        self.motion.velocity + self.motion.spin.cross(point - self.center())
    }

    #[inline]
    pub fn transform(&self) -> m3Transform {
        m3Transform { p: self.motion.position.into(), q: self.motion.rotation.as_quat().into() }
    }

    #[cfg(feature = "built-in-world")]
    #[inline(always)]
    pub(super) fn pose(&self) -> Pose {
        Pose::from_parts(self.motion.position, self.motion.rotation)
    }
}

/// What a body is given for one step, so that forces far over its weight do not upset it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Steadying {
    /// Added to its mass, but not to its weight.
    pub mass: f64,
    /// Added to its principal moments.
    pub moments: DVec3,
    /// More sweeps of the solver, in each substep, over all that it touches.
    pub sweeps: u32,
}

impl Steadying {
    #[inline(always)]
    pub fn added_to(&self, own: &Mass) -> Mass {
        Mass { mass: own.mass + self.mass, moments: own.moments + self.moments, ..*own }
    }

    /// The share of `mass`, which includes what was added, that has weight.
    #[inline(always)]
    pub fn weighing(&self, mass: f64) -> f64 {
        if self.mass > 0.0 { 1.0 - self.mass / mass } else { 1.0 }
    }
}
