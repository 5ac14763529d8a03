/* The methods for bodies. A script names each by a slot, sets their states, and computes them all in one call. */
#include <stdlib.h>
#include <string.h>

#include "world.h"

typedef struct Body {
    m3FloaterState state;
    m3FloaterMemory memory;
    m3FluidReport report;
    float floodVolumes[M3_MAX_COMPARTMENTS];
    bool live;
    bool stepped;
    /* Whether `state` says where it is in the world. */
    bool present;
    int32_t nextFree;
} Body;

struct Bodies {
    Body *slots;
    int32_t count;
    int32_t capacity;
    /* -1 if there is none. */
    int32_t firstFree;
    /* A batch, with room for every slot. */
    m3FloaterState *states;
    m3FloaterMemory *memories;
    m3FluidReport *reports;
    bool *disturbed;
};

struct Bodies *createBodies(void) {
    struct Bodies *bodies = calloc(1, sizeof *bodies);
    if (bodies) {
        bodies->firstFree = -1;
    }
    return bodies;
}

void destroyBodies(struct Bodies *bodies) {
    if (!bodies) {
        return;
    }
    for (int32_t i = 0; i < bodies->count; i++) {
        free((void *)bodies->slots[i].state.controls);
    }
    free(bodies->slots);
    free(bodies->states);
    free(bodies->memories);
    free(bodies->reports);
    free(bodies->disturbed);
    free(bodies);
}

/* The array as it was, with `ok` cleared, if there is no memory. */
static void *grown(void *array, int32_t count, size_t size, bool *ok) {
    void *larger = realloc(array, (size_t)count * size);
    *ok = *ok && larger;
    return larger ? larger : array;
}

static bool makeRoom(struct Bodies *bodies) {
    bool ok = bodies->count < M3_MAX_FLOATERS;
    if (ok && bodies->count == bodies->capacity) {
        int32_t capacity = bodies->capacity ? 2 * bodies->capacity : 16;
        bodies->slots = grown(bodies->slots, capacity, sizeof *bodies->slots, &ok);
        bodies->states = grown(bodies->states, capacity, sizeof *bodies->states, &ok);
        bodies->memories = grown(bodies->memories, capacity, sizeof *bodies->memories, &ok);
        bodies->reports = grown(bodies->reports, capacity, sizeof *bodies->reports, &ok);
        bodies->disturbed = grown(bodies->disturbed, capacity, sizeof *bodies->disturbed, &ok);
        bodies->capacity = ok ? capacity : bodies->capacity;
    }
    return ok;
}

static Body *find(World *self, int64_t slot) {
    bool live = slot >= 0 && slot < self->bodies->count && self->bodies->slots[slot].live;
    return require(self, live, "no body has that slot") ? &self->bodies->slots[slot] : NULL;
}

/* Its slot, or -1. */
static void createBody(World *self, const void *const *args, void *result) {
    struct Bodies *bodies = self->bodies;
    int32_t slot = bodies->firstFree;
    (void)args;
    if (slot >= 0) {
        bodies->firstFree = bodies->slots[slot].nextFree;
    } else if (require(self, makeRoom(bodies), "there is no room for another body")) {
        slot = bodies->count++;
    }
    if (slot >= 0) {
        bodies->slots[slot] = (Body){.state = m3DefaultFloaterState(), .live = true};
    }
    *(int64_t *)result = slot;
}

static void replaceFloater(World *self, Body *body, m3FloaterId floater) {
    if (packId(&body->state.floater)) {
        m3DestroyFloater(self->world, body->state.floater);
    }
    body->state.floater = floater;
}

static void destroyBody(World *self, const void *const *args, void *result) {
    Body *body = find(self, ARG(int64_t, 0));
    (void)result;
    if (body) {
        replaceFloater(self, body, m3_nullFloaterId);
        free((void *)body->state.controls);
        *body = (Body){.nextFree = self->bodies->firstFree};
        self->bodies->firstFree = (int32_t)ARG(int64_t, 0);
    }
}

