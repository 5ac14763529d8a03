// What the C++ adapters share: a hull made of parts, and an m3BodySet of an engine's bodies. C++17, with no
// exceptions or RTTI. For another engine, write the small `Engine` class that `m3::Floaters` describes.
#pragma once

#include "m3_water.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

namespace m3 {

// Hull parts, with the arrays that they point to. It can be moved but not copied.
class Hull {
public:
    // Why a shape was left out; empty if none was.
    std::string warning;

    Hull() = default;
    Hull(Hull &&) = default;
    Hull &operator=(Hull &&) = default;

    // A part at this place in the body's frame. Set its sizes before adding the next.
    m3HullPart &Add(m3HullPartType type, m3Vec3 position, m3Quat rotation, m3Vec3 scale) {
        m3HullPart &part = parts.emplace_back(m3DefaultHullPart());
        part.type = type;
        part.position = position;
        part.rotation = rotation;
        part.scale = scale;
        return part;
    }

    // Gives the last part its points. A mesh or a sheet takes each three as a triangle.
    void SetPoints(std::vector<m3Vec3> points) {
        m3HullPart &part = parts.back();
        part.vertexCount = static_cast<int32_t>(points.size());
        if (part.type != m3_convexPart) {
            std::vector<uint32_t> &order = indices.emplace_back();
            for (uint32_t i = 0; i < points.size(); i++) order.push_back(i);
            part.indices = order.data();
            part.triangleCount = part.vertexCount / 3;
        }
        part.vertices = vertices.emplace_back(std::move(points)).data();
    }

    // The same for any convex shape, from its farthest point along each of many directions. A ball loses 0.3%.
    template <typename Support> void SetSupportPoints(Support support) {
        constexpr int count = 2000;
        constexpr float goldenAngle = 2.399963f;
        std::vector<m3Vec3> points;
        for (int i = 0; i < count; i++) {
            float y = 1 - static_cast<float>(2 * i + 1) / count, ring = std::sqrt(1 - y * y);
            m3CosSin turn = m3ComputeCosSin(goldenAngle * static_cast<float>(i));
            points.push_back(support(m3Vec3{ring * turn.c, y, ring * turn.s}));
        }
        SetPoints(std::move(points));
    }

    // A def that points into this hull.
    m3FloaterDef Def(const m3FluidForcesDef &forces = m3DefaultFluidForcesDef()) const {
        m3FloaterDef def = m3DefaultFloaterDef();
        def.parts = parts.data();
        def.partCount = static_cast<int32_t>(parts.size());
        def.forces = forces;
        return def;
    }

