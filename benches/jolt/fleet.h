// One set of bodies, as our states and as Jolt's bodies.
#pragma once

#include "shapes.h"

#include <algorithm>
#include <memory>

constexpr float DT = 1.0f / 60, GRAVITY = 9.81f, RELATIVE_DENSITY = 0.5f, WATER_DENSITY = 1000;
constexpr int BODIES = 10000, USUAL_SUBSTEPS = 4;

inline m3WaterId createWater(m3World *world, const m3WaterDef &def) {
    m3WaterId id;
    check(m3CreateWater(world, &def, &id));
    return id;
}

inline m3WaterDef waterWith(const std::vector<m3Wave> &waves) {
    m3WaterDef def = m3DefaultWaterDef();
    def.waves = waves.data();
    def.waveCount = int32_t(waves.size());
    return def;
}

inline std::vector<m3Wave> makeWaves(int count, float windSpeed, float fetch = m3DefaultSeaDef().fetch) {
    std::vector<m3Wave> waves(count);
    m3SeaDef sea = m3DefaultSeaDef();
    sea.windSpeed = windSpeed;
    sea.fetch = fetch;
    if (count > 0) check(m3MakeSeaWaves(&sea, waves.data(), count));
    return waves;
}

// 4 m apart.
inline m3Pos3 onGrid(int index, Random &) { return {4.0 * (index % 100 - 50), 0, 4.0 * (index / 100 - 50)}; }

struct Setup {
    std::vector<Shape> shapes;
    int count = BODIES;
    // Of the bodies' middles over the surface, m.
    float height = 0;
    m3FluidModel model = m3_surfaceModel;
    int waves = 0;
    bool air = false, shuffled = false, upright = false;
    // If there are any, they take the place of the endless water.
    std::vector<m3WaterDef> waters = {};
    // Where each body is, seen from above.
    m3Pos3 (*place)(int index, Random &) = onGrid;
    // Last changes to the settings, and to each body's state.
    void (*editForces)(m3FluidForcesDef &) = [](m3FluidForcesDef &) {};
    void (*editState)(m3FloaterState &) = [](m3FloaterState &) {};

    m3FluidForcesDef forces() const {
        m3FluidForcesDef def = m3DefaultFluidForcesDef();
        def.model = model;
        def.air = air;
        editForces(def);
        return def;
    }
};

using World = std::unique_ptr<m3World, decltype(&m3DestroyWorld)>;

inline World createDryWorld(int capacity) {
    m3WorldDef def = m3DefaultWorldDef();
    def.gravity = {0, -GRAVITY, 0};
    def.bodyCapacity = def.shapeCapacity = capacity;
    def.enableSleep = false;
    m3World *created;
    check(m3CreateWorld(&def, &created));
    return {created, m3DestroyWorld};
}

inline World createWorld(const Setup &setup) {
    World world = createDryWorld(setup.count);
    if (setup.model == m3_boundsModel) {
        m3WaterVolumeDef volume = m3DefaultWaterVolumeDef();
        volume.bounds = {{-1e4, -1e4, -1e4}, {1e4, 0, 1e4}};
        m3WaterVolumeId id;
        check(m3CreateWaterVolume(world.get(), &volume, &id));
    } else if (setup.waters.empty()) {
        createWater(world.get(), waterWith(makeWaves(setup.waves, 7)));
    }
    for (const m3WaterDef &water : setup.waters) createWater(world.get(), water);
    return world;
}

// The arrays of one host call. Each run starts from the same memories, so it is the same step every time.
struct Batch {
    const m3World *world = nullptr;
    std::vector<m3FloaterState> states;
    std::vector<m3FloaterMemory> saved, memories;
    std::vector<m3FluidReport> reports;

    // Memories are saved for one fleet, however many copies of it the batch holds.
    void rewind() {
        for (auto to = memories.begin(); to != memories.end();) to = std::copy(saved.begin(), saved.end(), to);
    }

    void compute() {
        check(m3World_ComputeFluidForces(world, states.data(), memories.data(), int32_t(states.size()), DT,
                                         reports.data()));
    }

    Batch repeated(size_t times) const {
        Batch many{world, {}, saved, {}, {}};
        many.states.reserve(times * states.size());
        for (size_t i = 0; i < times; i++) many.states.insert(many.states.end(), states.begin(), states.end());
        many.memories.resize(many.states.size());
        many.reports.resize(many.states.size());
        return many;
    }
};

// Bodies a few steps into a simulation, so that each memory agrees with its state.
struct Fleet {
    Setup setup;
    World world;
    Batch batch;
    std::vector<size_t> shapeOf;

    explicit Fleet(Setup given) : setup(std::move(given)), world(createWorld(setup)) {
        std::vector<m3FloaterId> floaters;
        for (const Shape &shape : setup.shapes) floaters.push_back(shape.createFloater(world.get(), setup.forces()));
        Random random;
        for (int i = 0; i < setup.count; i++) shapeOf.push_back(i * floaters.size() / setup.count);
        if (setup.shuffled) std::shuffle(shapeOf.begin(), shapeOf.end(), random.engine);
        for (int i = 0; i < setup.count; i++) batch.states.push_back(launch(i, floaters[shapeOf[i]], random));

        batch.world = world.get();
        batch.memories.resize(setup.count);
        batch.reports.resize(setup.count);
        for (int step = 1; step <= 4; step++) {
            batch.compute();
            for (int i = 0; i < setup.count; i++) advance(batch.states[i], batch.reports[i]);
            check(m3World_SetTime(world.get(), step * DT));
        }
        batch.saved = batch.memories;
    }

