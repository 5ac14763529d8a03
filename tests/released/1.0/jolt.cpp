// A game on Jolt that uses each of 1.0's names.
#include "check.h"
#include "m3_water_jolt.h"
#include "simple_jolt.h"

static void Play(m3World *world, bool locksBodies) {
    SimpleJolt jolt;
    JPH::Ref<JPH::Shape> shape = new JPH::BoxShape({1, 0.5f, 1});
    JPH::BodyID raft = jolt.Add(SimpleJolt::Dynamic(shape, {0, 1, 0}, 2000)).GetID();
    JPH::Body &twin = jolt.Add(SimpleJolt::Dynamic(shape, {10, 1, 0}, 1000));
    m3::JoltFloaters floaters =
        locksBodies ? m3::JoltFloaters(world, jolt.system) : m3::JoltFloaters(world, jolt.system, false);
    int splashes = 0;
    floaters.onCrossing = [&](JPH::BodyID, const m3FluidReport &report) {
        splashes += report.crossing == m3_enteredWater;
    };
    CHECK_OK(floaters.Add(raft));

    m3::Hull hull = m3::jolt::HullOf(*shape);
    m3FloaterDef def = hull.Def();
    m3FloaterId shared;
    CHECK_OK(m3CreateFloater(world, &def, &shared));
    floaters.Add(twin.GetID(), shared);
    for (int step = 0; step < 1200; step++) {
        CHECK_OK(locksBodies ? floaters.BeforeUpdate(1.0f / 60) : floaters.BeforeUpdate(1.0f / 60, 2));
        jolt.Update(1.0f / 60, locksBodies ? 1 : 2);
    }
    CHECK_NEAR(floaters.Report(raft)->submergedFraction, 0.5, 0.005);
    CHECK_NEAR(floaters.Report(twin.GetID())->submergedFraction, 0.25, 0.005);
    CHECK(splashes >= 2);

    m3Pos3 position = m3::jolt::ToPos3(twin.GetPosition());
    m3Quat rotation = m3::jolt::ToQuat(JPH::Quat::sIdentity());
    JPH::Vec3 up = m3::jolt::FromVec3(m3::jolt::ToVec3(JPH::Vec3::sAxisY()));
    CHECK(position.x > 9 && rotation.w == 1 && up.GetY() == 1);
}

int main() {
    SimpleJolt::Register();
    m3World *world = createWorld();
    m3WaterDef def = m3DefaultWaterDef();
    m3WaterId water;
    CHECK_OK(m3CreateWater(world, &def, &water));
    Play(world, true);
    Play(world, false);
    m3DestroyWorld(world);
    return finish();
}
