// A bar chart of our speed over Jolt's, as SVG.
#pragma once

#include "table.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <stdexcept>
#include <string>
#include <vector>

class Chart {
    static constexpr int WIDTH = 860, LEFT = 290, RIGHT = 800, TOP = 64, BAR = 11, GAP = 10;
    static constexpr const char *COLOURS[] = {"#0b4f8a", "#2f97d6", "#a5d2ee", "#c9ced4", "#8b949e"};
    std::FILE *file;
    // The axis is in powers of two, and bars start at 1: faster runs right, slower left.
    int low = -1, high = 1;

    double place(double power) const { return LEFT + (RIGHT - LEFT) * (power - low) / (high - low); }

    void text(double x, int y, const char *anchor, int size, const std::string &words) {
        std::fprintf(file, "<text x='%.0f' y='%d' text-anchor='%s' font-size='%d'>%s</text>\n", x, y, anchor, size,
                     words.c_str());
    }

    void rectangle(double x, int y, double width, int height, const char *colour) {
        std::fprintf(file, "<rect x='%.1f' y='%d' width='%.1f' height='%d' fill='%s'/>\n", x, y, width, height, colour);
    }

    static std::string times(double ratio) {
        char digits[32];
        std::snprintf(digits, sizeof digits, "%.*f", decimalsOf(ratio), ratio);
        return digits + std::string("&#215;");
    }

    static std::string tick(int power) {
        if (power == 0) return "Jolt";
        return (power < 0 ? "1/" : "") + std::to_string(1 << std::abs(power)) + "&#215;";
    }

    void axis(int bottom) {
        for (int power = low; power <= high; power++) {
            rectangle(place(power) - 0.5, TOP - 6, 1, bottom - TOP + 6, power == 0 ? "#24292f" : "#e1e4e8");
            text(place(power), bottom + 16, "middle", 12, tick(power));
        }
    }

    void bars(const Timing &timing, int y) {
        text(LEFT - 40, y + BAR * int(timing.ours.size()) / 2 + 4, "end", 13, timing.title);
        for (size_t i = 0; i < timing.ours.size(); i++, y += BAR) {
            double ratio = timing.jolt / timing.ours[i], end = place(std::log2(ratio));
            rectangle(std::min(end, place(0)), y, std::abs(end - place(0)), BAR - 1, COLOURS[i]);
            text(end + (ratio < 1 ? -4 : 4), y + BAR - 2, ratio < 1 ? "end" : "start", 10, times(ratio));
        }
    }

public:
    Chart(const std::string &path, const std::vector<Timing> &timings) : file(std::fopen(path.c_str(), "w")) {
        if (!file) throw std::runtime_error("cannot write " + path);
        for (const Timing &timing : timings) {
            for (double time : timing.ours) {
                low = std::min(low, int(std::floor(std::log2(timing.jolt / time))));
                high = std::max(high, int(std::ceil(std::log2(timing.jolt / time))));
            }
        }
    }
    Chart(const Chart &) = delete;
    ~Chart() { std::fclose(file); }

    void draw(const std::vector<Timing> &timings, const std::vector<std::string> &backends) {
        int pitch = BAR * int(backends.size()) + GAP, bottom = TOP + pitch * int(timings.size());
        std::fprintf(file,
                     "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
                     "font-family='sans-serif' fill='#24292f'>\n",
                     WIDTH, bottom + 28, WIDTH, bottom + 28);
        rectangle(0, 0, WIDTH, bottom + 28, "#fff");
        text(WIDTH / 2, 22, "middle", 16, "Speed over Jolt's in a real sea, one thread (to the right is faster)");
        for (size_t i = 0; i < backends.size(); i++) {
            rectangle(LEFT + 90 * double(i), 35, 12, 12, COLOURS[i]);
            text(LEFT + 90 * double(i) + 17, 45, "start", 12, backends[i]);
        }
        axis(bottom);
        for (size_t i = 0; i < timings.size(); i++) bars(timings[i], TOP + pitch * int(i));
        std::fputs("</svg>\n", file);
    }
};
