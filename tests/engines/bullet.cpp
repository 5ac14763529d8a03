// Bullet's own bodies float through the adapter, on hulls that match Bullet's shapes.
#include "checks.h"
#include "m3_water_bullet.h"
#include "simple_bullet.h"

#include <BulletCollision/Gimpact/btGImpactShape.h>

using namespace m3::bullet;

template <int ticks> struct Rig : Fluids {
    using Body = btRigidBody *;
    static constexpr double wakingJolt = 0;

    std::deque<btBoxShape> shapes;
    btCompoundShape planks;
    SimpleBullet bullet;
    m3::BulletFloaters floaters{world, bullet.dynamics};

    Rig() { floaters.Attach(); }

    Body addBox(m3Vec3 half, float mass, m3Vec3 at) {
        return bullet.Add(&shapes.emplace_back(FromVec3(half)), FromVec3(at), mass);
    }

    Body addUprightBox(m3Vec3 half, float mass, m3Vec3 at) {
        Body body = addBox(half, mass, at);
        body->setAngularFactor({0, 1, 0});
        return body;
    }

    Body addBoat(m3Vec3 at) {
        for (const Plank &plank : BOAT) {
            planks.addChildShape(btTransform(btQuaternion::getIdentity(), FromVec3(plank.at)),
                                 &shapes.emplace_back(FromVec3(plank.half)));
        }
        return bullet.Add(&planks, FromVec3(at), BOAT_MASS);
    }

    void takeOut(Body body) { bullet.dynamics.removeRigidBody(body); }
    void setVelocity(Body body, m3Vec3 speed) { body->setLinearVelocity(FromVec3(speed)); }

    m3Result step() {
        bullet.dynamics.stepSimulation(DT, 10, DT / ticks);
        return floaters.LastResult();
    }

    m3Pos3 position(Body body) { return ToPos3(body->getCenterOfMassPosition()); }
    m3Vec3 velocity(Body body) { return ToVec3(body->getLinearVelocity()); }
    bool isAwake(Body body) { return body->isActive(); }
};

static void hullsMatchShapes() {
    btSphereShape ball(0.5f);
    btBoxShape cube(FromVec3(CUBE)), bar({0.5f, 1, 0.5f});
    btVector3 ends[] = {{-1, 0, 0}, {1, 0, 0}};
    btScalar radii[] = {0.5f, 0.5f};
    expectHull("scaled sphere", HullOf(btUniformScalingShape(&ball, 2)), 4 * PI / 3, {}, {2, 2, 2});
    expectHull("capsule along x", HullOf(btCapsuleShapeX(0.5f, 2)), 2 * PI / 3, {}, {3, 1, 1});
    expectHull("cylinder along z", HullOf(btCylinderShapeZ({0.5f, 0.5f, 1})), PI / 2, {}, {1, 1, 2});
    expectHull("cone", HullOf(btConeShape(1, 2)), 2 * PI / 3, {0, -0.5f, 0}, {2, 2, 2});
    expectHull("two spheres", HullOf(btMultiSphereShape(ends, radii, 2)), 2 * PI / 3, {}, {3, 1, 1});

    btConvexHullShape convex;
    btTriangleMesh faces;
    for (m3Vec3 corner : CORNERS) convex.addPoint(FromVec3(corner));
    for (auto &face : FACES) {
        faces.addTriangle(FromVec3(CORNERS[face[0]]), FromVec3(CORNERS[face[1]]), FromVec3(CORNERS[face[2]]));
    }
    btGImpactMeshShape mesh(&faces);
    convex.setLocalScaling({2, 1, 3});
    mesh.setLocalScaling({2, 1, 3});
    mesh.updateBound();
    expectHull("scaled hull", HullOf(convex), 1, {0.5f, 0.25f, 0.75f}, {2, 1, 3});
    expectHull("scaled mesh", HullOf(mesh), 1, {0.5f, 0.25f, 0.75f}, {2, 1, 3});

    btCompoundShape pair, outer;
    pair.addChildShape(btTransform(btQuaternion::getIdentity(), {1, 0, 0}), &cube);
    pair.addChildShape(btTransform(btQuaternion({0, 0, 1}, SIMD_HALF_PI), {2, 0, 0}), &bar);
    pair.setLocalScaling({2, 2, 2});
    outer.addChildShape(btTransform(btQuaternion({0, 0, 1}, SIMD_HALF_PI), {0, 0, 1}), &pair);
    expectHull("nested, scaled, overlapping compound", HullOf(outer), 20, {0, 3.5f, 1}, {2, 5, 2});
}

static void ownGravityCounts() {
    Checks<Rig<1>> rig;
    btRigidBody *raft = rig.floatBox(RAFT, 2000, 0);
    raft->setGravity(rig.bullet.dynamics.getGravity() / 2);
    rig.run(25);
    expectNear("draft at half the weight", rig.draft(raft), 0.25, 0.0025);
}

static void forceThatCancelsTheWeightIsKept() {
    Checks<Rig<1>> rig;
    btRigidBody *drone = rig.floatBox(CUBE, 1, 5);
    for (int step = 0; step < 60; step++) {
        drone->applyCentralForce(-drone->getGravity());
        must(rig.step());
    }
    expectNear("a body that hovers", rig.position(drone).y, 5, 1e-3);
}

int main() {
    std::puts("Bullet, one tick a frame");
    Checks<Rig<1>>::all();
    std::puts("Bullet, four ticks a frame");
    Checks<Rig<4>>::all();
    hullsMatchShapes();
    ownGravityCounts();
    forceThatCancelsTheWeightIsKept();
    return failures > 0;
}
