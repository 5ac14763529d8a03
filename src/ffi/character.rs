//! Characters, and swimming for them and for a host's own.

use super::{
    access,
    guard::{self, m3World},
    pointers,
};
use crate::{
    base::{
        check::Check,
        error::m3Result,
        ids::{m3BodyId, m3CharacterId},
        limits::M3_STEP_LIMIT,
        types::{Flag, m3Pos3, m3Vec3},
    },
    forces::swim::swim,
    world::CharacterCommand,
};
pub use crate::{
    dynamics::m3CharacterDef,
    forces::swim::{
        m3_swimDiving, m3_swimDry, m3_swimLeaping, m3_swimSurface, m3_swimWading, m3SwimDef, m3SwimReport,
        m3SwimState, m3Swimmer,
    },
};

/// A person of 80 kg, 1.8 m tall.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultCharacterDef() -> m3CharacterDef {
    m3CharacterDef::default()
}

/// Creates a character. Its capsule takes a body and a shape of the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3CreateCharacter(
    world: *mut m3World,
    def: *const m3CharacterDef,
    character_out: *mut m3CharacterId,
) -> m3Result {
    unsafe {
        guard::create("m3CreateCharacter", world, character_out, || {
            Ok(CharacterCommand::Create(*pointers::input("def", def)?))
        })
    }
}

/// Destroys a character and its body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3DestroyCharacter(world: *mut m3World, character: m3CharacterId) -> m3Result {
    unsafe { guard::execute("m3DestroyCharacter", world, || Ok(CharacterCommand::Destroy(character))) }
}

/// Whether the id names a live character.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_IsValid(world: *const m3World, character: m3CharacterId) -> bool {
    unsafe { access::get("m3Character_IsValid", world, |world| Ok(world.characters.contains(character))) }
}

/// Moves it at once, sliding along up to four shapes and walking up steps. Add gravity yourself. A dynamic body
/// in the way, if light enough, gets an impulse of the mass times the distance that it blocks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_Move(
    world: *mut m3World,
    character: m3CharacterId,
    translation: m3Vec3,
) {
    unsafe {
        guard::execute("m3Character_Move", world, || Ok(CharacterCommand::Move(character, translation)))
    };
}

/// Where the capsule's centre is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_GetPosition(world: *const m3World, character: m3CharacterId) -> m3Pos3 {
    unsafe {
        access::get("m3Character_GetPosition", world, |world| {
            Ok(world.characters.get(character)?.character.position(&world.dynamics).into())
        })
    }
}

/// Whether it stands on something.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_IsGrounded(world: *const m3World, character: m3CharacterId) -> bool {
    unsafe {
        access::get("m3Character_IsGrounded", world, |world| {
            Ok(world.characters.get(character)?.character.live_ground(&world.dynamics).is_some())
        })
    }
}

/// The normal of what it stands on; zero in the air.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_GetGroundNormal(
    world: *const m3World,
    character: m3CharacterId,
) -> m3Vec3 {
    unsafe {
        access::get("m3Character_GetGroundNormal", world, |world| {
            let ground = world.characters.get(character)?.character.live_ground(&world.dynamics);
            Ok(ground.map(|ground| ground.normal.into()).unwrap_or_default())
        })
    }
}

/// The body that it stands on, which carries it and bears its weight. Null in the air.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_GetGroundBody(
    world: *const m3World,
    character: m3CharacterId,
) -> m3BodyId {
    unsafe {
        access::get("m3Character_GetGroundBody", world, |world| {
            let ground = world.characters.get(character)?.character.live_ground(&world.dynamics);
            Ok(ground.map(|ground| ground.body).unwrap_or_default())
        })
    }
}

/// Its kinematic body, to anchor a cape to or to teleport with `m3Body_SetTransform`. Calls that would destroy,
/// disable, reshape or drive that body are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_GetBody(world: *const m3World, character: m3CharacterId) -> m3BodyId {
    unsafe {
        access::get("m3Character_GetBody", world, |world| Ok(world.characters.get(character)?.character.body))
    }
}

/// The `userData` of its body, which `m3Body_SetUserData` changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_GetUserData(world: *const m3World, character: m3CharacterId) -> u64 {
    unsafe {
        access::get("m3Character_GetUserData", world, |world| {
            Ok(world.dynamics.bodies.get(world.characters.get(character)?.character.body)?.user_data)
        })
    }
}

