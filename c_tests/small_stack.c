/* Every call that a host makes each step runs on a thread with a 64 kB stack, as the fibers of a job system have, in
 * any scene and on any instruction set. With --measure it prints the bytes of stack that each call uses instead. */
#define _POSIX_C_SOURCE 200809L
#include "check.h"

#ifdef __linux__
#include <pthread.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

enum { SMALL_STACK = 64 * 1024, LARGE_STACK = 2 * 1024 * 1024, PAINT = 0xA5 };
enum { HULLS = 20, STATES = 2 * HULLS, POINTS = 70, GRID = 8, CLOTH = 6, ITEMS = 4096 };

static const float dt = 1.0f / 60;
static const float controls[] = {0.6f, 0.2f};

/* What the calls read and write is static, so that the stack is the library's alone. */
static struct Scene {
    m3World *world;
    m3WaterId water;
    m3CurrentId current;
    m3WindId wind;
    m3DryRegionId region;
    m3LineId line;
    m3LineState lines[2];
    m3BodyId bodies[HULLS];
    m3FloaterState states[STATES];
    m3FloaterMemory memories[STATES];
    float aboard[STATES][M3_MAX_COMPARTMENTS];
    m3Vec3 partForces[STATES][2];
} scene;

static m3FluidReport reports[STATES];
static m3Pos3 points[POINTS];

/* ---- Waters and winds. The bodies are within a few metres of the origin. ---- */

static void addWater(m3WaterDef def) { CHECK_OK(m3CreateWater(scene.world, &def, &scene.water)); }

static m3WaterDef withWaves(m3WaterDef def, int count) {
    static m3Wave waves[M3_MAX_WAVES];
    m3SeaDef sea = m3DefaultSeaDef();
    sea.windSpeed = 7;
    sea.fetch = 3e4f;
    CHECK_OK(m3MakeSeaWaves(&sea, waves, count));
    def.waves = waves;
    def.waveCount = count;
    return def;
}

static m3WaterDef withLayers(m3WaterDef def, int count) {
    static m3WaterLayer layers[M3_MAX_WATER_LAYERS];
    for (int i = 0; i < count; i++) {
        layers[i] = (m3WaterLayer){.depth = 0.25f * (float)i, .density = 900 + 5 * (float)i, .viscosity = 0.1f};
    }
    def.layers = layers;
    def.layerCount = count;
    return def;
}

static m3GridLayout gridLayout(void) {
    m3GridLayout layout = m3DefaultOceanGrid().layout;
    layout.countX = layout.countZ = GRID;
    layout.spacingX = layout.spacingZ = 1.5f;
    return layout;
}

static void deliverOcean(double time) {
    static float heights[GRID * GRID];
    static m3Vec3 displacements[GRID * GRID];
    for (int i = 0; i < GRID * GRID; i++) {
        m3CosSin angle = m3ComputeCosSin(0.785f * (float)(i % GRID + i / GRID) - 2 * (float)time);
        heights[i] = 0.15f * angle.c;
        displacements[i] = (m3Vec3){-0.1f * angle.s, 0, -0.1f * angle.s};
    }
    m3OceanGrid grid = m3DefaultOceanGrid();
    grid.layout = gridLayout();
    grid.time = time;
    grid.heights = heights;
    grid.displacements = displacements;
    grid.wavelength = 8;
    CHECK_OK(m3Water_SetOceanGrid(scene.world, scene.water, &grid));
}

static void deliverFlowMap(void) {
    static m3Vec3 velocities[GRID * GRID];
    for (int i = 0; i < GRID * GRID; i++) {
        velocities[i] = (m3Vec3){0.1f * (float)(i % 5), 0, 0.1f * (float)(i % 3)};
    }
    m3FlowMap map = m3DefaultFlowMap();
    map.layout = gridLayout();
    map.velocities = velocities;
    CHECK_OK(m3Water_SetFlowMap(scene.world, scene.water, &map));
}

/* A beach, shelter, wakes and a sea that is changing. */
static void bringToLife(void) {
    static float depths[GRID * GRID], shelter[GRID * GRID];
    for (int i = 0; i < GRID * GRID; i++) {
        depths[i] = 9.0f - (float)(i % GRID);
        shelter[i] = 1.0f - 0.1f * (float)(i / GRID);
    }
    m3Seabed seabed = m3DefaultSeabed();
    seabed.layout = gridLayout();
    seabed.depths = depths;
    seabed.shelter = shelter;
    m3WaterDef sea = withWaves(m3DefaultWaterDef(), 7);
    CHECK_OK(m3Water_SetSeabed(scene.world, scene.water, &seabed));
    CHECK_OK(m3Water_BlendWaves(scene.world, scene.water, sea.waves, sea.waveCount, 30));
    CHECK_OK(m3Water_SetWakes(scene.world, scene.water, true));
    CHECK_OK(m3Water_AddSplash(scene.world, scene.water, (m3Pos3){0, 0, 0}, 4, 0.2f));
}

