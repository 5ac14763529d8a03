/* Under a cap on memory, a large job is refused with m3_errorCapacity and the world goes on. */
#define _XOPEN_SOURCE 700
#include "check.h"

#ifdef __linux__
#include <sys/resource.h>
#include <unistd.h>

enum { SIDE = 1024, TRIANGLES = 1 << 20, MEGABYTE = 1 << 20 };

static void allowMore(rlim_t bytes) {
    struct rlimit limit;
    unsigned long pages = 0;
    FILE *status = fopen("/proc/self/statm", "r");
    CHECK(fscanf(status, "%lu", &pages) == 1 && fclose(status) == 0 && getrlimit(RLIMIT_AS, &limit) == 0);
    limit.rlim_cur = bytes ? pages * (rlim_t)sysconf(_SC_PAGESIZE) + bytes : limit.rlim_max;
    CHECK(setrlimit(RLIMIT_AS, &limit) == 0);
}

static bool ranOut(m3Result result) { return result == m3_errorCapacity && messageHas("memory"); }

static float zeros[3 * SIDE * SIDE];
static uint32_t indices[3 * TRIANGLES];

static m3Result deliverOcean(m3World *world) {
    m3OceanGrid grid = m3DefaultOceanGrid();
    grid.layout.countX = grid.layout.countZ = SIDE;
    grid.heights = zeros;
    grid.velocities = (const m3Vec3 *)(const void *)zeros;
    return m3Water_SetOceanGrid(world, (m3WaterId){1, 0}, &grid);
}

static m3Result createHugeFloater(m3World *world) {
    m3HullPart part = m3DefaultHullPart();
    m3FloaterDef def = m3DefaultFloaterDef();
    m3FloaterId floater;
    part.type = m3_meshPart;
    part.vertices = (const m3Vec3 *)(const void *)zeros;
    part.vertexCount = SIDE * SIDE;
    part.indices = indices;
    part.triangleCount = TRIANGLES;
    def.parts = &part;
    def.partCount = 1;
    return m3CreateFloater(world, &def, &floater);
}

static m3World *createRoomyWorld(void) {
    m3WorldDef def = m3DefaultWorldDef();
    m3WaterDef sea = m3DefaultWaterDef();
    m3World *world;
    m3WaterId water;
    def.bodyCapacity = def.shapeCapacity = M3_MAX_SHAPE_CAPACITY;
    CHECK_OK(m3CreateWorld(&def, &world));
    CHECK_OK(m3CreateWater(world, &sea, &water));
    return world;
}

static void fillWithBodies(m3World *world) {
    m3BodyDef def = m3DefaultBodyDef();
    m3ShapeDef material = m3DefaultShapeDef();
    m3Result result = m3_success;
    def.type = m3_dynamicBody;
    for (int i = 0; result == m3_success; i++) {
        m3BodyId body;
        m3ShapeId shape;
        def.position = (m3Pos3){4 * (i * 37 % 256), 4 * (i / 256), 0};
        result = m3CreateBody(world, &def, &body);
        result = result ? result : m3CreateBoxShape(world, body, &material, (m3Vec3){1, 1, 1}, &shape);
    }
    CHECK(ranOut(result));
}

/* Each step either runs, or is refused and changes nothing. Returns how many ran. */
static int stepCrowd(int bodies, rlim_t megabytes) {
    m3World *world = createRoomyWorld();
    m3BodyDef def = m3DefaultBodyDef();
    m3ShapeDef material = m3DefaultShapeDef();
    int steps = 0;
    def.type = m3_dynamicBody;
    for (int i = 0; i < bodies; i++) {
        m3BodyId body;
        m3ShapeId shape;
        CHECK_OK(m3CreateBody(world, &def, &body));
        CHECK_OK(m3CreateBoxShape(world, body, &material, (m3Vec3){0.5f, 0.5f, 0.5f}, &shape));
    }
    allowMore(megabytes * MEGABYTE);
    for (int i = 0; i < 3; i++) {
        uint64_t hash = m3World_Hash(world);
        m3Result result = m3World_Step(world, 1.0f / 60.0f, 4);
        CHECK(result == m3_success || (ranOut(result) && m3World_Hash(world) == hash));
        steps += result == m3_success;
    }
    allowMore(0);
    m3DestroyWorld(world);
    return steps;
}

int main(void) {
    m3World *world = createRoomyWorld(), *large = createRoomyWorld();
    CHECK_OK(deliverOcean(large));
    int64_t size = m3World_GetSnapshotSize(large), tapeSize;
    char *saved = malloc((size_t)size), tape[16];
    CHECK_OK(m3World_StartJournal(large, tape, sizeof tape));
    CHECK_OK(m3World_StopJournal(large, &tapeSize));
    m3BodyDef groundDef = m3DefaultBodyDef();
    m3ShapeDef material = m3DefaultShapeDef();
    m3BodyId ground;
    m3ShapeId shape;
    CHECK_OK(m3CreateBody(world, &groundDef, &ground));
    uint64_t hash = m3World_Hash(world);

    for (rlim_t megabytes = 3; megabytes <= 48; megabytes *= 4) {
        allowMore(megabytes * MEGABYTE);
        CHECK(ranOut(deliverOcean(world)));
        CHECK(ranOut(createHugeFloater(world)));
        CHECK(ranOut(m3CreateHeightFieldShape(world, ground, &material, zeros, 255, 255, 1, &shape)));
        CHECK_OK(m3World_Snapshot(large, saved, size, &size));
        CHECK(ranOut(m3World_Restore(world, saved, size)));
        CHECK(ranOut(m3World_ReplayJournal(large, tape, tapeSize)));
        CHECK(m3World_Hash(world) == hash);
    }
    fillWithBodies(world);
    CHECK_OK(m3World_Step(world, 0.01f, 1));
    allowMore(0);
    CHECK_OK(m3World_Restore(world, saved, size));
    free(saved);
    m3DestroyWorld(large);
    m3DestroyWorld(world);
    CHECK(stepCrowd(700, 800) == 0);
    CHECK(stepCrowd(100, 64) == 3);
    return finish();
}
#else
int main(void) { return EXIT_SUCCESS; }
#endif
