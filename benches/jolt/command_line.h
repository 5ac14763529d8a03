// Reads the command line, and picks the rows and the instruction sets that it asks for.
#pragma once

#include "options.h"
#include "shapes.h"

#include <fnmatch.h>

#include <cstring>

struct RowName {
    const char *key, *title;
};

struct Table {
    const char *name;
    std::vector<RowName> rows;
    void (*print)(const Options &);

    bool isWanted(const Options &options) const {
        return std::any_of(rows.begin(), rows.end(), [&](RowName row) { return options.wants(row.key); });
    }
};

inline std::string usage(const std::vector<Table> &tables) {
    std::string text = "usage: bench-jolt [OPTION]... [ROW]...\n"
                       "  ROW           only the row with this key, or those that fit a pattern such as 'hull*'\n"
                       "  --table NAME  only this table\n"
                       "  --rows WORD   only the rows whose key or title contains WORD\n"
                       "  --simd NAME   only avx512, avx2, sse2 or scalar (default: every vector instruction set)\n"
                       "  --seconds S   how long each row runs, at least (default: 2)\n"
                       "  --alone       time the rows of the cost table without what they are compared with\n"
                       "  --svg FILE    draw the sea table as a chart\n"
                       "ROW, --table, --rows and --simd may be repeated. The tables, and the keys of their rows:";
    for (const Table &table : tables) {
        text += std::string("\n  ") + table.name + ":";
        for (RowName row : table.rows) text += std::string(" ") + row.key;
    }
    return text;
}

// A row runs if it passes all three lists. It passes one that is empty, or that has an entry which fits it.
struct RowFilter {
    std::vector<std::string> tables, words, patterns;

    template <typename Test> static bool passes(const std::vector<std::string> &entries, Test fits) {
        return entries.empty() || std::any_of(entries.begin(), entries.end(), fits);
    }

    bool accepts(const Table &table, RowName row) const {
        auto isTable = [&](const std::string &name) { return name == table.name; };
        auto isInName = [&](const std::string &word) {
            return strcasestr(row.key, word.c_str()) || strcasestr(row.title, word.c_str());
        };
        auto fitsKey = [&](const std::string &pattern) { return fnmatch(pattern.c_str(), row.key, 0) == 0; };
        return passes(tables, isTable) && passes(words, isInName) && passes(patterns, fitsKey);
    }

    std::vector<std::string> keysIn(const std::vector<Table> &all) const {
        std::vector<std::string> keys;
        for (const Table &table : all) {
            for (RowName row : table.rows) {
                if (accepts(table, row)) keys.push_back(row.key);
            }
        }
        return keys;
    }
};

// The widest comes first.
inline std::vector<std::string> pickBackends(const std::vector<std::string> &named) {
    for (const std::string &name : named) check(m3SetSimdBackend(name.c_str()));
    std::vector<std::string> backends;
    for (std::string name : {"avx512", "avx2", "sse2", "neon", "scalar"}) {
        bool isWanted = named.empty() ? name != "scalar" : contains(named, name);
        if (isWanted && m3SetSimdBackend(name.c_str()) == m3_success) backends.push_back(name);
    }
    return backends;
}

// The first table is the one that --svg draws.
inline Options parse(const std::vector<std::string> &words, const std::vector<Table> &tables) {
    auto require = [&](bool holds, const std::string &problem) {
        if (!holds) throw std::runtime_error(problem + "\n" + usage(tables));
    };
    Options options;
    RowFilter filter;
    std::vector<std::string> backends;
    for (size_t i = 0; i < words.size(); i++) {
        const std::string &word = words[i];
        auto value = [&] {
            require(++i < words.size(), word + " needs a value");
            return words[i];
        };
        if (word == "--table") {
            filter.tables.push_back(value());
            require(!RowFilter{{words[i]}, {}, {}}.keysIn(tables).empty(), "unknown table: " + words[i]);
        } else if (word == "--rows") {
            filter.words.push_back(value());
        } else if (word == "--simd") {
            backends.push_back(value());
        } else if (word == "--seconds") {
            options.seconds = std::atof(value().c_str());
        } else if (word == "--alone") {
            options.alone = true;
        } else if (word == "--svg") {
            options.svg = value();
        } else {
            filter.patterns.push_back(word);
            require(!RowFilter{{}, {}, {word}}.keysIn(tables).empty(), "unknown row or option: " + word);
        }
    }
    options.keys = filter.keysIn(tables);
    options.backends = pickBackends(backends);
    require(!options.keys.empty(), "no row fits");
    require(options.svg.empty() || tables.front().isWanted(options), "--svg needs a row of the sea table");
    return options;
}