static void setSeabed(void) {
    m3WaterDef sea = withWaves(m3DefaultWaterDef(), 20);
    CHECK_OK(m3Water_SetWaves(scene.world, scene.water, sea.waves, sea.waveCount));
    bringToLife();
}

static void living(void) {
    addWater(withWaves(m3DefaultWaterDef(), 28));
    bringToLife();
}

static void livingLayers(void) {
    addWater(withLayers(withWaves(m3DefaultWaterDef(), 28), 3));
    bringToLife();
    CHECK_OK(m3Water_SetFlowProfile(scene.world, scene.water, &(m3FlowLevel){1, {0.1f, 0, 0}}, 1));
}

static void addCurrents(int count, double x) {
    for (int i = 0; i < count; i++) {
        m3CurrentDef def = m3DefaultCurrentDef();
        def.type = i % 3;
        def.position = (m3Pos3){x + 0.1 * i, 0, 1 - 0.1 * i};
        def.speed = 0.3f;
        def.inflow = 0.05f;
        def.height = 0.3f;
        CHECK_OK(m3CreateCurrent(scene.world, &def, &scene.current));
    }
}

static void addWinds(int count, double x) {
    for (int i = 0; i < count; i++) {
        m3WindDef def = m3DefaultWindDef();
        def.position.x = x + 0.05 * i;
        def.size = (m3Vec3){4, 0, 0};
        def.velocity.x = 0.1f;
        def.gust = i % 2 ? 0 : 0.2f;
        def.seed = (uint32_t)i;
        CHECK_OK(m3CreateWind(scene.world, &def, &scene.wind));
    }
}

static void addDryRegions(int count, double x) {
    for (int i = 0; i < count; i++) {
        m3DryRegionDef def = m3DefaultDryRegionDef();
        def.position = (m3Pos3){x - 2.4 + 0.8 * (i % 7), -0.2, -1 + 2 * (i / 7)};
        def.rotation = (m3Quat){0, 0.28f, 0, 0.96f};
        def.size = (m3Vec3){0.4f, 0.5f, 0.4f};
        CHECK_OK(m3CreateDryRegion(scene.world, &def, &scene.region));
    }
}

static void flat(void) { addWater(m3DefaultWaterDef()); }

static void volumes(void) {
    m3WaterDef far = m3DefaultWaterDef();
    far.position.x = 500;
    far.size.x = 10;
    addWater(far);
    for (int i = 0; i < M3_MAX_WATER_VOLUMES; i++) {
        m3WaterVolumeDef def = m3DefaultWaterVolumeDef();
        m3WaterVolumeId volume;
        def.bounds = (m3WorldAabb){{2 * i - 8, -9, -9}, {2 * i - 6, 0, 9}};
        CHECK_OK(m3CreateWaterVolume(scene.world, &def, &volume));
    }
}

static void waves(void) {
    m3WindDef gusts = m3DefaultWindDef();
    gusts.velocity.x = 7;
    gusts.gust = 3;
    CHECK_OK(m3CreateWind(scene.world, &gusts, &scene.wind));
    addWater(withWaves(m3DefaultWaterDef(), M3_MAX_WAVES));
}

static void ocean(void) {
    flat();
    deliverOcean(-0.2);
    deliverOcean(0);
    deliverFlowMap();
}

static void layers(void) { addWater(withLayers(m3DefaultWaterDef(), M3_MAX_WATER_LAYERS)); }

static m3WaterDef lakeDef(void) {
    static m3Vec3 shore[42] = {{10, 0, -20}, {-10, 0, -20}};
    for (int i = 2; i < COUNT(shore); i++) {
        shore[i] = (m3Vec3){0.5f * (float)(i - 22), 0, i % 2 ? 1.2f : -0.4f};
    }
    m3WaterDef def = m3DefaultWaterDef();
    def.outline = shore;
    def.outlineCount = COUNT(shore);
    return def;
}

static void lake(void) { addWater(lakeDef()); }

