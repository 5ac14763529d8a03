/* The wheel, the car, the boats and the football do what their examples say. */
#include "../examples_c/scenes/football.h"
#include "../examples_c/scenes/host_boat.h"
#include "../examples_c/scenes/motor_boat.h"
#include "../examples_c/scenes/planing_boat.h"
#include "../examples_c/scenes/sailing_boat.h"
#include "../examples_c/scenes/sinking_car.h"
#include "../examples_c/scenes/water_wheel.h"
#include "check.h"

static void wheelKeepsPaceWithTheStreamAndStopsWithIt(float current) {
    WaterWheel scene = createWaterWheel(current);
    sceneRun(scene.world, 15);
    CHECK_NEAR(runWaterWheel(&scene, 10), current, 0.1 * fabs(current));
    CHECK_NEAR(m3Body_GetPosition(scene.world, scene.wheel).x, 0.0, 0.005);
    CHECK_OK(m3Water_SetFlow(scene.world, scene.stream, (m3Vec3){0, 0, 0}));
    sceneRun(scene.world, 40);
    CHECK_NEAR(runWaterWheel(&scene, 10), 0.0, 0.02);
    m3DestroyWorld(scene.world);
}

static void carFloatsThenTipsEngineFirstAndSinks(void) {
    SinkingCar scene = createSinkingCar();
    int splashes = 0, secondsAfloat = 0;
    double pitch = 0.0;
    for (int step = 0; step < 150 * SCENE_HERTZ; step++) {
        sceneStep(scene.world);
        splashes += m3World_GetWaterEvents(scene.world).enterCount;
        if (m3Body_GetFluidReport(scene.world, scene.car).submergedFraction < 0.99f) {
            secondsAfloat = step / SCENE_HERTZ;
            pitch = scenePitch(m3Body_GetRotation(scene.world, scene.car));
        }
    }
    CHECK(splashes == 1 && secondsAfloat > 20 && secondsAfloat < 120 && pitch < -45.0);
    CHECK_NEAR(m3Body_GetImmersion(scene.world, scene.car).depth, LAKE_DEPTH, 0.05);
    m3DestroyWorld(scene.world);
}

static double restingPitch(float engineMass) {
    MotorBoat scene = createMotorBoat(engineMass);
    sceneRun(scene.world, 15);
    CHECK_NEAR(m3Body_GetImmersion(scene.world, scene.boat).submergedVolume, 0.7 + engineMass / 1000.0,
               0.005);
    double pitch = scenePitch(m3Body_GetRotation(scene.world, scene.boat));
    m3DestroyWorld(scene.world);
    return pitch;
}

/* Toward +z, rad/s. */
static double rateOfTurn(float throttle, float helm) {
    MotorBoat scene = createMotorBoat(200.0f);
    steerMotorBoat(&scene, throttle, helm);
    sceneRun(scene.world, 20);
    double rate = -m3Body_GetAngularVelocity(scene.world, scene.boat).y;
    m3DestroyWorld(scene.world);
    return rate;
}

static void boatFloatsSternDownAndSteersOnlyUnderWay(void) {
    CHECK(fabs(restingPitch(1.0f)) < 0.5 && restingPitch(200.0f) > 1.5);
    double turning = rateOfTurn(1.0f, 1.0f);
    CHECK(turning > 0.15);
    CHECK_NEAR(rateOfTurn(1.0f, -1.0f), -turning, 0.02 * turning);
    CHECK_NEAR(rateOfTurn(1.0f, 0.0f), 0.0, 0.005);
    CHECK_NEAR(rateOfTurn(0.0f, 1.0f), 0.0, 0.005);
}

/* The Magnus force turns the velocity about the spin at the rate (pi r^3 / 2) rho w / m, and drag does not.
 */
static void footballBendsAtTheRateOfItsSpin(float spin) {
    Football scene = createFootball(spin);
    m3Pos3 at = flyFootball(&scene, 20.0);
    m3Vec3 velocity = m3Body_GetLinearVelocity(scene.world, scene.ball);
    double rate = SCENE_PI * pow(FOOTBALL_RADIUS, 3.0) / 2.0 * 1.225 * spin / FOOTBALL_MASS;
    double turned = rate * m3World_GetTime(scene.world);
    CHECK_NEAR(atan2(-velocity.z, velocity.x), turned, 0.03 * fabs(turned) + 1e-6);
    CHECK(at.x >= 20.0 && at.y > 1.0 && (spin == 0.0f || fabs(at.z) > 2.0));
    m3DestroyWorld(scene.world);
}

