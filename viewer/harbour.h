/* Swell outside a breakwater and surf on the beach beside it. In the calm within, a runabout's wake rocks the moored
 * boats. The swell runs toward +z. */
#ifndef HARBOUR_H
#define HARBOUR_H

#include "regatta.h"
#include "scenes/planing_boat.h"

enum { BED_SIDE = 161, HARBOUR_WAVES = 14 };

static float harbourRamp(float from, float to, float x) { return Clamp((x - from) / (to - from), 0, 1); }

/* 1 in the basin, and 0 outside its walls. */
static float inBasin(float x, float z) { return harbourRamp(14, 10, x) * harbourRamp(-26, -22, z); }

static float harbourDepth(float x, float z) {
    float shore = 26 - 0.55f * Clamp(x - 12, 0, 150) + 3 * sinf(x / 17), out = shore - z;
    float beach = out > 0 ? fminf(out / 16 + out * out / 2500, 30) : out / 12 - (1 - cosf(x / 9)) * out * out / 4000;
    return Lerp(fmaxf(beach, -9), z < 24 ? 3 : -1.2f, inBasin(x, z));
}

static void layHarbourBed(m3World *world, m3WaterId water) {
    static float depths[BED_SIDE * BED_SIDE], shelter[BED_SIDE * BED_SIDE];
    m3Seabed bed = m3DefaultSeabed();
    bed.layout = (m3GridLayout){.origin = {-140, 0, -240}, BED_SIDE, BED_SIDE, .spacingX = 2, .spacingZ = 2};
    for (int i = 0; i < BED_SIDE * BED_SIDE; i++) {
        float x = -140 + 2 * (float)(i % BED_SIDE), z = -240 + 2 * (float)(i / BED_SIDE);
        depths[i] = harbourDepth(x, z);
        /* Some swell comes in by the mouth. */
        shelter[i] = Lerp(1, 0.02f + 0.5f * harbourRamp(14, 0, hypotf(x - 10, z + 18)), inBasin(x, z));
    }
    bed.depths = depths;
    bed.shelter = shelter;
    sceneRequire(m3Water_SetSeabed(world, water, &bed));
}

static void addWall(m3World *world, m3Pos3 center, m3Vec3 half) {
    m3BodyId wall = sceneBody(world, m3_staticBody, center);
    sceneBox(world, wall, (m3Vec3){0, 0, 0}, half, 1);
    m3Body_SetUserData(world, wall, PAINT(STYLE_STONE, 0xaaa59a));
}

static void moor(m3World *world, double x, bool hasSails, uint32_t rgb) {
    m3BodyId boat = addBoat(world, (m3Pos3){x, 0.5, 17}, PI / 2, hasSails, rgb);
    sceneRequire(m3Body_SetControls(world, boat, &(float){0}, 1));
    m3Body_SetLinearVelocity(world, boat, (m3Vec3){0, 0, 0});
    for (int end = -1; end <= 1; end += 2) {
        m3LineDef def = m3DefaultLineDef();
        def.localPointA = (m3Vec3){2.6f * (float)end, 0, 0};
        def.anchor = (m3Pos3){x, -3, 17 - 7.0 * end};
        def.length = 6;
        m3LineId line;
        sceneRequire(m3CreateLine(world, boat, m3_nullBodyId, &def, &line));
    }
}

static PlaningBoat harbourBoat;

static inline void createHarbour(Stage *stage) {
    m3World *world = sceneWorld();
    m3SeaDef swell = m3DefaultSeaDef();
    swell.significantHeight = 1.7f;
    swell.peakPeriod = 6;
    swell.direction = (m3Vec3){0.15f, 0, 1};
    swell.spread = 0.55f;
    m3Wave waves[HARBOUR_WAVES];
    sceneRequire(m3MakeSeaWaves(&swell, waves, HARBOUR_WAVES));
    m3WaterId water = sceneWater(world, 0);
    sceneRequire(m3Water_SetWaves(world, water, waves, HARBOUR_WAVES));
    layHarbourBed(world, water);

    addWall(world, (m3Pos3){-70, -2, -24}, (m3Vec3){71, 3.8f, 2.2f});
    addWall(world, (m3Pos3){12, -2, 12}, (m3Vec3){2.2f, 3.5f, 24});
    addWall(world, (m3Pos3){-65, -2, 25}, (m3Vec3){74.8f, 3.4f, 2.5f});
    const uint32_t colours[] = {0x1c4f8f, 0xf0a81c, 0x1d7a5c, 0x7a2f6e, 0x1c7f8f};
    for (int i = 0; i < 5; i++) moor(world, 3 - 6.0 * i, i % 2 == 0, colours[i]);
    addBuoy(world, (m3Pos3){-19, 0.2, -4});

    harbourBoat = (PlaningBoat){.world = world, .boat = sceneBody(world, m3_dynamicBody, (m3Pos3){-75, 0.4, 2})};
    sceneBox(world, harbourBoat.boat, (m3Vec3){-0.7f, -0.45f, 0}, (m3Vec3){2.6f, 0.4f, 1}, 2 * PLANING_BOAT_MASS);
    sceneRequire(m3Body_SetFloater(world, harbourBoat.boat, createRunaboutHull(world)));
    m3Body_SetUserData(world, harbourBoat.boat, PAINT(STYLE_BOAT, 0xc8321f));
    *stage = (Stage){.world = world, .depthAt = harbourDepth, .target = {-3, 0, -2}, .distance = 62, .yaw = -0.62f, .pitch = 0.33f};
}

/* It laps the basin, by steering for a point ahead of it on an ellipse. */
static void driveRoundHarbour(Stage *stage) {
    m3Transform pose = m3Body_GetTransform(stage->world, harbourBoat.boat);
    double angle = atan2((pose.p.z + 5) / 11, (pose.p.x + 32) / 30) - 0.5;
    double bearing = atan2(11 * sin(angle) - 5 - pose.p.z, 30 * cos(angle) - 32 - pose.p.x);
    float helm = sceneClamp(2 * remainder(bearing - sceneHeading(pose.q), 2 * SCENE_PI), 1);
    stepPlaningBoat(&harbourBoat, (Orders){0.74f, stage->helm != 0 ? stage->helm : helm});
}

#endif
