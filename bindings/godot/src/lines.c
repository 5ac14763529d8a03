/* The methods for moorings and tow lines, which a script names by their index in the set. */
#include "world.h"

#define POINT_COUNT 33

#define STRUCT m3LineState
static const Layout lineLayout = LAYOUT(NULL,
    ONE(INT, indexA), ONE(INT, indexB), ONE(POS3, def.anchor), ONE(VEC3, def.localPointA), ONE(VEC3, def.localPointB),
    ONE(FLOAT, def.length), ONE(FLOAT, def.massPerMeter), ONE(FLOAT, def.density), ONE(FLOAT, def.stiffness),
    ONE(FLOAT, def.dampingTime), ONE(INT, def.bottom));
#undef STRUCT

#define STRUCT m3LineReport
static const Layout lineReportLayout = LAYOUT(NULL,
    NAMED("force", VEC3, forceA), NAMED("end_force", VEC3, forceB), ONE(FLOAT, tension), ONE(FLOAT, lengthOnBottom));
#undef STRUCT

static bool isLine(m3BodySetView view, int64_t index) {
    return index >= 0 && index < view.lineCount && view.lines[index].indexA >= 0;
}

/* An index of -1 adds a line. Gives its index, or -1 on a refusal. */
METHOD(setLine) {
    Reader reader = {0};
    m3LineState line = m3DefaultLineState();
    int32_t index = (int32_t)ARG(int64_t, 0);
    bool isSet = readDef(self, &reader, &lineLayout, args[1], &line) &&
                 succeeded(self, index < 0 ? m3BodySet_AddLine(self->set, &line, &index)
                                           : m3BodySet_SetLine(self->set, index, &line));
    *(int64_t *)result = isSet ? index : -1;
}

METHOD(removeLine) {
    *(bool *)result = succeeded(self, m3BodySet_RemoveLine(self->set, (int32_t)ARG(int64_t, 0)));
}

METHOD(getLineReport) {
    m3BodySetView view = m3BodySet_GetView(self->set);
    if (isLine(view, ARG(int64_t, 0))) {
        writeFields(&lineReportLayout, &view.lineReports[ARG(int64_t, 0)], result);
    }
}

METHOD(getLinePoints) {
    m3BodySetView view = m3BodySet_GetView(self->set);
    int64_t index = ARG(int64_t, 0);
    m3Pos3 points[POINT_COUNT];
    bool isFound =
        isLine(view, index) && succeeded(self, m3World_ComputeLinePoints(self->world, view.states, view.count,
                                                                         &view.lines[index], points, POINT_COUNT));
    m3Vec3 *out = resize(TYPE_PACKED_VECTOR3_ARRAY, result, isFound ? POINT_COUNT : 0);
    for (int i = 0; out && i < POINT_COUNT; i++) {
        out[i] = narrow(points[i]);
    }
}

const Method lineMethods[] = {
    {"set_line", setLine, TYPE_INT, {{"line", TYPE_INT}, DEF}},
    {"remove_line", removeLine, TYPE_BOOL, {{"line", TYPE_INT}}},
    {"get_line_report", getLineReport, TYPE_DICTIONARY, {{"line", TYPE_INT}}},
    {"get_line_points", getLinePoints, TYPE_PACKED_VECTOR3_ARRAY, {{"line", TYPE_INT}}},
    {NULL, NULL, TYPE_NIL, NO_ARGUMENTS},
};
