/* m3_water: buoyancy, waves, rivers and wind for any game engine. MIT licence.
 *
 * Generated from the Rust source and src/ffi/manual.h; scripts/update-header rewrites it.
 *
 * An m3World holds the water, the air, the clock and the hulls. There are two ways to float a body in it:
 *
 *   With your own engine      m3CreateWorld, m3CreateWater, m3CreateFloater, m3CreateBodySet, m3BodySet_Add. Then,
 *                             before each physics step, m3World_SetTime and m3World_StepBodySet, and apply what
 *                             comes back.
 *   With the built-in world   m3CreateWorld, m3CreateWater, m3CreateBody, a shape, m3Body_SetFluidForces. Then
 *                             m3World_Step.
 *
 * Contents
 *
//= contents
 *
 * Conventions
 *
 *   Units      SI, with angles in radians. Vectors are in the world's frame unless a comment says otherwise.
 *   Axes       Up is against the world's gravity. Left- and right-handed hosts pass their coordinates unchanged.
 *   Defs       Start a struct from its m3Default call, or from zero if it has none, and then set what you need.
 *              A field that names no default starts at 0, false or null. Leave `internalValue` as it is.
 *   Ranges     A NaN is refused. A limit bounds each component of a vector, and "within" is either side of
 *              0. Unless a comment says otherwise, a world position is within M3_POSITION_LIMIT, a length in a
 *              body's frame M3_LOCAL_LIMIT, a velocity M3_SPEED_LIMIT, a force M3_FORCE_LIMIT, and a ratio or a
 *              coefficient M3_RATIO_LIMIT.
 *   Pointers   A call copies the arrays and names that it needs to keep; only a journal's buffer and the task hooks'
 *              context must outlive it. An empty array may be null. Text is UTF-8.
 *   Refusals   A refused call changes nothing, and m3GetLastErrorMessage says why. It returns a negative m3Result if
 *              it can. Otherwise a getter gives zero or the identity rotation, and m3TakeLastError has the code. A
 *              refused create writes the null id.
 *   Lists      A call that takes an array and a `capacity` and returns a count writes at most that many items, and
 *              returns how many there are; null and 0 only counts. A refusal zeroes the array and returns 0.
 *   Threads    Any number of threads may make calls that take a const world, or one may make any call. A call that
 *              would race waits its turn. Only one from a task hook gets m3_errorBusy, as does one that has waited a
 *              second behind a step that runs the hooks. No thread starts unless you ask.
 *   Bits       With one release, the same calls give the same bits on every platform.
 *   Versions   A program that is built against this header works with every later 1.x library. New fields take the
 *              place of `reserved` and `reservedBytes`, so leave those zero and do not name them. A later library
 *              may report an enum value or a bit that this header lacks. */

#ifndef M3_WATER_H
#define M3_WATER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ======== Basics ======== */

/* ---- Results ----
 * Nothing crosses this interface but a result: the library lets no panic out. */
//> m3Result m3GetResultName m3GetLastErrorMessage m3TakeLastError

/* ---- The library ----
 * Its version, and the instruction set that it picks at run time. */
//> M3_VERSION_* M3_ABI_VERSION m3GetVersion m3GetSimdBackend m3SetSimdBackend m3IsCpuBackendSupported

/* ---- Common limits ----
 * A value past a limit is m3_errorLimit. The limits of one topic stand with it. */
//> M3_POSITION_LIMIT M3_LOCAL_LIMIT M3_GEOMETRY_LIMIT M3_REGION_LIMIT M3_DENSITY_LIMIT M3_SPEED_LIMIT M3_ACCEL_LIMIT
//> M3_RATIO_LIMIT M3_FORCE_LIMIT M3_HERTZ_LIMIT M3_CAST_LIMIT M3_MIN_MASS M3_MASS_LIMIT M3_MIN_INERTIA
//> M3_MIN_STEP M3_STEP_LIMIT M3_MAX_SUBSTEPS

/* ---- Values ----
 * Places in the world are doubles, and all else is floats. */
//> m3Vec3 m3Pos3 m3Quat m3Mat3 m3Transform m3WorldAabb m3MotionLocks

/* ---- Maths ----
 * The inline calls give the same bits everywhere only if your compiler fuses no multiply and add
 * (-ffp-contract=off). The others always do. */
//> M3_PI m3ComputeCosSin m3Atan2 m3Length3 m3Normalize3 m3NormalizeQuat

/** a + b. */
static inline m3Vec3 m3Add3(m3Vec3 a, m3Vec3 b) {
    m3Vec3 sum = {a.x + b.x, a.y + b.y, a.z + b.z};
    return sum;
}

