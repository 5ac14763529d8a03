// Jolt's own bodies float through the adapter, on hulls that match Jolt's shapes.
#include "conformance.h"
#include "m3_water_jolt.h"
#include "simple_jolt.h"

#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCylinderShape.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>

using namespace JPH;
using namespace m3::jolt;

template <int collisionSteps> struct Rig : Fluids {
    using Body = BodyID;
    // A body that a contact wakes has gravity, and no fluid force, for the rest of that Update.
    static constexpr double wakingJolt = 9.81 * DT * (collisionSteps - 1) / collisionSteps;

    SimpleJolt jolt;
    m3::JoltFloaters floaters{world, jolt.system};
    BodyInterface &bodies = jolt.system.GetBodyInterface();

    Body addBox(m3Vec3 half, float mass, m3Vec3 at, EAllowedDOFs dofs = EAllowedDOFs::All) {
        BodyCreationSettings settings = SimpleJolt::Dynamic(new BoxShape(FromVec3(half)), FromVec3(at), mass);
        settings.mAllowedDOFs = dofs;
        return jolt.Add(settings).GetID();
    }

    Body addUprightBox(m3Vec3 half, float mass, m3Vec3 at) {
        return addBox(half, mass, at, EAllowedDOFs::All & ~(EAllowedDOFs::RotationX | EAllowedDOFs::RotationZ));
    }

    Body addBody(const std::vector<Plank> &colliders, float mass, m3Vec3 at) {
        StaticCompoundShapeSettings parts;
        for (const auto &[half, place] : colliders) {
            auto [x, y, z] = half;
            Array<Vec3> corners = {{x, 0, z}, {x, 0, -z}, {-x, 0, z}, {-x, 0, -z}};
            RefConst<Shape> shape = y > 0 ? new BoxShape(FromVec3(half), std::min(0.05f, y / 2))
                                          : ConvexHullShapeSettings(corners, 0).Create().Get().GetPtr();
            parts.AddShape(FromVec3(place), Quat::sIdentity(), shape);
        }
        return jolt.Add(SimpleJolt::Dynamic(parts.Create().Get(), FromVec3(at), mass)).GetID();
    }

    JPH::Body &find(Body id) { return *jolt.system.GetBodyLockInterfaceNoLock().TryGetBody(id); }

    Constraint *join(Body a, Body b, m3Vec3 at) {
        PointConstraintSettings settings;
        settings.mPoint1 = settings.mPoint2 = FromVec3(at);
        Constraint *joint = settings.Create(find(a), find(b));
        jolt.system.AddConstraint(joint);
        return joint;
    }

    void pin(Body body) { bodies.SetMotionType(body, EMotionType::Static, EActivation::DontActivate); }
    void cut(Constraint *joint) { jolt.system.RemoveConstraint(joint); }

    void destroy(Body body) {
        bodies.RemoveBody(body);
        bodies.DestroyBody(body);
    }

    void scale(Body body, float size) {
        RefConst<Shape> shape = bodies.GetShape(body);
        if (shape->GetSubType() == EShapeSubType::Scaled) shape = StaticCast<ScaledShape>(shape)->GetInnerShape();
        float kept = mass(body);
        bodies.SetShape(body, new ScaledShape(shape, Vec3::sReplicate(size)), true, EActivation::Activate);
        find(body).GetMotionProperties()->ScaleToMass(kept);
    }

    void move(Body body, m3Vec3 to) { bodies.SetPosition(body, FromVec3(to), EActivation::DontActivate); }
    void setDamping(Body body, float rate) { find(body).GetMotionProperties()->SetLinearDamping(rate); }
    void setGravity(m3Vec3 gravity) { jolt.system.SetGravity(FromVec3(gravity)); }
    m3Result pause() { return floaters.BeforeUpdate(0); }
    float damping(Body body) { return find(body).GetMotionProperties()->GetLinearDamping(); }
    float mass(Body body) { return 1 / find(body).GetMotionProperties()->GetInverseMass(); }
    m3Quat rotation(Body body) { return ToQuat(bodies.GetRotation(body)); }
    void takeOut(Body body) { bodies.RemoveBody(body); }
    void setVelocity(Body body, m3Vec3 speed) { bodies.SetLinearVelocity(body, FromVec3(speed)); }

    m3Result step(const std::function<void()> &beforeEach = [] {}) {
        beforeEach();
        m3Result result = floaters.BeforeUpdate(DT, collisionSteps);
        jolt.Update(DT, collisionSteps);
        return result;
    }

    m3Pos3 position(Body body) { return ToPos3(bodies.GetPosition(body)); }
    m3Vec3 velocity(Body body) { return ToVec3(bodies.GetLinearVelocity(body)); }
    bool isAwake(Body body) { return bodies.IsActive(body); }
};

static void expectShape(const char *name, RefConst<Shape> shape, double volume, m3Vec3 center, m3Vec3 size) {
    expectHull(name, HullOf(*shape), volume, center, size);
}

