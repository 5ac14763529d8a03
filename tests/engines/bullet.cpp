// Bullet's own bodies float through the adapter, on hulls that match Bullet's shapes.
#include "conformance.h"
#include "m3_water_bullet.h"
#include "simple_bullet.h"

#include <BulletCollision/Gimpact/btGImpactShape.h>

using namespace m3::bullet;

template <int ticks> struct Rig : Fluids {
    using Body = btRigidBody *;
    static constexpr double wakingJolt = 0;

    std::deque<btBoxShape> shapes;
    std::deque<btConvexHullShape> flats;
    std::deque<btCompoundShape> compounds;
    std::deque<btPoint2PointConstraint> joints;
    SimpleBullet bullet;
    m3::BulletFloaters floaters{world, bullet.dynamics};
    std::function<void()> declareLoads;

    Rig() { floaters.Attach(); }

    Body addBox(m3Vec3 half, float mass, m3Vec3 at) {
        return bullet.Add(&shapes.emplace_back(FromVec3(half)), FromVec3(at), mass);
    }

    Body addUprightBox(m3Vec3 half, float mass, m3Vec3 at) {
        Body body = addBox(half, mass, at);
        body->setAngularFactor({0, 1, 0});
        return body;
    }

    Body addBody(const std::vector<Plank> &colliders, float mass, m3Vec3 at) {
        if (colliders.size() == 1) return addBox(colliders[0].half, mass, at);
        btCompoundShape &compound = compounds.emplace_back();
        for (const auto &[half, place] : colliders) {
            btScalar corners[] = {half.x, 0, half.z, half.x, 0, -half.z, -half.x, 0, half.z, -half.x, 0, -half.z};
            btCollisionShape *shape = &flats.emplace_back(corners, 4, int(3 * sizeof(btScalar)));
            if (half.y > 0) shape = &shapes.emplace_back(FromVec3(half));
            compound.addChildShape(btTransform(btQuaternion::getIdentity(), FromVec3(place)), shape);
        }
        return bullet.Add(&compound, FromVec3(at), mass);
    }

    btTypedConstraint *join(Body a, Body b, m3Vec3 at) {
        auto local = [&](Body body) { return body->getWorldTransform().invXform(FromVec3(at)); };
        bullet.dynamics.addConstraint(&joints.emplace_back(*a, *b, local(a), local(b)));
        return &joints.back();
    }

    void scale(Body body, float size) {
        btVector3 inertia;
        body->getCollisionShape()->setLocalScaling({size, size, size});
        body->getCollisionShape()->calculateLocalInertia(body->getMass(), inertia);
        body->setMassProps(body->getMass(), inertia);
        body->updateInertiaTensor();
    }

    m3Result pause() {
        bullet.dynamics.stepSimulation(0, 10, DT / ticks);
        return floaters.LastResult();
    }

    void pin(Body body) { body->setMassProps(0, {0, 0, 0}), body->updateInertiaTensor(); }
    void cut(btTypedConstraint *joint) { bullet.dynamics.removeConstraint(joint); }
    void destroy(Body body) { takeOut(body); }
    void move(Body body, m3Vec3 to) { body->proceedToTransform(btTransform(body->getOrientation(), FromVec3(to))); }
    void setDamping(Body body, float rate) { body->setDamping(rate, body->getAngularDamping()); }
    void setGravity(m3Vec3 gravity) { bullet.dynamics.setGravity(FromVec3(gravity)); }
    float damping(Body body) { return body->getLinearDamping(); }
    float mass(Body body) { return body->getMass(); }
    m3Quat rotation(Body body) { return ToQuat(body->getOrientation()); }
    void takeOut(Body body) { bullet.dynamics.removeRigidBody(body); }
    
    void setVelocity(Body body, m3Vec3 speed) {
        body->setLinearVelocity(FromVec3(speed));
        body->activate();
    }

    // A load lasts for one tick, so a game that declares any has tick callbacks of its own.
    m3Result step(const std::function<void()> &beforeEach) {
        declareLoads = beforeEach;
        auto before = [](btDynamicsWorld *dynamics, btScalar dt) {
            Rig &rig = *static_cast<Rig *>(dynamics->getWorldUserInfo());
            rig.declareLoads();
            rig.floaters.BeforeTick(dt);
        };
        auto after = [](btDynamicsWorld *dynamics, btScalar) {
            static_cast<Rig *>(dynamics->getWorldUserInfo())->floaters.AfterTick();
        };
        bullet.dynamics.setInternalTickCallback(before, this, true);
        bullet.dynamics.setInternalTickCallback(after, this, false);
        return step();
    }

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

    btGImpactCompoundShape concave;
    concave.addChildShape(btTransform(btQuaternion::getIdentity(), {0, 1, 0}), &ball);
    concave.addChildShape(btTransform(btQuaternion::getIdentity(), {0, 3, 0}), &ball);
    expectHull("GImpact compound", HullOf(concave), PI / 3, {0, 2, 0}, {1, 3, 1});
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

int main(int argc, char **argv) {
    if (argc != 2) return std::puts("usage: game SCENES"), 2;
    std::puts("Bullet, one tick a frame");
    Checks<Rig<1>>::all();
    Conformance<Rig<1>>::all(argv[1]);
    std::puts("Bullet, four ticks a frame");
    Checks<Rig<4>>::all();
    Conformance<Rig<4>>::all(argv[1]);
    hullsMatchShapes();
    ownGravityCounts();
    forceThatCancelsTheWeightIsKept();
    return failures > 0;
}
