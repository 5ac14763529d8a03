// The shapes that are measured, each described once for both sides.
#pragma once

#include "m3_water.h"
#include "simple_jolt.h"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

#include <cmath>
#include <random>
#include <stdexcept>
#include <vector>

inline void check(m3Result result) {
    if (result != m3_success) throw std::runtime_error(m3GetLastErrorMessage());
}

inline m3Vec3 ours(JPH::Vec3 v) { return {v.GetX(), v.GetY(), v.GetZ()}; }
inline m3Quat ours(JPH::Quat q) { return {q.GetX(), q.GetY(), q.GetZ(), q.GetW()}; }
inline JPH::Vec3 theirs(m3Vec3 v) { return {v.x, v.y, v.z}; }
inline JPH::Quat theirs(m3Quat q) { return {q.x, q.y, q.z, q.w}; }
inline JPH::Vec3 theirs(m3Pos3 p) { return {float(p.x), float(p.y), float(p.z)}; }

struct Random {
    std::mt19937 engine{1};

    float between(float low, float high) { return low + (high - low) * float(engine() >> 8) / float(1 << 24); }
    JPH::Vec3 vector(float low, float high) { return {between(low, high), between(low, high), between(low, high)}; }
    JPH::Quat rotation() { return JPH::Quat::sRandom(engine); }
};

struct Shape {
    std::vector<m3HullPart> parts;
    std::vector<m3Vec3> vertices;
    std::vector<uint32_t> indices;
    JPH::RefConst<JPH::Shape> jolt;

    m3FloaterId createFloater(m3World *world, const m3FluidForcesDef &forces) const {
        std::vector<m3HullPart> filled = parts;
        filled[0].vertices = vertices.data();
        filled[0].vertexCount = int32_t(vertices.size());
        filled[0].indices = indices.data();
        filled[0].triangleCount = int32_t(indices.size() / 3);
        m3FloaterDef def = m3DefaultFloaterDef();
        def.parts = filled.data();
        def.partCount = int32_t(filled.size());
        def.forces = forces;
        m3FloaterId floater;
        check(m3CreateFloater(world, &def, &floater));
        return floater;
    }
};

inline Shape primitive(m3HullPartType type, float radius, float halfHeight, const JPH::Shape *jolt) {
    m3HullPart part = m3DefaultHullPart();
    part.type = type;
    part.radius = radius;
    part.halfHeight = halfHeight;
    return {{part}, {}, {}, jolt};
}

inline Shape box(JPH::Vec3 half = JPH::Vec3::sReplicate(0.5f)) {
    m3HullPart part = m3DefaultHullPart();
    part.halfExtents = ours(half);
    return {{part}, {}, {}, new JPH::BoxShape(half)};
}

constexpr float RADIUS = 0.4f, HALF_HEIGHT = 0.5f;

inline Shape sphere(float radius = RADIUS) {
    return primitive(m3_spherePart, radius, HALF_HEIGHT, new JPH::SphereShape(radius));
}

inline Shape capsule() {
    return primitive(m3_capsulePart, RADIUS, HALF_HEIGHT, new JPH::CapsuleShape(HALF_HEIGHT, RADIUS));
}

inline Shape cylinder() {
    return primitive(m3_cylinderPart, RADIUS, HALF_HEIGHT, new JPH::CylinderShape(HALF_HEIGHT, RADIUS));
}

// Jolt floats no mesh, so it gets the convex hull of the vertices.
inline Shape fromVertices(m3HullPartType type, std::vector<m3Vec3> vertices, std::vector<uint32_t> indices = {}) {
    JPH::Array<JPH::Vec3> points;
    for (m3Vec3 vertex : vertices) points.push_back(theirs(vertex));
    m3HullPart part = m3DefaultHullPart();
    part.type = type;
    return {{part}, std::move(vertices), std::move(indices), JPH::ConvexHullShapeSettings(points).Create().Get()};
}

