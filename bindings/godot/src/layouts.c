/* The fields of the library's structs that scripts use. */
#include "fields.h"

static void startPart(void *part) {
    *(m3HullPart *)part = m3DefaultHullPart();
}

#define STRUCT m3HullPart
static const Layout partLayout = LAYOUT(startPart,
    ONE(INT, type), ONE(VEC3, position), ONE(QUAT, rotation), ONE(VEC3, scale), ONE(VEC3, halfExtents),
    ONE(FLOAT, radius), ONE(FLOAT, halfHeight), MANY(POINTS, vertices, vertexCount, NULL),
    MANY(TRIANGLES, indices, triangleCount, NULL));
#undef STRUCT

#define STRUCT m3BuoyancyProbe
static const Layout probeLayout = LAYOUT(NULL,
    ONE(VEC3, position), ONE(FLOAT, volume));
#undef STRUCT

#define STRUCT m3LiftSurface
static const Layout liftLayout = LAYOUT(NULL,
    ONE(VEC3, position), ONE(VEC3, forward), ONE(VEC3, normal), ONE(FLOAT, area), ONE(FLOAT, aspectRatio),
    ONE(FLOAT, stallAngle), ONE(FLOAT, profileDrag), ONE(INT, control), ONE(FLOAT, controlAngle));
#undef STRUCT

#define STRUCT m3Thruster
static const Layout thrusterLayout = LAYOUT(NULL,
    ONE(VEC3, position), ONE(VEC3, direction), ONE(FLOAT, thrust), ONE(FLOAT, radius), ONE(FLOAT, topSpeed),
    ONE(INT, control), ONE(INT, steeringControl), ONE(VEC3, steering), ONE(BOOL, inAir), ONE(INT, screw));
#undef STRUCT

#define STRUCT m3Compartment
static const Layout compartmentLayout = LAYOUT(NULL,
    ONE(VEC3, center), ONE(VEC3, halfExtents), ONE(VEC3, openSide), ONE(FLOAT, permeability), ONE(FLOAT, density));
#undef STRUCT

#define STRUCT m3Opening
static const Layout openingLayout = LAYOUT(NULL,
    ONE(VEC3, position), ONE(FLOAT, area), ONE(FLOAT, dischargeCoefficient), ONE(INT, compartment),
    ONE(INT, otherCompartment), ONE(INT, control), ONE(BOOL, isInternal), ONE(BOOL, isControlled));
#undef STRUCT

#define STRUCT m3Pump
static const Layout pumpLayout = LAYOUT(NULL,
    ONE(VEC3, position), ONE(FLOAT, rate), ONE(INT, compartment), ONE(INT, otherCompartment), ONE(INT, control),
    ONE(BOOL, isInternal));
#undef STRUCT

#define STRUCT m3FluidForcesDef
const Layout settingsLayout = LAYOUT(NULL,
    ONE(INT, model), ONE(FLOAT, drag), ONE(FLOAT, skinDrag), ONE(FLOAT, buoyancy), ONE(FLOAT, waveDamping),
    ONE(FLOAT, magnus), NAMED("relative_density", FLOAT, density), ONE(FLOAT, addedMass), ONE(FLOAT, airBuoyancy),
    NAMED("air_enabled", BOOL, air), NAMED("water_enabled", BOOL, water),
    NAMED("probe_resolution", INT, probes.resolution), NAMED("probe_volume_scale", FLOAT, probes.volumeScale),
    NAMED("probe_linear_drag", FLOAT, probes.linearDrag),
    NAMED("probe_quadratic_drag", FLOAT, probes.quadraticDrag),
    NAMED("probe_angular_drag", FLOAT, probes.angularDrag),
    NAMED("probe_water_velocity", BOOL, probes.waterVelocity));
#undef STRUCT

#define STRUCT m3FloaterDef
const Layout floaterLayout = LAYOUT(NULL,
    ONE(INT, maxTriangles), ONE(VEC3, up), ONE(BOOL, dryCockpit), ONE(STRING, forces.waterBody),
    NESTED("settings", forces, &settingsLayout), MANY(LIST, parts, partCount, &partLayout),
    MANY(BYTES, bakedHull, bakedHullSize, NULL),
    MANY(LIST, forces.probes.probes, forces.probes.probeCount, &probeLayout),
    MANY(LIST, forces.liftSurfaces, forces.liftSurfaceCount, &liftLayout),
    MANY(LIST, forces.thrusters, forces.thrusterCount, &thrusterLayout),
    MANY(LIST, forces.compartments, forces.compartmentCount, &compartmentLayout),
    MANY(LIST, forces.openings, forces.openingCount, &openingLayout),
    MANY(LIST, forces.pumps, forces.pumpCount, &pumpLayout));
