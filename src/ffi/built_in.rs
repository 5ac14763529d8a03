//! Which exports belong to the built-in world. A test holds this list to that part of the header.

const PREFIXES: [&str; 25] = [
    "m3Body_",
    "m3Character_",
    "m3Line_",
    "m3SoftBody_",
    "m3Shape_",
    "m3HullShape_",
    "m3World_GetStepCount",
    "m3World_SetMaximum",
    "m3World_Enable",
    "m3World_Is",
    "m3World_SetContactTuning",
    "m3World_GetBodies",
    "m3World_GetJoints",
    "m3World_GetLines",
    "m3World_GetCharacters",
    "m3World_GetSoftBodies",
    "m3World_CastRay",
    "m3World_Overlap",
    "m3World_TestPoint",
    "m3World_RebuildBroadphase",
    "m3World_Draw",
    "m3World_GetProfile",
    "m3World_Compare",
    "m3World_SetRestitutionThreshold",
    "m3World_SetHitEventThreshold",
];
const SUFFIXES: [&str; 3] = ["_Step", "Events", "Closest"];
/// What a create or a destroy ends in.
const OBJECTS: [&str; 5] = ["Body", "Shape", "Joint", "Line", "Character"];

pub fn is_built_in(export: &str) -> bool {
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| export.ends_with(ending));
    PREFIXES.iter().any(|prefix| export.starts_with(prefix))
        || ends_in(&SUFFIXES)
        || export.contains("Joint_")
        || (export.starts_with("m3Create") || export.starts_with("m3Destroy")) && ends_in(&OBJECTS)
}
