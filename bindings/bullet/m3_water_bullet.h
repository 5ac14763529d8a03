// Floats Bullet's rigid bodies in the waters of an m3World. See docs/bullet.md.
#pragma once

#include "m3_water_host.h"

#include <BulletCollision/Gimpact/btGImpactShape.h>
#include <btBulletDynamicsCommon.h>

#include <unordered_set>

namespace m3 {
namespace bullet {

inline m3Vec3 ToVec3(const btVector3 &v) { return {float(v.x()), float(v.y()), float(v.z())}; }
inline m3Pos3 ToPos3(const btVector3 &p) { return {double(p.x()), double(p.y()), double(p.z())}; }
inline m3Quat ToQuat(const btQuaternion &q) { return {float(q.x()), float(q.y()), float(q.z()), float(q.w())}; }
inline btVector3 FromVec3(m3Vec3 v) { return {btScalar(v.x), btScalar(v.y), btScalar(v.z)}; }

namespace detail {

inline std::vector<m3Vec3> TrianglesOf(const btConcaveShape &shape) {
    struct Collector : btTriangleCallback {
        std::vector<m3Vec3> points;

        void processTriangle(btVector3 *corners, int, int) override {
            for (int i = 0; i < 3; i++) points.push_back(ToVec3(corners[i]));
        }
    } collector;
    btVector3 reach = FromVec3({M3_LOCAL_LIMIT, M3_LOCAL_LIMIT, M3_LOCAL_LIMIT});
    shape.processAllTriangles(&collector, -reach, reach);
    return std::move(collector.points);
}

// The collision margin that Bullet puts around hulls and cones displaces nothing. A multi-sphere's is its surface.
inline void SetConvexPoints(Hull &hull, const btConvexShape &shape) {
    int count = shape.isPolyhedral() ? static_cast<const btPolyhedralConvexShape &>(shape).getNumVertices() : 0;
    std::vector<m3Vec3> points;
    for (int i = 0; i < count; i++) {
        btVector3 point;
        static_cast<const btPolyhedralConvexShape &>(shape).getVertex(i, point);
        points.push_back(ToVec3(point));
    }
    if (count > 0) return hull.SetPoints(std::move(points));
    bool hasMargin = shape.getShapeType() == MULTI_SPHERE_SHAPE_PROXYTYPE;
    hull.SetSupportPoints([&](m3Vec3 way) {
        return ToVec3(hasMargin ? shape.localGetSupportingVertex(FromVec3(way))
                                : shape.localGetSupportingVertexWithoutMargin(FromVec3(way)));
    });
}

// Bullet's getters already hold a shape's local scaling; `scale` is that of any btUniformScalingShape around it.
inline void AddShape(Hull &hull, const btCollisionShape &shape, const btTransform &at, float scale) {
    auto add = [&](m3HullPartType type, int axis = 1) -> m3HullPart & {
        const btScalar half = SIMDSQRT12;
        const btQuaternion yOntoAxis[] = {{0, 0, -half, half}, {0, 0, 0, 1}, {half, 0, 0, half}};
        return hull.Add(type, ToVec3(at.getOrigin()), ToQuat(at.getRotation() * yOntoAxis[axis]),
                        {scale, scale, scale});
    };
    int type = shape.getShapeType();
    auto addChildren = [&](const auto &compound) {
        for (int i = 0; i < compound.getNumChildShapes(); i++) {
            AddShape(hull, *compound.getChildShape(i), at * compound.getChildTransform(i), scale);
        }
    };
    bool isGImpactCompound =
        type == GIMPACT_SHAPE_PROXYTYPE &&
        static_cast<const btGImpactShapeInterface &>(shape).getGImpactShapeType() == CONST_GIMPACT_COMPOUND_SHAPE;
    if (shape.isCompound()) {
        addChildren(static_cast<const btCompoundShape &>(shape));
    } else if (isGImpactCompound) {
        const auto &compound = static_cast<const btGImpactCompoundShape &>(shape);
        if (compound.childrenHasTransform()) return addChildren(compound);
        for (int i = 0; i < compound.getNumChildShapes(); i++) AddShape(hull, *compound.getChildShape(i), at, scale);
    } else if (type == UNIFORM_SCALING_SHAPE_PROXYTYPE) {
        const auto &scaled = static_cast<const btUniformScalingShape &>(shape);
        AddShape(hull, *scaled.getChildShape(), at, scale * float(scaled.getUniformScalingFactor()));
    } else if (type == BOX_SHAPE_PROXYTYPE) {
        add(m3_boxPart).halfExtents = ToVec3(static_cast<const btBoxShape &>(shape).getHalfExtentsWithMargin());
    } else if (type == SPHERE_SHAPE_PROXYTYPE) {
        add(m3_spherePart).radius = float(static_cast<const btSphereShape &>(shape).getRadius());
    } else if (type == CAPSULE_SHAPE_PROXYTYPE) {
        const auto &capsule = static_cast<const btCapsuleShape &>(shape);
        m3HullPart &part = add(m3_capsulePart, capsule.getUpAxis());
        part.radius = float(capsule.getRadius());
        part.halfHeight = float(capsule.getHalfHeight());
    } else if (type == CYLINDER_SHAPE_PROXYTYPE) {
        const auto &cylinder = static_cast<const btCylinderShape &>(shape);
        m3HullPart &part = add(m3_cylinderPart, cylinder.getUpAxis());
        part.radius = float(cylinder.getRadius());
        part.halfHeight = float(cylinder.getHalfExtentsWithMargin()[cylinder.getUpAxis()]);
    } else if (shape.isConvex()) {
        add(type == TRIANGLE_SHAPE_PROXYTYPE ? m3_sheetPart : m3_convexPart);
        SetConvexPoints(hull, static_cast<const btConvexShape &>(shape));
    } else if (shape.isConcave() && type != STATIC_PLANE_PROXYTYPE && type != TERRAIN_SHAPE_PROXYTYPE &&
               type != EMPTY_SHAPE_PROXYTYPE) {
        add(m3_meshPart);
        hull.SetPoints(TrianglesOf(static_cast<const btConcaveShape &>(shape)));
    } else if (type != EMPTY_SHAPE_PROXYTYPE) {
        hull.warning = "a shape displaces nothing: it is a plane, a height field or of an unknown kind";
    }
}

} // namespace detail

// In the frame of a body that has the shape. Planes, height fields and empty shapes add nothing.
inline Hull HullOf(const btCollisionShape &shape) {
    Hull hull;
    detail::AddShape(hull, shape, btTransform::getIdentity(), 1);
    return hull;
}

namespace detail {

class Engine {
public:
    using Body = btRigidBody *;

