// The plain floating box, and the variants of it whose cost is measured.
#pragma once

#include "fleet.h"

// Few enough that a variant may cost thousands of plain boxes and still be timed in seconds.
constexpr int VARIANT_BODIES = 512;
constexpr float POOL_WIDTH = 200;
constexpr float POOL_DEPTH = 5;

inline Setup floating(Shape shape) {
    Setup setup{{std::move(shape)}, VARIANT_BODIES};
    setup.air = true;
    return setup;
}

inline Setup plainBox() { return floating(box()); }

inline Setup inNamedWater() {
    Setup setup = plainBox();
    setup.waters = {m3DefaultWaterDef()};
    setup.waters[0].name = "sea";
    setup.editForces = [](m3FluidForcesDef &forces) { forces.waterBody = "sea"; };
    return setup;
}

inline Setup inLocalWater() {
    Setup setup = plainBox();
    setup.editState = [](m3FloaterState &state) {
        state.localWater.point = {state.position.x, 0, state.position.z};
        state.localWater.normal = {0, 1, 0};
    };
    return setup;
}

inline Setup withControl() {
    static const float throttle = 0.6f;
    Setup setup = plainBox();
    setup.editState = [](m3FloaterState &state) {
        state.controls = &throttle;
        state.controlCount = 1;
    };
    return setup;
}

inline Setup withThruster() {
    Setup setup = withControl();
    setup.editForces = [](m3FluidForcesDef &forces) {
        static m3Thruster thruster;
        thruster.position = {-0.5f, -0.4f, 0};
        thruster.thrust = 250;
        forces.thrusters = &thruster;
        forces.thrusterCount = 1;
    };
    return setup;
}

inline Setup onBoundsModel() {
    Setup setup = plainBox();
    setup.model = m3_boundsModel;
    return setup;
}

inline Setup onSixteenWaves() {
    Setup setup = plainBox();
    setup.waves = 16;
    return setup;
}

// A square pool with a corner at the origin, toward the given signs of x and z.
inline m3WaterDef pool(int signX, int signZ) {
    m3WaterDef def = m3DefaultWaterDef();
    def.position = {0.5 * POOL_WIDTH * signX, 0, 0.5 * POOL_WIDTH * signZ};
    def.size = {POOL_WIDTH, POOL_DEPTH, POOL_WIDTH};
    return def;
}

// So near to a plane or to an edge that a 1 m cube crosses it however it is turned.
inline float nearZero(Random &random) { return random.between(-0.25f, 0.25f); }
inline float awayFromWalls(Random &random) { return random.between(5, POOL_WIDTH - 5); }

inline m3Pos3 atWall(int, Random &random) { return {nearZero(random), 0, awayFromWalls(random)}; }
inline m3Pos3 atCorner(int, Random &random) { return {nearZero(random), 0, nearZero(random)}; }
inline m3Pos3 inMidPool(int, Random &random) { return {awayFromWalls(random), 0, awayFromWalls(random)}; }

inline Setup placedIn(std::vector<m3WaterDef> waters, m3Pos3 (*place)(int, Random &)) {
    Setup setup = plainBox();
    setup.waters = std::move(waters);
    setup.place = place;
    return setup;
}

inline Setup acrossWall() { return placedIn({pool(1, 1)}, atWall); }
inline Setup acrossCorner() { return placedIn({pool(1, 1)}, atCorner); }
inline Setup overTwoTiles() { return placedIn({pool(1, 1), pool(-1, 1)}, atWall); }
inline Setup overFourTiles() { return placedIn({pool(1, 1), pool(-1, 1), pool(1, -1), pool(-1, -1)}, atCorner); }

inline Setup acrossFloor() {
    Setup setup = placedIn({pool(1, 1)}, inMidPool);
    setup.height = 0.2f - POOL_DEPTH;
    return setup;
}

// The middle of a river that meanders along x, and falls 1 m in 500.
inline m3Vec3 midstream(float x) { return {x, -x / 500, 20 * std::sin(x / 30)}; }

inline std::vector<m3RiverPoint> riverCourse() {
    std::vector<m3RiverPoint> course(21);
    for (size_t i = 0; i < course.size(); i++) {
        course[i].position = midstream(20 * float(i));
        course[i].width = 12;
        course[i].depth = 3;
        course[i].speed = 1.5f;
    }
    return course;
}

// Clear of its banks and its ends.
inline m3Pos3 inMidRiver(int, Random &random) {
    m3Vec3 middle = midstream(random.between(20, 380));
    return {middle.x, 0, middle.z + random.between(-3, 3)};
}

inline Setup inRiver() {
    static const std::vector<m3RiverPoint> course = riverCourse();
    m3WaterDef river = m3DefaultWaterDef();
    river.river = course.data();
    river.riverCount = int32_t(course.size());
    return placedIn({river}, inMidRiver);
}
