#include "engine.h"

#include <stddef.h>

/* Godot finds a method by the hash of its signature, and keeps old hashes working. */
#define SIZE_HASH 3173160232
#define RESIZE_HASH 848867239

Engine engine;

bool loadEngine(FindFunction *find) {
    bool complete = true;
#define LOAD(result, name, parameters) \
    engine.name = (result(*) parameters)find(#name); \
    complete = complete && engine.name;
    ENGINE_FUNCTIONS(LOAD)
#undef LOAD
    return complete;
}

Text makeName(const char *text) {
    Text name;
    engine.string_name_new_with_utf8_chars(&name, text);
    return name;
}

Text makeString(const char *text) {
    Text string;
    engine.string_new_with_utf8_chars(&string, text);
    return string;
}

void freeName(Text *name) {
    engine.variant_get_ptr_destructor(TYPE_STRING_NAME)(name);
}

void freeString(Text *string) {
    engine.variant_get_ptr_destructor(TYPE_STRING)(string);
}

void *contents(Variant *variant) {
    return engine.variant_get_ptr_internal_getter(engine.variant_get_type(variant))(variant);
}

void makeDefault(Variant *out, Type type) {
    CallError error;
    engine.variant_construct(type, out, NULL, 0, &error);
}

bool convert(Variant *out, Type type, const Variant *from) {
    const Variant *argument = from;
    CallError error;
    if (!engine.variant_can_convert_strict(engine.variant_get_type(from), type)) {
        return false;
    }
    engine.variant_construct(type, out, &argument, 1, &error);
    return error.error == CALL_OK;
}

void assign(Variant *variant, Type type, const void *value) {
    engine.variant_destroy(variant);
    engine.get_variant_from_type_constructor(type)(variant, value);
}

Variant *entry(void *dictionary, const char *key) {
    Text string = makeString(key);
    Variant boxed = box(TYPE_STRING, &string);
    Variant *value = engine.dictionary_operator_index(dictionary, &boxed);
    engine.variant_destroy(&boxed);
    freeString(&string);
    return value;
}

BuiltinMethod findBuiltin(Type type, const char *method, int64_t hash) {
    Text name = makeName(method);
    BuiltinMethod found = engine.variant_get_ptr_builtin_method(type, &name, hash);
    freeName(&name);
    return found;
}

int32_t length(Type type, const void *array) {
    int64_t count = 0;
    findBuiltin(type, "size", SIZE_HASH)((void *)array, NULL, &count, 0);
    return count < INT32_MAX ? (int32_t)count : INT32_MAX;
}

void *resize(Type type, void *array, int64_t count) {
    const void *argument = &count;
    int64_t error = 0;
    findBuiltin(type, "resize", RESIZE_HASH)(array, &argument, &error, 1);
    return error ? NULL : elements(type, array);
}

void *elements(Type type, void *array) {
    if (length(type, array) == 0) {
        return NULL;
    }
    switch (type) {
    case TYPE_PACKED_BYTE_ARRAY:
        return engine.packed_byte_array_operator_index(array, 0);
    case TYPE_PACKED_FLOAT32_ARRAY:
        return engine.packed_float32_array_operator_index(array, 0);
    case TYPE_PACKED_INT32_ARRAY:
        return engine.packed_int32_array_operator_index(array, 0);
    case TYPE_PACKED_VECTOR3_ARRAY:
        return engine.packed_vector3_array_operator_index(array, 0);
    case TYPE_PACKED_VECTOR4_ARRAY:
        return engine.packed_vector4_array_operator_index(array, 0);
    default:
        return engine.array_operator_index(array, 0);
    }
}

MethodBind findMethod(const char *owner, const char *method, int64_t hash) {
    Text keys[] = {makeName(owner), makeName(method)};
    MethodBind found = engine.classdb_get_method_bind(&keys[0], &keys[1], hash);
    freeName(&keys[0]);
    freeName(&keys[1]);
    return found;
}

Object *findSingleton(const char *name) {
    Text key = makeName(name);
    Object *found = engine.global_get_singleton(&key);
    freeName(&key);
    return found;
}

Variant box(Type type, const void *value) {
    Variant boxed;
    engine.get_variant_from_type_constructor(type)(&boxed, value);
    return boxed;
}

/* Making a name costs more than the call that it is for, so each literal's is kept, under its address. */
static struct {
    const char *literal;
    Text name;
} names[128];

static const Text *nameOf(const char *literal) {
    size_t index = (uintptr_t)literal % 128;
    while (names[index].literal && names[index].literal != literal) {
        index = (index + 1) % 128;
    }
    if (!names[index].literal) {
        names[index].literal = literal;
        names[index].name = makeName(literal);
    }
    return &names[index].name;
}

void forgetNames(void) {
    for (size_t i = 0; i < 128; i++) {
        if (names[i].literal) {
            freeName(&names[i].name);
            names[i].literal = NULL;
        }
    }
}

Variant getProperty(const Variant *object, const char *literal) {
    Variant value;
    bool present;
    engine.variant_get_named(object, nameOf(literal), &value, &present);
    return value;
}

Variant callMethod(Variant *object, const char *literal, int count, const Variant *arguments) {
    const Variant *pointers[3];
    for (int i = 0; i < count; i++) {
        pointers[i] = &arguments[i];
    }
    Variant result;
    CallError error;
    engine.variant_call(object, nameOf(literal), pointers, count, &result, &error);
    return result;
}
