/* M3World, the one native class: a world of the library, and the set of Godot's bodies in it. */
#ifndef M3_GODOT_WORLD_H
#define M3_GODOT_WORLD_H

#include "physics.h"

#define MAX_ARGUMENTS 6

/* What `step` tells a script of a body, beside the set's own bits. */
enum {
    /* Its report tells of a crossing, another water, a refusal or the end of one. */
    NEWS_REPORT = 0x10000,
    /* What its hull is made of has changed. */
    NEWS_HULL = 0x20000,
};

typedef struct World {
    m3World *world;
    m3BodySet *set;
    /* Beside the set's arrays. */
    Link *links;
    int32_t linkCapacity;
    uint32_t tick;
    Server server;
    char error[512];
} World;

/* Each argument points to a value of its declared type, and `result` to a live one. */
typedef void Function(World *self, const void *const *args, void *result);

#define METHOD(name) static void name(World *self, UNUSED const void *const *args, UNUSED void *result)
#define UNUSED __attribute__((unused))
#define ARG(type, index) (*(const type *)args[index])

typedef struct Argument {
    const char *name;
    /* NIL takes any variant. */
    Type type;
} Argument;

typedef struct Method {
    const char *name;
    Function *function;
    /* NIL returns nothing. */
    Type returns;
    Argument arguments[MAX_ARGUMENTS];
} Method;

#define NO_ARGUMENTS {{NULL, TYPE_NIL}}
#define SLOT {"slot", TYPE_INT}
#define WATER {"water", TYPE_INT}
#define DEF {"def", TYPE_NIL}

/* Each ends at a method with no name. */
extern const Method mediumMethods[], gridMethods[], bodyMethods[], stepMethods[], hullMethods[], lineMethods[];
extern const Method softMethods[], drawingMethods[];

/* These three return whether all went well, and keep the reason for `get_error` if not. */
bool succeeded(World *self, m3Result result);
bool require(World *self, bool condition, const char *otherwise);
bool readDef(World *self, Reader *reader, const Layout *layout, const void *source, void *def);

/* What a method's first argument names. The state is null if no body has that slot. */
m3WaterId waterOf(const void *const *args);
m3FloaterState *stateOf(World *self, const void *const *args);

bool hasHullChanged(Link *link);

/* m3CreateFloater, without the parts that it would refuse. `error` then names one of those, or is empty. */
bool createFloater(World *self, m3FloaterDef *def, m3FloaterId *floater);

#endif
