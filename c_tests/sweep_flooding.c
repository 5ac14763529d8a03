/* Bad arguments to the calls on flooding, water events, immersion, waterlines and debug drawing. */
#include "sweep.h"

static m3FloaterId floaters[2];
ID(floater, m3FloaterId, floaters[0], floaters[1])

static m3Compartment compartment;
static m3Opening opening;
static m3Pump pump;
static float aboard;

DEF(floodingDef, FluidForcesDef, {
    compartment.center = vector();
    compartment.halfExtents = vector();
    compartment.openSide = vector();
    compartment.permeability = number(1);
    compartment.density = number(0);
    opening.position = vector();
    opening.area = number(1);
    opening.dischargeCoefficient = number(1);
    opening.compartment = count(0);
    opening.control = count(0);
    pump.position = vector();
    pump.rate = number(1);
    pump.compartment = count(0);
    pump.control = count(0);
    def.compartments = pointer(&compartment);
    def.compartmentCount = count(1);
    def.openings = pointer(&opening);
    def.openingCount = count(1);
    def.pumps = pointer(&pump);
    def.pumpCount = count(1);
})

DEF(state, FloaterState, {
    aboard = number(1);
    def.floater = floater();
    def.position = position();
    def.floodVolumes = pointer(&aboard);
    def.compartmentCount = count(1);
})

static uint32_t tags(void) { return spoil("an unknown tag", m3_errorInvalid) ? m3_drawAll + 1 : m3_drawAll; }

static void addFloaters(void) {
    m3FloaterDef def = boxFloaterDef((m3Vec3){1, 1, 1});
    def.forces = *floodingDef();
    CHECK_OK(m3CreateFloater(scene.world, &def, &floaters[0]));
    CHECK_OK(m3CreateFloater(scene.world, &def, &floaters[1]));
    CHECK_OK(m3DestroyFloater(scene.world, floaters[1]));
    CHECK_OK(m3Body_SetFloater(scene.world, scene.bodies[0], floaters[0]));
}

int main(void) {
    furnish = addFloaters;
    RESULT(m3Body_SetFluidForces(world(), body(), floodingDef()))
    RESULT(m3World_ComputeFluidForces(world(), state(), NULL, count(1), number(1), output()))
    RESULT(m3Body_SetFloodVolumes(world(), body(), pointer((float[]){number(1)}), count(1)))
    VALUE(m3Body_GetFloodVolumes(world(), body(), output(), count(64)))
    VALUE(m3Body_GetCompartmentVolumes(world(), body(), output(), count(64)))
    VALUE(m3Floater_GetCompartmentVolumes(world(), floater(), output(), count(64)))
    VALUE(m3World_GetWaterEvents(world()).enterCount)
    VALUE(m3Body_GetImmersion(world(), body()).hullVolume)
    VALUE(m3Body_GetWaterline(world(), body(), output(), count(64)))
    VALUE(m3World_GetFloaterWaterline(world(), state(), output(), count(64)))
    VALUE(m3Body_GetDebugDraw(world(), body(), tags(), number(0), output(), count(64)))
    VALUE(m3World_GetFloaterDebugDraw(world(), state(), tags(), number(0), output(), count(64)))
    return finish();
}
