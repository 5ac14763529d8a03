/* The methods for the clock, waters, currents, winds and queries. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "world.h"

METHOD(getError) {
    freeString(result);
    *(Text *)result = makeString(self->error);
}

METHOD(setTime) {
    *(bool *)result = succeeded(self, m3World_SetTime(self->world, ARG(double, 0)));
}

METHOD(setGravity) {
    m3World_SetGravity(self->world, ARG(m3Vec3, 0));
}

METHOD(setAirDensity) {
    *(bool *)result = succeeded(self, m3World_SetAirDensity(self->world, (float)ARG(double, 0)));
}

m3WaterId waterOf(const void *const *args) {
    m3WaterId water;
    unpackId(ARG(int64_t, 0), &water);
    return water;
}

/* Defines the two methods for a kind of object. The first gives its id, or 0 on a refusal. */
#define CREATE_AND_DESTROY(Name, layout)                                            \
    static void create##Name(World *self, const void *const *args, void *result) {  \
        Reader reader = {0};                                                        \
        m3##Name##Def def = m3Default##Name##Def();                                 \
        m3##Name##Id id = {0, 0};                                                   \
        if (readDef(self, &reader, &layout, args[0], &def)) {                       \
            succeeded(self, m3Create##Name(self->world, &def, &id));                \
        }                                                                           \
        *(int64_t *)result = packId(&id);                                           \
        freeReader(&reader);                                                        \
    }                                                                               \
    static void destroy##Name(World *self, const void *const *args, void *result) { \
        m3##Name##Id id;                                                            \
        unpackId(ARG(int64_t, 0), &id);                                             \
        *(bool *)result = succeeded(self, m3Destroy##Name(self->world, id));        \
    }

CREATE_AND_DESTROY(Water, waterLayout)
CREATE_AND_DESTROY(Current, currentLayout)
CREATE_AND_DESTROY(Wind, windLayout)
CREATE_AND_DESTROY(DryRegion, dryRegionLayout)

METHOD(moveDryRegion) {
    m3DryRegionId region;
    unpackId(ARG(int64_t, 0), &region);
    *(bool *)result =
        succeeded(self, m3DryRegion_SetTransform(self->world, region, widen(ARG(m3Vec3, 1)), ARG(m3Quat, 2)));
}

/* A call that leaves a water where it is ends its motion, which may be that of its level. */
static m3Result moveWater(World *self, m3WaterId water, m3Pos3 to) {
    m3Pos3 from = m3Water_GetPosition(self->world, water);
    return from.x == to.x && from.y == to.y && from.z == to.z ? m3_success
                                                              : m3Water_SetPosition(self->world, water, to);
}

METHOD(raiseLevel) {
    double level = m3Water_GetLevel(self->world, waterOf(args)) + ARG(double, 1);
    *(bool *)result = succeeded(self, m3Water_SetLevel(self->world, waterOf(args), level));
}

typedef struct Profile {
    const m3FlowLevel *levels;
    int32_t count;
} Profile;

#define STRUCT m3FlowLevel
static const Layout levelLayout = LAYOUT(NULL, ONE(FLOAT, depth), ONE(VEC3, velocity));
#undef STRUCT

#define STRUCT Profile
static const Layout profileLayout = LAYOUT(NULL, MANY(LIST, levels, count, &levelLayout));
#undef STRUCT

/* Takes from the def all that can change in a live water, but its waves. */
METHOD(updateWater) {
    Reader reader = {0};
    m3WaterDef def = m3DefaultWaterDef();
    Profile profile = {NULL, 0};
    m3WaterId water = waterOf(args);
    *(bool *)result = readDef(self, &reader, &waterLayout, args[1], &def) &&
                      readDef(self, &reader, &profileLayout, args[1], &profile) &&
                      succeeded(self, moveWater(self, water, def.position)) &&
                      succeeded(self, m3Water_SetFlow(self->world, water, def.flow)) &&
                      succeeded(self, m3Water_SetFlowProfile(self->world, water, profile.levels, profile.count)) &&
                      succeeded(self, m3Water_SetDensity(self->world, water, def.density)) &&
                      succeeded(self, m3Water_SetLayers(self->world, water, def.layers, def.layerCount)) &&
                      succeeded(self, m3Water_SetWakes(self->world, water, def.wakes)) &&
                      succeeded(self, m3Water_SetWakeBudget(self->world, water, (int32_t)ARG(int64_t, 2)));
    freeReader(&reader);
}

