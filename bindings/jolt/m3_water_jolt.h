// Floats Jolt's bodies in the waters of an m3World. See docs/jolt.md.
#pragma once

#include "m3_water_host.h"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/BodyLock.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/TransformedShape.h>
#include <Jolt/Physics/PhysicsSystem.h>

namespace m3 {
namespace jolt {

inline m3Vec3 ToVec3(JPH::Vec3Arg v) { return {v.GetX(), v.GetY(), v.GetZ()}; }
inline m3Pos3 ToPos3(JPH::RVec3Arg p) { return {double(p.GetX()), double(p.GetY()), double(p.GetZ())}; }
inline m3Quat ToQuat(JPH::QuatArg q) { return {q.GetX(), q.GetY(), q.GetZ(), q.GetW()}; }
inline JPH::Vec3 FromVec3(m3Vec3 v) { return {v.x, v.y, v.z}; }

namespace detail {

inline std::vector<m3Vec3> TrianglesOf(const JPH::Shape &shape) {
    constexpr int batch = JPH::Shape::cGetTrianglesMinTrianglesRequested;
    JPH::AABox bounds = shape.GetLocalBounds();
    bounds.ExpandBy(JPH::Vec3::sReplicate(1));
    JPH::Shape::GetTrianglesContext context;
    shape.GetTrianglesStart(context, bounds, JPH::Vec3::sZero(), JPH::Quat::sIdentity(), JPH::Vec3::sReplicate(1));
    std::vector<m3Vec3> points;
    JPH::Float3 corners[3 * batch];
    while (int count = shape.GetTrianglesNext(context, batch, corners)) {
        for (int i = 0; i < 3 * count; i++) points.push_back({corners[i].x, corners[i].y, corners[i].z});
    }
    return points;
}

inline void SetConvexPoints(Hull &hull, const JPH::ConvexShape &shape) {
    if (shape.GetSubType() == JPH::EShapeSubType::ConvexHull) {
        const auto &polyhedron = static_cast<const JPH::ConvexHullShape &>(shape);
        std::vector<m3Vec3> points;
        for (JPH::uint i = 0; i < polyhedron.GetNumPoints(); i++) points.push_back(ToVec3(polyhedron.GetPoint(i)));
        return hull.SetPoints(std::move(points));
    }
    JPH::ConvexShape::SupportBuffer buffer;
    const JPH::ConvexShape::Support *support =
        shape.GetSupportFunction(JPH::ConvexShape::ESupportMode::IncludeConvexRadius, buffer, JPH::Vec3::sReplicate(1));
    hull.SetSupportPoints([&](m3Vec3 way) { return ToVec3(support->GetSupport(FromVec3(way))); });
}

// Jolt gives each leaf's geometry about that leaf's own centre of mass.
inline void AddLeaf(Hull &hull, const JPH::TransformedShape &leaf) {
    using Type = JPH::EShapeSubType;
    const JPH::Shape &shape = *leaf.mShape;
    auto add = [&](m3HullPartType type) -> m3HullPart & {
        return hull.Add(type, ToVec3(JPH::Vec3(leaf.mShapePositionCOM)), ToQuat(leaf.mShapeRotation),
                        ToVec3(leaf.GetShapeScale()));
    };
    Type type = shape.GetSubType();
    if (type == Type::Box) {
        add(m3_boxPart).halfExtents = ToVec3(static_cast<const JPH::BoxShape &>(shape).GetHalfExtent());
    } else if (type == Type::Sphere) {
        add(m3_spherePart).radius = static_cast<const JPH::SphereShape &>(shape).GetRadius();
    } else if (type == Type::Capsule) {
        m3HullPart &part = add(m3_capsulePart);
        part.radius = static_cast<const JPH::CapsuleShape &>(shape).GetRadius();
        part.halfHeight = static_cast<const JPH::CapsuleShape &>(shape).GetHalfHeightOfCylinder();
    } else if (type == Type::Cylinder) {
        m3HullPart &part = add(m3_cylinderPart);
        part.radius = static_cast<const JPH::CylinderShape &>(shape).GetRadius();
        part.halfHeight = static_cast<const JPH::CylinderShape &>(shape).GetHalfHeight();
    } else if (type == Type::Mesh || type == Type::Triangle) {
        add(type == Type::Mesh ? m3_meshPart : m3_sheetPart);
        hull.SetPoints(TrianglesOf(shape));
    } else if (shape.GetType() == JPH::EShapeType::Convex) {
        add(m3_convexPart);
        SetConvexPoints(hull, static_cast<const JPH::ConvexShape &>(shape));
    }
}

} // namespace detail

// In the frame of a body that has the shape. Planes, height fields and empty shapes add nothing.
inline Hull HullOf(const JPH::Shape &shape) {
    JPH::AllHitCollisionCollector<JPH::TransformedShapeCollector> leaves;
    shape.TransformShape(JPH::Mat44::sTranslation(shape.GetCenterOfMass()), leaves);
    Hull hull;
    for (const JPH::TransformedShape &leaf : leaves.mHits) detail::AddLeaf(hull, leaf);
    return hull;
}

namespace detail {

class Engine {
public:
    using Body = JPH::BodyID;

