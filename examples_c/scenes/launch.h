/* A 5 m launch with a keel, a rudder and twin screws, as a floater. Its bow is toward +x. */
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
    /* They turn opposite ways. One alone would heel it, and so draw it off its course. */
    m3Thruster screws[2];
    for (int side = 0; side < 2; side++) {
        screws[side] = (m3Thruster){.position = {-2.3f, -0.55f, side ? 0.1f : -0.1f},
                                    .thrust = 600.0f,
                                    .topSpeed = 10.0f,
                                    .control = LAUNCH_THROTTLE,
                                    .screw = side ? m3_rightHanded : m3_leftHanded};
    }

    m3FloaterDef def = m3DefaultFloaterDef();
    def.parts = &hull;
    def.partCount = 1;
    return sceneVessel(world, def, foils, 2, screws, 2);
}

#endif
