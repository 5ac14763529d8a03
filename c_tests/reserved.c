/* A struct whose reserved space is not zero is refused, so that a later release can give that space a meaning. */
#include "check.h"

/* The call succeeds, and is refused with any one byte of the field set. */
#define GUARDED(field, call)                                      \
    CHECK_OK(call);                                               \
    for (size_t byte = 0; byte < sizeof(field); byte++) {         \
        ((unsigned char *)(field))[byte] = 1;                     \
        CHECK((call) == m3_errorInvalid && messageHas("reserved")); \
        ((unsigned char *)(field))[byte] = 0;                     \
    }

static void medium(m3World *world) {
    m3WaterDef water = m3DefaultWaterDef();
    m3WaterLayer layer = {.density = 1000};
    m3RiverPoint course[2] = {{.width = 2, .depth = 1}, {.position = {9, 0, 0}, .width = 2, .depth = 1}};
    m3WaterId id;
    water.river = course;
    water.riverCount = 2;
    GUARDED(course[1].reserved, m3CreateWater(world, &water, &id))
    water = m3DefaultWaterDef();
    GUARDED(water.reserved, m3CreateWater(world, &water, &id))
    CHECK_OK(m3CreateWater(world, &water, &id));
    GUARDED(layer.reserved, m3Water_SetLayers(world, id, &layer, 1))

    m3OceanGrid grid = m3DefaultOceanGrid();
    m3FlowMap map = m3DefaultFlowMap();
    grid.heights = &(float){1};
    map.velocities = &(m3Vec3){1, 0, 0};
    GUARDED(grid.reserved, m3Water_SetOceanGrid(world, id, &grid))
    GUARDED(grid.layout.reserved, m3Water_SetOceanGrid(world, id, &grid))
    GUARDED(map.reserved, m3Water_SetFlowMap(world, id, &map))
    GUARDED(map.layout.reserved, m3Water_SetFlowMap(world, id, &map))

    m3SeaDef sea = m3DefaultSeaDef();
    m3CurrentDef current = m3DefaultCurrentDef();
    m3WindDef wind = m3DefaultWindDef();
    m3DryRegionDef region = m3DefaultDryRegionDef();
    GUARDED(sea.reserved, m3MakeSeaWaves(&sea, &(m3Wave){.phase = 0}, 1))
    GUARDED(current.reserved, m3CreateCurrent(world, &current, &(m3CurrentId){0, 0}))
    GUARDED(wind.reserved, m3CreateWind(world, &wind, &(m3WindId){0, 0}))
    GUARDED(region.reserved, m3CreateDryRegion(world, &region, &(m3DryRegionId){0, 0}))
}

static m3FloaterId floaters(m3World *world) {
    m3HullPart part = m3DefaultHullPart();
    m3LiftSurface keel = {.area = 1};
    m3Thruster motor = {.thrust = 1};
    m3Compartment hold = {.permeability = 1};
    m3Opening hole = {.area = 0.01f};
    m3Pump pump = {.rate = 1};
    m3FloaterDef def = m3DefaultFloaterDef();
    m3FluidForcesDef *forces = &def.forces;
    m3FloaterId id;
    def.parts = &part;
    forces->liftSurfaces = &keel;
    forces->thrusters = &motor;
    forces->compartments = &hold;
    forces->openings = &hole;
    forces->pumps = &pump;
    def.partCount = forces->liftSurfaceCount = forces->thrusterCount = 1;
    forces->compartmentCount = forces->openingCount = forces->pumpCount = 1;
    GUARDED(def.reserved, m3CreateFloater(world, &def, &id))
    GUARDED(part.reserved, m3CreateFloater(world, &def, &id))
    CHECK_OK(m3CreateFloater(world, &def, &id));
    GUARDED(forces->reserved, m3Floater_SetFluidForces(world, id, forces))
    GUARDED(forces->probes.reserved, m3Floater_SetFluidForces(world, id, forces))
    GUARDED(keel.reserved, m3Floater_SetFluidForces(world, id, forces))
    GUARDED(motor.reserved, m3Floater_SetFluidForces(world, id, forces))
    GUARDED(motor.reservedBytes, m3Floater_SetFluidForces(world, id, forces))
    GUARDED(hold.reserved, m3Floater_SetFluidForces(world, id, forces))
    GUARDED(hole.reserved, m3Floater_SetFluidForces(world, id, forces))
    GUARDED(hole.reservedBytes, m3Floater_SetFluidForces(world, id, forces))
    GUARDED(pump.reserved, m3Floater_SetFluidForces(world, id, forces))
    GUARDED(pump.reservedBytes, m3Floater_SetFluidForces(world, id, forces))

    m3LoadingDef wanted = m3DefaultLoadingDef();
    m3Loading loading;
    GUARDED(wanted.reserved, m3Floater_ProposeLoading(world, id, &wanted, &loading))
    return id;
}

static void hosts(const m3World *world, m3FloaterId floater) {
    m3FloaterState state = m3DefaultFloaterState();
    m3FluidReport fluid;
    state.floater = floater;
    GUARDED(state.reserved, m3World_ComputeFluidForces(world, &state, NULL, 1, 0.01f, &fluid))
    GUARDED(state.reservedBytes, m3World_ComputeFluidForces(world, &state, NULL, 1, 0.01f, &fluid))

    m3LineState line = m3DefaultLineState();
    GUARDED(line.reserved, m3World_AddLineForces(world, &state, 1, &fluid, &line, 1, 0.01f, NULL, 0))
    GUARDED(line.def.reserved, m3World_AddLineForces(world, &state, 1, &fluid, &line, 1, 0.01f, NULL, 0))

    m3SwimDef swim = m3DefaultSwimDef();
    m3Swimmer swimmer = m3DefaultSwimmer();
    m3SwimReport swum;
    GUARDED(swim.reserved, m3World_ComputeSwimming(world, &swimmer, &swim, 0.01f, &swum))
    GUARDED(swimmer.reserved, m3World_ComputeSwimming(world, &swimmer, &swim, 0.01f, &swum))

    m3ClothState cloth = m3DefaultClothState();
    m3FluidForcesDef def = m3DefaultFluidForcesDef();
    m3ClothScratch scratch;
    m3Vec3 force;
    cloth.positions = cloth.velocities = &(m3Vec3){0, 0, 0};
    cloth.vertexCount = 1;
    GUARDED(cloth.reserved, m3World_ComputeClothForces(world, &cloth, &def, 0.01f, &scratch, &force, NULL))
}

int main(void) {
    m3World *world = createWorld();
    medium(world);
    hosts(world, floaters(world));
    m3DestroyWorld(world);
    return finish();
}