/// Resizes the capsule with its feet in place, each size from `M3_MIN_STANCE` to `M3_STANCE_LIMIT`. It is
/// `m3_errorState` if there is no room.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_SetStance(
    world: *mut m3World,
    character: m3CharacterId,
    half_height: f32,
    radius: f32,
) -> m3Result {
    unsafe {
        guard::execute("m3Character_SetStance", world, || {
            Ok(CharacterCommand::Stance { id: character, half_height, radius })
        })
    }
}

/// Its half height and radius, m. Either pointer may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_GetStance(
    world: *const m3World,
    character: m3CharacterId,
    half_height_out: *mut f32,
    radius_out: *mut f32,
) {
    unsafe {
        let (half_height, radius) = access::get("m3Character_GetStance", world, |world| {
            let def = world.characters.get(character)?.character.def;
            Ok((def.half_height, def.radius))
        });
        pointers::offer(half_height_out, half_height);
        pointers::offer(radius_out, radius);
    }
}

/// Swims at 2 m/s with three quarters of its height under water.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultSwimDef() -> m3SwimDef {
    m3SwimDef::default()
}

/// Lets it swim: from then on, the step moves it while its state is `m3_swimSurface` or later, and you move it
/// while it is dry or wading. Without this, water does nothing to it, and its state is still reported.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_SetSwimming(
    world: *mut m3World,
    character: m3CharacterId,
    def: *const m3SwimDef,
) -> m3Result {
    unsafe {
        guard::execute("m3Character_SetSwimming", world, || {
            Ok(CharacterCommand::Swimming(character, Some(*pointers::input("def", def)?)))
        })
    }
}

/// Stops the water from acting on it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_ClearSwimming(
    world: *mut m3World,
    character: m3CharacterId,
) -> m3Result {
    unsafe {
        guard::execute("m3Character_ClearSwimming", world, || Ok(CharacterCommand::Swimming(character, None)))
    }
}

/// Where it swims from now on; a length of 1 or more is full speed, and pointing down dives. `jump` leaps out
/// if it is at the surface in the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_Steer(
    world: *mut m3World,
    character: m3CharacterId,
    steering: m3Vec3,
    jump: Flag,
) -> m3Result {
    unsafe {
        guard::execute("m3Character_Steer", world, || {
            Ok(CharacterCommand::Steer { id: character, steering, jump: jump.get() })
        })
    }
}

/// Its state, immersion and crossing, as the last step found them before moving it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3Character_GetSwimReport(
    world: *const m3World,
    character: m3CharacterId,
) -> m3SwimReport {
    unsafe {
        access::get("m3Character_GetSwimReport", world, |world| Ok(world.characters.get(character)?.report))
    }
}

/// A person 1.8 m tall, at rest at the origin.
#[unsafe(no_mangle)]
pub extern "C" fn m3DefaultSwimmer() -> m3Swimmer {
    let m3CharacterDef { radius, half_height, .. } = m3CharacterDef::default();
    m3Swimmer { radius, half_height, ..m3Swimmer::default() }
}

/// The swimming rule for a host's own controller, at the world's time, for a step of 0 to `M3_STEP_LIMIT`. Up is
/// against gravity. It changes nothing and allocates nothing. A refusal zeroes the report.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn m3World_ComputeSwimming(
    world: *const m3World,
    swimmer: *const m3Swimmer,
    def: *const m3SwimDef,
    dt: f32,
    report_out: *mut m3SwimReport,
) -> m3Result {
    unsafe {
        let report = guard::read("m3World_ComputeSwimming", world, |world| {
            let (def, swimmer) = (pointers::input("def", def)?, pointers::input("swimmer", swimmer)?);
            pointers::output("reportOut", report_out)?;
            Check::new()
                .also(def.validate())
                .also(swimmer.validate())
                .between("dt", dt, 0.0, M3_STEP_LIMIT)
                .finish()?;
            Ok(swim(&world.env.medium, def, swimmer, -world.env.medium.down.as_dvec3(), dt.into()))
        });
        pointers::offer(report_out, report.unwrap_or_default());
        guard::code(report)
    }
}
