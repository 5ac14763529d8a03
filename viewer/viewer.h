/* What the viewer's files share. It knows a world only through the public queries, and takes y as up. */
#ifndef VIEWER_H
#define VIEWER_H

#include "m3_water.h"

#include <raylib.h>
#include <raymath.h>
#include <rlgl.h>

#define STEP (1.0f / 60.0f)

/* A body's user data may hold its look: PAINT(style, 0xRRGGBB). Without one, its size and type decide. */
enum { STYLE_PLAIN = 1, STYLE_CRATE, STYLE_BOAT, STYLE_STRIPED };
#define PAINT(style, rgb) ((uint64_t)(style) << 32 | (rgb))

/* A scene that is running. */
typedef struct Stage {
    m3World *world;
    /* The camera follows it, if it is not null. */
    m3BodyId hero;
    /* Drawn if it is not null. */
    m3SoftBodyId softBody;
    /* A sail is a lift surface, which has no faces, so a scene gives its corners. */
    bool hasSail;
    m3Pos3 sail[3];
    /* Whether the arrow keys steer it, and the ones that are held, each from -1 to 1. */
    bool isSteered;
    float ahead, helm;
    /* Where the camera looks, from the hero or the origin; how far away it is; its bearing and height, rad. */
    Vector3 target;
    float distance, yaw, pitch;
} Stage;

typedef struct ViewerScene {
    const char *name;
    void (*create)(Stage *stage);
    void (*step)(Stage *stage);
} ViewerScene;

/* scenes.c */
extern const ViewerScene scenes[];
extern const int sceneCount;
void dropCrate(m3World *world, Vector3 position);

/* render.c */
typedef struct Renderer {
    Shader sky, solid, water;
    RenderTexture reflection, foam;
} Renderer;

bool loadRenderer(Renderer *renderer);
void unloadRenderer(Renderer *renderer);
/* `target` is null for the window. */
void render(Renderer *renderer, const Stage *stage, Camera camera, bool showsForces, const RenderTexture *target);
void setUniform(Shader shader, const char *name, const void *value, int type);

/* bodies.c */
typedef void ItemVisitor(m3BodyId body, const m3DebugItem *items, int count, void *context);
void visitDebugItems(const m3World *world, uint32_t tags, ItemVisitor *visit, void *context);
void drawSolids(const Stage *stage, Shader shader);
void drawForces(const m3World *world);

/* water.c */
void drawWater(const m3World *world, Camera camera);
void stirFoam(const m3World *world, RenderTexture foam, Vector3 focus, float seconds);

static inline Vector3 fromPos(m3Pos3 p) { return (Vector3){(float)p.x, (float)p.y, (float)p.z}; }

#endif
