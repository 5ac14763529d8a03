/* Makes each kind of call that 1.0 journals, and leaves each kind of record that it saves. */
#include "m3_water.h"

#include "../saves.h"

#if M3_VERSION_MINOR != 0
#error "this is not the header of 1.0"
#endif

#define PART_TYPES 10

static const m3Quat upright = {0, 0, 0, 1};
static const m3Vec3 corners[4] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
static const uint32_t faces[12] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
static const uint16_t triangle[3] = {0, 2, 1};

static m3FloaterId floaters[PART_TYPES], bakedFloater;
static m3BodyId raft, carrier, boxed, changed;
static m3SoftBodyId cloth;

static void setUp(m3World *world) {
    m3World_SetGravity(world, (m3Vec3){0, -9.75f, 0});
    m3World_SetMaximumLinearSpeed(world, 300);
    m3World_SetMaximumAngularSpeed(world, 40);
    m3World_EnableSleep(world, false);
    m3World_EnableContinuous(world, false);
    m3World_SetContactTuning(world, 25, 8, 2);
    m3World_SetRestitutionThreshold(world, 1.5f);
    m3World_SetHitEventThreshold(world, 2.5f);
    CHECK_OK(m3World_RebuildBroadphase(world));
    CHECK_OK(m3World_SetTime(world, 7));
    CHECK_OK(m3World_SetAirDensity(world, 1.25f));
    m3World_SetWind(world, (m3Vec3){1, 0, 0}, 0.5f, 0.25f, 0.125f);
}

static void addWaters(m3World *world) {
    m3WaterDef def = m3DefaultWaterDef();
    m3WaterId sea, water;
    CHECK_OK(m3CreateWater(world, &def, &sea));
    CHECK_OK(m3CreateWater(world, &def, &water));
    m3FlowMap map = m3DefaultFlowMap();
    m3OceanGrid grid = m3DefaultOceanGrid();
    map.velocities = &corners[1];
    grid.heights = &(float){0.5f};
    CHECK_OK(m3Water_SetLevel(world, water, 2));
    CHECK_OK(m3Water_SetPosition(world, water, (m3Pos3){1, 2, 3}));
    CHECK_OK(m3Water_SetFlow(world, water, corners[1]));
    CHECK_OK(m3Water_SetWaves(world, water, &(m3Wave){.direction = {1, 0, 0}, .amplitude = 1, .wavelength = 30}, 1));
    CHECK_OK(m3Water_SetLayers(world, water, &(m3WaterLayer){.density = 900}, 1));
    CHECK_OK(m3Water_SetFlowMap(world, water, &map));
    CHECK_OK(m3Water_SetOceanGrid(world, water, &grid));
    CHECK_OK(m3Water_SetDensity(world, water, 1025));
    CHECK_OK(m3DestroyWater(world, water));

    m3WaterVolumeDef pool = m3DefaultWaterVolumeDef();
    m3WaterVolumeId volume;
    CHECK_OK(m3CreateWaterVolume(world, &pool, &volume));
    CHECK_OK(m3DestroyWaterVolume(world, volume));
}

static void addCurrentWindAndDryRegion(m3World *world) {
    m3CurrentDef whirlpool = m3DefaultCurrentDef();
    m3CurrentId current;
    CHECK_OK(m3CreateCurrent(world, &whirlpool, &current));
    CHECK_OK(m3Current_SetDef(world, current, &whirlpool));
    CHECK_OK(m3DestroyCurrent(world, current));

    m3WindDef breeze = m3DefaultWindDef();
    m3WindId wind;
    CHECK_OK(m3CreateWind(world, &breeze, &wind));
    CHECK_OK(m3Wind_SetVelocity(world, wind, corners[1]));
    CHECK_OK(m3Wind_SetGust(world, wind, 2));
    CHECK_OK(m3Wind_SetTransform(world, wind, (m3Pos3){1, 2, 3}, upright));
    CHECK_OK(m3Wind_SetDef(world, wind, &breeze));
    CHECK_OK(m3DestroyWind(world, wind));

    m3DryRegionDef cabin = m3DefaultDryRegionDef();
    m3DryRegionId region;
    CHECK_OK(m3CreateDryRegion(world, &cabin, &region));
    CHECK_OK(m3DryRegion_SetTransform(world, region, (m3Pos3){1, 2, 3}, upright));
    CHECK_OK(m3DestroyDryRegion(world, region));
}

