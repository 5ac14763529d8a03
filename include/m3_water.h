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
 *   Basics: Results; The library; Common limits; Values; Maths; Ids; The world
 *   Water and air: Waters; Seas; Shallows and shelter; Wakes; Drawing the water; Your own ocean; Water volumes;
 *       Currents; Dry regions; Air and wind; Samples and rays
 *   Hulls and their forces: Models and probes; Foils and thrusters; Flooding; Settings and reports; Floaters
 *   Your own engine: Rigid bodies; Moorings and tow lines; Body sets; Cloth; Swimmers
 *   The built-in world: The step; Bodies; Shapes; Bodies in water; Joints; Lines; Characters; Soft bodies; Events;
 *       Queries; Diagnostics; Unused limits
 *   Tools: Vessels; Immersion and waterlines; Debug drawing; Snapshots and journals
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

/** What a call did: `m3_success`, or a negative reason why it changed nothing. */
typedef int32_t m3Result;

/** The call took effect. */
#define m3_success 0
/** A null pointer or id, a NaN, a def that is not from its default call, or a value with no meaning. */
#define m3_errorInvalid (-1)
/** A full pool, a short buffer, or no memory. */
#define m3_errorCapacity (-2)
/** An id of something that has been destroyed. */
#define m3_errorStale (-3)
/** A setting or an instruction set that this build or this CPU does not offer. */
#define m3_errorUnsupported (-4)
/** A call that does not fit the state that the world is in, or a fault inside the library. */
#define m3_errorState (-6)
/** A def or saved bytes of a version that this library does not read. */
#define m3_errorVersion (-7)
/** Saved bytes that are cut short or damaged. */
#define m3_errorFormat (-8)
/** A value past a published limit, infinities included. `m3_errorInvalid` outranks it. */
#define m3_errorLimit (-9)
/** A call from a task hook to the world that runs it, or one that has waited a second behind a step with hooks. */
#define m3_errorBusy (-10)

/** The name of a result code, such as "m3_errorCapacity". Never null. */
const char *m3GetResultName(m3Result result);

/** Why this thread's last refused call was refused: the field, its value and what is accepted. Never null; valid
 *  until this thread's next refusal. */
const char *m3GetLastErrorMessage(void);

/** The code of this thread's last refusal, which it then forgets; `m3_success` if there has been none since. Called
 *  before and after a call that returns no code, it tells whether that call was refused. The message stays. */
m3Result m3TakeLastError(void);

/* ---- The library ----
 * Its version, and the instruction set that it picks at run time. */

/** Goes up when the ABI breaks. */
#define M3_VERSION_MAJOR 1
/** Goes up when the ABI grows. */
#define M3_VERSION_MINOR 1
/** Goes up with fixes. */
#define M3_VERSION_PATCH 0
/** 0x80000000 + (major << 16) + minor: the `version` of a world def. */
#define M3_ABI_VERSION 0x80010001u

/** A release of the library. */
typedef struct m3Version {
    uint16_t major;
    uint16_t minor;
    uint16_t patch;
} m3Version;

/** The release that is running, which may be later than this header's. */
m3Version m3GetVersion(void);

/** The instruction set that the kernels run on: "avx512", "avx2", "sse2", "neon" or "scalar". The default is the
 *  widest that the CPU has, but AVX2 on Intel's before Ice Lake, whose clock AVX-512 slows. */
const char *m3GetSimdBackend(void);

/** Forces one of those instruction sets on the whole process, for tests and benchmarks; null goes back to the
 *  default. Results keep their bits. One that the CPU lacks is `m3_errorUnsupported`. */
m3Result m3SetSimdBackend(const char *name);

/** Always true, since the instruction set is chosen at run time. */
bool m3IsCpuBackendSupported(void);

/* ---- Common limits ----
 * A value past a limit is m3_errorLimit. The limits of one topic stand with it. */

/** Largest world coordinate, m. */
#define M3_POSITION_LIMIT 1e15
/** Largest coordinate or size in a body's frame, m. */
#define M3_LOCAL_LIMIT 1e4f
/** Largest coordinate of a mesh, a height field or a plane in its body's frame, m. */
#define M3_GEOMETRY_LIMIT 1e8f
/** Largest size of a water, a wind or a dry region, and longest wave, m. */
#define M3_REGION_LIMIT 1e9f
/** Largest density, kg/m3. */
#define M3_DENSITY_LIMIT 1e6f
/** Largest component of a velocity, m/s, or of a spin, rad/s. */
#define M3_SPEED_LIMIT 1e5f
/** Largest component of gravity, m/s2. */
#define M3_ACCEL_LIMIT 1e4f
/** Largest ratio or coefficient. */
#define M3_RATIO_LIMIT 1e4f
/** Largest component of a force, torque or impulse. */
#define M3_FORCE_LIMIT 1e20f
/** Highest frequency of a spring, a contact or a gust, Hz. */
#define M3_HERTZ_LIMIT 1e5f
/** Largest component of a ray's translation, m. */
#define M3_CAST_LIMIT 1e18f
/** Least mass of a dynamic body, kg. */
#define M3_MIN_MASS 1e-6f
/** Largest mass, kg. */
#define M3_MASS_LIMIT 1e20f
/** Least moment of inertia that is not zero, kg m2. */
#define M3_MIN_INERTIA 1e-12f
/** Shortest step, s. */
#define M3_MIN_STEP 1e-4f
/** Longest step, s. */
#define M3_STEP_LIMIT 10.0f
/** Most substeps in a step. */
#define M3_MAX_SUBSTEPS 256

/* ---- Values ----
 * Places in the world are doubles, and all else is floats. */

/** A direction, an offset or a velocity. */
typedef struct m3Vec3 {
    float x;
    float y;
    float z;
} m3Vec3;

/** A place in the world, in doubles so that a large world keeps its precision. */
typedef struct m3Pos3 {
    double x;
    double y;
    double z;
} m3Pos3;

/** A rotation. Its length must be within 1 percent of 1. */
typedef struct m3Quat {
    float x;
    float y;
    float z;
    float w;
} m3Quat;

/** A 3 x 3 matrix, by columns. */
typedef struct m3Mat3 {
    m3Vec3 cx;
    m3Vec3 cy;
    m3Vec3 cz;
} m3Mat3;

/** A pose in the world. */
typedef struct m3Transform {
    /** Where the origin is. */
    m3Pos3 p;
    /** How it is turned. */
    m3Quat q;
} m3Transform;

/** A box along the world's axes. */
typedef struct m3WorldAabb {
    /** The corner with the least coordinates. */
    m3Pos3 lowerBound;
    /** The corner with the greatest coordinates. */
    m3Pos3 upperBound;
} m3WorldAabb;

/** The world axes along and about which a body is held still. */
typedef struct m3MotionLocks {
    bool linearX;
    bool linearY;
    bool linearZ;
    bool angularX;
    bool angularY;
    bool angularZ;
} m3MotionLocks;

/* ---- Maths ----
 * The inline calls give the same bits everywhere only if your compiler fuses no multiply and add
 * (-ffp-contract=off). The others always do. */

/** Pi, as a float. */
#define M3_PI 3.1415927f

/** The cosine and the sine of an angle. */
typedef struct m3CosSin {
    float c;
    float s;
} m3CosSin;

/** The cosine and the sine, with the same bits on every platform. An angle that is not finite counts as 0. */
m3CosSin m3ComputeCosSin(float radians);

/** The angle of (x, y), from -pi to pi, with the same bits on every platform. The origin and NaN give 0. */
float m3Atan2(float y, float x);

/** The length of a vector. */
float m3Length3(m3Vec3 v);

/** The vector at length 1, or (0, 1, 0) if it is shorter than 1.2e-7. */
m3Vec3 m3Normalize3(m3Vec3 v);

/** The rotation at length 1, or the identity if it is shorter than 1.2e-7. */
m3Quat m3NormalizeQuat(m3Quat q);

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

/** Names a water. */
typedef struct m3WaterId {
    uint32_t index1;
    uint32_t generation;
} m3WaterId;

/** Names a water volume. */
typedef struct m3WaterVolumeId {
    uint32_t index1;
    uint32_t generation;
} m3WaterVolumeId;

/** Names a whirlpool, a geyser or a waterfall. */
typedef struct m3CurrentId {
    uint32_t index1;
    uint32_t generation;
} m3CurrentId;

/** Names a dry region. */
typedef struct m3DryRegionId {
    uint32_t index1;
    uint32_t generation;
} m3DryRegionId;

/** Names a wind. */
typedef struct m3WindId {
    uint32_t index1;
    uint32_t generation;
} m3WindId;

/** Names a floater: a hull and its settings. */
typedef struct m3FloaterId {
    uint32_t index1;
    uint32_t generation;
} m3FloaterId;

/** Names a rigid body. */
typedef struct m3BodyId {
    uint32_t index1;
    uint32_t generation;
} m3BodyId;

/** Names a shape of a body. */
typedef struct m3ShapeId {
    uint32_t index1;
    uint32_t generation;
} m3ShapeId;

/** Names a joint. */
typedef struct m3JointId {
    uint32_t index1;
    uint32_t generation;
} m3JointId;

/** Names a character. */
typedef struct m3CharacterId {
    uint32_t index1;
    uint32_t generation;
} m3CharacterId;

/** Names a soft body. */
typedef struct m3SoftBodyId {
    uint32_t index1;
    uint32_t generation;
} m3SoftBodyId;

/** Names a mooring or a tow line. */
typedef struct m3LineId {
    uint32_t index1;
    uint32_t generation;
} m3LineId;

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

/** Farthest that the clock may be set from 0, s. */
#define M3_TIME_LIMIT 1e12
/** Largest `shapeCapacity`. */
#define M3_MAX_SHAPE_CAPACITY 268435455
/** Largest `pairCapacity`. */
#define M3_MAX_PAIR_CAPACITY 268435455
/** Largest `voxelCapacity`. */
#define M3_MAX_VOXEL_CAPACITY 357913941

/** A world of bodies, water and air. Opaque. */
typedef struct m3World m3World;

/** Does the items from `startIndex` up to `endIndex`. Any thread may call it. */
typedef void m3TaskFunction(int32_t startIndex, int32_t endIndex, void *taskContext);

/** Has `task` called on ranges that cover 0 to `itemCount` once, and returns a handle for the finish hook. */
typedef void *m3EnqueueTaskFunction(m3TaskFunction *task, int32_t itemCount, int32_t minRange, void *taskContext,
                                    void *userContext);

/** Returns when every range of that task is done. */
typedef void m3FinishTaskFunction(void *userTask, void *userContext);

/** A custom allocator. Only all zero, the system's, is supported. */
typedef struct m3Allocator {
    void *(*alloc)(size_t size, size_t alignment, void *context);
    void (*free)(void *memory, size_t size, size_t alignment, void *context);
    void *context;
} m3Allocator;

/** A world's gravity, capacities and solver. Start from `m3DefaultWorldDef`. A capacity bounds a count and takes no
 *  memory until it is used. */
typedef struct m3WorldDef {
    /** Set by the default call. Leave it. */
    int32_t internalValue;
    /** `M3_ABI_VERSION`. `m3DefaultWorldDef` sets it; a binding sets it itself. */
    uint32_t version;
    /** m/s2, each component within `M3_ACCEL_LIMIT`; default (0, -10, 0). */
    m3Vec3 gravity;
    /** Most bodies, above 0; default 1024. */
    int32_t bodyCapacity;
    /** Most shapes, from 1 to `M3_MAX_SHAPE_CAPACITY`; default 2048. */
    int32_t shapeCapacity;
    /** Most mesh and height field shapes, above 0; default 4. */
    int32_t meshCapacity;
    /** Most joints, above 0; default 64. */
    int32_t jointCapacity;
    /** From 1 to `M3_MAX_VOXEL_CAPACITY`; default 4. There are no voxels, so it is only checked. */
    int32_t voxelCapacity;
    /** Most characters, above 0; default 4. */
    int32_t characterCapacity;
    /** Above 0; default 2. There are no vehicles, so it is only checked. */
    int32_t vehicleCapacity;
    /** Most soft bodies, above 0; default 2. */
    int32_t softBodyCapacity;
    /** From 0 to `M3_MAX_PAIR_CAPACITY`; default 0. No pair is ever dropped, so it is only checked. */
    int32_t pairCapacity;
    /** Hands work to the host's threads. Set both hooks or neither; default null. */
    m3EnqueueTaskFunction *enqueueTask;
    /** Waits for that work; default null. */
    m3FinishTaskFunction *finishTask;
    /** Passed to both hooks; default null. */
    void *userTaskContext;
    /** Stiffness of contacts, Hz, above 0 and at most `M3_HERTZ_LIMIT`; default 30. */
    float contactHertz;
    /** Damping ratio of contacts, above 0 and at most `M3_RATIO_LIMIT`; default 10. */
    float contactDampingRatio;
    /** Fastest that overlapping shapes are pushed apart, m/s, above 0; default 3. */
    float contactPushMaxSpeed;
    /** Slower impacts do not bounce, m/s, 0 or more; default 1. */
    float restitutionThreshold;
    /** Cap on a body's speed, m/s, above 0 and at most `M3_SPEED_LIMIT`; default 400. */
    float maximumLinearSpeed;
    /** Cap on a body's spin, rad/s, above 0 and at most `M3_SPEED_LIMIT`; default 800. */
    float maximumAngularSpeed;
    /** Whether bodies at rest fall asleep; default true. */
    bool enableSleep;
    /** Whether fast bodies are kept from passing through others; default true. */
    bool enableContinuous;
    /** Slower impacts give no hit event, m/s, 0 or more; default 1. */
    float hitEventThreshold;
    /** Must stay all zero; anything else is `m3_errorUnsupported`. */
    m3Allocator allocator;
} m3WorldDef;

/** The defaults with `version` 0, for bindings. C calls `m3DefaultWorldDef`. */
m3WorldDef m3DefaultWorldDefValues(void);

/** A world with gravity (0, -10, 0), marked with the version of this header. */
static inline m3WorldDef m3DefaultWorldDef(void) {
    m3WorldDef def = m3DefaultWorldDefValues();
    def.version = M3_ABI_VERSION;
    return def;
}

/** Creates a world. On a refusal `*worldOut` is null. */
m3Result m3CreateWorld(const m3WorldDef *def, m3World **worldOut);

/** Destroys a world and all that is in it. Null does nothing, and so does a call from one of its task hooks. */
void m3DestroyWorld(m3World *world);

/** Sets gravity, m/s2, each component within `M3_ACCEL_LIMIT`. It wakes nothing. */
void m3World_SetGravity(m3World *world, m3Vec3 gravity);

/** Gravity, m/s2. */
m3Vec3 m3World_GetGravity(const m3World *world);

/** Sets the clock, to within `M3_TIME_LIMIT` of 0. A host that keeps its own bodies sets it to the moment that its
 *  step reaches before it asks for forces. */
m3Result m3World_SetTime(m3World *world, double seconds);

/** The clock, s. `m3World_Step` advances it first, so bodies feel the water of the moment that the step reaches. */
double m3World_GetTime(const m3World *world);

/* ======== Water and air ======== */

/* ---- Waters ----
 * A water is a sea, a pool, a lake or a river, with any waves, layers and current. Where several overlap, each point
 * is in one of them, so no seam can be felt. */

/** Most waters in a world, and likewise most currents, most winds and most dry regions. */
#define M3_MAX_WATERS 1048576
/** Longest name of a water, in bytes of UTF-8. */
#define M3_MAX_WATER_NAME_BYTES 63
/** Most waves of one water. */
#define M3_MAX_WAVES 256
/** Shortest wave, m. */
#define M3_MIN_WAVELENGTH 1e-3f
/** Most layers of one water, and most levels of its flow profile. */
#define M3_MAX_WATER_LAYERS 64
/** Most points of a lake's outline or of a river's course. */
#define M3_MAX_OUTLINE_POINTS 16384

/** A wave, with k = 2 pi / wavelength. In deep water w = sqrt(g k), and the particle that rests at distance u along
 *  `direction` from the water's position is at u - steepness * amplitude * sin(a), at height amplitude * cos(a),
 *  where a = k u - w t + phase. Its motion and pressure fade with depth d as exp(-k d). Over a floor at the depth
 *  h, w = sqrt(g k tanh(k h)) and the orbits flatten. The water's `flow` carries all of it along. */
typedef struct m3Wave {
    /** Where it travels. Only the part along the surface counts, at any length; zero is the water's local x. */
    m3Vec3 direction;
    /** Of a crest over the still surface, m. From 0 to `M3_LOCAL_LIMIT`. */
    float amplitude;
    /** From crest to crest, m. From `M3_MIN_WAVELENGTH` to `M3_REGION_LIMIT`. */
    float wavelength;
    /** From 0, a sine, to 1, a Gerstner wave. Over all of a water's waves, steepness * amplitude * k may add up to
     *  at most 1, or the surface would fold over. */
    float steepness;
    /** Radians; finite. */
    float phase;
} m3Wave;

/** One layer of a water, from its top down to the next. */
typedef struct m3WaterLayer {
    /** Of its top under the surface, m, up to `M3_REGION_LIMIT`. Ascending, and the first is 0. */
    float depth;
    /** kg/m3, above 0 and at most `M3_DENSITY_LIMIT`. */
    float density;
    /** Per second, on velocity and spin, weighted by the share of the hull in the layer. 0 or more. */
    float viscosity;
    /** Added to the body's pressure drag coefficient in this layer. 0 or more. */
    float extraDrag;
    /** Must be zero. */
    uint32_t reserved[4];
} m3WaterLayer;

/** A point that a river runs through. Everything changes smoothly from one to the next. */
typedef struct m3RiverPoint {
    /** The middle of the surface, from the water's position along the world's axes, m. Its height sets the slope.
     *  Seen from above, it must be at least 1 cm from the point before. */
    m3Vec3 position;
    /** From bank to bank, m. Above 0 and at most `M3_LOCAL_LIMIT`. */
    float width;
    /** From the surface to the bed, m. Above 0 and at most `M3_LOCAL_LIMIT`. */
    float depth;
    /** Toward the next point, m/s, within `M3_SPEED_LIMIT`. */
    float speed;
    /** Must be zero. */
    uint32_t reserved[4];
} m3RiverPoint;