static void hostsBoatRidesTheSwellAndMakesWay(void) {
    HostBoat boat = createHostBoat(0.4f);
    boat.controls[LAUNCH_THROTTLE] = 1.0f;
    double displaced = 0.0, lowest = 0.0, highest = 0.0;
    for (int step = 0; step < 30 * SCENE_HERTZ; step++) {
        stepHostBoat(&boat);
        displaced += boat.report.submergedVolume / (30 * SCENE_HERTZ);
        lowest = fmin(lowest, boat.state.position.y);
        highest = fmax(highest, boat.state.position.y);
        CHECK(boat.report.crossing == m3_noCrossing);
    }
    CHECK_NEAR(highest - lowest, 0.8, 0.15);
    CHECK_NEAR(displaced, 0.9, 0.15);
    CHECK(boat.state.position.x > 50.0 && fabs(boat.state.position.z) < 1.0);
    m3DestroyWorld(boat.world);
}

static void drive(PlaningBoat *scene, Orders orders, int seconds) {
    for (int step = 0; step < seconds * SCENE_HERTZ; step++) {
        stepPlaningBoat(scene, orders);
    }
}

/* On the plane, lift carries most of its weight, so it displaces under half of it. */
static void runaboutPlanesAndAnswersItsHelm(void) {
    PlaningBoat scene = createPlaningBoat();
    drive(&scene, (Orders){0, 0}, 20);
    m3Vec3 velocity = m3Body_GetLinearVelocity(scene.world, scene.boat);
    double trim = scenePitch(m3Body_GetRotation(scene.world, scene.boat));
    CHECK(hypot(velocity.x, velocity.z) > 10.0 && trim > 1.0 && trim < 7.0);
    CHECK(1000.0 * m3Body_GetImmersion(scene.world, scene.boat).submergedVolume < 0.5 * PLANING_BOAT_MASS);
    for (int side = -1; side <= 1; side += 2) {
        drive(&scene, (Orders){1, (float)side}, 6);
        m3Quat q = m3Body_GetRotation(scene.world, scene.boat);
        CHECK(-m3Body_GetAngularVelocity(scene.world, scene.boat).y * (float)side > 0.15f);
        /* Within 37 degrees of upright. */
        CHECK(q.x * q.x + q.z * q.z < 0.1f);
    }
    m3DestroyWorld(scene.world);
}

static void keelboatBeatsToWindwardAndBearsAwayWhenTold(void) {
    SailingBoat scene = createSailingBoat();
    int tacks = 0;
    double gained = 0.0;
    for (int step = 0; step < 70 * SCENE_HERTZ; step++) {
        double before = sceneHeading(m3Body_GetRotation(scene.world, scene.boat));
        stepSailingBoat(&scene, (Orders){0, 0});
        m3Transform pose = m3Body_GetTransform(scene.world, scene.boat);
        if (before * sceneHeading(pose.q) < 0.0) {
            CHECK(fabs(before) < 0.1 && pose.p.x > gained + 10.0);
            gained = pose.p.x;
            tacks++;
        }
    }
    CHECK(tacks >= 3 && gained > 70.0);
    for (int step = 0; step < 2 * SCENE_HERTZ; step++) {
        stepSailingBoat(&scene, (Orders){0, (float)scene.tack});
    }
    CHECK(-m3Body_GetAngularVelocity(scene.world, scene.boat).y * (float)scene.tack > 0.15f);
    m3DestroyWorld(scene.world);
}

int main(void) {
    wheelKeepsPaceWithTheStreamAndStopsWithIt(2.0f);
    wheelKeepsPaceWithTheStreamAndStopsWithIt(-1.0f);
    carFloatsThenTipsEngineFirstAndSinks();
    boatFloatsSternDownAndSteersOnlyUnderWay();
    footballBendsAtTheRateOfItsSpin(50.0f);
    footballBendsAtTheRateOfItsSpin(-50.0f);
    footballBendsAtTheRateOfItsSpin(0.0f);
    hostsBoatRidesTheSwellAndMakesWay();
    runaboutPlanesAndAnswersItsHelm();
    keelboatBeatsToWindwardAndBearsAwayWhenTold();
    return finish();
}
