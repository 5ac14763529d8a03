// An adapter for another engine, which uses each name that 1.0's adapters share.
#include "check.h"
#include "m3_water_host.h"

#include <type_traits>

// It moves only up and down.
struct Buoy {
    float mass, height, speed, force;
};

struct Engine {
    using Body = Buoy *;
    int adopted = 0;

    m3Vec3 Gravity() { return {0, -10, 0}; }
    void Adopt(Body) { adopted++; }
    void Forget(Body) { adopted--; }
    bool Wake(Body) { return true; }
    void Push(Body body, const m3FluidReport &report) { body->force = report.force.y; }

    // A cube of 1 m, by its farthest points.
    m3::Hull HullOf(Body) {
        m3::Hull hull;
        m3HullPart &part = hull.Add(m3_convexPart, {0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1});
        CHECK(part.type == m3_convexPart);
        hull.SetSupportPoints([](m3Vec3 way) {
            return m3Vec3{copysignf(0.5f, way.x), copysignf(0.5f, way.y), copysignf(0.5f, way.z)};
        });
        return hull;
    }

    m3::Activity Read(Body body, m3FloaterState &state, bool) {
        state.mass = body->mass;
        state.position.y = body->height;
        state.linearVelocity.y = body->speed;
        return body->mass > 0 ? m3::Activity::awake : m3::Activity::destroyed;
    }
};

struct Buoys : m3::Floaters<Engine> {
    explicit Buoys(m3World *fluids) : Floaters(fluids, Engine()) {}

    int Count() const { return engine.adopted; }

    void Step(Body body, float dt) {
        CHECK_OK(Apply(dt, 1));
        body->speed += (body->force / body->mass - 10) * dt;
        body->height += body->speed * dt;
    }
};

static_assert(!std::is_copy_constructible_v<Buoys> && int(m3::Activity::asleep) == 1);

static void Play(m3World *world) {
    Buoy buoy = {250, 1, 0, 0}, other = buoy;
    Buoys buoys(world);
    int splashes = 0;
    CHECK(buoys.advancesClock && buoys.wakeInterval == 0.2f);
    buoys.onCrossing = [&](Buoys::Body, const m3FluidReport &) { splashes++; };
    CHECK_OK(buoys.Add(&buoy, m3DefaultFluidForcesDef()));
    buoys.SetControls(&buoy, {0.5f, 1});
    for (int step = 0; step < 1200; step++) buoys.Step(&buoy, 1.0f / 60);
    const m3FluidReport *last = buoys.Report(&buoy);
    CHECK_NEAR(last->submergedFraction, 0.25, 0.005);
    CHECK(splashes > 0 && m3World_GetTime(world) > 19.9);

    m3FloaterMemory *memory = buoys.Memory(&buoy);
    m3FloaterState *state = buoys.State(&buoy);
    *memory = {};
    state->ownDryRegion = m3_nullDryRegionId;
    buoys.Teleported(&buoy);

    m3::Hull first, second;
    first.Add(m3_convexPart, {0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1});
    first.SetPoints({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
    second = std::move(first);
    const m3::Hull hull(std::move(second));
    m3FloaterDef def = hull.Def(m3DefaultFluidForcesDef());
    m3FloaterId floater;
    CHECK_OK(m3CreateFloater(world, &def, &floater));
    buoys.Add(&other, floater);
    buoys.Remove(&buoy);
    CHECK(buoys.Count() == 1 && buoys.Report(&buoy) == nullptr);
}

int main() {
    m3World *world = createWorld();
    m3WaterDef sea = m3DefaultWaterDef();
    m3WaterId water;
    CHECK_OK(m3CreateWater(world, &sea, &water));
    Play(world);
    m3DestroyWorld(world);
    return finish();
}
