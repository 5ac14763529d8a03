// Times several contenders in turns, and keeps each one's fastest run: other work on the machine only adds time.
#pragma once

#include "fleet.h"

#include <chrono>
#include <ctime>
#include <functional>
#include <string>

using Clock = std::chrono::steady_clock;

inline double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

inline double threadSeconds() {
    timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) + 1e-9 * double(time.tv_nsec);
}

struct Contender {
    // Our instruction set; empty for Jolt.
    std::string backend;
    size_t bodies;
    // It is not timed.
    std::function<void()> prepare;
    std::function<void()> run;
    bool usesOneThread = true;

    // The thread's own clock leaves out the time that other programs had the core, but is slower to read.
    double time() const {
        prepare();
        double threadStart = threadSeconds();
        Clock::time_point start = Clock::now();
        run();
        double wall = secondsSince(start);
        return usesOneThread ? std::min(wall, threadSeconds() - threadStart) : wall;
    }
};

inline Contender hostCall(const std::string &backend, Batch &batch) {
    return {backend, batch.states.size(), [&batch] { batch.rewind(); }, [&batch] { batch.compute(); }};
}

// The ns a body of each.
inline std::vector<double> race(const std::vector<Contender> &contenders, double seconds) {
    constexpr int LEAST_ROUNDS = 3;
    // The start of a turn fills the caches, and lets the clock settle after another instruction set.
    constexpr int RUNS_A_TURN = 2;
    constexpr double SECONDS_A_TURN = 0.006;
    std::vector<double> best(contenders.size(), INFINITY);
    Clock::time_point began = Clock::now();
    for (int round = 0; round < LEAST_ROUNDS || secondsSince(began) < seconds; round++) {
        for (size_t i = 0; i < contenders.size(); i++) {
            const Contender &contender = contenders[i];
            if (!contender.backend.empty()) check(m3SetSimdBackend(contender.backend.c_str()));
            Clock::time_point turn = Clock::now();
            for (int run = 0; run < RUNS_A_TURN || secondsSince(turn) < SECONDS_A_TURN; run++) {
                best[i] = std::min(best[i], 1e9 * contender.time() / double(contender.bodies));
            }
        }
    }
    return best;
}
