/* What the scenes share. In each, y is up and the water's surface is y = 0. */
#ifndef SCENES_BASICS_H
#define SCENES_BASICS_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "m3_water.h"

#define SCENE_HERTZ 60
#define SCENE_GRAVITY 9.81f
#define SCENE_PI 3.14159265358979

static inline void sceneRequire(m3Result result) {
    if (result != m3_success) {
        fprintf(stderr, "%s\n", m3GetLastErrorMessage());
        exit(EXIT_FAILURE);
    }
}

static inline m3World *sceneWorld(void) {
    m3WorldDef def = m3DefaultWorldDef();
    def.gravity = (m3Vec3){0.0f, -SCENE_GRAVITY, 0.0f};
    m3World *world;
    sceneRequire(m3CreateWorld(&def, &world));
    return world;
}

/* Endless fresh water that flows along x. */
static inline m3WaterId sceneWater(m3World *world, float current) {
    m3WaterDef def = m3DefaultWaterDef();
    def.flow.x = current;
    m3WaterId water;
    sceneRequire(m3CreateWater(world, &def, &water));
    return water;
}

static inline m3BodyId sceneBody(m3World *world, m3BodyType type, m3Pos3 position) {
    m3BodyDef def = m3DefaultBodyDef();
    def.type = type;
    def.position = position;
    m3BodyId body;
    sceneRequire(m3CreateBody(world, &def, &body));
    return body;
}

static inline void sceneBox(m3World *world, m3BodyId body, m3Vec3 center, m3Vec3 half, float mass) {
    m3ShapeDef def = m3DefaultShapeDef();
    def.localPosition = center;
    def.density = mass / (8.0f * half.x * half.y * half.z);
    m3ShapeId shape;
    sceneRequire(m3CreateBoxShape(world, body, &def, half, &shape));
}

static inline m3Quat sceneTurnAboutY(float angle) { return (m3Quat){0, sinf(angle / 2), 0, cosf(angle / 2)}; }

/* A box, as a part of a hull. */
static inline m3HullPart scenePart(m3Vec3 center, m3Vec3 half) {
    m3HullPart part = m3DefaultHullPart();
    part.position = center;
    part.halfExtents = half;
    return part;
}

/* The hull of `def` on the vessel model. */
static inline m3FloaterId sceneVessel(m3World *world, m3FloaterDef def, const m3LiftSurface *foils,
                                      int foilCount, const m3Thruster *screws, int screwCount) {
    def.forces.model = m3_vesselModel;
    def.forces.liftSurfaces = foils;
    def.forces.liftSurfaceCount = foilCount;
    def.forces.thrusters = screws;
    def.forces.thrusterCount = screwCount;
    m3FloaterId floater;
    sceneRequire(m3CreateFloater(world, &def, &floater));
    return floater;
}

static inline void sceneStep(m3World *world) { sceneRequire(m3World_Step(world, 1.0f / SCENE_HERTZ, 4)); }

static inline void sceneRun(m3World *world, int seconds) {
    for (int step = 0; step < seconds * SCENE_HERTZ; step++) {
        sceneStep(world);
    }
}

/* How far a body's x axis points over the level, in degrees. */
static inline double scenePitch(m3Quat q) {
    return asin(fmax(-1.0, fmin(1.0, 2.0 * (q.x * q.y + q.w * q.z)))) * 180.0 / SCENE_PI;
}

#endif
