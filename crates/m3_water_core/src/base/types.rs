//! The plain values that cross the ABI, and their glam twins.

use bytemuck::{Pod, Zeroable};
use glam::{DQuat, DVec3, Mat3, Quat, Vec3};
use serde::{Deserialize, Serialize};

/// A C `bool`, read as a byte so that no value of it is undefined.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable, Serialize, Deserialize)]
#[serde(from = "bool", into = "bool")]
pub struct Flag(pub u8);

impl Flag {
    #[inline(always)]
    pub fn get(self) -> bool {
        self.0 != 0
    }
}

impl PartialEq for Flag {
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl From<bool> for Flag {
    #[inline(always)]
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}

impl From<Flag> for bool {
    #[inline(always)]
    fn from(flag: Flag) -> Self {
        flag.get()
    }
}

/// A direction, an offset or a velocity.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3Vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// A place in the world, in doubles so that a large world keeps its precision.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3Pos3 {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// A rotation. Its length must be within 1 percent of 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3Quat {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

/// A 3 x 3 matrix, by columns.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3Mat3 {
    pub cx: m3Vec3,
    pub cy: m3Vec3,
    pub cz: m3Vec3,
}

/// A pose in the world.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3Transform {
    /// Where the origin is.
    pub p: m3Pos3,
    /// How it is turned.
    pub q: m3Quat,
}

/// A box along the world's axes.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3WorldAabb {
    /// The corner with the least coordinates.
    pub lower_bound: m3Pos3,
    /// The corner with the greatest coordinates.
    pub upper_bound: m3Pos3,
}

/// The world axes along and about which a body is held still.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3MotionLocks {
    pub linear_x: Flag,
    pub linear_y: Flag,
    pub linear_z: Flag,
    pub angular_x: Flag,
    pub angular_y: Flag,
    pub angular_z: Flag,
}

impl m3MotionLocks {
    /// Linear x, y, z, then angular x, y, z.
    #[inline(always)]
    pub fn axes(self) -> [bool; 6] {
        bytemuck::cast::<Self, [Flag; 6]>(self).map(Flag::get)
    }
}

impl Default for m3Quat {
    fn default() -> Self {
        Quat::IDENTITY.into()
    }
}

macro_rules! twins {
    ($($c:ty, $glam:ty, $($field:ident)+;)+) => {$(
        impl From<$c> for $glam {
            #[inline(always)]
            fn from(value: $c) -> Self {
                Self::from_array([$(value.$field),+])
            }
        }
        impl From<$glam> for $c {
            #[inline(always)]
            fn from(value: $glam) -> Self {
                Self { $($field: value.$field),+ }
            }
        }
    )+};
}
twins!(m3Vec3, Vec3, x y z; m3Pos3, DVec3, x y z; m3Quat, Quat, x y z w;);

impl From<m3Vec3> for DVec3 {
    #[inline(always)]
    fn from(value: m3Vec3) -> Self {
        Vec3::from(value).as_dvec3()
    }
}

impl From<DVec3> for m3Vec3 {
    #[inline(always)]
    fn from(value: DVec3) -> Self {
        value.as_vec3().into()
    }
}

impl m3Quat {
    /// The rotation at exactly unit length. Check it first.
    pub fn unit(self) -> DQuat {
        Quat::from(self).as_dquat().normalize()
    }
}

impl From<m3Mat3> for Mat3 {
    fn from(value: m3Mat3) -> Self {
        Self::from_cols(value.cx.into(), value.cy.into(), value.cz.into())
    }
}

impl From<Mat3> for m3Mat3 {
    fn from(value: Mat3) -> Self {
        Self { cx: value.x_axis.into(), cy: value.y_axis.into(), cz: value.z_axis.into() }
    }
}

/// The `internalValue` of a def that came from its default call.
pub const fn cookie<Def>(tag: i32) -> i32 {
    0x4D33 ^ ((size_of::<Def>() as i32) << 8) ^ tag
}