    m3FloaterState launch(int index, m3FloaterId floater, Random &random) const {
        m3HullInfo hull = m3Floater_GetHullInfo(world.get(), floater);
        m3FloaterState state = m3DefaultFloaterState();
        state.floater = floater;
        state.position = setup.place(index, random);
        m3WaterSample water;
        check(m3World_SampleWater(world.get(), &state.position, 1, &water));
        state.position.y = water.depth + setup.height + random.between(-0.05f, 0.05f);
        state.rotation = ours(setup.upright ? JPH::Quat::sEulerAngles(random.vector(-0.1f, 0.1f)) : random.rotation());
        state.linearVelocity = ours(theirs(water.velocity) + random.vector(-0.3f, 0.3f));
        state.angularVelocity = ours(random.vector(-0.3f, 0.3f));
        state.mass = RELATIVE_DENSITY * WATER_DENSITY * hull.volume;
        state.localCenter = hull.center;
        auto weighed = [&](m3Vec3 column) { return ours(state.mass * theirs(column)); };
        state.inertia = {weighed(hull.unitInertia.cx), weighed(hull.unitInertia.cy), weighed(hull.unitInertia.cz)};
        setup.editState(state);
        return state;
    }

    // Semi-implicit Euler.
    static void advance(m3FloaterState &state, const m3FluidReport &report) {
        using JPH::Vec3, JPH::Vec4;
        const m3Mat3 &i = state.inertia;
        JPH::Mat44 inertia(Vec4(theirs(i.cx), 0), Vec4(theirs(i.cy), 0), Vec4(theirs(i.cz), 0), Vec4(0, 0, 0, 1));
        JPH::Quat before = theirs(state.rotation);
        Vec3 turning = before * (inertia.Inversed3x3() * (before.Conjugated() * theirs(report.torque)));
        Vec3 velocity = theirs(state.linearVelocity) + DT * (theirs(report.force) / state.mass - Vec3(0, GRAVITY, 0));
        Vec3 spin = theirs(state.angularVelocity) + DT * turning, center = theirs(state.localCenter);
        Vec3 axis = spin.NormalizedOr(Vec3::sAxisY());
        JPH::Quat after = (JPH::Quat::sRotation(axis, DT * spin.Length()) * before).Normalized();
        Vec3 move = DT * velocity + before * center - after * center;
        m3Pos3 &at = state.position;
        at = {at.x + move.GetX(), at.y + move.GetY(), at.z + move.GetZ()};
        state.rotation = ours(after);
        state.linearVelocity = ours(velocity);
        state.angularVelocity = ours(spin);
    }

    // The same boxes as bodies of a world of their own.
    World createBodies() const {
        World own = createWorld(setup);
        m3FluidForcesDef forces = setup.forces();
        m3ShapeDef shapeDef = m3DefaultShapeDef();
        shapeDef.density = RELATIVE_DENSITY * WATER_DENSITY;
        for (const m3FloaterState &state : batch.states) {
            m3BodyDef def = m3DefaultBodyDef();
            def.type = m3_dynamicBody;
            def.position = state.position;
            def.rotation = state.rotation;
            def.linearVelocity = state.linearVelocity;
            def.angularVelocity = state.angularVelocity;
            m3BodyId body;
            m3ShapeId shape;
            check(m3CreateBody(own.get(), &def, &body));
            check(m3CreateBoxShape(own.get(), body, &shapeDef, setup.shapes[0].parts[0].halfExtents, &shape));
            check(m3Body_SetFluidForces(own.get(), body, &forces));
        }
        return own;
    }
};

inline void applyJoltBuoyancy(JPH::Body &body, JPH::RVec3 surface, JPH::Vec3 normal) {
    body.ApplyBuoyancyImpulse(surface, normal, 1 / RELATIVE_DENSITY, 0.5f, 0.05f, JPH::Vec3::sZero(), {0, -GRAVITY, 0},
                              DT);
}

// Jolt at its best: no lock, no lookup, and each body's surface handed to it.
struct JoltFleet {
    struct Member {
        JPH::Body *body;
        JPH::RVec3 surface;
    };

    const Fleet &fleet;
    SimpleJolt jolt;
    std::vector<Member> members;

    explicit JoltFleet(const Fleet &given) : fleet(given), jolt(given.setup.count) {
        for (const m3FloaterState &state : fleet.batch.states) {
            const JPH::Shape *shape = fleet.setup.shapes[fleet.shapeOf[members.size()]].jolt;
            JPH::BodyCreationSettings settings = SimpleJolt::Dynamic(shape, theirs(state.position), state.mass);
            settings.mRotation = theirs(state.rotation);
            settings.mAllowSleeping = false;
            m3WaterSample water;
            check(m3World_SampleWater(fleet.world.get(), &state.position, 1, &water));
            members.push_back({&jolt.Add(settings), settings.mPosition + JPH::Vec3(0, water.depth, 0)});
        }
        jolt.system.OptimizeBroadPhase();
        rewind();
    }

    void rewind() {
        for (size_t i = 0; i < members.size(); i++) {
            members[i].body->SetLinearVelocity(theirs(fleet.batch.states[i].linearVelocity));
            members[i].body->SetAngularVelocity(theirs(fleet.batch.states[i].angularVelocity));
        }
    }

    void applyBuoyancy() {
        for (const Member &member : members) applyJoltBuoyancy(*member.body, member.surface, JPH::Vec3::sAxisY());
    }
};
