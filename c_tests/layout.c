/* The mirrored structs have m3's sizes, offsets and defaults, and the constants its values. */
#include "check.h"

#define SIZE(type, bytes) CHECK(sizeof(type) == (bytes))
#define AT(type, field, offset) CHECK(offsetof(type, field) == (offset))

static void sizes(void) {
    SIZE(m3Vec3, 12);
    SIZE(m3Pos3, 24);
    SIZE(m3Quat, 16);
    SIZE(m3Mat3, 36);
    SIZE(m3Transform, 40);
    SIZE(m3CosSin, 8);
    SIZE(m3Plane, 16);
    SIZE(m3Sphere, 16);
    SIZE(m3Capsule, 28);
    SIZE(m3Cylinder, 28);
    SIZE(m3WorldAabb, 48);
    SIZE(m3QueryFilter, 16);
    SIZE(m3Version, 6);
    SIZE(m3BodyId, 8);
    SIZE(m3ShapeId, 8);
    SIZE(m3JointId, 8);
    SIZE(m3WaterVolumeId, 8);
    SIZE(m3MotionLocks, 6);
    SIZE(m3CastHit, 48);
    SIZE(m3BodyMoveEvent, 56);
    SIZE(m3Counters, 112);
    SIZE(m3BodyDef, 120);
    SIZE(m3ShapeDef, 104);
    SIZE(m3WaterVolumeDef, 80);
    SIZE(m3SphericalJointDef, 104);
    SIZE(m3RevoluteJointDef, 108);
    SIZE(m3PrismaticJointDef, 108);
    SIZE(m3WeldJointDef, 48);
    SIZE(m3DistanceJointDef, 72);
}

static void worldDefWith64BitPointers(void) {
    SIZE(m3Allocator, 24);
    SIZE(m3WorldDef, 136);
    AT(m3WorldDef, internalValue, 0);
    AT(m3WorldDef, version, 4);
    AT(m3WorldDef, gravity, 8);
    AT(m3WorldDef, bodyCapacity, 20);
    AT(m3WorldDef, shapeCapacity, 24);
    AT(m3WorldDef, meshCapacity, 28);
    AT(m3WorldDef, jointCapacity, 32);
    AT(m3WorldDef, voxelCapacity, 36);
    AT(m3WorldDef, characterCapacity, 40);
    AT(m3WorldDef, vehicleCapacity, 44);
    AT(m3WorldDef, softBodyCapacity, 48);
    AT(m3WorldDef, pairCapacity, 52);
    AT(m3WorldDef, enqueueTask, 56);
    AT(m3WorldDef, finishTask, 64);
    AT(m3WorldDef, userTaskContext, 72);
    AT(m3WorldDef, contactHertz, 80);
    AT(m3WorldDef, contactDampingRatio, 84);
    AT(m3WorldDef, contactPushMaxSpeed, 88);
    AT(m3WorldDef, restitutionThreshold, 92);
    AT(m3WorldDef, maximumLinearSpeed, 96);
    AT(m3WorldDef, maximumAngularSpeed, 100);
    AT(m3WorldDef, enableSleep, 104);
    AT(m3WorldDef, enableContinuous, 105);
    AT(m3WorldDef, hitEventThreshold, 108);
    AT(m3WorldDef, allocator, 112);
}

static void offsets(void) {
    AT(m3BodyDef, type, 0);
    AT(m3BodyDef, position, 8);
    AT(m3BodyDef, rotation, 32);
    AT(m3BodyDef, linearVelocity, 48);
    AT(m3BodyDef, angularVelocity, 60);
    AT(m3BodyDef, gravityScale, 72);
    AT(m3BodyDef, linearDamping, 76);
    AT(m3BodyDef, angularDamping, 80);
    AT(m3BodyDef, userData, 88);
    AT(m3BodyDef, enableBullet, 96);
    AT(m3BodyDef, motionLocks, 97);
    AT(m3BodyDef, enableSleep, 103);
    AT(m3BodyDef, sleepThreshold, 104);
    AT(m3BodyDef, enable, 108);
    AT(m3BodyDef, enableFastRotation, 109);
    AT(m3BodyDef, internalValue, 112);
    AT(m3ShapeDef, density, 0);
    AT(m3ShapeDef, friction, 4);
    AT(m3ShapeDef, restitution, 8);
    AT(m3ShapeDef, categoryBits, 16);
    AT(m3ShapeDef, maskBits, 24);
    AT(m3ShapeDef, groupIndex, 32);
    AT(m3ShapeDef, rollingResistance, 36);
    AT(m3ShapeDef, surfaceVelocity, 40);
    AT(m3ShapeDef, userData, 56);
    AT(m3ShapeDef, isSensor, 64);
    AT(m3ShapeDef, enableHitEvents, 65);
    AT(m3ShapeDef, enablePreSolveEvents, 66);
    AT(m3ShapeDef, localPosition, 68);
    AT(m3ShapeDef, localRotation, 80);
    AT(m3ShapeDef, internalValue, 96);
    AT(m3WaterVolumeDef, bounds, 0);
    AT(m3WaterVolumeDef, density, 48);
    AT(m3WaterVolumeDef, linearDrag, 52);
    AT(m3WaterVolumeDef, angularDrag, 56);
    AT(m3WaterVolumeDef, flow, 60);
    AT(m3WaterVolumeDef, internalValue, 72);
    AT(m3SphericalJointDef, localAxisA, 40);
    AT(m3SphericalJointDef, enableSpring, 64);
    AT(m3SphericalJointDef, enableLimit, 76);
    AT(m3SphericalJointDef, enableCone, 88);
    AT(m3SphericalJointDef, enableConnectedCollision, 96);
    AT(m3RevoluteJointDef, enableSpring, 64);
    AT(m3RevoluteJointDef, enableMotor, 76);
    AT(m3RevoluteJointDef, lowerAngle, 92);
    AT(m3PrismaticJointDef, maxMotorEffort, 84);
    AT(m3PrismaticJointDef, upperTranslation, 96);
    AT(m3DistanceJointDef, length, 40);
    AT(m3DistanceJointDef, maxLength, 48);
    AT(m3DistanceJointDef, enableSpring, 52);
}