/** a - b. */
static inline m3Vec3 m3Sub3(m3Vec3 a, m3Vec3 b) {
    m3Vec3 difference = {a.x - b.x, a.y - b.y, a.z - b.z};
    return difference;
}

/** A scalar times a vector. */
static inline m3Vec3 m3MulSV3(float s, m3Vec3 v) {
    m3Vec3 scaled = {s * v.x, s * v.y, s * v.z};
    return scaled;
}

/** -v. */
static inline m3Vec3 m3Neg3(m3Vec3 v) {
    return m3MulSV3(-1.0f, v);
}

/** The dot product. */
static inline float m3Dot3(m3Vec3 a, m3Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/** The cross product. */
static inline m3Vec3 m3Cross3(m3Vec3 a, m3Vec3 b) {
    m3Vec3 across = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    return across;
}

/** The square of a vector's length. */
static inline float m3LengthSquared3(m3Vec3 v) {
    return m3Dot3(v, v);
}

/** A matrix times a vector. */
static inline m3Vec3 m3MulMV3(m3Mat3 m, m3Vec3 v) {
    return m3Add3(m3Add3(m3MulSV3(v.x, m.cx), m3MulSV3(v.y, m.cy)), m3MulSV3(v.z, m.cz));
}

/** No rotation. */
static inline m3Quat m3MakeIdentityQuat(void) {
    m3Quat identity = {0.0f, 0.0f, 0.0f, 1.0f};
    return identity;
}

/** The rotation b, and then a. */
static inline m3Quat m3MulQuat(m3Quat a, m3Quat b) {
    m3Quat both = {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                   a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
    return both;
}

/** A vector, turned by a rotation of length 1. */
static inline m3Vec3 m3RotateVec3(m3Quat q, m3Vec3 v) {
    m3Vec3 axis = {q.x, q.y, q.z};
    m3Vec3 across = m3MulSV3(2.0f, m3Cross3(axis, v));
    return m3Add3(m3Add3(v, m3MulSV3(q.w, across)), m3Cross3(axis, across));
}

/** A vector, turned back by it. */
static inline m3Vec3 m3InvRotateVec3(m3Quat q, m3Vec3 v) {
    q.w = -q.w;
    return m3RotateVec3(q, v);
}

/* ---- Ids ----
 * An id names an object of one world: `index1` is its slot plus 1, and `generation` counts the slot's earlier
 * objects. It is a plain value to copy and compare. Once the object is destroyed the id is m3_errorStale, and an
 * IsValid call says so without a refusal. */
//> m3WaterId m3WaterVolumeId m3CurrentId m3DryRegionId m3WindId m3FloaterId m3BodyId m3ShapeId m3JointId
//> m3CharacterId m3SoftBodyId m3LineId

/* Ids that name nothing. A zeroed id is null too. */
static const m3WaterId m3_nullWaterId = {0, 0};
static const m3WaterVolumeId m3_nullWaterVolumeId = {0, 0};
static const m3CurrentId m3_nullCurrentId = {0, 0};
static const m3DryRegionId m3_nullDryRegionId = {0, 0};
static const m3WindId m3_nullWindId = {0, 0};
static const m3FloaterId m3_nullFloaterId = {0, 0};
static const m3BodyId m3_nullBodyId = {0, 0};
static const m3ShapeId m3_nullShapeId = {0, 0};
static const m3JointId m3_nullJointId = {0, 0};
static const m3CharacterId m3_nullCharacterId = {0, 0};
static const m3SoftBodyId m3_nullSoftBodyId = {0, 0};
static const m3LineId m3_nullLineId = {0, 0};

/* ---- The world ----
 * A host with its own bodies needs only `gravity` from the def, and for a body set any task hooks; the rest is for the
 * built-in world. Waves and gusts are pure functions of the world's clock. */
//> M3_TIME_LIMIT M3_MAX_SHAPE_CAPACITY M3_MAX_PAIR_CAPACITY M3_MAX_VOXEL_CAPACITY m3World

/** Does the items from `startIndex` up to `endIndex`. Any thread may call it. */
typedef void m3TaskFunction(int32_t startIndex, int32_t endIndex, void *taskContext);

/** Has `task` called on ranges that cover 0 to `itemCount` once, and returns a handle for the finish hook. */
typedef void *m3EnqueueTaskFunction(m3TaskFunction *task, int32_t itemCount, int32_t minRange, void *taskContext,
                                    void *userContext);

/** Returns when every range of that task is done. */
typedef void m3FinishTaskFunction(void *userTask, void *userContext);
//> m3WorldDef m3DefaultWorldDefValues

/** A world with gravity (0, -10, 0), marked with the version of this header. */
static inline m3WorldDef m3DefaultWorldDef(void) {
    m3WorldDef def = m3DefaultWorldDefValues();
    def.version = M3_ABI_VERSION;
    return def;
}
//> m3CreateWorld m3DestroyWorld m3World_SetGravity m3World_GetGravity m3World_SetTime m3World_GetTime

/* ======== Water and air ======== */

/* ---- Waters ----
 * A water is a sea, a pool, a lake or a river, with any waves, layers and current. Where several overlap, each point
 * is in one of them, so no seam can be felt. */
//> M3_MAX_WATERS M3_MAX_WATER_NAME_BYTES M3_MAX_WAVES M3_MIN_WAVELENGTH M3_MAX_WATER_LAYERS M3_MAX_OUTLINE_POINTS
//> m3WaterDef m3DefaultWaterDef m3CreateWater m3DestroyWater m3Water_IsValid m3World_GetWaters m3World_FindWater
//> m3Water_*

/* ---- Seas ----
 * Waves from a wind, a height and a period, or a Beaufort number, and a smooth change from one sea to another. */
//> m3DefaultSeaDef m3MakeBeaufortSea m3MakeSeaWaves m3Water_BlendWaves

/* ---- Shallows and shelter ----
 * Over a seabed the waves slow, turn toward the shore, grow and break. A mask calms a harbour. */
//> m3DefaultSeabed m3Water_SetSeabed

/* ---- Wakes ----
 * In a water with `wakes`, bodies and splashes make waves that spread, rock other bodies and die away. A host with
 * no body set also calls m3World_MakeWakes. */
//> M3_DEFAULT_WAKE_BUDGET M3_MIN_WAKE_BUDGET M3_MAX_WAKE_BUDGET m3Water_SetWakes m3Water_HasWakes m3Water_AddSplash
//> m3Water_SetWakeBudget m3Water_GetWakeBudget m3Water_GetWakeBytes

/* ---- Drawing the water ----
 * The waves, the seabed and the wakes for the functions in `shaders/`, so that the eye sees what bodies feel. */
//> m3Water_GetShaderWaves m3Water_GetShaderWater m3Water_GetShaderSeabed m3Water_GetWakeMap

/* ---- Your own ocean ----
 * A water can follow grids that the host works out: the frames of a moving surface, and a steady map of the flow. */
//> M3_MAX_GRID_NODES m3DefaultOceanGrid m3Water_SetOceanGrid m3DefaultFlowMap m3Water_SetFlowMap

/* ---- Water volumes ----
 * A volume is a plain box of water, and the only kind that the bounds model and plain soft particles feel. The other
 * models take its box, density and flow, and use their own drag. */
//> M3_MAX_WATER_VOLUMES m3DefaultWaterVolumeDef m3CreateWaterVolume m3DestroyWaterVolume m3WaterVolume_IsValid
//> m3World_GetWaterVolumes m3WaterVolume_*

/* ---- Currents ----
 * Whirlpools, geysers and waterfalls. */
//> m3DefaultCurrentDef m3CreateCurrent m3DestroyCurrent m3Current_IsValid m3World_GetCurrents m3Current_*

/* ---- Dry regions ----
 * For a cabin, a tunnel or a dock under the waterline. */
//> m3DefaultDryRegionDef m3CreateDryRegion m3DestroyDryRegion m3DryRegion_IsValid m3World_GetDryRegions m3DryRegion_*

/* ---- Air and wind ----
 * Air fills whatever water does not. It drags every body that has fluid forces, and buoys those that ask. */
//> m3World_SetAirDensity m3World_GetAirDensity m3DefaultWindDef m3CreateWind m3DestroyWind m3Wind_IsValid
//> m3World_GetWinds m3Wind_* m3World_SetWind

/* ---- Samples and rays ----
 * Questions about the water and the air. They allocate nothing. */
//> m3World_Sample* m3World_CastWaterRay

/* ======== Hulls and their forces ======== */

/* ---- Models and probes ----
 * The surface model is true to the hull's shape and needs no tuning. The vessel model adds what a boat needs. The
 * probe and bounds models are for scenes that were tuned to them. */
//> M3_MAX_PROBES m3FluidModel m3ProbeSettings

/* ---- Foils and thrusters ----
 * Fittings ride on a hull. Each names by index the controls that it follows, which are an array of floats that every
 * body has for itself. */
//> M3_MAX_FITTINGS M3_MAX_CONTROLS m3LiftSurface m3Screw m3Thruster

/* ---- Flooding ----
 * Water comes aboard through openings, over a rim or by pumps, and its weight moves as the body heels. Each body
 * keeps the volume of water in each of its compartments. */
//> M3_MAX_COMPARTMENTS m3Compartment m3Opening m3Pump

/* ---- Settings and reports ----
 * The same def and the same report serve a floater, a body of the built-in world, a soft body and a host's cloth. */
//> m3DefaultFluidForcesDef m3_status* m3FluidReport

/* ---- Floaters ----
 * A floater is a hull with its settings, which any number of bodies may share. Its parts are repaired, united and
 * simplified once, when it is created. */
//> M3_MAX_FLOATERS M3_MAX_HULL_PARTS M3_MAX_PART_* M3_MAX_POLYGON_VERTICES M3_MIN_HULL_TRIANGLES
//> M3_MAX_HULL_TRIANGLES M3_MIN_HULL_SIZE M3_MAX_BAKED_HULL_BYTES
//> m3DefaultHullPart m3CheckHullPart m3DefaultFloaterDef m3CreateFloater m3DestroyFloater m3Floater_IsValid m3World_GetFloaters
//> m3Floater_SetFluidForces m3Floater_*
//> m3DefaultLoadingDef m3Floater_ProposeLoading

/* ======== Your own engine ======== */

/* ---- Rigid bodies ----
 * For a host that keeps its own arrays; a body set makes these calls for you. Before each step, set the world's clock,
 * place the boats, pass all the states in one call, and apply each report's force and torque for that whole step. Your
 * engine applies gravity. */
//> m3DefaultFloaterState m3MakeInertia m3FloaterMemory m3World_PlaceBoats m3World_ComputeFluidForces
//> m3World_MakeWakes m3World_FindDisturbed

/* ---- Moorings and tow lines ----
 * A chain or a rope with weight, from a body to an anchor or to another body. It sags, lies on the bottom or is drawn
 * taut, and is stable at any mass and step. It touches nothing else, and feels no current. */
//> M3_MAX_LINES m3LineBottom m3DefaultLineDef m3LineReport m3DefaultLineState m3World_AddLineForces
//> m3World_ComputeLinePoints

/* ---- Body sets ----
 * A body set keeps what your engine's bodies need from step to step, and decides when they sleep and wake. Each step:
 *
 *   1. Set the world's clock and gravity.
 *   2. Write each member's `activity`. If it is awake, or its `actions` still have m3_actionWriteState, also write what
 *      has changed of its state.
 *   3. Call m3World_StepBodySet.
 *   4. Do what each member's `actions` say. Tell your listeners of events last.
 *
 * A body's index never changes, so keep your own data in an array beside it. Use one set for a world. */
//> M3_MAX_SET_BODIES m3BodySet m3Activity m3_action* m3_event* m3Member m3CreateBodySet m3DestroyBodySet m3BodySet_*
//> m3World_StepBodySet m3World_CheckSetBody

/* ---- Cloth ----
 * What water and air do to a flag, a sail or a soft body of your engine's, as a force for each vertex. */
//> M3_MAX_CLOTH_* m3DefaultClothState m3World_ComputeClothForces

/* ---- Swimmers ----
 * A rule for wading, swimming, diving and leaping out, which gives a character controller its velocity. The built-in
 * characters follow it too. */
//> m3DefaultSwimDef m3DefaultSwimmer m3World_ComputeSwimming

/* ======== The built-in world ======== */

/* ---- The step ----
 * A rigid-body world for programs that bring no physics engine. Its calls mirror the m3 API.
 *
 * A library may be built without it. Then each call of this part that takes a world is m3_errorUnsupported, but for
 * the counters and the thread count, and so is every other m3Body_ call. */
//> M3_MAX_THREADS m3World_Step m3World_GetStepCount m3World_SetMaximum* m3World_EnableSleep m3World_IsSleepEnabled
//> m3World_EnableContinuous m3World_IsContinuousEnabled m3World_SetContactTuning m3World_*Threshold
//> m3World_*ThreadCount m3World_GetCounters

/* ---- Bodies ----
 * A body has a pose and a velocity, and takes its mass from its shapes. A call that names a field of the def keeps
 * that field's unit and range. */
//> M3_MAX_BODY_NAME_BYTES M3_KINEMATIC_SPEED_LIMIT M3_TARGET_REACH_LIMIT
//> m3DefaultBodyDef m3CreateBody m3DestroyBody m3Body_IsValid m3World_GetBodies m3Body_*

/* ---- Shapes ----
 * What collides, and what gives a body its mass and its hull. Meshes, height fields and planes are for static
 * bodies. */
//> M3_CONTACT_LEVER_LIMIT M3_MAX_HULL_POINTS M3_MAX_MESH_* M3_MAX_HEIGHTFIELD_* M3_CELL_LIMIT
//> m3ShapeType m3DefaultShapeDef m3Create*Shape m3DestroyShape m3Shape_IsValid m3Shape_* m3HullShape_*

/* ---- Bodies in water ----
 * A dynamic body starts on the bounds model, which feels only water volumes. Give it fluid forces for the rest. */
//> m3Body_SetFluidForces m3Body_SetFloater m3Body_ClearFluidForces m3Body_HasFluidForces m3Body_GetFloater
//> m3Body_GetFluidReport m3Body_SetControls m3Body_GetControls m3Body_GetPartForces m3Body_SetFloodVolumes
//> m3Body_GetFloodVolumes m3Body_GetCompartmentVolumes

/* ---- Joints ----
 * A setting that a joint's type lacks is refused, and a change wakes its bodies. */
//> M3_JOINT_LEVER_LIMIT m3JointType m3DefaultSphericalJointDef m3CreateSphericalJoint m3DefaultRevoluteJointDef
//> m3CreateRevoluteJoint m3DefaultPrismaticJointDef m3CreatePrismaticJoint m3DefaultWeldJointDef m3CreateWeldJoint
//> m3DefaultDistanceJointDef m3CreateDistanceJoint m3DestroyJoint m3Joint_IsValid m3World_GetJoints m3Joint_*
//> m3DistanceJoint_* m3RevoluteJoint_* m3SphericalJoint_*

/* ---- Lines ----
 * Moorings and tow lines, as objects of the world. Bodies on one line wake and sleep together. */
//> m3CreateLine m3DestroyLine m3Line_IsValid m3World_GetLines m3Line_*

/* ---- Characters ----
 * A kinematic capsule that walks where you move it, rides what it stands on, and swims if you let it. */
//> M3_MIN_STANCE M3_STANCE_LIMIT m3DefaultCharacterDef m3CreateCharacter m3DestroyCharacter m3Character_IsValid
//> m3World_GetCharacters m3Character_*

/* ---- Soft bodies ----
 * Ropes, cloth and jelly, as particles that edges join. They collide with shapes, and not with one another. */
//> M3_MAX_SOFTBODY_* M3_SOFTBODY_PRESSURE_LIMIT m3DefaultSoftBodyDef m3Create*SoftBody m3DestroySoftBody
//> m3SoftBody_IsValid m3World_GetSoftBodies m3SoftBody_*

/* ---- Events ----
 * What happened in the last step. The world owns the arrays, which last until its next step or restore. */
//> m3World_GetWaterEvents m3World_Get*Events

/* ---- Queries ----
 * Questions about shapes. */
//> M3_MAX_CAST_POINTS m3DefaultQueryFilter m3World_CastRay* m3World_Cast*Closest m3World_OverlapAabb m3World_Overlap*
//> m3World_TestPoint m3World_RebuildBroadphase

/* ---- Diagnostics ----
 * A picture of the world, the time that a step took, and where two worlds have parted. */
//> m3World_Draw m3World_GetProfile m3World_Compare

/* ---- Unused limits ----
 * They bound features of the m3 API that are absent here, and are declared so that code which names them compiles. */
//> M3_MAX_MESH_MATERIALS M3_MAX_SOFTBODY_TETS M3_EXPLOSION_IMPULSE_LIMIT

/* ======== Tools ======== */

/* ---- Vessels ----
 * `m3_vesselModel` needs no more than the hull. These calls read or replace what it found. */
//> m3Hydrodynamics m3Floater_SetHydrodynamics m3Body_GetHydrodynamics m3World_GetFloaterHydrodynamics

/* ---- Immersion and waterlines ----
 * For sound, foam and spray. These measure a body as it is now, and take no step. */
//> m3Body_GetImmersion m3Body_GetWaterline m3World_GetFloaterWaterline

/* ---- Debug drawing ----
 * Lines and triangles for your own renderer. */
//> m3_draw* m3Body_GetDebugDraw m3World_GetFloaterDebugDraw

/* ---- Snapshots and journals ----
 * For saving, rollback and replay. The bytes are the same on every platform, and later releases read them. */
//> m3World_Hash m3World_GetSnapshotSize m3World_Snapshot m3World_Restore* m3World_*Journal m3DescribeJournal

#ifdef __cplusplus
}
#endif

#endif /* M3_WATER_H */