    // Leaves out the parts that the library refuses, such as flat ones, unless that is all or none of them.
    bool DropBadParts() {
        std::vector<m3HullPart> kept;
        for (const m3HullPart &part : parts) {
            if (m3CheckHullPart(&part) == m3_success) kept.push_back(part);
        }
        if (kept.empty() || kept.size() == parts.size()) return false;
        warning = std::string("a shape displaces nothing: ") + m3GetLastErrorMessage();
        parts = std::move(kept);
        return true;
    }

private:
    std::vector<m3HullPart> parts;
    std::vector<std::vector<m3Vec3>> vertices;
    std::vector<std::vector<uint32_t>> indices;
};

// An absent body is out of the engine's world for now, and may come back.
enum class Activity { awake, asleep, destroyed, absent };

namespace detail {
template <typename Engine, typename = void> constexpr bool carriesLoads = false;
template <typename Engine> constexpr bool carriesLoads<Engine, decltype(void(&Engine::LoadKey))> = true;

// A term of a load key. The place counts to a decimetre, on a grid that round numbers do not lie on.
inline uint32_t HashOf(uint64_t id, float mass = 0, m3Pos3 place = {}) {
    for (double term : {double(mass), std::floor(10 * place.x + 0.37), std::floor(10 * place.y + 0.37),
                        std::floor(10 * place.z + 0.37)}) {
        id = (id ^ std::hash<double>()(term)) * 0x9E3779B97F4A7C15;
    }
    return uint32_t(id >> 32);
}
} // namespace detail

// The bodies of one engine that feel the fluids of an m3World, which must outlive this. `Engine` has:
//
//   using Body = ...;                                  a handle that std::hash takes
//   m3Vec3 Gravity();
//   Hull HullOf(Body);
//   void Adopt(Body);                                  it has just been added
//   void Forget(Body);                                 it has just been removed
//   Activity Read(Body, m3FloaterState &, bool all);   fills the state if it is awake, or if `all`
//   bool Wake(Body);                                   whether it is awake now
//   void Push(Body, const m3FluidReport &);            holds the force for a step, and heeds `canSleep`
//
// and, for rafts that rise when their cargo goes and light floats that stay steady under it, both of:
//
//   uint32_t LoadKey(Body);                            as m3Member has it
//   void Steady(Body, float mass, float inertia);      multiplies its own by these until it is next read
template <typename Engine> class Floaters {
public:
    using Body = typename Engine::Body;

    // Called when a body enters or leaves the water, once the step's forces are in place. It may add and remove bodies.
    std::function<void(Body, const m3FluidReport &)> onCrossing;
    // Called once by an Add that finds a shape which displaces nothing.
    std::function<void(Body, const char *)> onWarning = [](Body, const char *text) {
        std::fprintf(stderr, "m3_water: %s\n", text);
    };
    // Seconds between looks at whether the water or the wind would move a sleeping body.
    float wakeInterval = 0.2f;
    // Turn it off if you call m3World_SetTime or m3World_Step yourself.
    bool advancesClock = true;

    Floaters(const Floaters &) = delete;
    Floaters &operator=(const Floaters &) = delete;

    // Floats a body on the hull of its own shape. Call it again after the shape changes.
    m3Result Add(Body body, const m3FluidForcesDef &forces = m3DefaultFluidForcesDef()) {
        Hull hull = engine.HullOf(body);
        m3FloaterId floater;
        auto create = [&](const m3FloaterDef &def) { return m3CreateFloater(world, &def, &floater); };
        m3Result result = create(hull.Def(forces));
        if (result != m3_success && hull.DropBadParts()) result = create(hull.Def(forces));
        if (result == m3_success) result = Join(body, floater, floater);
        if (result != m3_success) return result;
        bool hasFlatPart = hull.Def().partCount > 1 && m3Floater_GetHullInfo(world, floater).repairs.flatParts > 0;
        if (hasFlatPart) hull.warning = "a shape displaces nothing: it is flat";
        if (onWarning && !hull.warning.empty()) onWarning(body, hull.warning.c_str());
        return result;
    }

    // The same with the defaults of a model, such as m3_vesselModel for a boat.
    m3Result Add(Body body, m3FluidModel model) {
        m3FluidForcesDef forces = m3DefaultFluidForcesDef();
        forces.model = model;
        return Add(body, forces);
    }

    // Floats it on a floater that stays yours, and that many bodies may share. With the null one it only holds lines.
    void Add(Body body, m3FloaterId floater) { Join(body, floater, m3_nullFloaterId); }

    // It wakes, and is the engine's alone again.
    void Remove(Body body) {
        int32_t index = Index(body);
        if (index < 0) return;
        Own(index, m3_nullFloaterId);
        m3BodySet_Remove(set, index);
        indices.erase(body);
        engine.Forget(body);
        engine.Wake(body);
    }

    // Call it after moving a body by hand, so that even a short jump raises no crossing.
    void Teleported(Body body) {
        if (Index(body) >= 0) m3BodySet_Teleport(set, Index(body));
        engine.Wake(body);
    }

    // Sets the deflections and throttles that its fittings name. A change wakes it.
    void SetControls(Body body, const std::vector<float> &controls) {
        if (Index(body) >= 0) m3BodySet_SetControls(set, Index(body), controls.data(), int32_t(controls.size()));
    }

    // For the set's calls on lines, loads, flooding and rollback. Leave adding, removing and stepping to this class.
    m3BodySet *Set() const { return set; }

    // In that set; -1 for a body that was not added.
    int32_t Index(Body body) const { return indices.count(body) > 0 ? indices.at(body) : -1; }

    // Each of these is null for a body that was not added, and lasts until the next step, Add or Remove.

    // Of the last step that it was awake for.
    const m3FluidReport *Report(Body body) { return Find(m3BodySet_GetView(set).reports, body); }
    // What the engine has no word for is yours to set: localWater, ownDryRegion, floodVolumes, partForces.
    m3FloaterState *State(Body body) { return Find(m3BodySet_GetView(set).states, body); }
    // To save and restore with the body, for rollback.
    m3FloaterMemory *Memory(Body body) { return Find(m3BodySet_GetView(set).memories, body); }

protected:
    Engine engine;

    Floaters(m3World *fluids, Engine host) : engine(host), world(fluids) {
        m3CreateBodySet(&set);
        m3BodySet_EnableSteadying(set, detail::carriesLoads<Engine>);
        MatchGravity();
    }

    ~Floaters() {
        m3World_PlaceBoats(world, nullptr, nullptr, 0);
        for (size_t i = 0; i < owned.size(); i++) Own(int32_t(i), m3_nullFloaterId);
        m3DestroyBodySet(set);
    }

    // A refused body gets no force, and the first refusal is returned.
    m3Result Apply(float dt, int substeps) {
        m3Result result = Push(dt, substeps);
        Tell();
        return result;
    }

    // The first half of Apply, which reads and pushes the bodies.
    m3Result Push(float dt, int substeps) {
        if (!(dt > 0)) return dt == 0 ? m3_success : m3_errorInvalid;
        MatchGravity();
        if (advancesClock) m3World_SetTime(world, m3World_GetTime(world) + static_cast<double>(dt));
        m3BodySet_SetWakeInterval(set, std::max(wakeInterval, 0.0f));
        m3BodySetView view = m3BodySet_GetView(set);
        for (int32_t i = 0; i < view.count; i++) Read(bodies[size_t(i)], view.members[i], view.states[i], substeps);
        m3Result result = m3World_StepBodySet(world, set, dt);
        for (int32_t i = view.count; i-- > 0;) {
            const m3Member &member = view.members[i];
            Body body = bodies[size_t(i)];
            if (member.actions & m3_actionWake) {
                if (!engine.Wake(body)) continue;
                engine.Read(body, view.states[i], true);
            }
            if constexpr (detail::carriesLoads<Engine>) {
                if (member.inertiaScale > 1) engine.Steady(body, member.massScale, member.inertiaScale);
            }
            if (member.actions & (m3_eventCrossing | m3_actionWriteLoadKey)) news.push_back({body, member.actions});
            if (!(member.actions & m3_actionPush)) continue;
            m3FluidReport push = view.reports[i];
            push.force = member.force;
            push.torque = member.torque;
            push.canSleep = !(member.actions & m3_actionKeepAwake);
            engine.Push(body, push);
        }
        return result;
    }

    // The second half, which asks the engine about loads and calls the listener.
    void Tell() {
        for (; !news.empty(); news.pop_back()) {
            auto [body, actions] = news.back();
            m3Member *member = Find(m3BodySet_GetView(set).members, body);
            if constexpr (detail::carriesLoads<Engine>) {
                if (member && (actions & m3_actionWriteLoadKey)) member->loadKey = engine.LoadKey(body);
            }
            if (member && onCrossing && (actions & m3_eventCrossing)) onCrossing(body, m3FluidReport(*Report(body)));
        }
    }

private:
    m3World *world;
    m3BodySet *set = nullptr;
    std::unordered_map<Body, int32_t> indices;
    // By index: each body, and its floater if that is ours to destroy.
    std::vector<Body> bodies;
    std::vector<m3FloaterId> owned;
    std::vector<std::pair<Body, uint32_t>> news;

    template <typename Item> Item *Find(Item *items, Body body) const {
        return Index(body) < 0 ? nullptr : items + Index(body);
    }

    m3Result Join(Body body, m3FloaterId floater, m3FloaterId toOwn) {
        int32_t index = Index(body);
        bool isNew = index < 0;
        m3Result result = isNew ? m3BodySet_Add(set, floater, &index) : m3BodySet_SetFloater(set, index, floater);
        if (result != m3_success) return result;
        bodies.resize(std::max(bodies.size(), size_t(index) + 1), body);
        owned.resize(bodies.size());
        bodies[size_t(index)] = body;
        indices[body] = index;
        Own(index, toOwn);
        if (isNew) engine.Adopt(body);
        engine.Wake(body);
        return m3_success;
    }

    void Own(int32_t index, m3FloaterId floater) {
        m3FloaterId last = std::exchange(owned[size_t(index)], floater);
        if (last.index1 != 0) m3DestroyFloater(world, last);
    }

    void MatchGravity() {
        m3Vec3 wanted = engine.Gravity(), held = m3World_GetGravity(world);
        if (wanted.x != held.x || wanted.y != held.y || wanted.z != held.z) m3World_SetGravity(world, wanted);
    }

    void Read(Body body, m3Member &member, m3FloaterState &state, int substeps) {
        if (member.activity == m3_vacant) return;
        Activity activity = engine.Read(body, state, member.actions & m3_actionWriteState);
        if (activity == Activity::destroyed) return Remove(body);
        member.activity = activity == Activity::awake ? m3_awake : activity == Activity::asleep ? m3_asleep : m3_absent;
        if (activity == Activity::awake || (member.actions & m3_actionWriteState)) state.substeps = substeps;
    }
};

} // namespace m3