static void addFloaters(m3World *world) {
    static Bytes baked;
    m3HullPart part = m3DefaultHullPart();
    m3FloaterDef def = m3DefaultFloaterDef();
    def.parts = &part;
    def.partCount = 1;
    part.halfExtents = (m3Vec3){1, 0.25f, 1};
    part.radius = part.halfHeight = 0.5f;
    part.vertices = corners;
    part.indices = faces;
    part.triangleCount = 4;
    for (part.type = 0; part.type < PART_TYPES; part.type++) {
        part.vertexCount = part.type == m3_polygonPart ? 3 : 4;
        CHECK_OK(m3CreateFloater(world, &def, &floaters[part.type]));
    }
    int32_t size;
    CHECK_OK(m3Floater_Bake(world, floaters[m3_wedgePart], baked.data, MOST_BYTES, &size));
    baked.size = size;
    save("wedge.m3hull", &baked);

    const Bytes *saved = load("wedge.m3hull");
    m3FloaterId spare;
    def = m3DefaultFloaterDef();
    def.bakedHull = saved->data;
    def.bakedHullSize = (int32_t)saved->size;
    CHECK_OK(m3CreateFloater(world, &def, &bakedFloater));
    CHECK_OK(m3CreateFloater(world, &def, &spare));
    CHECK_OK(m3Floater_SetFluidForces(world, spare, &def.forces));
    CHECK_OK(m3DestroyFloater(world, spare));
}

static void addFloatingBodies(m3World *world) {
    m3FluidForcesDef forces = m3DefaultFluidForcesDef();
    m3BodyId *bodies[3] = {&raft, &carrier, &boxed};
    for (int i = 0; i < 3; i++) {
        *bodies[i] = addBody(world, m3_dynamicBody, (m3Pos3){10.0 * i, 0.2, 0});
        addRaftShape(world, *bodies[i]);
    }
    CHECK_OK(m3Body_SetFluidForces(world, raft, &forces));
    CHECK_OK(m3Body_SetFloater(world, carrier, floaters[m3_boxPart]));

    forces.compartments = &(m3Compartment){.permeability = 1};
    forces.compartmentCount = 1;
    CHECK_OK(m3Body_SetFluidForces(world, boxed, &forces));
    CHECK_OK(m3Body_SetControls(world, boxed, &(float){0.5f}, 1));
    CHECK_OK(m3Body_SetFloodVolumes(world, boxed, &(float){0.25f}, 1));
    CHECK_OK(m3Body_ClearFluidForces(world, boxed));
    forces = m3DefaultFluidForcesDef();
    forces.hullSize = (m3Vec3){2, 0.5f, 2};
    CHECK_OK(m3Body_SetFluidForces(world, boxed, &forces));
}

static void changeBody(m3World *world) {
    m3BodyId body = changed = addBody(world, m3_kinematicBody, (m3Pos3){0, 50, 100});
    m3Pos3 place = {0, 60, 100};
    addRaftShape(world, body);
    CHECK_OK(m3Body_SetTargetTransform(world, body, (m3Pos3){0, 50.5, 100}, upright));
    CHECK_OK(m3Body_SetType(world, body, m3_dynamicBody));
    m3Body_SetTransform(world, body, place, upright);
    CHECK_OK(m3Body_SetName(world, body, "changed", 7));
    m3Body_SetUserData(world, body, 77);
    m3Body_SetLinearVelocity(world, body, corners[1]);
    m3Body_SetAngularVelocity(world, body, corners[2]);
    m3Body_ApplyForce(world, body, corners[1]);
    m3Body_ApplyForceAtPoint(world, body, corners[2], place);
    m3Body_ApplyTorque(world, body, corners[3]);
    m3Body_ApplyLinearImpulse(world, body, corners[2]);
    m3Body_ApplyLinearImpulseAtPoint(world, body, corners[3], place);
    m3Body_ApplyAngularImpulse(world, body, corners[1]);
    m3Body_SetAwake(world, body, false);
    m3Body_SetGravityScale(world, body, 0.5f);
    m3Body_SetLinearDamping(world, body, 0.25f);
    m3Body_SetAngularDamping(world, body, 0.125f);
    m3Body_SetSleepThreshold(world, body, 0.0625f);
    m3Body_SetMotionLocks(world, body, (m3MotionLocks){.linearZ = true});
    m3Body_EnableBullet(world, body, true);
    m3Body_EnableFastRotation(world, body, true);
    m3Body_EnableSleep(world, body, false);
    m3Body_Enable(world, body, false);
}

