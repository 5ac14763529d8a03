#ifndef M3_WATER_H
#define M3_WATER_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#ifdef __cplusplus
extern "C" {
#endif
typedef int32_t m3Result;
#define m3_success 0
#define m3_errorInvalid (-1)
#define m3_errorCapacity (-2)
#define m3_errorStale (-3)
#define m3_errorUnsupported (-4)
#define m3_errorState (-6)
#define m3_errorVersion (-7)
#define m3_errorFormat (-8)
#define m3_errorLimit (-9)
#define m3_errorBusy (-10)
const char *m3GetResultName(m3Result result);
const char *m3GetLastErrorMessage(void);
m3Result m3TakeLastError(void);
#define M3_VERSION_MAJOR 1
#define M3_VERSION_MINOR 1
#define M3_VERSION_PATCH 0
#define M3_ABI_VERSION 0x80010001u
typedef struct m3Version {
    uint16_t major;
    uint16_t minor;
    uint16_t patch;
} m3Version;
m3Version m3GetVersion(void);
const char *m3GetSimdBackend(void);
m3Result m3SetSimdBackend(const char *name);
bool m3IsCpuBackendSupported(void);
#define M3_POSITION_LIMIT 1e15
#define M3_LOCAL_LIMIT 1e4f
#define M3_GEOMETRY_LIMIT 1e8f
#define M3_REGION_LIMIT 1e9f
#define M3_DENSITY_LIMIT 1e6f
#define M3_SPEED_LIMIT 1e5f
#define M3_ACCEL_LIMIT 1e4f
#define M3_RATIO_LIMIT 1e4f
#define M3_FORCE_LIMIT 1e20f
#define M3_HERTZ_LIMIT 1e5f
#define M3_CAST_LIMIT 1e18f
#define M3_MIN_MASS 1e-6f
#define M3_MASS_LIMIT 1e20f
#define M3_MIN_INERTIA 1e-12f
#define M3_MIN_STEP 1e-4f
#define M3_STEP_LIMIT 10.0f
#define M3_MAX_SUBSTEPS 256
typedef struct m3Vec3 {
    float x;
    float y;
    float z;
} m3Vec3;
typedef struct m3Pos3 {
    double x;
    double y;
    double z;
} m3Pos3;
typedef struct m3Quat {
    float x;
    float y;
    float z;
    float w;
} m3Quat;
typedef struct m3Mat3 {
    m3Vec3 cx;
    m3Vec3 cy;
    m3Vec3 cz;
} m3Mat3;
typedef struct m3Transform {
    m3Pos3 p;
    m3Quat q;
} m3Transform;
typedef struct m3WorldAabb {
    m3Pos3 lowerBound;
    m3Pos3 upperBound;
} m3WorldAabb;
typedef struct m3MotionLocks {
    bool linearX;
    bool linearY;
    bool linearZ;
    bool angularX;
    bool angularY;
    bool angularZ;
} m3MotionLocks;
#define M3_PI 3.1415927f
typedef struct m3CosSin {
    float c;
    float s;
} m3CosSin;
m3CosSin m3ComputeCosSin(float radians);
float m3Atan2(float y, float x);
float m3Length3(m3Vec3 v);
m3Vec3 m3Normalize3(m3Vec3 v);
m3Quat m3NormalizeQuat(m3Quat q);
static inline m3Vec3 m3Add3(m3Vec3 a, m3Vec3 b) {
    m3Vec3 sum = {a.x + b.x, a.y + b.y, a.z + b.z};
    return sum;
}
static inline m3Vec3 m3Sub3(m3Vec3 a, m3Vec3 b) {
    m3Vec3 difference = {a.x - b.x, a.y - b.y, a.z - b.z};
    return difference;
}
static inline m3Vec3 m3MulSV3(float s, m3Vec3 v) {
    m3Vec3 scaled = {s * v.x, s * v.y, s * v.z};
    return scaled;
}
static inline m3Vec3 m3Neg3(m3Vec3 v) {
    return m3MulSV3(-1.0f, v);
}
static inline float m3Dot3(m3Vec3 a, m3Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline m3Vec3 m3Cross3(m3Vec3 a, m3Vec3 b) {
    m3Vec3 across = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    return across;
}
static inline float m3LengthSquared3(m3Vec3 v) {
    return m3Dot3(v, v);
}
static inline m3Vec3 m3MulMV3(m3Mat3 m, m3Vec3 v) {
    return m3Add3(m3Add3(m3MulSV3(v.x, m.cx), m3MulSV3(v.y, m.cy)), m3MulSV3(v.z, m.cz));
}
static inline m3Quat m3MakeIdentityQuat(void) {
    m3Quat identity = {0.0f, 0.0f, 0.0f, 1.0f};
    return identity;
}
static inline m3Quat m3MulQuat(m3Quat a, m3Quat b) {
    m3Quat both = {a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
                   a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z};
    return both;
}
static inline m3Vec3 m3RotateVec3(m3Quat q, m3Vec3 v) {
    m3Vec3 axis = {q.x, q.y, q.z};
    m3Vec3 across = m3MulSV3(2.0f, m3Cross3(axis, v));
    return m3Add3(m3Add3(v, m3MulSV3(q.w, across)), m3Cross3(axis, across));
}
static inline m3Vec3 m3InvRotateVec3(m3Quat q, m3Vec3 v) {
    q.w = -q.w;
    return m3RotateVec3(q, v);
}
typedef struct m3WaterId {
    uint32_t index1;
    uint32_t generation;
} m3WaterId;
typedef struct m3WaterVolumeId {
    uint32_t index1;
    uint32_t generation;
} m3WaterVolumeId;
typedef struct m3CurrentId {
    uint32_t index1;
    uint32_t generation;
} m3CurrentId;
typedef struct m3DryRegionId {
    uint32_t index1;
    uint32_t generation;
} m3DryRegionId;
typedef struct m3WindId {
    uint32_t index1;
    uint32_t generation;
} m3WindId;
typedef struct m3FloaterId {
    uint32_t index1;
    uint32_t generation;
} m3FloaterId;
typedef struct m3BodyId {
    uint32_t index1;
    uint32_t generation;
} m3BodyId;
typedef struct m3ShapeId {
    uint32_t index1;
    uint32_t generation;
} m3ShapeId;
typedef struct m3JointId {
    uint32_t index1;
    uint32_t generation;
} m3JointId;
typedef struct m3CharacterId {
    uint32_t index1;
    uint32_t generation;
} m3CharacterId;
typedef struct m3SoftBodyId {
    uint32_t index1;
    uint32_t generation;
} m3SoftBodyId;
typedef struct m3LineId {
    uint32_t index1;
    uint32_t generation;
} m3LineId;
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
#define M3_TIME_LIMIT 1e12
#define M3_MAX_SHAPE_CAPACITY 268435455
#define M3_MAX_PAIR_CAPACITY 268435455
#define M3_MAX_VOXEL_CAPACITY 357913941
typedef struct m3World m3World;
typedef void m3TaskFunction(int32_t startIndex, int32_t endIndex, void *taskContext);
typedef void *m3EnqueueTaskFunction(m3TaskFunction *task, int32_t itemCount, int32_t minRange, void *taskContext,
                                    void *userContext);
typedef void m3FinishTaskFunction(void *userTask, void *userContext);
typedef struct m3Allocator {
    void *(*alloc)(size_t size, size_t alignment, void *context);
    void (*free)(void *memory, size_t size, size_t alignment, void *context);
    void *context;
} m3Allocator;
typedef struct m3WorldDef {
    int32_t internalValue;
    uint32_t version;
    m3Vec3 gravity;
    int32_t bodyCapacity;
    int32_t shapeCapacity;
    int32_t meshCapacity;
    int32_t jointCapacity;
    int32_t voxelCapacity;
    int32_t characterCapacity;
    int32_t vehicleCapacity;
    int32_t softBodyCapacity;
    int32_t pairCapacity;
    m3EnqueueTaskFunction *enqueueTask;
    m3FinishTaskFunction *finishTask;
    void *userTaskContext;
    float contactHertz;
    float contactDampingRatio;
    float contactPushMaxSpeed;
    float restitutionThreshold;
    float maximumLinearSpeed;
    float maximumAngularSpeed;
    bool enableSleep;
    bool enableContinuous;
    float hitEventThreshold;
    m3Allocator allocator;
} m3WorldDef;
m3WorldDef m3DefaultWorldDefValues(void);
static inline m3WorldDef m3DefaultWorldDef(void) {
    m3WorldDef def = m3DefaultWorldDefValues();
    def.version = M3_ABI_VERSION;
    return def;
}
m3Result m3CreateWorld(const m3WorldDef *def, m3World **worldOut);
void m3DestroyWorld(m3World *world);
void m3World_SetGravity(m3World *world, m3Vec3 gravity);
m3Vec3 m3World_GetGravity(const m3World *world);
m3Result m3World_SetTime(m3World *world, double seconds);
double m3World_GetTime(const m3World *world);
#define M3_MAX_WATERS 1048576
#define M3_MAX_WATER_NAME_BYTES 63
#define M3_MAX_WAVES 256
#define M3_MIN_WAVELENGTH 1e-3f
#define M3_MAX_WATER_LAYERS 64
#define M3_MAX_OUTLINE_POINTS 16384
typedef struct m3Wave {
    m3Vec3 direction;
    float amplitude;
    float wavelength;
    float steepness;
    float phase;
} m3Wave;
typedef struct m3WaterLayer {
    float depth;
    float density;
    float viscosity;
    float extraDrag;
    uint32_t reserved[4];
} m3WaterLayer;
typedef struct m3RiverPoint {
    m3Vec3 position;
    float width;
    float depth;
    float speed;
    uint32_t reserved[4];
} m3RiverPoint;
typedef struct m3WaterDef {
    const char *name;
    m3Pos3 position;
    m3Quat rotation;
    m3Vec3 size;
    float density;
    m3Vec3 flow;
    int32_t priority;
    const m3Wave *waves;
    const m3WaterLayer *layers;
    const m3Vec3 *outline;
    const m3RiverPoint *river;
    int32_t waveCount;
    int32_t layerCount;
    int32_t outlineCount;
    int32_t riverCount;
    float banking;
    float centering;
    bool wakes;
    uint8_t reservedBytes[3];
    uint32_t reserved[14];
    int32_t internalValue;
} m3WaterDef;
m3WaterDef m3DefaultWaterDef(void);
m3Result m3CreateWater(m3World *world, const m3WaterDef *def, m3WaterId *waterOut);
m3Result m3DestroyWater(m3World *world, m3WaterId water);
bool m3Water_IsValid(const m3World *world, m3WaterId water);
int32_t m3World_GetWaters(const m3World *world, m3WaterId *waters, int32_t capacity);
m3WaterId m3World_FindWater(const m3World *world, const char *name);
m3Result m3Water_SetLevel(m3World *world, m3WaterId water, double level);
double m3Water_GetLevel(const m3World *world, m3WaterId water);
m3Result m3Water_SetPosition(m3World *world, m3WaterId water, m3Pos3 position);
m3Pos3 m3Water_GetPosition(const m3World *world, m3WaterId water);
m3Result m3Water_SetFlow(m3World *world, m3WaterId water, m3Vec3 flow);
m3Vec3 m3Water_GetFlow(const m3World *world, m3WaterId water);
typedef struct m3FlowLevel {
    float depth;
    m3Vec3 velocity;
} m3FlowLevel;
m3Result m3Water_SetFlowProfile(m3World *world, m3WaterId water, const m3FlowLevel *levels, int32_t levelCount);
int32_t m3Water_GetFlowProfile(const m3World *world, m3WaterId water, m3FlowLevel *levels, int32_t capacity);
m3Result m3Water_SetDensity(m3World *world, m3WaterId water, float density);
float m3Water_GetDensity(const m3World *world, m3WaterId water);
m3Result m3Water_SetWaves(m3World *world, m3WaterId water, const m3Wave *waves, int32_t waveCount);
int32_t m3Water_GetWaves(const m3World *world, m3WaterId water, m3Wave *waves, int32_t capacity);
m3Result m3Water_SetLayers(m3World *world, m3WaterId water, const m3WaterLayer *layers, int32_t layerCount);
int32_t m3Water_GetLayers(const m3World *world, m3WaterId water, m3WaterLayer *layers, int32_t capacity);
int32_t m3Water_GetName(const m3World *world, m3WaterId water, char *name, int32_t capacity);
typedef struct m3SeaDef {
    float windSpeed;
    float fetch;
    m3Vec3 direction;
    m3Vec3 gravity;
    float spread;
    float peakEnhancement;
    float steepness;
    float minWavelength;
    uint32_t seed;
    float significantHeight;
    float peakPeriod;
    float depth;
    uint32_t reserved[5];
    int32_t internalValue;
} m3SeaDef;
m3SeaDef m3DefaultSeaDef(void);
m3SeaDef m3MakeBeaufortSea(float force);
m3Result m3MakeSeaWaves(const m3SeaDef *def, m3Wave *waves, int32_t waveCount);
m3Result m3Water_BlendWaves(m3World *world, m3WaterId water, const m3Wave *waves, int32_t waveCount, float seconds);
typedef struct m3GridLayout {
    m3Pos3 origin;
    int32_t countX;
    int32_t countZ;
    float spacingX;
    float spacingZ;
    bool tiling;
    uint32_t reserved[3];
} m3GridLayout;
typedef struct m3Seabed {
    m3GridLayout layout;
    const float *depths;
    const float *shelter;
    uint32_t reserved[7];
    int32_t internalValue;
} m3Seabed;
m3Seabed m3DefaultSeabed(void);
m3Result m3Water_SetSeabed(m3World *world, m3WaterId water, const m3Seabed *seabed);
#define M3_DEFAULT_WAKE_BUDGET 16777216
#define M3_MIN_WAKE_BUDGET 16384
#define M3_MAX_WAKE_BUDGET 268435456
m3Result m3Water_SetWakes(m3World *world, m3WaterId water, bool wakes);
bool m3Water_HasWakes(const m3World *world, m3WaterId water);
m3Result m3Water_AddSplash(m3World *world, m3WaterId water, m3Pos3 position, float radius, float height);
m3Result m3Water_SetWakeBudget(m3World *world, m3WaterId water, int32_t bytes);
int32_t m3Water_GetWakeBudget(const m3World *world, m3WaterId water);
int32_t m3Water_GetWakeBytes(const m3World *world, m3WaterId water);
typedef struct m3ShaderWave {
    m3Vec3 direction;
    float phase;
    float amplitude;
    float shift;
    float wavenumber;
    float frequency;
} m3ShaderWave;
int32_t m3Water_GetShaderWaves(const m3World *world, m3WaterId water, m3Pos3 origin, double seconds,
                               m3ShaderWave *waves, int32_t capacity);
typedef struct m3ShaderTexel {
    float x;
    float y;
    float z;
    float w;
} m3ShaderTexel;
typedef struct m3ShaderWater {
    m3ShaderTexel data[8];
} m3ShaderWater;
m3ShaderWater m3Water_GetShaderWater(const m3World *world, m3WaterId water, m3Pos3 origin,
                                     const m3GridLayout *wakeMap);
int32_t m3Water_GetShaderSeabed(const m3World *world, m3WaterId water, m3ShaderTexel *texels, int32_t capacity);
m3Result m3Water_GetWakeMap(const m3World *world, m3WaterId water, const m3GridLayout *layout,
                            m3ShaderTexel *texels);
#define M3_MAX_GRID_NODES 2097152
typedef struct m3OceanGrid {
    m3GridLayout layout;
    double time;
    const float *heights;
    const m3Vec3 *displacements;
    const m3Vec3 *velocities;
    float wavelength;
    uint32_t reserved[8];
    int32_t internalValue;
} m3OceanGrid;
m3OceanGrid m3DefaultOceanGrid(void);
m3Result m3Water_SetOceanGrid(m3World *world, m3WaterId water, const m3OceanGrid *grid);
typedef struct m3FlowMap {
    m3GridLayout layout;
    const m3Vec3 *velocities;
    uint32_t reserved[7];
    int32_t internalValue;
} m3FlowMap;
m3FlowMap m3DefaultFlowMap(void);
m3Result m3Water_SetFlowMap(m3World *world, m3WaterId water, const m3FlowMap *map);
#define M3_MAX_WATER_VOLUMES 8
typedef struct m3WaterVolumeDef {
    m3WorldAabb bounds;
    float density;
    float linearDrag;
    float angularDrag;
    m3Vec3 flow;
    int32_t internalValue;
} m3WaterVolumeDef;
m3WaterVolumeDef m3DefaultWaterVolumeDef(void);
m3Result m3CreateWaterVolume(m3World *world, const m3WaterVolumeDef *def, m3WaterVolumeId *volumeOut);
m3Result m3DestroyWaterVolume(m3World *world, m3WaterVolumeId volume);
bool m3WaterVolume_IsValid(const m3World *world, m3WaterVolumeId volume);
int32_t m3World_GetWaterVolumes(const m3World *world, m3WaterVolumeId *volumes, int32_t capacity);
m3WaterVolumeDef m3WaterVolume_GetDef(const m3World *world, m3WaterVolumeId volume);
typedef int32_t m3CurrentType;
#define m3_whirlpool 0
#define m3_geyser 1
#define m3_waterfall 2
typedef struct m3CurrentDef {
    m3Pos3 position;
    m3Quat rotation;
    m3CurrentType type;
    float radius;
    float width;
    float depth;
    float height;
    float speed;
    float inflow;
    float downdraft;
    uint32_t reserved[9];
    int32_t internalValue;
} m3CurrentDef;
m3CurrentDef m3DefaultCurrentDef(void);
m3Result m3CreateCurrent(m3World *world, const m3CurrentDef *def, m3CurrentId *currentOut);
m3Result m3DestroyCurrent(m3World *world, m3CurrentId current);
bool m3Current_IsValid(const m3World *world, m3CurrentId current);
int32_t m3World_GetCurrents(const m3World *world, m3CurrentId *currents, int32_t capacity);
m3Result m3Current_SetDef(m3World *world, m3CurrentId current, const m3CurrentDef *def);
m3CurrentDef m3Current_GetDef(const m3World *world, m3CurrentId current);
typedef struct m3DryRegionDef {
    m3Pos3 position;
    m3Quat rotation;
    m3Vec3 size;
    m3BodyId body;
    uint32_t group;
    uint32_t reserved[7];
    int32_t internalValue;
} m3DryRegionDef;
m3DryRegionDef m3DefaultDryRegionDef(void);
m3Result m3CreateDryRegion(m3World *world, const m3DryRegionDef *def, m3DryRegionId *regionOut);
m3Result m3DestroyDryRegion(m3World *world, m3DryRegionId region);
bool m3DryRegion_IsValid(const m3World *world, m3DryRegionId region);
int32_t m3World_GetDryRegions(const m3World *world, m3DryRegionId *regions, int32_t capacity);
m3Result m3DryRegion_SetTransform(m3World *world, m3DryRegionId region, m3Pos3 position, m3Quat rotation);
m3DryRegionDef m3DryRegion_GetDef(const m3World *world, m3DryRegionId region);
m3Result m3World_SetAirDensity(m3World *world, float density);
float m3World_GetAirDensity(const m3World *world);
typedef struct m3WindDef {
    m3Pos3 position;
    m3Quat rotation;
    m3Vec3 velocity;
    float gust;
    m3Vec3 size;
    float gustPeriod;
    float gustSize;
    uint32_t seed;
    uint32_t reserved[7];
    int32_t internalValue;
} m3WindDef;
m3WindDef m3DefaultWindDef(void);
m3Result m3CreateWind(m3World *world, const m3WindDef *def, m3WindId *windOut);
m3Result m3DestroyWind(m3World *world, m3WindId wind);
bool m3Wind_IsValid(const m3World *world, m3WindId wind);
int32_t m3World_GetWinds(const m3World *world, m3WindId *winds, int32_t capacity);
m3Result m3Wind_SetVelocity(m3World *world, m3WindId wind, m3Vec3 velocity);
m3Result m3Wind_SetGust(m3World *world, m3WindId wind, float gust);
m3Result m3Wind_SetTransform(m3World *world, m3WindId wind, m3Pos3 position, m3Quat rotation);
m3Result m3Wind_SetDef(m3World *world, m3WindId wind, const m3WindDef *def);
m3WindDef m3Wind_GetDef(const m3World *world, m3WindId wind);
void m3World_SetWind(m3World *world, m3Vec3 direction, float speed, float gustHertz, float gustScale);
typedef struct m3WaterSample {
    bool hasWater;
    bool submerged;
    uint8_t reservedBytes[2];
    float depth;
    m3Vec3 normal;
    m3Vec3 velocity;
    float density;
    m3WaterId water;
    m3WaterVolumeId waterVolume;
    uint32_t reserved[3];
} m3WaterSample;
m3Result m3World_SampleWater(const m3World *world, const m3Pos3 *points, int32_t count, m3WaterSample *samples);
m3Result m3World_SampleWaterAt(const m3World *world, double seconds, const m3Pos3 *points, int32_t count,
                               m3WaterSample *samples);
m3Result m3World_SampleWind(const m3World *world, const m3Pos3 *points, int32_t count, m3Vec3 *velocities);
m3Result m3World_SampleWindAt(const m3World *world, double seconds, const m3Pos3 *points, int32_t count,
                              m3Vec3 *velocities);
typedef struct m3WaterHit {
    m3Pos3 point;
    m3Vec3 normal;
    m3Vec3 velocity;
    float fraction;
    bool hit;
    bool fromBelow;
    uint8_t reservedBytes[2];
    m3WaterId water;
    m3WaterVolumeId waterVolume;
    uint32_t reserved[4];
} m3WaterHit;
m3Result m3World_CastWaterRay(const m3World *world, m3Pos3 origin, m3Vec3 translation, m3WaterHit *hitOut);
#define M3_MAX_PROBES 256
typedef int32_t m3FluidModel;
#define m3_surfaceModel 0
#define m3_probeModel 1
#define m3_boundsModel 2
#define m3_vesselModel 3
typedef struct m3BuoyancyProbe {
    m3Vec3 position;
    float volume;
} m3BuoyancyProbe;
typedef struct m3ProbeSettings {
    const m3BuoyancyProbe *probes;
    int32_t probeCount;
    int32_t resolution;
    float volumeScale;
    float linearDrag;
    float quadraticDrag;
    float angularDrag;
    bool waterVelocity;
    uint32_t reserved[7];
} m3ProbeSettings;
#define M3_MAX_FITTINGS 256
#define M3_MAX_CONTROLS 1024
typedef struct m3LiftSurface {
    m3Vec3 position;
    m3Vec3 forward;
    m3Vec3 normal;
    float area;
    float aspectRatio;
    float stallAngle;
    float profileDrag;
    int32_t control;
    float controlAngle;
    uint32_t reserved[9];
} m3LiftSurface;
typedef int32_t m3Screw;
#define m3_rightHanded 0
#define m3_leftHanded 1
#define m3_jet 2
typedef struct m3Thruster {
    m3Vec3 position;
    m3Vec3 direction;
    float thrust;
    float radius;
    float topSpeed;
    int32_t control;
    int32_t steeringControl;
    m3Vec3 steering;
    bool inAir;
    uint8_t reservedBytes[3];
    m3Screw screw;
    uint32_t reserved[8];
} m3Thruster;
#define M3_MAX_COMPARTMENTS 64
typedef struct m3Compartment {
    m3Vec3 center;
    m3Vec3 halfExtents;
    m3Vec3 openSide;
    float permeability;
    float density;
    uint32_t reserved[9];
} m3Compartment;
typedef struct m3Opening {
    m3Vec3 position;
    float area;
    float dischargeCoefficient;
    int32_t compartment;
    int32_t otherCompartment;
    int32_t control;
    bool isInternal;
    bool isControlled;
    uint8_t reservedBytes[2];
    uint32_t reserved[7];
} m3Opening;
typedef struct m3Pump {
    m3Vec3 position;
    float rate;
    int32_t compartment;
    int32_t otherCompartment;
    int32_t control;
    bool isInternal;
    uint8_t reservedBytes[3];
    uint32_t reserved[8];
} m3Pump;
typedef struct m3FluidForcesDef {
    m3FluidModel model;
    float drag;
    float skinDrag;
    float buoyancy;
    float waveDamping;
    float magnus;
    float density;
    float addedMass;
    float airBuoyancy;
    bool air;
    bool water;
    m3Vec3 hullSize;
    m3Vec3 hullCenter;
    const char *waterBody;
    m3ProbeSettings probes;
    const m3LiftSurface *liftSurfaces;
    const m3Thruster *thrusters;
    const m3Compartment *compartments;
    const m3Opening *openings;
    const m3Pump *pumps;
    int32_t liftSurfaceCount;
    int32_t thrusterCount;
    int32_t compartmentCount;
    int32_t openingCount;
    int32_t pumpCount;
    int32_t internalValue;
    uint32_t reserved[22];
} m3FluidForcesDef;
m3FluidForcesDef m3DefaultFluidForcesDef(void);
#define m3_statusNoHull 0x1u
#define m3_statusNoFluid 0x2u
#define m3_statusNotDynamic 0x4u
#define m3_statusProbesCapped 0x8u
#define m3_statusWaterMissing 0x10u
typedef int32_t m3Crossing;
#define m3_noCrossing 0
#define m3_enteredWater 1
#define m3_leftWater 2
typedef struct m3FluidReport {
    m3Result result;
    m3Vec3 force;
    m3Vec3 torque;
    m3Vec3 buoyancy;
    m3Vec3 drag;
    m3Vec3 lift;
    m3Pos3 centerOfBuoyancy;
    float submergedVolume;
    float submergedFraction;
    float hullVolume;
    int32_t hullTriangles;
    float depth;
    uint32_t status;
    m3Crossing crossing;
    float crossingSpeed;
    m3Pos3 crossingPoint;
    m3WaterId water;
    m3WaterVolumeId waterVolume;
    m3Vec3 thrust;
    bool canSleep;
    uint8_t reservedBytes[3];
    uint32_t reserved[4];
} m3FluidReport;
#define M3_MAX_FLOATERS 1048576
#define M3_MAX_HULL_PARTS 65536
#define M3_MAX_PART_VERTICES 12582912
#define M3_MAX_PART_TRIANGLES 4194304
#define M3_MAX_POLYGON_VERTICES 4096
#define M3_MIN_HULL_TRIANGLES 12
#define M3_MAX_HULL_TRIANGLES 65536
#define M3_MIN_HULL_SIZE 1e-6f
#define M3_MAX_BAKED_HULL_BYTES 33554432
typedef int32_t m3HullPartType;
#define m3_boxPart 0
#define m3_spherePart 1
#define m3_capsulePart 2
#define m3_cylinderPart 3
#define m3_wedgePart 4
#define m3_cornerWedgePart 5
#define m3_convexPart 6
#define m3_meshPart 7
#define m3_sheetPart 8
#define m3_polygonPart 9
typedef struct m3HullPart {
    m3HullPartType type;
    m3Vec3 position;
    m3Quat rotation;
    m3Vec3 scale;
    m3Vec3 halfExtents;
    float radius;
    float halfHeight;
    const m3Vec3 *vertices;
    const uint32_t *indices;
    int32_t vertexCount;
    int32_t triangleCount;
    int32_t internalValue;
    uint32_t reserved[7];
} m3HullPart;
m3HullPart m3DefaultHullPart(void);
m3Result m3CheckHullPart(const m3HullPart *part);
typedef struct m3FloaterDef {
    const m3HullPart *parts;
    int32_t partCount;
    int32_t maxTriangles;
    const void *bakedHull;
    int32_t bakedHullSize;
    m3FluidForcesDef forces;
    m3Vec3 up;
    bool dryCockpit;
    int32_t internalValue;
    uint32_t reserved[31];
} m3FloaterDef;
m3FloaterDef m3DefaultFloaterDef(void);
m3Result m3CreateFloater(m3World *world, const m3FloaterDef *def, m3FloaterId *floaterOut);
m3Result m3DestroyFloater(m3World *world, m3FloaterId floater);
bool m3Floater_IsValid(const m3World *world, m3FloaterId floater);
int32_t m3World_GetFloaters(const m3World *world, m3FloaterId *floaters, int32_t capacity);
m3Result m3Floater_SetFluidForces(m3World *world, m3FloaterId floater, const m3FluidForcesDef *def);
int32_t m3Floater_GetCompartmentVolumes(const m3World *world, m3FloaterId floater, float *volumes,
                                        int32_t capacity);
typedef struct m3HullRepairs {
    int32_t weldedVertices;
    int32_t stitchedEdges;
    int32_t degenerateTriangles;
    int32_t duplicateTriangles;
    int32_t flippedTriangles;
    int32_t cappedHoles;
    int32_t strayTriangles;
    int32_t untangledSurfaces;
    int32_t unitedSolids;
    int32_t filledVoids;
    int32_t tracedSurfaces;
    int32_t driedCockpits;
    int32_t simplifiedFrom;
    int32_t flatParts;
    int32_t openHollows;
    uint32_t reserved[9];
} m3HullRepairs;
typedef struct m3HullInfo {
    float volume;
    float area;
    m3Vec3 center;
    m3Mat3 unitInertia;
    m3Vec3 lowerBound;
    m3Vec3 upperBound;
    int32_t vertexCount;
    int32_t triangleCount;
    int32_t sheetTriangleCount;
    m3HullRepairs repairs;
    float hollowVolume;
    int32_t wettedTriangleCount;
    uint32_t reserved[15];
} m3HullInfo;
m3HullInfo m3Floater_GetHullInfo(const m3World *world, m3FloaterId floater);
m3Result m3Floater_GetHullMesh(const m3World *world, m3FloaterId floater, m3Vec3 *vertices, int32_t vertexCapacity,
                               uint32_t *indices, int32_t triangleCapacity);
int32_t m3Floater_GetBakedSize(const m3World *world, m3FloaterId floater);
m3Result m3Floater_Bake(const m3World *world, m3FloaterId floater, void *buffer, int32_t capacity,
                        int32_t *bytesOut);
typedef struct m3LoadingDef {
    m3Vec3 up;
    float density;
    float draft;
    float mass;
    int32_t internalValue;
    uint32_t reserved[9];
} m3LoadingDef;
m3LoadingDef m3DefaultLoadingDef(void);
typedef struct m3Loading {
    float mass;
    m3Vec3 center;
    m3Mat3 inertia;
    float draft;
    float waterline;
    m3Vec3 forward;
    float rollMetacentricHeight;
    float pitchMetacentricHeight;
    uint32_t reserved[13];
} m3Loading;
m3Result m3Floater_ProposeLoading(const m3World *world, m3FloaterId floater, const m3LoadingDef *def,
                                  m3Loading *loadingOut);
typedef struct m3LocalWater {
    m3Pos3 point;
    m3Vec3 normal;
    m3Vec3 velocity;
    float density;
    float age;
} m3LocalWater;
typedef struct m3FloaterState {
    m3FloaterId floater;
    m3Pos3 position;
    m3Quat rotation;
    m3Vec3 linearVelocity;
    m3Vec3 angularVelocity;
    m3Vec3 scale;
    float mass;
    m3Vec3 localCenter;
    float gravityScale;
    m3Vec3 appliedForce;
    m3Vec3 appliedTorque;
    m3Mat3 inertia;
    int32_t substeps;
    m3MotionLocks motionLocks;
    uint8_t reservedBytes[2];
    int32_t controlCount;
    int32_t partCapacity;
    int32_t compartmentCount;
    float sleepThreshold;
    uint32_t reserved[6];
    const float *controls;
    m3Vec3 *partForces;
    float *floodVolumes;
    m3DryRegionId ownDryRegion;
    m3LocalWater localWater;
} m3FloaterState;
m3FloaterState m3DefaultFloaterState(void);
m3Mat3 m3MakeInertia(m3Vec3 moments, m3Quat rotation);
typedef struct m3FloaterMemory {
    uint64_t opaque[32];
} m3FloaterMemory;
m3Result m3World_PlaceBoats(m3World *world, const m3FloaterState *states, const m3FloaterMemory *memories,
                            int32_t count);
m3Result m3World_ComputeFluidForces(const m3World *world, const m3FloaterState *states, m3FloaterMemory *memories,
                                    int32_t count, float dt, m3FluidReport *reports);
m3Result m3World_MakeWakes(m3World *world, const m3FloaterState *states, m3FloaterMemory *memories,
                           const m3FluidReport *reports, int32_t count, float dt);
m3Result m3World_FindDisturbed(const m3World *world, const m3FloaterState *states, const m3FloaterMemory *memories,
                               int32_t count, bool *disturbed);
#define M3_MAX_LINES 65536
typedef int32_t m3LineBottom;
#define m3_bottomIfSunk 0
#define m3_bottomAlways 1
#define m3_bottomNever 2
typedef struct m3LineDef {
    m3Pos3 anchor;
    m3Vec3 localPointA;
    m3Vec3 localPointB;
    float length;
    float massPerMeter;
    float density;
    float stiffness;
    float dampingTime;
    m3LineBottom bottom;
    uint32_t reserved[7];
    int32_t internalValue;
} m3LineDef;
m3LineDef m3DefaultLineDef(void);
typedef struct m3LineReport {
    m3Vec3 forceA;
    m3Vec3 forceB;
    float tension;
    float lengthOnBottom;
    uint32_t reserved[4];
} m3LineReport;
typedef struct m3LineState {
    m3LineDef def;
    int32_t indexA;
    int32_t indexB;
    uint32_t reserved[4];
} m3LineState;
m3LineState m3DefaultLineState(void);
m3Result m3World_AddLineForces(const m3World *world, const m3FloaterState *states, int32_t count,
                               m3FluidReport *reports, const m3LineState *lines, int32_t lineCount, float dt,
                               m3LineReport *lineReports, int32_t capacity);
m3Result m3World_ComputeLinePoints(const m3World *world, const m3FloaterState *states, int32_t count,
                                   const m3LineState *line, m3Pos3 *points, int32_t pointCount);
#define M3_MAX_SET_BODIES 4194304
typedef struct m3BodySet m3BodySet;
typedef int32_t m3Activity;
#define m3_vacant 0
#define m3_awake 1
#define m3_asleep 2
#define m3_absent 3
#define m3_actionPush 0x1u
#define m3_actionWake 0x2u
#define m3_actionKeepAwake 0x4u
#define m3_actionSleep 0x8u
#define m3_actionRescale 0x10u
#define m3_actionWriteState 0x20u
#define m3_actionWriteLoadKey 0x40u
#define m3_eventCrossing 0x100u
#define m3_eventWater 0x200u
#define m3_eventRefusal 0x400u
#define m3_eventFirst 0x800u
typedef struct m3Member {
    m3Activity activity;
    uint32_t loadKey;
    uint32_t actions;
    m3Vec3 force;
    m3Vec3 torque;
    float massScale;
    float inertiaScale;
    float restTime;
    uint32_t reserved[4];
} m3Member;
m3Result m3CreateBodySet(m3BodySet **setOut);
void m3DestroyBodySet(m3BodySet *set);
typedef struct m3BodySetView {
    m3Member *members;
    m3FloaterState *states;
    m3FloaterMemory *memories;
    const m3FluidReport *reports;
    const m3LineState *lines;
    const m3LineReport *lineReports;
    int32_t count;
    int32_t lineCount;
    uint32_t reserved[8];
} m3BodySetView;
m3BodySetView m3BodySet_GetView(m3BodySet *set);
m3Result m3BodySet_Add(m3BodySet *set, m3FloaterId floater, int32_t *indexOut);
m3Result m3BodySet_Remove(m3BodySet *set, int32_t index);
m3Result m3BodySet_SetFloater(m3BodySet *set, int32_t index, m3FloaterId floater);
m3Result m3BodySet_SetControls(m3BodySet *set, int32_t index, const float *controls, int32_t count);
m3Result m3BodySet_SetFloodVolumes(m3BodySet *set, int32_t index, const float *volumes, int32_t count);
m3Result m3BodySet_Teleport(m3BodySet *set, int32_t index);
m3Result m3BodySet_AddLoad(m3BodySet *set, int32_t index, m3Vec3 force, m3Pos3 point);
m3Result m3BodySet_SetWakeInterval(m3BodySet *set, float seconds);
m3Result m3BodySet_EnableSteadying(m3BodySet *set, bool enable);
m3Result m3BodySet_AddLine(m3BodySet *set, const m3LineState *line, int32_t *indexOut);
m3Result m3BodySet_SetLine(m3BodySet *set, int32_t index, const m3LineState *line);
m3Result m3BodySet_RemoveLine(m3BodySet *set, int32_t index);
m3Result m3BodySet_Copy(m3BodySet *set, const m3BodySet *source);
m3Result m3World_StepBodySet(m3World *world, m3BodySet *set, float dt);
m3Result m3World_CheckSetBody(const m3World *world, const m3BodySet *set, int32_t index);
#define M3_MAX_CLOTH_VERTICES 4194304
#define M3_MAX_CLOTH_TRIANGLES 8388608
typedef struct m3ClothState {
    m3Pos3 origin;
    const m3Vec3 *positions;
    const m3Vec3 *velocities;
    const float *masses;
    const uint32_t *indices;
    int32_t vertexCount;
    int32_t triangleCount;
    float vertexMass;
    float gravityScale;
    bool closed;
    uint32_t reserved[14];
    int32_t internalValue;
} m3ClothState;
m3ClothState m3DefaultClothState(void);
typedef struct m3ClothScratch {
    double opaque[40];
} m3ClothScratch;
m3Result m3World_ComputeClothForces(const m3World *world, const m3ClothState *cloth, const m3FluidForcesDef *def,
                                    float dt, m3ClothScratch *scratch, m3Vec3 *forces, m3FluidReport *reportOut);
typedef struct m3SwimDef {
    float speed;
    float response;
    float swimDepth;
    float floatDepth;
    float riseSpeed;
    float jumpHeight;
    float drift;
    uint32_t reserved[16];
    int32_t internalValue;
} m3SwimDef;
m3SwimDef m3DefaultSwimDef(void);
typedef int32_t m3SwimState;
#define m3_swimDry 0
#define m3_swimWading 1
#define m3_swimSurface 2
#define m3_swimDiving 3
#define m3_swimLeaping 4
typedef struct m3SwimReport {
    m3SwimState state;
    m3Vec3 velocity;
    m3Vec3 waterVelocity;
    float depth;
    float submergedFraction;
    m3Crossing crossing;
    m3Pos3 crossingPoint;
    float crossingSpeed;
    m3WaterId water;
    m3WaterVolumeId waterVolume;
    bool inWater;
    uint8_t reservedBytes[3];
    uint32_t reserved[8];
} m3SwimReport;
typedef struct m3Swimmer {
    m3Pos3 position;
    m3Vec3 velocity;
    float radius;
    float halfHeight;
    m3Vec3 steering;
    m3SwimReport last;
    bool grounded;
    bool jump;
    uint32_t reserved[9];
} m3Swimmer;
m3Swimmer m3DefaultSwimmer(void);
m3Result m3World_ComputeSwimming(const m3World *world, const m3Swimmer *swimmer, const m3SwimDef *def, float dt,
                                 m3SwimReport *reportOut);
#define M3_MAX_THREADS 256
m3Result m3World_Step(m3World *world, float dt, int32_t substepCount);
uint64_t m3World_GetStepCount(const m3World *world);
void m3World_SetMaximumLinearSpeed(m3World *world, float speed);
void m3World_SetMaximumAngularSpeed(m3World *world, float speed);
void m3World_EnableSleep(m3World *world, bool enable);
bool m3World_IsSleepEnabled(const m3World *world);
void m3World_EnableContinuous(m3World *world, bool enable);
bool m3World_IsContinuousEnabled(const m3World *world);
void m3World_SetContactTuning(m3World *world, float hertz, float dampingRatio, float pushMaxSpeed);
void m3World_SetRestitutionThreshold(m3World *world, float speed);
void m3World_SetHitEventThreshold(m3World *world, float speed);
m3Result m3World_SetThreadCount(m3World *world, int32_t count);
int32_t m3World_GetThreadCount(const m3World *world);
typedef struct m3Counters {
    int32_t bodyCount;
    int32_t shapeCount;
    int32_t jointCount;
    int32_t contactCount;
    int32_t awakeCount;
    int32_t islandCount;
    int32_t colorCount;
    int32_t characterCount;
    int32_t vehicleCount;
    int32_t softBodyCount;
    int32_t voxelChunkCount;
    int32_t hullCount;
    int32_t meshCount;
    int32_t treeHeight;
    int64_t allocCount;
    int64_t freeCount;
    uint64_t misuseCount;
    uint64_t voxelEditsRefused;
    uint64_t voxelCarvesDropped;
    uint64_t pairsDropped;
    uint64_t heldPushRetakeCount;
} m3Counters;
m3Counters m3World_GetCounters(const m3World *world);
#define M3_MAX_BODY_NAME_BYTES 31
#define M3_KINEMATIC_SPEED_LIMIT 1e10f
#define M3_TARGET_REACH_LIMIT 1e6
typedef int32_t m3BodyType;
#define m3_staticBody 0
#define m3_kinematicBody 1
#define m3_dynamicBody 2
typedef struct m3BodyDef {
    m3BodyType type;
    m3Pos3 position;
    m3Quat rotation;
    m3Vec3 linearVelocity;
    m3Vec3 angularVelocity;
    float gravityScale;
    float linearDamping;
    float angularDamping;
    uint64_t userData;
    bool enableBullet;
    m3MotionLocks motionLocks;
    bool enableSleep;
    float sleepThreshold;
    bool enable;
    bool enableFastRotation;
    int32_t internalValue;
} m3BodyDef;
m3BodyDef m3DefaultBodyDef(void);
m3Result m3CreateBody(m3World *world, const m3BodyDef *def, m3BodyId *bodyOut);
m3Result m3DestroyBody(m3World *world, m3BodyId body);
bool m3Body_IsValid(const m3World *world, m3BodyId body);
int32_t m3World_GetBodies(const m3World *world, m3BodyId *bodies, int32_t capacity);
m3Result m3Body_SetType(m3World *world, m3BodyId body, m3BodyType bodyType);
void m3Body_SetTransform(m3World *world, m3BodyId body, m3Pos3 position, m3Quat rotation);
m3Result m3Body_SetTargetTransform(m3World *world, m3BodyId body, m3Pos3 position, m3Quat rotation);
m3Result m3Body_SetName(m3World *world, m3BodyId body, const char *name, int32_t byteCount);
void m3Body_SetLinearVelocity(m3World *world, m3BodyId body, m3Vec3 velocity);
void m3Body_SetAngularVelocity(m3World *world, m3BodyId body, m3Vec3 velocity);
void m3Body_ApplyForce(m3World *world, m3BodyId body, m3Vec3 force);
void m3Body_ApplyTorque(m3World *world, m3BodyId body, m3Vec3 torque);
void m3Body_ApplyForceAtPoint(m3World *world, m3BodyId body, m3Vec3 force, m3Pos3 point);
void m3Body_ApplyLinearImpulse(m3World *world, m3BodyId body, m3Vec3 impulse);
void m3Body_ApplyAngularImpulse(m3World *world, m3BodyId body, m3Vec3 impulse);
void m3Body_ApplyLinearImpulseAtPoint(m3World *world, m3BodyId body, m3Vec3 impulse, m3Pos3 point);
void m3Body_SetGravityScale(m3World *world, m3BodyId body, float scale);
void m3Body_SetLinearDamping(m3World *world, m3BodyId body, float damping);
void m3Body_SetAngularDamping(m3World *world, m3BodyId body, float damping);
void m3Body_SetUserData(m3World *world, m3BodyId body, uint64_t userData);
void m3Body_SetMotionLocks(m3World *world, m3BodyId body, m3MotionLocks locks);
void m3Body_Enable(m3World *world, m3BodyId body, bool enable);
void m3Body_EnableBullet(m3World *world, m3BodyId body, bool enable);
void m3Body_EnableFastRotation(m3World *world, m3BodyId body, bool enable);
void m3Body_EnableSleep(m3World *world, m3BodyId body, bool enable);
void m3Body_SetSleepThreshold(m3World *world, m3BodyId body, float threshold);
void m3Body_SetAwake(m3World *world, m3BodyId body, bool awake);
bool m3Body_IsAwake(const m3World *world, m3BodyId body);
bool m3Body_IsEnabled(const m3World *world, m3BodyId body);
bool m3Body_IsSleepEnabled(const m3World *world, m3BodyId body);
bool m3Body_IsBulletEnabled(const m3World *world, m3BodyId body);
bool m3Body_IsFastRotationEnabled(const m3World *world, m3BodyId body);
m3BodyType m3Body_GetType(const m3World *world, m3BodyId body);
m3Pos3 m3Body_GetPosition(const m3World *world, m3BodyId body);
m3Quat m3Body_GetRotation(const m3World *world, m3BodyId body);
m3Transform m3Body_GetTransform(const m3World *world, m3BodyId body);
m3Pos3 m3Body_GetWorldCenterOfMass(const m3World *world, m3BodyId body);
m3Vec3 m3Body_GetLocalCenter(const m3World *world, m3BodyId body);
m3Vec3 m3Body_GetLinearVelocity(const m3World *world, m3BodyId body);
m3Vec3 m3Body_GetAngularVelocity(const m3World *world, m3BodyId body);
float m3Body_GetMass(const m3World *world, m3BodyId body);
m3Mat3 m3Body_GetCentralInertia(const m3World *world, m3BodyId body);
float m3Body_GetGravityScale(const m3World *world, m3BodyId body);
float m3Body_GetLinearDamping(const m3World *world, m3BodyId body);
float m3Body_GetAngularDamping(const m3World *world, m3BodyId body);
float m3Body_GetSleepThreshold(const m3World *world, m3BodyId body);
uint64_t m3Body_GetUserData(const m3World *world, m3BodyId body);
m3MotionLocks m3Body_GetMotionLocks(const m3World *world, m3BodyId body);
m3Pos3 m3Body_GetWorldPoint(const m3World *world, m3BodyId body, m3Vec3 localPoint);
m3Vec3 m3Body_GetLocalPoint(const m3World *world, m3BodyId body, m3Pos3 worldPoint);
m3Vec3 m3Body_GetWorldVector(const m3World *world, m3BodyId body, m3Vec3 localVector);
m3Vec3 m3Body_GetLocalVector(const m3World *world, m3BodyId body, m3Vec3 worldVector);
m3Vec3 m3Body_GetWorldPointVelocity(const m3World *world, m3BodyId body, m3Pos3 worldPoint);
m3Vec3 m3Body_GetLocalPointVelocity(const m3World *world, m3BodyId body, m3Vec3 localPoint);
m3WorldAabb m3Body_ComputeAabb(const m3World *world, m3BodyId body);
int32_t m3Body_GetShapes(const m3World *world, m3BodyId body, m3ShapeId *shapes, int32_t capacity);
int32_t m3Body_GetJoints(const m3World *world, m3BodyId body, m3JointId *joints, int32_t capacity);
typedef struct m3ContactData {
    m3ShapeId shapeIdA;
    m3ShapeId shapeIdB;
    m3Pos3 point;
    m3Vec3 normal;
    float separation;
    float normalImpulse;
    int32_t pointCount;
    uint32_t reserved[8];
} m3ContactData;
int32_t m3Body_GetContactData(const m3World *world, m3BodyId body, m3ContactData *contacts, int32_t capacity);
int32_t m3Body_GetName(const m3World *world, m3BodyId body, char *name, int32_t capacity);
#define M3_CONTACT_LEVER_LIMIT 1e6f
#define M3_MAX_HULL_POINTS 256
#define M3_MAX_MESH_VERTICES 65535
#define M3_MAX_MESH_TRIANGLES 65535
#define M3_MAX_HEIGHTFIELD_SIZE 255
#define M3_MAX_HEIGHTFIELD_MESH_SIZE 32
#define M3_CELL_LIMIT 1e5f
typedef int32_t m3ShapeType;
#define m3_sphereShape 0
#define m3_planeShape 1
#define m3_hullShape 2
#define m3_capsuleShape 3
#define m3_meshShape 4
#define m3_voxelChunkShape 5
#define m3_heightFieldShape 6
typedef struct m3ShapeDef {
    float density;
    float friction;
    float restitution;
    uint64_t categoryBits;
    uint64_t maskBits;
    int32_t groupIndex;
    float rollingResistance;
    m3Vec3 surfaceVelocity;
    uint64_t userData;
    bool isSensor;
    bool enableHitEvents;
    bool enablePreSolveEvents;
    m3Vec3 localPosition;
    m3Quat localRotation;
    int32_t internalValue;
} m3ShapeDef;
m3ShapeDef m3DefaultShapeDef(void);
typedef struct m3Sphere {
    m3Vec3 center;
    float radius;
} m3Sphere;
m3Result m3CreateSphereShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const m3Sphere *sphere,
                             m3ShapeId *shapeOut);
typedef struct m3Capsule {
    m3Vec3 point1;
    m3Vec3 point2;
    float radius;
} m3Capsule;
m3Result m3CreateCapsuleShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const m3Capsule *capsule,
                              m3ShapeId *shapeOut);