static m3WaterDef riverDef(void) {
    static m3RiverPoint course[7];
    for (int i = 0; i < COUNT(course); i++) {
        float along = (float)(i - 3);
        course[i] = (m3RiverPoint){{4 * along, -0.05f * along, 0.4f * along * along}, 3, 0.6f, 1.5f, {0}};
    }
    m3WaterDef def = m3DefaultWaterDef();
    def.river = course;
    def.riverCount = COUNT(course);
    def.centering = 0.3f;
    return def;
}

static void river(void) { addWater(riverDef()); }

static void tiles(void) {
    for (int i = 0; i < 64; i++) {
        m3WaterDef def = m3DefaultWaterDef();
        def.position = (m3Pos3){1.25 * (i % 8 - 3.5), 0, 1.25 * (i / 8 - 3.5)};
        def.size = (m3Vec3){1.25f, 5, 1.25f};
        def.density = 1000 + (float)i;
        addWater(def);
    }
}

static void dryRegions(void) {
    flat();
    addDryRegions(14, 0);
}

static void currentsAndWinds(void) {
    flat();
    addCurrents(20, 0);
    addWinds(70, 0);
}

static void allAtOnce(void) {
    addWater(withWaves(riverDef(), 2));
    addWater(lakeDef());
    addWater(withLayers(withWaves(m3DefaultWaterDef(), 4), 2));
    deliverOcean(-0.2);
    deliverOcean(0);
    deliverFlowMap();
    addCurrents(3, 0);
    addWinds(2, 0);
    addDryRegions(1, 2);
}

/* ---- Bodies ---- */

static const m3Vec3 octahedron[] = {{0.9f, 0, 0},  {0, 0, 0.6f},    {-0.7f, 0, 0},
                                    {0, 0, -0.6f}, {0.1f, 0.5f, 0}, {0, -0.6f, 0.1f}};
static const uint32_t faces[] = {1, 0, 4, 2, 1, 4, 3, 2, 4, 0, 3, 4, 0, 1, 5, 1, 2, 5, 2, 3, 5, 3, 0, 5};

static void fitOut(m3FluidForcesDef *def) {
    static const m3LiftSurface rudder = {
        .position = {-0.6f, -0.3f, 0}, .normal = {0, 0, 1}, .area = 0.05f, .control = 1, .controlAngle = 0.4f};
    static const m3Thruster screw = {.position = {-0.6f, -0.3f, 0}, .thrust = 40};
    def->liftSurfaces = &rudder;
    def->thrusters = &screw;
    def->liftSurfaceCount = def->thrusterCount = 1;
    def->addedMass = def->magnus = def->airBuoyancy = 1;
}

/* Divides a hull of 4 x 1 x 2 m, with a hole to the sea and three doors in each compartment. */
static void divide(m3FluidForcesDef *def) {
    static m3Compartment compartments[M3_MAX_COMPARTMENTS];
    static m3Opening openings[M3_MAX_FITTINGS];
    static const m3Pump pump = {.position = {0, -0.4f, 0}, .rate = -0.01f};
    for (int i = 0; i < COUNT(compartments); i++) {
        m3Vec3 center = {0.5f * (float)(i % 8) - 1.75f, 0, 0.25f * (float)(i / 8) - 0.875f};
        compartments[i] = (m3Compartment){.center = center, .halfExtents = {0.25f, 0, 0.125f}};
        compartments[i].openSide.y = (float)(i % 2);
    }
    for (int i = 0; i < COUNT(openings); i++) {
        int room = i % COUNT(compartments), door = i / COUNT(compartments);
        openings[i] = (m3Opening){.position = compartments[room].center, .area = 1e-3f, .compartment = room};
        openings[i].position.y = -0.45f;
        openings[i].isInternal = door > 0;
        openings[i].otherCompartment = (room + door) % COUNT(compartments);
    }
    def->compartments = compartments;
    def->compartmentCount = COUNT(compartments);
    def->openings = openings;
    def->openingCount = COUNT(openings);
    def->pumps = &pump;
    def->pumpCount = 1;
}

/* The first hulls are one part of each type. */
enum { TWO_PARTS = m3_polygonPart + 1, STRETCHED_BALL, BOAT, FLOODED, PROBE_GRID, PROBES, BOUNDS, VESSEL, FLOODED_VESSEL, LOCAL_WATER };