/* Builds the hull, and takes the settings with it. The memory stays, and with it the water in a swamped boat. */
static void setHull(World *self, const void *const *args, void *result) {
    Body *body = find(self, ARG(int64_t, 0));
    Reader reader = {0};
    m3FloaterDef def = m3DefaultFloaterDef();
    m3FloaterId floater;
    bool built = body && readDef(self, &reader, &floaterLayout, args[1], &def) &&
                 succeeded(self, m3CreateFloater(self->world, &def, &floater));
    if (built) {
        replaceFloater(self, body, floater);
    }
    *(bool *)result = built;
    freeReader(&reader);
}

static void setForces(World *self, const void *const *args, void *result) {
    Body *body = find(self, ARG(int64_t, 0));
    Reader reader = {0};
    m3FloaterDef def = m3DefaultFloaterDef();
    *(bool *)result = body && readDef(self, &reader, &floaterLayout, args[1], &def) &&
                      succeeded(self, m3Floater_SetFluidForces(self->world, body->state.floater, &def.forces));
    freeReader(&reader);
}

static void setControls(World *self, const void *const *args, void *result) {
    Body *body = find(self, ARG(int64_t, 0));
    int32_t count = length(TYPE(PACKED_FLOAT32_ARRAY), args[1]);
    float *controls = body ? calloc((size_t)count + 1, sizeof *controls) : NULL;
    (void)result;
    if (!controls) {
        return;
    }
    if (count > 0) {
        memcpy(controls, elements(TYPE(PACKED_FLOAT32_ARRAY), args[1]), (size_t)count * sizeof *controls);
    }
    free((void *)body->state.controls);
    body->state.controls = controls;
    body->state.controlCount = count;
}

/* One for each compartment. */
static void setFloodVolumes(World *self, const void *const *args, void *result) {
    Body *body = find(self, ARG(int64_t, 0));
    int32_t count = length(TYPE(PACKED_FLOAT32_ARRAY), args[1]);
    const float *volumes = elements(TYPE(PACKED_FLOAT32_ARRAY), args[1]);
    (void)result;
    if (body) {
        body->state.compartmentCount = count < M3_MAX_COMPARTMENTS ? count : M3_MAX_COMPARTMENTS;
        for (int32_t i = 0; i < body->state.compartmentCount; i++) {
            body->floodVolumes[i] = volumes[i];
        }
    }
}

static void getFloodVolumes(World *self, const void *const *args, void *result) {
    const Body *body = find(self, ARG(int64_t, 0));
    float *volumes = resize(TYPE(PACKED_FLOAT32_ARRAY), result, body ? body->state.compartmentCount : 0);
    if (volumes) {
        memcpy(volumes, body->floodVolumes, (size_t)body->state.compartmentCount * sizeof *volumes);
    }
}

static void getCompartmentVolumes(World *self, const void *const *args, void *result) {
    const Body *body = find(self, ARG(int64_t, 0));
    int32_t count = body ? m3Floater_GetCompartmentVolumes(self->world, body->state.floater, NULL, 0) : 0;
    float *volumes = resize(TYPE(PACKED_FLOAT32_ARRAY), result, count);
    if (volumes) {
        m3Floater_GetCompartmentVolumes(self->world, body->state.floater, volumes, count);
    }
}

static void setMotion(World *self, const void *const *args, void *result) {
    Body *body = find(self, ARG(int64_t, 0));
    (void)result;
    if (body) {
        body->state.position = widen(ARG(m3Vec3, 1));
        body->state.rotation = ARG(m3Quat, 2);
        body->state.scale = ARG(m3Vec3, 3);
        body->state.linearVelocity = ARG(m3Vec3, 4);
        body->state.angularVelocity = ARG(m3Vec3, 5);
        body->present = true;
    }
}

/* Until its motion is next set, it keeps no water out. */
static void setAbsent(World *self, const void *const *args, void *result) {
    Body *body = find(self, ARG(int64_t, 0));
    (void)result;
    if (body) {
        body->present = false;
    }
}

static void setSleepThreshold(World *self, const void *const *args, void *result) {
    Body *body = find(self, ARG(int64_t, 0));
    (void)result;
    if (body) {
        body->state.sleepThreshold = (float)ARG(double, 1);
    }
}

