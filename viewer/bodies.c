/* Bodies, from the library's debug drawing. */
#include "viewer.h"

enum { MAX_BODIES = 4096, MAX_ITEMS = 1 << 16 };

void visitDebugItems(const m3World *world, uint32_t tags, ItemVisitor *visit, void *context) {
    static m3BodyId bodies[MAX_BODIES];
    static m3DebugItem items[MAX_ITEMS];
    int bodyCount = m3World_GetBodies(world, bodies, MAX_BODIES);
    for (int i = 0; i < bodyCount && i < MAX_BODIES; i++) {
        int count = m3Body_GetDebugDraw(world, bodies[i], tags, 0, items, MAX_ITEMS);
        if (count > 0) visit(bodies[i], items, count < MAX_ITEMS ? count : MAX_ITEMS, context);
    }
}

/* Each corner carries its depth under the water, for the shader. */
static void drawTriangle(const m3World *world, const m3Pos3 corners[3]) {
    m3WaterSample water[3];
    m3World_SampleWater(world, corners, 3, water);
    rlBegin(RL_TRIANGLES);
    for (int i = 0; i < 3; i++) {
        rlTexCoord2f(water[i].hasWater ? water[i].depth : -1.0f, 0);
        rlVertex3f((float)corners[i].x, (float)corners[i].y, (float)corners[i].z);
    }
    rlEnd();
}

static uint64_t paintOf(const m3World *world, m3BodyId body, int triangles) {
    static const uint32_t colours[] = {0xe8563f, 0xf2b134, 0x3fae8c, 0xeae3d2, 0x5b8fd6};
    uint64_t chosen = m3Body_GetUserData(world, body);
    if (chosen >> 32 != 0) return chosen;
    if (m3Body_GetType(world, body) == m3_staticBody) return PAINT(STYLE_PLAIN, 0xb9ab8e);
    return triangles == 48 ? PAINT(STYLE_CRATE, 0xc8904e) : PAINT(STYLE_PLAIN, colours[body.index1 % 5]);
}

static void usePaint(Shader shader, uint64_t paint) {
    int style = (int)(paint >> 32);
    Vector4 colour = ColorNormalize(GetColor((uint32_t)paint << 8));
    setUniform(shader, "style", &style, SHADER_UNIFORM_INT);
    setUniform(shader, "paint", &colour, SHADER_UNIFORM_VEC3);
}

typedef struct Painter {
    const m3World *world;
    Shader shader;
} Painter;

static void drawHull(m3BodyId body, const m3DebugItem *faces, int count, void *context) {
    const Painter *painter = context;
    m3Transform pose = m3Body_GetTransform(painter->world, body);
    Vector3 origin = fromPos(pose.p), half = {0, 0, 0};
    Matrix toLocal = MatrixMultiply(MatrixTranslate(-origin.x, -origin.y, -origin.z),
                                    QuaternionToMatrix((Quaternion){-pose.q.x, -pose.q.y, -pose.q.z, pose.q.w}));
    for (int i = 0; i < count; i++) half = Vector3Max(half, Vector3Transform(fromPos(faces[i].point1), toLocal));
    SetShaderValueMatrix(painter->shader, GetShaderLocation(painter->shader, "toLocal"), toLocal);
    setUniform(painter->shader, "halfSize", &half, SHADER_UNIFORM_VEC3);
    usePaint(painter->shader, paintOf(painter->world, body, count));
    for (int i = 0; i < count; i++) {
        drawTriangle(painter->world, (m3Pos3[]){faces[i].point1, faces[i].point2, faces[i].point3});
    }
    rlDrawRenderBatchActive();
}

static void drawSoftBody(const m3World *world, m3SoftBodyId softBody, Shader shader) {
    static m3Pos3 particles[UINT16_MAX + 1];
    static uint16_t indices[3 * MAX_ITEMS];
    m3SoftBody_GetParticlePositions(world, softBody, particles, UINT16_MAX + 1);
    int count = m3SoftBody_GetSurface(world, softBody, indices, 3 * MAX_ITEMS);
    usePaint(shader, PAINT(STYLE_PLAIN, 0xe23b28));
    for (int i = 0; i < count && i < 3 * MAX_ITEMS; i += 3) {
        drawTriangle(world, (m3Pos3[]){particles[indices[i]], particles[indices[i + 1]], particles[indices[i + 2]]});
    }
}

static void drawGround(const Stage *stage, Shader shader) {
    enum { CELLS = 130 };
    usePaint(shader, PAINT(STYLE_GROUND, 0));
    for (int cell = 0; cell < CELLS * CELLS; cell++) {
        rlBegin(RL_QUADS);
        for (int corner = 0; corner < 4; corner++) {
            float x = 2.5f * (float)(cell % CELLS + corner / 2) - 140;
            float z = 2.5f * (float)(cell / CELLS + (corner + 1) / 2 % 2) - 240, depth = stage->depthAt(x, z);
            rlTexCoord2f(depth, 0);
            rlVertex3f(x, -depth, z);
        }
        rlEnd();
    }
    rlDrawRenderBatchActive();
}

void drawSolids(const Stage *stage, Shader shader) {
    BeginShaderMode(shader);
    visitDebugItems(stage->world, m3_drawFaces, drawHull, &(Painter){stage->world, shader});
    if (stage->depthAt) drawGround(stage, shader);
    if (stage->softBody.index1 != 0) drawSoftBody(stage->world, stage->softBody, shader);
    if (stage->hasSail) {
        usePaint(shader, PAINT(STYLE_PLAIN, 0xf4efe2));
        drawTriangle(stage->world, stage->sail);
    }
    EndShaderMode();
}

static Color colourOf(uint32_t tag) {
    switch (tag) {
    case m3_drawHull:
        return Fade(BLACK, 0.1f);
    case m3_drawWetFaces:
        return Fade(SKYBLUE, 0.25f);
    case m3_drawWaterline:
        return WHITE;
    case m3_drawCenterOfBuoyancy:
    case m3_drawBuoyancy:
        return GREEN;
    case m3_drawDrag:
        return RED;
    case m3_drawLift:
        return MAGENTA;
    case m3_drawThrust:
        return ORANGE;
    case m3_drawWaterAboard:
        return BLUE;
    default:
        return YELLOW;
    }
}

static void drawItems(m3BodyId body, const m3DebugItem *items, int count, void *context) {
    if (m3Body_GetType(context, body) == m3_staticBody) return;
    for (const m3DebugItem *item = items; item < items + count; item++) {
        Vector3 a = fromPos(item->point1), b = fromPos(item->point2);
        if (item->pointCount == 2) {
            DrawLine3D(a, b, colourOf(item->tag));
        } else {
            DrawTriangle3D(a, b, fromPos(item->point3), colourOf(item->tag));
        }
    }
}

void drawForces(const m3World *world) {
    rlDisableDepthTest();
    rlSetLineWidth(2);
    /* Triangles first: raylib starts a new batch at each change between the two. */
    visitDebugItems(world, m3_drawWetFaces, drawItems, (void *)world);
    visitDebugItems(world, m3_drawAll & ~(m3_drawFaces | m3_drawWetFaces), drawItems, (void *)world);
    rlDrawRenderBatchActive();
    rlEnableDepthTest();
}