static m3FloaterId createHull(int kind) {
    static const m3Vec3 arrow[] = {{0.8f, 0, 0}, {-0.6f, 0.6f, 0}, {-0.2f, 0, 0}, {-0.6f, -0.6f, 0}};
    static m3BuoyancyProbe probes[M3_MAX_PROBES];
    m3HullPart parts[2] = {m3DefaultHullPart(), m3DefaultHullPart()};
    m3FloaterDef def = m3DefaultFloaterDef();
    bool isVessel = kind == VESSEL || kind == FLOODED_VESSEL;
    kind = kind == VESSEL ? BOAT : kind == FLOODED_VESSEL ? FLOODED : kind;
    def.parts = parts;
    def.partCount = kind == TWO_PARTS ? 2 : 1;
    parts[1].type = m3_spherePart;
    parts[1].position.x = 0.6f;
    parts[0].type = kind < TWO_PARTS         ? kind
                    : kind == STRETCHED_BALL ? m3_spherePart
                    : kind == BOAT           ? m3_convexPart
                                             : m3_boxPart;
    parts[0].vertices = kind == m3_polygonPart ? arrow : octahedron;
    parts[0].vertexCount = kind == m3_polygonPart ? COUNT(arrow) : COUNT(octahedron);
    parts[0].indices = faces;
    parts[0].triangleCount = kind == m3_sheetPart ? 3 : COUNT(faces) / 3;
    if (kind == BOAT || kind == PROBES || kind == FLOODED) {
        fitOut(&def.forces);
    }
    if (kind == FLOODED) {
        parts[0].halfExtents = (m3Vec3){2, 0.5f, 1};
        divide(&def.forces);
    }
    if (kind == PROBES) {
        for (int i = 0; i < COUNT(probes); i++) {
            m3Vec3 at = {0.1f * (float)(i % 8) - 0.35f, 0.2f * (float)(i / 64) - 0.3f, 0.1f * (float)(i / 8 % 8)};
            probes[i] = (m3BuoyancyProbe){at, 0.003f};
        }
        def.forces.probes.probes = probes;
        def.forces.probes.probeCount = COUNT(probes);
    }
    def.forces.model = kind == BOUNDS                         ? m3_boundsModel
                       : kind == PROBES || kind == PROBE_GRID ? m3_probeModel
                       : isVessel                             ? m3_vesselModel
                                                              : m3_surfaceModel;
    m3FloaterId floater;
    CHECK_OK(m3CreateFloater(scene.world, &def, &floater));
    return floater;
}

/* A heavy body afloat and a light one that is landing, for the host; and a body of the world, among others. */
static void addBodies(int kind) {
    m3FloaterId floater = createHull(kind);
    bool isFlooded = kind == FLOODED || kind == FLOODED_VESSEL;
    float bulk = isFlooded ? 8 : 0.6f;
    m3Pos3 berth = {0.98 * (kind % 6 - 2.5), 0, 0.98 * (kind / 6 - 1)};
    for (int isLight = 0; isLight < 2; isLight++) {
        int index = 2 * kind + isLight;
        m3FloaterState state = m3DefaultFloaterState();
        state.floater = floater;
        state.position = berth;
        state.position.y = isLight ? 0.35 : 0;
        state.rotation = (m3Quat){0.1f, 0.3f, 0.05f, 0.9474f};
        state.linearVelocity = (m3Vec3){1, isLight ? -6.0f : 0, 0};
        state.angularVelocity = (m3Vec3){0.3f, 0.2f, 1};
        state.scale.x = kind == STRETCHED_BALL ? 3 : 1;
        state.mass = bulk * (isLight ? 5 : 500);
        if (kind >= BOAT) {
            state.controls = controls;
            state.controlCount = COUNT(controls);
            state.partForces = scene.partForces[index];
            state.partCapacity = COUNT(scene.partForces[index]);
        }
        if (isFlooded) {
            for (int i = 0; i < M3_MAX_COMPARTMENTS; i++) {
                scene.aboard[index][i] = 0.005f * (float)(i % 7);
            }
            state.floodVolumes = scene.aboard[index];
            state.compartmentCount = M3_MAX_COMPARTMENTS;
        }
        if (kind == LOCAL_WATER) {
            state.localWater.point = berth;
            state.localWater.normal = (m3Vec3){0.1f, 1, 0};
        }
        scene.states[index] = state;
    }

    m3BodyDef def = m3DefaultBodyDef();
    m3ShapeDef material = m3DefaultShapeDef();
    m3BodyId *body = &scene.bodies[kind];
    m3ShapeId shape;
    def.type = m3_dynamicBody;
    def.position = berth;
    def.linearVelocity.x = (float)-berth.x;
    material.density = bulk * (kind % 4 == 2 ? 5 : 500);
    CHECK_OK(m3CreateBody(scene.world, &def, body));
    if (kind == m3_spherePart) {
        CHECK_OK(m3CreateSphereShape(scene.world, *body, &material, &(m3Sphere){{0, 0, 0}, 0.5f}, &shape));
    } else if (kind == m3_capsulePart) {
        m3Capsule capsule = {{0, -0.5f, 0}, {0, 0.5f, 0}, 0.5f};
        CHECK_OK(m3CreateCapsuleShape(scene.world, *body, &material, &capsule, &shape));
    } else if (kind == m3_convexPart) {
        CHECK_OK(m3CreateHullShape(scene.world, *body, &material, octahedron, COUNT(octahedron), &shape));
    } else {
        CHECK_OK(m3CreateBoxShape(scene.world, *body, &material, (m3Vec3){0.5f, 0.5f, 0.5f}, &shape));
    }
    /* A body of the world has no local water, so that one keeps the model that it starts on. */
    if (kind == m3_boxPart) {
        m3FluidForcesDef forces = m3DefaultFluidForcesDef();
        CHECK_OK(m3Body_SetFluidForces(scene.world, *body, &forces));
    } else if (kind != LOCAL_WATER) {
        CHECK_OK(m3Body_SetFloater(scene.world, *body, floater));
        CHECK_OK(m3Body_SetControls(scene.world, *body, controls, COUNT(controls)));
    }
}

