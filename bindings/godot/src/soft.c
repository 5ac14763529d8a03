/* The methods for what is not a rigid body: a SoftBody3D, and a character that swims. */
#include <stdlib.h>

#include "world.h"

#define POSITION_HASH 3440143363
#define PINNED_HASH 3120086654
#define IMPULSE_HASH 831953689

typedef struct Cloth {
    m3ClothState state;
    m3FluidForcesDef forces;
} Cloth;

#define STRUCT Cloth
static const Layout clothLayout = LAYOUT(NULL,
    MANY(TRIANGLES, state.indices, state.triangleCount, NULL), ONE(FLOAT, state.vertexMass), ONE(BOOL, state.closed),
    MANY(POINTS, state.positions, state.vertexCount, NULL), NESTED("settings", forces, &settingsLayout));
#undef STRUCT

#define STRUCT m3SwimReport
static const Layout swimReportLayout = LAYOUT(NULL,
    ONE(INT, state), ONE(VEC3, velocity), ONE(VEC3, waterVelocity), ONE(FLOAT, depth), ONE(FLOAT, submergedFraction),
    ONE(INT, crossing), ONE(POS3, crossingPoint), ONE(FLOAT, crossingSpeed), ONE(ID, water), ONE(BOOL, inWater));
#undef STRUCT

typedef struct Swimmer {
    m3Swimmer body;
    m3SwimDef def;
} Swimmer;

#define STRUCT Swimmer
static const Layout swimmerLayout = LAYOUT(NULL,
    ONE(POS3, body.position), ONE(VEC3, body.velocity), ONE(FLOAT, body.radius), ONE(FLOAT, body.halfHeight),
    ONE(VEC3, body.steering), NESTED("last", body.last, &swimReportLayout), ONE(BOOL, body.grounded),
    ONE(BOOL, body.jump), ONE(FLOAT, def.speed), ONE(FLOAT, def.response), ONE(FLOAT, def.swimDepth),
    ONE(FLOAT, def.floatDepth), ONE(FLOAT, def.riseSpeed), ONE(FLOAT, def.jumpHeight), ONE(FLOAT, def.drift));
#undef STRUCT

/* Godot gives no velocities, so they come from the last positions, which `positions` has and then gives up. */
static void readPoints(World *self, const void *rid, const int32_t *points, float dt, const Cloth *cloth,
                       m3Vec3 *velocities, float *masses) {
    MethodBind getPosition = findMethod("PhysicsServer3D", "soft_body_get_point_global_position", POSITION_HASH);
    MethodBind isPinned = findMethod("PhysicsServer3D", "soft_body_is_point_pinned", PINNED_HASH);
    m3Vec3 *positions = (m3Vec3 *)cloth->state.positions;
    for (int32_t i = 0; i < cloth->state.vertexCount; i++) {
        int64_t point = points[i];
        const void *arguments[] = {rid, &point};
        m3Vec3 last = positions[i];
        bool pinned = false;
        engine.object_method_bind_ptrcall(getPosition, self->server.singleton, arguments, &positions[i]);
        engine.object_method_bind_ptrcall(isPinned, self->server.singleton, arguments, &pinned);
        velocities[i] = isnan(last.x) ? (m3Vec3){0, 0, 0} : scaled(addScaled(positions[i], last, -1.0f), 1.0f / dt);
        masses[i] = pinned ? 0.0f : cloth->state.vertexMass;
    }
}

static void pushPoints(World *self, const void *rid, const int32_t *points, float dt, const Cloth *cloth,
                       const m3Vec3 *forces) {
    MethodBind applyImpulse = findMethod("PhysicsServer3D", "soft_body_apply_point_impulse", IMPULSE_HASH);
    for (int32_t i = 0; applyImpulse && i < cloth->state.vertexCount; i++) {
        int64_t point = points[i];
        m3Vec3 impulse = scaled(forces[i], dt);
        const void *arguments[] = {rid, &point, &impulse};
        if (cloth->state.masses[i] > 0.0f) {
            engine.object_method_bind_ptrcall(applyImpulse, self->server.singleton, arguments, NULL);
        }
    }
}

static void writePositions(const m3ClothState *state, Variant *to) {
    makeDefault(to, TYPE_PACKED_VECTOR3_ARRAY);
    m3Vec3 *positions = resize(TYPE_PACKED_VECTOR3_ARRAY, contents(to), state->vertexCount);
    for (int32_t i = 0; positions && i < state->vertexCount; i++) {
        positions[i] = state->positions[i];
    }
}

/* Gives the report, with the points' `positions` for the next tick's def; or nothing, on a refusal. `points` and
 * `targets` have the indices by which the server gives each vertex's position and takes its impulse. */
METHOD(pushCloth) {
    Reader reader = {0};
    Cloth cloth = {m3DefaultClothState(), m3DefaultFluidForcesDef()};
    size_t count = (size_t)length(TYPE_PACKED_INT32_ARRAY, args[1]);
    const int32_t *points = elements(TYPE_PACKED_INT32_ARRAY, (void *)args[1]);
    const int32_t *targets = elements(TYPE_PACKED_INT32_ARRAY, (void *)args[2]);
    bool isMatched = (size_t)length(TYPE_PACKED_INT32_ARRAY, args[2]) == count;
    float dt = (float)ARG(double, 4);
    m3Vec3 *vectors = calloc(2 * count + 1, sizeof *vectors);
    float *masses = calloc(count + 1, sizeof *masses);
    m3ClothScratch *scratch = calloc(count + 1, sizeof *scratch);
    m3FluidReport report;
    if (require(self, vectors && masses && scratch, "out of memory") &&
        readDef(self, &reader, &clothLayout, args[3], &cloth) &&
        require(self, self->server.singleton && isMatched && (size_t)cloth.state.vertexCount == count,
                "each point needs a position")) {
        readPoints(self, args[0], points, dt, &cloth, vectors, masses);
        cloth.state.velocities = vectors;
        cloth.state.masses = masses;
        if (succeeded(self, m3World_ComputeClothForces(self->world, &cloth.state, &cloth.forces, dt, scratch,
                                                       vectors + count, &report))) {
            pushPoints(self, args[0], targets, dt, &cloth, vectors + count);
            writeFields(&reportLayout, &report, result);
            writePositions(&cloth.state, entry(result, "positions"));
        }
    }
    free(vectors);
    free(masses);
    free(scratch);
    freeReader(&reader);
}

/* Empty on a refusal. */
METHOD(swim) {
    Reader reader = {0};
    Swimmer swimmer = {m3DefaultSwimmer(), m3DefaultSwimDef()};
    m3SwimReport report;
    if (readDef(self, &reader, &swimmerLayout, args[0], &swimmer) &&
        succeeded(self,
                  m3World_ComputeSwimming(self->world, &swimmer.body, &swimmer.def, (float)ARG(double, 1), &report))) {
        writeFields(&swimReportLayout, &report, result);
    }
}

const Method softMethods[] = {
    {"push_cloth",
     pushCloth,
     TYPE_DICTIONARY,
     {{"rid", TYPE_RID},
      {"points", TYPE_PACKED_INT32_ARRAY},
      {"targets", TYPE_PACKED_INT32_ARRAY},
      DEF,
      {"delta", TYPE_FLOAT}}},
    {"swim", swim, TYPE_DICTIONARY, {DEF, {"delta", TYPE_FLOAT}}},
    {NULL, NULL, TYPE_NIL, NO_ARGUMENTS},
};
