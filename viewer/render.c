/* One frame: the bodies mirrored into a texture, then the sky, the bodies, and the water over them. */
#include "viewer.h"

#include <stdio.h>

static Shader loadShader(const char *vertexName, const char *name) {
    static char vertexSource[1 << 15], source[1 << 14];
    char *vertex = LoadFileText(TextFormat("%s/%s.vert", SHADER_FOLDER, vertexName));
    char *common = LoadFileText(SHADER_FOLDER "/common.glsl");
    char *fragment = LoadFileText(TextFormat("%s/%s.frag", SHADER_FOLDER, name));
    Shader shader = {0};
    if (vertex && common && fragment) {
        snprintf(vertexSource, sizeof vertexSource, "%s", withWaveFunctions(vertex));
        snprintf(source, sizeof source, "%s%s", common, fragment);
        shader = LoadShaderFromMemory(vertexSource, withWaveFunctions(source));
    }
    UnloadFileText(vertex);
    UnloadFileText(common);
    UnloadFileText(fragment);
    return shader;
}

static bool isLoaded(Shader shader) { return shader.id != 0 && shader.id != rlGetShaderIdDefault(); }

bool loadRenderer(Renderer *renderer) {
    *renderer = (Renderer){.sky = loadShader("world", "sky"),
                           .solid = loadShader("world", "solid"),
                           .water = loadShader("water", "water"),
                           .reflection = LoadRenderTexture(1024, 1024),
                           .surface = makeSurface(),
                           .wakes = makeFloatTexture(NULL, WAKE_SIDE, WAKE_SIDE)};
    SetTextureFilter(renderer->reflection.texture, TEXTURE_FILTER_BILINEAR);
    SetTextureWrap(renderer->reflection.texture, TEXTURE_WRAP_CLAMP);
    rlSetClipPlanes(0.2, 5000);
    /* Sails have two faces, and a mirror turns the rest inside out. */
    rlDisableBackfaceCulling();
    return isLoaded(renderer->sky) && isLoaded(renderer->solid) && isLoaded(renderer->water);
}

void unloadRenderer(Renderer *renderer) {
    UnloadShader(renderer->sky);
    UnloadShader(renderer->solid);
    UnloadShader(renderer->water);
    UnloadRenderTexture(renderer->reflection);
    UnloadMesh(renderer->surface);
    UnloadTexture(renderer->seabed);
    UnloadTexture(renderer->wakes);
}

static void drawMirrored(const Renderer *renderer, const Stage *stage, Camera camera, Vector2 size) {
    BeginTextureMode(renderer->reflection);
    ClearBackground(BLANK);
    BeginMode3D(camera);
    rlSetMatrixProjection(MatrixPerspective(camera.fovy * DEG2RAD, size.x / size.y, 0.2, 5000));
    setUniform(renderer->solid, "mirrored", &(int){1}, SHADER_UNIFORM_INT);
    drawSolids(stage, renderer->solid);
    setUniform(renderer->solid, "mirrored", &(int){0}, SHADER_UNIFORM_INT);
    EndMode3D();
    EndTextureMode();
}

void render(Renderer *renderer, const Stage *stage, Camera camera, bool showsForces, const RenderTexture *target) {
    Vector2 size = {(float)(target ? target->texture.width : GetRenderWidth()),
                    (float)(target ? target->texture.height : GetRenderHeight())};
    float time = (float)m3World_GetTime(stage->world);
    const Shader shaders[] = {renderer->sky, renderer->solid, renderer->water};
    for (int i = 0; i < 3; i++) setUniform(shaders[i], "eye", &camera.position, SHADER_UNIFORM_VEC3);
    setUniform(renderer->water, "screen", &size, SHADER_UNIFORM_VEC2);
    setUniform(renderer->water, "time", &time, SHADER_UNIFORM_FLOAT);
    drawMirrored(renderer, stage, camera, size);

    if (target) BeginTextureMode(*target);
    ClearBackground(BLACK);
    BeginMode3D(camera);
    BeginShaderMode(renderer->sky);
    DrawCube(camera.position, 5000, 5000, 5000, WHITE);
    EndShaderMode();
    drawSolids(stage, renderer->solid);

    bindTexture(renderer->water, "reflection", 12, renderer->reflection.texture);
    drawWater(renderer, stage, camera);
    if (showsForces) drawForces(stage->world);
    EndMode3D();
    if (target) EndTextureMode();
}