m3Result m3CreateBoxShape(m3World *world, m3BodyId body, const m3ShapeDef *def, m3Vec3 halfExtents,
                          m3ShapeId *shapeOut);
typedef struct m3Cylinder {
    m3Vec3 point1;
    m3Vec3 point2;
    float radius;
} m3Cylinder;
m3Result m3CreateCylinderShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const m3Cylinder *cylinder,
                               int32_t segments, m3ShapeId *shapeOut);
m3Result m3CreateHullShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const m3Vec3 *points,
                           int32_t count, m3ShapeId *shapeOut);
m3Result m3CreateMeshShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const m3Vec3 *vertices,
                           int32_t vertexCount, const uint16_t *indices, int32_t triangleCount,
                           m3ShapeId *shapeOut);
m3Result m3CreateHeightFieldShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const float *heights,
                                  int32_t nx, int32_t nz, float cellSize, m3ShapeId *shapeOut);
m3Result m3CreateHeightFieldMeshShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const float *heights,
                                      int32_t nx, int32_t nz, float cellSize, m3ShapeId *shapeOut);
typedef struct m3Plane {
    m3Vec3 normal;
    float offset;
} m3Plane;
m3Result m3CreatePlaneShape(m3World *world, m3BodyId body, const m3ShapeDef *def, const m3Plane *plane,
                            m3ShapeId *shapeOut);
