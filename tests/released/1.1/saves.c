/* Makes each kind of call that 1.1 adds to the journal, and leaves each kind of record that it adds to a snapshot. */
#include "m3_water.h"

#include "../saves.h"

static m3WaterId pond, cove;
static m3FloaterId vessel;
static m3BodyId raft;
static m3LineId mooring;
static m3JointId socket, slider;

static void addWaters(m3World *world) {
    m3WaterDef def = m3DefaultWaterDef();
    def.size = (m3Vec3){50, 0, 50};
    CHECK_OK(m3CreateWater(world, &def, &pond));
    def.position.x = 100;
    def.wakes = true;
    CHECK_OK(m3CreateWater(world, &def, &cove));

    m3Seabed bed = m3DefaultSeabed();
    m3Wave swell = {.direction = {1, 0, 0}, .amplitude = 0.125f, .wavelength = 30};
    bed.depths = &(float){5};
    CHECK_OK(m3Water_SetWakes(world, pond, false));
    CHECK_OK(m3Water_SetWakeBudget(world, cove, 1 << 20));
    CHECK_OK(m3Water_SetSeabed(world, cove, &bed));
    CHECK_OK(m3Water_BlendWaves(world, cove, &swell, 1, 4));
    CHECK_OK(m3Water_SetFlowProfile(world, cove, &(m3FlowLevel){2, {0, 0, 0.25f}}, 1));
    CHECK_OK(m3Water_AddSplash(world, cove, (m3Pos3){110, 0, 0}, 0.5f, 0.25f));
}

/* An open boat of 4 x 1 x 2 m, whose bottom and sides are 0.25 m thick. */
static void driveBoat(m3World *world) {
    const m3Vec3 centers[5] = {{0, -0.375f, 0}, {0, 0, 0.875f}, {0, 0, -0.875f}, {1.875f, 0, 0}, {-1.875f, 0, 0}};
    const m3Vec3 halves[3] = {{2, 0.125f, 1}, {2, 0.5f, 0.125f}, {0.125f, 0.5f, 1}};
    m3HullPart boxes[5];
    m3FloaterDef def = m3DefaultFloaterDef();
    m3Hydrodynamics given = {{0}, {0}};
    for (int i = 0; i < 5; i++) {
        boxes[i] = m3DefaultHullPart();
        boxes[i].position = centers[i];
        boxes[i].halfExtents = halves[(i + 1) / 2];
    }
    def.parts = boxes;
    def.partCount = 5;
    def.forces.model = m3_vesselModel;
    for (int axis = 0; axis < 6; axis++) {
        given.addedMass[7 * axis] = given.damping[7 * axis] = 1000;
    }
    CHECK_OK(m3CreateFloater(world, &def, &vessel));
    CHECK_OK(m3Floater_SetHydrodynamics(world, vessel, &given));

    m3FloaterState boat = m3DefaultFloaterState();
    static m3FloaterMemory memory;
    m3FluidReport pushed;
    boat.floater = vessel;
    boat.mass = 4000;
    boat.position.x = 100;
    boat.linearVelocity.x = 3;
    CHECK_OK(m3World_PlaceBoats(world, &boat, NULL, 1));
    CHECK_OK(m3World_ComputeFluidForces(world, &boat, &memory, 1, 0.25f, &pushed));
    CHECK_OK(m3World_MakeWakes(world, &boat, &memory, &pushed, 1, 0.25f));
}

static void moorRaft(m3World *world) {
    m3FluidForcesDef forces = m3DefaultFluidForcesDef();
    m3LineDef def = m3DefaultLineDef();
    m3LineId spare;
    raft = addBody(world, m3_dynamicBody, (m3Pos3){0, 0.2, 0});
    addRaftShape(world, raft);
    CHECK_OK(m3Body_SetFluidForces(world, raft, &forces));
    def.anchor.y = -2;
    def.massPerMeter = 0.125f;
    CHECK_OK(m3CreateLine(world, raft, m3_nullBodyId, &def, &mooring));
    CHECK_OK(m3CreateLine(world, raft, m3_nullBodyId, &def, &spare));
    CHECK_OK(m3Line_SetLength(world, mooring, 6));
    CHECK_OK(m3DestroyLine(world, spare));
}

static void addJoints(m3World *world) {
    m3SphericalJointDef ball = m3DefaultSphericalJointDef();
    m3PrismaticJointDef rail = m3DefaultPrismaticJointDef();
    ball.bodyIdA = rail.bodyIdA = addBody(world, m3_staticBody, (m3Pos3){0, 20, 400});
    ball.bodyIdB = rail.bodyIdB = addBody(world, m3_dynamicBody, (m3Pos3){0, 20, 400});
    addRaftShape(world, ball.bodyIdB);
    CHECK_OK(m3CreateSphericalJoint(world, &ball, &socket));
    CHECK_OK(m3CreatePrismaticJoint(world, &rail, &slider));
    m3Joint_SetTargetTranslation(world, slider, 0.5f);
    m3SphericalJoint_SetTargetRotation(world, socket, (m3Quat){0, 1, 0, 0});
    m3SphericalJoint_SetConeAngle(world, socket, 0.75f);
    m3SphericalJoint_EnableCone(world, socket, true);
    m3Joint_EnableConnectedCollision(world, slider, true);
}

static void build(m3World *world) {
    addWaters(world);
    driveBoat(world);
    moorRaft(world);
    addJoints(world);
}

static void inspect(m3World *world) {
    m3FlowLevel level;
    CHECK(!m3Water_HasWakes(world, pond) && m3Water_HasWakes(world, cove) && m3Water_GetWakeBytes(world, cove) > 0);
    CHECK(m3Water_GetWakeBudget(world, cove) == 1 << 20 && m3Water_GetShaderSeabed(world, cove, NULL, 0) > 0);
    CHECK(m3Water_GetFlowProfile(world, cove, &level, 1) == 1 && level.velocity.z == 0.25f);
    CHECK_NEAR(m3Floater_GetHullInfo(world, vessel).hollowVolume, 3.5 * 0.75 * 1.5, 1e-3);
    m3WaterSample aboard;
    CHECK(m3World_SampleWater(world, &(m3Pos3){100, -0.2, 0}, 1, &aboard) == m3_success && !aboard.submerged);
    CHECK(m3Line_GetDef(world, mooring).length == 6 && m3World_GetLines(world, NULL, 0) == 1);
    CHECK(m3Joint_GetTargetTranslation(world, slider) == 0.5f && m3Joint_IsConnectedCollisionEnabled(world, slider));
    CHECK(m3SphericalJoint_GetTargetRotation(world, socket).y == 1);
    CHECK(m3SphericalJoint_IsConeEnabled(world, socket) && m3SphericalJoint_GetConeAngle(world, socket) == 0.75f);

    run(world, 10);
    CHECK_NEAR(m3Body_GetPosition(world, raft).y, 0.05, 0.002);
}

int main(int count, char **arguments) { return count == 2 ? saveAndOpen(arguments[1], build, inspect) : EXIT_FAILURE; }