static void addSoftBodyAndSwimmer(void) {
    m3SoftBodyDef jelly = m3DefaultSoftBodyDef();
    m3FluidForcesDef forces = m3DefaultFluidForcesDef();
    m3SoftBodyId softBody;
    jelly.position = (m3Pos3){0, -0.3, -2.1};
    jelly.countX = jelly.countY = jelly.countZ = 3;
    jelly.particleMass = 2;
    CHECK_OK(m3CreateSoftBody(scene.world, &jelly, &softBody));
    CHECK_OK(m3SoftBody_SetFluidForces(scene.world, softBody, &forces));

    m3CharacterDef person = m3DefaultCharacterDef();
    m3SwimDef swimming = m3DefaultSwimDef();
    m3CharacterId character;
    person.position = (m3Pos3){-2, -0.5, -1.92};
    CHECK_OK(m3CreateCharacter(scene.world, &person, &character));
    CHECK_OK(m3Character_SetSwimming(scene.world, character, &swimming));
    CHECK_OK(m3Character_Steer(scene.world, character, (m3Vec3){0, 0, 1}, false));
}

static void addLines(void) {
    scene.lines[0] = scene.lines[1] = m3DefaultLineState();
    scene.lines[0].def.anchor.y = -4;
    scene.lines[1].indexB = 1;
    CHECK_OK(m3CreateLine(scene.world, scene.bodies[0], m3_nullBodyId, &scene.lines[0].def, &scene.line));
}

static void createScene(void (*fill)(void)) {
    memset(&scene, 0, sizeof scene);
    scene.world = createWorld();
    /* Far off, so that the setters have something to move in any scene. */
    addCurrents(1, 1000);
    addWinds(1, 1000);
    addDryRegions(1, 1000);
    fill();
    for (int kind = 0; kind < HULLS; kind++) {
        addBodies(kind);
    }
    addSoftBodyAndSwimmer();
    addLines();
    for (int i = 0; i < POINTS; i++) {
        points[i] = (m3Pos3){0.5 * (i % 10) - 2.3, 0.2 - 0.3 * (i % 3), 0.4 * (i / 10) - 1.1};
    }
}

/* ---- Calls ---- */

static void placeBoats(void) {
    CHECK_OK(m3World_PlaceBoats(scene.world, scene.states, scene.memories, STATES));
}

static void computeForces(void) {
    CHECK_OK(m3World_ComputeFluidForces(scene.world, scene.states, scene.memories, STATES, dt, reports));
    int wet = 0;
    for (int i = 0; i < STATES; i++) {
        wet += reports[i].submergedVolume > 0;
    }
    CHECK(wet >= STATES / 3);
}

static void makeWakes(void) {
    static m3ShaderTexel map[GRID * GRID];
    m3GridLayout layout = gridLayout();
    CHECK_OK(m3World_MakeWakes(scene.world, scene.states, scene.memories, reports, STATES, dt));
    if (m3Water_IsValid(scene.world, scene.water)) {
        CHECK_OK(m3Water_GetWakeMap(scene.world, scene.water, &layout, map));
    }
}