    btDynamicsWorld &dynamics;
    btScalar tick = 0;

    explicit Engine(btDynamicsWorld &physics) : dynamics(physics), lastGravity(physics.getGravity()) {}

    // Bullet gives a new gravity only to the bodies that are awake, so a sleeper would wake with the wrong weight.
    m3Vec3 Gravity() {
        btVector3 last = std::exchange(lastGravity, dynamics.getGravity());
        for (int i = 0; last != lastGravity && i < dynamics.getNumCollisionObjects(); i++) {
            Body body = btRigidBody::upcast(dynamics.getCollisionObjectArray()[i]);
            if (!body || body->getGravity() != last || (body->getFlags() & BT_DISABLE_WORLD_GRAVITY)) continue;
            // One that the game has woken since has been weighed already.
            if (body->isActive()) body->applyCentralForce((lastGravity - last) * body->getMass());
            body->setGravity(lastGravity);
        }
        return ToVec3(lastGravity);
    }

    Hull HullOf(Body body) const { return bullet::HullOf(*body->getCollisionShape()); }
    void Adopt(Body) const {}

    void Forget(Body body) {
        sleepers.erase(body);
        TakeBack(body);
    }

    Activity Read(Body body, m3FloaterState &state, bool all) {
        bool isAwake = body->isInWorld() && (IsDynamic(body) ? body->isActive() : body->isKinematicObject());
        if (!isAwake) sleepers.insert(body);
        // Bullet weighs only the bodies that are awake when stepSimulation begins.
        if (isAwake && sleepers.erase(body) > 0 && body->getTotalForce().isZero()) body->applyGravity();
        if (isAwake || all) {
            state.position = ToPos3(body->getCenterOfMassPosition());
            state.rotation = ToQuat(body->getOrientation());
            state.linearVelocity = ToVec3(body->getLinearVelocity());
            state.angularVelocity = ToVec3(body->getAngularVelocity());
            state.mass = 0;
            if (IsDynamic(body)) ReadDynamics(*body, isAwake, state);
        }
        if (!body->isInWorld()) return Activity::absent;
        return isAwake ? Activity::awake : Activity::asleep;
    }