/** A body of water, which every model but the bounds one feels. Start from `m3DefaultWaterDef`. */
typedef struct m3WaterDef {
    /** What `m3World_FindWater` and a body's `waterBody` know it by: UTF-8, at most `M3_MAX_WATER_NAME_BYTES` long,
     *  and no other live water's. Default null, for none. */
    const char *name;
    /** The middle of the still surface, m; default 0. */
    m3Pos3 position;
    /** Local y is up. Default all zero: local y is turned against the world's gravity, by the shortest way, and
     *  follows it. A lake or a river keeps the up that it was created with. */
    m3Quat rotation;
    /** Local width, depth and length, m, each at most `M3_REGION_LIMIT`. 0, the default, is endless on that axis.
     *  Its waves feel the floor. */
    m3Vec3 size;
    /** kg/m3, above 0 and at most `M3_DENSITY_LIMIT`; default 1000. Layers replace it. */
    float density;
    /** The current, which carries the waves too, m/s, each component within `M3_SPEED_LIMIT`; default 0. */
    m3Vec3 flow;
    /** Where waters overlap, a point is in the one of the highest priority; among equals, in a river, then a
     *  volume, then the lowest slot. At about one level, the first keeps the other's crests out. Volumes have
     *  priority 0. Default 0. */
    int32_t priority;
    /** On its surface; default null. */
    const m3Wave *waves;
    /** From the top down; default null. */
    const m3WaterLayer *layers;
    /** Makes it a lake: the corners of its shore in order, either way round, from `position` along the world's
     *  axes. Their heights do not count, and `size.x` and `size.z` must be 0. Default null. */
    const m3Vec3 *outline;
    /** Makes it a river, along a smooth curve through these points. `size` must be 0. Default null. */
    const m3RiverPoint *river;
    /** At most `M3_MAX_WAVES`. */
    int32_t waveCount;
    /** At most `M3_MAX_WATER_LAYERS`. */
    int32_t layerCount;
    /** 0, or from 3 to `M3_MAX_OUTLINE_POINTS`. */
    int32_t outlineCount;
    /** 0, or from 2 to `M3_MAX_OUTLINE_POINTS`. */
    int32_t riverCount;
    /** How fully a river's surface leans into its bends, which is what carries floaters round them. From 0, level
     *  from bank to bank, to 1, as real water does; default 1. */
    float banking;
    /** How fast a river flows from its banks toward its middle, as a share of its speed. From 0, the default, to 1. */
    float centering;
    /** Whether bodies with fluid forces make waves in it, which rock the others; default false. */
    bool wakes;
    /** Must be zero. */
    uint8_t reservedBytes[3];
    /** Must be zero. */
    uint32_t reserved[14];
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3WaterDef;

/** Still, fresh and endless water, with its surface through the origin. */
m3WaterDef m3DefaultWaterDef(void);

/** Creates a water, and wakes the bodies that it touches. So does each setter that changes one. */
m3Result m3CreateWater(m3World *world, const m3WaterDef *def, m3WaterId *waterOut);

/** Destroys a water, and wakes the bodies that it touched. */
m3Result m3DestroyWater(m3World *world, m3WaterId water);

/** Whether the id names a live water. */
bool m3Water_IsValid(const m3World *world, m3WaterId water);

/** Lists the waters by ascending slot. */
int32_t m3World_GetWaters(const m3World *world, m3WaterId *waters, int32_t capacity);

/** The live water of this name, or the null id. */
m3WaterId m3World_FindWater(const m3World *world, const char *name);

/** Raises or lowers the still surface, with its layers, to a height along the water's up axis from the world's
 *  origin, m. The floor stays, so a tide deepens the water, and a level under the floor empties it. Calls at most
 *  0.5 s apart on the world's clock give the water their velocity, from the third on; one jump gives none. */
m3Result m3Water_SetLevel(m3World *world, m3WaterId water, double level);

/** That height, m. For a river, that of its position. */
double m3Water_GetLevel(const m3World *world, m3WaterId water);

/** Moves the whole water: its floor, waves and grids too. Calls at most 0.5 s apart on the world's clock give the
 *  water their velocity, from the third on; one jump gives none. */
m3Result m3Water_SetPosition(m3World *world, m3WaterId water, m3Pos3 position);

/** Its `position`, which a change of level does not move. */
m3Pos3 m3Water_GetPosition(const m3World *world, m3WaterId water);

/** Sets `flow`. The waves go on from where they are. */
m3Result m3Water_SetFlow(m3World *world, m3WaterId water, m3Vec3 flow);

/** Its `flow`. */
m3Vec3 m3Water_GetFlow(const m3World *world, m3WaterId water);

/** The current at one depth. It is linear between two levels, and stays the same above the first and under the
 *  last. */
typedef struct m3FlowLevel {
    /** Under the still surface, m. From 0 to `M3_REGION_LIMIT`, and more than that of the level before. */
    float depth;
    /** It adds to the water's `flow`, m/s, each component within `M3_SPEED_LIMIT`. */
    m3Vec3 velocity;
} m3FlowLevel;

/** Adds to `flow` a current that varies with depth: up to `M3_MAX_WATER_LAYERS` levels from the top down, or none.
 *  It does not carry the waves. */
m3Result m3Water_SetFlowProfile(m3World *world, m3WaterId water, const m3FlowLevel *levels, int32_t levelCount);

/** Lists those levels. */
int32_t m3Water_GetFlowProfile(const m3World *world, m3WaterId water, m3FlowLevel *levels, int32_t capacity);

/** Sets `density`, which holds while it has no layers. */
m3Result m3Water_SetDensity(m3World *world, m3WaterId water, float density);

/** Its `density`. */
float m3Water_GetDensity(const m3World *world, m3WaterId water);

/** Replaces the waves at once, and ends any blend. */
m3Result m3Water_SetWaves(m3World *world, m3WaterId water, const m3Wave *waves, int32_t waveCount);

/** Lists its waves, as they were given. In a blend they are those that it ends with. */
int32_t m3Water_GetWaves(const m3World *world, m3WaterId water, m3Wave *waves, int32_t capacity);

/** Replaces the layers. With none, its `density` holds again. */
m3Result m3Water_SetLayers(m3World *world, m3WaterId water, const m3WaterLayer *layers, int32_t layerCount);

/** Lists its layers, as they were given. */
int32_t m3Water_GetLayers(const m3World *world, m3WaterId water, m3WaterLayer *layers, int32_t capacity);

/** Lists the bytes of its name, with no terminator. */
int32_t m3Water_GetName(const m3World *world, m3WaterId water, char *name, int32_t capacity);

/* ---- Seas ----
 * Waves from a wind, a height and a period, or a Beaufort number, and a smooth change from one sea to another. */

/** The sea that a steady wind raises. Start from `m3DefaultSeaDef`. */
typedef struct m3SeaDef {
    /** At 10 m over the water, m/s. From 0 to 200; default 10. */
    float windSpeed;
    /** Over how much open water it has blown, m. Above 0 and at most `M3_REGION_LIMIT`; default 100,000. */
    float fetch;
    /** Where it blows. Only the part across `gravity` counts, and must not be zero; default (1, 0, 0). */
    m3Vec3 direction;
    /** The world's gravity, which must not be zero; default (0, -9.81, 0). */
    m3Vec3 gravity;
    /** The most that a wave turns away from the wind, radians. From 0 to pi; default 1. */
    float spread;
    /** How sharp the spectrum's peak is. From 1 to 20; default 3.3. */
    float peakEnhancement;
    /** Of each wave, from 0 to 1; default 1. It is lowered if the sea would come near to folding over. */
    float steepness;
    /** The shortest wave wanted, m. 0 or more; default 0, which stops at a ninth of the peak's length. */
    float minWavelength;
    /** One seed gives one sea, on every platform. Default 0. */
    uint32_t seed;
    /** Four standard deviations of the surface, m, which is about the height that a sailor would report. Up to
     *  `M3_LOCAL_LIMIT`; default 0, which takes it from the wind and the fetch. */
    float significantHeight;
    /** Of the waves that have the most energy, s. Up to 1,000; default 0, which takes it from the wind and the
     *  fetch. */
    float peakPeriod;
    /** The `size.y` of the water that the waves are for, m, so that they have these periods in it. Default 0: deep. */
    float depth;
    /** Must be zero. */
    uint32_t reserved[5];
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3SeaDef;

/** A fresh breeze of 10 m/s along x, over 100 km of water. */
m3SeaDef m3DefaultSeaDef(void);

/** The wind, the significant height and the peak period of the open sea at a Beaufort number, from 0 to 12, which
 *  need not be whole. The rest is as the default, so set `gravity` to the world's. A refusal gives a def that no
 *  call accepts. */
m3SeaDef m3MakeBeaufortSea(float force);

/** Fills `waves` with a sea of the JONSWAP spectrum, longest first. They never fold over. 8 to 32 make a good sea. */
m3Result m3MakeSeaWaves(const m3SeaDef *def, m3Wave *waves, int32_t waveCount);

/** Fades from the present sea to these waves, over `seconds` of the world's clock from now, with no jump anywhere.
 *  Call it once for each change in the weather. It may cut an earlier blend short. Until it is over the water has
 *  the waves of both seas, which may be `M3_MAX_WAVES` at most. A clock that is set back finds the same sea, as far
 *  back as the start of the latest blend. Giving it the waves that it is already blending to changes nothing. */
m3Result m3Water_BlendWaves(m3World *world, m3WaterId water, const m3Wave *waves, int32_t waveCount, float seconds);

/* ---- Shallows and shelter ----
 * Over a seabed the waves slow, turn toward the shore, grow and break. A mask calms a harbour. */

/** Where the nodes of a grid lie on a water. Node (i, j) is element `i + j * countX` of each array, and lies `i *
 *  spacingX` along the water's local x and `j * spacingZ` along its local z from `origin`. */
typedef struct m3GridLayout {
    /** A point over or under node (0, 0), m; default 0. It may move from one update to the next. */
    m3Pos3 origin;
    /** 1 or more, with `countX * countZ` at most `M3_MAX_GRID_NODES`; default 1. */
    int32_t countX;
    /** As `countX`. */
    int32_t countZ;
    /** m, from 1e-3 to `M3_REGION_LIMIT` in size, and negative for a grid that runs the other way; default 1. */
    float spacingX;
    /** As `spacingX`. */
    float spacingZ;
    /** Whether it repeats every `count` nodes; default true. If not, it fades to nothing over the cell beyond its
     *  last nodes. */
    bool tiling;
    /** Must be zero. */
    uint32_t reserved[3];
} m3GridLayout;

/** The ground under a water, and its shelter from the waves. Beyond a grid that does not tile, the water is as
 *  without it. Start from `m3DefaultSeabed`, and clear `layout.tiling` for a terrain. */
typedef struct m3Seabed {
    /** Where its nodes lie. */
    m3GridLayout layout;
    /** Under the still surface as it now is, m, within `M3_GEOMETRY_LIMIT`; negative on land. Default null. */
    const float *depths;
    /** The factor on the waves' height, from 0 to 1. It leaves wakes as they are. Default null. */
    const float *shelter;
    /** Must be zero. */
    uint32_t reserved[7];
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3Seabed;

/** One node that tiles. It still needs its depth, its shelter or both. */
m3Seabed m3DefaultSeabed(void);

/** Replaces the seabed; null removes it. Each wave keeps its period, and takes its length, heading and height from
 *  the depths. That is solved now, and again for each new wave that the water is given, so it is no call for every
 *  frame. The seabed is not solid: give the ground a collider. */
m3Result m3Water_SetSeabed(m3World *world, m3WaterId water, const m3Seabed *seabed);

/* ---- Wakes ----
 * In a water with `wakes`, bodies and splashes make waves that spread, rock other bodies and die away. A host with
 * no body set also calls m3World_MakeWakes. */

/** The most memory that one water's wakes take, unless it is given another budget, in bytes. */
#define M3_DEFAULT_WAKE_BUDGET 16777216
/** Least budget of one water's wakes, in bytes. */
#define M3_MIN_WAKE_BUDGET 16384
/** Largest budget of one water's wakes, in bytes. */
#define M3_MAX_WAKE_BUDGET 268435456

/** Sets `wakes`. Turning them off stills the water at once. */
m3Result m3Water_SetWakes(m3World *world, m3WaterId water, bool wakes);

/** Its `wakes`. */
bool m3Water_HasWakes(const m3World *world, m3WaterId water);

/** Adds a hump of `height` * exp(-r^2 / `radius`^2) over or under `position`, let go from rest now. The water must
 *  have wakes. `radius` is from 0.02 m to `M3_LOCAL_LIMIT`, and a negative `height` makes a hollow. On land it does
 *  nothing. */
m3Result m3Water_AddSplash(m3World *world, m3WaterId water, m3Pos3 position, float radius, float height);

/** Sets the most memory that its waves take, from `M3_MIN_WAKE_BUDGET` to `M3_MAX_WAKE_BUDGET` bytes. Past that,
 *  the faintest go first. A boat under way takes about 20 kB. */
m3Result m3Water_SetWakeBudget(m3World *world, m3WaterId water, int32_t bytes);

/** That budget, which starts as `M3_DEFAULT_WAKE_BUDGET`. */
int32_t m3Water_GetWakeBudget(const m3World *world, m3WaterId water);

/** How much of it is in use. At 0 the water has no wake or ripple. */
int32_t m3Water_GetWakeBytes(const m3World *world, m3WaterId water);

/* ---- Drawing the water ----
 * The waves, the seabed and the wakes for the functions in `shaders/`, so that the eye sees what bodies feel. */

/** One wave for a shader, as two four-vectors along the world's axes. See the files in `shaders/`. */
typedef struct m3ShaderWave {
    /** Where it travels, of unit length. */
    m3Vec3 direction;
    /** Its angle at the origin and time that were asked for, from -pi to pi. */
    float phase;
    /** Of a crest over the still surface, m. */
    float amplitude;
    /** How far a particle moves sideways, m: steepness * amplitude. */
    float shift;
    /** k, radians a metre. */
    float wavenumber;
    /** At a fixed place, radians a second: w, plus k times the water's flow along `direction`. */
    float frequency;
} m3ShaderWave;

/** Writes up to `capacity` of a water's waves for the functions in `shaders/`, zeroes the rest of the array, and
 *  returns how many it has; 0 if refused. The shader measures places from `origin` and time from `seconds`, so
 *  choose them near the camera and the present. Waves of no height are left out. In a blend it has those of both
 *  seas. */
int32_t m3Water_GetShaderWaves(const m3World *world, m3WaterId water, m3Pos3 origin, double seconds,
                               m3ShaderWave *waves, int32_t capacity);

/** Four floats of a texture or a buffer. */
typedef struct m3ShaderTexel {
    /** In a wake map: the height over the sea, m. */
    float x;
    /** In a wake map: the slope along the water's local x. */
    float y;
    /** In a wake map: the slope along its local z. */
    float z;
    /** In a wake map: the amount of foam, from 0 to 1. */
    float w;
} m3ShaderTexel;

/** Where a water's seabed and wake map lie, for `M3_WATER_DATA` in `shaders/`. */
typedef struct m3ShaderWater {
    /** Upload them as eight four-vectors. */
    m3ShaderTexel data[8];
} m3ShaderWater;

/** Where the seabed and a wake map lie, as seen from the `origin` that the waves were given. Upload it each frame.
 *  `wakeMap` is the layout that was passed to `m3Water_GetWakeMap`, or null. A refusal gives all zero. */
m3ShaderWater m3Water_GetShaderWater(const m3World *world, m3WaterId water, m3Pos3 origin,
                                     const m3GridLayout *wakeMap);

/** Writes up to `capacity` texels of the seabed and of what it does to each wave, for `M3_SEABED_DATA`, and returns
 *  how many there are; 0 with no seabed, or if refused. They change only when the seabed is set, or the waves are
 *  set or blended, so upload them then. */
int32_t m3Water_GetShaderSeabed(const m3World *world, m3WaterId water, m3ShaderTexel *texels, int32_t capacity);

/** Writes the wakes and their foam at the world's time, a texel for each node of `layout`, whose `tiling` does not
 *  count. Centre it near the camera, and move it by whole cells. Waves that are under three cells long fade out.
 *  The cost goes with the nodes that wakes cover. It only reads the world, so threads may share out the rows. */
m3Result m3Water_GetWakeMap(const m3World *world, m3WaterId water, const m3GridLayout *layout,
                            m3ShaderTexel *texels);

/* ---- Your own ocean ----
 * A water can follow grids that the host works out: the frames of a moving surface, and a steady map of the flow. */

/** Most nodes of an ocean grid, a flow map, a seabed or a wake map. */
#define M3_MAX_GRID_NODES 2097152

/** One frame of the host's own ocean. It adds to the water's level, flow and waves. Start from
 *  `m3DefaultOceanGrid`. */
typedef struct m3OceanGrid {
    /** Where its nodes lie. */
    m3GridLayout layout;
    /** The moment that it shows, on the world's clock, s; default 0. It may be past or still to come. */
    double time;
    /** Of each node over the still surface, m, within `M3_LOCAL_LIMIT`. */
    const float *heights;
    /** How far each node has moved sideways, m, for a choppy sea. The part along up does not count. Default null. */
    const m3Vec3 *displacements;
    /** Of the water at each node, m/s. Default null: they are worked out from one frame to the next. */
    const m3Vec3 *velocities;
    /** Its motion and pressure fade with depth as those of a wave this long, m. Default 0: they do not, as in a
     *  tide. */
    float wavelength;
    /** Must be zero. */
    uint32_t reserved[8];
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3OceanGrid;

/** One node that tiles, which is a level for the whole water. It still needs its height. */
m3OceanGrid m3DefaultOceanGrid(void);

/** Delivers a frame of the host's ocean, at any rate; null removes the ocean. The surface carries on from the
 *  newest frames and eases onto each new one, so it never jumps. A frame that is older than the newest, or repeats
 *  its values, is dropped; one with the same stamp replaces it at once. A refused frame leaves the ocean as it was. */
m3Result m3Water_SetOceanGrid(m3World *world, m3WaterId water, const m3OceanGrid *grid);

/** Steady velocities that add to a water's flow, at every depth. Start from `m3DefaultFlowMap`. */
typedef struct m3FlowMap {
    /** Where its nodes lie. */
    m3GridLayout layout;
    /** At each node, m/s, each component within `M3_SPEED_LIMIT`. */
    const m3Vec3 *velocities;
    /** Must be zero. */
    uint32_t reserved[7];
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3FlowMap;

/** One node that tiles. It still needs its velocity. */
m3FlowMap m3DefaultFlowMap(void);

/** Replaces the flow map; null removes it. */
m3Result m3Water_SetFlowMap(m3World *world, m3WaterId water, const m3FlowMap *map);

/* ---- Water volumes ----
 * A volume is a plain box of water, and the only kind that the bounds model and plain soft particles feel. The other
 * models take its box, density and flow, and use their own drag. */

/** Most water volumes in a world. */
#define M3_MAX_WATER_VOLUMES 8

/** A box of water. Its surface is its top face: the one most nearly against gravity. Start from
 *  `m3DefaultWaterVolumeDef`. */
typedef struct m3WaterVolumeDef {
    /** Upper above lower on every axis, each within `M3_POSITION_LIMIT`. Default (0, 0, 0) to (1, 1, 1). */
    m3WorldAabb bounds;
    /** kg/m3, above 0 and at most `M3_DENSITY_LIMIT`; default 1000. */
    float density;
    /** How fast, per second, the bounds model pulls a body's velocity to the flow. 0 or more; default 2. */
    float linearDrag;
    /** How fast, per second, the bounds model damps a body's spin. 0 or more; default 1. */
    float angularDrag;
    /** The current, m/s, each component within `M3_SPEED_LIMIT`; default 0. */
    m3Vec3 flow;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3WaterVolumeDef;

/** The unit box at the origin, full of still water. */
m3WaterVolumeDef m3DefaultWaterVolumeDef(void);

/** Creates one of at most `M3_MAX_WATER_VOLUMES` volumes, and wakes the bodies that touch it. */
m3Result m3CreateWaterVolume(m3World *world, const m3WaterVolumeDef *def, m3WaterVolumeId *volumeOut);

/** Destroys a volume, and wakes the bodies that touched it. */
m3Result m3DestroyWaterVolume(m3World *world, m3WaterVolumeId volume);

/** Whether the id names a live volume. */
bool m3WaterVolume_IsValid(const m3World *world, m3WaterVolumeId volume);

/** Lists the water volumes by ascending slot. */
int32_t m3World_GetWaterVolumes(const m3World *world, m3WaterVolumeId *volumes, int32_t capacity);

/** The def that it was created from. */
m3WaterVolumeDef m3WaterVolume_GetDef(const m3World *world, m3WaterVolumeId volume);

/* ---- Currents ----
 * Whirlpools, geysers and waterfalls. */

/** What a current does to the water. */
typedef int32_t m3CurrentType;

/** Turns it about local y, and sinks its surface into the funnel that holds a floater on its circle. */
#define m3_whirlpool 0
/** Drives it up, into a jet that stands over the surface. */
#define m3_geyser 1
/** A falling column that stands on the surface, and the plunge under it. */
#define m3_waterfall 2

/** A local current. It acts in any water or volume that it stands in. Start from `m3DefaultCurrentDef`. */
typedef struct m3CurrentDef {
    /** Its middle, on the still surface, m; default 0. */
    m3Pos3 position;
    /** Default all zero: local y is turned against the world's gravity. */
    m3Quat rotation;
    /** Default `m3_whirlpool`. */
    m3CurrentType type;
    /** Where it has died away, m. Above 0 and at most `M3_LOCAL_LIMIT`; default 5. */
    float radius;
    /** Stretches its middle into a line this long along local x, m, for a curtain. 0 or more; default 0. */
    float width;
    /** How far down it reaches, m, at full strength for the first half. Above 0; default 5. */
    float depth;
    /** Of a jet or a fall over `position`, or the deepest that a funnel may be, m. 0 or more; default 2. */
    float height;
    /** m/s; default 2. A whirlpool's fastest swirl, from local z toward local x if positive; or the speed of a jet
     *  or a fall at the surface, 0 or more. */
    float speed;
    /** The fastest flow toward the middle, m/s; outward if negative. Default 0.5. */
    float inflow;
    /** How fast a whirlpool draws water down its middle, m/s. Default 0. */
    float downdraft;
    /** Must be zero. */
    uint32_t reserved[9];
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3CurrentDef;

/** A whirlpool 10 m across at the origin. */
m3CurrentDef m3DefaultCurrentDef(void);

/** Creates a current, and wakes the bodies that it touches. */
m3Result m3CreateCurrent(m3World *world, const m3CurrentDef *def, m3CurrentId *currentOut);

/** Destroys a current, and wakes the bodies that it touched. */
m3Result m3DestroyCurrent(m3World *world, m3CurrentId current);

/** Whether the id names a live current. */
bool m3Current_IsValid(const m3World *world, m3CurrentId current);

/** Lists the currents by ascending slot. */
int32_t m3World_GetCurrents(const m3World *world, m3CurrentId *currents, int32_t capacity);

/** Moves or changes a current, and wakes the bodies that it touched or now touches. */
m3Result m3Current_SetDef(m3World *world, m3CurrentId current, const m3CurrentDef *def);

/** Its def as it is now. */
m3CurrentDef m3Current_GetDef(const m3World *world, m3CurrentId current);

/* ---- Dry regions ----
 * For a cabin, a tunnel or a dock under the waterline. */

/** A box in which bodies, characters and queries find no water. Its lowest face is a surface of the water under it.
 *  Start from `m3DefaultDryRegionDef`. */
typedef struct m3DryRegionDef {
    /** Its middle, m; default 0. In the frame of `body` if there is one. */
    m3Pos3 position;
    /** Default identity. In the frame of `body` if there is one. */
    m3Quat rotation;
    /** Its whole width, height and length, m. Each above 0 and at most `M3_REGION_LIMIT`; default 1. */
    m3Vec3 size;
    /** The body of this world that carries it; default null. It does not dry that body, and is destroyed with it. */
    m3BodyId body;
    /** For a host's body with several: none of the regions that share a number dries a body whose `ownDryRegion` is
     *  one of them. Default 0, which is no group. */
    uint32_t group;
    /** Must be zero. */
    uint32_t reserved[7];
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3DryRegionDef;

/** A 1 m cube at the origin, carried by no body. */
m3DryRegionDef m3DefaultDryRegionDef(void);

/** Creates a dry region, and wakes the bodies that it touches. The bounds model does not see it. */
m3Result m3CreateDryRegion(m3World *world, const m3DryRegionDef *def, m3DryRegionId *regionOut);

/** Destroys a dry region, and wakes the bodies that it touched. */
m3Result m3DestroyDryRegion(m3World *world, m3DryRegionId region);

/** Whether the id names a live dry region. */
bool m3DryRegion_IsValid(const m3World *world, m3DryRegionId region);

/** Lists the dry regions by ascending slot. */
int32_t m3World_GetDryRegions(const m3World *world, m3DryRegionId *regions, int32_t capacity);

/** Moves a dry region, in its body's frame if it has one, and wakes the bodies that it touched or now touches. */
m3Result m3DryRegion_SetTransform(m3World *world, m3DryRegionId region, m3Pos3 position, m3Quat rotation);

/** Its def as it is now. */
m3DryRegionDef m3DryRegion_GetDef(const m3World *world, m3DryRegionId region);

/* ---- Air and wind ----
 * Air fills whatever water does not. It drags every body that has fluid forces, and buoys those that ask. */

/** Sets the air's density, kg/m3, from 0, a vacuum, to `M3_DENSITY_LIMIT`. It is 1.225 in a new world. */
m3Result m3World_SetAirDensity(m3World *world, float density);

/** The air's density, kg/m3. */
float m3World_GetAirDensity(const m3World *world);

/** Moving air, everywhere or in a box. Winds add up. Start from `m3DefaultWindDef`. */
typedef struct m3WindDef {
    /** The middle of the box, m; default 0. */
    m3Pos3 position;
    /** Turns the box and the velocity, to aim a fan; default identity. */
    m3Quat rotation;
    /** The mean, m/s, each component within `M3_SPEED_LIMIT`; default 0. */
    m3Vec3 velocity;
    /** The most that gusts add to it or take from it, m/s, mainly along it. 0 or more; default 0. */
    float gust;
    /** The box's whole width, height and length, m, each at most `M3_REGION_LIMIT`; 0 is endless on that axis.
     *  Default 0: everywhere. */
    m3Vec3 size;
    /** From one gust to the next, roughly, s. From 1e-3 to 1e6; default 4. */
    float gustPeriod;
    /** How wide a gust is, roughly, m. From 0.01 to `M3_REGION_LIMIT`; default 20. */
    float gustSize;
    /** One seed gives the same gusts on every platform. Default 0. */
    uint32_t seed;
    /** Must be zero. */
    uint32_t reserved[7];
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3WindDef;

/** Still air, everywhere. */
m3WindDef m3DefaultWindDef(void);

/** Creates a wind, and wakes the bodies that it touches. */
m3Result m3CreateWind(m3World *world, const m3WindDef *def, m3WindId *windOut);

/** Destroys a wind, and wakes the bodies that it touched. */
m3Result m3DestroyWind(m3World *world, m3WindId wind);

/** Whether the id names a live wind. */
bool m3Wind_IsValid(const m3World *world, m3WindId wind);

/** Lists the winds by ascending slot. */
int32_t m3World_GetWinds(const m3World *world, m3WindId *winds, int32_t capacity);

/** Sets the mean velocity of a wind, before its rotation, and wakes the bodies that it touches. */
m3Result m3Wind_SetVelocity(m3World *world, m3WindId wind, m3Vec3 velocity);

/** Sets the strength of its gusts, m/s, and wakes the bodies that it touches. */
m3Result m3Wind_SetGust(m3World *world, m3WindId wind, float gust);

/** Moves and aims a wind, and wakes the bodies that it touched or now touches. */
m3Result m3Wind_SetTransform(m3World *world, m3WindId wind, m3Pos3 position, m3Quat rotation);

/** Changes all of it at once, and wakes the bodies that it touched or now touches. */
m3Result m3Wind_SetDef(m3World *world, m3WindId wind, const m3WindDef *def);

/** Its def as it is now. */
m3WindDef m3Wind_GetDef(const m3World *world, m3WindId wind);

/** Sets the world's own wind, `direction * speed * (1 + gustScale * sin(phase))`, whose phase runs at `gustHertz`
 *  while it blows. Plain soft particles feel it alone; fluid forces feel it with every other wind. The numbers are
 *  0 or more, and `direction` has length 1 unless `speed` is 0, which turns it off. */
void m3World_SetWind(m3World *world, m3Vec3 direction, float speed, float gustHertz, float gustScale);

/* ---- Samples and rays ----
 * Questions about the water and the air. They allocate nothing. */

/** The water at a point: the one that holds it, or else the nearest under it, or else the nearest over it. */
typedef struct m3WaterSample {
    /** Whether some water lies over or under the point. If not, or in a dry region or the dry inside of a boat, all
     *  else is zero. */
    bool hasWater;
    /** Whether the point is in that water: under its surface, and not under its floor. */
    bool submerged;
    /** Zero. */
    uint8_t reservedBytes[2];
    /** Of the point under the surface, along the water's up axis, m; negative above it. Just under a dry region it
     *  is from that region's floor, and in a boat from the water aboard. */
    float depth;
    /** Of the surface there, out of the water. */
    m3Vec3 normal;
    /** Of the water at the point, or at the surface if the point is above it, m/s. */
    m3Vec3 velocity;
    /** Of the layer that the point is in, or of the top one if it is above, kg/m3. */
    float density;
    /** The water; null if it is a volume. */
    m3WaterId water;
    /** The volume; null if it is a water. */
    m3WaterVolumeId waterVolume;
    /** Zero. */
    uint32_t reserved[3];
} m3WaterSample;

/** Fills `samples[i]` with the water at `points[i]`, among the waters and the volumes, at the world's time. A
 *  point's answer does not depend on the others; neighbours in one sea are worked out together. */
m3Result m3World_SampleWater(const m3World *world, const m3Pos3 *points, int32_t count, m3WaterSample *samples);

/** The same at any time, past or to come. */
m3Result m3World_SampleWaterAt(const m3World *world, double seconds, const m3Pos3 *points, int32_t count,
                               m3WaterSample *samples);

/** Fills `velocities[i]` with the sum of all the winds at `points[i]`, m/s, at the world's time. */
m3Result m3World_SampleWind(const m3World *world, const m3Pos3 *points, int32_t count, m3Vec3 *velocities);

/** The same at any time, past or to come. */
m3Result m3World_SampleWindAt(const m3World *world, double seconds, const m3Pos3 *points, int32_t count,
                              m3Vec3 *velocities);

/** Where a ray met the surface. All zero if it did not. */
typedef struct m3WaterHit {
    /** The point on the surface. */
    m3Pos3 point;
    /** Of the surface, out of the water. */
    m3Vec3 normal;
    /** Of the water there, m/s. */
    m3Vec3 velocity;
    /** The share of the translation that the ray had covered. */
    float fraction;
    /** Whether it met one. */
    bool hit;
    /** Whether it came from under the water. */
    bool fromBelow;
    /** Zero. */
    uint8_t reservedBytes[2];
    /** The water; null if it is a volume. */
    m3WaterId water;
    /** The volume; null if it is a water. */
    m3WaterVolumeId waterVolume;
    /** Zero. */
    uint32_t reserved[4];
} m3WaterHit;

/** Finds where the ray from `origin` to `origin + translation` first passes through a surface, from either side, at
 *  the world's time. A dry region's floor counts. A water's walls and floor do not, nor does a surface that is in a
 *  dry region, in a boat or under other water. */
m3Result m3World_CastWaterRay(const m3World *world, m3Pos3 origin, m3Vec3 translation, m3WaterHit *hitOut);

/* ======== Hulls and their forces ======== */

/* ---- Models and probes ----
 * The surface model is true to the hull's shape and needs no tuning. The vessel model adds what a boat needs. The
 * probe and bounds models are for scenes that were tuned to them. */

/** Most probes of a body, authored or in a grid. */
#define M3_MAX_PROBES 256

/** How a body's forces are worked out. */
typedef int32_t m3FluidModel;

/** From the hull's own surface: pressure, drag and wave damping on each wet face. */
#define m3_surfaceModel 0
/** From points that each stand for a volume, with drag for each cubic metre under water. */
#define m3_probeModel 1
/** From the bounding box, with a volume's own drag rates. It sees water volumes only. */
#define m3_boundsModel 2
/** Hydrostatics as the surface model, with the resistance, lift, added mass and damping of a hull. Choosing it is
 *  enough: the other defaults give the physical behaviour. */
#define m3_vesselModel 3

/** A point that stands for some of a hull's volume. */
typedef struct m3BuoyancyProbe {
    /** In the body's frame, m. */
    m3Vec3 position;
    /** m3: 0, or from 1e-12 to 1e12. It goes under gradually, over the height of a cube of this volume. */
    float volume;
} m3BuoyancyProbe;

/** What the probe model reads. */
typedef struct m3ProbeSettings {
    /** The hull as probes. Default null: a grid over the hull's bounds. A primitive's cells share its true volume;
     *  those of a convex or mesh hull fill the bounds, so give it probes or a `volumeScale`. */
    const m3BuoyancyProbe *probes;
    /** At most `M3_MAX_PROBES`; default 0. */
    int32_t probeCount;
    /** Cells of the grid along each axis, 1 to 8; default 3. Above 6 the grid is held to `M3_MAX_PROBES` cells, and
     *  the report says so. */
    int32_t resolution;
    /** The share of each probe's volume that displaces, 0.05 to 1; default 1. At one mass, less floats lower. */
    float volumeScale;
    /** N s/m for each cubic metre under water, 0 to 1e12; default 500. */
    float linearDrag;
    /** N s2/m2 for each cubic metre under water, 0 to 1e12; default 500. */
    float quadraticDrag;
    /** N m s against the spin for each cubic metre under water, 0 to 1e12; default 0. In air all three drags are
     *  scaled by the air's density over the water's. */
    float angularDrag;
    /** Whether drag and pressure are those of the moving water, or as if it stood still at its present height.
     *  Default true. */
    bool waterVelocity;
    /** Must be zero. */
    uint32_t reserved[7];
} m3ProbeSettings;

/* ---- Foils and thrusters ----
 * Fittings ride on a hull. Each names by index the controls that it follows, which are an array of floats that every
 * body has for itself. */

/** Most lift surfaces of a body, and most of each other kind of fitting. */
#define M3_MAX_FITTINGS 256
/** Most controls of a body. */
#define M3_MAX_CONTROLS 1024

/** A keel, rudder, sail, hydrofoil or wing: a flat, symmetric foil. Its wet share meets the water and the rest the
 *  air. Zero is a sound value for every field. */
typedef struct m3LiftSurface {
    /** Its middle, where the force acts, in the body's frame, m. */
    m3Vec3 position;
    /** From its trailing edge to its leading edge, in the body's frame, of any length. 0 is +x. */
    m3Vec3 forward;
    /** Square to its face, in the body's frame, of any length. 0 is +y, a wing; a keel takes +z. */
    m3Vec3 normal;
    /** Of one face, m2, 0 to 1e8. */
    float area;
    /** Span squared over area, 0.01 or more. A long, narrow foil lifts more and drags less. 0 is 4. */
    float aspectRatio;
    /** The angle of attack past which it stalls, rad, up to pi / 4. 0 is 0.26, which is 15 degrees. */
    float stallAngle;
    /** Its drag coefficient edge on, over its area, 0 or more. About 0.01 for a smooth foil. */
    float profileDrag;
    /** The index of the control that turns it, under `M3_MAX_CONTROLS`. */
    int32_t control;
    /** How far a control of 1 turns the leading edge toward the normal, rad. 0 is a fixed surface. */
    float controlAngle;
    /** Must be zero. */
    uint32_t reserved[9];
} m3LiftSurface;

/** What a thruster is, on the vessel model. */
typedef int32_t m3Screw;

/** A screw that turns clockwise, seen from behind, as it pushes ahead. Its shaft torque heels the hull the other
 *  way. */
#define m3_rightHanded 0
/** A screw that turns the other way, as the second of a pair does. */
#define m3_leftHanded 1
/** It has no shaft torque, and no drag when it is stopped. */
#define m3_jet 2

/** A propeller or a jet. Zero is a sound value for every field. */
typedef struct m3Thruster {
    /** Its middle, in the body's frame, m. */
    m3Vec3 position;
    /** The way that it pushes the body, in the body's frame, of any length. 0 is +x. */
    m3Vec3 direction;
    /** At full throttle and at rest, fully under water, N, 0 or more. */
    float thrust;
    /** Of its disc, m, 0 or more. It loses its bite over this height as it leaves the water. 0 is 0.1. */
    float radius;
    /** The speed through the fluid at which full throttle pushes no more, m/s, 0 or more. 0 is no such speed. */
    float topSpeed;
    /** The index of the control that is its throttle, under `M3_MAX_CONTROLS`. A throttle is held to -1..1. */
    int32_t control;
    /** The index of the control that steers it, as an outboard motor is steered. */
    int32_t steeringControl;
    /** The turn that a steering control of 1 gives it: an axis in the body's frame, as long as the angle in
     *  radians. 0 is a fixed thruster. */
    m3Vec3 steering;
    /** It works in air instead, as an airboat's fan does, and loses its bite as it goes under. */
    bool inAir;
    /** Must be zero. */
    uint8_t reservedBytes[3];
    /** Read by `m3_vesselModel`, on which the thrust grows with the square of the throttle, a stopped screw drags,
     *  and a slipstream acts on the lift surfaces behind it. */
    m3Screw screw;
    /** Must be zero. */
    uint32_t reserved[8];
} m3Thruster;

/* ---- Flooding ----
 * Water comes aboard through openings, over a rim or by pumps, and its weight moves as the body heels. Each body
 * keeps the volume of water in each of its compartments. */

/** Most compartments of a body. */
#define M3_MAX_COMPARTMENTS 64

/** A space in a hull that can hold water: the part of the hull that is inside a box. Its air is taken to vent
 *  freely. Zero is a sound value for every field, and all zero is the whole hull. */
typedef struct m3Compartment {
    /** Of the box, in the body's frame, m. */
    m3Vec3 center;
    /** Of the box, along the body's axes, m, 0 or more. 0 on an axis takes in all of the hull along it. */
    m3Vec3 halfExtents;
    /** The way that its open side faces, in the body's frame, of any length: up, for an open boat. Water pours in
     *  and out over the rim of that side. 0 is a closed compartment. */
    m3Vec3 openSide;
    /** The share of its volume that water can fill, up to 1. 0 is 1. */
    float permeability;
    /** Of what it holds, kg/m3, up to `M3_DENSITY_LIMIT`. 0 is that of the water around the body, or 1000 away from
     *  any. */
    float density;
    /** Must be zero. */
    uint32_t reserved[9];
} m3Compartment;

/** A hole, a valve or a door, from a compartment to the sea or to another compartment. Water runs through it either
 *  way, by the head across it. Zero is a sound value for every field. */
typedef struct m3Opening {
    /** In the body's frame, m. For a tall opening give its sill. */
    m3Vec3 position;
    /** When fully open, m2, 0 to 1e8. */
    float area;
    /** The share of the ideal flow that passes, up to 1. 0 is 0.6, a sharp edge. */
    float dischargeCoefficient;
    /** The index of the compartment that it opens. */
    int32_t compartment;
    /** The index of the compartment on its other side, if it `isInternal`. */
    int32_t otherCompartment;
    /** The index of the control that opens it, if it `isControlled`: at 0 it is shut, and at 1 fully open. */
    int32_t control;
    /** It leads to `otherCompartment` instead of the sea. */
    bool isInternal;
    /** It follows `control` instead of standing open. */
    bool isControlled;
    /** Must be zero. */
    uint8_t reservedBytes[2];
    /** Must be zero. */
    uint32_t reserved[7];
} m3Opening;

/** A bilge or ballast pump. It moves the same flow against any head. Zero is a sound value for every field. */
typedef struct m3Pump {
    /** Of its intake, in the body's frame, m. It draws from the sea only while this is under water. */
    m3Vec3 position;
    /** Into the compartment at a control of 1, m3/s, within 1e20. A bilge pump's is negative. */
    float rate;
    /** The index of the compartment that it serves. */
    int32_t compartment;
    /** The index of the compartment at its other end, if it `isInternal`. */
    int32_t otherCompartment;
    /** The index of the control that drives it. That is held to -1..1, and a negative one reverses it. */
    int32_t control;
    /** Its other end is in `otherCompartment` instead of the sea. */
    bool isInternal;
    /** Must be zero. */
    uint8_t reservedBytes[3];
    /** Must be zero. */
    uint32_t reserved[8];
} m3Pump;

/* ---- Settings and reports ----
 * The same def and the same report serve a floater, a body of the built-in world, a soft body and a host's cloth. */

/** How water and air act on a body. Start from `m3DefaultFluidForcesDef`. Each coefficient is from 0 to
 *  `M3_RATIO_LIMIT`. */
typedef struct m3FluidForcesDef {
    /** Default `m3_surfaceModel`. */
    m3FluidModel model;
    /** Pressure drag coefficient of a face that meets the flow head on; default 1. A cube face on then has a drag
     *  coefficient of 1, and a ball 0.5. */
    float drag;
    /** Friction coefficient along a face; default 0.004. The vessel model finds its own from the Reynolds number,
     *  and scales that by this over 0.004, so more is a fouled hull. */
    float skinDrag;
    /** The factor on the water's pressure; default 1. At 0 the body sinks like a stone. */
    float buoyancy;
    /** The factor on the damping by the waves that a body makes, which settles its bobbing and rolling; default 1. */
    float waveDamping;
    /** Lift coefficient for each unit of spin ratio, about 1 for a ball; default 0. */
    float magnus;
    /** Relative to the water. Above 0, this share of the hull floats under, whatever the body's mass and the
     *  water's density; above 1 it sinks. Default 0: mass and volume decide. */
    float density;
    /** The factor on the water that must be moved along with the hull; default 0. 1 is the physical value: it slows
     *  bobbing, and makes a fast entry slam. On the vessel model 0 means 1. */
    float addedMass;
    /** The factor on the air's buoyancy; 1 for a balloon. Default 0, since engines' default bodies are lighter than
     *  air. */
    float airBuoyancy;
    /** Whether air acts on what is above the water; default true. */
    bool air;
    /** Whether water acts; default true. Immersion and crossings are reported either way. */
    bool water;
    /** The full extents of a box that stands for the hull, in the body's frame, m. Default 0: with 0 on any axis
     *  the parts or shapes are the hull. */
    m3Vec3 hullSize;
    /** The centre of that box, m; default 0. */
    m3Vec3 hullCenter;
    /** The name of the one water that the body reads. A name outlives a water that is made again. Default null:
     *  whichever water covers each point. */
    const char *waterBody;
    /** Read by `m3_probeModel`. */
    m3ProbeSettings probes;
    /** Keels, rudders, sails and wings; default null. */
    const m3LiftSurface *liftSurfaces;
    /** Propellers and jets; default null. */
    const m3Thruster *thrusters;
    /** The spaces in the hull that can hold water; default null. */
    const m3Compartment *compartments;
    /** Holes, valves and doors; default null. */
    const m3Opening *openings;
    /** Bilge and ballast pumps; default null. */
    const m3Pump *pumps;
    /** At most `M3_MAX_FITTINGS`; default 0. */
    int32_t liftSurfaceCount;
    /** At most `M3_MAX_FITTINGS`; default 0. */
    int32_t thrusterCount;
    /** At most `M3_MAX_COMPARTMENTS`; default 0. */
    int32_t compartmentCount;
    /** At most `M3_MAX_FITTINGS`; default 0. */
    int32_t openingCount;
    /** At most `M3_MAX_FITTINGS`; default 0. */
    int32_t pumpCount;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
    /** Must be zero. */
    uint32_t reserved[22];
} m3FluidForcesDef;

/** The surface model, in water and air. */
m3FluidForcesDef m3DefaultFluidForcesDef(void);

/** A status bit: the body has no solid shape, `hullSize` or probes, so nothing acts on it. */
#define m3_statusNoHull 0x1u
/** A status bit: the world has neither water nor air that could act on the body. */
#define m3_statusNoFluid 0x2u
/** A status bit: the body is static or kinematic, or has mass 0. It is measured, and gets no force. */
#define m3_statusNotDynamic 0x4u
/** A status bit: the probe grid was held to `M3_MAX_PROBES` cells. */
#define m3_statusProbesCapped 0x8u
/** A status bit: no live water has the name in `waterBody`. */
#define m3_statusWaterMissing 0x10u

/** Whether a body has gone through a water's surface. */
typedef int32_t m3Crossing;

/** It stayed in, or stayed out. */
#define m3_noCrossing 0
/** Some of it is now under water, or it is fast and goes in within this step. */
#define m3_enteredWater 1
/** All of it is now out, and 1 cm clear of the surface, so that ripples raise no stream of events. */
#define m3_leftWater 2

/** What water and air do to one body in one step. */
typedef struct m3FluidReport {
    /** This body's own. On a refusal all else is zero. */
    m3Result result;
    /** To hold over the step at the centre of mass, N. It has no gravity in it. */
    m3Vec3 force;
    /** To hold over the step, about the centre of mass, N m. */
    m3Vec3 torque;
    /** The force of pressure at the given state, before the step stabilises it, N. */
    m3Vec3 buoyancy;
    /** Pressure drag, skin drag and wave damping at the given state, N. */
    m3Vec3 drag;
    /** The Magnus force and the whole force of the lift surfaces at the given state, N. */
    m3Vec3 lift;
    /** The centre of what is under water; zero when nothing is. */
    m3Pos3 centerOfBuoyancy;
    /** Of the hull under water, m3. */
    float submergedVolume;
    /** Of the hull's volume, 0 to 1. */
    float submergedFraction;
    /** Of the whole hull, with what of its hollows is dry, m3. */
    float hullVolume;
    /** Before any refinement for short waves. 0 without a hull. */
    int32_t hullTriangles;
    /** Of the body's lowest point under the surface, m; 0 out of the water. */
    float depth;
    /** A sum of the `m3_status` bits. */
    uint32_t status;
    /** Whether it has just entered or left the water. A host must pass the body's memory for this. */
    m3Crossing crossing;
    /** Through the water at the crossing, m/s. */
    float crossingSpeed;
    /** Where on the surface the crossing was. */
    m3Pos3 crossingPoint;
    /** The water that holds most of the body, or that it has just left. Null if that is a volume. */
    m3WaterId water;
    /** The same, if it is a volume. */
    m3WaterVolumeId waterVolume;
    /** The force of the thrusters, N. */
    m3Vec3 thrust;
    /** False while the body bobs, drifts fast or is out of balance, or waves, a current or wind would move it. */
    bool canSleep;
    /** Zero. */
    uint8_t reservedBytes[3];
    /** Zero. */
    uint32_t reserved[4];
} m3FluidReport;

/* ---- Floaters ----
 * A floater is a hull with its settings, which any number of bodies may share. Its parts are repaired, united and
 * simplified once, when it is created. */

/** Most floaters in a world. */
#define M3_MAX_FLOATERS 1048576
/** Most parts in a floater, and most shapes of a body whose hull is made of them. */
#define M3_MAX_HULL_PARTS 65536
/** Most vertices in all the parts of a floater. */
#define M3_MAX_PART_VERTICES 12582912
/** Most triangles in all the parts of a floater. */
#define M3_MAX_PART_TRIANGLES 4194304
/** Most corners of a polygon part. */
#define M3_MAX_POLYGON_VERTICES 4096
/** Least `maxTriangles` of a floater. */
#define M3_MIN_HULL_TRIANGLES 12
/** Most triangles in a finished hull, and so the largest `maxTriangles`. */
#define M3_MAX_HULL_TRIANGLES 65536
/** Least length of a hull or of a part, m. */
#define M3_MIN_HULL_SIZE 1e-6f
/** Most bytes in a baked hull. */
#define M3_MAX_BAKED_HULL_BYTES 33554432

/** The kind of a part, which says what fields of `m3HullPart` are read. */
typedef int32_t m3HullPartType;

/** `halfExtents`. */
#define m3_boxPart 0
/** `radius`. */
#define m3_spherePart 1
/** `radius`, and `halfHeight` of the segment along local y. */
#define m3_capsulePart 2
/** `radius`, and `halfHeight` along local y. */
#define m3_cylinderPart 3
/** Half of the box of `halfExtents`: a ramp on its -y face that rises toward +z. */
#define m3_wedgePart 4
/** A third of the box of `halfExtents`: a pyramid on its -y face, with the tip at the corner (+x, +y, -z). */
#define m3_cornerWedgePart 5
/** The convex hull of `vertices`. Beside other parts, a flat one acts as a sheet. */
#define m3_convexPart 6
/** `vertices` and `indices` in either winding: a solid, repaired if need be. Beside other parts, one that encloses
 *  nothing acts as a sheet. */
#define m3_meshPart 7
/** `vertices` and `indices`: an open surface, with drag on either face and no buoyancy. */
#define m3_sheetPart 8
/** For 2D: the outline of `vertices` in local x and y, convex or not and in either winding, extruded `halfHeight`
 *  each way along z. */
#define m3_polygonPart 9

/** One piece of a hull. Start from `m3DefaultHullPart`. Lengths are in metres and at most `M3_LOCAL_LIMIT` once
 *  they are scaled. */
typedef struct m3HullPart {
    /** Default `m3_boxPart`. */
    m3HullPartType type;
    /** Of the part's origin in the body's frame. Default 0. */
    m3Vec3 position;
    /** Default the identity. */
    m3Quat rotation;
    /** Along the part's own axes, before it is turned. Not 0; negative mirrors. Default 1. */
    m3Vec3 scale;
    /** Of a box or a wedge, above 0; default 0.5. */
    m3Vec3 halfExtents;
    /** Of a round part, above 0; default 0.5. */
    float radius;
    /** Of a capsule, a cylinder or a polygon: above 0, or 0 for a capsule; default 0.5. */
    float halfHeight;
    /** `vertexCount` points in the part's own frame. Default null. */
    const m3Vec3 *vertices;
    /** Three for each triangle, each under `vertexCount`. Default null. */
    const uint32_t *indices;
    /** At least 3, or 4 for a convex part. Default 0. */
    int32_t vertexCount;
    /** At least 1 for a mesh or a sheet. Default 0. */
    int32_t triangleCount;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
    /** Must be zero. */
    uint32_t reserved[7];
} m3HullPart;

/** A cube of 1 m at the body's origin. */
m3HullPart m3DefaultHullPart(void);

/** Whether a floater could be made of this part alone. When `m3CreateFloater` refuses a body's colliders because
 *  one is flat, say, drop those that this refuses, warn with its message, and try again. It takes as long as
 *  building the part. */
m3Result m3CheckHullPart(const m3HullPart *part);

/** A hull and how fluids act on it. Start from `m3DefaultFloaterDef`. */
typedef struct m3FloaterDef {
    /** The hull is the space that these fill together. A `forces.hullSize` replaces them, and the probe model needs
     *  none when it is given its probes. Default null. */
    const m3HullPart *parts;
    /** At most `M3_MAX_HULL_PARTS`; default 0. */
    int32_t partCount;
    /** A hull with more triangles is simplified to fit, and a step costs in proportion. From
     *  `M3_MIN_HULL_TRIANGLES` to `M3_MAX_HULL_TRIANGLES`; default 512. Round parts get finer above 512. From 512
     *  up, a hull of many pieces keeps a finer surface for the water if it needs one. */
    int32_t maxTriangles;
    /** Bytes from `m3Floater_Bake`, in place of parts: the hull is taken as it was saved, with no repair, union or
     *  simplifying. Default null. */
    const void *bakedHull;
    /** At most `M3_MAX_BAKED_HULL_BYTES`; default 0. */
    int32_t bakedHullSize;
    /** Default `m3DefaultFluidForcesDef()`. */
    m3FluidForcesDef forces;
    /** Which way is up in the body's frame, for the vessel model, for finding hollows and for a mesh that is past
     *  exact repair. The default, 0, is against the world's gravity as it is now, or +y when there is none. */
    m3Vec3 up;
    /** Fills each hollow that would hold water when upright, so an open boat is decked at its rim and never swamps.
     *  Default false: a hollow is dry until its rim goes under, and then floods. */
    bool dryCockpit;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
    /** Must be zero. */
    uint32_t reserved[31];
} m3FloaterDef;

/** No parts, 512 triangles and the default forces. */
m3FloaterDef m3DefaultFloaterDef(void);

/** Builds a hull and keeps it with its settings. Any number of bodies may share the floater, and floaters with
 *  equal hulls share their memory. */
m3Result m3CreateFloater(m3World *world, const m3FloaterDef *def, m3FloaterId *floaterOut);

/** Destroys a floater. Bodies of this world that use it keep its hull and settings. */
m3Result m3DestroyFloater(m3World *world, m3FloaterId floater);

/** Whether the id names a live floater. */
bool m3Floater_IsValid(const m3World *world, m3FloaterId floater);

/** Lists the floaters by ascending slot. */
int32_t m3World_GetFloaters(const m3World *world, m3FloaterId *floaters, int32_t capacity);

/** Changes a floater's settings, and wakes the bodies of this world that use it. Its hull stays, unless the def has
 *  a `hullSize`. */
m3Result m3Floater_SetFluidForces(m3World *world, m3FloaterId floater, const m3FluidForcesDef *def);

/** Lists what each of a floater's compartments holds when it is full, m3, at a scale of 1. */
int32_t m3Floater_GetCompartmentVolumes(const m3World *world, m3FloaterId floater, float *volumes,
                                        int32_t capacity);

/** What building a hull took, summed over its parts. All zero for a lone primitive or a clean, indexed mesh. */
typedef struct m3HullRepairs {
    /** Vertices joined to another at the same place, or across a crack. */
    int32_t weldedVertices;
    /** Open edges split at a neighbour's vertex, to close a seam. */
    int32_t stitchedEdges;
    /** Triangles dropped for having no area. */
    int32_t degenerateTriangles;
    /** Triangles dropped for lying on another, either way round. */
    int32_t duplicateTriangles;
    /** Triangles turned to face outward. */
    int32_t flippedTriangles;
    /** Holes capped. An open deck is one. */
    int32_t cappedHoles;
    /** Triangles dropped for bounding nothing: inner walls, and fins or sails with no thickness. */
    int32_t strayTriangles;
    /** Surfaces that passed through themselves and were cut to their outside. */
    int32_t untangledSurfaces;
    /** Solids that went into a union with a neighbour. */
    int32_t unitedSolids;
    /** Sealed voids filled. */
    int32_t filledVoids;
    /** Meshes or unions that were past exact repair and were traced on a grid, to within a few percent. */
    int32_t tracedSurfaces;
    /** 1 if `dryCockpit` found a hollow to fill. */
    int32_t driedCockpits;
    /** The triangles that there were before simplifying to `maxTriangles`; 0 if they fitted. */
    int32_t simplifiedFrom;
    /** Convex or mesh parts that enclose nothing, and act as sheets. */
    int32_t flatParts;
    /** Hollows that keep the water out until their rim goes under, as an open boat's does. */
    int32_t openHollows;
    /** Zero. */
    uint32_t reserved[9];
} m3HullRepairs;

/** A finished hull, in the body's frame. */
typedef struct m3HullInfo {
    /** What it displaces when fully under, with its hollows flooded, m3. */
    float volume;
    /** Of its triangles, counting both faces of a sheet, m2. */
    float area;
    /** The centre of its volume; of its area when it is all sheets. */
    m3Vec3 center;
    /** About `center` at uniform density, for each kilogram of the body, m2. */
    m3Mat3 unitInertia;
    /** The least corner of its bounds. */
    m3Vec3 lowerBound;
    /** The greatest corner of its bounds. */
    m3Vec3 upperBound;
    /** As `m3Floater_GetHullMesh` gives them. */
    int32_t vertexCount;
    /** Of its solids and sheets together. */
    int32_t triangleCount;
    /** How many of those are of sheets. */
    int32_t sheetTriangleCount;
    /** What building it took. */
    m3HullRepairs repairs;
    /** What its hollows displace besides, until they flood, m3. */
    float hollowVolume;
    /** Of the surface that the water meets. It is `triangleCount`, unless the hull is decked over its hollows or
     *  has too many pieces to float true with so few. */
    int32_t wettedTriangleCount;
    /** Zero. */
    uint32_t reserved[15];
} m3HullInfo;

/** The volume, centre, inertia and size of a floater's hull, and what was repaired. All zero on a refusal. */
m3HullInfo m3Floater_GetHullInfo(const m3World *world, m3FloaterId floater);

/** Copies the hull's vertices, and three indices for each triangle, for drawing. Solids come first, wound
 *  counter-clockwise from outside in a right-handed frame; sheets follow. Capacities under the counts of
 *  `m3Floater_GetHullInfo` are `m3_errorCapacity`. */
m3Result m3Floater_GetHullMesh(const m3World *world, m3FloaterId floater, m3Vec3 *vertices, int32_t vertexCapacity,
                               uint32_t *indices, int32_t triangleCapacity);

/** How many bytes `m3Floater_Bake` writes. 0 on a refusal. */
int32_t m3Floater_GetBakedSize(const m3World *world, m3FloaterId floater);

/** Saves the hull, without the floater's settings, for `m3FloaterDef.bakedHull`. The bytes are the same on every
 *  platform, and later releases read them. A short buffer is `m3_errorCapacity`. `bytesOut` gets how many were
 *  written, which is 0 on a refusal. */
m3Result m3Floater_Bake(const m3World *world, m3FloaterId floater, void *buffer, int32_t capacity,
                        int32_t *bytesOut);

/** How a hull should float. Start from `m3DefaultLoadingDef`. */
typedef struct m3LoadingDef {
    /** Which way is up in the body's frame, of any length. The default, 0, is against the world's gravity. Give the
     *  same as in `m3FloaterDef`. */
    m3Vec3 up;
    /** Of the water, kg/m3, above 0 and at most `M3_DENSITY_LIMIT`; default 1000. */
    float density;
    /** Of the waterline over the lowest point of the hull's solids, m. Default 0: the hull displaces 0.3 of what
     *  would put its top, or an open boat's rim, under. */
    float draft;
    /** In place of a draft, kg. Default 0: the draft decides. */
    float mass;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
    /** Must be zero. */
    uint32_t reserved[9];
} m3LoadingDef;

/** Upright in fresh water, at a draft of the library's choice. */
m3LoadingDef m3DefaultLoadingDef(void);

/** A load that floats a hull level and stable, in the body's frame. */
typedef struct m3Loading {
    /** kg. */
    float mass;
    /** The centre of mass, m. */
    m3Vec3 center;
    /** About `center`, kg m2. */
    m3Mat3 inertia;
    /** Of the waterline over the lowest point of the hull's solids, m. */
    float draft;
    /** Of the waterline over the body's origin, m. Put the origin this far under the surface. */
    float waterline;
    /** Of length 1, along the wet hull toward its finer end. */
    m3Vec3 forward;
    /** GM in heel about `forward`, m. */
    float rollMetacentricHeight;
    /** GM in trim, m. */
    float pitchMetacentricHeight;
    /** Zero. */
    uint32_t reserved[13];
} m3Loading;

/** Proposes a mass, a centre of mass and an inertia that float the hull level, with its hollows dry, and right it
 *  from 60 degrees of heel. It changes nothing: give them to your body. A draft or a mass that would put the hull's
 *  top or its rim under is `m3_errorInvalid`. `loadingOut` is all zero on a refusal. */
m3Result m3Floater_ProposeLoading(const m3World *world, m3FloaterId floater, const m3LoadingDef *def,
                                  m3Loading *loadingOut);

/* ======== Your own engine ======== */

/* ---- Rigid bodies ----
 * For a host that keeps its own arrays; a body set makes these calls for you. Before each step, set the world's clock,
 * place the boats, pass all the states in one call, and apply each report's force and torque for that whole step. Your
 * engine applies gravity. */

/** The water at one body, for an engine whose ocean answers a query for each body. It replaces the world's waters
 *  for that body. */
typedef struct m3LocalWater {
    /** A point of the surface. */
    m3Pos3 point;
    /** Out of the water, of any length. Default 0: there is no local water. */
    m3Vec3 normal;
    /** Of the water there, m/s. */
    m3Vec3 velocity;
    /** kg/m3, above 0 and at most `M3_DENSITY_LIMIT`; default 1000. */
    float density;
    /** How many seconds old the answer is, up to `M3_STEP_LIMIT`; default 0. The surface moves on at its velocity
     *  for that long, so answers that come less often than steps do not jolt the body. */
    float age;
} m3LocalWater;

/** One body of another engine at the start of a step. Start from `m3DefaultFloaterState`. */
typedef struct m3FloaterState {
    /** Its hull and settings: a live floater of this world. */
    m3FloaterId floater;
    /** Of the body's origin, m. */
    m3Pos3 position;
    /** Default identity. */
    m3Quat rotation;
    /** Of the centre of mass, m/s. */
    m3Vec3 linearVelocity;
    /** Its spin, rad/s. */
    m3Vec3 angularVelocity;
    /** Of the floater's hull, for this body. Each of size 1e-4 to 1e4, and may be negative; default 1. */
    m3Vec3 scale;
    /** kg, with what the body rigidly carries; default 1. 0 is a body that the host drives, or a replica: it is
     *  measured and gets crossings, and its force and torque are zero. */
    float mass;
    /** The centre of mass in the body's frame, m. It is not scaled. */
    m3Vec3 localCenter;
    /** The share of the world's gravity that the host applies to the body; default 1. */
    float gravityScale;
    /** Any other force that the host knows it will apply this step, N; default 0. */
    m3Vec3 appliedForce;
    /** Any other torque, N m; default 0. */
    m3Vec3 appliedTorque;
    /** In the body's frame, about the centre of mass, kg m2. Default 0: the hull's own at uniform density, which
     *  also stands in for any moment that is 0. */
    m3Mat3 inertia;
    /** How many substeps the host holds the force over, 1 to `M3_MAX_SUBSTEPS`; default 1. */
    int32_t substeps;
    /** The world axes that the host holds still; default none. */
    m3MotionLocks motionLocks;
    /** Must be zero. */
    uint8_t reservedBytes[2];
    /** The length of `controls`, at most `M3_MAX_CONTROLS`. */
    int32_t controlCount;
    /** The length of `partForces`. */
    int32_t partCapacity;
    /** The length of `floodVolumes`, at most `M3_MAX_FITTINGS`. */
    int32_t compartmentCount;
    /** A body that only drifts can sleep once no point of it is faster than this, m/s. 0 or more; the default, 0,
     *  means 0.05. */
    float sleepThreshold;
    /** Must be zero. */
    uint32_t reserved[6];
    /** Deflections, throttles, openings and pumps, by the index that each names. One past the end reads as 0. */
    const float *controls;
    /** Out: the force of each lift surface, then of each thruster, N. May be null. */
    m3Vec3 *partForces;
    /** In and out: the water aboard in each compartment, m3. A step writes them and a what-if query does not. May
     *  be null: a compartment past the end stays dry. */
    float *floodVolumes;
    /** The dry region that the body carries, which does not dry its own hull; default null. */
    m3DryRegionId ownDryRegion;
    /** Default none. */
    m3LocalWater localWater;
} m3FloaterState;

/** A body at the origin, at rest, of 1 kg, with no floater yet. */
m3FloaterState m3DefaultFloaterState(void);

/** The inertia in the body's frame, from the principal moments and the rotation of their axes, which is how Unity
 *  and Jolt give it. Zero, which means the hull's own, for input that is not valid. */
m3Mat3 m3MakeInertia(m3Vec3 moments, m3Quat rotation);

/** What one body carries from step to step: plain bytes that the host owns. Zero them for a new or teleported body,
 *  whose first step then reports no crossing, and copy them for rollback. They stay valid while the body sleeps.
 *  Without them a body that carries a load or hangs on a rope rests at the wrong depth, and an open boat holds
 *  water only while its rim is under. */
typedef struct m3FloaterMemory {
    /** Private. */
    uint64_t opaque[32];
} m3FloaterMemory;

/** Tells the world where the open boats among a host's bodies are, so that what is aboard them stays dry and
 *  queries find no water in them. Call it each step before `m3World_ComputeFluidForces`, with all the bodies,
 *  sleepers too; `memories` may be null. It replaces the last list. It passes over a state that is no boat or is
 *  not valid, so it costs next to nothing where there are none. */
m3Result m3World_PlaceBoats(m3World *world, const m3FloaterState *states, const m3FloaterMemory *memories,
                            int32_t count);

/** Fills `reports[i]` for `states[i]` at the world's time. Call it once a physics step, and hold each force and
 *  torque for that whole step. `memories` may be null.
 *
 *  With a `dt` of 0 it is a what-if query: force and torque are the instantaneous ones, without added mass, and no
 *  memory changes.
 *
 *  It changes nothing in the world and allocates nothing, so any number of threads may call it at once. A bad state
 *  is refused in its own report, the others are still computed, and the call returns the first refusal. If the
 *  whole call is refused, every report says so. */
m3Result m3World_ComputeFluidForces(const m3World *world, const m3FloaterState *states, m3FloaterMemory *memories,
                                    int32_t count, float dt, m3FluidReport *reports);

/** Makes the waves of a host's bodies, in the waters that have `wakes`. Call it once a step, after
 *  `m3World_ComputeFluidForces`, with what that was given and what it reported. A body needs its memory to know its
 *  own wake by. Sleepers may be left out, and a body whose report is a refusal makes nothing. A body set does this
 *  itself. */
m3Result m3World_MakeWakes(m3World *world, const m3FloaterState *states, m3FloaterMemory *memories,
                           const m3FluidReport *reports, int32_t count, float dt);

/** Sets `disturbed[i]` where the water or the wind would now move the sleeping body `states[i]`, so that the host
 *  knows which to wake. Pass each body's memory as its last step left it; `memories` may be null. It takes no step,
 *  changes nothing and allocates nothing, and calling it a few times a second is enough. A bad state counts as
 *  disturbed, and the call returns the first refusal. If the whole call is refused, every body counts as disturbed. */
m3Result m3World_FindDisturbed(const m3World *world, const m3FloaterState *states, const m3FloaterMemory *memories,
                               int32_t count, bool *disturbed);

/* ---- Moorings and tow lines ----
 * A chain or a rope with weight, from a body to an anchor or to another body. It sags, lies on the bottom or is drawn
 * taut, and is stable at any mass and step. It touches nothing else, and feels no current. */

/** Most lines in a world, or in one call. */
#define M3_MAX_LINES 65536

/** Whether a line may lie on a level bottom through its end B. */
typedef int32_t m3LineBottom;

/** It may if that end is an anchor under water. A tow line, or a line to a quay, hangs free. */
#define m3_bottomIfSunk 0
/** It may, as for a chain on dry ground or to a sinker that is a body. */
#define m3_bottomAlways 1
/** It hangs free. */
#define m3_bottomNever 2

/** A chain or a rope, from a point of body A to an anchor or to a point of body B. Start from `m3DefaultLineDef`. */
typedef struct m3LineDef {
    /** Where end B is in the world if there is no body B, m. */
    m3Pos3 anchor;
    /** Where it is made fast in the frame of body A, m. It is not scaled. */
    m3Vec3 localPointA;
    /** The same for body B, if there is one. */
    m3Vec3 localPointB;
    /** Unstretched, m. From 0.001 to `M3_REGION_LIMIT`; default 10. */
    float length;
    /** In air, kg/m. From `M3_MIN_MASS` to `M3_DENSITY_LIMIT`; default 1, a chain of 7 mm. */
    float massPerMeter;
    /** Of what it is made of, kg/m3, which decides how much the water bears. Above 0 and at most
     *  `M3_DENSITY_LIMIT`; default 7850, steel. Nylon is 1140. A line that would float is weightless in the water. */
    float density;
    /** Tension over strain (EA), N. 0, or from 0.001 to `M3_FORCE_LIMIT`. The default, 0, is that of a steel chain:
     *  4e6 times `massPerMeter`. */
    float stiffness;
    /** Of its stretch, s: it pulls as if stretched by what it would gain in this time too. More takes the bounce
     *  out of a snatch, and makes it harder. From 0 to `M3_STEP_LIMIT`; default 0.1. */
    float dampingTime;
    /** Default `m3_bottomIfSunk`. */
    m3LineBottom bottom;
    /** Must be zero. */
    uint32_t reserved[7];
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3LineDef;

/** 10 m of steel chain of 1 kg/m, from the origin of body A to an anchor at the world's origin. */
m3LineDef m3DefaultLineDef(void);

/** What a line does in one step. */
typedef struct m3LineReport {
    /** On body A, N. */
    m3Vec3 forceA;
    /** On body B or the anchor, N. */
    m3Vec3 forceB;
    /** The most in the line, which is at its higher end, N. A line never parts by itself. */
    float tension;
    /** How much of it lies on the bottom, m. At 0 it has begun to lift its anchor. */
    float lengthOnBottom;
    /** Zero. */
    uint32_t reserved[4];
} m3LineReport;

/** A line between bodies of another engine. Start from `m3DefaultLineState`. */
typedef struct m3LineState {
    /** It may change from step to step, as its length does on a winch. */
    m3LineDef def;
    /** Of body A among the call's states; default 0. */
    int32_t indexA;
    /** Of body B. The default, -1, is none: the line leads to the def's anchor. */
    int32_t indexB;
    /** Must be zero. */
    uint32_t reserved[4];
} m3LineState;

/** The default def, from the first state to its anchor. */
m3LineState m3DefaultLineState(void);

/** Adds the pull of the lines to the `force` and `torque` of their bodies' `reports`. Call it once a step, after
 *  `m3World_ComputeFluidForces`, with the same states, reports and `dt`, and with all the lines. Leave their pull
 *  out of `appliedForce`. A body of mass 0 holds its end and gets no force. A `dt` of 0 gives the pulls at rest.
 *
 *  It fills `lineReports[i]` for `lines[i]`, as far as `capacity` goes. It changes nothing in the world, and takes
 *  memory for the lines while it runs. If a line or one of its bodies is refused, nothing is written. */
m3Result m3World_AddLineForces(const m3World *world, const m3FloaterState *states, int32_t count,
                               m3FluidReport *reports, const m3LineState *lines, int32_t lineCount, float dt,
                               m3LineReport *lineReports, int32_t capacity);

/** For drawing: fills `points`, 2 or more, evenly along the line from end A to end B. It allocates nothing. */
m3Result m3World_ComputeLinePoints(const m3World *world, const m3FloaterState *states, int32_t count,
                                   const m3LineState *line, m3Pos3 *points, int32_t pointCount);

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

/** Most bodies in one set. */
#define M3_MAX_SET_BODIES 4194304

/** The bodies of your engine that feel the fluids. Opaque. */
typedef struct m3BodySet m3BodySet;

/** What the host's engine is doing with a body. */
typedef int32_t m3Activity;

/** The index holds no body. Only the set writes this. */
#define m3_vacant 0
/** It is simulated, or is kinematic, which is a state of mass 0. */
#define m3_awake 1
/** It rests, and costs next to nothing. */
#define m3_asleep 2
/** It is out of the engine's world for now: it feels nothing, keeps no water out and holds no line. */
#define m3_absent 3
/** Hold the member's `force` and `torque` over the step. */
#define m3_actionPush 0x1u
/** Wake it, before the push. */
#define m3_actionWake 0x2u
/** Keep it from sleeping in this step. */
#define m3_actionKeepAwake 0x4u
/** It has rested for half a second. An engine that never sleeps a body that is pushed should put it to sleep now,
 *  in place of the push; others ignore this. If it is awake all the same at the next step, the wait is 8 times as
 *  long. */
#define m3_actionSleep 0x8u
/** `massScale` or `inertiaScale` has changed: give the engine's body its own mass and inertia times these. */
#define m3_actionRescale 0x10u
/** Write its state before the next step, even if it is asleep. */
#define m3_actionWriteState 0x20u
/** It rests under a load: write its `loadKey` now. */
#define m3_actionWriteLoadKey 0x40u
/** Its report has a crossing. */
#define m3_eventCrossing 0x100u
/** Its report names another water than the last did, or is its first. */
#define m3_eventWater 0x200u
/** Its state is refused, and was not in the last step. `m3World_CheckSetBody` says why. */
#define m3_eventRefusal 0x400u
/** Its report is the first since it was added or teleported. */
#define m3_eventFirst 0x800u

/** What a host and a set tell each other of one body. */
typedef struct m3Member {
    /** In. It starts as `m3_awake`. */
    m3Activity activity;
    /** In: any number that changes with what lies on the body or is joined to it, such as a hash of the ids and
     *  masses of the bodies that touch it, and of those that touch them. It wakes a raft whose cargo is deleted. */
    uint32_t loadKey;
    /** Out: a sum of the `m3_action` and `m3_event` bits. */
    uint32_t actions;
    /** Out: at the centre of mass, N. It is the report's, with the pull of lines, the loads of `m3BodySet_AddLoad`,
     *  and what cancels the weight that `massScale` adds. */
    m3Vec3 force;
    /** Out: about the centre of mass, N m. */
    m3Vec3 torque;
    /** Out: 1, but more while a light float is steadied under a load. The state always has the body's own mass and
     *  inertia. Give those back to a body that you remove. */
    float massScale;
    /** Out: the same for the whole inertia. */
    float inertiaScale;
    /** Out: how long it has been able to sleep while awake, s. */
    float restTime;
    /** Zero. */
    uint32_t reserved[4];
} m3Member;

/** An empty set. */
m3Result m3CreateBodySet(m3BodySet **setOut);

/** Null is allowed. No other thread may be using it. If the world lives on, take the set's boats out of it by
 *  giving `m3World_PlaceBoats` none. */
void m3DestroyBodySet(m3BodySet *set);

/** A set's arrays, to read and write in place. They last until the next call that adds a body or a line, or copies
 *  into the set. Between steps, threads may share out the indices. */
typedef struct m3BodySetView {
    /** What to write, and what to do. */
    m3Member *members;
    /** Yours to write, but for `floater`. A step points `controls`, `floodVolumes` and `partForces` at arrays of
     *  the set's own, unless you have pointed them at yours. */
    m3FloaterState *states;
    /** For a saved game, which wants the water in a swamped boat. */
    m3FloaterMemory *memories;
    /** Of the last step that each was awake for; zero while it is absent. */
    const m3FluidReport *reports;
    /** To pass to `m3World_ComputeLinePoints` with the states. `indexA` is -1 in one that is vacant or has lost a
     *  body. */
    const m3LineState *lines;
    /** Of the last step in which a line's bodies did not sleep. */
    const m3LineReport *lineReports;
    /** Of the first four arrays, with their vacant indices. */
    int32_t count;
    /** Of the last two. */
    int32_t lineCount;
    /** Zero. */
    uint32_t reserved[8];
} m3BodySetView;

/** Its arrays. */
m3BodySetView m3BodySet_GetView(m3BodySet *set);

/** Takes the lowest vacant index, with the default state. The floater stays yours. With the null floater the body
 *  feels no fluid, but can hold a line: a quay, a truck, or a body whose hull is not built yet. */
m3Result m3BodySet_Add(m3BodySet *set, m3FloaterId floater, int32_t *indexOut);

/** Its lines hold nothing from now on, and their other ends wake. Wake the body itself, or it sleeps on in
 *  mid-water. */
m3Result m3BodySet_Remove(m3BodySet *set, int32_t index);

/** The body keeps its memory, controls and flood volumes, and wakes. */
m3Result m3BodySet_SetFloater(m3BodySet *set, int32_t index, m3FloaterId floater);

/** Sets the deflections and throttles that its fittings name. A change wakes it. */
m3Result m3BodySet_SetControls(m3BodySet *set, int32_t index, const float *controls, int32_t count);

/** Sets the water in its first `count` compartments, m3, and empties the rest. It wakes the body. Read them through
 *  its state. */
m3Result m3BodySet_SetFloodVolumes(m3BodySet *set, int32_t index, const float *volumes, int32_t count);

/** Forgets the body's past and wakes it, so that a jump raises no crossing. A step does so by itself after a jump
 *  of 1 m more than the body's speed explains, unless you have restored its memory. */
m3Result m3BodySet_Teleport(m3BodySet *set, int32_t index);

/** For the next step only: a force at a point of the world, such as the weight of a kinematic character who stands
 *  on the body. It comes back in the member's force and torque. A sleeper wakes when its loads change. */
m3Result m3BodySet_AddLoad(m3BodySet *set, int32_t index, m3Vec3 force, m3Pos3 point);

/** The time between looks at whether the water or the wind would move a sleeper, s. 0 or more; default 0.2. */
m3Result m3BodySet_SetWakeInterval(m3BodySet *set, float seconds);

/** Whether it steadies light floats; default true. Turn it off if your engine cannot heed `massScale` and
 *  `inertiaScale`, which then stay 1. */
m3Result m3BodySet_EnableSteadying(m3BodySet *set, bool enable);

/** Makes a line fast. Its `indexA` and `indexB` are bodies of the set, which then wake together. */
m3Result m3BodySet_AddLine(m3BodySet *set, const m3LineState *line, int32_t *indexOut);

/** For a winch, or an anchor that moves. A change wakes the line's bodies. */
m3Result m3BodySet_SetLine(m3BodySet *set, int32_t index, const m3LineState *line);

/** Casts a line off, and wakes its bodies. */
m3Result m3BodySet_RemoveLine(m3BodySet *set, int32_t index);

/** For rollback: makes `set` the same as `source`, with its bodies, memories, controls, flood volumes and lines. */
m3Result m3BodySet_Copy(m3BodySet *set, const m3BodySet *source);

/** Places the boats, wakes sleepers, computes the forces, adds the lines and makes the wakes, at the world's time,
 *  and on its threads or task hooks if it has any. A refused body gets no push, the others are computed, and the
 *  first refusal is returned. A `dt` of 0 asks for no action. */
m3Result m3World_StepBodySet(m3World *world, m3BodySet *set, float dt);

/** Why a step refuses this body, as a result and the last error message. */
m3Result m3World_CheckSetBody(const m3World *world, const m3BodySet *set, int32_t index);

/* ---- Cloth ----
 * What water and air do to a flag, a sail or a soft body of your engine's, as a force for each vertex. */

/** Most vertices of a host's cloth. */
#define M3_MAX_CLOTH_VERTICES 4194304
/** Most triangles of a host's cloth. */
#define M3_MAX_CLOTH_TRIANGLES 8388608

/** A host's cloth or soft body at the start of a step. Start from `m3DefaultClothState`. */
typedef struct m3ClothState {
    /** What the positions are measured from, m; default 0. */
    m3Pos3 origin;
    /** Of each vertex, along the world's axes, m, within `M3_GEOMETRY_LIMIT`. */
    const m3Vec3 *positions;
    /** Of each vertex, m/s. */
    const m3Vec3 *velocities;
    /** Of each vertex, kg; 0 for one that is held, which is told the force at the given state. Default null: each
     *  has `vertexMass`. */
    const float *masses;
    /** Three to a triangle, each under `vertexCount`. */
    const uint32_t *indices;
    /** From 1 to `M3_MAX_CLOTH_VERTICES`. */
    int32_t vertexCount;
    /** At most `M3_MAX_CLOTH_TRIANGLES`. */
    int32_t triangleCount;
    /** kg, from 0 to `M3_MASS_LIMIT`; default 0.1. */
    float vertexMass;
    /** The factor on gravity with which the host moves it; default 1. */
    float gravityScale;
    /** Whether the triangles enclose a volume, all wound one way, so that it is buoyed; default false. */
    bool closed;
    /** Must be zero. */
    uint32_t reserved[14];
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3ClothState;

/** An open cloth with no vertices yet. */
m3ClothState m3DefaultClothState(void);

/** Room for the work on one vertex. It needs no initial value, and holds nothing between calls. */
typedef struct m3ClothScratch {
    /** Private. */
    double opaque[40];
} m3ClothScratch;

/** Fills `forces[i]` with what water and air do to vertex i at the world's time, N, to hold over a step of `dt`.
 *  There is no gravity in it, and it is stable at any mass and step. With a `dt` of 0 it is the instantaneous
 *  force. `scratch` and `forces` have an element for each vertex.
 *
 *  `reportOut` may be null. Its sums are those at the given state, and it tells of no crossing. A refusal zeroes
 *  the forces. The call changes nothing in the world and allocates nothing, so any number of threads may make it at
 *  once. */
m3Result m3World_ComputeClothForces(const m3World *world, const m3ClothState *cloth, const m3FluidForcesDef *def,
                                    float dt, m3ClothScratch *scratch, m3Vec3 *forces, m3FluidReport *reportOut);

/* ---- Swimmers ----
 * A rule for wading, swimming, diving and leaping out, which gives a character controller its velocity. The built-in
 * characters follow it too. */

/** How a character swims. Start from `m3DefaultSwimDef`. */
typedef struct m3SwimDef {
    /** Through the water at full steering, m/s, 0 or more; default 2. */
    float speed;
    /** How fast, per second, its velocity follows the steering and the water. Above 0; default 6. Less plunges
     *  deeper and glides farther. */
    float response;
    /** The share of its height that is under water when it starts to swim, 0.1 to `floatDepth`; default 0.65. */
    float swimDepth;
    /** The share of its height that is under water as it floats, up to 0.9; default 0.75. */
    float floatDepth;
    /** How fast a diver that does not steer down comes up, m/s; default 0.5. At 0 it hovers; below 0 it sinks. */
    float riseSpeed;
    /** How far a jump lifts its feet over the surface, m, 0 or more; default 0.5. */
    float jumpHeight;
    /** The share of a level current that carries it along, 0 or more; default 1. */
    float drift;
    /** Must be zero. */
    uint32_t reserved[16];
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3SwimDef;

/** Swims at 2 m/s with three quarters of its height under water. */
m3SwimDef m3DefaultSwimDef(void);

/** What a character is doing in the water. From `m3_swimSurface` on, the swimming rule gives its velocity. */
typedef int32_t m3SwimState;

/** Out of the water. */
#define m3_swimDry 0
/** In water too shallow to swim in. It walks or falls as on land. */
#define m3_swimWading 1
/** Afloat, with its head out. */
#define m3_swimSurface 2
/** With its head under. */
#define m3_swimDiving 3
/** In a jump from the surface, until it lands or falls back. */
#define m3_swimLeaping 4

/** A character in the water, in one step. */
typedef struct m3SwimReport {
    /** What it is doing. */
    m3SwimState state;
    /** To move with over the step, m/s, with gravity in it. While dry or wading, the velocity that it had. */
    m3Vec3 velocity;
    /** Of the water at it, m/s; zero out of the water. */
    m3Vec3 waterVelocity;
    /** Of its feet under the surface, m; 0 out of the water. */
    float depth;
    /** Of the capsule's volume, 0 to 1. */
    float submergedFraction;
    /** Whether `inWater` has just changed. */
    m3Crossing crossing;
    /** Where on the surface the crossing was. */
    m3Pos3 crossingPoint;
    /** Through the water at the crossing, m/s. */
    float crossingSpeed;
    /** The water that it is in or over, or has just left. Null if that is a volume. */
    m3WaterId water;
    /** The same, if it is a volume. */
    m3WaterVolumeId waterVolume;
    /** From when its feet touch the water until they are 1 cm clear of it. */
    bool inWater;
    /** Zero. */
    uint8_t reservedBytes[3];
    /** Zero. */
    uint32_t reserved[8];
} m3SwimReport;

/** A host's character: a capsule that stands against gravity. Start from `m3DefaultSwimmer`. */
typedef struct m3Swimmer {
    /** Of the capsule's centre, m. */
    m3Pos3 position;
    /** Over the last step, less what collisions took from it, m/s. */
    m3Vec3 velocity;
    /** m, above 0; default 0.4. */
    float radius;
    /** Of the capsule's segment, m, 0 or more; default 0.5. */
    float halfHeight;
    /** Where it wants to swim. A length of 1 or more is full speed. */
    m3Vec3 steering;
    /** Its last report; zero at first. */
    m3SwimReport last;
    /** Whether it stands on something. */
    bool grounded;
    /** Whether it wants to jump out. */
    bool jump;
    /** Must be zero. */
    uint32_t reserved[9];
} m3Swimmer;

/** A person 1.8 m tall, at rest at the origin. */
m3Swimmer m3DefaultSwimmer(void);

/** The swimming rule for a host's own controller, at the world's time, for a step of 0 to `M3_STEP_LIMIT`. Up is
 *  against gravity. It changes nothing and allocates nothing. A refusal zeroes the report. */
m3Result m3World_ComputeSwimming(const m3World *world, const m3Swimmer *swimmer, const m3SwimDef *def, float dt,
                                 m3SwimReport *reportOut);

/* ======== The built-in world ======== */

/* ---- The step ----
 * A rigid-body world for programs that bring no physics engine. Its calls mirror the m3 API.
 *
 * A library may be built without it. Then each call of this part that takes a world is m3_errorUnsupported, but for
 * the counters and the thread count, and so is every other m3Body_ call. */

/** Most threads of a world's own. */
#define M3_MAX_THREADS 256

/** Advances the clock and then the bodies by `dt` seconds, from `M3_MIN_STEP` to `M3_STEP_LIMIT`, in 1 to
 *  `M3_MAX_SUBSTEPS` substeps. The usual call is 1/60 and 4. It is `m3_errorCapacity` if there is no memory for the
 *  shapes that overlap. */
m3Result m3World_Step(m3World *world, float dt, int32_t substepCount);

/** How many steps it has taken. */
uint64_t m3World_GetStepCount(const m3World *world);

/** Sets `maximumLinearSpeed`. */
void m3World_SetMaximumLinearSpeed(m3World *world, float speed);

/** Sets `maximumAngularSpeed`. */
void m3World_SetMaximumAngularSpeed(m3World *world, float speed);

/** Sets `enableSleep`; false wakes every body. */
void m3World_EnableSleep(m3World *world, bool enable);

/** Its `enableSleep`. */
bool m3World_IsSleepEnabled(const m3World *world);

/** Sets `enableContinuous`. */
void m3World_EnableContinuous(m3World *world, bool enable);

/** Its `enableContinuous`. */
bool m3World_IsContinuousEnabled(const m3World *world);

/** Sets `contactHertz`, `contactDampingRatio` and `contactPushMaxSpeed`. */
void m3World_SetContactTuning(m3World *world, float hertz, float dampingRatio, float pushMaxSpeed);

/** Sets `restitutionThreshold`. */
void m3World_SetRestitutionThreshold(m3World *world, float speed);

/** Sets `hitEventThreshold`. */
void m3World_SetHitEventThreshold(m3World *world, float speed);

/** Shares the fluid pass of each step among `count` threads, the caller's included: from 1, the default, which
 *  starts none, to `M3_MAX_THREADS`. Results keep their bits. It is not saved or journaled, and is `m3_errorState`
 *  for a world with task hooks. */
m3Result m3World_SetThreadCount(m3World *world, int32_t count);

/** What `m3World_SetThreadCount` set. */
int32_t m3World_GetThreadCount(const m3World *world);

/** What a world holds. No counter is hashed. */
typedef struct m3Counters {
    int32_t bodyCount;
    int32_t shapeCount;
    int32_t jointCount;
    /** Pairs of shapes that touch. */
    int32_t contactCount;
    /** Dynamic bodies that are awake. */
    int32_t awakeCount;
    /** Groups of touching or jointed bodies that the last step moved. */
    int32_t islandCount;
    /** Always 0. */
    int32_t colorCount;
    int32_t characterCount;
    /** Always 0. */
    int32_t vehicleCount;
    int32_t softBodyCount;
    /** Always 0. */
    int32_t voxelChunkCount;
    /** Box, cylinder and hull shapes. */
    int32_t hullCount;
    /** Mesh shapes. */
    int32_t meshCount;
    /** Of the tree of shapes. */
    int32_t treeHeight;
    /** Always 0. */
    int64_t allocCount;
    /** Always 0. */
    int64_t freeCount;
    /** Calls on this world that were refused through the caller's fault. Not counted: a full pool, a short buffer,
     *  saved bytes that cannot be read, and sound arguments that the world's state stands in the way of. */
    uint64_t misuseCount;
    /** Always 0. */
    uint64_t voxelEditsRefused;
    /** Always 0. */
    uint64_t voxelCarvesDropped;
    /** Always 0. */
    uint64_t pairsDropped;
    /** Always 0. */
    uint64_t heldPushRetakeCount;
} m3Counters;

/** Counts what the world holds, in time that grows with its bodies. */
m3Counters m3World_GetCounters(const m3World *world);

/* ---- Bodies ----
 * A body has a pose and a velocity, and takes its mass from its shapes. A call that names a field of the def keeps
 * that field's unit and range. */

/** Longest name of a body, in bytes. */
#define M3_MAX_BODY_NAME_BYTES 31
/** Largest component of a kinematic body's velocity, m/s. */
#define M3_KINEMATIC_SPEED_LIMIT 1e10f
/** Farthest that a target transform may lie from its body on any axis, m. */
#define M3_TARGET_REACH_LIMIT 1e6

/** What moves a body. */
typedef int32_t m3BodyType;

/** Nothing moves it but `m3Body_SetTransform`. */
#define m3_staticBody 0
/** It keeps the velocity that it is given, and feels no force. */
#define m3_kinematicBody 1
/** Forces, fluids, contacts and joints move it. */
#define m3_dynamicBody 2

/** A rigid body. Start from `m3DefaultBodyDef`. Its mass comes from its shapes. */
typedef struct m3BodyDef {
    /** Default `m3_staticBody`. */
    m3BodyType type;
    /** Of its origin, m, within `M3_POSITION_LIMIT`; default 0. */
    m3Pos3 position;
    /** Default the identity. */
    m3Quat rotation;
    /** Of its centre of mass, m/s, each component within `M3_SPEED_LIMIT`, or `M3_KINEMATIC_SPEED_LIMIT` for a
     *  kinematic body; default 0, which a static body keeps. */
    m3Vec3 linearVelocity;
    /** rad/s, each component within `M3_SPEED_LIMIT`; default 0, which a static body keeps. */
    m3Vec3 angularVelocity;
    /** Scales its weight but not its buoyancy. Within `M3_RATIO_LIMIT`; default 1. */
    float gravityScale;
    /** How fast, per second, its velocity fades. 0 or more; default 0. */
    float linearDamping;
    /** How fast, per second, its spin fades. 0 or more; default 0. */
    float angularDamping;
    /** Yours; default 0. */
    uint64_t userData;
    /** Keeps it from passing through moving bodies at speed, as well as static ones; default false. */
    bool enableBullet;
    /** Default none. */
    m3MotionLocks motionLocks;
    /** Whether it may fall asleep; default true. */
    bool enableSleep;
    /** It sleeps after 0.5 s with no point faster than this, m/s. 0 or more; the default, 0, means 0.05. */
    float sleepThreshold;
    /** A disabled body does not move, collide or show in queries; default true. */
    bool enable;
    /** Lifts the world's cap on its spin to `M3_SPEED_LIMIT`; default false. */
    bool enableFastRotation;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3BodyDef;

/** A static body at the origin. */
m3BodyDef m3DefaultBodyDef(void);

/** Creates a body with no shape. While it has none, a dynamic one weighs 1 kg and no torque turns it. */
m3Result m3CreateBody(m3World *world, const m3BodyDef *def, m3BodyId *bodyOut);

/** Destroys a body with its shapes and joints, and wakes what it touched. */
m3Result m3DestroyBody(m3World *world, m3BodyId body);

/** Whether the id names a live body. */
bool m3Body_IsValid(const m3World *world, m3BodyId body);

/** Lists the bodies by ascending slot. */
int32_t m3World_GetBodies(const m3World *world, m3BodyId *bodies, int32_t capacity);

/** Changes what moves it. A body with a mesh, a height field or a plane must stay static. */
m3Result m3Body_SetType(m3World *world, m3BodyId body, m3BodyType bodyType);

/** Teleports it, keeping its velocities, and wakes what is near its old and its new place. */
void m3Body_SetTransform(m3World *world, m3BodyId body, m3Pos3 position, m3Quat rotation);

/** Gives a kinematic body the velocities that land it there at the end of the next step. It keeps them after. */
m3Result m3Body_SetTargetTransform(m3World *world, m3BodyId body, m3Pos3 position, m3Quat rotation);

/** Names it with up to `M3_MAX_BODY_NAME_BYTES` bytes; no terminator is needed. */
m3Result m3Body_SetName(m3World *world, m3BodyId body, const char *name, int32_t byteCount);

/** Sets the velocity of its centre of mass, m/s. Any but zero wakes it. Not for a static body. */
void m3Body_SetLinearVelocity(m3World *world, m3BodyId body, m3Vec3 velocity);

/** Sets its spin, rad/s. Any but zero wakes it. Not for a static body. */
void m3Body_SetAngularVelocity(m3World *world, m3BodyId body, m3Vec3 velocity);

/** Adds a force, N, at a dynamic body's centre of mass for the whole of the next step. Any but zero wakes it. */
void m3Body_ApplyForce(m3World *world, m3BodyId body, m3Vec3 force);

/** Adds a torque, N m, in the same way. */
void m3Body_ApplyTorque(m3World *world, m3BodyId body, m3Vec3 torque);

/** Adds a force at a world point in the same way. */
void m3Body_ApplyForceAtPoint(m3World *world, m3BodyId body, m3Vec3 force, m3Pos3 point);

/** Changes a dynamic body's momentum at once, N s. Any impulse but zero wakes it. One that would take its velocity
 *  or its spin past `M3_SPEED_LIMIT` is refused. */
void m3Body_ApplyLinearImpulse(m3World *world, m3BodyId body, m3Vec3 impulse);

/** Changes its angular momentum in the same way, N m s. */
void m3Body_ApplyAngularImpulse(m3World *world, m3BodyId body, m3Vec3 impulse);

/** Applies an impulse at a world point in the same way. */
void m3Body_ApplyLinearImpulseAtPoint(m3World *world, m3BodyId body, m3Vec3 impulse, m3Pos3 point);

/** Sets `gravityScale`; a change wakes it. */
void m3Body_SetGravityScale(m3World *world, m3BodyId body, float scale);

/** Sets `linearDamping`. */
void m3Body_SetLinearDamping(m3World *world, m3BodyId body, float damping);

/** Sets `angularDamping`. */
void m3Body_SetAngularDamping(m3World *world, m3BodyId body, float damping);

/** Sets `userData`. */
void m3Body_SetUserData(m3World *world, m3BodyId body, uint64_t userData);

/** Sets `motionLocks`; a change wakes it. */
void m3Body_SetMotionLocks(m3World *world, m3BodyId body, m3MotionLocks locks);

/** Takes it out of the simulation and of queries, or puts it back. A disabled body drops the forces that it was
 *  given, and takes no more. */
void m3Body_Enable(m3World *world, m3BodyId body, bool enable);

/** Sets `enableBullet`. */
void m3Body_EnableBullet(m3World *world, m3BodyId body, bool enable);

/** Sets `enableFastRotation`. */
void m3Body_EnableFastRotation(m3World *world, m3BodyId body, bool enable);

/** Sets `enableSleep`; false wakes it. */
void m3Body_EnableSleep(m3World *world, m3BodyId body, bool enable);

/** Sets `sleepThreshold`. */
void m3Body_SetSleepThreshold(m3World *world, m3BodyId body, float threshold);

/** Wakes a dynamic body, or stops it and puts it to sleep. An awake neighbour wakes it again. */
void m3Body_SetAwake(m3World *world, m3BodyId body, bool awake);

/** False only for a dynamic body that sleeps. */
bool m3Body_IsAwake(const m3World *world, m3BodyId body);

/** Its `enable`. */
bool m3Body_IsEnabled(const m3World *world, m3BodyId body);

/** Its `enableSleep`. */
bool m3Body_IsSleepEnabled(const m3World *world, m3BodyId body);

/** Its `enableBullet`. */
bool m3Body_IsBulletEnabled(const m3World *world, m3BodyId body);

/** Its `enableFastRotation`. */
bool m3Body_IsFastRotationEnabled(const m3World *world, m3BodyId body);

/** What moves it. */
m3BodyType m3Body_GetType(const m3World *world, m3BodyId body);

/** Where its origin is. */
m3Pos3 m3Body_GetPosition(const m3World *world, m3BodyId body);

/** How it is turned. */
m3Quat m3Body_GetRotation(const m3World *world, m3BodyId body);

/** Its position and rotation. */
m3Transform m3Body_GetTransform(const m3World *world, m3BodyId body);

/** Its centre of mass in the world. */
m3Pos3 m3Body_GetWorldCenterOfMass(const m3World *world, m3BodyId body);

/** Its centre of mass in its own frame. */
m3Vec3 m3Body_GetLocalCenter(const m3World *world, m3BodyId body);

/** The velocity of its centre of mass, m/s. */
m3Vec3 m3Body_GetLinearVelocity(const m3World *world, m3BodyId body);

/** Its spin, rad/s. */
m3Vec3 m3Body_GetAngularVelocity(const m3World *world, m3BodyId body);

/** Its mass, kg; 0 unless it is dynamic. */
float m3Body_GetMass(const m3World *world, m3BodyId body);

/** Its inertia about its centre of mass, in its own frame, kg m2; 0 unless it is dynamic. */
m3Mat3 m3Body_GetCentralInertia(const m3World *world, m3BodyId body);

/** Its `gravityScale`. */
float m3Body_GetGravityScale(const m3World *world, m3BodyId body);

/** Its `linearDamping`. */
float m3Body_GetLinearDamping(const m3World *world, m3BodyId body);

/** Its `angularDamping`. */
float m3Body_GetAngularDamping(const m3World *world, m3BodyId body);

/** The threshold in force, m/s. */
float m3Body_GetSleepThreshold(const m3World *world, m3BodyId body);

/** Its `userData`. */
uint64_t m3Body_GetUserData(const m3World *world, m3BodyId body);

/** Its `motionLocks`. */
m3MotionLocks m3Body_GetMotionLocks(const m3World *world, m3BodyId body);

/** A point of its frame, in the world. */
m3Pos3 m3Body_GetWorldPoint(const m3World *world, m3BodyId body, m3Vec3 localPoint);

/** A point of the world, in its frame. */
m3Vec3 m3Body_GetLocalPoint(const m3World *world, m3BodyId body, m3Pos3 worldPoint);

/** A vector of its frame, in the world. */
m3Vec3 m3Body_GetWorldVector(const m3World *world, m3BodyId body, m3Vec3 localVector);

/** A vector of the world, in its frame. */
m3Vec3 m3Body_GetLocalVector(const m3World *world, m3BodyId body, m3Vec3 worldVector);

/** Its velocity at a point of the world, m/s. */
m3Vec3 m3Body_GetWorldPointVelocity(const m3World *world, m3BodyId body, m3Pos3 worldPoint);

/** The world velocity of a point of its frame, m/s. */
m3Vec3 m3Body_GetLocalPointVelocity(const m3World *world, m3BodyId body, m3Vec3 localPoint);

/** The box around its shapes, margins included. */
m3WorldAabb m3Body_ComputeAabb(const m3World *world, m3BodyId body);

/** Lists its shapes, oldest first. */
int32_t m3Body_GetShapes(const m3World *world, m3BodyId body, m3ShapeId *shapes, int32_t capacity);

/** Lists its joints, oldest first. */
int32_t m3Body_GetJoints(const m3World *world, m3BodyId body, m3JointId *joints, int32_t capacity);

/** Two shapes that touch, or are within 2 cm of it, as the last step that moved them found them. */
typedef struct m3ContactData {
    /** The shape in the lower slot. */
    m3ShapeId shapeIdA;
    /** The other one. */
    m3ShapeId shapeIdB;
    /** The deepest point. */
    m3Pos3 point;
    /** From A to B. */
    m3Vec3 normal;
    /** At that point, m; negative where they overlap. */
    float separation;
    /** Over all points and the whole step, N s. */
    float normalImpulse;
    /** How many points carry the contact. */
    int32_t pointCount;
    /** Zero. */
    uint32_t reserved[8];
} m3ContactData;

/** Lists the contacts of its shapes. */
int32_t m3Body_GetContactData(const m3World *world, m3BodyId body, m3ContactData *contacts, int32_t capacity);

/** Lists the bytes of its name, with no terminator. */
int32_t m3Body_GetName(const m3World *world, m3BodyId body, char *name, int32_t capacity);

/* ---- Shapes ----
 * What collides, and what gives a body its mass and its hull. Meshes, height fields and planes are for static
 * bodies. */

/** Farthest that a moving body's shapes may reach from its centre of mass, m. */
#define M3_CONTACT_LEVER_LIMIT 1e6f
/** Most points that a hull shape is made from. The hull keeps at most 64 of them. */
#define M3_MAX_HULL_POINTS 256
/** Most vertices of a mesh shape. */
#define M3_MAX_MESH_VERTICES 65535
/** Most triangles of a mesh shape. */
#define M3_MAX_MESH_TRIANGLES 65535
/** Most samples along a side of a height field. */
#define M3_MAX_HEIGHTFIELD_SIZE 255
/** Most samples along a side of a height field that is built as a mesh. */
#define M3_MAX_HEIGHTFIELD_MESH_SIZE 32
/** Largest cell of a height field, m. */
#define M3_CELL_LIMIT 1e5f

/** What kind of geometry a shape has. */
typedef int32_t m3ShapeType;

/** A ball. */
#define m3_sphereShape 0
/** An endless solid under a plane. */
#define m3_planeShape 1
/** A convex hull, a box or a cylinder. */
#define m3_hullShape 2
/** A capsule. */
#define m3_capsuleShape 3
/** Triangles, or a height field that was built as a mesh. */
#define m3_meshShape 4
/** No shape has it: there are no voxels. */
#define m3_voxelChunkShape 5
/** A terrain. */
#define m3_heightFieldShape 6

/** A shape's material, filter and place on its body. Start from `m3DefaultShapeDef`. */
typedef struct m3ShapeDef {
    /** kg/m3, above 0 and at most `M3_DENSITY_LIMIT`; default 1, a thousandth of water's. */
    float density;
    /** From 0 to `M3_RATIO_LIMIT`; default 0.6. A contact takes the geometric mean of its two. */
    float friction;
    /** The share of its speed that a bounce keeps. From 0 to `M3_RATIO_LIMIT`; default 0. A contact takes the
     *  larger. */
    float restitution;
    /** What it is; default 1. Two shapes collide if each one's category meets the other's mask. */
    uint64_t categoryBits;
    /** What it collides with; default all ones. */
    uint64_t maskBits;
    /** Shapes of one positive group always collide, and of one negative group never; default 0, none. */
    int32_t groupIndex;
    /** The force that resists rolling, as a share of the load. From 0 to `M3_RATIO_LIMIT`; default 0. */
    float rollingResistance;
    /** How its surface slides, as a conveyor's does: m/s in the world frame, within `M3_SPEED_LIMIT`; default 0. */
    m3Vec3 surfaceVelocity;
    /** Yours; default 0. */
    uint64_t userData;
    /** A sensor reports what enters it and stops nothing. It still has mass and displaces water. Default false. */
    bool isSensor;
    /** Whether its impacts are reported; default false. */
    bool enableHitEvents;
    /** Must stay false; true is `m3_errorUnsupported`. */
    bool enablePreSolveEvents;
    /** Of the geometry in the body's frame, m, within `M3_LOCAL_LIMIT`; default 0. */
    m3Vec3 localPosition;
    /** Of the geometry in the body's frame; default the identity. */
    m3Quat localRotation;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3ShapeDef;

/** A solid shape of density 1 that collides with everything. */
m3ShapeDef m3DefaultShapeDef(void);

/** A ball. */
typedef struct m3Sphere {
    /** m, within `M3_LOCAL_LIMIT`. */
    m3Vec3 center;
    /** m, above 0 and at most `M3_LOCAL_LIMIT`. */
    float radius;
} m3Sphere;

/** Adds a ball. Like every shape, it adds to a dynamic body's mass, which must end up from `M3_MIN_MASS` to
 *  `M3_MASS_LIMIT`, with no moment of inertia under `M3_MIN_INERTIA`. */
m3Result m3CreateSphereShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const m3Sphere *sphere,
                             m3ShapeId *shapeOut);

/** All that lies within a radius of a segment. */
typedef struct m3Capsule {
    /** One end of the segment, m, within `M3_LOCAL_LIMIT`. */
    m3Vec3 point1;
    /** The other end, which must differ. */
    m3Vec3 point2;
    /** m, above 0 and at most `M3_LOCAL_LIMIT`. */
    float radius;
} m3Capsule;

/** Adds a capsule. */
m3Result m3CreateCapsuleShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const m3Capsule *capsule,
                              m3ShapeId *shapeOut);

/** Adds a box. Each half extent is above 0 and at most `M3_LOCAL_LIMIT`. */
m3Result m3CreateBoxShape(m3World *world, m3BodyId body, const m3ShapeDef *def, m3Vec3 halfExtents,
                          m3ShapeId *shapeOut);

/** A cylinder with flat ends. */
typedef struct m3Cylinder {
    /** The middle of one end, m, within `M3_LOCAL_LIMIT`. */
    m3Vec3 point1;
    /** The middle of the other end, which must differ. */
    m3Vec3 point2;
    /** m, above 0 and at most `M3_LOCAL_LIMIT`. */
    float radius;
} m3Cylinder;

/** Adds a prism with its corners on the cylinder. `segments` is clamped to 3 to 32. */
m3Result m3CreateCylinderShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const m3Cylinder *cylinder,
                               int32_t segments, m3ShapeId *shapeOut);

/** Adds the convex hull of 4 to `M3_MAX_HULL_POINTS` points that span a volume. It keeps at most 64. */
m3Result m3CreateHullShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const m3Vec3 *points,
                           int32_t count, m3ShapeId *shapeOut);

/** Adds triangles to a static body: three indices each, counter-clockwise from outside. */
m3Result m3CreateMeshShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const m3Vec3 *vertices,
                           int32_t vertexCount, const uint16_t *indices, int32_t triangleCount,
                           m3ShapeId *shapeOut);

/** Adds a terrain to a static body: 2 to `M3_MAX_HEIGHTFIELD_SIZE` heights a side, x fastest, with its corner at
 *  the origin. */
m3Result m3CreateHeightFieldShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const float *heights,
                                  int32_t nx, int32_t nz, float cellSize, m3ShapeId *shapeOut);

/** The same as a mesh shape, with up to `M3_MAX_HEIGHTFIELD_MESH_SIZE` heights a side. */
m3Result m3CreateHeightFieldMeshShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const float *heights,
                                      int32_t nx, int32_t nz, float cellSize, m3ShapeId *shapeOut);

/** An endless solid: the points p with dot(normal, p) <= offset. */
typedef struct m3Plane {
    /** Points out of the solid. Not zero; it is scaled to length 1. */
    m3Vec3 normal;
    /** m, within `M3_GEOMETRY_LIMIT`. */
    float offset;
} m3Plane;

/** Adds an endless plane to a static body. */
m3Result m3CreatePlaneShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const m3Plane *plane,
                            m3ShapeId *shapeOut);

/** Destroys a shape, and works out its body's mass again. */
m3Result m3DestroyShape(m3World *world, m3ShapeId shape);

/** Whether the id names a live shape. */
bool m3Shape_IsValid(const m3World *world, m3ShapeId shape);

/** Sets `density`, and works out its body's mass again. */
m3Result m3Shape_SetDensity(m3World *world, m3ShapeId shape, float density);

/** Makes a sphere, a capsule or a hull into this sphere. */
m3Result m3Shape_SetSphere(m3World *world, m3ShapeId shape, const m3Sphere *sphere);

/** Makes a sphere, a capsule or a hull into this capsule. */
m3Result m3Shape_SetCapsule(m3World *world, m3ShapeId shape, const m3Capsule *capsule);

/** Sets what it collides with. */
m3Result m3Shape_SetFilter(m3World *world, m3ShapeId shape, uint64_t categoryBits, uint64_t maskBits,
                           int32_t groupIndex);

/** Sets `friction`. */
void m3Shape_SetFriction(m3World *world, m3ShapeId shape, float friction);

/** Sets `restitution`. */
void m3Shape_SetRestitution(m3World *world, m3ShapeId shape, float restitution);

/** Sets `rollingResistance`. */
void m3Shape_SetRollingResistance(m3World *world, m3ShapeId shape, float resistance);

/** Sets `surfaceVelocity`. */
void m3Shape_SetSurfaceVelocity(m3World *world, m3ShapeId shape, m3Vec3 velocity);

/** Sets `userData`. */
void m3Shape_SetUserData(m3World *world, m3ShapeId shape, uint64_t userData);

/** Sets `enableHitEvents`. */
void m3Shape_EnableHitEvents(m3World *world, m3ShapeId shape, bool enable);

/** Refuses true: there is no pre-solve hook. */
void m3Shape_EnablePreSolveEvents(m3World *world, m3ShapeId shape, bool enable);

/** Its filter. Any of the three pointers may be null. */
void m3Shape_GetFilter(const m3World *world, m3ShapeId shape, uint64_t *categoryBitsOut, uint64_t *maskBitsOut,
                       int32_t *groupIndexOut);

/** Its `density`. */
float m3Shape_GetDensity(const m3World *world, m3ShapeId shape);

/** Its `friction`. */
float m3Shape_GetFriction(const m3World *world, m3ShapeId shape);

/** Its `restitution`. */
float m3Shape_GetRestitution(const m3World *world, m3ShapeId shape);

/** Its `rollingResistance`. */
float m3Shape_GetRollingResistance(const m3World *world, m3ShapeId shape);

/** Its `surfaceVelocity`. */
m3Vec3 m3Shape_GetSurfaceVelocity(const m3World *world, m3ShapeId shape);

/** Its `isSensor`. */
bool m3Shape_IsSensor(const m3World *world, m3ShapeId shape);

/** Its `userData`. */
uint64_t m3Shape_GetUserData(const m3World *world, m3ShapeId shape);

/** The body that it belongs to. */
m3BodyId m3Shape_GetBody(const m3World *world, m3ShapeId shape);

/** Its kind of geometry. */
m3ShapeType m3Shape_GetType(const m3World *world, m3ShapeId shape);

/** Its world box, with a margin of 2 cm, or 10 cm for a height field. */
m3WorldAabb m3Shape_GetAabb(const m3World *world, m3ShapeId shape);

/** Its `enableHitEvents`. */
bool m3Shape_IsHitEventsEnabled(const m3World *world, m3ShapeId shape);

/** Its `enablePreSolveEvents`, which is always false. */
bool m3Shape_IsPreSolveEventsEnabled(const m3World *world, m3ShapeId shape);

/** Lists its contacts. */
int32_t m3Shape_GetContactData(const m3World *world, m3ShapeId shape, m3ContactData *contacts, int32_t capacity);

/** Its `localPosition` and `localRotation`: the frame, within the body's, that its geometry is in. */
m3Transform m3Shape_GetLocalPose(const m3World *world, m3ShapeId shape);

/** The sphere that it was given. A shape of another type is refused. */
m3Sphere m3Shape_GetSphere(const m3World *world, m3ShapeId shape);

/** The capsule that it was given. A shape of another type is refused. */
m3Capsule m3Shape_GetCapsule(const m3World *world, m3ShapeId shape);

/** The plane that it was given. A shape of another type is refused. */
m3Plane m3Shape_GetPlane(const m3World *world, m3ShapeId shape);

/** Lists the corners of a box, a cylinder's prism or a hull, in the shape's frame. A shape of another type is
 *  refused. */
int32_t m3HullShape_GetVertices(const m3World *world, m3ShapeId shape, m3Vec3 *vertices, int32_t capacity);

/* ---- Bodies in water ----
 * A dynamic body starts on the bounds model, which feels only water volumes. Give it fluid forces for the rest. */

/** Gives a body fluid forces in place of the bounds model that it starts on. Its hull is the space that its solid
 *  shapes fill together, and follows them as they change. Call it again to change the settings. It wakes the body.
 *  More than `M3_MAX_HULL_PARTS` shapes, now or later, are `m3_errorLimit`. */
m3Result m3Body_SetFluidForces(m3World *world, m3BodyId body, const m3FluidForcesDef *def);

/** The same with a floater's hull and settings. The body follows changes to those settings, and keeps the last of
 *  them if the floater is destroyed. */
m3Result m3Body_SetFloater(m3World *world, m3BodyId body, m3FloaterId floater);

/** Puts a body back on the bounds model. */
m3Result m3Body_ClearFluidForces(m3World *world, m3BodyId body);

/** Whether it has been given fluid forces or a floater. */
bool m3Body_HasFluidForces(const m3World *world, m3BodyId body);

/** The floater that it was given, even if that has since been destroyed; otherwise the null id. */
m3FloaterId m3Body_GetFloater(const m3World *world, m3BodyId body);

/** What the fluids did to a body in the last step that it was awake for. All zero for a body without fluid forces. */
m3FluidReport m3Body_GetFluidReport(const m3World *world, m3BodyId body);

/** Sets the deflections, throttles, openings and pumps of a body that has fluid forces, by the index that each
 *  fitting names. They hold until they are set again; one past the end reads as 0. A change wakes the body. */
m3Result m3Body_SetControls(m3World *world, m3BodyId body, const float *controls, int32_t count);

/** Writes up to `capacity` of a body's controls, and returns how many it has. */
int32_t m3Body_GetControls(const m3World *world, m3BodyId body, float *controls, int32_t capacity);

/** Writes up to `capacity` forces of the last step, N: each lift surface's, then each thruster's. Returns how many
 *  there are. */
int32_t m3Body_GetPartForces(const m3World *world, m3BodyId body, m3Vec3 *forces, int32_t capacity);

/** Sets the water in each of a body's first `count` compartments, m3, and empties the rest. The next step spills
 *  what does not fit. It wakes the body. */
m3Result m3Body_SetFloodVolumes(m3World *world, m3BodyId body, const float *volumes, int32_t count);

/** Writes the water in up to `capacity` of a body's compartments, m3, and returns how many compartments it has. */
int32_t m3Body_GetFloodVolumes(const m3World *world, m3BodyId body, float *volumes, int32_t capacity);

/** The same for what each compartment holds when it is full. That is 0 for one that lies outside the hull. */
int32_t m3Body_GetCompartmentVolumes(const m3World *world, m3BodyId body, float *volumes, int32_t capacity);

/* ---- Joints ----
 * A setting that a joint's type lacks is refused, and a change wakes its bodies. */

/** Largest length, translation or angle in a joint, m or rad. */
#define M3_JOINT_LEVER_LIMIT 1e10f

/** How a joint holds its two bodies. */
typedef int32_t m3JointType;

/** A ball in a socket. */
#define m3_sphericalJoint 0
/** A hinge. */
#define m3_revoluteJoint 1
/** A slider. */
#define m3_prismaticJoint 2
/** No relative motion. */
#define m3_weldJoint 3
/** A rod, a rope or a spring. */
#define m3_distanceJoint 4

/** Holds two anchors together and leaves the bodies free to turn. Start from `m3DefaultSphericalJointDef`. */
typedef struct m3SphericalJointDef {
    /** A live body; default null. */
    m3BodyId bodyIdA;
    /** Another one; default null. One of the two must be dynamic. */
    m3BodyId bodyIdB;
    /** In A's frame, m, within `M3_LOCAL_LIMIT`; default 0. */
    m3Vec3 localAnchorA;
    /** The same in B's frame. */
    m3Vec3 localAnchorB;
    /** In A's frame, not zero; default (0, 0, 1). */
    m3Vec3 localAxisA;
    /** The same in B's frame; default (0, 0, 1). */
    m3Vec3 localAxisB;
    /** Pulls B back to the rotation that it had; default false. */
    bool enableSpring;
    /** Up to `M3_HERTZ_LIMIT`, and above 0 while the spring is on; default 0. */
    float springHertz;
    /** From 0 to `M3_RATIO_LIMIT`; 1 is critical. Default 0. */
    float springDampingRatio;
    /** Keeps the twist in its range; default false. */
    bool enableLimit;
    /** rad about the axis; default 0. */
    float lowerTwist;
    /** rad about the axis, not under the lower one while the limit is on; default 0. */
    float upperTwist;
    /** Keeps the two axes within `coneAngle` of each other; default false. */
    bool enableCone;
    /** rad, 0 or more; default 0. */
    float coneAngle;
    /** Whether the two bodies still collide; default false. */
    bool enableConnectedCollision;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3SphericalJointDef;

/** A free ball joint. */
m3SphericalJointDef m3DefaultSphericalJointDef(void);

/** Creates the joint, and wakes its bodies. */
m3Result m3CreateSphericalJoint(m3World *world, const m3SphericalJointDef *def, m3JointId *jointOut);

/** A hinge. Its angle is 0 in the pose that it is created in. Start from `m3DefaultRevoluteJointDef`. */
typedef struct m3RevoluteJointDef {
    /** A live body; default null. */
    m3BodyId bodyIdA;
    /** Another one; default null. One of the two must be dynamic. */
    m3BodyId bodyIdB;
    /** In A's frame, m, within `M3_LOCAL_LIMIT`; default 0. */
    m3Vec3 localAnchorA;
    /** The same in B's frame. */
    m3Vec3 localAnchorB;
    /** In A's frame, not zero; default (0, 0, 1). */
    m3Vec3 localAxisA;
    /** The same in B's frame; default (0, 0, 1). */
    m3Vec3 localAxisB;
    /** Pulls the angle to its target; default false. */
    bool enableSpring;
    /** Up to `M3_HERTZ_LIMIT`, and above 0 while the spring is on; default 0. */
    float springHertz;
    /** From 0 to `M3_RATIO_LIMIT`; 1 is critical. Default 0. */
    float springDampingRatio;
    /** Drives B at `motorSpeed`; default false. */
    bool enableMotor;
    /** rad/s, within `M3_SPEED_LIMIT`; default 0. */
    float motorSpeed;
    /** N m, from 0 to `M3_FORCE_LIMIT`; default 0. */
    float maxMotorEffort;
    /** Keeps the angle in its range; default false. */
    bool enableLimit;
    /** rad; default 0. */
    float lowerAngle;
    /** rad, not under the lower one while the limit is on; default 0. */
    float upperAngle;
    /** Whether the two bodies still collide; default false. */
    bool enableConnectedCollision;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3RevoluteJointDef;

/** A free hinge about z. */
m3RevoluteJointDef m3DefaultRevoluteJointDef(void);

/** Creates the joint, and wakes its bodies. */
m3Result m3CreateRevoluteJoint(m3World *world, const m3RevoluteJointDef *def, m3JointId *jointOut);

/** A slider. Its translation is 0 where the anchors meet. Start from `m3DefaultPrismaticJointDef`. */
typedef struct m3PrismaticJointDef {
    /** A live body; default null. */
    m3BodyId bodyIdA;
    /** Another one; default null. One of the two must be dynamic. */
    m3BodyId bodyIdB;
    /** In A's frame, m, within `M3_LOCAL_LIMIT`; default 0. */
    m3Vec3 localAnchorA;
    /** The same in B's frame. */
    m3Vec3 localAnchorB;
    /** In A's frame, not zero; default (0, 0, 1). */
    m3Vec3 localAxisA;
    /** The same in B's frame; default (0, 0, 1). */
    m3Vec3 localAxisB;
    /** Pulls the translation to its target; default false. */
    bool enableSpring;
    /** Up to `M3_HERTZ_LIMIT`, and above 0 while the spring is on; default 0. */
    float springHertz;
    /** From 0 to `M3_RATIO_LIMIT`; 1 is critical. Default 0. */
    float springDampingRatio;
    /** Drives B at `motorSpeed`; default false. */
    bool enableMotor;
    /** m/s, within `M3_SPEED_LIMIT`; default 0. */
    float motorSpeed;
    /** N, from 0 to `M3_FORCE_LIMIT`; default 0. */
    float maxMotorEffort;
    /** Keeps the translation in its range; default false. */
    bool enableLimit;
    /** m; default 0. */
    float lowerTranslation;
    /** m, not under the lower one while the limit is on; default 0. */
    float upperTranslation;
    /** Whether the two bodies still collide; default false. */
    bool enableConnectedCollision;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3PrismaticJointDef;

/** A free slider along z. */
m3PrismaticJointDef m3DefaultPrismaticJointDef(void);

/** Creates the joint, and wakes its bodies. */
m3Result m3CreatePrismaticJoint(m3World *world, const m3PrismaticJointDef *def, m3JointId *jointOut);

/** Holds two bodies in the relative pose that they have when it is created. Start from `m3DefaultWeldJointDef`. */
typedef struct m3WeldJointDef {
    /** A live body; default null. */
    m3BodyId bodyIdA;
    /** Another one; default null. One of the two must be dynamic. */
    m3BodyId bodyIdB;
    /** In A's frame, m, within `M3_LOCAL_LIMIT`; default 0. */
    m3Vec3 localAnchorA;
    /** The same in B's frame. */
    m3Vec3 localAnchorB;
    /** Whether the two bodies still collide; default false. */
    bool enableConnectedCollision;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3WeldJointDef;

/** A weld. */
m3WeldJointDef m3DefaultWeldJointDef(void);

/** Creates the joint, and wakes its bodies. */
m3Result m3CreateWeldJoint(m3World *world, const m3WeldJointDef *def, m3JointId *jointOut);

/** Keeps two anchors within a range of distances: a rod if its ends are equal, a rope if it starts at 0. Start from
 *  `m3DefaultDistanceJointDef`. */
typedef struct m3DistanceJointDef {
    /** A live body; default null. */
    m3BodyId bodyIdA;
    /** Another one; default null. One of the two must be dynamic. */
    m3BodyId bodyIdB;
    /** In A's frame, m, within `M3_LOCAL_LIMIT`; default 0. */
    m3Vec3 localAnchorA;
    /** The same in B's frame. */
    m3Vec3 localAnchorB;
    /** Where the spring rests, m, 0 or more; default 0. It has no other use. */
    float length;
    /** m, 0 or more; default 0. */
    float minLength;
    /** m, from `minLength` to `M3_JOINT_LEVER_LIMIT`; default 0. */
    float maxLength;
    /** Pulls the distance to `length`; default false. */
    bool enableSpring;
    /** Up to `M3_HERTZ_LIMIT`, and above 0 while the spring is on; default 0. */
    float springHertz;
    /** From 0 to `M3_RATIO_LIMIT`; 1 is critical. Default 0. */
    float springDampingRatio;
    /** Whether the two bodies still collide; default false. */
    bool enableConnectedCollision;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3DistanceJointDef;

/** A rod of no length. */
m3DistanceJointDef m3DefaultDistanceJointDef(void);

/** Creates the joint, and wakes its bodies. */
m3Result m3CreateDistanceJoint(m3World *world, const m3DistanceJointDef *def, m3JointId *jointOut);

/** Destroys a joint, and wakes its bodies. */
m3Result m3DestroyJoint(m3World *world, m3JointId joint);

/** Whether the id names a live joint. */
bool m3Joint_IsValid(const m3World *world, m3JointId joint);

/** Lists the joints by ascending slot. */
int32_t m3World_GetJoints(const m3World *world, m3JointId *joints, int32_t capacity);

/** Sets `enableLimit` of a spherical, revolute or prismatic joint. */
void m3Joint_EnableLimit(m3World *world, m3JointId joint, bool enable);

/** Sets the range of its twist, angle or translation. */
void m3Joint_SetLimits(m3World *world, m3JointId joint, float lower, float upper);

/** Sets `enableMotor` of a revolute or prismatic joint. */
void m3Joint_EnableMotor(m3World *world, m3JointId joint, bool enable);

/** Sets `motorSpeed`. */
void m3Joint_SetMotorSpeed(m3World *world, m3JointId joint, float speed);

/** Sets `maxMotorEffort`. */
void m3Joint_SetMaxMotorEffort(m3World *world, m3JointId joint, float effort);

/** Sets `enableSpring` of any joint but a weld. Set its frequency first. */
void m3Joint_EnableSpring(m3World *world, m3JointId joint, bool enable);

/** Sets `springHertz`. */
void m3Joint_SetSpringHertz(m3World *world, m3JointId joint, float hertz);

/** Sets `springDampingRatio`. */
void m3Joint_SetSpringDampingRatio(m3World *world, m3JointId joint, float ratio);

/** A step that ends with more than this reaction, N or N m, destroys the joint, which `m3World_GetJointEvents` then
 *  reports. 0, the default, is no limit. */
void m3Joint_SetBreakLimits(m3World *world, m3JointId joint, float maxForce, float maxTorque);

/** Sets the translation at which a prismatic joint's spring rests, m; it starts at 0. */
void m3Joint_SetTargetTranslation(m3World *world, m3JointId joint, float translation);

/** Sets `enableConnectedCollision`. */
void m3Joint_EnableConnectedCollision(m3World *world, m3JointId joint, bool enable);

/** How it holds its bodies. */
m3JointType m3Joint_GetType(const m3World *world, m3JointId joint);

/** Its `bodyIdA`. */
m3BodyId m3Joint_GetBodyA(const m3World *world, m3JointId joint);

/** Its `bodyIdB`. */
m3BodyId m3Joint_GetBodyB(const m3World *world, m3JointId joint);

/** The size of the force that it carried at the end of the last step that moved it, N. */
float m3Joint_GetReactionForce(const m3World *world, m3JointId joint);

/** The same for the torque about its anchor, N m. */
float m3Joint_GetReactionTorque(const m3World *world, m3JointId joint);

/** How far B has turned about the axis since the joint was created, from -pi to pi. */
float m3Joint_GetAngle(const m3World *world, m3JointId joint);

/** How far B's anchor lies from A's along the axis, m; for a distance joint, its length. */
float m3Joint_GetTranslation(const m3World *world, m3JointId joint);

/** Its `localAnchorA` and `localAnchorB`. Either pointer may be null. */
void m3Joint_GetLocalAnchors(const m3World *world, m3JointId joint, m3Vec3 *anchorAOut, m3Vec3 *anchorBOut);

/** Its frame on each body, with z along the axis. They agree at an angle of 0, and a distance joint's are the
 *  identity. Either pointer may be null. */
void m3Joint_GetLocalFrames(const m3World *world, m3JointId joint, m3Quat *frameAOut, m3Quat *frameBOut);

/** Its `enableConnectedCollision`. */
bool m3Joint_IsConnectedCollisionEnabled(const m3World *world, m3JointId joint);

/** Its `enableLimit`; false if its type has none. */
bool m3Joint_IsLimitEnabled(const m3World *world, m3JointId joint);

/** The range of its twist, angle or translation; 0 if its type has none. Either pointer may be null. */
void m3Joint_GetLimits(const m3World *world, m3JointId joint, float *lowerOut, float *upperOut);

/** Its `enableMotor`; false if its type has none. */
bool m3Joint_IsMotorEnabled(const m3World *world, m3JointId joint);

/** Its `motorSpeed`. */
float m3Joint_GetMotorSpeed(const m3World *world, m3JointId joint);

/** Its `maxMotorEffort`. */
float m3Joint_GetMaxMotorEffort(const m3World *world, m3JointId joint);

/** Its `enableSpring`; false for a weld. */
bool m3Joint_IsSpringEnabled(const m3World *world, m3JointId joint);

/** Its `springHertz`. */
float m3Joint_GetSpringHertz(const m3World *world, m3JointId joint);

/** Its `springDampingRatio`. */
float m3Joint_GetSpringDampingRatio(const m3World *world, m3JointId joint);

/** The force and the torque that break it; 0 is no limit. Either pointer may be null. */
void m3Joint_GetBreakLimits(const m3World *world, m3JointId joint, float *maxForceOut, float *maxTorqueOut);

/** Where a prismatic joint's spring rests, m. */
float m3Joint_GetTargetTranslation(const m3World *world, m3JointId joint);

/** Sets `minLength` and `maxLength`. */
void m3DistanceJoint_SetLengthRange(m3World *world, m3JointId joint, float minLength, float maxLength);

/** Sets `length`, at which its spring rests. */
void m3DistanceJoint_SetLength(m3World *world, m3JointId joint, float length);

/** Its `minLength` and `maxLength`. Either pointer may be null. */
void m3DistanceJoint_GetLengthRange(const m3World *world, m3JointId joint, float *minLengthOut,
                                    float *maxLengthOut);

/** Its `length`, at which its spring rests. */
float m3DistanceJoint_GetLength(const m3World *world, m3JointId joint);

/** Sets the angle at which its spring rests, rad; it starts at 0. */
void m3RevoluteJoint_SetTargetAngle(m3World *world, m3JointId joint, float angle);

/** Where its spring rests, rad. */
float m3RevoluteJoint_GetTargetAngle(const m3World *world, m3JointId joint);

/** Sets where its spring rests: the rotation of B's frame in A's, which starts as the identity. See
 *  `m3Joint_GetLocalFrames`. */
void m3SphericalJoint_SetTargetRotation(m3World *world, m3JointId joint, m3Quat target);

/** Sets `enableCone`. */
void m3SphericalJoint_EnableCone(m3World *world, m3JointId joint, bool enable);

/** Sets `coneAngle`. */
void m3SphericalJoint_SetConeAngle(m3World *world, m3JointId joint, float angle);

/** Where its spring rests. */
m3Quat m3SphericalJoint_GetTargetRotation(const m3World *world, m3JointId joint);

/** Its `enableCone`. */
bool m3SphericalJoint_IsConeEnabled(const m3World *world, m3JointId joint);

/** Its `coneAngle`. */
float m3SphericalJoint_GetConeAngle(const m3World *world, m3JointId joint);

/* ---- Lines ----
 * Moorings and tow lines, as objects of the world. Bodies on one line wake and sleep together. */

/** Makes a line fast between two bodies of any type, and wakes them. With a null `bodyB` it leads to the def's
 *  anchor. It is destroyed with either body, and holds nothing while one is disabled. */
m3Result m3CreateLine(m3World *world, m3BodyId bodyA, m3BodyId bodyB, const m3LineDef *def, m3LineId *lineOut);

/** Casts a line off, and wakes its bodies. */
m3Result m3DestroyLine(m3World *world, m3LineId line);

/** Whether the id names a live line. */
bool m3Line_IsValid(const m3World *world, m3LineId line);

/** Lists the lines by ascending slot. */
int32_t m3World_GetLines(const m3World *world, m3LineId *lines, int32_t capacity);

/** Pays out or hauls in, and wakes its bodies if that is a change. A winch calls it each step: a line that is made
 *  much too short at once jerks its bodies together. */
m3Result m3Line_SetLength(m3World *world, m3LineId line, float length);

/** Its def, with its present length. */
m3LineDef m3Line_GetDef(const m3World *world, m3LineId line);

/** The body at end A. */
m3BodyId m3Line_GetBodyA(const m3World *world, m3LineId line);

/** The body at end B; null for an anchor. */
m3BodyId m3Line_GetBodyB(const m3World *world, m3LineId line);

/** Of the last step in which its bodies did not sleep; zero before the first. */
m3LineReport m3Line_GetReport(const m3World *world, m3LineId line);

/** For drawing: fills `points`, 2 or more, evenly along the line from end A to end B. It allocates nothing. */
m3Result m3Line_GetPoints(const m3World *world, m3LineId line, m3Pos3 *points, int32_t count);

/* ---- Characters ----
 * A kinematic capsule that walks where you move it, rides what it stands on, and swims if you let it. */

/** Least half height or radius of a character's stance, m. */
#define M3_MIN_STANCE 0.05f
/** Largest half height or radius of a character's stance, m. */
#define M3_STANCE_LIMIT 10.0f

/** A capsule that stands along y and is moved by `m3Character_Move`. Start from `m3DefaultCharacterDef`. */
typedef struct m3CharacterDef {
    /** Of the capsule's centre, m, within `M3_POSITION_LIMIT`; default 0. */
    m3Pos3 position;
    /** m, above 0 and at most `M3_LOCAL_LIMIT`; default 0.4. */
    float radius;
    /** Of the capsule's segment, m, from 0 to `M3_LOCAL_LIMIT`; default 0.5. */
    float halfHeight;
    /** The steepest ground that it stands on, rad, above 0 and at most 1.5; default 0.8. */
    float maxSlopeAngle;
    /** How far it follows ground that falls away, m, 0 or more; default 0.3. */
    float snapDistance;
    /** The gap that it keeps from shapes, m, above 0; default 0.02. */
    float skin;
    /** The highest step that it walks up, m, 0 or more; default 0.35. */
    float stepHeight;
    /** What it pushes and weighs with, kg, above 0 and at most `M3_MASS_LIMIT`; default 80. */
    float mass;
    /** It pushes bodies of up to this many times its mass. From 0 to `M3_RATIO_LIMIT`; default 2. */
    float pushMaxMassRatio;
    /** Yours, and its body's; default 0. */
    uint64_t userData;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3CharacterDef;

/** A person of 80 kg, 1.8 m tall. */
m3CharacterDef m3DefaultCharacterDef(void);

/** Creates a character. Its capsule takes a body and a shape of the world. */
m3Result m3CreateCharacter(m3World *world, const m3CharacterDef *def, m3CharacterId *characterOut);

/** Destroys a character and its body. */
m3Result m3DestroyCharacter(m3World *world, m3CharacterId character);

/** Whether the id names a live character. */
bool m3Character_IsValid(const m3World *world, m3CharacterId character);

/** Lists the characters by ascending slot. */
int32_t m3World_GetCharacters(const m3World *world, m3CharacterId *characters, int32_t capacity);

/** Moves it at once, sliding along up to four shapes and walking up steps. Add gravity yourself. A dynamic body in
 *  the way, if light enough, gets an impulse of the mass times the distance that it blocks. */
void m3Character_Move(m3World *world, m3CharacterId character, m3Vec3 translation);

/** Where the capsule's centre is. */
m3Pos3 m3Character_GetPosition(const m3World *world, m3CharacterId character);

/** Whether it stands on something. */
bool m3Character_IsGrounded(const m3World *world, m3CharacterId character);

/** The normal of what it stands on; zero in the air. */
m3Vec3 m3Character_GetGroundNormal(const m3World *world, m3CharacterId character);

/** The body that it stands on, which carries it and bears its weight. Null in the air. */
m3BodyId m3Character_GetGroundBody(const m3World *world, m3CharacterId character);

/** Its kinematic body, to anchor a cape to or to teleport with `m3Body_SetTransform`. Calls that would destroy,
 *  disable, reshape or drive that body are refused. */
m3BodyId m3Character_GetBody(const m3World *world, m3CharacterId character);

/** The `userData` of its body, which `m3Body_SetUserData` changes. */
uint64_t m3Character_GetUserData(const m3World *world, m3CharacterId character);

/** Resizes the capsule with its feet in place, each size from `M3_MIN_STANCE` to `M3_STANCE_LIMIT`. It is
 *  `m3_errorState` if there is no room. */
m3Result m3Character_SetStance(m3World *world, m3CharacterId character, float halfHeight, float radius);

/** Its half height and radius, m. Either pointer may be null. */
void m3Character_GetStance(const m3World *world, m3CharacterId character, float *halfHeightOut, float *radiusOut);

/** Lets it swim: from then on, the step moves it while its state is `m3_swimSurface` or later, and you move it
 *  while it is dry or wading. Without this, water does nothing to it, and its state is still reported. */
m3Result m3Character_SetSwimming(m3World *world, m3CharacterId character, const m3SwimDef *def);

/** Stops the water from acting on it. */
m3Result m3Character_ClearSwimming(m3World *world, m3CharacterId character);

/** Where it swims from now on; a length of 1 or more is full speed, and pointing down dives. `jump` leaps out if it
 *  is at the surface in the next step. */
m3Result m3Character_Steer(m3World *world, m3CharacterId character, m3Vec3 steering, bool jump);

/** Its state, immersion and crossing, as the last step found them before moving it. */
m3SwimReport m3Character_GetSwimReport(const m3World *world, m3CharacterId character);

/* ---- Soft bodies ----
 * Ropes, cloth and jelly, as particles that edges join. They collide with shapes, and not with one another. */

/** Most particles of a soft body. */
#define M3_MAX_SOFTBODY_PARTICLES 512
/** Most edges of a soft body, and most triangles. */
#define M3_MAX_SOFTBODY_EDGES 5120
/** Most anchors of a soft body. */
#define M3_MAX_SOFTBODY_ANCHORS 32
/** Largest `pressure` of a soft body. */
#define M3_SOFTBODY_PRESSURE_LIMIT 100.0f

/** A lattice of particles: a rope if two of its counts are 1, a cloth if one is, and otherwise a closed jelly.
 *  Start from `m3DefaultSoftBodyDef`. */
typedef struct m3SoftBodyDef {
    /** Of its lowest corner, m, within `M3_POSITION_LIMIT`; default 0. */
    m3Pos3 position;
    /** Particles along x, 1 or more; default 4. In all there are at most `M3_MAX_SOFTBODY_PARTICLES`, and the one
     *  at (x, y, z) has the index x + countX * (y + countY * z). */
    int32_t countX;
    /** Likewise along y; default 4. */
    int32_t countY;
    /** Likewise along z; default 4. */
    int32_t countZ;
    /** Between neighbours, m, above 0 and at most `M3_LOCAL_LIMIT`; default 0.25. */
    float spacing;
    /** kg, from `M3_MIN_MASS` to `M3_MASS_LIMIT`; default 0.1. */
    float particleMass;
    /** How far an edge gives, m/N, 0 or more; default 0, which is as stiff as the step allows. */
    float compliance;
    /** How far particles keep from shapes, m, above 0 and at most `M3_LOCAL_LIMIT`; default 0.05. */
    float radius;
    /** Scales its weight, and the buoyancy of a plain particle. Within `M3_RATIO_LIMIT`; default 1. */
    float gravityScale;
    /** Yours; default 0. */
    uint64_t userData;
    /** Of the edges that skip a particle and so resist folding, m/N. Default 0, which leaves them out. */
    float bendCompliance;
    /** Inflates a closed body toward this many times its first volume, as far as its edges give. At most
     *  `M3_SOFTBODY_PRESSURE_LIMIT`; default 0, which is off. */
    float pressure;
    /** How far a particle may stray from where it was created, m. Default 0, which is any distance. */
    float maxDeviation;
    /** Set by the default call. Leave it. */
    int32_t internalValue;
} m3SoftBodyDef;

/** A jelly of 4 x 4 x 4 particles of 0.1 kg, 0.25 m apart. */
m3SoftBodyDef m3DefaultSoftBodyDef(void);

/** Creates a lattice, with edges along its axes and across its faces. */
m3Result m3CreateSoftBody(m3World *world, const m3SoftBodyDef *def, m3SoftBodyId *softBodyOut);

/** Creates a cloth of any outline, or a skin to inflate, with a particle at each point, measured from the def's
 *  position. There are three indices to a triangle. It is closed if the triangles leave no rim and are all wound
 *  the same way. The def's counts and spacing are checked and otherwise unused. */
m3Result m3CreateMeshSoftBody(m3World *world, const m3SoftBodyDef *def, const m3Vec3 *points, int32_t pointCount,
                              const uint16_t *indices, int32_t triangleCount, m3SoftBodyId *softBodyOut);

/** Destroys a soft body, its anchors, and the anchors of others on it. */
m3Result m3DestroySoftBody(m3World *world, m3SoftBodyId softBody);

/** Whether the id names a live soft body. */
bool m3SoftBody_IsValid(const m3World *world, m3SoftBodyId softBody);

/** Lists the soft bodies by ascending slot. */
int32_t m3World_GetSoftBodies(const m3World *world, m3SoftBodyId *softBodies, int32_t capacity);

/** Holds a particle where it is, in place of its anchor on a body. */
m3Result m3SoftBody_PinParticle(m3World *world, m3SoftBodyId softBody, int32_t particle);

/** Ties a particle to the point of a body where it now is, in place of its pin or its anchor on another body. Each
 *  pulls on the other, until the body is destroyed. At most `M3_MAX_SOFTBODY_ANCHORS` for a soft body. */
m3Result m3SoftBody_AnchorParticle(m3World *world, m3SoftBodyId softBody, int32_t particle, m3BodyId body);

/** Draws two particles together and keeps them so. It counts among the first soft body's anchors. */
m3Result m3SoftBody_AnchorToSoftBody(m3World *world, m3SoftBodyId softBodyA, int32_t particleA,
                                     m3SoftBodyId softBodyB, int32_t particleB);

/** Frees a particle of its pin and of all anchors. */
m3Result m3SoftBody_ReleaseParticle(m3World *world, m3SoftBodyId softBody, int32_t particle);

/** Its `userData`. */
uint64_t m3SoftBody_GetUserData(const m3World *world, m3SoftBodyId softBody);

/** How many particles it has. */
int32_t m3SoftBody_GetParticleCount(const m3World *world, m3SoftBodyId softBody);

/** Where a particle is. */
m3Pos3 m3SoftBody_GetParticlePosition(const m3World *world, m3SoftBodyId softBody, int32_t particle);

/** How a particle moved in the last substep, m/s. */
m3Vec3 m3SoftBody_GetParticleVelocity(const m3World *world, m3SoftBodyId softBody, int32_t particle);

/** Writes up to `capacity` positions of particles, and returns how many there are. */
int32_t m3SoftBody_GetParticlePositions(const m3World *world, m3SoftBodyId softBody, m3Pos3 *positions,
                                        int32_t capacity);

/** Writes up to `capacity` indices of particles, three to each triangle of the surface, and returns how many
 *  indices there are. A closed body's run counter-clockwise, seen from outside. */
int32_t m3SoftBody_GetSurface(const m3World *world, m3SoftBodyId softBody, uint16_t *indices, int32_t capacity);

/** Has every water and wind act on the triangles of the surface, in place of the rule for plain particles. A closed
 *  body is buoyed; an open one takes drag on either face. A rope has no surface and stays plain, as does a body
 *  given `m3_boundsModel`. Probes, fittings, compartments and `hullSize` are `m3_errorUnsupported`. */
m3Result m3SoftBody_SetFluidForces(m3World *world, m3SoftBodyId softBody, const m3FluidForcesDef *def);

/** Makes the particles plain again. */
m3Result m3SoftBody_ClearFluidForces(m3World *world, m3SoftBodyId softBody);

/** The sums over the surface in the last substep, with the crossing of the last step. For an open surface,
 *  `submergedFraction` is of its area. All zero for a soft body without fluid forces. */
m3FluidReport m3SoftBody_GetFluidReport(const m3World *world, m3SoftBodyId softBody);

/* ---- Events ----
 * What happened in the last step. The world owns the arrays, which last until its next step or restore. */

/** Something went into the water or came out of it. One of the three ids names it, and the others are null. */
typedef struct m3WaterEvent {
    m3BodyId bodyId;
    m3CharacterId characterId;
    m3SoftBodyId softBodyId;
    /** The water that it entered or left. Null if that is a volume. */
    m3WaterId water;
    /** The same, if it is a volume. */
    m3WaterVolumeId waterVolume;
    /** Where on the surface, or where it came through a side or a floor. */
    m3Pos3 point;
    /** Through the water, m/s. */
    float speed;
    /** Zero. */
    uint32_t reserved[7];
} m3WaterEvent;

/** What entered water and what left it in the last step. Bodies come first, by ascending slot. */
typedef struct m3WaterEvents {
    const m3WaterEvent *enterEvents;
    const m3WaterEvent *leaveEvents;
    int32_t enterCount;
    int32_t leaveCount;
    /** Zero. */
    uint32_t reserved[10];
} m3WaterEvents;

/** A body enters when some of it is under water, and leaves when all of it is 1 cm clear. Every dynamic and
 *  kinematic body is watched, with or without fluid forces, as it stood at the start of the step. A fast one with
 *  fluid forces enters in the step that takes it in. One that is new or teleported has crossed nothing. */
m3WaterEvents m3World_GetWaterEvents(const m3World *world);

/** A body that the last step moved. */
typedef struct m3BodyMoveEvent {
    m3BodyId bodyId;
    /** Where it is now. */
    m3Transform transform;
    /** If so, this is its last event until it wakes. */
    bool fellAsleep;
    /** Zero. */
    uint8_t reservedBytes[7];
} m3BodyMoveEvent;

/** One event for each body that the last step moved, by ascending slot. */
typedef struct m3BodyEvents {
    const m3BodyMoveEvent *moveEvents;
    int32_t moveCount;
    /** Zero. */
    uint32_t reserved[1];
} m3BodyEvents;

/** The bodies that the last step moved. */
m3BodyEvents m3World_GetBodyEvents(const m3World *world);

/** Two shapes that began to touch. */
typedef struct m3ContactBeginEvent {
    /** The shape in the lower slot. */
    m3ShapeId shapeIdA;
    /** The other one. */
    m3ShapeId shapeIdB;
} m3ContactBeginEvent;

/** Two shapes that parted. Destroying one gives no event. */
typedef struct m3ContactEndEvent {
    /** The shape in the lower slot. */
    m3ShapeId shapeIdA;
    /** The other one. */
    m3ShapeId shapeIdB;
} m3ContactEndEvent;

/** An impact faster than the world's threshold, on a shape that asked for hit events. */
typedef struct m3ContactHitEvent {
    /** The shape in the lower slot. */
    m3ShapeId shapeIdA;
    /** The other one. */
    m3ShapeId shapeIdB;
    /** Where they struck. */
    m3Pos3 point;
    /** From A to B. */
    m3Vec3 normal;
    /** Along the normal, m/s. */
    float approachSpeed;
} m3ContactHitEvent;

/** The contacts that began, ended and struck in the last step, each in the order of their shapes. */
typedef struct m3ContactEvents {
    const m3ContactBeginEvent *beginEvents;
    const m3ContactEndEvent *endEvents;
    const m3ContactHitEvent *hitEvents;
    int32_t beginCount;
    int32_t endCount;
    int32_t hitCount;
    /** Always 0. */
    int32_t hitsDropped;
} m3ContactEvents;

/** The contacts that began, ended and struck in the last step. */
m3ContactEvents m3World_GetContactEvents(const m3World *world);

/** A shape that entered a sensor. */
typedef struct m3SensorBeginEvent {
    m3ShapeId sensorShapeId;
    m3ShapeId visitorShapeId;
    /** The world's step count before that step. */
    uint64_t step;
} m3SensorBeginEvent;

/** A shape that left a sensor. Destroying either gives no event. */
typedef struct m3SensorEndEvent {
    m3ShapeId sensorShapeId;
    m3ShapeId visitorShapeId;
    /** The world's step count before that step. */
    uint64_t step;
} m3SensorEndEvent;

/** The shapes that entered and left sensors in the last step. */
typedef struct m3SensorEvents {
    const m3SensorBeginEvent *beginEvents;
    const m3SensorEndEvent *endEvents;
    int32_t beginCount;
    int32_t endCount;
} m3SensorEvents;

/** What entered and left sensors in the last step. */
m3SensorEvents m3World_GetSensorEvents(const m3World *world);

/** A joint that passed its break limit. */
typedef struct m3JointBreakEvent {
    /** It is already stale, and serves only as a key. */
    m3JointId jointId;
} m3JointBreakEvent;

/** The joints that broke in the last step, by ascending slot. */
typedef struct m3JointEvents {
    const m3JointBreakEvent *breakEvents;
    int32_t breakCount;
    /** Zero. */
    uint32_t reserved[1];
} m3JointEvents;

/** The joints that broke in the last step. */
m3JointEvents m3World_GetJointEvents(const m3World *world);

/* ---- Queries ----
 * Questions about shapes. */

/** Most points of a hull that is cast or overlapped. */
#define M3_MAX_CAST_POINTS 64

/** Which shapes a query sees: those whose category meets its mask, and whose mask meets its category. */
typedef struct m3QueryFilter {
    /** Default all ones. */
    uint64_t categoryBits;
    /** Default all ones. With both at their default, it sees every shape. */
    uint64_t maskBits;
} m3QueryFilter;

/** A filter that sees every shape. */
m3QueryFilter m3DefaultQueryFilter(void);

/** Where a ray, or a shape that is cast, meets a shape. */
typedef struct m3CastHit {
    /** What it met. */
    m3ShapeId shapeId;
    /** Where a ray met it. For a shape that is cast, where its `center` or `base` has got to. */
    m3Pos3 point;
    /** Out of the shape. Zero if a shape that is cast starts in it. */
    m3Vec3 normal;
    /** The share of the translation that reaches the point. */
    float fraction;
} m3CastHit;

/** The first front face along a ray; on a miss `*hitOut` is zero. A ray misses sensors, and any shape that it
 *  starts in or on. A tie goes to the lower slot. */
bool m3World_CastRayClosest(const m3World *world, m3Pos3 origin, m3Vec3 translation, m3QueryFilter filter,
                            m3CastHit *hitOut);

/** Lists the first hit on each shape along a ray, nearest first. */
int32_t m3World_CastRayAll(const m3World *world, m3Pos3 origin, m3Vec3 translation, m3QueryFilter filter,
                           m3CastHit *hits, int32_t capacity);

/** The first shape that a moving ball touches; on a miss `*hitOut` is zero. It misses sensors, and hits a shape
 *  that it starts in or on at a fraction of 0. A tie goes to the lower slot, and a zero translation misses. */
bool m3World_CastSphereClosest(const m3World *world, m3Pos3 center, float radius, m3Vec3 translation,
                               m3QueryFilter filter, m3CastHit *hitOut);

/** The same for a capsule, whose ends are given from `center`. */
bool m3World_CastCapsuleClosest(const m3World *world, m3Pos3 center, m3Vec3 point1, m3Vec3 point2, float radius,
                                m3Vec3 translation, m3QueryFilter filter, m3CastHit *hitOut);

/** The same for a box. */
bool m3World_CastBoxClosest(const m3World *world, m3Pos3 center, m3Vec3 halfExtents, m3Quat rotation,
                            m3Vec3 translation, m3QueryFilter filter, m3CastHit *hitOut);

/** The same for the hull of 2 to `M3_MAX_CAST_POINTS` points about `base`. */
bool m3World_CastHullClosest(const m3World *world, m3Pos3 base, const m3Vec3 *points, int32_t count,
                             m3Vec3 translation, m3QueryFilter filter, m3CastHit *hitOut);

/** Lists, by ascending slot, the shapes whose boxes touch this one. Unlike those of `m3Shape_GetAabb`, they have no
 *  margin. */
int32_t m3World_OverlapAabb(const m3World *world, m3WorldAabb bounds, m3QueryFilter filter, m3ShapeId *shapes,
                            int32_t capacity);

/** Lists, by ascending slot, the shapes that touch a ball, sensors among them. Its radius is above 0, and sizes are
 *  at most `M3_GEOMETRY_LIMIT`. Meshes and height fields have no inside. */
int32_t m3World_OverlapSphere(const m3World *world, m3Pos3 center, float radius, m3QueryFilter filter,
                              m3ShapeId *shapes, int32_t capacity);

/** The same for a capsule. */
int32_t m3World_OverlapCapsule(const m3World *world, m3Pos3 point1, m3Pos3 point2, float radius,
                               m3QueryFilter filter, m3ShapeId *shapes, int32_t capacity);

/** The same for a box. */
int32_t m3World_OverlapBox(const m3World *world, m3Pos3 center, m3Vec3 halfExtents, m3Quat rotation,
                           m3QueryFilter filter, m3ShapeId *shapes, int32_t capacity);

/** The same for all within `radius`, which may be 0, of the hull of 1 to `M3_MAX_CAST_POINTS` points about `base`. */
int32_t m3World_OverlapHullPoints(const m3World *world, m3Pos3 base, const m3Vec3 *points, int32_t count,
                                  float radius, m3QueryFilter filter, m3ShapeId *shapes, int32_t capacity);

/** The shape in the lowest slot that holds the point, or the null id. Meshes and height fields have no inside. */
m3ShapeId m3World_TestPoint(const m3World *world, m3Pos3 point, m3QueryFilter filter);

/** Builds the tree of shapes afresh, which can speed up queries after a level is loaded. No result changes. */
m3Result m3World_RebuildBroadphase(m3World *world);

/* ---- Diagnostics ----
 * A picture of the world, the time that a step took, and where two worlds have parted. */

/** What `m3World_Draw` is to draw, and with what. Start from zero; a null function skips what it would draw.
 *
 *  Colours are 0xRRGGBB: 0x4FA3FF dynamic, 0x777788 asleep, 0x66BB66 static, 0xC9A227 kinematic, 0xAA66CC a sensor,
 *  0xFF5544 a contact, 0xFFFFFF a joint and 0x333344 a box. */
typedef struct m3DebugDraw {
    /** Draws a line. */
    void (*drawSegment)(m3Pos3 p1, m3Pos3 p2, uint32_t color, void *context);
    /** Draws a dot of `size` pixels. */
    void (*drawPoint)(m3Pos3 p, float size, uint32_t color, void *context);
    /** Draws a face, which is counter-clockwise from outside. */
    void (*drawTriangle)(m3Pos3 a, m3Pos3 b, m3Pos3 c, uint32_t color, void *context);
    /** Yours, for those three. */
    void *context;
    /** The outlines of shapes. A plane is a square of 20 m. */
    bool drawShapes;
    /** Their faces. */
    bool drawSolidShapes;
    /** The deepest point of each contact, and its normal. */
    bool drawContacts;
    /** The anchors of each joint, and a line between them. */
    bool drawJoints;
    /** The box of each shape. */
    bool drawAabbs;
    /** Gives sleepers their own colour. */
    bool drawSleepTint;
    /** The centre of each dynamic body, in a colour that its island shares. */
    bool drawIslands;
    /** Its principal axes. */
    bool drawMassAxes;
    /** The inner boxes of the tree of shapes. */
    bool drawTreeBoxes;
} m3DebugDraw;

/** Draws the enabled shapes, contacts and joints, faces first. The picture is made before the first function is
 *  called, so they may make any call. For what the fluids see, use `m3Body_GetDebugDraw`. */
void m3World_Draw(const m3World *world, const m3DebugDraw *draw);

/** Milliseconds that the last step took by the wall clock, or zero where there is no clock. It is not hashed or
 *  saved. */
typedef struct m3Profile {
    /** All of it. */
    float step;
    /** Always 0. */
    float vehicles;
    /** Always 0: it is part of `solve`. */
    float broadphase;
    /** Always 0: it is part of `solve`. */
    float narrowphase;
    /** Finding what entered and left the water. */
    float events;
    /** Waking, and the forces of fluids and lines. */
    float prepare;
    /** Moving the rigid bodies, with their contacts and joints. */
    float solve;
    /** Always 0: it is part of `solve`. */
    float continuous;
    /** Sensors, move events and sleep. */
    float sleep;
    /** Swimming, and riding the ground. */
    float characters;
    /** Soft bodies, with their fluid forces. */
    float softBodies;
} m3Profile;

/** How long the last step took. */
m3Profile m3World_GetProfile(const m3World *world);

/** A slot whose body differs between two worlds. */
typedef struct m3BodyDiff {
    /** Its id in A, or in B if it is only there. */
    m3BodyId bodyId;
    /** The distance between its two origins, m. */
    float positionError;
    /** 1 - |dot(qA, qB)|. */
    float rotationError;
    /** |vA - vB| + |wA - wB|. */
    float velocityError;
    /** The slot is empty in B. The errors are then 0. */
    bool onlyInA;
    /** The slot is empty in A. */
    bool onlyInB;
    /** Zero. */
    uint8_t reservedBytes[2];
} m3BodyDiff;

/** Writes up to `capacity` rows, worst first, for the slots whose bodies differ in pose or velocity between two
 *  worlds of any capacities. `*totalOut` is how many there are. A refusal zeroes it and the rows. */
m3Result m3World_Compare(const m3World *worldA, const m3World *worldB, m3BodyDiff *rows, int32_t capacity,
                         int32_t *totalOut);

/* ---- Unused limits ----
 * They bound features of the m3 API that are absent here, and are declared so that code which names them compiles. */

/** Most materials of a mesh shape in m3. */
#define M3_MAX_MESH_MATERIALS 8
/** Most tetrahedra of a soft body in m3. */
#define M3_MAX_SOFTBODY_TETS 1024
/** Largest impulse of an explosion in m3. */
#define M3_EXPLOSION_IMPULSE_LIMIT 1e10f

/* ======== Tools ======== */

/* ---- Vessels ----
 * `m3_vesselModel` needs no more than the hull. These calls read or replace what it found. */

/** Two symmetric 6 x 6 matrices, row by row, in the body's frame and about its origin. Their order is motion along
 *  x, y and z, and then turning about them. */
typedef struct m3Hydrodynamics {
    /** kg, kg m and kg m2. */
    float addedMass[36];
    /** By the waves that it makes and, in roll and pitch, by eddies: the same units, each second. */
    float damping[36];
} m3Hydrodynamics;

/** Gives a floater on `m3_vesselModel` your own matrices in place of ours; null goes back to ours. They hold for
 *  the water and the scale that you use it in, and fade as it leaves the water. They are kept with its hull, and
 *  baked with it. Only their symmetric parts count, which must give no motion a negative energy. */
m3Result m3Floater_SetHydrodynamics(m3World *world, m3FloaterId floater, const m3Hydrodynamics *hydrodynamics);

/** The matrices that a body on `m3_vesselModel` has as it now lies in the water; zero out of it. Heave, roll and
 *  pitch have theirs at their natural frequencies. */
m3Result m3Body_GetHydrodynamics(const m3World *world, m3BodyId body, m3Hydrodynamics *hydrodynamicsOut);

/** The same for a body of another engine. */
m3Result m3World_GetFloaterHydrodynamics(const m3World *world, const m3FloaterState *state,
                                         m3Hydrodynamics *hydrodynamicsOut);

/* ---- Immersion and waterlines ----
 * For sound, foam and spray. These measure a body as it is now, and take no step. */

/** How much of a body is under water. All but `hullVolume` is zero while it is out. */
typedef struct m3Immersion {
    /** The centre of what is under water. */
    m3Pos3 centerOfBuoyancy;
    /** Of the hull's volume, 0 to 1. */
    float submergedFraction;
    /** Of the hull under water, m3. */
    float submergedVolume;
    /** Of the whole hull, with what of its hollows is dry, m3. */
    float hullVolume;
    /** Of the body's lowest point under the surface, m. */
    float depth;
    /** The water that holds most of the body. Null if that is a volume. */
    m3WaterId water;
    /** The same, if it is a volume. */
    m3WaterVolumeId waterVolume;
    /** Zero. */
    uint32_t reserved[4];
} m3Immersion;

/** How much of any body is under water now. It measures the hull or probes of a body with fluid forces, and the
 *  solid shapes of any other, whose hull the first call builds. All zero on a refusal. */
m3Immersion m3Body_GetImmersion(const m3World *world, m3BodyId body);

/** A stretch of the line where a surface meets a hull. On a solid each starts where another ends. */
typedef struct m3WaterlineSegment {
    /** Where it starts. */
    m3Pos3 point1;
    /** Where it ends. */
    m3Pos3 point2;
    /** Out of the hull and level, of length 1. */
    m3Vec3 normal;
    /** Of the hull through the water at the middle, m/s. Along `normal` it is positive at a bow. */
    m3Vec3 velocity;
    /** Zero. */
    uint32_t reserved[2];
} m3WaterlineSegment;

/** Writes up to `capacity` segments of the line where the water now meets any body, in no order, and returns how
 *  many there are. */
int32_t m3Body_GetWaterline(const m3World *world, m3BodyId body, m3WaterlineSegment *segments, int32_t capacity);

/** The same for a body of another engine. */
int32_t m3World_GetFloaterWaterline(const m3World *world, const m3FloaterState *state, m3WaterlineSegment *segments,
                                    int32_t capacity);

/* ---- Debug drawing ----
 * Lines and triangles for your own renderer. */

/** Lines: the edges of the hull, but for those inside a flat face. */
#define m3_drawHull 0x1u
/** Triangles: what of the hull is under water. */
#define m3_drawWetFaces 0x2u
/** Lines: where the surface meets the hull. */
#define m3_drawWaterline 0x4u
/** Lines: a cross. */
#define m3_drawCenterOfBuoyancy 0x8u
/** Lines: a cross. */
#define m3_drawCenterOfMass 0x10u
/** A line from the centre of buoyancy. */
#define m3_drawBuoyancy 0x20u
/** A line from the centre of mass. */
#define m3_drawDrag 0x40u
/** Lines: one from each lift surface, and the Magnus force from the centre of mass. */
#define m3_drawLift 0x80u
/** Lines: one from each thruster. */
#define m3_drawThrust 0x100u
/** Lines: a cross at each probe. */
#define m3_drawProbes 0x200u
/** Lines: the outline of each lift surface, the axis of each thruster, and a cross at each opening and pump. */
#define m3_drawFittings 0x400u
/** Lines: the edges of each compartment and hollow. */
#define m3_drawCompartments 0x800u
/** Lines: where the surface of the water aboard meets its compartment. */
#define m3_drawWaterAboard 0x1000u
/** Triangles: the whole hull, wet or dry, with its sheets. */
#define m3_drawFaces 0x2000u
/** Every tag of version 1.0. */
#define m3_drawAll 0x3fffu

/** A line or a triangle to draw, in the world's frame. */
typedef struct m3DebugItem {
    /** Where a line or a force starts. */
    m3Pos3 point1;
    /** Where it ends. */
    m3Pos3 point2;
    /** A triangle's third corner. For a line, the same as `point2`. */
    m3Pos3 point3;
    /** 2 for a line and 3 for a triangle. */
    int32_t pointCount;
    /** What it shows: one of the `m3_draw` bits. */
    uint32_t tag;
    /** Zero. */
    uint32_t reserved[4];
} m3DebugItem;

/** Writes up to `capacity` lines and triangles that show any body as the fluids see it now, and returns how many
 *  there are. `tags` is a sum of `m3_draw` bits. Forces are those of any model but the bounds one, at this instant,
 *  drawn at `forceScale` metres for each newton; at 0 the body's weight is as long as its hull's radius. */
int32_t m3Body_GetDebugDraw(const m3World *world, m3BodyId body, uint32_t tags, float forceScale,
                            m3DebugItem *items, int32_t capacity);

/** The same for a body of another engine. */
int32_t m3World_GetFloaterDebugDraw(const m3World *world, const m3FloaterState *state, uint32_t tags,
                                    float forceScale, m3DebugItem *items, int32_t capacity);

/* ---- Snapshots and journals ----
 * For saving, rollback and replay. The bytes are the same on every platform, and later releases read them. */

/** A hash of the simulated state, the same on every platform, without user data and names. 0 on a refusal. */
uint64_t m3World_Hash(const m3World *world);

/** The exact size of a snapshot taken now, in bytes; 0 on a refusal. It costs about as much as taking one. */
int64_t m3World_GetSnapshotSize(const m3World *world);

/** Saves everything in the world but its events, counters and threads. A short buffer is `m3_errorCapacity`. A
 *  refusal zeroes the buffer and `*bytesOut`. */
m3Result m3World_Snapshot(const m3World *world, void *buffer, int64_t capacity, int64_t *bytesOut);

/** Makes the world what it was at a snapshot, ids included, and it goes on bit for bit. The snapshot may be of any
 *  world with the same capacities, on any platform. Events are cleared, and a journal does not record it.
 *
 *  Other capacities, and bytes that are cut short or damaged, are `m3_errorFormat`; a later format is
 *  `m3_errorVersion`. */
m3Result m3World_Restore(m3World *world, const void *data, int64_t size);

/** `m3World_Restore` for bytes that may have been forged, checksums and all. It leaves out the contact solver's
 *  caches, the one part that cannot be checked. Every object and value is kept, but bodies that touch or are
 *  jointed do not go on with the same bits as in the world that was saved. */
m3Result m3World_RestoreUntrusted(m3World *world, const void *data, int64_t size);

/** Records each accepted change and each step into a buffer of 16 bytes or more, which must live until
 *  `m3World_StopJournal`. A call that no longer fits still takes effect, and ends the recording for good.
 *  `m3_errorState` if the world is already recording. */
m3Result m3World_StartJournal(m3World *world, void *buffer, int64_t capacity);

/** Ends the recording, and gives its size. `m3_errorState` if there is none, and `m3_errorCapacity` if it outgrew
 *  its buffer; `*bytesOut` is then 0. */
m3Result m3World_StopJournal(m3World *world, int64_t *bytesOut);

/** Repeats a journal's calls on a world that is as the recorder was at its start: all of them, or none. Damaged
 *  bytes, a call that is refused and a create that gives another id are `m3_errorFormat`. A journal that is cut
 *  between two records is sound. On top of its calls it costs a snapshot and a restore. */
m3Result m3World_ReplayJournal(m3World *world, const void *data, int64_t size);

/** What a journal holds. */
typedef struct m3JournalInfo {
    /** Its calls, steps included. */
    int64_t opCount;
    /** Its calls of `m3World_Step`. */
    int64_t stepCount;
} m3JournalInfo;

/** Counts a journal's calls without playing them. A refusal leaves `*infoOut` as it was. */
m3Result m3DescribeJournal(const void *data, int64_t size, m3JournalInfo *infoOut);

#ifdef __cplusplus
}
#endif

#endif /* M3_WATER_H */
