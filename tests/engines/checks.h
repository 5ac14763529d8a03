// What only the C++ adapters have, or the conformance scenes cannot say.
// A `Rig` is a Fluids with one engine's bodies in it.
#pragma once

#include "m3_water_host.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

constexpr float DT = 1.0f / 60;
constexpr double PI = 3.14159265358979;
constexpr m3Vec3 RAFT = {1, 0.5f, 1}, CUBE = {0.5f, 0.5f, 0.5f};

// An open boat of 4 x 0.6 x 1.5 m, 5 cm thick, about its centre of mass.
struct Plank {
    m3Vec3 half, at;
};
constexpr float BOAT_CENTER = 0.174f, BOAT_MASS = 1500 * 0.597f;
constexpr Plank BOAT[] = {{{2, 0.025f, 0.75f}, {0, 0.025f - BOAT_CENTER, 0}},
                          {{2, 0.275f, 0.025f}, {0, 0.325f - BOAT_CENTER, -0.725f}},
                          {{2, 0.275f, 0.025f}, {0, 0.325f - BOAT_CENTER, 0.725f}},
                          {{0.025f, 0.275f, 0.7f}, {-1.975f, 0.325f - BOAT_CENTER, 0}},
                          {{0.025f, 0.275f, 0.7f}, {1.975f, 0.325f - BOAT_CENTER, 0}}};

inline int failures = 0;

inline void expectNear(const char *what, double found, double expected, double tolerance) {
    bool passed = std::abs(found - expected) <= tolerance;
    std::printf("%s %s: %.5g (%.5g within %.2g)\n", passed ? "ok  " : "FAIL", what, found, expected, tolerance);
    failures += !passed;
}

inline void expect(const char *what, bool passed) {
    std::printf("%s %s\n", passed ? "ok  " : "FAIL", what);
    failures += !passed;
}

inline void must(m3Result result) {
    if (result == m3_success) return;
    std::printf("FAIL %s\n", m3GetLastErrorMessage());
    std::exit(1);
}

// Endless still water up to y = 0, and no air.
struct Fluids {
    m3World *world;
    m3WaterId water;

    Fluids() {
        m3WorldDef def = m3DefaultWorldDef();
        m3WaterDef waterDef = m3DefaultWaterDef();
        must(m3CreateWorld(&def, &world));
        must(m3World_SetAirDensity(world, 0));
        must(m3CreateWater(world, &waterDef, &water));
    }
    Fluids(const Fluids &) = delete;
    ~Fluids() { m3DestroyWorld(world); }
};

// `size` is that of its bounds, which a round part's facets overstep a little to keep its volume.
inline void expectHull(const char *name, const m3::Hull &hull, double volume, m3Vec3 center, m3Vec3 size) {
    Fluids fluids;
    m3FloaterDef def = hull.Def();
    m3FloaterId floater;
    must(m3CreateFloater(fluids.world, &def, &floater));
    m3HullInfo info = m3Floater_GetHullInfo(fluids.world, floater);
    m3Vec3 low = info.lowerBound, high = info.upperBound, at = info.center;
    std::printf("     %s\n", name);
    expectNear("  volume", info.volume, volume, 0.005 * volume);
    expectNear("  centre's error", std::hypot(at.x - center.x, at.y - center.y, at.z - center.z), 0, 0.005);
    expectNear("  size's error", std::hypot(high.x - low.x - size.x, high.y - low.y - size.y, high.z - low.z - size.z),
               0, 0.02 * std::hypot(size.x, size.y, size.z));
}

