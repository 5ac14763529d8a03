/* Renders the heights of the library's GLSL in the harbour, and fails unless they are within 1 cm of the library's own. */
#include "harbour.h"

enum { SIDE = 400 };
/* As the shader has it. It is no multiple of a cell of the wake map or of the seabed. */
#define PIXEL 0.21

static const char vertex[] = "#version 330\nin vec3 vertexPosition; uniform mat4 mvp;\n"
                             "void main() { gl_Position = mvp * vec4(vertexPosition, 1.0); }\n";
static const char fragment[] = "out vec4 colour;\n"
                               "void main() {\n"
                               "    vec3 place = vec3(gl_FragCoord.x - 200.0, 0.0, gl_FragCoord.y - 200.0) * 0.21;\n"
                               "    m3WavePoint over = m3WaveOver(place, vec3(0.0, 1.0, 0.0), 0.0);\n"
                               "    colour = vec4(over.offset.y, over.depth, m3WakeAt(place).x, 1.0);\n"
                               "}\n";

static m3ShaderTexel *renderHeights(const Stage *stage, m3Pos3 origin) {
    Shader shader = LoadShaderFromMemory(vertex, withWaveFunctions(fragment));
    RenderTexture target = {.id = rlLoadFramebuffer(), .texture = makeFloatTexture(NULL, SIDE, SIDE)};
    rlFramebufferAttach(target.id, target.texture.id, RL_ATTACHMENT_COLOR_CHANNEL0, RL_ATTACHMENT_TEXTURE2D, 0);
    Texture seabed = {0}, wakes = makeFloatTexture(NULL, WAKE_SIDE, WAKE_SIDE);
    uploadSeabed(&seabed, stage->world, stage->sea);
    uploadSea(shader, seabed, wakes, stage->world, stage->sea, origin, 0.2f);
    BeginTextureMode(target);
    ClearBackground(BLANK);
    BeginShaderMode(shader);
    DrawRectangle(0, 0, SIDE, SIDE, WHITE);
    EndShaderMode();
    EndTextureMode();
    return LoadImageFromTexture(target.texture).data;
}

int main(void) {
    SetTraceLogLevel(LOG_WARNING);
    SetConfigFlags(FLAG_WINDOW_HIDDEN);
    InitWindow(64, 64, "m3_water");
    Stage stage;
    createHarbour(&stage);
    m3World_GetWaters(stage.world, &stage.sea, 1);
    sceneRequire(m3Water_SetWakes(stage.world, stage.sea, true));
    for (int step = 0; step < 18 * SCENE_HERTZ; step++) driveRoundHarbour(&stage);

    const m3Pos3 origin = {-3, 0, -6};
    const m3ShaderTexel *pixels = renderHeights(&stage, origin);
    float worst = 0, highest = 0, highestWake = 0;
    int shores = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        m3Pos3 point = {origin.x + PIXEL * (i % SIDE - 199.5), 0, origin.z + PIXEL * (i / SIDE - 199.5)};
        m3WaterSample sample;
        sceneRequire(m3World_SampleWater(stage.world, &point, 1, &sample));
        shores += sample.hasWater != (pixels[i].y > 0);
        if (sample.hasWater && !(fabsf(pixels[i].x - sample.depth) <= worst)) worst = fabsf(pixels[i].x - sample.depth);
        highest = fmaxf(highest, pixels[i].x);
        highestWake = fmaxf(highestWake, pixels[i].z);
    }
    printf("Waves of %.2f m and wakes of %.2f m are drawn within %.4f m. %d pixels are on the wrong side of the shore.\n",
           highest, highestWake, worst, shores);
    return worst < 0.01f && highest > 0.5f && highestWake > 0.05f && shores < 4 ? EXIT_SUCCESS : EXIT_FAILURE;
}
