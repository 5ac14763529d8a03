/* Bad arguments to the calls on the world and its water volumes. */
#include "sweep.h"

DEF(worldDef, WorldDef, def.gravity = vector())
DEF(waterVolumeDef, WaterVolumeDef, (def.flow = vector(), def.density = number(1)))

/* No world exists yet to count a misuse, and none is left to. */
static void createAndDestroy(void) {
    m3World *made = NULL;
    for (scene.round = 1; scene.round == 1 || scene.round <= scene.chances; scene.round++) {
        scene.chances = 0;
        CHECK(m3CreateWorld(worldDef(), pointer(&made)) == m3_errorInvalid && messageHas("m3CreateWorld") &&
              !made);
    }
    m3DestroyWorld(NULL);
}

static m3Vec3 extents(void) { return (m3Vec3){number(1), number(1), number(1)}; }

static const m3Vec3 *ends(void) {
    static m3Vec3 points[2];
    points[1] = vector();
    return pointer(points);
}

int main(void) {
    const m3QueryFilter all = m3DefaultQueryFilter();
    m3DebugDraw nothing = {.drawShapes = true, .drawContacts = true};
    int32_t total;
    createAndDestroy();
    VALUE(m3World_GetBodyEvents(world()).moveEvents)
    VALUE(m3World_GetContactEvents(world()).beginEvents)
    VALUE(m3World_GetSensorEvents(world()).beginEvents)
    VALUE(m3World_GetCounters(world()).bodyCount)
    VALUE(m3World_CastRayClosest(world(), position(), vector(), m3DefaultQueryFilter(), output()))
    VALUE(m3World_CastRayAll(world(), position(), vector(), m3DefaultQueryFilter(), output(), count(256)))
    VALUE(m3World_OverlapAabb(world(), (m3WorldAabb){position(), position()}, m3DefaultQueryFilter(),
                              output(), count(256)))
    VALUE(m3World_OverlapSphere(world(), position(), number(1), all, output(), count(256)))
    VALUE(m3World_OverlapCapsule(world(), position(), position(), number(1), all, output(), count(256)))
    VALUE(m3World_OverlapBox(world(), position(), extents(), rotation(), all, output(), count(256)))
    VALUE(m3World_OverlapHullPoints(world(), position(), ends(), count(2), number(0), all, output(), count(256)))
    VALUE(m3World_CastSphereClosest(world(), position(), number(1), vector(), all, output()))
    VALUE(m3World_CastCapsuleClosest(world(), position(), vector(), vector(), number(1), vector(), all, output()))
    VALUE(m3World_CastBoxClosest(world(), position(), extents(), rotation(), vector(), all, output()))
    VALUE(m3World_CastHullClosest(world(), position(), ends(), count(2), vector(), all, output()))
    VALUE(m3World_GetJointEvents(world()).breakEvents)
    VALUE(m3World_GetProfile(world()).step)
    ACTION(m3World_Draw(world(), pointer(&nothing)))
    RESULT(m3World_Compare(scene.world, pointer(scene.world), output(), count(256), pointer(&total)))
    VALUE(m3World_TestPoint(world(), position(), m3DefaultQueryFilter()).index1)
    RESULT(m3CreateWaterVolume(world(), waterVolumeDef(), output()))
    RESULT(m3DestroyWaterVolume(world(), volume()))
    QUESTION(m3WaterVolume_IsValid(world(), volume()))
    RESULT(m3World_Step(world(), number(1), count(1)))
    ACTION(m3World_SetGravity(world(), vector()))
    VALUE(m3World_GetGravity(world()).x)
    ACTION(m3World_SetMaximumLinearSpeed(world(), number(1)))
    ACTION(m3World_SetMaximumAngularSpeed(world(), number(1)))
    ACTION(m3World_EnableSleep(world(), true))
    ACTION(m3World_EnableContinuous(world(), true))
    ACTION(m3World_SetContactTuning(world(), number(1), number(1), number(1)))
    ACTION(m3World_SetRestitutionThreshold(world(), number(1)))
    ACTION(m3World_SetHitEventThreshold(world(), number(1)))
    RESULT(m3World_RebuildBroadphase(world()))
    VALUE(m3World_IsSleepEnabled(world()))
    VALUE(m3World_IsContinuousEnabled(world()))
    VALUE(m3World_GetStepCount(world()))
    VALUE(m3World_Hash(world()))
    VALUE(m3World_GetBodies(world(), output(), count(256)))
    VALUE(m3World_GetJoints(world(), output(), count(256)))
    return finish();
}
