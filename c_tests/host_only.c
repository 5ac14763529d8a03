/* A host with its own physics needs none of the built-in world, so this passes with either build of the library.
 * "save FILE" also writes its snapshot, and "open FILE" prints what restoring or replaying a file comes to. */
#include "check.h"

static char bytes[1 << 20];

/* A crate of 400 kg/m3 floats 40% under. */
static void floatCrate(m3World *world) {
    m3WaterDef sea = m3DefaultWaterDef();
    m3WaterId water;
    CHECK_OK(m3CreateWater(world, &sea, &water));
    m3FloaterDef def = boxFloaterDef((m3Vec3){1, 0.5f, 1});
    m3FloaterState state = m3DefaultFloaterState();
    CHECK_OK(m3CreateFloater(world, &def, &state.floater));
    state.mass = 1600;
    state.inertia = m3MakeInertia((m3Vec3){667, 1067, 667}, state.rotation);
    static m3FloaterMemory memory;
    static m3FluidReport fluid;
    const float dt = 1.0f / 60;
    for (int step = 1; step <= 1800; step++) {
        CHECK_OK(m3World_SetTime(world, step * (double)dt));
        CHECK_OK(m3World_PlaceBoats(world, &state, &memory, 1));
        CHECK_OK(m3World_ComputeFluidForces(world, &state, &memory, 1, dt, &fluid));
        state.linearVelocity.y += (fluid.force.y / state.mass - 10) * dt;
        state.position.y += state.linearVelocity.y * dt;
    }
    CHECK_NEAR(fluid.submergedFraction, 0.4, 0.005);
}

/* Either all of these calls work, or all say that they are not there. */
static void tryBuiltInWorld(void) {
    m3World *world = createWorld();
    m3BodyDef def = m3DefaultBodyDef();
    m3BodyId body;
    m3Result result = m3CreateBody(world, &def, &body);
    CHECK(result == m3_success || (result == m3_errorUnsupported && messageHas("built-in world") && !body.index1));
    CHECK(m3World_Step(world, 1.0f / 60, 4) == result && m3World_GetStepCount(world) == (result == m3_success));
    m3TakeLastError();
    CHECK(m3Body_GetRotation(world, body).w == 1 && m3TakeLastError() == result);
    printf("a body: %s\n", m3GetResultName(result));
    m3DestroyWorld(world);
}

static void openFile(const char *path) {
    FILE *file = fopen(path, "rb");
    int64_t size = file ? (int64_t)fread(bytes, 1, sizeof bytes, file) : 0;
    CHECK(file && fclose(file) == 0);
    m3World *world = createWorld();
    bool isJournal = memcmp(bytes, "M3JL", 4) == 0;
    m3Result result = isJournal ? m3World_ReplayJournal(world, bytes, size) : m3World_Restore(world, bytes, size);
    printf("%s %016llx\n", m3GetResultName(result), (unsigned long long)m3World_Hash(world));
    m3DestroyWorld(world);
}

int main(int argc, char **argv) {
    if (argc == 3 && strcmp(argv[1], "open") == 0) {
        openFile(argv[2]);
        return finish();
    }
    tryBuiltInWorld();
    m3World *world = createWorld(), *player = createWorld(), *twin = createWorld();
    int64_t size;
    CHECK_OK(m3World_StartJournal(world, bytes, sizeof bytes));
    floatCrate(world);
    CHECK_OK(m3World_StopJournal(world, &size));
    CHECK_OK(m3World_ReplayJournal(player, bytes, size));
    CHECK_OK(m3World_Snapshot(world, bytes, sizeof bytes, &size));
    CHECK_OK(m3World_Restore(twin, bytes, size));
    CHECK(m3World_Hash(player) == m3World_Hash(world) && m3World_Hash(twin) == m3World_Hash(world));
    printf("m3_success %016llx\n", (unsigned long long)m3World_Hash(world));
    if (argc == 3 && strcmp(argv[1], "save") == 0) {
        FILE *file = fopen(argv[2], "wb");
        CHECK(file && fwrite(bytes, (size_t)size, 1, file) == 1 && fclose(file) == 0);
    }
    m3DestroyWorld(world);
    m3DestroyWorld(player);
    m3DestroyWorld(twin);
    return finish();
}