// Points spread evenly over an ellipsoid, so that every one is a corner, from its bottom to `top` of its upper half.
inline Shape ellipsoid(int corners, JPH::Vec3 radii, float top = 1) {
    constexpr float GOLDEN_ANGLE = 2.39996323f;
    std::vector<m3Vec3> points;
    for (int i = 0; i < corners; i++) {
        float y = (1 + top) * (float(i) + 0.5f) / float(corners) - 1;
        float ring = std::sqrt(1 - y * y);
        float angle = GOLDEN_ANGLE * float(i);
        points.push_back(ours(radii * JPH::Vec3(ring * std::cos(angle), y, ring * std::sin(angle))));
    }
    return fromVertices(m3_convexPart, points);
}

// 124 triangles.
inline Shape convex(JPH::Vec3 radii = {0.7f, 0.5f, 0.6f}) { return ellipsoid(64, radii); }

// A 1 m cube as a mesh, with each face cut into `cuts` by `cuts` squares: 12 cuts^2 triangles. The vertices are moved
// out to the sphere through its corners, so that no simplifier can merge the squares again.
inline Shape cubeMesh(uint32_t cuts) {
    const JPH::Vec3 axes[] = {JPH::Vec3::sAxisX(), JPH::Vec3::sAxisY(), JPH::Vec3::sAxisZ()};
    const uint32_t side = cuts + 1;
    auto offset = [&](uint32_t node) { return 2 * float(node) / float(cuts) - 1; };
    std::vector<m3Vec3> points;
    std::vector<uint32_t> indices;
    for (int face = 0; face < 6; face++) {
        JPH::Vec3 normal = face < 3 ? axes[face] : -axes[face - 3];
        JPH::Vec3 across = axes[(face + 1) % 3];
        for (uint32_t i = 0; i < side * side; i++) {
            uint32_t a = uint32_t(points.size());
            uint32_t b = a + side;
            JPH::Vec3 onCube = normal + offset(i % side) * across + offset(i / side) * normal.Cross(across);
            points.push_back(ours(std::sqrt(0.75f) * onCube.Normalized()));
            if (i % side < cuts && i / side < cuts) indices.insert(indices.end(), {a, a + 1, b + 1, a, b + 1, b});
        }
    }
    return fromVertices(m3_meshPart, points, indices);
}

// 2.4 m long, with a round bilge and a flat deck: 16 stations of 16 points between two tips, 512 triangles.
inline Shape boat() {
    constexpr uint32_t N = 16, STERN = N * N, BOW = STERN + 1;
    std::vector<m3Vec3> points;
    std::vector<uint32_t> indices;
    for (uint32_t station = 0; station < N; station++) {
        float x = (2 * float(station) + 1) / N - 1, fullness = 1 - x * x;
        for (uint32_t i = 0; i < N; i++) {
            float angle = JPH::JPH_PI * float(i) / (N - 1);
            points.push_back(
                {1.2f * x, 0.25f - 0.6f * std::sqrt(fullness) * std::sin(angle), 0.5f * fullness * std::cos(angle)});
            uint32_t a = station * N + i, b = station * N + (i + 1) % N;
            if (station == 0) indices.insert(indices.end(), {STERN, b, a});
            if (station + 1 < N) indices.insert(indices.end(), {a, b, b + N, a, b + N, a + N});
            if (station + 1 == N) indices.insert(indices.end(), {BOW, a, b});
        }
    }
    points.insert(points.end(), {{-1.2f, 0.25f, 0}, {1.2f, 0.25f, 0}});
    return fromVertices(m3_meshPart, points, indices);
}

constexpr float OVERLAP_SHIFT = 0.25f;

// Two 1 m cubes that share half their volume.
inline Shape overlappingBoxes() {
    Shape pair, cube = box();
    JPH::StaticCompoundShapeSettings compound;
    for (float x : {-OVERLAP_SHIFT, OVERLAP_SHIFT}) {
        pair.parts.push_back(cube.parts[0]);
        pair.parts.back().position.x = x;
        compound.AddShape({x, 0, 0}, JPH::Quat::sIdentity(), cube.jolt);
    }
    pair.jolt = compound.Create().Get();
    return pair;
}
