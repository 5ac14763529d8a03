/* The methods that bake a hull, and that measure or draw a body's. */
#include <stdlib.h>
#include <string.h>

#include "world.h"

#define STRUCT m3HullInfo
static const Layout infoLayout = LAYOUT(NULL,
    ONE(FLOAT, volume), ONE(FLOAT, hollowVolume), ONE(FLOAT, area), ONE(VEC3, center), ONE(VEC3, lowerBound),
    ONE(VEC3, upperBound), ONE(INT, triangleCount), ONE(INT, repairs.cappedHoles), ONE(INT, repairs.tracedSurfaces),
    ONE(INT, repairs.driedCockpits), ONE(INT, repairs.flatParts), ONE(INT, repairs.openHollows));
#undef STRUCT

#define STRUCT m3Loading
static const Layout loadingLayout = LAYOUT(NULL,
    ONE(FLOAT, mass), ONE(VEC3, center), ONE(MAT3, inertia), ONE(FLOAT, draft), ONE(FLOAT, waterline),
    ONE(VEC3, forward), ONE(FLOAT, rollMetacentricHeight), ONE(FLOAT, pitchMetacentricHeight));
#undef STRUCT

bool createFloater(World *self, m3FloaterDef *def, m3FloaterId *floater) {
    self->error[0] = '\0';
    if (succeeded(self, m3CreateFloater(self->world, def, floater))) {
        return true;
    }
    m3HullPart *parts = (m3HullPart *)def->parts;
    int32_t given = def->partCount;
    def->partCount = 0;
    for (int32_t i = 0; given > 1 && i < given; i++) {
        if (succeeded(self, m3CheckHullPart(&parts[i]))) {
            parts[def->partCount++] = parts[i];
        }
    }
    return def->partCount > 0 && def->partCount < given && succeeded(self, m3CreateFloater(self->world, def, floater));
}

/* Empty on a refusal. */
METHOD(bakeHull) {
    Reader reader = {0};
    m3FloaterDef def = m3DefaultFloaterDef();
    m3FloaterId floater;
    if (readDef(self, &reader, &floaterLayout, args[0], &def) && createFloater(self, &def, &floater)) {
        int32_t size = m3Floater_GetBakedSize(self->world, floater);
        succeeded(self,
                  m3Floater_Bake(self->world, floater, resize(TYPE_PACKED_BYTE_ARRAY, result, size), size, &size));
        resize(TYPE_PACKED_BYTE_ARRAY, result, size);
        m3DestroyFloater(self->world, floater);
    }
    freeReader(&reader);
}

METHOD(getHullInfo) {
    const m3FloaterState *state = stateOf(self, args);
    if (state) {
        m3HullInfo info = m3Floater_GetHullInfo(self->world, state->floater);
        writeFields(&infoLayout, &info, result);
    }
}

/* Empty on a refusal. */
METHOD(proposeLoading) {
    const m3FloaterState *state = stateOf(self, args);
    m3LoadingDef def = m3DefaultLoadingDef();
    m3Loading loading;
    def.up = (m3Vec3){0, 1, 0};
    def.mass = (float)ARG(double, 1);
    if (state && succeeded(self, m3Floater_ProposeLoading(self->world, state->floater, &def, &loading))) {
        writeFields(&loadingLayout, &loading, result);
    }
}

/* The 36 numbers of the added mass, and then those of the damping. None goes back to the library's own. */
METHOD(setHydrodynamics) {
    const m3FloaterState *state = stateOf(self, args);
    int32_t count = length(TYPE_PACKED_FLOAT32_ARRAY, args[1]);
    const m3Hydrodynamics *given = elements(TYPE_PACKED_FLOAT32_ARRAY, (void *)args[1]);
    *(bool *)result = state && require(self, count == 0 || count == 72, "each matrix must have 36 numbers") &&
                      succeeded(self, m3Floater_SetHydrodynamics(self->world, state->floater, given));
}

METHOD(getHydrodynamics) {
    const m3FloaterState *state = stateOf(self, args);
    m3Hydrodynamics found;
    bool isFound = state && succeeded(self, m3World_GetFloaterHydrodynamics(self->world, state, &found));
    float *numbers = resize(TYPE_PACKED_FLOAT32_ARRAY, result, isFound ? 72 : 0);
    if (numbers) {
        memcpy(numbers, &found, sizeof found);
    }
}

/* For each segment: its two ends, its normal and its velocity. */
METHOD(getWaterline) {
    const m3FloaterState *state = stateOf(self, args);
    int32_t count = state ? m3World_GetFloaterWaterline(self->world, state, NULL, 0) : 0;
    m3WaterlineSegment *segments = calloc((size_t)count + 1, sizeof *segments);
    m3Vec3 *out = resize(TYPE_PACKED_VECTOR3_ARRAY, result, segments ? 4 * count : 0);
    if (out) {
        m3World_GetFloaterWaterline(self->world, state, segments, count);
    }
    for (int32_t i = 0; out && i < count; i++) {
        *out++ = narrow(segments[i].point1);
        *out++ = narrow(segments[i].point2);
        *out++ = segments[i].normal;
        *out++ = segments[i].velocity;
    }
    free(segments);
}

/* The corners of what the tags draw: in the world, or in the body's frame if it is `local`. */
METHOD(drawBody) {
    const m3FloaterState *state = stateOf(self, args);
    m3FloaterState posed = m3DefaultFloaterState();
    if (state && ARG(bool, 2)) {
        posed.floater = state->floater;
        state = &posed;
    }
    uint32_t tags = (uint32_t)ARG(int64_t, 1);
    int32_t count = state ? m3World_GetFloaterDebugDraw(self->world, state, tags, 0.0f, NULL, 0) : 0;
    m3DebugItem *items = calloc((size_t)count + 1, sizeof *items);
    m3Vec3 *out = resize(TYPE_PACKED_VECTOR3_ARRAY, result, items ? (tags == m3_drawFaces ? 3 : 2) * count : 0);
    if (out) {
        m3World_GetFloaterDebugDraw(self->world, state, tags, 0.0f, items, count);
    }
    for (int32_t i = 0; out && i < count; i++) {
        *out++ = narrow(items[i].point1);
        *out++ = narrow(items[i].point2);
        if (tags == m3_drawFaces) {
            *out++ = narrow(items[i].point3);
        }
    }
    free(items);
}

const Method hullMethods[] = {
    {"bake_hull", bakeHull, TYPE_PACKED_BYTE_ARRAY, {DEF}},
    {"get_hull_info", getHullInfo, TYPE_DICTIONARY, {SLOT}},
    {"propose_loading", proposeLoading, TYPE_DICTIONARY, {SLOT, {"mass", TYPE_FLOAT}}},
    {"set_hydrodynamics", setHydrodynamics, TYPE_BOOL, {SLOT, {"matrices", TYPE_PACKED_FLOAT32_ARRAY}}},
    {"get_hydrodynamics", getHydrodynamics, TYPE_PACKED_FLOAT32_ARRAY, {SLOT}},
    {"get_waterline", getWaterline, TYPE_PACKED_VECTOR3_ARRAY, {SLOT}},
    {"draw_body", drawBody, TYPE_PACKED_VECTOR3_ARRAY, {SLOT, {"tags", TYPE_INT}, {"local", TYPE_BOOL}}},
    {NULL, NULL, TYPE_NIL, NO_ARGUMENTS},
};
