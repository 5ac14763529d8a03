/* Bad arguments to the calls on joints. */
#include "sweep.h"

DEF(sphericalJointDef, SphericalJointDef,
    (def.bodyIdA = body(), def.bodyIdB = staticBody(), def.localAnchorB = vector(),
     def.coneAngle = number(1)))
DEF(revoluteJointDef, RevoluteJointDef,
    (def.bodyIdA = body(), def.bodyIdB = staticBody(), def.localAnchorB = vector(),
     def.motorSpeed = number(1)))
DEF(prismaticJointDef, PrismaticJointDef,
    (def.bodyIdA = body(), def.bodyIdB = staticBody(), def.localAnchorB = vector(),
     def.localAxisA = vector()))
DEF(weldJointDef, WeldJointDef,
    (def.bodyIdA = body(), def.bodyIdB = staticBody(), def.localAnchorB = vector()))
DEF(distanceJointDef, DistanceJointDef,
    (def.bodyIdA = body(), def.bodyIdB = staticBody(), def.localAnchorB = vector(),
     def.maxLength = number(1)))

static m3JointId socketId, sliderId;
ID(sphericalJoint, m3JointId, socketId, scene.joints[2])
ID(prismaticJoint, m3JointId, sliderId, scene.joints[2])

static void addSocketAndSlider(void) {
    m3SphericalJointDef socket = m3DefaultSphericalJointDef();
    m3PrismaticJointDef slider = m3DefaultPrismaticJointDef();
    socket.bodyIdA = slider.bodyIdA = scene.bodies[0];
    socket.bodyIdB = slider.bodyIdB = scene.bodies[2];
    CHECK_OK(m3CreateSphericalJoint(scene.world, &socket, &socketId));
    CHECK_OK(m3CreatePrismaticJoint(scene.world, &slider, &sliderId));
}

int main(void) {
    RESULT(m3DestroyJoint(world(), joint()))
    QUESTION(m3Joint_IsValid(world(), joint()))
    ACTION(m3Joint_EnableLimit(world(), joint(), true))
    ACTION(m3Joint_SetLimits(world(), joint(), number(1), number(1)))
    ACTION(m3Joint_EnableMotor(world(), joint(), true))
    ACTION(m3Joint_SetMotorSpeed(world(), joint(), number(1)))
    ACTION(m3Joint_SetMaxMotorEffort(world(), joint(), number(1)))
    ACTION(m3Joint_EnableSpring(world(), joint(), true))
    ACTION(m3Joint_SetSpringHertz(world(), joint(), number(1)))
    ACTION(m3Joint_SetSpringDampingRatio(world(), joint(), number(1)))
    ACTION(m3Joint_SetBreakLimits(world(), joint(), number(1), number(1)))
    ACTION(m3DistanceJoint_SetLengthRange(world(), distanceJoint(), number(1), number(1)))
    ACTION(m3DistanceJoint_SetLength(world(), distanceJoint(), number(1)))
    ACTION(m3RevoluteJoint_SetTargetAngle(world(), joint(), number(1)))
    VALUE(m3Joint_GetType(world(), joint()))
    VALUE(m3Joint_GetBodyA(world(), joint()).index1)
    VALUE(m3Joint_GetBodyB(world(), joint()).index1)
    VALUE(m3Joint_GetReactionForce(world(), joint()))
    VALUE(m3Joint_GetReactionTorque(world(), joint()))
    VALUE(m3Joint_GetAngle(world(), joint()))
    VALUE(m3Joint_GetTranslation(world(), joint()))
    VALUE(m3Joint_IsConnectedCollisionEnabled(world(), joint()))
    VALUE(m3Joint_IsLimitEnabled(world(), joint()))
    VALUE(m3Joint_IsMotorEnabled(world(), joint()))
    VALUE(m3Joint_GetMotorSpeed(world(), joint()))
    VALUE(m3Joint_GetMaxMotorEffort(world(), joint()))
    VALUE(m3Joint_IsSpringEnabled(world(), joint()))
    VALUE(m3Joint_GetSpringHertz(world(), joint()))
    VALUE(m3Joint_GetSpringDampingRatio(world(), joint()))
    VALUE(m3RevoluteJoint_GetTargetAngle(world(), joint()))
    VALUE(m3DistanceJoint_GetLength(world(), distanceJoint()))
    ACTION(m3Joint_GetLocalAnchors(world(), joint(), NULL, NULL))
    ACTION(m3Joint_GetLocalFrames(world(), joint(), NULL, NULL))
    ACTION(m3Joint_GetLimits(world(), joint(), NULL, NULL))
    ACTION(m3Joint_GetBreakLimits(world(), joint(), NULL, NULL))
    ACTION(m3DistanceJoint_GetLengthRange(world(), distanceJoint(), NULL, NULL))
    ACTION(m3Joint_EnableConnectedCollision(world(), joint(), true))
    RESULT(m3CreateSphericalJoint(world(), sphericalJointDef(), output()))
    RESULT(m3CreateRevoluteJoint(world(), revoluteJointDef(), output()))
    RESULT(m3CreatePrismaticJoint(world(), prismaticJointDef(), output()))
    RESULT(m3CreateWeldJoint(world(), weldJointDef(), output()))
    RESULT(m3CreateDistanceJoint(world(), distanceJointDef(), output()))
    furnish = addSocketAndSlider;
    ACTION(m3Joint_SetTargetTranslation(world(), prismaticJoint(), number(1)))
    VALUE(m3Joint_GetTargetTranslation(world(), prismaticJoint()))
    ACTION(m3SphericalJoint_SetTargetRotation(world(), sphericalJoint(), rotation()))
    VALUE(m3SphericalJoint_GetTargetRotation(world(), sphericalJoint()).x)
    ACTION(m3SphericalJoint_EnableCone(world(), sphericalJoint(), true))
    VALUE(m3SphericalJoint_IsConeEnabled(world(), sphericalJoint()))
    ACTION(m3SphericalJoint_SetConeAngle(world(), sphericalJoint(), number(1)))
    VALUE(m3SphericalJoint_GetConeAngle(world(), sphericalJoint()))
    return finish();
}
