// Our host call against Jolt's Body::ApplyBuoyancyImpulse, on the same bodies in one run. See scripts/bench-jolt.
#include "accuracy.h"
#include "bodies.h"
#include "command_line.h"
#include "costs.h"
#include "ratios.h"
#include "sea.h"

#include <fstream>

namespace {

template <typename Rows> std::vector<RowName> namesOf(const Rows &rows) {
    std::vector<RowName> names;
    for (const auto &row : rows) names.push_back({row.key, row.title});
    return names;
}

std::vector<Table> allTables() {
    return {
        {"sea", namesOf(SCENES), printSea},
        {"cost", namesOf(COSTS), printCosts},
        {"bodies", namesOf(ROWS), printBodies},
        {"ratios", namesOf(RATIOS), printRatios},
        {"accuracy", {{"accuracy", "worst error of volume and centre"}}, [](const Options &) { printAccuracy(); }},
    };
}

std::string cpuName() {
    std::ifstream info("/proc/cpuinfo");
    for (std::string line; std::getline(info, line);) {
        if (line.rfind("model name", 0) == 0) return line.substr(line.find(':') + 2);
    }
    return "an unnamed CPU";
}

} // namespace

int main(int count, char **arguments) try {
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    std::vector<Table> tables = allTables();
    std::vector<std::string> words(arguments + 1, arguments + count);
    if (contains(words, "--help")) {
        std::puts(usage(tables).c_str());
        return 0;
    }
    Options options = parse(words, tables);
    SimpleJolt::Register();
    std::printf("Against Jolt %d.%d.%d (AVX2), on %s.\n", JPH_VERSION_MAJOR, JPH_VERSION_MINOR, JPH_VERSION_PATCH,
                cpuName().c_str());
    for (const Table &table : tables) {
        if (table.isWanted(options)) table.print(options);
    }
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
