/* Bad arguments to the calls on waters, currents, winds, dry regions and the clock. */
#include "sweep.h"

static m3WaterId waters[2];
ID(water, m3WaterId, waters[0], waters[1])
static m3CurrentId currents[2];
ID(current, m3CurrentId, currents[0], currents[1])
static m3WindId winds[2];
ID(wind, m3WindId, winds[0], winds[1])
static m3DryRegionId regions[2];
ID(dryRegion, m3DryRegionId, regions[0], regions[1])

DEF(waterDef, WaterDef, (def.position = position(), def.density = number(1000), def.wakes = true))
DEF(currentDef, CurrentDef, def.position = position())
DEF(windDef, WindDef, (def.velocity = vector(), def.gust = number(1)))
DEF(dryRegionDef, DryRegionDef, def.position = position())

#define points() pointer((m3Pos3[]){position()})
#define waves() pointer(&(m3Wave){vector(), number(1), number(20), number(0), number(0)})
#define layers() pointer(&(m3WaterLayer){.density = number(900)})

/* A null grid is no fault: it removes the last one. */
static const m3OceanGrid *oceanGrid(void) {
    static m3OceanGrid grid;
    static float height;
    grid = m3DefaultOceanGrid();
    height = number(1);
    grid.heights = &height;
    return spoil("a zeroed def", m3_errorInvalid) ? memset(&grid, 0, sizeof grid) : &grid;
}

static const m3FlowMap *flowMap(void) {
    static m3FlowMap map;
    static m3Vec3 velocity;
    map = m3DefaultFlowMap();
    velocity = vector();
    map.velocities = &velocity;
    return spoil("a zeroed def", m3_errorInvalid) ? memset(&map, 0, sizeof map) : &map;
}

static const m3Seabed *seabed(void) {
    static m3Seabed bed;
    static float depth, shelter;
    bed = m3DefaultSeabed();
    depth = number(3);
    shelter = number(1);
    bed.depths = &depth;
    bed.shelter = &shelter;
    return spoil("a zeroed def", m3_errorInvalid) ? memset(&bed, 0, sizeof bed) : &bed;
}

static m3GridLayout *layout(void) {
    static m3GridLayout grid;
    grid = m3DefaultSeabed().layout;
    grid.countX = count(4);
    grid.spacingZ = number(1);
    return &grid;
}

static void sweepLivingWater(void) {
    RESULT(m3Water_SetWakes(world(), water(), false))
    VALUE(m3Water_HasWakes(world(), water()))
    RESULT(m3Water_SetWakeBudget(world(), water(), count(M3_MIN_WAKE_BUDGET)))
    VALUE(m3Water_GetWakeBudget(world(), water()))
    VALUE(m3Water_GetWakeBytes(world(), water()))
    RESULT(m3Water_AddSplash(world(), water(), position(), number(1), number(1)))
    RESULT(m3World_MakeWakes(world(), output(), output(), output(), count(1), number(1)))
    RESULT(m3Water_SetSeabed(world(), water(), seabed()))
    RESULT(m3Water_BlendWaves(world(), water(), waves(), count(1), number(1)))
    RESULT(m3Water_SetFlowProfile(world(), water(), pointer(&(m3FlowLevel){number(1), vector()}), count(1)))
    VALUE(m3Water_GetFlowProfile(world(), water(), output(), count(8)))
    VALUE(m3Water_GetShaderWater(world(), water(), position(), layout()).data[0].x)
    VALUE(m3Water_GetShaderSeabed(world(), water(), output(), count(8)))
    RESULT(m3Water_GetWakeMap(world(), water(), pointer(layout()), output()))
}

static void addMedium(void) {
    for (int i = 0; i < 2; i++) {
        CHECK_OK(m3CreateWater(scene.world, waterDef(), &waters[i]));
        CHECK_OK(m3CreateCurrent(scene.world, currentDef(), &currents[i]));
        CHECK_OK(m3CreateWind(scene.world, windDef(), &winds[i]));
        CHECK_OK(m3CreateDryRegion(scene.world, dryRegionDef(), &regions[i]));
    }
    CHECK_OK(m3DestroyWater(scene.world, waters[1]));
    CHECK_OK(m3DestroyCurrent(scene.world, currents[1]));
    CHECK_OK(m3DestroyWind(scene.world, winds[1]));
    CHECK_OK(m3DestroyDryRegion(scene.world, regions[1]));
}

