/* Bad arguments to the calls on floaters and fluid forces. */
#include "sweep.h"

static m3FloaterId floaters[2];
ID(floater, m3FloaterId, floaters[0], floaters[1])

DEF(hullPart, HullPart, def.halfExtents = ((m3Vec3){1, number(1), 1}))
DEF(floaterDef, FloaterDef, (def.parts = hullPart(), def.partCount = count(1), def.forces.drag = number(1)))
DEF(forcesDef, FluidForcesDef, (def.drag = number(1), def.hullSize = vector()))
DEF(loadingDef, LoadingDef, (def.up = vector(), def.density = number(1000), def.draft = number(0.5f)))
DEF(states, FloaterState, (def.floater = floater(), def.position = position(), def.mass = number(1)))

static const m3Hydrodynamics *matrices(void) {
    static m3Hydrodynamics given;
    given.addedMass[7] = number(500);
    return &given;
}

static void addFloaters(void) {
    CHECK_OK(m3CreateFloater(scene.world, floaterDef(), &floaters[0]));
    CHECK_OK(m3CreateFloater(scene.world, floaterDef(), &floaters[1]));
    CHECK_OK(m3DestroyFloater(scene.world, floaters[1]));
    CHECK_OK(m3Body_SetFloater(scene.world, scene.bodies[0], floaters[0]));
}

/* One solve serves every round, since its hull is baked. */
static void addVessels(void) {
    static char baked[1 << 16];
    static int32_t size;
    addFloaters();
    m3FloaterDef def = *floaterDef();
    def.forces.model = m3_vesselModel;
    if (size > 0) {
        def.partCount = 0;
        def.bakedHull = baked;
        def.bakedHullSize = size;
    }
    CHECK_OK(m3CreateFloater(scene.world, &def, &floaters[0]));
    CHECK_OK(m3Floater_Bake(scene.world, floaters[0], baked, sizeof baked, &size));
    CHECK_OK(m3Body_SetFloater(scene.world, scene.bodies[0], floaters[0]));
}

int main(void) {
    furnish = addFloaters;
    RESULT(m3CreateFloater(world(), floaterDef(), output()))
    RESULT(m3DestroyFloater(world(), floater()))
    QUESTION(m3Floater_IsValid(world(), floater()))
    RESULT(m3World_ComputeFluidForces(world(), states(), NULL, count(1), number(1), output()))
    RESULT(m3World_PlaceBoats(world(), output(), NULL, count(1)))
    RESULT(m3World_FindDisturbed(world(), states(), NULL, count(1), output()))
    VALUE(m3Floater_GetHullInfo(world(), floater()).volume)
    RESULT(m3Floater_GetHullMesh(world(), floater(), output(), count(256), output(), count(256)))
    VALUE(m3Floater_GetBakedSize(world(), floater()))
    RESULT(m3Floater_Bake(world(), floater(), output(), count(8192), output()))
    RESULT(m3Floater_ProposeLoading(world(), floater(), loadingDef(), output()))
    RESULT(m3Floater_SetFluidForces(world(), floater(), forcesDef()))
    RESULT(m3Body_SetFluidForces(world(), body(), forcesDef()))
    RESULT(m3Body_SetFloater(world(), body(), floater()))
    RESULT(m3Body_ClearFluidForces(world(), body()))
    VALUE(m3Body_GetFluidReport(world(), body()).force.y)
    RESULT(m3Body_SetControls(world(), body(), pointer((float[]){number(1)}), count(1)))
    VALUE(m3Body_GetControls(world(), body(), output(), count(256)))
    VALUE(m3Body_GetPartForces(world(), body(), output(), count(256)))
    VALUE(m3Body_HasFluidForces(world(), body()))
    VALUE(m3Body_GetFloater(world(), body()).index1)
    VALUE(m3World_GetFloaters(world(), output(), count(8)))
    furnish = addVessels;
    RESULT(m3Floater_SetHydrodynamics(world(), floater(), matrices()))
    RESULT(m3Body_GetHydrodynamics(world(), body(), output()))
    RESULT(m3World_GetFloaterHydrodynamics(world(), states(), output()))
    return finish();
}