static void hullsMatchShapes() {
    Quat quarter = Quat::sRotation(Vec3::sAxisZ(), JPH_PI / 2);
    expectShape("scaled sphere", new ScaledShape(new SphereShape(0.5f), {2, 2, 2}), 4 * PI / 3, {}, {2, 2, 2});
    expectShape("turned capsule", new RotatedTranslatedShape({1, 2, 3}, quarter, new CapsuleShape(1, 0.5f)), 2 * PI / 3,
                {1, 2, 3}, {3, 1, 1});
    expectShape("ballasted cylinder", new OffsetCenterOfMassShape(new CylinderShape(1, 0.5f), {0, -0.7f, 0}), PI / 2,
                {}, {1, 2, 1});
    expectShape("cone", TaperedCylinderShapeSettings(1, 0, 1, 0).Create().Get(), 2 * PI / 3, {0, -0.5f, 0}, {2, 2, 2});

    Array<Vec3> points;
    TriangleList faces;
    for (m3Vec3 corner : CORNERS) points.push_back(FromVec3(corner));
    for (auto &face : FACES) faces.emplace_back(points[face[0]], points[face[1]], points[face[2]]);
    expectShape("mirrored hull", new ScaledShape(ConvexHullShapeSettings(points).Create().Get(), {-2, 1, 3}), 1,
                {-0.5f, 0.25f, 0.75f}, {2, 1, 3});
    expectShape("mesh", MeshShapeSettings(faces).Create().Get(), 1.0 / 6, {0.25f, 0.25f, 0.25f}, {1, 1, 1});

    StaticCompoundShapeSettings pair;
    pair.AddShape({1, 0, 0}, Quat::sIdentity(), new BoxShape({0.5f, 0.5f, 0.5f}));
    pair.AddShape({2, 0, 0}, quarter, new BoxShape({0.5f, 1, 0.5f}));
    expectShape("scaled, overlapping compound", new ScaledShape(pair.Create().Get(), {2, 3, 1}), 15, {3.5f, 0, 0},
                {5, 3, 1});
}

// A barge with its centre of mass 0.1 m to one side heels 12.97 degrees toward it.
static void heavySideGoesDown() {
    Checks<Rig<1>> rig;
    Shape *shape = new OffsetCenterOfMassShape(new BoxShape({2, 0.5f, 1}), {0, 0, 0.1f});
    BodyID barge = rig.jolt.Add(SimpleJolt::Dynamic(shape, RVec3::sZero(), 4000)).GetID();
    must(rig.floaters.Add(barge));
    rig.run(60);
    expectNear("heel", RadiansToDegrees(rig.bodies.GetRotation(barge).GetEulerAngles().GetX()), 12.97, 0.2);
}

static void bodiesMayLeaveJoltFirst() {
    Checks<Rig<1>> rig;
    BodyID destroyed = rig.floatBox(RAFT, 2000, -1), parked = rig.floatBox(RAFT, 2000, -1, 10);
    rig.run(0.1f);
    rig.bodies.RemoveBody(destroyed);
    rig.bodies.DestroyBody(destroyed);
    rig.bodies.RemoveBody(parked);
    rig.run(1);
    expect("a destroyed body is forgotten", !rig.floaters.Report(destroyed));
    expect("and cannot be added", rig.floaters.Add(destroyed) == m3_errorInvalid);
    rig.bodies.AddBody(parked, EActivation::DontActivate);
    rig.run(25);
    expectNear("one that comes back floats", rig.draft(parked), 0.5, 0.005);
}

static void newBodyMayTakeTheIndexOfADestroyedOne() {
    Checks<Rig<1>> rig;
    BodyID first = rig.floatBox(RAFT, 2000, 0), second = rig.floatBox(RAFT, 2000, 0, 10);
    rig.run(0.1f);
    rig.floaters.Remove(first);
    rig.destroy(second);
    BodyID third = rig.floatBox(RAFT, 2000, 0.2f, 20);
    expect("Jolt reuses the index", third.GetIndex() == second.GetIndex());
    rig.run(20);
    expectNear("and the new body floats", rig.draft(third), 0.5, 0.005);
}

// An engine that has only the seven calls that every one must have: a raft that moves up and down.
struct PlainEngine {
    using Body = m3FloaterState *;
    m3Vec3 Gravity() { return {0, -10, 0}; }
    m3::Hull HullOf(Body) { return m3::jolt::HullOf(*RefConst<Shape>(new BoxShape(FromVec3(RAFT)))); }
    void Adopt(Body) {}
    void Forget(Body) {}
    bool Wake(Body) { return true; }

    m3::Activity Read(Body body, m3FloaterState &state, bool) {
        state.position = body->position;
        state.linearVelocity = body->linearVelocity;
        state.mass = 100;
        return m3::Activity::awake;
    }

    // It carries 400 kg that it does not tell of.
    void Push(Body body, const m3FluidReport &report) {
        body->linearVelocity.y += (report.force.y / 500 - 10) * DT;
        body->position.y += body->linearVelocity.y * DT;
    }
};

static void plainEngineIsNotSteadied() {
    struct Plain : m3::Floaters<PlainEngine> {
        explicit Plain(m3World *fluids) : Floaters(fluids, {}) {}
        using Floaters::Apply;
    };
    Fluids fluids;
    Plain floaters(fluids.world);
    m3FloaterState raft = m3DefaultFloaterState();
    raft.position.y = 0.4;
    must(floaters.Add(&raft));
    for (int step = 0; step < 1200; step++) must(floaters.Apply(DT, 1));
    expectNear("a raft of another engine", 0.5 - raft.position.y, 0.125, 0.00125);
}

int main(int argc, char **argv) {
    if (argc != 2) return std::puts("usage: game SCENES"), 2;
    SimpleJolt::Register();
    std::puts("Jolt, one collision step");
    Checks<Rig<1>>::all();
    Conformance<Rig<1>>::all(argv[1]);
    std::puts("Jolt, two collision steps");
    Checks<Rig<2>>::all();
    Conformance<Rig<2>>::all(argv[1]);
    hullsMatchShapes();
    heavySideGoesDown();
    bodiesMayLeaveJoltFirst();
    newBodyMayTakeTheIndexOfADestroyedOne();
    plainEngineIsNotSteadied();
    return failures > 0;
}
