/* Two rafts in a host's own loop. The second rests at its draft only if the arrays' items have their sizes of 1.0. */
#include "m3_water.h"

#include "../../../c_tests/check.h"

int main(void) {
    m3World *world = createWorld();
    m3WaterDef sea = m3DefaultWaterDef();
    m3WaterId water;
    CHECK_OK(m3CreateWater(world, &sea, &water));

    m3HullPart box = m3DefaultHullPart();
    m3FloaterDef hull = m3DefaultFloaterDef();
    box.halfExtents = (m3Vec3){1, 0.25f, 1};
    hull.parts = &box;
    hull.partCount = 1;

    m3FloaterState rafts[2];
    m3FloaterMemory memories[2];
    m3FluidReport reports[2];
    memset(memories, 0, sizeof memories);
    for (int i = 0; i < 2; i++) {
        rafts[i] = m3DefaultFloaterState();
        CHECK_OK(m3CreateFloater(world, &hull, &rafts[i].floater));
        rafts[i].mass = 800.0f + 400.0f * (float)i;
        rafts[i].position = (m3Pos3){10.0 * i, 1, 0};
    }

    const float dt = 1.0f / 60;
    for (int step = 1; step <= 1200; step++) {
        CHECK_OK(m3World_SetTime(world, step * (double)dt));
        CHECK_OK(m3World_ComputeFluidForces(world, rafts, memories, 2, dt, reports));
        for (int i = 0; i < 2; i++) {
            rafts[i].linearVelocity.y += (reports[i].force.y / rafts[i].mass + m3World_GetGravity(world).y) * dt;
            rafts[i].position.y += rafts[i].linearVelocity.y * dt;
        }
    }
    CHECK_NEAR(reports[0].depth, 0.2, 0.002);
    CHECK_NEAR(reports[1].depth, 0.3, 0.002);
    m3DestroyWorld(world);
    return finish();
}
