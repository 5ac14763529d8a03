// What one run of the benchmark measures.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

inline bool contains(const std::vector<std::string> &names, const std::string &name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

struct Options {
    // Of the rows to run.
    std::vector<std::string> keys;
    std::vector<std::string> backends;
    std::string svg;
    // For each row.
    double seconds = 2;
    // Leaves out what the rows of the cost table are compared with, so that a profile holds nothing else.
    bool alone = false;

    bool wants(const char *key) const { return contains(keys, key); }
};
