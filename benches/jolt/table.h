// Prints tables as Markdown, with a column for each instruction set.
#pragma once

#include "options.h"

#include <cstdio>

struct Timing {
    std::string title;
    // ns a body. Ours has one for each instruction set.
    double jolt;
    std::vector<double> ours;
};

inline void printHeading(const char *caption, const char *columns, const char *rule, const Options &options) {
    std::printf("\n%s\n\n%s", caption, columns);
    for (const std::string &backend : options.backends) std::printf(" %s |", backend.c_str());
    std::printf("\n%s", rule);
    for (size_t i = 0; i < options.backends.size(); i++) std::printf("--:|");
    std::puts("");
}

inline void printSpeedHeading(const char *caption, const std::string &subject, const Options &options) {
    printHeading(caption, ("| " + subject + " | Jolt |").c_str(), "|---|--:|", options);
}

// Two decimals, or three where two would leave a single digit.
inline int decimalsOf(double ratio) { return ratio < 0.1 ? 3 : 2; }

inline void printSpeeds(const Timing &timing) {
    std::printf("| %s | %.0f |", timing.title.c_str(), timing.jolt);
    for (double time : timing.ours) {
        double speed = timing.jolt / time;
        std::printf(" %.0f (%.*fx) |", time, decimalsOf(speed), speed);
    }
    std::puts("");
}