static void computeLines(void) {
    static m3LineReport pulls[2];
    static m3Pos3 along[POINTS];
    CHECK_OK(m3World_AddLineForces(scene.world, scene.states, STATES, reports, scene.lines, 2, dt, pulls, 2));
    CHECK(pulls[0].tension > 0 && pulls[1].tension > 0);
    CHECK_OK(m3World_ComputeLinePoints(scene.world, scene.states, STATES, scene.lines, along, POINTS));
    CHECK_OK(m3Line_GetPoints(scene.world, scene.line, along, POINTS));
}

static void stepBodySet(void) {
    m3BodySet *set;
    int32_t index;
    CHECK_OK(m3CreateBodySet(&set));
    for (int i = 0; i < STATES; i++) {
        CHECK_OK(m3BodySet_Add(set, scene.states[i].floater, &index));
        m3BodySet_GetView(set).states[index] = scene.states[i];
    }
    CHECK_OK(m3BodySet_AddLine(set, &scene.lines[1], &index));
    /* The second step steadies the light ones, and the third looks at sleepers. */
    for (int step = 0; step < 3; step++) {
        for (int i = 0; i < STATES; i++) {
            m3BodySet_GetView(set).members[i].activity = step == 2 && i % 3 == 0 ? m3_asleep : m3_awake;
        }
        CHECK_OK(m3World_StepBodySet(scene.world, set, dt));
    }
    CHECK_OK(m3World_CheckSetBody(scene.world, set, 0));
    m3DestroyBodySet(set);
}

static void askWhatIf(void) {
    for (int i = 0; i < STATES; i += 2) {
        CHECK_OK(m3World_ComputeFluidForces(scene.world, &scene.states[i], NULL, 1, 0, reports));
    }
}

static void findDisturbed(void) {
    static m3FloaterState asleep[HULLS];
    static bool disturbed[HULLS];
    for (int i = 0; i < HULLS; i++) {
        asleep[i] = scene.states[2 * i + i % 2];
        asleep[i].linearVelocity = asleep[i].angularVelocity = (m3Vec3){0, 0, 0};
    }
    CHECK_OK(m3World_FindDisturbed(scene.world, asleep, scene.memories, HULLS, disturbed));
}

static void sampleWater(void) {
    static m3WaterSample samples[POINTS];
    CHECK_OK(m3World_SampleWater(scene.world, points, POINTS, samples));
    CHECK_OK(m3World_SampleWaterAt(scene.world, 0.5, points, 1, samples));
}

static void sampleWind(void) {
    static m3Vec3 velocities[POINTS];
    CHECK_OK(m3World_SampleWind(scene.world, points, POINTS, velocities));
    CHECK_OK(m3World_SampleWindAt(scene.world, 0.5, points, 1, velocities));
}

static void castRays(void) {
    static m3WaterHit hit;
    CHECK_OK(m3World_CastWaterRay(scene.world, (m3Pos3){0.3, 3, -0.8}, (m3Vec3){0, -6, 0}, &hit));
    CHECK_OK(m3World_CastWaterRay(scene.world, (m3Pos3){-6, 0.5, 0.2}, (m3Vec3){12, -1, 0}, &hit));
    static m3CastHit cast;
    m3Pos3 at = m3Body_GetPosition(scene.world, scene.bodies[0]);
    m3QueryFilter all = m3DefaultQueryFilter();
    CHECK(m3World_OverlapSphere(scene.world, at, 9, all, NULL, 0) > 0);
    CHECK(m3World_CastBoxClosest(scene.world, at, (m3Vec3){9, 9, 9}, m3MakeIdentityQuat(), (m3Vec3){1, 0, 0}, all, &cast));
}

static void findWaterlines(void) {
    static m3WaterlineSegment segments[ITEMS];
    int found = 0;
    for (int i = 0; i < HULLS; i++) {
        found += m3World_GetFloaterWaterline(scene.world, &scene.states[2 * i], segments, ITEMS);
        found += m3Body_GetWaterline(scene.world, scene.bodies[i], segments, ITEMS);
    }
    CHECK(found > 0);
}

static void skipSegment(m3Pos3 from, m3Pos3 to, uint32_t color, void *context) {
    (void)from, (void)to, (void)color, (void)context;
}

