// Runs tests/conformance/scenes.txt on a `Rig`.
#pragma once

#include "checks.h"

#include <fstream>
#include <map>
#include <memory>
#include <sstream>

template <typename Rig> class Conformance : Rig {
    using Body = typename Rig::Body;
    using Rig::floaters, Rig::position, Rig::velocity, Rig::water, Rig::world;

    struct Named {
        Body body;
        std::map<std::string, double> tallies;
    };

    struct Stander {
        Body on;
        float mass;
        m3Vec3 at;
    };

    std::map<std::string, Named> named;
    std::vector<Plank> colliders;
    std::vector<Stander> standers;
    std::istringstream words;

    template <typename Value = float> Value next() {
        Value value{};
        if (!(words >> value)) expect(("an argument in: " + words.str()).c_str(), false);
        return value;
    }

    m3Vec3 nextVector() { return {next(), next(), next()}; }
    Body nextBody() { return named.at(next<std::string>()).body; }

    void tally(Body body, const char *what) {
        for (auto &[name, item] : named) item.tallies[what] += item.body == body;
    }

    m3Pos3 inWorld(Body body, m3Vec3 v) {
        auto [x, y, z, w] = Rig::rotation(body);
        m3Vec3 t = {2 * (y * v.z - z * v.y), 2 * (z * v.x - x * v.z), 2 * (x * v.y - y * v.x)};
        m3Pos3 at = position(body);
        return {at.x + v.x + w * t.x + y * t.z - z * t.y, at.y + v.y + w * t.y + z * t.x - x * t.z,
                at.z + v.z + w * t.z + x * t.y - y * t.x};
    }

    double measure(Named &item, const std::string &what) {
        m3Vec3 v = velocity(item.body);
        if (what == "x") return position(item.body).x;
        if (what == "y") return position(item.body).y;
        if (what == "vx") return v.x;
        if (what == "speed") return std::hypot(v.x, v.y, v.z);
        if (what == "awake") return Rig::isAwake(item.body);
        if (what == "damping") return Rig::damping(item.body);
        if (what == "mass") return Rig::mass(item.body);
        if (what != "tilt") return item.tallies.at(what);
        m3Quat q = Rig::rotation(item.body);
        return 360 / PI * std::asin(std::min(1.0f, std::hypot(q.x, q.z)));
    }

    void run(float seconds) {
        for (auto &[name, item] : named) item.tallies["highest"] = item.tallies["fastest"] = -HUGE_VAL;
        for (long steps = std::lround(seconds / DT); steps > 0; steps--) {
            must(Rig::step([this] {
                for (const auto &[on, mass, at] : standers) {
                    m3Vec3 weight = {0, mass * m3World_GetGravity(world).y, 0};
                    must(m3BodySet_AddLoad(floaters.Set(), floaters.Index(on), weight, inWorld(on, at)));
                }
            }));
            for (auto &[name, item] : named) {
                item.tallies["highest"] = std::max(item.tallies["highest"], measure(item, "y"));
                item.tallies["fastest"] = std::max(item.tallies["fastest"], measure(item, "speed"));
            }
        }
    }

    bool build(const std::string &verb) {
        if (verb == "box") {
            colliders.push_back({nextVector(), nextVector()});
        } else if (verb == "flat") {
            colliders.push_back({{next(), 0, next()}, {}});
        } else if (verb == "body" || verb == "bone") {
            std::string name = next<std::string>();
            float mass = next();
            Body body = Rig::addBody(std::exchange(colliders, {}), mass, nextVector());
            named[name] = {body, {{"splashes", 0}, {"warnings", 0}}};
        } else if (verb == "delete") {
            Rig::destroy(named.extract(next<std::string>()).mapped().body);
        } else if (verb == "gravity") {
            Rig::setGravity({0, -next(), 0});
        } else if (verb == "level") {
            must(m3Water_SetLevel(world, water, next()));
        } else if (verb == "flow") {
            must(m3Water_SetFlow(world, water, {next(), 0, 0}));
        } else if (verb == "swell") {
            m3Wave swell = {};
            swell.direction = {1, 0, 0};
            swell.amplitude = next();
            swell.wavelength = next();
            must(m3Water_SetWaves(world, water, &swell, 1));
        } else if (verb == "run") {
            run(next());
        } else if (verb == "pause") {
            for (long frames = std::lround(next() / DT); frames > 0; frames--) must(Rig::pause());
        } else {
            return false;
        }
        return true;
    }

    void act(const std::string &verb, Named &item) {
        Body body = item.body;
        if (verb == "float") {
            must(floaters.Add(body));
        } else if (verb == "unfloat") {
            floaters.Remove(body);
        } else if (verb == "joint") {
            Body other = nextBody();
            Rig::join(body, other, nextVector());
        } else if (verb == "move") {
            Rig::move(body, nextVector());
        } else if (verb == "scale") {
            Rig::scale(body, std::max(next(), 0.01f));
            if (floaters.Index(body) >= 0) must(floaters.Add(body));
        } else if (verb == "velocity") {
            Rig::setVelocity(body, nextVector());
        } else if (verb == "damping") {
            Rig::setDamping(body, next());
        } else if (verb == "stand") {
            standers.push_back({body, next(), nextVector()});
        } else if (verb == "moor") {
            m3LineState line = m3DefaultLineState();
            line.indexA = floaters.Index(body);
            line.def.length = next();
            line.def.anchor = {next(), next(), next()};
            int32_t index;
            must(m3BodySet_AddLine(floaters.Set(), &line, &index));
        } else if (verb == "expect") {
            double found = measure(item, next<std::string>());
            double expected = next<double>();
            expectNear(words.str().c_str(), found, expected, next<double>());
        } else if (verb == "dry") {
            m3Pos3 point = inWorld(body, nextVector());
            m3WaterSample sample;
            must(m3World_SampleWater(world, &point, 1, &sample));
            expect(words.str().c_str(), !sample.submerged);
        } else {
            expect(("the verb " + verb).c_str(), false);
        }
    }

public:
    Conformance() {
        floaters.onCrossing = [this](Body body, const m3FluidReport &) { tally(body, "splashes"); };
        floaters.onWarning = [this](Body body, const char *) { tally(body, "warnings"); };
    }

    static void all(const char *path) {
        std::ifstream file(path);
        std::unique_ptr<Conformance> scene;
        for (std::string line; std::getline(file, line);) {
            std::istringstream words(line.substr(0, line.find('#')));
            std::string verb;
            if (!(words >> verb)) continue;
            if (verb == "scene") {
                std::printf("     %s\n", line.c_str());
                scene = std::make_unique<Conformance>();
                continue;
            }
            scene->words = std::move(words);
            if (!scene->build(verb)) scene->act(verb, scene->named.at(scene->template next<std::string>()));
        }
        expect("the file has scenes", scene != nullptr);
    }
};