/* At once, if there is no time or no room for both seas. Gives 1, or 0 if they are the waves that it has, or -1. */
METHOD(blendWaves) {
    Reader reader = {0};
    m3WaterDef def = m3DefaultWaterDef();
    m3WaterId water = waterOf(args);
    m3Wave known[M3_MAX_WAVES];
    int32_t count = m3Water_GetWaves(self->world, water, known, M3_MAX_WAVES);
    float seconds = (float)ARG(double, 2);
    *(int64_t *)result = readDef(self, &reader, &waterLayout, args[1], &def) ? 0 : -1;
    if (!reader.failed &&
        (count != def.waveCount || (count && memcmp(known, def.waves, (size_t)count * sizeof *known)))) {
        bool isGradual = seconds > 0.0f && count + def.waveCount <= M3_MAX_WAVES;
        m3Result outcome = isGradual ? m3Water_BlendWaves(self->world, water, def.waves, def.waveCount, seconds)
                                     : m3Water_SetWaves(self->world, water, def.waves, def.waveCount);
        *(int64_t *)result = succeeded(self, outcome) ? 1 : -1;
    }
    freeReader(&reader);
}

METHOD(addSplash) {
    *(bool *)result = succeeded(self, m3Water_AddSplash(self->world, waterOf(args), widen(ARG(m3Vec3, 1)),
                                                        (float)ARG(double, 2), (float)ARG(double, 3)));
}

/* The fields of a sea's def; none on a refusal. */
METHOD(makeBeaufortSea) {
    m3TakeLastError();
    m3SeaDef def = m3MakeBeaufortSea((float)ARG(double, 0));
    if (succeeded(self, m3TakeLastError())) {
        writeFields(&seaLayout, &def, result);
    }
}

/* An array of dictionaries, which is empty on a refusal. */
METHOD(makeSeaWaves) {
    Reader reader = {0};
    m3SeaDef def = m3DefaultSeaDef();
    m3Wave waves[M3_MAX_WAVES];
    int64_t count = ARG(int64_t, 1);
    bool made = require(self, count >= 1 && count <= M3_MAX_WAVES, "a sea must have from 1 to 256 waves") &&
                readDef(self, &reader, &seaLayout, args[0], &def) &&
                succeeded(self, m3MakeSeaWaves(&def, waves, (int32_t)count));
    bool sized = resize(TYPE_ARRAY, result, made ? count : 0);
    for (int64_t i = 0; sized && i < count; i++) {
        Variant *wave = engine.array_operator_index(result, i);
        engine.variant_destroy(wave);
        makeDefault(wave, TYPE_DICTIONARY);
        writeFields(&waveLayout, &waves[i], contents(wave));
    }
    freeReader(&reader);
}

/* An empty dictionary where no water lies over or under the point. */
METHOD(sampleWater) {
    m3Pos3 point = widen(ARG(m3Vec3, 0));
    m3WaterSample sample;
    if (succeeded(self, m3World_SampleWaterAt(self->world, ARG(double, 1), &point, 1, &sample)) && sample.hasWater) {
        writeFields(&sampleLayout, &sample, result);
    }
}

/* NaN where no water lies over or under a point, and empty on a refusal. */
METHOD(sampleDepths) {
    int32_t count = length(TYPE_PACKED_VECTOR3_ARRAY, args[0]);
    const m3Vec3 *given = elements(TYPE_PACKED_VECTOR3_ARRAY, (void *)args[0]);
    m3Pos3 *points = calloc((size_t)count + 1, sizeof *points);
    m3WaterSample *samples = calloc((size_t)count + 1, sizeof *samples);
    for (int32_t i = 0; points && i < count; i++) {
        points[i] = widen(given[i]);
    }
    bool sampled = require(self, points && samples, "out of memory") &&
                   succeeded(self, m3World_SampleWater(self->world, points, count, samples));
    float *depths = resize(TYPE_PACKED_FLOAT32_ARRAY, result, sampled ? count : 0);
    for (int32_t i = 0; depths && i < count; i++) {
        depths[i] = samples[i].hasWater ? samples[i].depth : NAN;
    }
    free(points);
    free(samples);
}

