/* The scenes that the viewer offers. */
#include "harbour.h"
#include "regatta.h"
#include "scenes/flag.h"
#include "scenes/football.h"
#include "scenes/motor_boat.h"
#include "scenes/planing_boat.h"
#include "scenes/sailing_boat.h"
#include "scenes/sinking_car.h"
#include "scenes/swimmer.h"
#include "scenes/water_wheel.h"

void dropCrate(m3World *world, Vector3 position) {
    Quaternion q = QuaternionFromEuler(0.4f, (float)m3World_GetTime(world), 0.3f);
    addCrate(world, (m3Pos3){position.x, position.y, position.z}, (m3Quat){q.x, q.y, q.z, q.w}, 0.4f, 0xc8904e);
}

static void stepPlainly(Stage *stage) { sceneStep(stage->world); }

static void stageMotorBoat(Stage *stage) {
    MotorBoat scene = createMotorBoat(200);
    steerMotorBoat(&scene, 1, 0.3f);
    m3Body_SetUserData(scene.world, scene.boat, PAINT(STYLE_PLAIN, 0xeae3d2));
    stage->world = scene.world;
    stage->hero = scene.boat;
}

static Stage steeredStage(m3World *world, m3BodyId boat, uint32_t rgb) {
    m3Body_SetUserData(world, boat, PAINT(STYLE_BOAT, rgb));
    return (Stage){.world = world, .hero = boat, .isSteered = true, .distance = 16, .yaw = -0.5f, .pitch = 0.15f};
}

static PlaningBoat planingBoat;

static void stagePlaningBoat(Stage *stage) {
    planingBoat = createPlaningBoat();
    *stage = steeredStage(planingBoat.world, planingBoat.boat, 0xc8321f);
    stage->target.y = 0.5f;
}

static void drivePlaningBoat(Stage *stage) { stepPlaningBoat(&planingBoat, (Orders){stage->ahead, stage->helm}); }

static SailingBoat sailingBoat;

static void placeSail(Stage *stage) {
    m3Transform pose = m3Body_GetTransform(stage->world, stage->hero);
    Quaternion rotation = {pose.q.x, pose.q.y, pose.q.z, pose.q.w};
    float boom = BOOM_SWING * sailingBoat.controls[SAILING_BOOM];
    const Vector3 corners[] = {{MAST_X, 0.8f, 0}, {MAST_X, 7.9f, 0}, {MAST_X - 4 * cosf(boom), 0.9f, -4 * sinf(boom)}};
    for (int i = 0; i < 3; i++) {
        Vector3 arm = Vector3RotateByQuaternion(corners[i], rotation);
        stage->sail[i] = (m3Pos3){pose.p.x + arm.x, pose.p.y + arm.y, pose.p.z + arm.z};
    }
}

static void stageSailingBoat(Stage *stage) {
    sailingBoat = createSailingBoat();
    *stage = steeredStage(sailingBoat.world, sailingBoat.boat, 0x1c4f8f);
    stage->target.y = 3;
    stage->distance = 24;
    stage->yaw = -1.3f;
    stage->hasSail = true;
    placeSail(stage);
}

static void sailSailingBoat(Stage *stage) {
    stepSailingBoat(&sailingBoat, (Orders){stage->ahead, stage->helm});
    placeSail(stage);
}

static void stageSinkingCar(Stage *stage) {
    SinkingCar scene = createSinkingCar();
    m3Body_SetUserData(scene.world, scene.car, PAINT(STYLE_PLAIN, 0xe8563f));
    stage->world = scene.world;
    stage->hero = scene.car;
}

static void stageWaterWheel(Stage *stage) {
    stage->world = createWaterWheel(2).world;
    stage->target.y = 1.2f;
}

static void stageFootball(Stage *stage) {
    Football scene = createFootball(50);
    m3BodyId pitch;
    m3World_GetBodies(scene.world, &pitch, 1);
    m3Body_SetUserData(scene.world, pitch, PAINT(STYLE_PLAIN, 0x4f9a45));
    m3Body_SetUserData(scene.world, scene.ball, PAINT(STYLE_PLAIN, 0xe8563f));
    *stage = (Stage){.world = scene.world, .hero = scene.ball, .target = {0, 1.5f, 0}, .distance = 9, .yaw = -1.4f};
}

static void stageFlag(Stage *stage) {
    Flag flag;
    if (!raiseFlag(&flag, 8, 3)) sceneRequire(m3_errorInvalid);
    m3BodyId pole = sceneBody(flag.world, m3_staticBody, (m3Pos3){-0.08, 2.5, 0});
    sceneBox(flag.world, pole, (m3Vec3){0, 0, 0}, (m3Vec3){0.02f, 2.5f, 0.02f}, 1);
    *stage =
        (Stage){.world = flag.world, .softBody = flag.cloth, .target = {0.7f, 4.3f, 0}, .distance = 4, .yaw = 0.3f};
}

static Swimmer swimmer;

static void stageSwimmer(Stage *stage) {
    if (!createSwimmer(&swimmer)) sceneRequire(m3_errorInvalid);
    stage->world = swimmer.world;
    stage->hasBanks = true;
    stage->hero = m3Character_GetBody(swimmer.world, swimmer.character);
}

static void stepPool(Stage *stage) {
    if (swimmer.steps < swimmerSteps) {
        sceneRequire(stepSwimmer(&swimmer));
    } else {
        stepPlainly(stage);
    }
}

const ViewerScene scenes[] = {
    {"regatta", createRegatta, stepPlainly},
    {"harbour", createHarbour, driveRoundHarbour},
    {"planing_boat", stagePlaningBoat, drivePlaningBoat},
    {"sailing_boat", stageSailingBoat, sailSailingBoat},
    {"motor_boat", stageMotorBoat, stepPlainly},
    {"sinking_car", stageSinkingCar, stepPlainly},
    {"water_wheel", stageWaterWheel, stepPlainly},
    {"football", stageFootball, stepPlainly},
    {"flag", stageFlag, stepPlainly},
    {"swimmer", stageSwimmer, stepPool},
};
const int sceneCount = sizeof scenes / sizeof scenes[0];