static void draw(void) {
    m3DebugDraw layers = {.drawSegment = skipSegment, .drawShapes = true, .drawIslands = true, .drawTreeBoxes = true};
    m3World_Draw(scene.world, &layers);
    static m3DebugItem items[ITEMS];
    for (int i = 0; i < HULLS; i++) {
        CHECK(m3World_GetFloaterDebugDraw(scene.world, &scene.states[2 * i], m3_drawAll, 0, items, ITEMS) > 0);
        CHECK(m3Body_GetDebugDraw(scene.world, scene.bodies[i], m3_drawAll, 0, items, ITEMS) > 0);
    }
}

static void measureImmersion(void) {
    for (int i = 0; i < HULLS; i++) {
        CHECK(m3Body_GetImmersion(scene.world, scene.bodies[i]).hullVolume >= 0);
    }
}

static void computeCloth(void) {
    static const m3Vec3 velocities[CLOTH] = {{1, -2, 0}};
    static m3ClothScratch scratch[CLOTH];
    static m3Vec3 forces[CLOTH];
    m3FluidForcesDef def = m3DefaultFluidForcesDef();
    m3ClothState cloth = m3DefaultClothState();
    cloth.positions = octahedron;
    cloth.velocities = velocities;
    cloth.vertexCount = CLOTH;
    cloth.indices = faces;
    for (int isClosed = 0; isClosed < 2; isClosed++) {
        cloth.closed = isClosed;
        cloth.triangleCount = isClosed ? 8 : 6;
        CHECK_OK(m3World_ComputeClothForces(scene.world, &cloth, &def, dt, scratch, forces, reports));
    }
}

static void computeSwimming(void) {
    static m3SwimReport found;
    m3SwimDef def = m3DefaultSwimDef();
    m3Swimmer swimmer = m3DefaultSwimmer();
    swimmer.steering.x = 1;
    for (int i = 0; i < POINTS; i += 7) {
        swimmer.position = points[i];
        CHECK_OK(m3World_ComputeSwimming(scene.world, &swimmer, &def, dt, &found));
        swimmer.last = found;
    }
}

static void step(void) {
    CHECK_OK(m3World_Step(scene.world, dt, 4));
    CHECK_OK(m3World_Step(scene.world, dt, 4));
    CHECK(m3World_GetCounters(scene.world).contactCount >= HULLS / 2);
}

static void setTimeAndWater(void) {
    m3WaterDef sea = withWaves(m3DefaultWaterDef(), M3_MAX_WAVES);
    CHECK_OK(m3World_SetTime(scene.world, 1));
    CHECK_OK(m3Water_SetLevel(scene.world, scene.water, 0.1));
    CHECK_OK(m3Water_SetPosition(scene.world, scene.water, (m3Pos3){0.1, 0, 0}));
    CHECK_OK(m3Water_SetFlow(scene.world, scene.water, (m3Vec3){0.2f, 0, 0}));
    CHECK_OK(m3Water_SetWaves(scene.world, scene.water, sea.waves, sea.waveCount));
}

static void setGrids(void) {
    deliverOcean(0.9);
    deliverOcean(1);
    deliverFlowMap();
}

static void setTransforms(void) {
    const m3Pos3 place = {0.2, -0.1, 0.3};
    const m3Quat turn = {0, 0.6f, 0, 0.8f};
    m3CurrentDef current = m3DefaultCurrentDef();
    CHECK_OK(m3Current_SetDef(scene.world, scene.current, &current));
    CHECK_OK(m3Wind_SetTransform(scene.world, scene.wind, place, turn));
    CHECK_OK(m3Wind_SetVelocity(scene.world, scene.wind, (m3Vec3){4, 0, 0}));
    CHECK_OK(m3DryRegion_SetTransform(scene.world, scene.region, place, turn));
    CHECK_OK(m3Body_SetControls(scene.world, scene.bodies[BOAT], controls, 1));
    m3Body_SetTransform(scene.world, scene.bodies[BOAT], place, turn);
}

struct Named {
    const char *name;
    void (*run)(void);
};

static const struct Named scenes[] = {
    {"flat", flat}, {"volumes", volumes}, {"waves", waves}, {"ocean", ocean}, {"layers", layers},
    {"lake", lake}, {"river", river}, {"tiles", tiles}, {"dry regions", dryRegions},
    {"currents and winds", currentsAndWinds}, {"all at once", allAtOnce},
    {"living", living}, {"living layers", livingLayers},
};