static void addShapes(m3World *world) {
    m3BodyId ground = addBody(world, m3_staticBody, (m3Pos3){0, -500, 0});
    m3ShapeDef def = m3DefaultShapeDef();
    m3Sphere ball = {{0, 0, 0}, 0.5f};
    m3Capsule pill = {{0, 0, 0}, {0, 1, 0}, 0.5f};
    float heights[4] = {0, 0.25f, 0.5f, 0};
    m3ShapeId shape;
    CHECK_OK(m3CreateCapsuleShape(world, ground, &def, &pill, &shape));
    CHECK_OK(m3CreateCylinderShape(world, ground, &def, &(m3Cylinder){{0, 0, 0}, {0, 1, 0}, 0.5f}, 8, &shape));
    CHECK_OK(m3CreateHullShape(world, ground, &def, corners, 4, &shape));
    CHECK_OK(m3CreateMeshShape(world, ground, &def, corners, 3, triangle, 1, &shape));
    CHECK_OK(m3CreateHeightFieldShape(world, ground, &def, heights, 2, 2, 1, &shape));
    CHECK_OK(m3CreateHeightFieldMeshShape(world, ground, &def, heights, 2, 2, 1, &shape));
    CHECK_OK(m3CreatePlaneShape(world, ground, &def, &(m3Plane){{0, 1, 0}, 0}, &shape));
    CHECK_OK(m3CreateSphereShape(world, ground, &def, &ball, &shape));
    CHECK_OK(m3Shape_SetCapsule(world, shape, &pill));
    CHECK_OK(m3Shape_SetSphere(world, shape, &ball));
    CHECK_OK(m3Shape_SetDensity(world, shape, 700));
    CHECK_OK(m3Shape_SetFilter(world, shape, 2, 3, 4));
    m3Shape_SetFriction(world, shape, 0.5f);
    m3Shape_SetRestitution(world, shape, 0.25f);
    m3Shape_SetRollingResistance(world, shape, 0.125f);
    m3Shape_SetSurfaceVelocity(world, shape, corners[1]);
    m3Shape_SetUserData(world, shape, 78);
    m3Shape_EnableHitEvents(world, shape, true);
    m3Shape_EnablePreSolveEvents(world, shape, false);
}

static void addSoftBodies(m3World *world) {
    m3SoftBodyDef def = m3DefaultSoftBodyDef();
    m3FluidForcesDef forces = m3DefaultFluidForcesDef();
    m3SoftBodyId patch, spare;
    def.position = (m3Pos3){0, 20, 200};
    def.countX = def.countY = 2;
    def.countZ = 1;
    CHECK_OK(m3CreateSoftBody(world, &def, &spare));
    CHECK_OK(m3DestroySoftBody(world, spare));
    CHECK_OK(m3CreateSoftBody(world, &def, &cloth));
    CHECK_OK(m3CreateMeshSoftBody(world, &def, corners, 3, triangle, 1, &patch));
    CHECK_OK(m3SoftBody_PinParticle(world, cloth, 1));
    CHECK_OK(m3SoftBody_ReleaseParticle(world, cloth, 1));
    CHECK_OK(m3SoftBody_AnchorParticle(world, cloth, 0, addBody(world, m3_staticBody, def.position)));
    CHECK_OK(m3SoftBody_AnchorToSoftBody(world, patch, 0, cloth, 2));
    CHECK_OK(m3SoftBody_SetFluidForces(world, cloth, &forces));
    CHECK_OK(m3SoftBody_ClearFluidForces(world, cloth));
}

static void addCharacter(m3World *world) {
    m3CharacterDef def = m3DefaultCharacterDef();
    m3SwimDef swimming = m3DefaultSwimDef();
    m3CharacterId character;
    def.position.z = 300;
    CHECK_OK(m3CreateCharacter(world, &def, &character));
    m3Character_Move(world, character, corners[1]);
    CHECK_OK(m3Character_SetStance(world, character, 0.5f, 0.25f));
    CHECK_OK(m3Character_SetSwimming(world, character, &swimming));
    CHECK_OK(m3Character_Steer(world, character, corners[2], true));
    CHECK_OK(m3Character_ClearSwimming(world, character));
    CHECK_OK(m3DestroyCharacter(world, character));
}