    Engine(JPH::PhysicsSystem &physics, bool locksBodies) : system(physics), locks(&physics.GetBodyLockInterface()) {
        if (!locksBodies) locks = &physics.GetBodyLockInterfaceNoLock();
    }

    m3Vec3 Gravity() const { return ToVec3(system.GetGravity()); }

    Hull HullOf(Body id) const {
        JPH::BodyLockRead lock(*locks, id);
        return lock.Succeeded() ? jolt::HullOf(*lock.GetBody().GetShape()) : Hull();
    }

    // Jolt's default damping stands in for the drag that is now computed, and would hold a body back in a current.
    void Adopt(Body id) const {
        JPH::BodyLockWrite lock(*locks, id);
        if (!lock.Succeeded() || lock.GetBody().IsStatic()) return;
        lock.GetBody().GetMotionProperties()->SetLinearDamping(0);
        lock.GetBody().GetMotionProperties()->SetAngularDamping(0);
    }

    void Forget(Body) const {}

    Activity Read(Body id, m3FloaterState &state, bool all) const {
        JPH::BodyLockRead lock(*locks, id);
        if (!lock.Succeeded() || !lock.GetBody().IsRigidBody()) return Activity::destroyed;
        const JPH::Body &body = lock.GetBody();
        bool isAwake = body.IsActive() || (body.IsKinematic() && body.IsInBroadPhase());
        if (isAwake || all) {
            state.position = ToPos3(body.GetPosition());
            state.rotation = ToQuat(body.GetRotation());
            state.localCenter = ToVec3(body.GetShape()->GetCenterOfMass());
            state.linearVelocity = ToVec3(body.GetLinearVelocity());
            state.angularVelocity = ToVec3(body.GetAngularVelocity());
            state.sleepThreshold = system.GetPhysicsSettings().mPointVelocitySleepThreshold;
            state.mass = 0;
            if (body.IsDynamic()) ReadDynamics(body, state);
        }
        if (!body.IsInBroadPhase()) return Activity::absent;
        return isAwake ? Activity::awake : Activity::asleep;
    }

    bool Wake(Body id) const {
        JPH::BodyLockWrite lock(*locks, id);
        if (!lock.SucceededAndIsInBroadPhase() || !lock.GetBody().IsDynamic()) return false;
        system.GetBodyInterfaceNoLock().ActivateBody(id);
        return true;
    }

    void Push(Body id, const m3FluidReport &report) const {
        JPH::BodyLockWrite lock(*locks, id);
        if (!lock.Succeeded() || !lock.GetBody().IsDynamic()) return;
        lock.GetBody().AddForce(FromVec3(report.force));
        lock.GetBody().AddTorque(FromVec3(report.torque));
        if (!report.canSleep) lock.GetBody().ResetSleepTimer();
    }

private:
    JPH::PhysicsSystem &system;
    const JPH::BodyLockInterface *locks;

    static float Inverse(float value) { return value > 0 ? 1 / value : 0; }

    static void ReadDynamics(const JPH::Body &body, m3FloaterState &state) {
        using Dof = JPH::EAllowedDOFs;
        const JPH::MotionProperties &motion = *body.GetMotionProperties();
        auto isLocked = [&](Dof dof) { return (motion.GetAllowedDOFs() & dof) == Dof::None; };
        state.motionLocks = {isLocked(Dof::TranslationX), isLocked(Dof::TranslationY), isLocked(Dof::TranslationZ),
                             isLocked(Dof::RotationX),    isLocked(Dof::RotationY),    isLocked(Dof::RotationZ)};
        // Jolt forgets the mass of a body that can only turn, such as a water wheel.
        state.mass = motion.GetInverseMass() > 0 ? 1 / motion.GetInverseMass() : 1;
        JPH::Vec3 inverse = motion.GetInverseInertiaDiagonal();
        state.inertia = m3MakeInertia({Inverse(inverse.GetX()), Inverse(inverse.GetY()), Inverse(inverse.GetZ())},
                                      ToQuat(motion.GetInertiaRotation()));
        state.gravityScale = motion.GetGravityFactor();
        state.appliedForce = ToVec3(body.GetAccumulatedForce());
        state.appliedTorque = ToVec3(body.GetAccumulatedTorque());
    }
};

} // namespace detail
} // namespace jolt

class JoltFloaters : public Floaters<jolt::detail::Engine> {
public:
    // The world takes the system's gravity. Pass false for `locksBodies` if no other thread touches bodies meanwhile.
    JoltFloaters(m3World *fluids, JPH::PhysicsSystem &system, bool locksBodies = true)
        : Floaters(fluids, {system, locksBodies}) {}

    // Call it just before each PhysicsSystem::Update, with the same two numbers, and after adding your own forces.
    m3Result BeforeUpdate(float dt, int collisionSteps = 1) { return Apply(dt, collisionSteps); }
};

} // namespace m3