m3Result m3DestroyShape(m3World *world, m3ShapeId shape);
bool m3Shape_IsValid(const m3World *world, m3ShapeId shape);
m3Result m3Shape_SetDensity(m3World *world, m3ShapeId shape, float density);
m3Result m3Shape_SetSphere(m3World *world, m3ShapeId shape, const m3Sphere *sphere);
m3Result m3Shape_SetCapsule(m3World *world, m3ShapeId shape, const m3Capsule *capsule);
m3Result m3Shape_SetFilter(m3World *world, m3ShapeId shape, uint64_t categoryBits, uint64_t maskBits,
                           int32_t groupIndex);
void m3Shape_SetFriction(m3World *world, m3ShapeId shape, float friction);
void m3Shape_SetRestitution(m3World *world, m3ShapeId shape, float restitution);
void m3Shape_SetRollingResistance(m3World *world, m3ShapeId shape, float resistance);
void m3Shape_SetSurfaceVelocity(m3World *world, m3ShapeId shape, m3Vec3 velocity);
void m3Shape_SetUserData(m3World *world, m3ShapeId shape, uint64_t userData);
void m3Shape_EnableHitEvents(m3World *world, m3ShapeId shape, bool enable);
void m3Shape_EnablePreSolveEvents(m3World *world, m3ShapeId shape, bool enable);
void m3Shape_GetFilter(const m3World *world, m3ShapeId shape, uint64_t *categoryBitsOut, uint64_t *maskBitsOut,
                       int32_t *groupIndexOut);
