// A scene that runs live under a plain host, and Jolt's bodies that follow it.
#pragma once

#include "host_ocean.h"
#include "scenes.h"

constexpr int VOYAGE_STEPS = 240;

// It can be started again, and then repeats itself bit for bit.
class Voyage {
    static constexpr int STEPS_A_FRAME = 4;
    static constexpr int BODIES_A_ROW = 30;
    // The throttle and the helm.
    static constexpr float CONTROLS[] = {0.6f, 0.2f};

    const Scene &scene;
    World world = createDryWorld(scene.count);
    m3WaterId water;
    std::vector<OceanFrame> frames;
    std::vector<m3FloaterState> launched;

    void createSea() {
        water = createWater(world.get(), scene.weather.asGrid ? m3DefaultWaterDef() : waterWith(waves));
        if (!scene.weather.asGrid) return;
        for (int step = 0; step < VOYAGE_STEPS; step += STEPS_A_FRAME) frames.emplace_back(waves, timeOf(step));
    }

    void createWind() {
        m3WindDef wind = m3DefaultWindDef();
        wind.velocity.x = scene.weather.windSpeed;
        wind.gust = scene.weather.gust;
        m3WindId id;
        check(m3CreateWind(world.get(), &wind, &id));
    }

    static m3LiftSurface rudderFor(const m3HullInfo &hull) {
        m3LiftSurface rudder{};
        rudder.position = {hull.lowerBound.x, hull.lowerBound.y, 0};
        rudder.normal = {0, 0, 1};
        rudder.area = 0.03f * hull.volume;
        rudder.control = 1;
        rudder.controlAngle = 0.4f;
        return rudder;
    }

    static m3Thruster screwFor(const m3HullInfo &hull, float mass) {
        m3Thruster screw{};
        screw.position = {hull.lowerBound.x, 0.8f * hull.lowerBound.y, 0};
        screw.thrust = 0.5f * mass;
        return screw;
    }

    void fitOut(m3FloaterState &state, const m3HullInfo &hull) {
        m3LiftSurface rudder = rudderFor(hull);
        m3Thruster screw = screwFor(hull, state.mass);
        m3FluidForcesDef forces = m3DefaultFluidForcesDef();
        forces.liftSurfaces = &rudder;
        forces.liftSurfaceCount = 1;
        forces.thrusters = &screw;
        forces.thrusterCount = 1;
        check(m3Floater_SetFluidForces(world.get(), state.floater, &forces));
        state.controls = CONTROLS;
        state.controlCount = int32_t(std::size(CONTROLS));
        state.localCenter.y = 0.5f * hull.lowerBound.y;
    }

    // All that the bodies have in common.
    m3FloaterState createPrototype() {
        m3FloaterState state = m3DefaultFloaterState();
        state.floater = shape.createFloater(world.get(), m3DefaultFluidForcesDef());
        m3HullInfo hull = m3Floater_GetHullInfo(world.get(), state.floater);
        state.mass = scene.craft.relativeDensity * WATER_DENSITY * hull.volume;
        state.inertia.cx.x = state.mass * hull.unitInertia.cx.x;
        state.inertia.cy.y = state.mass * hull.unitInertia.cy.y;
        state.inertia.cz.z = state.mass * hull.unitInertia.cz.z;
        if (scene.craft.isVessel) fitOut(state, hull);
        return state;
    }

    m3FloaterState launch(m3FloaterState state, int index, Random &random) const {
        double x = scene.craft.spacing * (index % BODIES_A_ROW);
        double z = scene.craft.spacing * (index / BODIES_A_ROW);
        state.position = {x, sumWaves(waves, float(x), float(z), 0).height, z};
        JPH::Quat heading = JPH::Quat::sRotation(JPH::Vec3::sAxisY(), random.between(0, 2 * JPH::JPH_PI));
        state.rotation = ours(scene.craft.isVessel ? heading : random.rotation());
        return state;
    }

public:
    const Shape shape = scene.craft.shape();
    const std::vector<m3Wave> waves = makeWaves(scene.weather.waves, scene.weather.windSpeed, scene.weather.fetch);
    Batch batch;

    explicit Voyage(const Scene &given) : scene(given) {
        createSea();
        if (scene.weather.windSpeed > 0) createWind();
        m3FloaterState prototype = createPrototype();
        Random random;
        for (int i = 0; i < scene.count; i++) launched.push_back(launch(prototype, i, random));
        batch.world = world.get();
        batch.reports.resize(launched.size());
        restart();
    }

    static double timeOf(int step) { return step / 60.0; }

    void restart() {
        batch.states = launched;
        batch.memories.assign(launched.size(), {});
        if (scene.weather.asGrid) check(m3Water_SetOceanGrid(world.get(), water, nullptr));
    }

    void moveSeaTo(int step) {
        check(m3World_SetTime(world.get(), timeOf(step)));
        if (scene.weather.asGrid && step % STEPS_A_FRAME == 0) frames[step / STEPS_A_FRAME].deliver(world.get(), water);
    }

    void moveBodies() {
        for (size_t i = 0; i < launched.size(); i++) Fleet::advance(batch.states[i], batch.reports[i]);
    }

    // Bodies that were thrown clear of the water would be cheap, and flatter the figure.
    void checkMostAreWet() const {
        auto isWet = [](const m3FluidReport &report) { return report.submergedVolume > 0; };
        if (std::count_if(batch.reports.begin(), batch.reports.end(), isWet) > 0.6 * scene.count) return;
        throw std::runtime_error(std::string(scene.title) + ": too few bodies stayed in the water");
    }
};

// Jolt never steps them: they take the poses of ours, so both sides float the same bodies.
class JoltFollowers {
    const Voyage &voyage;
    SimpleJolt jolt;
    std::vector<JPH::Body *> bodies;

public:
    explicit JoltFollowers(const Voyage &given) : voyage(given), jolt(int(given.batch.states.size())) {
        for (const m3FloaterState &state : voyage.batch.states) {
            bodies.push_back(&jolt.Add(SimpleJolt::Dynamic(voyage.shape.jolt, theirs(state.position), state.mass)));
        }
    }

    void follow() {
        for (size_t i = 0; i < bodies.size(); i++) {
            const m3FloaterState &state = voyage.batch.states[i];
            bodies[i]->SetPositionAndRotationInternal(theirs(state.position), theirs(state.rotation));
            bodies[i]->SetLinearVelocityClamped(theirs(state.linearVelocity));
            bodies[i]->SetAngularVelocityClamped(theirs(state.angularVelocity));
        }
    }

    void applyBuoyancy(float time) {
        for (JPH::Body *body : bodies) {
            JPH::RVec3 at = body->GetPosition();
            Surface surface = sumWaves(voyage.waves, at.GetX(), at.GetZ(), time);
            applyJoltBuoyancy(*body, {at.GetX(), surface.height, at.GetZ()}, surface.normal);
        }
    }
};
