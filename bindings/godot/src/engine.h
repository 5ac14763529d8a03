/* Godot's values and methods, from C. */
#ifndef M3_GODOT_ENGINE_H
#define M3_GODOT_ENGINE_H

#include "interface.h"

typedef struct Engine {
#define DECLARE(result, name, parameters) result(*name) parameters;
    ENGINE_FUNCTIONS(DECLARE)
#undef DECLARE
} Engine;

extern Engine engine;

/* False if this Godot lacks one of the functions. */
bool loadEngine(FindFunction *find);

Text makeName(const char *text);
Text makeString(const char *text);
void freeName(Text *name);
void freeString(Text *string);

/* The value inside a variant that is not nil. */
void *contents(Variant *variant);
void makeDefault(Variant *out, Type type);
/* False, with nothing made, if `from` does not convert. */
bool convert(Variant *out, Type type, const Variant *from);
/* Replaces what a live variant holds. */
void assign(Variant *variant, Type type, const void *value);
/* The variant under a key, which is added if it is missing. */
Variant *entry(void *dictionary, const char *key);

/* Of an Array or a packed array, held to INT32_MAX. */
int32_t length(Type type, const void *array);
/* Resizes an Array or a packed array. Its first element, or null if it has none. */
void *resize(Type type, void *array, int64_t count);
/* The first element of an Array or a packed array, or null if it has none. A packed array gets a buffer of its own. */
void *elements(Type type, void *array);

/* Null if this Godot has no such method. */
MethodBind findMethod(const char *owner, const char *method, int64_t hash);
BuiltinMethod findBuiltin(Type type, const char *method, int64_t hash);
Object *findSingleton(const char *name);

Variant box(Type type, const void *value);

/* These go by name, which is slower than through findMethod, and only on the main thread. Each gives nil if there is no
 * such member. */
Variant getProperty(const Variant *object, const char *literal);
Variant callMethod(Variant *object, const char *literal, int count, const Variant *arguments);
void forgetNames(void);

#endif
