/* A 5 m launch with a keel, a rudder and a propeller, as a floater. Its bow is toward +x. */
#ifndef SCENES_LAUNCH_H
#define SCENES_LAUNCH_H

#include "basics.h"

/* A positive helm turns the bow toward +z. */
enum { LAUNCH_THROTTLE, LAUNCH_HELM, LAUNCH_CONTROLS };

static inline m3FloaterId createLaunchHull(m3World *world) {
    const m3Vec3 corners[] = {
        {-2.5f, 0.4f, -0.9f}, {-2.5f, 0.4f, 0.9f},   {1.0f, 0.4f, -0.9f},  {1.0f, 0.4f, 0.9f},
        {2.5f, 0.4f, 0.0f},   {-2.5f, -0.4f, -0.7f}, {-2.5f, -0.4f, 0.7f}, {0.6f, -0.4f, -0.7f},
        {0.6f, -0.4f, 0.7f},  {1.8f, -0.4f, 0.0f},
    };
    m3HullPart hull = m3DefaultHullPart();
    hull.type = m3_convexPart;
    hull.vertices = corners;
    hull.vertexCount = 10;

    const m3LiftSurface foils[] = {
        {.position = {-1.0f, -0.5f, 0.0f}, .normal = {0.0f, 0.0f, 1.0f}, .area = 0.5f, .aspectRatio = 0.5f},
        {.position = {-2.5f, -0.6f, 0.0f},
         .normal = {0.0f, 0.0f, 1.0f},
         .area = 0.15f,
         .aspectRatio = 1.5f,
         .stallAngle = 0.6f,
         .control = LAUNCH_HELM,
         .controlAngle = -0.4f},
    };
    const m3Thruster propeller = {
        .position = {-2.3f, -0.55f, 0.0f}, .thrust = 1200.0f, .topSpeed = 10.0f, .control = LAUNCH_THROTTLE};

    m3FloaterDef def = m3DefaultFloaterDef();
    def.parts = &hull;
    def.partCount = 1;
    return sceneVessel(world, def, foils, 2, &propeller);
}

#endif
