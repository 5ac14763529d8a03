/* What the C tests share. A failed check is printed and counted; main ends with `return finish();`. */
#ifndef M3_CHECK_H
#define M3_CHECK_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "m3_water.h"

static int failures;

static inline void report(bool holds, const char *text, const char *file, int line) {
    if (!holds) {
        failures++;
        printf("%s:%d: failed: %s\n    last message: %s\n", file, line, text, m3GetLastErrorMessage());
    }
}

#define CHECK(condition) report((condition), #condition, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK((call) == m3_success)
#define CHECK_NEAR(found, expected, tolerance) CHECK(fabs((double)(found) - (expected)) <= (tolerance))

static inline m3World *createWorld(void) {
    m3WorldDef def = m3DefaultWorldDef();
    m3World *world;
    CHECK_OK(m3CreateWorld(&def, &world));
    return world;
}

/* Its part lasts until the next call. */
static inline m3FloaterDef boxFloaterDef(m3Vec3 halfExtents) {
    static m3HullPart box;
    box = m3DefaultHullPart();
    box.type = m3_boxPart;
    box.halfExtents = halfExtents;
    m3FloaterDef def = m3DefaultFloaterDef();
    def.parts = &box;
    def.partCount = 1;
    return def;
}

static inline uint64_t misuses(const m3World *world) { return m3World_GetCounters(world).misuseCount; }

static inline bool messageHas(const char *text) { return strstr(m3GetLastErrorMessage(), text) != NULL; }

static inline int finish(void) { return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE; }

#endif
