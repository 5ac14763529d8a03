//! Names the shared library.

use std::{env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    // The tests compile C for it.
    println!("cargo::rustc-env=M3_TARGET={}", env::var("TARGET")?);
    name_shared_library(&env::var("CARGO_CFG_TARGET_OS")?);
    Ok(())
}

/// Without a name of its own, a program records the path that it was linked by. The name has no version, as cargo
/// makes no links; CMake builds the versioned library.
fn name_shared_library(os: &str) {
    match os {
        "linux" | "android" | "freebsd" => {
            println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libm3_water.so")
        }
        "macos" | "ios" | "tvos" | "visionos" => {
            println!("cargo::rustc-cdylib-link-arg=-Wl,-install_name,@rpath/libm3_water.dylib")
        }
        _ => {}
    }
}