    bool Wake(Body body) const {
        body->activate();
        return body->isInWorld() && IsDynamic(body) && body->isActive();
    }

    // Bullet's friction is blind to a torque, so cargo would creep down a heeled deck. It does see an impulse.
    void Push(Body body, const m3FluidReport &report) {
        Lend({body, FromVec3(report.force), {0, 0, 0}, 0});
        body->applyTorqueImpulse(FromVec3(report.torque) * tick);
        if (!report.canSleep) body->activate();
    }

    // Bullet has weighed it already, at its own mass.
    void Steady(Body body, float massScale, float inertiaScale) {
        if (!IsDynamic(body)) return;
        btScalar mass = body->getMass();
        btScalar added = body->isActive() ? mass * btScalar(massScale - 1) : 0;
        Lend({body, body->getGravity() * added, body->getLocalInertia(), mass});
        body->setMassProps(mass * btScalar(massScale), body->getLocalInertia() * btScalar(inertiaScale));
        body->updateInertiaTensor();
    }

    // Bullet keeps a force through every tick of one stepSimulation, so each tick takes back its own: of one body, or
    // of all.
    void TakeBack(Body only = nullptr) {
        for (Loan &loan : loans) {
            if (!loan.body || (only && loan.body != only)) continue;
            Body body = std::exchange(loan.body, nullptr);
            body->applyCentralForce(-loan.force);
            if (loan.ownMass == 0) continue;
            body->setMassProps(loan.ownMass, loan.ownInertia);
            body->updateInertiaTensor();
        }
        if (only) return;
        loans.clear();
        islandKeys.clear();
    }

    // Of its island: the bodies in it, their constraints, and what else they touch.
    uint32_t LoadKey(Body body) {
        if (islandKeys.empty()) ListIslands();
        return islandKeys[body->getIslandTag()];
    }

private:
    struct Loan {
        Body body;
        btVector3 force, ownInertia;
        // 0 if its mass was left alone.
        btScalar ownMass;
    };

    btVector3 lastGravity;
    std::vector<Loan> loans;
    std::unordered_set<Body> sleepers;
    std::unordered_map<int, uint32_t> islandKeys;

    void Lend(const Loan &loan) { loans.emplace_back(loan).body->applyCentralForce(loan.force); }

    void ListIslands() {
        auto add = [&](const btCollisionObject &in, const void *thing, auto... more) {
            islandKeys[in.getIslandTag()] += m3::detail::HashOf(reinterpret_cast<uintptr_t>(thing), more...);
        };
        for (int i = 0; i < dynamics.getNumCollisionObjects(); i++) {
            Body body = btRigidBody::upcast(dynamics.getCollisionObjectArray()[i]);
            if (body) add(*body, body, float(body->getMass()), ToPos3(body->getCenterOfMassPosition()));
        }
        for (int i = 0; i < dynamics.getNumConstraints(); i++) {
            const btTypedConstraint *joint = dynamics.getConstraint(i);
            if (!joint->isEnabled()) continue;
            add(joint->getRigidBodyA(), joint);
            add(joint->getRigidBodyB(), joint);
        }
        for (int i = 0; i < dynamics.getDispatcher()->getNumManifolds(); i++) {
            const btPersistentManifold &touch = *dynamics.getDispatcher()->getManifoldByIndexInternal(i);
            if (touch.getNumContacts() == 0) continue;
            add(*touch.getBody0(), touch.getBody1());
            add(*touch.getBody1(), touch.getBody0());
        }
    }

