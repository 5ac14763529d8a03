/* A 6.4 m keelboat that beats into a wind from +x. Its sail, keel and rudder are lift surfaces, and it has
 * no motor. */
#ifndef SCENES_SAILING_BOAT_H
#define SCENES_SAILING_BOAT_H

#include "helm.h"

#define SAILING_WIND 6.0f
/* Its course off the wind, rad, and how far to either side it stands on before it tacks, m. */
#define CLOSE_HAULED 0.85
#define TACKING_LANE 15.0
/* The sail's turn at a control of 1, rad. */
#define BOOM_SWING 1.5f
#define MAST_X 1.0f

enum { SAILING_BOOM, SAILING_HELM, SAILING_CONTROLS };
enum { STATIONS = 13, RIB = 11, HULL_POINTS = STATIONS * RIB };

typedef struct SailingBoat {
    m3World *world;
    m3BodyId boat;
    float controls[SAILING_CONTROLS];
    /* 1 while it heads toward +z, and -1 on the other tack. */
    int tack;
} SailingBoat;

/* 6.4 m long with its bow toward +x, and its deck at y = 0. */
static inline m3HullPart roundHullPart(m3Vec3 points[HULL_POINTS]) {
    for (int i = 0; i < HULL_POINTS; i++) {
        float along = 1.7f * (float)(i / RIB) / (STATIONS - 1) - 0.7f;
        float angle = (float)SCENE_PI * (float)(i % RIB) / (RIB - 1);
        float fullness = 1 - along * along;
        float down = sinf(angle) * (0.55f + 0.45f * fullness);
        points[i] = (m3Vec3){along * (3.75f - 0.6f * down) - 0.3f, -down, 1.1f * fullness * cosf(angle)};
    }
    m3HullPart part = m3DefaultHullPart();
    part.type = m3_convexPart;
    part.vertices = points;
    part.vertexCount = HULL_POINTS;
    return part;
}

static inline m3FloaterId createKeelboatHull(m3World *world) {
    m3Vec3 points[HULL_POINTS];
    const m3HullPart parts[] = {roundHullPart(points),
                                scenePart((m3Vec3){-0.2f, 0.12f, 0.0f}, (m3Vec3){1.1f, 0.26f, 0.55f}),
                                scenePart((m3Vec3){MAST_X, 3.9f, 0.0f}, (m3Vec3){0.04f, 4.0f, 0.04f})};
    /* A high stall angle stands in for the camber of a real sail. */
    const m3LiftSurface foils[] = {
        {.position = {-0.2f, 3.2f, 0.0f},
         .normal = {0.0f, 0.0f, 1.0f},
         .area = 15.0f,
         .stallAngle = 0.45f,
         .profileDrag = 0.03f,
         .control = SAILING_BOOM,
         .controlAngle = BOOM_SWING},
        {.position = {-0.4f, -1.5f, 0.0f},
         .normal = {0.0f, 0.0f, 1.0f},
         .area = 1.3f,
         .aspectRatio = 2.5f,
         .stallAngle = 0.35f,
         .profileDrag = 0.008f},
        {.position = {-2.6f, -1.1f, 0.0f},
         .normal = {0.0f, 0.0f, 1.0f},
         .area = 0.45f,
         .aspectRatio = 3.0f,
         .stallAngle = 0.45f,
         .profileDrag = 0.008f,
         .control = SAILING_HELM,
         .controlAngle = -0.5f},
    };
    m3FloaterDef def = m3DefaultFloaterDef();
    def.parts = parts;
    def.partCount = 3;
    return sceneVessel(world, def, foils, 3, NULL, 0);
}

static inline SailingBoat createSailingBoat(void) {
    SailingBoat scene = {.world = sceneWorld(), .tack = 1};
    sceneWater(scene.world, 0.0f);
    m3WindDef breeze = m3DefaultWindDef();
    breeze.velocity.x = -SAILING_WIND;
    m3WindId wind;
    sceneRequire(m3CreateWind(scene.world, &breeze, &wind));

    /* Its ballast keel puts the centre of mass low. It starts with steerage way. */
    m3Pos3 start = {0.0, 0.55, 0.0};
    scene.boat = sceneBody(scene.world, m3_dynamicBody, start);
    sceneBox(scene.world, scene.boat, (m3Vec3){-0.3f, -0.9f, 0.0f}, (m3Vec3){2.4f, 0.9f, 0.8f}, 1400.0f);
    sceneRequire(m3Body_SetFloater(scene.world, scene.boat, createKeelboatHull(scene.world)));
    m3Body_SetTransform(scene.world, scene.boat, start, sceneTurnAboutY(-(float)CLOSE_HAULED));
    m3Body_SetLinearVelocity(scene.world, scene.boat, (m3Vec3){1.0f, 0.0f, 1.1f});
    return scene;
}

/* The boom that meets the apparent wind at `attack` radians. Too near the wind, the sail only flaps. */
static inline float trimSail(const SailingBoat *scene, double heading, double attack) {
    m3Vec3 velocity = m3Body_GetLinearVelocity(scene->world, scene->boat);
    double apparent = remainder(atan2(velocity.z, velocity.x + SAILING_WIND) - heading, 2.0 * SCENE_PI);
    double drawing = fmin(attack, fmax(0.0, fabs(apparent) - 0.15));
    return sceneClamp((apparent - copysign(drawing, apparent)) / BOOM_SWING, 1.0);
}

/* The crew always trims the sail; an order astern lets it fly, and one ahead holds the course. */
static inline void stepSailingBoat(SailingBoat *scene, Orders orders) {
    m3Transform pose = m3Body_GetTransform(scene->world, scene->boat);
    m3Vec3 velocity = m3Body_GetLinearVelocity(scene->world, scene->boat);
    double heading = sceneHeading(pose.q);
    if (orders.ahead != 0.0f || orders.helm != 0.0f) {
        scene->tack = heading > 0.0 ? 1 : -1;
    } else {
        /* Without way on, it would stop head to wind. */
        if (pose.p.z * scene->tack > TACKING_LANE && velocity.z * scene->tack > 1.0f) {
            scene->tack = -scene->tack;
        }
        double error = remainder(scene->tack * CLOSE_HAULED - heading, 2.0 * SCENE_PI);
        double rateOfTurn = -m3Body_GetAngularVelocity(scene->world, scene->boat).y;
        orders.helm = sceneClamp(2.0 * error - 1.5 * rateOfTurn, 1.0);
    }
    sceneEase(&scene->controls[SAILING_BOOM], trimSail(scene, heading, orders.ahead < 0.0f ? 0.0 : 0.4), 1.0);
    sceneEase(&scene->controls[SAILING_HELM], orders.helm, 2.0);
    sceneRequire(m3Body_SetControls(scene->world, scene->boat, scene->controls, SAILING_CONTROLS));
    sceneStep(scene->world);
}

#endif
