/* A 6.5 m runabout with a V bottom and an outboard motor. Its deck is at y = 0. Nothing but its shape makes
 * it plane. */
#ifndef SCENES_PLANING_BOAT_H
#define SCENES_PLANING_BOAT_H

#include "helm.h"

#define PLANING_BOAT_MASS 1300.0f

enum { OUTBOARD_THROTTLE, OUTBOARD_HELM, OUTBOARD_CONTROLS };

typedef struct PlaningBoat {
    m3World *world;
    m3BodyId boat;
    float controls[OUTBOARD_CONTROLS];
} PlaningBoat;

static inline m3FloaterId createRunaboutHull(m3World *world) {
    /* The keel, and then the chine and the sheer of one side. The other side mirrors them. */
    enum { HALF = 13 };
    m3Vec3 corners[2 * HALF] = {
        {-3.0f, -0.95f, 0.0f}, {1.2f, -0.95f, 0.0f},  {2.3f, -0.82f, 0.0f},  {3.0f, -0.5f, 0.0f},
        {3.5f, 0.0f, 0.0f},    {-3.0f, -0.68f, 1.0f}, {0.6f, -0.68f, 1.0f},  {1.8f, -0.6f, 0.76f},
        {2.6f, -0.48f, 0.36f}, {-3.0f, 0.0f, 1.1f},   {0.8f, 0.0f, 1.1f},    {2.0f, 0.0f, 0.9f},
        {2.9f, 0.0f, 0.48f},
    };
    for (int i = 0; i < HALF; i++) {
        corners[HALF + i] = (m3Vec3){corners[i].x, corners[i].y, -corners[i].z};
    }
    m3HullPart parts[] = {m3DefaultHullPart(),
                          scenePart((m3Vec3){0.2f, 0.12f, 0.0f}, (m3Vec3){0.9f, 0.26f, 0.65f}),
                          scenePart((m3Vec3){-2.9f, -0.1f, 0.0f}, (m3Vec3){0.3f, 0.25f, 0.2f})};
    parts[0].type = m3_convexPart;
    parts[0].vertices = corners;
    parts[0].vertexCount = 2 * HALF;

    /* The motor's leg turns with its propeller. */
    const m3LiftSurface leg = {.position = {-3.0f, -1.1f, 0.0f},
                               .normal = {0.0f, 0.0f, 1.0f},
                               .area = 0.1f,
                               .aspectRatio = 1.5f,
                               .stallAngle = 0.6f,
                               .control = OUTBOARD_HELM,
                               .controlAngle = -0.3f};
    const m3Thruster propeller = {.position = {-3.2f, -1.1f, 0.0f},
                                  .thrust = 4500.0f,
                                  .radius = 0.17f,
                                  .topSpeed = 28.0f,
                                  .control = OUTBOARD_THROTTLE,
                                  .steeringControl = OUTBOARD_HELM,
                                  .steering = {0.0f, 0.3f, 0.0f}};

    m3FloaterDef def = m3DefaultFloaterDef();
    def.parts = parts;
    def.partCount = 3;
    return sceneVessel(world, def, &leg, 1, &propeller, 1);
}

static inline PlaningBoat createPlaningBoat(void) {
    PlaningBoat scene = {.world = sceneWorld()};
    sceneWater(scene.world, 0.0f);
    scene.boat = sceneBody(scene.world, m3_dynamicBody, (m3Pos3){0.0, 0.6, 0.0});
    sceneBox(scene.world, scene.boat, (m3Vec3){-0.7f, -0.45f, 0.0f}, (m3Vec3){2.6f, 0.4f, 1.0f},
             PLANING_BOAT_MASS);
    sceneRequire(m3Body_SetFloater(scene.world, scene.boat, createRunaboutHull(scene.world)));
    return scene;
}

/* Left to itself it runs straight until it planes, and then weaves. */
static inline void stepPlaningBoat(PlaningBoat *scene, Orders orders) {
    if (orders.ahead == 0.0f && orders.helm == 0.0f) {
        orders.helm = (float)(0.5 * sin(0.4 * fmax(0.0, m3World_GetTime(scene->world) - 10.0)));
    }
    sceneEase(&scene->controls[OUTBOARD_THROTTLE], orders.ahead == 0.0f ? 0.9f : orders.ahead, 1.0);
    sceneEase(&scene->controls[OUTBOARD_HELM], orders.helm, 2.0);
    sceneRequire(m3Body_SetControls(scene->world, scene->boat, scene->controls, OUTBOARD_CONTROLS));
    sceneStep(scene->world);
}

#endif