float m3Shape_GetDensity(const m3World *world, m3ShapeId shape);
float m3Shape_GetFriction(const m3World *world, m3ShapeId shape);
float m3Shape_GetRestitution(const m3World *world, m3ShapeId shape);
float m3Shape_GetRollingResistance(const m3World *world, m3ShapeId shape);
m3Vec3 m3Shape_GetSurfaceVelocity(const m3World *world, m3ShapeId shape);
bool m3Shape_IsSensor(const m3World *world, m3ShapeId shape);
uint64_t m3Shape_GetUserData(const m3World *world, m3ShapeId shape);
m3BodyId m3Shape_GetBody(const m3World *world, m3ShapeId shape);
m3ShapeType m3Shape_GetType(const m3World *world, m3ShapeId shape);
m3WorldAabb m3Shape_GetAabb(const m3World *world, m3ShapeId shape);
bool m3Shape_IsHitEventsEnabled(const m3World *world, m3ShapeId shape);
bool m3Shape_IsPreSolveEventsEnabled(const m3World *world, m3ShapeId shape);
int32_t m3Shape_GetContactData(const m3World *world, m3ShapeId shape, m3ContactData *contacts, int32_t capacity);
m3Transform m3Shape_GetLocalPose(const m3World *world, m3ShapeId shape);
m3Sphere m3Shape_GetSphere(const m3World *world, m3ShapeId shape);
m3Capsule m3Shape_GetCapsule(const m3World *world, m3ShapeId shape);
m3Plane m3Shape_GetPlane(const m3World *world, m3ShapeId shape);
int32_t m3HullShape_GetVertices(const m3World *world, m3ShapeId shape, m3Vec3 *vertices, int32_t capacity);
m3Result m3Body_SetFluidForces(m3World *world, m3BodyId body, const m3FluidForcesDef *def);
m3Result m3Body_SetFloater(m3World *world, m3BodyId body, m3FloaterId floater);
m3Result m3Body_ClearFluidForces(m3World *world, m3BodyId body);
bool m3Body_HasFluidForces(const m3World *world, m3BodyId body);
m3FloaterId m3Body_GetFloater(const m3World *world, m3BodyId body);
m3FluidReport m3Body_GetFluidReport(const m3World *world, m3BodyId body);
m3Result m3Body_SetControls(m3World *world, m3BodyId body, const float *controls, int32_t count);
int32_t m3Body_GetControls(const m3World *world, m3BodyId body, float *controls, int32_t capacity);
int32_t m3Body_GetPartForces(const m3World *world, m3BodyId body, m3Vec3 *forces, int32_t capacity);
m3Result m3Body_SetFloodVolumes(m3World *world, m3BodyId body, const float *volumes, int32_t count);
int32_t m3Body_GetFloodVolumes(const m3World *world, m3BodyId body, float *volumes, int32_t capacity);
int32_t m3Body_GetCompartmentVolumes(const m3World *world, m3BodyId body, float *volumes, int32_t capacity);
#define M3_JOINT_LEVER_LIMIT 1e10f
typedef int32_t m3JointType;
#define m3_sphericalJoint 0
#define m3_revoluteJoint 1
#define m3_prismaticJoint 2
#define m3_weldJoint 3
#define m3_distanceJoint 4
typedef struct m3SphericalJointDef {
    m3BodyId bodyIdA;
    m3BodyId bodyIdB;
    m3Vec3 localAnchorA;
    m3Vec3 localAnchorB;
    m3Vec3 localAxisA;
    m3Vec3 localAxisB;
    bool enableSpring;
    float springHertz;
    float springDampingRatio;
    bool enableLimit;
    float lowerTwist;
    float upperTwist;
    bool enableCone;
    float coneAngle;
    bool enableConnectedCollision;
    int32_t internalValue;
} m3SphericalJointDef;
m3SphericalJointDef m3DefaultSphericalJointDef(void);
m3Result m3CreateSphericalJoint(m3World *world, const m3SphericalJointDef *def, m3JointId *jointOut);
typedef struct m3RevoluteJointDef {
    m3BodyId bodyIdA;
    m3BodyId bodyIdB;
    m3Vec3 localAnchorA;
    m3Vec3 localAnchorB;
    m3Vec3 localAxisA;
    m3Vec3 localAxisB;
    bool enableSpring;
    float springHertz;
    float springDampingRatio;
    bool enableMotor;
    float motorSpeed;
    float maxMotorEffort;
    bool enableLimit;
    float lowerAngle;
    float upperAngle;
    bool enableConnectedCollision;
    int32_t internalValue;
} m3RevoluteJointDef;
m3RevoluteJointDef m3DefaultRevoluteJointDef(void);
m3Result m3CreateRevoluteJoint(m3World *world, const m3RevoluteJointDef *def, m3JointId *jointOut);
typedef struct m3PrismaticJointDef {
    m3BodyId bodyIdA;
    m3BodyId bodyIdB;
    m3Vec3 localAnchorA;
    m3Vec3 localAnchorB;
    m3Vec3 localAxisA;
    m3Vec3 localAxisB;
    bool enableSpring;
    float springHertz;
    float springDampingRatio;
    bool enableMotor;
    float motorSpeed;
    float maxMotorEffort;
    bool enableLimit;
    float lowerTranslation;
    float upperTranslation;
    bool enableConnectedCollision;
    int32_t internalValue;
} m3PrismaticJointDef;
m3PrismaticJointDef m3DefaultPrismaticJointDef(void);
m3Result m3CreatePrismaticJoint(m3World *world, const m3PrismaticJointDef *def, m3JointId *jointOut);
typedef struct m3WeldJointDef {
    m3BodyId bodyIdA;
    m3BodyId bodyIdB;
    m3Vec3 localAnchorA;
    m3Vec3 localAnchorB;
    bool enableConnectedCollision;
    int32_t internalValue;
} m3WeldJointDef;
m3WeldJointDef m3DefaultWeldJointDef(void);
m3Result m3CreateWeldJoint(m3World *world, const m3WeldJointDef *def, m3JointId *jointOut);
typedef struct m3DistanceJointDef {
    m3BodyId bodyIdA;
    m3BodyId bodyIdB;
    m3Vec3 localAnchorA;
    m3Vec3 localAnchorB;
    float length;
    float minLength;
    float maxLength;
    bool enableSpring;
    float springHertz;
    float springDampingRatio;
    bool enableConnectedCollision;
    int32_t internalValue;
} m3DistanceJointDef;
m3DistanceJointDef m3DefaultDistanceJointDef(void);
m3Result m3CreateDistanceJoint(m3World *world, const m3DistanceJointDef *def, m3JointId *jointOut);
m3Result m3DestroyJoint(m3World *world, m3JointId joint);
bool m3Joint_IsValid(const m3World *world, m3JointId joint);
int32_t m3World_GetJoints(const m3World *world, m3JointId *joints, int32_t capacity);
void m3Joint_EnableLimit(m3World *world, m3JointId joint, bool enable);
void m3Joint_SetLimits(m3World *world, m3JointId joint, float lower, float upper);
void m3Joint_EnableMotor(m3World *world, m3JointId joint, bool enable);
void m3Joint_SetMotorSpeed(m3World *world, m3JointId joint, float speed);
void m3Joint_SetMaxMotorEffort(m3World *world, m3JointId joint, float effort);
void m3Joint_EnableSpring(m3World *world, m3JointId joint, bool enable);
void m3Joint_SetSpringHertz(m3World *world, m3JointId joint, float hertz);
void m3Joint_SetSpringDampingRatio(m3World *world, m3JointId joint, float ratio);
void m3Joint_SetBreakLimits(m3World *world, m3JointId joint, float maxForce, float maxTorque);
void m3Joint_SetTargetTranslation(m3World *world, m3JointId joint, float translation);
void m3Joint_EnableConnectedCollision(m3World *world, m3JointId joint, bool enable);
m3JointType m3Joint_GetType(const m3World *world, m3JointId joint);
m3BodyId m3Joint_GetBodyA(const m3World *world, m3JointId joint);
m3BodyId m3Joint_GetBodyB(const m3World *world, m3JointId joint);
float m3Joint_GetReactionForce(const m3World *world, m3JointId joint);
float m3Joint_GetReactionTorque(const m3World *world, m3JointId joint);
float m3Joint_GetAngle(const m3World *world, m3JointId joint);
float m3Joint_GetTranslation(const m3World *world, m3JointId joint);
void m3Joint_GetLocalAnchors(const m3World *world, m3JointId joint, m3Vec3 *anchorAOut, m3Vec3 *anchorBOut);
void m3Joint_GetLocalFrames(const m3World *world, m3JointId joint, m3Quat *frameAOut, m3Quat *frameBOut);
bool m3Joint_IsConnectedCollisionEnabled(const m3World *world, m3JointId joint);
bool m3Joint_IsLimitEnabled(const m3World *world, m3JointId joint);
void m3Joint_GetLimits(const m3World *world, m3JointId joint, float *lowerOut, float *upperOut);
bool m3Joint_IsMotorEnabled(const m3World *world, m3JointId joint);
float m3Joint_GetMotorSpeed(const m3World *world, m3JointId joint);
float m3Joint_GetMaxMotorEffort(const m3World *world, m3JointId joint);
bool m3Joint_IsSpringEnabled(const m3World *world, m3JointId joint);
float m3Joint_GetSpringHertz(const m3World *world, m3JointId joint);
float m3Joint_GetSpringDampingRatio(const m3World *world, m3JointId joint);
void m3Joint_GetBreakLimits(const m3World *world, m3JointId joint, float *maxForceOut, float *maxTorqueOut);
float m3Joint_GetTargetTranslation(const m3World *world, m3JointId joint);
void m3DistanceJoint_SetLengthRange(m3World *world, m3JointId joint, float minLength, float maxLength);
void m3DistanceJoint_SetLength(m3World *world, m3JointId joint, float length);
void m3DistanceJoint_GetLengthRange(const m3World *world, m3JointId joint, float *minLengthOut,
                                    float *maxLengthOut);
