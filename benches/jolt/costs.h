// The table of what a setting or a place costs, over a plain floating box.
#pragma once

#include "race.h"
#include "table.h"
#include "variants.h"

// One m3World_SampleWater call, with a point at the middle of each body.
inline Contender sampleCall(const std::string &backend, Batch &batch) {
    std::vector<m3Pos3> points;
    for (const m3FloaterState &state : batch.states) points.push_back(state.position);
    auto sample = [world = batch.world, points, samples = std::vector<m3WaterSample>(points.size())]() mutable {
        check(m3World_SampleWater(world, points.data(), int32_t(points.size()), samples.data()));
    };
    return {backend, points.size(), [] {}, sample};
}

struct Cost {
    const char *key, *title;
    Setup (*setup)();
    Contender (*call)(const std::string &backend, Batch &) = hostCall;
    Setup (*reference)() = plainBox;
};

const Cost COSTS[] = {
    {"named", "a named water", inNamedWater},
    {"local", "a flat `localWater`", inLocalWater},
    {"control", "a control that nothing reads", withControl},
    {"thruster", "a thruster", withThruster},
    {"bounds-cost", "the bounds model", onBoundsModel},
    {"wall", "across a pool's wall", acrossWall},
    {"floor", "sunk, and cut by a pool's floor", acrossFloor},
    {"river", "in a curved river", inRiver},
    {"corner", "across a pool's corner", acrossCorner},
    {"seam-2", "over the seam of two tiles", overTwoTiles},
    {"seam-4", "over the seams of four tiles", overFourTiles},
    {"mesh", "a mesh of 12 triangles, over one of 48", [] { return floating(cubeMesh(1)); }, hostCall,
     [] { return floating(cubeMesh(2)); }},
    {"sample-flat", "`m3World_SampleWater`, a point on flat water", plainBox, sampleCall},
    {"sample-waves", "`m3World_SampleWater`, a point on 16 waves", onSixteenWaves, sampleCall},
};

// A body that missed the water, or that nothing cuts, would not be doing what its row says.
inline void checkAllAreCut(const Cost &cost, const Batch &batch) {
    auto isCut = [](const m3FluidReport &report) {
        return report.submergedFraction > 0 && report.submergedFraction < 1;
    };
    if (std::all_of(batch.reports.begin(), batch.reports.end(), isCut)) return;
    throw std::runtime_error(std::string(cost.title) + ": a body is wholly in the water or out of it");
}

inline void printCostAlone(const Cost &cost, Batch &batch, const Options &options) {
    std::vector<Contender> contenders;
    for (const std::string &backend : options.backends) contenders.push_back(cost.call(backend, batch));
    for (double time : race(contenders, options.seconds)) std::printf(" %.1f |", time);
}

inline void printCostOverReference(const Cost &cost, Batch &batch, const Options &options) {
    Fleet reference(cost.reference());
    std::vector<Contender> contenders;
    for (const std::string &backend : options.backends) {
        contenders.push_back(cost.call(backend, batch));
        contenders.push_back(hostCall(backend, reference.batch));
    }
    std::vector<double> times = race(contenders, options.seconds);
    for (size_t i = 0; i < times.size(); i += 2) {
        double ratio = times[i] / times[i + 1];
        std::printf(" %.0f / %.0f (%.*fx) |", times[i], times[i + 1], decimalsOf(ratio), ratio);
    }
}

inline void printCosts(const Options &options) {
    const char *caption = "Cost over a plain floating box: ns for the row, ns for the box, and their ratio.";
    printHeading(options.alone ? "Cost: ns for the row." : caption, "| Case |", "|---|", options);
    auto printCells = options.alone ? printCostAlone : printCostOverReference;
    for (const Cost &cost : COSTS) {
        if (!options.wants(cost.key)) continue;
        Fleet fleet(cost.setup());
        checkAllAreCut(cost, fleet.batch);
        std::printf("| %s |", cost.title);
        printCells(cost, fleet.batch, options);
        std::puts("");
    }
}
