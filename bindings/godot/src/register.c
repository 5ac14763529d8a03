/* The entry point, and the glue that makes the tables of methods a Godot class. */
#include <stdio.h>
#include <stdlib.h>

#include "world.h"

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

#define NOTIFICATION_HASH 4023243586
#define METHOD_NORMAL 1
#define USAGE_DEFAULT 6
#define USAGE_NIL_IS_VARIANT 131072

static void *library;
static Text className, parentName;

bool require(World *self, bool condition, const char *otherwise) {
    if (!condition) {
        snprintf(self->error, sizeof self->error, "%s", otherwise);
    }
    return condition;
}

bool succeeded(World *self, m3Result result) {
    return result == m3_success || require(self, false, m3GetLastErrorMessage());
}

bool readDef(World *self, Reader *reader, const Layout *layout, const void *source, void *def) {
    if (!readFields(reader, layout, source, def)) {
        snprintf(self->error, sizeof self->error, "%s has the wrong type, or is too large to copy", reader->failed);
    }
    return !reader->failed;
}

static int countArguments(const Method *method) {
    int count = 0;
    while (count < MAX_ARGUMENTS && method->arguments[count].name) {
        count++;
    }
    return count;
}

static void callTyped(void *method, void *self, const void *const *args, void *result) {
    ((const Method *)method)->function(self, args, result);
}

static void callUntyped(void *data, void *self, const Variant *const *given, int64_t count,
                        void *result, CallError *error) {
    const Method *method = data;
    int expected = countArguments(method);
    if (count != expected) {
        error->error = count < expected ? CALL_TOO_FEW_ARGUMENTS
                                        : CALL_TOO_MANY_ARGUMENTS;
        error->expected = expected;
        return;
    }
    Variant converted[MAX_ARGUMENTS];
    const void *args[MAX_ARGUMENTS] = {NULL};
    int made = 0;
    error->error = CALL_OK;
    for (int i = 0; i < expected && error->error == CALL_OK; i++) {
        Type type = method->arguments[i].type;
        if (type == TYPE_NIL) {
            args[i] = given[i];
        } else if (convert(&converted[made], type, given[i])) {
            args[i] = contents(&converted[made++]);
        } else {
            *error = (CallError){CALL_INVALID_ARGUMENT, i, (int32_t)type};
        }
    }
    if (error->error == CALL_OK) {
        makeDefault(result, method->returns);
        method->function(self, args, method->returns == TYPE_NIL ? NULL : contents(result));
    }
    while (made > 0) {
        engine.variant_destroy(&converted[--made]);
    }
}

static void registerMethod(const Method *method) {
    Text name = makeName(method->name), noName = makeName(""), noHint = makeString("");
    Text names[MAX_ARGUMENTS];
    PropertyInfo returns = {method->returns, &noName, &noName, 0, &noHint, USAGE_DEFAULT};
    PropertyInfo arguments[MAX_ARGUMENTS];
    int32_t metadata[MAX_ARGUMENTS] = {0};
    int count = countArguments(method);
    for (int i = 0; i < count; i++) {
        Type type = method->arguments[i].type;
        uint32_t usage = USAGE_DEFAULT | (type == TYPE_NIL ? USAGE_NIL_IS_VARIANT : 0);
        names[i] = makeName(method->arguments[i].name);
        arguments[i] = (PropertyInfo){type, &names[i], &noName, 0, &noHint, usage};
    }
    MethodInfo info = {
        .name = &name,
        .data = (void *)method,
        .callUntyped = callUntyped,
        .callTyped = callTyped,
        .flags = METHOD_NORMAL,
        .hasResult = method->returns != TYPE_NIL,
        .result = &returns,
        .argumentCount = (uint32_t)count,
        .arguments = arguments,
        .argumentMetadata = metadata,
    };
    engine.classdb_register_extension_class_method(library, &className, &info);
    while (count > 0) {
        freeName(&names[--count]);
    }
    freeName(&name);
    freeName(&noName);
    freeString(&noHint);
}

static void registerConstant(const char *text, int64_t value) {
    Text name = makeName(text), noEnum = makeName("");
    engine.classdb_register_extension_class_integer_constant(library, &className, &noEnum, &name, value, false);
    freeName(&name);
    freeName(&noEnum);
}

static void notifyPostinitialize(Object *object) {
    int64_t what = 0;
    bool reversed = false;
    const void *args[] = {&what, &reversed};
    engine.object_method_bind_ptrcall(findMethod("Object", "notification", NOTIFICATION_HASH), object, args, NULL);
}

static void freeInstance(void *unused, void *instance) {
    World *self = instance;
    (void)unused;
    free(self->links);
    m3DestroyBodySet(self->set);
    m3DestroyWorld(self->world);
    free(self);
}

static Object *createInstance(void *unused, bool notify) {
    m3WorldDef def = m3DefaultWorldDef();
    World *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    if (m3CreateBodySet(&self->set) != m3_success || m3CreateWorld(&def, &self->world) != m3_success) {
        freeInstance(unused, self);
        return NULL;
    }
    Object *object = engine.classdb_construct_object2(&parentName);
    engine.object_set_instance(object, &className, self);
    if (notify) {
        notifyPostinitialize(object);
    }
    return object;
}

static void initialize(void *unused, int32_t level) {
    (void)unused;
    if (level != LEVEL_SCENE) {
        return;
    }
    className = makeName("M3World");
    parentName = makeName("RefCounted");
    ClassInfo info = {.isExposed = true, .create = createInstance, .free = freeInstance};
    engine.classdb_register_extension_class4(library, &className, &parentName, &info);
    const Method *tables[] = {mediumMethods, gridMethods,  bodyMethods, stepMethods,
                              hullMethods,   lineMethods, softMethods, drawingMethods};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        for (const Method *method = tables[i]; method->name; method++) {
            registerMethod(method);
        }
    }
    registerConstant("NEWS_REPORT", NEWS_REPORT);
    registerConstant("NEWS_FIRST", m3_eventFirst);
    registerConstant("NEWS_LOAD", m3_actionWriteLoadKey);
    registerConstant("NEWS_HULL", NEWS_HULL);
    registerConstant("DRAW_RIG", m3_drawHull | m3_drawProbes | m3_drawFittings | m3_drawCompartments);
    registerConstant("DRAW_FORCES", m3_drawAll & ~(m3_drawFaces | m3_drawWetFaces));
    registerConstant("DRAW_FACES", m3_drawFaces);
    registerConstant("CROSSING_NONE", m3_noCrossing);
    registerConstant("CROSSING_LEFT", m3_leftWater);
    registerConstant("PART_BOX", m3_boxPart);
    registerConstant("PART_SPHERE", m3_spherePart);
    registerConstant("PART_CAPSULE", m3_capsulePart);
    registerConstant("PART_CYLINDER", m3_cylinderPart);
    registerConstant("PART_CONVEX", m3_convexPart);
    registerConstant("PART_MESH", m3_meshPart);
    registerConstant("PART_SHEET", m3_sheetPart);
    registerConstant("PART_POLYGON", m3_polygonPart);
}

static void deinitialize(void *unused, int32_t level) {
    (void)unused;
    if (level == LEVEL_SCENE) {
        engine.classdb_unregister_extension_class(library, &className);
        forgetNames();
        freeName(&className);
        freeName(&parentName);
    }
}

EXPORT bool m3_godot_init(FindFunction *find, void *token,
                                     Initialization *initialization) {
    library = token;
    *initialization = (Initialization){LEVEL_SCENE, NULL, initialize, deinitialize};
    return loadEngine(find);
}
