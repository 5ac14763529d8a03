// A game on Jolt that uses each name that is new in 1.1.
#include "check.h"
#include "m3_water_jolt.h"
#include "simple_jolt.h"

int main() {
    m3World *world = createWorld();
    m3WaterDef lake = m3DefaultWaterDef();
    m3WaterId water;
    CHECK_OK(m3CreateWater(world, &lake, &water));
    {
        SimpleJolt::Register();
        SimpleJolt jolt;
        JPH::BodyID barge = jolt.Add(SimpleJolt::Dynamic(new JPH::BoxShape({2, 0.5f, 1}), {0, 0.3f, 0}, 2000)).GetID();
        m3::JoltFloaters floaters(world, jolt.system);
        floaters.onWarning = [](JPH::BodyID, const char *text) { CHECK(!text); };
        CHECK_OK(floaters.Add(barge, m3_vesselModel));
        for (int step = 0; step < 1200; step++) {
            CHECK_OK(floaters.BeforeUpdate(1.0f / 60));
            jolt.Update(1.0f / 60);
            floaters.AfterUpdate();
        }
        const m3::JoltFloaters &fixed = floaters;
        m3BodySet *set = fixed.Set();
        int32_t index = fixed.Index(barge);
        CHECK_NEAR(m3BodySet_GetView(set).reports[index].submergedFraction, 0.25, 0.005);
    }
    m3DestroyWorld(world);
    return finish();
}
