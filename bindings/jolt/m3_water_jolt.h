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
#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>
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
    } else if (type != Type::Empty) {
        hull.warning = "a shape displaces nothing: it is a plane, a height field or of an unknown kind";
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

    Engine(JPH::PhysicsSystem &physics, bool locksBodies)
        : system(physics), unlocked(physics.GetBodyLockInterfaceNoLock()),
          locks(locksBodies ? &physics.GetBodyLockInterface() : nullptr) {}

    // Runs a step's reading and pushing with all the bodies locked, which is much quicker than a lock for each.
    template <typename Work> m3Result Step(Work work) {
        const JPH::BodyLockInterface *held = std::exchange(locks, nullptr);
        if (held) held->LockWrite(held->GetAllBodiesMutexMask());
        Unsteady();
        sleepThreshold = system.GetPhysicsSettings().mPointVelocitySleepThreshold;
        jointKeys.clear();
        m3Result result = work();
        if (held) held->UnlockWrite(held->GetAllBodiesMutexMask());
        locks = held;
        return result;
    }

    m3Vec3 Gravity() const { return ToVec3(system.GetGravity()); }

    Hull HullOf(Body id) const {
        Hull hull;
        With(id, [&](JPH::Body &body) { hull = jolt::HullOf(*body.GetShape()); });
        return hull;
    }

    // Jolt's default damping stands in for the drag that is now computed, and would hold a body back in a current.
    void Adopt(Body id) {
        addresses.resize(system.GetMaxBodies());
        WithMotion(id, [&](JPH::MotionProperties &motion) {
            dampings[id] = {motion.GetLinearDamping(), motion.GetAngularDamping()};
            motion.SetLinearDamping(0);
            motion.SetAngularDamping(0);
        });
    }

    void Forget(Body id) {
        Unsteady(id);
        WithMotion(id, [&](JPH::MotionProperties &motion) {
            if (motion.GetLinearDamping() == 0) motion.SetLinearDamping(dampings[id].first);
            if (motion.GetAngularDamping() == 0) motion.SetAngularDamping(dampings[id].second);
        });
        dampings.erase(id);
    }

    JPH_INLINE Activity Read(Body id, m3FloaterState &state, bool all) {
        Prefetch(id.GetIndex() + ahead);
        JPH::Body *body = unlocked.TryGetBody(id);
        if (!body || !body->IsRigidBody()) return Activity::destroyed;
        addresses[id.GetIndex()] = body;
        bool isAwake = body->IsActive() || (body->IsKinematic() && body->IsInBroadPhase());
        if (isAwake || all) {
            m3Vec3 center = state.localCenter = ToVec3(body->GetShape()->GetCenterOfMass());
            bool isCentered = center.x == 0 && center.y == 0 && center.z == 0;
            state.position = ToPos3(isCentered ? body->GetCenterOfMassPosition() : body->GetPosition());
            state.rotation = ToQuat(body->GetRotation());
            state.linearVelocity = ToVec3(body->GetLinearVelocity());
            state.angularVelocity = ToVec3(body->GetAngularVelocity());
            state.sleepThreshold = sleepThreshold;
            state.mass = 0;
            if (body->IsDynamic()) ReadDynamics(*body->GetMotionProperties(), state);
        }
        if (!body->IsInBroadPhase()) return Activity::absent;
        return isAwake ? Activity::awake : Activity::asleep;
    }

    bool Wake(Body id) const {
        bool wakes = false;
        With(id, [&](JPH::Body &body) {
            wakes = body.IsInBroadPhase() && body.IsDynamic();
            if (wakes) system.GetBodyInterfaceNoLock().ActivateBody(id);
        });
        return wakes;
    }

    // Resetting the sleep timer is slow, and Jolt does so itself for a body that is plainly moving.
    void Push(Body id, const m3FluidReport &report) const {
        Prefetch(id.GetIndex() - ahead);
        JPH::Body &body = *addresses[id.GetIndex()];
        body.AddForce(FromVec3(report.force));
        body.AddTorque(FromVec3(report.torque));
        if (!report.canSleep && body.GetLinearVelocity().Abs().ReduceMax() < 4 * sleepThreshold) body.ResetSleepTimer();
    }

    void Steady(Body id, float massScale, float inertiaScale) {
        WithMotion(id, [&](JPH::MotionProperties &motion) {
            JPH::Vec4 own = InverseMasses(motion);
            JPH::Vec4 lent = own / JPH::Vec4(inertiaScale, inertiaScale, inertiaScale, massScale);
            loans.push_back({id, own, lent});
            SetInverseMasses(motion, lent);
        });
    }

    // Gives one body, or all, their own masses back, but for what the game has set since.
    void Unsteady(Body only = Body()) {
        for (const Loan &loan : loans) {
            if (!only.IsInvalid() && loan.id != only) continue;
            WithMotion(loan.id, [&](JPH::MotionProperties &motion) {
                JPH::Vec4 now = InverseMasses(motion);
                SetInverseMasses(motion, JPH::Vec4::sSelect(now, loan.own, JPH::Vec4::sEquals(now, loan.lent)));
            });
        }
        if (only.IsInvalid()) loans.clear();
    }

    // Of the bodies whose bounds touch its own, and so on through those that can move, with their constraints.
    uint32_t LoadKey(Body first) {
        constexpr size_t mostBodies = 64;
        if (jointKeys.empty()) ListJoints();
        std::vector<Body> found{first};
        uint32_t key = 0;
        for (size_t i = 0; i < found.size() && i < mostBodies; i++) {
            JPH::AABox bounds;
            With(found[i], [&](JPH::Body &body) {
                float mass = body.IsDynamic() ? body.GetMotionProperties()->GetInverseMass() : 0;
                if (body.IsSensor()) return;
                if (i > 0) key += m3::detail::HashOf(found[i].GetIndex(), mass, ToPos3(body.GetPosition()));
                if (body.IsDynamic()) bounds = body.GetWorldSpaceBounds();
            });
            if (!bounds.IsValid()) continue;
            key += jointKeys[found[i]];
            bounds.ExpandBy(JPH::Vec3::sReplicate(system.GetPhysicsSettings().mSpeculativeContactDistance));
            JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> near;
            system.GetBroadPhaseQuery().CollideAABox(bounds, near);
            std::sort(near.mHits.begin(), near.mHits.end());
            for (Body id : near.mHits) {
                if (std::find(found.begin(), found.end(), id) != found.end()) continue;
                With(id, [&](JPH::Body &body) {
                    if (body.GetWorldSpaceBounds().Overlaps(bounds)) found.push_back(id);
                });
            }
        }
        return key;
    }

private:
    struct Loan {
        Body id;
        JPH::Vec4 own, lent;
    };

    static constexpr size_t ahead = 32;

    JPH::PhysicsSystem &system;
    const JPH::BodyLockInterface &unlocked;
    // Null while no lock is needed.
    const JPH::BodyLockInterface *locks;
    std::unordered_map<Body, std::pair<float, float>> dampings;
    std::unordered_map<Body, uint32_t> jointKeys;
    std::vector<Loan> loans;
    // As last read, by Jolt's index.
    std::vector<JPH::Body *> addresses;
    float sleepThreshold = 0;

    // Bodies are most often added in Jolt's order, and their motion lies just after them. GCC drops a call that
    // only prefetches, unless it is inlined.
    JPH_INLINE void Prefetch(size_t index) const {
        if (index >= addresses.size() || !addresses[index]) return;
#ifdef __GNUC__
        for (int line = 0; line < 4; line++) __builtin_prefetch(reinterpret_cast<char *>(addresses[index]) + 64 * line);
#endif
    }

    template <typename Use> void With(Body id, Use use) const {
        JPH::BodyLockWrite lock(locks ? *locks : unlocked, id);
        if (lock.Succeeded()) use(lock.GetBody());
    }

    template <typename Use> void WithMotion(Body id, Use use) const {
        With(id, [&](JPH::Body &body) {
            if (!body.IsStatic()) use(*body.GetMotionProperties());
        });
    }

    void ListJoints() {
        for (const JPH::Ref<JPH::Constraint> &any : system.GetConstraints()) {
            if (!any->GetEnabled() || any->GetType() != JPH::EConstraintType::TwoBodyConstraint) continue;
            const auto &joint = static_cast<const JPH::TwoBodyConstraint &>(*any);
            for (const JPH::Body *body : {joint.GetBody1(), joint.GetBody2()}) jointKeys[body->GetID()]++;
        }
    }

    static JPH::Vec4 InverseMasses(const JPH::MotionProperties &motion) {
        return {motion.GetInverseInertiaDiagonal(), motion.GetInverseMassUnchecked()};
    }

    static void SetInverseMasses(JPH::MotionProperties &motion, JPH::Vec4Arg inverses) {
        motion.SetInverseInertia(JPH::Vec3(inverses), motion.GetInertiaRotation());
        motion.SetInverseMass(inverses.GetW());
    }

    JPH_INLINE static void ReadDynamics(const JPH::MotionProperties &motion, m3FloaterState &state) {
        using Dof = JPH::EAllowedDOFs;
        auto isLocked = [&](Dof dof) { return (motion.GetAllowedDOFs() & dof) == Dof::None; };
        state.motionLocks = {};
        if (motion.GetAllowedDOFs() != Dof::All) {
            state.motionLocks = {isLocked(Dof::TranslationX), isLocked(Dof::TranslationY), isLocked(Dof::TranslationZ),
                                 isLocked(Dof::RotationX),    isLocked(Dof::RotationY),    isLocked(Dof::RotationZ)};
        }
        // Jolt forgets the mass of a body that can only turn, such as a water wheel.
        state.mass = motion.GetInverseMass() > 0 ? 1 / motion.GetInverseMass() : 1;
        auto invert = [](float value) { return value > 0 ? 1 / value : 0; };
        auto [x, y, z] = ToVec3(motion.GetInverseInertiaDiagonal());
        state.inertia = {{invert(x), 0, 0}, {0, invert(y), 0}, {0, 0, invert(z)}};
        if (motion.GetInertiaRotation() != JPH::Quat::sIdentity()) {
            JPH::Mat44 axes = JPH::Mat44::sRotation(motion.GetInertiaRotation());
            JPH::Mat44 turned = axes.PreScaled({invert(x), invert(y), invert(z)}).Multiply3x3RightTransposed(axes);
            state.inertia = {ToVec3(turned.GetAxisX()), ToVec3(turned.GetAxisY()), ToVec3(turned.GetAxisZ())};
        }
        state.gravityScale = motion.GetGravityFactor();
        state.appliedForce = ToVec3(motion.GetAccumulatedForce());
        state.appliedTorque = ToVec3(motion.GetAccumulatedTorque());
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
    m3Result BeforeUpdate(float dt, int collisionSteps = 1) {
        m3Result result = engine.Step([&] { return Push(dt, collisionSteps); });
        Tell();
        return result;
    }

    // Optional. A light float under a load has more mass from BeforeUpdate until the next, or until this.
    void AfterUpdate() { engine.Unsteady(); }
};

} // namespace m3
