//! Waters: seas, pools, lakes and rivers.

use std::{ffi::c_char, ptr};

use super::{
    guard::{self, m3World},
    pointers::{self, Array},
};
pub use crate::medium::{m3RiverPoint, m3WaterLayer, m3Wave};
use crate::{
    base::{
        check::Check,
        error::{Result, m3Result},
        ids::m3WaterId,
        limits::{M3_MAX_OUTLINE_POINTS, M3_MAX_WATER_LAYERS, M3_MAX_WAVES},
        types::{Flag, cookie, m3Pos3, m3Quat, m3Vec3},
    },
    medium::WaterSpec,
    world::MediumCommand,
};

const COOKIE: i32 = cookie::<m3WaterDef>(80);
pub(super) const WAVES: Array = Array("waves", "waveCount", M3_MAX_WAVES);
pub(super) const LAYERS: Array = Array("layers", "layerCount", M3_MAX_WATER_LAYERS);

/// A body of water, which every model but the bounds one feels. Start from `m3DefaultWaterDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3WaterDef {
    /// What `m3World_FindWater` and a body's `waterBody` know it by: UTF-8, at most `M3_MAX_WATER_NAME_BYTES`
    /// long, and no other live water's. Default null, for none.
    pub name: *const c_char,
    /// The middle of the still surface, m; default 0.
    pub position: m3Pos3,
    /// Local y is up. Default all zero: local y is turned against the world's gravity, by the shortest way, and
    /// follows it. A lake or a river keeps the up that it was created with.
    pub rotation: m3Quat,
    /// Local width, depth and length, m, each at most `M3_REGION_LIMIT`. 0, the default, is endless on that axis. Its
    /// waves feel the floor.
    pub size: m3Vec3,
    /// kg/m3, above 0 and at most `M3_DENSITY_LIMIT`; default 1000. Layers replace it.
    pub density: f32,
    /// The current, which carries the waves too, m/s, each component within `M3_SPEED_LIMIT`; default 0.
    pub flow: m3Vec3,
    /// Where waters overlap, a point is in the one of the highest priority; among equals, in a river, then a
    /// volume, then the lowest slot. At about one level, the first keeps the other's crests out. Volumes have
    /// priority 0. Default 0.
    pub priority: i32,
    /// On its surface; default null.
    pub waves: *const m3Wave,
    /// From the top down; default null.
    pub layers: *const m3WaterLayer,
    /// Makes it a lake: the corners of its shore in order, either way round, from `position` along the world's
    /// axes. Their heights do not count, and `size.x` and `size.z` must be 0. Default null.
    pub outline: *const m3Vec3,
    /// Makes it a river, along a smooth curve through these points. `size` must be 0. Default null.
    pub river: *const m3RiverPoint,
    /// At most `M3_MAX_WAVES`.
    pub wave_count: i32,
    /// At most `M3_MAX_WATER_LAYERS`.
    pub layer_count: i32,
    /// 0, or from 3 to `M3_MAX_OUTLINE_POINTS`.
    pub outline_count: i32,
    /// 0, or from 2 to `M3_MAX_OUTLINE_POINTS`.
    pub river_count: i32,
    /// How fully a river's surface leans into its bends, which is what carries floaters round them. From 0,
    /// level from bank to bank, to 1, as real water does; default 1.
    pub banking: f32,
    /// How fast a river flows from its banks toward its middle, as a share of its speed. From 0, the default, to 1.
    pub centering: f32,
    /// Whether bodies with fluid forces make waves in it, which rock the others; default false.
    pub wakes: Flag,
    /// Must be zero.
    pub reserved_bytes: [u8; 3],
    /// Must be zero.
    pub reserved: [u32; 14],
    /// Set by the default call. Leave it.
    pub internal_value: i32,
}

impl m3WaterDef {
    /// Copies the def. The command that takes the copy validates it.
    unsafe fn to_spec(self) -> Result<WaterSpec> {
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultWaterDef")
            .reserved(&self.reserved)
            .require(self.reserved_bytes == [0; 3], "reservedBytes must be zero")
            .finish()?;
        let Self { position, rotation, size, density, flow, priority, banking, centering, .. } = self;
        let outline = Array("outline", "outlineCount", M3_MAX_OUTLINE_POINTS);
        let river = Array("river", "riverCount", M3_MAX_OUTLINE_POINTS);
        unsafe {
            Ok(WaterSpec {
                name: pointers::text("name", self.name)?.map(str::to_owned),
                waves: WAVES.input(self.waves, self.wave_count)?.to_vec(),
                layers: LAYERS.input(self.layers, self.layer_count)?.to_vec(),
                outline: outline.input(self.outline, self.outline_count)?.to_vec(),
                river: river.input(self.river, self.river_count)?.to_vec(),
                position,
                rotation,
                size,
                density,
                flow,
                priority,
                banking,
                centering,
            })
        }
    }
}

/// Still, fresh and endless water, with its surface through the origin.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultWaterDef() -> m3WaterDef {
    let WaterSpec { position, rotation, size, density, flow, priority, banking, centering, .. } =
        WaterSpec::default();
    m3WaterDef {
        name: ptr::null(),
        position,
        rotation,
        size,
        density,
        flow,
        priority,
        waves: ptr::null(),
        layers: ptr::null(),
        outline: ptr::null(),
        river: ptr::null(),
        wave_count: 0,
        layer_count: 0,
        outline_count: 0,
        river_count: 0,
        banking,
        centering,
        wakes: false.into(),
        reserved_bytes: [0; _],
        reserved: [0; _],
        internal_value: COOKIE,
    }
}

/// Creates a water, and wakes the bodies that it touches. So does each setter that changes one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateWater(
    world: *mut m3World,
    def: *const m3WaterDef,
    water_out: *mut m3WaterId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateWater", world, water_out, || {
            let def = pointers::input("def", def)?;
            let create = if def.wakes.get() {
                MediumCommand::CreateWaterWithWakes
            } else {
                MediumCommand::CreateWater
            };
            Ok(create(def.to_spec()?))
        })
    }
}

/// Destroys a water, and wakes the bodies that it touched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyWater(world: *mut m3World, water: m3WaterId) -> m3Result {
    unsafe { guard::execute("m3DestroyWater", world, || Ok(MediumCommand::DestroyWater(water))) }
}

/// Whether the id names a live water.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Water_IsValid(world: *const m3World, water: m3WaterId) -> bool {
    unsafe {
        guard::read("m3Water_IsValid", world, |world| Ok(world.env.medium.waters.pool().contains(water)))
    }
    .unwrap_or_default()
}

/// The live water of this name, or the null id.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_FindWater(world: *const m3World, name: *const c_char) -> m3WaterId {
    unsafe {
        guard::read("m3World_FindWater", world, |world| {
            Ok(pointers::text("name", name)?
                .map(|name| world.env.medium.find_water(name))
                .unwrap_or_default())
        })
    }
    .unwrap_or_default()
}
