/* Copies between C structs and Godot's dictionaries or objects, by tables of their fields. */
#ifndef M3_GODOT_FIELDS_H
#define M3_GODOT_FIELDS_H

#include "engine.h"
#include "vectors.h"

typedef enum Kind {
    FLOAT,
    INT,
    BOOL,
    VEC3,
    POS3,
    QUAT,
    ID,
    DOUBLE,
    /* A symmetric one, so that Godot's rows serve as columns. */
    MAT3,
    /* These are only read. */
    STRING,
    BYTES,
    FLOATS,
    POINTS,
    TRIANGLES,
    LIST,
    GROUP,
} Kind;

typedef struct Field {
    const char *name;
    Kind kind;
    size_t offset;
    /* Of the count that goes with a packed array or a LIST. */
    size_t countOffset;
    /* Of a GROUP, or of each item of a LIST. */
    const struct Layout *layout;
} Field;

typedef struct Layout {
    /* They end at one with no name. */
    const Field *fields;
    size_t size;
    /* Gives an item of a list its defaults. Null leaves it zero. */
    void (*start)(void *item);
} Layout;

/* For a table of the fields of STRUCT, each under its own name in snake case unless it is NAMED. */
#define NAMED(name, kind, member) {name, kind, offsetof(STRUCT, member), 0, NULL}
#define ONE(kind, member) NAMED(#member, kind, member)
#define MANY(kind, member, count, layout) {#member, kind, offsetof(STRUCT, member), offsetof(STRUCT, count), layout}
#define NESTED(name, member, layout) {name, GROUP, offsetof(STRUCT, member), 0, layout}
#define LAYOUT(start, ...) {(const Field[]){__VA_ARGS__, {NULL, FLOAT, 0, 0, NULL}}, sizeof(STRUCT), start}

/* Owns what the pointers of a struct that was read point to. Start it at zero. */
typedef struct Reader {
    union Block *blocks;
    /* The field that could not be read. */
    const char *failed;
} Reader;

/* A field that `source` lacks is taken from the object under its key "from", or else keeps its value. */
bool readFields(Reader *reader, const Layout *layout, const Variant *source, void *out);
void freeReader(Reader *reader);
void writeFields(const Layout *layout, const void *source, void *dictionary);

/* Any id is one integer to a script, and 0 is null. */
int64_t packId(const void *id);
void unpackId(int64_t packed, void *id);

extern const Layout floaterLayout, settingsLayout, reportLayout, waterLayout, waveLayout, seaLayout, currentLayout;
extern const Layout windLayout, dryRegionLayout, sampleLayout, hitLayout;

#endif
