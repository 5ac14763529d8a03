/* Bad arguments to the calls on body sets. */
#include "sweep.h"

static m3BodySet *bodies;

static m3BodySet *set(void) { return pointer(bodies); }

static int32_t member(void) {
    return spoil("a vacant index", m3_errorInvalid) ? 2 : spoil("no such index", m3_errorInvalid) ? 3 : count(1);
}

static float step(void) { return spoil("too long a step", m3_errorLimit) ? 11 : number(0.01f); }

static void fillSet(void) {
    int32_t index;
    m3DestroyBodySet(bodies);
    CHECK_OK(m3CreateBodySet(&bodies));
    for (int i = 0; i < 3; i++) {
        CHECK_OK(m3BodySet_Add(bodies, m3_nullFloaterId, &index));
    }
    CHECK_OK(m3BodySet_Remove(bodies, 2));
    m3LineState line = m3DefaultLineState();
    CHECK_OK(m3BodySet_AddLine(bodies, &line, &index));
}

DEF(line, LineState, {
    def.def.length = number(3);
    def.indexA = member();
    def.indexB = spoil("one body twice", m3_errorInvalid) ? 1 : 0;
})

DEF(part, HullPart, def.halfExtents.y = spoil("a flat part", m3_errorInvalid) ? 0 : number(1))

static const float *values(void) {
    static float value;
    value = number(0.5f);
    return pointer(&value);
}

static int32_t lineIndex(void) { return spoil("no such line", m3_errorInvalid) ? 1 : count(0); }

/* A call that takes no world has none to count its misuse. */
#define WORLDLESS(call) SWEEP(#call, (scene.withoutWorld = true, isExpected(call)), false)

int main(void) {
    m3BodySet *other;
    CHECK_OK(m3CreateBodySet(&other));
    furnish = fillSet;
    RESULT(m3World_StepBodySet(world(), set(), step()))
    RESULT(m3World_CheckSetBody(world(), set(), member()))
    WORLDLESS(m3BodySet_Add(set(), m3_nullFloaterId, output()))
    WORLDLESS(m3BodySet_Remove(set(), member()))
    WORLDLESS(m3BodySet_SetFloater(set(), member(), m3_nullFloaterId))
    WORLDLESS(m3BodySet_SetControls(set(), member(), values(), count(1)))
    WORLDLESS(m3BodySet_SetFloodVolumes(set(), member(), values(), count(1)))
    WORLDLESS(m3BodySet_Teleport(set(), member()))
    WORLDLESS(m3BodySet_AddLoad(set(), member(), vector(), position()))
    WORLDLESS(m3BodySet_SetWakeInterval(set(), number(1)))
    WORLDLESS(m3BodySet_EnableSteadying(set(), false))
    WORLDLESS(m3BodySet_AddLine(set(), line(), output()))
    WORLDLESS(m3BodySet_SetLine(set(), lineIndex(), line()))
    WORLDLESS(m3BodySet_RemoveLine(set(), lineIndex()))
    WORLDLESS(m3BodySet_Copy(pointer(other), set()))
    WORLDLESS(m3CheckHullPart(part()))
    CHECK(m3BodySet_Copy(other, other) == m3_errorInvalid);
    CHECK(m3CreateBodySet(NULL) == m3_errorInvalid);
    CHECK(m3BodySet_GetView(NULL).members == NULL);
    m3DestroyBodySet(other);
    m3DestroyBodySet(bodies);
    return finish();
}
