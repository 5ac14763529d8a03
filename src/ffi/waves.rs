//! Building a sea.

use super::{guard, pointers, water::WAVES};
pub use crate::medium::m3SeaDef;
use crate::{base::error::m3Result, medium::m3Wave};

/// A fresh breeze of 10 m/s along x, over 100 km of water.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultSeaDef() -> m3SeaDef {
    m3SeaDef::default()
}

/// The wind, the significant height and the peak period of the open sea at a Beaufort number, from 0 to 12, which need
/// not be whole. The rest is as the default, so set `gravity` to the world's. A refusal gives a def that no call
/// accepts.
#[unsafe(no_mangle)]
pub extern "C" fn m3MakeBeaufortSea(force: f32) -> m3SeaDef {
    guard::call("m3MakeBeaufortSea", || m3SeaDef::beaufort(force))
        .unwrap_or(m3SeaDef { internal_value: 0, ..m3SeaDef::default() })
}

/// Fills `waves` with a sea of the JONSWAP spectrum, longest first. They never fold over. 8 to 32 make a good
/// sea.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3MakeSeaWaves(
    def: *const m3SeaDef,
    waves: *mut m3Wave,
    wave_count: i32,
) -> m3Result {
    guard::code(guard::call("m3MakeSeaWaves", || {
        let (def, waves) = unsafe { (pointers::input("def", def)?, WAVES.output(waves, wave_count)?) };
        def.waves(waves.len())?.into_iter().zip(waves).for_each(|(wave, out)| _ = out.write(wave));
        Ok(())
    }))
}