template <typename Rig> struct Checks : Rig {
    using Body = typename Rig::Body;
    using Rig::floaters, Rig::position, Rig::velocity, Rig::isAwake, Rig::water, Rig::world;

    Body floatBox(m3Vec3 half, float mass, float height, float x = 0) {
        Body body = Rig::addBox(half, mass, {x, height, 0});
        must(floaters.Add(body));
        return body;
    }

    template <typename Each> void watch(float seconds, Each each) {
        for (long steps = std::lround(seconds / DT); steps > 0; steps--) {
            must(Rig::step());
            each();
        }
    }

    void run(float seconds) {
        watch(seconds, [] {});
    }

    double draft(Body body) { return 0.5 - position(body).y; }

    void sleeperThatIsStruckKeepsItsBalance() {
        Body raft = floatBox(RAFT, 2000, 0);
        run(5);
        expect("a raft in balance sleeps", !isAwake(raft));
        Rig::addBox({0.1f, 0.1f, 0.1f}, 1, {0, 0.8f, 0});
        double fastest = 0;
        bool woke = false;
        watch(1, [&] {
            fastest = std::max(fastest, std::abs(double(velocity(raft).y)));
            woke |= isAwake(raft);
        });
        expect("a pebble wakes it", woke);
        expectNear("and hardly moves it", fastest, 0, Rig::wakingJolt + 0.01);
    }

    void crossingsComeOnceAndMayRemoveBodies() {
        Body first = floatBox(RAFT, 2000, 1.5f), second = floatBox(RAFT, 2000, 2.5f, 10);
        std::vector<float> speeds;
        floaters.onCrossing = [&](Body body, const m3FluidReport &report) {
            speeds.push_back(report.crossingSpeed);
            if (body == first) floaters.Remove(body);
        };
        run(20);
        expect("two bodies splash once each", speeds.size() == 2);
        expectNear("speed after a 1 m fall", speeds.at(0), 4.43, 0.2);
        expect("the removed one sinks", position(first).y < -10 && !floaters.Report(first));
        expectNear("the other floats", draft(second), 0.5, 0.005);
    }

    void lockedBodyFloatsUpright() {
        Body post = Rig::addUprightBox({0.1f, 0.5f, 0.1f}, 20, {0, 0.2f, 0});
        must(floaters.Add(post));
        must(m3Water_SetFlow(world, water, {1, 0, 0}));
        run(60);
        m3MotionLocks locks = floaters.State(post)->motionLocks;
        expect("locks are passed on", locks.angularX && locks.angularZ && !locks.angularY && !locks.linearY);
        expectNear("a post that cannot tip", draft(post), 0.5, 0.005);
    }

    void throttleWakesABoat() {
        m3Thruster motor = {};
        motor.position.y = -0.25f;
        motor.thrust = 500;
        m3FluidForcesDef forces = m3DefaultFluidForcesDef();
        forces.thrusters = &motor;
        forces.thrusterCount = 1;
        Body raft = floatBox(RAFT, 2000, 0);
        must(floaters.Add(raft, forces));
        run(5);
        floaters.SetControls(raft, {1});
        run(30);
        expectNear("speed at which drag matches thrust", velocity(raft).x, 1, 0.1);
    }

    // Let go 5 cm high, a hull falls more slowly for the water that it must push aside.
    void vesselHasAddedMass() {
        Body plain = floatBox(RAFT, 2000, 0.05f);
        Body vessel = floatBox(RAFT, 2000, 0.05f, 20);
        must(floaters.Add(vessel, m3_vesselModel));
        run(0.05f);
        expect("a vessel falls more slowly", velocity(vessel).y < 0 && velocity(vessel).y > 0.7f * velocity(plain).y);
    }

    bool isUnderWater(m3Pos3 point) {
        m3WaterSample sample;
        must(m3World_SampleWater(world, &point, 1, &sample));
        return sample.submerged;
    }

    void openBoatKeepsACrateDryWhileItSleeps() {
        Body boat = Rig::addBody({std::begin(BOAT), std::end(BOAT)}, BOAT_MASS, {0, BOAT_CENTER, 0});
        must(floaters.Add(boat));
        auto bottom = [&] { return position(boat).y - BOAT_CENTER; };
        run(15);
        expectNear("an open boat's draft", -bottom(), 0.149, 0.05 * 0.149);
        Body crate = floatBox({0.4f, 0.2f, 0.4f}, 30, 0.15f);
        bool isDry = true;
        watch(20, [&] { isDry &= floaters.Report(crate)->submergedVolume == 0 && !isUnderWater({1, -0.05, 0}); });
        expect("it sleeps with a crate aboard", !isAwake(boat) && !isAwake(crate));
        expect("which has been dry throughout", isDry);
        expectNear("and rests on the floor", position(crate).y - 0.2 - bottom(), 0.05, 0.01);
        expectNear("the draft with it", -bottom(), 0.154, 0.002);
        Rig::takeOut(boat);
        run(DT);
        expect("a boat that leaves the engine leaves no hole", isUnderWater({1, -0.05, 0}));
    }

    void coastingRaftIsNotStoppedBySleep() {
        Body raft = floatBox(RAFT, 2000, 0);
        Rig::setVelocity(raft, {0.7f, 0, 0});
        float last = 0;
        watch(90, [&] { last = isAwake(raft) && velocity(raft).x > 0 ? velocity(raft).x : last; });
        expectNear("the speed at which a coasting raft sleeps", last, 0, 0.05);
    }

    void floatRisesWhenItsJointIsCut() {
        Body ground = Rig::addBody({{CUBE, {}}}, 1e5f, {0, -10, 0});
        Body buoy = floatBox(CUBE, 500, -5);
        Rig::pin(ground);
        auto joint = Rig::join(ground, buoy, {0, -9, 0});
        run(10);
        expect("a float that is held under sleeps", !isAwake(buoy));
        Rig::cut(joint);
        run(3);
        expect("and rises when its joint is cut", position(buoy).y > -2);
    }

    static void all() {
        Checks().floatRisesWhenItsJointIsCut();
        Checks().sleeperThatIsStruckKeepsItsBalance();
        Checks().crossingsComeOnceAndMayRemoveBodies();
        Checks().lockedBodyFloatsUpright();
        Checks().throttleWakesABoat();
        Checks().vesselHasAddedMass();
        Checks().openBoatKeepsACrateDryWhileItSleeps();
        Checks().coastingRaftIsNotStoppedBySleep();
    }
};

// The corners of a tetrahedron of volume 1/6, and its faces.
constexpr m3Vec3 CORNERS[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
constexpr int FACES[][3] = {{0, 2, 1}, {0, 1, 3}, {0, 3, 2}, {1, 2, 3}};
