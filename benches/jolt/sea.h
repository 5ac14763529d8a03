// The real-sea table: live scenes on the default settings, beside Jolt with a plane from the same waves at each body.
#pragma once

#include "chart.h"
#include "race.h"
#include "voyage.h"

#include <map>

// The bodies settle in the first half of a voyage.
inline bool isTimed(int step) { return step >= VOYAGE_STEPS / 2 && step % 4 == 0; }

// The least ns a body that each timed step has taken in any voyage.
class StepTimes {
    std::map<int, double> fastest;

public:
    void measure(int step, const Contender &contender) {
        double time = 1e9 * contender.time() / double(contender.bodies);
        double &best = fastest.try_emplace(step, time).first->second;
        best = std::min(best, time);
    }

    double median() const {
        std::vector<double> times;
        for (const auto &entry : fastest) times.push_back(entry.second);
        std::sort(times.begin(), times.end());
        return times[times.size() / 2];
    }
};

// No step runs twice in a row, so neither side's branches are learnt better than they would be in a game.
inline void sail(Voyage &voyage, JoltFollowers &rival, StepTimes &ourTimes, StepTimes &joltTimes) {
    size_t bodies = voyage.batch.states.size();
    voyage.restart();
    for (int step = 0; step < VOYAGE_STEPS; step++) {
        voyage.moveSeaTo(step);
        if (isTimed(step)) {
            float time = float(Voyage::timeOf(step));
            ourTimes.measure(step, {"", bodies, [] {}, [&] { voyage.batch.compute(); }});
            joltTimes.measure(step, {"", bodies, [&] { rival.follow(); }, [&] { rival.applyBuoyancy(time); }});
        } else {
            voyage.batch.compute();
        }
        voyage.moveBodies();
    }
    voyage.checkMostAreWet();
}

inline Timing raceScene(const Scene &scene, const Options &options) {
    Voyage voyage(scene);
    JoltFollowers rival(voyage);
    StepTimes joltTimes;
    std::vector<StepTimes> ourTimes(options.backends.size());
    Clock::time_point began = Clock::now();
    do {
        for (size_t i = 0; i < ourTimes.size(); i++) {
            check(m3SetSimdBackend(options.backends[i].c_str()));
            sail(voyage, rival, ourTimes[i], joltTimes);
        }
    } while (secondsSince(began) < options.seconds);
    Timing timing{scene.title, joltTimes.median(), {}};
    for (const StepTimes &times : ourTimes) timing.ours.push_back(times.median());
    return timing;
}

inline void printSea(const Options &options) {
    printSpeedHeading("Real sea: ns a body, and our speed over Jolt's.", "Scene", options);
    std::vector<Timing> timings;
    for (const Scene &scene : SCENES) {
        if (options.wants(scene.key)) printSpeeds(timings.emplace_back(raceScene(scene, options)));
    }
    if (!options.svg.empty()) Chart(options.svg, timings).draw(timings, options.backends);
}