/* It ends by destroying a joint, a static shape and a body, which the solver has yet to forget. */
static void joinStepAndPart(m3World *world) {
    m3RevoluteJointDef hinge = m3DefaultRevoluteJointDef();
    m3DistanceJointDef rod = m3DefaultDistanceJointDef();
    m3JointId joint;
    hinge.bodyIdA = rod.bodyIdA = addBody(world, m3_staticBody, (m3Pos3){0, 20, 400});
    hinge.bodyIdB = rod.bodyIdB = addBody(world, m3_dynamicBody, (m3Pos3){0, 20, 400});
    m3ShapeId shape = addRaftShape(world, hinge.bodyIdA);
    addRaftShape(world, hinge.bodyIdB);
    CHECK_OK(m3CreateDistanceJoint(world, &rod, &joint));
    m3DistanceJoint_SetLengthRange(world, joint, 0.5f, 3);
    m3DistanceJoint_SetLength(world, joint, 2);
    CHECK_OK(m3DestroyJoint(world, joint));

    CHECK_OK(m3CreateRevoluteJoint(world, &hinge, &joint));
    m3Joint_SetLimits(world, joint, -1, 1);
    m3Joint_EnableLimit(world, joint, true);
    m3Joint_SetMotorSpeed(world, joint, 2);
    m3Joint_SetMaxMotorEffort(world, joint, 3);
    m3Joint_EnableMotor(world, joint, false);
    m3Joint_SetSpringHertz(world, joint, 4);
    m3Joint_SetSpringDampingRatio(world, joint, 0.5f);
    m3Joint_EnableSpring(world, joint, false);
    m3Joint_SetBreakLimits(world, joint, 1e6f, 2e6f);
    m3RevoluteJoint_SetTargetAngle(world, joint, 0.25f);
    CHECK_OK(m3World_Step(world, 1.0f / 60, 4));
    CHECK_OK(m3DestroyJoint(world, joint));
    CHECK_OK(m3DestroyShape(world, shape));
    CHECK_OK(m3DestroyBody(world, hinge.bodyIdB));
}

static void build(m3World *world) {
    setUp(world);
    addWaters(world);
    addCurrentWindAndDryRegion(world);
    addFloaters(world);
    addFloatingBodies(world);
    changeBody(world);
    addShapes(world);
    addSoftBodies(world);
    addCharacter(world);
    joinStepAndPart(world);
}

static void inspect(m3World *world) {
    const double pi = 3.14159265;
    const double volumes[PART_TYPES] = {2, pi / 6, 5 * pi / 12, pi / 4, 1, 2.0 / 3, 1.0 / 6, 1.0 / 6, 0, 0.5};
    for (int type = 0; type < PART_TYPES; type++) {
        CHECK_NEAR(m3Floater_GetHullInfo(world, floaters[type]).volume, volumes[type], 1e-4);
    }
    CHECK_NEAR(m3Floater_GetHullInfo(world, bakedFloater).volume, 1, 1e-4);
    CHECK(m3Body_GetFloater(world, carrier).index1 == floaters[m3_boxPart].index1);
    CHECK(m3Body_GetFloater(world, raft).index1 == 0 && m3Body_GetFloater(world, boxed).index1 == 0);
    CHECK(m3Body_GetUserData(world, changed) == 77 && m3Body_GetGravityScale(world, changed) == 0.5f);

    run(world, 10);
    CHECK_NEAR(m3Body_GetPosition(world, raft).y, 0.05, 0.002);
    CHECK_NEAR(m3Body_GetPosition(world, carrier).y, 0.05, 0.002);
    CHECK_NEAR(m3Body_GetPosition(world, boxed).y, 0.05, 0.002);
    CHECK_NEAR(m3SoftBody_GetParticlePosition(world, cloth, 0).y, 20, 0.002);
}

int main(int count, char **arguments) { return count == 2 ? saveAndOpen(arguments[1], build, inspect) : EXIT_FAILURE; }
