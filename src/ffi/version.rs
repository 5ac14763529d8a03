//! The version of the library and of its ABI.

use crate::base::error::{Error, Result, m3_errorVersion};

/// Goes up when the ABI breaks.
pub const M3_VERSION_MAJOR: u16 = 1;
/// Goes up when the ABI grows.
pub const M3_VERSION_MINOR: u16 = 1;
/// Goes up with fixes.
pub const M3_VERSION_PATCH: u16 = 0;
/// 0x80000000 + (major << 16) + minor: the `version` of a world def.
pub const M3_ABI_VERSION: u32 = 0x8001_0001;

/// A release of the library.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct m3Version {
    pub major: u16,
    pub minor: u16,
    pub patch: u16,
}

/// The release that is running, which may be later than this header's.
#[unsafe(no_mangle)]
pub extern "C" fn m3GetVersion() -> m3Version {
    m3Version { major: M3_VERSION_MAJOR, minor: M3_VERSION_MINOR, patch: M3_VERSION_PATCH }
}

/// Accepts our own major version, with any minor up to our own.
pub(super) fn accept(version: u32) -> Result {
    if (M3_ABI_VERSION & !0xFFFF..=M3_ABI_VERSION).contains(&version) {
        return Ok(());
    }
    let message =
        format!("version is {version:#x}; set it to M3_ABI_VERSION, which is {M3_ABI_VERSION:#x} here");
    Err(Error::new(m3_errorVersion, message))
}