/* Those that change the scene come last. */
static const struct Named calls[] = {
    {"boats", placeBoats},
    {"forces", computeForces},
    {"lines", computeLines},
    {"what-if forces", askWhatIf},
    {"find disturbed", findDisturbed},
    {"sample water", sampleWater},
    {"sample wind", sampleWind},
    {"ray", castRays},
    {"waterline", findWaterlines},
    {"debug draw", draw},
    {"immersion", measureImmersion},
    {"cloth", computeCloth},
    {"swimmer", computeSwimming},
    {"wakes", makeWakes},
    {"body set", stepBodySet},
    {"step", step},
    {"set time and water", setTimeAndWater},
    {"set grids", setGrids},
    {"set seabed", setSeabed},
    {"set transforms", setTransforms},
};

static const char *const backends[] = {"avx512", "avx2", "sse2", "neon", "scalar"};

/* ---- Stacks ---- */

struct Job {
    void (*run)(void);
    /* How much of the stack to use up first. */
    size_t excess;
    uintptr_t top;
};

static void *runJob(void *data) {
    struct Job *job = data;
    volatile char spent[job->excess + 1];
    spent[0] = 0;
    job->top = (uintptr_t)spent;
    m3TakeLastError();
    job->run();
    CHECK(m3TakeLastError() == m3_success && spent[0] == 0);
    return NULL;
}

static void runOnThread(pthread_attr_t *attributes, struct Job *job) {
    pthread_t thread;
    CHECK(pthread_create(&thread, attributes, runJob, job) == 0 && pthread_join(thread, NULL) == 0);
    pthread_attr_destroy(attributes);
}

/* In a process of its own, so that an overflow is reported by name and the other calls are still tried. */
static bool fitsSmallStack(void (*run)(void)) {
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        /* Some platforms have no thread so small. */
        long least = sysconf(_SC_THREAD_STACK_MIN);
        struct Job job = {run, least > SMALL_STACK ? (size_t)least - SMALL_STACK : 0, 0};
        pthread_attr_t attributes;
        failures = 0;
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        pthread_attr_init(&attributes);
        CHECK(pthread_attr_setstacksize(&attributes, SMALL_STACK + job.excess) == 0);
        runOnThread(&attributes, &job);
        fflush(stdout);
        _exit(finish());
    }
    int status = 0;
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    CHECK(WIFSIGNALED(status) || WEXITSTATUS(status) == EXIT_SUCCESS);
    return !WIFSIGNALED(status);
}

static size_t stackUsedBy(void (*run)(void)) {
    void *memory = NULL;
    if (posix_memalign(&memory, 65536, LARGE_STACK) != 0) {
        abort();
    }
    const unsigned char *lowest = memset(memory, PAINT, LARGE_STACK);
    struct Job job = {run, 0, 0};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    CHECK(pthread_attr_setstack(&attributes, memory, LARGE_STACK) == 0);
    runOnThread(&attributes, &job);
    while (*lowest == PAINT) {
        lowest++;
    }
    size_t used = job.top - (uintptr_t)lowest;
    free(memory);
    return used;
}

static size_t used[COUNT(calls)][COUNT(backends)][COUNT(scenes)];

static void printUse(void) {
    printf("%-20s%-8s%8s%8s  %s\n", "bytes of stack", "", "flat", "most", "in");
    for (int call = 0; call < COUNT(calls); call++) {
        for (int backend = 0; backend < COUNT(backends); backend++) {
            const size_t *bytes = used[call][backend];
            int most = 0;
            for (int i = 0; i < COUNT(scenes); i++) {
                most = bytes[i] > bytes[most] ? i : most;
            }
            if (bytes[most] > 0) {
                printf("%-20s%-8s%8zu%8zu  %s\n", calls[call].name, backends[backend], bytes[0], bytes[most],
                       scenes[most].name);
            }
        }
    }
}

int main(int argc, char **argv) {
    bool isMeasuring = argc > 1 && strcmp(argv[1], "--measure") == 0;
    for (int backend = 0; backend < COUNT(backends); backend++) {
        if (m3SetSimdBackend(backends[backend]) != m3_success) {
            continue;
        }
        for (int i = 0; i < COUNT(scenes); i++) {
            createScene(scenes[i].run);
            for (int call = 0; call < COUNT(calls); call++) {
                if (isMeasuring) {
                    used[call][backend][i] = stackUsedBy(calls[call].run);
                } else if (!fitsSmallStack(calls[call].run)) {
                    failures++;
                    printf("crashed on a small stack: %s, in %s, on %s\n", calls[call].name, scenes[i].name,
                           backends[backend]);
                }
            }
            m3DestroyWorld(scene.world);
        }
    }
    if (isMeasuring) {
        printUse();
    }
    return finish();
}
#else
int main(void) { return EXIT_SUCCESS; }
#endif