static void sweepGetters(void) {
    VALUE(m3Water_GetPosition(world(), water()).y)
    VALUE(m3Water_GetFlow(world(), water()).x)
    VALUE(m3Water_GetDensity(world(), water()))
    VALUE(m3Water_GetWaves(world(), water(), output(), count(8)))
    VALUE(m3Water_GetLayers(world(), water(), output(), count(8)))
    VALUE(m3Water_GetName(world(), water(), output(), count(8)))
    VALUE(m3Current_GetDef(world(), current()).radius)
    VALUE(m3Wind_GetDef(world(), wind()).gust)
    VALUE(m3DryRegion_GetDef(world(), dryRegion()).size.x)
    VALUE(m3WaterVolume_GetDef(world(), volume()).density)
    VALUE(m3World_GetWaters(world(), output(), count(8)))
    VALUE(m3World_GetWaterVolumes(world(), output(), count(8)))
    VALUE(m3World_GetCurrents(world(), output(), count(8)))
    VALUE(m3World_GetDryRegions(world(), output(), count(8)))
    VALUE(m3World_GetWinds(world(), output(), count(8)))
}

int main(void) {
    furnish = addMedium;
    VALUE(m3World_GetTime(world()))
    RESULT(m3World_SetTime(world(), number(1)))
    RESULT(m3CreateCurrent(world(), currentDef(), output()))
    RESULT(m3DestroyCurrent(world(), current()))
    QUESTION(m3Current_IsValid(world(), current()))
    RESULT(m3Current_SetDef(world(), current(), currentDef()))
    RESULT(m3CreateDryRegion(world(), dryRegionDef(), output()))
    RESULT(m3DestroyDryRegion(world(), dryRegion()))
    QUESTION(m3DryRegion_IsValid(world(), dryRegion()))
    RESULT(m3DryRegion_SetTransform(world(), dryRegion(), position(), rotation()))
    RESULT(m3CreateWater(world(), waterDef(), output()))
    RESULT(m3DestroyWater(world(), water()))
    QUESTION(m3Water_IsValid(world(), water()))
    VALUE(m3World_FindWater(world(), "sea").index1)
    VALUE(m3Water_GetLevel(world(), water()))
    RESULT(m3Water_SetLevel(world(), water(), number(1)))
    RESULT(m3Water_SetPosition(world(), water(), position()))
    RESULT(m3Water_SetFlow(world(), water(), vector()))
    RESULT(m3Water_SetWaves(world(), water(), waves(), count(1)))
    RESULT(m3Water_SetLayers(world(), water(), layers(), count(1)))
    RESULT(m3Water_SetOceanGrid(world(), water(), oceanGrid()))
    RESULT(m3Water_SetFlowMap(world(), water(), flowMap()))
    RESULT(m3World_SampleWater(world(), points(), count(1), output()))
    RESULT(m3World_SampleWaterAt(world(), number(1), points(), count(1), output()))
    RESULT(m3World_SampleWind(world(), points(), count(1), output()))
    RESULT(m3World_SampleWindAt(world(), number(1), points(), count(1), output()))
    RESULT(m3World_CastWaterRay(world(), position(), vector(), output()))
    VALUE(m3Water_GetShaderWaves(world(), water(), position(), number(1), output(), count(256)))
    RESULT(m3World_SetAirDensity(world(), number(1)))
    VALUE(m3World_GetAirDensity(world()))
    ACTION(m3World_SetWind(world(), vector(), number(1), number(1), number(1)))
    RESULT(m3CreateWind(world(), windDef(), output()))
    RESULT(m3DestroyWind(world(), wind()))
    QUESTION(m3Wind_IsValid(world(), wind()))
    RESULT(m3Wind_SetVelocity(world(), wind(), vector()))
    RESULT(m3Wind_SetGust(world(), wind(), number(1)))
    RESULT(m3Wind_SetTransform(world(), wind(), position(), rotation()))
    RESULT(m3Wind_SetDef(world(), wind(), windDef()))
    RESULT(m3Water_SetDensity(world(), water(), number(1025)))
    sweepGetters();
    sweepLivingWater();
    return finish();
}
