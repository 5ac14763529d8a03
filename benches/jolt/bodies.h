// The table of shapes and models: one step of many bodies, beside Jolt's Body::ApplyBuoyancyImpulse.
#pragma once

#include "m3_water_jolt.h"
#include "race.h"
#include "table.h"

#include <deque>

// Half-sunk boxes, but for one change.
template <typename Field> Setup boxesWith(Field Setup::*field, Field value) {
    Setup setup{{box()}};
    setup.*field = value;
    return setup;
}

inline Setup shuffled(std::vector<Shape> shapes) {
    Setup setup{std::move(shapes)};
    setup.shuffled = true;
    return setup;
}

inline Setup allDifferent(int count, Shape (*make)(JPH::Vec3)) {
    Random random;
    std::vector<Shape> shapes;
    for (int i = 0; i < count; i++) shapes.push_back(make(random.vector(0.25f, 1)));
    return shuffled(std::move(shapes));
}

inline Setup oneBoat() {
    Setup setup{{boat()}, 1};
    setup.upright = true;
    return setup;
}

inline std::vector<Shape> mixedShapes() { return {box(), sphere(), capsule(), convex()}; }
inline Setup boxes() { return {{box()}}; }
inline Setup farBoxes() { return boxesWith(&Setup::height, 1000.0f); }

// Each of these returns Jolt's time, then ours for each instruction set.
inline std::vector<double> raceCalls(Fleet &fleet, const Options &options) {
    JoltFleet rival(fleet);
    std::vector<Contender> contenders{
        {"", rival.members.size(), [&] { rival.rewind(); }, [&] { rival.applyBuoyancy(); }}};
    for (const std::string &backend : options.backends) contenders.push_back(hostCall(backend, fleet.batch));
    return race(contenders, options.seconds);
}

inline std::vector<double> raceSteps(Fleet &fleet, const Options &options) {
    JoltFleet rival(fleet);
    auto stepJolt = [&] {
        rival.applyBuoyancy();
        rival.jolt.Update(DT);
    };
    std::vector<Contender> contenders{{"", rival.members.size(), [] {}, stepJolt}};
    std::vector<World> worlds;
    for (const std::string &backend : options.backends) {
        m3World *world = worlds.emplace_back(fleet.createBodies()).get();
        auto step = [world] { check(m3World_Step(world, DT, USUAL_SUBSTEPS)); };
        contenders.push_back({backend, rival.members.size(), [] {}, step});
    }
    return race(contenders, options.seconds);
}

// Jolt's own bodies on both sides, so ours pays to read and push them. Jolt steps them between runs.
inline std::vector<double> raceAdapters(Fleet &fleet, const Options &options) {
    JoltFleet rival(fleet);
    std::vector<Contender> contenders{
        {"", rival.members.size(), [&] { rival.jolt.Update(DT); }, [&] { rival.applyBuoyancy(); }}};
    std::deque<JoltFleet> hosts;
    std::deque<m3::JoltFloaters> adapters;
    for (const std::string &backend : options.backends) {
        JoltFleet *host = &hosts.emplace_back(fleet);
        m3::JoltFloaters *adapter = &adapters.emplace_back(fleet.world.get(), host->jolt.system, false);
        for (const auto &member : host->members) adapter->Add(member.body->GetID(), fleet.batch.states[0].floater);
        contenders.push_back({backend, host->members.size(), [host] { host->jolt.Update(DT); },
                              [adapter] { check(adapter->BeforeUpdate(DT)); }});
    }
    return race(contenders, options.seconds);
}

struct Row {
    const char *key, *title;
    Setup (*setup)();
    std::vector<double> (*race)(Fleet &, const Options &) = raceCalls;
};

const Row ROWS[] = {
    {"box", "box", boxes},
    {"sphere", "sphere", [] { return Setup{{sphere()}}; }},
    {"capsule", "capsule", [] { return Setup{{capsule()}}; }},
    {"cylinder", "cylinder", [] { return Setup{{cylinder()}}; }},
    {"hull", "64-vertex convex hull", [] { return Setup{{convex()}}; }},
    {"sizes", "boxes, each of its own size", [] { return allDifferent(BODIES, box); }},
    {"mixed", "four shapes, shuffled", [] { return shuffled(mixedShapes()); }},
    {"hulls", "1,000 distinct hulls, shuffled", [] { return allDifferent(1000, convex); }},
    {"boat", "one 512-triangle boat", oneBoat},
    {"probes", "box, 27 probes", [] { return boxesWith<m3FluidModel>(&Setup::model, m3_probeModel); }},
    {"bounds", "box, bounds model", [] { return boxesWith<m3FluidModel>(&Setup::model, m3_boundsModel); }},
    {"waves", "box on 8 waves", [] { return boxesWith(&Setup::waves, 8); }},
    {"air", "box, air on", [] { return boxesWith(&Setup::air, true); }},
    {"dry", "box just clear of the water", [] { return boxesWith(&Setup::height, 1.0f); }},
    {"far", "box far from water", farBoxes},
    {"sunk", "box fully sunk", [] { return boxesWith(&Setup::height, -5.0f); }},
    {"adapter", "box, through the Jolt adapter", boxes, raceAdapters},
    {"step", "whole step of floating boxes", boxes, raceSteps},
};

inline void printBodies(const Options &options) {
    printSpeedHeading("Shapes and models: ns a body, and our speed over Jolt's.", "Bodies", options);
    for (const Row &row : ROWS) {
        if (!options.wants(row.key)) continue;
        Fleet fleet(row.setup());
        std::vector<double> times = row.race(fleet, options);
        printSpeeds({row.title, times[0], {times.begin() + 1, times.end()}});
    }
}
