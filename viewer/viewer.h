/* What the viewer's files share. It knows a world only through the public queries, and takes y as up. */
#ifndef VIEWER_H
#define VIEWER_H

#include "m3_water.h"

#include <raylib.h>
#include <raymath.h>
#include <rlgl.h>

#define STEP (1.0f / 60.0f)

/* A body's user data may hold its look: PAINT(style, 0xRRGGBB). Without one, its size and type decide. */
enum { STYLE_PLAIN = 1, STYLE_CRATE, STYLE_BOAT, STYLE_STRIPED, STYLE_STONE, STYLE_GROUND };
#define PAINT(style, rgb) ((uint64_t)(style) << 32 | (rgb))

/* A scene that is running. */
typedef struct Stage {
    m3World *world;
    /* Its one water, which is given wakes and drawn by the library's shader functions, unless it has banks. */
    m3WaterId sea;
    bool hasBanks;
    /* The ground is drawn if this is not null. */
    float (*depthAt)(float x, float z);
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
    RenderTexture reflection;
    Mesh surface;
    Texture seabed, wakes;
} Renderer;

bool loadRenderer(Renderer *renderer);
void unloadRenderer(Renderer *renderer);
/* `target` is null for the window. */
void render(Renderer *renderer, const Stage *stage, Camera camera, bool showsForces, const RenderTexture *target);

static inline void setUniform(Shader shader, const char *name, const void *value, int type) {
    SetShaderValue(shader, GetShaderLocation(shader, name), value, type);
}

/* bodies.c */
typedef void ItemVisitor(m3BodyId body, const m3DebugItem *items, int count, void *context);
void visitDebugItems(const m3World *world, uint32_t tags, ItemVisitor *visit, void *context);
void drawSolids(const Stage *stage, Shader shader);
void drawForces(const m3World *world);

/* water.c */
Mesh makeSurface(void);
void drawWater(const Renderer *renderer, const Stage *stage, Camera camera);

/* sea_data.c */
/* Puts the library's shader functions between a shader's version and its text. The result lasts until the next call. */
const char *withWaveFunctions(const char *text);
/* Replaces the texture. */
void uploadSeabed(Texture *seabed, const m3World *world, m3WaterId sea);
/* For places that are measured from `origin`. The wake map is centred there, with cells of this size. */
void uploadSea(Shader shader, Texture seabed, Texture wakes, const m3World *world, m3WaterId sea, m3Pos3 origin, float cell);
Texture makeFloatTexture(const m3ShaderTexel *texels, int width, int height);
void bindTexture(Shader shader, const char *name, int slot, Texture texture);
enum { WAKE_SIDE = 512 };

static inline Vector3 fromPos(m3Pos3 p) { return (Vector3){(float)p.x, (float)p.y, (float)p.z}; }

#endif
