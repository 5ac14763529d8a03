/* The methods that give a water's surface to its shader. */
#include "world.h"

/* Of the seabed's texture, as m3_surface.gdshaderinc reads it. */
#define SEABED_WIDTH 2048

/* Two Vector4s a wave. */
METHOD(getShaderWaves) {
    m3Pos3 origin = widen(ARG(m3Vec3, 1));
    m3ShaderWave waves[M3_MAX_WAVES];
    int32_t count = m3Water_GetShaderWaves(self->world, waterOf(args), origin, ARG(double, 2), waves, M3_MAX_WAVES);
    m3ShaderWave *out = resize(TYPE_PACKED_VECTOR4_ARRAY, result, 2 * count);
    for (int32_t i = 0; out && i < count; i++) {
        out[i] = waves[i];
    }
}

/* A square wake map, from its corner, its nodes along a side and its cell, which are the last three arguments. */
static m3GridLayout mapOf(const void *const *args) {
    int32_t side = ARG(int64_t, 1) > 0 && ARG(int64_t, 1) <= 1024 ? (int32_t)ARG(int64_t, 1) : 0;
    float cell = (float)ARG(double, 2);
    return (m3GridLayout){
        .origin = widen(ARG(m3Vec3, 0)), .countX = side, .countZ = side, .spacingX = cell, .spacingZ = cell};
}

/* Eight Vector4s. A map with no nodes is none. */
METHOD(getShaderWater) {
    m3GridLayout map = mapOf(args + 2);
    m3ShaderWater *out = resize(TYPE_PACKED_VECTOR4_ARRAY, result, 8);
    if (out) {
        *out = m3Water_GetShaderWater(self->world, waterOf(args), widen(ARG(m3Vec3, 1)), map.countX ? &map : NULL);
    }
}

/* The bytes of an image of four floats a pixel; none while the water has no wake. */
METHOD(getWakeMap) {
    m3GridLayout map = mapOf(args + 1);
    int64_t count = m3Water_GetWakeBytes(self->world, waterOf(args)) > 0 ? map.countX * map.countZ : 0;
    m3ShaderTexel *texels = resize(TYPE_PACKED_BYTE_ARRAY, result, count * (int64_t)sizeof *texels);
    if (texels) {
        succeeded(self, m3Water_GetWakeMap(self->world, waterOf(args), &map, texels));
    }
}

/* The same, in whole rows; none without a seabed. */
METHOD(getShaderSeabed) {
    int32_t count = m3Water_GetShaderSeabed(self->world, waterOf(args), NULL, 0);
    int32_t padded = (count + SEABED_WIDTH - 1) / SEABED_WIDTH * SEABED_WIDTH;
    m3ShaderTexel *texels = resize(TYPE_PACKED_BYTE_ARRAY, result, padded * (int64_t)sizeof *texels);
    if (texels) {
        m3Water_GetShaderSeabed(self->world, waterOf(args), texels, padded);
    }
}

#define MAP {"corner", TYPE_VECTOR3}, {"side", TYPE_INT}, {"cell", TYPE_FLOAT}

const Method drawingMethods[] = {
    {"get_shader_waves",
     getShaderWaves,
     TYPE_PACKED_VECTOR4_ARRAY,
     {WATER, {"origin", TYPE_VECTOR3}, {"seconds", TYPE_FLOAT}}},
    {"get_shader_water", getShaderWater, TYPE_PACKED_VECTOR4_ARRAY, {WATER, {"origin", TYPE_VECTOR3}, MAP}},
    {"get_wake_map", getWakeMap, TYPE_PACKED_BYTE_ARRAY, {WATER, MAP}},
    {"get_shader_seabed", getShaderSeabed, TYPE_PACKED_BYTE_ARRAY, {WATER}},
    {NULL, NULL, TYPE_NIL, NO_ARGUMENTS},
};
