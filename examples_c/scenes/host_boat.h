/* The launch in a host's own loop. The world holds the sea and the floater, and no body. */
#ifndef SCENES_HOST_BOAT_H
#define SCENES_HOST_BOAT_H

#include "launch.h"

typedef struct HostBoat {
    m3World *world;
    /* What an engine would keep in its own rigid body. */
    m3FloaterState state;
    m3Vec3 moments;
    /* What it keeps for the water. */
    float controls[LAUNCH_CONTROLS];
    m3FloaterMemory memory;
    m3FluidReport report;
} HostBoat;

static inline m3Vec3 hostAdd(m3Vec3 a, m3Vec3 b, float times) {
    return (m3Vec3){a.x + b.x * times, a.y + b.y * times, a.z + b.z * times};
}

static inline m3Vec3 hostCross(m3Vec3 a, m3Vec3 b) {
    return (m3Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline m3Vec3 hostRotate(m3Quat q, m3Vec3 v) {
    m3Vec3 axis = {q.x, q.y, q.z};
    return hostAdd(v, hostCross(axis, hostAdd(hostCross(axis, v), v, q.w)), 2.0f);
}

/* q + dt w q / 2, brought back to length 1. */
static inline m3Quat hostTurn(m3Quat q, m3Vec3 spin, float dt) {
    m3Vec3 v = {q.x, q.y, q.z};
    float w = q.w - 0.5f * dt * (spin.x * v.x + spin.y * v.y + spin.z * v.z);
    v = hostAdd(v, hostAdd(hostCross(spin, v), spin, q.w), 0.5f * dt);
    float length = sqrtf(v.x * v.x + v.y * v.y + v.z * v.z + w * w);
    return (m3Quat){v.x / length, v.y / length, v.z / length, w / length};
}

static inline HostBoat createHostBoat(float waveAmplitude) {
    HostBoat boat = {.world = sceneWorld(), .state = m3DefaultFloaterState(), .moments = {250, 1400, 1250}};
    m3Wave swell = {.direction = {-1.0f, 0.0f, 0.0f}, .amplitude = waveAmplitude, .wavelength = 40.0f};
    sceneRequire(m3Water_SetWaves(boat.world, sceneWater(boat.world, 0.0f), &swell, 1));

    boat.state.floater = createLaunchHull(boat.world);
    boat.state.position.y = 0.25 + waveAmplitude;
    boat.state.mass = 900.0f;
    boat.state.localCenter = (m3Vec3){-0.7f, -0.1f, 0.0f};
    boat.state.inertia = m3MakeInertia(boat.moments, boat.state.rotation);
    return boat;
}

/* Semi-implicit Euler about the centre of mass, as an engine would take it. */
static inline void integrateHostBoat(HostBoat *boat, float dt) {
    m3FloaterState *body = &boat->state;
    m3Quat q = body->rotation;
    m3Vec3 torque = hostRotate((m3Quat){-q.x, -q.y, -q.z, q.w}, boat->report.torque), moments = boat->moments;
    m3Vec3 turning = {torque.x / moments.x, torque.y / moments.y, torque.z / moments.z};
    body->angularVelocity = hostAdd(body->angularVelocity, hostRotate(q, turning), dt);
    body->linearVelocity = hostAdd(body->linearVelocity, boat->report.force, dt / body->mass);
    body->linearVelocity.y -= SCENE_GRAVITY * dt;

    body->rotation = hostTurn(q, body->angularVelocity, dt);
    m3Vec3 swing =
        hostAdd(hostRotate(q, body->localCenter), hostRotate(body->rotation, body->localCenter), -1.0f);
    m3Vec3 move = hostAdd(swing, body->linearVelocity, dt);
    body->position =
        (m3Pos3){body->position.x + move.x, body->position.y + move.y, body->position.z + move.z};
}

static inline void stepHostBoat(HostBoat *boat) {
    float dt = 1.0f / SCENE_HERTZ;
    boat->state.controls = boat->controls;
    boat->state.controlCount = LAUNCH_CONTROLS;
    sceneRequire(m3World_SetTime(boat->world, m3World_GetTime(boat->world) + dt));
    /* With all of a host's bodies, sleepers too. It keeps the water from what an open boat carries. */
    sceneRequire(m3World_PlaceBoats(boat->world, &boat->state, &boat->memory, 1));
    sceneRequire(m3World_ComputeFluidForces(boat->world, &boat->state, &boat->memory, 1, dt, &boat->report));
    integrateHostBoat(boat, dt);
}

#endif
