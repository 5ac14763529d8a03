/* Reads a body of Godot's 2D or 3D physics into the library's state, and carries out what the set decides for it. */
#ifndef M3_GODOT_PHYSICS_H
#define M3_GODOT_PHYSICS_H

#include "fields.h"

/* The methods that are called for each body in each tick, with their class and the hashes of their 3D and 2D forms.
 * "%s" stands for 3D or 2D. */
#define BODY_STATE "PhysicsDirectBodyState%s"
#define FAST_METHODS(X) \
    X("PhysicsServer%s", body_get_direct_state, 3029727957, 1191931871) \
    X("PhysicsServer%s", body_get_mode, 2488819728, 3261702585) \
    X("Node%s", force_update_transform, 3218959716, 3218959716) \
    X("Node%s", get_global_transform, 3229777777, 3814499831) \
    X(BODY_STATE, is_sleeping, 36873697, 36873697) \
    X(BODY_STATE, get_transform, 3229777777, 3814499831) \
    X(BODY_STATE, get_linear_velocity, 3360562783, 3341600327) \
    X(BODY_STATE, get_angular_velocity, 3360562783, 1740695150) \
    X(BODY_STATE, get_center_of_mass, 3360562783, 3341600327) \
    X(BODY_STATE, get_inverse_inertia_tensor, 2716978435, 0) \
    X(BODY_STATE, get_inverse_inertia, 0, 1740695150) \
    X(BODY_STATE, get_total_linear_damp, 1740695150, 1740695150) \
    X(BODY_STATE, get_total_angular_damp, 1740695150, 1740695150) \
    X(BODY_STATE, get_constant_force, 3360562783, 3341600327) \
    X(BODY_STATE, get_constant_torque, 3360562783, 1740695150) \
    X(BODY_STATE, apply_central_force, 2007698547, 3862383994) \
    X(BODY_STATE, apply_torque, 3460891852, 373806689)

typedef struct Server {
    Object *singleton;
    /* In a metre; 0 for 3D. */
    float pixels;
    /* The project's defaults, 1/s. */
    float linearDamp;
    float angularDamp;
    float sleepThreshold;
#define DECLARE(owner, name, hash3d, hash2d) MethodBind name;
    FAST_METHODS(DECLARE)
#undef DECLARE
    BuiltinMethod getRotation;
} Server;

/* What the binding keeps of a body, beside what the set does. */
typedef struct Link {
    /* Instance ids. */
    uint64_t body;
    uint64_t mesh;
    uint64_t rid;
    /* Null unless the body is of a class that has a mass. */
    MethodBind getMass;
    MethodBind getGravityScale;
    /* Valid through one tick, and null unless the body is dynamic. */
    Object *direct;
    bool cancelsDamping;
    bool canTurn;
    bool isKeptAwake;
    bool isParked;
    /* The rest of what readSettings finds. The damping is what is to be cancelled, 1/s. */
    m3MotionLocks locks;
    float linearDamp;
    float angularDamp;
    m3Vec3 undampingForce;
    m3Vec3 undampingTorque;
    /* As the server has them. */
    float massScale;
    float inertiaScale;
    /* As scripts were last told. */
    uint64_t hullKey;
    m3Result result;
    uint32_t news;
} Link;

/* Fills in the methods. False if this Godot lacks one. */
bool findServer(Server *server);
/* The body's node as a variant, which holds null once the node is freed. */
Variant nodeOf(uint64_t id);

/* Reads what is slow to read and seldom changes. */
void readSettings(const Server *server, Link *link);
/* Leaves a sleeper's state as it is, unless `isWanted`. */
m3Activity readBody(const Server *server, Link *link, m3FloaterState *state, bool isWanted);
void actOnBody(const Server *server, Link *link, const m3FloaterState *state, const m3Member *member, m3Vec3 gravity);
/* Leaves the body to the engine, awake and as it was found. */
void releaseBody(const Server *server, Link *link, const m3FloaterState *state);

#endif
