// The scenes of the real-sea table: a kind of body, in some weather.
#pragma once

#include "shapes.h"

struct Weather {
    int waves;
    // It raises the waves and blows on the bodies, m/s.
    float windSpeed;
    // m.
    float fetch;
    // m/s.
    float gust = 0;
    // Whether the waves reach the library as frames of the host's own ocean.
    bool asGrid = false;
};

constexpr Weather FLAT{0, 0, 0};
constexpr Weather OPEN_SEA{16, 10, 100e3f};
constexpr Weather GUSTY_SEA{16, 10, 100e3f, 3};
constexpr Weather CHOPPY_BAY{32, 6, 8e3f, 2};
constexpr Weather OCEAN_GRID{16, 8, 20e3f, 0, true};

struct Craft {
    Shape (*shape)();
    float relativeDensity;
    // From one to the next, m.
    double spacing;
    // A vessel starts upright, carries its weight low, and has a screw and a rudder.
    bool isVessel = false;
};

inline Shape crate() { return box({0.55f, 0.35f, 0.45f}); }

constexpr Craft CRATE{crate, 0.45f, 4};
constexpr Craft FOAM_BLOCK{crate, 0.03f, 4};
constexpr Craft BEACH_BALL{[] { return sphere(0.2f); }, 0.08f, 4};
constexpr Craft BARREL{[] { return ellipsoid(32, {0.35f, 0.5f, 0.35f}); }, 0.5f, 4};
constexpr Craft BOAT{[] { return ellipsoid(250, {4.5f, 1.1f, 1.5f}, 0.1f); }, 0.35f, 25, true};
constexpr Craft SHIP{[] { return ellipsoid(250, {45, 8, 8}, 0.1f); }, 0.45f, 200, true};

struct Scene {
    const char *key, *title;
    Weather weather;
    Craft craft;
    int count;
};

constexpr Scene SCENES[] = {
    {"crates-flat", "crates, flat water", FLAT, CRATE, 900},
    {"crates-sea", "crates, open sea", OPEN_SEA, CRATE, 900},
    {"crates-gusts", "crates, open sea, gusts", GUSTY_SEA, CRATE, 900},
    {"crates-bay", "crates, choppy bay, gusts", CHOPPY_BAY, CRATE, 300},
    {"foam", "foam blocks, open sea, gusts", GUSTY_SEA, FOAM_BLOCK, 300},
    {"balls", "beach balls, open sea, gusts", GUSTY_SEA, BEACH_BALL, 300},
    {"barrels", "barrels, open sea, gusts", GUSTY_SEA, BARREL, 300},
    {"boats-flat", "boats, flat water", FLAT, BOAT, 60},
    {"boats-sea", "boats, open sea, gusts", GUSTY_SEA, BOAT, 30},
    {"boats-bay", "boats, choppy bay, gusts", CHOPPY_BAY, BOAT, 15},
    {"boats-grid", "boats, the host's ocean grid", OCEAN_GRID, BOAT, 15},
    {"ships", "ships, open sea, gusts", GUSTY_SEA, SHIP, 6},
};