float m3DistanceJoint_GetLength(const m3World *world, m3JointId joint);
void m3RevoluteJoint_SetTargetAngle(m3World *world, m3JointId joint, float angle);
float m3RevoluteJoint_GetTargetAngle(const m3World *world, m3JointId joint);
void m3SphericalJoint_SetTargetRotation(m3World *world, m3JointId joint, m3Quat target);
void m3SphericalJoint_EnableCone(m3World *world, m3JointId joint, bool enable);
void m3SphericalJoint_SetConeAngle(m3World *world, m3JointId joint, float angle);
m3Quat m3SphericalJoint_GetTargetRotation(const m3World *world, m3JointId joint);
bool m3SphericalJoint_IsConeEnabled(const m3World *world, m3JointId joint);
float m3SphericalJoint_GetConeAngle(const m3World *world, m3JointId joint);
m3Result m3CreateLine(m3World *world, m3BodyId bodyA, m3BodyId bodyB, const m3LineDef *def, m3LineId *lineOut);
m3Result m3DestroyLine(m3World *world, m3LineId line);
bool m3Line_IsValid(const m3World *world, m3LineId line);
int32_t m3World_GetLines(const m3World *world, m3LineId *lines, int32_t capacity);
m3Result m3Line_SetLength(m3World *world, m3LineId line, float length);
m3LineDef m3Line_GetDef(const m3World *world, m3LineId line);
m3BodyId m3Line_GetBodyA(const m3World *world, m3LineId line);
m3BodyId m3Line_GetBodyB(const m3World *world, m3LineId line);
m3LineReport m3Line_GetReport(const m3World *world, m3LineId line);
m3Result m3Line_GetPoints(const m3World *world, m3LineId line, m3Pos3 *points, int32_t count);
#define M3_MIN_STANCE 0.05f
#define M3_STANCE_LIMIT 10.0f
typedef struct m3CharacterDef {
    m3Pos3 position;
    float radius;
    float halfHeight;
    float maxSlopeAngle;
    float snapDistance;
    float skin;
    float stepHeight;
    float mass;
    float pushMaxMassRatio;
    uint64_t userData;
    int32_t internalValue;
} m3CharacterDef;
m3CharacterDef m3DefaultCharacterDef(void);
m3Result m3CreateCharacter(m3World *world, const m3CharacterDef *def, m3CharacterId *characterOut);
m3Result m3DestroyCharacter(m3World *world, m3CharacterId character);
bool m3Character_IsValid(const m3World *world, m3CharacterId character);
int32_t m3World_GetCharacters(const m3World *world, m3CharacterId *characters, int32_t capacity);
void m3Character_Move(m3World *world, m3CharacterId character, m3Vec3 translation);
m3Pos3 m3Character_GetPosition(const m3World *world, m3CharacterId character);
bool m3Character_IsGrounded(const m3World *world, m3CharacterId character);
m3Vec3 m3Character_GetGroundNormal(const m3World *world, m3CharacterId character);
m3BodyId m3Character_GetGroundBody(const m3World *world, m3CharacterId character);
m3BodyId m3Character_GetBody(const m3World *world, m3CharacterId character);
uint64_t m3Character_GetUserData(const m3World *world, m3CharacterId character);
m3Result m3Character_SetStance(m3World *world, m3CharacterId character, float halfHeight, float radius);
void m3Character_GetStance(const m3World *world, m3CharacterId character, float *halfHeightOut, float *radiusOut);
m3Result m3Character_SetSwimming(m3World *world, m3CharacterId character, const m3SwimDef *def);
m3Result m3Character_ClearSwimming(m3World *world, m3CharacterId character);
m3Result m3Character_Steer(m3World *world, m3CharacterId character, m3Vec3 steering, bool jump);
m3SwimReport m3Character_GetSwimReport(const m3World *world, m3CharacterId character);
#define M3_MAX_SOFTBODY_PARTICLES 512
#define M3_MAX_SOFTBODY_EDGES 5120
#define M3_MAX_SOFTBODY_ANCHORS 32
#define M3_SOFTBODY_PRESSURE_LIMIT 100.0f
typedef struct m3SoftBodyDef {
    m3Pos3 position;
    int32_t countX;
    int32_t countY;
    int32_t countZ;
    float spacing;
    float particleMass;
    float compliance;
    float radius;
    float gravityScale;
    uint64_t userData;
    float bendCompliance;
    float pressure;
    float maxDeviation;
    int32_t internalValue;
} m3SoftBodyDef;
m3SoftBodyDef m3DefaultSoftBodyDef(void);
m3Result m3CreateSoftBody(m3World *world, const m3SoftBodyDef *def, m3SoftBodyId *softBodyOut);
m3Result m3CreateMeshSoftBody(m3World *world, const m3SoftBodyDef *def, const m3Vec3 *points, int32_t pointCount,
                              const uint16_t *indices, int32_t triangleCount, m3SoftBodyId *softBodyOut);
