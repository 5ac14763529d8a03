//! Generation-checked ids. cbindgen does not expand macros, so the structs are written out.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// An id of any kind: the slot plus one, and how often that slot has been freed. The default is null.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct RawId {
    pub index1: u32,
    pub generation: u32,
}

pub trait Id: Pod + Default {
    /// What a message calls this kind of object.
    const NOUN: &'static str;

    #[inline(always)]
    fn raw(self) -> RawId {
        bytemuck::cast(self)
    }

    #[inline(always)]
    fn from_raw(raw: RawId) -> Self {
        bytemuck::cast(raw)
    }

    /// The same as `==`, in one comparison.
    #[inline(always)]
    fn is(self, other: Self) -> bool {
        bytemuck::cast::<_, u64>(self) == bytemuck::cast::<_, u64>(other)
    }

    #[inline(always)]
    fn is_null(self) -> bool {
        self.raw().index1 == 0
    }
}

/// Names a rigid body.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3BodyId {
    pub index1: u32,
    pub generation: u32,
}

/// Names a shape of a body.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3ShapeId {
    pub index1: u32,
    pub generation: u32,
}

/// Names a joint.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3JointId {
    pub index1: u32,
    pub generation: u32,
}

/// Names a character.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3CharacterId {
    pub index1: u32,
    pub generation: u32,
}

/// Names a soft body.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3SoftBodyId {
    pub index1: u32,
    pub generation: u32,
}

/// Names a water volume.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3WaterVolumeId {
    pub index1: u32,
    pub generation: u32,
}

/// Names a floater: a hull and its settings.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3FloaterId {
    pub index1: u32,
    pub generation: u32,
}

/// Names a water.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3WaterId {
    pub index1: u32,
    pub generation: u32,
}

/// Names a whirlpool, a geyser or a waterfall.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3CurrentId {
    pub index1: u32,
    pub generation: u32,
}

/// Names a wind.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3WindId {
    pub index1: u32,
    pub generation: u32,
}

/// Names a dry region.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3DryRegionId {
    pub index1: u32,
    pub generation: u32,
}

/// Names a mooring or a tow line.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
pub struct m3LineId {
    pub index1: u32,
    pub generation: u32,
}

macro_rules! nouns {
    ($($id:ty: $noun:literal,)+) => {$(
        impl Id for $id {
            const NOUN: &'static str = $noun;
        }
    )+};
}
nouns! {
    m3BodyId: "body",
    m3ShapeId: "shape",
    m3JointId: "joint",
    m3CharacterId: "character",
    m3SoftBodyId: "soft body",
    m3WaterVolumeId: "water volume",
    m3FloaterId: "floater",
    m3WaterId: "water",
    m3CurrentId: "current",
    m3WindId: "wind",
    m3DryRegionId: "dry region",
    m3LineId: "line",
}
