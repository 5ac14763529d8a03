/* The methods for one body, which a script names by its slot in the set. */
#include <stdlib.h>
#include <string.h>

#include "world.h"

#define NUMBER_GETTER_HASH 1740695150
#define INDEX ((int32_t)ARG(int64_t, 0))

m3FloaterState *stateOf(World *self, const void *const *args) {
    m3BodySetView view = m3BodySet_GetView(self->set);
    bool live = ARG(int64_t, 0) >= 0 && ARG(int64_t, 0) < view.count && view.members[INDEX].activity != m3_vacant;
    return require(self, live, "no body has that slot") ? &view.states[INDEX] : NULL;
}

static bool makeRoom(World *self) {
    int32_t needed = m3BodySet_GetView(self->set).count + 1;
    Link *links = needed > self->linkCapacity ? realloc(self->links, 2 * (size_t)needed * sizeof *links) : NULL;
    if (links) {
        self->links = links;
        self->linkCapacity = 2 * needed;
    }
    return require(self, needed <= self->linkCapacity, "there is no room for another body");
}

/* Its slot, or -1. The class is the one that gives the body its mass, or is empty. */
METHOD(createBody) {
    char owner[32] = "";
    int32_t slot = -1;
    engine.string_to_utf8_chars(args[2], owner, sizeof owner - 1);
    if (require(self, self->server.singleton, "there is no physics server") && makeRoom(self) &&
        succeeded(self, m3BodySet_Add(self->set, m3_nullFloaterId, &slot))) {
        self->links[slot] =
            (Link){.body = ARG(uint64_t, 0),
                   .rid = ARG(uint64_t, 1),
                   .getMass = *owner ? findMethod(owner, "get_mass", NUMBER_GETTER_HASH) : NULL,
                   .getGravityScale = *owner ? findMethod(owner, "get_gravity_scale", NUMBER_GETTER_HASH) : NULL,
                   .massScale = 1.0f,
                   .inertiaScale = 1.0f};
    }
    *(int64_t *)result = slot;
}

static void replaceFloater(World *self, int32_t slot, m3FloaterId old, m3FloaterId floater) {
    m3BodySet_SetFloater(self->set, slot, floater);
    if (packId(&old)) {
        m3DestroyFloater(self->world, old);
    }
}

METHOD(clearHull) {
    m3FloaterState *state = stateOf(self, args);
    if (state && packId(&state->floater)) {
        replaceFloater(self, INDEX, state->floater, m3_nullFloaterId);
        m3BodySet_Teleport(self->set, INDEX);
    }
}

METHOD(destroyBody) {
    m3FloaterState *state = stateOf(self, args);
    if (state) {
        releaseBody(&self->server, &self->links[INDEX], state);
        clearHull(self, args, result);
        m3BodySet_Remove(self->set, INDEX);
    }
}

/* Takes the settings with the hull. The memory stays, and with it the water in a swamped boat. */
METHOD(setHull) {
    m3FloaterState *state = stateOf(self, args);
    Reader reader = {0};
    m3FloaterDef def = m3DefaultFloaterDef();
    m3FloaterId floater;
    *(bool *)result =
        state && readDef(self, &reader, &floaterLayout, args[1], &def) && createFloater(self, &def, &floater);
    if (*(bool *)result) {
        replaceFloater(self, INDEX, state->floater, floater);
    }
    freeReader(&reader);
}

METHOD(setForces) {
    m3FloaterState *state = stateOf(self, args);
    Reader reader = {0};
    m3FloaterDef def = m3DefaultFloaterDef();
    *(bool *)result = state && readDef(self, &reader, &floaterLayout, args[1], &def) &&
                      succeeded(self, m3Floater_SetFluidForces(self->world, state->floater, &def.forces)) &&
                      succeeded(self, m3BodySet_SetFloater(self->set, INDEX, state->floater));
    freeReader(&reader);
}

/* The mesh is the instance id of the node that the hull is made from, or 0. */
METHOD(watchBody) {
    m3FloaterState *state = stateOf(self, args);
    if (state) {
        Link *link = &self->links[INDEX];
        link->mesh = ARG(uint64_t, 1);
        link->cancelsDamping = ARG(bool, 2);
        unpackId(ARG(int64_t, 3), &state->ownDryRegion);
        readSettings(&self->server, link);
        hasHullChanged(link);
    }
}

