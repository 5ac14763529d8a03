// What the C++ adapters share: a hull made of parts, and the bookkeeping of a host's floating bodies. C++17, with no
// exceptions or RTTI. For another engine, write the small `Engine` class that `m3::Floaters` describes.
#pragma once

#include "m3_water.h"

#include <cmath>
#include <functional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace m3 {

// Hull parts, with the arrays that they point to. It can be moved but not copied.
class Hull {
public:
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

private:
    std::vector<m3HullPart> parts;
    std::vector<std::vector<m3Vec3>> vertices;
    std::vector<std::vector<uint32_t>> indices;
};

// An absent body is out of the engine's world for now, and may come back.
enum class Activity { awake, asleep, destroyed, absent };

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
template <typename Engine> class Floaters {
public:
    using Body = typename Engine::Body;

    // Called when a body enters or leaves the water, once the step's forces are in place. It may add and remove bodies.
    std::function<void(Body, const m3FluidReport &)> onCrossing;
    // Seconds between looks at whether the water or the wind would move a sleeping body.
    float wakeInterval = 0.2f;
    // Turn it off if you call m3World_SetTime or m3World_Step yourself.
    bool advancesClock = true;

    Floaters(const Floaters &) = delete;
    Floaters &operator=(const Floaters &) = delete;

    // Floats a body on the hull of its own shape. Call it again after the shape changes.
    m3Result Add(Body body, const m3FluidForcesDef &forces = m3DefaultFluidForcesDef()) {
        Hull hull = engine.HullOf(body);
        m3FloaterDef def = hull.Def(forces);
        m3FloaterId floater;
        m3Result result = m3CreateFloater(world, &def, &floater);
        if (result != m3_success) return result;
        Add(body, floater);
        members[slots.at(body)].ownsFloater = true;
        return m3_success;
    }

    // The same with the defaults of a model, such as m3_vesselModel for a boat.
    m3Result Add(Body body, m3FluidModel model) {
        m3FluidForcesDef forces = m3DefaultFluidForcesDef();
        forces.model = model;
        return Add(body, forces);
    }

    // Floats it on a floater that stays yours, and that many bodies may share.
    void Add(Body body, m3FloaterId floater) {
        auto [found, isNew] = slots.try_emplace(body, members.size());
        if (isNew) {
            members.push_back({body, false, Activity::awake, {}});
            states.push_back(m3DefaultFloaterState());
            memories.emplace_back();
            reports.emplace_back();
            engine.Adopt(body);
        }
        Release(found->second);
        states[found->second].floater = floater;
        engine.Wake(body);
    }

    void Remove(Body body) {
        auto found = slots.find(body);
        if (found == slots.end()) return;
        Release(found->second);
        Swap(found->second, members.size() - 1);
        slots.erase(found);
        members.pop_back();
        states.pop_back();
        memories.pop_back();
        reports.pop_back();
        engine.Forget(body);
    }

    // Call it after moving a body by hand, so that the jump raises no crossing.
    void Teleported(Body body) {
        if (m3FloaterMemory *memory = Memory(body)) *memory = {};
        if (Member *member = Find(members, body)) member->activity = Activity::awake;
        engine.Wake(body);
    }

    // Sets the deflections and throttles that its fittings name. A change wakes it.
    void SetControls(Body body, const std::vector<float> &controls) {
        Member *member = Find(members, body);
        if (!member || member->controls == controls) return;
        member->controls = controls;
        State(body)->controls = member->controls.data();
        State(body)->controlCount = static_cast<int32_t>(controls.size());
        engine.Wake(body);
    }

    // Each of these is null for a body that was not added, and lasts until the next step, Add or Remove.

    // Of the last step that it was awake for.
    const m3FluidReport *Report(Body body) { return Find(reports, body); }
    // What the engine has no word for is yours to set: localWater, ownDryRegion, floodVolumes, partForces.
    m3FloaterState *State(Body body) { return Find(states, body); }
    // To save and restore with the body, for rollback.
    m3FloaterMemory *Memory(Body body) { return Find(memories, body); }

protected:
    Engine engine;

    Floaters(m3World *fluids, Engine host) : engine(host), world(fluids) { MatchGravity(); }

    ~Floaters() {
        m3World_PlaceBoats(world, nullptr, nullptr, 0);
        for (size_t i = 0; i < members.size(); i++) Release(i);
    }

    // One batched call for all that are awake. A refused body gets no force, and the first refusal is returned.
    m3Result Apply(float dt, int substeps) {
        if (!(dt > 0)) return dt == 0 ? m3_success : m3_errorInvalid;
        MatchGravity();
        if (advancesClock) m3World_SetTime(world, m3World_GetTime(world) + static_cast<double>(dt));
        sinceLook += dt;
        bool looksAtSleepers = sinceLook >= wakeInterval;
        size_t awake = Gather(looksAtSleepers);
        PlaceBoats(awake);
        if (looksAtSleepers) awake = WakeDisturbed(awake);

        for (size_t i = 0; i < awake; i++) states[i].substeps = substeps;
        if (awake == 0) return m3_success;
        m3Result result = m3World_ComputeFluidForces(world, states.data(), memories.data(), static_cast<int32_t>(awake),
                                                     dt, reports.data());
        Scatter(awake);
        return result;
    }

private:
    struct Member {
        Body body;
        bool ownsFloater;
        // As last read. One that is new or teleported counts as awake, since its state is out of date.
        Activity activity;
        std::vector<float> controls;
    };

    m3World *world;
    std::unordered_map<Body, size_t> slots;
    // These four run in step, with the awake bodies first, so that the call takes them as they are.
    std::vector<Member> members;
    std::vector<m3FloaterState> states;
    std::vector<m3FloaterMemory> memories;
    std::vector<m3FluidReport> reports;
    std::vector<std::pair<Body, m3FluidReport>> crossings;
    float sinceLook = 0;

    template <typename Item> Item *Find(std::vector<Item> &items, Body body) {
        auto found = slots.find(body);
        return found == slots.end() ? nullptr : &items[found->second];
    }

    void Release(size_t i) {
        if (std::exchange(members[i].ownsFloater, false)) m3DestroyFloater(world, states[i].floater);
    }

    void Swap(size_t a, size_t b) {
        if (a == b) return;
        std::swap(slots.at(members[a].body), slots.at(members[b].body));
        std::swap(members[a], members[b]);
        std::swap(states[a], states[b]);
        std::swap(memories[a], memories[b]);
        std::swap(reports[a], reports[b]);
    }

    void MatchGravity() {
        m3Vec3 wanted = engine.Gravity(), held = m3World_GetGravity(world);
        if (wanted.x != held.x || wanted.y != held.y || wanted.z != held.z) m3World_SetGravity(world, wanted);
    }

    // Returns how many are awake. A body that has just stopped is read once more, for the place where it rests.
    size_t Gather(bool readsSleepers) {
        size_t awake = 0;
        for (size_t i = 0; i < members.size();) {
            Activity activity =
                engine.Read(members[i].body, states[i], readsSleepers || members[i].activity == Activity::awake);
            members[i].activity = activity;
            if (activity == Activity::awake) Swap(i, awake++);
            if (activity == Activity::destroyed) {
                Remove(members[i].body);
            } else {
                i++;
            }
        }
        return awake;
    }

    // A sleeping boat keeps its cargo dry too. The absent are left out, or they would make holes in the sea.
    void PlaceBoats(size_t awake) {
        size_t present = members.size();
        for (size_t i = present; i-- > awake;) {
            if (members[i].activity == Activity::absent) Swap(i, --present);
        }
        m3World_PlaceBoats(world, states.data(), memories.data(), static_cast<int32_t>(present));
    }

    size_t WakeDisturbed(size_t awake) {
        constexpr size_t chunk = 256;
        sinceLook = 0;
        for (size_t first = awake; first < members.size(); first += chunk) {
            size_t left = members.size() - first, count = left < chunk ? left : chunk;
            bool disturbed[chunk] = {};
            m3World_FindDisturbed(world, &states[first], &memories[first], static_cast<int32_t>(count), disturbed);
            for (size_t i = first; i < first + count; i++) {
                if (!disturbed[i - first] || !engine.Wake(members[i].body)) continue;
                members[i].activity = engine.Read(members[i].body, states[i], true);
                Swap(i, awake++);
            }
        }
        return awake;
    }

    void Scatter(size_t awake) {
        crossings.clear();
        for (size_t i = 0; i < awake; i++) {
            if (reports[i].result != m3_success) continue;
            engine.Push(members[i].body, reports[i]);
            if (onCrossing && reports[i].crossing != m3_noCrossing) crossings.emplace_back(members[i].body, reports[i]);
        }
        for (const auto &[body, report] : crossings) {
            if (slots.count(body) > 0) onCrossing(body, report);
        }
    }
};

} // namespace m3
