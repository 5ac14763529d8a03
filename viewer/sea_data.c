/* Hands a water to shaders/m3_waves.glsl: its waves, its seabed and its wakes. */
#include "viewer.h"

#include <stdio.h>
#include <stdlib.h>

/* As the macros have them. */
enum { MOST_WAVES = 64, SEABED_WIDTH = 2048 };

static const char macros[] = "#version 330\n"
                             "uniform vec4 waves[128], water[8];\n"
                             "uniform int waveCount;\n"
                             "uniform sampler2D seabed, wakes;\n"
                             "vec4 seabedTexel(int i) { return texelFetch(seabed, ivec2(i % 2048, i / 2048), 0); }\n"
                             "#define M3_WAVE_COUNT waveCount\n"
                             "#define M3_WAVE_DATA(i) waves[i]\n"
                             "#define M3_WATER_DATA(i) water[i]\n"
                             "#define M3_SEABED_DATA(i) seabedTexel(i)\n"
                             "#define M3_WAKE_MAP(u, v) textureLod(wakes, vec2(u, v), 0.0)\n";

const char *withWaveFunctions(const char *text) {
    static char source[1 << 15];
    char *functions = LoadFileText(SHADER_FOLDER "/../../shaders/m3_waves.glsl");
    snprintf(source, sizeof source, "%s%s%s", macros, functions ? functions : "", text);
    UnloadFileText(functions);
    return source;
}

Texture makeFloatTexture(const m3ShaderTexel *texels, int width, int height) {
    return LoadTextureFromImage((Image){(void *)texels, width, height, 1, PIXELFORMAT_UNCOMPRESSED_R32G32B32A32});
}

void uploadSeabed(Texture *seabed, const m3World *world, m3WaterId sea) {
    int count = m3Water_GetShaderSeabed(world, sea, NULL, 0), rows = count / SEABED_WIDTH + 1;
    m3ShaderTexel *texels = calloc((size_t)rows * SEABED_WIDTH, sizeof *texels);
    m3Water_GetShaderSeabed(world, sea, texels, count);
    UnloadTexture(*seabed);
    *seabed = makeFloatTexture(texels, SEABED_WIDTH, rows);
    free(texels);
}

/* raylib unbinds the slots that it manages after each batch, so these are past them. */
void bindTexture(Shader shader, const char *name, int slot, Texture texture) {
    rlActiveTextureSlot(slot);
    rlEnableTexture(texture.id);
    rlActiveTextureSlot(0);
    setUniform(shader, name, &slot, SHADER_UNIFORM_INT);
}

void uploadSea(Shader shader, Texture seabed, Texture wakes, const m3World *world, m3WaterId sea, m3Pos3 origin, float cell) {
    static m3ShaderTexel texels[WAKE_SIDE * WAKE_SIDE];
    m3ShaderWave waves[MOST_WAVES];
    int count = m3Water_GetShaderWaves(world, sea, origin, m3World_GetTime(world), waves, MOST_WAVES);
    count = count < MOST_WAVES ? count : MOST_WAVES;
    SetShaderValueV(shader, GetShaderLocation(shader, "waves"), waves, SHADER_UNIFORM_VEC4, 2 * MOST_WAVES);
    setUniform(shader, "waveCount", &count, SHADER_UNIFORM_INT);

    /* The map moves by whole cells, so that the wakes do not swim. */
    m3Pos3 corner = {cell * (round(origin.x / cell) - WAKE_SIDE / 2), 0, cell * (round(origin.z / cell) - WAKE_SIDE / 2)};
    m3GridLayout map = {.origin = corner, WAKE_SIDE, WAKE_SIDE, .spacingX = cell, .spacingZ = cell};
    m3Water_GetWakeMap(world, sea, &map, texels);
    UpdateTexture(wakes, texels);
    m3ShaderWater water = m3Water_GetShaderWater(world, sea, origin, &map);
    SetShaderValueV(shader, GetShaderLocation(shader, "water"), &water, SHADER_UNIFORM_VEC4, 8);
    bindTexture(shader, "seabed", 13, seabed);
    bindTexture(shader, "wakes", 14, wakes);
}
