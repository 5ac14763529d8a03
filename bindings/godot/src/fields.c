#include "fields.h"

#include <stdlib.h>
#include <string.h>

/* The head of an allocation. */
union Block {
    union Block *next;
    double alignment;
};

static const Type TYPES[] = {
    [FLOAT] = TYPE_FLOAT,
    [INT] = TYPE_INT,
    [BOOL] = TYPE_BOOL,
    [VEC3] = TYPE_VECTOR3,
    [POS3] = TYPE_VECTOR3,
    [QUAT] = TYPE_QUATERNION,
    [ID] = TYPE_INT,
    [DOUBLE] = TYPE_FLOAT,
    [MAT3] = TYPE_BASIS,
    [STRING] = TYPE_STRING,
    [BYTES] = TYPE_PACKED_BYTE_ARRAY,
    [FLOATS] = TYPE_PACKED_FLOAT32_ARRAY,
    [POINTS] = TYPE_PACKED_VECTOR3_ARRAY,
    [TRIANGLES] = TYPE_PACKED_INT32_ARRAY,
    [LIST] = TYPE_ARRAY,
};

int64_t packId(const void *id) {
    int64_t packed;
    memcpy(&packed, id, sizeof packed);
    return packed;
}

void unpackId(int64_t packed, void *id) {
    memcpy(id, &packed, sizeof packed);
}

typedef struct Key {
    char text[48];
} Key;

/* What a script calls a field: "forces.waterBody" is "water_body". */
static Key keyOf(const Field *field) {
    const char *dot = strrchr(field->name, '.');
    Key key = {""};
    size_t size = 0;
    for (const char *letter = dot ? dot + 1 : field->name; *letter && size + 2 < sizeof key.text; letter++) {
        bool startsWord = *letter >= 'A' && *letter <= 'Z';
        if (startsWord) {
            key.text[size++] = '_';
        }
        key.text[size++] = startsWord ? (char)(*letter - 'A' + 'a') : *letter;
    }
    return key;
}

/* Zeroed memory that lasts as long as the reader. Its address is stored in the pointer field at `to`. */
static char *allocate(Reader *reader, void *to, int64_t count, size_t size) {
    bool fits = (uint64_t)count <= (SIZE_MAX - sizeof(union Block)) / size;
    union Block *block = fits ? calloc(1, sizeof *block + (size_t)count * size) : NULL;
    if (!block) {
        return NULL;
    }
    block->next = reader->blocks;
    reader->blocks = block;
    char *memory = (char *)(block + 1);
    memcpy(to, &memory, sizeof memory);
    return memory;
}

void freeReader(Reader *reader) {
    while (reader->blocks) {
        union Block *next = reader->blocks->next;
        free(reader->blocks);
        reader->blocks = next;
    }
}

static bool readString(Reader *reader, const void *string, void *to) {
    int64_t size = engine.string_to_utf8_chars(string, NULL, 0);
    if (size == 0) {
        return true;
    }
    char *text = allocate(reader, to, size + 1, 1);
    if (text) {
        engine.string_to_utf8_chars(string, text, size);
    }
    return text;
}

/* An empty array leaves the pointer null. A point and a triangle are both three words. */
static bool readPacked(Reader *reader, const Field *field, void *array, char *out) {
    Type type = TYPES[field->kind];
    size_t size = field->kind == BYTES ? 1 : field->kind == FLOATS ? sizeof(float) : sizeof(m3Vec3);
    int32_t count = length(type, array) / (field->kind == TRIANGLES ? 3 : 1);
    char *copy = count > 0 ? allocate(reader, out + field->offset, count, size) : NULL;
    if (copy) {
        memcpy(copy, elements(type, array), (size_t)count * size);
        memcpy(out + field->countOffset, &count, sizeof count);
    }
    return copy || count == 0;
}

static bool readList(Reader *reader, const Field *field, void *array, char *out) {
    const Layout *layout = field->layout;
    int32_t count = length(TYPE_ARRAY, array);
    if (count == 0) {
        return true;
    }
    char *item = allocate(reader, out + field->offset, count, layout->size);
    memcpy(out + field->countOffset, &count, sizeof count);
    for (int32_t i = 0; item && i < count; i++, item += layout->size) {
        if (layout->start) {
            layout->start(item);
        }
        if (!readFields(reader, layout, engine.array_operator_index(array, i), item)) {
            return false;
        }
    }
    return item;
}

static int32_t saturate(int64_t value) {
    return value > INT32_MAX ? INT32_MAX : value < INT32_MIN ? INT32_MIN : (int32_t)value;
}

static bool store(Reader *reader, const Field *field, void *value, char *out) {
    void *to = out + field->offset;
    switch (field->kind) {
    case FLOAT:
        *(float *)to = (float)*(double *)value;
        return true;
    case INT:
        *(int32_t *)to = saturate(*(int64_t *)value);
        return true;
    case BOOL:
        *(bool *)to = *(bool *)value;
        return true;
    case VEC3:
        *(m3Vec3 *)to = *(m3Vec3 *)value;
        return true;
    case POS3:
        *(m3Pos3 *)to = widen(*(m3Vec3 *)value);
        return true;
    case QUAT:
        *(m3Quat *)to = *(m3Quat *)value;
        return true;
    case ID:
    case DOUBLE:
        memcpy(to, value, sizeof(int64_t));
        return true;
    case STRING:
        return readString(reader, value, to);
    case LIST:
        return readList(reader, field, value, out);
    default:
        return field->kind != MAT3 && readPacked(reader, field, value, out);
    }
}

static bool readField(Reader *reader, const Field *field, const Variant *given, char *out) {
    if (field->kind == GROUP) {
        return readFields(reader, field->layout, given, out + field->offset);
    }
    Variant value;
    if (!convert(&value, TYPES[field->kind], given)) {
        return false;
    }
    bool stored = store(reader, field, contents(&value), out);
    engine.variant_destroy(&value);
    return stored;
}

static Variant lookUp(const Variant *source, const char *key) {
    Text name = makeName(key);
    Variant value;
    bool present;
    engine.variant_get_named(source, &name, &value, &present);
    freeName(&name);
    return value;
}

bool readFields(Reader *reader, const Layout *layout, const Variant *source, void *out) {
    Variant fallback = lookUp(source, "from");
    for (const Field *field = layout->fields; field->name && !reader->failed; field++) {
        Key key = keyOf(field);
        Variant given = lookUp(source, key.text);
        if (engine.variant_get_type(&given) == TYPE_NIL) {
            given = lookUp(&fallback, key.text);
        }
        bool present = engine.variant_get_type(&given) != TYPE_NIL;
        if (present && !readField(reader, field, &given, out) && !reader->failed) {
            reader->failed = field->name;
        }
        engine.variant_destroy(&given);
    }
    engine.variant_destroy(&fallback);
    return !reader->failed;
}

static void writeField(Kind kind, const void *from, Variant *to) {
    union {
        double real;
        int64_t integer;
        m3Vec3 point;
    } value;
    switch (kind) {
    case FLOAT:
        value.real = *(const float *)from;
        break;
    case INT:
        value.integer = *(const int32_t *)from;
        break;
    case POS3:
        value.point = narrow(*(const m3Pos3 *)from);
        break;
    default:
        assign(to, TYPES[kind], from);
        return;
    }
    assign(to, TYPES[kind], &value);
}

void writeFields(const Layout *layout, const void *source, void *dictionary) {
    for (const Field *field = layout->fields; field->name; field++) {
        Key key = keyOf(field);
        writeField(field->kind, (const char *)source + field->offset, entry(dictionary, key.text));
    }
}
