/* The part of GDExtension, Godot's C interface, that the extension uses, as Godot 4.4 fixed it. Declaring it here lets
 * the addon be built where there is no Godot. */
#ifndef M3_GODOT_INTERFACE_H
#define M3_GODOT_INTERFACE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Type {
    TYPE_NIL, TYPE_BOOL, TYPE_INT, TYPE_FLOAT, TYPE_STRING, TYPE_VECTOR3 = 9, TYPE_QUATERNION = 15, TYPE_BASIS = 17,
    TYPE_STRING_NAME = 21, TYPE_RID = 23, TYPE_OBJECT, TYPE_DICTIONARY = 27, TYPE_ARRAY, TYPE_PACKED_BYTE_ARRAY,
    TYPE_PACKED_INT32_ARRAY, TYPE_PACKED_FLOAT32_ARRAY = 32, TYPE_PACKED_VECTOR3_ARRAY = 36,
    TYPE_PACKED_VECTOR4_ARRAY = 38,
} Type;

/* Room for Godot's opaque values. A Text is a String or a StringName. */
typedef struct Variant { uint64_t opaque[5]; } Variant;
typedef struct Text { void *opaque; } Text;
typedef struct Object Object;
typedef const struct MethodBind *MethodBind;

typedef struct CallError {
    enum { CALL_OK, CALL_INVALID_ARGUMENT = 2, CALL_TOO_MANY_ARGUMENTS, CALL_TOO_FEW_ARGUMENTS } error;
    int32_t argument, expected;
} CallError;

typedef struct PropertyInfo {
    Type type;
    Text *name, *className;
    uint32_t hint;
    Text *hintString;
    uint32_t usage;
} PropertyInfo;

typedef struct MethodInfo {
    Text *name;
    void *data;
    void (*callUntyped)(void *data, void *self, const Variant *const *args, int64_t count, void *result, CallError *);
    void (*callTyped)(void *data, void *self, const void *const *args, void *result);
    uint32_t flags;
    bool hasResult;
    PropertyInfo *result;
    int32_t resultMetadata;
    uint32_t argumentCount;
    PropertyInfo *arguments;
    int32_t *argumentMetadata;
    uint32_t defaultCount;
    Variant **defaults;
} MethodInfo;

typedef struct ClassInfo {
    bool isVirtual, isAbstract, isExposed, isRuntime;
    void *unusedBefore[12];
    Object *(*create)(void *data, bool notify);
    void (*free)(void *data, void *self);
    void *unusedAfter[5];
} ClassInfo;

enum { LEVEL_SCENE = 2 };

typedef struct Initialization {
    int32_t level;
    void *data;
    void (*initialize)(void *data, int32_t level);
    void (*deinitialize)(void *data, int32_t level);
} Initialization;

typedef void (*AnyFunction)(void);
typedef AnyFunction FindFunction(const char *name);
typedef void (*BuiltinMethod)(void *self, const void *const *args, void *result, int count);
typedef void (*Boxer)(Variant *out, const void *value);
typedef void *(*Unboxer)(Variant *variant);
typedef void (*Destructor)(void *value);

#define ENGINE_FUNCTIONS(X) \
    X(void *, array_operator_index, (void *, int64_t)) \
    X(Object *, classdb_construct_object2, (const Text *)) \
    X(MethodBind, classdb_get_method_bind, (const Text *, const Text *, int64_t)) \
    X(void, classdb_register_extension_class4, (void *, const Text *, const Text *, const ClassInfo *)) \
    X(void, classdb_register_extension_class_integer_constant, \
      (void *, const Text *, const Text *, const Text *, int64_t, bool)) \
    X(void, classdb_register_extension_class_method, (void *, const Text *, const MethodInfo *)) \
    X(void, classdb_unregister_extension_class, (void *, const Text *)) \
    X(Variant *, dictionary_operator_index, (void *, const Variant *)) \
    X(Boxer, get_variant_from_type_constructor, (Type)) \
    X(Object *, global_get_singleton, (const Text *)) \
    X(Object *, object_get_instance_from_id, (uint64_t)) \
    X(void, object_method_bind_ptrcall, (MethodBind, Object *, const void *const *, void *)) \
    X(void, object_set_instance, (Object *, const Text *, void *)) \
    X(void *, packed_byte_array_operator_index, (void *, int64_t)) \
    X(void *, packed_float32_array_operator_index, (void *, int64_t)) \
    X(void *, packed_int32_array_operator_index, (void *, int64_t)) \
    X(void *, packed_vector3_array_operator_index, (void *, int64_t)) \
    X(void *, packed_vector4_array_operator_index, (void *, int64_t)) \
    X(void, string_name_new_with_utf8_chars, (Text *, const char *)) \
    X(void, string_new_with_utf8_chars, (Text *, const char *)) \
    X(int64_t, string_to_utf8_chars, (const Text *, char *, int64_t)) \
    X(bool, variant_booleanize, (const Variant *)) \
    X(void, variant_call, (Variant *, const Text *, const Variant *const *, int64_t, Variant *, CallError *)) \
    X(bool, variant_can_convert_strict, (Type, Type)) \
    X(void, variant_construct, (Type, Variant *, const Variant *const *, int32_t, CallError *)) \
    X(void, variant_destroy, (Variant *)) \
    X(void, variant_get_named, (const Variant *, const Text *, Variant *, bool *)) \
    X(BuiltinMethod, variant_get_ptr_builtin_method, (Type, const Text *, int64_t)) \
    X(Destructor, variant_get_ptr_destructor, (Type)) \
    X(Unboxer, variant_get_ptr_internal_getter, (Type)) \
    X(Type, variant_get_type, (const Variant *)) \
    X(int64_t, variant_hash, (const Variant *)) \
    X(bool, variant_hash_compare, (const Variant *, const Variant *))

#endif
