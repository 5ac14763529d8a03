/* The viewer's own scene: sailing boats and a tug among lost cargo, in a fresh breeze. */
#ifndef REGATTA_H
#define REGATTA_H

#include "scenes/sailing_boat.h"
#include "viewer.h"

enum { SAIL_ROWS = 6 };

static m3BodyId addPainted(m3World *world, m3Pos3 position, m3Quat rotation, m3Vec3 velocity, uint64_t paint) {
    m3BodyDef def = m3DefaultBodyDef();
    def.type = m3_dynamicBody;
    def.position = position;
    def.rotation = rotation;
    def.linearVelocity = velocity;
    def.userData = paint;
    m3BodyId body;
    sceneRequire(m3CreateBody(world, &def, &body));
    return body;
}

static void addCrate(m3World *world, m3Pos3 position, m3Quat rotation, float half, uint32_t rgb) {
    m3BodyId body = addPainted(world, position, rotation, (m3Vec3){0, 0, 0}, PAINT(STYLE_CRATE, rgb));
    m3ShapeDef def = m3DefaultShapeDef();
    def.density = 260;
    m3FluidForcesDef forces = m3DefaultFluidForcesDef();
    m3ShapeId shape;
    sceneRequire(m3CreateBoxShape(world, body, &def, (m3Vec3){1.25f * half, 0.85f * half, half}, &shape));
    sceneRequire(m3Body_SetFluidForces(world, body, &forces));
}

static m3HullPart postPart(m3Vec3 position, float radius, float halfHeight) {
    m3HullPart part = m3DefaultHullPart();
    part.type = m3_cylinderPart;
    part.position = position;
    part.radius = radius;
    part.halfHeight = halfHeight;
    return part;
}

/* Gives a body a hull of parts, and a ballast that makes it weigh this share of what that hull can displace. */
static void launch(m3World *world, m3BodyId body, m3FloaterDef def, float share, m3Vec3 ballastAt, m3Vec3 half) {
    def.maxTriangles = 1500;
    m3FloaterId floater;
    sceneRequire(m3CreateFloater(world, &def, &floater));
    m3ShapeDef ballast = m3DefaultShapeDef();
    ballast.localPosition = ballastAt;
    ballast.density = 1000 * share * m3Floater_GetHullInfo(world, floater).volume / (8 * half.x * half.y * half.z);
    m3ShapeId shape;
    sceneRequire(m3CreateBoxShape(world, body, &ballast, half, &shape));
    sceneRequire(m3Body_SetFloater(world, body, floater));
}

typedef struct Sail {
    m3Vec3 points[SAIL_ROWS * SAIL_ROWS];
    uint32_t indices[6 * SAIL_ROWS * SAIL_ROWS];
} Sail;

/* A triangle of cloth with a belly toward +z. */
static m3HullPart sailPart(Sail *sail, Vector3 tack, Vector3 clew, Vector3 head) {
    uint32_t *next = sail->indices;
    for (uint32_t i = 0; i < SAIL_ROWS * SAIL_ROWS; i++) {
        float aft = (float)(i % SAIL_ROWS) / (SAIL_ROWS - 1), up = 0.98f * (float)(i / SAIL_ROWS) / (SAIL_ROWS - 1);
        Vector3 at = Vector3Lerp(Vector3Lerp(tack, clew, aft), head, up);
        sail->points[i] = (m3Vec3){at.x, at.y, at.z + (0.4f * sinf(PI * aft) + 1.1f * aft * up) * (1 - up)};
        if (i % SAIL_ROWS == 0 || i < SAIL_ROWS) continue;
        const uint32_t quad[] = {i, i - 1, i - SAIL_ROWS, i - 1, i - SAIL_ROWS - 1, i - SAIL_ROWS};
        for (int j = 0; j < 6; j++) *next++ = quad[j];
    }
    m3HullPart part = m3DefaultHullPart();
    part.type = m3_sheetPart;
    part.vertices = sail->points;
    part.vertexCount = SAIL_ROWS * SAIL_ROWS;
    part.indices = sail->indices;
    part.triangleCount = (int32_t)(next - sail->indices) / 3;
    return part;
}