m3Result m3DestroySoftBody(m3World *world, m3SoftBodyId softBody);
bool m3SoftBody_IsValid(const m3World *world, m3SoftBodyId softBody);
int32_t m3World_GetSoftBodies(const m3World *world, m3SoftBodyId *softBodies, int32_t capacity);
m3Result m3SoftBody_PinParticle(m3World *world, m3SoftBodyId softBody, int32_t particle);
m3Result m3SoftBody_AnchorParticle(m3World *world, m3SoftBodyId softBody, int32_t particle, m3BodyId body);
m3Result m3SoftBody_AnchorToSoftBody(m3World *world, m3SoftBodyId softBodyA, int32_t particleA,
                                     m3SoftBodyId softBodyB, int32_t particleB);
m3Result m3SoftBody_ReleaseParticle(m3World *world, m3SoftBodyId softBody, int32_t particle);
uint64_t m3SoftBody_GetUserData(const m3World *world, m3SoftBodyId softBody);
int32_t m3SoftBody_GetParticleCount(const m3World *world, m3SoftBodyId softBody);
m3Pos3 m3SoftBody_GetParticlePosition(const m3World *world, m3SoftBodyId softBody, int32_t particle);
m3Vec3 m3SoftBody_GetParticleVelocity(const m3World *world, m3SoftBodyId softBody, int32_t particle);
int32_t m3SoftBody_GetParticlePositions(const m3World *world, m3SoftBodyId softBody, m3Pos3 *positions,
                                        int32_t capacity);
