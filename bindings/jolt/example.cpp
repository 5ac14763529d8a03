// A catamaran of Jolt's drops onto a swell and motors away.
#include "m3_water_jolt.h"
#include "simple_jolt.h"

#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

#include <cstdio>

static JPH::Ref<JPH::Shape> MakeCatamaran() {
    JPH::Quat lengthwise = JPH::Quat::sRotation(JPH::Vec3::sAxisZ(), JPH::JPH_PI / 2);
    JPH::StaticCompoundShapeSettings parts;
    parts.AddShape({0, 0, -1}, lengthwise, new JPH::CapsuleShape(1.8f, 0.3f));
    parts.AddShape({0, 0, 1}, lengthwise, new JPH::CapsuleShape(1.8f, 0.3f));
    parts.AddShape({0, 0.3f, 0}, JPH::Quat::sIdentity(), new JPH::BoxShape({1.2f, 0.06f, 1}));
    return parts.Create().Get();
}

static m3Result Sail(m3World *world) {
    SimpleJolt jolt;
    m3::JoltFloaters floaters(world, jolt.system);
    floaters.onCrossing = [](JPH::BodyID, const m3FluidReport &report) {
        if (report.crossing == m3_enteredWater) std::printf("splash at %.1f m/s\n", report.crossingSpeed);
    };

    m3Wave swell = {};
    swell.direction = {1, 0, 0};
    swell.amplitude = 0.4f;
    swell.wavelength = 25;
    m3WaterDef sea = m3DefaultWaterDef();
    sea.waves = &swell;
    sea.waveCount = 1;
    m3WaterId water;
    if (m3Result refusal = m3CreateWater(world, &sea, &water)) return refusal;

    m3Thruster motor = {};
    motor.position = {-1.8f, -0.4f, 0};
    motor.thrust = 600;
    m3FluidForcesDef forces = m3DefaultFluidForcesDef();
    forces.model = m3_vesselModel;
    forces.thrusters = &motor;
    forces.thrusterCount = 1;
    JPH::Body &boat = jolt.Add(SimpleJolt::Dynamic(MakeCatamaran(), {0, 1.5f, 0}, 600));
    if (m3Result refusal = floaters.Add(boat.GetID(), forces)) return refusal;
    floaters.SetControls(boat.GetID(), {1});

    for (int step = 1; step <= 600; step++) {
        if (m3Result refusal = floaters.BeforeUpdate(1.0f / 60)) return refusal;
        jolt.Update(1.0f / 60);
        if (step % 60 != 0) continue;
        std::printf("%2d s: x %5.1f m, y %5.2f m, %2.0f%% under\n", step / 60, boat.GetPosition().GetX(),
                    boat.GetPosition().GetY(), 100 * floaters.Report(boat.GetID())->submergedFraction);
    }
    return m3_success;
}

int main() {
    SimpleJolt::Register();
    m3WorldDef def = m3DefaultWorldDef();
    m3World *world;
    bool failed = m3CreateWorld(&def, &world) != m3_success || Sail(world) != m3_success;
    if (failed) std::fprintf(stderr, "%s\n", m3GetLastErrorMessage());
    m3DestroyWorld(world);
    return failed;
}
