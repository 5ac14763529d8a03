// An adapter for another engine, which uses each shared name that is new in 1.1.
#include "check.h"
#include "m3_water_host.h"

// One cube of 1 m and 250 kg, which moves only up and down. A load of 100 kg presses on it.
struct Engine {
    using Body = int;
    float height = 1, speed = 0, force = 0;
    m3::Activity activity = m3::Activity::awake;
    bool wasAskedForLoad = false;

    m3Vec3 Gravity() { return {0, -10, 0}; }
    void Adopt(Body) {}
    void Forget(Body) {}
    bool Wake(Body) { return true; }
    void Push(Body, const m3FluidReport &report) { force = report.force.y; }
    void Steady(Body, float, float) {}

    uint32_t LoadKey(Body) {
        wasAskedForLoad = true;
        return 0;
    }

    m3::Hull HullOf(Body) {
        m3::Hull hull;
        hull.Add(m3_boxPart, {0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}).halfExtents = {0.5f, 0.5f, 0.5f};
        hull.Add(m3_spherePart, {0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}).radius = -1;
        CHECK(hull.DropBadParts() && hull.warning.size() > 0);
        return hull;
    }

    m3::Activity Read(Body, m3FloaterState &state, bool) {
        state.mass = 250;
        state.position.y = height;
        state.linearVelocity.y = speed;
        return activity;
    }
};

struct Game : m3::Floaters<Engine> {
    explicit Game(m3World *fluids) : Floaters(fluids, Engine()) {}

    void Step(float dt) {
        CHECK_OK(Push(dt, 1));
        Tell();
        engine.speed += (engine.force - 3500) / 250 * dt;
        engine.height += engine.speed * dt;
    }

    void Play() {
        int warnings = 0;
        onWarning = [&](Body, const char *) { warnings++; };
        CHECK_OK(Add(7));
        for (int step = 0; step < 1200; step++) Step(1.0f / 60);
        CHECK_NEAR(engine.height, 0.15, 0.005);
        engine.activity = m3::Activity::absent;
        Step(1.0f / 60);
        CHECK(warnings == 1 && engine.wasAskedForLoad && Index(7) == 0);
    }
};

int main() {
    m3World *world = createWorld();
    m3WaterDef pond = m3DefaultWaterDef();
    m3WaterId water;
    CHECK_OK(m3CreateWater(world, &pond, &water));
    Game(world).Play();
    m3DestroyWorld(world);
    return finish();
}
