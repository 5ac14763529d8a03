//! A proposed mass, centre of mass and inertia for a floater.

use glam::DVec3;

use super::{
    guard::{self, m3World},
    pointers,
};
pub use crate::hull::loading::m3Loading;
use crate::{
    base::{
        check::Check,
        error::{Result, m3Result},
        ids::m3FloaterId,
        types::{cookie, m3Vec3},
    },
    hull::loading::{Request, propose},
};

const COOKIE: i32 = cookie::<m3LoadingDef>(72);

/// How a hull should float. Start from `m3DefaultLoadingDef`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct m3LoadingDef {
    /// Which way is up in the body's frame, of any length. The default, 0, is against the world's gravity. Give the
    /// same as in `m3FloaterDef`.
    pub up: m3Vec3,
    /// Of the water, kg/m3, above 0 and at most `M3_DENSITY_LIMIT`; default 1000.
    pub density: f32,
    /// Of the waterline over the lowest point of the hull's solids, m. Default 0: the hull displaces 0.3 of what would
    /// put its top, or an open boat's rim, under.
    pub draft: f32,
    /// In place of a draft, kg. Default 0: the draft decides.
    pub mass: f32,
    /// Set by the default call. Leave it.
    pub internal_value: i32,
    /// Must be zero.
    pub reserved: [u32; 9],
}

impl m3LoadingDef {
    fn to_request(self, down: DVec3) -> Result<Request> {
        Check::new()
            .cookie(self.internal_value, COOKIE, "m3DefaultLoadingDef")
            .reserved(&self.reserved)
            .finish()?;
        let up = DVec3::from(self.up);
        Ok(Request {
            up: if up == DVec3::ZERO { -down } else { up },
            density: self.density.into(),
            draft: self.draft.into(),
            mass: self.mass.into(),
        })
    }
}

/// Upright in fresh water, at a draft of the library's choice.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultLoadingDef() -> m3LoadingDef {
    m3LoadingDef {
        up: m3Vec3::default(),
        density: 1000.0,
        draft: 0.0,
        mass: 0.0,
        internal_value: COOKIE,
        reserved: [0; _],
    }
}

/// Proposes a mass, a centre of mass and an inertia that float the hull level, with its hollows dry, and right it from
/// 60 degrees of heel. It changes nothing: give them to your body. A draft or a mass that would put the hull's top or
/// its rim under is `m3_errorInvalid`. `loadingOut` is all zero on a refusal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Floater_ProposeLoading(
    world: *const m3World,
    floater: m3FloaterId,
    def: *const m3LoadingDef,
    loading_out: *mut m3Loading,
) -> m3Result {
    unsafe {
        let loading = pointers::output("loadingOut", loading_out).map(|out| out.write(m3Loading::default()));
        guard::code(guard::read("m3Floater_ProposeLoading", world, |world| {
            let loading = loading?;
            let request = pointers::input("def", def)?.to_request(world.env.medium.down.as_dvec3())?;
            *loading = propose(world.floater_hull(floater)?, &request)?;
            Ok(())
        }))
    }
}
