/* The methods that lay a grid on a water. One with no nodes removes it. */
#include "world.h"

/* What any of the grids may have, with the length of each array. */
typedef struct Grid {
    m3GridLayout layout;
    double time;
    float wavelength;
    const float *heights;
    const m3Vec3 *displacements;
    const m3Vec3 *velocities;
    const float *depths;
    const float *shelter;
    int32_t lengths[5];
} Grid;

#define STRUCT Grid
static const Layout gridLayout = LAYOUT(NULL,
    ONE(POS3, layout.origin), ONE(INT, layout.countX), ONE(INT, layout.countZ), ONE(FLOAT, layout.spacingX),
    ONE(FLOAT, layout.spacingZ), ONE(BOOL, layout.tiling), ONE(DOUBLE, time), ONE(FLOAT, wavelength),
    MANY(FLOATS, heights, lengths[0], NULL), MANY(POINTS, displacements, lengths[1], NULL),
    MANY(POINTS, velocities, lengths[2], NULL), MANY(FLOATS, depths, lengths[3], NULL),
    MANY(FLOATS, shelter, lengths[4], NULL));
#undef STRUCT

static bool readGrid(World *self, Reader *reader, const void *source, Grid *grid) {
    *grid = (Grid){.layout = m3DefaultOceanGrid().layout};
    bool fits = readDef(self, reader, &gridLayout, source, grid);
    int64_t nodes = (int64_t)grid->layout.countX * grid->layout.countZ;
    for (size_t i = 0; fits && i < sizeof grid->lengths / sizeof *grid->lengths; i++) {
        fits = require(self, grid->lengths[i] == 0 || grid->lengths[i] == nodes,
                       "each array of a grid must have one value for each of its nodes");
    }
    return fits;
}

METHOD(setOceanGrid) {
    Reader reader = {0};
    Grid grid;
    bool isRead = readGrid(self, &reader, args[1], &grid);
    m3OceanGrid ocean = m3DefaultOceanGrid();
    ocean.layout = grid.layout;
    ocean.time = grid.time;
    ocean.wavelength = grid.wavelength;
    ocean.heights = grid.heights;
    ocean.displacements = grid.displacements;
    ocean.velocities = grid.velocities;
    *(bool *)result =
        isRead && succeeded(self, m3Water_SetOceanGrid(self->world, waterOf(args), grid.heights ? &ocean : NULL));
    freeReader(&reader);
}

METHOD(setFlowMap) {
    Reader reader = {0};
    Grid grid;
    bool isRead = readGrid(self, &reader, args[1], &grid);
    m3FlowMap map = m3DefaultFlowMap();
    map.layout = grid.layout;
    map.velocities = grid.velocities;
    *(bool *)result =
        isRead && succeeded(self, m3Water_SetFlowMap(self->world, waterOf(args), grid.velocities ? &map : NULL));
    freeReader(&reader);
}

METHOD(setSeabed) {
    Reader reader = {0};
    Grid grid;
    bool isRead = readGrid(self, &reader, args[1], &grid);
    m3Seabed seabed = m3DefaultSeabed();
    seabed.layout = grid.layout;
    seabed.depths = grid.depths;
    seabed.shelter = grid.shelter;
    *(bool *)result = isRead && succeeded(self, m3Water_SetSeabed(self->world, waterOf(args),
                                                                  grid.depths || grid.shelter ? &seabed : NULL));
    freeReader(&reader);
}

const Method gridMethods[] = {
    {"set_seabed", setSeabed, TYPE_BOOL, {WATER, DEF}},
    {"set_ocean_grid", setOceanGrid, TYPE_BOOL, {WATER, DEF}},
    {"set_flow_map", setFlowMap, TYPE_BOOL, {WATER, DEF}},
    {NULL, NULL, TYPE_NIL, NO_ARGUMENTS},
};