static void setMass(World *self, const void *const *args, void *result) {
    Body *body = find(self, ARG(int64_t, 0));
    int64_t locks = ARG(int64_t, 4); /* PhysicsServer3D.BodyAxis bits */
    (void)result;
    if (body) {
        body->state.mass = (float)ARG(double, 1);
        body->state.localCenter = ARG(m3Vec3, 2);
        body->state.inertia = ARG(m3Mat3, 3); /* symmetric, so Godot's rows serve as columns */
        body->state.motionLocks = (m3MotionLocks){locks & 1, locks & 2, locks & 4, locks & 8, locks & 16, locks & 32};
    }
}

static void setApplied(World *self, const void *const *args, void *result) {
    Body *body = find(self, ARG(int64_t, 0));
    (void)result;
    if (body) {
        body->state.gravityScale = (float)ARG(double, 1);
        body->state.appliedForce = ARG(m3Vec3, 2);
        body->state.appliedTorque = ARG(m3Vec3, 3);
    }
}

static void forget(World *self, const void *const *args, void *result) {
    Body *body = find(self, ARG(int64_t, 0));
    (void)result;
    if (body) {
        memset(&body->memory, 0, sizeof body->memory);
        body->stepped = false;
    }
}

/* Of all the bodies, each as it was last set. */
static void placeBoats(World *self, const void *const *args, void *result) {
    struct Bodies *bodies = self->bodies;
    int32_t count = 0;
    (void)args;
    (void)result;
    for (int32_t i = 0; i < bodies->count; i++) {
        if (bodies->slots[i].present) {
            bodies->states[count] = bodies->slots[i].state;
            bodies->memories[count++] = bodies->slots[i].memory;
        }
    }
    succeeded(self, m3World_PlaceBoats(self->world, bodies->states, bodies->memories, count));
}

/* The slots in a packed array. None if one of them is not live. */
typedef struct Batch {
    const int32_t *slots;
    int32_t count;
} Batch;

static Batch readBatch(World *self, const void *array) {
    Batch batch = {elements(TYPE(PACKED_INT32_ARRAY), array), length(TYPE(PACKED_INT32_ARRAY), array)};
    bool sound = require(self, batch.count <= self->bodies->count, "the batch has more slots than there are bodies");
    for (int32_t i = 0; sound && i < batch.count; i++) {
        sound = find(self, batch.slots[i]);
    }
    return sound ? batch : (Batch){NULL, 0};
}

static Batch gather(World *self, const void *array) {
    struct Bodies *bodies = self->bodies;
    Batch batch = readBatch(self, array);
    for (int32_t i = 0; i < batch.count; i++) {
        Body *body = &bodies->slots[batch.slots[i]];
        bodies->states[i] = body->state;
        bodies->states[i].floodVolumes = body->floodVolumes;
        bodies->memories[i] = body->memory;
    }
    return batch;
}

static int32_t flagsOf(const Body *body, const m3FluidReport *report) {
    bool news = !body->stepped || report->crossing != m3_noCrossing || report->result != body->report.result ||
                packId(&report->water) != packId(&body->report.water);
    return (report->canSleep ? FLAG_CAN_SLEEP : 0) | (news ? FLAG_NEWS : 0);
}

/* Each body's flags. */
static void compute(World *self, const void *const *args, void *result) {
    struct Bodies *bodies = self->bodies;
    Batch batch = gather(self, args[0]);
    int32_t *flags = resize(TYPE(PACKED_INT32_ARRAY), result, batch.count);
    if (!flags) {
        return;
    }
    succeeded(self, m3World_ComputeFluidForces(self->world, bodies->states, bodies->memories, batch.count,
                                               (float)ARG(double, 1), bodies->reports));
    for (int32_t i = 0; i < batch.count; i++) {
        Body *body = &bodies->slots[batch.slots[i]];
        flags[i] = flagsOf(body, &bodies->reports[i]);
        body->memory = bodies->memories[i];
        body->report = bodies->reports[i];
        body->stepped = true;
    }
}