    static bool IsDynamic(Body body) { return !body->isStaticOrKinematicObject(); }

    // Bullet's default of 0.8 m/s would stop a coasting boat dead, so the library's own stands in for it.
    static float SleepThreshold(const btRigidBody &body) {
        float speed = std::abs(float(body.getLinearSleepingThreshold()));
        return speed == 0.8f ? 0 : speed;
    }

    void ReadDynamics(const btRigidBody &body, bool isAwake, m3FloaterState &state) const {
        btVector3 moves = body.getLinearFactor(), moments = body.getLocalInertia();
        btVector3 turns = moments.isZero() ? moments : body.getAngularFactor();
        state.motionLocks = {moves.x() == 0, moves.y() == 0, moves.z() == 0,
                             turns.x() == 0, turns.y() == 0, turns.z() == 0};
        state.mass = float(body.getMass());
        state.sleepThreshold = SleepThreshold(body);
        m3Vec3 diagonal = ToVec3(moments);
        state.inertia = {{diagonal.x, 0, 0}, {0, diagonal.y, 0}, {0, 0, diagonal.z}};

        // A body may have a gravity of its own. What is not along the world's counts as an applied force.
        btVector3 gravity = dynamics.getGravity(), own = body.getGravity();
        btScalar share = gravity.isZero() ? 0 : own.dot(gravity) / gravity.length2();
        btVector3 total = isAwake ? body.getTotalForce() : body.getMass() * own * moves;
        state.gravityScale = float(share);
        state.appliedForce = ToVec3(total - body.getMass() * share * gravity * moves);
        state.appliedTorque = ToVec3(body.getTotalTorque());
    }
};

} // namespace detail
} // namespace bullet

// Remove a body from this before you delete it.
class BulletFloaters : public Floaters<bullet::detail::Engine> {
public:
    // The world takes Bullet's gravity.
    BulletFloaters(m3World *fluids, btDynamicsWorld &dynamics) : Floaters(fluids, bullet::detail::Engine(dynamics)) {}

    ~BulletFloaters() {
        if (isAttached) SetCallbacks(nullptr, nullptr, nullptr);
    }

    // Takes over Bullet's two tick callbacks and its world user info, so that stepSimulation is all there is to call.
    void Attach() {
        isAttached = true;
        SetCallbacks([](btDynamicsWorld *dynamics, btScalar dt) { Of(dynamics).BeforeTick(dt); },
                     [](btDynamicsWorld *dynamics, btScalar) { Of(dynamics).AfterTick(); }, this);
    }

    // If you have tick callbacks of your own, call these two from them instead, this one after adding your forces.
    m3Result BeforeTick(btScalar dt) {
        engine.tick = dt;
        return lastResult = Apply(float(dt), 1);
    }

    void AfterTick() { engine.TakeBack(); }

    // The first refusal of the last tick, or m3_success.
    m3Result LastResult() const { return lastResult; }

private:
    bool isAttached = false;
    m3Result lastResult = m3_success;

    static BulletFloaters &Of(btDynamicsWorld *dynamics) {
        return *static_cast<BulletFloaters *>(dynamics->getWorldUserInfo());
    }

    void SetCallbacks(btInternalTickCallback before, btInternalTickCallback after, void *user) {
        engine.dynamics.setInternalTickCallback(before, user, true);
        engine.dynamics.setInternalTickCallback(after, user, false);
    }
};

} // namespace m3