int32_t m3SoftBody_GetSurface(const m3World *world, m3SoftBodyId softBody, uint16_t *indices, int32_t capacity);
m3Result m3SoftBody_SetFluidForces(m3World *world, m3SoftBodyId softBody, const m3FluidForcesDef *def);
m3Result m3SoftBody_ClearFluidForces(m3World *world, m3SoftBodyId softBody);
m3FluidReport m3SoftBody_GetFluidReport(const m3World *world, m3SoftBodyId softBody);
typedef struct m3WaterEvent {
    m3BodyId bodyId;
    m3CharacterId characterId;
    m3SoftBodyId softBodyId;
    m3WaterId water;
    m3WaterVolumeId waterVolume;
    m3Pos3 point;
    float speed;
    uint32_t reserved[7];
} m3WaterEvent;
typedef struct m3WaterEvents {
    const m3WaterEvent *enterEvents;
    const m3WaterEvent *leaveEvents;
    int32_t enterCount;
    int32_t leaveCount;
    uint32_t reserved[10];
} m3WaterEvents;
m3WaterEvents m3World_GetWaterEvents(const m3World *world);
typedef struct m3BodyMoveEvent {
    m3BodyId bodyId;
    m3Transform transform;
    bool fellAsleep;
    uint8_t reservedBytes[7];
} m3BodyMoveEvent;
typedef struct m3BodyEvents {
    const m3BodyMoveEvent *moveEvents;
    int32_t moveCount;
    uint32_t reserved[1];
} m3BodyEvents;
m3BodyEvents m3World_GetBodyEvents(const m3World *world);
typedef struct m3ContactBeginEvent {
    m3ShapeId shapeIdA;
    m3ShapeId shapeIdB;
} m3ContactBeginEvent;
typedef struct m3ContactEndEvent {
    m3ShapeId shapeIdA;
    m3ShapeId shapeIdB;
} m3ContactEndEvent;
typedef struct m3ContactHitEvent {
    m3ShapeId shapeIdA;
    m3ShapeId shapeIdB;
    m3Pos3 point;
    m3Vec3 normal;
    float approachSpeed;
} m3ContactHitEvent;
typedef struct m3ContactEvents {
    const m3ContactBeginEvent *beginEvents;
    const m3ContactEndEvent *endEvents;
    const m3ContactHitEvent *hitEvents;
    int32_t beginCount;
    int32_t endCount;
    int32_t hitCount;
    int32_t hitsDropped;
} m3ContactEvents;
m3ContactEvents m3World_GetContactEvents(const m3World *world);
typedef struct m3SensorBeginEvent {
    m3ShapeId sensorShapeId;
    m3ShapeId visitorShapeId;
    uint64_t step;
} m3SensorBeginEvent;
typedef struct m3SensorEndEvent {
    m3ShapeId sensorShapeId;
    m3ShapeId visitorShapeId;
    uint64_t step;
} m3SensorEndEvent;
typedef struct m3SensorEvents {
    const m3SensorBeginEvent *beginEvents;
    const m3SensorEndEvent *endEvents;
    int32_t beginCount;
    int32_t endCount;
} m3SensorEvents;
m3SensorEvents m3World_GetSensorEvents(const m3World *world);
typedef struct m3JointBreakEvent {
    m3JointId jointId;
} m3JointBreakEvent;
typedef struct m3JointEvents {
    const m3JointBreakEvent *breakEvents;
    int32_t breakCount;
    uint32_t reserved[1];
} m3JointEvents;
m3JointEvents m3World_GetJointEvents(const m3World *world);
#define M3_MAX_CAST_POINTS 64
typedef struct m3QueryFilter {
    uint64_t categoryBits;
    uint64_t maskBits;
} m3QueryFilter;
m3QueryFilter m3DefaultQueryFilter(void);
typedef struct m3CastHit {
    m3ShapeId shapeId;
    m3Pos3 point;
    m3Vec3 normal;
    float fraction;
} m3CastHit;
bool m3World_CastRayClosest(const m3World *world, m3Pos3 origin, m3Vec3 translation, m3QueryFilter filter,
                            m3CastHit *hitOut);