/* Each body's force and then its torque, as last computed. */
static void getLoads(World *self, const void *const *args, void *result) {
    Batch batch = readBatch(self, args[0]);
    m3Vec3 *loads = resize(TYPE(PACKED_VECTOR3_ARRAY), result, 2 * batch.count);
    for (int32_t i = 0; loads && i < batch.count; i++) {
        loads[2 * i] = self->bodies->slots[batch.slots[i]].report.force;
        loads[2 * i + 1] = self->bodies->slots[batch.slots[i]].report.torque;
    }
}

/* 1 for each sleeper that must wake. */
static void findDisturbed(World *self, const void *const *args, void *result) {
    struct Bodies *bodies = self->bodies;
    Batch batch = gather(self, args[0]);
    int32_t *disturbed = resize(TYPE(PACKED_INT32_ARRAY), result, batch.count);
    if (!disturbed) {
        return;
    }
    memset(bodies->disturbed, 0, (size_t)batch.count * sizeof *bodies->disturbed);
    succeeded(self, m3World_FindDisturbed(self->world, bodies->states, bodies->memories, batch.count, bodies->disturbed));
    for (int32_t i = 0; i < batch.count; i++) {
        disturbed[i] = bodies->disturbed[i];
    }
}

static void getReport(World *self, const void *const *args, void *result) {
    const Body *body = find(self, ARG(int64_t, 0));
    if (body) {
        writeFields(&reportLayout, &body->report, result);
    }
}

#define SLOT {"slot", TYPE(INT)}
#define SLOTS {"slots", TYPE(PACKED_INT32_ARRAY)}

const Method bodyMethods[] = {
    {"create_body", createBody, TYPE(INT), NO_ARGUMENTS},
    {"destroy_body", destroyBody, TYPE(NIL), {SLOT}},
    {"set_hull", setHull, TYPE(BOOL), {SLOT, {"def", TYPE(NIL)}}},
    {"set_forces", setForces, TYPE(BOOL), {SLOT, {"def", TYPE(NIL)}}},
    {"set_controls", setControls, TYPE(NIL), {SLOT, {"controls", TYPE(PACKED_FLOAT32_ARRAY)}}},
    {"set_flood_volumes", setFloodVolumes, TYPE(NIL), {SLOT, {"volumes", TYPE(PACKED_FLOAT32_ARRAY)}}},
    {"get_flood_volumes", getFloodVolumes, TYPE(PACKED_FLOAT32_ARRAY), {SLOT}},
    {"get_compartment_volumes", getCompartmentVolumes, TYPE(PACKED_FLOAT32_ARRAY), {SLOT}},
    {"set_motion",
     setMotion,
     TYPE(NIL),
     {SLOT,
      {"position", TYPE(VECTOR3)},
      {"rotation", TYPE(QUATERNION)},
      {"scale", TYPE(VECTOR3)},
      {"velocity", TYPE(VECTOR3)},
      {"spin", TYPE(VECTOR3)}}},
    {"set_absent", setAbsent, TYPE(NIL), {SLOT}},
    {"set_sleep_threshold", setSleepThreshold, TYPE(NIL), {SLOT, {"speed", TYPE(FLOAT)}}},
    {"set_mass",
     setMass,
     TYPE(NIL),
     {SLOT, {"mass", TYPE(FLOAT)}, {"center", TYPE(VECTOR3)}, {"inertia", TYPE(BASIS)}, {"locks", TYPE(INT)}}},
    {"set_applied",
     setApplied,
     TYPE(NIL),
     {SLOT, {"gravity_scale", TYPE(FLOAT)}, {"force", TYPE(VECTOR3)}, {"torque", TYPE(VECTOR3)}}},
    {"forget", forget, TYPE(NIL), {SLOT}},
    {"place_boats", placeBoats, TYPE(NIL), NO_ARGUMENTS},
    {"compute", compute, TYPE(PACKED_INT32_ARRAY), {SLOTS, {"delta", TYPE(FLOAT)}}},
    {"get_loads", getLoads, TYPE(PACKED_VECTOR3_ARRAY), {SLOTS}},
    {"find_disturbed", findDisturbed, TYPE(PACKED_INT32_ARRAY), {SLOTS}},
    {"get_report", getReport, TYPE(DICTIONARY), {SLOT}},
    {NULL, NULL, TYPE(NIL), NO_ARGUMENTS},
};
