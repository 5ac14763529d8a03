/* The surface. The library's shader functions move a sea's; a water with banks is sampled from the world. */
#include "viewer.h"

enum { SIDE = 255, NODES = SIDE * SIDE };

/* Nodes are 0.2 m apart under the camera's target, and spread out toward the horizon. */
static float spread(int node) {
    float t = 2.0f * (float)node / (SIDE - 1) - 1;
    return t * (25 + 30 * t * t + 900 * powf(t, 16));
}

static Vector3 nodePlace(int node) { return (Vector3){spread(node % SIDE), 0, spread(node / SIDE)}; }

static bool isCell(int node) { return node % SIDE != SIDE - 1; }

Mesh makeSurface(void) {
    Mesh mesh = {.vertexCount = NODES, .triangleCount = 2 * (SIDE - 1) * (SIDE - 1)};
    Vector3 *places = MemAlloc(NODES * sizeof *places);
    unsigned short *next = mesh.indices = MemAlloc(3 * (unsigned)mesh.triangleCount * sizeof *next);
    for (int node = 0; node < NODES; node++) {
        const int corners[] = {0, SIDE, SIDE + 1, 0, SIDE + 1, 1};
        places[node] = nodePlace(node);
        for (int i = 0; i < 6 && node < NODES - SIDE && isCell(node); i++) *next++ = (unsigned short)(node + corners[i]);
    }
    mesh.vertices = &places->x;
    UploadMesh(&mesh, false);
    return mesh;
}

static void drawSampled(const m3World *world, Vector3 center, float zoom) {
    static m3Pos3 points[NODES];
    static m3WaterSample samples[NODES];
    for (int i = 0; i < NODES; i++) {
        Vector3 place = Vector3Add(center, Vector3Scale(nodePlace(i), zoom));
        points[i] = (m3Pos3){place.x, place.y, place.z};
    }
    m3World_SampleWater(world, points, NODES, samples);

    for (int cell = 0; cell < NODES - SIDE; cell++) {
        const int corners[] = {cell, cell + SIDE, cell + SIDE + 1, cell + 1};
        bool isWet = isCell(cell);
        for (int i = 0; i < 4; i++) isWet = isWet && samples[corners[i]].hasWater;
        if (!isWet) continue;
        rlBegin(RL_QUADS);
        for (int i = 0; i < 4; i++) {
            const m3Pos3 *point = &points[corners[i]];
            const m3WaterSample *sample = &samples[corners[i]];
            rlTexCoord2f(sample->normal.x, sample->normal.z);
            rlVertex3f((float)point->x, (float)point->y + sample->depth, (float)point->z);
        }
        rlEnd();
    }
}

void drawWater(const Renderer *renderer, const Stage *stage, Camera camera) {
    float zoom = fmaxf(0.3f, Vector3Distance(camera.position, camera.target) / 28);
    int isSampled = stage->sea.index1 == 0;
    Vector3 origin = {camera.target.x, 0, camera.target.z};
    setUniform(renderer->water, "isSampled", &isSampled, SHADER_UNIFORM_INT);
    setUniform(renderer->water, "origin", &origin, SHADER_UNIFORM_VEC3);
    setUniform(renderer->water, "zoom", &zoom, SHADER_UNIFORM_FLOAT);
    if (isSampled) {
        BeginShaderMode(renderer->water);
        drawSampled(stage->world, camera.target, zoom);
        EndShaderMode();
        return;
    }
    uploadSea(renderer->water, renderer->seabed, renderer->wakes, stage->world, stage->sea, (m3Pos3){origin.x, 0, origin.z},
              zoom < 0.6f ? 0.2f : 0.3f);
    MaterialMap maps[32] = {0};
    DrawMesh(renderer->surface, (Material){.shader = renderer->water, .maps = maps}, MatrixIdentity());
}
