// The table of ours against itself: how the cost changes with the order, number and place of bodies, and with threads.
#pragma once

#include "bodies.h"

#include <atomic>
#include <thread>

// Each of these returns the first contender's time over the second's, for each instruction set.
template <typename First, typename Second>
inline std::vector<double> compare(const Options &options, First first, Second second) {
    std::vector<Contender> contenders;
    for (const std::string &backend : options.backends) {
        contenders.insert(contenders.end(), {first(backend), second(backend)});
    }
    std::vector<double> times = race(contenders, options.seconds), ratios;
    for (size_t i = 0; i < times.size(); i += 2) ratios.push_back(times[i] / times[i + 1]);
    return ratios;
}

inline auto calls(Batch &batch) {
    return [&batch](const std::string &backend) { return hostCall(backend, batch); };
}

inline std::vector<double> shuffledOverSorted(const Options &options) {
    Fleet fleet(shuffled(mixedShapes()));
    Batch sorted = fleet.batch;
    size_t next = 0;
    for (size_t shape = 0; shape < fleet.setup.shapes.size(); shape++) {
        for (size_t i = 0; i < fleet.shapeOf.size(); i++) {
            if (fleet.shapeOf[i] != shape) continue;
            sorted.states[next] = fleet.batch.states[i];
            sorted.saved[next++] = fleet.batch.saved[i];
        }
    }
    return compare(options, calls(fleet.batch), calls(sorted));
}

inline std::vector<double> farOverFloating(const Options &options) {
    Fleet far(farBoxes()), floating(boxes());
    return compare(options, calls(far.batch), calls(floating.batch));
}

inline std::vector<double> millionOverUsual(const Options &options) {
    Fleet fleet(boxes());
    Batch million = fleet.batch.repeated(1000000 / BODIES);
    return compare(options, calls(million), calls(fleet.batch));
}

// The second thread is running, and waits, before the clock starts.
inline std::vector<double> twoThreadsOverOne(const Options &options) {
    Fleet fleet(boxes());
    Batch other = fleet.batch;
    enum Phase { starting, ready, computing, done };
    std::atomic<Phase> phase;
    std::thread helper;
    auto await = [&](Phase awaited) {
        while (phase != awaited) {
        }
    };
    auto help = [&] {
        other.rewind();
        phase = ready;
        await(computing);
        other.compute();
        phase = done;
    };
    auto prepare = [&] {
        if (helper.joinable()) helper.join();
        phase = starting;
        helper = std::thread(help);
        fleet.batch.rewind();
        await(ready);
    };
    auto run = [&] {
        phase = computing;
        fleet.batch.compute();
        await(done);
    };
    auto both = [&](const std::string &backend) { return Contender{backend, 2 * BODIES, prepare, run, false}; };
    std::vector<double> ratios = compare(options, calls(fleet.batch), both);
    helper.join();
    return ratios;
}

struct Ratio {
    const char *key, *title;
    std::vector<double> (*measure)(const Options &);
};

const Ratio RATIOS[] = {
    {"shuffled", "cost of four shapes shuffled, over the same bodies sorted", shuffledOverSorted},
    {"far-share", "cost of a box far from water, over a floating one", farOverFloating},
    {"million", "cost of a box among 1,000,000, over one among 10,000", millionOverUsual},
    {"threads", "boxes a second with two threads calling at once, over one", twoThreadsOverOne},
};

inline void printRatios(const Options &options) {
    printHeading("Ours against itself.", "| Ratio |", "|---|", options);
    for (const Ratio &ratio : RATIOS) {
        if (!options.wants(ratio.key)) continue;
        std::printf("| %s |", ratio.title);
        for (double value : ratio.measure(options)) std::printf(" %.2f |", value);
        std::puts("");
    }
}