static m3BodyId addBoat(m3World *world, m3Pos3 position, float heading, bool hasSails, uint32_t rgb) {
    m3Vec3 points[HULL_POINTS], way = {2 * cosf(heading), 0, -2 * sinf(heading)};
    Sail mainsail, jib;
    const m3HullPart sloop[] = {
        roundHullPart(points),
        scenePart((m3Vec3){-0.2f, 0.12f, 0}, (m3Vec3){1.1f, 0.26f, 0.55f}),
        postPart((m3Vec3){0.6f, 3.2f, 0}, 0.05f, 3.2f),
        sailPart(&mainsail, (Vector3){0.55f, 0.85f, 0}, (Vector3){-2.5f, 0.95f, 1.1f}, (Vector3){0.55f, 6.3f, 0}),
        sailPart(&jib, (Vector3){3.3f, 0.15f, 0}, (Vector3){0.8f, 0.6f, 0.9f}, (Vector3){0.7f, 5.5f, 0}),
    };
    const m3HullPart tug[] = {
        sloop[0],
        scenePart((m3Vec3){0, 0.12f, 0}, (m3Vec3){1.4f, 0.26f, 0.65f}),
        scenePart((m3Vec3){0.6f, 0.75f, 0}, (m3Vec3){0.6f, 0.5f, 0.55f}),
        scenePart((m3Vec3){0.6f, 1.28f, 0}, (m3Vec3){0.75f, 0.04f, 0.68f}),
        postPart((m3Vec3){-0.7f, 0.9f, 0}, 0.24f, 0.75f),
    };
    const m3LiftSurface keelAndRudder[] = {{.position = {0.3f, -1.3f, 0}, .normal = {0, 0, 1}, .area = 1.5f},
                                           {.position = {-2.6f, -1, 0}, .normal = {0, 0, 1}, .area = 0.6f}};
    const m3Thruster motor = {.position = {-2.4f, -1, 0}, .thrust = hasSails ? 700 : 1300, .topSpeed = 8};

    m3FloaterDef def = m3DefaultFloaterDef();
    def.parts = hasSails ? sloop : tug;
    def.partCount = 5;
    def.forces.model = m3_vesselModel;
    def.forces.liftSurfaces = keelAndRudder;
    def.forces.liftSurfaceCount = 2;
    def.forces.thrusters = &motor;
    def.forces.thrusterCount = 1;
    m3BodyId boat = addPainted(world, position, sceneTurnAboutY(heading), way, PAINT(STYLE_BOAT, rgb));
    launch(world, boat, def, hasSails ? 0.2f : 0.17f, (m3Vec3){-0.2f, -0.75f, 0}, (m3Vec3){2.7f, 0.6f, 0.9f});
    sceneRequire(m3Body_SetControls(world, boat, &(float){1}, 1));
    return boat;
}

static void addBuoy(m3World *world, m3Pos3 position) {
    m3HullPart parts[] = {postPart((m3Vec3){0, 0, 0}, 0.55f, 0.3f), postPart((m3Vec3){0, 0.8f, 0}, 0.13f, 0.7f),
                          postPart((m3Vec3){0, 1.6f, 0}, 0.24f, 0)};
    parts[2].type = m3_spherePart;
    m3FloaterDef def = m3DefaultFloaterDef();
    def.parts = parts;
    def.partCount = 3;
    m3BodyId buoy = addPainted(world, position, sceneTurnAboutY(0), (m3Vec3){0, 0, 0}, PAINT(STYLE_STRIPED, 0xe23b28));
    launch(world, buoy, def, 0.35f, (m3Vec3){0, -0.5f, 0}, (m3Vec3){0.4f, 0.6f, 0.4f});
}

static inline void createRegatta(Stage *stage) {
    m3WorldDef worldDef = m3DefaultWorldDef();
    sceneRequire(m3CreateWorld(&worldDef, &stage->world));
    m3World *world = stage->world;

    m3WindDef breeze = m3DefaultWindDef();
    breeze.velocity = (m3Vec3){5, 0, 7};
    m3WindId wind;
    sceneRequire(m3CreateWind(world, &breeze, &wind));
    m3SeaDef sea = m3DefaultSeaDef();
    sea.windSpeed = 19;
    sea.fetch = 8000;
    sea.direction = breeze.velocity;
    sea.seed = 3;
    m3Wave waves[20];
    sceneRequire(m3MakeSeaWaves(&sea, waves, 20));
    m3WaterDef waterDef = m3DefaultWaterDef();
    waterDef.waves = waves;
    waterDef.waveCount = 20;
    m3WaterId water;
    sceneRequire(m3CreateWater(world, &waterDef, &water));

    stage->hero = addBoat(world, (m3Pos3){-12, 0.5, 0}, 0, true, 0xc8321f);
    addBoat(world, (m3Pos3){-11, 0.5, -22}, 0.1f, true, 0x1c4f8f);
    addBoat(world, (m3Pos3){-55, 0.5, -42}, 0, true, 0x1d7a5c);
    addBoat(world, (m3Pos3){-25, 0.5, -1}, -0.15f, false, 0xf0a81c);
    addBuoy(world, (m3Pos3){13.5, 0.2, -3});
    const m3Pos3 cargo[] = {{3.5, 0.3, 7}, {6, 0.3, 8}, {12, 0.3, 3}, {1, 0.3, 5.5}, {14, 0.3, 4}, {12.5, 0.3, -12}};
    for (int i = 0; i < 6; i++) {
        addCrate(world, cargo[i], sceneTurnAboutY(1.1f * (float)i), 0.42f + 0.06f * (float)(i % 3),
                 i % 2 ? 0xc8904e : 0xb5763c);
    }
    stage->target = (Vector3){0, 1.6f, 0};
    stage->distance = 21;
    stage->yaw = 0.45f;
    stage->pitch = 0.09f;
}

#endif