#undef STRUCT

#define STRUCT m3FluidReport
const Layout reportLayout = LAYOUT(NULL,
    ONE(INT, result), ONE(VEC3, force), ONE(VEC3, torque), ONE(VEC3, buoyancy), ONE(VEC3, drag), ONE(VEC3, lift),
    ONE(VEC3, thrust), ONE(POS3, centerOfBuoyancy), ONE(FLOAT, submergedVolume), ONE(FLOAT, submergedFraction),
    ONE(FLOAT, hullVolume), ONE(INT, hullTriangles), ONE(FLOAT, depth), ONE(INT, crossing),
    ONE(FLOAT, crossingSpeed), ONE(POS3, crossingPoint), ONE(ID, water));
#undef STRUCT

#define STRUCT m3Wave
const Layout waveLayout = LAYOUT(NULL,
    ONE(VEC3, direction), ONE(FLOAT, amplitude), ONE(FLOAT, wavelength), ONE(FLOAT, steepness), ONE(FLOAT, phase));
#undef STRUCT

#define STRUCT m3WaterLayer
static const Layout layerLayout = LAYOUT(NULL,
    ONE(FLOAT, depth), ONE(FLOAT, density), ONE(FLOAT, viscosity), ONE(FLOAT, extraDrag));
#undef STRUCT

#define STRUCT m3RiverPoint
static const Layout riverLayout = LAYOUT(NULL,
    ONE(VEC3, position), ONE(FLOAT, width), ONE(FLOAT, depth), ONE(FLOAT, speed));
#undef STRUCT

#define STRUCT m3WaterDef
const Layout waterLayout = LAYOUT(NULL,
    ONE(STRING, name), ONE(POS3, position), ONE(QUAT, rotation), ONE(VEC3, size), ONE(FLOAT, density),
    ONE(VEC3, flow), ONE(INT, priority), MANY(LIST, waves, waveCount, &waveLayout),
    MANY(LIST, layers, layerCount, &layerLayout), MANY(LIST, river, riverCount, &riverLayout), ONE(FLOAT, banking),
    ONE(FLOAT, centering), MANY(POINTS, outline, outlineCount, NULL), ONE(BOOL, wakes));
#undef STRUCT

#define STRUCT m3SeaDef
const Layout seaLayout = LAYOUT(NULL,
    ONE(FLOAT, windSpeed), ONE(FLOAT, fetch), ONE(VEC3, direction), ONE(VEC3, gravity), ONE(FLOAT, spread),
    ONE(FLOAT, steepness), ONE(FLOAT, minWavelength), NAMED("wave_seed", INT, seed),
    ONE(FLOAT, peakEnhancement), ONE(FLOAT, significantHeight), ONE(FLOAT, peakPeriod), ONE(FLOAT, depth));
#undef STRUCT

#define STRUCT m3CurrentDef
const Layout currentLayout = LAYOUT(NULL,
    ONE(POS3, position), ONE(QUAT, rotation), ONE(INT, type), ONE(FLOAT, radius), ONE(FLOAT, width),
    ONE(FLOAT, depth), ONE(FLOAT, height), ONE(FLOAT, speed), ONE(FLOAT, inflow), ONE(FLOAT, downdraft));
#undef STRUCT

#define STRUCT m3WindDef
const Layout windLayout = LAYOUT(NULL,
    ONE(POS3, position), ONE(QUAT, rotation), ONE(VEC3, velocity), ONE(VEC3, size), ONE(FLOAT, gust),
    ONE(FLOAT, gustPeriod), ONE(FLOAT, gustSize), NAMED("gust_seed", INT, seed));
#undef STRUCT

#define STRUCT m3DryRegionDef
const Layout dryRegionLayout = LAYOUT(NULL,
    ONE(POS3, position), ONE(QUAT, rotation), ONE(VEC3, size), ONE(INT, group));
#undef STRUCT

#define STRUCT m3WaterSample
const Layout sampleLayout = LAYOUT(NULL,
    ONE(BOOL, submerged), ONE(FLOAT, depth), ONE(VEC3, normal), ONE(VEC3, velocity), ONE(FLOAT, density),
    ONE(ID, water));
#undef STRUCT

#define STRUCT m3WaterHit
const Layout hitLayout = LAYOUT(NULL,
    NAMED("position", POS3, point), ONE(VEC3, normal), ONE(VEC3, velocity), ONE(BOOL, fromBelow), ONE(ID, water));
#undef STRUCT