#define FLOATS_ARG(index) \
    elements(TYPE_PACKED_FLOAT32_ARRAY, (void *)args[index]), length(TYPE_PACKED_FLOAT32_ARRAY, args[index])

METHOD(setControls) {
    const m3FloaterState *state = stateOf(self, args);
    /* The set keeps arrays for a body once it is given controls, even none, which slows each step. */
    bool hasNone = state && state->controlCount == 0 && length(TYPE_PACKED_FLOAT32_ARRAY, args[1]) == 0;
    *(bool *)result = hasNone || succeeded(self, m3BodySet_SetControls(self->set, INDEX, FLOATS_ARG(1)));
}

METHOD(setFloodVolumes) {
    *(bool *)result = succeeded(self, m3BodySet_SetFloodVolumes(self->set, INDEX, FLOATS_ARG(1)));
}

METHOD(getFloodVolumes) {
    const m3FloaterState *state = stateOf(self, args);
    float *volumes =
        resize(TYPE_PACKED_FLOAT32_ARRAY, result, state && state->floodVolumes ? state->compartmentCount : 0);
    if (volumes) {
        memcpy(volumes, state->floodVolumes, (size_t)state->compartmentCount * sizeof *volumes);
    }
}

METHOD(getCompartmentVolumes) {
    const m3FloaterState *state = stateOf(self, args);
    int32_t count = state ? m3Floater_GetCompartmentVolumes(self->world, state->floater, NULL, 0) : 0;
    float *volumes = resize(TYPE_PACKED_FLOAT32_ARRAY, result, count);
    if (volumes) {
        m3Floater_GetCompartmentVolumes(self->world, state->floater, volumes, count);
    }
}

METHOD(setLoadKey) {
    if (stateOf(self, args)) {
        m3BodySet_GetView(self->set).members[INDEX].loadKey = (uint32_t)ARG(int64_t, 1);
    }
}

METHOD(addLoad) {
    *(bool *)result = succeeded(self, m3BodySet_AddLoad(self->set, INDEX, ARG(m3Vec3, 1), widen(ARG(m3Vec3, 2))));
}

/* If it tells of a refusal, `get_error` says why. */
METHOD(getReport) {
    if (stateOf(self, args)) {
        const m3FluidReport *report = &m3BodySet_GetView(self->set).reports[INDEX];
        writeFields(&reportLayout, report, result);
        if (report->result != m3_success) {
            succeeded(self, m3World_CheckSetBody(self->world, self->set, INDEX));
        }
    }
}

const Method bodyMethods[] = {
    {"create_body", createBody, TYPE_INT, {{"node", TYPE_INT}, {"rid", TYPE_RID}, {"mass_class", TYPE_STRING}}},
    {"destroy_body", destroyBody, TYPE_NIL, {SLOT}},
    {"watch_body", watchBody, TYPE_NIL, {SLOT, {"mesh", TYPE_INT}, {"undamps", TYPE_BOOL}, {"dry_region", TYPE_INT}}},
    {"set_hull", setHull, TYPE_BOOL, {SLOT, DEF}},
    {"clear_hull", clearHull, TYPE_NIL, {SLOT}},
    {"set_forces", setForces, TYPE_BOOL, {SLOT, DEF}},
    {"set_controls", setControls, TYPE_BOOL, {SLOT, {"controls", TYPE_PACKED_FLOAT32_ARRAY}}},
    {"set_flood_volumes", setFloodVolumes, TYPE_BOOL, {SLOT, {"volumes", TYPE_PACKED_FLOAT32_ARRAY}}},
    {"get_flood_volumes", getFloodVolumes, TYPE_PACKED_FLOAT32_ARRAY, {SLOT}},
    {"get_compartment_volumes", getCompartmentVolumes, TYPE_PACKED_FLOAT32_ARRAY, {SLOT}},
    {"set_load_key", setLoadKey, TYPE_NIL, {SLOT, {"key", TYPE_INT}}},
    {"add_load", addLoad, TYPE_BOOL, {SLOT, {"force", TYPE_VECTOR3}, {"point", TYPE_VECTOR3}}},
    {"get_report", getReport, TYPE_DICTIONARY, {SLOT}},
    {NULL, NULL, TYPE_NIL, NO_ARGUMENTS},
};