METHOD(sampleWind) {
    m3Pos3 point = widen(ARG(m3Vec3, 0));
    *(m3Vec3 *)result = (m3Vec3){0, 0, 0};
    succeeded(self, m3World_SampleWind(self->world, &point, 1, result));
}

/* An empty dictionary on a miss. */
METHOD(castRay) {
    m3WaterHit hit;
    if (succeeded(self, m3World_CastWaterRay(self->world, widen(ARG(m3Vec3, 0)), ARG(m3Vec3, 1), &hit)) && hit.hit) {
        writeFields(&hitLayout, &hit, result);
    }
}

const Method mediumMethods[] = {
    {"get_error", getError, TYPE_STRING, NO_ARGUMENTS},
    {"set_time", setTime, TYPE_BOOL, {{"seconds", TYPE_FLOAT}}},
    {"set_gravity", setGravity, TYPE_NIL, {{"gravity", TYPE_VECTOR3}}},
    {"set_air_density", setAirDensity, TYPE_BOOL, {{"density", TYPE_FLOAT}}},
    {"create_water", createWater, TYPE_INT, {DEF}},
    {"update_water", updateWater, TYPE_BOOL, {WATER, DEF, {"wake_budget", TYPE_INT}}},
    {"blend_waves", blendWaves, TYPE_INT, {WATER, DEF, {"seconds", TYPE_FLOAT}}},
    {"add_splash",
     addSplash,
     TYPE_BOOL,
     {WATER, {"point", TYPE_VECTOR3}, {"radius", TYPE_FLOAT}, {"height", TYPE_FLOAT}}},
    {"make_beaufort_sea", makeBeaufortSea, TYPE_DICTIONARY, {{"force", TYPE_FLOAT}}},
    {"destroy_water", destroyWater, TYPE_BOOL, {WATER}},
    {"create_current", createCurrent, TYPE_INT, {DEF}},
    {"destroy_current", destroyCurrent, TYPE_BOOL, {{"current", TYPE_INT}}},
    {"create_wind", createWind, TYPE_INT, {DEF}},
    {"destroy_wind", destroyWind, TYPE_BOOL, {{"wind", TYPE_INT}}},
    {"create_dry_region", createDryRegion, TYPE_INT, {DEF}},
    {"move_dry_region",
     moveDryRegion,
     TYPE_BOOL,
     {{"region", TYPE_INT}, {"position", TYPE_VECTOR3}, {"rotation", TYPE_QUATERNION}}},
    {"destroy_dry_region", destroyDryRegion, TYPE_BOOL, {{"region", TYPE_INT}}},
    {"raise_level", raiseLevel, TYPE_BOOL, {WATER, {"rise", TYPE_FLOAT}}},
    {"make_sea_waves", makeSeaWaves, TYPE_ARRAY, {DEF, {"count", TYPE_INT}}},
    {"sample_water", sampleWater, TYPE_DICTIONARY, {{"point", TYPE_VECTOR3}, {"seconds", TYPE_FLOAT}}},
    {"sample_depths", sampleDepths, TYPE_PACKED_FLOAT32_ARRAY, {{"points", TYPE_PACKED_VECTOR3_ARRAY}}},
    {"sample_wind", sampleWind, TYPE_VECTOR3, {{"point", TYPE_VECTOR3}}},
    {"cast_ray", castRay, TYPE_DICTIONARY, {{"origin", TYPE_VECTOR3}, {"translation", TYPE_VECTOR3}}},
    {NULL, NULL, TYPE_NIL, NO_ARGUMENTS},
};