static void defaults(void) {
    m3WorldDef world = m3DefaultWorldDef();
    CHECK(world.version == M3_ABI_VERSION && m3DefaultWorldDefValues().version == 0 &&
          world.gravity.y == -10.0f);
    CHECK(world.bodyCapacity == 1024 && world.shapeCapacity == 2048 && world.meshCapacity == 4);
    CHECK(world.jointCapacity == 64 && world.contactHertz == 30.0f && world.maximumAngularSpeed == 800.0f);
    m3BodyDef body = m3DefaultBodyDef();
    CHECK(body.type == m3_staticBody && body.rotation.w == 1.0f && body.gravityScale == 1.0f);
    CHECK(body.enable && body.enableSleep && !body.enableBullet && body.sleepThreshold == 0.0f);
    m3ShapeDef shape = m3DefaultShapeDef();
    CHECK(shape.density == 1.0f && shape.friction == 0.6f && shape.categoryBits == 1 &&
          shape.maskBits == UINT64_MAX);
    CHECK(m3DefaultRevoluteJointDef().localAxisB.z == 1.0f && m3DefaultDistanceJointDef().maxLength == 0.0f);
}

static void charactersAndSoftBodies(void) {
    SIZE(m3CharacterDef, 72);
    AT(m3CharacterDef, radius, 24);
    AT(m3CharacterDef, halfHeight, 28);
    AT(m3CharacterDef, maxSlopeAngle, 32);
    AT(m3CharacterDef, snapDistance, 36);
    AT(m3CharacterDef, skin, 40);
    AT(m3CharacterDef, stepHeight, 44);
    AT(m3CharacterDef, mass, 48);
    AT(m3CharacterDef, pushMaxMassRatio, 52);
    AT(m3CharacterDef, userData, 56);
    AT(m3CharacterDef, internalValue, 64);
    SIZE(m3SoftBodyDef, 80);
    AT(m3SoftBodyDef, countX, 24);
    AT(m3SoftBodyDef, countY, 28);
    AT(m3SoftBodyDef, countZ, 32);
    AT(m3SoftBodyDef, spacing, 36);
    AT(m3SoftBodyDef, particleMass, 40);
    AT(m3SoftBodyDef, compliance, 44);
    AT(m3SoftBodyDef, radius, 48);
    AT(m3SoftBodyDef, gravityScale, 52);
    AT(m3SoftBodyDef, userData, 56);
    AT(m3SoftBodyDef, bendCompliance, 64);
    AT(m3SoftBodyDef, pressure, 68);
    AT(m3SoftBodyDef, maxDeviation, 72);
    AT(m3SoftBodyDef, internalValue, 76);
    m3CharacterDef character = m3DefaultCharacterDef();
    CHECK(character.radius == 0.4f && character.halfHeight == 0.5f && character.maxSlopeAngle == 0.8f);
    CHECK(character.snapDistance == 0.3f && character.skin == 0.02f && character.stepHeight == 0.35f);
    CHECK(character.mass == 80.0f && character.pushMaxMassRatio == 2.0f && m3_nullCharacterId.index1 == 0);
    m3SoftBodyDef soft = m3DefaultSoftBodyDef();
    CHECK(soft.countX == 4 && soft.spacing == 0.25f && soft.particleMass == 0.1f && soft.radius == 0.05f);
    CHECK(soft.compliance == 0.0f && soft.gravityScale == 1.0f && m3_nullSoftBodyId.index1 == 0);
}

static void constants(void) {
    m3Version version = m3GetVersion();
    CHECK(version.major == M3_VERSION_MAJOR && version.minor == M3_VERSION_MINOR &&
          version.patch == M3_VERSION_PATCH);
    CHECK(M3_ABI_VERSION == 0x80000000u + (M3_VERSION_MAJOR << 16) + M3_VERSION_MINOR);
    CHECK(M3_MIN_STEP == 1e-4f && M3_FORCE_LIMIT == 1e20f && M3_MAX_SHAPE_CAPACITY == INT32_MAX / 8);
    CHECK(m3_nullBodyId.index1 == 0 && m3_nullShapeId.index1 == 0 && m3_nullJointId.index1 == 0);
    CHECK(strcmp(m3GetResultName(-2), "m3_errorCapacity") == 0);
    CHECK_NEAR(m3ComputeCosSin(1.0f).s, sin(1.0), 1e-6);
    CHECK_NEAR(m3Atan2(1.0f, -2.0f), atan2(1.0, -2.0), 1e-6);
}

int main(void) {
    sizes();
    if (sizeof(void *) == 8) {
        worldDefWith64BitPointers();
    }
    offsets();
    defaults();
    charactersAndSoftBodies();
    constants();
    return finish();
}
