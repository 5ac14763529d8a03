//! The commands on bodies, shapes and joints, as a journal holds them.

use serde::{Deserialize, Serialize};

use super::{Geometry, JointSettings, m3BodyDef, m3BodyType, m3Capsule, m3ShapeDef, m3Sphere};
use crate::base::{
    ids::{m3BodyId, m3JointId, m3ShapeId},
    types::{m3MotionLocks, m3Pos3, m3Quat, m3Transform, m3Vec3},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum BodyCommand {
    Create(m3BodyDef),
    Destroy(m3BodyId),
    Change(m3BodyId, BodyChange),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum BodyChange {
    Type(m3BodyType),
    Transform(m3Transform),
    Target(m3Transform),
    Name(Box<[u8]>),
    UserData(u64),
    LinearVelocity(m3Vec3),
    AngularVelocity(m3Vec3),
    /// At a world point, or at the centre of mass.
    Force(m3Vec3, Option<m3Pos3>),
    Torque(m3Vec3),
    Impulse(m3Vec3, Option<m3Pos3>),
    AngularImpulse(m3Vec3),
    Enabled(bool),
    Awake(bool),
    GravityScale(f32),
    LinearDamping(f32),
    AngularDamping(f32),
    SleepThreshold(f32),
    Locks(m3MotionLocks),
    Bullet(bool),
    FastRotation(bool),
    MaySleep(bool),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ShapeCommand {
    Create(m3BodyId, m3ShapeDef, Geometry),
    Destroy(m3ShapeId),
    Change(m3ShapeId, ShapeChange),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum ShapeChange {
    Sphere(m3Sphere),
    Capsule(m3Capsule),
    Density(f32),
    Filter { category: u64, mask: u64, group: i32 },
    Friction(f32),
    Restitution(f32),
    RollingResistance(f32),
    SurfaceVelocity(m3Vec3),
    UserData(u64),
    HitEvents(bool),
    PreSolveEvents(bool),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum JointCommand {
    Create(JointSettings),
    Destroy(m3JointId),
    Change(m3JointId, JointChange),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum JointChange {
    EnableLimit(bool),
    Limits(f32, f32),
    EnableMotor(bool),
    MotorSpeed(f32),
    MaxMotorEffort(f32),
    EnableSpring(bool),
    SpringHertz(f32),
    SpringDampingRatio(f32),
    BreakLimits(f32, f32),
    LengthRange(f32, f32),
    Length(f32),
    TargetAngle(f32),
    TargetTranslation(f32),
    TargetRotation(m3Quat),
    EnableCone(bool),
    ConeAngle(f32),
    Collides(bool),
}