int32_t m3World_CastRayAll(const m3World *world, m3Pos3 origin, m3Vec3 translation, m3QueryFilter filter,
                           m3CastHit *hits, int32_t capacity);
bool m3World_CastSphereClosest(const m3World *world, m3Pos3 center, float radius, m3Vec3 translation,
                               m3QueryFilter filter, m3CastHit *hitOut);
bool m3World_CastCapsuleClosest(const m3World *world, m3Pos3 center, m3Vec3 point1, m3Vec3 point2, float radius,
                                m3Vec3 translation, m3QueryFilter filter, m3CastHit *hitOut);
bool m3World_CastBoxClosest(const m3World *world, m3Pos3 center, m3Vec3 halfExtents, m3Quat rotation,
                            m3Vec3 translation, m3QueryFilter filter, m3CastHit *hitOut);
bool m3World_CastHullClosest(const m3World *world, m3Pos3 base, const m3Vec3 *points, int32_t count,
                             m3Vec3 translation, m3QueryFilter filter, m3CastHit *hitOut);
int32_t m3World_OverlapAabb(const m3World *world, m3WorldAabb bounds, m3QueryFilter filter, m3ShapeId *shapes,
                            int32_t capacity);
int32_t m3World_OverlapSphere(const m3World *world, m3Pos3 center, float radius, m3QueryFilter filter,
                              m3ShapeId *shapes, int32_t capacity);
int32_t m3World_OverlapCapsule(const m3World *world, m3Pos3 point1, m3Pos3 point2, float radius,
                               m3QueryFilter filter, m3ShapeId *shapes, int32_t capacity);
int32_t m3World_OverlapBox(const m3World *world, m3Pos3 center, m3Vec3 halfExtents, m3Quat rotation,
                           m3QueryFilter filter, m3ShapeId *shapes, int32_t capacity);
int32_t m3World_OverlapHullPoints(const m3World *world, m3Pos3 base, const m3Vec3 *points, int32_t count,
                                  float radius, m3QueryFilter filter, m3ShapeId *shapes, int32_t capacity);
m3ShapeId m3World_TestPoint(const m3World *world, m3Pos3 point, m3QueryFilter filter);
m3Result m3World_RebuildBroadphase(m3World *world);
typedef struct m3DebugDraw {
    void (*drawSegment)(m3Pos3 p1, m3Pos3 p2, uint32_t color, void *context);
    void (*drawPoint)(m3Pos3 p, float size, uint32_t color, void *context);
    void (*drawTriangle)(m3Pos3 a, m3Pos3 b, m3Pos3 c, uint32_t color, void *context);
    void *context;
    bool drawShapes;
    bool drawSolidShapes;
    bool drawContacts;
    bool drawJoints;
    bool drawAabbs;
    bool drawSleepTint;
    bool drawIslands;
    bool drawMassAxes;
    bool drawTreeBoxes;
} m3DebugDraw;
void m3World_Draw(const m3World *world, const m3DebugDraw *draw);
typedef struct m3Profile {
    float step;
    float vehicles;
    float broadphase;
    float narrowphase;
    float events;
    float prepare;
    float solve;
    float continuous;
    float sleep;
    float characters;
    float softBodies;
} m3Profile;
m3Profile m3World_GetProfile(const m3World *world);
typedef struct m3BodyDiff {
    m3BodyId bodyId;
    float positionError;
    float rotationError;
    float velocityError;
    bool onlyInA;
    bool onlyInB;
    uint8_t reservedBytes[2];
} m3BodyDiff;
m3Result m3World_Compare(const m3World *worldA, const m3World *worldB, m3BodyDiff *rows, int32_t capacity,
                         int32_t *totalOut);
#define M3_MAX_MESH_MATERIALS 8
#define M3_MAX_SOFTBODY_TETS 1024
#define M3_EXPLOSION_IMPULSE_LIMIT 1e10f
typedef struct m3Hydrodynamics {
    float addedMass[36];
    float damping[36];
} m3Hydrodynamics;
m3Result m3Floater_SetHydrodynamics(m3World *world, m3FloaterId floater, const m3Hydrodynamics *hydrodynamics);
m3Result m3Body_GetHydrodynamics(const m3World *world, m3BodyId body, m3Hydrodynamics *hydrodynamicsOut);
m3Result m3World_GetFloaterHydrodynamics(const m3World *world, const m3FloaterState *state,
                                         m3Hydrodynamics *hydrodynamicsOut);
typedef struct m3Immersion {
    m3Pos3 centerOfBuoyancy;
    float submergedFraction;
    float submergedVolume;
    float hullVolume;
    float depth;
    m3WaterId water;
    m3WaterVolumeId waterVolume;
    uint32_t reserved[4];
} m3Immersion;
m3Immersion m3Body_GetImmersion(const m3World *world, m3BodyId body);
typedef struct m3WaterlineSegment {
    m3Pos3 point1;
    m3Pos3 point2;
    m3Vec3 normal;
    m3Vec3 velocity;
    uint32_t reserved[2];
} m3WaterlineSegment;
int32_t m3Body_GetWaterline(const m3World *world, m3BodyId body, m3WaterlineSegment *segments, int32_t capacity);
int32_t m3World_GetFloaterWaterline(const m3World *world, const m3FloaterState *state, m3WaterlineSegment *segments,
                                    int32_t capacity);
#define m3_drawHull 0x1u
#define m3_drawWetFaces 0x2u
#define m3_drawWaterline 0x4u
#define m3_drawCenterOfBuoyancy 0x8u
#define m3_drawCenterOfMass 0x10u
#define m3_drawBuoyancy 0x20u
#define m3_drawDrag 0x40u
#define m3_drawLift 0x80u
#define m3_drawThrust 0x100u
#define m3_drawProbes 0x200u
#define m3_drawFittings 0x400u
#define m3_drawCompartments 0x800u
#define m3_drawWaterAboard 0x1000u
#define m3_drawFaces 0x2000u
#define m3_drawAll 0x3fffu
typedef struct m3DebugItem {
    m3Pos3 point1;
    m3Pos3 point2;
    m3Pos3 point3;
    int32_t pointCount;
    uint32_t tag;
    uint32_t reserved[4];
} m3DebugItem;
int32_t m3Body_GetDebugDraw(const m3World *world, m3BodyId body, uint32_t tags, float forceScale,
                            m3DebugItem *items, int32_t capacity);
int32_t m3World_GetFloaterDebugDraw(const m3World *world, const m3FloaterState *state, uint32_t tags,
                                    float forceScale, m3DebugItem *items, int32_t capacity);
uint64_t m3World_Hash(const m3World *world);
int64_t m3World_GetSnapshotSize(const m3World *world);
m3Result m3World_Snapshot(const m3World *world, void *buffer, int64_t capacity, int64_t *bytesOut);
m3Result m3World_Restore(m3World *world, const void *data, int64_t size);
m3Result m3World_RestoreUntrusted(m3World *world, const void *data, int64_t size);
m3Result m3World_StartJournal(m3World *world, void *buffer, int64_t capacity);
m3Result m3World_StopJournal(m3World *world, int64_t *bytesOut);
m3Result m3World_ReplayJournal(m3World *world, const void *data, int64_t size);
typedef struct m3JournalInfo {
    int64_t opCount;
    int64_t stepCount;
} m3JournalInfo;
m3Result m3DescribeJournal(const void *data, int64_t size, m3JournalInfo *infoOut);
#ifdef __cplusplus
}
#endif
#endif
