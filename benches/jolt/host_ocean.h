// The sea as a game works it out for itself: a sum of sines, at a point or over a grid.
#pragma once

#include "fleet.h"

struct Surface {
    float height;
    JPH::Vec3 normal;
};

// height = sum of a cos(k (d . p) - sqrt(g k) t + phase), with nothing kept from one call to the next.
inline Surface sumWaves(const std::vector<m3Wave> &waves, float x, float z, float time) {
    float height = 0;
    float tiltX = 0;
    float tiltZ = 0;
    for (const m3Wave &wave : waves) {
        float wavenumber = 2 * JPH::JPH_PI / wave.wavelength;
        float distance = wave.direction.x * x + wave.direction.z * z;
        float angle = wavenumber * distance - std::sqrt(GRAVITY * wavenumber) * time + wave.phase;
        float tilt = wavenumber * wave.amplitude * std::sin(angle);
        height += wave.amplitude * std::cos(angle);
        tiltX += tilt * wave.direction.x;
        tiltZ += tilt * wave.direction.z;
    }
    return {height, JPH::Vec3(tiltX, 1, tiltZ).Normalized()};
}

// The heights of a square of sea at one moment. They fade toward its edges, so that it tiles.
class OceanFrame {
    static constexpr int NODES = 64;
    static constexpr float SPACING = 2;
    static constexpr float WAVELENGTH = 20;
    double time;
    std::vector<float> heights;

    static float fade(int node) { return std::sin(JPH::JPH_PI * float(node) / NODES); }

public:
    OceanFrame(const std::vector<m3Wave> &waves, double seconds) : time(seconds) {
        for (int z = 0; z < NODES; z++) {
            for (int x = 0; x < NODES; x++) {
                Surface surface = sumWaves(waves, SPACING * float(x), SPACING * float(z), float(time));
                heights.push_back(fade(x) * fade(z) * surface.height);
            }
        }
    }

    void deliver(m3World *world, m3WaterId water) const {
        m3OceanGrid grid = m3DefaultOceanGrid();
        grid.layout.countX = NODES;
        grid.layout.countZ = NODES;
        grid.layout.spacingX = SPACING;
        grid.layout.spacingZ = SPACING;
        grid.time = time;
        grid.heights = heights.data();
        grid.wavelength = WAVELENGTH;
        check(m3Water_SetOceanGrid(world, water, &grid));
    }
};
