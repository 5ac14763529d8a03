/* What each release's saves.c shares. Such a program writes its files in the current folder, and opens those in the
 * folder that it is given. Include the release's header first. */
#ifndef M3_SAVES_H
#define M3_SAVES_H

#include "../../c_tests/check.h"

#define MOST_BYTES (1 << 20)

typedef struct Bytes {
    int64_t size;
    char data[MOST_BYTES];
} Bytes;

static const char *savedFolder;

static inline void save(const char *name, const Bytes *bytes) {
    FILE *file = fopen(name, "wb");
    CHECK(file && fwrite(bytes->data, (size_t)bytes->size, 1, file) == 1 && fclose(file) == 0);
}

/* The bytes last until the next call. */
static inline const Bytes *load(const char *name) {
    static Bytes bytes;
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", savedFolder, name);
    FILE *file = fopen(path, "rb");
    bytes.size = file ? (int64_t)fread(bytes.data, 1, MOST_BYTES, file) : 0;
    CHECK(file && fclose(file) == 0);
    return &bytes;
}

static inline void run(m3World *world, int seconds) {
    for (int step = 0; step < 60 * seconds; step++) {
        CHECK_OK(m3World_Step(world, 1.0f / 60, 4));
    }
}

/* Saves what `build` does. `inspect` gets that world, and those that the saved journal and snapshot give. */
static inline int saveAndOpen(const char *folder, void (*build)(m3World *), void (*inspect)(m3World *)) {
    static Bytes bytes;
    m3World *worlds[4] = {createWorld(), createWorld(), createWorld(), createWorld()};
    const char *origins[4] = {"built", "replayed", "restored", "restored without trust"};
    savedFolder = folder;
    CHECK_OK(m3World_StartJournal(worlds[0], bytes.data, MOST_BYTES));
    build(worlds[0]);
    CHECK_OK(m3World_StopJournal(worlds[0], &bytes.size));
    CHECK(misuses(worlds[0]) == 0);
    save("calls.m3journal", &bytes);
    CHECK_OK(m3World_Snapshot(worlds[0], bytes.data, MOST_BYTES, &bytes.size));
    save("world.m3snapshot", &bytes);

    const Bytes *saved = load("calls.m3journal");
    CHECK_OK(m3World_ReplayJournal(worlds[1], saved->data, saved->size));
    saved = load("world.m3snapshot");
    CHECK_OK(m3World_Restore(worlds[2], saved->data, saved->size));
    CHECK_OK(m3World_RestoreUntrusted(worlds[3], saved->data, saved->size));
    for (int i = 0; i < 4; i++) {
        printf("the world that was %s\n", origins[i]);
        inspect(worlds[i]);
        m3DestroyWorld(worlds[i]);
    }
    return finish();
}

static inline m3BodyId addBody(m3World *world, m3BodyType type, m3Pos3 position) {
    m3BodyDef def = m3DefaultBodyDef();
    m3BodyId body;
    def.type = type;
    def.position = position;
    CHECK_OK(m3CreateBody(world, &def, &body));
    return body;
}

/* 2 x 0.5 x 2 m and 800 kg, so its middle rests 5 cm over fresh water. */
static inline m3ShapeId addRaftShape(m3World *world, m3BodyId body) {
    m3ShapeDef def = m3DefaultShapeDef();
    m3ShapeId shape;
    def.density = 400;
    CHECK_OK(m3CreateBoxShape(world, body, &def, (m3Vec3){1, 0.25f, 1}, &shape));
    return shape;
}

#endif
