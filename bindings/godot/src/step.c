/* One physics tick of all the bodies, with no script in it. */
#include "world.h"

/* Ticks between looks at a body's shapes and settings. */
#define CHECK_INTERVAL 10

METHOD(setServer) {
    self->server = (Server){.pixels = (float)ARG(double, 0),
                            .linearDamp = (float)ARG(double, 1),
                            .angularDamp = (float)ARG(double, 2),
                            .sleepThreshold = (float)ARG(double, 3)};
    *(bool *)result = require(self, findServer(&self->server), "this Godot's physics server lacks a method");
}

/* It destroys the variant. */
static void mix(uint64_t *key, Variant value) {
    *key = *key * 1000003u + (uint64_t)engine.variant_hash(&value);
    engine.variant_destroy(&value);
}

/* From local transforms, since the global ones round differently as the body moves. */
static void mixMesh(uint64_t *key, Variant *body, Variant node) {
    mix(key, getProperty(&node, "mesh"));
    while (engine.variant_booleanize(&node) && !engine.variant_hash_compare(&node, body)) {
        mix(key, getProperty(&node, "transform"));
        node = callMethod(&node, "get_parent", 0, NULL);
    }
}

static void mixShapes(uint64_t *key, Variant *body) {
    Variant owners = callMethod(body, "get_shape_owners", 0, NULL);
    int32_t count = length(TYPE_PACKED_INT32_ARRAY, contents(&owners));
    const int32_t *ids = elements(TYPE_PACKED_INT32_ARRAY, contents(&owners));
    for (int32_t i = 0; i < count; i++) {
        int64_t indices[] = {ids[i], 0};
        Variant arguments[] = {box(TYPE_INT, &indices[0]), box(TYPE_INT, &indices[1])};
        Variant shapeCount = callMethod(body, "shape_owner_get_shape_count", 1, arguments);
        mix(key, callMethod(body, "is_shape_owner_disabled", 1, arguments));
        mix(key, callMethod(body, "shape_owner_get_transform", 1, arguments));
        if (engine.variant_booleanize(&shapeCount)) {
            mix(key, callMethod(body, "shape_owner_get_shape", 2, arguments));
        }
        mix(key, shapeCount);
    }
    engine.variant_destroy(&owners);
}

/* Godot has no signal for most changes to a body's shapes, so their hash is compared with the last. */
bool hasHullChanged(Link *link) {
    Variant body = nodeOf(link->body);
    Variant mesh = nodeOf(link->mesh);
    uint64_t last = link->hullKey;
    link->hullKey = 0;
    if (engine.variant_booleanize(&mesh)) {
        mixMesh(&link->hullKey, &body, mesh);
    } else if (engine.variant_booleanize(&body)) {
        mixShapes(&link->hullKey, &body);
    }
    return link->hullKey != last;
}

static void gather(World *self, m3BodySetView view) {
    self->tick++;
    for (int32_t i = 0; i < view.count; i++) {
        Link *link = &self->links[i];
        m3Member *member = &view.members[i];
        link->news = 0;
        if (member->activity == m3_vacant) {
            continue;
        }
        if ((self->tick + (uint32_t)i) % CHECK_INTERVAL == 0 || !packId(&view.states[i].floater)) {
            readSettings(&self->server, link);
            link->news = hasHullChanged(link) ? NEWS_HULL : 0;
        }
        bool isWanted = member->activity != m3_asleep || member->actions & m3_actionWriteState;
        member->activity = readBody(&self->server, link, &view.states[i], isWanted);
    }
}

static void act(World *self, m3BodySetView view) {
    m3Vec3 gravity = m3World_GetGravity(self->world);
    for (int32_t i = 0; i < view.count; i++) {
        Link *link = &self->links[i];
        const m3Member *member = &view.members[i];
        if (member->activity == m3_vacant) {
            continue;
        }
        if (link->direct) {
            actOnBody(&self->server, link, &view.states[i], member, gravity);
        }
        if (member->actions & (m3_eventCrossing | m3_eventWater) || view.reports[i].result != link->result) {
            link->news |= NEWS_REPORT;
        }
        link->news |= member->actions & (m3_eventFirst | m3_actionWriteLoadKey);
        link->result = view.reports[i].result;
    }
}

/* Gives the slot and the news of each body that has any. A step of 0 only reads the bodies. */
METHOD(step) {
    m3BodySetView view = m3BodySet_GetView(self->set);
    gather(self, view);
    if (ARG(double, 0) > 0.0) {
        m3World_StepBodySet(self->world, self->set, (float)ARG(double, 0));
        act(self, view);
    }
    int32_t count = 0;
    for (int32_t i = 0; i < view.count; i++) {
        count += self->links[i].news != 0;
    }
    int32_t *news = resize(TYPE_PACKED_INT32_ARRAY, result, 2 * count);
    for (int32_t i = 0; news && i < view.count; i++) {
        if (self->links[i].news) {
            *news++ = i;
            *news++ = (int32_t)self->links[i].news;
        }
    }
}

const Method stepMethods[] = {
    {"set_server",
     setServer,
     TYPE_BOOL,
     {{"pixels", TYPE_FLOAT}, {"linear_damp", TYPE_FLOAT}, {"angular_damp", TYPE_FLOAT}, {"sleep_speed", TYPE_FLOAT}}},
    {"step", step, TYPE_PACKED_INT32_ARRAY, {{"delta", TYPE_FLOAT}}},
    {NULL, NULL, TYPE_NIL, NO_ARGUMENTS},
};
