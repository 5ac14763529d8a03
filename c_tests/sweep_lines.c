/* Bad arguments to the calls on moorings and tow lines. */
#include "sweep.h"

static m3FloaterId hulls[2];
static m3LineId lines[2];
ID(hull, m3FloaterId, hulls[0], hulls[1])
ID(line, m3LineId, lines[0], lines[1])

static float length(void) {
    return spoil("no length", m3_errorInvalid) ? 0 : spoil("too long", m3_errorLimit) ? INFINITY : number(12);
}

static void describe(m3LineDef *def) {
    def->anchor = position();
    def->localPointA = vector();
    def->localPointB = vector();
    def->length = length();
    def->massPerMeter = number(2);
    def->density = number(1140);
    def->stiffness = number(1e5f);
    def->dampingTime = number(0);
    def->bottom = count(m3_bottomNever);
}

DEF(lineDef, LineDef, describe(&def))

DEF(lineState, LineState, {
    describe(&def.def);
    def.indexA = count(0);
    def.indexB = spoil("no such state", m3_errorInvalid) ? 1 : spoil("one body twice", m3_errorInvalid) ? 0 : -1;
})

DEF(placed, FloaterState, def.position = position())

DEF(weighed, FloaterState, {
    def.floater = hull();
    def.mass = number(10);
})

static m3FluidReport *fluidReport(void) {
    static m3FluidReport fluid;
    fluid.force = vector();
    fluid.torque = vector();
    return pointer(&fluid);
}

static m3BodyId otherBody(void) {
    bool isStale = spoil("a stale id", m3_errorStale);
    return scene.bodies[spoil("one body twice", m3_errorInvalid) ? 0 : isStale ? 3 : 1];
}

static int32_t pointCount(void) { return spoil("one point", m3_errorInvalid) ? 1 : count(9); }

static void addLines(void) {
    m3FloaterDef floater = boxFloaterDef((m3Vec3){1, 1, 1});
    m3LineDef def = m3DefaultLineDef();
    for (int i = 0; i < 2; i++) {
        CHECK_OK(m3CreateFloater(scene.world, &floater, &hulls[i]));
        CHECK_OK(m3CreateLine(scene.world, scene.bodies[0], scene.bodies[2], &def, &lines[i]));
    }
    CHECK_OK(m3DestroyFloater(scene.world, hulls[1]));
    CHECK_OK(m3DestroyLine(scene.world, lines[1]));
}

int main(void) {
    furnish = addLines;
    RESULT(m3World_AddLineForces(world(), weighed(), count(1), fluidReport(), lineState(), count(1), number(0.01f),
                                 output(), count(1)))
    RESULT(m3World_ComputeLinePoints(world(), placed(), count(1), lineState(), output(), pointCount()))
    RESULT(m3CreateLine(world(), body(), otherBody(), lineDef(), output()))
    RESULT(m3DestroyLine(world(), line()))
    QUESTION(m3Line_IsValid(world(), line()))
    RESULT(m3Line_SetLength(world(), line(), length()))
    RESULT(m3Line_GetPoints(world(), line(), output(), pointCount()))
    VALUE(m3Line_GetDef(world(), line()).length)
    VALUE(m3Line_GetBodyA(world(), line()).index1)
    VALUE(m3Line_GetBodyB(world(), line()).index1)
    VALUE(m3Line_GetReport(world(), line()).tension)
    VALUE(m3World_GetLines(world(), output(), count(4)))
    return finish();
}
