#include "physics.h"

#include <stdio.h>

/* Values of PhysicsServer3D's enums, which PhysicsServer2D shares. */
enum { MODE_RIGID = 2, MODE_RIGID_LINEAR = 3 };
enum { PARAM_MASS = 2, PARAM_INERTIA = 3, PARAM_GRAVITY_SCALE = 5 };
enum { STATE_SLEEPING = 3, STATE_CAN_SLEEP = 4 };

#define ROTATION_HASH 4274879941
/* How long a body may rest, awake, before the engine is taken to be unable to sleep it, s. */
#define PATIENCE 1.0f
/* A force under this share of a body's weight is no force. */
#define TOLERANCE 1e-3f

bool findServer(Server *server) {
    const char *dimensions = server->pixels ? "2D" : "3D";
    char name[32];
    bool complete = true;
#define FIND(owner, method, hash3d, hash2d) \
    snprintf(name, sizeof name, owner, dimensions); \
    if (server->pixels ? hash2d : hash3d) { \
        server->method = findMethod(name, #method, server->pixels ? hash2d : hash3d); \
        complete = complete && server->method; \
    }
    FAST_METHODS(FIND)
#undef FIND
    server->getRotation = findBuiltin(TYPE_BASIS, "get_rotation_quaternion", ROTATION_HASH);
    server->singleton = complete ? findSingleton(server->pixels ? "PhysicsServer2D" : "PhysicsServer3D") : NULL;
    return server->singleton;
}

Variant nodeOf(uint64_t id) {
    Object *object = engine.object_get_instance_from_id(id);
    return box(TYPE_OBJECT, &object);
}

static void invoke(MethodBind method, Object *object, const void *argument, void *result) {
    engine.object_method_bind_ptrcall(method, object, &argument, result);
}

static float getNumber(MethodBind method, Object *object) {
    double value = 0.0;
    invoke(method, object, NULL, &value);
    return (float)value;
}

/* In metres. A Vector2 fills the first two components. */
static m3Vec3 getLinear(const Server *server, MethodBind method, Object *object) {
    m3Vec3 value = {0, 0, 0};
    invoke(method, object, NULL, &value);
    return server->pixels ? scaled(value, 1.0f / server->pixels) : value;
}

/* In 2D it is a number, about z, and is divided by `unit`. */
static m3Vec3 getAngular(const Server *server, MethodBind method, Object *object, float unit) {
    return server->pixels ? (m3Vec3){0, 0, getNumber(method, object) / unit} : getLinear(server, method, object);
}

static bool isSet(const Variant *node, const char *property) {
    Variant value = getProperty(node, property);
    return engine.variant_booleanize(&value);
}

void readSettings(const Server *server, Link *link) {
    Variant node = nodeOf(link->body);
    link->locks = server->pixels
                      ? (m3MotionLocks){false, false, true, true, true, false}
                      : (m3MotionLocks){isSet(&node, "axis_lock_linear_x"),  isSet(&node, "axis_lock_linear_y"),
                                        isSet(&node, "axis_lock_linear_z"),  isSet(&node, "axis_lock_angular_x"),
                                        isSet(&node, "axis_lock_angular_y"), isSet(&node, "axis_lock_angular_z")};
    /* A mode that is set replaces the project's damping. */
    link->linearDamp = link->cancelsDamping && !isSet(&node, "linear_damp_mode") ? server->linearDamp : 0.0f;
    link->angularDamp = link->cancelsDamping && !isSet(&node, "angular_damp_mode") ? server->angularDamp : 0.0f;
}

static void readPose(const Server *server, MethodBind method, Object *object,
                     m3FloaterState *state) {
    float t[12];
    invoke(method, object, NULL, t);
    bool flat = server->pixels;
    m3Mat3 rows = flat ? (m3Mat3){{t[0], t[2], 0}, {t[1], t[3], 0}, {0, 0, 1}}
                       : (m3Mat3){{t[0], t[1], t[2]}, {t[3], t[4], t[5]}, {t[6], t[7], t[8]}};
    m3Vec3 scale = {norm((m3Vec3){rows.cx.x, rows.cy.x, rows.cz.x}), norm((m3Vec3){rows.cx.y, rows.cy.y, rows.cz.y}),
                    norm((m3Vec3){rows.cx.z, rows.cy.z, rows.cz.z})};
    float determinant = dot(rows.cx, cross(rows.cy, rows.cz));
    /* The rounding that a rotation leaves in the scale would cost a round hull its exact form. */
    bool isUnit = fabsf(scale.x - 1.0f) + fabsf(scale.y - 1.0f) + fabsf(scale.z - 1.0f) < 3e-5f;
    state->scale = scaled(isUnit ? (m3Vec3){1, 1, 1} : scale, determinant < 0.0f ? -1.0f : 1.0f);
    state->position =
        widen(flat ? scaled((m3Vec3){t[4], t[5], 0}, 1.0f / server->pixels) : (m3Vec3){t[9], t[10], t[11]});
    if (determinant != 0.0f) {
        server->getRotation(&rows, NULL, &state->rotation, 0);
    }
}

/* In the world's axes. Zero if the engine has blanked the rows of locked axes. */
static m3Mat3 readInertia(const Server *server, Link *link, float mass) {
    m3Mat3 inverse;
    if (server->pixels) {
        float moment = getNumber(server->get_inverse_inertia, link->direct) * server->pixels * server->pixels;
        inverse = (m3Mat3){{moment, 0, 0}, {0, moment, 0}, {0, 0, moment}};
    } else {
        invoke(server->get_inverse_inertia_tensor, link->direct, NULL, &inverse);
    }
    /* For each kilogram, which keeps the determinant of a ship's in range. */
    inverse = scaledMatrix(inverse, mass);
    /* Godot Physics gives zero until a body's first step. */
    link->canTurn = link->canTurn && inverse.cx.x + inverse.cy.y + inverse.cz.z > 0.0f;
    m3Mat3 adjugate = {cross(inverse.cy, inverse.cz), cross(inverse.cz, inverse.cx), cross(inverse.cx, inverse.cy)};
    float determinant = dot(inverse.cx, adjugate.cx);
    return scaledMatrix(adjugate, determinant > 0.0f ? mass / determinant : 0.0f);
}

/* The node's own. The hull's stands in for a moment of 0. */
static m3Mat3 readGivenInertia(Object *node) {
    Variant object = box(TYPE_OBJECT, &node);
    Variant given = getProperty(&object, "inertia");
    m3Vec3 moments = engine.variant_get_type(&given) == TYPE_VECTOR3 ? *(m3Vec3 *)contents(&given) : (m3Vec3){0, 0, 0};
    return (m3Mat3){{moments.x, 0, 0}, {0, moments.y, 0}, {0, 0, moments.z}};
}

static void readDynamics(const Server *server, Link *link, Object *node, m3FloaterState *state) {
    float mass = getNumber(link->getMass, node);
    m3Mat3 inertia = readInertia(server, link, mass);
    m3Vec3 momentum = scaled(state->linearVelocity, mass * link->massScale);
    m3Vec3 angularMomentum = apply(inertia, state->angularVelocity);
    state->inertia = scaledMatrix(tensorToLocal(state->rotation, inertia), 1.0f / link->inertiaScale);
    if (mass != state->mass && state->mass > 0.0f && link->massScale != 1.0f) {
        /* The node has just set the server's mass, but not the inertia that steadies the body. */
        state->inertia = scaledMatrix(state->inertia, mass / state->mass);
        link->massScale = 1.0f;
    }
    if (inertia.cx.x == 0.0f && link->canTurn) {
        state->inertia = readGivenInertia(node);
    }
    state->mass = mass;
    state->localCenter = toLocal(state->rotation, getLinear(server, server->get_center_of_mass, link->direct));
    state->motionLocks = link->locks;
    if (!link->canTurn) {
        state->motionLocks.angularX = state->motionLocks.angularY = state->motionLocks.angularZ = true;
    }
    float gravityScale = getNumber(link->getGravityScale, node);
    /* A new scale has replaced the one that it was parked with. */
    link->isParked = link->isParked && gravityScale == state->gravityScale;
    state->gravityScale = gravityScale;

    float linear = getNumber(server->get_total_linear_damp, link->direct);
    float angular = getNumber(server->get_total_angular_damp, link->direct);
    link->undampingForce = scaled(momentum, fminf(linear, link->linearDamp));
    link->undampingTorque = scaled(angularMomentum, fminf(angular, link->angularDamp));
    m3Vec3 force = getLinear(server, server->get_constant_force, link->direct);
    m3Vec3 torque = getAngular(server, server->get_constant_torque, link->direct, server->pixels * server->pixels);
    state->appliedForce = addScaled(force, momentum, fminf(0.0f, link->linearDamp - linear));
    state->appliedTorque = addScaled(torque, angularMomentum, fminf(0.0f, link->angularDamp - angular));
}

m3Activity readBody(const Server *server, Link *link, m3FloaterState *state, bool isWanted) {
    Object *node = engine.object_get_instance_from_id(link->body);
    Object *direct = NULL;
    int64_t mode = 0;
    bool isAsleep = false;
    link->direct = NULL;
    if (node) {
        /* A move by a script reaches the physics server only after this tick, unless it is sent now. */
        invoke(server->force_update_transform, node, NULL, NULL);
        invoke(server->body_get_direct_state, server->singleton, &link->rid, &direct);
    }
    if (!direct) {
        return m3_absent;
    }
    invoke(server->body_get_mode, server->singleton, &link->rid, &mode);
    if (link->getMass && mode >= MODE_RIGID) {
        link->direct = direct;
        invoke(server->is_sleeping, direct, NULL, &isAsleep);
    }
    if (isAsleep && !isWanted) {
        return m3_asleep;
    }
    readPose(server, link->direct ? server->get_transform : server->get_global_transform, link->direct ? direct : node,
             state);
    state->linearVelocity = getLinear(server, server->get_linear_velocity, direct);
    state->angularVelocity = getAngular(server, server->get_angular_velocity, direct, 1.0f);
    state->sleepThreshold = server->sleepThreshold;
    link->canTurn = mode != MODE_RIGID_LINEAR;
    if (link->direct) {
        readDynamics(server, link, node, state);
    } else {
        state->mass = 0.0f;
    }
    return isAsleep ? m3_asleep : m3_awake;
}

/* Through the server, so that the node's own properties stay as the user set them. */
static void tell(const Server *server, const Link *link, const char *method, int64_t what, Variant value) {
    Variant singleton = box(TYPE_OBJECT, &server->singleton);
    Variant arguments[] = {box(TYPE_RID, &link->rid), box(TYPE_INT, &what), value};
    callMethod(&singleton, method, 3, arguments);
}

static Variant number(double value) {
    return box(TYPE_FLOAT, &value);
}

static Variant flag(bool value) {
    return box(TYPE_BOOL, &value);
}

/* Godot would sleep a body that drifts slowly, or that is at the top of a swing. */
static void keepAwake(const Server *server, Link *link, bool keep) {
    if (keep != link->isKeptAwake) {
        Variant node = nodeOf(link->body);
        link->isKeptAwake = keep;
        tell(server, link, "body_set_state", STATE_CAN_SLEEP, flag(!keep && isSet(&node, "can_sleep")));
    }
}

static void rescale(const Server *server, Link *link, const m3FloaterState *state, float mass, float inertia) {
    if (mass == link->massScale && inertia == link->inertiaScale) {
        return;
    }
    Variant node = nodeOf(link->body);
    m3Vec3 moments = scaled((m3Vec3){state->inertia.cx.x, state->inertia.cy.y, state->inertia.cz.z}, inertia);
    Variant given = server->pixels ? number(moments.z * server->pixels * server->pixels) : box(TYPE_VECTOR3, &moments);
    link->massScale = mass;
    link->inertiaScale = inertia;
    tell(server, link, "body_set_param", PARAM_MASS,
         number(mass * getNumber(link->getMass, engine.object_get_instance_from_id(link->body))));
    tell(server, link, "body_set_param", PARAM_INERTIA,
         mass == 1.0f && inertia == 1.0f ? getProperty(&node, "inertia") : given);
}

/* Jolt Physics restarts a body's sleep timer at every force, and its cargo would wake a body that was put to sleep
 * alone. So a body at rest is held up through its gravity scale instead, and then sleeps with all that lies on it. */
static bool park(const Server *server, Link *link, const m3FloaterState *state, const m3Member *member,
                 m3Vec3 gravity) {
    m3Vec3 weight = scaled(gravity, state->mass * link->massScale);
    float share = dot(weight, weight) > 0.0f ? dot(member->force, weight) / dot(weight, weight) : 0.0f;
    float error = norm(addScaled(member->force, weight, -share)) + norm(member->torque);
    Variant node = nodeOf(link->body);
    if (!link->isParked && error <= TOLERANCE * (norm(weight) + norm(member->force)) && isSet(&node, "can_sleep")) {
        link->isParked = true;
        tell(server, link, "body_set_param", PARAM_GRAVITY_SCALE, number(state->gravityScale + share));
    }
    return link->isParked;
}

static void unpark(const Server *server, Link *link) {
    if (link->isParked) {
        Variant node = nodeOf(link->body);
        link->isParked = false;
        tell(server, link, "body_set_param", PARAM_GRAVITY_SCALE, getProperty(&node, "gravity_scale"));
    }
}

void actOnBody(const Server *server, Link *link, const m3FloaterState *state, const m3Member *member, m3Vec3 gravity) {
    if (member->actions & m3_actionWake) {
        tell(server, link, "body_set_state", STATE_SLEEPING, flag(false));
    } else if (member->activity == m3_asleep) {
        return;
    }
    /* Godot Physics would put a body that has just been woken back to sleep before it has gathered any speed. */
    keepAwake(server, link, member->actions & m3_actionKeepAwake || member->restTime < PATIENCE / 2.0f);
    rescale(server, link, state, member->massScale, member->inertiaScale);
    if (member->restTime > PATIENCE && park(server, link, state, member, gravity)) {
        return;
    }
    unpark(server, link);
    if (member->actions & m3_actionPush) {
        float unit = server->pixels ? server->pixels : 1.0f;
        m3Vec3 force = scaled(addScaled(member->force, link->undampingForce, 1.0f), unit);
        m3Vec3 torque = addScaled(member->torque, link->undampingTorque, 1.0f);
        double planar = torque.z * unit * unit;
        invoke(server->apply_central_force, link->direct, &force, NULL);
        if (link->canTurn) {
            invoke(server->apply_torque, link->direct, server->pixels ? (void *)&planar : (void *)&torque, NULL);
        }
    }
}

void releaseBody(const Server *server, Link *link, const m3FloaterState *state) {
    if (link->getMass && engine.object_get_instance_from_id(link->body)) {
        unpark(server, link);
        rescale(server, link, state, 1.0f, 1.0f);
        keepAwake(server, link, false);
        if (link->direct) {
            tell(server, link, "body_set_state", STATE_SLEEPING, flag(false));
        }
    }
}
